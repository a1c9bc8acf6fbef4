"""What a model is shown of a world. Every part has a limit, so prompts do not grow with the world."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from itertools import chain, zip_longest
from typing import Any

import orjson

from worldsim.events import Record, Snapshot
from worldsim.meaning import WEEKDAYS
from worldsim.services.kit import Table, Tool
from worldsim.simulation.life import Life

SLICE = 6000  # characters of records
_CAST = 30
_LEARNT = 12
_CLIPPED = 160
_RECENT = 200  # records of a table that are searched for relevant ones
_ITEMS = 4
_DIARY = 25
_LISTED_ELSEWHERE = ("contacts.contacts", "claw_slack.channels", "claw_wechat.chats")
_WORD = re.compile(r"[^\W\d_]{5,}")


def section(title: str, lines: Iterable[str] | str) -> str:
    body = lines if isinstance(lines, str) else "\n".join(lines)
    return f"# {title}\n{body}\n\n" if body else ""


def moment(time: datetime) -> str:
    return f"{WEEKDAYS[time.weekday()]} {time:%Y-%m-%d %H:%M}"


def person(life: Life, snapshot: Snapshot) -> str:
    me, learnt = life.persona, list(snapshot.persona["about"].items())
    known = dict(learnt[: _LEARNT // 2] + learnt[-_LEARNT // 2 :])
    return section(
        "The person",
        [
            f"{me.name}, {me.role} at {me.company} ({me.industry}), in {me.city}. Currency: {me.currency}.",
            f"Works {', '.join(me.work_days)}, {me.work_hours}. Writes in a {me.voice} voice. {', '.join(me.traits)}",
            f"Addresses: {me.work_email} (workmail), {me.email} (gmail). Projects: {'; '.join(me.projects)}.",
            *(f"{key}: {value:.400}" for key, value in known.items()),
        ],
    )


def people(life: Life) -> str:
    def line(one: Any) -> str:
        places = [f"{key} {found}" for key in ("dm", "chat") if (found := life.directory.get((one.name, key)))]
        details = [one.relation, one.title, one.organisation * (one.organisation != life.persona.company), one.email]
        return f"{one.name}: {', '.join(filter(None, [*details, one.phone, one.voice, *places]))}"

    kinds = ("channel", "project_channel", "family_chat", "friends_chat")
    rooms = [f"{room['name']} {room['id']}" for kind in kinds for room in life.standing[kind]]
    return section(
        "Their people (a dm is a Slack channel_id, a chat a WeChat chat_id)", map(line, life.persona.cast[:_CAST])
    ) + section("Slack channels and WeChat groups", "; ".join(rooms[:_CAST]))


def diary(snapshot: Snapshot, first: datetime, hidden: Collection[str]) -> str:
    """The calendar from a day on, in a line for each entry."""
    ahead = [event for event in snapshot.tables["calendar.events"].values() if event["end_time"] >= f"{first:%Y-%m-%d}"]
    lines = (
        f"{event['start_time'][:16]} to {event['end_time'][5:16]} "
        + ("busy" if event["event_id"] in hidden else event["title"][:50])
        for event in sorted(ahead, key=lambda event: event["start_time"])[:_DIARY]
    )
    return section(f"Their calendar from {first:%Y-%m-%d}, as far as it is filled in yet", lines)


def signature(tool: Tool) -> str:
    schema = tool.schema
    given = (
        f"{name}{'' if name in schema['required'] else '?'}{_kind(field)}"
        for name, field in schema["properties"].items()
    )
    return f"{tool.name}({', '.join(given)}) {tool.description}"


def _kind(field: Mapping[str, Any]) -> str:
    if "enum" in field:
        return ": " + "|".join(map(str, field["enum"]))
    if "items" in field:
        return f": [{_kind(field['items']).removeprefix(': ') or 'text'}]"
    if "properties" in field:
        return ": {" + ", ".join(name + _kind(inner) for name, inner in field["properties"].items()) + "}"
    hint = field.get("description", "").partition(". ")[0].rstrip(".")
    return f": {hint or field.get('type', 'any')}" if hint or field.get("type") != "string" else ""


def shown(table: Table, record: Record, clip: int | None = _CLIPPED) -> str:
    return f"{table.name} {orjson.dumps(_clipped(record, clip)).decode()}"


def _clipped(value: Any, clip: int | None) -> Any:
    if isinstance(value, dict):
        kept = [(name, item) for name, item in value.items() if item not in ("", None, [], {})]
        return {name: _clipped(item, clip) for name, item in kept[: clip and 4 * _ITEMS]}
    if isinstance(value, list):
        return [_clipped(item, clip) for item in value[: clip and _ITEMS]]
    return f"{value[:clip]}..." if isinstance(value, str) and clip and len(value) > clip else value


def words_in(text: str) -> set[str]:
    return set(_WORD.findall(text.casefold()))


def relevant(tables: Sequence[Table], snapshot: Snapshot, about: str, hidden: Collection[str]) -> Iterator[str]:
    """From each table in turn, its latest records and those that share the most words with `about`."""
    wanted, room = words_in(about), SLICE

    def ranked(table: Table) -> Iterator[str]:
        records = [record for key, record in snapshot.tables[table.name].items() if key not in hidden][::-1][:_RECENT]
        alike = sorted(records, key=lambda record: -len(wanted & words_in(table.searchable(record))))
        chosen = {record[table.key]: record for pair in zip(alike, records, strict=True) for record in pair}
        return (shown(table, record) for record in chosen.values())

    lines = zip_longest(*(ranked(table) for table in tables if table.name not in _LISTED_ELSEWHERE))
    for line in filter(None, chain.from_iterable(lines)):
        if (room := room - len(line)) < 0:
            return
        yield line
