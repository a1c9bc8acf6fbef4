"""Tasks as the page lists them, and what each rests on, which is sent only when it is asked for."""

import re
from itertools import islice
from typing import Any

from worldsim.datasets import review
from worldsim.datasets.dataset import Dataset
from worldsim.events import Record, Snapshot
from worldsim.meaning import mentions, text_of
from worldsim.tasks import Task
from worldsim.tasks.evidence import Evidence
from worldsim.ui.browser.calls import calls_data
from worldsim.ui.browser.records import body_of, card
from worldsim.ui.browser.source import Source

_LISTED = ("id", "query", "seed", "category", "persona_id", "round", "time", "difficulty")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")
_LONGEST_WHOLE = 420
_MOST_QUOTES = 6


def listing(source: Source) -> list[dict[str, Any]]:
    """Neither a field nor the order says which of a proactive pair is the quiet one, since that is the answer."""
    splits = source.dataset.splits if source.dataset else {}
    split_of = {task.id: name for name, tasks in splits.items() for task in tasks}
    places = {task_id: place for place, task_id in enumerate(source.tasks)}

    def order(task: Task) -> tuple[int, str]:
        return min(places[task.id], places.get(task.twin_id or "", len(places))), task.id

    return [
        {name: getattr(task, name) for name in _LISTED}
        | {"split": split_of.get(task.id), "check_in": task.mode != "request"}
        for task in sorted(source.tasks.values(), key=order)
    ]


def reviews(dataset: Dataset) -> dict[str, Any]:
    tasks = [task for split in dataset.splits.values() for task in split]
    dropped = {task.id for task in tasks} - {task.id for task in review.kept(dataset, tasks)}
    decisions = {task_id: decision.model_dump() for task_id, decision in review.decisions(dataset).items()}
    return {"decisions": decisions, "dropped": sorted(dropped)}


def answer(task: Task) -> dict[str, Any]:
    verifier, snapshot = task.verifier, task.snapshot
    with task.episode() as episode:
        for step in task.reference:
            episode.call(step.tool, step.arguments)
    return task.model_dump(
        mode="json", include={"mode", "twin_id", "needs", "facts", "computations", "certificate"}
    ) | {
        "instructions": task.instructions,
        "evidence": [evidence_data(snapshot, item) for item in task.evidence],
        "conflicts": [decoy.model_dump(mode="json") for decoy in task.decoys],
        "checks": list(map(str, verifier.checks)),
        "forbidden": list(map(str, verifier.forbidden)),
        "reference": calls_data(episode.calls, task.evidence),
    }


def evidence_data(snapshot: Snapshot, item: Evidence) -> dict[str, Any]:
    """A short record is given whole, and a long one by the sentences that matter."""
    record = snapshot.tables[item.table].get(item.record, {})
    data, body = card(snapshot, item.table, item.record, record), body_of(record)
    quotes = _quotes(record, item.shows)
    return data | {
        **item.model_dump(include={"role", "fact", "conflict", "round"}),
        "text": body if 0 < len(body) <= _LONGEST_WHOLE else " … ".join(quotes) or data["text"],
        "marks": list(quotes.values()),
        "record": record,
        "logs": [entry._asdict() for entry in snapshot.logs if entry.reference == item.record] if item.logged else [],
    }


def _quotes(record: Record, shows: list[Any]) -> dict[str, str]:
    """Each sentence that shows a value, and what to mark in it: the value, or all of it if it words the value anew."""
    sentences = _SENTENCE_END.split(text_of(record))
    parts = [part for value in shows for part in (_SENTENCE_END.split(value) if isinstance(value, str) else [value])]
    found = ((sentence, part) for sentence in sentences for part in parts if part != "" and mentions(sentence, part))
    return {
        sentence: part if isinstance(part, str) and part in sentence else sentence
        for sentence, part in islice(found, _MOST_QUOTES)
    }
