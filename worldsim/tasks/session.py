"""The agent's side of an episode: a copy-on-write layer over a snapshot, and the calls made on it.

A session holds no verifier, no future and no mark of what is signal.
"""

from collections.abc import Mapping
from copy import copy
from datetime import datetime, timedelta
from types import MappingProxyType
from typing import Any, NamedTuple, Self

import orjson

from worldsim.devices import phone
from worldsim.devices.device import Device
from worldsim.errors import Error, unknown
from worldsim.events import Change, Event, LogEntry, Record, Snapshot
from worldsim.services.kit import Context, Layer, Refused, Result, Table, Tool
from worldsim.services.kit.context import net_changes
from worldsim.services.kit.table import ID_NUMBERS
from worldsim.services.kit.tool import encode
from worldsim.streams import digest, stream
from worldsim.tasks.toolbox import Toolbox

SCHEMA_TOOL = "get_tool_schema"
MAX_ARGUMENT_BYTES = 1_000_000
_INJECTED: tuple[Result, ...] = (
    {
        "error": "rate_limit_exceeded",
        "message": "Too many requests. Try again.",
        "status": 429,
        "retry_after_seconds": 2,
    },
    {"error": "internal_server_error", "message": "The service failed and changed nothing. Try again.", "status": 500},
)
_INJECTED_SHARE = 0.35  # of each error above; the remaining faults are slow replies


class Audit(NamedTuple):
    """One call as the agent made it, and the result as the agent saw it."""

    tool: str
    arguments_json: bytes
    result_json: bytes
    ok: bool
    injected: bool = False
    changes: tuple[Change, ...] = ()
    entry: LogEntry | None = None

    @property
    def arguments(self) -> Any:
        try:
            return orjson.loads(self.arguments_json)
        except ValueError:
            return self.arguments_json.decode(errors="replace")

    @property
    def result(self) -> Result:
        return dict(orjson.loads(self.result_json))


