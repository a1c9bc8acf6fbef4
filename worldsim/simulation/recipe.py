"""Everything that decides a world's bytes, besides its persona and the versions in use."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from datetime import date, timedelta
from os import PathLike
from typing import Annotated, Any, TypeAlias

from pydantic import Field, model_validator

from worldsim.errors import Error, unknown
from worldsim.files import StrPath, validate
from worldsim.personas.persona import Strict, Weight
from worldsim.simulation.difficulty import MAX_CONFLICTS, MAX_HOPS, Age, Difficulty
from worldsim.simulation.pack import Library
from worldsim.simulation.seed import TaskSeed
from worldsim.simulation.written import Happening, Matter
from worldsim.streams import stream

# Names, seeds or open seeds' files to choose, or a mapping of them to weights.
Chosen: TypeAlias = StrPath | TaskSeed | Strict
Pool: TypeAlias = Iterable[Chosen] | Mapping[Any, float] | Chosen | None
MAX_ROUNDS_PER_DAY = 1000
NoiseRatio = Annotated[float, Field(ge=0, lt=1)]
Conflicts = Annotated[int, Field(ge=0, le=MAX_CONFLICTS)]
Days = Annotated[int, Field(ge=1, le=3660)]
Share = Annotated[float, Field(ge=0, le=1)]


class Rung(Strict):
    """A world that keeps another's storylines up to a moment, under other settings."""

    storyline: str
    time: float
    noise_ratio: NoiseRatio
    conflicts: Conflicts
    days: Days | None
    eras_back: int = 0  # how much earlier history its whole ladder drew


class Feature(Strict):
    """A storyline that a world must have late in its days, for a dataset to take."""

    seed: str
    on_phone: bool = False
    unseen_phrases: bool = False


class Recipe(Strict):
    seed: Annotated[int, Field(ge=-(2**63), lt=2**63)]
    start: Annotated[date, Field(ge=date(1990, 1, 1), le=date(2100, 1, 1))]
    days: Days
    rounds: Annotated[int, Field(ge=1, le=1_000_000)]
    noise_ratio: NoiseRatio
    conflicts: Conflicts
    hops: Annotated[int, Field(ge=0, le=MAX_HOPS)] = 0
    age: Age = "any"
    phone_share: Share = 0
    difficulty: Difficulty | None = None  # the preset that all these settings are, if they are one
    featured: list[Feature] = []
    held_out_seeds: list[str] = []  # no storyline or standing instruction of theirs is in the world
    held_out_phrases: Annotated[float, Field(ge=0, le=0.5)] = 0  # the share that only features may use
    task_seeds: dict[str, Weight]
    noise_seeds: dict[str, Weight]
    packs: dict[str, str]  # names by fingerprint
    injections: list[tuple[int, str | Happening]] = []
    matters: list[Matter] = []  # the open seeds that a model adapts
    rewordings: dict[str, str] = {}  # a narrator's, by the key of the passage that each replaces
    narration: dict[str, int] = {}  # how many were kept, and how many were thrown away for each reason
    rung: Rung | None = None

    @model_validator(mode="after")
    def _fits(self) -> "Recipe":
        if self.rounds > self.days * MAX_ROUNDS_PER_DAY:
            raise ValueError(
                f"A day holds at most {MAX_ROUNDS_PER_DAY} rounds, so {self.rounds} need more than {self.days} days"
            )
        if self.noise_ratio and not any(self.noise_seeds.values()):
            raise ValueError("noise_seeds is empty, so noise_ratio must be 0")
        return self


def as_mapping(pool: Pool) -> Mapping[Any, float]:
    if isinstance(pool, Mapping):
        return pool
    listed: Iterable[Any] = [pool] if isinstance(pool, str | TaskSeed | PathLike | Strict) else pool or ()
    return dict.fromkeys(listed, 1.0)


def inline_seeds(pool: Pool) -> list[TaskSeed]:
    return [item for item in as_mapping(pool) if isinstance(item, TaskSeed)]


def _weights(pool: Pool, known: Collection[str], what: str) -> dict[str, float]:
    chosen = as_mapping(list(known) if pool is None else pool)
    weights = {item.name if isinstance(item, TaskSeed) else item: weight for item, weight in chosen.items()}
    for name in weights:
        if name not in known:
            raise Error(unknown(what, name, known))
    return dict(sorted(weights.items()))


def make_recipe(
    library: Library, seed: int, start: date | str | None, task_seeds: Pool, noise_seeds: Pool, **sizes: Any
) -> Recipe:
    for item in (*as_mapping(task_seeds), *as_mapping(noise_seeds)):
        if not isinstance(item, str | TaskSeed) or item in library.open_files:
            raise Error(f"{getattr(item, 'name', item)} is an open seed, which only simulate takes, with a model.")
    settings = {
        "seed": seed,
        "start": start or date(2025, 1, 6) + timedelta(stream(str(seed), "start").randrange(540)),
        "task_seeds": _weights(task_seeds, library.task_seeds, "task seed"),
        "noise_seeds": _weights(noise_seeds, library.noise, "noise seed"),
        "packs": {pack.fingerprint: pack.name for pack in library.packs},
    }
    return validate(Recipe, settings | sizes)


def faults_of_models(recipe: Recipe) -> Iterator[str]:
    """What a model wrote that was not let in."""
    if failed := [matter for matter in recipe.matters if matter.fault]:
        first = ": ".join((failed[0].seed, *(failed[0].fault or ())))
        yield f"{len(failed)} of {len(recipe.matters)} open seeds failed, as world.rejections says. First, {first}"
    if lost := {reason: count for reason, count in recipe.narration.items() if count and reason != "kept"}:
        reasons = "; ".join(f"{reason} ({count})" for reason, count in lost.items())
        yield f"{sum(lost.values()):,} of {sum(recipe.narration.values()):,} rewordings were thrown away: {reasons}."
