"""A run's folder: run.json, its tasks and their worlds, and trials.jsonl, which grows as trials finish."""

import os
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import orjson

from worldsim.errors import Error
from worldsim.events import journal
from worldsim.files import (
    FORMAT,
    StrPath,
    append_lines,
    locked,
    new_folder,
    read_manifest,
    trim_torn_line,
    validate,
    write_json,
)
from worldsim.harness.report import Report
from worldsim.harness.settings import Conditions
from worldsim.harness.trial import Trial
from worldsim.simulation import storage
from worldsim.simulation.ladder import handle_of
from worldsim.simulation.pack import PackSource, portable, toolbox_of
from worldsim.simulation.world import stored_handle
from worldsim.tasks import Task

MANIFEST = "run.json"
TASKS = "tasks.jsonl"
TRIALS = "trials.jsonl"
WORLDS = "worlds"


def _create(path: StrPath, report: Report) -> None:
    with new_folder(path) as folder:
        lines = []
        for task in report.tasks.values():
            handle = handle_of(task)
            if not (target := folder / WORLDS / handle.digest).exists():
                _keep_world(task, target)
            lines.append(orjson.dumps({"world": handle.digest, "task": task.to_data()}) + b"\n")
        (folder / TASKS).write_bytes(content := b"".join(lines))
        (folder / TRIALS).touch()
        _write_manifest(folder, report, storage.seal(content))


def _keep_world(task: Task, target: Path) -> None:
    """A run holds its own worlds, so that it can be regraded anywhere. A link costs no space, and a log only grows."""
    handle = handle_of(task)
    if handle.path is None:
        handle.world.fork().save(target, truth_only=True)
        return
    target.mkdir(parents=True)
    storage.write_manifest(target, storage.read_recipe(handle.path)[0], projections=False)
    try:
        os.link(handle.path / journal.FILE, target / journal.FILE)
    except OSError:
        shutil.copyfile(handle.path / journal.FILE, target / journal.FILE)


def _write_manifest(folder: Path, report: Report, seal: str) -> None:
    details = {"agent": report.agent, "trials": report.trials_each, "conditions": report.conditions.model_dump()}
    write_json(folder / MANIFEST, {"format": FORMAT, **details, "seal": seal})


@contextmanager
def recording(path: StrPath, report: Report) -> Iterator[Path]:
    """Start a run's folder, or take up the same run where it stopped. Its earlier trials join `report`."""
    folder = Path(path).expanduser().resolve()
    if not (folder / MANIFEST).exists():
        _create(path, report)
    with locked(folder):
        trim_torn_line(folder / TRIALS)
        stored = _read(folder, ())
        changed = [name for name, value in stored.conditions if getattr(report.conditions, name) != value]
        changed += ["agent"] * (stored.agent != report.agent) + ["tasks"] * (stored.tasks.keys() != report.tasks.keys())
        if changed:
            raise Error(f"{os.fspath(path)} holds a run that differs in {', '.join(changed)}: choose a new folder.")
        report.attempts, report.path = stored.attempts, folder
        report.trials_each = max(report.trials_each, stored.trials_each)
        _write_manifest(folder, report, read_manifest(folder, MANIFEST, "run")["seal"])
        yield folder


def record(folder: Path, trial: Trial) -> None:
    append_lines(folder / TRIALS, [orjson.dumps(trial.model_dump(mode="json")) + b"\n"])


def load_run(path: StrPath, packs: Iterable[PackSource] = ()) -> Report:
    """Open a stored run, finished or not."""
    sources = portable(packs)
    toolbox_of(sources)  # loads their kinds of check, which stored tasks may use
    return _read(Path(path).expanduser().resolve(), sources)


def _read(folder: Path, packs: Sequence[PackSource]) -> Report:
    manifest = read_manifest(folder, MANIFEST, "run")
    content = storage.read_sealed(folder / TASKS, manifest.get("seal"), MANIFEST)
    lines = storage.read_stored(folder / TRIALS).split(b"\n")[:-1]
    tasks = [
        Task.model_validate(row["task"]).attach(stored_handle(row["world"], folder / WORLDS / row["world"], packs))
        for row in map(orjson.loads, content.splitlines())
    ]
    trials = []
    for number, line in enumerate(lines, 1):
        try:
            trials.append(Trial.model_validate_json(line))
        except ValueError:
            raise Error(
                f"{folder / TRIALS} is damaged at line {number}: delete that line to run its trial again."
            ) from None
    conditions = validate(Conditions, manifest["conditions"], folder / MANIFEST)
    return Report(manifest["agent"], conditions, manifest["trials"], {task.id: task for task in tasks}, trials, folder)
