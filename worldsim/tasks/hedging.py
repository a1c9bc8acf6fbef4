"""Tell a message that commits to a value ("450, not 400") from one that hedges ("450 or 400"). In doubt, it commits."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from worldsim.meaning import (
    MONTHS,
    NUMBER_IN_TEXT,
    WEEKDAYS,
    as_instant,
    clock_pattern,
    day_pattern,
    is_day,
    mentions,
)

_DAY = r"\d\d?(?:st|nd|rd|th)?"
_MONTH = rf"(?:{'|'.join(month[:size].lower() for month in MONTHS for size in (None, 4, 3))})\b"
_ISO_CLOCK = re.compile(r"(?<=\d)t(\d\d:\d\d)[\d:.]*(?:z|[+-]\d\d:\d\d)?")
_DAY_BEFORE_ITS_MONTH = re.compile(
    rf"(?<![\w$€£¥₹.:/-])({_DAY})(?=(?:, {_DAY})*(?:,? or | ?/ ?)(?:the )?{_DAY} (?:of )?({_MONTH}))"
)
_DAY_AFTER_ITS_MONTH = re.compile(rf"\b({_MONTH}) {_DAY} or (?:the )?(?={_DAY}\b(?! (?:of )?{_MONTH}|[.:]\d))")
_A_DATE = re.compile(rf"(?<![\w$€£¥₹.]){_DAY} (?:of )?{_MONTH}|\b{_MONTH} {_DAY}\b(?!\.\d)")
_DOUBT = r"maybe|perhaps|possibly|alternatively|(?:could|might|may) (?:also |instead |well )?be"
# What may stand between two values of one list, besides punctuation.
_PADDING = "|".join(
    [
        *(f"{day[:3]}(?:{day[3:]})?".lower() for day in WEEKDAYS),
        r"on|by|at|the|it|is|s|else|either|20\d\d|\d\d?(?:[:.]\d\d)? ?[ap]m|\d\d?:\d\d",
        r"gbp|usd|eur|pounds|dollars|euros",
    ]
)
_LINK = re.compile(rf"(?:[^\w>→]|\b(?:or|and|{_DOUBT}|{_PADDING})\b)*+")
_CHOICE = re.compile(rf"/|\b(?:or|{_DOUBT})\b")
_OFFERED = re.compile(rf"\b(?:{_DOUBT})(?:\W|\b(?:{_PADDING})\b)*+$")
_SENTENCE_END = re.compile(r"[.!?]\s|\n\n")
_SETS_ASIDE = re.compile(
    r"n\Wt\b|[→>]|\b(?:not|no|nor|neither|never|instead|rather|despite|although|though|but|from|was|were|had|then|now"
    r"|first|old|older|earlier|later|latest|last|before|after|since|once|other|another|different|separate|said|gave"
    r"|note|wrong|stale|void|only|out of date|(?:previous|original|initial|former|ignor|disregard|supersed|overrid"
    r"|overrul|replac|withdr|retract|correct|incorrect|revis|chang|mov|updat|outdat|obsolet|cancel|drop|laps|mistak"
    r"|error|guess|draft|hearsay|provisional|tentativ|conditional|unrelated|histor|quoted|mentioned|advertised)\w*)\b"
)
_BREAK = re.compile(r"[.:;]\s|[(—]|(?<!\n) [-\u2013] |\bis\b")
_A_VERB = re.compile(r"\W{0,2} ?(?:was|were|are|have|having|being|came)\b")
_NEAR = 60  # characters in which a word can govern the value after it


class _Stated(NamedTuple):
    start: int
    end: int
    rival: int | None  # which one, or None for the right value


def hedges(text: str, ways: Sequence[object], rivals: Sequence[object]) -> bool:
    """Whether text that states a value, in one of its `ways`, leaves it open that a rival is the right one."""
    if not rivals:
        return False
    text = _ISO_CLOCK.sub(r" \1", text.lower())
    text = _DAY_BEFORE_ITS_MONTH.sub(r"\1 \2", text)  # "12 or 20 May" names two days
    text = _DAY_AFTER_ITS_MONTH.sub(r"\g<0>\1 ", text)
    stated = _statements(text, ways, rivals)
    if all(one.rival is None for one in stated):
        return False
    runs = [run for run in _lists(text, stated) if any(one.rival is None for one in run)]
    if not runs:
        return False
    # To name the candidates and then settle on one is no hedge, and nor is to settle first and then look back.
    last, settled = runs[-1], any(all(one.rival is None for one in run) for run in runs)
    if _leaves_open(text, last) and not (settled and _is_set_aside(text, last[-1])):
        return True
    rest = [one for one in stated if one.rival is not None]
    offered = (_OFFERED.search(text, max(one.start - _NEAR, 0), one.start) for one in rest if one > last[-1])
    return any(offered) or len({one.rival for one in rest if not _is_set_aside(text, one)}) > 1


def _leaves_open(text: str, run: Sequence[_Stated]) -> bool:
    """Whether a list with the right value offers a rival, or has two that no verb follows ("1, 2 and 3 were old")."""
    listed = {one.rival for one in run} - {None}
    if listed and _CHOICE.search(text, run[0].end, run[-1].start):
        return True
    return len(listed) > 1 and not (run[0].rival is None and _A_VERB.match(text, run[-1].end))


def _statements(text: str, ways: Sequence[object], rivals: Sequence[object]) -> list[_Stated]:
    """Words that could be either value, such as 5/6 or "the 12th", are taken as the right one."""
    found: list[_Stated] = []
    for rival, value in [*((None, way) for way in ways), *enumerate(rivals)]:
        for start, end in _spans(text, value) if mentions(text, value) else ():
            if not any(start < other.end and other.start < end for other in found):
                found.append(_Stated(start, end, rival))
    return sorted(found)


def _spans(text: str, value: object) -> Iterator[tuple[int, int]]:
    if isinstance(value, int | float):
        undated = _A_DATE.sub(lambda day: " " * len(day[0]), text)
        return (found.span() for found in NUMBER_IN_TEXT.finditer(undated) if mentions(found[0], value))
    if instant := as_instant(value):
        patterns = [day_pattern(instant.date()), clock_pattern(instant)]
    elif is_day(str(value)):
        patterns = [day_pattern(date.fromisoformat(str(value)))]
    else:
        patterns = [re.compile(rf"(?<!\w){re.escape(str(value).lower())}(?!\w)")]
    return (found.span() for pattern in patterns for found in pattern.finditer(text))


def _lists(text: str, stated: Sequence[_Stated]) -> list[list[_Stated]]:
    """Values with nothing but a link between them. A list ends after its "or", as in "not 1 or 2, 3 is right"."""
    runs, closed = [[stated[0]]], False
    for one in stated[1:]:
        gap = text[runs[-1][-1].end : one.start]
        choice, breaks = bool(_CHOICE.search(gap)), _BREAK.search(gap) or (closed and re.search(r"[,\n]", gap))
        if _LINK.fullmatch(gap) and (choice or not breaks):
            runs[-1].append(one)
            closed |= choice or "and" in gap
        else:
            runs.append([one])
            closed = False
    return runs


def _is_set_aside(text: str, one: _Stated) -> bool:
    """Whether its sentence, or the next, has any word that a recital of history would use."""
    ends = [found.end() for found in _SENTENCE_END.finditer(text)]
    start = max((end for end in ends if end <= one.start), default=0)
    stop = [*(end for end in ends if end > one.end), len(text), len(text)][1]
    return bool(_SETS_ASIDE.search(text, start, stop))
