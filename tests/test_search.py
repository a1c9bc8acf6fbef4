import pickle
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from worldsim.events import Change, Event, History, LogEntry, PersonaChange
from worldsim.events.snapshot import fold
from worldsim.services.kit import Context, Table

START = datetime(2026, 3, 2, tzinfo=UTC)
WORDS = [
    "Straße",
    "STRASSE",
    "rent",
    "parent",
    "re",
    "a",
    "£4.50",
    "naïve",
    "x-ray",
    "🙂ok",
    "ok",
    "tab\there",
    "paren",
]


class Note:
    note_id: str
    text: str
    folder: str | None
    stars: int


NOTES = Table("test.notes", Note, "N", order="-stars", text=("text",))


def note(number, rng):
    text = " ".join([*rng.sample(WORDS, 3), f"n{rng.randrange(2000)}"])
    folder = rng.choice(["Home", "home", "work", None])
    return {"note_id": f"N-{number}", "text": text, "folder": folder, "stars": rng.randrange(5)}


def history(rounds=1500, records=1000):
    """Notes are made, rewritten and deleted."""
    rng, held = Random(0), set()
    zone = (PersonaChange("timezone", "UTC"),)
    events = [Event(0, START, "seed", "setup", persona=zone, meta={"schemas": {NOTES.name: {}}})]
    for round in range(1, rounds + 1):
        number, time = rng.randrange(records), START + timedelta(minutes=round)
        record = None if number in held and rng.random() < 0.3 else note(number, rng)
        (held.add if record else held.remove)(number)
        change, entry = Change(NOTES.name, f"N-{number}", record), LogEntry(time.isoformat(), "test", "put", "", None)
        events.append(Event(round, time, "noise", "test", (), (change,), (entry,), (PersonaChange("last.n", round),)))
    return History(events)


HISTORY = history()


def scanned(records, query, folder=None, stars=None):
    found = [
        record
        for record in records.values()
        if record
        and all(word in record["text"].casefold() for word in query.casefold().split())
        and (folder is None or (record["folder"] or "").lower() == folder.lower())
        and stars in (None, record["stars"])
    ]
    return sorted(found, key=lambda record: (record["stars"], record["note_id"]), reverse=True)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    round=st.integers(0, HISTORY.rounds),
    words=st.lists(st.sampled_from([*WORDS, "n12", "ass", "none", "entn"]), max_size=3),
    folder=st.sampled_from([None, "HOME", ""]),
    stars=st.sampled_from([None, 0, 3]),
    written=st.dictionaries(st.integers(0, 1200), st.booleans(), max_size=20),
)
def test_rows_are_those_that_reading_every_record_gives(round, words, folder, stars, written):
    snapshot, query = HISTORY.at(round), " ".join(words)
    layer = {f"N-{number}": note(number, Random(number)) if kept else None for number, kept in written.items()}
    context = Context(snapshot, {NOTES.name: layer}, snapshot.time, str)
    expected = scanned(snapshot.tables[NOTES.name] | layer, query, folder, stars)
    assert context.rows(NOTES, query, folder=folder, stars=stars) == expected


def test_threads_share_one_index():
    shared = history()

    def agrees(round):
        snapshot = shared.at(round)
        return Context.reading(snapshot).rows(NOTES, "rent") == scanned(snapshot.tables[NOTES.name], "rent")

    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(agrees, range(0, shared.rounds, 25)))
    assert shared.at(1).texts[NOTES.name] is shared.at(900).texts[NOTES.name]


def test_an_index_does_not_keep_every_version_for_ever():
    churned = history(rounds=6000, records=200)
    for round in range(0, churned.rounds, 100):
        snapshot = churned.at(round)
        assert Context.reading(snapshot).rows(NOTES, "rent") == scanned(snapshot.tables[NOTES.name], "rent")
        assert len(snapshot.texts[NOTES.name].entries) < 2000


def test_a_searched_snapshot_pickles_and_is_searched_again():
    snapshot = HISTORY.at(HISTORY.rounds)
    found = Context.reading(snapshot).rows(NOTES, "parent")
    assert found and Context.reading(pickle.loads(pickle.dumps(snapshot))).rows(NOTES, "parent") == found


def test_a_snapshot_does_not_depend_on_those_asked_for_before():
    used = history()
    for round in (700, 700, 1400, 1450, 600, 1500):
        snapshot, fresh = used.at(round), History(used.events).at(round)
        assert snapshot == fresh and list(snapshot.tables[NOTES.name]) == list(fresh.tables[NOTES.name])
        fold(used.events[round + 1 :], snapshot.tables, snapshot.logs, snapshot.persona)


def test_a_fork_logs_a_backdated_event_in_its_place_and_leaves_its_parent_alone():
    parent, event = HISTORY.at(20), HISTORY.events[5]
    fork = parent.after([event._replace(fixtures=(Change(NOTES.name, "N-x", note("x", Random(1))),))])
    assert fork.logs == [*parent.logs[:5], *event.logs, *parent.logs[5:]]
    assert "N-x" in fork.tables[NOTES.name] and parent == HISTORY.at(20)


def test_log_files_do_not_depend_on_those_rendered_before():
    used = history(rounds=2500)
    backdated = [used.events[5]._replace(fixtures=())]
    for round, branch in ((2500, []), (1100, []), (2100, backdated), (2100, []), (2048, [])):
        snapshot = used.at(round).after(branch)
        assert snapshot.log_files == History(used.events).at(round).after(branch).log_files
        rows = snapshot.log_files["logs/services/test_activity.md"][4:]
        assert [row[13:21] for row in rows] == [entry.time[11:19] for entry in snapshot.logs]
        assert len(snapshot.log_files) == 2 and len(next(reversed(list(snapshot.log_files.values())))) == len(rows) + 4