class Session:
    def __init__(
        self,
        snapshot: Snapshot,
        toolbox: Toolbox,
        setting: Record,
        *,
        seed: int = 0,
        error_rate: float = 0.0,
        tool_mode: str = "tool",
        max_calls: int | None = None,
        max_result_chars: int | None = None,
    ) -> None:
        if not 0 <= error_rate <= 1:
            raise Error(f"error_rate must be from 0 to 1, not {error_rate}.")
        if tool_mode not in ("tool", "skill"):
            raise Error(unknown("tool_mode", tool_mode, ("tool", "skill")))
        if (max_calls is not None and max_calls < 1) or (max_result_chars is not None and max_result_chars < 1):
            raise Error("max_calls and max_result_chars must be at least 1.")
        self.time = snapshot.time
        self.tool_mode = tool_mode
        self.calls: list[Audit] = []
        self._snapshot, self._toolbox, self._setting = snapshot, toolbox, setting
        self._seed, self._error_rate = seed, error_rate
        self._max_calls, self._max_result_chars = max_calls, max_result_chars
        self._layer: Layer = {}
        self._fetched: dict[str, None] = {}
        self._created = 0
        self._devices: dict[str, Device] = {phone.service.name: phone.SimulatedPhone(toolbox.services)}

    @property
    def tools(self) -> list[dict[str, Any]]:
        """Tool schemas in OpenAI's format. Skill mode offers `get_tool_schema`, and the tools fetched with it."""
        if self.tool_mode == "tool":
            return self._toolbox.schemas(self._toolbox.offered)
        names = {"type": "array", "items": {"type": "string"}}
        parameters = {"type": "object", "properties": {"tool_names": names}, "required": ["tool_names"]}
        fetcher = {"name": SCHEMA_TOOL, "description": "Get the parameters of tools.", "parameters": parameters}
        return [{"type": "function", "function": fetcher}, *self._toolbox.schemas(self._fetched)]

    @property
    def offered(self) -> Mapping[str, Tool]:
        """Every tool that can be called, by name, whichever the mode."""
        return MappingProxyType(self._toolbox.offered)

    @property
    def routes(self) -> Mapping[str, str]:
        """Their names, by HTTP route."""
        return MappingProxyType(self._toolbox.routes)

    @property
    def changes(self) -> list[Change]:
        """A copy of the net ΔF so far."""
        return [_copied(change) for change in net_changes(self._snapshot, self._layer)]

    @property
    def events(self) -> list[Event]:
        """The agent's writes, as the rounds that follow the snapshot."""
        writes = [(call, call.entry) for call in self.calls if call.entry]
        return [
            Event(
                number,
                datetime.fromisoformat(entry.time),
                "agent",
                call.tool,
                (),
                tuple(map(_copied, call.changes)),
                (entry,),
            )
            for number, (call, entry) in enumerate(writes, self._snapshot.round + 1)
        ]

    def fork(self) -> Self:
        """Branch off. What happens in one branch from here on does not reach the other."""
        branch = copy(self)
        branch.calls, branch._fetched = list(self.calls), dict(self._fetched)
        branch._layer = {table: dict(records) for table, records in self._layer.items()}
        branch._devices = {name: device.fork() for name, device in self._devices.items()}
        return branch

    def call(self, tool: str, arguments: Record | str | None = None) -> Result:
        """Call a tool with a dict or JSON text. A failure has the key "error", and changes nothing."""
        if self._max_calls is not None and len(self.calls) >= self._max_calls:
            return {"error": f"The limit of {self._max_calls} calls is used up. Give your final reply."}
        name, given = str(tool).encode(errors="replace").decode(), b"null"
        try:
            given = _as_json(arguments)
            audit = self._inject(name, given) or self._run(name, given)
        except Refused as refusal:
            audit = Audit(name, given, orjson.dumps({"error": str(refusal)}), ok=False)
        self.calls.append(audit)
        result: Result = orjson.loads(audit.result_json)
        return result

    def _inject(self, name: str, given: bytes) -> Audit | None:
        # The line to the user is no network service, and a lost answer would be our fault and not the agent's.
        if not self._error_rate or name not in self._toolbox.offered or name.startswith("assistant_"):
            return None
        rng = stream(self._seed, "fault", self._snapshot.time.isoformat(), len(self.calls))
        if rng.random() >= self._error_rate:
            return None
        fault = int(rng.random() / _INJECTED_SHARE)
        if fault < len(_INJECTED):
            return Audit(name, given, orjson.dumps(_INJECTED[fault]), ok=False, injected=True)
        self.time += timedelta(seconds=rng.randint(2, 4))
        return None

    def _run(self, name: str, given: bytes) -> Audit:
        tool = self._toolbox.offered.get(name)
        if tool is None:
            if name == SCHEMA_TOOL and self.tool_mode == "skill":
                return Audit(name, given, self._fetch(given), ok=True)
            raise Refused(unknown("tool", name[:100], self._toolbox.offered))
        context = Context(self._snapshot, self._layer, self.time, self._new_id, self._setting, self._devices)
        arguments = tool.parse(context, given)
        try:
            result = self._shortened(orjson.dumps(tool.function(context, **arguments)))
        except orjson.JSONEncodeError as error:
            raise Refused(f"A value cannot be stored: {error}.") from None
        if not context.changes:
            return Audit(name, given, result, True)
        context.commit()
        self._created += 1
        return Audit(name, given, result, True, False, tuple(context.changes), tool.log_entry(context, arguments, None))

    def _shortened(self, result: bytes) -> bytes:
        limit = self._max_result_chars
        if limit is None or len(result) <= limit or len(text := result.decode()) <= limit:
            return result
        return orjson.dumps({"truncated": "The result is too long: ask for less at a time.", "text": text[:limit]})

    def _fetch(self, given: bytes) -> bytes:
        try:
            names = orjson.loads(given)["tool_names"]
        except (ValueError, KeyError, TypeError):
            names = None
        if not isinstance(names, list):
            raise Refused('Give a list of names, like {"tool_names": ["calendar_list_events"]}.')
        found: dict[str, Result] = {}
        for name in map(str, names):
            if tool := self._toolbox.offered.get(name):
                self._fetched[name] = None
                found[name] = {"name": name, "description": tool.description, "input_schema": tool.schema}
            else:
                found[name] = {"error": unknown("tool", name[:100], self._toolbox.offered)}
        return orjson.dumps(found)

    def _new_id(self, table: Table) -> str:
        number = ID_NUMBERS[int(digest(self._snapshot.persona["id"], self._created, table.name), 16) % len(ID_NUMBERS)]
        stored, changed = self._snapshot.tables[table.name], self._layer.get(table.name, ())
        while (record_id := table.id_for(number)) in stored or record_id in changed:
            number += 1
        return record_id


def status_of(result: Result) -> int:
    """A result's HTTP status. Only an injected error carries one of its own."""
    return int(result.get("status", 400)) if "error" in result else 200


def _as_json(arguments: Record | str | None) -> bytes:
    try:
        given = (arguments.strip() or "{}").encode() if isinstance(arguments, str) else encode(arguments or {})
    except (TypeError, UnicodeError):
        raise Refused("The arguments must be a JSON object of plain values.") from None
    if len(given) > MAX_ARGUMENT_BYTES:
        raise Refused(f"The arguments are past the limit of {MAX_ARGUMENT_BYTES:,} bytes.")
    return given


def _copied(change: Change) -> Change:
    return change._replace(record=orjson.loads(orjson.dumps(change.record)))
