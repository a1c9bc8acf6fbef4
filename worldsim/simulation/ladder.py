"""Difficulty as a controlled experiment: one question and one answer, under other settings."""

from collections.abc import Iterable
from itertools import product
from typing import Any

from worldsim.errors import Error
from worldsim.files import validate
from worldsim.progress import if_slow
from worldsim.simulation.origin import WorldHandle
from worldsim.simulation.plan import Plan
from worldsim.simulation.recipe import Rung
from worldsim.simulation.rungs import Rungs
from worldsim.simulation.world import World
from worldsim.tasks import Task


def handle_of(task: Task) -> WorldHandle:
    if not isinstance(task, Task) or not isinstance(task.origin, WorldHandle):
        raise Error(f"This needs a task from a simulated world, not {task!r:.60}.")
    return task.origin


def world_of(task: Task) -> World:
    """The world that a task came from."""
    return handle_of(task).world


def ladder(
    task: Task,
    *,
    noise_ratio: float | Iterable[float] | None = None,
    conflicts: int | Iterable[int] | None = None,
    days: int | Iterable[int] | None = None,
) -> list[Task]:
    """The task under every combination of the settings given, each certified. The last setting varies fastest.

    `days` is the length of the history behind the snapshot. A setting that is left out stays as it is.
    """
    world = world_of(task)
    if world.recipe.matters or world.recipe.rewordings:
        raise Error("A ladder adds and removes noise that a model would have to see: use a world made without one.")
    base = world.recipe.rung or world.recipe
    settings = product(
        _listed("noise_ratio", noise_ratio, base.noise_ratio),
        _listed("conflicts", conflicts, task.conflicts),
        _listed("days", days, base.days if world.recipe.rung else None),
    )
    target = {"storyline": task.storyline, "time": task.time.timestamp()}
    rungs = [
        validate(Rung, target | {"noise_ratio": ratio, "conflicts": count, "days": length})
        for ratio, count, length in settings
    ]
    missing_days = max(rung.days or 0 for rung in rungs) - (task.time.date() - world.recipe.start).days
    eras_back = max(-(-missing_days // world.recipe.days), 0)

    # A later injection may push out noise, and has no part in this task's past.
    past = [(round, name) for round, name in world.recipe.injections if world.recipe.rung or round < task.round]
    recipe = world.recipe.model_copy(update={"rung": None, "injections": past})
    plan = world.fork(task.round).plan_again(recipe)
    assert isinstance(plan, Plan)
    schedules = Rungs(plan, task.time.timestamp(), eras_back)
    tasks = []
    for rung in if_slow(rungs, "Rungs"):
        schedule = schedules.schedule(rung)
        own = recipe.model_copy(update={"rung": rung.model_copy(update={"eras_back": eras_back})})
        tasks.append(_task_of(World.played(schedule, own, world.packs, len(schedule.beats)), world, task))
    return tasks


def _task_of(rung: World, world: World, task: Task) -> Task:
    rung.archetype = world.archetype
    [storyline] = [storyline for storyline in rung.schedule.storylines if storyline.thread.id == task.storyline]
    found, rejections = rung.extract([(storyline, rung.rounds)])
    for rejection in rejections:
        raise Error(f"A rung of {task.id} cannot be certified: {rejection.reason}: {rejection.detail}")
    [same] = [other for other in found if other.mode == task.mode]
    if (same.query, same.verifier.checks) != (task.query, task.verifier.checks):
        raise Error(f"The outcome of {task.seed} changes with the noise: the seed must claim all that it depends on.")
    return same


def _listed(name: str, values: Any, default: object) -> list[Any]:
    listed = (
        [default]
        if values is None
        else list(values)
        if isinstance(values, Iterable) and not isinstance(values, str)
        else [values]
    )
    if not listed:
        raise Error(f"{name} is empty: give at least one value, or leave it out.")
    return listed
