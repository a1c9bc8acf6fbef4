"""Outside formats, one module each."""

from collections.abc import Callable, Iterable
from importlib import import_module
from pathlib import Path

from worldsim.datasets.dataset import Dataset
from worldsim.datasets.streaming import Stream
from worldsim.errors import Error, unknown
from worldsim.files import StrPath, new_folder
from worldsim.formats import trajectories
from worldsim.harness.evaluation import evaluate
from worldsim.harness.report import Report
from worldsim.progress import if_slow
from worldsim.simulation.world import World
from worldsim.tasks import Task

# Each module has `write_task(task, folder)` for a folder of its own, or `write_split(tasks, folder)`.
TASK_FORMATS = {"claw-anything": "claw_anything", "clawenvkit": "clawenvkit", "harbor": "harbor", "parquet": "parquet"}
RESULTS = "clawenvkit-results"
TRAJECTORY_WRITERS: dict[str, Callable[[Report, Path], None]] = {
    "sft": trajectories.write_sft,
    "claw-trace": trajectories.write_traces,
}


def export(
    source: Dataset | World | Report | Task | Iterable[Task], path: StrPath, format: str = "claw-anything"
) -> Path:
    """Write tasks or trajectories into a new folder, in which a dataset's splits get a folder each.

    The trajectories of a run are those that passed, and those of tasks are their reference solutions.
    """
    if format not in (*TASK_FORMATS, *TRAJECTORY_WRITERS, RESULTS):
        raise Error(unknown("format", format, [*TASK_FORMATS, *TRAJECTORY_WRITERS, RESULTS]))
    if format == RESULTS:
        from worldsim.formats.clawenvkit_results import write_results

        if not isinstance(source, Report):
            raise Error(f"Only a run has results to export as {RESULTS}.")
        return write_results(source, path)
    if (
        isinstance(source, Report)
        and format in TRAJECTORY_WRITERS
        and not any(map(trajectories.is_exemplary, source.graded))
    ):
        raise Error("No trial of this run passed and ended in a reply, so it has no trajectory to export.")
    splits = _splits(source)
    if not any(splits.values()):
        raise Error("There is no task to export: review rejected them all, or a world needs more days and rounds.")
    with new_folder(path) as folder:
        for split, tasks in splits.items():
            (folder / split).mkdir(exist_ok=True)
            if format in TASK_FORMATS:
                _write_tasks(list(dict.fromkeys(tasks)), folder / split, format)
            elif tasks:
                run = (
                    source
                    if isinstance(source, Report)
                    else evaluate(tasks, "reference", concurrency=1, progress=False)
                )
                TRAJECTORY_WRITERS[format](run, folder / split)
    return Path(path)


def _write_tasks(tasks: list[Task], folder: Path, format: str) -> None:
    module = import_module(f"{__name__}.{TASK_FORMATS[format]}")
    if hasattr(module, "write_split"):
        module.write_split(tasks, folder)
        return
    for task in if_slow(tasks, "Tasks"):
        module.write_task(task, folder / task.id)


def _splits(source: Dataset | World | Report | Task | Iterable[Task]) -> dict[str, list[Task]]:
    if isinstance(source, Dataset):
        return {name: source.kept(tasks) for name, tasks in source.splits.items()}
    if isinstance(source, World | Report):
        return {"": source.tasks() if isinstance(source, World) else list(source.tasks.values())}
    if isinstance(source, Stream):
        raise Error("A stream never ends: export some of it, with itertools.islice(stream, count).")
    tasks = [source] if isinstance(source, Task) else list(source)
    if not all(isinstance(task, Task) for task in tasks):
        raise Error(
            "export takes a dataset, a world, a run or tasks. Open a folder with load_dataset, load or load_run."
        )
    return {"": tasks}
