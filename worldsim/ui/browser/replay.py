"""A world through time: its timeline, one round's deltas, its logs, and SQL on a snapshot."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from worldsim.events import Change, Event, LogEntry, Record, Snapshot, database
from worldsim.simulation.world import World
from worldsim.ui.browser import apps
from worldsim.ui.browser.records import card, paged
from worldsim.ui.browser.source import Moment

MOST_ROWS = 500
MOST_SECONDS = 5
_LONGEST_CELL = 2000
_BARS = 240
_MOST_SHOWN = 30  # of a round's changes, which in round 0 are hundreds
_LOG_PAGE = 60


def timeline(world: World) -> dict[str, Any]:
    bars = min(_BARS, world.rounds + 1)
    seeds = Counter(event.round * bars // (world.rounds + 1) for event in world.events[1:] if event.kind != "noise")
    months = {(event.time.year, event.time.month): event for event in reversed(world.events)}
    return {
        "persona": {"id": world.persona.id, "name": world.persona.name},
        "rounds": world.rounds,
        "first": world.events[0].time.date(),
        "last": world.events[-1].time.date(),
        "seeds": [seeds[bar] * bars / (world.rounds + 1) for bar in range(bars)],
        "months": sorted((event.round, event.time.date()) for event in months.values()),
        "homes": apps.homes(world.schemas),
    }


def deltas(moment: Moment) -> dict[str, Any]:
    return {
        "round": moment.round,
        "time": moment.snapshot.time,
        "events": [_event(moment, event, forked=place > 0) for place, event in enumerate(moment.events)],
    }


def _event(moment: Moment, event: Event, forked: bool) -> dict[str, Any]:
    net = list({(change.table, change.id): change for change in event.fixtures}.values())
    shown = net[:_MOST_SHOWN]
    before = _last_versions(moment.world, moment.round + forked, shown)
    return {
        "kind": event.kind,
        "source": event.source,
        "forked": forked,
        "causes": event.causes,
        "changes": [change_data(moment.snapshot, change, before.get((change.table, change.id))) for change in shown],
        "more": len(net) - len(shown),
        "logs": [entry._asdict() for entry in event.logs[:_MOST_SHOWN]],
        "persona": dict(event.persona) if event.round else {},
        "storyline": event.meta if event.round else None,
    }


def _last_versions(world: World, before: int, changes: Iterable[Change]) -> dict[tuple[str, str], Record | None]:
    """Looking back for a few records costs less than a second snapshot."""
    rounds = _rounds_by_record(world, world.rounds)
    earlier = sorted({round for change in changes for round in rounds.get(change.id, ()) if round < before})
    return {(table, key): record for round in earlier for table, key, record in world.events[round].fixtures}


@lru_cache(maxsize=1)
def _rounds_by_record(world: World, last: int) -> dict[str, list[int]]:
    rounds = defaultdict(list)
    for event in world.events[: last + 1]:
        for change in event.fixtures:
            rounds[change.id].append(event.round)
    return rounds


def change_data(snapshot: Snapshot, change: Change, before: Record | None) -> dict[str, Any]:
    after = change.record
    return card(snapshot, change.table, change.id, after or before or {}) | {
        "verb": "deleted" if after is None else "updated" if before else "created",
        "fields": _differences("", before, after) if before and after else [],
    }


def _differences(path: str, old: Any, new: Any) -> list[tuple[str, Any, Any]]:
    """Down to the cell of a sheet or the line of a slide that differs."""
    if isinstance(old, list) and isinstance(new, list) and any(isinstance(item, dict | list) for item in new):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    if isinstance(old, dict) and isinstance(new, dict):
        return [leaf for key in old | new for leaf in _differences(f"{path}/{key}", old.get(key), new.get(key))]
    return [] if old == new else [(path.removeprefix("/"), old, new)]


def logs(snapshot: Snapshot, service: str, query: str, offset: int | None) -> dict[str, Any]:
    entries = [entry for entry in snapshot.logs if entry.service == service] if service else snapshot.logs
    for word in query.casefold().split():
        entries = [entry for entry in entries if word in f"{entry.time} {entry.action} {entry.reference}".casefold()]
    page = paged(entries[::-1], offset, size=_LOG_PAGE)
    page["items"] = [
        entry._asdict() | {"table": _table_of(snapshot, entry.service, entry.reference)} for entry in page["items"]
    ]
    return page | {"services": dict(sorted(Counter(entry.service for entry in snapshot.logs).items()))}


def _table_of(snapshot: Snapshot, service: str, reference: str) -> str | None:
    holding = (name for name, rows in snapshot.tables.items() if reference in rows and name.startswith(f"{service}."))
    return next(holding, None)


def sql(snapshot: Snapshot, query: str) -> dict[str, Any]:
    columns, rows, more = database.run(snapshot, query, MOST_ROWS, MOST_SECONDS)
    return {"columns": columns, "rows": [list(map(_cell, row)) for row in rows], "cut": more}


def _cell(value: object) -> str | None:
    """As text, since JSON has no decimals, no NaN and no integers of 128 bits."""
    text = str(value)
    return None if value is None else text[:_LONGEST_CELL] + "…" * (len(text) > _LONGEST_CELL)


def filled_schemas(snapshot: Snapshot) -> dict[str, list[str]]:
    tables = {name: list(columns) for name, columns in snapshot.schemas.items() if snapshot.tables[name]}
    return dict(sorted((tables | {database.LOG_TABLE: list(LogEntry._fields)}).items()))
