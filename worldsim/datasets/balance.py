"""Share a split among the task seeds, and give out marks so that none goes with another."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from random import Random
from typing import Generic, TypeVar

from worldsim.errors import Error
from worldsim.simulation.seed import TaskSeed
from worldsim.streams import digest
from worldsim.tasks import Task

MINI = 50
Value = TypeVar("Value")


def by_turns(seeds: Iterable[TaskSeed], rng: Random) -> list[TaskSeed]:
    """Shuffled, with a seed of every category before a second of any."""
    shuffled, seen = list(seeds), Counter[str]()
    rng.shuffle(shuffled)
    turns = {}
    for seed in shuffled:
        turns[seed.name] = seen[seed.category]
        seen[seed.category] += 1
    return sorted(shuffled, key=lambda seed: turns[seed.name])


def quotas(
    total: int, weights: Mapping[str, float], sizes: Mapping[str, int], already: Mapping[str, int] | None = None
) -> Counter[str]:
    """How many more storylines of each seed make `total` tasks, in proportion to the weights.

    Twins stay together, and a tie goes to the earlier seed.
    """
    counts = Counter(already)
    while total:
        fitting = [name for name, weight in weights.items() if weight and sizes[name] <= total]
        if not fitting:
            raise Error("Proactive tasks come in pairs, so ask for an even number.")
        name = min(fitting, key=lambda name: (counts[name] * sizes[name] + 0.5) / weights[name])
        counts[name] += 1
        total -= sizes[name]
    return counts - Counter(already)


class Balancer(Generic[Value]):
    """Gives each item the value that its groups lack most, so that every group gets the same shares.

    This is the minimisation that clinical trials use. It works where groups are too small to be stratified.
    """

    def __init__(self, shares: Mapping[Value, float]) -> None:
        self.shares = shares
        self._lack: dict[Hashable, dict[Value, float]] = defaultdict(lambda: dict.fromkeys(shares, 0.0))

    def best(self, groups: Sequence[Hashable], size: int) -> Value:
        def lack(value: Value) -> float:
            # The whole counts twice, since its shares are the ones promised.
            return sum(self._lack[group][value] + size * self.shares[value] for group in (None, None, *groups))

        return max((value for value, share in self.shares.items() if share), key=lack)

    def count(self, groups: Sequence[Hashable], size: int, got: Mapping[Value, float]) -> None:
        for group in (None, *groups):
            for value, share in self.shares.items():
                self._lack[group][value] += size * (share - got.get(value, 0))

    def give(self, groups: Sequence[Hashable], size: int) -> Value:
        self.count(groups, size, {(value := self.best(groups, size)): 1})
        return value


def _strata(task: Task) -> list[tuple[str, object]]:
    return [
        ("category", task.category),
        ("difficulty", task.difficulty),
        ("phone", "phone" in task.needs),
        ("seed held out", "seed" in task.held_out),
        ("phrases held out", "phrases" in task.held_out),
    ]


def mini(tasks: Sequence[Task]) -> list[str]:
    """The ids of a quarter of the tasks, and at most 50, in the proportions of the whole. Twins stay together."""
    whole = Counter(stratum for task in tasks for stratum in _strata(task))
    wanted = min(-(-len(tasks) // 4), MINI)
    left = {task.id: task for task in sorted(tasks, key=lambda task: digest("mini", task.id))}
    chosen: set[str] = set()
    have: Counter[object] = Counter()

    def merit(task: Task) -> tuple[bool, bool, float]:
        size = 2 if task.twin_id else 1
        lack = sum(whole[stratum] / len(tasks) * (len(chosen) + 1) - have[stratum] for stratum in _strata(task))
        # Less what a stratum of its size lacks anyway, so that small ones are not left to the end.
        lack -= sum(whole[stratum] / len(tasks) for stratum in _strata(task)) / 2
        return len(chosen) + size <= wanted, not have["category", task.category], lack - have[task.seed] - size / 2

    while len(chosen) < wanted:
        best = max(left.values(), key=merit)
        for key in filter(None, (best.id, best.twin_id)):
            have.update([*_strata(left.pop(key)), best.seed])
            chosen.add(key)
    return [task.id for task in tasks if task.id in chosen]
