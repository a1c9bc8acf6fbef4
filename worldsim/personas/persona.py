"""One particular person, and the cast around them."""

import re
from collections.abc import Mapping
from datetime import date
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeAlias
from zoneinfo import available_timezones

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from worldsim.errors import unknown
from worldsim.meaning import WEEKDAYS
from worldsim.services.kit import Address, Text

if TYPE_CHECKING:
    from networkx import Graph

AT_THE_COMPANY = ("manager", "colleague", "report")
IN_PRIVATE = ("partner", "family", "friend")
MIN_WORKING_MINUTES = 4 * 60
_CLOCK = re.compile(r"(\d{1,2})(?:[:.](\d\d))?(?::00)? ?(?:([ap])\.?m\.?)?")


def _lowered(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones() - {"localtime", "Factory"}}


def _zone(name: str) -> str:
    if (key := name.strip().lower().replace(" ", "_")) not in _zones():
        raise ValueError(unknown("time zone", name, _zones().values()).rstrip(".") + " (write it like Europe/London)")
    return _zones()[key]


def _weekday(name: str) -> str:
    typed = name.strip().lower()
    for day in WEEKDAYS:
        if len(typed) >= 3 and day.lower().startswith(typed):
            return day[:3].lower()
    raise ValueError(f"{name!r} is not a day of the week: list them like [mon, tue]")


def _minutes(clock: str) -> int:
    found = _CLOCK.fullmatch(clock.strip().lower())
    if not found or int(found[1]) > (12 if found[3] else 23) or int(found[2] or 0) > 59:
        raise ValueError(f"{clock!r} is not a time of day: write it like 09:30")
    hour = int(found[1]) % 12 + 12 * (found[3] == "p") if found[3] else int(found[1])
    return hour * 60 + int(found[2] or 0)


def working_minutes(hours: str) -> tuple[int, int]:
    """The start and the end of a range such as 09:00-17:30, in minutes after midnight."""
    parts = re.split(r"\s*(?:[-\N{EN DASH}]|to)\s*", hours)
    if len(parts) != 2:
        raise ValueError(f"write working hours like 09:00-17:30, not {hours!r}")
    start, end = map(_minutes, parts)
    if end - start < MIN_WORKING_MINUTES:
        raise ValueError(f"working hours must span at least 4 hours of one day, like 09:00-17:30, not {hours!r}")
    return start, end


def _hours(hours: str) -> str:
    return "-".join(f"{minutes // 60:02}:{minutes % 60:02}" for minutes in working_minutes(hours))


def holiday_calendar(region: str, year: int) -> Mapping[date, str]:
    """The public holidays of a region such as US or GB-ENG, by their English names."""
    from holidays import country_holidays

    country, _, subdivision = region.partition("-")
    # The language is always given, or the library would take it from the locale.
    return country_holidays(country, subdivision or None, year, language="en_US")


def _region(text: str) -> str:
    try:
        if region := text.strip().upper():
            holiday_calendar(region, 2026)
    except NotImplementedError:
        raise ValueError(f"{text!r} is no country or region with known holidays: write it like US or GB-ENG") from None
    return region


Relation = Annotated[
    Literal["manager", "colleague", "report", "client", "supplier", "partner", "family", "friend"],
    BeforeValidator(_lowered),
]
Voice = Annotated[Literal["brisk", "warm", "formal"], BeforeValidator(_lowered)]
Zone = Annotated[str, AfterValidator(_zone)]
Region = Annotated[str, AfterValidator(_region)]
Tag = Annotated[Text, BeforeValidator(_lowered)]
Weekday = Annotated[str, AfterValidator(_weekday)]
Hours = Annotated[str, AfterValidator(_hours)]
Currency = Annotated[str, Field(pattern=r"^[A-Za-z]{3}$"), AfterValidator(str.upper)]
Weight = Annotated[float, Field(ge=0, le=1000)]
# Phrase rules: each option is a phrase, or a scene of phrases that belong together.
Words: TypeAlias = dict[str, Annotated[list[Any], Field(min_length=1)]]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Person(Strict):
    name: Text
    relation: Relation
    email: Address
    phone: str = ""
    title: str = ""
    department: str = ""
    organisation: str = ""
    voice: Voice = "warm"
    handle: str = ""  # phrases know them as <cast.handle>

    @property
    def first(self) -> str:
        return self.name.split()[0]

    @property
    def signature(self) -> str:
        """The block under a formal mail."""
        post = ", ".join(filter(None, [self.title, self.organisation])) if self.organisation else ""
        return "\n".join(filter(None, [self.name, post, self.phone]))

    @property
    def plain(self) -> str:
        return self.name

    def __str__(self) -> str:
        return self.name


class Persona(Strict):
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]{0,99}$")]
    archetype: str
    name: Text
    role: Text
    company: Text
    department: str
    industry: str
    email: Address
    work_email: Address
    student_email: str = ""
    city: str
    timezone: Zone
    currency: Currency
    work_days: Annotated[list[Weekday], Field(min_length=1)]
    work_hours: Hours
    voice: Voice = "warm"
    holidays: Region = ""
    traits: list[Tag] = []
    services: list[Tag] = []  # besides those that everyone has
    preferences: dict[str, str] = {}
    about: dict[str, str] = {}  # what routines reveal as rounds pass
    instructions: list[str] = []  # standing instructions, which every task's prompt repeats
    projects: Annotated[list[Text], Field(min_length=1)]
    channels: dict[str, str] = {}
    cast: list[Person]
    habits: dict[str, Weight] = {}  # multiplies the weight of noise seeds, by name
    wording: list[Tag] = []  # the files of text/personas/ that add to the phrases, in order
    words: Words = Field(default={}, repr=False)

    @property
    def me(self) -> Person:
        """The persona as their colleagues see them."""
        details = {"title": self.role, "department": self.department, "organisation": self.company}
        return Person(name=self.name, relation="colleague", email=self.work_email, voice=self.voice, **details)

    def graph(self) -> "Graph[str]":
        """The cast as a graph of people and the organisations that they belong to."""
        import networkx

        graph: Graph[str] = networkx.Graph()
        for person in (self.me, *self.cast):
            graph.add_node(person.name, kind="person", title=person.title, email=person.email)
            if person.organisation:
                graph.add_node(person.organisation, kind="organisation")
                graph.add_edge(person.name, person.organisation, relation="works at")
        graph.add_edges_from((self.name, person.name, {"relation": person.relation}) for person in self.cast)
        return graph
