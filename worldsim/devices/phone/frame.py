"""What every screen has: the system's bars, and a column that scrolls between the parts that stay put."""

from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from itertools import islice
from typing import Any, NamedTuple

from worldsim.devices.phone.app import Tap
from worldsim.devices.phone.nodes import HEIGHT, WIDTH, Box, Icon, Label, Mark, Node
from worldsim.devices.phone.widgets import MARGIN, caption, icon_button, one_line

STATUS_BAR = 48
NAVIGATION_BAR = HEIGHT - 60
_GAP = 6


class Page(NamedTuple):
    """`items` may be long and lazy: `show` is called only for those in sight."""

    above: Sequence[Node] = ()
    items: Iterable[Any] = ()
    show: Callable[[Any], Node] = lambda node: node
    below: Sequence[Node] = ()
    floating: Sequence[Node] = ()
    upward: bool = False  # the first item is at the bottom, as in a chat
    background: str = "ground"


def app_bar(title: str, subtitle: str = "", *buttons: Node) -> Node:
    room = WIDTH - 92 - sum(button.width for button in buttons)
    marks: list[Mark] = [Label(76, 26 if subtitle else 36, one_line(title, room, 27), 27)]
    if subtitle:
        marks.append(Label(76, 55, subtitle, 16, "muted"))
    back = icon_button(10, 8, 56, "arrow_left", "Back", "back", Tap("press", "back"))
    return Node("Toolbar", 0, 0, WIDTH, 72, marks, f"{title}\n{subtitle}".strip(), children=[back, *buttons])


def _status_bar(now: datetime, colour: str) -> Node:
    clock = f"{now.hour:02}:{now.minute:02}"
    icons = (
        Icon(WIDTH - 90 + 27 * at, 25, name, 22, colour)
        for at, name in enumerate(("wifi_strength_4", "network_strength_4", "battery_80"))
    )
    marks: list[Mark] = [
        Label(28, 25, clock, 19, colour, True),
        Box(WIDTH // 2 - 11, 13, 22, 22, 11, "#000000"),
        *icons,
    ]
    return Node("StatusBar", 0, 0, WIDTH, STATUS_BAR, marks, clock)


def _navigation_bar(colour: str) -> list[Node]:
    keys = (("back", "menu_left", 44, 90), ("home", "circle", 24, 210))
    return [
        Node(
            "ImageButton",
            x,
            NAVIGATION_BAR,
            120,
            60,
            [Icon(60, 30, icon, size, colour)],
            "",
            "",
            key.capitalize(),
            Tap("press", key),
        )
        for key, icon, size, x in keys
    ]


def _in_sight(page: Page, scroll: tuple[int, int], room: int) -> tuple[tuple[int, int], list[Node], bool]:
    """The scroll held within the column's ends, the items that then show, and whether any are out of sight."""
    source, items, nodes = iter(page.items), list[Any](), dict[int, Node]()

    def exists(index: int) -> bool:
        items.extend(islice(source, max(index + 1 - len(items), 0)))
        return index < len(items)

    def height(index: int) -> int:
        if index not in nodes:
            nodes[index] = page.show(items[index])
        return nodes[index].height + _GAP

    first, hidden = scroll
    if not exists(first):
        first, hidden = len(items), 0
    end, reach = first, -hidden
    # The last item can be scrolled clear of the floating button.
    clearance = -min((node.y for node in page.floating), default=0)
    while reach < room and exists(end):
        reach += height(end)
        end += 1
    hidden -= max(room - reach - clearance, 0)
    while hidden < 0 and first > 0:
        first -= 1
        hidden += height(first)
    hidden = max(hidden, 0)
    while exists(first) and hidden >= height(first):
        hidden -= height(first)
        first += 1
    shown, y, index = [], -hidden, first
    while y < room and exists(index):
        step = height(index)
        shown.append(nodes[index]._replace(y=room - y - step if page.upward else y))
        y, index = y + step, index + 1
    return (
        (first, hidden),
        shown[::-1] if page.upward else shown,
        bool(first or hidden or y > room - clearance or exists(index)),
    )


def framed(page: Page, now: datetime, scroll: tuple[int, int], toast: str) -> tuple[Node, tuple[int, int]]:
    """The whole screen, and the scroll that it has."""
    colour = "white" if page.background == "wallpaper" else "ink"
    nodes, top, bottom = [_status_bar(now, colour)], STATUS_BAR, NAVIGATION_BAR
    for node in page.above:
        nodes.append(node._replace(y=top))
        top += node.height + _GAP
    below = []
    for node in [*reversed(page.below), *([_snackbar(toast)] if toast else [])]:
        bottom -= node.height + _GAP
        below.append(node._replace(y=bottom))
    scroll, shown, scrolls = _in_sight(page, scroll, bottom - top - _GAP)
    if shown:
        nodes.append(Node("RecyclerView", 0, top, WIDTH, bottom - top - _GAP, children=shown, scrollable=scrolls))
    floating = [node._replace(y=node.y + bottom) for node in page.floating]
    nodes += [*reversed(below), *floating, *_navigation_bar(colour)]
    marks: list[Mark] = [
        Box(0, 0, WIDTH, HEIGHT, 0, page.background),
        Icon(390, NAVIGATION_BAR + 30, "square_rounded", 24, colour),
    ]
    return Node("FrameLayout", 0, 0, WIDTH, HEIGHT, marks, children=nodes), scroll


def _snackbar(text: str) -> Node:
    note = caption(text, "white")
    marks = [Box(0, 0, note.width, note.height + 20, 12, "#303134")]
    shifted = [mark._replace(x=mark.x + 6, y=mark.y + 10) for mark in note.marks]
    return Node("Snackbar", MARGIN, 0, note.width, note.height + 20, [*marks, *shifted], text)
