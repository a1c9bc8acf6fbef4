"""Which task seeds are kept out of train, and verifying that a stored dataset kept them out."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from numbers import Real
from typing import Any, TypeAlias

from worldsim.errors import Error, unknown
from worldsim.simulation.seed import TaskSeed
from worldsim.simulation.world import World
from worldsim.streams import digest
from worldsim.tasks import Task

HELD_OUT = 0.2
HeldOut: TypeAlias = float | Iterable[str] | str
_SMALLEST_POOL = 5


def held_out(wanted: HeldOut, pool: Sequence[TaskSeed], known: Iterable[str]) -> list[str]:
    """The names given, or a share of the pool. No seed number has a say, so all datasets and streams agree."""
    if isinstance(wanted, Real | float | int):
        if not 0 <= wanted < 1:
            raise Error(f"held_out_seeds must be names, or a share from 0 to below 1, not {wanted!r}.")
        return _share_of(pool, float(wanted))
    names = sorted({wanted} if isinstance(wanted, str) else set(wanted or ()), key=str)
    for name in names:
        if name not in known:
            raise Error("held_out_seeds: " + unknown("task seed", name, known))
    for seed in pool:
        if seed.name not in names and (needed := sorted(_foundations(seed).intersection(names))):
            raise Error(
                f"{seed.name} builds on {needed[0]}, which would bring it into train: hold out both or neither."
            )
    return names


def _foundations(seed: TaskSeed) -> set[str]:
    found = [seed]
    for each in found:
        found += [other for other in each.builds_on if other not in found]
    return {other.name for other in found[1:]}


def _share_of(pool: Sequence[TaskSeed], share: float) -> list[str]:
    if len(pool) < _SMALLEST_POOL:
        return []
    kept = sorted(pool, key=lambda seed: digest("held out", seed.name))
    foundations = {seed.name: _foundations(seed) for seed in pool}
    sizes, taken = Counter(seed.category for seed in pool), Counter[str]()
    for _ in range(min(round(share * len(pool)), len(pool) - 1)):
        needed = {name for seed in kept for name in foundations[seed.name]}
        if free := [seed for seed in kept if seed.name not in needed]:
            chosen = min(free, key=lambda seed: (taken[seed.category] + 0.5) / sizes[seed.category])
            taken[chosen.category] += 1
            kept.remove(chosen)
    return sorted(seed.name for seed in pool if seed not in kept)


def leaks_in_history(world: World, held: Mapping[str, Any]) -> Iterator[str]:
    """What a train world has of that which its dataset holds out."""
    recipe = world.recipe
    told = {event.source for event in world.events if event.kind == "seed"}
    for name in held["seeds"]:
        if name in told:
            yield f"Its history has the held-out seed {name}."
        elif name not in recipe.held_out_seeds:
            yield f"Its recipe does not hold out {name}."
    if recipe.held_out_phrases != held["phrases"] or any(feature.unseen_phrases for feature in recipe.featured):
        yield "Its recipe allows held-out phrases."


def wrong_marks(eval: Iterable[Task], train: Iterable[Task], held: Mapping[str, Any]) -> Iterator[str]:
    for task in train:
        if task.held_out or task.seed in held["seeds"]:
            yield f"{task.id} is held out, and is in train."
    for task in eval:
        if ("seed" in task.held_out) != (task.seed in held["seeds"]):
            yield f"{task.id} is wrongly marked as to whether its seed is held out."
