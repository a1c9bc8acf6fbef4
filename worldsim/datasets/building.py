"""Build eval and train splits on all cores. The result does not depend on how many there are."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import cycle
from numbers import Integral
from pathlib import Path
from typing import Any, NamedTuple

import orjson

from worldsim.datasets.balance import MAX_TASKS_PER_WORLD, deal, quotas
from worldsim.datasets.dataset import MANIFEST, SPLITS, WORLDS, Dataset, fingerprint, load_dataset
from worldsim.datasets.pool import pool
from worldsim.errors import Error
from worldsim.files import FORMAT, StrPath, new_folder, require_vacant, write_json
from worldsim.personas import Persona, sample
from worldsim.progress import progress_bar
from worldsim.simulation.pack import Library, PackSource, portable
from worldsim.simulation.recipe import Pool, Recipe, inline_seeds, make_recipe
from worldsim.simulation.storage import Rejection, seal
from worldsim.simulation.world import replay
from worldsim.streams import stream

_BARREN_WORLDS = 40  # a seed that this many worlds in a row give no task of is taken to have none
_NAME_DRAWS = 50
_HISTORY_SHARE = 2 / 3  # of a world's days, which every task has behind it


class Order(NamedTuple):
    recipe: Recipe
    persona: Persona
    packs: Sequence[PackSource]
    wanted: list[str]  # a seed's name for each storyline
    folder: Path


class Delivery(NamedTuple):
    digest: str
    tasks: list[bytes]
    seeds: list[str]
    rejections: list[Rejection]
    misfits: dict[str, str]


def fulfil(order: Order) -> Delivery:
    """Simulate one world, extract the storylines wanted, and store the world if it gave any."""
    world = replay(order.recipe, order.persona, order.packs, order.recipe.rounds)
    earliest = world.events[0].time + timedelta(order.recipe.days * _HISTORY_SHARE)
    candidates = [pair for pair in world.usual_rounds() if world.events[pair[1]].time >= earliest]
    stream(order.recipe.seed, "dataset").shuffle(candidates)
    wanted, tasks, seeds, rejections = Counter(order.wanted), [], [], []
    for storyline, round in candidates:
        if wanted[seed := storyline.thread.source]:
            found = world.extract([(storyline, round)])
            rejections += found.rejections
            if found.tasks:
                wanted[seed] -= 1
                seeds.append(seed)
                tasks += [orjson.dumps(task.to_data()) + b"\n" for task in found.tasks]
    if tasks:
        world.save(order.folder, truth_only=True)
    return Delivery(world.digest, tasks, seeds, rejections, world.schedule.misfits)


def build(
    path: StrPath,
    *,
    eval: int = 200,
    train: int = 2000,
    seed: int = 0,
    personas: Iterable[StrPath | Persona] | StrPath | None = None,
    workers: int | None = None,
    progress: bool = True,
    days: int = 180,
    rounds: int = 4000,
    noise_ratio: float = 0.75,
    conflicts: int = 2,
    start: date | str | None = None,
    packs: Iterable[PackSource] = (),
    task_seeds: Pool = None,
    noise_seeds: Pool = None,
) -> Dataset:
    """Build exactly `eval` and `train` certified tasks in a new folder, balanced over the task seeds.

    Each world has a person of its own, drawn from the archetypes `personas`, and gives at most 10 tasks to one
    split. The other settings are `simulate`'s.
    """
    sizes = {"eval": eval, "train": train}
    if not all(isinstance(size, Integral) and size >= 0 for size in sizes.values()) or not eval + train:
        raise Error(f"eval and train must be whole numbers from 0 up, and not both 0, not {eval!r} and {train!r}.")
    require_vacant(path)
    library = Library((*portable(packs), *inline_seeds(task_seeds)))
    settings = {"days": days, "rounds": rounds, "noise_ratio": noise_ratio, "conflicts": conflicts}
    template = make_recipe(library, seed, start, task_seeds, noise_seeds, **settings)
    chosen = library.chosen(personas)

    def recipe_for(world_seed: int) -> Recipe:
        return make_recipe(library, world_seed, start, template.task_seeds, template.noise_seeds, **settings)

    builder = _Builder(library, template, recipe_for, [library.kind_of_person(who) for who in chosen])
    wanted = {split: quotas(int(size), template.task_seeds, builder.sizes) for split, size in sizes.items()}
    with (
        new_folder(path) as folder,
        pool(fulfil, workers) as run,
        progress_bar("Certified tasks", eval + train, progress) as tick,
    ):
        lines = builder.fill(wanted, folder / WORLDS, run, tick)
        splits = {}
        for split in SPLITS:
            (folder / f"{split}.jsonl").write_bytes(content := b"".join(lines[split]))
            splits[split] = {"tasks": len(lines[split]), "seal": seal(content)}
        manifest = {
            "format": FORMAT,
            "settings": template.model_dump(mode="json", exclude={"start", "injections", "rung"}),
            "fingerprint": fingerprint(library.toolbox),
            "splits": splits,
            "worlds": builder.worlds,
            "rejections": builder.rejections,
        }
        write_json(folder / MANIFEST, manifest)
    return load_dataset(path, library.sources)


@dataclass
class _Builder:
    library: Library
    template: Recipe
    recipe_for: Callable[[int], Recipe]
    kinds: Sequence[tuple[str, Any]]
    worlds: dict[str, str] = field(default_factory=dict)
    rejections: dict[str, dict[str, int]] = field(default_factory=dict)
    _names: set[str] = field(default_factory=set)

    @property
    def sizes(self) -> dict[str, int]:
        return {name: self.library.task_seeds[name].tasks_each for name in self.template.task_seeds}

    def fill(
        self,
        wanted: Mapping[str, Counter[str]],
        folder: Path,
        run: Callable[[list[Order]], Iterable[Delivery]],
        tick: Callable[[int], object],
    ) -> dict[str, list[bytes]]:
        """Order worlds in waves, each for what the last left wanting."""
        lines: dict[str, list[bytes]] = {split: [] for split in SPLITS}
        people = {split: self._people(split) for split in SPLITS}
        barren: Counter[str] = Counter()
        while any(+counts for counts in wanted.values()):
            wave = [(split, hand, *next(people[split])) for split in SPLITS for hand in deal(wanted[split], self.sizes)]
            orders = [Order(recipe, who, self.library.sources, hand, folder / who.id) for _, hand, recipe, who in wave]
            for (split, hand, _, who), delivery in zip(wave, run(orders), strict=True):
                wanted[split].subtract(delivery.seeds)
                lines[split] += delivery.tasks
                tick(len(delivery.tasks))
                self._record(who, delivery)
                for name in dict.fromkeys(hand):
                    barren[name] = 0 if name in delivery.seeds else barren[name] + 1
                    if barren[name] >= _BARREN_WORLDS:
                        raise Error(self._why_barren(name, delivery))
        return lines

    def _record(self, who: Persona, delivery: Delivery) -> None:
        if delivery.tasks:
            self.worlds[who.id] = delivery.digest
        for rejection in delivery.rejections:
            reasons = self.rejections.setdefault(rejection.seed, {})
            reasons[rejection.reason] = reasons.get(rejection.reason, 0) + 1

    def _why_barren(self, name: str, delivery: Delivery) -> str:
        cause = next(iter(self.rejections.get(name, ())), None) or delivery.misfits.get(name, "no room for it")
        return (
            f"{_BARREN_WORLDS} worlds gave no task of {name} ({cause[0].lower()}{cause[1:].rstrip('.')}): "
            "give them more days and rounds, or leave it out of task_seeds."
        )

    def _people(self, split: str) -> Iterator[tuple[Recipe, Persona]]:
        """People with names of their own, from each archetype in turn."""
        rng = stream(self.template.seed, "people", split)
        for label, kind in cycle(rng.sample(self.kinds, len(self.kinds))):
            for _ in range(_NAME_DRAWS):
                recipe = self.recipe_for(rng.getrandbits(48))
                persona = kind if isinstance(kind, Persona) else sample(kind, label, recipe.seed)
                if persona.name not in self._names:
                    break
            else:
                raise Error(
                    f"{persona.name} is one person, whose world gives at most {MAX_TASKS_PER_WORLD} tasks to one "
                    "split: use an archetype without a fixed name."
                )
            self._names.add(persona.name)
            yield recipe, persona
