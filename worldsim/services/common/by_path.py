"""What ocr, caption and documents share: records that are named by a file's path."""

from typing import Annotated

from pydantic import Field

from worldsim.events import Record
from worldsim.services.kit import Context, Refused, Table

Confidence = Annotated[float, Field(ge=0, le=1)]


def _plain(path: str) -> str:
    return path.strip().casefold().removeprefix("./").lstrip("/")


def _name(path: str) -> str:
    return _plain(path).rpartition("/")[2]


def _stem(path: str) -> str:
    return _name(path).rsplit(".", 1)[0]


def at_path(context: Context, table: Table, column: str, path: str) -> Record:
    """The latest record with this path, or else with this file name, with or without its extension."""
    rows, wanted = context.rows(table), _plain(path)
    for form in (_plain, _name, _stem):
        found = [row for row in rows if wanted and form(row[column]) == wanted]
        paths = {_plain(row[column]): row[column] for row in found}
        if len(paths) > 1:
            raise Refused(
                f"{path} names several files. Give a whole path, such as {' or '.join([*paths.values()][:5])}."
            )
        if found:
            return found[0]
    raise Refused(f"There is no {table.noun} at {path!r:.200}. List {table.plural} for the path.")
