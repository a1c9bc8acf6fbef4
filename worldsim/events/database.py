"""The projection of a snapshot into DuckDB: a schema per service, with typed columns."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import orjson

from worldsim.errors import Error, unknown

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection, DuckDBPyRelation

    from worldsim.events.snapshot import Snapshot

MAX_CHARACTERS = 100_000
MAX_SECONDS = 10
MAX_MEMORY = 1 << 30
MAX_ROWS = 100_000
LOG_TABLE = "logs.entries"
_TABLE_FUNCTIONS = {"range", "generate_series", "unnest", "json_each", "json_tree"}
_CONFIG: dict[str, Any] = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "python_enable_replacements": False,
}
_LOCK = "SET temp_directory = ''; SET enable_external_access = false; SET lock_configuration = true"
_LOG_COLUMNS = {
    "time": "TIMESTAMPTZ",
    "service": "VARCHAR",
    "action": "VARCHAR",
    "reference": "VARCHAR",
    "seconds": "BIGINT",
}


class Rows(NamedTuple):
    columns: list[str]
    rows: list[tuple[Any, ...]]
    more: bool  # whether rows were left off


def tables_in(text: str) -> list[str]:
    """The tables that a query reads. Anything but one read-only query is an error."""
    import sqlglot
    from sqlglot import exp

    if len(text) > MAX_CHARACTERS:
        raise Error(f"The query is past the limit of {MAX_CHARACTERS:,} characters.")
    try:
        statements = [statement for statement in sqlglot.parse(text, dialect="duckdb") if statement]
    except (sqlglot.errors.SqlglotError, RecursionError) as error:
        raise Error(f"That is not valid SQL: {str(error).splitlines()[0]}") from None
    if len(statements) != 1 or not isinstance(statements[0], exp.Query | exp.Describe | exp.Summarize | exp.Pivot):
        raise Error("Give exactly one read-only query, such as SELECT * FROM gmail.messages.")
    for source in statements[0].find_all(exp.Table, exp.Lateral):
        if isinstance(source.this, exp.Func):
            function = source.this.sql("duckdb").partition("(")[0].lower()
            if function not in _TABLE_FUNCTIONS:
                raise Error(f"The table function {function} is disabled: a query reads only the world's tables.")
    local = {cte.alias.lower() for cte in statements[0].find_all(exp.CTE)}
    named = {
        f"{table.db}.{table.name}".lower().lstrip(".") for table in statements[0].find_all(exp.Table) if table.name
    }
    return sorted(named - local)


def run(snapshot: "Snapshot", text: str, max_rows: int = MAX_ROWS, seconds: float = MAX_SECONDS) -> Rows:
    """Run a query that is not the caller's own, such as a check's or a browser's, under limits on time and memory."""
    from worldsim.events.sql_process import QueryFailed, Request, ask

    request = Request(_CONFIG | {"threads": 1}, _setup(snapshot, text), text, max_rows + 1, seconds, MAX_MEMORY)
    try:
        columns, rows = ask(request)
    except TimeoutError:
        raise Error(f"The query ran past the limit of {seconds:g} seconds.") from None
    except MemoryError:
        raise Error(f"The query went past the limit of {MAX_MEMORY >> 20:,} MiB of memory.") from None
    except QueryFailed as error:
        raise Error(f"The query failed: {error}") from None
    return Rows(columns, rows[:max_rows], len(rows) > max_rows)


def query(snapshot: "Snapshot", text: str) -> "DuckDBPyRelation":
    """The caller's own query, as a lazy relation in this process. Only `run` limits time and memory."""
    setup, connection = _setup(snapshot, text), _connect()
    for statement in setup:
        connection.execute(statement)
    with _plain_errors():
        return connection.sql(text)


def _setup(snapshot: "Snapshot", text: str) -> list[str]:
    """Statements that load the tables that a query names, and then shut out files, the network and extensions."""
    known, tables = [*snapshot.schemas, LOG_TABLE], tables_in(text)
    if any(table.startswith("information_schema.") for table in tables):
        tables = known
    if missing := [table for table in tables if table not in known]:
        raise Error(unknown("table", missing[0], known))
    return [*_filling(snapshot, tables), _LOCK]


def fetch(relation: "DuckDBPyRelation") -> list[tuple[Any, ...]]:
    """A relation's rows. A query is lazy, so a bad cast in it shows only now."""
    with _plain_errors():
        return relation.fetchall()


@contextmanager
def _plain_errors() -> Iterator[None]:
    import duckdb

    try:
        yield
    except duckdb.Error as error:
        raise Error(f"The query failed: {str(error).splitlines()[0]}") from None


def write(snapshot: "Snapshot", path: Path) -> None:
    import duckdb

    try:
        _write(snapshot, path)
    except duckdb.Error as error:
        if isinstance(error, duckdb.IOException | duckdb.TransactionException | duckdb.FatalException):
            raise OSError(None, str(error).splitlines()[0].rpartition(": ")[2]) from None  # such as a full disk
        raise


def _write(snapshot: "Snapshot", path: Path) -> None:
    with _connect() as connection:
        # The default block size makes a file of a few dozen small tables ten times as large.
        connection.execute(f"ATTACH {_literal(str(path))} AS fixtures (BLOCK_SIZE 16384); USE fixtures; BEGIN")
        for statement in _filling(snapshot, [*snapshot.schemas, LOG_TABLE]):
            connection.execute(statement)
        connection.execute("COMMIT; CHECKPOINT; USE memory; DETACH fixtures")


def _connect() -> "DuckDBPyConnection":
    import duckdb

    return duckdb.connect(config=_CONFIG)


def _filling(snapshot: "Snapshot", tables: Iterable[str]) -> Iterator[str]:
    yield f"SET TimeZone = {_literal(snapshot.persona['timezone'])}"
    for table in tables:
        if table == LOG_TABLE:
            columns, rows = _LOG_COLUMNS, [entry._asdict() for entry in snapshot.logs]
        else:
            columns, rows = snapshot.schemas[table], list(snapshot.tables[table].values())
        schema, name = ('"' + part.replace('"', '""') + '"' for part in table.split("."))
        # Quoted and not bound: binding any parameter makes DuckDB import pandas, which takes longer than the load.
        data, shape = (_literal(orjson.dumps(value).decode()) for value in (rows, [columns]))
        yield (
            f"CREATE SCHEMA IF NOT EXISTS {schema}; CREATE TABLE {schema}.{name} AS "
            f"SELECT item.* FROM (SELECT unnest(from_json_strict({data}, {shape})) AS item)"
        )


def _literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
