"""Draw the threads that routines make: noise, and the everyday storylines that are never extracted."""

from collections.abc import Iterator, Mapping
from datetime import date, datetime, timedelta
from itertools import accumulate, count, product
from random import Random
from typing import Any, NamedTuple

from worldsim.errors import Error
from worldsim.events.event import Kind
from worldsim.meaning import WEEKDAYS
from worldsim.simulation import casting
from worldsim.simulation.ledger import Ledger
from worldsim.simulation.routine import Routine
from worldsim.simulation.script import Life, Script
from worldsim.simulation.threads import Thread, Unfit
from worldsim.streams import stream

_MOST_MISSES = 3000
_SCHEDULED_CASTS = 3


class Era(NamedTuple):
    """A stretch of `days` days that gets `rounds` rounds. A world is era 0, and grows by whole eras."""

    number: int
    start: datetime
    end: datetime

    @property
    def days(self) -> list[date]:
        return [self.start.date() + timedelta(offset) for offset in range((self.end - self.start).days)]


class Fillers:
    """The threads that it yields have their times, but are not held in the ledger until the caller keeps them."""

    def __init__(self, life: Life, ledger: Ledger, era: Era, kind: Kind, routines: Mapping[str, Routine]) -> None:
        self.life, self.ledger, self.era, self.kind, self.routines = life, ledger, era, kind, routines
        self._days = {
            name: [
                day
                for day in era.days
                if life.clock.hours(day, routine.when)
                and (not routine.weekdays or WEEKDAYS[day.weekday()][:3].lower() in routine.weekdays)
            ]
            for name, routine in routines.items()
        }

    def scheduled(self) -> Iterator[Thread | None]:
        """Every weekly and monthly routine, monthly ones first, since a small world has room for only some."""
        for every, (name, routine) in product(("month", "week"), self.routines.items()):
            if routine.every == every and self.life.persona.habits.get(name, 1):
                for variant, option in enumerate(casting.each(routine, self.life)):
                    for day in self._due(name, routine, variant):
                        key = f"{name}.{variant}.{day}"
                        rngs = (stream(self.life.seed, key, attempt) for attempt in range(_SCHEDULED_CASTS))
                        yield next(filter(None, (self._on(day, name, key, rng, variant, option) for rng in rngs)), None)

    def _due(self, name: str, routine: Routine, variant: int) -> list[date]:
        days = self._days[name]
        if routine.every == "week":
            weekdays = sorted({day.weekday() for day in days}) or [0]
            weekday = stream(self.life.seed, name, variant).choice(weekdays)
            return [day for day in days if day.weekday() == weekday]
        wanted = (routine.day_of_month - 1 + 5 * variant) % 28 + 1
        months = [day for day in self.era.days if day.day == wanted]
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
            thread = self._on(rng.choice(self._days[name]), name, key, rng)
            misses = 0 if thread else misses + 1
            yield thread

    def _on(self, day: date, name: str, key: str, rng: Random, variant: int = 0, option: Any = None) -> Thread | None:
        begins = self.life.clock.on(day, self.routines[name].when, rng)
        return self.cast(Thread(key, self.kind, name, variant), begins, rng, option) if begins else None

    def cast(self, thread: Thread, begins: datetime, rng: Random, option: Any = None) -> Thread | None:
        try:
            casting.cast(self.routines[thread.source], Script(self.life, self.ledger, thread, rng, begins), option)
        except Unfit:
            return None
        fits = thread.beats and self.ledger.place(thread, rng) and self.ledger.rivals(thread) is not None
        return thread if fits else None
