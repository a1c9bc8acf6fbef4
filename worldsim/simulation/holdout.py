"""Divide the storylines' phrases into those that train may see and those that it may not."""

from collections.abc import Iterable, Mapping
from typing import Any

from worldsim.personas.persona import Words
from worldsim.streams import digest

# The wording of queries, statements and cues. Lists of scenes and things stay whole, as a seed may need them all.
_WORDING = ("_query", "_says", "_revised", "_tentative", "_reported", "opener", "_cue", "_pointer", "follow_up")


def split_phrases(words: Mapping[str, list[Any]], rules: Iterable[str], share: float) -> tuple[Words, Words]:
    """Each rule as train has it, and as it has not. A family is one option, in every way that it can be worded.

    Each side keeps an option that suits everyone, so a rule with fewer than two of those is not divided.
    """
    seen: Words = {}
    unseen: Words = {}
    for rule in (name for name in rules if share and name.endswith(_WORDING)):
        options = sorted(words[rule], key=lambda option: digest(rule, repr(option)))
        general = [option for option in options if not (isinstance(option, dict) and "only" in option)]
        if len(general) > 1:
            rest = [option for option in options if option not in general[:2]]
            unseen[rule] = [general[0], *rest[: max(round(len(options) * share) - 1, 0)]]
            seen[rule] = [option for option in words[rule] if option not in unseen[rule]]
    return seen, unseen
