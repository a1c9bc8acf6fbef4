"""A run's folder: run.json, its tasks and their worlds, and trials.jsonl, which grows as trials finish."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

import orjson

from worldsim.errors import Error
from worldsim.files import (
    StrPath,
    append_lines,
    clear_up,
    locked,
    new_folder,
    read_manifest,
    trim_torn_line,
    validate,
    write_manifest,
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
_CHECKSUM = re.compile(rb',"checksum":"([0-9a-f]{16})"}')
_CHECKSUM_BYTES = 31


def _create(path: StrPath, report: Report) -> None:
    with new_folder(path) as folder:
        lines = []
        for task in report.tasks.values():
            handle = handle_of(task)
            if not (target := folder / WORLDS / handle.digest).exists():
                handle.store(target)  # a run holds its own worlds, so that it can be regraded anywhere
            lines.append(orjson.dumps({"world": handle.digest, "task": task.to_data()}) + b"\n")
        (folder / TASKS).write_bytes(content := b"".join(lines))
        (folder / TRIALS).touch()
        _write_manifest(folder, report, storage.seal(content))


def _write_manifest(folder: Path, report: Report, seal: str) -> None:
    details = {"agent": report.agent, "trials": report.trials_each, "conditions": report.conditions.model_dump()}
    write_manifest(folder / MANIFEST, {**details, "seal": seal})


@contextmanager
def recording(path: StrPath, report: Report) -> Iterator[Path]:
    """Start a run's folder, or take up the same run where it stopped. Its earlier trials join `report`."""
    folder = Path(path).expanduser().resolve()
    clear_up(folder)
    if not (folder / MANIFEST).exists():
        _create(path, report)
    with locked(folder):
        stored = _read(folder, ())
        trim_torn_line(folder / TRIALS)
        changed = [name for name, value in stored.conditions if getattr(report.conditions, name) != value]
        changed += ["agent"] * (stored.agent != report.agent) + ["tasks"] * (stored.tasks.keys() != report.tasks.keys())
        if changed:
            raise Error(f"{os.fspath(path)} holds a run that differs in {', '.join(changed)}: choose a new folder.")
        report.attempts, report.path = stored.attempts, folder
        report.trials_each = max(report.trials_each, stored.trials_each)
        _write_manifest(folder, report, read_manifest(folder, MANIFEST, "run")["seal"])
        yield folder


def record(folder: Path, trial: Trial) -> None:
    body = orjson.dumps(trial.model_dump(mode="json"))
    append_lines(folder / TRIALS, [b'%b,"checksum":"%b"}\n' % (body[:-1], _checksum(body))])


def _checksum(body: bytes) -> bytes:
    return sha256(body).hexdigest()[:16].encode()


def _trials(file: Path) -> Iterator[Trial]:
    """A torn last line is no trial. Format 1 may lack the checksums."""
    *lines, torn = storage.read_stored(file).split(b"\n")
    if _CHECKSUM.fullmatch(torn[-_CHECKSUM_BYTES - 1 : -1]):  # whole, with another byte for its line end
        lines.append(torn)
    for number, line in enumerate(lines, 1):
        sealed = _CHECKSUM.fullmatch(line[-_CHECKSUM_BYTES:])
        body = line[:-_CHECKSUM_BYTES] + b"}" if sealed else line
        try:
            if sealed and sealed[1] != _checksum(body):
                raise ValueError
            yield Trial.model_validate_json(body)
        except ValueError:
            raise Error(f"{file} is damaged at line {number}: delete that line to run its trial again.") from None


def load_run(path: StrPath, packs: Iterable[PackSource] = ()) -> Report:
    """Open a stored run, finished or not."""
    sources = portable(packs)
    toolbox_of(sources)  # loads their kinds of check, which stored tasks may use
    return _read(Path(path).expanduser().resolve(), sources)


def _read(folder: Path, packs: Sequence[PackSource]) -> Report:
    manifest = read_manifest(folder, MANIFEST, "run")
    lines = storage.sealed_lines(folder / TASKS, manifest.get("seal"), MANIFEST)
    tasks = [
        Task.model_validate(row["task"]).attach(stored_handle(row["world"], folder / WORLDS / row["world"], packs))
        for row in map(orjson.loads, lines)
    ]
    trials = list(_trials(folder / TRIALS))
    conditions = validate(Conditions, manifest["conditions"], folder / MANIFEST)
    return Report(manifest["agent"], conditions, manifest["trials"], {task.id: task for task in tasks}, trials, folder)
