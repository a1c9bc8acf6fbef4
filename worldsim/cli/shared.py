"""The options and helpers that commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import orjson
import typer

import worldsim
from worldsim.errors import unknown

if TYPE_CHECKING:
    from worldsim import Dataset, Task, World

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Stored = Annotated[Path, typer.Argument(help="The folder of a world or a dataset.")]
At = Annotated[str | None, typer.Option("--at", "--round", help="A round, a date or a date and time.")]
Start = Annotated[str | None, typer.Option(help="The first day. By default the seed decides.")]
Packs = Annotated[list[Path] | None, typer.Option("--pack", help="A seed pack of your own. May be repeated.")]
TaskSeeds = Annotated[list[str] | None, typer.Option("--task-seed", help="Use only these. May be repeated.")]
NoiseSeeds = Annotated[list[str] | None, typer.Option("--noise-seed", help="Use only these. May be repeated.")]
Personas = Annotated[list[str] | None, typer.Option("--persona", help="Use only these. May be repeated.")]
Split = Annotated[str | None, typer.Option(help="Only this split of a dataset: eval, train or mini.")]
Workers = Annotated[int | None, typer.Option(help="Processes. One for each core by default.")]


def emit(data: Any, as_json: bool, view: Callable[[Any], None]) -> None:
    if as_json:
        print(orjson.dumps(data, default=_json_value, option=orjson.OPT_INDENT_2 | orjson.OPT_NON_STR_KEYS).decode())
    else:
        view(data)


def _json_value(value: object) -> object:
    from decimal import Decimal

    return float(value) if isinstance(value, Decimal) else str(value)


def open_stored(path: Path, packs: list[Path] | None) -> "World | Dataset":
    return (worldsim.load_dataset if (path / "dataset.json").exists() else worldsim.load)(path, packs or ())


def tasks_of(found: "World | Dataset", split: str | None = None) -> "list[Task]":
    if isinstance(found, worldsim.World):
        return found.tasks()
    from worldsim.datasets.dataset import SPLITS

    if split not in (None, *SPLITS):
        raise worldsim.Error(unknown("split", split, SPLITS))
    return getattr(found, split) if split else [*found.eval, *found.train]


def choose(tasks: "list[Task]", wanted: str) -> "Task":
    for number, task in enumerate(tasks, 1):
        if wanted in (task.id, str(number)):
            return task
    raise worldsim.Error(f"There is no task {wanted!r}: give an id, or a number from 1 to {len(tasks)}.")


def describe(found: "World | Dataset", at: str | None, as_json: bool) -> None:
    from worldsim.ui import terminal

    if isinstance(found, worldsim.World):
        emit(found.summary(at), as_json, terminal.print_fields)
    else:
        emit(found.summary(), as_json, terminal.print_dataset)


def require_dataset(found: object, split: str | None) -> None:
    if split and not isinstance(found, worldsim.Dataset):
        raise worldsim.Error("Only a dataset has splits: leave out --split.")
