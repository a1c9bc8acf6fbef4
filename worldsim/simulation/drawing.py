"""Give a routine's slots their values."""

from collections.abc import Mapping
from datetime import date, datetime, timedelta
from typing import Any

from worldsim.errors import Error, unknown
from worldsim.personas.sampling import private_address
from worldsim.simulation.routine import Draw
from worldsim.simulation.script import Script
from worldsim.simulation.spelling import Money
from worldsim.simulation.threads import Unfit
from worldsim.streams import stream

_TIMETABLE_STEP = 5  # minutes


def draw_slots(script: Script, slots: Mapping[str, Draw], repeating: bool) -> None:
    for name, draw in slots.items():
        script.slots[name] = _fixed(script, name, draw) if draw.fixed else _value(script, draw, repeating)


def _fixed(script: Script, name: str, draw: Draw) -> Any:
    own, thread = script.rng, script.thread
    script.rng = script.writer.rng = stream(script.life.seed, "fixed", thread.source, name, thread.variant)
    try:
        return script.pick(draw.pick) if draw.pick else _value(script, draw, repeating=True)
    finally:
        script.rng = script.writer.rng = own


def _value(script: Script, draw: Draw, repeating: bool) -> Any:
    if draw.person:
        return script.person(*draw.person, voice=script.say(draw.voice))
    if draw.stranger:
        firm = script.say(draw.stranger)
        person = script.stranger(organisation="" if firm in ("any", "none") else firm)
        if firm != "none":
            return person
        return person.model_copy(update={"organisation": "", "email": private_address(person.name, script.rng)})
    if draw.pick:
        option = script.fresh(draw.pick, 0 if repeating else draw.apart)
        return script.writer.realise(draw.default | option if draw.default and isinstance(option, dict) else option)
    if draw.value:
        return script.writer.fill(draw.value)
    if draw.standing:
        if draw.standing not in script.life.standing:
            raise Error(unknown("kind of standing record", draw.standing, script.life.standing))
        return script.standing(draw.standing)
    if draw.amount:
        low, high = sorted(_number(script, bound) for bound in draw.amount)
        return script.amount(low, high, draw.step)
    if draw.sum:
        return Money(round(sum(_number(script, term) for term in draw.sum) * _number(script, draw.times), 2))
    if draw.moment:
        return _moment(script, draw, anchor(script, draw.moment))
    if span := draw.day or draw.days or draw.slot:
        today = script.writer.now.date()
        days = script.days(today + timedelta(span[0]), today + timedelta(span[1]), draw.when)
        if not days:
            raise Unfit("No such day falls in the range.")
        if draw.slot:
            return script.slot(days, script.rng.choice(draw.minutes), draw.when, draw.hours)
        return days if draw.days else script.rng.choice(days)
    text = script.say(draw.text or "")
    return script.secret(text) if draw.secret else text


def _number(script: Script, phrase: str) -> float:
    """A phrase's value, or the sum of a list of them."""
    value = script.writer.fill(phrase)
    try:
        return sum(map(float, value)) if isinstance(value, list) else float(value)
    except (ValueError, TypeError):
        raise Error(f"An amount is made of numbers, and {phrase} gives {value!r:.60}.") from None


def anchor(script: Script, phrase: str) -> date:
    found = script.writer.fill(phrase)
    if not isinstance(found, date):
        raise Error(f"`at` and `moment` need a day or a moment, such as <slot.start>, and {phrase} is neither.")
    return found


def _moment(script: Script, draw: Draw, start: date) -> datetime:
    if draw.hours or not isinstance(start, datetime):
        minutes = script.rng.uniform(*draw.hours or (0, 0)) * 60
        start = script.clock.at(start, minutes - minutes % _TIMETABLE_STEP)
    return start + timedelta(minutes=int(_number(script, draw.plus)))
