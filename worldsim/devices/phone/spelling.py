"""How the phone writes days, times and money, and which spellings of them its forms read."""

import re
from datetime import date, datetime, timedelta

from worldsim.meaning import MONTHS, WEEKDAYS
from worldsim.services.kit import Context

_SYMBOLS = {"GBP": "£", "EUR": "€", "USD": "$"}
_CLOCK = r"(\d{1,2})(?:[:.h]?(\d\d))?(?::00)? ?(?:([ap])\.?m\.?)?"
_DAY_THEN_CLOCK = re.compile(r"(.+?)(?:,? at |, ?| )(\d{1,2}(?:[:.]\d\d(?::00)?(?: ?[ap]\.?m\.?)?| ?[ap]\.?m\.?))")
_NEARBY = {"yesterday": -1, "today": 0, "tomorrow": 1}


def day_text(day: str | date) -> str:
    if isinstance(day, str):
        day = date.fromisoformat(day)
    return f"{WEEKDAYS[day.weekday()][:3]} {day.day} {MONTHS[day.month - 1][:3]} {day.year}"


def instant_text(context: Context, instant: str) -> str:
    moment = datetime.fromisoformat(instant).astimezone(context.now.tzinfo)
    return f"{day_text(moment)}, {moment.hour:02}:{moment.minute:02}"


def money_text(context: Context, amount: float) -> str:
    currency = context.persona["currency"]
    return f"{_SYMBOLS.get(currency, currency + ' ')}{amount:,.2f}"


def read_clock(context: Context, text: str) -> str:
    if found := re.fullmatch(_CLOCK, text.lower()):
        hour, minute, half = int(found[1]), int(found[2] or 0), found[3]
        if minute < 60 and (1 <= hour <= 12 if half else hour < 24):
            return f"{hour % 12 + 12 * (half == 'p') if half else hour:02}:{minute:02}"
    raise ValueError("write a time such as 07:30 or 7:30 pm")


def read_day(context: Context, text: str) -> str:
    today, lowered = context.now.date(), text.lower()
    if lowered in _NEARBY:
        return (today + timedelta(_NEARBY[lowered])).isoformat()
    words = re.findall(r"[a-z]{3,}", re.sub(r"\bthe\b", "", lowered))
    months = [number for number, name in enumerate(MONTHS, 1) if any(map(name.lower().startswith, words))]
    weekdays = [number for number, name in enumerate(WEEKDAYS) if any(map(name.lower().startswith, words))]
    numbers = [int(number) for number in re.findall(r"\d{1,8}", lowered)]
    years, rest = [number for number in numbers if number > 31], [number for number in numbers if number <= 31]
    readings = []  # of month and day
    if len(months) == len(rest) == 1:
        readings = [(months[0], rest[0])]
    elif not months and len(rest) == 2:
        readings = [(rest[0], rest[1])] + [(rest[1], rest[0])] * (numbers[0] <= 31)
    days = {day for month, number in readings if (day := _nearest(today, years, month, number))}
    if len(days) != 1 or len(years) > 1 or len(words) > len(months) + len(weekdays):
        raise ValueError("write a day such as 2026-03-14 or 14 Mar 2026")
    [day] = days
    if weekdays and weekdays != [day.weekday()]:
        raise ValueError(f"that date is a {WEEKDAYS[day.weekday()]}")
    return day.isoformat()


def _nearest(today: date, years: list[int], month: int, number: int) -> date | None:
    days = []
    for year in years or range(today.year - 1, today.year + 2):
        try:
            days.append(date(year, month, number))
        except ValueError:
            continue
    return min(days, key=lambda day: abs(day - today), default=None)


def read_instant(context: Context, text: str) -> str:
    if re.match(r"\d{4}-\d\d-\d\d(T| \d\d:\d\d:)", text):
        return text
    if found := _DAY_THEN_CLOCK.fullmatch(text.lower()):
        return f"{read_day(context, found[1])}T{read_clock(context, found[2])}"
    raise ValueError("write a day and a time, such as 2026-03-14 15:30")


def read_amount(context: Context, text: str) -> str:
    """A decimal comma becomes a point. The tool reads the rest."""
    return re.sub(r",(?=\d\d?\D*$)", ".", text)


def read_list(context: Context, text: str) -> list[str]:
    return [part.strip() for part in re.split("[,;]", text) if part.strip()]


def compact_number(number: str) -> str:
    """A phone number less its spacing. A firm's sender name stays as it is."""
    return re.sub(r"[^\d+]", "", number) if re.fullmatch(r"\+?[\d ().-]+", number) else number
