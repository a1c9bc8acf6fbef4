"""The schedule of a world: which thread has which round. It follows from the recipe alone."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import chain
from random import Random

from worldsim.errors import Error, unknown
from worldsim.events.event import Kind
from worldsim.personas import Persona
from worldsim.simulation import dictation
from worldsim.simulation.casting import suits
from worldsim.simulation.clues import Clue
from worldsim.simulation.difficulty import SPANS
from worldsim.simulation.fillers import Era, Fillers
from worldsim.simulation.holdout import split_phrases
from worldsim.simulation.ledger import Ledger
from worldsim.simulation.life import Life
from worldsim.simulation.pack import Library
from worldsim.simulation.recipe import Feature, Recipe
from worldsim.simulation.seed import TaskSeed
from worldsim.simulation.spreading import SMALL_BUDGET, Spread, Window
from worldsim.simulation.standing import set_up
from worldsim.simulation.story import Manner, Story, Times
from worldsim.simulation.storyline import Storyline
from worldsim.simulation.threads import Beat, Op, Thread, Unfit
from worldsim.simulation.written import Happening
from worldsim.streams import digest, stream

_DAYS_PER_MONTH = 30
_CASTS = 8  # draws of one storyline before it is left out
_FEATURE_CASTS = 40
_INJECTION_CASTS = 600
HISTORY_SHARE = 2 / 3  # of a world's days, which a feature has behind it


@dataclass
class Schedule:
    """`beats[r - 1]` is round r. The last beats may lie beyond the rounds played so far."""

    life: Life
    start: datetime
    setup: list[Op]
    beats: list[Beat]
    storylines: list[Storyline]
    misfits: dict[str, str] = field(default_factory=dict)  # why a seed's last draw did not fit

    def reach(self, round: int) -> None:
        """Make sure that the beats up to a round are final."""
        if round > len(self.beats):
            raise Error("A ladder's rung ends at its task: advance the world that the ladder was made from.")


def life_seed(recipe: Recipe, persona: Persona) -> str:
    """Two people simulated under one seed number must not lead the same life."""
    return digest(recipe.seed, persona.id)


class Plan(Schedule):
    def __init__(self, recipe: Recipe, persona: Persona, library: Library) -> None:
        words, toolbox = library.words_for(persona), library.toolbox_for(persona)
        self.seeds = {
            name: seed
            for name, seed in library.task_seeds.items()
            if name not in recipe.held_out_seeds and seed.suits(persona, toolbox.services)
        }
        rules = [*persona.instructions, *(seed.instruction for seed in self.seeds.values() if seed.instruction)]
        seen, self._unseen_words = split_phrases(words, library.task_rules, recipe.held_out_phrases)
        seed = life_seed(recipe, persona)
        life = Life(persona, words | seen, toolbox, seed, recipe.start, list(dict.fromkeys(rules)))
        super().__init__(life, life.clock.at(recipe.start), [], [], [])
        self.recipe, self.library = recipe, library
        self.ledger = Ledger(recipe.rounds / recipe.days)
        self.standing = set_up(life, self.ledger, library.everyday, self.start)
        self.setup = [op for thread in self.standing for beat in thread.beats for op in beat.ops]
        self.threads: list[Thread] = []
        self.eras = 0
        self._sizes: dict[str, int] = {}  # the fewest rounds that a seed was seen to need, where it had too few
        self._revealed: dict[str, Clue] = {}
        self.matters: list[Thread] = []
        for number, matter in enumerate(recipe.matters):
            self.matters.append(thread := dictation.reserved(matter, f"open.{number}", life, self.ledger))
            self._keep(thread, thread.beats)
        self.reach(1)
        # When each injected thread has landed, by its id.
        self.injected = {
            (key := f"injected.{number}"): self._inject(name, round, key)
            for number, (round, name) in enumerate(recipe.injections)
        }

    def seed_named(self, name: str) -> TaskSeed:
        if name not in self.library.task_seeds:
            raise Error(unknown("task seed", name, self.library.task_seeds))
        return self.library.task_seeds[name]

    def era(self, number: int) -> Era:
        length = timedelta(self.recipe.days)
        return Era(number, self.start + number * length, self.start + (number + 1) * length)

    def reach(self, round: int) -> None:
        while self._rounds_before(self.era(self.eras).start) < round:
            era = self.era(self.eras)
            everyday = self.add_seed_rounds(era)
            noise = Fillers(self.life, self.ledger, era, "noise", self.library.noise).drawn(self.recipe.noise_seeds)
            self._fill(era, noise, self._room(era, "noise"))
            if era.number == 0:
                self._take_dictation(era, everyday, noise)
            self.beats.sort(key=lambda beat: beat.time)
            self.eras += 1

    def _take_dictation(self, era: Era, everyday: Iterator[Thread | None], noise: Iterator[Thread | None]) -> None:
        """Routines take the rounds that a model left empty. They rank last, so nothing that it saw is moved."""
        for thread, matter in zip(self.matters, self.recipe.matters, strict=True):
            dictation.fill(thread, matter, self.life.toolbox)
            self.ledger.hold(thread)
        if self.matters and not any(matter.is_pending for matter in self.recipe.matters):
            empty = {beat for thread in self.matters for beat in thread.beats if not beat.meta and not beat.ops}
            self.beats = [beat for beat in self.beats if beat not in empty]
            self._fill(era, everyday, self._room(era, "seed"))
            self._fill(era, noise, self._room(era, "noise"))
        if self.recipe.rewordings:
            for clue in (clue for storyline in self.storylines for clue in storyline.story.clues):
                dictation.follow_rewording(clue, self.recipe.rewordings)
            for op in (op for beat in self.beats for op in beat.ops):
                dictation.reword(op, self.recipe.rewordings)

    def _rounds_before(self, time: datetime) -> int:
        return bisect_left(self.beats, time.timestamp(), key=lambda beat: beat.time)

    def _room(self, era: Era, kind: Kind) -> int:
        """The rounds of one kind that an era still lacks."""
        noise = round(self.recipe.rounds * self.recipe.noise_ratio)
        taken = era.rounds_of(beat for beat in self.beats if beat.thread.kind == kind)
        return (noise if kind == "noise" else self.recipe.rounds - noise) - taken

    def add_seed_rounds(self, era: Era) -> Iterator[Thread | None]:
        """Returns the everyday storylines that would come next."""
        self._add_storylines(era, self._room(era, "seed"))
        everyday = Fillers(self.life, self.ledger, era, "seed", self.library.everyday)
        threads = chain(everyday.scheduled(), everyday.drawn(dict.fromkeys(self.library.everyday, 1.0)))
        self._fill(era, threads, self._room(era, "seed"))
        return threads

    def _fill(self, era: Era, threads: Iterator[Thread | None], room: int) -> None:
        while room > 0:
            if thread := next(threads):
                rounds = era.rounds_of(thread.beats)
                if rounds > room:
                    del thread.beats[room:]
                room -= rounds
                self._keep(thread, thread.beats)

    def _keep(self, thread: Thread, beats: list[Beat], evicting: set[Thread] | None = None) -> None:
        self.ledger.hold(thread, evicting)
        if evicting:
            self.threads = [other for other in self.threads if other not in evicting]
            self.beats = [beat for beat in self.beats if beat.thread not in evicting]
        self.threads.append(thread)
        self.beats += beats

    def _add_storylines(self, era: Era, budget: int) -> None:
        quota = {
            name: self.seed_named(name).per_month * weight * self.recipe.days / _DAYS_PER_MONTH
            for name, weight in self.recipe.task_seeds.items()
            if weight and self.seed_named(name).name in self.seeds
        }

        def cast(name: str, key: str, window: Window, room: int) -> Storyline | None:
            fits = room >= self._sizes.get(name, 1)
            return self._cast(self.seeds[name], key, era, window, room) if fits else None

        featured = self._features(era, budget) if era.number == 0 else []
        Spread(era, budget, quota, self.seeds, featured, cast, stream(self.life.seed, "storylines", era.number)).fill()

    def _features(self, era: Era, budget: int) -> list[Storyline]:
        late = era.start + (era.end - era.start) * HISTORY_SHARE, era.end - min(timedelta(2), (era.end - era.start) / 9)
        added = []
        for number, feature in enumerate(self.recipe.featured):
            if storyline := self._cast(self.seed_named(feature.seed), f"featured.{number}", era, late, budget, feature):
                added.append(storyline)
                budget -= era.rounds_of(storyline.beats)
        return added

    def _cast(
        self,
        seed: TaskSeed,
        key: str,
        era: Era,
        window: Window,
        room: int,
        feature: Feature | None = None,
    ) -> Storyline | None:
        for attempt in range(_FEATURE_CASTS if feature else _CASTS):
            rng = stream(self.life.seed, key, attempt)
            opens = (window[0] + rng.random() * (window[1] - window[0])).replace(microsecond=0)
            # Short spans are the more likely, and a long one leaves evidence far behind.
            span = timedelta(seed.span[0] * (seed.span[1] / seed.span[0]) ** rng.uniform(*SPANS[self.recipe.age]))
            begins = max((opens - span).replace(microsecond=0), era.start)
            if storyline := self._admit(seed, key, rng, (era.start, begins, opens), era, room, feature):
                return storyline
            if not feature and self.storylines and self._sizes.get(seed.name, 0) > room:
                break
        return None

    def _admit(
        self,
        seed: TaskSeed,
        key: str,
        rng: Random,
        span: tuple[datetime, datetime, datetime],
        era: Era,
        room: int,
        feature: Feature | None = None,
    ) -> Storyline | None:
        """`span` is when it could begin at the earliest, when it begins, and when it opens."""
        opens = span[-1]
        thread = Thread(key, "seed", seed.name)
        due = (opens + timedelta(rng.uniform(*seed.open_for))).replace(microsecond=0)
        times = Times(*span, self.life.clock.next(due, seed.period, rng))
        on_phone = (
            feature.on_phone if feature else stream(self.life.seed, key, "phone").random() < self.recipe.phone_share
        )
        manner = Manner(self.recipe.hops, on_phone, self._unseen_words if feature and feature.unseen_phrases else None)
        try:
            if seed.name not in self.seeds:
                raise Unfit("The persona lacks a service or a trait that it needs.")
            story = Story(seed, self.life, self.ledger, thread, rng, times, self._revealed, manner)
            storyline = Storyline.cast(story, self.recipe.conflicts)
            if not self.ledger.place(thread, rng) or thread.beats[-2].time >= opens.timestamp():
                raise Unfit("The days are too full for its beats.")
            if (size := era.rounds_of(storyline.beats)) > room:
                self._sizes[seed.name] = min(size, self._sizes.get(seed.name, size))
                raise Unfit("The world has too few seed rounds.")
            if (evicting := self.ledger.rivals(thread)) is None:
                raise Unfit("It runs into what another storyline claims.")
        except Unfit as misfit:
            self.misfits[seed.name] = str(misfit)
            return None
        self._keep(thread, storyline.beats, evicting)
        self._revealed |= story.reveals
        self.storylines.append(storyline)
        return storyline

    def _inject(self, name: str | Happening, round: int, key: str) -> datetime:
        """Cast a seed that begins after a round, and return when it has landed."""
        self.reach(round)
        now = self.beats[round - 1].time if round else self.start.timestamp()
        begins = datetime.fromtimestamp(now + 60, self.life.clock.zone)
        landed: datetime | None
        if isinstance(name, Happening):
            thread = dictation.happening(name, key, now, self.life, self.ledger, self.beats[round:])
            self._keep(thread, thread.beats)
            landed = thread.beats[0].wanted
        elif name in self.library.task_seeds:
            landed = self._inject_storyline(self.seed_named(name), begins, key)
        elif name in self.library.noise:
            landed = self._inject_noise(name, begins, key)
        else:
            raise Error(unknown("seed", name, [*self.library.task_seeds, *self.library.noise]))
        if landed is None:
            why = self.misfits.get(str(name), "")
            raise Error(f"{name} does not fit this world after round {round}. {why}".strip())
        self.beats.sort(key=lambda beat: beat.time)
        return landed

    def _inject_noise(self, name: str, begins: datetime, key: str) -> datetime | None:
        noise = Fillers(self.life, self.ledger, self.era(0), "noise", self.library.noise)
        noise.repeating = True
        if not suits(self.library.noise[name], self.life):
            self.misfits[name] = "The persona lacks a service or a trait that it needs."
            return None
        for attempt in range(_INJECTION_CASTS):
            rng = stream(self.life.seed, key, attempt)
            start = self.life.clock.next(begins + timedelta(hours=attempt), self.library.noise[name].when, rng)
            if thread := noise.cast(Thread(key, "noise", name), start, rng):
                self._keep(thread, thread.beats)
                return datetime.fromtimestamp(thread.beats[-1].time, begins.tzinfo)
        return None

    def _inject_storyline(self, seed: TaskSeed, begins: datetime, key: str) -> datetime | None:
        """Routines that have not begun by then give way to it."""
        now = begins.timestamp()
        tasks = {storyline.thread for storyline in self.storylines}
        self.ledger.movable = {thread for thread in self.threads if thread.beats and thread.beats[0].time > now} - tasks
        for attempt in range(_INJECTION_CASTS):
            rng = stream(self.life.seed, key, attempt)
            # It waits longer and longer if a storyline of its kind is in the way.
            start = begins + timedelta(max(attempt - 3 * _CASTS, 0) // 3)
            opens = start + timedelta(seconds=int(86400 * (seed.span[0] + rng.random() * min(attempt, 5))))
            if self._admit(seed, key, rng, (begins, start, opens), self.era(0), len(self.beats) + SMALL_BUDGET):
                self.ledger.movable = set()
                return opens
        return None

    def first_round_from(self, time: datetime) -> int:
        while (final := self._rounds_before(self.era(self.eras).start)) <= self._rounds_before(time):
            self.reach(final + 1)
        return self._rounds_before(time) + 1
