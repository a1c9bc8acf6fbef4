"""How a source comes to say a fact. The truth and its rivals go through the same steps, so none stands out.

A statement may come by any of the source's channels, and may name the matter only in short. It may also take hops:
lie in a document that a message points to, give its value by way of an occasion, or hang on a condition.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from typing import TYPE_CHECKING, Any, TypeVar

from worldsim.personas import Person
from worldsim.personas.persona import AT_THE_COMPANY, IN_PRIVATE
from worldsim.services import calendar
from worldsim.services.kit.tool import plain
from worldsim.simulation.carriers import Carrier, Channel, Mail, Text, Voicemail, channels_to
from worldsim.simulation.ledger import quarters
from worldsim.simulation.occasions import Relation, relate
from worldsim.simulation.places import JOTTINGS, PLACES, Place
from worldsim.simulation.script import TRIES
from worldsim.simulation.seed import Fact
from worldsim.simulation.syntax import Verbatim
from worldsim.simulation.threads import Unfit
from worldsim.tasks.evidence import Computation

if TYPE_CHECKING:
    from worldsim.simulation.story import Story

Kept = TypeVar("Kept", Channel, Place)
_EARLY = 0.6
_REUSE = 0.05  # how much less likely a service is for each piece of evidence that it already holds
_SHARE_IN_SHORT = 0.55
_SHARE_OF_VOICEMAIL = 0.3
_SHARE_OF_DEALS = 0.25
_SHARE_ON_RECORD = 0.7
_SHARE_IN_THE_CALENDAR = 0.6
_MARKED_AT, _MARKER = 6 * 60, timedelta(minutes=5)
_WAYS = {"related": 3.0, "elsewhere": 2.0, "conditional": 1.0}
_RIVALS_OF_AN_OCCASION = 3
_PART_OF_THE_VALUE = re.compile(r"<[Vv]alue\.")
_PAUSE = timedelta(hours=2)


def least_used(story: "Story", options: Sequence[Kept]) -> Kept:
    """Conflicts that few worlds plant are left out of the count."""
    likely = (clue for clue in story.clues if clue.conflict is None or story.conflicts[clue.conflict].order < _EARLY)
    used = Counter(clue.table.service for clue in likely if clue.role != "context")
    return story.rng.choices(options, [_REUSE ** used[option.service.name] for option in options])[0]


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
        at = story.clock.between(self.since + _PAUSE, last, story.seed.period, story.rng)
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

    def place(self, author: Person, among: Sequence[type[Place]] = PLACES) -> Place:
        kinds = [kind for kind in among if self.carrier.circle in kind.circles and self.story.uses(kind.service)]
        return least_used(self.story, [kind(author, self.carrier.private) for kind in kinds])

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
        ways = self._ways(value, rule, at, by, holds)
        place = self.place(self.source) if "elsewhere" in ways else None
        speaker, brief = place or by, short or (place is not None and self._opened is not None)
        said, shows = self._related(value, at) if "related" in ways else (value, [value])
        parts = [self.phrase(rule, speaker, at, short=brief, value=said)]
        cues = [self.phrase(cue, speaker, at, short=brief, value=said)] if cue else []
        if "conditional" in ways:
            parts.append(self._condition(speaker, at, bool(holds)))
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

    def _ways(self, value: Any, rule: str, at: datetime, by: Carrier, holds: bool | None) -> list[str]:
        story, ways = self.story, ["conditional"] * (holds is False)
        weights = dict(_WAYS)
        if isinstance(by, Text):  # a document could be found without the phone, which would then hold nothing
            del weights["elsewhere"]
        if holds is not True or not self.may_hang or not self.has_time_after(at):
            del weights["conditional"]
        self._relation = relate(story, value, at) if self.depth and self._moment_before(at) else None
        if self._relation and self._relation.kind == "figure" and self.carrier.circle == "close":
            self._relation = None  # friends do not quote paperwork at each other
        if self._relation is None or _PART_OF_THE_VALUE.search(repr(story.writer.rule(rule))):
            del weights["related"]
        while weights and len(ways) < self.depth:
            [way] = story.rng.choices(list(weights), list(weights.values()))
            ways.append(way)
            del weights[way]
        return ways

    def _moment_before(self, at: datetime) -> datetime | None:
        story = self.story
        return story.clock.between(story.begins, at - _PAUSE, story.seed.period, story.rng)

    def has_time_after(self, at: datetime) -> datetime | None:
        story = self.story
        last = min(at + timedelta(6), story.opens - _PAUSE)
        return story.clock.between(at + _PAUSE, last, story.seed.period, story.rng)

    def _named(self, kind: str, at: datetime) -> str:
        """A name for an occasion, a figure or a condition, which nothing else in the world has."""
        for _ in range(TRIES):
            name = self.phrase(f"{kind}_name", self.carrier, at)
            if self.story.reserve(name, self.story.earliest, self.story.settles + timedelta(365)):
                return name
        raise Unfit(f"Every {kind} has been named.")

    def _associate(self) -> Person:
        """Someone of the source's own circle, who would know of their affairs."""
        story, circle = self.story, self.carrier.circle
        if circle in ("outsider", "tradesman"):
            return story.stranger(organisation=self.source.organisation)
        others = story.people(*(AT_THE_COMPANY if circle == "staff" else IN_PRIVATE))
        return story.rng.choice([person for person in others if person != self.source] or [self.source])

    def _channel_of(self, person: Person) -> Channel:
        return least_used(self.story, channels_to(self.story, person, self.carrier.private))

    def _related(self, value: Any, at: datetime) -> tuple[str, list[Any]]:
        """Plant what the value is given by way of. Returns the words for the value, and the name in them."""
        story, relation, earlier = self.story, self._relation, self._moment_before(at)
        assert relation and earlier
        name = self._named(relation.kind, at)
        slots: dict[str, Any] = {"name": name, "matter": name}
        base = story.hop(name, relation.base, name)
        if base:
            base.is_report = relation.kind == "figure"
            days = [value.date()] if isinstance(value, datetime) else []
            story.computations += [
                Computation(value=plain(found), how=f"as said by way of the {name}", inputs=plain([relation.base]))
                for found in (value, *days)
            ]
        # A chain of more than two occasions is a riddle that nobody would set.
        if base and story.hops_left and not self.fact.is_hop:
            self._tell_base(base, relation, earlier, slots)
        elif isinstance(relation.base, date) and self._suits_the_calendar(relation.base):
            story.evidence(self._mark_day(relation.base, name, earlier), shows=[relation.base], terms=[name], fact=base)
        else:
            place = self.place(self._associate(), (*PLACES, *JOTTINGS))
            place.topic = name
            text = self.phrase(f"{relation.kind}_says", place, earlier, value=relation.base, **slots)
            story.evidence(place.plant(story, earlier, text), shows=[relation.base], terms=[name], fact=base)
        return self.story.say(relation.phrase, at, name=name), [name]

    def _suits_the_calendar(self, day: date) -> bool:
        story, midnight = self.story, self.story.clock.at(day)
        whole_day = quarters(midnight, midnight + timedelta(1))
        unused = all(clue.table is not calendar.events or clue.role == "context" for clue in story.clues)
        return unused and story.thread.quarters.isdisjoint(whole_day) and story.rng.random() < _SHARE_IN_THE_CALENDAR

    def _mark_day(self, day: date, name: str, at: datetime) -> str:
        """A reminder before the day begins, which takes none of the persona's time."""
        start = self.story.clock.at(day, max(min(self.story.clock.opens - 120, _MARKED_AT), 0))
        title, note = (self.phrase(f"day_marker_{part}", self.carrier, at, name=name) for part in ("title", "note"))
        marker = calendar.create_event(title=title, start_time=start, end_time=start + _MARKER, description=note)
        return self.story.do(at, marker)

    def _tell_base(self, base: Fact[Any], relation: Relation, at: datetime, slots: dict[str, Any]) -> None:
        """Someone else tells it, and some of this fact's rivals become rivals of that."""
        moved = [(rival, found) for rival in self.rivals if (found := relation.rebase(rival))]
        moved = list({repr(found[0]): (rival, found) for rival, found in moved}.values())[:_RIVALS_OF_AN_OCCASION]
        for rival, _ in moved:
            self.rivals.remove(rival)
        gives = {repr(other): value for _, (other, value) in moved}
        base.leads_to = lambda other: (self.fact, gives[repr(other)])
        carrier = self._channel_of(self._associate())
        self.story.tell(base, carrier, at, relation.kind, [other for _, (other, _) in moved], slots=slots)

    def _condition(self, speaker: Carrier, at: datetime, holds: bool) -> str:
        """Plant how a condition turned out, and return the words that set it.

        It is that someone agrees, or at work that some other deal goes ahead.
        """
        story, author, later = self.story, self._associate(), self.has_time_after(at)
        if later is None:
            raise Unfit("There is no time for a condition to be settled.")
        is_a_deal = author == self.source or (not self.carrier.private and story.rng.random() < _SHARE_OF_DEALS)
        kind = "condition" if is_a_deal else "consent"
        name = self._named(kind, at) if is_a_deal else self.fact.about
        place = self.place(author, (*PLACES, *JOTTINGS))
        place.topic = name
        by = place if story.rng.random() < _SHARE_ON_RECORD else self._channel_of(author)
        slots: dict[str, Any] = {"name": name, "other": author, "said": at.date()}
        news = self.phrase(f"{kind}_{'holds' if holds else 'fails'}", by, later, short=not is_a_deal, **slots)
        record, terms = by.plant(story, later, news), [name] if is_a_deal else [self.short, author.name]
        if holds:
            story.evidence(record, shows=[news], terms=terms, fact=story.hop(f"{kind} of {at.date()}", news, terms[0]))
        else:
            story.evidence(record, terms=terms, cue=[news])
        return self.phrase(f"{kind}_set", speaker, at, **slots)


def _as_sentences(parts: Sequence[str]) -> str:
    return " ".join([*(f"{part}." if part[-1].isalnum() else part for part in parts[:-1]), parts[-1]])


def refer_to(story: "Story", matter: str, people: Sequence[Person], private: bool) -> str | None:
    """Have someone ask after a matter, and return how the persona would then refer to it without its name."""
    first = story.first_moment or story.begins
    at = story.clock.between(max(first, story.opens - timedelta(9)), story.opens - _PAUSE, story.seed.period, story.rng)
    if at is None or not people:
        return None
    asker = story.rng.choice(people)
    by = least_used(story, channels_to(story, asker, private))
    day = story.clock.at(at.date())
    story.claim(asker.name, services=[by.service], start=day, end=day + timedelta(1))
    text = by.phrase(story, "asks_after", at, "in_private" if private else "at_work", about=matter)
    subject = story.hop("what is meant", matter, "")
    story.evidence(by.plant(story, at, text), shows=[matter], terms=[asker.first], fact=subject)
    return story.say("<roundabout>", at, asker=asker, asked=at.date(), medium=by.medium)
