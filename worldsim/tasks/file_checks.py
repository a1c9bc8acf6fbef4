"""Contents for `workspace.write_file` in an outcome, which an agent may spell in any way that means the same."""

import csv
import io
import json
from collections.abc import Mapping, Sequence
from typing import Any

from worldsim.errors import Error
from worldsim.services.kit.tool import plain
from worldsim.tasks.checks import Match
from worldsim.tasks.file_meaning import FileMeaning
from worldsim.tasks.outcome import Loose, Prose


class _Content(Prose):
    """Like prose, the text is the agent's own work, and is not looked for in what it has read."""

    def __init__(self, meaning: FileMeaning) -> None:
        try:
            meaning.read(meaning.text)
        except ValueError as error:
            raise Error(f"The content given to {type(self).__name__} cannot be read: {error}") from None
        Loose.__init__(self, meaning.text, Match(file=meaning))


class Csv(_Content):
    """These rows: mappings, lists of which the first is the header, or CSV text."""

    def __init__(
        self, rows: str | Sequence[Mapping[str, Any]] | Sequence[Sequence[Any]], ordered: bool = False
    ) -> None:
        text = rows if isinstance(rows, str) else _csv_text(plain(rows))
        super().__init__(FileMeaning(format="csv", text=text, ordered=ordered))


class Json(_Content):
    """This value, with any layout and order of keys."""

    def __init__(self, value: Any) -> None:
        super().__init__(FileMeaning(format="json", text=json.dumps(plain(value), indent=2, ensure_ascii=False) + "\n"))


class Yaml(_Content):
    """This value, with any layout, comments and order of keys."""

    def __init__(self, value: Any) -> None:
        import yaml

        text = yaml.safe_dump(plain(value), sort_keys=False, allow_unicode=True)
        super().__init__(FileMeaning(format="yaml", text=text))


class Lines(_Content):
    """This text, with any line ends and trailing space."""

    def __init__(self, text: str, ordered: bool = True) -> None:
        super().__init__(FileMeaning(format="lines", text=text, ordered=ordered))


class Sqlite(_Content):
    """The tables and rows that this SQL leaves."""

    def __init__(self, dump: str) -> None:
        super().__init__(FileMeaning(format="sqlite", text=dump))


def _csv_text(rows: list[Any]) -> str:
    if not rows:
        raise Error("Csv needs a header. For a file with no rows, give the header alone, as a list of one list.")
    if isinstance(rows[0], dict):
        header = list(dict.fromkeys(name for row in rows for name in row))
        rows = [header, *([row.get(name) for name in header] for row in rows)]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()
