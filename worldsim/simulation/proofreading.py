"""Faults that show in a text alone. Each function yields what is wrong, as the rest of a sentence about the text."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from datetime import date

from worldsim.meaning import MONTHS, WEEKDAYS

RESERVED_DOMAINS = ("example", "example.com", "example.org", "example.net", "test", "invalid")
# Half a year from today, a day without a year can fairly be read in either direction.
_DAYS_IN_REACH = 240
_LEAP_YEAR = 2000

_MONTH_NUMBERS = {name[:3].lower(): number for number, name in enumerate(MONTHS, 1)}
_MONTH = rf"(?:{'|'.join(MONTHS)}|Sept|{'|'.join(name[:3] for name in MONTHS)})\b"
_WEEKDAY = rf"(?:{'|'.join(WEEKDAYS)}|Tues|Weds|Thurs?|{'|'.join(name[:3] for name in WEEKDAYS)})"
_NUMBER = r"\d\d?(?:st|nd|rd|th)?\b"
_MAY_HOLD_A_DATE = re.compile(rf"(?:{'|'.join(_MONTH_NUMBERS)})[a-z]*\.? (?:the )?\d")
_MAY_HOLD_A_DAY_FIRST = re.compile(rf"\d(?:(?:st|nd|rd|th)? (?:of )?(?:{'|'.join(_MONTH_NUMBERS)})|-\d\d-\d\d(?!t))")
_DATE = re.compile(
    rf"\b(?:(?P<weekday>{_WEEKDAY})\.?,? (?:the )?)?(?<![\w.,:/#$£€-])(?:"
    rf"(?:(?P<day>{_NUMBER}) (?:of )?(?P<month>{_MONTH})"
    rf"|(?P<month_first>{_MONTH})\.? (?:the )?(?P<day_last>{_NUMBER})(?!%|[-\N{{EN DASH}}:.,/]\d| ?[ap]m\b))"
    r"(?:,? (?P<year>(?:19|20)\d\d)\b)?"
    r"|(?P<iso>20\d\d-(?:0\d|1[0-2])-[0-3]\d)(?![\w-]))",
    re.IGNORECASE,
)

_CODE = re.compile(r"```.*?```|`[^`\n]+`", re.DOTALL)
_SLOT = re.compile(r"<(?:(?P<name>[A-Za-z_]\w*(?:\.\w+)*)|\d+\.\.\d+|(?!https?:|[@#=]| \d)[^<>|]*\|[^<>]*(?<! )| ?\|)>")
_LEAKS = (
    # Lower case only: a bulk mail's "Dear {FirstName}" is its sender's slip, and true to life.
    re.compile(r"\{(?<![{$/]\{)[a-z_]\w*(?:\.\w+)*(?:![rs]|:[,.\d]+[a-z%]?)?\}"),
    re.compile(r"\[(?<!\w\[)'[^'\n]*'[,\]]"),
    re.compile(r"\{'[^'\n]*':"),
    re.compile(r"<(?:[\w.]+ object\b|function \w|bound method |class ')"),
    re.compile(r"Scene object|object at 0x"),
    re.compile(r"datetime\.(?:date|datetime|timedelta)\(\w"),
    re.compile(r"\((?<=[a-z]\()[a-z_]+=(?:'|datetime\.)"),
    re.compile(r"None(?:(?<=[a-z] None)(?<![Ss]econd to None)(?<![Bb]ar None)\b(?! of\b)|(?<=[$£€]None)|'s\b)"),
)

_HOST = r"((?:[a-z0-9-]+\.)+[a-z]{2,})(?![\w-]|\.\w|@)"
_HOSTS = (
    re.compile(rf"@(?<=\w@)(?!\dx\.){_HOST}"),
    re.compile(rf"://(?:[^\s/@]+@)?{_HOST}"),
    re.compile(rf"www\.(?<![\w.]www\.){_HOST}"),
)
_COMMON_ENDING = re.compile(r"\.(?:com|org|co\.uk)\b")
_BARE_HOST = re.compile(r"(?<![\w./-])(?!www\.)((?:[a-z0-9-]+\.)+(?:com|org|co\.uk))(?![\w-]|\.\w|@)")


def wrong_dates(text: str, today: date) -> Iterator[str]:
    lowered = text.lower()
    if not (_MAY_HOLD_A_DAY_FIRST.search(lowered) or _MAY_HOLD_A_DATE.search(lowered)):
        return
    for found in _DATE.finditer(text):
        weekday = found["weekday"]
        if found["iso"]:
            year, month, day = map(int, found["iso"].split("-"))
        elif _is_a_date(found):
            year, month = int(found["year"] or 0), _MONTH_NUMBERS[(found["month"] or found["month_first"])[:3].lower()]
            day = int((found["day"] or found["day_last"]).lower().rstrip("stndrh"))
        else:
            continue
        if year or not weekday:
            readings = _days([year or _LEAP_YEAR], month, day)
        else:
            around = _days(range(today.year - 1, today.year + 2), month, day)
            readings = [reading for reading in around if abs((reading - today).days) <= _DAYS_IN_REACH]
        if not readings:
            yield f"says {found[0]!r}, and there is no such day"
        elif weekday and not any(WEEKDAYS[one.weekday()].startswith(weekday[:3].title()) for one in readings):
            nearest = min(readings, key=lambda reading: abs(reading - today))
            yield f"says {found[0]!r}, but {nearest} is a {WEEKDAYS[nearest.weekday()]}"


def _is_a_date(found: re.Match[str]) -> bool:
    """Tell a date from a count beside a month, as in "in April 31 people came" and "by Monday 3 may be left"."""
    month, number = found["month"] or found["month_first"], found["day"] or found["day_last"]
    if found["weekday"]:
        return month != "may" or not number.isdigit()
    if month.islower() or not number.isdigit():
        return not month.islower()
    counted = found["month_first"] and re.match(r" (?!at|and|or|from|to\b|is|in\b)[a-z]", found.string[found.end() :])
    return not counted and 1 <= int(number) <= 31


def _days(years: Collection[int], month: int, day: int) -> list[date]:
    days = []
    for year in years:
        with suppress(ValueError):
            days.append(date(year, month, day))
    return days


def leaks(text: str) -> Iterator[str]:
    """Slots that were never filled, and Python's own spelling of values. Code in backticks may hold either."""
    if "`" in text:
        text = _CODE.sub("`", text)
    for found in _SLOT.finditer(text):
        if not (found["name"] and _is_markup(found)):
            yield f"has the unfilled slot {found[0]!r:.80}"
    for pattern in _LEAKS:
        if leak := pattern.search(text):
            yield f"has a leaked value in {text[max(leak.start() - 20, 0) : leak.end() + 20]!r}"
            return


def _is_markup(found: re.Match[str]) -> bool:
    """An HTML tag, a type such as List<String>, or a host in angle brackets."""
    name, text = found["name"], found.string
    generic = name[0].isupper() and text[found.start() - 1 : found.start()].isalpha()
    return generic or name in ("br", "hr") or f"</{name}>" in text or name.endswith(".example")


def domains_in(text: str) -> list[str]:
    """The domains of a text's mail addresses and URLs."""
    lowered = text.lower()
    found = [host for pattern in _HOSTS for host in pattern.findall(lowered)]
    if _COMMON_ENDING.search(text):
        found += _BARE_HOST.findall(lowered)
    return list(dict.fromkeys(host.removeprefix("www.") for host in found))


def real_domains(text: str, allowed: Collection[str]) -> Iterator[str]:
    for domain in domains_in(text):
        if not any(f".{domain}".endswith(f".{name}") for name in (*RESERVED_DOMAINS, *allowed)):
            yield f"has an address at {domain}, which is not a reserved name such as .example"
