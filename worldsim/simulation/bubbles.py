"""In a chat, people send a long thought as several bubbles. Evidence follows each of its values into its bubble."""

import re
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from worldsim.meaning import mentions

_GAP = re.compile(r"(?<=[.!?]) (?=[A-Z(])")
_ABBREVIATION = re.compile(r"\b(?:[A-Z]|Dr|Mr|Mrs|Ms|Prof|St|No|Co|[ap]\.m|e\.g|i\.e)\.$")
_JOINT = re.compile(r", (?=(?:and|but|so|which|because|though) )")
_SHORTEST = 9  # "Hi Sam." waits for what follows


def sentences(text: str) -> list[str]:
    """A quotation or a bracket stays whole, and so does a text that is laid out in lines."""
    found: list[str] = []
    for piece in [text] if "\n" in text else _GAP.split(text):
        last = found[-1] if found else ""
        if last.count('"') % 2 or last.count("(") > last.count(")") or _ABBREVIATION.search(last):
            found[-1] += f" {piece}"
        else:
            found.append(piece)
    return found


def split(text: str, share: float, rng: Random) -> list[str]:
    """Break a text at this share of its sentences' ends."""
    first, *rest = sentences(text)
    bubbles = [first]
    for sentence in rest:
        if min(len(bubbles[-1]), len(sentence)) >= _SHORTEST and rng.random() < share:
            bubbles.append(sentence)
        else:
            bubbles[-1] += f" {sentence}"
    return bubbles


def clauses(sentence: str) -> list[str]:
    """Many send a sentence as they type it."""
    return [sentence] if any(mark in sentence for mark in '"(\n') else _JOINT.split(sentence)


class Burst(NamedTuple):
    """The bubbles of one message."""

    sender: str
    texts: dict[str, str]  # by record, in order

    def holding(self, values: Sequence[Any]) -> dict[str, list[Any]]:
        """Which bubble shows which value. If there is none to follow, or one is in no single bubble, all count."""
        parts = [part for value in values for part in self._parts(value)]
        held = {record: [part for part in parts if mentions(text, part)] for record, text in self.texts.items()}
        placed = parts and all(any(part in own for own in held.values()) for part in parts)
        return {record: own for record, own in held.items() if own or not placed}

    def _parts(self, value: Any) -> Iterator[Any]:
        is_whole = not isinstance(value, str) or any(mentions(text, value) for text in self.texts.values())
        yield from [value] if is_whole else self._pieces(value)

    def _pieces(self, words: str) -> Iterator[str]:
        for sentence in sentences(words):
            is_whole = any(mentions(text, sentence) for text in self.texts.values())
            yield from [sentence] if is_whole else clauses(sentence)

    def terms_for(self, record: str, terms: Sequence[str]) -> list[str]:
        """A bubble that does not name the matter is found among its sender's messages."""
        text = f"{self.texts[record]} {self.sender}".casefold()
        return [*(term for term in terms if all(word in text for word in term.casefold().split())), self.sender]
