"""Plant what a statement leads on to: a document, an occasion or a figure, and how a condition turned out."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import TYPE_CHECKING, Any, TypeVar

from worldsim.personas import Person
from worldsim.personas.persona import AT_THE_COMPANY, IN_PRIVATE
from worldsim.services import calendar
from worldsim.services.kit.tool import plain
from worldsim.simulation.carriers import Carrier, Channel, channels_to
from worldsim.simulation.ledger import quarters
from worldsim.simulation.occasions import Relation
from worldsim.simulation.places import JOTTINGS, PLACES, Place
from worldsim.simulation.script import TRIES
from worldsim.simulation.seed import Fact
from worldsim.simulation.threads import Unfit
from worldsim.tasks.evidence import Computation

if TYPE_CHECKING:
    from worldsim.simulation.story import Story
    from worldsim.simulation.telling import Telling

Kept = TypeVar("Kept", Channel, Place)
_EARLY = 0.6  # of the order in which conflicts are planted
_REUSE = 0.05  # how much less likely a service is for each piece of evidence that it already holds
_SHARE_OF_DEALS = 0.25
_SHARE_ON_RECORD = 0.7
_SHARE_IN_THE_CALENDAR = 0.6
_MARKED_AT, _MARKER = 6 * 60, timedelta(minutes=5)
_RIVALS_OF_AN_OCCASION = 3
PAUSE = timedelta(hours=2)


def least_used(story: "Story", options: Sequence[Kept]) -> Kept:
    """Conflicts that few worlds plant are left out of the count."""
    likely = (clue for clue in story.clues if clue.conflict is None or story.conflicts[clue.conflict].order < _EARLY)
    used = Counter(clue.table.service for clue in likely if clue.role != "context")
    return story.rng.choices(options, [_REUSE ** used[option.service.name] for option in options])[0]


class Hops:
    def __init__(self, telling: "Telling") -> None:
        self.telling, self.story, self.fact = telling, telling.story, telling.fact
        self.carrier, self.source = telling.carrier, telling.source

    def place(self, author: Person, among: Sequence[type[Place]] = PLACES) -> Place:
        kinds = [kind for kind in among if self.carrier.circle in kind.circles and self.story.uses(kind.service)]
        return least_used(self.story, [kind(author, self.carrier.private) for kind in kinds])

    def moment_before(self, at: datetime) -> datetime | None:
        story = self.story
        return story.clock.between(story.begins, at - PAUSE, story.seed.period, story.rng)

    def has_time_after(self, at: datetime) -> datetime | None:
        story = self.story
        last = min(at + timedelta(6), story.opens - PAUSE)
        return story.clock.between(at + PAUSE, last, story.seed.period, story.rng)

    def _named(self, kind: str, at: datetime) -> str:
        """A name for an occasion, a figure or a condition, which nothing else in the world has."""
        for _ in range(TRIES):
            name = self.telling.phrase(f"{kind}_name", self.carrier, at)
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

    def related(self, value: Any, relation: Relation, at: datetime) -> tuple[str, list[Any]]:
        """Plant what the value is given by way of. Returns the words for the value, and the name in them."""
        story, earlier = self.story, self.moment_before(at)
        if earlier is None:
            raise Unfit("There is no time to speak of an occasion.")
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
            text = self.telling.phrase(f"{relation.kind}_says", place, earlier, value=relation.base, **slots)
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
        title, note = (
            self.telling.phrase(f"day_marker_{part}", self.carrier, at, name=name) for part in ("title", "note")
        )
        marker = calendar.create_event(title=title, start_time=start, end_time=start + _MARKER, description=note)
        return self.story.do(at, marker)

    def _tell_base(self, base: Fact[Any], relation: Relation, at: datetime, slots: dict[str, Any]) -> None:
        """Someone else tells it, and some of this fact's rivals become rivals of that."""
        moved = [(rival, found) for rival in self.telling.rivals if (found := relation.rebase(rival))]
        moved = list({repr(found[0]): (rival, found) for rival, found in moved}.values())[:_RIVALS_OF_AN_OCCASION]
        for rival, _ in moved:
            self.telling.rivals.remove(rival)
        gives = {repr(other): value for _, (other, value) in moved}
        base.leads_to = lambda other: (self.fact, gives[repr(other)])
        carrier = self._channel_of(self._associate())
        self.story.tell(base, carrier, at, relation.kind, [other for _, (other, _) in moved], slots=slots)

    def condition(self, speaker: Carrier, at: datetime, holds: bool) -> str:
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
        place.topic = name if is_a_deal else self.telling.short
        by = place if story.rng.random() < _SHARE_ON_RECORD else self._channel_of(author)
        slots: dict[str, Any] = {"name": name, "other": author, "said": at.date()}
        news = self.telling.phrase(f"{kind}_{'holds' if holds else 'fails'}", by, later, short=not is_a_deal, **slots)
        record, terms = by.plant(story, later, news), [name] if is_a_deal else [self.telling.short, author.name]
        if holds:
            story.evidence(record, shows=[news], terms=terms, fact=story.hop(f"{kind} of {at.date()}", news, terms[0]))
        else:
            story.evidence(record, terms=terms, cue=[news])
        return self.telling.phrase(f"{kind}_set", speaker, at, **slots)


def refer_to(story: "Story", matter: str, people: Sequence[Person], private: bool) -> str | None:
    """Have someone ask after a matter, and return how the persona would then refer to it without its name."""
    first = story.first_moment or story.begins
    at = story.clock.between(max(first, story.opens - timedelta(9)), story.opens - PAUSE, story.seed.period, story.rng)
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
