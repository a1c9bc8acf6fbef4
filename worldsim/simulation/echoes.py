"""What a source has said lives on: the persona keeps a copy, or someone else repeats it in good faith.

An echo shows no doubt. It says whose word it is and of which day, so that the source's later word plainly beats it.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from worldsim.personas import Person
from worldsim.simulation.carriers import Carrier, channels_to
from worldsim.simulation.corrections import Said
from worldsim.simulation.hops import least_used, places_for
from worldsim.simulation.places import JOTTINGS, TEAM_PAPERS, ContactNote, Place
from worldsim.simulation.telling import Telling


def echo(telling: Telling, said: Said, at: datetime, others: Sequence[Person]) -> bool:
    """Plant it and mark it, by the persona or one of `others`. False if there is nowhere left for it."""
    story, source, private, about = telling.story, telling.source, telling.carrier.private, telling.fact.about
    kinds = [kind for kind in JOTTINGS if kind is not ContactNote or source not in story.persona.cast]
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
    if is_own:
        return telling.phrase("copied", by, at, text=said.text, **slots)
    rumour = telling.phrase(f"{telling.words}_reported", by, at, **slots)
    return telling.phrase("minuted" if isinstance(by, Place) else "repeated", by, at, rumour=rumour, **slots)
