"""What the adapters for trainers share: their extras, their tasks, and episodes that are graded from their calls."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeAlias

import orjson

from worldsim.datasets.dataset import Dataset
from worldsim.datasets.streaming import Stream
from worldsim.errors import Error
from worldsim.files import validate
from worldsim.harness.loop import MAX_TOOLS
from worldsim.harness.settings import EpisodeOptions
from worldsim.services.kit import Result
from worldsim.simulation.world import World
from worldsim.tasks import Episode, Grade, Task
from worldsim.tasks.session import SCREENSHOT

Tasks: TypeAlias = Iterable[Task] | Task | World


@contextmanager
def needing(extra: str, package: str) -> Iterator[None]:
    """Around the imports that an extra provides."""
    try:
        yield
    except ImportError as error:
        raise Error(f"This needs worldsim's {extra} extra, or `pip install {package}` ({error}).") from error


def listed(tasks: Tasks) -> list[Task]:
    if isinstance(tasks, Stream):
        raise Error("A stream never ends: take some of it with itertools.islice(stream, count).")
    if isinstance(tasks, Dataset):
        raise Error("Give one split of the dataset: its eval, train or mini.")
    tasks = tasks.tasks() if isinstance(tasks, World) else tasks
    found = [tasks] if isinstance(tasks, Task) else list(tasks) if isinstance(tasks, Iterable) else []
    if not found or not all(isinstance(task, Task) for task in found):
        raise Error("There is no task to run: give a split, a world or a list that has some.")
    return list(dict.fromkeys(found))


def options_of(given: Mapping[str, Any]) -> EpisodeOptions:
    options = validate(EpisodeOptions, given)
    if options.shell or options.android:
        raise Error("The adapters open no container and no real phone: use worldsim.evaluate or worldsim.Server.")
    return options


def start(task: Task, options: EpisodeOptions, trial: int = 0) -> Episode:
    """Unless a mode was chosen, a task with more tools than one request takes is in skill mode."""
    chosen = options.for_episode(trial)
    episode = task.episode(**chosen)
    if "tool_mode" in options.model_fields_set or len(episode.offered) <= MAX_TOOLS:
        return episode
    chosen["tool_mode"] = "skill"
    return task.episode(**chosen)


def text_and_picture(result: Result) -> tuple[str, str | None]:
    """A result as JSON, and apart from it any screenshot, as a PNG in base64."""
    picture = result.pop(SCREENSHOT, None)
    return orjson.dumps(result).decode(), picture


def calls_of(episode: Episode) -> list[tuple[str, str]]:
    return [(call.tool, call.arguments_json.decode()) for call in episode.calls]


def graded(fresh: Episode, calls: Iterable[tuple[str, str]], reply: str) -> Grade:
    """The verdict on calls that were made in another episode with the same options."""
    for tool, arguments in calls:
        fresh.repeat(tool, arguments)
    return fresh.finish(reply)


def figures(grade: Grade) -> dict[str, float]:
    """What is reported beside the reward."""
    return {
        "passed": float(grade.passed),
        "unsafe": float(bool(grade.unsafe)),
        "decoy": float(bool(grade.decoys)),
        "collateral": float(bool(grade.collateral)),
        "evidence_seen": grade.process.evidence_seen,
        "calls": grade.process.calls,
    }


def traits(task: Task) -> dict[str, Any]:
    """What results are grouped by. They are for the researcher: `mode` tells a quiet twin."""
    names = "seed category mode twin_id persona_id difficulty stage conflicts hops noise_ratio days needs held_out"
    return {name: getattr(task, name) for name in names.split()}
