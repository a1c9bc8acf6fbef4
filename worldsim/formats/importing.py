"""Make someone else's task folder into a world of one round, and a task on it."""

import re
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from functools import partial
from pathlib import Path
from typing import NoReturn

from worldsim.devices import workspace
from worldsim.errors import Error
from worldsim.events import Change, Event, LogEntry, PersonaChange, Record, Tables
from worldsim.files import StrPath
from worldsim.formats import claw_reading, clawenvkit_reading
from worldsim.formats.claw_source import Reading, read_definition
from worldsim.formats.stage import FIXTURES, STAGE, VERIFIER, Stage, read_task
from worldsim.personas import Persona
from worldsim.simulation.origin import WorldHandle
from worldsim.simulation.pack import PackSource, portable
from worldsim.simulation.recipe import Recipe
from worldsim.simulation.storage import IMPORTED, Extracted
from worldsim.simulation.world import World
from worldsim.streams import digest
from worldsim.tasks import Task
from worldsim.tasks.grade import Verifier
from worldsim.tasks.imported import flat, plain
from worldsim.tasks.imported.verbs import OUTBOX
from worldsim.tasks.task import Certificate
from worldsim.tasks.toolbox import toolbox_with

_SQL_TYPES = {frozenset([str]): "VARCHAR", frozenset([bool]): "BOOLEAN", frozenset([float]): "DOUBLE"}
_SQL_TYPES |= {frozenset([int]): "BIGINT", frozenset([int, float]): "DOUBLE"}


def import_task(
    folder: StrPath,
    *,
    trust: bool = False,
    judge: str | None = None,
    path: StrPath | None = None,
    packs: Iterable[PackSource] = (),
) -> Task:
    """Open a Claw-Anything, claw-eval or ClawEnvKit task, by its folder or its YAML file. It is uncertified.

    A grader.py is someone else's code, and runs only with `trust=True`. `judge` is the model that answers for their
    judge. With `path`, the world and its task are stored there. `packs` are those that a task of ours was made with.
    """
    given = Path(folder).expanduser().resolve()
    file = given / "task.yaml" if given.is_dir() else given
    if not file.is_file():
        raise Error(f"{folder} is not a task: give a folder with a task.yaml, or the YAML file.")
    sources = portable(packs)
    if (file.parent / FIXTURES / STAGE).exists() and (file.parent / VERIFIER).exists():
        task, event = _ours(file.parent, sources)
    else:
        data = read_definition(file)
        reader = claw_reading if isinstance(data.get("prompt"), dict) else clawenvkit_reading
        task, event = _theirs(reader.read(file, data), trust is True, judge or "")
    world = _ImportedWorld(event, sources)
    task = task.model_copy(update={"round": 0, "history": world.digest, "branch": [], "certificate": Certificate()})
    world.hold(task)
    if path is not None:
        world.save(path)
    return task


class _ImportedWorld(World):
    """It has no seeds, so its one task is given to it, and it pickles as its one event."""

    def __init__(self, event: Event, packs: Sequence[PackSource]) -> None:
        nothing: Record = {"noise_ratio": 0, "conflicts": 0, "task_seeds": {}, "noise_seeds": {}, "packs": {}}
        day = min(max(event.time.date(), date(1990, 1, 1)), date(2100, 1, 1))  # the range that a recipe takes
        super().__init__([event], Recipe(seed=0, start=day, days=1, rounds=1, **nothing), packs)

    def plan_again(self, recipe: Recipe) -> NoReturn:
        raise Error("An imported world has no seeds, so it cannot go on or make a ladder.")

    def hold(self, task: Task) -> None:
        again = partial(_ImportedWorld, self.events[0])
        self._usual = Extracted([task.attach(WorldHandle(self.digest, None, self.packs, again, self))], [])


def _first_event(time: datetime, tables: Tables, logs: Sequence[LogEntry], persona: Record, schemas: Record) -> Event:
    fixtures = tuple(Change(table, *item) for table, records in tables.items() for item in records.items())
    learnt = tuple(map(PersonaChange._make, persona.items()))
    return Event(0, time, "seed", IMPORTED, (), fixtures, tuple(logs), learnt, {"schemas": schemas})


def _ours(folder: Path, packs: Sequence[PackSource]) -> tuple[Task, Event]:
    """An export of ours. Its verifier is data, so there is no code to trust."""
    stage = Stage(folder / FIXTURES, packs)
    state = stage.snapshot
    return read_task(folder, stage), _first_event(state.time, state.tables, state.logs, state.persona, state.schemas)


def _theirs(reading: Reading, trusted: bool, judge: str) -> tuple[Task, Event]:
    imported = reading.imported.model_copy(update={"judge": judge}).consent(trusted)
    # It names folders and files in runs and exports.
    task_id = re.sub(r"[^\w.-]", "_", reading.id).lstrip(".")[:150] or "task"
    unknown = dict.fromkeys(["department", "industry", "city"], "") | dict.fromkeys(["role", "company"], "unknown")
    persona = Persona.model_validate(
        {"id": f"imported_{digest(task_id)[:8]}", "archetype": "imported", "name": "me", "cast": [], **unknown}
        | {"email": "me@imported.example", "work_email": "me@imported.example", "projects": ["unknown"]}
        | {"timezone": "UTC", "currency": "USD", "work_days": ["mon", "tue", "wed", "thu", "fri"], "work_hours": "9-17"}
    )
    blank: Record = {name: [] for name in ("instructions", "facts", "referents", "evidence", "computations")}
    blank |= {name: [] for name in ("reference", "alternatives", "decoys")}
    task = Task(
        id=task_id,
        query=reading.query,
        seed=imported.dialect,
        category=reading.category or "imported",
        mode="request",
        persona_id=persona.id,
        storyline=task_id,
        round=0,
        time=reading.time,
        history="",
        noise_ratio=0,
        days=0,
        services=imported.services,
        needs=[],
        verifier=Verifier(checks=[imported]),
        **blank,
    )
    schemas = _schemas(reading.tables, imported.services)
    return task, _first_event(reading.time, reading.tables, reading.logs, persona.model_dump(mode="json"), schemas)


def _schemas(tables: Tables, services: Sequence[str]) -> dict[str, dict[str, str]]:
    """A table's columns are the fields that all its records have. Dates are text, since their spellings vary."""
    ours = toolbox_with()
    names = [table for table in flat.RECORDS if table.partition(".")[0] in services]
    names += [table for name in services if name not in plain.SERVICES for table in ours.services[name].tables]
    names += [f"{name}.{OUTBOX}" for name in (*services, "phone") if name in (*plain.SERVICES, "phone")]
    schemas = {}
    for table in dict.fromkeys([*names, workspace.files.name, *tables]):
        records = list(tables.get(table, {}).values())
        shared = {
            name.lower(): name for name in next(iter(records), ()) if name and all(name in record for record in records)
        }
        kinds = {
            name: frozenset(type(record[name]) for record in records if record[name] is not None)
            for name in shared.values()
        }
        schemas[table] = {name: _SQL_TYPES.get(found, "JSON") for name, found in kinds.items()} or {"id": "VARCHAR"}
    return schemas
