"""A call as it is recorded: its arguments and its result as JSON, and what it changed."""

from typing import Any, NamedTuple

import orjson

from worldsim.events import Change, LogEntry, Record
from worldsim.services.kit import Context, Refused, Result, Tool
from worldsim.services.kit.tool import encode

MAX_ARGUMENT_BYTES = 1_000_000


class Audit(NamedTuple):
    """One call as the agent made it, and the result as the agent saw it."""

    tool: str
    arguments_json: bytes
    result_json: bytes
    ok: bool
    injected: bool = False
    changes: tuple[Change, ...] = ()
    entry: LogEntry | None = None
    real: bool = False  # a real device answered it
    nested: bool = False  # a command in the shell made it, and that `shell_run` follows it

    @property
    def arguments(self) -> Any:
        try:
            return orjson.loads(self.arguments_json)
        except ValueError:
            return self.arguments_json.decode(errors="replace")

    @property
    def result(self) -> Result:
        return dict(orjson.loads(self.result_json))


class Observed(NamedTuple):
    """What came of a call to a real device. It does not follow from the arguments, so a run stores it."""

    result: str
    ok: bool
    changes: tuple[Change, ...]


def status_of(result: Result) -> int:
    """A result's HTTP status. Only an injected error carries one of its own."""
    return int(result.get("status", 400)) if "error" in result else 200


def result_of(tool: Tool, context: Context, arguments: Record) -> bytes:
    try:
        return _trimmed(orjson.dumps(tool.function(context, **arguments)))
    except orjson.JSONEncodeError as error:
        raise Refused(f"A value cannot be stored: {error}.") from None


def as_json(arguments: Record | str | None) -> bytes:
    try:
        given = (arguments.strip() or "{}").encode() if isinstance(arguments, str) else encode(arguments or {})
    except (TypeError, UnicodeError):
        raise Refused("The arguments must be a JSON object of plain values.") from None
    if len(given) > MAX_ARGUMENT_BYTES:
        raise Refused(f"The arguments are past the limit of {MAX_ARGUMENT_BYTES:,} bytes.")
    return _trimmed(given)


def _trimmed(encoded: bytes) -> bytes:
    """orjson leaves some kilobytes spare behind what it writes, and an episode keeps every call."""
    return bytes(memoryview(encoded))


def copied(change: Change) -> Change:
    return change._replace(record=orjson.loads(orjson.dumps(change.record)))


def shortened(result: bytes, limit: int | None) -> bytes:
    if limit is None or len(result) <= limit or len(text := result.decode()) <= limit:
        return result
    return orjson.dumps({"truncated": "The result is too long: ask for less at a time.", "text": text[:limit]})
