from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import worldsim
from worldsim.seedkit import Ask, Slack, task_seed
from worldsim.services import assistant
from worldsim.simulation.bubbles import Burst, clauses, sentences, split

BURST = Burst("Ana Roy", {"A": "About the survey.", "B": "It is on 3 March.", "C": "Only if Bo agrees. Ask him."})


@pytest.mark.parametrize(
    "text",
    [
        "Ask Dr. Roy about it.",
        "It is at 9 a.m. Friday.",
        'See "Notes. Part two".',
        "Go (if dry. Or not).",
        "A. B.\nC. D.",
    ],
)
def test_some_full_stops_end_no_bubble(text):
    assert sentences(text) == [text]


@settings(derandomize=True, max_examples=50)
@given(st.text('Aab .?"()'), st.floats(0, 1))
def test_bubbles_lose_nothing(text, share):
    assert " ".join(split(text, share, Random(0))) == text


def test_a_value_is_followed_into_its_bubble():
    assert BURST.holding(["2026-03-03"]) == {"B": ["2026-03-03"]}
    spanning = BURST.holding(["It is on 3 March. Only if Bo agrees."])
    assert spanning == {"B": ["It is on 3 March."], "C": ["Only if Bo agrees."]}


def test_words_are_followed_into_the_clauses_that_friends_send_apart():
    texts = dict(zip("AB", clauses("That was a false alarm, so it stays."), strict=True))
    assert Burst("Ana Roy", texts).holding(["That was a false alarm, so it stays."]) == {
        "A": ["That was a false alarm"],
        "B": ["so it stays."],
    }


def test_every_bubble_counts_if_a_value_is_in_none():
    assert list(BURST.holding([])) == list(BURST.holding(["elsewhere"])) == ["A", "B", "C"]


def test_the_reference_reads_a_bubble_that_does_not_name_the_matter():
    @task_seed("info_triage", per_month=4)
    def headcount(story):
        matter = story.matter("<coined_word> lunch")
        story.let(matter=matter)
        story.phrases(heads_says=["I have counted for the <matter>. We are <value> in all."])
        heads = story.fact("heads", story.rng.randint(40, 90), about=matter)
        story.tell(heads, Slack(story.person("colleague")), story.moments(1)[0], "heads", roams=False)
        return Ask(
            "How many are coming to the <matter>?",
            answer="number",
            outcome=lambda now: [assistant.submit_answer(answer=now[heads])],
            refers_to=lambda now: [matter],
        )

    world = worldsim.simulate("architect", days=40, rounds=400, conflicts=0, task_seeds=[headcount])
    apart = [task for task in world.tasks() if len(task.evidence) == 2]
    assert apart and not world.rejections
    for task in apart:
        texts = {item.role: task.snapshot.tables[item.table][item.record]["text"] for item in task.evidence}
        assert texts["fact"] == f"We are {task.facts[0].value} in all." and "lunch" in texts["context"]
