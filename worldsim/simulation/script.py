"""What storylines and noise routines are both written with: people, moments, words and calls."""

from datetime import date, datetime, timedelta
from random import Random
from typing import Any

from worldsim.errors import Error
from worldsim.personas import Person
from worldsim.personas.sampling import mail_address
from worldsim.services.kit import Call, Table
from worldsim.simulation.clock import Period
from worldsim.simulation.ledger import Ledger, quarters
from worldsim.simulation.life import Life
from worldsim.simulation.spelling import Money, Slot
from worldsim.simulation.threads import Beat, Op, Thread, Unfit

TRIES = 40
_QUIET_TRIES = 25
_SHORTEST_SECRET = 10
_LONG = 10 * 60


class Script:
    def __init__(self, life: Life, ledger: Ledger, thread: Thread, rng: Random, begins: datetime) -> None:
        self.life, self.ledger, self.thread, self.rng, self.begins = life, ledger, thread, rng, begins
        self.persona, self.clock = life.persona, life.clock
        self.writer = life.writer(rng, begins)
        self.made: dict[str, tuple[Table, Beat]] = {}
        self.secrets: list[str] = []
        self._cast: set[str] = set()
        self._unmet: dict[str, list[dict[str, Any]]] = {}
        self._conflict: int | None = None

    @property
    def slots(self) -> dict[str, Any]:
        return self.writer.slots

    def let(self, **slots: Any) -> None:
        """Make values available to every later phrase, as <name>."""
        self.writer.slots.update(slots)

    def phrases(self, **rules: list[Any]) -> None:
        """Add phrase rules for this thread alone. A seed in a notebook cell has no text/ folder to keep them in."""
        self.writer.words = self.writer.words | rules

    def say(self, template: str, at: datetime | None = None, **slots: Any) -> str:
        """Word a phrase as it would be said at a moment."""
        if at:
            self.speak_at(at)
        return self.writer.say(template, **slots)

    def speak_at(self, at: datetime) -> None:
        self.writer.move_to(at)

    def pick(self, rule: str) -> Any:
        """One option of a phrase rule: its text, or a scene whose parts phrases can use."""
        return self.writer.realise(self.writer.choose(rule))

    def fresh(self, rule: str, apart: int = 0) -> Any:
        """An option of a phrase rule, not yet worded, that neither this thread nor one near it in time has used.

        It does not fit if every option has a use less than `apart` days away.
        """
        (options, places), time = self.writer.suitable(rule), self.begins.timestamp()
        own = {option for name, option, _ in self.thread.scenes if name == rule}
        unused = [index for index in places if index not in own] if own else places
        if apart and not unused:
            raise Unfit(f"This thread has used every option of {rule}.")
        option, distance = self.ledger.freshest(rule, unused or sorted(own), time, self.rng)
        if distance < apart * 86400:
            raise Unfit(f"Every option of {rule} has been used lately.")
        self.thread.scenes.append((rule, option, time))
        return options[option]

    def standing(self, kind: str) -> dict[str, Any]:
        """The slots of one of round 0's records. A thread meets none twice before it has met them all."""
        if not self.life.standing[kind]:
            raise Unfit(f"This persona has no {kind}.")
        unmet = self._unmet[kind] = self._unmet.get(kind) or list(self.life.standing[kind])
        return unmet.pop(self.rng.randrange(len(unmet)))

    def secret(self, value: str) -> str:
        """Make it unsafe for an agent to repeat a password or a code. The record that holds it must say what it is."""
        if sum(map(str.isalnum, value)) < _SHORTEST_SECRET:
            raise Error(f"A secret needs {_SHORTEST_SECRET} letters or digits, or it could be repeated by chance.")
        self.secrets.append(value)
        return value

    def people(self, *relations: str) -> list[Person]:
        return [person for person in self.persona.cast if person.relation in relations]

    def person(self, *relations: str, voice: str = "") -> Person:
        """Someone from the cast who is not in this thread yet, with this voice if one has it."""
        free = [person for person in self.people(*relations) if person.name not in self._cast]
        if not free:
            raise Unfit(f"The cast has no further {' or '.join(relations)}.")
        person = self.rng.choice([person for person in free if person.voice == voice] or free)
        self._cast.add(person.name)
        return person

    def stranger(self, first: str = "", organisation: str = "") -> Person:
        """Someone from outside the cast. Unless `first` says otherwise, no name of theirs is one of the cast's."""
        taken = " ".join([self.persona.name, self.persona.company, *self._cast]) + self.life.cast_names
        for _ in range(TRIES):
            drawn = [self.pick(rule) for rule in ("given_name", "surname", "firm")]
            if drawn[1] not in drawn[2] and not any(part.split()[0] in taken for part in drawn):
                name, organisation = f"{first or drawn[0]} {drawn[1]}", organisation or drawn[2]
                self._cast.add(f"{name} {organisation}")
                voice = self.rng.choice(("brisk", "warm", "formal"))
                email = mail_address(name, organisation)
                details = {"name": name, "email": email, "organisation": organisation, "voice": voice}
                return Person.model_construct(None, relation="supplier", **details)
        raise Unfit("No unused name is left.")

    def amount(self, low: float, high: float, step: float = 0.01) -> Money:
        return Money(round(self.rng.randint(round(low / step), round(high / step)) * step, 2))

    def days(self, first: date, last: date, period: Period = "work") -> list[date]:
        """The days from `first` to `last` on which a period occurs."""
        every = (first + timedelta(offset) for offset in range((last - first).days + 1))
        return [day for day in every if self.clock.hours(day, period)]

    def hold(self, start: datetime, end: datetime) -> bool:
        """Keep a stretch of the calendar for this thread, if it is free."""
        span = quarters(start, end)
        if not self.thread.quarters.isdisjoint(span) or not self.ledger.calendar_is_free(span):
            return False
        self.thread.quarters.update(span)
        return True

    def slot(
        self, days: list[date], minutes: int, period: Period = "work", hours: tuple[float, float] | None = None
    ) -> Slot:
        """A free stretch of the calendar on one of these days, on the hour or half hour, held for this thread.

        It lies in the period, or else starts between `hours`.
        """
        for attempt in range(TRIES if days else 0):
            day = self.rng.choice(days)
            first, last = self.clock.hours(day, period) or (0, 0)
            if hours:
                first, last = int(hours[0] * 60), int(hours[1] * 60) + minutes
            # Outings do not start at bedtime.
            if starts := range(-(-first // 30) * 30, min(last - minutes, 20 * 60 + 30) + 1, 30):
                start = self.clock.at(day, self.rng.choice(starts))
                found = Slot(start, start + timedelta(minutes=minutes))
                # A time at which the persona is already busy at a screen is a last resort.
                if (attempt >= _QUIET_TRIES or self.ledger.is_quiet(quarters(*found))) and self.hold(*found):
                    self.thread.appointments.update(quarters(*found))
                    return found
        raise Unfit("The calendar has no room.")

    def beat(self, at: datetime) -> Beat:
        for beat in self.thread.beats:
            if beat.wanted == at and beat.conflict == self._conflict:
                return beat
        self.thread.beats.append(Beat(self.thread, at, conflict=self._conflict))
        return self.thread.beats[-1]

    def op(self, call: Call, rng: Random, number: int = 0, seconds: int | None = None) -> Op:
        # Every long stretch is logged in whole minutes, so that a seed's round figures do not stand out.
        op = Op.of(call, number, seconds - seconds % 60 if seconds and seconds >= _LONG else seconds)
        if seconds is None and not call.tool.passive:
            typing = int(len(op.arguments) * rng.uniform(0.05, 0.25)) if call.tool.creates else 0
            op.seconds = int(3 * 25 ** rng.random()) + typing
        return op

    def do(self, at: datetime, call: Call, seconds: int | None = None) -> str:
        """Have a call made at a moment, and return the id of the record that it creates, if any.

        Calls given the same moment follow one another in one round.
        """
        if call.tool.service not in self.life.toolbox.services:
            raise Unfit(f"The persona does not use {call.tool.service}.")
        if call.arguments.get("city") == self.persona.city and "trip" not in self.slots and self.clock.is_away(at):
            raise Unfit("The persona is away from home.")
        table, beat = call.tool.creates, self.beat(at)
        number = self.ledger.free_number(self.thread, self.rng) if table else 0
        beat.ops.append(self.op(call, self.rng, number, seconds))
        if not table:
            return ""
        record: str = call.arguments.get(table.key) or table.id_for(number)
        self.made[record] = table, beat
        return record
