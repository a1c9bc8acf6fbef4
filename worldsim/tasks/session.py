"""The agent's side of an episode: a copy-on-write layer over a snapshot, and the calls made on it.

A session holds no verifier, no future and no mark of what is signal.
"""

import weakref
from base64 import b64encode
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from datetime import datetime, timedelta
from functools import partial
from types import MappingProxyType
from typing import Any, Self

import orjson

from worldsim.devices.device import Device
from worldsim.errors import Error, unknown
from worldsim.events import Change, Event, Record, Snapshot
from worldsim.services.kit import Context, Layer, Refused, Result, Table, Tool
from worldsim.services.kit.context import net_changes
from worldsim.services.kit.table import ID_NUMBERS
from worldsim.streams import digest
from worldsim.tasks.audit import Audit, Observed, as_json, copied, result_of, shortened, status_of
from worldsim.tasks.faults import SPARED, draw_fault
from worldsim.tasks.hardware import PHONE, SHELL, AndroidSource, Hardware, Interrupted, on_phone, with_shell
from worldsim.tasks.toolbox import Toolbox

__all__ = ["SCHEMA_TOOL", "SCREENSHOT", "Audit", "Session", "status_of"]

SCHEMA_TOOL = "get_tool_schema"
SCREENSHOT = "screenshot"  # the key of a result's picture
_FINISHED = "This episode is finished. Start another with task.episode()."


