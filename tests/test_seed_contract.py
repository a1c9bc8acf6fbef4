"""What the built-in task seeds must be."""

import pytest
from support import PLAIN, play, refuses

import worldsim
from worldsim.simulation.pack import Library


@pytest.fixture(scope="module")
def worlds(world):
    plain = (worldsim.simulate(name, seed=100, **PLAIN) for name in ("nurse", "electrician"))
    return [world, *plain, worldsim.simulate("lawyer", seed=100)]


def test_every_storyline_certifies(worlds):
    for world in worlds:
        tasks = world.tasks()
        assert world.rejections == []
        assert len({task.id for task in tasks}) == len(tasks)
        for task in tasks:
            assert task.conflicts == 2
            assert [gate.number for gate in task.certificate.gates] == list(range(1, 9))


def test_past_the_first_weeks_any_round_has_a_task(worlds):
    for world in worlds:
        for round in range(500, 4001, 350):
            assert {task.round for task in world.tasks(at=[round])} == {round}


def test_nobody_is_at_work_during_the_trip_that_they_claim_for(worlds):
    noise, trips = Library().noise, 0
    for world in worlds:
        for event in world.events:
            for table, _, trip in event.fixtures if event.source == "expense_report" else ():
                if table == "calendar.events":
                    during = [
                        other
                        for other in world.events
                        if trip["start_time"] < other.time.isoformat() < trip["end_time"]
                    ]
                    assert {noise[other.source].when for other in during if other.kind == "noise"} <= {"awake"}
                    trips += 1
    assert trips > 10


def test_the_seeds_meet_every_shape(worlds):
    tasks = [task for world in worlds for task in world.tasks()]
    assert len({task.seed for task in tasks if "logs" in task.needs}) >= 3
    assert {task.answer_kind for task in tasks} >= {"number", "text"}
    assert {task.mode for task in tasks} == {"request", "proactive", "quiet"}
    assert {refuses(task) for task in tasks if task.seed == "approve_purchase"} == {True, False}
    rules = {decoy.rule for task in tasks for decoy in task.decoys}
    assert rules >= {"superseded", "withdrawn", "retracted", "hearsay", "unsent draft", "refunded"}


def test_a_chain_makes_one_seeds_answer_anothers_fact(task_of):
    question, chained = task_of("who_is_covering"), task_of("swap_in_cover")
    assert [fact.name for fact in chained.facts] == [fact.name for fact in question.facts]
    assert chained.facts[0].value.split()[0].lower() in chained.reference[-2].arguments["email"]


def test_a_later_task_rests_on_a_preference_that_an_earlier_storyline_revealed(world):
    tasks = [task for task in world.tasks() if task.seed == "book_slot"]
    notes = [(task, item) for task in tasks for item in task.evidence if item.fact == "earliest meeting"]
    assert any(world.events[item.round].meta["storyline"] != task.storyline for task, item in notes)
    assert all(world.events[item.round].persona for _, item in notes)


def test_the_persona_settles_a_task_as_its_reference_does(world):
    settled = {
        event.meta["storyline"]: event for event in world.events if (event.meta or {}).get("role") == "settlement"
    }
    compared = 0
    for task in world.tasks():
        if task.storyline in settled and task.seed in (
            "move_meeting",
            "swap_in_cover",
            "page_i_was_reading",
            "pick_quote",
        ):
            [theirs], [ours] = settled[task.storyline].fixtures, play(task).changes
            stamps = {"last_updated": None, "updated_at": None}
            assert theirs.record | stamps == ours.record | stamps
            assert task.storyline not in {other.storyline for other in world.tasks(at=settled[task.storyline].round)}
            compared += 1
    assert compared > 20


def test_a_proactive_tasks_other_open_matters_are_settled_in_both_twins(world):
    alert = next(task for task in world.tasks() if task.mode == "proactive" and task.branch)
    [twin] = [task for task in world.tasks() if task.id == alert.twin_id]
    others = {task.storyline for task in world.tasks(at=alert.round)} - {alert.storyline}
    assert {event["meta"]["storyline"] for event in alert.branch} == others
    assert twin.branch[:-1] == alert.branch and twin.snapshot.time == alert.snapshot.time


def test_the_truth_has_no_fixed_place_among_its_rivals(worlds):
    places = []
    for task in (task for world in worlds[:3] for task in world.tasks()):
        if task.seed in ("move_meeting", "approve_purchase", "who_is_covering", "swap_in_cover"):
            [truth] = {item.round for item in task.evidence if item.role == "fact"}
            places.append(len({item.conflict for item in task.evidence if item.role == "rival" and item.round < truth}))
    assert all(0.15 < places.count(place) / len(places) < 0.5 for place in (0, 1, 2))
