"""A world's folder: events.jsonl, the recipe in world.json, the tasks in tasks.json, and the projections."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import orjson

from worldsim.errors import Error
from worldsim.files import FORMAT, read_manifest, replacing, validate, write_json
from worldsim.simulation.recipe import Recipe
from worldsim.streams import digest
from worldsim.tasks import Task

MANIFEST = "world.json"
TASKS = "tasks.json"


class Rejection(NamedTuple):
    """An open storyline that did not become a task."""

    seed: str
    round: int
    reason: str
    detail: str


class Extracted(NamedTuple):
    tasks: list[Task]
    rejections: list[Rejection]


def write_manifest(folder: Path, recipe: Recipe, projections: bool) -> None:
    write_json(
        folder / MANIFEST, {"format": FORMAT, "projections": projections, "recipe": recipe.model_dump(mode="json")}
    )


def read_recipe(folder: Path) -> tuple[Recipe, bool]:
    """The recipe, and whether the folder keeps projections."""
    manifest = read_manifest(folder, MANIFEST, "world")
    return validate(Recipe, manifest.get("recipe"), folder / MANIFEST), bool(manifest.get("projections"))


def seal(content: bytes) -> str:
    """A checksum for stored tasks, since a damaged check would give wrong verdicts without a sign."""
    return digest(content)


def read_sealed(file: Path, expected: str | None, manifest: str) -> bytes:
    """A file's content, if it has the seal that `manifest` recorded."""
    content = read_stored(file)
    if seal(content) != expected:
        raise Error(f"{file} is damaged or was edited: it does not match {manifest}.")
    return content


def read_stored(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError as error:
        raise Error(f"Cannot read {file}: {error.strerror}.") from None


def write_tasks(folder: Path, world_digest: str, extracted: Extracted) -> None:
    body = {"tasks": [task.to_data() for task in extracted.tasks], "rejections": list(map(tuple, extracted.rejections))}
    with replacing(folder / TASKS) as aside:
        aside.write_bytes(orjson.dumps({"world": world_digest, "seal": seal(orjson.dumps(body)), **body}))


def read_tasks(folder: Path, world_digest: str) -> Extracted | None:
    """The stored tasks, or None if there are none for the world as it now is."""
    try:
        stored = orjson.loads((folder / TASKS).read_bytes())
        if stored.pop("world") != world_digest:
            return None
        whole = stored.pop("seal") == seal(orjson.dumps(stored))
    except FileNotFoundError:
        return None
    except (ValueError, KeyError, TypeError, AttributeError):
        whole = False
    if not whole:
        raise Error(f"{folder / TASKS} is damaged: delete it, and the tasks will be extracted again.")
    tasks: Sequence[object] = stored["tasks"]
    return Extracted(
        [validate(Task, task, folder / TASKS) for task in tasks], list(map(Rejection._make, stored["rejections"]))
    )
