"""Algorithm 1 with a model: play the plan, and stop at each open seed to have it written."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from worldsim.asking import LLM, Unusable
from worldsim.errors import Error
from worldsim.events import Event, History, Snapshot
from worldsim.personas import Persona
from worldsim.simulation import dictation
from worldsim.simulation.consistency import faults
from worldsim.simulation.modelled.examining import examine
from worldsim.simulation.modelled.proposing import Scene, propose
from worldsim.simulation.modelled.seeds import OpenSeed
from worldsim.simulation.pack import Library
from worldsim.simulation.plan import Plan
from worldsim.simulation.playing import first_event, play
from worldsim.simulation.recipe import Recipe
from worldsim.simulation.threads import Beat
from worldsim.simulation.world import World
from worldsim.simulation.written import Matter

SKIPPED = "the model's operations were refused"
NO_TASK = "the model's task was refused"
_SPOILS = "the model's operations spoil the world"


class _Spoilt(Exception):
    """A matter that was valid when it was written turns out not to fit what follows. Its number, and why."""


@dataclass
class Driver:
    llm: LLM
    recipe: Recipe
    persona: Persona
    library: Library
    seeds: Mapping[str, OpenSeed]
    matters: list[Matter]
    tick: Callable[[int], object]

    def world(self) -> World:
        """The last pass asks nothing, so what it returns is exactly what the recipe replays to."""
        while True:
            pending = any(matter.is_pending for matter in self.matters)
            try:
                world = self._pass()
                if not pending:
                    self._require_consistent(world)
                    return world
            except _Spoilt as spoilt:
                number, why = spoilt.args
                place = self.matters[number].model_dump(include={"seed", "kind", "times"})
                self.matters[number] = Matter(**place, moments=[], fault=(_SPOILS, why))

    def _pass(self) -> World:
        recipe = self.recipe.model_copy(update={"matters": list(self.matters)})
        plan = Plan(recipe, self.persona, self.library)
        events = [first_event(plan)]
        stops = {thread.beats[0]: number for number, thread in enumerate(plan.matters)}
        stops |= {thread.beats[-2]: number for number, thread in enumerate(plan.matters) if thread.kind == "seed"}
        for round, beat in enumerate(plan.beats[: recipe.rounds], 1):
            if beat in stops and (matter := self.matters[stops[beat]]).is_pending:
                first = beat is beat.thread.beats[0]
                if first == (matter.moments is None):
                    self._play(plan, events, round - first)
                    self._write(plan, stops[beat], events)
        self._play(plan, events, recipe.rounds)
        return World(events, recipe, self.library.sources, schedule=plan)

    def _write(self, plan: Plan, number: int, events: Sequence[Event]) -> None:
        matter, thread = self.matters[number], plan.matters[number]
        scene = Scene(plan, self.seeds[matter.seed], thread, _last(events), self.matters[:number])
        step, reason = (propose, SKIPPED) if matter.moments is None else (examine, NO_TASK)
        try:
            matter = step(self.llm, scene, matter)
        except Unusable as refusal:
            matter = matter.model_copy(update={"moments": matter.moments or [], "fault": (reason, str(refusal))})
        self.matters[number] = matter
        dictation.fill(thread, matter, plan.life.toolbox)
        plan.ledger.hold(thread)
        self.tick(not matter.is_pending)

    def _play(self, plan: Plan, events: list[Event], last_round: int) -> None:
        try:
            for event in play(plan, _last(events), last_round):
                events.append(event)  # one at a time, to know which round failed
        except Error as error:
            failed = plan.beats[len(events) - 1]
            if (number := _to_blame(plan, failed)) is None:
                raise
            raise _Spoilt(number, str(error)) from None

    def _require_consistent(self, world: World) -> None:
        for fault in faults(world):
            for number, matter in reversed(list(enumerate(self.matters))):
                made = (str(act.number) for acts in matter.moments or () for act in acts if act.number)
                if any(part in fault.sentence for part in made):
                    raise _Spoilt(number, fault.sentence)


def _last(events: Sequence[Event]) -> Snapshot:
    return History(events).at(len(events) - 1)


def _to_blame(plan: Plan, failed: Beat) -> int | None:
    """The matter that failed, or else the latest to have written to a service of the round that did."""
    if failed.thread in plan.matters:
        return plan.matters.index(failed.thread)
    services = {op.tool.service for beat in failed.thread.beats for op in beat.ops}
    written = [
        (beat.time, number)
        for number, thread in enumerate(plan.matters)
        for beat in thread.beats
        if beat.time < failed.time and any(op.tool.writes and op.tool.service in services for op in beat.ops)
    ]
    return max(written)[1] if written else None
