"""Where a storyline's words go, so that they spread over services, and how a query refers to a matter in passing."""

from collections import Counter
from collections.abc import Sequence
from datetime import timedelta
from typing import TYPE_CHECKING, TypeVar

from worldsim.personas import Person
from worldsim.simulation.carriers import Carrier, channels_to
from worldsim.simulation.places import Place

if TYPE_CHECKING:
    from worldsim.simulation.story import Story

Kept = TypeVar("Kept", bound=Carrier)
_EARLY = 0.6  # of the order in which conflicts are planted
_REUSE = 0.005  # how much less likely a service is for each piece of evidence that it already holds
PAUSE = timedelta(hours=2)


def least_used(story: "Story", options: Sequence[Kept]) -> Kept:
    """Conflicts that few worlds plant are left out of the count, unless they are planted before the one in hand."""
    fact = story.conflicts[-1].fact if story.in_conflict else None
    likely = {None, *(n for n, one in enumerate(story.conflicts) if one.order < _EARLY or one.fact is fact)}
    used = Counter(clue.table.service for clue in story.clues if clue.conflict in likely and clue.role != "context")
    return story.rng.choices(options, [_REUSE ** used[option.service.name] for option in options])[0]


def places_for(story: "Story", author: Person, private: bool, topic: str, kinds: Sequence[type[Place]]) -> list[Place]:
    """Those that suit an author. The seed's own services are left out, where a paper could pass for its subject."""
    places = (kind(author, private, topic) for kind in kinds if story.uses(kind.service))
    own = story.own_services
    return [place for place in places if place.circle in place.circles and place.service.name not in own]


def refer_to(story: "Story", matter: str, people: Sequence[Person], private: bool) -> str | None:
    """Have someone ask after a matter, and return how the persona would then refer to it without its name."""
    first = story.first_moment or story.begins
    at = story.clock.between(max(first, story.opens - timedelta(9)), story.opens - PAUSE, story.seed.period, story.rng)
    if at is None or not people:
        return None
    if any(fact.value == at.date() for fact in story.facts):  # the query names this day, and would give the fact away
        return None
    asker = story.rng.choice(people)
    by = least_used(story, channels_to(story, asker, private))
    day = story.clock.at(at.date())
    story.claim(asker.name, services=[by.service], start=day, end=day + timedelta(1))
    text = by.phrase(story, "asks_after", at, "in_private" if private else "at_work", about=matter)
    subject = story.hop("what is meant", matter, "")
    story.evidence(by.plant(story, at, text), shows=[matter], terms=[asker.first], fact=subject)
    return story.say("<roundabout>", at, asker=asker, asked=at.date(), medium=by.medium)
