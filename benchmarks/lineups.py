"""Line-ups from a dataset: the records that matter to a task, beside those from which they should not stand out."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import groupby
from typing import Any, NamedTuple

import worldsim
from worldsim.meaning import text_of
from worldsim.tasks import Task
from worldsim.tasks.evidence import Evidence
from worldsim.tasks.prompt import HEARTBEAT

_CHATS = ("claw_slack.messages", "claw_wechat.messages", "phone.texts")
_SENDER_COLUMNS = ("from", "sender", "author", "owner", "name")


class Entry(NamedTuple):
    """A record, as a shortcut sees it."""

    text: str
    time: datetime
    number: int = 0  # in its id
    position: float = 0.5  # in its table's order within its week, from 0 to 1
    is_noise: bool = False  # no storyline made it
    service: str = ""
    sender: str = ""
    value: Any = None  # what it gives a disputed fact
    has_cue: bool = False  # whether it holds what defeats it


class Lineup(NamedTuple):
    world: str
    marked: list[Entry]  # the evidence, or the truth
    others: list[Entry]
    table: str = ""
    seed: str = ""
    difficulty: str = ""
    query: str = ""


def weeks_of(task: Task) -> Iterator[Lineup]:
    """A task's evidence in one table and week, beside the rest. Its context and the world's set-up are in neither."""
    world, snapshot = worldsim.world_of(task), task.snapshot
    made = {(change.table, change.id): event for event in world.events[task.round :: -1] for change in event.fixtures}
    marked = {(item.table, item.record) for item in task.evidence if item.role != "context" and not item.logged}
    own = {item.record for item in task.evidence}
    for name in sorted({table for table, _ in marked}):
        table, weeks = world.toolbox.tables[name], defaultdict(list)
        for record in table.sort(list(snapshot.tables[name].values())):
            if (event := made.get((name, record[table.key]))) and event.round:
                weeks[event.time.astimezone(world.zone).isocalendar()[:2]].append((record, event))
        for week in weeks.values():
            lineup = Lineup(task.persona_id, [], [], name)
            for place, (record, event) in enumerate(week):
                key, time = record[table.key], event.time.astimezone(world.zone)
                number = int(["0", *re.findall(r"\d+", key)][-1])
                entry = Entry(table.searchable(record), time, number, (place + 0.5) / len(week), event.kind == "noise")
                if (name, key) in marked:
                    lineup.marked.append(entry)
                elif key not in own:
                    lineup.others.append(entry)
            if lineup.marked:
                yield lineup


def disputes_of(task: Task) -> Iterator[Lineup]:
    """For each disputed fact, the record that states the truth, beside one for each rival."""
    world, snapshot = worldsim.world_of(task), task.snapshot
    query = " ".join(task.instructions) if task.query == HEARTBEAT else task.query

    def entries(items: list[Evidence], value: Any) -> list[Entry]:
        if not items:
            return []
        item = statement_among(_as_messages(items), value)
        ids = dict.fromkeys(other.record for other in task.evidence if _message(other) == _message(item))
        records = list(filter(None, map(snapshot.tables[item.table].get, ids)))
        cues = [cue.record for cue in task.evidence if cue.role == "cue" and cue.conflict == item.conflict]
        entry = Entry(
            "\n".join(map(world.toolbox.tables[item.table].searchable, records)),
            world.events[item.round].time,
            service=item.source,
            sender=_sender(records[0] if records else {}),
            value=value,
            has_cue=any(record in cues for record in ids),
        )
        return [entry]

    for fact in task.facts:
        truth = entries([item for item in task.evidence if item.role == "fact" and item.fact == fact.name], fact.value)
        rivals = []
        for number, decoy in enumerate(task.decoys):
            if decoy.fact == fact.name:
                items = [item for item in task.evidence if item.conflict == number]
                rivals += entries([item for item in items if item.role == "rival"] or items, decoy.value)
        if truth and rivals:
            yield Lineup(task.persona_id, truth, rivals, "", task.seed, task.difficulty or "other", query)


def _message(item: Evidence) -> tuple[str, int | str]:
    """What a record has in common with the other bubbles of its message."""
    return item.table, item.round if item.table in _CHATS else item.record


def _as_messages(items: Sequence[Evidence]) -> list[Evidence]:
    groups = (list(group) for _, group in groupby(items, _message))
    return [own[0].model_copy(update={"shows": [value for item in own for value in item.shows]}) for own in groups]


def statement_among(items: Sequence[Evidence], value: Any) -> Evidence:
    """The record that gives a value. What it rests on is marked before it, and a message that points to it after."""
    if direct := [item for item in items if item.record == value or value in item.shows]:
        return direct[-1]
    if len(items) > 1 and len((kept := items[-2]).terms) > 1:
        is_pointer = kept.terms[0].casefold() in text_of(items[-1].shows).casefold() and kept.table != items[-1].table
        return kept if is_pointer else items[-1]
    return items[-1]


def _sender(record: dict[str, Any]) -> str:
    """A name and the mail address made from it count as one sender."""
    given = next((str(record[column]) for column in _SENDER_COLUMNS if record.get(column)), "")
    return "".join(re.findall(r"[^\W\d_]+", re.split("[@,]", given)[0].casefold()))
