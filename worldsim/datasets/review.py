"""People's decisions on a dataset's tasks, in a file beside the splits that only grows."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Literal, TypeAlias

from worldsim.errors import Error
from worldsim.files import append_lines, trim_torn_line, validate
from worldsim.tasks import Task
from worldsim.tasks.data import Data

if TYPE_CHECKING:
    from worldsim.datasets.dataset import Dataset

FILE = "reviews.jsonl"
Verdict: TypeAlias = Literal["accepted", "rejected", "undecided"]
_LONGEST_WAIT = 10  # seconds, for another reviewer's line


class Decision(Data):
    """A stored line has only the fields that it sets, so a note leaves the verdict as it was."""

    task_id: str
    time: datetime
    verdict: Verdict = "undecided"
    note: str = ""


def decide(dataset: "Dataset", task: Task | str, verdict: Verdict | None = None, note: str | None = None) -> Decision:
    """Store a verdict, a note or both, and return where the task now stands. What is left out stays as it was."""
    from filelock import FileLock, Timeout

    task_id, path = task.id if isinstance(task, Task) else task, dataset.path / FILE
    if not any(known.id == task_id for tasks in dataset.splits.values() for known in tasks):
        raise Error(f"This dataset has no task {task_id!r:.120}.")
    given = {name: value for name, value in (("verdict", verdict), ("note", note)) if value is not None}
    if not given:
        raise Error("Give a verdict, a note or both.")
    decision = validate(Decision, {"task_id": task_id, "time": datetime.now(UTC).replace(microsecond=0), **given})
    try:
        line = decision.model_dump_json(exclude_unset=True).encode() + b"\n"
    except ValueError:
        raise Error("The note is not valid Unicode.") from None
    try:
        with FileLock(path.with_name(f".{FILE}.lock"), timeout=_LONGEST_WAIT):
            earlier = decisions(dataset).get(task_id)
            path.touch()
            trim_torn_line(path)
            append_lines(path, [line])
    except Timeout:
        raise Error(f"Another process is writing to {path}: wait for it to finish.") from None
    except OSError as error:
        raise Error(f"Cannot write to {path}: {error.strerror}.") from None
    return _after(earlier, decision)


def decisions(dataset: "Dataset") -> dict[str, Decision]:
    """Where each reviewed task stands, by its id. A torn last line was never acknowledged, and does not count."""
    path = dataset.path / FILE
    try:
        lines = path.read_bytes().split(b"\n")
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise Error(f"Cannot read {path}: {error.strerror}.") from None
    standing: dict[str, Decision] = {}
    for number, line in enumerate(lines[:-1], 1):
        try:
            decision = Decision.model_validate_json(line)
        except ValueError:
            raise Error(f"{path} is damaged at line {number}: mend or delete that line.") from None
        standing[decision.task_id] = _after(standing.get(decision.task_id), decision)
    return standing


def kept(dataset: "Dataset", tasks: Iterable[Task]) -> list[Task]:
    """The tasks that are not rejected. Half of a proactive pair rewards a fixed habit, so a twin goes with its task."""
    rejected = {task_id for task_id, decision in decisions(dataset).items() if decision.verdict == "rejected"}
    return [task for task in tasks if task.id not in rejected and task.twin_id not in rejected]


def _after(earlier: Decision | None, later: Decision) -> Decision:
    return earlier.model_copy(update=later.model_dump(exclude_unset=True)) if earlier else later