class Session:
    _hardware: Hardware | None = None
    _closed = False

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
        shell: bool = False,
        android: "AndroidSource | None" = None,
        screenshots: bool = False,
        replaying: bool = False,
    ) -> None:
        if not 0 <= error_rate <= 1:
            raise Error(f"error_rate must be from 0 to 1, not {error_rate}.")
        if tool_mode not in ("tool", "skill"):
            raise Error(unknown("tool_mode", tool_mode, ("tool", "skill")))
        if (max_calls is not None and max_calls < 1) or (max_result_chars is not None and max_result_chars < 1):
            raise Error("max_calls and max_result_chars must be at least 1.")
        toolbox = with_shell(toolbox) if shell else toolbox
        self.time = snapshot.time
        self.tool_mode = tool_mode
        self.calls: list[Audit] = []
        self._snapshot, self._toolbox, self._setting = snapshot, toolbox, setting
        self._seed, self._error_rate = seed, error_rate
        self._max_calls, self._max_result_chars = max_calls, max_result_chars
        self._layer: Layer = {}
        self._fetched: dict[str, None] = {}
        self._created = 0
        self._devices: dict[str, Device] = {}
        self.screenshots = screenshots
        if (shell or android is not None) and not replaying:
            self._hardware = hardware = Hardware()
            # The container must not keep the session alive, or one that is dropped would never be closed.
            call = partial(Session._call, weakref.proxy(self), nested=True)
            hardware.open(toolbox, android, call if shell else None)
            weakref.finalize(self, hardware.close)
            self._devices |= hardware.devices

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Take no more calls, and free the real devices. A session that is dropped, or left at exit, does so too."""
        self._closed = True
        if self._hardware:
            self._hardware.close()

    @property
    def has_real_devices(self) -> bool:
        """If so, a call may take seconds, and so may closing."""
        return self._hardware is not None

    @property
    def fault(self) -> str:
        """How a real device broke, if one did. Calls then raise `DeviceError`."""
        return self._hardware.fault if self._hardware else ""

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
        return [copied(change) for change in net_changes(self._snapshot, self._layer)]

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
                tuple(map(copied, call.changes)),
                (entry,),
            )
            for number, (call, entry) in enumerate(writes, self._snapshot.round + 1)
        ]

    def gives_picture(self, tool: str, nested: bool = False) -> bool:
        """Whether a tool's result has a screenshot. A command, whose output is text, gets one only by asking."""
        return tool == "phone_screenshot" or (self.screenshots and not nested and on_phone(tool))

    def fork(self) -> Self:
        """Branch off. What happens in one branch from here on does not reach the other."""
        if self._closed:
            raise Error("This episode is finished: fork it before calling finish.")
        branch = copy(self)
        branch.calls, branch._fetched = list(self.calls), dict(self._fetched)
        branch._layer = {table: dict(records) for table, records in self._layer.items()}
        branch._devices = {name: device.fork() for name, device in self._devices.items()}
        return branch

    def call(self, tool: str, arguments: Record | str | None = None) -> Result:
        """Call a tool with a dict or JSON text. A failure has the key "error", and changes nothing."""
        if self._hardware is None:
            return self._call(tool, arguments)
        with self._hardware.turn:
            self._hardware.require_sound()
            return self._call(tool, arguments)

    def repeat(self, name: str, arguments: str, observed: Observed | None = None, nested: bool = False) -> None:
        """Make a stored call again. What a real device made of it is taken from `observed`."""
        given = arguments.encode()
        if observed is None:
            audit = self._audited(name, arguments)
        elif observed.changes:
            tool, context = self._toolbox.offered[name], self._context()
            context.changes += map(copied, observed.changes)
            audit = self._committed(tool, context, tool.parse(context, given), given, observed.result.encode())
        else:
            audit = Audit(name, given, observed.result.encode(), observed.ok)
        self.calls.append(audit._replace(real=observed is not None, nested=nested))

    def _call(self, tool: str, arguments: Record | str | None, nested: bool = False) -> Result:
        if self._closed:
            return {"error": _FINISHED}
        # A command's calls leave room for its own, which is recorded after them.
        if self._max_calls is not None and len(self.calls) + nested >= self._max_calls:
            return {"error": f"The limit of {self._max_calls} calls is used up. Give your final reply."}
        name = str(tool)
        if found := self._toolbox.offer(name):
            service = found.service
        else:
            name, service = name.encode(errors="replace").decode(), ""
        try:
            audit = self._audited(name, arguments)
            if self._hardware:
                audit = audit._replace(real=service in self._hardware.devices, nested=nested)
            self.calls.append(audit)
            result: Result = orjson.loads(audit.result_json)
            if service == PHONE and audit.ok and self.gives_picture(name, nested):
                result[SCREENSHOT] = self._picture()
        except Interrupted:
            return {"error": _FINISHED}
        return result

    def _audited(self, name: str, arguments: Record | str | None) -> Audit:
        given = b"null"
        try:
            given = as_json(arguments)
            return (self._inject(name, given) if self._error_rate else None) or self._run(name, given)
        except Refused as refusal:
            return Audit(name, given, orjson.dumps({"error": str(refusal)}), ok=False)

    def _inject(self, name: str, given: bytes) -> Audit | None:
        if not (tool := self._toolbox.offer(name)) or tool.service in SPARED:
            return None
        error, delay = draw_fault(self._seed, self._snapshot.time, len(self.calls), self._error_rate)
        self.time += timedelta(seconds=delay)
        return Audit(name, given, orjson.dumps(error), ok=False, injected=True) if error else None

    def _context(self) -> Context:
        context = Context(self._snapshot, self._layer, self.time, str, self._setting, self._devices)
        context.new_id = partial(self._new_id, context.changes)
        return context

    def _run(self, name: str, given: bytes) -> Audit:
        tool = self._toolbox.offer(name)
        if tool is None:
            if name == SCHEMA_TOOL and self.tool_mode == "skill":
                return Audit(name, given, self._fetch(given), ok=True)
            raise Refused(unknown("tool", name[:100], self._toolbox.offered))
        context = self._context()
        arguments = tool.parse(context, given)
        if tool.service in (PHONE, SHELL):
            result = self._on_device(tool, context, arguments)
        else:
            result = result_of(tool, context, arguments)
        return self._committed(tool, context, arguments, given, shortened(result, self._max_result_chars))

    def _on_device(self, tool: Tool, context: Context, arguments: Record) -> bytes:
        try:
            with self._using(tool.service):
                return result_of(tool, context, arguments)
        except Refused as refusal:
            # A real app may save late, so a refused action can still bring back what an earlier one did.
            if context.changes and context.devices[tool.service].is_real:
                return orjson.dumps({"error": str(refusal)})
            raise

    def _committed(self, tool: Tool, context: Context, arguments: Record, given: bytes, result: bytes) -> Audit:
        if not context.changes:
            return Audit(tool.name, given, result, True)
        context.commit()
        context.now = self.time  # a command's own calls may have been slow
        self._created += 1
        entry = tool.log_entry(context, arguments, None)
        return Audit(tool.name, given, result, True, False, tuple(context.changes), entry)

    @contextmanager
    def _using(self, name: str) -> Iterator[None]:
        if self._hardware and name in self._hardware.devices:
            with self._hardware.using(name):
                yield
            return
        if name not in self._devices:
            if name != PHONE:
                raise Refused(f"A replayed episode has no {name}.")
            from worldsim.devices.phone.simulated import SimulatedPhone

            self._devices[PHONE] = SimulatedPhone(self._toolbox.services)
        before = self._devices[name].fork()
        try:
            yield
        except Refused:
            self._devices[name] = before
            raise

    def _picture(self) -> str:
        context = self._context()
        with self._using(PHONE):
            return b64encode(context.devices[PHONE].screenshot(context)).decode()

    def _fetch(self, given: bytes) -> bytes:
        try:
            names = orjson.loads(given)["tool_names"]
        except (ValueError, KeyError, TypeError):
            names = None
        if not isinstance(names, list):
            raise Refused('Give a list of names, like {"tool_names": ["calendar_list_events"]}.')
        found: dict[str, Result] = {}
        for name in map(str, names):
            if tool := self._toolbox.offer(name):
                self._fetched[name] = None
                found[name] = {"name": name, "description": tool.description, "input_schema": tool.schema}
            else:
                found[name] = {"error": unknown("tool", name[:100], self._toolbox.offered)}
        return orjson.dumps(found)

    def _new_id(self, pending: list[Change], table: Table) -> str:
        number = ID_NUMBERS[int(digest(self._snapshot.persona["id"], self._created, table.name), 16) % len(ID_NUMBERS)]
        stored, changed = self._snapshot.tables[table.name], self._layer.get(table.name, ())
        taken = {change.id for change in pending if change.table == table.name} if pending else ()
        while (record_id := table.id_for(number)) in stored or record_id in changed or record_id in taken:
            number += 1
        return record_id
