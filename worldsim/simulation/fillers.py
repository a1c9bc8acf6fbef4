"""Draw the threads that routines make: noise, and the everyday storylines that are never extracted."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date, datetime, timedelta
from functools import cache
from itertools import accumulate, count, product
from random import Random
from typing import Any, NamedTuple

from worldsim.errors import Error
from worldsim.events.event import Kind
from worldsim.meaning import WEEKDAYS
from worldsim.simulation import casting
from worldsim.simulation.almanac import Trip
from worldsim.simulation.grammar import Gates
from worldsim.simulation.ledger import Ledger
from worldsim.simulation.life import Life
from worldsim.simulation.routine import Routine
from worldsim.simulation.script import Script
from worldsim.simulation.threads import Beat, Thread, Unfit
from worldsim.streams import stream

_MOST_MISSES = 3000
_MISSES_BEFORE_REPEATING = 100
_SCHEDULED_CASTS = 6
_BOOKED_AHEAD = (timedelta(6), timedelta(35))


class Era(NamedTuple):
    """A stretch of `days` days that gets `rounds` rounds. A world is era 0, and grows by whole eras."""

    number: int
    start: datetime
    end: datetime

    @property
    def days(self) -> list[date]:
        return [self.start.date() + timedelta(offset) for offset in range((self.end - self.start).days)]

    def rounds_of(self, beats: Iterable[Beat]) -> int:
        start, end = self.start.timestamp(), self.end.timestamp()
        return sum(start <= beat.time < end for beat in beats)


class Fillers:
    """The threads that it yields have their times, but are not held in the ledger until the caller keeps them."""

    def __init__(self, life: Life, ledger: Ledger, era: Era, kind: Kind, routines: Mapping[str, Routine]) -> None:
        self.life, self.ledger, self.era, self.kind, self.routines = life, ledger, era, kind, routines
        self.repeating = False  # whether `apart` is waived, as it is once nothing else will fill the rounds
        self._era_days = era.days
        self._days_with = cache(lambda period: [day for day in era.days if life.clock.hours(day, period)])
        self._days = {name: self._days_for(routine) for name, routine in routines.items()}

    def _days_for(self, routine: Routine) -> list[date]:
        if routine.every == "once" or not casting.suits(routine, self.life):
            return []
        days = self._days_with(routine.when)
        if routine.weekdays:
            days = [day for day in days if WEEKDAYS[day.weekday()][:3].lower() in routine.weekdays]
        if routine.only:
            gates = Gates([{"only": routine.only}], set())
            days = [day for day in days if gates.open_to(self.life.tags_on(day))]
        return days

    def scheduled(self) -> Iterator[Thread | None]:
        """Trips, then monthly routines, then weekly ones, since a small world has room for only some."""
        wanted = {name: routine for name, routine in self.routines.items() if self.life.persona.habits.get(name, 1)}
        first, last = _BOOKED_AHEAD
        # A trip belongs to the era that has the last day for booking it.
        trips = [trip for day in self._era_days if (trip := self.life.almanac.trip(day + first))]
        for trip, (name, routine) in product(dict.fromkeys(trips), wanted.items()):
            if routine.every == trip.purpose and trip.leaves - first in self._era_days:
                days = [day for day in self._days[name] if first <= trip.leaves - day <= last]
                yield self._one_of(days, name, f"{name}.{trip.leaves}", trip=trip)
        for every, (name, routine) in product(("month", "week"), wanted.items()):
            if routine.every == every:
                for variant, option in enumerate(casting.each(routine, self.life)):
                    for day in self._due(name, routine, variant):
                        yield self._one_of([day], name, f"{name}.{variant}.{day}", variant, option)

    def _one_of(
        self, days: list[date], name: str, key: str, variant: int = 0, option: Any = None, trip: Trip | None = None
    ) -> Thread | None:
        for attempt in range(_SCHEDULED_CASTS if days else 0):
            rng = stream(self.life.seed, key, attempt)
            if thread := self._on(rng.choice(days), Thread(key, self.kind, name, variant), rng, option, trip):
                return thread
        return None

    def _due(self, name: str, routine: Routine, variant: int) -> list[date]:
        days = self._days[name]
        if routine.every == "week":
            weekdays = sorted({day.weekday() for day in days}) or [0]
            weekday = stream(self.life.seed, name, variant).choice(weekdays)
            return [day for day in days if day.weekday() == weekday]
        wanted = (routine.day_of_month - 1 + 5 * variant) % 28 + 1
        months = [day for day in self._era_days if day.day == wanted]
        return list(filter(None, (next((day for day in days if day >= first), None) for first in months)))

    def drawn(self, weights: Mapping[str, float]) -> Iterator[Thread | None]:
        """An endless stream by weight, in which None is a draw that did not fit. Any prefix is the same every time."""
        habits = self.life.persona.habits
        pool = {
            name: weight * routine.weight * habits.get(name, 1)
            for name, weight in weights.items()
            if not (routine := self.routines[name]).every and self._days[name]
        }
        names, totals, misses = list(pool), list(accumulate(pool.values())), 0
        for index in count():
            if not any(totals) or misses > _MOST_MISSES:
                what = "noise seeds" if self.kind == "noise" else "everyday storylines"
                raise Error(f"The {what} cannot fill so many rounds in these days: ask for fewer rounds or more days.")
            key = f"{self.kind}.{self.era.number}.{index}"
            rng = stream(self.life.seed, key)
            [name] = rng.choices(names, cum_weights=totals)
            thread = self._on(rng.choice(self._days[name]), Thread(key, self.kind, name), rng)
            misses = 0 if thread else misses + 1
            self.repeating |= misses > _MISSES_BEFORE_REPEATING
            yield thread

    def _on(
        self, day: date, thread: Thread, rng: Random, option: Any = None, trip: Trip | None = None
    ) -> Thread | None:
        routine = self.routines[thread.source]
        if routine.apart and not self.repeating:
            thread.keys.append((f"routine {thread.source}", day.toordinal(), day.toordinal() + routine.apart - 1))
            if not self.ledger.key_is_free(*thread.keys[0]):
                return None
        begins = self.life.clock.on(day, routine.when, rng)
        return self.cast(thread, begins, rng, option, trip) if begins else None

    def cast(
        self, thread: Thread, begins: datetime, rng: Random, option: Any = None, trip: Trip | None = None
    ) -> Thread | None:
        routine, script = self.routines[thread.source], Script(self.life, self.ledger, thread, rng, begins)
        try:
            if trip := trip or (self.life.almanac.trip(begins.date()) if routine.when == "away" else None):
                script.let(trip=self.life.about_trip(trip))
            casting.cast(routine, script, option, self.repeating)
        except Unfit:
            return None
        fits = thread.beats and self.ledger.place(thread, rng) and self.ledger.rivals(thread) is not None
        # What is scheduled goes on without the persona, as does what could happen anywhere.
        anywhere = routine.every or routine.when == "awake"
        return thread if fits and (anywhere or self.ledger.is_at_home_for(thread)) else None
