"""A sequence of events that can be replayed to any round."""

from bisect import bisect_right
from collections.abc import Sequence
from datetime import date, datetime, time
from numbers import Integral
from typing import TYPE_CHECKING, Any, TypeAlias
from zoneinfo import ZoneInfo

from worldsim.errors import Error
from worldsim.events import journal
from worldsim.events.event import Change, Delta, Event, PersonaChange
from worldsim.events.snapshot import Snapshot, fold

if TYPE_CHECKING:
    from networkx import DiGraph

When: TypeAlias = int | date | datetime | str
_WORTH_KEEPING = 500  # rounds folded


class History:
    """Round 0 sets the world up, so `events[r]` is round r and there are `rounds + 1` events."""

    def __init__(self, events: Sequence[Event], hashes: Sequence[str] = ()) -> None:
        self.events = tuple(events)
        self._hashes = list(hashes)
        self._texts: dict[str, Any] = {}
        self._latest: Snapshot | None = None  # where `at` goes on from, since rounds are mostly asked for in order
        setup = self.events[0]
        self.schemas: dict[str, dict[str, str]] = (setup.meta or {})["schemas"]
        self.zone = ZoneInfo(dict(setup.persona)["timezone"])

    @property
    def rounds(self) -> int:
        return len(self.events) - 1

    @property
    def digest(self) -> str:
        """The last link of the hash chain, which stands for every event."""
        return self.link(self.rounds)

    def link(self, round: int) -> str:
        """The hash that stands for the events up to a round."""
        previous = self._hashes[-1] if self._hashes else ""
        self._hashes += [link for link, _ in journal.chain(previous, self.events[len(self._hashes) : round + 1])]
        return self._hashes[round]

    def round_at(self, when: When) -> int:
        """The last round at or before a time. A date means its end, and a time without a zone is the persona's."""
        if isinstance(when, str):
            when = _parse_when(when)
        if isinstance(when, Integral) and not isinstance(when, bool):
            if not 0 <= int(when) <= self.rounds:
                raise Error(f"There is no round {when}: this world has rounds 0 to {self.rounds}.")
            return int(when)
        if not isinstance(when, date):
            raise Error(f"Give a round number, a date or a datetime, not {when!r}.")
        moment = when if isinstance(when, datetime) else datetime.combine(when, time.max)
        moment = moment if moment.tzinfo else moment.replace(tzinfo=self.zone)
        first, last = self.events[0].time, self.events[-1].time
        if moment < first or (moment > last and moment.astimezone(self.zone).date() > self._last_day()):
            raise Error(f"{when} is outside this world, which runs from {first.date()} to {self._last_day()}.")
        return bisect_right(self.events, moment, key=lambda event: event.time) - 1

    def _last_day(self) -> date:
        return self.events[-1].time.date()

    def at(self, when: When) -> Snapshot:
        """The world as it was at a round, a date or a datetime."""
        last = self.events[self.round_at(when)]
        latest = self._latest
        if latest and latest.round <= last.round:
            snapshot = latest.copy()
        else:
            snapshot = Snapshot(-1, last.time, {name: {} for name in self.schemas}, [], {}, self.schemas, self._texts)
        news = self.events[snapshot.round + 1 : last.round + 1]
        fold(news, snapshot.tables, snapshot.logs, snapshot.persona)
        snapshot.round, snapshot.time = last.round, last.time.astimezone(self.zone)
        if len(news) >= _WORTH_KEEPING:
            self._latest = snapshot.copy()
        return snapshot

    def diff(self, start: When, end: When) -> Delta:
        """The net ΔF, ΔL and ΔP that take the world from `start` to `end`."""
        first, last = self.round_at(start), self.round_at(end)
        if first > last:
            raise Error(f"A diff runs forwards, but round {first} comes after round {last}.")
        before = self.at(first).tables
        events = self.events[first + 1 : last + 1]
        records = {(table, key): record for event in events for table, key, record in event.fixtures}
        persona = dict(change for event in events for change in event.persona)
        return Delta(
            tuple(Change(table, key, new) for (table, key), new in records.items() if before[table].get(key) != new),
            tuple(entry for event in events for entry in event.logs),
            tuple(map(PersonaChange._make, persona.items())),
        )

    def causes(self) -> "DiGraph[int]":
        """The rounds as a DAG, with an edge from each cause to its effect."""
        import networkx

        graph: DiGraph[int] = networkx.DiGraph()
        graph.add_nodes_from((event.round, {"kind": event.kind, "source": event.source}) for event in self.events)
        graph.add_edges_from((cause, event.round) for event in self.events for cause in event.causes)
        return graph


def _parse_when(text: str) -> int | date:
    for parse in (int, date.fromisoformat, datetime.fromisoformat):
        try:
            return parse(text)
        except ValueError:
            continue
    raise Error(f"Give a round number or an ISO date such as 2026-03-14, not {text!r}.")
