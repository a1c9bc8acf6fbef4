"""What a file says, apart from how it is spelt. A reader gives equal values for files that mean the same."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Callable, Iterable
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Any, Literal

from worldsim.errors import Error
from worldsim.files import refuse_bombs
from worldsim.tasks.data import Data

# A leading zero marks a code or a phone number, which is text.
_NUMBER = re.compile(r"([-+]?)[$€£¥₹]? ?(-?)((?:[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d*|0)(?:\.\d*)?|\.\d+) ?[$€£¥₹]?")
_PLACES = 9  # beyond these, a fraction is the noise of floating point
_SHOWN_CHARS = 300


class FileMeaning(Data):
    """A file must say what `text` says."""

    format: Literal["csv", "json", "yaml", "lines", "sqlite"]
    text: str
    ordered: bool = True  # whether the order of a CSV file's rows, or of lines, matters

    def read(self, text: str) -> object:
        """Raises ValueError if the text is not in this format."""
        try:
            found = _READERS[self.format](text.removeprefix("\ufeff"))
        except (csv.Error, RecursionError) as error:
            raise ValueError(str(error)) from None
        return found if self.ordered else Counter(found)

    def holds(self, content: object) -> bool:
        try:
            return isinstance(content, str) and self.read(content) == self.read(self.text)
        except ValueError:
            return False

    def __str__(self) -> str:
        text = self.text
        shown = text if len(text) <= _SHOWN_CHARS else f"{text[: _SHOWN_CHARS // 2]} … {text[-_SHOWN_CHARS // 2 :]}"
        return f"says, as {self.format}, {shown!r}"


def _cell(value: object) -> object:
    """A number however it is written, or else text without its case and spacing."""
    if value is None:
        return None
    text = f"{value:.{_PLACES}f}" if isinstance(value, float) else " ".join(str(value).split())
    if found := _NUMBER.fullmatch(text):
        number = Decimal("-" * ("-" in found[1] + found[2]) + found[3].replace(",", ""))
        return Decimal(f"{number:.{_PLACES}f}")
    return text.casefold()


def _bag(items: Iterable[object]) -> frozenset[tuple[object, int]]:
    return frozenset(Counter(items).items())


def _csv(text: str) -> list[object]:
    reader = csv.reader(io.StringIO(text, newline=""), skipinitialspace=True)
    header, *rows = [row for row in reader if "".join(row).strip()] or [[]]
    names = [" ".join(name.casefold().split()) for name in header]
    names += [""] * (max(map(len, rows), default=0) - len(names))
    filled = (_bag((name, _cell(cell)) for name, cell in zip(names, row, strict=False) if cell.strip()) for row in rows)
    return [_bag(filter(None, names)), *filled]


def _lines(text: str) -> list[str]:
    return [line.rstrip() for line in re.split(r"\r\n?|\n", text.rstrip())]


def _without_repeats(pairs: list[tuple[Any, Any]]) -> dict[Any, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        raise ValueError("a key is given twice")
    return mapping


def _typed(value: object) -> object:
    """True is not 1, and a YAML date is its text."""
    if isinstance(value, dict):
        return {str(key): _typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_typed, value))
    if isinstance(value, bool):
        return (value,)
    if isinstance(value, date):
        return value.isoformat()
    return round(value, _PLACES) if isinstance(value, float) else value


def _json(text: str) -> object:
    return _typed(json.loads(text, object_pairs_hook=_without_repeats))


def _yaml(text: str) -> object:
    import yaml

    class Loader(yaml.CSafeLoader):
        def flatten_mapping(self, node: Any) -> None:
            if id(node) not in checked:  # merging adds keys that a mapping may override
                checked.add(id(node))
                _without_repeats([(str(key.value), None) for key, _ in node.value])
            super().flatten_mapping(node)

    checked: set[int] = set()
    try:
        refuse_bombs(Path("The file"), yaml.parse(text, yaml.CBaseLoader))
        return _typed(yaml.load(text, Loader))
    except (yaml.YAMLError, Error, LookupError, AttributeError) as error:
        raise ValueError(str(error)) from None


def _sqlite(text: str) -> object:
    from worldsim.tasks.sql_dump import tables_of

    return {
        name: (
            frozenset(table.defaults),
            _bag(frozenset((column, _cell(value)) for column, value in row.items()) for row in table.rows),
        )
        for name, table in tables_of(text).items()
    }


_READERS: dict[str, Callable[[str], Any]] = {
    "csv": _csv,
    "json": _json,
    "yaml": _yaml,
    "lines": _lines,
    "sqlite": _sqlite,
}
