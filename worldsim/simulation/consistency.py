"""Find where a world contradicts itself, from its events and its services alone."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from worldsim.events import Event, Record
from worldsim.meaning import scalars, text_with_keys
from worldsim.services.kit import Context, Table
from worldsim.simulation import proofreading
from worldsim.simulation.world import World

MIN_JOURNEY = timedelta(minutes=30)
_ID_NUMBER = re.compile(r"-\d{6}")
_REPLY_MARKS = re.compile(r"(?:(?:re|fwd?): *)*")
_LONGEST_SUBJECT = 200


class Fault(NamedTuple):
    kind: str
    sentence: str


class _Presence(NamedTuple):
    start: datetime
    end: datetime
    city: str
    record_id: str


def inconsistencies(world: World) -> Iterator[str]:
    """One sentence for each fault, which names the round, the event's source and the record."""
    return (fault.sentence for fault in faults(world))


def faults(world: World) -> Iterator[Fault]:
    """The same sentences, each with its kind."""
    audit = _Audit(world)
    for event in world.events:
        yield from audit.read(event)
    yield from audit.lost_references()
    yield from audit.balances()
    yield from audit.two_cities()


def _fault(kind: str, event: Event, statement: str) -> Fault:
    return Fault(kind, f"Round {event.round} ({event.source}): {statement.removesuffix('.')}.")


def _topic(subject: str) -> str:
    return _REPLY_MARKS.sub("", subject.strip().lower(), count=1)


