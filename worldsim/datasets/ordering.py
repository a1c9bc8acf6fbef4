"""Order worlds with the storylines that a split or a stream wants, and carry an order out."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random
from typing import Any, NamedTuple

from worldsim.datasets.balance import Balancer, by_turns, quotas
from worldsim.datasets.curriculum import Level, Stage, levels_of
from worldsim.datasets.holdout import HeldOut, held_out
from worldsim.datasets.people import MAX_TASKS_PER_WORLD, People, Queue, Someone
from worldsim.errors import Error
from worldsim.files import StrPath
from worldsim.personas import Persona
from worldsim.simulation.pack import Library, PackSource, portable
from worldsim.simulation.plan import HISTORY_SHARE
from worldsim.simulation.recipe import Feature, Pool, Recipe, inline_seeds, make_recipe
from worldsim.simulation.storage import Rejection
from worldsim.simulation.world import World, replay
from worldsim.tasks import Task

_FEATURED_SHARE = 0.8  # of a world's seed rounds, at most, so that everyday life keeps some


class Want(NamedTuple):
    """One storyline that is wanted."""

    seed: str
    level: int  # an index
    unseen_phrases: bool = False
    on_phone: bool = False


class Hand(NamedTuple):
    who: Someone
    wants: list[Want]


class Order(NamedTuple):
    recipe: Recipe
    who: str | Persona
    packs: Sequence[PackSource]
    stage: int | None
    held_out_seeds: list[str]


class Filled(NamedTuple):
    world: World
    tasks: list[list[Task]]  # for each feature, and empty if it gave none
    rejections: list[Rejection]
    misfits: dict[str, str]


def fulfil(order: Order) -> Filled:
    """Simulate one world and extract its features. Another late storyline of the seed may stand in for one."""
    recipe, world = order.recipe, replay(order.recipe, order.who, order.packs, order.recipe.rounds)
    earliest = world.events[0].time + timedelta(recipe.days * HISTORY_SHARE)
    late = {pair[0].thread.id: pair for pair in world.usual_rounds() if world.events[pair[1]].time >= earliest}
    own = [late.pop(f"featured.{number}", None) for number in range(len(recipe.featured))]
    filled = Filled(world, [], [], world.schedule.misfits)
    for feature, pair in zip(recipe.featured, own, strict=True):
        tasks: list[Task] = []
        spares = (late.pop(key) for key in list(late) if late[key][0].thread.source == feature.seed)
        while not tasks and (pair := pair or next(spares, None)):
            tasks, rejections = world.extract([pair])
            filled.rejections.extend(rejections)
            pair = None
        seed_mark = ["seed"] * (feature.seed in order.held_out_seeds)
        marked = [
            task.model_copy(update={"stage": order.stage, "held_out": seed_mark + task.held_out}) for task in tasks
        ]
        filled.tasks.append(marked)
    return filled


def why_barren(seed: str, rejections: Iterable[Rejection], misfits: Mapping[str, str]) -> str:
    rejected = (rejection.reason for rejection in rejections if rejection.seed == seed)
    cause = next(rejected, None) or misfits.get(seed) or "no room for it"
    return cause[0].lower() + cause[1:].rstrip(".")


@dataclass
class Source:
    """All that the worlds of a dataset or a stream have in common."""

    library: Library
    base: Stage
    template: Recipe  # of a train world
    start: date | str | None
    people: People
    by_name: bool  # whether the user chose the task seeds

    @classmethod
    def of(
        cls,
        base: Stage,
        seed: int,
        personas: Iterable[StrPath | Persona] | StrPath | None,
        start: date | str | None,
        packs: Iterable[PackSource],
        task_seeds: Pool,
        noise_seeds: Pool,
        held_out_seeds: HeldOut,
        **shares: float,
    ) -> "Source":
        library = Library((*portable(packs), *inline_seeds(task_seeds)))
        template = make_recipe(library, seed, start, task_seeds, noise_seeds, **shares, **levels_of(base)[0].settings)
        pool = [name for name, weight in template.task_seeds.items() if weight]
        if not pool:
            raise Error("task_seeds is empty.")
        held = held_out(held_out_seeds, [library.task_seeds[name] for name in pool], library.task_seeds)
        people = People(library, library.chosen(personas), pool)
        template = template.model_copy(update={"held_out_seeds": held})
        source = cls(library, base, template, start, people, task_seeds is not None)
        if source.by_name and source.unsuited:
            raise Error(f"{source.unsuited[0]} suits none of the personas: add one, or leave it out of task_seeds.")
        return source

    @property
    def unsuited(self) -> list[str]:
        return [name for name, homes in self.people.homes.items() if not homes]

    def size(self, seed: str) -> int:
        return self.library.task_seeds[seed].tasks_each

    def recipe(self, number: int, level: Level, for_eval: bool = False, featured: Sequence[Feature] = ()) -> Recipe:
        like = self.template
        settings: dict[str, Any] = level.settings | {
            "phone_share": like.phone_share,
            "featured": featured,
            "held_out_seeds": [] if for_eval else like.held_out_seeds,
            "held_out_phrases": like.held_out_phrases,
        }
        return make_recipe(self.library, number, self.start, like.task_seeds, like.noise_seeds, **settings)


class Dealer:
    """Decides what one split wants, and deals that out to people whom it suits."""

    def __init__(self, source: Source, levels: Sequence[Level], rng: Random, for_eval: bool, taken: set[str]) -> None:
        self.source, self.levels, self.for_eval, self._rng = source, levels, for_eval, rng
        for level in levels:
            source.recipe(0, level)  # refuses bad settings before any world is made
        self._queue = Queue(source.people, rng, for_eval, taken)
        barred = [*source.unsuited, *(() if for_eval else source.template.held_out_seeds)]
        seeds = by_turns((seed for seed in source.people.seeds if seed.name not in barred), rng)
        self.weights = {seed.name: source.template.task_seeds[seed.name] for seed in seeds}
        self.sizes = {seed.name: seed.tasks_each for seed in seeds}

    def groups(self, seed: str) -> list[tuple[str, object]]:
        held = seed in self.source.template.held_out_seeds
        return [("seed", seed), ("category", self.source.library.task_seeds[seed].category), ("held out", held)]

    def wants(self, total: int) -> list[Want]:
        if total and not self.weights:
            raise Error("No task seed is left: each is held out, or suits none of the personas.")
        levels = Balancer({index: level.share for index, level in enumerate(self.levels)})
        seeds = quotas(total, self.weights, self.sizes).elements()
        return [Want(seed, levels.give(self.groups(seed), self.sizes[seed])) for seed in seeds]

    def deal(self, wants: Sequence[Want]) -> list[Hand]:
        """Hands in random order, each for one world."""
        hands = []
        for index, level in enumerate(self.levels):
            left = [want for want in wants if want.level == index]
            self._rng.shuffle(left)
            while left:
                hands.append(self._hand(left, MAX_TASKS_PER_WORLD if self.source.people.fixed_names else _room(level)))
        self._rng.shuffle(hands)
        return hands

    def _hand(self, left: list[Want], room: int) -> Hand:
        """Take the seeds that have the fewest chances to come, and spread each thin."""
        counts = Counter(want.seed for want in left)
        tasks = sum(self.sizes[want.seed] for want in left)
        worlds = -(-tasks // room)
        urgent = sorted(counts, key=lambda seed: len(self.source.people.homes[seed]) / counts[seed])
        who = self._queue.suiting(urgent[0])
        copies = Counter[str]()
        ranked = []
        for want in left:
            if want.seed in who.suited and copies[want.seed] <= counts[want.seed] // worlds:
                ranked.append((copies[want.seed], urgent.index(want.seed), want))
                copies[want.seed] += 1
        hand = Hand(who, [])
        for *_, want in sorted(ranked):
            if self.sizes[want.seed] <= room or not hand.wants:
                room -= self.sizes[want.seed]
                hand.wants.append(want)
                left.remove(want)
        # The first to be cast has the most room, which should favour no seed.
        self._rng.shuffle(hand.wants)
        return hand

    def order(self, hand: Hand) -> Order:
        level, source = self.levels[hand.wants[0].level], self.source
        featured = [
            Feature(seed=want.seed, on_phone=want.on_phone, unseen_phrases=want.unseen_phrases) for want in hand.wants
        ]
        recipe = source.recipe(hand.who.number, level, self.for_eval, featured)
        who = hand.who.archetype or hand.who.persona
        return Order(recipe, who, source.library.sources, level.stage, source.template.held_out_seeds)


def _room(level: Level) -> int:
    """How many tasks to ask of a world. A storyline takes some rounds, and more for each conflict and hop."""
    settings = level.settings
    seed_rounds = settings["rounds"] * (1 - settings["noise_ratio"]) * _FEATURED_SHARE
    return min(max(int(seed_rounds / (4 + 2 * settings["conflicts"] + settings["hops"])), 1), MAX_TASKS_PER_WORLD)
