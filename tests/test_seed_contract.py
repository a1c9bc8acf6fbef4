"""What every archetype's world, and every seed in it, must be."""

import random
import re
from functools import cache

import pytest
from support import play, refuses

import worldsim
from worldsim.meaning import scalars

CATALOG = worldsim.catalog()


@cache
def world_of(persona):
    return worldsim.simulate(persona, seed=CATALOG.personas.index(persona) + 100)


def test_the_catalog_has_the_first_slice_of_content():
    assert "product_manager" in CATALOG.personas
    assert len(CATALOG.personas) >= 6 and len(CATALOG.task_seeds) >= 10 and len(CATALOG.noise_seeds) >= 25


@pytest.mark.parametrize("persona", CATALOG.personas)
class TestEveryArchetype:
    def test_every_seed_yields_and_every_storyline_certifies(self, persona):
        world = world_of(persona)
        assert {task.seed for task in world.tasks()} == set(CATALOG.task_seeds)
        assert world.rejections == []
        assert len({task.id for task in world.tasks()}) == len(world.tasks())
        for task in world.tasks():
            assert task.conflicts == 2
            assert [gate.number for gate in task.certificate.gates] == list(range(1, 9))

    def test_every_noise_seed_occurs(self, persona):
        assert {event.source for event in world_of(persona).events if event.kind == "noise"} == set(CATALOG.noise_seeds)

    def test_past_the_first_weeks_any_round_has_a_task(self, persona):
        world = world_of(persona)
        first = world.round_at(world.events[0].time.date().fromordinal(world.events[0].time.toordinal() + 14))
        storylines = world.schedule.storylines
        assert all(any(storyline.is_open(event.time) for storyline in storylines) for event in world.events[first:])
        for round in [*random.Random(persona).sample(range(first, 4000), 12), 4000]:
            tasks = world.tasks(at=[round])
            assert tasks and {task.round for task in tasks} == {round}
        assert world.rejections == []

    def test_no_phrase_is_left_unfilled(self, persona):
        world = world_of(persona)
        texts = [value for value in scalars(world.at(4000).tables) if isinstance(value, str)]
        for text in [*texts, *(task.query for task in world.tasks())]:
            assert not re.search(r"<[\w.|]+>|[a-z] None\b|object at|\{'", text), text

    def test_no_record_is_logged_before_it_exists(self, persona):
        made = set()
        for event in world_of(persona).events:
            made |= {change.id for change in event.fixtures}
            # A draft that is saved and deleted in one round is only ever in the log.
            named = {entry.reference for entry in event.logs if re.fullmatch(r"[A-Z]+-\d{6}", entry.reference)}
            assert {record for record in named if "DRF" not in record} <= made


def test_the_seeds_meet_every_shape(world):
    tasks = world.tasks()
    assert len({task.seed for task in tasks if "logs" in task.needs}) >= 3
    assert {task.answer_kind for task in tasks} >= {"number", "text"}
    assert {task.mode for task in tasks} == {"request", "proactive", "quiet"}
    assert {refuses(task) for task in tasks if task.seed == "approve_purchase"} == {True, False}
    rules = {decoy.rule for task in tasks for decoy in task.decoys}
    assert rules >= {"superseded", "withdrawn", "retracted", "hearsay", "unsent draft", "refunded"}


def test_a_chain_makes_one_seeds_answer_anothers_fact(task_of):
    question, chained = task_of("who_is_covering"), task_of("swap_in_cover")
    assert [fact.name for fact in chained.facts] == [fact.name for fact in question.facts]
    assert chained.facts[0].value.lower() in chained.reference[-2].arguments["email"]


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


def test_the_truth_has_no_fixed_place_among_its_rivals():
    places = []
    for task in (task for persona in CATALOG.personas for task in world_of(persona).tasks()):
        if task.seed in ("move_meeting", "approve_purchase", "who_is_covering", "swap_in_cover"):
            [truth] = [item.round for item in task.evidence if item.role == "fact"]
            places.append(sum(item.round < truth for item in task.evidence if item.role == "rival"))
    assert all(0.15 < places.count(place) / len(places) < 0.5 for place in (0, 1, 2))
