"""Draw the people of a split, so that each suits a task seed that is wanted."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from worldsim.errors import Error
from worldsim.files import StrPath
from worldsim.personas import Persona, sample
from worldsim.simulation.pack import Library
from worldsim.streams import digest

MAX_TASKS_PER_WORLD = 10
_EVAL_NAMES = 4  # one name in this many is for eval alone
_DRAWS = 400
_SURVEYS = (2, 30)  # people of each archetype asked what suits them: always, and while some seed has suited nobody


def is_for_eval(name: str) -> bool:
    """A name belongs to one side for good, which keeps every eval split apart from every train split and stream."""
    return int(digest("side", name), 16) % _EVAL_NAMES == 0


class Someone(NamedTuple):
    persona: Persona
    number: int  # the seed that they were sampled with, and that their world has
    archetype: str | None  # a name that gives them again with that seed
    suited: set[str]


class People:
    def __init__(self, library: Library, chosen: Sequence[StrPath | Persona], seeds: Iterable[str]) -> None:
        self.seeds = [library.task_seeds[name] for name in seeds]
        self.kinds = [library.kind_of_person(who) for who in chosen]
        self._archetypes = [who if isinstance(who, str) and who in library.personas else None for who in chosen]
        self._library = library
        self._common_services: set[str] = set()
        # The kinds of person that each seed was seen to suit.
        self.homes: dict[str, set[int]] = {seed.name: set() for seed in self.seeds}
        for number in range(_SURVEYS[1]):
            if number >= _SURVEYS[0] and all(self.homes.values()):
                break
            for kind in range(len(self.kinds)):
                for name in self.one(kind, number).suited:
                    self.homes[name].add(kind)

    @property
    def fixed_names(self) -> list[str]:
        return [kind.name for _, kind in self.kinds if kind.name]

    def one(self, kind: int, number: int) -> Someone:
        label, found = self.kinds[kind]
        persona = found if isinstance(found, Persona) else sample(found, label, number)
        if not self._common_services:
            self._common_services = set(self._library.toolbox_for(persona.model_copy(update={"services": []})).services)
        services = self._common_services.union(persona.services)
        suited = {seed.name for seed in self.seeds if seed.suits(persona, services)}
        return Someone(persona, number, self._archetypes[kind], suited)


class Queue:
    """Hands out people with names of their own, from the archetypes in turn as far as the seeds allow."""

    def __init__(self, people: People, rng: Random, for_eval: bool, taken: set[str]) -> None:
        self.people, self._rng, self._for_eval, self._taken = people, rng, for_eval, taken
        self._order = rng.sample(range(len(people.kinds)), len(people.kinds))
        self._uses: Counter[int] = Counter()

    def suiting(self, seed: str) -> Someone:
        homes = [kind for kind in self._order if kind in self.people.homes[seed]]
        for kind in sorted(homes, key=lambda kind: self._uses[kind]):
            fixed = self.people.kinds[kind][1].name
            for _ in range(0 if fixed in self._taken else _DRAWS):
                who = self.people.one(kind, self._rng.getrandbits(48))
                name = who.persona.name
                if seed in who.suited and name not in self._taken and (fixed or is_for_eval(name) == self._for_eval):
                    self._taken.add(name)
                    self._uses[kind] += 1
                    return who
        if name := self.people.kinds[homes[0]][1].name or "":
            raise Error(
                f"{name} is one person, whose world gives at most {MAX_TASKS_PER_WORLD} tasks to one "
                "split: use an archetype without a fixed name."
            )
        raise Error(f"The archetypes that suit {seed} have run out of names: add personas, or give them more names.")
