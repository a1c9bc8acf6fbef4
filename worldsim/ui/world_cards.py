"""What is shown of a world, a snapshot, an event and a diff."""

from collections import Counter
from datetime import datetime

from worldsim.events import Event, Snapshot
from worldsim.events.event import Change, Delta, LogEntry
from worldsim.meaning import scalars
from worldsim.simulation.world import World
from worldsim.ui.cards import MOST_ROWS, Card, Cell, Fold, Part, Style, bars, cell, clipped, fields, figures, table

_MOST_CHANGES = 12
_HEADLINES = ("subject", "name", "title", "summary", "text", "content", "description", "body")
_KIND_STYLES: dict[str, Style] = {"seed": "note", "conflict": "warn", "noise": "faint", "agent": "good"}


def moment(time: datetime) -> str:
    return f"{time:%a %Y-%m-%d %H:%M}"


def mark_of(event: Event) -> str:
    """Its kind, with the rounds that plant a conflict told apart from other seed rounds."""
    return "conflict" if (event.meta or {}).get("role") == "conflict" else event.kind


def services_of(event: Event) -> list[str]:
    touched = {change.table.partition(".")[0] for change in event.fixtures}
    return sorted(touched | {entry.service for entry in event.logs})


def days_of(world: World) -> int:
    return (world.events[-1].time.date() - world.events[0].time.date()).days + 1


def records_by_service(snapshot: Snapshot) -> Counter[str]:
    counts: Counter[str] = Counter()
    for name, records in snapshot.tables.items():
        counts[name.partition(".")[0]] += len(records)
    return +counts


def world_card(world: World) -> Card:
    persona, snapshot = world.persona, world.at(world.rounds)
    first, last = world.events[0].time.date(), snapshot.time.date()
    marks, recipe = Counter(map(mark_of, world.events[1:])), world.recipe
    made_with = {"seed": recipe.seed, "difficulty": recipe.difficulty, "digest": cell(world.digest, "code")}
    made_with |= {name: getattr(recipe.rung or recipe, name) for name in ("noise_ratio", "conflicts")}
    cast = table(
        "",
        ["name", "relation", "title", "organisation"],
        persona.cast,
        lambda person: (person.name, person.relation, person.title, person.organisation),
        most=40,
    )
    return Card(
        "world",
        persona.name,
        f"{persona.role} at {persona.company}, {persona.city} · {first} to {last}",
        [cell(f"{marks[mark]:,} {mark}", style) for mark, style in _KIND_STYLES.items() if marks[mark]],
        [
            figures({"rounds": world.rounds, "days": days_of(world), **sizes_of(snapshot)}),
            bars("Records by service", records_by_service(snapshot)),
            Fold("Cast", "world.persona.cast", [cast]),
            Fold("Recipe", "world.recipe", [fields("", made_with | {"path": world.path})]),
        ],
    )


def sizes_of(snapshot: Snapshot) -> dict[str, int]:
    records = records_by_service(snapshot)
    return {
        "services": len(records),
        "records": records.total(),
        "log entries": len(snapshot.logs),
        "words": snapshot.words,
    }


def snapshot_card(snapshot: Snapshot) -> Card:
    persona = snapshot.persona
    tables = [name for name, records in snapshot.tables.items() if records]

    def row(name: str) -> tuple[Cell, int, Cell]:
        return cell(name, "code"), len(snapshot.tables[name]), cell(", ".join(snapshot.schemas.get(name, ())), "faint")

    known = {name: persona.get(name) for name in ("role", "company", "city", "projects", "instructions")}
    known |= (persona.get("preferences") or {}) | (persona.get("about") or {})
    return Card(
        "snapshot",
        f"Round {snapshot.round:,}",
        " · ".join(filter(None, [persona.get("name"), moment(snapshot.time), persona.get("timezone")])),
        [],
        [
            figures(sizes_of(snapshot)),
            bars("Records by service", records_by_service(snapshot)),
            Fold("Tables", "snapshot.tables", [table("", ["table", "rows", "columns"], tables, row, most=100)]),
            Fold("Latest log entries", "snapshot.logs", [_log_table("", tuple(snapshot.logs[-MOST_ROWS:]))]),
            Fold("Persona", "snapshot.persona", [fields("", known, most=40)]),
        ],
    )


def event_card(event: Event) -> Card:
    mark, meta = mark_of(event), event.meta or {}
    after = f"follows from round {', '.join(map(str, event.causes))}" if event.causes else ""
    hidden = {name: value for name, value in meta.items() if name != "schemas"}
    return Card(
        "event",
        f"Round {event.round:,}: {event.source}",
        " · ".join(filter(None, [moment(event.time), after])),
        [cell(mark, _KIND_STYLES.get(mark, "plain"))],
        [*_deltas(event, "event.fixtures"), Fold("What only the world knows", "event.meta", [fields("", hidden)])],
    )


def diff_card(delta: Delta) -> Card:
    deleted = sum(change.record is None for change in delta.fixtures)
    sizes = {"records put": len(delta.fixtures) - deleted, "deleted": deleted}
    sizes |= {"log entries": len(delta.logs), "persona changes": len(delta.persona)}
    if not any(sizes.values()):
        return Card("diff", "No change", "", [], [])
    times = sorted(entry.time[:16].replace("T", " ") for entry in delta.logs)
    title = " to ".join(dict.fromkeys([times[0], times[-1]])) if times else "Changes"
    return Card("diff", title, "", [], [figures(sizes), *_deltas(delta, "worldsim.frame(diff)")])


def _deltas(delta: Delta | Event, in_full: str) -> list[Part]:
    parts: list[Part] = [
        table("Records (ΔF)", [], delta.fixtures, _change_row, _MOST_CHANGES),
        _log_table("Logs (ΔL)", delta.logs),
        fields("Persona (ΔP)", {key: "(none)" if value is None else value for key, value in delta.persona}),
    ]
    if len(delta.fixtures) <= _MOST_CHANGES:
        return parts
    by_table = bars("Changes by table", Counter(change.table for change in delta.fixtures))
    return [by_table, Fold("The first changes", in_full, parts)]


def _log_table(title: str, entries: tuple[LogEntry, ...]) -> Part:
    def row(entry: LogEntry) -> tuple[object, ...]:
        when = cell(entry.time[:19].replace("T", " "), "faint")
        return when, entry.service, entry.action, cell(entry.reference, "code", longest=60)

    return table(title, [], entries, row)


def _change_row(change: Change) -> tuple[Cell, Cell, Cell]:
    place = cell(change.table, "code"), cell(change.id, "code", longest=32)
    if change.record is None:
        return *place, cell("deleted", "bad")
    said = {name: value for name, value in change.record.items() if value not in (None, "", [], {}, change.id)}
    telling = [_flat(said.pop(name)) for name in _HEADLINES if name in said]
    said = dict(sorted(said.items(), key=lambda pair: pair[0].endswith("_id")))
    rest = [*telling[1:], *(f"{name}: {_flat(value)}" for name, value in said.items() if value is not False)]
    return *place, cell(telling[0] if telling else "", aside=" · ".join(rest), longest=130)


def _flat(value: object) -> str:
    return clipped(", ".join(map(str, scalars(value))))
