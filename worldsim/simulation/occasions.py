"""Say a value by way of something else: a day by an occasion, an amount by an earlier figure, a person by a duty."""

from collections.abc import Callable
from datetime import date, datetime, timedelta
from typing import TYPE_CHECKING, Any, NamedTuple

from worldsim.meaning import WEEKDAYS
from worldsim.personas import Person
from worldsim.simulation.spelling import Money

if TYPE_CHECKING:
    from worldsim.simulation.story import Story

_NEAR = {0: "the day of", 1: "the day after", -1: "the day before"}
_WEEK = 7
_LEAST_FIGURE = 40


class Relation(NamedTuple):
    """`phrase` says the value, given the <name> of something whose own value is `base`."""

    kind: str  # its phrases are <kind>_name, <kind>_says and so on
    phrase: str
    base: Any
    # For another value, the base that would give it and what that then gives, if the phrase allows one.
    rebase: Callable[[Any], tuple[Any, Any] | None]


def relate(story: "Story", value: Any, at: datetime) -> Relation | None:
    if isinstance(value, date):
        return _to_an_occasion(story, value, at)
    if isinstance(value, Money):
        return _to_a_figure(story, value)
    if isinstance(value, Person):
        return Relation("duty", "<duty_relation>", value, lambda other: (other, other))
    return None


def _day_of(value: date) -> date:
    return value.date() if isinstance(value, datetime) else value


def _to_an_occasion(story: "Story", value: date, at: datetime) -> Relation | None:
    day, period = _day_of(value), story.seed.period
    # It is still to come whenever it is spoken of.
    first = max(day - timedelta(_WEEK - 2), story.opens.date() + timedelta(1))
    if not (days := story.days(first, day + timedelta(_WEEK - 2), period)):
        return None
    base = story.rng.choice(days)
    gap = day - base
    words = _NEAR.get(gap.days) or f"the {WEEKDAYS[day.weekday()]} {'after' if gap.days > 0 else 'before'}"
    clock = story.say(" (at <moment.clock>)", at, moment=value) if isinstance(value, datetime) else ""

    def rebase(other: date) -> tuple[date, date] | None:
        shift = _day_of(other) - day
        keeps_its_wording = gap.days in _NEAR or not shift.days % _WEEK
        fits = shift and keeps_its_wording and base + shift > story.opens.date()
        return (base + shift, value + shift) if fits and story.clock.hours(base + shift, period) else None

    return Relation("occasion", f"{words} the <name>{clock}", base, rebase)


def _to_a_figure(story: "Story", value: Money) -> Relation | None:
    step = 50 if value >= 1000 else 10 if value >= 100 else 5
    if value < _LEAST_FIGURE:
        return None
    gap = story.rng.choice([-1, 1]) * step * story.rng.randint(1, max(int(value / step / 5), 1))

    def rebase(other: float) -> tuple[Money, float] | None:
        return (Money(round(other - gap, 2)), other) if other > gap else None

    difference = story.say("<gap>", gap=Money(abs(gap)))
    phrase = f"{difference} {'more' if gap > 0 else 'less'} than the figure on <name>"
    return Relation("figure", phrase, Money(round(value - gap, 2)), rebase)
