"""What the adapter needs to know of a real app."""

from collections.abc import Collection, Hashable, Sequence
from datetime import datetime
from functools import cached_property
from typing import NamedTuple, TypeAlias

from worldsim.devices.android import database
from worldsim.devices.android.adb import PATIENCE_SECONDS, Adb, wait_until
from worldsim.devices.android.database import Database
from worldsim.devices.android.screen import see
from worldsim.errors import Error
from worldsim.events import Record
from worldsim.services.kit import Context, Table


class Row(NamedTuple):
    """Something that an app holds, in our columns."""

    table: Table
    fields: Record


class Link(NamedTuple):
    table: Table
    id: str


class Parent(NamedTuple):
    """A field's value that stands for the id of another row's record."""

    key: Hashable


# Both are by the app's own key for a row.
Rows: TypeAlias = dict[Hashable, Row]
Links: TypeAlias = dict[Hashable, Link]


class App:
    name: str
    package: str
    shows: Sequence[Table]
    is_always_read = False  # otherwise, only when one of its files has changed

    def __init__(self, adb: Adb, services: Collection[str]) -> None:
        self.adb = adb
        self.tables = [table for table in self.shows if table.service in services]

    @property
    def files(self) -> Sequence[str]:
        raise NotImplementedError

    def write(self, context: Context, links: Links) -> Links:
        """Make the app hold the context's records and no others. `links` are those of what it holds now."""
        raise NotImplementedError

    def read(self, context: Context) -> Rows:
        raise NotImplementedError

    def wipe(self) -> None:
        raise NotImplementedError

    def as_new(self, context: Context, row: Row) -> Row | None:
        """The record that a new row stands for, if any."""
        return row

    def can_delete(self, table: Table, record: Record) -> bool:
        """Deleting the phone's copy does not take back what was sent."""
        return True

    def stop(self) -> None:
        self.adb.run("am", "force-stop", self.package)

    def launch(self) -> None:
        self.adb.run("monkey", "-p", self.package, "-c", "android.intent.category.LAUNCHER", "--pct-syskeys", 0, 1)


class DatabaseApp(App):
    places: Sequence[str]  # where its database may be
    emptied: Sequence[str]  # the tables that hold our data, each with any condition
    is_provider = False
    has_cache = False  # its own databases only repeat a provider's

    @property
    def files(self) -> Sequence[str]:
        return [file for place in self.places for file in database.files_of(place)]

    def fill(self, db: Database, context: Context) -> Links:
        raise NotImplementedError

    def rows(self, db: Database, context: Context) -> Rows:
        raise NotImplementedError

    def _found(self) -> str | None:
        return next(iter(self.adb.checksums(self.places)), None)

    @cached_property
    def path(self) -> str:
        """An app makes its database when it first runs."""
        if found := self._found():
            return found
        self.launch()
        complaint = f"{self.name} ({self.package}) made no {self.places[0]}: open it once, and finish its set-up."
        wait_until(self._found, PATIENCE_SECONDS, complaint)
        see(self.adb)  # returns once the app is idle, with its tables made
        return self.path

    def stop(self) -> None:
        super().stop()
        if self.has_cache:
            self.adb.script(f"rm -f /data/data/{self.package}/databases/*")

    def write(self, context: Context, links: Links) -> Links:
        path = self.path
        self.stop()
        with database.editing(self.adb, path, is_open=self.is_provider) as db:
            self._empty(db)
            return self.fill(db, context)

    def read(self, context: Context) -> Rows:
        with database.reading(self.adb, self.path) as db:
            return self.rows(db, context)

    def wipe(self) -> None:
        self.stop()
        if (path := self._found()) and self._has_rows(path):
            self.erase(path)
            if self._has_rows(path):
                raise Error(f"{path} still has rows.")

    def erase(self, path: str) -> None:
        with database.editing(self.adb, path, is_open=self.is_provider) as db:
            self._empty(db)

    def _empty(self, db: Database) -> None:
        for table in self.emptied:
            db.execute(f"delete from {table}")

    def _has_rows(self, path: str) -> bool:
        with database.reading(self.adb, path) as db:
            return any(db.execute(f"select 1 from {table}").fetchone() for table in self.emptied)


def seconds(instant: str) -> int:
    return int(datetime.fromisoformat(instant).timestamp())


def local(context: Context, epoch_seconds: float) -> datetime:
    return datetime.fromtimestamp(int(epoch_seconds), context.snapshot.zone)
