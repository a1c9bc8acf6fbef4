"""The parts that screens share. Their sizes come from estimated widths, so that no font can move a tap's target."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, takewhile
from typing import Any

from worldsim.devices.phone.app import Field, Row, Tap
from worldsim.devices.phone.nodes import WIDTH, Box, Icon, Label, Mark, Node

MARGIN = 16
INNER = WIDTH - 2 * MARGIN
BODY, SMALL, LINE = 19, 16, 26
_ROW_LINES = 4
_AVATARS = ("#d93025", "#e8710a", "#188038", "#12859b", "#1a73e8", "#8430ce", "#d01884", "#7b5e57")
_EMS = {
    **dict.fromkeys("abcdeghknopqsuvxyz", 0.55),
    **dict.fromkeys("0123456789£€$", 0.58),
    **dict.fromkeys(" iljI.,:;'!|·", 0.26),
    **dict.fromkeys("ftr-()/", 0.36),
    **dict.fromkeys("mwMW@%", 0.89),
}
_OTHER_EM = 0.68


@lru_cache(maxsize=16384)
def _ems(word: str) -> float:
    return sum([_EMS.get(letter, _OTHER_EM) for letter in word])


def width_of(text: str, size: int) -> int:
    return round(_ems(text) * size)


@lru_cache(maxsize=4096)
def wrap(text: str, width: int, size: int, most: int | None = None) -> tuple[str, ...]:
    """The lines of the picture. Past `most` of them, the last ends in an ellipsis."""
    room, space, lines = width / size, _EMS[" "], []
    longest = int(room / _OTHER_EM)
    for paragraph in text.splitlines():
        line: list[str] = []
        used = 0.0
        for word in paragraph.split():
            fits = _ems(word) <= room
            for part in (word,) if fits else [word[at : at + longest] for at in range(0, len(word), longest)]:
                if line and used + _ems(part) > room:
                    lines.append(" ".join(line))
                    line, used = [], 0.0
                line.append(part)
                used += _ems(part) + space
        lines.append(" ".join(line))
    if not most or len(lines) <= most:
        return tuple(lines)
    last = " ".join(lines[most - 1 : most + 1])
    kept = takewhile(
        lambda reach: reach <= room - _OTHER_EM, accumulate(_EMS.get(letter, _OTHER_EM) for letter in last)
    )
    return (*lines[: most - 1], f"{last[: len(list(kept))].rstrip()}…")


def one_line(text: str, width: int, size: int) -> str:
    return "".join(wrap(text, width, size, 1))


def _paragraph(marks: list[Mark], x: int, top: int, lines: Sequence[str], colour: str, size: int = BODY) -> int:
    """Add lines of text, and give the height that they reach."""
    step = size + LINE - BODY
    marks += [Label(x, top + step * number + step // 2, line, size, colour) for number, line in enumerate(lines)]
    return top + step * len(lines)


def _joined(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def row(record_id: str, shown: Row, action: Tap | None) -> Node:
    left, right = 88, INNER - (96 if shown.switch else 20)
    marks: list[Mark] = []
    if shown.icon:
        marks += [Box(18, 16, 52, 52, 26, "tint"), Icon(44, 42, shown.icon, 28, "accent")]
    else:
        initial = shown.title[:1].upper()
        marks.append(Box(18, 16, 52, 52, 26, _AVATARS[sum(map(ord, shown.title)) % len(_AVATARS)]))
        marks.append(
            Label(44, 42, initial, 25, "white", align="m")
            if initial.isalpha()
            else Icon(44, 42, "account", 30, "white")
        )
    size = 34 if shown.switch else 21
    room = right - left - width_of(shown.figure, 21) - 24
    bottom = 14 + size + 8
    middle = (14 + bottom) // 2 if shown.body or shown.when else 42
    marks.append(Label(left, middle, one_line(shown.title, room, size), size, bold=shown.unread))
    if shown.figure:
        marks.append(Label(right, middle, shown.figure, 21, bold=True, align="r"))
    if shown.unread:
        marks.append(Box(right - 12, 23, 12, 12, 6, "accent"))
    body = wrap(shown.body, right - left, BODY - 1, _ROW_LINES)
    bottom = _paragraph(marks, left, bottom, body, "ink" if shown.unread else "muted", BODY - 1)
    bottom = _paragraph(marks, left, bottom, wrap(shown.when, right - left, SMALL), "faint", SMALL)
    height = max(bottom + 12, 84)
    children = [_switch(height // 2, *shown.switch)] if shown.switch else []
    text = _joined(shown.title, shown.figure, shown.body, shown.when)
    marks.insert(0, Box(0, 0, INNER, height, 20, "card"))
    return Node(
        "ViewGroup", MARGIN, 0, INNER, height, marks, text, record_id, "Unread" * shown.unread, action, children
    )


def _switch(middle: int, is_on: bool, flip: Any) -> Node:
    knob = Box(34, 11, 26, 26, 13, "white") if is_on else Box(8, 14, 20, 20, 10, "faint")
    marks = [Box(0, 5, 66, 38, 19, "accent" if is_on else "line"), knob]
    return Node("Switch", INNER - 86, middle - 24, 66, 48, marks, action=Tap("call", flip), checked=is_on)


def card(record_id: str, shown: Row, details: Mapping[str, Any]) -> Node:
    """A whole record. A detail with no value is left out, and one with no label is running text."""
    left, room = 24, INNER - 48
    marks: list[Mark] = []
    bottom = _paragraph(marks, left, 22, wrap(_joined(shown.title, shown.figure), room, 28), "ink", 28)
    bottom = _paragraph(marks, left, bottom + 4, wrap(shown.body, room, 21), "ink", 21)
    bottom = _paragraph(marks, left, bottom + 4, wrap(shown.when, room, SMALL + 1), "muted", SMALL + 1)
    texts = [shown.title, shown.figure, shown.body, shown.when]
    for label, value in details.items():
        if value:
            marks.append(Box(left, bottom + 12, room, 1, 0, "line"))
            bottom = _paragraph(marks, left, bottom + 24, wrap(label, room, SMALL), "accent", SMALL)
            bottom = _paragraph(marks, left, bottom, wrap(value, room, BODY), "ink")
            texts.append(f"{label}: {value}" if label else value)
    marks.insert(0, Box(0, 0, INNER, bottom + 22, 28, "card"))
    return Node("TextView", MARGIN, 0, INNER, bottom + 22, marks, _joined(*texts), record_id)


def bubble(record_id: str, body: str, sender: str, when: str, is_own: bool) -> Node:
    lines = wrap(body, 370, BODY)
    width = max([width_of(line, BODY) for line in lines], default=0) + 40
    left, height = INNER - width if is_own else 0, len(lines) * LINE + 24
    marks: list[Mark] = [Box(left, 0, width, height, 24, "accent" if is_own else "card")]
    _paragraph(marks, left + 20, 12, lines, "white" if is_own else "ink")
    marks.append(
        Label(INNER - 12 if is_own else 12, height + 15, when, SMALL - 1, "faint", align="r" if is_own else "l")
    )
    return Node("TextView", MARGIN, 0, INNER, height + 30, marks, _joined(body, when), record_id, f"From {sender}")


def caption(text: str, colour: str = "muted") -> Node:
    marks: list[Mark] = []
    height = _paragraph(marks, 12, 6, wrap(text, INNER - 24, SMALL + 1), colour, SMALL + 1) + 6
    return Node("TextView", MARGIN, 0, INNER, height, marks, text)


def entry(name: str, value: str, description: str, focused: bool, height: int, width: int, marks: list[Mark]) -> Node:
    action = Tap("focus", name)
    return Node(
        "EditText", MARGIN, 0, width, height, marks, value, f"field:{name}", description, action, focused=focused
    )


def text_field(field: Field, value: str, focused: bool) -> Node:
    lines = wrap(value, INNER - 40, BODY)
    label = field.caption
    height = 54 + LINE * max(len(lines), field.lines)
    marks: list[Mark] = [
        Box(0, 0, INNER, height, 16, "accent" if focused else "line"),
        Box(2, 2, INNER - 4, height - 4, 14, "card"),
        Label(20, 23, one_line(label, INNER - 24, SMALL - 1), SMALL - 1, "accent" if focused else "muted"),
    ]
    _paragraph(marks, 20, 38, lines, "ink")
    return entry(field.name, value, label, focused, height, INNER, marks)


def pill(name: str, value: str, hint: str, focused: bool, width: int = INNER, icon: str = "") -> Node:
    """The field of a search or a chat."""
    left = 60 if icon else 24
    lines = wrap(value or hint, width - left - 56, BODY, 1 if icon else 6) or ("",)
    height = 34 + LINE * len(lines)
    marks: list[Mark] = [Box(0, 0, width, height, 30, "accent")] if focused else []
    marks.append(Box(2, 2, width - 4, height - 4, 28, "tint" if icon else "card"))
    if icon:
        marks.append(Icon(32, 30, icon, 28))
    _paragraph(marks, left, 17, lines, "ink" if value else "muted")
    return entry(name, value, hint, focused, height, width, marks)


def choice_field(field: Field, value: Any) -> Node:
    x, y, chips, label = 0, 34, [], field.caption
    for name, option in field.choices.items():
        width = 66 if field.many else width_of(name, BODY - 1) + 40
        if x + width > INNER:
            x, y = 0, y + 56
        chosen = option in value if field.many else option == value
        toggled = [other for other in field.choices.values() if field.many and (other in value) != (other == option)]
        marks: list[Mark] = [
            Box(0, 0, width, 48, 24 if chosen else 12, "accent" if chosen else "tint"),
            Label(width // 2, 24, name, BODY - 1, "white" if chosen else "ink", align="m"),
        ]
        kind, action = (
            "CheckBox" if field.many else "RadioButton",
            Tap("enter", {field.name: toggled if field.many else option}),
        )
        chips.append(Node(kind, x, y, width, 48, marks, name, f"{field.name}:{name}", action=action, checked=chosen))
        x += width + 7
    return Node("ViewGroup", MARGIN, 0, INNER, y + 56, [Label(8, 16, label, SMALL - 1, "muted")], label, children=chips)


def button(x: int, y: int, width: int, label: str, name: str, action: Tap, icon: str = "") -> Node:
    """Filled, or tonal with an icon above its label."""
    marks: list[Mark] = [Box(0, 0, width, 52, 26, "tint" if icon else "accent")]
    if icon:
        marks += [Icon(width // 2, 26, icon, 28, "accent"), Label(width // 2, 68, label, SMALL, align="m")]
    else:
        marks.append(Label(width // 2, 26, label, BODY, "white", True, "m"))
    return Node("Button", x, y, width, 82 if icon else 52, marks, label, name, action=action)


def icon_button(x: int, y: int, size: int, icon: str, description: str, name: str, action: Tap, fill: str = "") -> Node:
    marks: list[Mark] = [Box(0, 0, size, size, 24 if size > 64 else size // 2, fill)] if fill else []
    marks.append(Icon(size // 2, size // 2, icon, 36 if size > 64 else 30, "white" if fill else "ink"))
    return Node("ImageButton", x, y, size, size, marks, "", name, description, action)
