"""Days, times and amounts as people write them."""

from datetime import date, datetime, timedelta
from random import Random
from typing import NamedTuple

from worldsim.meaning import MONTHS, WEEKDAYS

_SYMBOLS = {"USD": "$", "CAD": "$", "AUD": "$", "NZD": "$", "GBP": "£", "EUR": "€"}
_MONTH_FIRST = ("USD", "CAD")


class Money(float):
    """An amount in the persona's currency. Prose shows its symbol, and a tool gets the number."""


class Slot(NamedTuple):
    """A stretch of the calendar. In prose it stands for its start."""

    start: datetime
    end: datetime

    @property
    def minutes(self) -> int:
        return (self.end - self.start) // timedelta(minutes=1)


def money(amount: float, currency: str) -> str:
    digits = f"{abs(amount):,.2f}".removesuffix(".00")
    return f"{_SYMBOLS[currency]}{digits}" if currency in _SYMBOLS else f"{currency} {digits}"


def calendar_day(day: date, currency: str, rng: Random) -> str:
    """Always with the month, so that it has one reading however old the message is."""
    weekday, month = WEEKDAYS[day.weekday()], MONTHS[day.month - 1]
    style = rng.random()
    if style < 0.25:
        weekday, month = weekday[:3], month[:3]
    suffix = "th" if 11 <= day.day <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10, "th")
    number = f"{day.day}{suffix if style > 0.75 else ''}"
    return f"{weekday}, {month} {number}" if currency in _MONTH_FIRST else f"{weekday} {number} {month}"


def clock(moment: datetime, currency: str, style: float) -> str:
    """`style` is from 0 to 1, and stays the same through a text."""
    if currency not in _MONTH_FIRST and style < 0.4:
        return f"{moment.hour:02}:{moment.minute:02}"
    return f"{moment.hour % 12 or 12}{f':{moment.minute:02}' if moment.minute else ''}{'ap'[moment.hour >= 12]}m"


def near(day: date, today: date) -> str | None:
    """A day by its everyday name, if it is close enough to have only one."""
    distance = (day - today).days
    if abs(distance) <= 1:
        return ("yesterday", "today", "tomorrow")[distance + 1]
    return WEEKDAYS[day.weekday()] if abs(distance) <= 5 else None
