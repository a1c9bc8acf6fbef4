"""The rows that a SQLite script leaves, worked out from its syntax tree. No database ever runs the text."""

import operator
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import sqlglot
from sqlglot import exp
from sqlglot.errors import SqlglotError

Row: TypeAlias = dict[str, Any]

_MAX_TEXT = 1_000_000
_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    **{exp.EQ: operator.eq, exp.NEQ: operator.ne, exp.LT: operator.lt, exp.LTE: operator.le},
    **{exp.GT: operator.gt, exp.GTE: operator.ge, exp.Add: operator.add, exp.Sub: operator.sub},
    exp.Mul: lambda left, right: float(left) * float(right),
    exp.DPipe: lambda left, right: f"{left}{right}",
}


@dataclass
class DumpedTable:
    defaults: Row = field(default_factory=dict)  # by column, in order
    key: list[str] = field(default_factory=list)
    integers: set[str] = field(default_factory=set)
    rows: list[Row] = field(default_factory=list)


def tables_of(script: str) -> dict[str, DumpedTable]:
    """Raises ValueError for a script that is broken, or that does more than state rows and make plain changes."""
    tables: dict[str, DumpedTable] = {}
    try:
        for statement in filter(None, sqlglot.parse(script, dialect="sqlite")):
            _apply(statement, tables)
    except (SqlglotError, LookupError, TypeError, AttributeError, ArithmeticError) as error:
        raise ValueError(f"{type(error).__name__}: {error}") from None
    return tables


def _apply(statement: Any, tables: dict[str, DumpedTable]) -> None:
    if isinstance(statement, exp.Transaction | exp.Commit | exp.Pragma | exp.Semicolon | exp.Analyze):
        return
    if isinstance(statement, exp.Create | exp.Drop) and statement.args["kind"] in ("INDEX", "VIEW"):
        return
    name = statement.find(exp.Table).name.casefold()
    if name.startswith("sqlite_"):
        return
    if isinstance(statement, exp.Create) and statement.kind == "TABLE" and not statement.expression:
        if name in tables and not statement.args.get("exists"):
            raise ValueError(f"the table {name} is made twice")
        tables.setdefault(name, _created(statement.this))
    elif isinstance(statement, exp.Drop):
        tables.pop(name, None)
    elif isinstance(statement, exp.Insert) and isinstance(statement.expression, exp.Values):
        _insert(statement, tables[name])
    elif isinstance(statement, exp.Delete):
        tables[name].rows = [row for row in tables[name].rows if not _chosen(statement, row)]
    elif isinstance(statement, exp.Update):
        for row in tables[name].rows:
            if _chosen(statement, row):
                row |= {item.this.name.casefold(): _value(item.expression, row) for item in statement.expressions}
    else:
        raise ValueError(f"cannot follow {statement.sql():.60}")


def _created(schema: Any) -> DumpedTable:
    table = DumpedTable()
    for column in schema.expressions:
        if isinstance(column, exp.ColumnDef | exp.Identifier):
            name = column.name.casefold()
            default = column.find(exp.DefaultColumnConstraint)
            # A default such as CURRENT_TIMESTAMP matters only to a row that leaves the column out.
            table.defaults[name] = default.this if default else exp.Null()
            table.key += [name] * bool(column.find(exp.PrimaryKeyColumnConstraint))
            if (kind := column.args.get("kind")) and kind.is_type("int"):
                table.integers.add(name)
        elif key := column.find(exp.PrimaryKey):
            table.key = [part.name.casefold() for part in key.find_all(exp.Identifier)]
    return table


def _insert(statement: Any, table: DumpedTable) -> None:
    columns = [column.name.casefold() for column in statement.this.expressions] or list(table.defaults)
    numbered = table.key[0] if len(table.key) == 1 and table.key[0] in table.integers else None
    on_clash = str(statement.args.get("alternative")).upper()
    for values in statement.expression.expressions:
        given = table.defaults | dict(zip(columns, values.expressions, strict=True))
        row = {column: _value(node, {}) for column, node in given.items()}
        if numbered and row[numbered] is None:
            row[numbered] = max((int(other[numbered]) for other in table.rows), default=0) + 1
        clash = next((old for old in table.rows if table.key and all(old[key] == row[key] for key in table.key)), None)
        if clash is None:
            table.rows.append(row)
        elif on_clash == "REPLACE":
            clash |= row
        elif on_clash != "IGNORE":
            raise ValueError("two rows have one key")


def _chosen(statement: Any, row: Row) -> bool:
    where = statement.args.get("where")
    return where is None or bool(_value(where.this, row))


def _value(node: Any, row: Row) -> Any:
    def of(*nodes: Any) -> list[Any]:
        return [_value(inner, row) for inner in nodes]

    match node:
        case exp.Null():
            return None
        case exp.Boolean():
            return int(node.this)
        case exp.Literal():
            return node.this if node.is_string else int(node.this) if node.is_int else float(node.this)
        case exp.HexString():
            return bytes.fromhex(node.this)
        case exp.Column():
            # SQLite reads a word in double quotes as text if no column has that name.
            return row.get(node.name.casefold(), node.name) if node.this.quoted else row[node.name.casefold()]
        case exp.Paren():
            return _value(node.this, row)
        case exp.Neg():
            return -_value(node.this, row)
        case exp.Not():
            inner = _value(node.this, row)
            return None if inner is None else not inner
        case exp.And() | exp.Or():
            sides, decisive = of(node.this, node.expression), isinstance(node, exp.Or)
            if any(side is not None and bool(side) == decisive for side in sides):
                return decisive
            return None if None in sides else not decisive
        case exp.Is():
            return operator.eq(*of(node.this, node.expression)) != bool(node.args.get("negate"))
        case exp.In() if node.expressions:
            item = _value(node.this, row)
            return None if item is None else item in of(*node.expressions)
        case exp.Chr():
            return "".join(map(chr, of(*node.expressions)))
        case exp.Replace():
            text, old, new = of(node.this, node.expression, node.args["replacement"])
            _limit(len(text) + text.count(old) * len(new))
            return text.replace(old, new) if old else text
    if type(node) not in _OPERATORS:
        raise ValueError(f"cannot work out {node.sql():.60}")
    sides = of(node.this, node.expression)
    _limit(sum(len(side) for side in sides if isinstance(side, str | bytes)))
    return None if None in sides else _OPERATORS[type(node)](*sides)


def _limit(length: int) -> None:
    if length > _MAX_TEXT:
        raise ValueError("a value is too long")
