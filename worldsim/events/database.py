"""The projection of a snapshot into DuckDB: a schema per service, with typed columns."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import orjson

from worldsim.errors import Error, unknown

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection, DuckDBPyRelation

    from worldsim.events.snapshot import Snapshot

LOG_TABLE = "logs.entries"
_LOG_COLUMNS = {
    "time": "TIMESTAMPTZ",
    "service": "VARCHAR",
    "action": "VARCHAR",
    "reference": "VARCHAR",
    "seconds": "BIGINT",
}


def tables_in(text: str) -> list[str]:
    """The tables that a query reads. Anything but one read-only query is an error."""
    import sqlglot
    from sqlglot import exp

    try:
        statements = [statement for statement in sqlglot.parse(text, dialect="duckdb") if statement]
    except (sqlglot.errors.SqlglotError, RecursionError) as error:
        raise Error(f"That is not valid SQL: {str(error).splitlines()[0]}") from None
    if len(statements) != 1 or not isinstance(statements[0], exp.Query | exp.Describe | exp.Summarize | exp.Pivot):
        raise Error("Give exactly one read-only query, such as SELECT * FROM gmail.messages.")
    local = {cte.alias.lower() for cte in statements[0].find_all(exp.CTE)}
    named = {
        f"{table.db}.{table.name}".lower().lstrip(".") for table in statements[0].find_all(exp.Table) if table.name
    }
    return sorted(named - local)


def query(snapshot: "Snapshot", text: str) -> "DuckDBPyRelation":
    known, tables = [*snapshot.schemas, LOG_TABLE], tables_in(text)
    if any(table.startswith("information_schema.") for table in tables):
        tables = known
    if missing := [table for table in tables if table not in known]:
        raise Error(unknown("table", missing[0], known))
    connection = _connect(snapshot)
    _fill(connection, snapshot, tables)
    connection.execute("SET enable_external_access = false; SET lock_configuration = true")
    with _plain_errors():
        return connection.sql(text)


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
    with _connect(snapshot) as connection:
        # The default block size makes a file of a few dozen small tables ten times as large.
        connection.execute(f"ATTACH {_literal(str(path))} AS fixtures (BLOCK_SIZE 16384); USE fixtures; BEGIN")
        _fill(connection, snapshot, [*snapshot.schemas, LOG_TABLE])
        connection.execute("COMMIT; USE memory; DETACH fixtures")


def _connect(snapshot: "Snapshot") -> "DuckDBPyConnection":
    import duckdb

    connection = duckdb.connect(config={"autoinstall_known_extensions": False, "python_enable_replacements": False})
    connection.execute(f"SET TimeZone = {_literal(snapshot.persona['timezone'])}")
    return connection


def _fill(connection: "DuckDBPyConnection", snapshot: "Snapshot", tables: Iterable[str]) -> None:
    for table in tables:
        if table == LOG_TABLE:
            columns, rows = _LOG_COLUMNS, [entry._asdict() for entry in snapshot.logs]
        else:
            columns, rows = snapshot.schemas[table], list(snapshot.tables[table].values())
        schema, name = ('"' + part.replace('"', '""') + '"' for part in table.split("."))
        # Quoted and not bound: binding any parameter makes DuckDB import pandas, which takes longer than the load.
        data, shape = (_literal(orjson.dumps(value).decode()) for value in (rows, [columns]))
        connection.execute(
            f"CREATE SCHEMA IF NOT EXISTS {schema}; CREATE TABLE {schema}.{name} AS "
            f"SELECT item.* FROM (SELECT unnest(from_json_strict({data}, {shape})) AS item)"
        )


def _literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
