"""A dataset's folder: dataset.json, a file of tasks per split, and the truth of each world."""

import inspect
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any

import orjson

from worldsim import meaning, tasks
from worldsim.datasets import balance, card, review
from worldsim.errors import Error, unknown
from worldsim.files import StrPath, read_manifest
from worldsim.services import common, kit
from worldsim.showing import as_html, as_rich
from worldsim.simulation.pack import PackSource, portable, toolbox_of
from worldsim.simulation.storage import sealed_lines
from worldsim.simulation.world import stored_handle
from worldsim.tasks import Task
from worldsim.tasks.toolbox import Toolbox

MANIFEST = "dataset.json"
WORLDS = "worlds"
CARD = "README.md"
SPLITS = ("eval", "train", "mini")


class Dataset:
    """Opening one reads only its manifest. A split is read when it is first used, and a world when a task needs it."""

    def __init__(self, path: Path, packs: Sequence[PackSource]) -> None:
        self.path, self.packs = path, packs
        self.manifest = read_manifest(path, MANIFEST, "dataset")
        if not {"splits", "worlds", "rejections", "fingerprint"} <= self.manifest.keys():
            raise Error(f"{path / MANIFEST} is damaged.")

    _repr_html_, __rich__ = as_html, as_rich

    def __repr__(self) -> str:
        sizes = " and ".join(f"{split['tasks']:,} {name}" for name, split in self.manifest["splits"].items())
        return f"<Dataset of {sizes} tasks from {len(self.manifest['worlds'])} worlds>"

    @cached_property
    def eval(self) -> list[Task]:
        return list(self.each("eval"))

    @cached_property
    def train(self) -> list[Task]:
        return list(self.each("train"))

    @cached_property
    def mini(self) -> list[Task]:
        """A stratified part of eval, for quick runs."""
        ids = set(self.manifest.get("mini") or balance.mini(self.eval))
        return [task for task in self.eval if task.id in ids]

    @property
    def splits(self) -> dict[str, list[Task]]:
        return {"eval": self.eval, "train": self.train}

    def kept(self, tasks: Iterable[Task]) -> list[Task]:
        """Those that review has not rejected, less the twins of those that it has."""
        return review.kept(self, tasks)

    @property
    def rejections(self) -> dict[str, dict[str, int]]:
        """How many candidates failed a gate, by seed and reason."""
        return dict(self.manifest["rejections"])

    @property
    def candidates(self) -> dict[str, int]:
        """How many storylines were put to the gates, by seed."""
        return dict(self.manifest.get("candidates", {}))

    @property
    def left_out(self) -> dict[str, str]:
        """The seeds that suited no persona or did not fit some of the worlds, and why."""
        return dict(self.manifest.get("left_out", {}))

    @property
    def held_out(self) -> dict[str, Any]:
        """What train has none of: the names of the "seeds", and the share of the "phrases"."""
        return dict(self.manifest.get("held_out", {"seeds": [], "phrases": 0}))

    @property
    def card(self) -> str:
        """Its statistics and settings, as Markdown."""
        return card.card(self.summary(), self.manifest.get("settings", {}))

    def summary(self) -> dict[str, Any]:
        words = self.manifest.get("words", {})
        return {
            "path": str(self.path),
            "splits": {name: card.statistics(found, words) for name, found in self.splits.items()},
            "mini": card.statistics(self.mini, words),
            **{name: getattr(self, name) for name in ("held_out", "candidates", "rejections", "left_out")},
        }

    def each(self, split: str) -> Iterator[Task]:
        """The tasks of eval or train one at a time, in memory that does not grow with the split."""
        if split not in self.manifest["splits"]:
            raise Error(unknown("split", split, self.manifest["splits"]))
        lines = sealed_lines(self.path / f"{split}.jsonl", self.manifest["splits"][split]["seal"], MANIFEST)
        return (self._attached(Task.model_validate(orjson.loads(line))) for line in lines)

    def _attached(self, task: Task) -> Task:
        name = task.persona_id
        return task.attach(stored_handle(self.manifest["worlds"][name], self.path / WORLDS / name, self.packs))


def load_dataset(path: StrPath, packs: Iterable[PackSource] = ()) -> Dataset:
    """Open a stored dataset. `packs` matters only if yours bring services or checks, or for `ladder`."""
    sources = portable(packs)
    toolbox_of(sources)  # loads their kinds of check, which stored tasks may use
    return Dataset(Path(path).expanduser().resolve(), sources)


@cache
def code_version() -> str:
    """A hash of worldsim's code, and of the versions of the libraries whose data gets into a world."""
    from importlib.metadata import version

    content = _hashes(Path(meaning.__file__).parent.rglob("*.py"))
    return sha256(repr([content, version("faker"), version("holidays")]).encode()).hexdigest()[:16]


def _hashes(files: Iterable[Path]) -> list[bytes]:
    return sorted(sha256(file.read_bytes().replace(b"\r\n", b"\n")).digest() for file in files if file.is_file())


def fingerprint(toolbox: Toolbox) -> str:
    """A hash of the code that verdicts depend on: the services, what they share, their kit and the checks."""
    functions = [tool.function for tool in toolbox.tools.values()]
    sources = [*functions, *(table.row for table in toolbox.tables.values()), meaning]
    files = {Path(file) for source in sources if (file := getattr(inspect.getmodule(source), "__file__", None))}
    files |= {file for package in (common, kit, tasks) for file in Path(package.__path__[0]).glob("*.py")}
    schemas = orjson.dumps([toolbox.table_schemas, toolbox.schemas(toolbox.offered)])
    return sha256(b"".join([schemas, *_hashes(files)])).hexdigest()[:16]
