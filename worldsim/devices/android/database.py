"""An app's SQLite file, which is pulled, and read or edited here with parameters."""

import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from hashlib import md5
from pathlib import Path
from tempfile import TemporaryDirectory

from worldsim.devices.android.adb import PATIENCE_SECONDS, SCRATCH, Adb, wait_until
from worldsim.errors import Error

_PARTS = ("", "-wal", "-journal")


def files_of(path: str) -> list[str]:
    return [path + part for part in _PARTS]


class Database(sqlite3.Connection):
    def column_types(self, table: str) -> dict[str, str]:
        return {
            name: kind.lower() for name, kind in self.execute("select name, type from pragma_table_info(?)", [table])
        }

    def insert(self, table: str, values: Mapping[str, object], **if_present: object) -> int:
        """Add a row and give its id. An app's versions differ in their columns: `if_present` are those that only some
        have, and any other that must be filled gets its type's zero."""
        columns = self.execute(
            'select name, type, "notnull" and dflt_value is null and not pk from pragma_table_info(?)', [table]
        )
        row = {
            name: if_present.get(name, "" if kind.lower() == "text" else 0)
            for name, kind, is_required in columns
            if is_required or name in if_present
        } | dict(values)
        names, marks = ", ".join(f"`{name}`" for name in row), ", ".join("?" * len(row))
        return self.execute(f"insert into {table} ({names}) values ({marks})", list(row.values())).lastrowid or 0


def _pull(adb: Adb, path: str, copy: Path) -> bool:
    """Whether the copy is whole. The latest rows may be only in the WAL, and the app may write while we pull."""
    before = adb.checksums(files_of(path))
    pulled = {name: adb.pull(name) for name in before}
    if {name: md5(content, usedforsecurity=False).hexdigest() for name, content in pulled.items()} != before:
        return False
    for name, content in pulled.items():
        Path(f"{copy}{name.removeprefix(path)}").write_bytes(content)
    return path in pulled


@contextmanager
def _opened(adb: Adb, path: str, copy: Path) -> Iterator[Database]:
    wait_until(lambda: _pull(adb, path, copy), PATIENCE_SECONDS, f"{path} on {adb.serial} could not be copied whole.")
    try:
        with closing(sqlite3.connect(copy, factory=Database)) as database, database:
            yield database
    except sqlite3.Error as error:
        raise Error(f"{path} on {adb.serial} is not the database that was expected: {error}.") from error


@contextmanager
def reading(adb: Adb, path: str) -> Iterator[Database]:
    with TemporaryDirectory() as folder, _opened(adb, path, Path(folder, "copy")) as database:
        yield database


@contextmanager
def editing(adb: Adb, path: str, *, is_open: bool) -> Iterator[Database]:
    """`is_open` is for a system provider's file, since a provider cannot be stopped as an app can."""
    with TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        with _opened(adb, path, copy) as database:
            database.execute("pragma secure_delete = on")
            yield database
        content = copy.read_bytes()  # closing has folded the WAL in
    if is_open:
        # SQLite's own restore takes the locks, and the provider's connections see the new pages.
        adb.push(content, SCRATCH)
        adb.run("sqlite3", "-cmd", ".timeout 10000", path, f".restore {SCRATCH}", "pragma wal_checkpoint(truncate)")
        adb.run("rm", "-f", *files_of(SCRATCH), f"{SCRATCH}-shm")
    else:
        # An old WAL would be played over the new file.
        adb.run("rm", "-f", *files_of(path)[1:], f"{path}-shm")
        adb.overwrite(content, path)
