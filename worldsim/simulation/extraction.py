"""Turn an open storyline into certified tasks."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any

from worldsim.errors import Error
from worldsim.events import Event, History, Snapshot
from worldsim.services.kit.tool import plain
from worldsim.simulation.plan import Schedule
from worldsim.simulation.playing import perform
from worldsim.simulation.recipe import Recipe
from worldsim.simulation.seed import Ask, Watch
from worldsim.simulation.storyline import Storyline
from worldsim.simulation.threads import Op, spread
from worldsim.streams import digest
from worldsim.tasks import Task
from worldsim.tasks.certification import certify
from worldsim.tasks.checks import Saw
from worldsim.tasks.composition import Draft, Rival, compose
from worldsim.tasks.evidence import Evidence, FactData
from worldsim.tasks.outcome import Outcome, Rejected
from worldsim.tasks.prompt import HEARTBEAT
from worldsim.tasks.task import Mode

_TO_ACT = timedelta(minutes=2)


@dataclass
class Extractor:
    history: History
    schedule: Schedule
    recipe: Recipe

    @cached_property
    def _rounds(self) -> dict[Any, int]:
        return {beat: number for number, beat in enumerate(self.schedule.beats, 1)}

    def tasks(self, storyline: Storyline, snapshot: Snapshot) -> list[Task]:
        """One task, or a proactive task and its quiet twin. Raises `Rejected` if any of them is not fair."""
        try:
            if isinstance(storyline.ending, Watch):
                return self._pair(storyline, storyline.ending, snapshot)
            return [self._task(storyline, snapshot, snapshot, "request", [])]
        except Rejected:
            raise
        except Error as error:
            raise Rejected("the seed raised an error", str(error)) from error

    def _pair(self, storyline: Storyline, watch: Watch, snapshot: Snapshot) -> list[Task]:
        branch, before = self._settle_others(storyline, snapshot)
        self._require_no_other_alarm(storyline, before)
        calls = list(watch.dealt_with(storyline.now(before, "outcome")))
        closing = _backdated(storyline, storyline.ops(calls), before)
        table, record, _ = closing.fixtures[0]
        deciding = Evidence(role="context", table=table, record=record, shows=[watch.found_by], terms=[watch.found_by])
        alert = self._task(storyline, snapshot, before, "proactive", branch)
        quiet = self._task(storyline, snapshot, before.after([closing]), "quiet", [*branch, closing], deciding)
        return [alert.model_copy(update={"twin_id": quiet.id}), quiet.model_copy(update={"twin_id": alert.id})]

    def _require_no_other_alarm(self, target: Storyline, snapshot: Snapshot) -> None:
        """Every standing instruction holds at a check-in, so nothing may call for an alert under another."""
        watches = {other.story.seed: other for other in self.schedule.storylines if isinstance(other.ending, Watch)}
        for seed, other in watches.items():
            if seed is not target.story.seed and other.ending.refers_to(other.now(snapshot, "outcome")):
                raise Rejected("another matter calls for an alert", seed.name)

    def _settle_others(self, target: Storyline, snapshot: Snapshot) -> tuple[list[Event], Snapshot]:
        branch = []
        for storyline in self.schedule.storylines:
            if storyline is not target and storyline.is_open(snapshot.time):
                branch.append(_backdated(storyline, storyline.settlement(snapshot), snapshot))
                snapshot = snapshot.after(branch[-1:])
        return branch, snapshot

    def _task(
        self,
        storyline: Storyline,
        base: Snapshot,
        snapshot: Snapshot,
        mode: Mode,
        branch: Sequence[Event],
        deciding: Evidence | None = None,
    ) -> Task:
        """`snapshot` is `base` after the events of `branch`."""
        story, ending, life = storyline.story, storyline.ending, self.schedule.life
        ask = ending if isinstance(ending, Ask) else None
        now = storyline.now(snapshot, "outcome")

        def outcome(believing: Any) -> Outcome:
            return [] if deciding else ending.outcome(storyline.now(snapshot, "outcome", believing))

        clues = [clue for clue in story.clues if clue.conflict is None or clue.conflict < storyline.conflicts]
        evidence = [
            Evidence(
                role=clue.role,
                table=clue.table.name,
                record=clue.record,
                logged=clue.logged,
                shows=clue.shows,
                terms=clue.terms,
                fact=clue.fact.name if clue.fact else "",
                conflict=clue.conflict,
                round=self._rounds.get(clue.beat, 0),
            )
            for clue in clues
        ]
        if deciding:
            evidence.append(deciding.model_copy(update={"round": snapshot.round}))
        sources = {item.fact: item.source for item in evidence if item.role == "fact"}
        link, events = self.history.link(base.round), self.history.events
        unseen = story.manner.unseen_words or ()
        code = digest(link, storyline.thread.id, mode)[:6]
        draft = Draft(
            outcome=[Saw(evidence=deciding)] if deciding else ending.outcome(now),
            rivals=[
                Rival(
                    conflict.fact.name, conflict.rule, plain(conflict.value), outcome((conflict.fact, conflict.value))
                )
                for conflict in story.conflicts[: storyline.conflicts]
            ],
            secrets=[*life.secrets, *story.secrets],
            id=f"{life.persona.id}_T{base.round:02}_{story.seed.name[:33]}_{code}",
            query=storyline.now(snapshot, "query").say(ask.query) if ask else HEARTBEAT,
            seed=story.seed.name,
            category=story.seed.category,
            mode=mode,
            persona_id=life.persona.id,
            storyline=storyline.thread.id,
            round=base.round,
            time=datetime.fromisoformat(base.time.isoformat()),
            history=link,
            branch=plain([event.to_data() for event in branch]),
            noise_ratio=(self.recipe.rung or self.recipe).noise_ratio,
            hops=sum(fact.is_hop for fact in story.facts),
            difficulty=None if self.recipe.rung else self.recipe.difficulty,
            held_out=["phrases"] * (story.has_unseen_words or any(f"<{rule}>" in ask.query for rule in unseen if ask)),
            days=(base.time.date() - events[0].time.date()).days,
            instructions=life.instructions,
            answer_kind=ask.answer if ask else None,
            replies=ask.replies if ask else {},
            facts=[
                FactData(name=fact.name, value=plain(fact.value), source=sources.get(fact.name, ""), about=fact.about)
                for fact in story.facts
            ],
            referents=[
                str(next(iter(found.values())) if isinstance(found, dict) else found) for found in ending.refers_to(now)
            ],
            evidence=evidence,
            computations=now.computations,
        )
        task = compose(draft, snapshot, life.toolbox)
        return task.model_copy(update={"certificate": certify(task, snapshot, life.toolbox)})


def _backdated(storyline: Storyline, ops: list[Op], snapshot: Snapshot) -> Event:
    """An event of a fork, at some time since its storyline opened, so that it is not simply the last thing logged."""
    story, rng = storyline.story, storyline.stream("fork")
    earliest = max(story.opens, snapshot.time - timedelta(2))
    end = story.clock.between(earliest, snapshot.time, story.seed.period, rng) or snapshot.time
    event = Event(
        snapshot.round + 1, end, "seed", story.seed.name, meta={"storyline": story.thread.id, "role": "settlement"}
    )
    return perform(snapshot, spread(ops, (end - _TO_ACT).timestamp(), end.timestamp()), event)
