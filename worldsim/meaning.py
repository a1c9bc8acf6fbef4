"""Compare values by what they mean: instants and not their spelling, amounts as numbers, sets without order."""

import re
from collections.abc import Iterator
from datetime import date, datetime
from functools import lru_cache

# Spelt out because strftime follows the host's locale.
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)

_DIGITS = r"(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?"
NUMBER_IN_TEXT = re.compile(rf"(?<![\d.:/])(?<!\w-)(?<!\d,)({_DIGITS})(?![\d]|[.,:/]\d|-\d\d-)")
_UNIT = r"(?:[A-Z]{0,3} ?[$€£¥₹]?)"
_LONE_NUMBER = re.compile(rf"(-?){_UNIT}(-?)({_DIGITS}) ?(?:[$€£¥₹]|[A-Z]{{3}}|(?i:min(?:ute)?s?))?")
_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_INSTANT = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)")
_VOWEL_SOUND = re.compile(r"hour|(?!u[nst][aeiou]|one\b|eu)[aeiou]")
_A_MONTH = f"(?:{'|'.join(month[:3].lower() for month in MONTHS)})"
_HALF_A_CENT = 0.005


def as_number(value: object) -> float | None:
    """The number that a value is, such as 1250 for "$1,250.00". Text that holds anything more is no number."""
    if isinstance(value, int | float):
        return None if isinstance(value, bool) else value
    if isinstance(value, str) and (found := _LONE_NUMBER.fullmatch(value.strip())):
        return float((found[1] or found[2]) + found[3].replace(",", ""))
    return None


def is_day(text: str) -> bool:
    try:
        return bool(_DAY.fullmatch(text) and date.fromisoformat(text))
    except ValueError:
        return False


def as_instant(value: object) -> datetime | None:
    try:
        return datetime.fromisoformat(value) if isinstance(value, str) and _INSTANT.fullmatch(value) else None
    except ValueError:
        return None


def same(expected: object, actual: object) -> bool:
    if isinstance(expected, bool) or isinstance(actual, bool):
        return expected is actual
    if expected == actual:
        return True
    if isinstance(expected, int | float):
        number = as_number(actual)
        return number is not None and abs(number - expected) < _HALF_A_CENT
    if isinstance(expected, list) and isinstance(actual, list):
        return all(any(same(one, other) for other in actual) for one in expected) and all(
            any(same(one, other) for one in expected) for other in actual
        )
    if isinstance(expected, dict) and isinstance(actual, dict):
        return expected.keys() == actual.keys() and all(same(expected[key], actual[key]) for key in expected)
    if instant := as_instant(expected):
        return instant == as_instant(actual)
    return (
        isinstance(expected, str)
        and isinstance(actual, str)
        and expected.casefold().split() == (actual.casefold().split())
    )


def mentions(text: str, value: object) -> bool:
    """Whether prose states a value, in any usual spelling and as a whole: 10 is not in 100.

    Days and instants are given in ISO form.
    """
    if isinstance(value, int | float):
        stated = (float(found.replace(",", "")) for found in NUMBER_IN_TEXT.findall(text))
        return any(abs(number - abs(value)) < _HALF_A_CENT for number in stated)
    lowered = text.lower()
    if instant := as_instant(value):
        return bool(day_pattern(instant.date()).search(lowered) and clock_pattern(instant).search(lowered))
    phrase = str(value)
    if is_day(phrase):
        return bool(day_pattern(date.fromisoformat(phrase)).search(lowered))
    return _has_phrase(lowered, phrase.lower())


def _has_phrase(text: str, phrase: str) -> bool:
    start = text.find(phrase)
    while start >= 0:
        end = start + len(phrase)
        if not text[start - 1 : start].isalnum() and not text[end : end + 1].isalnum():
            return True
        start = text.find(phrase, start + 1)
    return False


@lru_cache(maxsize=1024)
def day_pattern(day: date) -> re.Pattern[str]:
    name = MONTHS[day.month - 1].lower()
    month = rf"(?:{name}|{name[:4]}|{name[:3]})\b\.?"
    number = rf"0?{day.day}(?:st|nd|rd|th)?\b"
    weekday, year = WEEKDAYS[day.weekday()].lower(), rf"(?:[/.](?:{day.year}|{day.year % 100:02}))?"
    # "Sat 20th" and "the 20th" will do, unless another month follows.
    monthless = (
        rf"\b(?:(?:{weekday}|{weekday[:3]}),? (?:the )?{number}|the {day.day}(?:st|nd|rd|th)\b)(?! (?:of )?{_A_MONTH})"
    )
    numeric = rf"(?<![\d/.])(?:0?{day.day}/0?{day.month}|0?{day.month}/0?{day.day}){year}(?![\d/])"
    return re.compile(
        rf"{day.isoformat()}|\b{number} (?:of )?{month}|\b{month} (?:the )?{number}|{monthless}|{numeric}"
    )


def clock_pattern(moment: datetime) -> re.Pattern[str]:
    minutes = f"[:.]{moment.minute:02}" if moment.minute else "(?:[:.]00)?"
    twelve = rf"0?{moment.hour % 12 or 12}{minutes} ?{'ap'[moment.hour >= 12]}\.?m\b"
    return re.compile(rf"(?<![\d:.+-])(?:{twelve}|0?{moment.hour}:{moment.minute:02}(?! ?[ap]\.?m\b))")


def with_article(noun: str) -> str:
    return f"{'an' if _VOWEL_SOUND.match(noun.lower()) else 'a'} {noun}"


def scalars(value: object) -> Iterator[object]:
    """Every string, number and boolean inside nested data."""
    if isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from scalars(item)
    elif value is not None:
        yield value


def text_of(value: object) -> str:
    return value if isinstance(value, str) else "\n".join(map(str, scalars(value)))


def text_with_keys(value: object) -> str:
    """The text of nested data with its keys, which can carry meaning too: a cell's address, a property's name."""
    if isinstance(value, dict):
        return "\n".join([*value, *map(text_with_keys, value.values())])
    return "\n".join(map(text_with_keys, value)) if isinstance(value, list) else text_of(value)
