"""What kind of day each day is for one person: seasons, public holidays and trips.

All of it follows from the persona, the seed and the date, so every era and every rung of a ladder agrees on it.
"""

from datetime import date, timedelta
from functools import cache, lru_cache
from typing import Literal, NamedTuple, TypeAlias

from worldsim.meaning import MONTHS, WEEKDAYS
from worldsim.personas import Persona
from worldsim.personas.persona import holiday_calendar
from worldsim.personas.sampling import slug
from worldsim.streams import stream

Purpose: TypeAlias = Literal["work_trip", "vacation", "weekend_away"]
SEASONS = ("winter", "spring", "summer", "autumn")
_SPELL = 35  # days; each such stretch has at most one trip
_SPELLS_PER_VACATION = 4
_TIME_TO_BOOK = timedelta(12)
_HOLIDAY_NOTICE = 4  # days


class Trip(NamedTuple):
    """The persona is away for all of both days, and those between."""

    number: int
    purpose: Purpose
    leaves: date
    returns: date

    @property
    def nights(self) -> int:
        return (self.returns - self.leaves).days


@lru_cache(maxsize=256)
def holidays_in(region: str, year: int) -> dict[date, str]:
    found = holiday_calendar(region, year) if region else {}
    return {day: name.partition(";")[0].partition(" (")[0] for day, name in found.items()}


class Almanac:
    def __init__(self, persona: Persona, seed: str, start: date, travels: bool) -> None:
        self._persona, self._seed, self._start, self._travels = persona, seed, start, travels
        self._work_days = {index for index, name in enumerate(WEEKDAYS) if name[:3].lower() in persona.work_days}
        self._trip_of_spell = cache(self._draw_trip)

    def holiday(self, day: date) -> str | None:
        return holidays_in(self._persona.holidays, day.year).get(day)

    def coming_holiday(self, day: date) -> str | None:
        """Today's public holiday, or one in the next few days."""
        return next(filter(None, (self.holiday(day + timedelta(ahead)) for ahead in range(_HOLIDAY_NOTICE + 1))), None)

    def is_working_day(self, day: date) -> bool:
        return day.weekday() in self._work_days and ("shifts" in self._persona.traits or not self.holiday(day))

    def trip(self, day: date) -> Trip | None:
        trip = self._trip_of_spell(day.toordinal() // _SPELL)
        return trip if trip and trip.leaves <= day <= trip.returns else None

    def _draw_trip(self, spell: int) -> Trip | None:
        rng = stream(self._seed, "trip", spell)
        purpose: Purpose
        if not self._travels:
            return None
        if spell % _SPELLS_PER_VACATION == stream(self._seed, "vacations").randrange(_SPELLS_PER_VACATION):
            purpose, nights = "vacation", rng.randint(4, 7)
        elif "travels" in self._persona.traits and rng.random() < 0.65:
            purpose, nights = "work_trip", rng.randint(1, 3)
        elif rng.random() < 0.5:
            purpose, nights = "weekend_away", 1
        else:
            return None
        # The margin keeps one trip apart from the next.
        for offset in rng.sample(range(3, _SPELL - nights - 3), _SPELL - nights - 6):
            days = [date.fromordinal(spell * _SPELL + offset + night) for night in range(nights + 1)]
            fits = purpose == "vacation" or all(self.is_working_day(day) == (purpose == "work_trip") for day in days)
            if fits and not (self._start <= days[-1] and days[0] < self._start + _TIME_TO_BOOK):
                return Trip(spell, purpose, days[0], days[-1])
        return None

    def tags(self, day: date) -> set[str]:
        """What an `only` or an `if` can ask about a day."""
        season = SEASONS[(day.month // 3 + 2 * ("southern" in self._persona.traits)) % 4]
        tags = {season, MONTHS[day.month - 1].lower(), WEEKDAYS[day.weekday()].lower()}
        if holiday := self.holiday(day):
            tags |= {"public_holiday", slug(holiday, "_")}
        elif self.coming_holiday(day):
            tags.add("holiday_soon")
        if trip := self.trip(day):
            return tags | {"away", trip.purpose}
        return tags | {"working_day"} if self.is_working_day(day) else tags
