"""A thread is anything planned in simulated time: a storyline or a noise routine. Each of its beats is one round."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

from worldsim.events import PersonaChange, Snapshot
from worldsim.events.event import Kind
from worldsim.services.kit import Call, Tool
from worldsim.services.kit.tool import encode
from worldsim.streams import Unfit as Unfit


@dataclass(eq=False)
class Op:
    """One call by the persona or by the world around them."""

    tool: Tool
    arguments: bytes
    number: int  # for the id of the record that it creates
    seconds: int | None
    time: float = 0.0

    @classmethod
    def of(cls, call: Call, number: int, seconds: int | None) -> "Op":
        # A copy, because orjson's result keeps the whole of its buffer, which is kilobytes.
        return cls(call.tool, bytes(memoryview(encode(call.arguments))), number, seconds)


@dataclass(eq=False)
class Beat:
    thread: "Thread"
    wanted: datetime
    ops: list[Op] = field(default_factory=list)
    learns: list[PersonaChange] = field(default_factory=list)
    conflict: int | None = None  # planted only when more conflicts than this are asked for
    # A settlement's operations follow from the world as it then is, and share the stretch of time reserved for it.
    settle: Callable[[Snapshot], list[Op]] | None = None
    after: "list[Beat]" = field(default_factory=list)  # causes in other threads
    meta: dict[str, Any] = field(default_factory=dict)
    start: float = 0.0
    time: float = 0.0

    @cached_property
    def texts(self) -> dict[str, str]:
        """What claims are matched against: the actions and arguments of its calls, by service."""
        texts: dict[str, str] = {}
        for op in self.ops:
            service = op.tool.service
            texts[service] = f"{texts.get(service, '')} {op.tool.action} {op.arguments.decode().casefold()}"
        return texts


class Claim(NamedTuple):
    """No other thread may have a beat in this time whose calls to this service hold all these words."""

    service: str
    words: tuple[str, ...]
    start: float
    end: float

    def covers(self, beat: Beat) -> bool:
        return self.start <= beat.time <= self.end and all(map(beat.texts[self.service].__contains__, self.words))


@dataclass(eq=False)
class Thread:
    id: str
    kind: Kind
    source: str
    variant: int = 0  # which option of a routine's `for_each` it is
    beats: list[Beat] = field(default_factory=list)
    numbers: set[int] = field(default_factory=set)
    ticks: list[int] = field(default_factory=list)  # when the persona is occupied with it
    quarters: set[int] = field(default_factory=set)  # the quarter hours that it holds in the calendar
    appointments: set[int] = field(default_factory=set)  # those of them in which the persona is occupied
    absences: set[int] = field(default_factory=set)  # and those in which they are out of town
    scenes: list[tuple[str, int, float]] = field(default_factory=list)  # rule, option and time
    claims: list[Claim] = field(default_factory=list)
    keys: list[tuple[str, float, float]] = field(default_factory=list)  # names that it alone may use for a time


def spread(ops: list[Op], start: float, end: float) -> list[Op]:
    for index, op in enumerate(ops, 1):
        op.time = int(start + (end - start) * index / len(ops))
    return ops
