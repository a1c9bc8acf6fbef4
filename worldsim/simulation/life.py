"""What every thread of one world draws on: the persona, their words, their days and their standing records."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime, timedelta
from functools import cache
from random import Random
from typing import Any

from worldsim.personas import Person, Persona
from worldsim.personas.sampling import slug
from worldsim.simulation.almanac import Almanac, Trip
from worldsim.simulation.clock import Clock
from worldsim.simulation.grammar import Gates, Lookup, Writer, fitting
from worldsim.simulation.phrasebook import Phrasebook
from worldsim.simulation.syntax import Verbatim, parser_for
from worldsim.simulation.threads import Unfit
from worldsim.streams import stream
from worldsim.tasks.toolbox import Toolbox

_DESTINATIONS = "destination"


def tags_of(persona: Persona, services: Iterable[str]) -> frozenset[str]:
    places = slug(persona.city, "_"), slug(persona.timezone, "_")
    return frozenset([*persona.traits, *services, *(one.relation for one in persona.cast), *places, *persona.wording])


class Life:
    def __init__(
        self, persona: Persona, words: Phrasebook, toolbox: Toolbox, seed: str, start: date, instructions: list[str]
    ) -> None:
        self.persona, self.toolbox, self.seed, self.start = persona, toolbox, seed, start
        # The persona's and those of every task seed at hand, so that none hints at a task's seed.
        self.instructions = instructions
        self.secrets: list[str] = []  # those of round 0, which every task guards
        self.directory: dict[tuple[str, str], str] = {}  # a person's standing records, by name and a key such as "dm"
        self.standing: dict[str, list[dict[str, Any]]] = {}  # round 0's records, by what made them
        self.words = words | {"project": list(map(Verbatim.of, persona.projects))}
        self.gates: dict[str, Gates] = {}
        self.handles = {person.handle for person in persona.cast}
        self.cast_names = " ".join(f" {person.name} {person.organisation}" for person in persona.cast)
        self.parse = parser_for([table for trait in persona.traits for table in words.get(f"respell_{trait}", ())])
        self.tags = tags_of(persona, toolbox.services)
        self.almanac = Almanac(persona, seed, start, bool(fitting(words.get(_DESTINATIONS, ()), self.tags)))
        self.clock = Clock(persona, self.almanac)
        self.tags_on = cache(lambda day: self.tags | self.almanac.tags(day))
        self.about_trip = cache(self._about_trip)
        own = Lookup(cache(self._own))
        self._slots = {"persona": persona, "me": persona.me, "my": own, "cast": Lookup(self._by_handle)}

    def writer(self, rng: Random, now: datetime, slots: Mapping[str, Any] | None = None) -> Writer:
        writer, today = Writer(self, rng, now), now.date()
        writer.slots = {**self._slots, "today": today, **(slots or {})}
        return writer

    def _own(self, rule: str) -> Any:
        """An option of a rule, worded whole from a stream of its own, so that every thread gets the same."""
        writer = self.writer(stream(self.seed, "lasting", rule), self.clock.at(self.start))
        writer.tags = self.tags
        return writer.fill(writer.choose(rule))

    def _by_handle(self, handle: str) -> Person:
        for person in self.persona.cast:
            if person.handle == handle:
                return person
        raise Unfit(f"Nobody in the cast has the handle {handle}.")

    def client_of(self, project: str) -> Person:
        clients = [person for person in self.persona.cast if person.relation == "client"]
        if project not in self.persona.projects or not clients:
            raise Unfit(f"{project} is not a project with a client.")
        return clients[self.persona.projects.index(project) % len(clients)]

    def _about_trip(self, trip: Trip) -> dict[str, Any]:
        """The slot <trip>."""
        days = [trip.leaves + timedelta(offset) for offset in range(1, trip.nights)]
        writer = self.writer(stream(self.seed, "trip", trip.number), self.clock.at(trip.leaves))
        # Trips go round the destinations in an order of the persona's own, so that one seldom comes twice.
        places = list(writer.options(_DESTINATIONS))
        stream(self.seed, _DESTINATIONS).shuffle(places)
        place = writer.fill(places[trip.number % len(places)])
        return {**place, **trip._asdict(), "nights": trip.nights, "days": days}
