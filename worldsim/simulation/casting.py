"""Cast one occurrence of a routine as a thread."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any

from worldsim.errors import Error, unknown
from worldsim.events import PersonaChange
from worldsim.personas.sampling import slug
from worldsim.services.kit import Call
from worldsim.simulation.drawing import anchor, draw_slots
from worldsim.simulation.grammar import fitting, holds, tagged
from worldsim.simulation.life import Life
from worldsim.simulation.routine import Action, Round, Routine, Step
from worldsim.simulation.script import Script
from worldsim.simulation.threads import Unfit
from worldsim.tasks.toolbox import toolbox_with

_UNDER_WAY = timedelta(minutes=20)
_SOON = (timedelta(minutes=5), timedelta(hours=1))


def cast(routine: Routine, script: Script, option: Any = None, repeating: bool = False) -> None:
    """`option` is the one of `for_each` that this occurrence is for. `repeating` waives `apart`."""
    try:
        if routine.for_each:
            script.let(each=script.writer.realise(option))
        draw_slots(script, routine.slots, repeating)
        _Occurrence(routine, script, repeating, script.begins).play(routine.rounds)
    except Unfit:
        raise
    except Error as error:
        raise Error(f"In the routine {script.thread.source}: {error}") from None


def suits(routine: Routine, life: Life) -> bool:
    """Whether the persona has every service that it calls, bar those that an `if` of its asks about."""
    known, own = toolbox_with().tools, life.toolbox.tools
    return all(name in own or name not in known or known[name].service in routine.asks_about for name in routine.tools)


def each(routine: Routine, life: Life) -> list[Any]:
    """The options that a routine runs once for."""
    if routine.for_each and routine.for_each not in life.words:
        raise Error("for_each: " + unknown("phrase rule", routine.for_each, life.words))
    if not suits(routine, life) or (routine.every == "once" and not tagged(routine.only, life.tags)):
        return []
    return fitting(life.words.get(routine.for_each, [None]), life.tags)


@dataclass
class _Occurrence:
    routine: Routine
    script: Script
    repeating: bool
    at: datetime

    def play(self, rounds: Sequence[Round]) -> None:
        for index, step in enumerate(rounds):
            # The first round of a routine takes place at once, as does that of a group unless it says otherwise.
            waits = index or (rounds is not self.routine.rounds and (step.at or step.after))
            for turn, item in enumerate(self._turns(step)):
                if (waits or turn) and self.routine.every != "once":
                    self.at = self._moment(step)
                self.script.speak_at(self.at)
                if not self._begin(step, turn, item):
                    break
                self.play(step.rounds)
                self._act(step.do)
                for key, value in step.learn.items():
                    fact = PersonaChange(f"about.{slug(self.script.say(key), '_')}", self.script.say(value))
                    self.script.beat(self.at).learns.append(fact)

    def _act(self, actions: Sequence[Action]) -> None:
        for action in actions:
            for turn, item in enumerate(self._turns(action)):
                if action.tool:
                    self._call(action)
                elif self._begin(action, turn, item):
                    self._act(action.do)
                else:
                    break

    def _turns(self, step: Step) -> Iterator[Any]:
        """An item for each time that a step happens. What a turn of a loop names is forgotten after it."""
        script, writer = self.script, self.script.writer
        if step.conditions and not holds(step.conditions, writer.is_so):
            return
        if step.chance < 1 and script.rng.random() >= step.chance:
            return
        if not step.over and not step.repeat:
            yield None
            return
        named, name = set(writer.slots), step.name or "it"
        outer = {name: writer.slots[name]} if name in named else {}
        count = script.rng.randint(*sorted(step.repeat)) if step.repeat else 0
        items = fitting(writer.items(step.over), writer.tags) if step.over else range(1, count + 1)
        for item in script.rng.sample(items, min(count, len(items))) if step.over and step.repeat else items:
            try:
                # `at` may name the item, so it is there before the turn's moment is known.
                writer.slots[name] = item if isinstance(item, str) else writer.realise(item)
                yield item
            finally:
                writer.slots = {key: value for key, value in writer.slots.items() if key in named} | outer

    def _begin(self, step: Step, turn: int, item: Any) -> bool:
        """Draw a step's own slots. A loop that runs out of scenes or people ends early."""
        if isinstance(item, str):
            self.script.slots[step.name or "it"] = self.script.writer.fill(item)
        if step.tags:
            self.script.speak_at(self.at)
            self.script.writer.tags |= set(self.script.say(step.tags).split())
        try:
            draw_slots(self.script, step.slots, self.repeating)
        except Unfit:
            if not turn:
                raise
            return False
        return True

    def _moment(self, step: Round) -> datetime:
        script, clock, rng, previous = self.script, self.script.clock, self.script.rng, self.at
        start: date = anchor(script, step.at) if step.at else previous
        period = step.when or self.routine.when
        if not isinstance(start, datetime):
            start = clock.on(start, period, rng) or clock.next(clock.at(start), period, rng)
        wait = next((wait for name, wait in step.after_if.items() if holds(name, script.writer.is_so)), step.after)
        if wait or not step.at:
            low, high = wait or _SOON
            start += timedelta(seconds=int(rng.uniform(low.total_seconds(), high.total_seconds())))
        # A conversation that is under way goes on past the end of its period.
        exact = not step.when and (step.at or start - previous <= _UNDER_WAY)
        moment = start if exact else clock.next(start, period, rng)
        if moment <= previous:
            raise Unfit("Its rounds fall out of order.")
        return moment

    def _call(self, action: Action) -> None:
        script = self.script
        tool = script.life.toolbox.tools.get(action.tool) or toolbox_with().tools.get(action.tool)
        if not tool:
            raise Error(unknown("tool", action.tool, script.life.toolbox.tools))
        seconds = int(script.rng.uniform(*action.minutes) * 60) if action.minutes else None
        record = script.do(self.at, Call(tool, script.writer.fill(action.arguments)), seconds)
        if action.name:
            script.slots[action.name] = record
