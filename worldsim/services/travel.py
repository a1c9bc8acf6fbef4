"""Dates, times and booking references, as the services for trips and time off use them."""

from datetime import date, datetime, timedelta

from worldsim.services.kit import Context, Refused
from worldsim.streams import stream

_TOO_LATE = "2200"  # the first year that a Day or an Instant cannot hold


def _storable(moment: str) -> str:
    if moment >= _TOO_LATE:
        raise Refused(f"That would run into the year {_TOO_LATE}. Give an earlier date.")
    return moment


def days_from(first: str, count: int) -> list[str]:
    return [day_after(first, offset) for offset in range(count)]


def day_after(day: str, days: int) -> str:
    return _storable((date.fromisoformat(day) + timedelta(days)).isoformat())


def days_between(first: str, last: str) -> int:
    return (date.fromisoformat(last) - date.fromisoformat(first)).days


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


def reference_for(record_id: str) -> str:
    return "".join(stream("reference", record_id).choices("ABCDEFGHJKLMNPQRSTUVWXYZ23456789", k=6))
