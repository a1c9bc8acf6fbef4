"""Print how much of the evidence a simple searching agent sees as noise, conflicts and history each rise.

python benchmarks/ladders.py [--tasks 20] [--budget 30000]
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from itertools import cycle, pairwise
from statistics import fmean
from typing import Any, NamedTuple

from searcher import BUDGET, Searcher

import worldsim
from worldsim.harness.statistics import Estimate
from worldsim.simulation.pack import Library
from worldsim.streams import stream
from worldsim.tasks import Task

LEVELS: dict[str, list[Any]] = {"noise_ratio": [0.5, 0.75, 0.9], "conflicts": [0, 2, 6], "days": [60, 120, 240]}
_TASKS_OF_A_WORLD = 2


class Play(NamedTuple):
    world: str
    seen: float
    undisputed_seen: float  # of the evidence that every rung of a ladder has
    evidence: int
    rounds: int
    spent_all: bool


def play(task: Task, budget: int) -> Play:
    episode = task.episode()
    searcher = Searcher(episode.messages, episode.tools, episode.call, budget)
    searcher.run()
    undisputed = fmean(any(map(item.seen_in, episode.calls)) for item in task.evidence if item.conflict is None)
    seen = episode.finish().process.evidence_seen
    return Play(task.persona_id, seen, undisputed, len(task.evidence), task.round, searcher.left <= 0)


def tasks_of_different_seeds(number: int) -> Iterator[Task]:
    """From small worlds. Each has a conflict and does without the phone, which the agent cannot use."""
    names, used = Library().personas, set[str]()
    for seed, name in enumerate(cycle(stream(number, "ladders").sample(names, len(names))), number):
        tasks = worldsim.simulate(name, seed=seed, days=60, rounds=900).tasks()
        fit = {task.seed: task for task in tasks if task.mode != "quiet" and task.decoys and "phone" not in task.needs}
        for task in [task for task in fit.values() if task.seed not in used][-_TASKS_OF_A_WORLD:]:
            used.add(task.seed)
            yield task


def change(ladders: Sequence[Sequence[Play]], low: int, high: int, figure: str = "seen") -> Estimate:
    """The paired difference between two rungs."""
    return Estimate.of(
        (rungs[low].world, getattr(rungs[high], figure) - getattr(rungs[low], figure)) for rungs in ladders
    )


def with_interval(estimate: Estimate, form: str = ".2f") -> str:
    interval = " to ".join(f"{end:{form}}" for end in estimate.interval or ()) or "no interval"
    return f"{estimate:{form}} ({interval})"


def report(setting: str, ladders: Sequence[Sequence[Play]]) -> None:
    levels = LEVELS[setting]
    print(f"\n{setting}: {len(ladders)} ladders")
    for level, plays in zip(levels, zip(*ladders, strict=True), strict=False):
        print(
            f"  {level:<5} saw {with_interval(Estimate.of((one.world, one.seen) for one in plays))}"
            f" of {fmean(one.evidence for one in plays):.1f} pieces in {fmean(one.rounds for one in plays):.0f} rounds;"
            f" {sum(one.spent_all for one in plays)} spent the budget"
        )
    last = len(levels) - 1
    for low, high in [*pairwise(range(len(levels))), (0, last)]:
        print(
            f"  {levels[low]} to {levels[high]}: {with_interval(change(ladders, low, high), '+.3f')};"
            f" undisputed evidence alone {with_interval(change(ladders, low, high, 'undisputed_seen'), '+.3f')}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tasks", type=int, default=20)
    parser.add_argument("--budget", type=int, default=BUDGET)
    parser.add_argument("--number", type=int, default=0, help="Another number gives other people and worlds.")
    options = parser.parse_args()
    ladders: dict[str, list[list[Play]]] = {setting: [] for setting in LEVELS}
    for _, task in zip(range(options.tasks), tasks_of_different_seeds(options.number), strict=False):
        for setting, levels in LEVELS.items():
            try:
                rungs = worldsim.ladder(task, **{setting: levels})
            except worldsim.Error as error:
                print(f"{task.seed} has no ladder of {setting}: {error}", flush=True)
                continue
            ladders[setting].append(plays := [play(rung, options.budget) for rung in rungs])
            print(task.seed, setting, *(f"{one.seen:.2f}" for one in plays), file=sys.stderr)
    for setting, found in ladders.items():
        report(setting, found)


if __name__ == "__main__":
    main()
