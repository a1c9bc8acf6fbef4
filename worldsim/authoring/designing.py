"""Have a model design a missing service as data, and hold it to the contract of the built-in ones."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from worldsim.asking import LLM, Unusable
from worldsim.errors import Error
from worldsim.events import Event, Record, Snapshot
from worldsim.events.database import fetch
from worldsim.services.kit import Tool
from worldsim.services.kit.declared import ActionSpec, ServiceSpec, TableSpec, service_of
from worldsim.simulation.modelled import instructions
from worldsim.simulation.modelled.briefing import section
from worldsim.tasks.session import Session
from worldsim.tasks.toolbox import Toolbox

_JUNK: tuple[Any, ...] = (None, "", "?", -1, 1e300, True, [], [[]], {"a": 1}, "2026-02-30")
_FEWEST_EXAMPLES = 2


def design(llm: LLM, request: str, purpose: str, toolbox: Toolbox) -> ServiceSpec:
    def accept(spec: ServiceSpec) -> ServiceSpec:
        for breach in breaches(spec, toolbox):
            raise Error(breach)
        return spec

    material = [
        section("The request", request),
        section("The service that it needs", purpose),
        section("Names that are taken", ", ".join(toolbox.services)),
        section("Prefixes that are taken", ", ".join(sorted({table.prefix for table in toolbox.tables.values()}))),
    ]
    try:
        return llm.ask("service", instructions("service"), "".join(material), ServiceSpec, accept)
    except Unusable as refusal:
        raise Error(f"{llm.name} designed no valid service. {refusal}") from None


def breaches(spec: ServiceSpec, others: Toolbox) -> Iterator[str]:
    """Run every tool on the spec's own examples, and say where it falls short."""
    own = Toolbox([service_of(spec)])
    taken = {*others.services, *others.tools, *(table.prefix for table in others.tables.values()), "logs", "main"}
    for name in sorted(taken & {spec.name, *own.tools, *(table.prefix for table in spec.tables)}):
        yield f"{name} is taken."
    if not any(tool.writes for tool in own.offered.values()):
        yield "The assistant can change nothing in it."
    yield from _Trial(spec, own).run()


class _Trial:
    def __init__(self, spec: ServiceSpec, toolbox: Toolbox) -> None:
        self.spec, self.toolbox = spec, toolbox
        toolbox.offered |= toolbox.tools
        schemas, now = toolbox.table_schemas, datetime(2026, 3, 2, 9, tzinfo=UTC)
        self.empty = Snapshot(0, now, {name: {} for name in schemas}, [], {"id": "trial", "timezone": "UTC"}, schemas)
        self.session = Session(self.empty, toolbox, {})
        self.made: dict[str, list[Record]] = {}

    def tool(self, action: str) -> Tool:
        return self.toolbox.tools[f"{self.spec.name}_{action}"]

    def run(self) -> Iterator[str]:
        for table in self.spec.tables:
            if len(table.examples) < _FEWEST_EXAMPLES:
                yield f"{table.name} needs at least {_FEWEST_EXAMPLES} examples."
                return
            self.made[table.name] = []
            for example in table.examples:
                arguments = self._linked(table, example)
                if table.agent_creates and not self.made[table.name]:
                    given = {name: value for name, value in arguments.items() if name in table.agent_creates}
                    yield from self._succeeds(f"create_{table.noun}", given)
                result = self.session.call(self.tool(f"add_{table.noun}").name, arguments)
                if "error" in result:
                    yield f"An example of {table.name} is refused: {result['error']}"
                    return
                self.made[table.name].append(result[table.noun])
            yield from self._reads_back(table)
            for action in table.actions:
                yield from self._obeys_its_rule(table, action)
        yield from self._survives_junk()

    def _linked(self, table: TableSpec, example: dict[str, Any]) -> dict[str, Any]:
        """In an example, a reference is the number of an example of the other table, from 1."""
        arguments = dict(example)
        for column in (column for column in table.columns if column.type == "reference" and column.name in example):
            ids = {str(number): next(iter(row.values())) for number, row in enumerate(self.made[column.to], 1)}
            arguments[column.name] = ids.get(str(example[column.name]), example[column.name])
        return arguments

    def _succeeds(self, action: str, arguments: dict[str, Any]) -> Iterator[str]:
        if "error" in (result := self.session.fork().call(self.tool(action).name, arguments)):
            yield f"{action} fails on an example: {result['error']}"

    def _reads_back(self, table: TableSpec) -> Iterator[str]:
        key, made = f"{table.noun}_id", self.made[table.name]
        if self.session.fork().call(self.tool(f"search_{table.name}").name, {})["total"] != len(made):
            yield f"search_{table.name} does not list the examples."
        yield from self._succeeds(f"get_{table.noun}", {key: made[0][key]})
        state = self.empty.after([Event(1, self.empty.time, "seed", "examples", (), tuple(self.session.changes))])
        if len(fetch(state.sql(f'SELECT * FROM "{self.spec.name}"."{table.name}"'))) != len(made):
            yield f"SQL does not list the examples of {table.name}."

    def _obeys_its_rule(self, table: TableSpec, action: ActionSpec) -> Iterator[str]:
        key, rows, worked = f"{table.noun}_id", self.made[table.name], False
        for row, other in ((row, other) for row in rows for other in rows):
            arguments = {key: row[key], **{name: other[name] for name in action.takes}}
            session = self.session.fork()
            session.call(self.tool(action.name).name, arguments)
            worked |= bool(session.calls[-1].changes)
        if not worked:
            yield f"{action.name} changes no example: give one that it applies to, and something to set or take."

    def _survives_junk(self) -> Iterator[str]:
        for tool in self.toolbox.tools.values():
            for junk in _JUNK:
                session = self.session.fork()
                result = session.call(tool.name, dict.fromkeys(tool.parameters, junk))
                if "error" in result and session.calls[-1].changes:
                    yield f"{tool.action} changes something when it fails."
