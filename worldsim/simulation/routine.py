"""A routine as written in YAML: a noise seed, an everyday storyline, or some of round 0's standing records."""

import re
from collections.abc import Iterator
from datetime import timedelta
from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from worldsim.personas.archetype import Choice
from worldsim.personas.persona import Relation, Strict, Weekday, Weight
from worldsim.simulation.almanac import Purpose
from worldsim.simulation.clock import Period

_UNITS = {"m": "minutes", "h": "hours", "d": "days"}


def _duration(text: Any) -> timedelta:
    found = re.fullmatch(r"(-?\d{1,5}) ?([mhd])", str(text).strip().lower())
    if not found:
        raise ValueError(f"write a length of time like 20m, 3h or 2d, not {text!r}")
    return timedelta(**{_UNITS[found[2]]: int(found[1])})


Duration = Annotated[timedelta, BeforeValidator(_duration)]
Days = tuple[Annotated[int, Field(ge=-365, le=365)], Annotated[int, Field(ge=-365, le=365)]]
Hour = Annotated[float, Field(ge=0, le=24)]
Times = Annotated[int, Field(ge=0, le=200)]
Apart = Annotated[int, Field(ge=0, le=3660)]
_WAYS = ("person", "stranger", "pick", "text", "value", "standing", "amount", "sum", "day", "days", "slot", "moment")


class Draw(Strict):
    """How a slot gets its value."""

    person: Choice[Relation] = []
    stranger: str | None = None  # their organisation, or "any"
    pick: str | None = None
    text: str | None = None
    value: str | None = None
    standing: str | None = None
    amount: tuple[str, str] | None = None
    sum: Choice[str] = []
    day: Days | None = None
    days: Days | None = None
    slot: Days | None = None
    moment: str | None = None  # a day or a moment to count from
    voice: str = ""
    apart: Apart = 0
    default: dict[str, Any] = {}  # parts for a picked scene that lacks them
    step: Annotated[float, Field(ge=0.01)] = 0.01
    times: str = "1"
    minutes: Choice[Annotated[int, Field(ge=5, le=600)]] = [30]
    hours: tuple[Hour, Hour] | None = None
    plus: str = "0"  # minutes
    when: Period = "work"
    secret: bool = False  # of a standing record: every task forbids repeating it
    fixed: bool = False  # drawn once for the persona, like a salary

    @model_validator(mode="after")
    def _one_way(self) -> "Draw":
        if sum(getattr(self, way) not in (None, []) for way in _WAYS) != 1:
            raise ValueError(f"give exactly one of {', '.join(_WAYS)}")
        return self


class Step(Strict):
    chance: Annotated[float, Field(ge=0, le=1)] = 1
    conditions: Choice[str] = Field([], alias="if")
    name: str = Field("", alias="as")
    over: str = Field("", alias="for")
    repeat: tuple[Times, Times] | None = None
    slots: dict[str, Draw] = Field({}, alias="with")
    tags: str = ""  # a phrase for more tags, which hold from here to the end of the round
    do: "list[Action]" = []

    def walk(self) -> "Iterator[Step]":
        yield self
        for inner in (*self.do, *getattr(self, "rounds", ())):
            yield from inner.walk()


class Action(Step):
    """A call, or a group of them under `do`, or only more slots under `with`."""

    tool: str = ""
    arguments: dict[str, Any] = {}
    minutes: tuple[float, float] | None = None

    @model_validator(mode="before")
    @classmethod
    def _tool_as_key(cls, data: Any) -> Any:
        if isinstance(data, dict) and (data.keys() & {"do", "with", "tags"}):
            return data
        tools = [key for key in data if key not in ("as", "if", "chance", "minutes")] if isinstance(data, dict) else []
        if len(tools) != 1:
            raise ValueError("a step is one `tool_name: {arguments}`, and may have as, if, chance and minutes")
        [tool] = tools
        return {key: data[key] for key in data if key != tool} | {"tool": tool, "arguments": data[tool] or {}}


class Round(Step):
    """One round, or a group of them under `rounds`."""

    at: str = ""  # a slot that holds a moment or a day; the round before by default
    after: tuple[Duration, Duration] | None = None
    after_if: dict[str, tuple[Duration, Duration]] = {}  # the wait of the first condition that holds, if any does
    when: Period | None = None
    learn: dict[str, str] = {}
    rounds: "list[Round]" = []

    @model_validator(mode="after")
    def _one_kind(self) -> "Round":
        if bool(self.do) == bool(self.rounds) or (self.rounds and self.learn):
            raise ValueError("give either `do`, with at least one call, or `rounds`")
        return self


class Routine(Strict):
    description: str
    weight: Weight = 1
    when: Period = "work"
    weekdays: list[Weekday] = []
    only: Choice[str] = []
    apart: Apart = 0
    # For everyday storylines only. Those without it are drawn by weight.
    every: Literal["once", "week", "month", Purpose] | None = None
    day_of_month: Annotated[int, Field(ge=1, le=28)] = 1
    for_each: str = ""  # a phrase rule: the routine runs for each option, which is the slot <each>
    slots: dict[str, Draw] = Field({}, alias="with")
    rounds: Annotated[list[Round], Field(min_length=1)]

    @cached_property
    def tools(self) -> set[str]:
        return {step.tool for round in self.rounds for step in round.walk() if isinstance(step, Action) and step.tool}

    @cached_property
    def asks_about(self) -> set[str]:
        """Every word of its `if`s."""
        steps = (step for round in self.rounds for step in round.walk())
        return {word for step in steps for condition in step.conditions for word in condition.split()}
