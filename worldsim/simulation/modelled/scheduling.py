"""Algorithm 1's draw: which open seeds a world gets, and when."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import cycle, pairwise
from random import Random

from worldsim.errors import Error
from worldsim.simulation.clock import Clock, Period
from worldsim.simulation.modelled.seeds import OpenSeed
from worldsim.simulation.recipe import Recipe
from worldsim.simulation.written import Matter
from worldsim.streams import stream

DEFAULT_DRAWS = 40
MOMENTS = 5  # in which a storyline may unfold. Its task and its settlement take two more rounds.
_SPAN = (9, 24)  # days from a storyline's first moment to its settlement
_SHORTEST_WORLD = 14  # days
_GAP = timedelta(minutes=20)
_DRAWS = 200


def matters_for(recipe: Recipe, clock: Clock, seeds: Sequence[OpenSeed], draws: int | None) -> list[Matter]:
    """`draws` seeds, of which the share `noise_ratio` is noise if both kinds are at hand, in order of time."""
    tasks, noise = ([seed for seed in seeds if seed.kind == kind and seed.weight] for kind in ("task", "noise"))
    noise_rounds = round(recipe.rounds * recipe.noise_ratio)
    most_tasks = (recipe.rounds - noise_rounds) // (MOMENTS + 2) * (recipe.days >= _SHORTEST_WORLD)
    total = DEFAULT_DRAWS if draws is None else draws
    shared = draws is None or (tasks and noise)
    noise_count = round(total * recipe.noise_ratio) if shared else total * bool(noise)
    wanted = (total - noise_count) * bool(tasks), noise_count * bool(noise)
    counts = min(wanted[0], most_tasks), min(wanted[1], noise_rounds)
    if draws is not None and counts != wanted:
        raise Error(
            f"This world has room for {most_tasks} open task seeds and {noise_rounds} open noise seeds, since a "
            f"task seed takes {MOMENTS + 2} seed rounds and {_SHORTEST_WORLD} days. Ask for fewer model_rounds."
        )
    rng, start = stream(recipe.seed, "open seeds"), clock.at(recipe.start)
    end = start + timedelta(recipe.days)
    drawn = [*_in_turn(tasks, counts[0], rng), *_in_turn(noise, counts[1], rng)]
    return sorted((_placed(seed, clock, start, end, rng) for seed in drawn), key=lambda matter: matter.times)


def _in_turn(seeds: Sequence[OpenSeed], count: int, rng: Random) -> list[OpenSeed]:
    """Seeds of one weight each come once before any comes twice."""
    order = sorted(seeds, key=lambda seed: rng.random() ** (1 / seed.weight), reverse=True)
    if len({seed.weight for seed in seeds}) > 1:
        return rng.choices(order, [seed.weight for seed in order], k=count)
    return [seed for seed, _ in zip(cycle(order), range(count), strict=False)]


def _placed(seed: OpenSeed, clock: Clock, start: datetime, end: datetime, rng: Random) -> Matter:
    for attempt in range(_DRAWS):
        period: Period = seed.when if attempt < _DRAWS / 2 else "awake"
        if seed.kind == "noise":
            drawn = [clock.between(start, end, period, rng)]
        else:
            span = min(timedelta(rng.uniform(*_SPAN)), end - start)
            # A task should have history behind it.
            first = end - span - (end - start - span) * rng.random() * 2 / 3
            cuts = [first + span * share for share in (0, 0.6, 0.85, 1)]
            windows = [*[cuts[:2]] * MOMENTS, cuts[1:3], cuts[2:]]
            drawn = [clock.between(low, high, period, rng) for low, high in windows]
        times = sorted(filter(None, drawn))
        apart = all(later - earlier > _GAP for earlier, later in pairwise(times))
        if len(times) == len(drawn) and apart and all(time.hour < 23 for time in times):
            kind = "noise" if seed.kind == "noise" else "seed"
            stamps = [int(time.timestamp()) for time in times]
            return Matter.model_validate({"seed": seed.name, "kind": kind, "times": stamps, "category": seed.category})
    raise Error(f"The days have no room for {seed.name}: ask for more days.")
