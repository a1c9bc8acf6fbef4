"""Fill one split in waves of worlds, each of which makes up for what the earlier ones gave."""

from collections import Counter, defaultdict
from threading import Lock
from typing import Any, NamedTuple

import orjson

from worldsim.collector import collector_paused
from worldsim.datasets.balance import Balancer, quotas
from worldsim.datasets.ordering import Dealer, Hand, Order, Want, fulfil, why_barren
from worldsim.errors import Error
from worldsim.simulation import storage
from worldsim.simulation.storage import Rejection
from worldsim.tasks import Task

_LAST_WAVE = 3  # worlds. Until so few are left, a wave keeps a third back, to mend the marks' shares with.
# Worlds in a row that give no task of a seed, after which it is taken not to fit their level.
_PATIENCE = {"has fitted": 16, "named": 8, "unnamed": 4, "failed elsewhere": 2}
_one_at_a_time = Lock()  # for a cluster's worker with several threads, which would only add up in memory


class Delivery(NamedTuple):
    digest: str
    lines: list[list[bytes]]  # the tasks of each feature
    marks: list[set[str]]  # those of a want's that they turned out to have
    words: int
    rejections: list[Rejection]
    misfits: dict[str, str]

    @property
    def tasks(self) -> int:
        return sum(map(len, self.lines))


