"""A service: its tables and tools. The plain tools take a line each."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias, get_type_hints

from worldsim.events import Record
from worldsim.services.kit.context import Context
from worldsim.services.kit.fields import Count, Offset, Text
from worldsim.services.kit.table import Table
from worldsim.services.kit.tool import REQUIRED, Parameter, Result, Tool

Invariant: TypeAlias = Callable[[Context], Iterable[str]]


def page(
    key: str, records: Sequence[Any], max_results: int, offset: int, show: Callable[[Any], Any] | None = None
) -> Result:
    """One page of a list, in the shape that every list has."""
    shown = [show(record) if show else record for record in records[offset : offset + max_results]]
    return {key: shown, "total": len(records), "returned": len(shown), "offset": offset}


class Service:
    def __init__(self, name: str, description: str) -> None:
        self.name = name
        self.description = description
        self.tables: dict[str, Table] = {}
        self.tools: dict[str, Tool] = {}
        self.invariants: list[Invariant] = []

    def __repr__(self) -> str:
        return f"<Service {self.name}>"

    def table(self, plural: str, row: type, prefix: str, **options: Any) -> Table:
        """Declare a table whose ids look like `PREFIX-123456`. The options are `Table`'s fields."""
        table = Table(f"{self.name}.{plural}", row, prefix, **options)
        self.tables[table.name] = table
        return table

    def tool(
        self, route: str = "", *, searches: Table | None = None, opens: Table | None = None, **options: Any
    ) -> Callable[[Callable[..., Result]], Tool]:
        """Make a tool of a function that takes a `Context` and typed keywords. Its docstring addresses the agent.

        Mark it `writes=True`, or `creates=table` if it makes a record. `offered=False` keeps it from the agent.
        """

        def register(function: Callable[..., Result]) -> Tool:
            hints = get_type_hints(function, include_extras=True)
            parameters = {
                name: Parameter(hints[name], REQUIRED if found.default is found.empty else found.default)
                for name, found in list(inspect.signature(function).parameters.items())[1:]
            }
            description = " ".join((function.__doc__ or "").split())
            tool = self._add(function.__name__.rstrip("_"), route, description, parameters, function, **options)
            if searches:
                searches.searched_by = tool
            if opens:
                opens.opened_by = tool
            return tool

        return register

    def invariant(self, function: Invariant) -> Invariant:
        """Have `worldsim check` run a function that yields a sentence for each record that does not add up."""
        self.invariants.append(function)
        return function

    def _add(
        self,
        action: str,
        route: str,
        description: str,
        parameters: dict[str, Parameter],
        function: Callable[..., Result],
        **options: Any,
    ) -> Tool:
        options.setdefault("writes", "creates" in options)
        tool = Tool(self.name, action, f"/{self.name}/{route or action}", description, parameters, function, **options)
        self.tools[tool.name] = tool
        return tool

    def lists(
        self,
        table: Table,
        action: str,
        route: str = "",
        *,
        by: Sequence[str] = (),
        size: int = 20,
        search: bool = False,
    ) -> Tool:
        """List records, narrowed by a query and by the columns `by`. `search=True` makes the query required."""

        def run(context: Context, max_results: int, offset: int, query: str | None, **equal: Any) -> Result:
            return page(table.plural, context.rows(table, query, **equal), max_results, offset, table.summary)

        parameters = {
            "query": Parameter(Text) if search else Parameter(str | None, None),
            **{name: Parameter(table.types[name] | None, None) for name in by},
            "max_results": Parameter(Count, size),
            "offset": Parameter(Offset, 0),
        }
        order = ", latest first" if table.order.startswith("-") else ""
        description = (
            f"{'Search' if search else 'List'} {table.plural}{order}. "
            f"Every word of the query must occur in: {', '.join(table.text)}."
        )
        table.searched_by = self._add(action, route, description, parameters, run)
        return table.searched_by

    def gets(self, table: Table, action: str, route: str = "") -> Tool:
        def run(context: Context, **arguments: str) -> Result:
            return context.get(table, arguments[table.key])

        table.opened_by = self._add(action, route, f"Read one {table.noun} in full.", {table.key: Parameter(str)}, run)
        return table.opened_by

    def creates(self, table: Table, action: str, route: str = "", *, fields: Sequence[str], **options: Any) -> Tool:
        def run(context: Context, **arguments: Any) -> Result:
            return {"status": "created", table.noun: context.create(table, **arguments)}

        parameters = {name: Parameter(table.types[name], table.defaults.get(name, REQUIRED)) for name in fields}
        return self._add(action, route, f"Create {table.one}.", parameters, run, creates=table, **options)

    def updates(self, table: Table, action: str, route: str = "", *, fields: Sequence[str], **options: Any) -> Tool:
        def run(context: Context, **arguments: Any) -> Result:
            record = context.get(table, arguments.pop(table.key))
            return {"status": "updated", table.noun: context.update(table, record, **arguments)}

        parameters = {table.key: Parameter(str), **{name: Parameter(table.types[name] | None, None) for name in fields}}
        description = f"Change {table.one}. Fields that you leave out keep their values."
        return self._add(action, route, description, parameters, run, writes=True, **options)

    def deletes(self, table: Table, action: str, route: str = "", **options: Any) -> Tool:
        def run(context: Context, **arguments: str) -> Result:
            deleted: Record = context.delete(table, arguments[table.key])
            return {"status": "deleted", table.noun: deleted}

        return self._add(
            action, route, f"Delete {table.one}.", {table.key: Parameter(str)}, run, writes=True, **options
        )
