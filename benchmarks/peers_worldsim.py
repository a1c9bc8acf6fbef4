"""worldsim's side of benchmarks/peers.py."""

import sys
from collections.abc import Sequence
from datetime import timedelta
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import mkdtemp
from typing import Any

import peers_work as work
from peers_work import Figures, Mail, Text

import worldsim
from worldsim.events import Change, Event, History, PersonaChange, journal
from worldsim.services.kit.tool import encode
from worldsim.tasks import Episode, Task

GET, SEARCH, CREATE = "gmail_get_message", "gmail_list_messages", "gmail_send_message"
_SENDER = {"sender": "sam@mail.example", "name": "Sam"}
_HOUR = {"start_time": "2026-03-02T10:00", "end_time": "2026-03-02T11:00"}
# A tool of each service, where it takes a title and a body, and what else it needs.
_MAKERS: list[tuple[str, str, str, dict[str, Any]]] = [
    ("gmail_receive_message", "subject", "body", _SENDER),
    ("workmail_receive_message", "subject", "body", _SENDER),
    ("calendar_create_event", "title", "description", _HOUR),
    ("contacts_create", "name", "note", {}),
    ("notes_create", "title", "content", {}),
    ("todo_create_task", "title", "description", {}),
    ("kb_create_article", "title", "content", {"category": "general"}),
    ("drive_create_file", "name", "content", {}),
    ("finance_post_transaction", "merchant", "description", {"amount": 5, "category": "food"}),
    ("phone_add_memo", "title", "content", {}),
]


def prepare(folder: Path) -> None:
    """Store a world in which each record is one round's call, and a task on it."""
    from worldsim.simulation import storage
    from worldsim.simulation.playing import perform
    from worldsim.simulation.threads import Op

    small = worldsim.simulate("product_manager", seed=1, days=30, rounds=400)
    events = [small.events[0]._replace(fixtures=())]
    empty = History(events).at(0)
    for service, (name, title, body, rest) in enumerate(_MAKERS):
        for text in work.texts(service):
            number, time = len(events), empty.time + timedelta(minutes=len(events))
            arguments = encode({title: text.title, body: text.body, **rest})
            op = Op(tool=small.toolbox.tools[name], arguments=arguments, number=100_000 + number, seconds=None)
            op.time = time.timestamp()
            events.append(perform(empty, [op], Event(number, time, "noise", "benchmark")))
    world = worldsim.World(events, small.recipe).save(folder / "world", truth_only=True)
    checks = [
        {
            "kind": "Created",
            "table": "gmail.messages",
            "fields": {"to": {"one_of": [to]}, "subject": {"one_of": [subject]}, "body": {"conveys": [[end]]}},
        }
        for to, subject, end in work.CHECKED
    ]
    own = {"round": world.rounds, "history": world.digest, "branch": [], "verifier": {"checks": checks}}
    task = Task.model_validate(small.tasks()[0].to_data() | own)
    storage.write_tasks(folder / "world", world.digest, storage.Extracted([task], []))


def _task(folder: Path) -> Task:
    return worldsim.load(folder / "world").tasks()[0]


def _calls(task: Task) -> dict[str, tuple[str, list[dict[str, Any]]]]:
    return {
        "get": (GET, [{"message_id": key} for key in work.spread(list(task.snapshot.tables["gmail.messages"]))]),
        "search": (SEARCH, [{"query": term} for term in work.TERMS]),
        "create": (CREATE, [mail._asdict() for mail in work.MAILS]),
    }


def _played(task: Task, reads: Sequence[tuple[str, Any]], mails: Sequence[Mail]) -> Episode:
    episode = task.episode()
    for tool, arguments in [*reads, *((CREATE, mail._asdict()) for mail in mails)]:
        work.require("error" not in episode.call(tool, arguments), tool)
    return episode


def _reads(task: Task, each: int) -> list[tuple[str, Any]]:
    return [(tool, given) for tool, some in _calls(task).values() if tool != CREATE for given in some[:each]]


def calls(folder: Path) -> Figures:
    task = _task(folder)
    work.require(all(task.episode().call(SEARCH, {"query": term})["total"] == work.HITS for term in work.TERMS), SEARCH)
    work.require(_played(task, _reads(task, 20), work.MAILS), "the calls")
    figures = {"episode": work.cpu(lambda _: [task.episode() for _ in range(100)], dict, 200) / 100}
    for name, (tool, arguments) in _calls(task).items():

        def run(episode: Episode, tool: str = tool, arguments: list[Any] = arguments) -> None:
            work.each(partial(episode.call, tool), arguments)

        figures[name] = work.cpu(run, task.episode, 200) / len(arguments)
    query = {"query": work.TERMS[0]}
    figures["first search"] = work.cpu(lambda new: new.call(SEARCH, query), lambda: _task(folder).episode(), 7)
    graded = partial(_played, task, _reads(task, 3))
    work.require(graded(work.WANTED).finish().passed and not graded(work.WRONG).finish().passed, "grading")
    return figures | {"grade": work.cpu(lambda episode: episode.finish().passed, lambda: graded(work.WANTED), 500)}


def memory(folder: Path) -> Figures:
    task = _task(folder)
    return {"memory": work.bytes_each(partial(_played, task, _reads(task, 1), work.MAILS[:1]), 20_000)}


def serve(folder: Path) -> None:
    task = _task(folder)
    with worldsim.Server([task]) as server:
        token = server.episodes.admit(task.episode()).token
        work.announce({"url": server.url, "token": token, "calls": _calls(task)})
        sys.stdin.read()


def _appended(folder: Path, texts: Sequence[Text], batch: int) -> float:
    """As a world appends: under its lock, with each batch on the disk before the next is made."""
    start = worldsim.load(folder.parent / "world").events[0].time
    setup = Event(0, start, "seed", "setup", persona=(PersonaChange("timezone", "UTC"),), meta={"schemas": {"n.n": {}}})
    journal.append(folder, "", [setup])
    tip, numbers = History([setup]).digest, count(1)

    def append(first: int) -> None:
        nonlocal tip
        events = [
            Event(number, start, "noise", "note", (), (Change("n.n", str(number), {"title": title, "body": body}),))
            for (title, body), number in zip(texts[first : first + batch], numbers, strict=False)
        ]
        with journal.sole_writer(folder, tip):
            tip = journal.append(folder, tip, events)[-1]

    return work.wall(lambda: work.each(append, range(0, len(texts), batch)))


def log(folder: Path) -> Figures:
    figures = {}
    for batch, events in work.BATCHES.items():
        store = Path(mkdtemp(dir=folder))
        figures[f"append {batch}"] = _appended(store, work.texts(1, events), batch) / events

    def replay() -> None:
        work.require(len(History(*journal.read(store)).at(events).tables["n.n"]) == events, "replay")

    return figures | {"replay": median(work.wall(replay) for _ in range(3)) / events}


if __name__ == "__main__":
    work.main(prepare=prepare, calls=calls, memory=memory, serve=serve, log=log)
