"""An imported task's toolbox: the tools that it lists, under its names, and as forgiving as their servers."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import orjson

from worldsim.devices import workspace
from worldsim.events import Record
from worldsim.services.kit import Context, Refused, Result, Service, Tool
from worldsim.tasks.imported import apps, plain
from worldsim.tasks.imported.spec import Imported, Offer
from worldsim.tasks.imported.verbs import Act, Route
from worldsim.tasks.toolbox import Toolbox, toolbox_with

NO_ROUTE = "Not Found"


class _TheirTool(Tool):
    def parse(self, context: Context, arguments: bytes) -> dict[str, Any]:
        """Unknown keys are ignored. An app's tool, which declares none, keeps them all."""
        with suppress(ValueError):
            if isinstance(given := orjson.loads(arguments), dict):
                if self.service == apps.SERVICE:
                    return given
                arguments = orjson.dumps({name: value for name, value in given.items() if name in self.parameters})
        return super().parse(context, arguments)


class _Anyone(Context):
    """Their tasks do not say who the user is, so the agent may act under any name."""

    def is_me(self, name: str) -> bool:
        return True

    def me(self, claimed: str | None = None) -> str:
        return claimed or super().me()


def _by_our_service(function: Callable[..., Result], context: Context, given: Record) -> Result:
    anyone = _Anyone(context.snapshot, context.layer, context.now, context.new_id, context.setting, context.devices)
    anyone.changes = context.changes
    try:
        return function(anyone, **given)
    except Refused as refusal:  # their servers answer and log a broken rule like any other call
        context.changes.clear()
        return {"error": str(refusal)}


def _answer(act: Act, context: Context, /, **given: Any) -> Result:
    try:
        return act(context, given)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise Refused(f"The service cannot read one of its records: {type(error).__name__}: {error}") from None


def _no_route(context: Context, given: Record) -> Result:
    raise Refused(NO_ROUTE)


def _tool(offer: Offer) -> Tool:
    service, ours = offer.route.split("/")[1], toolbox_with()
    if app := apps.app_and_action(offer.route):
        service, found = apps.SERVICE, apps.route_of(*app)
    elif service not in plain.SERVICES and offer.route in ours.routes:
        own = ours.offered[ours.routes[offer.route]]
        found = Route(own.parameters, partial(_by_our_service, own.function), own.writes)
    else:
        found = plain.ROUTES.get(offer.route, Route({}, _no_route))
    act = partial(_answer, found.act)
    tool = _TheirTool(service, offer.name, offer.route, offer.description, found.parameters, act, writes=found.writes)
    tool.name = offer.name
    tool.schema = {**tool.schema, "additionalProperties": True} if offer.input_schema is None else offer.input_schema
    return tool


def toolbox_of(imported: Imported) -> Toolbox:
    services = {name: Service(name, name) for name in imported.services}
    for tool in map(_tool, imported.offers):
        services.setdefault(tool.service, Service(tool.service, tool.service)).tools[tool.name] = tool
    if imported.has_workspace or workspace.service.name in services:
        services[workspace.service.name] = workspace.service
    toolbox = Toolbox(services.values())
    toolbox.tables = workspace.service.tables  # a shell may write files, whether or not a tool does
    return toolbox
