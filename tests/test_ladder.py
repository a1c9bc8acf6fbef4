from itertools import product

import pytest
from support import PLAIN, play, writes

import worldsim


@pytest.fixture(scope="module")
def small():
    return worldsim.simulate(
        "logistics_manager",
        seed=1,
        days=75,
        rounds=1100,
        **PLAIN | {"task_seeds": dict.fromkeys(PLAIN["task_seeds"], 1.5)},
    )


def noise(task):
    events = worldsim.world_of(task).events
    return {(event.time, event.source, event.logs) for event in events if event.kind == "noise"}


def storylines(task):
    events = worldsim.world_of(task).events[1 : task.round + 1]
    kept = [event for event in events if event.kind == "seed" and event.source != "clock"]
    return [
        (event.time, event.logs)
        for event in kept
        if not (event.meta and event.meta["storyline"] == task.storyline and event.meta["role"] == "conflict")
    ]


@pytest.mark.parametrize("seed", PLAIN["task_seeds"])
def test_every_rung_has_the_same_query_and_outcome_under_the_settings_asked_for(small, seed):
    task = [task for task in small.tasks() if task.seed == seed][-1]
    ratios, counts = [0.5, 0.85], [0, 4]
    rungs = worldsim.ladder(task, noise_ratio=ratios, conflicts=counts)
    assert len({rung.id for rung in rungs}) == 4
    for rung, (ratio, count) in zip(rungs, product(ratios, counts), strict=True):
        events = worldsim.world_of(rung).events[1:]
        assert abs(sum(event.kind == "noise" for event in events) - ratio * len(events)) <= 0.5
        planted = {
            repr(event.meta)
            for event in events
            if event.meta and event.meta["storyline"] == task.storyline and "rival" in event.meta
        }
        assert rung.conflicts == count >= len(planted) and bool(planted) == bool(count)
        assert (rung.query, rung.mode, rung.snapshot.time) == (task.query, task.mode, task.snapshot.time)
        assert writes(rung) == writes(task)
        assert storylines(rung) == storylines(task)
        assert play(rung).finish().passed
    assert noise(rungs[0]) < noise(rungs[2])
    assert rungs[1].decoys[:2] == task.decoys or seed == "book_slot"  # its decoys follow the noise in the calendar


def test_added_noise_renumbers_nothing(small):
    low, high = worldsim.ladder(small.tasks()[-1], noise_ratio=[0.3, 0.9])
    for name in ("workmail.messages", "claw_slack.messages", "finance.transactions"):
        fixed = {"is_read": None, "reactions": None}
        assert all(
            high.snapshot.tables[name][key] | fixed == record | fixed
            for key, record in low.snapshot.tables[name].items()
        )


def test_days_sets_the_history_behind_the_snapshot(small):
    task = [task for task in small.tasks() if task.seed == "abandoned_reply"][-1]
    rungs = worldsim.ladder(task, days=[20, 100, 200])
    assert [rung.days for rung in rungs] == [20, 100, 200]
    assert rungs[0].snapshot.words < rungs[1].snapshot.words < rungs[2].snapshot.words
    assert all(rung.noise_ratio == pytest.approx(0.75, abs=0.005) and writes(rung) == writes(task) for rung in rungs)


def test_a_ladder_climbs_from_a_stored_task_an_injected_one_and_a_rung(dataset, small):
    [injected] = small.fork(600).inject("approve_purchase")
    for task in (dataset.eval[3], injected):
        [rung] = worldsim.ladder(task, conflicts=5)
        [again] = worldsim.ladder(rung, noise_ratio=0)
        assert (again.query, again.conflicts, again.noise_ratio) == (task.query, 5, 0)


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"noise_ratio": [0.5, 1]}, "noise_ratio"),
        ({"conflicts": [99]}, "conflicts"),
        ({"conflicts": []}, "empty"),
        ({"days": 1}, "more days"),
    ],
)
def test_a_bad_rung_is_an_error(small, settings, named):
    with pytest.raises(worldsim.Error, match=named):
        worldsim.ladder(small.tasks()[-1], **settings)


def test_a_rung_cannot_be_carried_on(small):
    [rung] = worldsim.ladder(small.tasks()[0], conflicts=1)
    with pytest.raises(worldsim.Error, match="rung ends at its task"):
        worldsim.world_of(rung).advance(1)