@collector_paused()
def deliver(order: Order) -> tuple[Delivery, dict[str, bytes]]:
    """Carry an order out. If the world gave any task, its files come too, since the caller's disk may be far away."""
    with _one_at_a_time:
        world, found, rejections, misfits = fulfil(order)
    words, files = 0, {}
    if rounds := sorted(task.round for tasks in found for task in tasks):
        words = world.at(rounds[len(rounds) // 2]).words
        files = storage.truth(world.recipe, world.events)
    lines = [[orjson.dumps(task.to_data()) + b"\n" for task in tasks] for tasks in found]
    marks = [{mark for task in tasks for mark in _marks(task)} for tasks in found]
    return Delivery(world.digest, lines, marks, words, rejections, misfits), files


def _marks(task: Task) -> list[str]:
    return ["on_phone"] * ("phone" in task.needs) + ["unseen_phrases"] * ("phrases" in task.held_out)


class Filling:
    def __init__(self, dealer: Dealer, total: int) -> None:
        self.dealer = dealer
        self.worlds: dict[str, str] = {}
        self.words: dict[str, int] = {}
        self.candidates: Counter[str] = Counter()
        self.rejections: list[Rejection] = []
        self.left_out: dict[tuple[str, int], str] = {}  # why, by seed and level
        self._unfilled = dealer.wants(total)
        self._waiting: list[Hand] = []
        self._lines: dict[int, list[bytes]] = defaultdict(list)  # by stage
        self._filled: list[tuple[Want, set[str]]] = []  # and the marks that it got
        self._failures: Counter[tuple[str, int]] = Counter()
        self._causes: dict[tuple[str, int], str] = {}

    @property
    def lines(self) -> list[bytes]:
        return [line for stage in sorted(self._lines) for line in self._lines[stage]]

    def wave(self) -> list[Hand]:
        """The next worlds to order. There are none once the split is full."""
        if len(self._waiting) <= _LAST_WAVE:
            self._give_up_on_misfits()
            self._waiting, self._unfilled = self._waiting + self.dealer.deal(self._unfilled), []
        count = len(self._waiting) if len(self._waiting) <= _LAST_WAVE else len(self._waiting) * 2 // 3
        hands, self._waiting = self._waiting[:count], self._waiting[count:]
        like = self.dealer.source.template
        hands = self._marked(hands, "unseen_phrases", like.held_out_phrases * self.dealer.for_eval)
        return self._marked(hands, "on_phone", like.phone_share, "unseen_phrases")

    def _marked(self, hands: list[Hand], mark: str, share: float, *apart_from: str) -> list[Hand]:
        """Some seeds have a mark unasked and some never can, which only their tasks so far can tell."""
        balancer, sizes = Balancer({False: 1 - share, True: share}), self.dealer.sizes
        outcomes: dict[tuple[str, bool], list[bool]] = defaultdict(list)

        def groups(want: Want) -> list[tuple[str, object]]:
            return [*self.dealer.groups(want.seed), *((name, getattr(want, name)) for name in ("level", *apart_from))]

        def marked(want: Want) -> Want:
            # One that failed with the mark is tried without it.
            asked: Any = not getattr(want, mark) and balancer.best(groups(want), sizes[want.seed])
            seen = outcomes[want.seed, asked] or [asked]
            chance = sum(seen) / len(seen)
            balancer.count(groups(want), sizes[want.seed], {True: chance, False: 1 - chance})
            return want._replace(**{mark: asked})

        for want, got in self._filled:
            outcomes[want.seed, getattr(want, mark)].append(mark in got)
            balancer.count(groups(want), sizes[want.seed], {mark in got: 1})
        return [hand._replace(wants=list(map(marked, hand.wants))) for hand in hands]

    def receive(self, hand: Hand, delivery: Delivery) -> None:
        if any(delivery.lines):
            self.worlds[hand.who.persona.id], self.words[hand.who.persona.id] = delivery.digest, delivery.words
        self.rejections += delivery.rejections
        self.candidates.update(rejection.seed for rejection in delivery.rejections)
        for want, lines, marks in zip(hand.wants, delivery.lines, delivery.marks, strict=True):
            if lines:
                self._lines[self.dealer.levels[want.level].stage or 0] += lines
                self._filled.append((want, marks))
                self.candidates[want.seed] += 1
            else:
                self._unfilled.append(want)
        given = {want.seed for want, lines in zip(hand.wants, delivery.lines, strict=True) if lines}
        for key in dict.fromkeys((want.seed, want.level) for want in hand.wants):
            self._failures[key] = 0 if key[0] in given else self._failures[key] + 1
            self._causes[key] = why_barren(key[0], delivery.rejections, delivery.misfits)

    def _give_up_on_misfits(self) -> None:
        """Move a seed that does not fit a level to another of its stage, or else put other seeds in its place."""
        dealer, fitted = self.dealer, {(want.seed, want.level) for want, _ in self._filled}
        hopeless = {seed for seed, _ in self.left_out} - {seed for seed, _ in fitted}
        usual = "named" if dealer.source.by_name else "unnamed"
        for key, failures in self._failures.items():
            if (
                failures
                >= _PATIENCE["has fitted" if key in fitted else "failed elsewhere" if key[0] in hopeless else usual]
            ):
                self.left_out.setdefault(key, self._causes[key])
        wants, dropped = [], defaultdict(list)
        for want in self._unfilled:
            if (level := self._nearest_level(want.seed, want.level)) is None:
                dropped[want.level].append(want)
            else:
                wants.append(want._replace(level=level))
        for level, lost in dropped.items():
            weights = {
                seed: weight for seed, weight in dealer.weights.items() if self._nearest_level(seed, level) is not None
            }
            if dealer.source.by_name or not weights:
                raise Error(
                    f"The worlds gave no task of {lost[0].seed} ({self.left_out[lost[0].seed, level]}): "
                    "give them more days and rounds, or leave it out of task_seeds."
                )
            planned = [*wants, *(want for want, _ in self._filled), *(w for hand in self._waiting for w in hand.wants)]
            total = sum(dealer.sizes[want.seed] for want in lost)
            others = quotas(total, weights, dealer.sizes, Counter(want.seed for want in planned))
            wants += [Want(seed, self._nearest_level(seed, level) or 0) for seed in others.elements()]
        self._unfilled = wants

    def _nearest_level(self, seed: str, level: int) -> int | None:
        levels = self.dealer.levels
        peers = [index for index, other in enumerate(levels) if other.stage == levels[level].stage]
        fitting = [index for index in peers if (seed, index) not in self.left_out]
        return min(fitting, key=lambda index: abs(index - level), default=None)
