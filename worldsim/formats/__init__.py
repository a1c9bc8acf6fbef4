"""Outside formats, one module each."""

from collections.abc import Callable, Iterable
from pathlib import Path

from worldsim.datasets.dataset import Dataset
from worldsim.errors import Error, unknown
from worldsim.files import StrPath, new_folder
from worldsim.formats import claw_anything
from worldsim.simulation.world import World
from worldsim.tasks import Task

WRITERS: dict[str, Callable[[Task, Path], None]] = {"claw-anything": claw_anything.write_task}


def export(source: Dataset | World | Task | Iterable[Task], path: StrPath, format: str = "claw-anything") -> Path:
    """Write a folder for each task into a new folder: `path/<split>/<id>` for a dataset, or else `path/<id>`."""
    if format not in WRITERS:
        raise Error(unknown("format", format, WRITERS))
    if isinstance(source, Dataset):
        splits = source.splits
    else:
        splits = {
            "": source.tasks() if isinstance(source, World) else [source] if isinstance(source, Task) else list(source)
        }
    if not all(isinstance(task, Task) for tasks in splits.values() for task in tasks):
        raise Error("export takes a dataset, a world or tasks. Open a folder with load_dataset or load first.")
    with new_folder(path) as folder:
        for split, tasks in splits.items():
            (folder / split).mkdir(exist_ok=True)
            for task in dict.fromkeys(tasks):
                WRITERS[format](task, folder / split / task.id)
    return Path(path)
