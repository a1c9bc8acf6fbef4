"""An endless stream of fresh train tasks, for reinforcement learning."""

from collections.abc import Iterable, Mapping
from concurrent.futures import Future
from dataclasses import replace
from datetime import date
from typing import Annotated, Any
from weakref import finalize

from pydantic import Field

from worldsim import streams
from worldsim.datasets.cluster import WorkersLost
from worldsim.datasets.curriculum import DAYS, Mix, Stage, levels_of
from worldsim.datasets.holdout import HELD_OUT, HeldOut
from worldsim.datasets.ordering import Dealer, Filled, Order, Source, fulfil, why_barren
from worldsim.datasets.pool import plain_crashes, processes
from worldsim.errors import Error
from worldsim.files import StrPath, validate
from worldsim.personas import Persona
from worldsim.personas.persona import Strict
from worldsim.simulation.difficulty import PHONE_SHARE, Age
from worldsim.simulation.ladder import handle_of
from worldsim.simulation.pack import PackSource
from worldsim.simulation.recipe import Pool
from worldsim.tasks import Task

_BATCH = 250  # tasks that are dealt out together, and so are balanced
_BARREN_WORLDS = 30
_Count = Annotated[int, Field(ge=0)]


class _Place(Strict):
    origin: str  # a digest of the arguments that the stream was made with
    changes: Stage = Stage.model_construct()
    stage: _Count = 0
    batch: _Count = 0
    world: _Count = 0
    task: _Count = 0


class _Options(Strict):
    shard: _Count
    prefetch: _Count


class Stream:
    """Make one with `worldsim.stream`."""

    def __init__(self, source: Source, options: _Options, state: Mapping[str, Any] | None) -> None:
        self._source, self._options = source, options
        kinds = [kind.model_dump_json() for _, kind in source.people.kinds]
        origin = streams.digest(source.template.model_dump_json(), source.base.given(), kinds, options.shard)
        self._place = _Place(origin=origin) if state is None else validate(_Place, state, "state")
        if self._place.origin != origin:
            raise Error("This state is another stream's: resume with the same seed, shard, settings and packs.")
        self._orders = self._deal(self._place)
        if self._place.world >= len(self._orders):
            raise Error("This state is damaged: it names a world that the stream does not have.")
        self._tasks: list[Task] | None = None  # of the world at hand
        self._ahead: dict[int, Future[Filled]] = {}
        self._executor: Any = None

    def __repr__(self) -> str:
        return f"<Stream of tasks: shard {self._options.shard}, stage {self._place.stage}>"

    def __iter__(self) -> "Stream":
        return self

    def __next__(self) -> Task:
        barren = 0
        while self._tasks is None or self._place.task >= len(self._tasks):
            if self._tasks is not None:
                self._next_world()
            filled = self._simulate()
            tasks = [task for tasks in filled.tasks for task in tasks]
            self._tasks = [task.attach(replace(handle_of(task), held=filled.world)) for task in tasks]
            if not tasks and (barren := barren + 1) >= _BARREN_WORLDS:
                cause = why_barren(filled.world.recipe.featured[0].seed, filled.rejections, filled.misfits)
                raise Error(f"{barren} worlds in a row gave no task ({cause}): give them more days and rounds.")
        self._place = self._place.model_copy(update={"task": self._place.task + 1})
        return self._tasks[self._place.task - 1]

    def state(self) -> dict[str, Any]:
        """Where the stream is, as plain data. Given as `state=`, it makes a stream go on with the next task."""
        return self._place.model_dump(mode="json", exclude_none=True)

    def set(self, **settings: Any) -> None:
        """Change any of a curriculum stage's settings, from the next task on. None takes a change back.

        A change drops the rest of the world at hand, and adds 1 to the `stage` of the tasks that follow.
        """
        old = self._place
        changes = validate(Stage, old.changes.given() | settings)
        if changes.share:
            raise Error("A stream's stage has no share: it lasts until the next change.")
        if changes.given() != old.changes.given():
            self._begin(_Place(origin=old.origin, changes=changes, stage=old.stage + 1, batch=old.batch + 1))

    def close(self) -> None:
        """Stop the processes that prefetch. They start again if another world is needed."""
        if self._executor:
            self._stop()
        self._executor, self._ahead = None, {}

    def __enter__(self) -> "Stream":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _deal(self, place: _Place) -> list[Order]:
        source = self._source
        rng = streams.stream(source.template.seed, "stream", self._options.shard, place.batch)
        levels = [level._replace(stage=place.stage) for level in levels_of(source.base, [place.changes])]
        dealer = Dealer(source, levels, rng, for_eval=False, taken=set())
        wants = [want._replace(on_phone=rng.random() < source.template.phone_share) for want in dealer.wants(_BATCH)]
        return list(map(dealer.order, dealer.deal(wants)))

    def _begin(self, place: _Place) -> None:
        self._orders, self._place, self._tasks = self._deal(place), place, None
        self._ahead = {}

    def _next_world(self) -> None:
        place = self._place
        if place.world + 1 < len(self._orders):
            self._place, self._tasks = place.model_copy(update={"world": place.world + 1, "task": 0}), None
        else:
            self._begin(place.model_copy(update={"batch": place.batch + 1, "world": 0, "task": 0}))

    def _simulate(self) -> Filled:
        now, prefetch = self._place.world, self._options.prefetch
        if not prefetch:
            return fulfil(self._orders[now])
        if self._executor is None:
            self._executor = processes(prefetch)
            self._stop = finalize(self, self._executor.shutdown, kill_workers=True)
        try:
            with plain_crashes():
                for number in range(now, min(now + prefetch + 1, len(self._orders))):
                    if number not in self._ahead:
                        self._ahead[number] = self._executor.submit(fulfil, self._orders[number])
                return self._ahead.pop(now).result()
        except WorkersLost:
            self.close()  # so that the next task starts new processes
            raise


def stream(
    *,
    seed: int = 0,
    shard: int = 0,
    state: Mapping[str, Any] | None = None,
    prefetch: int = 0,
    personas: Iterable[StrPath | Persona] | StrPath | None = None,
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
) -> Stream:
    """An endless iterator of fresh certified tasks, with no person of any eval split and nothing that is held out.

    Each `shard` number has worlds of its own. `state` resumes from `Stream.state()`, and `prefetch` is how many
    processes simulate worlds ahead. The other settings are `build`'s.
    """
    options = validate(_Options, {"shard": shard, "prefetch": prefetch})
    hardness = {"difficulty": difficulty, "noise_ratio": noise_ratio, "conflicts": conflicts, "hops": hops, "age": age}
    base = validate(Stage, hardness | {"days": days, "rounds": rounds})
    shares = {"phone_share": phone_share, "held_out_phrases": held_out_phrases}
    source = Source.of(base, seed, personas, start, packs, task_seeds, noise_seeds, held_out_seeds, **shares)
    if fixed := source.people.fixed_names:
        raise Error(f"{fixed[0]} is one person, and a stream needs new ones: use an archetype without a fixed name.")
    return Stream(source, options, state)
