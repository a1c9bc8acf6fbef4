"""A service written as data: tables, what the agent may do to them, and the rules of its actions."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from worldsim.errors import unknown
from worldsim.files import read_yaml, validate
from worldsim.services.kit.context import Context, Refused
from worldsim.services.kit.fields import Address, Amount, Created, Day, Instant, Text
from worldsim.services.kit.service import Service
from worldsim.services.kit.table import Table
from worldsim.services.kit.tool import Parameter, Result, Tool

Name = Annotated[str, Field(pattern=r"^[a-z]([a-z0-9_]{0,22}[a-z0-9])?$")]
Sentence = Annotated[str, Field(min_length=3, max_length=300)]
_TYPES = {
    "text": Text,
    "integer": Annotated[int, Field(ge=-(10**12), le=10**12)],
    "amount": Amount,
    "boolean": bool,
    "day": Day,
    "instant": Instant,
    "address": Address,
    "list": list[str],
    "choice": str,
    "reference": str,
}
_TAKEN = ("created_at", "query", "max_results", "offset", "context")


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class ColumnSpec(_Part):
    name: Name
    type: Literal["text", "integer", "amount", "boolean", "day", "instant", "address", "list", "choice", "reference"]
    options: list[Name] = []  # of a choice, the first of which is its default
    to: str = ""  # the table that a reference leads to
    optional: bool = False

    @property
    def annotation(self) -> Any:
        kind: Any = Literal[tuple(self.options)] if self.type == "choice" else _TYPES[self.type]
        return kind | None if self.optional and self.type != "choice" else kind

    @property
    def defaults(self) -> dict[str, Any]:
        return {self.name: self.options[0]} if self.type == "choice" else {self.name: None} if self.optional else {}


class ActionSpec(_Part):
    name: Name
    description: Sentence
    when: dict[str, list[str]] = {}  # the options that a choice must have
    sets: dict[str, str] = {}  # the option that a choice gets
    takes: list[str] = []  # columns whose new values the agent gives


class TableSpec(_Part):
    name: Name
    noun: Name
    prefix: Annotated[str, Field(pattern=r"^[A-Z]{2,6}$")]
    columns: Annotated[list[ColumnSpec], Field(min_length=1, max_length=16)]
    unique: list[str] = []  # no two records agree in all of these
    agent_creates: list[str] = []  # the columns that it gives, if it may make a record
    agent_updates: list[str] = []
    actions: Annotated[list[ActionSpec], Field(max_length=8)] = []
    examples: Annotated[list[dict[str, Any]], Field(max_length=8)] = []

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        columns = {column.name: column for column in self.columns}
        if len(columns) < len(self.columns) or columns.keys() & {*_TAKEN, f"{self.noun}_id"}:
            raise ValueError(f"each column needs a name of its own, and not {self.noun}_id or {', '.join(_TAKEN)}")
        if any(bool(column.options) != (column.type == "choice") for column in self.columns):
            raise ValueError("a choice needs options, and no other type has them")
        if not any(column.type == "text" for column in self.columns):
            raise ValueError("a table needs a text column to be searched by")
        used = [*self.unique, *self.agent_creates, *self.agent_updates]
        for name in (*used, *(name for action in self.actions for name in (*action.when, *action.sets, *action.takes))):
            if name not in columns:
                raise ValueError(unknown("column", name, columns))
        for action in self.actions:
            for name, options in (*action.when.items(), *((name, [option]) for name, option in action.sets.items())):
                if not set(options) <= set(columns[name].options):
                    raise ValueError(f"{action.name} needs {name} to be a choice with the options {', '.join(options)}")
        lacking = [name for name, one in columns.items() if not one.defaults and name not in self.agent_creates]
        if lacking and self.agent_creates:
            raise ValueError(f"agent_creates lacks {lacking[0]}, which is not optional")
        return self


class ServiceSpec(_Part):
    name: Name
    description: Sentence
    tables: Annotated[list[TableSpec], Field(min_length=1, max_length=5)]

    @model_validator(mode="after")
    def _adds_up(self) -> Self:
        earlier: list[str] = []
        for table in self.tables:
            for column in table.columns:
                if column.type == "reference" and column.to not in earlier:
                    raise ValueError(f"{table.name}.{column.name} must lead `to` a table that is declared before it")
            earlier.append(table.name)
        plain = [
            f"{verb}_{table.noun}" for table in self.tables for verb in ("get", "create", "update", "add", "change")
        ]
        tools = [*plain, *(f"search_{name}" for name in earlier), *(one.name for t in self.tables for one in t.actions)]
        prefixes = [table.prefix for table in self.tables]
        if repeated := [name for names in (tools, prefixes) for name in names if names.count(name) > 1]:
            raise ValueError(f"two tools or tables would be called {repeated[0]}")
        return self


def read_service(path: Path) -> Service:
    return service_of(validate(ServiceSpec, read_yaml(path), path))


def service_of(spec: ServiceSpec) -> Service:
    service = Service(spec.name, spec.description)
    for part in spec.tables:
        _declare(service, part)
    return service


def _declare(service: Service, spec: TableSpec) -> None:
    hints = {f"{spec.noun}_id": str, **{one.name: one.annotation for one in spec.columns}, "created_at": Created}
    defaults = {name: value for one in spec.columns for name, value in one.defaults.items()}
    row = type(spec.noun, (), {"__annotations__": hints, **defaults})
    searched = [one.name for one in spec.columns if one.type in ("text", "address", "list", "reference")]
    table = service.table(spec.name, row, spec.prefix, order="-created_at", text=searched)
    by = [one.name for one in spec.columns if one.type in ("choice", "reference")]
    every = [one.name for one in spec.columns]
    service.lists(table, f"search_{spec.name}", by=by)
    service.gets(table, f"get_{spec.noun}")
    writers = [
        service.creates(table, f"add_{spec.noun}", fields=every, offered=False, passive=True),
        service.updates(table, f"change_{spec.noun}", fields=every, offered=False, passive=True),
    ]
    if spec.agent_creates:
        writers.append(service.creates(table, f"create_{spec.noun}", fields=spec.agent_creates))
    if spec.agent_updates:
        writers.append(service.updates(table, f"update_{spec.noun}", fields=spec.agent_updates))
    for action in spec.actions:
        parameters = {table.key: Parameter(str), **{name: Parameter(table.types[name]) for name in action.takes}}
        rule = "".join(f" Its {name} must be {' or '.join(options)}." for name, options in action.when.items())
        description = f"{action.description.rstrip('.')}.{rule}"
        run = partial(_act, table, action)
        writers.append(service._add(action.name, "", description, parameters, run, writes=True))
    links = {one.name: service.tables[f"{service.name}.{one.to}"] for one in spec.columns if one.type == "reference"}
    for tool in writers:
        _guard(tool, table, links, spec.unique)


def _act(table: Table, action: ActionSpec, context: Context, /, **arguments: Any) -> Result:
    record = context.get(table, arguments.pop(table.key))
    for name, options in action.when.items():
        if record[name] not in options:
            raise Refused(f"Its {name} is {record[name]}, and {action.name} needs it to be {' or '.join(options)}.")
    return {"status": "done", table.noun: context.update(table, record, **arguments | action.sets)}


def _guard(tool: Tool, table: Table, links: Mapping[str, Table], unique: list[str]) -> None:
    """A call's changes wait until it returns, so a refusal after the fact still changes nothing."""
    write = tool.function

    def guarded(context: Context, /, **arguments: Any) -> Result:
        result = write(context, **arguments)
        for record in filter(None, (change.record for change in context.changes)):
            for name, target in links.items():
                if record[name] is not None:
                    context.get(target, record[name])
            for other in context.rows(table) if unique else ():
                if other[table.key] != record[table.key] and all(other[name] == record[name] for name in unique):
                    raise Refused(f"{other[table.key]} already has that {' and '.join(unique)}.")
        return result

    tool.function = guarded
