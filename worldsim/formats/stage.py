"""A task apart from its world's history, in two files: the stage that the agent acts on, and the verifier.

The stage holds what a `Session` holds and the opening messages: no check, no reference and no mark of what is signal.
"""

import json
import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

import orjson

from worldsim.errors import Error
from worldsim.events import LogEntry, Record, Snapshot
from worldsim.files import FORMAT, read_manifest, validate, write_json
from worldsim.simulation.pack import PackSource, portable, toolbox_of
from worldsim.tasks import Episode, Task
from worldsim.tasks.session import Session
from worldsim.tasks.toolbox import Toolbox

FIXTURES = "fixtures"
STAGE = "worldsim.json"
VARIABLE = "WORLDSIM_FIXTURES"  # points a service to its stage
VERIFIER = "verifier.json"


class Stage:
    """What `write_stage` wrote. It is also an origin for the task, and pickles as its folder."""

    def __init__(self, folder: Path, packs: Iterable[PackSource] = ()) -> None:
        self.folder, self.packs = folder.resolve(), portable(packs)
        stored = read_manifest(self.folder, STAGE, "folder of worldsim's fixtures")
        try:
            time = datetime.fromisoformat(stored["time"]).astimezone(ZoneInfo(stored["persona"]["timezone"]))
            logs = list(map(LogEntry._make, stored["logs"]))
            self.snapshot = Snapshot(0, time, stored["tables"], logs, stored["persona"], stored["schemas"])
            self.setting: Record = stored["setting"]
            self.messages: list[dict[str, str]] = stored["messages"]
            names, digest, copies = stored["services"], stored["digest"], stored["copies"]
        except (KeyError, TypeError, ValueError):
            raise Error(f"{self.folder / STAGE} is damaged.") from None
        if self.snapshot.digest != digest:
            raise Error(f"{self.folder / STAGE} is damaged or was edited: export the task again.")
        for name, checksum in copies.items():
            if (copy := self.folder / name).is_file() and _checksum(copy) != checksum:
                raise Error(f"{copy} was edited, but the task and its verifier rest on {STAGE}: undo the edit.")
        at_hand = toolbox_of(self.packs)
        if missing := [name for name in names if name not in at_hand.services]:
            raise Error(f"This task has the service {missing[0]}: pass the pack that defines it as packs=.")
        self.toolbox = at_hand if names == list(at_hand.services) else Toolbox(map(at_hand.services.__getitem__, names))

    def __reduce__(self) -> tuple[Any, ...]:
        return Stage, (self.folder, self.packs)

    def session(self, **options: Any) -> Session:
        """The agent's side of a fresh episode. The options are `Session`'s."""
        return Session(self.snapshot, self.toolbox, self.setting, **options)

    def stage(self, task: Task) -> tuple[Snapshot, Toolbox]:
        rounds = task.round + len(task.branch)
        return self.snapshot.derived(("round", rounds), lambda: replace(self.snapshot, round=rounds)), self.toolbox


def packs_named() -> list[Path]:
    """The packs for a process that someone else's runner starts, and to which we can pass no argument."""
    return [Path(name) for name in os.environ.get("WORLDSIM_PACKS", "").split(os.pathsep) if name]


def require_ours(task: Task) -> None:
    if task.imported:
        raise Error(f"Task {task.id} is imported, and has no verifier to export: use its own folder.")


def _checksum(file: Path) -> str:
    """Of its data, whatever its layout."""
    try:
        return sha256(orjson.dumps(json.loads(file.read_bytes()), option=orjson.OPT_SORT_KEYS)).hexdigest()[:16]
    except (OSError, ValueError, TypeError):
        return ""


def write_stage(task: Task, folder: Path, copies: Iterable[Path] = ()) -> None:
    """Write the agent's side into `folder`. Records go by id, so that their order says nothing of their origin.

    `copies` are files in `folder` that repeat its tables. An edit to one would change nothing, so it is an error.
    """
    require_ours(task)
    snapshot, toolbox = task.origin.stage(task)
    stored = {
        "format": FORMAT,
        "digest": snapshot.digest,
        "copies": {file.relative_to(folder).as_posix(): _checksum(file) for file in copies},
        "time": snapshot.time.isoformat(),
        "messages": task.episode().messages,
        "setting": task.setting,
        "services": list(toolbox.services),
        "persona": snapshot.persona,
        "schemas": snapshot.schemas,
        "tables": {name: dict(sorted(records.items())) for name, records in snapshot.tables.items()},
        "logs": list(map(tuple, snapshot.logs)),
    }
    folder.mkdir(parents=True, exist_ok=True)
    (folder / STAGE).write_bytes(orjson.dumps(stored))


def write_verifier(task: Task, folder: Path) -> None:
    """Write the whole task as data. The agent must not reach it."""
    folder.mkdir(parents=True, exist_ok=True)
    write_json(folder / VERIFIER, task.to_data())


def read_task(folder: Path, stage: Stage) -> Task:
    """The task whose verifier is in `folder`, on its stage."""
    try:
        stored = orjson.loads((folder / VERIFIER).read_bytes())
    except (OSError, ValueError):
        raise Error(f"{folder / VERIFIER} is missing or damaged.") from None
    task = validate(Task, stored, folder / VERIFIER).attach(stage)
    if task.time != stage.snapshot.time or task.query not in stage.messages[-1]["content"]:
        raise Error(f"{folder / VERIFIER} belongs to another task than the fixtures in {stage.folder}.")
    return task


@dataclass(frozen=True)
class Reported:
    """A successful call, as someone else's runner recorded it."""

    tool: str
    arguments: Record | str
    result: Any


def replayed(task: Task, calls: Iterable[Reported]) -> Episode:
    """An unfinished episode with these calls made. A reply that differs is an error, and not a verdict."""
    episode = task.episode()
    for number, call in enumerate(calls, 1):
        if (result := episode.call(call.tool, call.arguments)) != call.result:
            raise Error(
                f"Call {number}, of {call.tool}, gives another reply on replay, so the run has no verdict. "
                f"Were its services this task's, and reset? It now gives {orjson.dumps(result).decode():.200}"
            )
    return episode
