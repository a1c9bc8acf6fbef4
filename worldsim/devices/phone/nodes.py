"""What a screen is made of. The tree, the picture and the target of a tap all follow from the same nodes."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

from worldsim.services.kit import Result

WIDTH, HEIGHT = 540, 1170
Rect: TypeAlias = tuple[int, int, int, int]  # left, top, right, bottom
SCREEN: Rect = (0, 0, WIDTH, HEIGHT)


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    radius: int
    colour: str


class Label(NamedTuple):
    """One line of text. `y` is its middle, and `align` says whether `x` is its left, middle or right."""

    x: int
    y: int
    text: str
    size: int
    colour: str = "ink"
    bold: bool = False
    align: str = "l"


class Icon(NamedTuple):
    x: int  # of its centre
    y: int
    name: str
    size: int
    colour: str = "muted"


Mark: TypeAlias = Box | Label | Icon


class Node(NamedTuple):
    """A view. Its place is relative to its parent's, and that of its marks to its own."""

    kind: str
    x: int
    y: int
    width: int
    height: int
    marks: Sequence[Mark] = ()
    text: str = ""
    id: str = ""
    description: str = ""
    action: Any = None  # what a tap does
    children: Sequence["Node"] = ()
    checked: bool | None = None
    focused: bool = False
    scrollable: bool = False


def _visible(node: Node, x: int, y: int, clip: Rect) -> Rect:
    return x, min(max(y, clip[1]), clip[3]), x + node.width, max(min(y + node.height, clip[3]), clip[1])


def placed(node: Node, x: int = 0, y: int = 0, clip: Rect = SCREEN) -> Iterator[tuple[Node, int, int, Rect]]:
    """Each node from back to front, with its corner on the screen and the part of it that shows."""
    x, y = x + node.x, y + node.y
    shown = _visible(node, x, y, clip)
    yield node, x, y, shown
    for child in node.children:
        yield from placed(child, x, y, shown)


def action_at(root: Node, x: int, y: int) -> Any:
    found = None
    for node, _, _, (left, top, right, bottom) in placed(root):
        if node.action and left <= x < right and top <= y < bottom:
            found = node.action
    return found


def tree_of(node: Node, x: int = 0, y: int = 0, clip: Rect = SCREEN) -> Result:
    """uiautomator's attributes, less the empty ones. A node's text is whole, however little of it shows."""
    x, y = x + node.x, y + node.y
    left, top, right, bottom = shown = _visible(node, x, y, clip)
    tree: Result = {"class": node.kind}
    if node.id:
        tree["resource-id"] = node.id
    if node.text:
        tree["text"] = node.text
    if node.description:
        tree["content-desc"] = node.description
    if node.action and top < bottom:
        tree["clickable"] = True
    if node.scrollable:
        tree["scrollable"] = True
    if node.focused:
        tree["focused"] = True
    if node.checked is not None:
        tree["checked"] = node.checked
    tree["bounds"] = f"[{left},{top}][{right},{bottom}]"
    if node.children:
        tree["children"] = [tree_of(child, x, y, shown) for child in node.children]
    return tree


def views_in(tree: Result) -> Iterator[Result]:
    yield tree
    for child in tree.get("children", ()):
        yield from views_in(child)


def bounds_of(view: Result) -> Rect:
    left, top, right, bottom = map(int, view["bounds"][1:-1].replace("][", ",").split(","))
    return left, top, right, bottom


def is_clickable_at(tree: Result, x: int, y: int) -> bool:
    targets = (bounds_of(view) for view in views_in(tree) if view.get("clickable"))
    return any(left <= x < right and top <= y < bottom for left, top, right, bottom in targets)


def without_geometry(value: Any) -> Any:
    """A screen less its coordinates, which a search for a number would otherwise find."""
    if isinstance(value, dict):
        return {key: without_geometry(item) for key, item in value.items() if key not in ("bounds", "size")}
    return list(map(without_geometry, value)) if isinstance(value, list) else value
