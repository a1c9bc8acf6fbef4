"""The services of one world, with their tools and tables by name."""

from collections.abc import Iterable
from functools import cache, cached_property
from typing import Any

import orjson

from worldsim.devices import phone, workspace
from worldsim.devices.phone.apps import forms_of
from worldsim.services import builtin_services
from worldsim.services.kit import Service, Tool


class Toolbox:
    def __init__(self, services: Iterable[Service]) -> None:
        self.services = {service.name: service for service in services}
        self.tables = {name: table for service in self.services.values() for name, table in service.tables.items()}
        self.tools = {name: tool for service in self.services.values() for name, tool in service.tools.items()}
        self.offered = {name: tool for name, tool in self.tools.items() if tool.offered}
        self.routes = {tool.route: name for name, tool in self.offered.items()}
        self._narrowed: dict[frozenset[str], Toolbox] = {}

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


def _openai_schema(tool: Tool) -> dict[str, Any]:
    return {
        "type": "function",
        "function": {"name": tool.name, "description": tool.description, "parameters": tool.schema},
    }


@cache
def toolbox_with(*extra: Service) -> Toolbox:
    """The built-in services and any others. One with a built-in's name takes its place."""
    return Toolbox([*builtin_services(), workspace.service, phone.service, *extra])
