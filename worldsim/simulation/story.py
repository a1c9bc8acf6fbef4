"""What a task seed casts its storyline with: moments, facts and claims."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from worldsim.errors import Error
from worldsim.events import PersonaChange
from worldsim.personas.persona import AT_THE_COMPANY, IN_PRIVATE, Words
from worldsim.services.kit import Service
from worldsim.services.kit.tool import plain
from worldsim.simulation import conflicts, hops, telling
from worldsim.simulation.clock import Period
from worldsim.simulation.clues import MAX_CONFLICTS, Clue, MarkedScript
from worldsim.simulation.ledger import Ledger, quarters
from worldsim.simulation.life import Life
from worldsim.simulation.script import TRIES
from worldsim.simulation.seed import Ask, Fact, TaskSeed
from worldsim.simulation.threads import Beat, Claim, Thread, Unfit
from worldsim.streams import stream
from worldsim.tasks.evidence import Computation

if TYPE_CHECKING:
    from worldsim.simulation.carriers import Carrier

T = TypeVar("T")
# How long a matter has been a storyline's own. Before that, it is plainly another occasion.
MATTER_MARGIN = timedelta(200)
_JOURNEY = timedelta(hours=2)
_FIRST_DAYS = timedelta(5)
_SHARE_ROUNDABOUT = 0.7
_FEW_HOPS = 4


class Manner(NamedTuple):
    """How a world has one storyline told."""

    hops: int = 0
    on_phone: bool = False
    unseen_words: Words | None = None  # phrases that a dataset keeps out of its train split


class Times(NamedTuple):
    earliest: datetime  # the start of the world, or the moment of an injection
    begins: datetime
    opens: datetime
    settles: datetime


class Story(MarkedScript):
    """Beats land from `begins` to `opens`. It is then a task until the persona acts on it, at `settles`."""

    def __init__(
        self,
        seed: TaskSeed,
        life: Life,
        ledger: Ledger,
        thread: Thread,
        rng: Random,
        times: Times,
        revealed: dict[str, Clue],
        manner: Manner,
    ) -> None:
        super().__init__(life, ledger, thread, rng, times.begins)
        self.seed, self.manner, self.hops_left = seed, manner, manner.hops
        if manner.unseen_words:
            self.phrases(**manner.unseen_words)
        self.has_unseen_words = False
        self._told: set[Beat] = set()
        self._spoken: set[str] = set()  # the records that `tell` made
        self.disputed: set[str] = set()  # the people whose word has rivals
        self.computations: list[Computation] = []
        self.earliest, _, self.opens, self.settles = times
        self.facts: list[Fact[Any]] = []
        self.reveals: dict[str, Clue] = {}
        self._revealed = revealed

    def between(self, start: datetime, end: datetime, period: Period | None = None) -> datetime:
        """A moment between two others, inside the storyline's span and during its period."""
        last = min(end, self.opens - timedelta(hours=1))
        moment = self.clock.between(max(start, self.begins), last, period or self.seed.period, self.rng)
        if moment is None:
            raise Unfit("There is no time for a beat.")
        return moment

    def during(self, day: date) -> datetime:
        return self.between(self.clock.at(day), self.clock.at(day, 24 * 60))

    def moments(self, count: int) -> list[datetime]:
        """Moments in order, on different days, with room left after the last for a conflict."""
        days = self.days(self.begins.date(), self.opens.date(), self.seed.period)[1:-1]
        if len(days) < count:
            raise Unfit("The storyline has too few days.")
        return [self.during(day) for day in sorted(self.rng.sample(days, count))]

    def days_ahead(self, first: int, last: int, period: Period = "work") -> list[date]:
        """Days counted from the settlement, which are thus still to come for as long as the task is open."""
        if days := self.days(self.settles.date() + timedelta(first), self.settles.date() + timedelta(last), period):
            return days
        raise Unfit("No such day falls in the range.")

    def choices(self, values: Sequence[T]) -> tuple[T, list[T]]:
        """The true value and its rivals, drawn alike so that nothing about a value says which it is."""
        distinct = list({repr(value): value for value in values}.values())
        true, *rivals = self.rng.sample(distinct, min(len(distinct), MAX_CONFLICTS + 1))
        return true, rivals

    def matter(self, template: str) -> str:
        """A phrase for what this storyline is about. It is claimed, so nothing else near it in time has its words."""
        for _ in range(TRIES):
            matter = self.say(template)
            if self.reserve_matter(matter):
                self.claim(matter)
                return matter
        raise Unfit(f"Every wording of {template} is in use.")

    def reserve_matter(self, matter: str) -> bool:
        return self.reserve(matter, self.begins - MATTER_MARGIN)

    def reserve(self, key: str, start: datetime | None = None, end: datetime | None = None) -> bool:
        """Take a name, such as a persona key, for a time: by default the storyline's own. False if another has it."""
        first, last, key = (start or self.begins).timestamp(), (end or self.settles).timestamp(), key.casefold()
        if any(key == own for own, _, _ in self.thread.keys) or not self.ledger.key_is_free(key, first, last):
            return False
        self.thread.keys.append((key, first, last))
        return True

    def claim(
        self, *words: str, services: Sequence[Service] = (), start: datetime | None = None, end: datetime | None = None
    ) -> None:
        """Keep every other thread from making, in one round, calls that hold all these words, ids or action names.

        By default that goes for every service, from well before the storyline begins until it is settled.
        """
        first, last = start or self.begins - MATTER_MARGIN, end or self.settles
        split = tuple(" ".join(words).casefold().split())
        for name in [service.name for service in services] or self.life.toolbox.services:
            self.thread.claims.append(Claim(name, split, first.timestamp(), last.timestamp()))

    def uses(self, service: Service) -> bool:
        return service.name in self.life.toolbox.services

    def away(self, start: datetime, end: datetime) -> bool:
        """Take the persona out of town for a time, if it is free: no other thread has them at home meanwhile."""
        if free := self.hold(start, end):
            self.thread.absences.update(quarters(start, end))
            self.claim(f'"city":"{self.persona.city}"', start=start - _JOURNEY, end=end + _JOURNEY)
        return free

    def fact(self, name: str, value: T, about: str, found_by: str = "") -> Fact[T]:
        """Declare a fact. `tell` has it said, or `evidence` and `logged` point to where it shows.

        The reference searches for `about`. If the prompt lacks those words, it starts with `found_by`.
        """
        if any(name == other.name for other in self.facts):
            raise Error(f"The seed {self.seed.name} has two facts named {name!r}.")
        fact = Fact(name, value, about, found_by)
        self.facts.append(fact)
        return fact

    def tell(
        self,
        fact: Fact[T],
        carrier: "Carrier",
        at: datetime,
        words: str,
        rivals: Sequence[T] = (),
        *,
        roams: bool = True,
        report: bool = False,
        slots: dict[str, Any] | None = None,
    ) -> Fact[T]:
        """Have a fact said, in the phrases of the rule `<words>_says`, and let each rival become a conflict.

        Unless `roams` is false, the source may use their other channels, and the fact may take hops. A `report` of
        what is so can be put right, but is never said to have changed.
        """
        fact.is_report |= report
        own, made = set(self.thread.beats), set(self.made)
        self.has_unseen_words |= f"{words}_says" in (self.manner.unseen_words or ())
        told = telling.Telling(self, fact, carrier, words, at, roams, list(rivals), slots or {})
        owed_to_the_phone = self.manner.on_phone and all(clue.table.service != "phone" for clue in self.facts_shown)
        by = told.by_phone() if owed_to_the_phone and told.channels else told.channel()
        fact.record = told.truth(by)
        conflicts.dispute(told)
        self._told |= {beat for beat in self.thread.beats if beat not in own and beat.wanted != at}
        self._spoken |= self.made.keys() - made
        return fact

    @property
    def first_moment(self) -> datetime | None:
        """When the matter arose: nobody speaks of it earlier."""
        return min((beat.wanted for beat in self.thread.beats if beat not in self._told), default=None)

    @property
    def own_services(self) -> set[str]:
        """Those that the seed needs, or has put a record in itself."""
        tables = (table for record, (table, _) in self.made.items() if record not in self._spoken)
        return {*self.seed.uses, *(table.service for table in tables)}

    @property
    def records(self) -> list[str]:
        """The ids of all that it has made so far, any of which a notification may fairly cite."""
        return list(self.made)

    def take_hops(self) -> int:
        """Those for one fact: one, or two if the storyline has many, so that they spread over its facts."""
        taken = min(self.hops_left, 1 + (self.manner.hops > _FEW_HOPS))
        self.hops_left -= taken
        return taken

    def hop(self, name: str, value: T, about: str) -> Fact[T] | None:
        """A fact on the way to another. The way to a rival has none, as it leads to nothing that is true."""
        if self.in_conflict:
            return None
        self.facts.append(Fact(name, value, about, is_hop=True))
        return self.facts[-1]

    def refer_to(self, matter: str, private: bool = False) -> None:
        """Set the slot <it> for the query: "the <matter>", or a hop, such as "the thing Ana texted about on Monday".

        Call it once the matter has had its first beat and its people are cast.
        """
        relations = IN_PRIVATE if private else AT_THE_COMPANY
        meant = [*(fact.value for fact in self.facts), *(conflict.value for conflict in self.conflicts)]
        others = [person for person in self.people(*relations) if person.name not in self._cast and person not in meant]
        roundabout = self.manner.hops > 1 and self.rng.random() < _SHARE_ROUNDABOUT
        words = hops.refer_to(self, matter, others, private) if roundabout else None
        self.let(it=words or f"the {matter}")

    def preference(self, key: str, options: Sequence[str], carrier: "Carrier", words: str, about: str) -> Fact[str]:
        """A lasting preference. The first storyline to need it has it said, with a ΔP; later ones look back to that."""
        value = self.persona.preferences.get(key) or stream(self.life.seed, "preference", key).choice(options)
        fact, earlier = self.fact(key.replace("_", " "), value, about), self._revealed.get(key)
        if earlier and earlier.beat.wanted < self.opens - timedelta(hours=1):
            fact.record = earlier.record
            self.made[earlier.record] = earlier.table, earlier.beat
            self.evidence(earlier.record, shows=[value], terms=earlier.terms, fact=fact)
        else:
            # As early as can be, since storylines are not cast in the order of time and one telling should serve all.
            soon = min(self.earliest + _FIRST_DAYS, self.opens - timedelta(hours=2))
            at = self.clock.between(self.earliest, soon, self.seed.period, self.rng) or self.moments(1)[0]
            self.tell(fact, carrier, at, words, roams=False)
            self.learn(at, f"preferences.{key}", value)
            self.reveals[key] = self.facts_shown[-1]
        return fact

    def learn(self, at: datetime, key: str, value: Any) -> None:
        """Record in ΔP what a beat reveals about the persona."""
        self.beat(at).learns.append(PersonaChange(key, plain(value)))

    def chain(self, seed: TaskSeed) -> Fact[Any]:
        """Cast a question seed's storyline inside this one, and return the fact that answers it.

        That is the last fact that the seed declares. Its slots stay available to this storyline's phrases.
        """
        ask = seed.cast(self)
        if not isinstance(ask, Ask) or not ask.answer:
            raise Error(f"Only a question can be chained, and {seed.name} is not one.")
        own: list[Fact[Any]] = [fact for fact in self.facts if not fact.is_hop]
        return own[-1]
