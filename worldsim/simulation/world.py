"""A world: its history, the recipe that made it, and the ways to carry it on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import nullcontext, suppress
from datetime import date, timedelta
from functools import cached_property, partial
from numbers import Integral
from pathlib import Path
from typing import TYPE_CHECKING, Any

from worldsim.collector import collector_paused
from worldsim.errors import Error
from worldsim.events import Delta, Event, History, Snapshot, When, journal
from worldsim.events.branches import compare
from worldsim.events.snapshot import PROJECTIONS
from worldsim.files import StrPath, new_folder, remove, validate
from worldsim.personas import Persona
from worldsim.progress import if_slow
from worldsim.services.kit.tool import plain
from worldsim.showing import as_html, as_rich
from worldsim.simulation import storage
from worldsim.simulation.origin import WorldHandle
from worldsim.simulation.pack import Library, PackSource, portable, toolbox_of
from worldsim.simulation.recipe import Recipe
from worldsim.simulation.seed import TaskSeed
from worldsim.simulation.storage import Extracted, Rejection
from worldsim.simulation.written import Act, Happening
from worldsim.tasks import Task
from worldsim.tasks.toolbox import Toolbox

# Opening a stored world must not import the simulator, so what carries a world on imports its own.
if TYPE_CHECKING:
    from worldsim.simulation.plan import Plan, Schedule
    from worldsim.simulation.storyline import Storyline

_SNAPSHOTS_KEPT = 128
_LONGEST_WAIT = timedelta(366)
_LARGE = 2000  # rounds


class World(History):
    """Make one with `worldsim.simulate` or `worldsim.load`."""

    def __init__(
        self,
        events: Sequence[Event],
        recipe: Recipe,
        packs: Sequence[PackSource] = (),
        *,
        hashes: Sequence[str] = (),
        schedule: Schedule | None = None,
    ) -> None:
        super().__init__(events, hashes)
        self.recipe, self.packs = recipe, tuple(packs)
        self.path: Path | None = None
        self.archetype: str | None = None  # set if sampling it again gives this persona, which keeps pickles small
        self._projected = False
        self._schedule = schedule
        self._usual: Extracted | None = None
        self._rejected: dict[Rejection, None] = {}
        self._snapshots: dict[str, Snapshot] = {}

    @classmethod
    def played(cls, schedule: Schedule, recipe: Recipe, packs: Sequence[PackSource], rounds: int) -> World:
        from worldsim.simulation.playing import first_event

        world = cls([first_event(schedule)], recipe, packs, schedule=schedule)
        return world.advance(rounds)

    _repr_html_, __rich__ = as_html, as_rich

    def __repr__(self) -> str:
        first, last = self.events[0].time.date(), self.events[-1].time.date()
        return f"<World of {self.persona.name}, {self.persona.role}: {self.rounds:,} rounds, {first} to {last}>"

    def summary(self, when: When | None = None) -> dict[str, Any]:
        """The main figures, at the last round or another."""
        snapshot = self.at(self.rounds if when is None else when)
        return {
            "persona": f"{self.persona.name}, {self.persona.role} at {self.persona.company}, {self.persona.city}",
            "rounds": self.rounds,
            "digest": self.digest,
            "start": self.events[0].time.date().isoformat(),
            "round": snapshot.round,
            "time": snapshot.time.isoformat(),
            "events": dict(Counter(event.kind for event in self.events[1 : snapshot.round + 1])),
            "words": snapshot.words,
            "records": {name: len(records) for name, records in snapshot.tables.items() if records},
            "log_entries": len(snapshot.logs),
        }

    def __reduce__(self) -> tuple[object, ...]:
        return World, (self.events, self.recipe, self.packs)

    @cached_property
    def persona(self) -> Persona:
        """The persona as they start out. `snapshot.persona` has what later rounds add."""
        return validate(Persona, dict(self.events[0].persona))

    @cached_property
    def toolbox(self) -> Toolbox:
        return toolbox_of(self.packs).for_tables(self.schemas)

    @property
    def schedule(self) -> Schedule:
        if self._schedule is None:
            self._schedule = self.plan_again(self.recipe)
        return self._schedule

    def plan_again(self, recipe: Recipe) -> Schedule:
        """Plan from a recipe, provided that the packs at hand still give the rounds that this world has."""
        schedule = schedule_for(recipe, self.persona, self.packs)
        if recipe.rung == self.recipe.rung:
            schedule.reach(self.rounds)
            for beat, event in zip(schedule.beats, self.events[1:], strict=False):
                if (beat.time, beat.thread.source) != (event.time.timestamp(), event.source):
                    raise Error(
                        f"This world cannot go on: the seeds or version in use give another round {event.round}."
                    )
        return schedule

    def fork(self, when: When | None = None, path: StrPath | None = None) -> World:
        """A separate world with the same events up to a round. Left alone, it goes on as this one did."""
        last = self.rounds if when is None else self.round_at(when)
        injections = [injection for injection in self.recipe.injections if injection[0] < last]
        branch = World(
            self.events[: last + 1],
            self.recipe.model_copy(update={"injections": injections}),
            self.packs,
            hashes=self._hashes[: last + 1],
            schedule=self._schedule if injections == self.recipe.injections else None,
        )
        branch.archetype = self.archetype
        return branch if path is None else branch.save(path)

    def advance(self, rounds: int = 1) -> World:
        """Play more rounds. Past the recipe's last day, life goes on at the same pace."""
        if not isinstance(rounds, Integral) or rounds < 0:
            raise Error(f"advance takes a number of rounds from 0 up, not {rounds!r}.")
        self._extend(self.schedule, self.recipe, self.rounds + int(rounds))
        return self

    def inject(self, seed: str | TaskSeed) -> list[Task]:
        """Start a task seed or a noise seed now, advance until it has landed, and return the tasks that it opens."""
        if isinstance(seed, TaskSeed) and seed not in self.packs:
            self.packs += (seed,)
        plan, recipe = self._plan_with(seed.name if isinstance(seed, TaskSeed) else seed)
        key, landed = list(plan.injected.items())[-1]
        self._extend(plan, recipe, plan.first_round_from(landed))
        opened = [storyline for storyline in plan.storylines if storyline.is_open(self.events[-1].time)]
        return self.extract((storyline, self.rounds) for storyline in opened if storyline.thread.id == key).tasks

    def happen(self, tool: str, arguments: Mapping[str, Any], after: timedelta = timedelta()) -> Event:
        """Write an event by hand: one call of any tool, such as `gmail_receive_message`, now or `after` a while."""
        from worldsim.simulation.dictation import BY_HAND
        from worldsim.simulation.playing import play

        if not isinstance(after, timedelta) or not timedelta() <= after <= _LONGEST_WAIT:
            raise Error(f"after must be a timedelta from 0 to {_LONGEST_WAIT.days} days, not {after!r}.")
        try:
            act = validate(Act, {"tool": tool, "arguments": plain(arguments)})
        except TypeError:
            raise Error("The arguments must be plain data: text, numbers, dates, lists and dicts.") from None
        plan, recipe = self._plan_with(Happening(act=act, after=int(after.total_seconds())))
        [beat] = next(thread for thread in reversed(plan.threads) if thread.source == BY_HAND).beats
        plan.first_round_from(beat.wanted)
        round = plan.beats.index(beat) + 1
        *_, event = play(plan, self.at(self.rounds), round)
        for gone in (change.id.encode() for change in event.fixtures if change.record is None):
            for number, later in enumerate(plan.beats[round:], round + 1):
                if any(gone in op.arguments for op in later.ops):
                    raise Error(f"{gone.decode()} cannot be deleted: round {number} ({later.thread.source}) needs it.")
        self._extend(plan, recipe, round)
        return self.events[-1]

    def _plan_with(self, injected: str | Happening) -> tuple[Plan, Recipe]:
        from worldsim.simulation.plan import Plan

        if self.recipe.rung:
            raise Error("A ladder's rung ends at its task: inject into the world that the ladder was made from.")
        recipe = self.recipe.model_copy(update={"injections": [*self.recipe.injections, (self.rounds, injected)]})
        plan = self.plan_again(recipe)
        assert isinstance(plan, Plan)
        return plan, recipe

    def compare(self, other: World) -> Delta:
        """What another branch of this life has at its end and this one has not. None is a record that it lacks."""
        return compare(self, other)

    def _extend(self, schedule: Schedule, recipe: Recipe, last_round: int) -> None:
        from worldsim.simulation.playing import play

        if self.path and not self._projected:
            raise Error("This world belongs to a dataset or a run, and must stay as it is: fork it first.")
        events = tuple(if_slow(play(schedule, self.at(self.rounds), last_round), "Rounds", last_round - self.rounds))
        if self.path is None:
            self.events, self.recipe, self._schedule, self._usual = self.events + events, recipe, schedule, None
            return
        with journal.sole_writer(self.path, self.digest):
            # Stale projections go first, so that a kill at any point leaves none that disagrees with the log.
            for name in PROJECTIONS:
                remove(self.path / name)
            storage.write_manifest(self.path, recipe, self._projected)
            hashes = journal.append(self.path, self.digest, events)
            self._hashes += hashes
            self.events, self.recipe, self._schedule, self._usual = self.events + events, recipe, schedule, None
            self._write_derived(self.path)

    def save(self, path: StrPath, *, truth_only: bool = False) -> World:
        """Store the world in a new folder, which later rounds are then appended to.

        `truth_only` leaves out the projections and the tasks, and freezes it, as datasets and runs need.
        """
        self._projected = not truth_only
        with new_folder(path) as folder:
            storage.write_manifest(folder, self.recipe, self._projected)
            self._hashes = journal.append(folder, "", self.events)
            self._write_derived(folder)
        self.path = Path(path).expanduser().resolve()
        for task in self._usual.tasks if self._usual else ():
            task.attach(self._handle())
        return self

    def _write_derived(self, folder: Path) -> None:
        if self._projected:
            storage.write_tasks(folder, self.digest, self._usual_tasks())
            self.at(self.rounds).project(folder)

    def tasks(self, at: When | Iterable[When] | None = None) -> list[Task]:
        """Certified tasks: each storyline at one round while it is open, or all that are open `at` some rounds."""
        if at is None:
            return list(self._usual_tasks().tasks)
        rounds = dict.fromkeys(map(self.round_at, [at] if isinstance(at, Integral | int | date | str) else at))
        storylines = self.schedule.storylines
        wanted = [(one, round) for round in rounds for one in storylines if one.is_open(self.events[round].time)]
        return [*self.extract(wanted).tasks, *(task for task in self.written_tasks().tasks if task.round in rounds)]

    @property
    def rejections(self) -> list[Rejection]:
        """The open storylines that failed a gate, in `tasks()` and in every other extraction so far."""
        return list(dict.fromkeys([*self._usual_tasks().rejections, *self._rejected]))

    def usual_rounds(self) -> list[tuple[Storyline, int]]:
        """Each storyline that is ever open, and the round at which `tasks()` extracts it."""
        found = [(storyline, storyline.usual_round(self)) for storyline in self.schedule.storylines]
        return sorted(((storyline, round) for storyline, round in found if round), key=lambda pair: pair[1])

    def _usual_tasks(self) -> Extracted:
        if self._usual is None and self.path and (stored := storage.read_tasks(self.path, self.digest)):
            handle = self._handle()
            self._usual = stored._replace(tasks=[task.attach(handle) for task in stored.tasks])
        if self._usual is None:
            coded, written = self.extract(if_slow(self.usual_rounds(), "Storylines")), self.written_tasks()
            tasks = sorted(coded.tasks + written.tasks, key=lambda task: task.round)
            self._usual = Extracted(tasks, coded.rejections + written.rejections)
        return self._usual

    def written_tasks(self) -> Extracted:
        """The tasks that a model wrote, certified afresh, and why any open seed gave nothing."""
        from worldsim.simulation.plan import Plan

        if not self.recipe.matters:
            return Extracted([], [])
        from worldsim.simulation.modelled.examining import extract

        assert isinstance(self.schedule, Plan)
        found = extract(self, self.schedule)
        return found._replace(tasks=[task.attach(self._handle()) for task in found.tasks])

    def extract(self, wanted: Iterable[tuple[Storyline, int]]) -> Extracted:
        from worldsim.simulation.extraction import Extractor
        from worldsim.tasks.outcome import Rejected

        extractor = Extractor(self, self.schedule, self.recipe)
        extracted, handle = Extracted([], []), self._handle()
        for storyline, round in wanted:
            try:
                with collector_paused():
                    tasks = extractor.tasks(storyline, self.at(round))
                extracted.tasks.extend(task.attach(handle) for task in tasks)
            except Rejected as fault:
                extracted.rejections.append(Rejection(storyline.thread.source, round, *fault.args))
        self._rejected |= dict.fromkeys(extracted.rejections)
        return extracted

    def _handle(self) -> WorldHandle:
        if self.path:
            return stored_handle(self.digest, self.path, self.packs, self)
        again = partial(replay, self.recipe, self.archetype or self.persona, rounds=self.rounds)
        return WorldHandle(self.digest, None, self.packs, again, self)

    def snapshot_of(self, task: Task) -> Snapshot:
        snapshot = self._snapshots.get(task.id)
        if snapshot is None:
            if task.round > self.rounds or self.link(task.round) != task.history:
                raise Error(f"The world at hand is no longer the one that task {task.id} came from.")
            snapshot = self.at(task.round)
            if task.branch:
                snapshot = snapshot.after(list(map(Event.from_data, task.branch)))
            if len(self._snapshots) >= _SNAPSHOTS_KEPT:
                self._snapshots.clear()
            snapshot = self._snapshots.setdefault(task.id, snapshot)
        return snapshot


