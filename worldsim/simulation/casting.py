"""Cast one occurrence of a routine as a thread."""

from datetime import date, datetime, timedelta
from typing import Any

from worldsim.errors import Error, unknown
from worldsim.services.kit import Call
from worldsim.simulation.grammar import Scene
from worldsim.simulation.routine import Draw, Optional, Round, Routine
from worldsim.simulation.script import Life, Script
from worldsim.simulation.threads import Unfit
from worldsim.streams import stream

_UNDER_WAY = timedelta(minutes=20)
_SOON = (timedelta(minutes=5), timedelta(hours=1))


def cast(routine: Routine, script: Script, option: Any = None) -> None:
    """`option` is the one of `for_each` that this occurrence is for."""
    try:
        if routine.for_each:
            script.let(each=script.writer.realise(option))
        for name, draw in routine.slots.items():
            script.let(**{name: _draw(script, name, draw)})
        at = script.begins
        for index, step in enumerate(routine.rounds):
            if _happens(script, step):
                at = _moment(script, routine, step, at) if index and routine.every != "once" else at
                _act(script, step, at)
    except Unfit:
        raise
    except Error as error:
        raise Error(f"In the routine {script.thread.source}: {error}") from None


def each(routine: Routine, life: Life) -> list[Any]:
    """The options that a routine runs once for."""
    if routine.for_each and routine.for_each not in life.words:
        raise Error("for_each: " + unknown("phrase rule", routine.for_each, life.words))
    return life.words.get(routine.for_each, [None])


def _draw(script: Script, name: str, draw: Draw) -> Any:
    if not draw.fixed:
        return _value(script, name, draw)
    own = script.rng
    script.rng = script.writer.rng = stream(
        script.life.seed, "fixed", script.thread.source, name, script.thread.variant
    )
    try:
        return _value(script, name, draw)
    finally:
        script.rng = script.writer.rng = own


def _value(script: Script, name: str, draw: Draw) -> Any:
    if draw.person:
        return script.person(*draw.person)
    if draw.stranger:
        return script.stranger(organisation="" if draw.stranger == "any" else script.say(draw.stranger))
    if draw.pick:
        return script.pick(draw.pick) if draw.fixed else script.writer.realise(script.fresh(draw.pick))
    if draw.standing:
        if draw.standing not in script.life.standing:
            raise Error(unknown("kind of standing record", draw.standing, script.life.standing))
        if not script.life.standing[draw.standing]:
            raise Unfit(f"This persona has no {draw.standing}.")
        return script.rng.choice(script.life.standing[draw.standing])
    if draw.amount:
        try:
            low, high = sorted(float(script.say(bound)) for bound in draw.amount)
        except ValueError:
            raise Error(f"The amount {name} needs two plain numbers, not {list(draw.amount)}.") from None
        return script.amount(low, high, draw.step)
    if span := draw.day or draw.slot:
        today = script.begins.date()
        days = script.days(today + timedelta(span[0]), today + timedelta(span[1]), draw.when)
        if not days:
            raise Unfit("No such day falls in the range.")
        return script.rng.choice(days) if draw.day else script.slot(days, script.rng.choice(draw.minutes), draw.when)
    text = script.say(draw.text or "")
    return script.secret(text) if draw.secret else text


def _happens(script: Script, step: Optional) -> bool:
    name, _, part = step.condition.partition(".")
    value = script.writer.slots.get(name)
    if name and (value is None or (part and part not in (value.phrases if isinstance(value, Scene) else value))):
        return False
    return step.chance == 1 or script.rng.random() < step.chance


def _moment(script: Script, routine: Routine, step: Round, previous: datetime) -> datetime:
    anchor = script.writer.fill(step.at) if step.at else previous
    period = step.when or routine.when
    if not isinstance(anchor, date):
        raise Error(f"`at` needs a day or a moment, such as <slot.start>, and {step.at} is neither.")
    if not isinstance(anchor, datetime):
        anchor = script.clock.on(anchor, period, script.rng) or script.clock.next(
            script.clock.at(anchor), period, script.rng
        )
    if step.after or not step.at:
        low, high = step.after or _SOON
        anchor += timedelta(seconds=int(script.rng.uniform(low.total_seconds(), high.total_seconds())))
    # A conversation that is under way goes on past the end of its period.
    exact = not step.when and (step.at or anchor - previous <= _UNDER_WAY)
    moment: datetime = anchor if exact else script.clock.next(anchor, period, script.rng)
    if moment <= previous:
        raise Unfit("Its rounds fall out of order.")
    return moment


def _act(script: Script, step: Round, at: datetime) -> None:
    tools = script.life.toolbox.tools
    script.speak_at(at)
    for action in step.do:
        if action.tool not in tools:
            raise Error(unknown("tool", action.tool, tools))
        if _happens(script, action):
            seconds = int(script.rng.uniform(*action.minutes) * 60) if action.minutes else None
            record = script.do(at, Call(tools[action.tool], script.writer.fill(action.arguments)), seconds)
            if action.name:
                script.let(**{action.name: record})
