"""Lists of the library's objects as DataFrames."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from typing import TYPE_CHECKING, Any

from worldsim.datasets.dataset import Dataset
from worldsim.errors import Error
from worldsim.events import Event, Snapshot
from worldsim.events.event import Change, Delta, LogEntry
from worldsim.harness.report import Report, trial_row
from worldsim.harness.trial import Trial
from worldsim.personas.persona import Person
from worldsim.simulation.world import World
from worldsim.tasks import Grade, Task
from worldsim.tasks.evidence import Evidence
from worldsim.tasks.task import Step
from worldsim.ui.world_cards import days_of, services_of, sizes_of

if TYPE_CHECKING:
    from pandas import DataFrame

Row = dict[str, Any]
# The types of columns that may have gaps, which pandas would otherwise guess anew for each list.
_TYPES = {"stage": "Int64", "conflict": "Int64", "duration": "Int64", "cost": "float64", "score": "float64"}


def _named(item: object, names: str) -> Row:
    return {name: getattr(item, name) for name in names.split()}


def _event(event: Event) -> Row:
    meta = event.meta or {}
    return (
        _named(event, "round time kind source")
        | {"role": meta.get("role"), "storyline": meta.get("storyline"), "services": services_of(event)}
        | {"changes": len(event.fixtures), "log_entries": len(event.logs), "persona_changes": len(event.persona)}
        | {"causes": list(event.causes)}
    )


def _task(task: Task) -> Row:
    row = _named(task, "id seed category mode query difficulty noise_ratio conflicts hops days stage round time")
    row |= _named(task, "persona_id services needs")
    return row | {"steps": len(task.reference), "certified": bool(task.certificate.gates)}


def _grade(grade: Grade) -> Row:
    checks = {"checks": len(grade.checks), "checks_passed": sum(check.passed for check in grade.checks)}
    faults = {name: len(found) for name, found in _named(grade, "collateral decoys unsafe").items()}
    return _named(grade, "passed score claw_score") | checks | faults | grade.process._asdict()


def _snapshot(snapshot: Snapshot) -> Row:
    sizes = {name.replace(" ", "_"): size for name, size in sizes_of(snapshot).items()}
    return {"persona_id": snapshot.persona.get("id")} | _named(snapshot, "round time") | sizes


def _world(world: World) -> Row:
    kinds, last = Counter(event.kind for event in world.events[1:]), _snapshot(world.at(world.rounds))
    row = {"persona_id": last.pop("persona_id")} | _named(world.persona, "name archetype")
    row |= {"seed": world.recipe.seed, "rounds": last.pop("round"), "noise_rounds": kinds["noise"]}
    return row | {"days": days_of(world)} | last | {"digest": world.digest}


def _change(change: Change) -> Row:
    action = "delete" if change.record is None else "put"
    return {"service": change.table.partition(".")[0], "action": action} | change._asdict()


def _log_entry(entry: LogEntry) -> Row:
    row = {"time": datetime.fromisoformat(entry.time)} | _named(entry, "service action reference")
    return row | {"duration": entry.seconds}


def _diff(delta: Delta) -> Iterator[Row]:
    for change in delta.fixtures:
        row = {"delta": "fixtures", "table": change.table, "key": change.id, "value": change.record}
        yield row | {name: _change(change)[name] for name in ("service", "action")}
    for entry in delta.logs:
        yield {"delta": "logs", "key": entry.reference} | _log_entry(entry)
    for key, value in delta.persona:
        yield {"delta": "persona", "action": "set", "key": key, "value": value}


_ROWS: dict[type, Callable[[Any], Row]] = {
    Event: _event,
    Task: _task,
    Grade: _grade,
    Snapshot: _snapshot,
    World: _world,
    Trial: trial_row,
    Change: _change,
    LogEntry: _log_entry,
    Evidence: lambda item: _named(item, "role fact conflict source table record round shows"),
    Step: lambda step: _named(step, "tool arguments writes"),
    Person: Person.model_dump,
}


def frame(items: Iterable[Any] | Dataset | Report) -> "DataFrame":
    """A row for each item of a list, each change in a diff, each task of a dataset or each trial of a report.

    `time` is in UTC, and `local_time` is what the persona's clock showed.
    """
    if isinstance(items, Report):
        return _with_types(items.df())
    if isinstance(items, Dataset):
        return _typed([{"split": name} | _task(task) for name, tasks in items.splits.items() for task in tasks])
    if isinstance(items, Delta):
        return _typed(list(_diff(items)), ["delta", "service", "action", "table", "key", "value", "time"])
    if isinstance(items, (*_ROWS, str)) or not isinstance(items, Iterable):
        raise Error(f"frame takes a list, a diff, a dataset or a report, not one {type(items).__name__}.")
    listed = list(items)
    for kind, row in _ROWS.items():
        if all(isinstance(item, kind) for item in listed):
            return _typed(list(map(row, listed)))
    given = " and ".join(sorted({type(item).__name__ for item in listed}))
    known = ", ".join(kind.__name__ for kind in _ROWS)
    raise Error(f"frame takes a list of one of {known}, not of {given}.")


def _typed(rows: list[Row], columns: list[str] | None = None) -> "DataFrame":
    import pandas

    table = pandas.DataFrame(rows, columns=columns)
    if "time" in table:
        on_the_clock = [row["time"].replace(tzinfo=None) if "time" in row else None for row in rows]
        table["time"] = pandas.to_datetime(table["time"], utc=True)
        table.insert(table.columns.get_loc("time") + 1, "local_time", pandas.to_datetime(on_the_clock))
    return _with_types(table)


def _with_types(table: "DataFrame") -> "DataFrame":
    return table.astype({name: kind for name, kind in _TYPES.items() if name in table})
