"""A world's folder: events.jsonl, the recipe in world.json, the tasks in tasks.json, and the projections."""

from collections.abc import Iterator, Sequence
from functools import partial
from hashlib import blake2b
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import orjson

from worldsim import files
from worldsim.errors import Error
from worldsim.events import Event, journal
from worldsim.files import read_manifest, replacing, validate
from worldsim.simulation.recipe import Recipe
from worldsim.streams import digest
from worldsim.tasks import Task

MANIFEST = "world.json"
IMPORTED = "import"  # the source of round 0 in a world that is made of someone else's task
TASKS = "tasks.json"
_PIECE = 1 << 20


class Rejection(NamedTuple):
    """An open storyline that did not become a task."""

    seed: str
    round: int
    reason: str
    detail: str


class Extracted(NamedTuple):
    tasks: list[Task]
    rejections: list[Rejection]


def _manifest(recipe: Recipe, projections: bool) -> dict[str, Any]:
    return {"projections": projections, "recipe": recipe.model_dump(mode="json")}


def write_manifest(folder: Path, recipe: Recipe, projections: bool) -> None:
    files.write_manifest(folder / MANIFEST, _manifest(recipe, projections))


def truth(recipe: Recipe, events: Sequence[Event]) -> dict[str, bytes]:
    """The files of a world as a dataset keeps it, by name."""
    log = b"".join(line for _, line in journal.chain("", events))
    return {MANIFEST: files.manifest_of(_manifest(recipe, projections=False)), journal.FILE: log}


def read_recipe(folder: Path) -> tuple[Recipe, bool]:
    """The recipe, and whether the folder keeps projections."""
    manifest = read_manifest(folder, MANIFEST, "world")
    return validate(Recipe, manifest.get("recipe"), folder / MANIFEST), bool(manifest.get("projections"))


def seal(content: bytes) -> str:
    """A checksum for stored tasks, since a damaged check would give wrong verdicts without a sign."""
    return digest(content)


def sealed_lines(file: Path, expected: str | None, manifest: str) -> Iterator[bytes]:
    """A file's lines, if it has the seal that `manifest` recorded. It is never in memory whole."""
    try:
        with file.open("rb") as stored:
            if _seal_of(stored) != expected:
                raise Error(f"{file} is damaged or was edited: it does not match {manifest}.")
            stored.seek(0)
            yield from stored
    except OSError as error:
        raise Error(f"Cannot read {file}: {error.strerror}.") from None


def _seal_of(file: BinaryIO) -> str:
    """`seal` of its content, piece by piece. That hashes the content's `repr`, whose quotes depend on all of it."""
    quotes = {quote for piece in iter(partial(file.read, _PIECE), b"") for quote in (b"'", b'"') if quote in piece}
    quote, forcing = ('"', b"'") if quotes == {b"'"} else ("'", b'"')
    content = blake2b(f"(b{quote}".encode(), digest_size=16)
    file.seek(0)
    while piece := file.read(_PIECE):
        content.update(repr(forcing + piece)[3:-1].encode())
    content.update(f"{quote},)".encode())
    return content.hexdigest()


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
