"""Each kind of fault is caught when it is planted, and what only looks like one is not."""

from datetime import datetime, timedelta
from functools import partial

import pytest
from support import SMALL

import worldsim
from worldsim.datasets import checking
from worldsim.events import Change, Event, LogEntry
from worldsim.services.kit import Created, Service, Stay
from worldsim.simulation.consistency import faults, inconsistencies
from worldsim.simulation.pack import Library
from worldsim.simulation.world import World

service = Service("jottings", "whatever a test writes")


class Jotting:
    jotting_id: str
    text: str = ""
    parent_id: str | None = None
    extras: list[dict[str, str]] = []
    stays: list[list[str]] = []
    balance: int = 0
    made_at: Created


jottings = service.table(
    "jottings", Jotting, "JOT", whereabouts=lambda record: [Stay(*stay) for stay in record["stays"]]
)
service.creates(jottings, "add", fields=["text"])


@service.invariant
def never_overdrawn(context):
    return (f"{row['jotting_id']} is overdrawn." for row in context.rows(jottings) if row["balance"] < 0)


NOW = datetime.fromisoformat("2025-03-10T12:00:00+00:00")
A, B = "JOT-111111", "JOT-222222"


@pytest.fixture(scope="module")
def small():
    return worldsim.simulate("architect", seed=2, start="2025-01-06", packs=[service], **SMALL)


@pytest.fixture
def planted(small):
    """A world of the set-up and then one round for each list of changes and log entries."""

    def build(*rounds, persona=()):
        events = [small.events[0]._replace(persona=(*small.events[0].persona, *persona))]
        for number, parts in enumerate(rounds, 1):
            changes, logs = (tuple(part for part in parts if type(part) is kind) for kind in (Change, LogEntry))
            events.append(Event(number, NOW + timedelta(minutes=number), "noise", "plant", (), changes, logs))
        return World(events, small.recipe, small.packs)

    return build


def at(minutes):
    return (NOW + timedelta(minutes=minutes)).isoformat()


def jot(record_id=A, minutes=0, **fields):
    return Change(jottings.name, record_id, jottings.new_record(record_id, at(minutes), fields))


def delete(record_id):
    return Change(jottings.name, record_id, None)


def log(reference, minutes=0, action="get"):
    return LogEntry(at(minutes), "jottings", action, reference, 5)


def mail(record_id, subject, parent=None):
    record = {"message_id": record_id, "subject": subject, "date": at(0), "labels": ["inbox"]}
    return Change("gmail.messages", record_id, record | {"reply_to_message_id": parent})


def kinds(world):
    return [fault.kind for fault in faults(world)]


def test_a_built_in_world_is_clean(small):
    assert list(inconsistencies(small)) == []


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        *(("references", text) for text in (f"See {B}.", f"https://a.example/{B}", "As in MSG-1234567")),
        *(
            ("dates", text)
            for text in (
                *("Tuesday 3 March", "Tue, Mar 3rd", "Monday the 4th of March", "see you tues 3 march"),
                *("Monday 3 March 2026", "Monday, March 3, 2024", "Tuesday 2025-03-03", "Friday 29 February"),
                *("Tuesday 30 December", "by 31 April", "due February 30.", "29 February 2025", "2025-02-30"),
            )
        ),
        *(
            ("slots", text)
            for text in (
                *("Hi <name>,", "at <scene.shop.name>", "<Yes|No>", "Thanks<| a lot>", "<3..9> days", "Hi {name}"),
                *("a <worldsim.Scene object at 0x7f>", "Bring ['tea', 'milk']", "It is {'a': 1}", "Ask None about it"),
                *("Hi None,", "It costs $None", "on datetime.date(2025, 3, 3)", "Ask Person(name='Al')"),
            )
        ),
        *(
            ("addresses", text)
            for text in (
                *("Write to al@gmail.com.", "https://zoom.us/j/1", "www.bbc.co.uk", "on amazon.com today"),
                *("al@notexample.com", "https://a.example.io/x"),
            )
        ),
    ],
)
def test_a_fault_in_a_text_is_caught_wherever_it_is_written(planted, kind, text):
    [fault] = faults(planted([jot(text=text)]))
    assert fault.kind == kind and fault.sentence.startswith(f"Round 1 (plant): {A} ")
    assert kinds(planted([jot()], [jot(extras=[{"note": text}])])) == [kind]


@pytest.mark.parametrize(
    "text",
    [
        *("Invoice JOT-12345", "order QQZZ-123456", "part X-JOT-123456", "JOT-123456-7", f"This is {A}"),
        *("Monday 3 March", "Mon, Mar 3rd", "Tuesday the 4th of March", "Tuesday 3 March 2026", "Monday 30 December"),
        *("born on 29 February", "In April 31 people came", "by Monday 3 may be left", "Friday, March 2025"),
        *("Monday to Friday, March 3-7", "Friday 24 October", "Monday 2025-03-03", "Sat 12 Marching band"),
        *("Al <al@b.example>", "x < 5", "if x < 5 | y > 3", "<b>bold</b>", "List<String>", "love it <3", "a -> b"),
        *("None of them", "We saw None of them", "Allergies: None", "Done. None left", "Second to None"),
        *("GET /users/{id}", "Dear {FirstName}", "use `f'{name}'` or `return None`", "row['name']"),
        *("https://www.example.com/a", "al@mail.example.org", "al@x.test", "http://a.invalid", "https://a.com.example"),
        *("logo@2x.png", "left-pad@1.2.3", "notes.txt", "ping @al.smith", "al.com@b.example"),
    ],
)
def test_a_look_alike_is_not(planted, text):
    assert list(inconsistencies(planted([jot(text=text)], [log(text, 1, "search")]))) == []


