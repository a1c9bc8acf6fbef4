"""Verify a stored world, a dataset or a seed pack."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from worldsim.datasets import dataset as datasets
from worldsim.datasets.holdout import leaks_in_history, wrong_marks
from worldsim.datasets.people import MAX_TASKS_PER_WORLD
from worldsim.datasets.pool import completed, executor
from worldsim.datasets.trials import Tally, Trial, Tried, trials_for
from worldsim.errors import Error, unknown
from worldsim.files import StrPath
from worldsim.personas import Persona
from worldsim.progress import if_slow
from worldsim.simulation import consistency, storage
from worldsim.simulation.difficulty import PRESETS
from worldsim.simulation.pack import Library, PackSource, load_pack, portable, toolbox_of
from worldsim.simulation.seed import TaskSeed
from worldsim.simulation.simulating import simulate
from worldsim.simulation.world import World, load
from worldsim.tasks import Task
from worldsim.tasks.certification import certify
from worldsim.tasks.outcome import Rejected

FAULTS_SHOWN = 5  # of each kind, for each world
_CONSISTENCY = "the references, logs, replies, dates, balances, cities, slots and addresses"


class Findings(NamedTuple):
    kind: str
    checked: list[str]
    problems: list[str]
    notes: Sequence[str] = ()  # worth knowing, and no reason to fail

    @property
    def ok(self) -> bool:
        return not self.problems


def check(
    path: StrPath,
    packs: Iterable[PackSource] = (),
    *,
    personas: Iterable[StrPath | Persona] | StrPath | None = None,
    difficulty: str | None = None,
    workers: int | None = None,
) -> Findings:
    """Say what was verified and what is wrong. A file that cannot be read at all is an `Error`.

    A seed pack is tried on `personas`, by default every archetype, at one `difficulty` or by default at each.
    """
    folder, sources = Path(path).expanduser(), portable(packs)
    if (folder / datasets.MANIFEST).exists():
        return _check_dataset(datasets.load_dataset(folder, sources))
    if (folder / storage.MANIFEST).exists():
        return _check_world(load(folder, sources))
    try:
        load_pack(folder)
    except Error:
        raise Error(f"{path} is not a world, a dataset or a seed pack.") from None
    if difficulty is not None and difficulty not in PRESETS:
        raise Error(unknown("difficulty", difficulty, PRESETS))
    return _check_pack(folder, sources, personas, [difficulty] if difficulty else list(PRESETS), workers)


def _faults_of_history(world: World) -> Iterator[str]:
    for earlier, event in zip(world.events, world.events[1:], strict=False):
        if event.round != earlier.round + 1 or event.time < earlier.time:
            yield f"Round {event.round} does not follow round {earlier.round}."
        if any(cause >= event.round for cause in event.causes):
            yield f"Round {event.round} has a cause that comes after it."


def _inconsistencies(world: World) -> Iterator[str]:
    counts: Counter[str] = Counter()
    for kind, sentence in consistency.faults(world):
        counts[kind] += 1
        if counts[kind] <= FAULTS_SHOWN:
            yield sentence
    for kind, count in counts.items():
        if count > FAULTS_SHOWN:
            yield f"Faults in {kind}: {count - FAULTS_SHOWN:,} more."


def _uncertified(tasks: Iterable[Task]) -> Iterator[str]:
    for task in if_slow(tasks, "Certificates"):
        try:
            certify(task, *task.origin.stage(task))
        except Rejected as fault:
            yield f"{task.id} no longer certifies: {fault}"


def _check_world(world: World) -> Findings:
    if world.events[0].source == storage.IMPORTED:
        notes = ["It is imported, so its records are as their author left them, and its task has no certificate."]
        return Findings("world", ["the hash chain"], list(_faults_of_history(world)), notes)
    stored = storage.read_tasks(world.path, world.digest) if world.path else None
    tasks = world.tasks() if stored else []
    checked = [
        f"the hash chain and the order of {world.rounds:,} rounds",
        f"{_CONSISTENCY} in its records",
        f"the certificates of {len(tasks)} stored tasks",
    ]
    return Findings("world", checked, [*_faults_of_history(world), *_inconsistencies(world), *_uncertified(tasks)])


def _check_dataset(dataset: datasets.Dataset) -> Findings:
    problems, contradictions, tasks = [], [], [*dataset.eval, *dataset.train]
    held, in_train = dataset.held_out, {task.persona_id for task in dataset.train}
    for name, digest in if_slow(dataset.manifest["worlds"].items(), "Worlds"):
        world = load(dataset.path / datasets.WORLDS / name, dataset.packs)
        problems += [f"{name}: {fault}" for fault in _faults_of_history(world)]
        contradictions += [f"{name}: {fault}" for fault in _inconsistencies(world)]
        if name in in_train:
            problems += [f"{name}: {leak}" for leak in leaks_in_history(world, held)]
        if world.digest != digest:
            problems.append(f"The world {name} is not the one that the dataset was built with.")
    shared = {task.persona_id for task in dataset.eval} & in_train
    problems += wrong_marks(dataset.eval, dataset.train, held)
    problems += [f"{name} is in both splits." for name in sorted(shared)]
    counts = Counter(task.persona_id for task in tasks)
    problems += [f"{name} gives {count} tasks." for name, count in counts.items() if count > MAX_TASKS_PER_WORLD]
    checked = [
        f"the hash chains of {len(counts)} worlds",
        f"{_CONSISTENCY} in each world",
        f"the checksums of {len(tasks):,} tasks",
        "that the splits share no person",
    ]
    if held["seeds"] or held["phrases"]:
        checked.append("that no train world has a held-out seed in its history, or held-out phrases in its recipe")
    if dataset.manifest["fingerprint"] == datasets.fingerprint(toolbox_of(dataset.packs)):
        checked.append("that the services and checks are those that certified it")
    elif not problems:
        problems += _uncertified(tasks)
        checked.append("every certificate afresh, since the services or checks have changed")
    return Findings("dataset", checked, problems + contradictions)


def _try(sources: Sequence[PackSource], trial: Trial) -> Tried:
    world = simulate(
        trial.persona, seed=trial.seed, difficulty=trial.difficulty, packs=sources, task_seeds=trial.weights
    )
    contradictions = [f"{trial}: {fault}" for fault in _inconsistencies(world)]
    certified = [task.seed for task in world.tasks() if task.mode != "quiet"]
    return Tried(certified, world.rejections, world.schedule.misfits, contradictions)


def _check_pack(
    folder: Path,
    others: Sequence[PackSource],
    chosen: Iterable[StrPath | Persona] | StrPath | None,
    difficulties: Sequence[Any],
    workers: int | None,
) -> Findings:
    """Simulate archetypes with the pack, and certify all the storylines of its task seeds."""
    pack = load_pack(folder)
    sources = others if pack.fingerprint == Library().packs[0].fingerprint else (*others, folder)
    names = sorted({item.name for item in pack.definitions if isinstance(item, TaskSeed)})
    library = Library(sources)
    personas = library.chosen(chosen)
    trials, tally, contradictions = trials_for(library, personas, names, difficulties), Tally(), []
    with executor(workers) as where:
        results = dict(completed(where, partial(_try, sources), trials))
    for place, trial in enumerate(trials):
        tally.add(trial, results[place])
        contradictions += results[place].contradictions
    checked = [f"{len(trials)} worlds of {len(personas)} archetypes", f"{_CONSISTENCY} in each world"]
    problems: list[str] = []
    notes: list[str] = []
    for name in names:
        if name in tally.tried_at:
            checked.append(tally.figures(name))
            (notes if tally.passes(name) else problems).extend(tally.explain(name))
        else:
            (problems if chosen is None else notes).append(f"{name} suits none of the personas, and was not tried.")
    return Findings("seed pack", checked, problems + contradictions, notes)
