"""Say a value by how it differs from one that was given before, in words that have one reading."""

from datetime import date, datetime, timedelta
from typing import Any

from worldsim.meaning import WEEKDAYS
from worldsim.simulation.spelling import Money, money

_WEEKS = {7: "a week", 14: "two weeks", 21: "three weeks"}
_HOURS = {30: "half an hour", 60: "an hour", 90: "an hour and a half", 120: "two hours", 180: "three hours"}
_WHICH_WEEK = {0: "that same week", 7: "the week after that"}
_SUNDAY = 6  # which begins some people's week, and ends others'


def difference(old: Any, new: Any, currency: str) -> str | None:
    """What follows "make it", such as "a week later". It may have the slot <value>, which is `new`."""
    if isinstance(old, Money) and isinstance(new, Money):
        gap = round(new - old, 2)
        return f"{money(gap, currency)} {'more' if gap > 0 else 'less'}" if 0 < abs(gap) < old / 2 else None
    if isinstance(old, datetime) and isinstance(new, datetime):
        return _between_times(old, new)
    return _between_days(old, new) if type(old) is type(new) is date else None


def _between_times(old: datetime, new: datetime) -> str | None:
    if old.date() == new.date():
        hours = _HOURS.get(abs(new - old) // timedelta(minutes=1))
        return hours and f"{hours} {'later' if new > old else 'earlier'}"
    day = _between_days(old.date(), new.date())
    return day and f"{day}, at {'the same time' if old.time() == new.time() else '<value.clock>'}"


def _between_days(old: date, new: date) -> str | None:
    gap = (new - old).days
    if span := "a day" if abs(gap) == 1 else _WEEKS.get(abs(gap)):
        return f"{span} {'later' if gap > 0 else 'earlier'}"
    week = _WHICH_WEEK.get(gap - new.weekday() + old.weekday())
    if not gap or not week or _SUNDAY in (old.weekday(), new.weekday()):
        return None
    return f"the {WEEKDAYS[new.weekday()]} of {week}"
