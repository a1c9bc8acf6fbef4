"""Spreadsheets of plain values, addressed as A1. There are no formulas."""

import re
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from worldsim.events import Record
from worldsim.meaning import as_number
from worldsim.services.common.records import only
from worldsim.services.kit import Context, Count, Created, Offset, Refused, Result, Service, Text, Touched, page

service = Service("sheet", "spreadsheets")
Value: TypeAlias = bool | int | float | str | None
Cells: TypeAlias = dict[str, Value]
MAX_CELLS = 10_000
_CELL = re.compile(r"([A-Z]{1,2})([1-9]\d{0,5})")
_TYPED_NUMBER = re.compile(r"-?(0|[1-9]\d{0,11})(\.\d+)?")
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_COLUMNS = [*_LETTERS, *(first + second for first in _LETTERS for second in _LETTERS)]
_OPERATIONS: dict[str, Callable[[list[float]], float]] = {
    "SUM": sum,
    "AVG": fmean,
    "COUNT": len,
    "MAX": max,
    "MIN": min,
}


class Workbook:
    workbook_id: str
    name: str
    owner: str
    sheets: list[dict[str, Any]]
    created_at: Created
    last_updated: Touched


workbooks = service.table(
    "workbooks", Workbook, "WB", order="-last_updated", text=("name", "owner", "sheets"), keyed={"sheets": "name"}
)

open_workbook = service.gets(workbooks, "open")


def _position(cell: str) -> tuple[int, int]:
    found = _CELL.fullmatch(cell.strip().upper())
    if not found:
        raise Refused(f"{cell!r} is not a cell: write it like B7.")
    return int(found[2]), _COLUMNS.index(found[1])


def _grid(cells: str) -> list[list[str]]:
    first, _, last = cells.partition(":")
    (top, left), (bottom, right) = _position(first), _position(last or first)
    if bottom < top or right < left or (bottom - top + 1) * (right - left + 1) > MAX_CELLS:
        raise Refused(
            f"A range runs from its top left to its bottom right, like A1:C9, over at most {MAX_CELLS} cells."
        )
    return [[f"{column}{row}" for column in _COLUMNS[left : right + 1]] for row in range(top, bottom + 1)]


def cells_from(start: str, rows: Sequence[Sequence[Value]]) -> Cells:
    """Values by cell. Text that is a plain number becomes one, as when it is typed into a spreadsheet."""
    top, left = _position(start)
    if any(left + len(row) > len(_COLUMNS) for row in rows) or top + len(rows) > 10**6:
        raise Refused("The values run past the last cell, ZZ999999.")
    return {
        f"{_COLUMNS[left + across]}{top + down}": (
            (float(value) if "." in value else int(value))
            if isinstance(value, str) and _TYPED_NUMBER.fullmatch(value)
            else value
        )
        for down, row in enumerate(rows)
        for across, value in enumerate(row)
    }


def _find(context: Context, workbook_id: str, name: str) -> tuple[Record, Record]:
    workbook = context.get(workbooks, workbook_id)
    for sheet in workbook["sheets"]:
        if sheet["name"].casefold() == name.casefold():
            return workbook, sheet
    raise Refused(f"Sheet {name} not found. This workbook has: {', '.join(_names(workbook))}.")


def _names(workbook: Record) -> list[str]:
    return [sheet["name"] for sheet in workbook["sheets"]]


def _require_distinct(names: list[str]) -> None:
    if len({name.casefold() for name in names}) < len(names):
        raise Refused("Each sheet of a workbook needs a name of its own.")


def _save(context: Context, workbook: Record, sheet: Record, cells: Cells, name: str | None = None) -> None:
    filled = {cell: value for cell, value in cells.items() if value is not None and value != ""}
    changed = {"name": name or sheet["name"], "cells": filled}
    context.update(workbooks, workbook, sheets=[changed if other is sheet else other for other in workbook["sheets"]])


@service.tool("workbooks", searches=workbooks)
def list_workbooks(
    context: Context, owner: str | None = None, query: str | None = None, max_results: Count = 50, offset: Offset = 0
) -> Result:
    """List workbooks, last edited first. Every word of the query must occur in the name, owner or cells."""

    def show(workbook: Record) -> Record:
        shown = only(workbook, "workbook_id", "name", "owner", "last_updated")
        return shown | {"sheet_names": _names(workbook)}

    return page("workbooks", context.rows(workbooks, query, owner=owner or None), max_results, offset, show)


