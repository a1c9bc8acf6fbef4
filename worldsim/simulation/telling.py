"""How a source comes to say a fact. The truth and its rivals go through the same steps, so none stands out.

A statement may come by any of the source's channels, and may name the matter only in short. It may also take hops:
lie in a document that a message points to, or come as a correction of something else that the source has said.
"""

from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from typing import TYPE_CHECKING, Any

from worldsim.personas import Person
from worldsim.simulation.carriers import Carrier, Channel, Mail, Text, Voicemail, channels_to
from worldsim.simulation.corrections import Said, correct, is_live
from worldsim.simulation.differences import difference
from worldsim.simulation.hops import PAUSE, least_used, places_for
from worldsim.simulation.places import PLACES, Place
from worldsim.simulation.seed import Fact
from worldsim.simulation.syntax import Verbatim

if TYPE_CHECKING:
    from worldsim.simulation.story import Story

_SHARE_IN_SHORT = 0.4
_SHARE_OF_VOICEMAIL = 0.3
# By the number of hops that a fact has.
_SHARE_CORRECTED = (0, 0.25, 0.65)
_SHARE_FILED = (0, 0.7, 0.85)
_SHARE_CORRECTED_AT_ONCE = 0.3
_SHARE_CORRECTED_IN_THE_THREAD = 0.3
_SECOND_THOUGHTS = timedelta(5)  # the longest that a correction is in coming, and so how far one must read on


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
        self.channels = self._channels()
        self.depth = story.take_hops() if self.channels else 0
        self.short = self._short_name()
        earliest = story.first_moment or self.told
        self.since = max(earliest if earliest < self.told else story.begins, story.begins)
        self._opened = self._open() if story.manner.hops and self.channels and self.short != self.fact.about else None
        self.corrected: Said | None = None  # what the source said first, if the truth is a correction

    def _channels(self) -> list[Channel]:
        own = self.carrier
        if not self.roams or not isinstance(own, Channel):
            return []
        others = channels_to(self.story, own.sender, own.private)
        return [own, *(other for other in others if type(other) is not type(own))]

    def _short_name(self) -> str:
        """The matter as those who know of it call it: without its project, or by its last word."""
        about = self.fact.about
        if about != (self.story.slots | self.slots).get("matter"):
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
        text = self.phrase(self.rule("opener", "opener"), self.carrier, at)
        story.evidence(self.carrier.plant(story, at, text), terms=self.terms)
        self.since = at
        return at

    @property
    def terms(self) -> list[str]:
        fact = self.fact
        return list(filter(None, dict.fromkeys([fact.about, fact.found_by, f"{self.source.first} {self.short}"])))

    @property
    def source_terms(self) -> list[str]:
        """What does not name the matter is found by reading on in what the source has said."""
        return [self.source.name]

    def rule(self, form: str, otherwise: str = "") -> str:
        """The seed's phrases for this form, or else the rule `otherwise`, or else those of the true statement."""
        own = f"{self.words}_{form}"
        return own if own in self.story.writer.words else otherwise or f"{self.words}_says"

    def take_day(self, day: date) -> bool:
        """False if the source changes their story on that day already, in this storyline or another."""
        start = self.story.clock.at(day)
        return self.story.reserve(f"{self.source.name} changes their story on {day}", start, start + timedelta(1))

    def phrase(self, rule: str, by: Carrier, at: datetime, *tags: str, short: bool = False, **slots: Any) -> str:
        names = {"about": self.short, "matter": self.short} if short else {"about": self.fact.about}
        given = self.slots | {"source": self.source, "told": self.told.date()} | names | slots
        setting = "in_private" if self.carrier.private else "at_work"
        return by.phrase(self.story, rule, at, setting, "a_report" if self.fact.is_report else "a_plan", *tags, **given)

    def channel(self) -> Carrier:
        story = self.story
        if not self.channels or not (story.manner.hops or story.manner.on_phone):
            return self.carrier
        options = self.channels[: None if story.manner.hops else 1]
        return least_used(self.story, [*options, *[self.by_phone()] * story.manner.on_phone])

    def by_phone(self) -> Channel:
        kind = Voicemail if self.story.rng.random() < _SHARE_OF_VOICEMAIL else Text
        return kind(self.source, self.carrier.private)

    def addressed(self, by: Carrier, at: datetime, bare: bool) -> Carrier:
        """A mail's subject names the matter unless it is to be `bare`."""
        if not isinstance(by, Mail) or (by is self.carrier and not bare):
            return by
        return replace(by, subject="<plain_subject>" if bare else Verbatim.of(self.phrase("named_subject", by, at)))

    def truth(self, by: Carrier) -> str:
        """Have the fact said, and return the record."""
        story, fact, at = self.story, self.fact, self.told
        rivals = [rival for rival in self.rivals if rival != fact.value]
        if not rivals or story.rng.random() >= _SHARE_CORRECTED[self.depth]:
            self.word = self.state(fact.value, self.rule("says"), at, by, fact=fact)
            return self.word.record
        near = [rival for rival in rivals if difference(rival, fact.value, story.persona.currency)]
        stale = story.rng.choice(near or rivals)
        first = story.hop(f"what was first said of the {fact.name}", stale, fact.about)
        earlier = self._days_before() if story.rng.random() >= _SHARE_CORRECTED_AT_ONCE else None
        if earlier and not (isinstance(by, Mail) and story.rng.random() < _SHARE_CORRECTED_IN_THE_THREAD):
            self.corrected = self.state(stale, self.rule("says"), earlier, self.channel(), fact=first)
            by = replace(by) if isinstance(by, Mail) else by
        else:
            earlier = earlier or (at if is_live(by) else at - timedelta(minutes=story.rng.randint(4, 25)))
            self.corrected = self.state(stale, self.rule("says"), max(earlier, story.begins), by, fact=first, bare=True)
            by = self.corrected.by
        self.word = correct(self, self.corrected, fact.value, at, by, fact)
        return self.word.record

    def _days_before(self) -> datetime | None:
        story = self.story
        first, last = max(self.since + PAUSE, self.told - _SECOND_THOUGHTS), story.clock.at(self.told.date())
        at = story.clock.between(first, last, story.seed.period, story.rng)
        return at if at and self.take_day(at.date()) else None

    def state(
        self,
        value: Any,
        rule: str,
        at: datetime,
        by: Carrier,
        *,
        fact: Fact[Any] | None = None,
        cue: str = "",
        bare: bool = False,
    ) -> Said:
        """Have the source say a value, and mark the evidence.

        `cue` is a rule for words that follow and undo it. A `bare` one is to be followed up in its own thread, so it
        is in the message itself, under a subject that names nothing.
        """
        story, place = self.story, None if bare else self._place(by)
        short = not (place or bare) and self._opened is not None and story.rng.random() < _SHARE_IN_SHORT
        speaker = place or by
        # Under a title or a subject that names the matter in full, nobody spells it out again.
        headed = place.is_headed if place else isinstance(by, Mail) and by is not self.carrier and not bare
        briefly = short or (headed and self._opened is not None)
        said = self.phrase(rule, speaker, at, short=briefly, value=value)
        cues = [self.phrase(cue, speaker, at, short=briefly, value=value)] if cue else []
        text = " ".join([f"{said}." if said[-1].isalnum() else said, *cues]) if cues else said
        if not (bare and is_live(by)):  # "ignore that" must have one thing to refer to
            text = speaker.with_aside(story, self.words, at, text)
        if short:
            text = self.phrase("follow_up", by, at, text=text, opened=self._opened, first=self.carrier.medium)
        by = self.addressed(by, at, bare or short)
        record = (place or by).plant(story, at, text)
        story.evidence(record, shows=[value], terms=self.terms, fact=fact, cue=cues or None)
        if place:
            pointer = self.phrase(f"{place.kind}_pointer", by, at, title=place.title)
            lead = story.hop(f"where the {self.fact.name} is", place.title, "")
            story.evidence(by.plant(story, at, pointer), shows=[pointer], terms=self.terms, fact=lead)
        return Said(value, said, at, place or by, record)

    def _place(self, by: Carrier) -> Place | None:
        # A document could be found without the phone, which would then hold nothing.
        share = _SHARE_FILED[self.depth] / (2 if by.circle == "close" else 1)  # friends have little paperwork
        if isinstance(by, Text) or self.story.rng.random() >= share:
            return None
        places = places_for(self.story, self.source, self.carrier.private, self.fact.about, PLACES)
        return least_used(self.story, places) if places else None
