"""Records of any table: a card for each, pages of them, and search."""

from collections.abc import Iterable, Sequence
from typing import Any

from worldsim.errors import Error, unknown
from worldsim.events import Record, Snapshot
from worldsim.meaning import text_of

PAGE = 40
_EXCERPT = 220
_TITLES = ("subject", "name", "title", "path", "sender", "author", "label", "merchant", "description", "number")
_BODIES = ("body", "text", "content", "message", "transcript", "note", "description", "summary")
_TEXTS_KEPT = 400_000


def rows_of(snapshot: Snapshot, table: str) -> dict[str, Record]:
    if table not in snapshot.tables:
        raise Error(unknown("table", table, snapshot.tables))
    return snapshot.tables[table]


def title_of(record: Record) -> str:
    return next((record[name] for name in _TITLES if record.get(name) and isinstance(record[name], str)), "")


def body_of(record: Record) -> str:
    return next((record[name] for name in _BODIES if record.get(name) and isinstance(record[name], str)), "")


def card(snapshot: Snapshot, table: str, record_id: str, record: Record, near: str = "") -> dict[str, Any]:
    """Enough to know a record by. Its excerpt is from around the word `near`."""
    title, text = title_of(record), body_of(record)
    if not text or near not in f"{title} {text}".casefold():
        rest = (value for value in record.values() if value not in (record_id, title) and not isinstance(value, bool))
        text = " · ".join(filter(None, map(text_of, rest)))
    stamps = (record.get(name) for name, kind in snapshot.schemas[table].items() if kind == "TIMESTAMPTZ")
    return {"table": table, "id": record_id, "title": title, "text": excerpt(text, near), "time": next(stamps, None)}


def excerpt(text: str, near: str = "") -> str:
    text = " ".join(text.split())
    start = text.rfind(" ", 0, max(text.casefold().find(near) - _EXCERPT // 3, 0)) + 1
    return "…" * bool(start) + text[start : start + _EXCERPT] + "…" * (len(text) > start + _EXCERPT)


def paged(items: Sequence[Any], offset: int | None, holding: object = None, size: int = PAGE) -> dict[str, Any]:
    """With no offset, the page that holds an item. An offset past the end, as after going back in time, is the last."""
    if offset is None:
        offset = next((place for place, item in enumerate(items) if item is holding), 0) if holding else 0
    start = max(min(offset, len(items) - 1), 0) // size * size
    return {"items": list(items[start : start + size]), "offset": start, "size": size, "total": len(items)}


class Finder:
    """A record matches if it has every word, in any field and in any case."""

    def __init__(self) -> None:
        # By the record's identity, which snapshots share. Holding the record keeps its id from being reused.
        self._texts: dict[int, tuple[Record, str]] = {}

    def matching(self, records: Iterable[Record], query: str) -> list[Record]:
        found = list(records)
        if len(self._texts) > _TEXTS_KEPT:
            self._texts = {}
        for word in query.casefold().split():
            found = [record for record in found if word in self._text(record)]
        return found

    def _text(self, record: Record) -> str:
        known = self._texts.get(id(record))
        return (known or self._texts.setdefault(id(record), (record, text_of(record).casefold())))[1]

    def search(self, snapshot: Snapshot, query: str, table: str, offset: int | None) -> dict[str, Any]:
        words = query.casefold().split()
        found = {name: self.matching(rows.values(), query) for name, rows in snapshot.tables.items() if words}
        hits = [(name, record) for name, records in found.items() if table in ("", name) for record in records[::-1]]
        page = paged(hits, offset)
        page["items"] = [
            card(snapshot, name, key_of(snapshot, name, hit), hit, words[0]) for name, hit in page["items"]
        ]
        return page | {"tables": {name: len(records) for name, records in found.items() if records}}

    def table(self, snapshot: Snapshot, table: str, query: str, record_id: str, offset: int | None) -> dict[str, Any]:
        """The latest records first."""
        counts = {name: len(rows) for name, rows in sorted(snapshot.tables.items()) if rows or name == table}
        table = table or next(iter(counts or snapshot.tables))
        rows = rows_of(snapshot, table)
        page = paged(self.matching(reversed(rows.values()), query), offset, rows.get(record_id))
        columns = snapshot.schemas[table]
        page["items"] = [[_cell(record.get(name)) for name in columns] for record in page["items"]]
        return page | {"tables": counts, "table": table, "columns": columns, "record": rows.get(record_id)}


def key_of(snapshot: Snapshot, table: str, record: Record) -> str:
    return str(record[next(iter(snapshot.schemas[table]))])


def _cell(value: object) -> object:
    if isinstance(value, list | dict):
        return excerpt(", ".join(map(text_of, value.values() if isinstance(value, dict) else value)))
    return excerpt(value) if isinstance(value, str) and len(value) > _EXCERPT else value
