"""The phrase grammar. docs/seeds.md describes its syntax: <rule>, <slot.attribute>, <this|that> and <3..9>."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple, TypeAlias

from worldsim.errors import Error, unknown
from worldsim.meaning import MONTHS, WEEKDAYS, with_article
from worldsim.personas import Person, Persona
from worldsim.personas.persona import Words
from worldsim.personas.sampling import slug
from worldsim.simulation import spelling
from worldsim.simulation.spelling import Money, Slot

_TOKEN = re.compile(r"(\\.|[<|>])", re.DOTALL)
_NAME = re.compile(r"[A-Za-z_]\w*(\.\w+)*")
_RANGE = re.compile(r"(\d+)\.\.(\d+)")


class Reference(NamedTuple):
    name: str
    attributes: tuple[str, ...]
    capital: bool


class Choice(NamedTuple):
    options: "tuple[Parts, ...]"


Parts: TypeAlias = tuple[str | Reference | Choice | range, ...]


@lru_cache(maxsize=65536)
def parse(template: str) -> Parts:
    tokens = iter([token for token in _TOKEN.split(template) if token])
    return _options(tokens, template, nested=False)[0]


def _options(tokens: Iterator[str], template: str, nested: bool) -> tuple[Parts, ...]:
    options: list[list[str | Reference | Choice | range]] = [[]]
    for token in tokens:
        if token == "<":
            options[-1].append(_bracket(_options(tokens, template, nested=True), template))
        elif nested and token == "|":
            options.append([])
        elif nested and token == ">":
            return tuple(map(tuple, options))
        else:
            options[-1].append(token[1:] if token.startswith("\\") and len(token) == 2 else token)
    if nested:
        raise Error(f"A < is never closed in the phrase {template!r:.80}: write \\< for the sign itself.")
    return (tuple(options[0]),)


def _bracket(options: tuple[Parts, ...], template: str) -> Reference | Choice | range:
    if len(options) > 1:
        return Choice(options)
    text = options[0][0] if len(options[0]) == 1 else None
    if isinstance(text, str) and (numbers := _RANGE.fullmatch(text)) and int(numbers[1]) <= int(numbers[2]):
        return range(int(numbers[1]), int(numbers[2]) + 1)
    if isinstance(text, str) and _NAME.fullmatch(text):
        name, *attributes = text.split(".")
        return Reference(name.lower(), tuple(attributes), name[0].isupper())
    raise Error(f"The phrase {template!r:.80} has a <...> that is no name, choice or range.")


def escape(text: str) -> str:
    return re.sub(r"[\\<]", r"\\\g<0>", text)


def merge_words(*layers: Words) -> Words:
    """A later rule replaces an earlier one of its name, or adds to it if the name ends in +."""
    merged: Words = {}
    for layer in layers:
        for key, options in layer.items():
            name = key.removesuffix("+")
            merged[name] = (merged.get(name, []) if key != name else []) + options
    return merged


class Scene:
    """Phrases that belong together. Each is worded when it is first used, and then stays as it is."""

    def __init__(self, phrases: Mapping[str, Any]) -> None:
        self.phrases = phrases
        self.worded: dict[str, Any] = {}


class Writer:
    """Words phrases for one thread of one persona's life."""

    def __init__(
        self, words: Words, persona: Persona, directory: Mapping[tuple[str, str], str], rng: Random, now: datetime
    ) -> None:
        self.words, self.persona, self.rng, self.now = words, persona, rng, now
        self.directory = directory  # a person's standing records, by their name and an attribute such as "dm"
        self.slots: dict[str, Any] = {}

    def say(self, template: str, **slots: Any) -> str:
        outer = self.slots
        self.slots = outer | slots if slots else outer
        try:
            return self._join(parse(template))
        finally:
            self.slots = outer

    def fill(self, value: Any) -> Any:
        """Word every phrase in nested data. A phrase that is one slot alone gives the slot's value, not its text."""
        if isinstance(value, str):
            parts = parse(value)
            if len(parts) == 1 and isinstance(parts[0], Reference) and not parts[0].capital:
                return self._resolve(parts[0])
            return self._join(parts)
        if isinstance(value, list):
            return [self.fill(item) for item in value]
        return {key: self.fill(item) for key, item in value.items()} if isinstance(value, dict) else value

    def options(self, rule: str) -> Sequence[Any]:
        if rule not in self.words:
            raise Error(unknown("slot or phrase rule", rule, [*self.slots, *self.words]))
        return self.words[rule]

    def realise(self, option: Any) -> Any:
        return Scene(option) if isinstance(option, dict) else self.fill(option)

    def _join(self, parts: Parts) -> str:
        pieces = []
        for part in parts:
            if isinstance(part, str):
                pieces.append(part)
            elif isinstance(part, Reference):
                text = self._spell(self._resolve(part))
                pieces.append(text[:1].upper() + text[1:] if part.capital else text)
            elif isinstance(part, Choice):
                pieces.append(self._join(self.rng.choice(part.options)))
            else:
                pieces.append(str(self.rng.choice(part)))
        return "".join(pieces)

    def _resolve(self, reference: Reference) -> Any:
        name = reference.name
        try:
            value = self.slots[name] if name in self.slots else self.realise(self.rng.choice(self.options(name)))
        except RecursionError:
            raise Error(f"The phrase rule {name} never ends: it refers to itself.") from None
        for attribute in reference.attributes:
            value = self._attribute(value, attribute)
        return value

    def _attribute(self, value: Any, name: str) -> Any:
        if isinstance(value, Scene) and name in value.phrases:
            if name not in value.worded:
                value.worded[name] = self.fill(value.phrases[name])
            return value.worded[name]
        if isinstance(value, Person) and not hasattr(value, name):
            return self.directory.get((value.name, name)) or self._in_voice(value, name)
        if isinstance(value, Slot | date) and name not in Slot._fields and name != "minutes":
            return self._about_time(value.start if isinstance(value, Slot) else value, name)
        if isinstance(value, str) and name in _TEXT_FORMS:
            return _TEXT_FORMS[name](value)
        if isinstance(value, Money) and name == "refund":
            return Money(-value)
        if isinstance(value, Mapping) and name in value:
            return value[name]
        if not isinstance(value, str | Scene | Mapping) and not name.startswith("_") and hasattr(value, name):
            return getattr(value, name)
        shown = value.phrases if isinstance(value, Scene) else value
        raise Error(f"A phrase asks for .{name} of {shown!r:.120}, which has none.")

    def _in_voice(self, person: Person, rule: str) -> str:
        voiced = f"{rule}_{person.voice}"
        return self.say(f"<{voiced if voiced in self.words else rule}>", speaker=person)

    def _about_time(self, moment: date, name: str) -> Any:
        day, currency = moment.date() if isinstance(moment, datetime) else moment, self.persona.currency
        if name in ("near", "on"):
            word = spelling.near(day, self.now.date()) or self._spell(day)
            return word if name == "near" or word[0].islower() else f"on {word}"
        if name == "clock" and isinstance(moment, datetime):
            return spelling.clock(moment, currency, self.rng)
        forms = {"day": day, "weekday": WEEKDAYS[day.weekday()], "month": MONTHS[day.month - 1], "iso": day.isoformat()}
        if name not in forms:
            raise Error(unknown("form of a date", name, [*forms, "near", "on", "clock"]))
        return forms[name]

    def _spell(self, value: Any) -> str:
        if isinstance(value, str):
            return value
        currency = self.persona.currency
        if isinstance(value, Money):
            return spelling.money(value, currency)
        moment = value.start if isinstance(value, Slot) else value
        if isinstance(moment, date):
            day = spelling.calendar_day(moment, currency, self.rng)
            return f"{day} at {spelling.clock(moment, currency, self.rng)}" if isinstance(moment, datetime) else day
        if isinstance(value, Scene):
            raise Error(f"A phrase uses a whole scene where it needs one of its parts: {', '.join(value.phrases)}.")
        return str(value)


_TEXT_FORMS: dict[str, Any] = {
    "a": with_article,
    "lower": str.lower,
    "slug": slug,
}
