"""The phrase grammar: rules, scenes and slots, and the writer that words them."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, datetime
from functools import cache, lru_cache
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple
from zlib import crc32

from worldsim.errors import Error, unknown
from worldsim.meaning import MONTHS, WEEKDAYS, text_of, with_article
from worldsim.personas import Person
from worldsim.personas.sampling import slug
from worldsim.simulation import spelling
from worldsim.simulation.spelling import Money, Slot
from worldsim.simulation.syntax import Choice, Parts, Reference
from worldsim.simulation.threads import Unfit

if TYPE_CHECKING:
    from worldsim.simulation.life import Life

_HANDLE = re.compile(r"<[Cc]ast\.(\w+)")
_OF_A_PERSON = {*Person.model_fields, *dir(Person)}
_OUT_OF_HABIT = 0.85  # how often a person greets and signs off in their own usual way


@lru_cache(maxsize=4096)
def _alternatives(condition: str) -> list[tuple[bool, str]]:
    terms = [term.strip() for term in condition.split(" or ")]
    return [(not term.startswith("not "), term.removeprefix("not ").strip()) for term in terms]


def holds(conditions: str | Iterable[str], is_so: Callable[[str], bool]) -> bool:
    """Whether all the conditions hold. Each is a name, `not name`, or several of those joined by `or`."""
    for condition in [conditions] if isinstance(conditions, str) else conditions:
        for wanted, name in _alternatives(condition):
            if is_so(name) == wanted:
                break
        else:
            return False
    return True


def tagged(conditions: str | Iterable[str], tags: frozenset[str]) -> bool:
    return holds(conditions, lambda name: name.lower() in tags)


def fits(option: Any, tags: frozenset[str]) -> bool:
    return not isinstance(option, dict) or "only" not in option or tagged(option["only"], tags)


def fitting(options: Iterable[Any], tags: frozenset[str]) -> list[Any]:
    return [option for option in options if fits(option, tags)]


class Gates:
    """Which options of a rule suit a cast and some tags. Days differ in few of the tags that one rule asks about."""

    def __init__(self, options: Sequence[Any], handles: set[str]) -> None:
        self.options = options
        played = list(enumerate(options))
        if _HANDLE.search(repr(options)):
            played = [pair for pair in played if handles.issuperset(_HANDLE.findall(repr(pair[1])))]
        gates = [option["only"] for option in options if isinstance(option, dict) and "only" in option]
        self._asked = frozenset(text_of(gates).lower().split())
        self._open = cache(lambda tags: [index for index, option in played if fits(option, tags)])
        self._always = [] if gates else self._open(frozenset())

    def open_to(self, tags: frozenset[str]) -> list[int]:
        return self._always or self._open(self._asked & tags)


class Scene:
    """Phrases that belong together. Each is worded when it is first used, and then stays as it is."""

    def __init__(self, phrases: Mapping[str, Any]) -> None:
        self.phrases = phrases
        self.worded: dict[str, Any] = {}


class Lookup(NamedTuple):
    """A slot whose attributes are found when a phrase asks for them."""

    find: Callable[[str], Any]


class Writer:
    """Words phrases for one thread of one persona's life."""

    def __init__(self, life: "Life", rng: Random, now: datetime) -> None:
        self.words, self.persona, self.rng, self.now = life.words, life.persona, rng, now
        self.tags: frozenset[str] = life.tags_on(now.date())
        self.slots: dict[str, Any] = {}
        self._life, self._parse, self._style = life, life.parse, rng.random()

    def move_to(self, at: datetime) -> None:
        self.now, self.slots["today"], self.tags = at, at.date(), self._life.tags_on(at.date())

    def say(self, template: str, **slots: Any) -> str:
        outer = self.slots
        self.slots = outer | slots if slots else outer
        try:
            return self._join(self._parse(template))
        finally:
            self.slots = outer

    def fill(self, value: Any) -> Any:
        """Word every phrase in nested data. A phrase that is one slot alone gives the slot's value, not its text."""
        if isinstance(value, str):
            parts = self._parse(value)
            if len(parts) == 1:
                if isinstance(only := parts[0], str):
                    return only
                if isinstance(only, Reference) and not only.capital:
                    return self._resolve(only)
            return self._join(parts)
        if isinstance(value, list):
            return [self.fill(item) for item in value]
        return {key: self.fill(item) for key, item in value.items()} if isinstance(value, dict) else value

    def items(self, template: str) -> list[Any]:
        """The list that a phrase names. A scene's items are not worded yet, so each is said at its own time."""
        parts = self._parse(template)
        if len(parts) == 1 and isinstance(reference := parts[0], Reference) and reference.attributes:
            holder = self._resolve(reference._replace(attributes=reference.attributes[:-1]))
            if isinstance(holder, Scene) and isinstance(found := holder.phrases.get(reference.attributes[-1]), list):
                return found
        if not isinstance(found := self.fill(template), list):
            raise Error(f"`for` needs a list, and {template} is not one.")
        return found

    def is_so(self, name: str) -> bool:
        """Whether a name is a slot that was made, a part that a scene has, or a tag of the persona or the day."""
        name, _, wanted = name.partition(" is ")
        if wanted:
            return self.is_so(name) and self.say(f"<{name}>") == self.say(wanted)
        first, _, part = name.partition(".")
        if first not in self.slots:
            return name.lower() in self.tags
        value = self.slots[first]
        return part in (value.phrases if isinstance(value, Scene) else value) if part else value not in (None, "")

    def rule(self, name: str) -> Sequence[Any]:
        try:
            return self.words[name]
        except KeyError:
            raise Error(unknown("slot or phrase rule", name, [*self.slots, *self.words])) from None

    def suitable(self, rule: str) -> tuple[Sequence[Any], list[int]]:
        """A rule's options, and the places of those that suit the persona and the day."""
        options, gates = self.rule(rule), self._life.gates.get(rule)
        if not gates or gates.options is not options:
            gates = self._life.gates[rule] = Gates(options, self._life.handles)
        if found := gates.open_to(self.tags):
            return options, found
        raise Unfit(f"No option of {rule} suits this persona on this day.")

    def options(self, rule: str) -> Sequence[Any]:
        options, places = self.suitable(rule)
        return [options[index] for index in places]

    def choose(self, rule: str) -> Any:
        options, places = self.suitable(rule)
        return options[self.rng.choice(places)]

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
            value = self.slots[name] if name in self.slots else self.realise(self.choose(name))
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
        if isinstance(value, dict) and name in value:
            return value[name]
        if isinstance(value, Lookup):
            return value.find(name)
        if isinstance(value, (Slot, date)) and name not in Slot._fields and name != "minutes":
            return self._about_time(value.start if isinstance(value, Slot) else value, name)
        if isinstance(value, str) and name in _TEXT_FORMS:
            return _TEXT_FORMS[name](value)
        if isinstance(value, str) and name == "client":
            return self._life.client_of(value)
        if isinstance(value, Money) and name == "refund":
            return Money(-value)
        if isinstance(value, Person):
            if name in _OF_A_PERSON:
                return getattr(value, name)
            return self._life.directory.get((value.name, name)) or self._in_voice(value, name)
        if not isinstance(value, str | Scene | dict) and not name.startswith("_") and hasattr(value, name):
            return getattr(value, name)
        shown = value.phrases if isinstance(value, Scene) else value
        raise Error(f"A phrase asks for .{name} of {shown!r:.120}, which has none.")

    def _in_voice(self, person: Person, rule: str) -> str:
        voiced = f"{rule}_{person.voice}"
        options = self.options(voiced if voiced in self.words else rule)
        usual = options[crc32(f"{person.name} {rule}".encode()) % len(options)]
        return self.say(usual if self.rng.random() < _OUT_OF_HABIT else self.rng.choice(options), speaker=person)

    def _about_time(self, moment: date, name: str) -> Any:
        day, currency = moment.date() if isinstance(moment, datetime) else moment, self.persona.currency
        if name in ("near", "on"):
            word = spelling.near(day, self.now.date()) or self._spell(day)
            return word if name == "near" or word[0].islower() else f"on {word}"
        if name == "clock" and isinstance(moment, datetime):
            return spelling.clock(moment, currency, self._style)
        if name == "holiday":
            return self._life.almanac.coming_holiday(day) or ""
        forms = {"day": day, "weekday": WEEKDAYS[day.weekday()], "month": MONTHS[day.month - 1], "iso": day.isoformat()}
        forms["year"] = day.year
        if name not in forms:
            raise Error(unknown("form of a date", name, [*forms, "near", "on", "clock", "holiday"]))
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
            return f"{day} at {spelling.clock(moment, currency, self._style)}" if isinstance(moment, datetime) else day
        if isinstance(value, Scene) and value.phrases.keys() == {"only", "text"}:
            return self._spell(self._attribute(value, "text"))
        if isinstance(value, Scene):
            raise Error(f"A phrase uses a whole scene where it needs one of its parts: {', '.join(value.phrases)}.")
        return str(value)


_TEXT_FORMS: dict[str, Any] = {
    "a": with_article,
    "lower": str.lower,
    "slug": slug,
}
