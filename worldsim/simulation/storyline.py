"""A task seed, cast at a time and ready to be planned."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from random import Random
from typing import Any

from worldsim.errors import Error
from worldsim.events import History, Snapshot
from worldsim.services.kit import Call
from worldsim.services.kit.tool import plain
from worldsim.simulation.seed import PROACTIVE, Ask, Fact, Now, Watch
from worldsim.simulation.story import Story
from worldsim.simulation.threads import Beat, Op, Thread, Unfit
from worldsim.streams import stream
from worldsim.tasks.outcome import calls_of

_SPARE_IDS = 10
_BREWING = timedelta(5)


@dataclass(eq=False)
class Storyline:
    story: Story
    ending: Ask | Watch
    conflicts: int
    spare_numbers: list[int]

    @classmethod
    def cast(cls, story: Story, conflicts: int) -> "Storyline":
        """Run the seed, and add the beat in which the persona settles the matter."""
        seed, thread = story.seed, story.thread
        # A matter may call for an alert some days before it opens, which would spoil another's check-in.
        if seed.category == PROACTIVE and not story.reserve("a check-in", story.opens - _BREWING):
            raise Unfit("Another matter calls for an alert.")
        try:
            ending = seed.cast(story)
        except Unfit:
            raise
        except Error as error:
            raise Error(f"In the task seed {seed.name}: {error}") from error
        if not isinstance(ending, Watch if seed.category == PROACTIVE else Ask):
            raise Error(f"The task seed {seed.name} must return an Ask, or a Watch if its category is {PROACTIVE}.")
        story.rank_conflicts()
        if len(story.conflicts) < conflicts:
            raise Unfit(f"It offers {len(story.conflicts)} conflicts, and the world asks for {conflicts}.")
        if not thread.beats or not all(story.earliest <= beat.wanted < story.opens for beat in thread.beats):
            raise Unfit("Its beats must fall between story.begins and story.opens.")
        storyline = cls(
            story, ending, conflicts, [story.ledger.free_number(thread, story.rng) for _ in range(_SPARE_IDS)]
        )
        earlier = [clue.beat for clue in story.clues if clue.beat.thread is not thread]
        thread.beats.append(Beat(thread, story.settles, settle=storyline.settlement, after=earlier))
        storyline._annotate()
        return storyline

    def _annotate(self) -> None:
        story = self.story
        for beat in self.thread.beats:
            role = "settlement" if beat.settle else "beat" if beat.conflict is None else "conflict"
            beat.meta = {"storyline": self.thread.id, "role": role}
            if beat.conflict is not None:
                conflict = story.conflicts[beat.conflict]
                beat.meta |= {"fact": conflict.fact.name, "rival": plain(conflict.value), "rule": conflict.rule}
        first = min((beat for beat in self.thread.beats if beat.conflict is None), key=lambda beat: beat.wanted)
        first.meta |= plain(
            {"facts": {fact.name: fact.value for fact in story.facts}, "opens": story.opens, "settles": story.settles}
        )

    @property
    def thread(self) -> Thread:
        return self.story.thread

    @property
    def beats(self) -> list[Beat]:
        return [beat for beat in self.thread.beats if beat.conflict is None or beat.conflict < self.conflicts]

    def with_conflicts(self, conflicts: int) -> "Storyline":
        if conflicts > len(self.story.conflicts):
            raise Error(f"This storyline offers at most {len(self.story.conflicts)} conflicts, not {conflicts}.")
        return replace(self, conflicts=conflicts)

    def is_open(self, time: datetime) -> bool:
        return self.story.opens <= time < self.story.settles

    def usual_round(self, history: History) -> int | None:
        """A round at which it is open, if there is one. It is drawn, so that the last beat is not always fresh."""
        story, events, rng = self.story, history.events, self.stream("round")
        wanted = story.clock.between(story.opens, story.settles, story.seed.period, rng) or story.opens
        nearest = history.round_at(min(wanted, events[-1].time))
        candidates = [event for event in events[nearest : nearest + 2] if self.is_open(event.time)]
        return min(candidates, key=lambda event: abs(event.time - wanted)).round if candidates else None

    def stream(self, purpose: str) -> Random:
        return stream(self.story.life.seed, self.thread.id, purpose)

    def now(self, snapshot: Snapshot, purpose: str, believing: tuple[Fact[Any], Any] | None = None) -> Now:
        return Now(self.story, snapshot, self.stream(purpose), believing)

    def settlement(self, snapshot: Snapshot) -> list[Op]:
        """The persona rereads the facts and does what the reference does, bar addressing themselves."""
        now, ending = self.now(snapshot, "outcome"), self.ending
        calls = [
            clue.table.opened_by(**{clue.table.key: clue.record})
            for clue in self.story.clues
            if clue.role == "fact" and clue.table.opened_by and not clue.logged
        ]
        calls += [call for call in calls_of(ending.outcome(now)) if call.tool.service != "assistant"]
        closing = ending.dealt_with if isinstance(ending, Watch) else ending.afterwards
        return self.ops([*calls, *(closing(now) if closing else ())])

    def ops(self, calls: list[Call]) -> list[Op]:
        if sum(bool(call.tool.creates) for call in calls) > _SPARE_IDS:
            raise Error(f"The task seed {self.thread.source} creates more than {_SPARE_IDS} records as it settles.")
        rng, numbers = self.stream("settlement"), iter(self.spare_numbers)
        return [self.story.op(call, rng, next(numbers) if call.tool.creates else 0) for call in calls]
