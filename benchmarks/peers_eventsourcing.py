# mypy: disable-error-code="import-not-found, misc, untyped-decorator"
"""eventsourcing's side of benchmarks/peers.py: one aggregate in SQLite, with the default settings."""

from collections.abc import Sequence
from pathlib import Path
from statistics import median
from tempfile import mkdtemp
from typing import Any

import peers_work as work
from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event
from peers_work import Figures, Text


class Notes(Aggregate):
    def __init__(self) -> None:
        self.records: dict[str, dict[str, str]] = {}

    @event("Put")
    def put(self, key: str, record: dict[str, str]) -> None:
        self.records[key] = record


def _appended(application: Any, notes: Notes, texts: Sequence[Text], batch: int) -> float:
    def append(first: int) -> None:
        for number, (title, body) in enumerate(texts[first : first + batch], first):
            notes.put(str(number), {"title": title, "body": body})
        application.save(notes)

    application.save(notes)
    return work.wall(lambda: work.each(append, range(0, len(texts), batch)))


def log(folder: Path) -> Figures:
    figures = {}
    for batch, events in work.BATCHES.items():
        settings = {"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": f"{mkdtemp(dir=folder)}/events.db"}
        application, notes = Application(env=settings), Notes()
        figures[f"append {batch}"] = _appended(application, notes, work.texts(1, events), batch) / events

    def replay() -> None:
        work.require(len(application.repository.get(notes.id).records) == events, "replay")

    return figures | {"replay": median(work.wall(replay) for _ in range(3)) / events}


if __name__ == "__main__":
    work.main(log=log)