@service.tool()
def get_range(context: Context, workbook_id: str, sheet: str, range: str) -> Result:
    """Read a range such as A1:C9, row by row."""
    cells, grid = _find(context, workbook_id, sheet)[1]["cells"], _grid(range)
    filled = {cell: cells[cell] for row in grid for cell in row if cell in cells}
    return {"range": range, "values": [[cells.get(cell) for cell in row] for row in grid], "cells": filled}


@service.tool()
def compute(
    context: Context, workbook_id: str, sheet: str, range: str, op: Literal["SUM", "AVG", "COUNT", "MAX", "MIN"]
) -> Result:
    """Work out one figure from the numbers in a range. Other cells are skipped."""
    cells = _find(context, workbook_id, sheet)[1]["cells"]
    numbers = [number for row in _grid(range) for cell in row if (number := as_number(cells.get(cell))) is not None]
    result = {"count": len(numbers), "op": op, "range": range}
    if not numbers and op not in ("SUM", "COUNT"):
        return {"result": None, **result, "warning": "The range holds no numbers."}
    return {"result": round(_OPERATIONS[op](numbers), 10), **result}


@service.tool(writes=True)
def set_cell(context: Context, workbook_id: str, sheet: str, cell: str, value: Value) -> Result:
    """Put a value in a cell. An empty value clears it."""
    workbook, found = _find(context, workbook_id, sheet)
    [(cell, value)] = cells_from(cell, [[value]]).items()
    _save(context, workbook, found, found["cells"] | {cell: value})
    return {"ok": True, "previous_value": found["cells"].get(cell), "new_value": value}


@service.tool(writes=True)
def set_range(context: Context, workbook_id: str, sheet: str, start_cell: str, values: list[list[Value]]) -> Result:
    """Write rows of values, with the first at start_cell."""
    workbook, found = _find(context, workbook_id, sheet)
    placed = cells_from(start_cell, values)
    _save(context, workbook, found, found["cells"] | placed)
    return {"ok": True, "cells_updated": len(placed)}


@service.tool(writes=True)
def insert_row(
    context: Context,
    workbook_id: str,
    sheet: str,
    after_row: Annotated[int, Field(ge=0)],
    values: list[Value] | None = None,
) -> Result:
    """Insert a row below after_row, moving the later ones down. 0 inserts at the top."""
    workbook, found = _find(context, workbook_id, sheet)
    cells = cells_from(f"A{after_row + 1}", [values or []])
    for cell, value in found["cells"].items():
        row, column = _position(cell)
        cells[f"{_COLUMNS[column]}{row + (row > after_row)}"] = value
    _save(context, workbook, found, dict(sorted(cells.items(), key=lambda item: _position(item[0]))))
    return {"ok": True, "inserted_at_row": after_row + 1}


@service.tool(creates=workbooks)
def create_workbook(
    context: Context, name: Text, owner: str | None = None, initial_sheets: list[Text] | None = None
) -> Result:
    """Create a workbook with empty sheets of the given names, or one called Sheet1. The user owns it by default."""
    names = initial_sheets or ["Sheet1"]
    _require_distinct(names)
    sheets = [{"name": sheet, "cells": {}} for sheet in names]
    workbook = context.create(workbooks, name=name, owner=owner or context.persona["name"], sheets=sheets)
    return {"ok": True, "workbook_id": workbook["workbook_id"], "sheet_names": names}


@service.tool(writes=True)
def add_sheet(context: Context, workbook_id: str, name: Text) -> Result:
    """Add an empty sheet to a workbook."""
    workbook = context.get(workbooks, workbook_id)
    _require_distinct([*_names(workbook), name])
    context.update(workbooks, workbook, sheets=[*workbook["sheets"], {"name": name, "cells": {}}])
    return {"ok": True, "sheet_name": name}


@service.tool(writes=True)
def rename_sheet(context: Context, workbook_id: str, old_name: str, new_name: Text) -> Result:
    """Rename a sheet."""
    workbook, found = _find(context, workbook_id, old_name)
    _require_distinct([new_name if name == found["name"] else name for name in _names(workbook)])
    _save(context, workbook, found, found["cells"], new_name)
    return {"ok": True}


@service.tool(writes=True)
def delete_sheet(context: Context, workbook_id: str, sheet: str) -> Result:
    """Delete a sheet. A workbook keeps at least one."""
    workbook, found = _find(context, workbook_id, sheet)
    if len(workbook["sheets"]) == 1:
        raise Refused("This is the workbook's only sheet: delete the workbook instead.")
    context.update(workbooks, workbook, sheets=[other for other in workbook["sheets"] if other is not found])
    return {"ok": True}


@service.tool(writes=True)
def delete_workbook(context: Context, workbook_id: str) -> Result:
    """Delete a workbook and all its sheets."""
    context.delete(workbooks, workbook_id)
    return {"ok": True}
