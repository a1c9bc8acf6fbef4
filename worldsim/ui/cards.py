"""What a view shows, as plain data that the notebook and the terminal each lay out. Every part is bounded in size."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

import orjson

T = TypeVar("T")
Style: TypeAlias = Literal["plain", "code", "number", "faint", "good", "bad", "warn", "note"]
MOST_ROWS = 8
_LONGEST = 240
# Control codes could drive a terminal, and half a surrogate pair cannot be encoded.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def clipped(value: object, longest: int = _LONGEST) -> str:
    """Any value as one printable line."""
    if isinstance(value, dict | list | tuple):
        value = orjson.dumps(value, default=str, option=orjson.OPT_NON_STR_KEYS).decode()
    text = _UNPRINTABLE.sub("\N{REPLACEMENT CHARACTER}", " ".join(str(value).split()))
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "…"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


class Cell(NamedTuple):
    text: str
    style: Style
    aside: str  # shown faintly after the text

    @property
    def separator(self) -> str:
        return "" if not (self.text and self.aside) else " " if self.aside.startswith("(") else " · "


def cell(value: object, style: Style = "plain", aside: object = "", longest: int = _LONGEST) -> Cell:
    if isinstance(value, Cell):
        return value
    if type(value) is int:
        return Cell(f"{value:,}", "number", "")
    return Cell(clipped("" if value is None else value, longest), style, clipped(aside, longest))


class Figures(NamedTuple):
    """A few headline numbers, by label."""

    items: dict[str, Cell]


class Quote(NamedTuple):
    text: Cell


class Table(NamedTuple):
    title: str
    columns: list[str]  # none, for a list of fields
    rows: list[list[Cell]]
    more: int  # rows left out


class Bars(NamedTuple):
    title: str
    items: list[tuple[str, float, str]]  # a label, a length from 0 to 1, and the figure
    more: int


class Fold(NamedTuple):
    """Closed until it is clicked. A terminal shows `instead`, the expression that gives the same."""

    title: str
    instead: str
    parts: Sequence["Part"]


Part: TypeAlias = Figures | Quote | Table | Bars | Fold


class Card(NamedTuple):
    kind: str
    title: str
    subtitle: str
    badges: list[Cell]
    parts: Sequence[Part]


def filled(parts: Iterable[Part]) -> list[Part]:
    """The parts that have something to show."""

    def has_content(part: Part) -> bool:
        match part:
            case Table():
                return bool(part.rows)
            case Fold():
                return bool(filled(part.parts))
            case Quote():
                return bool(part.text.text)
        return bool(part.items)

    return list(filter(has_content, parts))


def figures(items: Mapping[str, object]) -> Figures:
    return Figures({label: cell(value) for label, value in items.items() if value is not None})


def table(
    title: str, columns: Sequence[str], items: Sequence[T], row: Callable[[T], Iterable[Any]], most: int = MOST_ROWS
) -> Table:
    rows = [list(map(cell, row(item))) for item in items[:most]]
    return Table(title, list(map(clipped, columns)), rows, len(items) - len(rows))


def fields(title: str, values: Mapping[str, object], most: int = MOST_ROWS) -> Table:
    given = [(name, value) for name, value in values.items() if value not in (None, "", [], {})]
    return table(title, [], given, lambda pair: (cell(pair[0], "faint"), _as_words(pair[1])), most)


def _as_words(value: object) -> object:
    if isinstance(value, Cell):
        return value
    if isinstance(value, dict):
        return ", ".join(f"{key}: {clipped(item)}" for key, item in value.items())
    return ", ".join(map(clipped, value)) if isinstance(value, list) else str(value)


def bars(title: str, counts: Mapping[str, int], most: int = MOST_ROWS) -> Bars:
    ranked = sorted(((name, count) for name, count in counts.items() if count), key=lambda pair: -pair[1])
    items = [(clipped(name, 40), count / ranked[0][1], f"{count:,}") for name, count in ranked[:most]]
    return Bars(title, items, len(ranked) - len(items))
