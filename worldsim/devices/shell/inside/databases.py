"""SQLite files to and from a dump that has one statement a line."""

import re
import sqlite3
import time
from contextlib import closing
from pathlib import Path

_SECONDS = 5
_HEAP_BYTES = 64_000_000
_TOKEN = re.compile(r"""'[^']*(?:''[^']*)*'|"[^"]*"|`[^`]*`|\[[^\]]*\]|(?:\s*(?:--[^\n]*|/\*.*?\*/))+\s*|\s+""", re.S)


def _opened(name: str | Path) -> sqlite3.Connection:
    database = sqlite3.connect(name, isolation_level=None)
    deadline = time.monotonic() + _SECONDS
    database.execute(f"PRAGMA hard_heap_limit = {_HEAP_BYTES}")
    database.set_progress_handler(lambda: time.monotonic() > deadline, 1000)
    return database


def _only_this_database(action: int, *_: object) -> int:
    verdicts = {sqlite3.SQLITE_ATTACH: sqlite3.SQLITE_DENY, sqlite3.SQLITE_PRAGMA: sqlite3.SQLITE_IGNORE}
    return verdicts.get(action, sqlite3.SQLITE_OK)


def build(script: str) -> tuple[bytes, str] | None:
    """The file that a script makes, and its dump. None if the script fails or does not end."""
    try:
        with closing(_opened(":memory:")) as database:
            database.set_authorizer(_only_this_database)
            database.executescript(script)
            database.commit()
            database.set_authorizer(None)
            is_empty = database.execute("PRAGMA page_count").fetchone() == (0,)
            return b"" if is_empty else database.serialize(), _dump(database)
    except (sqlite3.Error, ValueError, MemoryError):
        return None


def dump(path: Path) -> str | None:
    """None if the file is no database, or one that its dump would not bring back."""
    try:
        with closing(_opened(path)) as database:
            script = _dump(database)
    except (sqlite3.Error, ValueError, MemoryError):
        return None
    again = build(script)
    return script if again and again[1] == script else None


def _dump(database: sqlite3.Connection) -> str:
    statements = [line for line in database.iterdump() if line not in ("BEGIN TRANSACTION;", "COMMIT;")]
    return "".join(f"{_on_one_line(statement)}\n" for statement in statements)


def _on_one_line(statement: str) -> str:
    def flattened(match: re.Match[str]) -> str:
        token = match[0]
        if token[0] == "'" and statement.startswith("INSERT"):
            for code, escape in ((10, "\\n"), (13, "\\r")):
                while escape in token:
                    escape += str(len(escape))
                if chr(code) in token:
                    token = f"replace({token.replace(chr(code), escape)},'{escape}',char({code}))"
        return token if match[0][0] in "'\"`[" else " "

    return _TOKEN.sub(flattened, statement) if "\n" in statement or "\r" in statement else statement
