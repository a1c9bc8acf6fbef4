"""What the threads planned so far have taken: ids, moments, calendar time and claims.

Threads are admitted in rank order, storylines first, and an admitted thread never moves. That is why adding noise
renumbers nothing and changes no outcome.
"""

from bisect import bisect, bisect_left, insort
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from itertools import zip_longest
from math import inf
from random import Random

from worldsim.services.kit.table import ID_NUMBERS
from worldsim.simulation.threads import Beat, Claim, Op, Thread

QUARTER = 15 * 60
SETTLEMENT_TICKS = 12
_MAX_TICKS_PER_OP = 24
_SITTING = 6  # calls
_PATIENCE = (10, 50)  # how many times longer than usual a line of chat, and a letter, may wait
_A_LETTER = 330  # bytes of arguments
_MAX_DELAY = 45 * 60
_SCENES_COMPARED = 16
_BUCKET = 16 * 86400


def quarters(start: datetime, end: datetime) -> range:
    return _quarters(start.timestamp(), end.timestamp())


def _quarters(start: float, end: float) -> range:
    return range(int(start) // QUARTER, -(-int(end) // QUARTER))


def _is_sitting(beat: Beat) -> bool:
    """Whether it is noise that takes too long to do during a meeting or an evening out."""
    return len(beat.ops) >= _SITTING and beat.thread.kind == "noise"


def _buckets(claim: Claim) -> Iterator[tuple[str, int]]:
    return ((claim.service, bucket) for bucket in range(int(claim.start // _BUCKET), int(claim.end // _BUCKET) + 1))


class Ledger:
    def __init__(self, rounds_per_day: float) -> None:
        # In a crowded world, ticks shrink and calls wait less for each other, so that there is time for them all.
        room = max(1, int(600 / rounds_per_day))
        self.tick = min(room, 10)  # seconds; the persona does one thing in each, so events never overlap
        self._ticks_per_op = min(room, _MAX_TICKS_PER_OP)
        # Threads that an injected storyline may push out: those that have not begun and hold no claims.
        self.movable: set[Thread] = set()
        self._numbers: set[int] = set()
        self._ticks: set[int] = set()
        self._calendar: dict[int, Thread] = {}
        self._appointments: set[int] = set()  # quarter hours in which the persona is with someone or out
        self._sittings: set[int] = set()  # and those in which they are at a screen for a while
        self._absences: set[int] = set()  # and those in which a storyline has them out of town
        self._keys: dict[str, list[tuple[float, float]]] = defaultdict(list)  # in order
        self._longest: dict[str, float] = {}  # the longest time for which each key was held
        self._claims: dict[tuple[str, int], dict[str, list[Claim]]] = defaultdict(dict)
        self._beats: dict[tuple[str, int], list[Beat]] = defaultdict(list)
        self._scenes: dict[str, dict[int, list[float]]] = defaultdict(dict)
        self._evicted: set[Thread] = set()

    def free_number(self, thread: Thread, rng: Random) -> int:
        numbers, tries = ID_NUMBERS, 0
        while (number := rng.choice(numbers)) in self._numbers or number in thread.numbers:
            tries += 1
            if tries % 20 == 0:
                numbers = range(numbers.stop, numbers.stop * 10)
        thread.numbers.add(number)
        return number

    def freshest(self, rule: str, options: list[int], time: float, rng: Random) -> tuple[int, float]:
        """The option of a phrase rule that is furthest in time from any use of it, and how many seconds that is."""
        uses = self._scenes[rule]
        if unused := [option for option in options if option not in uses]:
            return rng.choice(unused), inf

        def distance(option: int) -> float:
            times = uses[option]
            place = bisect(times, time)
            return min(time - times[place - 1] if place else inf, times[place] - time if place < len(times) else inf)

        furthest = max(rng.sample(options, min(len(options), _SCENES_COMPARED)), key=distance)
        return furthest, distance(furthest)

    def calendar_is_free(self, span: range) -> bool:
        return not any(self._blocks(self._calendar.get(quarter)) for quarter in span)

    def is_quiet(self, span: range) -> bool:
        return self._sittings.isdisjoint(span)

    def is_at_home_for(self, thread: Thread) -> bool:
        return all(int(beat.time // QUARTER) not in self._absences for beat in thread.beats)

    def key_is_free(self, key: str, start: float, end: float) -> bool:
        held = self._keys.get(key, [])
        near = held[bisect_left(held, (start - self._longest.get(key, 0) - 1,)) : bisect(held, (end, inf))]
        return all(last < start for _, last in near)

    def _blocks(self, thread: Thread | None) -> bool:
        return thread is not None and thread not in self.movable and thread not in self._evicted

    def place(self, thread: Thread, rng: Random) -> bool:
        """Give each beat the first free moment from the one it wants. False if one would be late or past midnight."""
        thread.beats.sort(key=lambda beat: beat.wanted)
        first = 0
        for beat in thread.beats:
            wanted = beat.wanted.timestamp()
            lengths = [self._ticks_for(op, following, rng) for op, following in zip_longest(beat.ops, beat.ops[1:])]
            length = SETTLEMENT_TICKS if beat.settle else max(sum(lengths), 1)
            first = max(first, -(-int(wanted) // self.tick))
            first = self._first_free(first, length)
            while _is_sitting(beat) and (clash := self._appointments_during(first, length)):
                wanted = (max(clash) + 1) * QUARTER
                first = self._first_free(-(-wanted // self.tick), length)
            last_minute = beat.wanted.replace(hour=23, minute=59, second=0).timestamp()
            if first * self.tick - wanted > _MAX_DELAY or (first + length) * self.tick > last_minute:
                return False
            thread.ticks += range(first, first + length)
            self._time(beat, first, lengths, rng)
            first += length
        return True

    def _first_free(self, first: int, length: int) -> int:
        while taken := self._ticks.intersection(range(first, first + length)):
            first = max(taken) + 1
        return first

    def _appointments_during(self, first: int, length: int) -> set[int]:
        return self._appointments.intersection(_quarters(first * self.tick, (first + length) * self.tick))

    def _ticks_for(self, op: Op, following: Op | None, rng: Random) -> int:
        """The next call waits for this one, within reason. The last may run on, like a window left open."""
        if following is None:
            return 1
        seconds, most = op.seconds or rng.randint(5, 40), self._ticks_per_op
        if op.tool.passive and not following.tool.passive and op.tool.creates:
            # What arrives waits to be noticed.
            patience = _PATIENCE[len(op.arguments) > _A_LETTER]
            seconds, most = int(seconds * patience ** rng.random()), most * patience // _PATIENCE[0]
        return min(-(-seconds // self.tick), most)

    def _time(self, beat: Beat, tick: int, lengths: list[int], rng: Random) -> None:
        beat.start = beat.time = tick * self.tick
        for op, length in zip(beat.ops, lengths, strict=True):
            beat.time = op.time = tick * self.tick + int(rng.random() * self.tick)
            tick += length
        if beat.settle:
            beat.time += SETTLEMENT_TICKS * self.tick - 1

    def rivals(self, thread: Thread) -> set[Thread] | None:
        """The movable threads that stand in this one's way, or None if something that cannot move does."""
        for beat in thread.beats:
            for service, text in beat.texts.items():
                # Few beats hold even the longest word of a claim, so that is tried first.
                claims = self._claims.get((service, int(beat.time // _BUCKET)), {})
                for word in filter(text.__contains__, claims):
                    if any(claim.covers(beat) for claim in claims[word]):
                        return None
        found = {self._calendar[quarter] for quarter in thread.quarters if quarter in self._calendar}
        for claim in thread.claims:
            found |= {beat.thread for key in _buckets(claim) for beat in self._beats.get(key, ()) if claim.covers(beat)}
        return None if any(map(self._blocks, found)) else found - self._evicted

    def hold(self, thread: Thread, evicting: set[Thread] | None = None) -> None:
        self._evicted |= evicting or set()
        self._numbers |= thread.numbers
        self._ticks.update(thread.ticks)
        self._calendar.update(dict.fromkeys(thread.quarters, thread))
        for key, start, end in thread.keys:
            insort(self._keys[key], (start, end))
            self._longest[key] = max(self._longest.get(key, 0), end - start)
        for rule, option, time in thread.scenes:
            insort(self._scenes[rule].setdefault(option, []), time)
        for claim in thread.claims:
            for bucket in _buckets(claim):
                self._claims[bucket].setdefault(max(claim.words, key=len, default=""), []).append(claim)
        self._absences |= thread.absences
        self._appointments |= thread.appointments
        for beat in thread.beats:
            if _is_sitting(beat):
                self._sittings.update(_quarters(beat.start, beat.time))
            for service in beat.texts:
                self._beats[service, int(beat.time // _BUCKET)].append(beat)
