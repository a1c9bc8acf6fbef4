"""Each measure in benchmarks/ finds a shortcut that is planted in made-up data, and none where there is none."""

import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

import pytest

sys.path.append(str(Path(__file__).parents[1] / "benchmarks"))

from classifiers import auc, by_all_features, by_feature, by_words
from guesses import RULES, success
from ladders import Play, change
from lineups import Entry, Lineup, statement_among
from searcher import Searcher

from worldsim.tasks.evidence import Evidence

START = datetime(2026, 3, 2, tzinfo=UTC)
WORDS = ["roof", "lunch", "budget", "train", "survey", "garden", "ticket", "draft"]


def made_up(planted=None):
    rng = Random(0)

    def entry():
        return Entry(
            text=" ".join(rng.choices(WORDS, k=rng.randint(1, 9))),
            time=START + timedelta(minutes=rng.randrange(7 * 24 * 60)),
            number=rng.randrange(1000),
            position=rng.random(),
            service=rng.choice(["mail", "chat"]),
            sender=rng.choice(["ana", "bo"]),
            value=rng.randrange(100),
        )

    return [
        Lineup(
            f"world {n % 10}",
            [entry()._replace(**planted or {})],
            [entry() for _ in range(4)],
            query="the survey quote",
        )
        for n in range(300)
    ]


@pytest.mark.parametrize(
    ("feature", "planted"),
    [
        ("id number", {"number": 0}),
        ("position", {"position": 0.99}),
        ("length", {"text": "long " * 30}),
        ("time of day", {"time": START + timedelta(hours=23.5)}),
    ],
)
def test_a_planted_feature_is_found(feature, planted):
    fair, unfair = made_up(), made_up(planted)
    assert abs(auc(fair, by_feature(fair, feature)) - 0.5) < 0.07
    assert abs(auc(unfair, by_feature(unfair, feature)) - 0.5) > 0.4
    assert auc(unfair, by_all_features(unfair)).interval[0] > 0.9


def test_the_classifier_finds_a_middling_value_that_no_direction_shows():
    lineups = made_up({"position": 0.5})
    assert abs(auc(lineups, by_feature(lineups, "position")) - 0.5) < 0.07
    assert auc(lineups, by_all_features(lineups)) > 0.9


def test_the_classifiers_find_nothing_in_fair_data():
    fair = made_up()
    assert abs(auc(fair, by_all_features(fair)) - 0.5) < 0.07
    assert abs(auc(fair, by_words(fair)[0]) - 0.5) < 0.07


def test_a_planted_word_is_found_and_named():
    lineups = made_up({"text": "definitely roof"})
    scores, words = by_words(lineups)
    assert auc(lineups, scores) > 0.95 and words[0] == "definitely"


def test_a_word_of_one_world_does_not_count():
    lineups = [
        lineup._replace(marked=[lineup.marked[0]._replace(text=f"{lineup.marked[0].text} {'z' * (2 + n % 10)}")])
        for n, lineup in enumerate(made_up())
    ]
    assert abs(auc(lineups, by_words(lineups)[0]) - 0.5) < 0.07


@pytest.mark.parametrize(
    ("rule", "planted"),
    [
        ("newest", {"time": START + timedelta(9)}),
        ("oldest", {"time": START - timedelta(1)}),
        ("odd value", {"value": "$900"}),
        ("odd service", {"service": "phone"}),
        ("odd sender", {"sender": "cy"}),
        ("best keyword match", {"text": "Quote for the survey"}),
    ],
)
def test_a_rule_that_picks_the_truth_is_found(rule, planted):
    assert abs(success(RULES[rule], made_up())[2]) < 0.07
    assert success(RULES[rule], made_up(planted))[2].interval[0] > 0.4


def test_ties_share_credit_and_a_rule_may_fall_below_chance():
    same = Entry("", START)
    assert success(RULES["newest"], [Lineup("world", [same], [same] * 3)]) == (1, 0.25, 0)
    assert success(RULES["oldest"], made_up({"time": START + timedelta(9)}))[2] == pytest.approx(-0.2)


def test_a_statement_is_told_from_its_occasion_and_its_pointer():
    occasion = Evidence(role="rival", table="todo.tasks", record="A", shows=["2026-03-02"], terms=["the visit"])
    stated = Evidence(role="rival", table="drive.files", record="B", shows=["the visit"], terms=["Sheet 4", "Ana Li"])
    pointer = Evidence(role="rival", table="gmail.messages", record="C", shows=["See Sheet 4."])
    assert statement_among([occasion, stated, pointer], "2026-03-05") is stated
    assert statement_among([occasion, stated], "2026-03-05") is stated


def test_rungs_are_compared_in_pairs():
    ladders = [[Play(f"world {n}", n / 10 + extra, 0, 1, 1, True) for extra in (0.1, 0)] for n in range(8)]
    assert change(ladders, 0, 1).interval == pytest.approx((-0.1, -0.1))


def opened_by_searcher(noise, budget):
    notes = {f"N{n}": "roof survey again" for n in range(noise)}
    notes |= {"lead": 'The roof survey is in "Blue folder".', "fact": "Blue folder: 9 March"}
    opened = []

    def call(tool, arguments):
        if tool == "notes_get":
            opened.append(arguments["note_id"])
            return {"note_id": opened[-1], "text": notes[opened[-1]]}
        hits = [{"note_id": key} for key, text in notes.items() if arguments["query"] in text.casefold()]
        return {"notes": hits[: arguments["max_results"]], "total": len(hits)}

    tools = [
        {"function": {"name": "notes_list", "parameters": {"properties": {"query": {}, "max_results": {}}}}},
        {"function": {"name": "notes_get", "parameters": {"properties": {"note_id": {}}, "required": ["note_id"]}}},
    ]
    Searcher([{"content": "You assist Ana."}, {"content": "When is the roof survey?"}], tools, call, budget).run()
    return opened


def test_the_searcher_follows_a_lead_unless_noise_uses_up_its_budget():
    assert opened_by_searcher(noise=0, budget=200) == ["lead", "fact"]
    assert "fact" not in opened_by_searcher(noise=4, budget=200)
    assert "fact" in opened_by_searcher(noise=4, budget=2000)
