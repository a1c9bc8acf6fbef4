"""Choose an era's storylines: each seed at its own frequency, and so that one is always open if the rounds allow."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import accumulate
from random import Random
from typing import TypeAlias

from worldsim.simulation.fillers import Era
from worldsim.simulation.seed import TaskSeed
from worldsim.simulation.storyline import Storyline

Window: TypeAlias = tuple[datetime, datetime]  # in which a storyline opens
SMALL_BUDGET = 16  # a world with no more seed rounds than this gives them all to tasks
# The shares of the seed rounds that storylines may have taken after each pass.
_SCATTERED, _COVERED, _BY_FREQUENCY = 0.1, 0.8, 0.55
_FIRST_DAYS = timedelta(10)
_DAYS_OPEN = 4  # about
_MISSES = 6  # in a row, after which a pass ends, or a gap is left


@dataclass
class Spread:
    era: Era
    budget: int  # seed rounds
    quota: Mapping[str, float]  # how many of each seed a life would have in the era
    seeds: Mapping[str, TaskSeed]
    added: list[Storyline]
    cast: Callable[[str, str, Window, int], Storyline | None]  # a seed, a key, a window and the rounds that are left
    rng: Random

    def __post_init__(self) -> None:
        self._counts = Counter[str]()
        self._sizes: list[int] = []  # in rounds
        self._taken = 0  # those of them in the era
        for storyline in self.added:
            self._count(storyline)

    def fill(self) -> None:
        wanted = self._wanted()
        # Scattered at random, enough storylines to cover the era would use up its rounds and still leave gaps.
        if len(wanted) * _DAYS_OPEN > len(self.era.days):
            self._scatter(wanted, _SCATTERED)
            self._cover(times=1)
        self._scatter(wanted, _BY_FREQUENCY)
        self._cover(times=2)

    def _wanted(self) -> list[tuple[str, int, int]]:
        numbers = {name: int(expected + self.rng.random()) for name, expected in self.quota.items()}
        wanted = [(name, index, number) for name, number in numbers.items() for index in range(number)]
        self.rng.shuffle(wanted)
        return wanted

    def _room(self, share: float) -> int:
        limit = max(int(self.budget * share), min(self.budget, SMALL_BUDGET))
        return limit - self._taken

    def _count(self, storyline: Storyline) -> None:
        self._counts[storyline.thread.source] += 1
        self._sizes.append(len(storyline.beats))
        self._taken += self.era.rounds_of(storyline.beats)

    def _add(self, name: str, key: str, window: Window, room: int) -> bool:
        storyline = self.cast(name, f"{name}.{self.era.number}.{key}", window, room)
        if storyline:
            self.added.append(storyline)
            self._count(storyline)
        return storyline is not None

    def _scatter(self, wanted: list[tuple[str, int, int]], share: float) -> None:
        era, misses, room = self.era, 0, self._room(share)
        while wanted and room > 0 and (misses < _MISSES or room > self.budget * _SCATTERED or not self.added):
            name, index, number = wanted.pop()
            if self._counts[name] < number:
                first = era.start + min(timedelta(self.seeds[name].span[0]), era.end - era.start)
                part = (era.end - first) / number
                added = self._add(name, str(index), (first + index * part, first + (index + 1) * part), room)
                misses, room = (0, self._room(share)) if added else (misses + 1, room)

    def _gaps(self, given_up: set[datetime]) -> Iterator[datetime]:
        """The moments from which no storyline is open."""
        spans = [(storyline.story.opens, storyline.story.settles) for storyline in self.added]
        ends, in_order = [end for _, end in spans], sorted(spans)
        starts = [start for start, _ in in_order]
        open_until = list(accumulate((end for _, end in in_order), max, initial=self.era.start))
        later = (moment + timedelta(2) for moment in sorted(given_up))
        for moment in (self.era.start + _FIRST_DAYS, *ends, *later):
            if moment < self.era.end and open_until[bisect(starts, moment)] <= moment and moment not in given_up:
                yield moment

    def _cover(self, times: int) -> None:
        """A seed may come up to so many times as often as it should."""
        given_up, tries = set[datetime](), 0
        while gaps := list(self._gaps(given_up)):
            gap, room, counts, sizes = self.rng.choice(gaps), self._room(_COVERED), self._counts, self._sizes
            spare = {name: left for name, mean in self.quota.items() if (left := times * mean - counts[name]) >= 1}
            if not spare or room < min(sizes, default=1) or (sizes and room < sum(sizes) / len(sizes) / 2):
                return
            for name in self.rng.choices(list(spare), list(spare.values()), k=_MISSES):
                if self._add(name, f"gap{times}.{(tries := tries + 1)}", (gap - timedelta(hours=6), gap), room):
                    break
            else:
                given_up.add(gap)
