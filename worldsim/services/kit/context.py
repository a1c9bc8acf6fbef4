"""What a tool sees: a snapshot, the changes made on top of it, and the world's clock."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from functools import partial
from typing import Any, ClassVar, TypeAlias

from worldsim.errors import Error
from worldsim.events import Change, Record, Snapshot
from worldsim.services.kit.search import holding
from worldsim.services.kit.table import Table

# Changed records by table and id. None marks a deletion.
Layer: TypeAlias = dict[str, dict[str, Record | None]]


class Refused(Error):
    """A call cannot be carried out. The message tells the caller how to mend it."""


class Context:
    """One call's view. Its writes wait in `changes` until `commit`, so a call that fails changes nothing."""

    __slots__ = ("changes", "devices", "layer", "new_id", "now", "setting", "snapshot")
    _stamped: ClassVar[list[tuple[datetime | None, str]]] = [(None, "")]  # boxed: setting it would slow the class

    def __init__(
        self,
        snapshot: Snapshot,
        layer: Layer,
        now: datetime,
        new_id: Callable[[Table], str],
        setting: Record | None = None,
        devices: Mapping[str, Any] | None = None,
    ) -> None:
        self.snapshot = snapshot
        self.layer = layer
        self.now = now
        self.new_id = new_id
        self.setting = setting or {}  # what the task tells the assistant service
        self.devices = {} if devices is None else devices  # the episode's, by service
        self.changes: list[Change] = []

    @classmethod
    def reading(cls, snapshot: Snapshot) -> "Context":
        """A view of an unchanged snapshot, for calls that are never committed."""
        return cls(snapshot, {}, snapshot.time, str)

    @property
    def persona(self) -> Record:
        return self.snapshot.persona

    @property
    def stamp(self) -> str:
        """`now` in ISO form. The last is kept, since an episode's clock seldom moves and every write needs it twice."""
        moment, text = Context._stamped[0]
        if moment is not self.now:
            text = self.now.isoformat()
            Context._stamped[0] = self.now, text
        return text

    def is_me(self, name: str) -> bool:
        own: str = self.persona["name"].casefold()
        return name.strip().casefold() in ("me", own, own.split()[0], self.persona["work_email"])

    def me(self, claimed: str | None = None) -> str:
        """The persona's name. A caller who claims to be someone else is refused."""
        name: str = self.persona["name"]
        if claimed and not self.is_me(claimed):
            raise Refused(f"You act as {name}, and cannot act as {claimed}.")
        return name

    def find(self, table: Table, record_id: str) -> Record | None:
        changed = self.layer.get(table.name)
        if changed and record_id in changed:
            return changed[record_id]
        return self.snapshot.tables[table.name].get(record_id)

    def get(self, table: Table, record_id: str) -> Record:
        record = self.find(table, record_id)
        if record is None:
            raise Refused(f"{table.noun.capitalize()} {record_id} not found. List or search {table.plural} for its id.")
        return record

    def rows(self, table: Table, query: str | None = None, **equal: Any) -> list[Record]:
        """Records in the table's order that hold every word of `query`, and each value of `equal` that is not None."""
        words = (query or "").replace('"', " ").casefold().split()
        equal = {name: value for name, value in equal.items() if value is not None}
        records = table.sort(_equal(table.search(self.snapshot, words), equal)) if words else self._stored(table, equal)
        if changed := self.layer.get(table.name):
            written = [record for record in changed.values() if record]
            if words:
                written = holding(words, [(record, table.searchable(record)) for record in written])
            kept = [record for record in records if record[table.key] not in changed]
            records = table.sort(kept + _equal(written, equal))
        return records

    def _stored(self, table: Table, equal: dict[str, Any]) -> list[Record]:
        """The snapshot's rows. Those with one text in a column, such as a chat's messages, are grouped once."""
        snapshot, stored = self.snapshot, self.snapshot.tables[table.name].values()
        for name, value in equal.items():
            if isinstance(value, str):
                groups = snapshot.derived((table.name, "by", name), partial(_grouped, stored, name))
                rest = {other: wanted for other, wanted in equal.items() if other != name}
                return table.sort(_equal(groups.get(value.casefold(), []), rest))
        return _equal(snapshot.derived((table.name, "rows"), lambda: table.sort(stored)), equal)

    def create(self, table: Table, /, **fields: Any) -> Record:
        record_id = fields.get(table.key) or self.new_id(table)
        record = table.new_record(record_id, self.stamp, fields)
        self.changes.append(Change(table.name, record_id, record))
        return record

    def update(self, table: Table, record: Record, /, **fields: Any) -> Record:
        """Change the fields that are not None."""
        updated = record | {name: value for name, value in fields.items() if value is not None}
        if updated != record:
            updated |= dict.fromkeys(table.touched, self.stamp)
            self.changes.append(Change(table.name, record[table.key], updated))
        return updated

    def delete(self, table: Table, record_id: str) -> Record:
        record = self.get(table, record_id)
        self.changes.append(Change(table.name, record_id, None))
        return record

    def commit(self) -> None:
        add_to_layer(self.layer, self.changes)


def _equal(records: list[Record], equal: dict[str, Any]) -> list[Record]:
    for name, value in equal.items():
        if isinstance(value, str):
            wanted = value.casefold()
            records = [record for record in records if (record[name] or "").casefold() == wanted]
        else:
            records = [record for record in records if record[name] == value]
    return records


def _grouped(records: Iterable[Record], name: str) -> dict[str, list[Record]]:
    groups = defaultdict(list)
    for record in records:
        groups[(record[name] or "").casefold()].append(record)
    return groups


def add_to_layer(layer: Layer, changes: Iterable[Change]) -> None:
    for table, record_id, record in changes:
        layer.setdefault(table, {})[record_id] = record


def net_changes(snapshot: Snapshot, layer: Layer) -> list[Change]:
    return [
        Change(table, record_id, record)
        for table, records in layer.items()
        for record_id, record in records.items()
        if record != snapshot.tables[table].get(record_id)
    ]
