"""What blind players found ambiguous."""

from collections import defaultdict

import pytest
from support import play, refuses, writes

import worldsim
from worldsim.meaning import text_of
from worldsim.simulation.pack import Library

SMALL = {"days": 150, "rounds": 500, "noise_ratio": 0.1}


@pytest.fixture(scope="module")
def roaming():
    return worldsim.simulate("lawyer", task_seeds={"move_meeting": 3}, difficulty="hard", phone_share=1, **SMALL)


@pytest.mark.parametrize("reason", ["declined", "update", "alert"])
def test_keeping_a_booking_as_asked_may_be_reported_for_any_reason(reason):
    world = worldsim.simulate("lawyer", task_seeds={"cancel_if_free": 8}, hops=0, phone_share=0, **SMALL)
    task = next(filter(refuses, world.tasks()))
    [told] = writes(task)
    assert play(task, [told.model_copy(update={"arguments": told.arguments | {"reason": reason}})]).finish().passed


def test_two_people_of_one_firm_do_not_text_in_one_thread(roaming):
    senders = defaultdict(set)
    for event in roaming.events:
        for table, _, text in event.fixtures if event.source == "move_meeting" else ():
            if table == "phone.texts":
                senders[text["number"]].add(text["name"])
    assert len(senders) > 3 and all(len(names) == 1 for names in senders.values())


def test_an_echo_of_someones_word_says_whose_it_is_and_of_which_day():
    words = Library().packs[0].words
    for frame in map(text_of, [*words["jotted"], *words["jotted_value"], *words["repeated"], *words["minuted"]]):
        assert "<source." in frame and "<said" in frame
