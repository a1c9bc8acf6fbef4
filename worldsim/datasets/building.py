"""Build eval and train splits on all cores. The result does not depend on how many there are."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor
from datetime import date
from numbers import Integral
from pathlib import Path
from typing import Any

import orjson

from worldsim.datasets.balance import mini
from worldsim.datasets.cluster import Cluster, WorkersLost
from worldsim.datasets.curriculum import DAYS, Curriculum, Mix, Stage, levels_of, stages_of
from worldsim.datasets.dataset import CARD, MANIFEST, WORLDS, Dataset, fingerprint, load_dataset
from worldsim.datasets.filling import Filling, deliver
from worldsim.datasets.holdout import HELD_OUT, HeldOut
from worldsim.datasets.ordering import Dealer, Source
from worldsim.datasets.pool import completed, executor
from worldsim.datasets.resuming import Kept
from worldsim.errors import Error
from worldsim.files import StrPath, kept_beside, new_folder, remove, require_vacant, validate, write_manifest
from worldsim.personas import Persona
from worldsim.progress import progress_bar
from worldsim.simulation.difficulty import PHONE_SHARE, Age
from worldsim.simulation.pack import PackSource
from worldsim.simulation.recipe import Pool
from worldsim.simulation.storage import seal
from worldsim.streams import stream
from worldsim.tasks import Task


def build(
    path: StrPath,
    *,
    eval: int = 200,
    train: int = 2000,
    seed: int = 0,
    personas: Iterable[StrPath | Persona] | StrPath | None = None,
    workers: int | None = None,
    cluster: Cluster | None = None,
    progress: bool = True,
    curriculum: Curriculum | None = None,
    held_out_seeds: HeldOut = HELD_OUT,
    held_out_phrases: float = HELD_OUT,
    days: int = DAYS,
    difficulty: Mix = None,
    rounds: int | None = None,
    noise_ratio: float | None = None,
    conflicts: int | None = None,
    hops: int | None = None,
    age: Age | None = None,
    phone_share: float = PHONE_SHARE,
    start: date | str | None = None,
    packs: Iterable[PackSource] = (),
    task_seeds: Pool = None,
    noise_seeds: Pool = None,
) -> Dataset:
    """Build exactly `eval` and `train` certified tasks in a new folder, balanced over the task seeds.

    Each world has a person of its own, drawn from the archetypes `personas`, and gives at most 10 tasks to one
    split. `difficulty` is a name or a mapping of names to shares. By default it is a mix, or medium if `noise_ratio`,
    `conflicts`, `hops` or `age` is given. `curriculum` is the stages of train, as a list or a YAML file.
    `held_out_seeds`, a share or names, and the share `held_out_phrases` are kept out of train. The other settings
    are `simulate`'s. `cluster` is a Dask scheduler's address or a `Client`. After a kill, the same call resumes.
    """
    sizes = {"eval": eval, "train": train}
    if not all(isinstance(size, Integral) and size >= 0 for size in sizes.values()) or not eval + train:
        raise Error(f"eval and train must be whole numbers from 0 up, and not both 0, not {eval!r} and {train!r}.")
    require_vacant(path)
    hardness = {"difficulty": difficulty, "noise_ratio": noise_ratio, "conflicts": conflicts, "hops": hops, "age": age}
    base = validate(Stage, hardness | {"days": days, "rounds": rounds})
    stages = [] if curriculum is None else stages_of(curriculum)
    shares = {"phone_share": phone_share, "held_out_phrases": held_out_phrases}
    source = Source.of(base, seed, personas, start, packs, task_seeds, noise_seeds, held_out_seeds, **shares)
    if difficulty is None and source.people.fixed_names:
        # A named person has one world, and a mix needs several.
        source.base = validate(Stage, base.given() | {"difficulty": "medium"})
    names: set[str] = set()
    fillings = {}
    for split, size in sizes.items():
        levels = levels_of(source.base, stages if split == "train" else ())
        rng = stream(source.template.seed, "people", split)
        fillings[split] = Filling(Dealer(source, levels, rng, split == "eval", names), int(size))
    with executor(workers, cluster, source.library.sources) as where, new_folder(path) as folder:
        kept = Kept(kept_beside(folder))
        try:
            with progress_bar("Certified tasks", eval + train, progress) as tick:
                _fill(list(fillings.values()), folder / WORLDS, where, kept, tick)
        except Error as error:
            if not isinstance(error, WorkersLost):
                remove(kept.folder)  # the same call would only fail again
            raise
        for split, filling in fillings.items():
            (folder / f"{split}.jsonl").write_bytes(b"".join(filling.lines))
        write_manifest(folder / MANIFEST, _manifest(source, stages, fillings))
        (folder / CARD).write_bytes(load_dataset(folder, source.library.sources).card.encode())
    return load_dataset(path, source.library.sources)


def _fill(
    fillings: list[Filling], folder: Path, where: Executor | None, kept: Kept, tick: Callable[[int], object]
) -> None:
    """Worlds are kept as they finish, and received in the order in which they were ordered."""
    while wave := [(filling, hand) for filling in fillings for hand in filling.wave()]:
        orders = [filling.dealer.order(hand) for filling, hand in wave]
        deliveries = {place: found for place, order in enumerate(orders) if (found := kept.get(order))}
        tick(sum(found.tasks for found in deliveries.values()))
        missing = [place for place in range(len(orders)) if place not in deliveries]
        for number, (delivery, files) in completed(where, deliver, [orders[place] for place in missing]):
            kept.put(orders[missing[number]], delivery, files)
            deliveries[missing[number]] = delivery
            tick(delivery.tasks)
        for place, (filling, hand) in enumerate(wave):
            filling.receive(hand, deliveries[place])
            if deliveries[place].tasks:
                kept.copy_world(orders[place], folder / hand.who.persona.id)


def _manifest(source: Source, stages: list[Stage], fillings: Mapping[str, Filling]) -> dict[str, Any]:
    template, parts = source.template, fillings.values()
    rejections: dict[str, Counter[str]] = {}
    for rejection in (rejection for part in parts for rejection in part.rejections):
        rejections.setdefault(rejection.seed, Counter())[rejection.reason] += 1
    left_out = {name: ["it suits none of the personas"] for name in source.unsuited}
    for split, part in fillings.items():
        for (name, level), cause in part.left_out.items():
            left_out.setdefault(name, []).append(f"in {split} at {part.dealer.levels[level]}, {cause}")
    settings = {
        "seed": template.seed,
        "difficulty": {level.preset: level.share for level in levels_of(source.base)},
        **source.base.given(),
        **({"curriculum": [stage.given() for stage in stages]} if stages else {}),
        **({"start": template.start} if source.start else {}),
        "personas": [label for label, _ in source.people.kinds],
        **template.model_dump(include={"phone_share", "task_seeds", "noise_seeds", "packs"}),
    }
    return {
        "settings": settings,
        "fingerprint": fingerprint(source.library.toolbox),
        "splits": {
            split: {"tasks": len(part.lines), "seal": seal(b"".join(part.lines))} for split, part in fillings.items()
        },
        "mini": mini([Task.model_validate(orjson.loads(line)) for line in fillings["eval"].lines]),
        "held_out": {"seeds": template.held_out_seeds, "phrases": template.held_out_phrases},
        "worlds": {name: digest for part in parts for name, digest in part.worlds.items()},
        "words": {name: words for part in parts for name, words in part.words.items()},
        "candidates": dict(sorted(sum((part.candidates for part in parts), Counter[str]()).items())),
        "rejections": {name: dict(reasons) for name, reasons in sorted(rejections.items())},
        "left_out": {name: "; ".join(causes) for name, causes in sorted(left_out.items())},
    }
