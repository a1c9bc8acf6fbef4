"""Choose the worlds in which a pack's task seeds are tried, and explain how each seed fared."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from worldsim.datasets.curriculum import DAYS
from worldsim.datasets.people import People, Queue, Someone
from worldsim.datasets.remedies import remedy
from worldsim.files import StrPath
from worldsim.personas import Persona
from worldsim.simulation.difficulty import Difficulty
from worldsim.simulation.pack import Library
from worldsim.simulation.storage import Rejection
from worldsim.streams import stream

PASS_MARK = 0.9
_SEEDS_PER_WORLD = 12  # more would crowd each other out of a hard world
_STORYLINES = 2  # of each seed in a world, at the least, however rare it is in life


class Trial(NamedTuple):
    persona: Persona
    seed: int
    difficulty: Difficulty
    weights: dict[str, float]

    def __str__(self) -> str:
        return f"{self.persona.archetype}, seed {self.seed}, {self.difficulty}"


class Tried(NamedTuple):
    certified: list[str]  # a seed's name for each storyline
    rejections: list[Rejection]
    misfits: dict[str, str]
    contradictions: list[str]


def trials_for(
    library: Library, personas: Sequence[StrPath | Persona], names: Sequence[str], difficulties: Iterable[Difficulty]
) -> list[Trial]:
    """A world for each archetype and difficulty with the least tried seeds that suit it, and more for any missed."""
    people = People(library, personas, names)
    trials: list[Trial] = []

    def add(who: Someone, difficulty: Difficulty, tries: Counter[str]) -> None:
        chosen = sorted(who.suited, key=lambda name: (tries[name], len(people.homes[name]), name))[:_SEEDS_PER_WORLD]
        tries.update(chosen)
        usual = {name: library.task_seeds[name].per_month * DAYS / 30 for name in chosen}
        weights = {name: min(max(_STORYLINES / count, 1), 1000) for name, count in usual.items()}
        trials.append(Trial(who.persona, who.number, difficulty, weights))

    for turn, difficulty in enumerate(difficulties):
        tries: Counter[str] = Counter()
        for kind in range(len(personas)):
            who = people.one(kind, turn * len(personas) + kind)
            # With no task seed to try, one world shows whether the pack's routines are consistent.
            if who.suited or not turn:
                add(who, difficulty, tries)
        for name in names:
            if people.homes[name] and not tries[name]:
                add(Queue(people, stream("check", name, difficulty), False, set()).suiting(name), difficulty, tries)
    return trials


class Tally:
    def __init__(self) -> None:
        self.tried_at: dict[str, dict[str, str]] = defaultdict(dict)  # with why the seed last did not fit
        self._certified: dict[str, Counter[str]] = defaultdict(Counter)  # by difficulty
        self._candidates: dict[str, Counter[str]] = defaultdict(Counter)
        self._examples: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))  # by reason

    def add(self, trial: Trial, tried: Tried) -> None:
        for name in trial.weights:
            self.tried_at[name][trial.difficulty] = tried.misfits.get(name, "")
        for name in tried.certified:
            self._certified[name][trial.difficulty] += 1
            self._candidates[name][trial.difficulty] += 1
        for name, round, reason, detail in tried.rejections:
            self._candidates[name][trial.difficulty] += 1
            self._examples[name][reason].append(f"{' '.join(detail.split())} ({trial}, round {round})".strip())

    def _share(self, name: str) -> float:
        return self._certified[name].total() / (self._candidates[name].total() or 1)

    def passes(self, name: str) -> bool:
        return self._share(name) >= PASS_MARK

    def figures(self, name: str) -> str:
        certified, candidates = self._certified[name], self._candidates[name]
        each = ", ".join(f"{level} {certified[level]}/{candidates[level]}" for level in self.tried_at[name])
        return f"{name}: {certified.total()} of {candidates.total()} storylines certified ({each})"

    def explain(self, name: str) -> Iterator[str]:
        for reason, examples in sorted(self._examples[name].items(), key=lambda item: -len(item[1])):
            yield f"{name}: {reason}, {len(examples)} times, such as: {examples[0]}. {remedy(reason)}"
        uncast = {level: why for level, why in self.tried_at[name].items() if not self._candidates[name][level]}
        if not self._certified[name].total():
            yield f"{name} gave no task. {next(iter(uncast.values()), '')}".strip()
            return
        for level, why in uncast.items():
            yield f"{name} gave no storyline at {level}. {why}".strip()
        if not self.passes(name):
            yield f"Only {self._share(name):.1%} of {name}'s storylines certify, and {PASS_MARK:.0%} must."
