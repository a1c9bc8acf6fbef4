"""The persona's days: when they work, when they are at home, and when they are away."""

from datetime import date, datetime, timedelta
from functools import cache
from random import Random
from typing import Literal, TypeAlias
from zoneinfo import ZoneInfo

from worldsim.meaning import WEEKDAYS
from worldsim.personas import Persona
from worldsim.personas.persona import working_minutes
from worldsim.simulation.almanac import Almanac
from worldsim.simulation.threads import Unfit

Period: TypeAlias = Literal[
    "work", "work_start", "work_end", "lunch", "morning", "evening", "day_off", "free", "awake", "away"
]
Hours: TypeAlias = dict[Period, tuple[int, int]]  # minutes after midnight
_BEDTIME = 22 * 60 + 45
_LEISURE = (9 * 60, _BEDTIME)
_DAY = timedelta(1)
_LONGEST_WAIT = timedelta(366)


class Clock:
    def __init__(self, persona: Persona, almanac: Almanac) -> None:
        self.zone = ZoneInfo(persona.timezone)
        self.opens, self.closes = opens, closes = working_minutes(persona.work_hours)
        rises, middle = max(min(opens - 90, 8 * 60), 0), (opens + closes) // 2
        evening = (min(closes + 20, _BEDTIME - 30), _BEDTIME)
        self._working_day: Hours = {
            "work": (opens, closes),
            "work_start": (opens, opens + 60),
            "work_end": (closes - 75, closes),
            "lunch": (middle - 60, middle + 40),
            "morning": (rises, max(opens - 10, rises + 10)),
            "evening": evening,
            "free": evening,
            "awake": (rises, max(_BEDTIME, closes)),
        }
        if len(set(persona.work_days)) == len(WEEKDAYS):
            self._working_day["day_off"] = evening
        self._almanac = almanac
        self._hours_on, self._span = cache(self._periods), cache(self._span_of)

    def _periods(self, day: date) -> Hours:
        if trip := self._almanac.trip(day):
            return {"awake": _LEISURE, "away": _LEISURE} if trip.leaves < day < trip.returns else {"awake": _LEISURE}
        if self._almanac.is_working_day(day):
            return self._working_day
        at_home: Hours = {"morning": (8 * 60, 11 * 60), "evening": (17 * 60, _BEDTIME), "day_off": (9 * 60, 19 * 60)}
        return at_home | {"free": _LEISURE, "awake": _LEISURE}

    def works_on(self, day: date) -> bool:
        return "work" in self._hours_on(day)

    def is_away(self, moment: datetime) -> bool:
        return "free" not in self._hours_on(moment.date())

    def hours(self, day: date, period: Period) -> tuple[int, int] | None:
        return self._hours_on(day).get(period)

    def at(self, day: date, minutes: float = 0) -> datetime:
        return datetime(day.year, day.month, day.day, 0, 0, 0, 0, self.zone) + timedelta(0, int(minutes * 60))

    def on(self, day: date, period: Period, rng: Random) -> datetime | None:
        hours = self.hours(day, period)
        return self.at(day, rng.uniform(*hours)) if hours else None

    def _span_of(self, ordinal: int, period: Period) -> tuple[datetime, datetime] | None:
        day = date.fromordinal(ordinal)
        return (self.at(day, hours[0]), self.at(day, hours[1])) if (hours := self.hours(day, period)) else None

    def between(self, start: datetime, end: datetime, period: Period, rng: Random) -> datetime | None:
        """A random moment of a period, or None if the period does not occur between the two."""
        spans = []
        for day in range(start.toordinal(), end.toordinal() + 1):
            if span := self._span(day, period):
                first, last = max(span[0], start), min(span[1], end)
                if first < last:
                    spans.append((first, (last - first).total_seconds()))
        if not spans:
            return None
        [(first, seconds)] = rng.choices(spans, [seconds for _, seconds in spans])
        return first + timedelta(seconds=int(rng.random() * seconds))

    def next(self, moment: datetime, period: Period, rng: Random) -> datetime:
        """The moment itself if it is in the period, or else early in the period's next occurrence."""
        day, minutes = moment.date(), moment.hour * 60 + moment.minute
        hours = self.hours(day, period)
        if hours and hours[0] <= minutes < hours[1]:
            return moment
        while not hours or minutes >= hours[1]:
            day, minutes = day + _DAY, 0
            hours = self.hours(day, period)
            if day - moment.date() > _LONGEST_WAIT:
                raise Unfit(f"The period {period} does not come round.")
        return self.at(day, rng.uniform(hours[0], min(hours[0] + 120, hours[1])))
