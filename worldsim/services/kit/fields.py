"""Types for columns and parameters. Each stores one spelling, so that checks can compare what tools wrote."""

import re
from dataclasses import dataclass
from datetime import date, datetime
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import AfterValidator, BeforeValidator, Field, ValidationInfo

from worldsim.meaning import as_number

MAX_PAGE = 200
_ADDRESS = re.compile(r"[^@\s,;]+@[^@\s,;]+\.[^@\s,;]+")
_YEARS = range(1900, 2200)


@dataclass(frozen=True)
class Column:
    sql: str
    stamp: Literal["created", "touched"] | None = None


def _parse(text: str, wanted: str) -> datetime:
    try:
        moment = datetime.fromisoformat(text.strip())
    except ValueError:
        raise ValueError(f"write {wanted}, not {text!r:.60}") from None
    return _in_range(moment)


def _in_range(moment: datetime) -> datetime:
    if moment.year not in _YEARS:
        raise ValueError(f"the year must be from {_YEARS[0]} to {_YEARS[-1]}")
    return moment


def _instant(text: str, info: ValidationInfo) -> str:
    moment = _parse(text, "an ISO date and time such as 2026-03-14T15:30")
    if len(text.strip()) <= len("2026-03-14"):
        raise ValueError("give a time of day as well, such as 2026-03-14T15:30")
    local = moment.astimezone(info.context) if moment.tzinfo else moment.replace(tzinfo=info.context)
    return _in_range(local).isoformat(timespec="seconds")


def _day(text: str) -> str:
    return date.isoformat(_parse(text, "an ISO date such as 2026-03-14"))


def _amount(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("give a number")
    number = as_number(value)
    return value if number is None else round(number, 2)


def _in_brackets(text: str) -> str:
    from email.utils import parseaddr

    return parseaddr(text)[1]


def address(text: str) -> str:
    found = (_in_brackets(text) if "<" in text else text.strip()).lower()
    if not _ADDRESS.fullmatch(found):
        raise ValueError(f"{text!r:.60} is not a mail address: look it up in contacts")
    return found


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("must not be blank")
    return text


Instant = Annotated[
    str,
    AfterValidator(_instant),
    Field(description="ISO date and time. Without an offset it is the user's local time."),
    Column("TIMESTAMPTZ"),
]
Day = Annotated[str, AfterValidator(_day), Field(description="YYYY-MM-DD"), Column("DATE")]
Amount = Annotated[float, Field(allow_inf_nan=False), BeforeValidator(_amount)]
Address = Annotated[str, AfterValidator(address)]
Text = Annotated[str, AfterValidator(_not_blank)]
Count = Annotated[int, Field(ge=1, le=MAX_PAGE)]
Offset = Annotated[int, Field(ge=0, le=10**9)]
# The kit fills these from the world's clock, and checks ignore them.
Created = Annotated[str, Column("TIMESTAMPTZ", "created")]
Touched = Annotated[str, Column("TIMESTAMPTZ", "touched")]

_SQL_TYPES: dict[Any, str] = {str: "VARCHAR", int: "BIGINT", float: "DOUBLE", bool: "BOOLEAN"}


def column_of(annotation: Any) -> Column:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return next((item for item in arguments if isinstance(item, Column)), None) or column_of(arguments[0])
    if origin in (Union, UnionType) and len(arguments) == 2 and NoneType in arguments:
        return column_of(arguments[arguments[0] is NoneType])
    if origin is Literal:
        return Column("VARCHAR")
    if origin is list and column_of(arguments[0]).sql == "VARCHAR":
        return Column("VARCHAR[]")
    return Column(_SQL_TYPES.get(annotation, "JSON"))
