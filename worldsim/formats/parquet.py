"""Parquet that `datasets.load_dataset` opens: a row for each task, and beside the rows the worlds that they need."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import orjson

from worldsim.datasets.dataset import CARD, SPLITS, WORLDS
from worldsim.errors import Error
from worldsim.files import StrPath, validate
from worldsim.formats.adapting import needing, traits
from worldsim.simulation.ladder import world_of
from worldsim.simulation.pack import PackSource, portable, toolbox_of
from worldsim.simulation.world import stored_handle
from worldsim.tasks import Task

FILE = "tasks.parquet"
_ROWS_PER_GROUP = 1000
_CARD = """\
---
configs:
- config_name: default
  data_files:
{files}
---

# Tasks for a personal assistant, from worldsim

`prompt` holds the opening messages. `task` holds the verifier and the answer: keep it from the model.
To play and grade a row, with this folder on disk: `worldsim.formats.parquet.task_of(row, folder).episode()`.
"""


def write_split(tasks: Sequence[Task], folder: Path) -> None:
    """A folder that is named for a split shares the card and the worlds in its parent with the other splits."""
    with needing("parquet", "pyarrow"):
        import pyarrow
        import pyarrow.parquet
    if not tasks:  # `datasets` refuses a split without rows
        return
    root = folder.parent if folder.name in SPLITS else folder
    folder.mkdir(parents=True, exist_ok=True)
    # World by world, so that each is loaded once.
    rows = {task: _row(task, root) for task in sorted(tasks, key=lambda task: task.persona_id)}
    # Given outright, since a column that is all null in one split would get another type than in the next.
    text, number = pyarrow.string(), pyarrow.int64()
    columns = {
        "id": text,
        "prompt": pyarrow.list_(pyarrow.struct({"role": text, "content": text})),
        **dict.fromkeys(["query", "seed", "category", "mode", "twin_id", "persona_id", "difficulty"], text),
        **dict.fromkeys(["stage", "conflicts", "hops", "days"], number),
        "noise_ratio": pyarrow.float64(),
        **dict.fromkeys(["needs", "held_out"], pyarrow.list_(text)),
        **dict.fromkeys(["world", "task"], text),
    }
    table = pyarrow.Table.from_pylist([rows[task] for task in tasks], pyarrow.schema(columns))
    pyarrow.parquet.write_table(table, folder / FILE, _ROWS_PER_GROUP, compression="zstd")
    _write_card(root)


def _row(task: Task, root: Path) -> dict[str, Any]:
    world = world_of(task)
    if not (root / WORLDS / world.digest).exists():
        world.fork().save(root / WORLDS / world.digest, truth_only=True)
    opening = {"id": task.id, "prompt": task.episode().messages, "query": task.query}
    return opening | traits(task) | {"world": world.digest, "task": orjson.dumps(task.to_data()).decode()}


def _write_card(root: Path) -> None:
    """Without it, `datasets` would call eval "test", and take the worlds for rows."""
    paths = {split: f"{split}/{FILE}" for split in SPLITS if (root / split / FILE).exists()} or {"train": FILE}
    files = "\n".join(f"  - split: {split}\n    path: {path}" for split, path in paths.items())
    (root / CARD).write_text(_CARD.format(files=files), encoding="utf-8")


def task_of(row: Mapping[str, Any], folder: StrPath, packs: Iterable[PackSource] = ()) -> Task:
    """The task of a row, on its world in the exported `folder`. `packs` is as for `load_dataset`."""
    sources = portable(packs)
    toolbox_of(sources)  # loads their kinds of check
    try:
        digest, data = bytes.fromhex(row["world"]).hex(), orjson.loads(row["task"])
    except (KeyError, TypeError, ValueError):
        raise Error("This needs one row of an exported split, with its columns `world` and `task`.") from None
    path = Path(folder).expanduser().resolve() / WORLDS / digest
    if not path.is_dir():
        raise Error(f"{folder} lacks this row's world: give the whole exported folder, with {WORLDS}/ in it.")
    return validate(Task, data, "task").attach(stored_handle(digest, path, sources))
