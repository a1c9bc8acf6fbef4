"""What a source has said lives on: the persona jots it down, or someone else repeats it in good faith.

An echo shows no doubt. It says whose word it is and of which day, so that the source's later word plainly beats it.
"""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Any

from worldsim.personas import Person
from worldsim.simulation.carriers import Carrier, channels_to
from worldsim.simulation.corrections import Said
from worldsim.simulation.hops import least_used, places_for
from worldsim.simulation.places import JOTTINGS, TEAM_PAPERS, ContactNote, Place, SheetRows
from worldsim.simulation.telling import Telling


def echo(telling: Telling, said: Said, at: datetime, others: Sequence[Person]) -> bool:
    """Plant it and mark it, by the persona or one of `others`. False if there is nowhere left for it."""
    story, source, private, about = telling.story, telling.source, telling.carrier.private, telling.fact.about
    suits = {ContactNote: source not in story.persona.cast, SheetRows: isinstance(said.value, int | float | date)}
    kinds = [kind for kind in JOTTINGS if suits.get(kind, True)]
    jottings = places_for(story, source, private, about, kinds)
    options: list[Carrier] = [*jottings]
    if others and f"{telling.words}_reported" in story.writer.words:
        other = story.rng.choice(others)
        options += [*channels_to(story, other, private), *places_for(story, other, private, about, TEAM_PAPERS)]
    while options:
        by = least_used(story, options)
        # Two papers could have one title, and one person two cards.
        subject = source.name if isinstance(by, ContactNote) else about
        if not isinstance(by, Place) or story.reserve(f"{by.service.name} has a copy on {subject}"):
            text = _worded(telling, said, at, by, is_own=any(by is own for own in jottings))
            story.evidence(by.plant(story, at, text), shows=[said.value], terms=telling.terms)
            return True
        options = [option for option in options if option is not by]
    return False


def _worded(telling: Telling, said: Said, at: datetime, by: Carrier, is_own: bool) -> str:
    slots: dict[str, Any] = {"said": said.at.date(), "medium": said.by.medium, "value": said.value}
    if f"{telling.words}_reported" not in telling.story.writer.words:
        return telling.phrase("jotted_value", by, at, **slots)
    rumour = telling.phrase(f"{telling.words}_reported", by, at, short=is_own, **slots)  # a jotting has a title
    if telling.source.first in rumour.split():  # nobody writes "Ana said that Ana can come"
        return telling.phrase("first_hand", by, at, *["jotted"] * is_own, gist=rumour.removeprefix("that "), **slots)
    frame = "jotted" if is_own else "minuted" if isinstance(by, Place) else "repeated"
    return telling.phrase(frame, by, at, rumour=rumour, **slots)
