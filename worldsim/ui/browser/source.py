"""What is being browsed: its tasks, and any moment of its worlds."""

import os
from collections.abc import Iterable
from functools import cached_property, lru_cache
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple, TypeAlias

from worldsim.datasets import dataset as datasets
from worldsim.datasets.dataset import Dataset
from worldsim.errors import Error
from worldsim.events import Event, Snapshot
from worldsim.files import StrPath
from worldsim.harness import store
from worldsim.harness.report import Report
from worldsim.simulation import storage
from worldsim.simulation.ladder import world_of
from worldsim.simulation.pack import PackSource
from worldsim.simulation.world import World, load
from worldsim.tasks import Task

Browsable: TypeAlias = World | Dataset | Report | Task | Iterable[Task] | StrPath
_SNAPSHOTS_KEPT = 4


class Moment(NamedTuple):
    world: World
    round: int
    snapshot: Snapshot
    events: list[Event]  # the round's own, and then those of a task's fork


class Source:
    def __init__(self, given: Browsable, packs: Iterable[PackSource] = ()) -> None:
        found = _opened(Path(given).expanduser(), packs) if isinstance(given, str | os.PathLike) else given
        self.world = found if isinstance(found, World) else None
        self.dataset = found if isinstance(found, Dataset) else None
        self.report = found if isinstance(found, Report) else None
        self._listed = [] if isinstance(found, World | Dataset | Report) else _listed(found)
        self._snapshot = lru_cache(_SNAPSHOTS_KEPT)(World.at)
        # A page asks for several views of a round at once, and they share one fold.
        self._folding, self._extracting = Lock(), Lock()

    def overview(self) -> dict[str, Any]:
        if self.world:
            return {"kind": "world", "title": f"{self.world.persona.name}, {self.world.persona.role}"}
        if self.dataset:
            return {"kind": "dataset", "title": self.dataset.path.name}
        if self.report:
            return {"kind": "run", "title": self.report.path.name if self.report.path else self.report.agent}
        return {"kind": "tasks", "title": ""}

    @property
    def tasks(self) -> dict[str, Task]:
        if not self.world:
            return self._fixed_tasks
        with self._extracting:  # a notebook may have advanced the world since the last look
            return {task.id: task for task in self.world.tasks()}

    @cached_property
    def _fixed_tasks(self) -> dict[str, Task]:
        if self.dataset:
            return {task.id: task for tasks in self.dataset.splits.values() for task in tasks}
        return self.report.tasks if self.report else {task.id: task for task in self._listed}

    def task(self, task_id: str) -> Task:
        if (task := self.tasks.get(task_id)) is None:
            raise Error(f"There is no task {task_id!r:.120}.")
        return task

    def moment(self, task: str = "", at: str = "") -> Moment:
        """A round or a date of a task's world. With no `at`, it is what the task sees, or else the last round."""
        if task and not at:
            found = self.task(task)
            world = world_of(found)
            events = [world.events[found.round], *map(Event.from_data, found.branch)]
            return Moment(world, found.round, found.snapshot, events)
        if (chosen := world_of(self.task(task)) if task else self.world) is None:
            raise Error("Choose a task, to see its world.")
        round = chosen.round_at(at or chosen.rounds)
        with self._folding:
            return Moment(chosen, round, self._snapshot(chosen, round), [chosen.events[round]])


def _opened(path: Path, packs: Iterable[PackSource]) -> World | Dataset | Report:
    if (path / store.MANIFEST).exists():
        return store.load_run(path, packs)
    if (path / datasets.MANIFEST).exists():
        return datasets.load_dataset(path, packs)
    if (path / storage.MANIFEST).exists():
        return load(path, packs)
    raise Error(f"{path} is not a world, a dataset or a run.")


def _listed(given: Task | Iterable[Task]) -> list[Task]:
    tasks = [given] if isinstance(given, Task) else list(given) if isinstance(given, Iterable) else []
    if not tasks or not all(isinstance(task, Task) for task in tasks):
        raise Error("The browser opens a world, a dataset, a run, one or more tasks, or a stored folder.")
    return tasks
