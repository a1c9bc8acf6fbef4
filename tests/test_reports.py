from collections import Counter
from itertools import combinations
from random import Random
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import agent_that, evaluate, steps_as_calls

import worldsim
from worldsim.harness.statistics import Estimate, pass_all, pass_at


@given(st.lists(st.booleans(), min_size=1, max_size=7), st.data())
def test_the_estimators_equal_a_count_over_every_subset_of_trials(trials, data):
    k = data.draw(st.integers(1, len(trials)))
    subsets = list(combinations(trials, k))
    assert pass_at(sum(trials), len(trials), k) == pytest.approx(fmean(map(any, subsets)))
    assert pass_all(sum(trials), len(trials), k) == pytest.approx(fmean(map(all, subsets)))


def test_the_interval_covers_the_truth_though_a_personas_tasks_are_alike():
    rng, covered = Random(0), 0
    for _ in range(100):
        skills = {f"persona {index}": rng.choice([0.1, 0.9]) for index in range(20)}
        low, high = Estimate.of(
            (name, rng.random() < skill) for name, skill in skills.items() for _ in range(10)
        ).interval
        covered += low <= 0.5 <= high
    assert 87 <= covered <= 99
    assert Estimate.of([("one", 1), ("one", 0)]).interval is None


def solving(tasks, decide):
    """An agent that plays the reference when `decide(task, attempt)`, and otherwise does nothing."""
    attempts = Counter()

    def agent(episode):
        task = next(task for task in tasks if task.snapshot is episode._snapshot)
        attempts[task.id] += 1
        return agent_that(*steps_as_calls(task.reference if decide(task, attempts[task.id]) else []))(episode)

    return agent


def test_the_figures_and_their_splits(one_of_each):
    def decide(task, attempt):
        if task.seed == "book_slot":
            raise RuntimeError("The harness broke.")
        return task.category == "scheduling" or (task.mode == "proactive" and attempt == 1)

    report = evaluate(one_of_each, solving(one_of_each, decide), trials=3, concurrency=1)
    graded = len(one_of_each) - 1
    assert report.errors == {"harness_error": 3}
    assert report.pass_at(1) == report.score == pytest.approx((1 + 1 / 3) / graded)
    assert (report.pass_at(3), report.pass_all(3), report.lowest_score) == pytest.approx(
        (2 / graded, 1 / graded, 1 / graded)
    )
    assert report.twins_passed == 0 and sum(report.causes.values()) == 3 * graded - 4
    assert report.by("category")["scheduling"].pass_all(3) == 1
    assert report.by("mode")["proactive"].pass_at(1) == pytest.approx(1 / 6)
    for facet in ("category", "seed", "noise_ratio", "conflicts", "services", "device", "mode"):
        assert sum(len(part.trials) for part in report.by(facet).values()) == len(report.trials) == len(report.df())
    assert "harness error 3" in str(report) and "Pass^3" in str(report)
    with pytest.raises(worldsim.Error, match="number of trials"):
        report.pass_at(4)


def test_a_ladders_rungs_are_compared_in_pairs(dataset):
    questions = list(
        {task.persona_id: task for task in [*dataset.eval, *dataset.train] if task.mode == "request"}.values()
    )
    rungs = [rung for task in questions for rung in worldsim.ladder(task, conflicts=[0, 2, 4])]
    # Half the personas are solved and half not, whatever the conflicts, until 4 of them defeat all.
    easy = {task.persona_id for task in questions[::2]}
    report = evaluate(rungs, solving(rungs, lambda task, _: task.persona_id in easy and task.conflicts < 4))
    low, high = report.by("conflicts")[2].pass_at(1).interval
    gaps = report.paired("conflicts")
    assert high - low > 0.5 and (gaps[2], gaps[2].interval) == (0, (0, 0))
    assert gaps[4] == pytest.approx(-len(easy) / len(questions))
    assert report.summary(by=["conflicts"])["paired"]["conflicts"][4]["value"] == gaps[4]
