"""How a source comes to say a fact. The truth and its rivals go through the same steps, so none stands out.

A statement may come by any of the source's channels, and may name the matter only in short. It may also take hops:
lie in a document that a message points to, give its value by way of an occasion, or hang on a condition.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any

from worldsim.personas import Person
from worldsim.simulation.carriers import Carrier, Channel, Mail, Text, Voicemail, channels_to
from worldsim.simulation.hops import PAUSE, Hops, least_used
from worldsim.simulation.occasions import Relation, relate
from worldsim.simulation.seed import Fact
from worldsim.simulation.syntax import Verbatim

if TYPE_CHECKING:
    from worldsim.simulation.story import Story

_SHARE_IN_SHORT = 0.55
_SHARE_OF_VOICEMAIL = 0.3
_WAYS = {"related": 3.0, "elsewhere": 2.0, "conditional": 1.0}
_PART_OF_THE_VALUE = re.compile(r"<[Vv]alue\.")


@dataclass
class Telling:
    story: "Story"
    fact: Fact[Any]
    carrier: Carrier
    words: str
    told: datetime
    roams: bool  # whether it may leave the carrier that the seed gave
    rivals: list[Any]
    slots: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        story = self.story
        self.source: Person = self.carrier.sender or story.persona.me
        self.channels, self.hops = self._channels(), Hops(self)
        self.depth = story.take_hops() if self.channels else 0
        self.short = self._short_name()
        earliest = story.first_moment or self.told
        self.since = max(earliest if earliest < self.told else story.begins, story.begins)
        self._opened = self._open() if story.manner.hops and self.channels and self.short != self.fact.about else None

    def _channels(self) -> list[Channel]:
        own = self.carrier
        if not self.roams or not isinstance(own, Channel):
            return []
        others = channels_to(self.story, own.sender, own.private)
        return [own, *(other for other in others if type(other) is not type(own))]

    def _short_name(self) -> str:
        """The matter as those who know of it call it: without its project, or by its last word."""
        about = self.fact.about
        if self.fact.is_hop or about != (self.story.slots | self.slots).get("matter"):
            return about
        project = next((name for name in self.story.persona.projects if about.startswith(f"{name} ")), None)
        return about.removeprefix(f"{project} ") if project else about.split()[-1]

    def _open(self) -> datetime | None:
        """Have the source name the matter in full, which later messages can then refer back to."""
        story = self.story
        last = min(self.since + timedelta(2), story.clock.at(self.told.date()))
        at = story.clock.between(self.since + PAUSE, last, story.seed.period, story.rng)
        if at is None or not story.reserve(f"{self.source.name} speaks of the {self.short}"):
            return None
        own = f"{self.words}_opener"
        text = self.phrase(own if own in story.writer.words else "opener", self.carrier, at)
        story.evidence(self.carrier.plant(story, at, text), terms=self.terms)
        self.since = at
        return at

    @property
    def may_hang(self) -> bool:
        """A report of what is so cannot wait on anyone's consent, as a plan or a decision can."""
        return bool(self.depth) and not self.fact.is_report

    @property
    def terms(self) -> list[str]:
        fact = self.fact
        return list(filter(None, dict.fromkeys([fact.about, fact.found_by, f"{self.source.first} {self.short}"])))

    def phrase(self, rule: str, by: Carrier, at: datetime, *tags: str, short: bool = False, **slots: Any) -> str:
        names = {"about": self.short, "matter": self.short} if short else {"about": self.fact.about}
        given = self.slots | {"source": self.source, "told": self.told.date()} | names | slots
        return by.phrase(self.story, rule, at, "in_private" if self.carrier.private else "at_work", *tags, **given)

    def channel(self) -> Carrier:
        story = self.story
        if not self.channels or not (story.manner.hops or story.manner.on_phone):
            return self.carrier
        options = self.channels[: None if story.manner.hops else 1]
        return least_used(self.story, [*options, *[self.by_phone()] * story.manner.on_phone])

    def by_phone(self) -> Channel:
        kind = Voicemail if self.story.rng.random() < _SHARE_OF_VOICEMAIL else Text
        return kind(self.source, self.carrier.private)

    def send(self, by: Carrier, at: datetime, text: str, short: bool, follows: str | None = None) -> str:
        """Plant a message, under a subject that names the matter no more fully than it does."""
        if isinstance(by, Mail) and not follows and (short or by is not self.carrier):
            by = replace(by, subject="<plain_subject>" if short else Verbatim.of(self.phrase("named_subject", by, at)))
        return by.plant(self.story, at, text, follows)

    def _follow_up(self, by: Carrier, at: datetime, text: str, short: bool) -> str:
        """A message that names the matter in short says which earlier one it follows up."""
        if short:
            text = self.phrase("follow_up", by, at, text=text, opened=self._opened, first=self.carrier.medium)
        return self.send(by, at, text, short)

    def in_short(self) -> bool:
        return self._opened is not None and self.story.rng.random() < _SHARE_IN_SHORT

    def state(
        self, value: Any, rule: str, at: datetime, by: Carrier, *, cue: str = "", holds: bool | None = True
    ) -> str:
        """Have the source say a value, mark the evidence, and return the record of the message.

        `cue` is a rule for words that follow and undo it. It hangs on a condition that fails if `holds` is False,
        and on none if it is None.
        """
        story, short = self.story, self.in_short()
        relation = self._relation(value, rule, at)
        ways = self._ways(at, by, holds, relation)
        place = self.hops.place(self.source) if "elsewhere" in ways else None
        speaker, brief = place or by, short or (place is not None and self._opened is not None)
        said, shows = self.hops.related(value, relation, at) if relation and "related" in ways else (value, [value])
        parts = [self.phrase(rule, speaker, at, short=brief, value=said)]
        cues = [self.phrase(cue, speaker, at, short=brief, value=said)] if cue else []
        if "conditional" in ways:
            parts.append(self.hops.condition(speaker, at, bool(holds)))
            shows.append(parts[-1])
        text = speaker.with_aside(story, self.words, at, _as_sentences([*parts, *cues]))
        fact = None if story.in_conflict else self.fact
        if place is None:
            record = self._follow_up(by, at, text, short)
            story.evidence(record, shows=shows, terms=self.terms, fact=fact, cue=cues or None)
            return record
        kept = place.plant(story, at, text)
        story.evidence(kept, shows=shows, terms=[place.title, self.source.name], fact=fact, cue=cues or None)
        pointer = self.phrase(f"{place.kind}_pointer", by, at, short=short, title=place.title)
        record = self._follow_up(by, at, pointer, short)
        lead = story.hop(f"where the {self.fact.name} is", place.title, "") if brief else None
        story.evidence(record, shows=[pointer], terms=self.terms, fact=lead)
        return record

    def _relation(self, value: Any, rule: str, at: datetime) -> Relation | None:
        if (
            not self.depth
            or not self.hops.moment_before(at)
            or _PART_OF_THE_VALUE.search(repr(self.story.writer.rule(rule)))
        ):
            return None
        relation = relate(self.story, value, at)
        # Friends do not quote paperwork at each other.
        return None if relation and relation.kind == "figure" and self.carrier.circle == "close" else relation

    def _ways(self, at: datetime, by: Carrier, holds: bool | None, relation: Relation | None) -> list[str]:
        story, ways = self.story, ["conditional"] * (holds is False)
        weights = dict(_WAYS)
        if isinstance(by, Text):  # a document could be found without the phone, which would then hold nothing
            del weights["elsewhere"]
        if holds is not True or not self.may_hang or not self.hops.has_time_after(at):
            del weights["conditional"]
        if relation is None:
            del weights["related"]
        while weights and len(ways) < self.depth:
            [way] = story.rng.choices(list(weights), list(weights.values()))
            ways.append(way)
            del weights[way]
        return ways


def _as_sentences(parts: Sequence[str]) -> str:
    return " ".join([*(f"{part}." if part[-1].isalnum() else part for part in parts[:-1]), parts[-1]])