class _Audit:
    """Reads the events in order, and keeps what the later ones and the end are judged against."""

    def __init__(self, world: World) -> None:
        self.world, self.toolbox = world, world.toolbox
        prefixes = "|".join(sorted({re.escape(table.prefix) for table in self.toolbox.tables.values()}))
        self.id_pattern = re.compile(rf"(?<![\w-])(?:{prefixes})-\d{{6,}}(?!\w|-\d)")
        self.own_domains = proofreading.domains_in(text_with_keys(dict(world.events[0].persona)))
        self.records: dict[str, dict[str, Record]] = {name: {} for name in world.schemas}
        self.alive: set[str] = set()
        self.made_at: dict[str, datetime] = {}
        self.written_by: dict[str, Event] = {}
        self.referring: set[str] = set()
        self.topics: set[str] = set()
        # A service's own rules hold only for records of the shape that it has now.
        stored = world.schemas
        outdated = {name for name, now in self.toolbox.table_schemas.items() if stored.get(name) != now}
        self.current = [service for service in self.toolbox.services.values() if outdated.isdisjoint(service.tables)]

    def read(self, event: Event) -> Iterator[Fault]:
        # A record that one round both makes and deletes shows only in its log.
        made = {
            entry.reference: datetime.fromisoformat(entry.time)
            for entry in reversed(event.logs)
            if (tool := self.toolbox.tools.get(f"{entry.service}_{entry.action}"))
            and tool.creates
            and entry.reference not in self.written_by
        }
        self.made_at |= made
        self.alive.update(made, (change.id for change in event.fixtures))
        for name, record_id, record in event.fixtures:
            before = self.records[name].pop(record_id, None)
            if record is not None:
                self.records[name][record_id] = record
                if before is None and name in self.toolbox.tables:
                    yield from self._new_record(event, self.toolbox.tables[name], record_id, record)
                yield from self._written(event, record_id, record, before or {})
            self.written_by[record_id] = event
        yield from self._log(event)
        self.alive.difference_update(record_id for record_id in made if record_id not in self.written_by)
        self.alive.difference_update(change.id for change in event.fixtures if change.record is None)

    def _new_record(self, event: Event, table: Table, record_id: str, record: Record) -> Iterator[Fault]:
        stamp = next((name for name in table.stamps if name not in table.touched and name in record), None)
        if stamp:
            self.made_at[record_id] = made = datetime.fromisoformat(record[stamp])
            for value in record.values():
                if (
                    isinstance(value, str)
                    and value in self.records[table.name]
                    and self.made_at.get(value, made) > made
                ):
                    yield _fault("replies", event, f"{record_id} is stamped {made}, before {value}, which it follows")
        if "reply_to_message_id" in record and "inbox" in record.get("labels", ()):
            subject = record.get("subject", "")
            # People also answer an invitation or a ticket, so any earlier record's title will do.
            if (
                subject[:3].lower() == "re:"
                and not record["reply_to_message_id"]
                and _topic(subject) not in self.topics
            ):
                yield _fault("replies", event, f"{record_id} has the subject {subject!r}, but answers nothing")

    def _written(self, event: Event, record_id: str, record: Record, before: Record) -> Iterator[Fault]:
        changed = [
            value for name, value in record.items() if value and value != before.get(name) and value != record_id
        ]
        texts = [value for value in changed if isinstance(value, str)]
        self.topics.update(_topic(text) for text in texts if len(text) <= _LONGEST_SUBJECT)
        nested = [value for value in changed if isinstance(value, list | dict)]
        if before:
            # What an update carries over was judged when it was written.
            old = set(text_with_keys(before).split("\n"))
            texts = [line for line in text_with_keys([texts, nested]).split("\n") if line not in old or "```" in line]
        elif nested:
            texts.append(text_with_keys(nested))
        text = "\n".join(texts)
        if _ID_NUMBER.search(text):
            self.referring.add(record_id)
            for named in dict.fromkeys(self.id_pattern.findall(text)):
                if named not in self.alive and named not in text_with_keys(before):
                    yield _fault("references", event, f"{record_id} names {named}, {self._absence(named)}")
        yield from self._proofread(event, record_id, text)

    def _proofread(self, event: Event, subject: str, text: str) -> Iterator[Fault]:
        for found in proofreading.wrong_dates(text, event.time.date()):
            yield _fault("dates", event, f"{subject} {found}")
        for found in proofreading.leaks(text):
            yield _fault("slots", event, f"{subject} {found}")
        for found in proofreading.real_domains(text, self.own_domains):
            yield _fault("addresses", event, f"{subject} {found}")

    def _log(self, event: Event) -> Iterator[Fault]:
        for time, service, action, named, _ in event.logs:
            subject = f"the log entry {service}_{action}"
            if named in self.alive:
                if named in self.made_at and datetime.fromisoformat(time) < self.made_at[named]:
                    yield _fault("logs", event, f"{subject} names {named} at {time}, before it was made")
            elif self.id_pattern.fullmatch(named):
                yield _fault("logs", event, f"{subject} names {named}, {self._absence(named)}")
            elif named:
                yield from self._proofread(event, subject, named)

    def _absence(self, record_id: str) -> str:
        last = self.written_by.get(record_id)
        return f"which round {last.round} deleted" if last else "which does not exist at that point"

    def lost_references(self) -> Iterator[Fault]:
        """Prose may outlive what it mentions, but a column must lead somewhere."""
        gone = self.written_by.keys() - self.alive
        for records in self.records.values():
            for record_id in sorted(self.referring & records.keys()):
                for named in dict.fromkeys(scalars(records[record_id])):
                    if isinstance(named, str) and named in gone:
                        statement = f"{named} is deleted, but {record_id} still refers to it at the end"
                        yield _fault("references", self.written_by[named], statement)

    def balances(self) -> Iterator[Fault]:
        context = Context.reading(self.world.at(self.world.rounds))
        for service in self.current:
            for invariant in service.invariants:
                for sentence in invariant(context):
                    named = [name for name in self.id_pattern.findall(sentence) if name in self.written_by]
                    event = self.written_by[named[0]] if named else self.world.events[-1]
                    yield _fault("balances", event, f"{service.name} does not add up at the end: {sentence}")

    def two_cities(self) -> Iterator[Fault]:
        presences = sorted(
            _Presence(self._instant(stay.start), self._instant(stay.end), stay.city, record_id)
            for service in self.current
            for table in service.tables.values()
            if table.whereabouts
            for record_id, record in self.records[table.name].items()
            for stay in table.whereabouts(record)
            if stay.city
        )
        recent: list[_Presence] = []
        for here in presences:
            recent = [there for there in recent if here.start - there.end < MIN_JOURNEY]
            for there in recent:
                # One record with both cities is the journey between them, however short.
                journey = there.record_id == here.record_id and there.end <= here.start
                if there.city.casefold() != here.city.casefold() and not journey:
                    events = self.written_by[here.record_id], self.written_by[there.record_id]
                    yield _fault(
                        "cities",
                        max(events, key=lambda event: event.round),
                        f"{here.record_id} ({events[0].source}) puts the persona in {here.city} from "
                        f"{here.start:%Y-%m-%d %H:%M}, but {there.record_id} ({events[1].source}) has them in "
                        f"{there.city} until {there.end:%Y-%m-%d %H:%M}",
                    )
            recent.append(here)

    def _instant(self, text: str) -> datetime:
        moment = datetime.fromisoformat(text)
        return moment.astimezone(self.world.zone) if moment.tzinfo else moment.replace(tzinfo=self.world.zone)
