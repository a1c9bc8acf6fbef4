"""A dataset of tasks that were made some other way than by `build`. They are its eval split."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import orjson

from worldsim.datasets.dataset import CARD, MANIFEST, WORLDS, fingerprint, load_dataset
from worldsim.files import FORMAT, write_manifest
from worldsim.simulation.pack import Library
from worldsim.simulation.storage import Extracted, seal
from worldsim.simulation.world import World


class Collection:
    """Each world is stored as it is added, so that memory does not grow with their number."""

    def __init__(self, folder: Path, library: Library) -> None:
        self._folder, self._library = folder, library
        self._lines: list[bytes] = []
        self._worlds: dict[str, str] = {}
        self._words: dict[str, int] = {}
        self._candidates: Counter[str] = Counter()
        self._rejections: dict[str, Counter[str]] = defaultdict(Counter)

    def add(self, world: World, found: Extracted) -> None:
        self._candidates.update([*(task.seed for task in found.tasks), *(fault.seed for fault in found.rejections)])
        for fault in found.rejections:
            self._rejections[fault.seed][fault.reason] += 1
        if found.tasks:
            name = world.persona.id
            world.save(self._folder / WORLDS / name, truth_only=True)
            self._worlds[name], self._words[name] = world.digest, world.at(found.tasks[0].round).words
            self._lines += [orjson.dumps(task.to_data()) + b"\n" for task in found.tasks]

    def close(self, settings: Mapping[str, Any]) -> None:
        splits = {"eval": b"".join(self._lines), "train": b""}
        for name, content in splits.items():
            (self._folder / f"{name}.jsonl").write_bytes(content)
        manifest = {
            "format": FORMAT,
            "settings": settings,
            "fingerprint": fingerprint(self._library.toolbox),
            "splits": {name: {"tasks": lines.count(b"\n"), "seal": seal(lines)} for name, lines in splits.items()},
            "worlds": self._worlds,
            "words": self._words,
            "candidates": self._candidates,
            "rejections": self._rejections,
        }
        write_manifest(self._folder / MANIFEST, manifest)
        (self._folder / CARD).write_bytes(load_dataset(self._folder, self._library.sources).card.encode())