def schedule_for(recipe: Recipe, persona: Persona, packs: Sequence[PackSource]) -> Schedule:
    from worldsim.simulation.plan import Plan
    from worldsim.simulation.rungs import Rungs

    library = Library(packs)
    at_hand = {pack.fingerprint for pack in library.packs}
    for fingerprint, name in recipe.packs.items():
        if fingerprint not in at_hand:
            raise Error(
                f"This needs the {name} pack as it was when the world was made, and it is changed or not in packs=."
            )
    plan = Plan(recipe, persona, library)
    return Rungs(plan, recipe.rung.time, recipe.rung.eras_back).schedule(recipe.rung) if recipe.rung else plan


def replay(recipe: Recipe, who: str | Persona, packs: Sequence[PackSource], rounds: int) -> World:
    with collector_paused(tidy_first=True) if recipe.rounds >= _LARGE else nullcontext():
        schedule = schedule_for(recipe, Library(packs).persona(who, recipe.seed), packs)
        world = World.played(schedule, recipe, packs, rounds)
    world.archetype = who if isinstance(who, str) else None
    return world


def load(path: StrPath, packs: Iterable[PackSource] = ()) -> World:
    """Open a stored world, and write again any projection that it lacks. No seed runs.

    A stored world never names code to run, so pass any `packs` of your own that it was made with.
    """
    folder = Path(path).expanduser().resolve()
    recipe, projected = storage.read_recipe(folder)
    events, hashes = journal.read(folder)
    # A kill can come after an injection is recorded and before any of its rounds is.
    landed = [injection for injection in recipe.injections if injection[0] < len(events) - 1]
    world = World(events, recipe.model_copy(update={"injections": landed}), portable(packs), hashes=hashes)
    world.path, world._projected = folder, projected
    if projected and not all((folder / name).exists() for name in PROJECTIONS):
        # A reader needs no projection, so a writer at work or a read-only folder is no reason to fail.
        with suppress(Error), journal.sole_writer(folder, world.digest):
            world.at(world.rounds).project(folder)
    return world


def stored_handle(digest: str, path: Path, packs: Sequence[PackSource], world: World | None = None) -> WorldHandle:
    return WorldHandle(digest, path, tuple(packs), partial(load, path), world)
