"""Held-out phrases stay out of a train world's text, and not only out of its recipe."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import worldsim
from worldsim.meaning import scalars
from worldsim.simulation.holdout import split_phrases
from worldsim.simulation.pack import Library

LIBRARY = Library()
SHARE = 0.2
TELLING_LENGTH = 25  # characters, which no other phrase is likely to put together by chance


@given(general=st.integers(1, 12), gated=st.integers(0, 12), share=st.floats(0.01, 0.5))
def test_a_rule_is_divided_so_that_each_side_has_a_phrase_for_everyone(general, gated, share):
    options = [f"plain {n}" for n in range(general)] + [{"only": "warm", "text": f"warm {n}"} for n in range(gated)]
    words = {"due_says": options, "due_thing": options, "other_says": options}
    seen, unseen = split_phrases(words, ["due_says", "due_thing"], share)
    assert set(seen) == set(unseen) == ({"due_says"} if general > 1 else set())
    if general > 1:
        assert sorted([*seen["due_says"], *unseen["due_says"]], key=repr) == sorted(options, key=repr)
        assert all(any(isinstance(option, str) for option in side["due_says"]) for side in (seen, unseen))
        assert abs(len(unseen["due_says"]) - share * len(options)) <= 1
        assert split_phrases({"due_says": options[::-1]}, ["due_says"], share)[1] == unseen
    assert split_phrases(words, ["due_says"], 0) == ({}, {})


def strings(value):
    return "\n".join(found for found in scalars(value) if isinstance(found, str))


def held_out_wording_in(world, tasks):
    """The runs of words in its records and queries that only a held-out phrase has."""
    words = LIBRARY.words_for(world.persona)
    seen, unseen = split_phrases(words, LIBRARY.task_rules, SHARE)
    records = [change.record for event in world.events for change in event.fixtures]
    text = strings([records, [task.query for task in tasks]])
    runs = {run.strip() for run in re.split(r"[<|>\n]", strings(unseen))}
    found = {run for run in runs if len(run) >= TELLING_LENGTH and run in text}
    routines = [routine.model_dump() for routine in (*LIBRARY.noise.values(), *LIBRARY.everyday.values())]
    allowed = strings([dict(words | seen), routines]).casefold()
    return {run for run in found if run.casefold() not in allowed}


@pytest.mark.parametrize("number", range(2))
def test_a_train_world_has_no_held_out_wording(number):
    task = next(worldsim.stream(seed=number, days=120, rounds=1200, noise_ratio=0.3, conflicts=4))
    world = worldsim.world_of(task)
    assert world.recipe.held_out_phrases == SHARE and len(world.tasks()) >= 10
    assert held_out_wording_in(world, world.tasks()) == set()


def test_a_datasets_train_has_none_and_the_eval_tasks_marked_for_it_have_some(dataset):
    for world in {task.persona_id: worldsim.world_of(task) for task in dataset.train}.values():
        assert held_out_wording_in(world, dataset.train) == set()
    marked = [task for task in dataset.eval if "phrases" in task.held_out]
    assert marked and all(held_out_wording_in(worldsim.world_of(task), [task]) for task in marked)


def test_a_world_that_holds_nothing_out_has_that_wording(world):
    assert len(held_out_wording_in(world, world.tasks())) > 20
