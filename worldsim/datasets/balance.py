"""Share a split's size among the task seeds, and the seeds among worlds."""

from collections import Counter
from collections.abc import Mapping

from worldsim.errors import Error

MAX_TASKS_PER_WORLD = 10


def quotas(total: int, weights: Mapping[str, float], sizes: Mapping[str, int]) -> Counter[str]:
    """How many storylines of each seed make `total` tasks, in proportion to the weights. Twins stay together."""
    counts: Counter[str] = Counter()
    while total:
        fitting = [name for name, weight in weights.items() if weight and sizes[name] <= total]
        if not fitting:
            paired = any(weights.values())
            raise Error(
                "Proactive tasks come in pairs, so ask for an even number." if paired else "task_seeds is empty."
            )
        name = min(fitting, key=lambda name: (counts[name] + 0.5) * sizes[name] / weights[name])
        counts[name] += 1
        total -= sizes[name]
    return counts


def deal(wanted: Counter[str], sizes: Mapping[str, int]) -> list[list[str]]:
    """Deal the storylines out to as few worlds as will hold them, spreading each seed thin."""
    cards = sorted((+wanted).elements(), key=lambda name: (-sizes[name], name))
    hands: list[list[str]] = [[] for _ in range(-(-sum(sizes[name] for name in cards) // MAX_TASKS_PER_WORLD))]
    loads = [0] * len(hands)
    for name in cards:
        lightest = loads.index(min(loads))
        hands[lightest].append(name)
        loads[lightest] += sizes[name]
    return hands
