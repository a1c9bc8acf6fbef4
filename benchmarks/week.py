"""Print one week of a default world as a reader would scroll it, to judge whether it reads like a life."""

import re
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Collection, Iterator
from datetime import date, datetime, timedelta
from itertools import groupby
from random import Random
from typing import Any, NamedTuple

import worldsim
from worldsim.events import Record
from worldsim.meaning import WEEKDAYS, as_instant
from worldsim.personas import Persona
from worldsim.services.kit import Table
from worldsim.simulation.world import World

_ID = re.compile(r"[A-Z]+-\d{6,}")
_NAMING_COLUMNS = ("name", "title", "subject", "topic", "merchant", "text", "content")
_LONGEST_NAME = 50


class Line(NamedTuple):
    time: datetime
    text: str
    source: str
    log_only: bool = False


def header(persona: Persona) -> Iterator[str]:
    yield f"{persona.name}, {persona.role} at {persona.company}, {persona.city}"
    yield f"Works {', '.join(persona.work_days)}, {persona.work_hours}. Projects: {'; '.join(persona.projects)}"
    for person in persona.cast:
        yield f"  {person.name} ({person.relation}) {', '.join(filter(None, [person.title, person.organisation]))}"


def name_of(table: Table, record: Record) -> str:
    columns = (*_NAMING_COLUMNS, *table.text)
    name = " ".join(
        next((record[key] for key in columns if record.get(key) and isinstance(record[key], str)), "").split()
    )
    return f"[{name[:_LONGEST_NAME]}{'…' * (len(name) > _LONGEST_NAME)}]" if name else f"[{table.one}]"


def shown(value: Any, names: dict[str, str]) -> str:
    if isinstance(value, dict):
        kept = {key: item for key, item in value.items() if item not in (None, "", [], {}) and not key.endswith("_id")}
        return f"({', '.join(f'{key}: {shown(item, names)}' for key, item in kept.items())})"
    if isinstance(value, list):
        return "; ".join(shown(item, names) for item in value)
    if instant := as_instant(value):
        return f"{WEEKDAYS[instant.weekday()][:3]} {instant:%Y-%m-%d %H:%M}"
    return names.get(str(value)) or re.sub(r"\s*\n\s*", " / ", "" if value is None else str(value))


def difference(new: Any, old: Any) -> Any:
    """What an update adds to a list or an object, or else the whole new value."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: difference(item, old.get(key)) for key, item in new.items() if item != old.get(key)} or new
    if isinstance(new, list) and isinstance(old, list):
        if len(new) == len(old):
            return [difference(item, was) for item, was in zip(new, old, strict=True) if item != was]
        return [item for item in new if item not in old] or new
    return new


def describe(table: Table, record: Record, before: Record | None, names: dict[str, str]) -> str:
    fields = {
        key: difference(value, before.get(key)) if before else value
        for key, value in record.items()
        if key != table.key and key not in table.stamps
        if (value != before.get(key) if before else value not in (None, "", [], {}, table.defaults.get(key)))
    }
    return " | ".join(f"{key.removesuffix('_id')}: {shown(value, names) or '(none)'}" for key, value in fields.items())


def lines(world: World, first: date, last: date, only: Collection[str]) -> Iterator[Line]:
    records: dict[str, Record] = {}
    names: dict[str, str] = {}
    for event in world.events:
        wanted = (
            event.round and first <= event.time.date() <= last + timedelta(1) and (not only or event.source in only)
        )
        source, changed = f"{event.kind}:{event.source}", {change.id for change in event.fixtures}
        times = {entry.reference: datetime.fromisoformat(entry.time) for entry in reversed(event.logs)}
        for name, record_id, record in event.fixtures:
            table, before = world.toolbox.tables[name], records.pop(record_id, None)
            label = f"{table.service} {table.noun}"
            if before:
                label += f" {names[record_id]} {'changed' if record else 'deleted'}"
            if record:
                records[record_id], names[record_id] = record, name_of(table, record)
            if wanted:
                text = f"{label}: {describe(table, record, before, names)}" if record else label
                # A mail marked as read says no more than a log entry.
                opened = text.endswith("changed: is_read: True")
                text = f"{table.service} read {names[record_id]}" if opened else text
                yield Line(times.get(record_id, event.time), text, source, log_only=opened)
        for entry in event.logs if wanted else ():
            if entry.reference not in changed and not _made_a_change(world, entry.service, entry.action, changed):
                subject = names.get(entry.reference) or ("" if _ID.fullmatch(entry.reference) else entry.reference)
                text = f"{entry.service} {entry.action} {subject}".strip()
                yield Line(datetime.fromisoformat(entry.time), text, source, log_only=True)


def appointments(world: World) -> Iterator[Line]:
    """What the calendar shows as each event begins, however long ago it was put there."""
    for event in world.at(world.rounds).tables["calendar.events"].values():
        text = f"(on the calendar) {event['title']}, until {shown(event['end_time'], {})}"
        yield Line(datetime.fromisoformat(event["start_time"]), text, "calendar")


def _made_a_change(world: World, service: str, action: str, changed: Collection[str]) -> bool:
    return bool(changed) and world.toolbox.tools[f"{service}_{action}"].writes


def scroll(found: list[Line], sources: bool) -> Iterator[str]:
    for day, of_day in groupby(sorted(found, key=lambda line: line.time), lambda line: line.time.date()):
        yield f"\n== {WEEKDAYS[day.weekday()]} {day} =="
        for log_only, group in groupby(of_day, lambda line: line.log_only):
            run = list(group)
            if log_only:
                counts = Counter(line.text for line in run)
                text = "; ".join(text + f" x{count}" * (count > 1) for text, count in counts.items())
                run = [Line(run[0].time, f"(log) {text}", ", ".join(dict.fromkeys(line.source for line in run)))]
            for line in run:
                yield f"{line.time:%H:%M} {f'{{{line.source}}} ' * sources}{line.text}"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("archetype")
    parser.add_argument("seed", type=int)
    parser.add_argument("--week", type=int, help="counted from 1, the first that starts on a Monday; else by the seed")
    parser.add_argument("--days", type=int, default=7)
    parser.add_argument("--only", nargs="+", default=[], metavar="SOURCE", help="show only these seeds' events")
    parser.add_argument("--sources", action="store_true", help="show each event's kind and source")
    options = parser.parse_args()
    try:
        world = worldsim.simulate(options.archetype, seed=options.seed)
    except worldsim.Error as error:
        parser.error(str(error))
    start = world.events[0].time.date()
    monday = start + timedelta(-start.weekday() % 7)
    weeks = ((world.events[-1].time.date() - monday).days + 1) // 7
    week = Random(options.seed).randint(1, weeks) if options.week is None else options.week
    if not 1 <= week <= weeks or options.days < 1:
        parser.error(f"--week runs from 1 to {weeks}, and --days from 1")
    if absent := set(options.only) - {event.source for event in world.events}:
        parser.error(f"this world has no event from {', '.join(sorted(absent))}")
    first = monday + timedelta(weeks=week - 1)
    last = first + timedelta(options.days - 1)
    every = [*lines(world, first, last, options.only), *(() if options.only else appointments(world))]
    found = [line for line in every if first <= line.time.date() <= last]
    print(*header(world.persona), f"Week {week} of {weeks}", *scroll(found, options.sources), sep="\n")


if __name__ == "__main__":
    main()
