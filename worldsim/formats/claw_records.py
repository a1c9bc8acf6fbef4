"""Their fixtures as tables. Every field stays as it is spelt, and only what a service cannot do without is added."""

from collections.abc import Iterator
from copy import deepcopy
from datetime import UTC, datetime, timedelta
from itertools import count
from types import NoneType
from typing import Any, get_args

from worldsim.errors import Error
from worldsim.events import Record, Tables
from worldsim.formats.claw_fixtures import FILES, NESTED, nested_in
from worldsim.services import sheet
from worldsim.services.kit import Refused, Service, Table
from worldsim.tasks.imported import flat, plain
from worldsim.tasks.imported.verbs import moment
from worldsim.tasks.toolbox import toolbox_with

_UNDATED = datetime(2026, 1, 1, 12, tzinfo=UTC)
_BLANKS: dict[str, Any] = {
    "TIMESTAMPTZ": "1970-01-01T00:00:00+00:00",
    "VARCHAR": "",
    "VARCHAR[]": [],
    "BIGINT": 0,
    "DOUBLE": 0.0,
    "BOOLEAN": False,
    "JSON": [],
}
# Their other names for some of our columns.
_ALIASES = {
    "last_updated": ("last_modified", "created_at"),
    "created_at": ("last_updated", "last_modified"),
    "timestamp": ("posted_at",),
    "posted_at": ("timestamp",),
    "likes": ("likes_count",),
    "muted": ("is_muted",),
    "text": ("content",),
    "content": ("text",),
}


def is_known(service: str) -> bool:
    return service in toolbox_with().services


def lists_in(data: Any, name: str, where: object) -> dict[str, list[Record]]:
    """A fixture's lists of records: a bare list goes by `name`, and those in an object by their keys."""

    def records(items: Any) -> list[Record]:
        listed = items if isinstance(items, list) else [items]
        return [item if isinstance(item, dict) else {"value": item} for item in listed]

    if isinstance(data, dict) and any(isinstance(value, list) for value in data.values()):
        return {key: records(value) for key, value in data.items() if value is not None}
    if not isinstance(data, list | dict | None):
        raise Error(f"{where} must hold a list of records.")
    if isinstance(data, dict) and len(data) == 1:
        return {key: records(value) for key, value in data.items()}
    return {name: records(data or [])}


def put(tables: Tables, table: str, record: Record, key: str = "") -> None:
    """A record with no id, or with one that is taken, is kept too, under a place of its own."""
    records = tables.setdefault(table, {})
    place = str(record.get(key, "#"))
    records[place if key in record and place not in records else f"{place}#{len(records) + 1}"] = record


def table_name(service: str, name: str) -> str:
    return f"{service}.{''.join(letter if letter.isalnum() else '_' for letter in name.lower())}"


def load(tables: Tables, service: str, lists: dict[str, list[Record]]) -> None:
    """Each list joins the table of its name. If none has the main table's, the first of no known name does."""
    own = toolbox_with().services[service]
    known = (
        [name for name in flat.RECORDS if name.startswith(f"{service}.")]
        if service in plain.SERVICES
        else [*own.tables]
    )
    files = {table_name(service, FILES[table][0]): table for table in known if table in FILES}
    named = {name: files.get(table := table_name(service, name), table) for name in lists}
    if known and known[0] not in named.values():
        spare = (name for name, table in named.items() if table not in (*known, *own.tables))
        named |= {name: known[0] for name in [next(spare, None)] if name}
    for name, table in named.items():
        tables.setdefault(table, {})
        for record in lists[name]:
            if table in flat.RECORDS:
                key = flat.RECORDS[table].key
                put(
                    tables, table, record | {key: record["id"]} if key not in record and "id" in record else record, key
                )
            elif service not in plain.SERVICES and table in own.tables:
                _lift(tables, own, own.tables[table], record)
            else:
                put(tables, table, record)


