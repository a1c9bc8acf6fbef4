"""One round of a world, its three deltas, and its stored form."""

from datetime import datetime
from itertools import repeat
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from worldsim.showing import as_html, as_rich

Record: TypeAlias = dict[str, Any]
Tables: TypeAlias = dict[str, dict[str, Record]]
Kind: TypeAlias = Literal["seed", "noise", "agent"]
Row = TypeVar("Row", bound=tuple[Any, ...])
_new = tuple.__new__  # a named tuple's own constructors run Python, and loading a world makes many thousands


class Change(NamedTuple):
    """A part of ΔF: a record put into a table, or deleted from it when `record` is None."""

    table: str
    id: str
    record: Record | None


class LogEntry(NamedTuple):
    """A part of ΔL: what was done, when and to which record. It never holds the record's content."""

    time: str
    service: str
    action: str
    reference: str
    seconds: int | None


class PersonaChange(NamedTuple):
    """A part of ΔP: the new value of a dotted key, such as `preferences.earliest_meeting`."""

    key: str
    value: Any


class Delta(NamedTuple):
    fixtures: tuple[Change, ...]
    logs: tuple[LogEntry, ...]
    persona: tuple[PersonaChange, ...]

    def __repr__(self) -> str:
        return f"<Delta: {_sizes(self)}>"

    def _repr_html_(self) -> str:
        return as_html(self)

    def __rich__(self) -> Any:
        return as_rich(self)


class Event(NamedTuple):
    round: int
    time: datetime
    kind: Kind
    source: str
    causes: tuple[int, ...] = ()
    fixtures: tuple[Change, ...] = ()
    logs: tuple[LogEntry, ...] = ()
    persona: tuple[PersonaChange, ...] = ()
    # What only the world knows: table schemas in round 0, and storyline facts. No snapshot holds storyline facts.
    meta: dict[str, Any] | None = None

    def __repr__(self) -> str:
        return f"<Event round {self.round}, {self.time:%Y-%m-%d %H:%M}, {self.kind} {self.source}: {_sizes(self)}>"

    def _repr_html_(self) -> str:
        return as_html(self)

    def __rich__(self) -> Any:
        return as_rich(self)

    def to_data(self) -> dict[str, Any]:
        return {
            "round": self.round,
            "time": self.time.isoformat(),
            "kind": self.kind,
            "source": self.source,
            "causes": self.causes,
            "fixtures": list(map(tuple, self.fixtures)),
            "logs": list(map(tuple, self.logs)),
            "persona": list(map(tuple, self.persona)),
            "meta": self.meta,
        }

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> "Event":
        fields = (
            data["round"],
            datetime.fromisoformat(data["time"]),
            data["kind"],
            data["source"],
            tuple(data["causes"]),
            _rows(Change, data["fixtures"]),
            _rows(LogEntry, data["logs"]),
            _rows(PersonaChange, data["persona"]),
            data["meta"],
        )
        return _new(cls, fields)


def _rows(kind: type[Row], rows: list[list[Any]]) -> tuple[Row, ...]:
    return tuple(map(_new, repeat(kind), rows)) if rows else ()


def _sizes(deltas: Delta | Event) -> str:
    return f"{len(deltas.fixtures):,} records, {len(deltas.logs):,} logs, {len(deltas.persona):,} persona changes"