def test_an_update_is_judged_only_by_what_it_adds(planted):
    text = f"Hi <name>, see {B}"
    assert kinds(planted([jot(B)], [jot(text=text)], [delete(B)], [jot(text=f"{text}\nDone.")])) == ["slots"]


def test_a_reference_must_name_a_record_when_it_is_written(planted):
    assert kinds(planted([jot(parent_id=B)], [jot(B)])) == ["references"]
    assert kinds(planted([jot(text=f"See {B}"), jot(B)])) == []
    [sentence] = inconsistencies(planted([jot(B)], [delete(B)], [jot(text=f"See {B}")]))
    assert sentence == f"Round 3 (plant): {A} names {B}, which round 2 deleted."


def test_a_column_must_lead_somewhere_at_the_end(planted):
    assert kinds(planted([jot(B)], [jot(parent_id=B)], [delete(B)])) == ["references"]
    assert kinds(planted([jot(B)], [jot(extras=[{"link": B}])], [delete(B)])) == ["references"]
    assert kinds(planted([jot(B)], [jot(parent_id=B)], [delete(B)], [jot()])) == []


def test_a_log_names_a_record_only_while_it_exists(planted):
    assert kinds(planted([log(A)], [jot()])) == ["logs"]
    assert kinds(planted([jot()], [log(A, -1)])) == ["logs"]
    assert kinds(planted([jot()], [delete(A), log(A, 1)], [log(A, 2)])) == ["logs"]
    assert kinds(planted([log("<topic>")])) == ["slots"]
    fleeting = [log(A, 0, "add"), log(A, 1, "delete")]
    assert (kinds(planted(fleeting)), kinds(planted(fleeting, [log(A, 2)]))) == ([], ["logs"])


def test_a_reply_follows_its_message(planted):
    assert kinds(planted([jot(B)], [jot(minutes=-1, parent_id=B)])) == ["replies"]
    assert kinds(planted([jot()], [jot(B, 1)], [jot(parent_id=B)])) == []
    assert kinds(planted([mail("MSG-222222", "Re: The roof")])) == ["replies"]
    assert kinds(planted([mail("MSG-111111", "The roof")], [mail("MSG-222222", "RE: Re: the roof")])) == []
    assert kinds(planted([mail("MSG-111111", "Hello")], [mail("MSG-222222", "Re: The roof", "MSG-111111")])) == []
    assert kinds(planted([jot(text="The roof")], [mail("MSG-222222", "Re: The roof")])) == []


def test_invariants_hold_at_the_end(planted):
    [sentence] = inconsistencies(planted([jot(balance=-1)], [jot(B)]))
    assert sentence == f"Round 1 (plant): jottings does not add up at the end: {A} is overdrawn."
    assert kinds(planted([jot(balance=-1)], [jot(balance=1)])) == []


@pytest.mark.parametrize(
    ("city", "start", "found"), [("Rome", 100, 1), ("Rome", 629, 1), ("Rome", 630, 0), ("oslo", 100, 0)]
)
def test_nobody_is_in_two_cities_at_once(planted, city, start, found):
    oslo = jot(stays=[["Oslo", at(0), at(600)]])
    assert kinds(planted([oslo], [jot(B, stays=[[city, at(start), at(start + 60)]])])) == ["cities"] * found


def test_a_short_journey_and_a_deleted_stay_are_no_clash(planted):
    journey = jot(stays=[["Leeds", at(0), at(0)], ["York", at(25), at(25)]])
    assert kinds(planted([jot(B, stays=[["Rome", at(0), at(60)]])], [delete(B)], [journey])) == []


def test_the_personas_own_domains_are_allowed(planted):
    written = [jot(text="Ask bo@firm.io, or see https://wiki.firm.io")]
    assert kinds(planted(written)) == ["addresses"] * 2
    assert kinds(planted(written, persona=[("work_email", "al@firm.io")])) == []


def test_check_shows_five_faults_of_a_kind_and_counts_the_rest(planted, tmp_path):
    world = planted(*([jot(f"JOT-10000{number}", text="Hi <name>")] for number in range(8)), [log(B)])
    world.save(tmp_path / "world", truth_only=True)
    findings = worldsim.check(tmp_path / "world", packs=[service])
    assert [problem[:8] for problem in findings.problems[:-1]] == [f"Round {number} " for number in (1, 2, 3, 4, 5, 9)]
    assert findings.problems[-1] == "Faults in slots: 3 more." and "references" in findings.checked[1]


def test_check_reads_every_world_of_a_pack_and_of_a_dataset(tmp_path, monkeypatch):
    pack = tmp_path / "pack"
    (pack / "noise").mkdir(parents=True)
    (pack / "noise/slip.yaml").write_text(
        "description: A slip.\nweight: 30\nrounds:\n  - do:\n      - todo_create_task: {title: Pay by 31 April}\n"
    )
    # Small worlds keep this quick.
    monkeypatch.setattr(checking, "simulate", partial(worldsim.simulate, days=20, rounds=100))
    dataset = worldsim.build(tmp_path / "set", eval=1, train=1, packs=[pack], workers=1, progress=False, **SMALL)
    for path, packs, worlds in ((pack, [], Library().personas), (dataset.path, [pack], dataset.manifest["worlds"])):
        slips = [problem for problem in worldsim.check(path, packs, workers=1).problems if "(slip)" in problem]
        assert worlds and all(any(problem.startswith(name) for problem in slips) for name in worlds)