def _lift(tables: Tables, service: Service, table: Table, given: Record) -> None:
    """Our own service answers for this record, so it gets our columns, and its children go to their tables."""
    records = tables.setdefault(table.name, {})
    record = _RESHAPED[table.name](given) if table.name in _RESHAPED else dict(given)
    free_ids = (table.id_for(number) for number in count(len(records) + 1) if table.id_for(number) not in records)
    own_id = str(record.get(table.key) or record.get("id") or next(free_ids))
    if own_id in records:  # children's ids may count from 1 in each parent
        record["given_id"], own_id = own_id, next(free_ids)
    record[table.key] = own_id
    for column in table.columns:
        if record.get(column) is None:
            record[column] = next(
                (record[name] for name in _ALIASES.get(column, ()) if record.get(name)), _blank(table, column)
            )
    records[own_id] = record
    for inner in nested_in(service, table):
        if isinstance(children := record.get(NESTED[inner.name]), list) and all(
            isinstance(child, dict) for child in children
        ):
            for child in record.pop(NESTED[inner.name]):
                _lift(tables, service, inner, child | {table.key: own_id})
    if table.name == "claw_zotero.items":
        for collection in map(str, record["collection_ids"]):
            derived = {"collection_id": collection, "name": collection, "parent": None}
            tables.setdefault("claw_zotero.collections", {}).setdefault(collection, derived)


def _blank(table: Table, column: str) -> Any:
    if column in table.defaults or NoneType in get_args(table.types[column]):
        return deepcopy(table.defaults.get(column))
    if column == "properties":
        return {}
    return deepcopy(_BLANKS.get(table.columns[column].sql, ""))


def _workbook(given: Record) -> Record:
    """A sheet given as headers and rows gets cells."""

    def with_cells(one: Record) -> Record:
        heads = one.get("headers") or one.get("columns") or []
        rows = [
            [row.get(head) for head in heads or row] if isinstance(row, dict) else row for row in one.get("rows") or ()
        ]
        try:
            cells = {
                cell: value
                for cell, value in sheet.cells_from("A1", [heads] * bool(heads) + rows).items()
                if value is not None
            }
        except Refused as refusal:
            raise Error(f"Workbook {given.get('workbook_id')}: {refusal}") from None
        return {"name": one.get("sheet_name", "Sheet1"), **one, "cells": one.get("cells") or cells}

    return given | {"sheets": list(map(with_cells, given.get("sheets") or ()))}


def _deck(given: Record) -> Record:
    """A slide's bare content becomes a text element."""
    slides = given.get("slides") or []
    taken = {element.get("element_id") for slide in slides for element in slide.get("elements") or ()}
    ids: Iterator[str] = (name for number in count(1) if (name := f"E{number:03}") not in taken)

    def whole(slide: Record) -> Record:
        parts = slide.get("elements") or [{"content": slide["content"]} for _ in [0] if slide.get("content")]
        elements = [
            {"type": "text", "content": "", **part, "element_id": part.get("element_id") or next(ids)} for part in parts
        ]
        return {"title": "", "layout": "blank", "notes": "", **slide, "elements": elements}

    return given | {"slides": list(map(whole, slides))}


_RESHAPED = {"sheet.workbooks": _workbook, "slide.decks": _deck}


def clock_of(tables: Tables) -> datetime:
    """For a task with no date. claw-eval moves the first event to tomorrow and the last mail to yesterday."""

    def dates(table: str, field: str) -> list[datetime]:
        return [found for record in tables.get(table, {}).values() if (found := moment(record.get(field)))]

    if starts := dates("calendar.events", "start_time"):
        day = min(starts) - timedelta(1)
    else:
        fields = ("date", "created_at", "published_at", "last_updated", "last_run")
        seen = dates("gmail.messages", "date") or [
            found for table in tables for name in fields for found in dates(table, name)
        ]
        day = max(seen) + timedelta(1) if seen else _UNDATED
    return noon_of(day)


def noon_of(day: datetime) -> datetime:
    return datetime(day.year, day.month, day.day, 12, tzinfo=UTC)
