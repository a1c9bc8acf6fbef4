"""Play beats against the world as it is, through the tools, and get events."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from worldsim.errors import Error
from worldsim.events import Event, LogEntry, PersonaChange, Record, Snapshot
from worldsim.events.snapshot import fold
from worldsim.services.kit import Context, Layer, Refused, Table
from worldsim.services.kit.context import net_changes
from worldsim.simulation.plan import Schedule
from worldsim.simulation.standing import SOURCE
from worldsim.simulation.threads import Beat, Op, spread


def first_event(schedule: Schedule) -> Event:
    life, persona = schedule.life, schedule.life.persona.model_dump(mode="json")
    schemas = life.toolbox.table_schemas
    empty = Snapshot(0, schedule.start, {name: {} for name in schemas}, [], persona, schemas)
    ops = [replace(op, time=schedule.start.timestamp()) for op in schedule.setup]
    event = perform(empty, ops, Event(0, schedule.start, "seed", SOURCE))
    return event._replace(logs=(), persona=tuple(map(PersonaChange._make, persona.items())), meta={"schemas": schemas})


def play(schedule: Schedule, state: Snapshot, last_round: int) -> Iterator[Event]:
    """The events after `state`, up to a round. `state` is used up: its tables move on with each event."""
    schedule.reach(last_round)
    zone = state.zone
    rounds = {beat: number for number, beat in enumerate(schedule.beats[:last_round], 1)}
    for number, beat in enumerate(schedule.beats[state.round : last_round], state.round + 1):
        time, thread = datetime.fromtimestamp(beat.time, zone), beat.thread
        view = Snapshot(number - 1, time, state.tables, state.logs, state.persona, state.schemas, state.texts)
        ops = spread(beat.settle(view), beat.start, beat.time) if beat.settle else beat.ops
        event = Event(number, time, thread.kind, thread.source, _causes(beat, number, rounds), meta=beat.meta or None)
        event = perform(view, ops, event._replace(persona=tuple(beat.learns)) if beat.learns else event)
        fold([event], state.tables, state.logs, state.persona)
        yield event


def _causes(beat: Beat, number: int, rounds: dict[Beat, int]) -> tuple[int, ...]:
    """A beat follows from the one before it in its thread, and a settlement from all that it rests on."""
    earlier = sorted(
        {rounds[other] for other in (*beat.thread.beats, *beat.after) if rounds.get(other, number) < number}
    )
    return tuple(earlier if beat.settle else earlier[-1:])


class _Opened(Exception):
    pass


class _Glance(Context):
    """Ends a read that has found its record and goes on to list what belongs to it, which takes a whole table."""

    found = False

    def get(self, table: Table, record_id: str) -> Record:
        record, self.found = super().get(table, record_id), True
        return record

    def rows(self, table: Table, query: str | None = None, **equal: Any) -> list[Record]:
        if self.found:
            raise _Opened
        return super().rows(table, query, **equal)


def perform(view: Snapshot, ops: Sequence[Op], event: Event) -> Event:
    """Fill in an event's ΔF and ΔL. A list that the persona looks at is logged without being made."""
    layer: Layer = {}
    logs: list[LogEntry] = []
    zone = view.time.tzinfo
    for op in ops:

        def new_id(table: Table, number: int = op.number) -> str:
            if not number:
                raise Error(f"A tool that makes a record in {table.name} must say so, with creates=.")
            return table.id_for(number)

        tool, now = op.tool, datetime.fromtimestamp(op.time, zone)
        context = (Context if tool.writes else _Glance)(view, layer, now, new_id)
        try:
            arguments = tool.parse(context, op.arguments)
            if tool.writes or "offset" not in arguments:
                tool.function(context, **arguments)
        except _Opened:
            pass
        except Refused as refusal:
            raise Error(f"{event.source} made a bad call to {tool.name} in round {event.round}: {refusal}") from None
        context.commit()
        logs.append(tool.log_entry(context, arguments, op.seconds))
    return event._replace(fixtures=tuple(net_changes(view, layer)), logs=tuple(logs))
