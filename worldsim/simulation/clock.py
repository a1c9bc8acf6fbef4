"""The persona's week: when they work, and when they are at home."""

from datetime import date, datetime, timedelta
from random import Random
from typing import Literal, TypeAlias
from zoneinfo import ZoneInfo

from worldsim.meaning import WEEKDAYS
from worldsim.personas import Persona
from worldsim.personas.persona import working_minutes

Period: TypeAlias = Literal["work", "work_start", "work_end", "lunch", "morning", "evening", "day_off", "free", "awake"]
_BEDTIME = 22 * 60 + 45
_DAY = timedelta(1)


class Clock:
    def __init__(self, persona: Persona) -> None:
        self.zone = ZoneInfo(persona.timezone)
        self.opens, self.closes = opens, closes = working_minutes(persona.work_hours)
        self._work_days = {index for index, name in enumerate(WEEKDAYS) if name[:3].lower() in persona.work_days}
        rises, middle = max(min(opens - 90, 8 * 60), 0), (opens + closes) // 2
        morning, evening = (rises, max(opens - 10, rises + 10)), (min(closes + 20, _BEDTIME - 30), _BEDTIME)
        leisure = (9 * 60, _BEDTIME)
        # Minutes after midnight, on a working day and on a day off.
        self._hours: dict[Period, tuple[tuple[int, int] | None, tuple[int, int] | None]] = {
            "work": ((opens, closes), None),
            "work_start": ((opens, opens + 60), None),
            "work_end": ((closes - 75, closes), None),
            "lunch": ((middle - 60, middle + 40), None),
            "morning": (morning, (8 * 60, 11 * 60)),
            "evening": (evening, (17 * 60, _BEDTIME)),
            "day_off": (evening if len(self._work_days) == len(WEEKDAYS) else None, (9 * 60, 19 * 60)),
            "free": (evening, leisure),
            "awake": ((rises, max(_BEDTIME, closes)), leisure),
        }

    def works_on(self, day: date) -> bool:
        return day.weekday() in self._work_days

    def hours(self, day: date, period: Period) -> tuple[int, int] | None:
        return self._hours[period][not self.works_on(day)]

    def at(self, day: date, minutes: float = 0) -> datetime:
        return datetime(day.year, day.month, day.day, tzinfo=self.zone) + timedelta(seconds=int(minutes * 60))

    def on(self, day: date, period: Period, rng: Random) -> datetime | None:
        hours = self.hours(day, period)
        return self.at(day, rng.uniform(*hours)) if hours else None

    def between(self, start: datetime, end: datetime, period: Period, rng: Random) -> datetime | None:
        """A random moment of a period, or None if the period does not occur between the two."""
        spans = []
        for offset in range((end.date() - start.date()).days + 1):
            day = start.date() + timedelta(offset)
            if hours := self.hours(day, period):
                first, last = max(self.at(day, hours[0]), start), min(self.at(day, hours[1]), end)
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
        return self.at(day, rng.uniform(hours[0], min(hours[0] + 120, hours[1])))
