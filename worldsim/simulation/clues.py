"""Mark what a script plants as evidence, and keep each conflict's beats apart from the rest."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import datetime
from random import Random
from typing import Any, Literal, TypeVar

from worldsim.services.kit import Call, Table
from worldsim.services.kit.tool import plain
from worldsim.simulation.bubbles import Burst
from worldsim.simulation.difficulty import MAX_CONFLICTS as MAX_CONFLICTS
from worldsim.simulation.ledger import Ledger
from worldsim.simulation.life import Life
from worldsim.simulation.script import Script
from worldsim.simulation.seed import Fact
from worldsim.simulation.threads import Beat, Thread, Unfit

T = TypeVar("T")
Role = Literal["fact", "rival", "cue", "context"]


@dataclass
class Clue:
    role: Role
    table: Table
    record: str
    beat: Beat
    shows: list[Any]
    terms: list[str]
    logged: bool
    fact: Fact[Any] | None
    conflict: int | None


@dataclass
class Conflict:
    fact: Fact[Any]
    value: Any
    rule: str
    order: float  # among those of its fact, the lowest is planted first


class MarkedScript(Script):
    def __init__(self, life: Life, ledger: Ledger, thread: Thread, rng: Random, begins: datetime) -> None:
        super().__init__(life, ledger, thread, rng, begins)
        self.clues: list[Clue] = []
        self.bursts: dict[str, Burst] = {}  # messages sent as several bubbles, by the record of the first
        self.conflicts: list[Conflict] = []

    @property
    def facts_shown(self) -> list[Clue]:
        return [clue for clue in self.clues if clue.role == "fact"]

    @property
    def in_conflict(self) -> bool:
        return self._conflict is not None

    @contextmanager
    def conflict(self, fact: Fact[T], value: T, rule: str) -> Iterator[Conflict]:
        """The beats and evidence made inside give `fact` a rival value, which loses by `rule`.

        If the value is a record made inside, set it afterwards as `conflict.value`.
        One that raises `Unfit` leaves nothing behind. The engine plants as many conflicts as a world asks for, so
        offer up to `MAX_CONFLICTS` over all facts.
        """
        self._conflict = len(self.conflicts)
        self.conflicts.append(Conflict(fact, value, rule, self.rng.random()))
        try:
            yield self.conflicts[-1]
        except Unfit:
            self.conflicts.pop()
            self.thread.beats = [beat for beat in self.thread.beats if beat.conflict != self._conflict]
            self.clues = [clue for clue in self.clues if clue.conflict != self._conflict]
            raise
        finally:
            self._conflict = None

    def evidence(
        self,
        record: str,
        *,
        shows: Sequence[Any] = (),
        terms: Sequence[str] = (),
        fact: Fact[Any] | None = None,
        cue: Sequence[Any] | None = None,
    ) -> str:
        """Mark a record as one that a careful agent reads, having found it by one of `terms`.

        It states `fact` if that is given, and is a rival inside `conflict`. `cue` is what in it defeats the rival.
        Of a message in several bubbles, those that show these values are marked so, and the rest as context.
        """
        table, beat = self.made[record]
        self._note(table, record, beat, shows, terms, fact, cue, logged=False)
        return record

    def logged(
        self,
        at: datetime,
        call: Call,
        *,
        seconds: int | None = None,
        terms: Sequence[str] = (),
        fact: Fact[Any] | None = None,
        cue: bool = False,
    ) -> None:
        """Have the persona make a call on one of this storyline's records, and mark its line in the log as evidence."""
        self.do(at, call, seconds)
        record = next(value for value in call.arguments.values() if isinstance(value, str) and value in self.made)
        shows = [call.tool.action, at.date()]
        self._note(
            self.made[record][0], record, self.beat(at), shows, terms or [record], fact, shows if cue else None, True
        )

    def _note(
        self,
        table: Table,
        record: str,
        beat: Beat,
        shows: Sequence[Any],
        terms: Sequence[str],
        fact: Fact[Any] | None,
        cue: Sequence[Any] | None,
        logged: bool,
    ) -> None:
        conflict = self._conflict
        fact = fact if conflict is None else self.conflicts[conflict].fact
        searches = list(terms) or (list(filter(None, [fact.about, fact.found_by])) if fact else [])
        role: Role = "rival" if conflict is not None else "fact" if fact else "context"
        whole = Clue(role, table, record, beat, plain(shows), searches, logged, fact, conflict)
        clues = [whole] if shows or cue is None else []
        if cue is not None:
            clues.append(replace(whole, role="cue", shows=plain(cue)))
        self.clues += self._by_bubble(clues, self.bursts[record]) if record in self.bursts and not logged else clues

    def _by_bubble(self, clues: Sequence[Clue], burst: Burst) -> list[Clue]:
        stated = {clue.record for clue in self.facts_shown}.intersection(burst.texts)
        if stated and not any(clue.shows for clue in clues):  # marked again, as the word that defeats a rival
            burst = burst._replace(texts={record: text for record, text in burst.texts.items() if record in stated})
        held = [replace(clue, record=at, shows=own) for clue in clues for at, own in burst.holding(clue.shows).items()]
        rest = [record for record in burst.texts if all(clue.record != record for clue in held)]
        context = [replace(clues[0], role="context", record=record, shows=[], fact=None) for record in rest]
        return [replace(clue, terms=burst.terms_for(clue.record, clue.terms)) for clue in (*context, *held)]

    def rank_conflicts(self) -> None:
        """Put the conflicts in the order in which worlds plant them, taking turns among the facts."""
        shuffled = sorted(range(len(self.conflicts)), key=lambda index: self.conflicts[index].order)
        turn = {
            index: sum(self.conflicts[other].fact is self.conflicts[index].fact for other in shuffled[:place])
            for place, index in enumerate(shuffled)
        }
        kept = sorted(shuffled, key=turn.__getitem__)[:MAX_CONFLICTS]
        rank: dict[int | None, int | None] = {None: None, **{old: new for new, old in enumerate(kept)}}
        self.conflicts = [self.conflicts[index] for index in kept]
        self.thread.beats = [beat for beat in self.thread.beats if beat.conflict in rank]
        self.clues = [clue for clue in self.clues if clue.conflict in rank]
        for beat in self.thread.beats:
            beat.conflict = rank[beat.conflict]
        for clue in self.clues:
            clue.conflict = rank[clue.conflict]
