"""The schedules of a ladder: one world's storylines up to a moment, under other noise, conflicts and history."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import cycle

from worldsim.errors import Error
from worldsim.simulation.fillers import Fillers
from worldsim.simulation.ledger import Ledger
from worldsim.simulation.plan import Plan, Schedule
from worldsim.simulation.recipe import Rung
from worldsim.simulation.threads import Beat, Thread

CLOCK = "clock"


class Rungs:
    """Takes over a plan, to which it may add earlier history."""

    def __init__(self, plan: Plan, time: float, eras_back: int) -> None:
        self._plan, self._time = plan, time
        self._end = datetime.fromtimestamp(time, plan.life.clock.zone)
        plan.first_round_from(self._end)
        for number in range(-1, -eras_back - 1, -1):
            plan.add_seed_rounds(plan.era(number))
        self._kept = [thread for thread in plan.threads if thread.kind == "seed"]
        self._ledger = Ledger(plan.recipe.rounds / plan.recipe.days)
        for thread in (*plan.standing, *self._kept):
            self._ledger.hold(thread)
        eras = [era for era in map(plan.era, range(-eras_back, plan.eras)) if era.start < self._end]
        fillers = [Fillers(plan.life, self._ledger, era, "noise", plan.library.noise) for era in eras]
        self._streams = cycle([filler.drawn(plan.recipe.noise_seeds) for filler in fillers])
        self._noise: list[Thread] = []

    def _noise_in_rank_order(self) -> Iterator[Thread]:
        """Every rung takes its noise from the front of this one list."""
        yield from list(self._noise)
        while True:
            if thread := next(next(self._streams)):
                self._ledger.hold(thread)
                self._noise.append(thread)
                yield thread

    def schedule(self, rung: Rung) -> Schedule:
        plan = self._plan
        start = plan.life.clock.at(self._end.date() - timedelta(rung.days)) if rung.days else plan.start

        def fits(thread: Thread) -> bool:
            """Whether it begins within the rung's history, as does any thread that it rests on."""
            rests_on = [beat.thread for beat in thread.beats[-1].after]
            return all(other.beats[0].time > start.timestamp() for other in (thread, *rests_on))

        def played(beats: list[Beat]) -> list[Beat]:
            return [beat for beat in beats if beat.time <= self._time]

        storylines = [
            storyline.with_conflicts(rung.conflicts) if storyline.thread.id == rung.storyline else storyline
            for storyline in plan.storylines
            if fits(storyline.thread)
        ]
        if not any(storyline.thread.id == rung.storyline for storyline in storylines):
            raise Error(f"This task rests on events from more than {rung.days} days ago: ask for more days.")
        told = {storyline.thread: storyline.beats for storyline in storylines}
        beats = [beat for thread in filter(fits, self._kept) for beat in played(told.get(thread, thread.beats))]
        # An empty last round holds the snapshot's time, whichever round held it before.
        beats.append(Beat(Thread(CLOCK, "seed", CLOCK), self._end, start=self._time, time=self._time))
        total = len(beats) + round(len(beats) * rung.noise_ratio / (1 - rung.noise_ratio))
        noise = filter(fits, self._noise_in_rank_order())
        while len(beats) < total:
            beats += played(next(noise).beats)[: total - len(beats)]
        beats.sort(key=lambda beat: (beat.time, beat.thread.id == CLOCK))
        return Schedule(plan.life, start, plan.setup, beats, storylines)
