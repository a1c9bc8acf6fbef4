"""A routine as written in YAML: a noise seed, an everyday storyline, or some of round 0's standing records."""

import re
from datetime import timedelta
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from worldsim.personas.archetype import Choice
from worldsim.personas.persona import Relation, Strict, Weekday, Weight
from worldsim.simulation.clock import Period

_UNITS = {"m": "minutes", "h": "hours", "d": "days"}


def _duration(text: Any) -> timedelta:
    found = re.fullmatch(r"(\d{1,5}) ?([mhd])", str(text).strip().lower())
    if not found:
        raise ValueError(f"write a length of time like 20m, 3h or 2d, not {text!r}")
    return timedelta(**{_UNITS[found[2]]: int(found[1])})


Duration = Annotated[timedelta, BeforeValidator(_duration)]
Days = tuple[Annotated[int, Field(ge=-365, le=365)], Annotated[int, Field(ge=-365, le=365)]]


class Draw(Strict):
    """How a slot gets its value. Exactly one of the first eight keys is given."""

    person: Choice[Relation] = []
    stranger: str | None = None  # their organisation, or "any"
    pick: str | None = None
    text: str | None = None
    standing: str | None = None
    amount: tuple[str, str] | None = None
    day: Days | None = None
    slot: Days | None = None
    step: Annotated[float, Field(ge=0.01)] = 0.01
    minutes: Choice[Annotated[int, Field(ge=5, le=600)]] = [30]
    when: Period = "work"
    secret: bool = False  # of a standing record: every task forbids repeating it
    fixed: bool = False  # drawn once for the persona, like a salary

    @model_validator(mode="after")
    def _one_way(self) -> "Draw":
        ways = list(type(self).model_fields)[:8]
        if sum(bool(getattr(self, way)) for way in ways) != 1:
            raise ValueError(f"give exactly one of {', '.join(ways)}")
        return self


class Optional(Strict):
    chance: Annotated[float, Field(ge=0, le=1)] = 1
    condition: str = Field("", alias="if")  # a slot that was made, or `scene.part` for a part that the scene has


class Action(Optional):
    tool: str
    arguments: dict[str, Any]
    name: str = Field("", alias="as")
    minutes: tuple[float, float] | None = None

    @model_validator(mode="before")
    @classmethod
    def _tool_as_key(cls, data: Any) -> Any:
        tools = [key for key in data if key not in ("as", "if", "chance", "minutes")] if isinstance(data, dict) else []
        if len(tools) != 1:
            raise ValueError("a step is one `tool_name: {arguments}`, and may have as, if, chance and minutes")
        return {key: data[key] for key in data if key != tools[0]} | {
            "tool": tools[0],
            "arguments": data[tools[0]] or {},
        }


class Round(Optional):
    at: str = ""  # a slot that holds a moment or a day; the round before by default
    after: tuple[Duration, Duration] | None = None
    when: Period | None = None
    do: Annotated[list[Action], Field(min_length=1)]


class Routine(Strict):
    description: str
    weight: Weight = 1
    when: Period = "work"
    weekdays: list[Weekday] = []
    # For everyday storylines only. Those without it are drawn by weight.
    every: Literal["once", "week", "month"] | None = None
    day_of_month: Annotated[int, Field(ge=1, le=28)] = 1
    for_each: str = ""  # a phrase rule: the routine runs for each option, which is the slot <each>
    slots: dict[str, Draw] = Field({}, alias="with")
    rounds: Annotated[list[Round], Field(min_length=1)]
