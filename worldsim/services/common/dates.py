"""Days and instants, which records hold as ISO text."""

from datetime import date, datetime, timedelta
from typing import Annotated, Literal

from pydantic import Field

from worldsim.services.kit import Context, Refused

Minutes = Annotated[int, Field(ge=1, le=1440)]
Clock = Annotated[str, Field(pattern=r"^([01][0-9]|2[0-3]):[0-5][0-9]$", description="HH:MM")]
Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
_TOO_LATE = "2200"  # the first year that a Day or an Instant cannot hold


def _storable(moment: str) -> str:
    if moment >= _TOO_LATE:
        raise Refused(f"That would run into the year {_TOO_LATE}. Give an earlier date.")
    return moment


def today(context: Context, plus: int = 0) -> str:
    return (context.now.date() + timedelta(plus)).isoformat()


def within(moment: str, first: str | None, last: str | None) -> bool:
    """Whether a day or an instant falls on the days from `first` to `last`, either of which may be left open."""
    return (first or "") <= moment[:10] <= (last or "9")


def days_from(first: str, count: int) -> list[str]:
    return [day_after(first, offset) for offset in range(count)]


def day_after(day: str, days: int) -> str:
    return _storable((date.fromisoformat(day) + timedelta(days)).isoformat())


def days_between(first: str, last: str) -> int:
    return (date.fromisoformat(last) - date.fromisoformat(first)).days


def seconds_of(instant: str) -> float:
    """Seconds since the epoch, in which a length is right across a change of the clocks."""
    return datetime.fromisoformat(instant).timestamp()


def instant_at(context: Context, seconds: float) -> str:
    return datetime.fromtimestamp(seconds, context.now.tzinfo).isoformat(timespec="seconds")


def minutes_until(context: Context, instant: str) -> float:
    """Negative once the instant has passed."""
    return (datetime.fromisoformat(instant) - context.now).total_seconds() / 60


def minutes_after(context: Context, instant: str, minutes: int) -> str:
    """Elapsed time, so a journey keeps its length when the clocks change."""
    moment = datetime.fromisoformat(instant) + timedelta(minutes=minutes)
    return _storable(moment.astimezone(context.now.tzinfo).isoformat(timespec="seconds"))


def overlap(start: str, end: str, other_start: str, other_end: str) -> bool:
    at = datetime.fromisoformat
    return at(start) < at(other_end) and at(other_start) < at(end)
