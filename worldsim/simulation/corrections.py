"""A source's second thoughts, which do not name the matter, so that no search for it finds them.

Each has one reading. It either follows straight on in the conversation or the thread, or says what was said and when.
"""

from dataclasses import replace
from datetime import date, datetime
from typing import TYPE_CHECKING, Any, NamedTuple

from worldsim.personas import Person
from worldsim.services.kit.tool import plain
from worldsim.simulation.carriers import Carrier, Channel, Mail, Voicemail
from worldsim.simulation.differences import difference
from worldsim.simulation.places import CallNote
from worldsim.simulation.seed import Fact
from worldsim.simulation.spelling import Money
from worldsim.simulation.syntax import Verbatim
from worldsim.tasks.evidence import Computation

if TYPE_CHECKING:
    from worldsim.simulation.telling import Telling

_SHARE_RELATIVE = 0.7
_SHARE_BURIED = 0.75  # of the mails that begin a thread
_SORTS = ((datetime, "time"), (date, "date"), (Money, "figure"), (Person, "name"), (int, "number"))


class Said(NamedTuple):
    """Something that a source has said. `by` is the message's carrier, or the document's."""

    value: Any
    text: str
    at: datetime
    by: Carrier
    record: str


def is_live(by: Carrier) -> bool:
    """Whether one message can follow another at the same moment, with nothing between them."""
    return isinstance(by, Channel) and by.register == "in_chat" and not isinstance(by, Voicemail)


def correct(
    telling: "Telling", said: Said, value: Any, at: datetime, by: Carrier, fact: Fact[Any] | None = None
) -> Said:
    """Put `value` in the place of what was said. If it is the `fact`, it may be written nowhere."""
    story = telling.story
    change = difference(said.value, value, story.persona.currency) if fact else None
    if not change or story.rng.random() >= _SHARE_RELATIVE:
        correction = _send(telling, "correction", said, at, by, value)
        story.evidence(correction.record, shows=[value], terms=telling.source_terms, fact=fact)
        return correction
    change = story.say(change, at, value=value)
    correction = _send(telling, "shift", said, at, by, value, change=change)
    story.evidence(correction.record, shows=[change], terms=telling.source_terms, fact=fact)
    story.computations += [
        Computation(value=plain(found), how=f"as corrected: {change}", inputs=plain([said.value]))
        for found in (value, *([value.date()] if isinstance(value, datetime) else []))
    ]
    return correction


def take_back(telling: "Telling", said: Said, kind: str, at: datetime, by: Carrier) -> str:
    """Have what was said "withdrawn" or "retracted", without naming the matter, and return the record."""
    undoing = _send(telling, kind, said, at, by, said.value)
    return telling.story.evidence(undoing.record, terms=telling.source_terms, cue=[undoing.text])


def _send(telling: "Telling", kind: str, said: Said, at: datetime, by: Carrier, value: Any, **slots: Any) -> Said:
    story = telling.story
    follows_on = by is said.by and (isinstance(by, Mail) or (at == said.at and is_live(by)))
    sort = next((noun for kind_of, noun in _SORTS if isinstance(value, kind_of)), "")
    tags = ["has_sort"] * bool(sort)
    tags += ["in_writing"] * (not isinstance(said.by, Voicemail | CallNote))
    medium = "message" if is_live(by) and type(by) is type(said.by) else said.by.medium
    slots |= {"old": said.value, "said": said.at.date(), "medium": medium, "sort": sort}
    slots["excuse"] = telling.phrase(telling.rule("excuse", "excuse"), by, at, short=True, value=said.value, **slots)
    text = whole = telling.phrase(f"{kind}_{'next' if follows_on else 'later'}", by, at, *tags, value=value, **slots)
    if isinstance(by, Mail) and not follows_on:
        business = by.other_business(story, at) if story.rng.random() < _SHARE_BURIED else None
        by = replace(by, subject=Verbatim.of(business.subject) if business else "<plain_subject>")
        if business:
            whole = by.phrase(story, "postscript", at, business=business.text, text=whole)
    return Said(value, text, at, by, by.plant(story, at, whole, said.record if follows_on else None))
