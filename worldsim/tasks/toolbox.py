"""The services of one world, with their tools and tables by name."""

from collections.abc import Collection, Iterable
from functools import cache, cached_property
from importlib import import_module
from typing import Any

import orjson

from worldsim.errors import Error
from worldsim.services import builtin_service, module_names
from worldsim.services.kit import Service, Table, Tool

_DEVICES = ("workspace", "phone")


class Toolbox:
    def __init__(self, services: Iterable[Service]) -> None:
        self._given = tuple(services)
        self._narrowed: dict[frozenset[str], Toolbox] = {}

    @cached_property
    def services(self) -> dict[str, Service]:
        return {service.name: service for service in self._given}

    @cached_property
    def tables(self) -> dict[str, Table]:
        return {name: table for service in self.services.values() for name, table in service.tables.items()}

    @cached_property
    def tools(self) -> dict[str, Tool]:
        return {name: tool for service in self.services.values() for name, tool in service.tools.items()}

    @cached_property
    def offered(self) -> dict[str, Tool]:
        return {name: tool for name, tool in self.tools.items() if tool.offered}

    @cached_property
    def routes(self) -> dict[str, str]:
        return {tool.route: name for name, tool in self.offered.items()}

    def offer(self, name: str) -> Tool | None:
        """One of `offered`, which this need not load the whole of."""
        return self.offered.get(name)

    def for_tables(self, tables: Iterable[str]) -> "Toolbox":
        """That of a world with these tables. A service added since the world was stored has none, and is left out."""
        return Toolbox(_kept(self.services, _services_of(tables)))

    def without(self, names: frozenset[str]) -> "Toolbox":
        """The same tables, with some services out of the agent's reach."""
        if names not in self._narrowed:
            self._narrowed[names] = narrow = Toolbox(
                service for name, service in self.services.items() if name not in names
            )
            narrow.tables = self.tables
        return self._narrowed[names]

    @cached_property
    def with_acts(self) -> "Toolbox":
        """For deriving and certifying, never for an agent: what an app does by touch can be called outright."""
        from worldsim.devices.phone.apps import forms_of

        wider = Toolbox(self.services.values())
        wider.tables = self.tables
        wider.offered |= {name: tool for name, tool in self.tools.items() if any(forms_of(tool))}
        return wider

    @property
    def table_schemas(self) -> dict[str, dict[str, str]]:
        return {name: {key: column.sql for key, column in table.columns.items()} for name, table in self.tables.items()}

    @cached_property
    def _schemas(self) -> dict[str, bytes]:
        return {name: orjson.dumps(_openai_schema(tool)) for name, tool in self.offered.items()}

    def schemas(self, names: Iterable[str]) -> list[dict[str, Any]]:
        """Fresh copies of tools' schemas, in OpenAI's format."""
        return [orjson.loads(self._schemas[name]) for name in names]


class _BuiltIn(Toolbox):
    """Importing every service takes longer than loading a world, so a call imports only its own."""

    def __init__(self, held: frozenset[str] | None = None) -> None:
        super().__init__(())
        self._held = held
        self._asked_for: dict[str, Tool] = {}

    @cached_property
    def services(self) -> dict[str, Service]:
        every = {service.name: service for service in map(_built_in, _built_in_names()) if service}
        return every if self._held is None else {service.name: service for service in _kept(every, self._held)}

    def offer(self, name: str) -> Tool | None:
        if tool := self._asked_for.get(name):
            return tool
        for service in (_built_in(held) for held in self._held or () if name.startswith(f"{held}_")):
            if service and (tool := service.tools.get(name)) and tool.offered:
                return self._asked_for.setdefault(name, tool)
        return super().offer(name)

    def for_tables(self, tables: Iterable[str]) -> Toolbox:
        held = _services_of(tables)
        _require(held, _built_in_names())
        return _built_in_toolbox(held)


_built_in_toolbox = cache(_BuiltIn)


def _built_in_names() -> tuple[str, ...]:
    return *module_names(), *_DEVICES


def _built_in(name: str) -> Service | None:
    return import_module(f"worldsim.devices.{name}").service if name in _DEVICES else builtin_service(name)


def _services_of(tables: Iterable[str]) -> frozenset[str]:
    return frozenset(table.partition(".")[0] for table in tables)


def _require(held: frozenset[str], known: Collection[str]) -> None:
    if missing := sorted(held.difference(known)):
        raise Error(f"This world has the service {missing[0]}: pass the pack that defines it as packs=.")


def _kept(services: dict[str, Service], held: frozenset[str]) -> list[Service]:
    _require(held, services)
    return [service for name, service in services.items() if name in held or not service.tables]


def _openai_schema(tool: Tool) -> dict[str, Any]:
    return {
        "type": "function",
        "function": {"name": tool.name, "description": tool.description, "parameters": tool.schema},
    }


@cache
def toolbox_with(*extra: Service) -> Toolbox:
    """The built-in services and any others. One with a built-in's name takes its place."""
    return Toolbox([*toolbox_with().services.values(), *extra]) if extra else _BuiltIn()
