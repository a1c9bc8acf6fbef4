"""The world at one moment: the fold of the events up to it."""

from bisect import insort
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar
from zoneinfo import ZoneInfo

import orjson

from worldsim.events import database, logfiles
from worldsim.events.event import Event, LogEntry, Record, Tables
from worldsim.files import StrPath, new_folder, replacing, write_yaml
from worldsim.meaning import scalars
from worldsim.showing import as_html, as_rich

if TYPE_CHECKING:
    from duckdb import DuckDBPyRelation

T = TypeVar("T")
PROJECTIONS = ("fixtures.duckdb", "logs", "persona.yaml")


def fold(events: Iterable[Event], tables: Tables, logs: list[LogEntry], persona: Record) -> None:
    """Apply events to a state in place. Records are shared with the events, and nothing may alter one."""
    for event in events:
        for table, record_id, record in event.fixtures:
            if record is None:
                del tables[table][record_id]
            else:
                tables[table][record_id] = record
        logs += event.logs
        for key, value in event.persona:
            *parents, name = key.split(".")
            branch = persona
            for parent in parents:
                branch = branch.setdefault(parent, {})
            branch[name] = orjson.loads(orjson.dumps(value))


@dataclass(eq=False, repr=False)
class Snapshot:
    """Fixtures (`tables`), logs and persona at one round. Episodes share it, so treat it as read-only."""

    round: int
    time: datetime
    tables: Tables
    logs: list[LogEntry]
    persona: Record
    schemas: dict[str, dict[str, str]]
    # Each table's search index, and the log as text. A history's snapshots share them, as they share their records.
    texts: dict[str, Any] = field(default_factory=dict)
    _derived: dict[object, Any] = field(default_factory=dict, init=False)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Snapshot) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def __reduce__(self) -> tuple[object, ...]:
        """What is derived stays behind: an index knows records by their identity."""
        return Snapshot, (self.round, self.time, self.tables, self.logs, self.persona, self.schemas)

    _repr_html_, __rich__ = as_html, as_rich

    def __repr__(self) -> str:
        records = sum(map(len, self.tables.values()))
        return (
            f"<Snapshot round {self.round}, {self.time:%Y-%m-%d %H:%M}: {records:,} records, {len(self.logs):,} logs>"
        )

    def derived(self, key: object, compute: Callable[[], T]) -> T:
        """Compute an index or a view of this snapshot once, for all the episodes on it."""
        if key not in self._derived:
            self._derived[key] = compute()
        value: T = self._derived[key]
        return value

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.persona["timezone"])

    @cached_property
    def digest(self) -> str:
        """A hash of the time, fixtures, logs and persona."""
        state = [self.time.isoformat(), self.tables, list(map(tuple, self.logs)), self.persona]
        return sha256(orjson.dumps(state, option=orjson.OPT_SORT_KEYS)).hexdigest()

    @cached_property
    def fixture_words(self) -> int:
        return sum(len(value.split()) for value in scalars(self.tables) if isinstance(value, str))

    @cached_property
    def log_words(self) -> int:
        return sum(len(logfiles.row(entry).replace("|", " ").split()) for entry in self.logs)

    @property
    def words(self) -> int:
        return self.fixture_words + self.log_words

    @cached_property
    def log_files(self) -> logfiles.LogFiles:
        return logfiles.LogFiles(self.logs, self.texts.setdefault("logs", {}))

    def copy(self) -> "Snapshot":
        """One with tables, logs and a persona of its own, which events may be folded into."""
        tables = {name: records.copy() for name, records in self.tables.items()}
        persona = orjson.loads(orjson.dumps(self.persona))
        return Snapshot(self.round, self.time, tables, self.logs.copy(), persona, self.schemas, self.texts)

    def after(self, events: Sequence[Event]) -> "Snapshot":
        """A fork of this snapshot with more events in it, which may be dated before its time."""
        changed = {change.table for event in events for change in event.fixtures}
        tables = self.tables | {name: dict(self.tables[name]) for name in changed}
        logs, persona = list(self.logs), orjson.loads(orjson.dumps(self.persona))
        added: list[LogEntry] = []
        fold(events, tables, added, persona)
        for entry in added:
            insort(logs, entry, key=lambda entry: datetime.fromisoformat(entry.time))
        time = max([self.time, *(event.time.astimezone(self.zone) for event in events)])
        return Snapshot(self.round + len(events), time, tables, logs, persona, self.schemas, self.texts)

    def sql(self, query: str) -> "DuckDBPyRelation":
        """Run one read-only query over tables such as `gmail.messages` and `logs.entries`."""
        return database.query(self, query)

    def save(self, path: StrPath) -> None:
        """Write fixtures.duckdb, logs/ and persona.yaml into a new folder."""
        with new_folder(path) as folder:
            self.project(folder)

    def project(self, folder: Path) -> None:
        """Write whichever projections `folder` lacks."""
        writers: tuple[Callable[[Path], None], ...] = (
            lambda path: database.write(self, path),
            self.log_files.write,
            lambda path: write_yaml(path, self.persona),
        )
        for name, write in zip(PROJECTIONS, writers, strict=True):
            if not (folder / name).exists():
                with replacing(folder / name) as aside:
                    write(aside)
