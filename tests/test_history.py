from datetime import UTC, datetime, timedelta

import networkx
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from support import PLAIN, SMALL

import worldsim
from worldsim.simulation.playing import play

FEW = list(PLAIN["task_seeds"])


def test_a_default_world_has_the_rounds_and_noise_asked_for(world):
    assert world.rounds == 4000
    assert [event.round for event in world.events] == list(range(4001))
    assert sum(event.kind == "noise" for event in world.events) == 3000
    assert (world.events[-1].time - world.events[0].time).days == 179


@settings(max_examples=12, phases=[Phase.generate])  # shrinking a failure would take minutes
@given(rounds=st.integers(10, 300), days=st.integers(1, 200), ratio=st.floats(0, 0.99), seed=st.integers(-5, 10**6))
def test_any_size_meets_its_noise_ratio_exactly(rounds, days, ratio, seed):
    small = worldsim.simulate("architect", seed=seed, rounds=rounds, days=days, noise_ratio=ratio, task_seeds=FEW)
    assert small.rounds == rounds
    assert sum(event.kind == "noise" for event in small.events) == round(rounds * ratio)
    assert (small.events[-1].time.date() - small.events[0].time.date()).days < days
    assert not small.rejections


def test_time_never_runs_backwards_between_or_within_events(world):
    for earlier, event in zip(world.events, world.events[1:], strict=False):
        times = [datetime.fromisoformat(entry.time).timestamp() for entry in event.logs]
        assert times == sorted(times)
        assert all(earlier.time.timestamp() < time <= event.time.timestamp() for time in times)
        assert earlier.time.timestamp() < event.time.timestamp()


def test_a_stored_world_replays_to_the_state_that_the_simulation_had(world, tmp_path):
    world.fork().save(tmp_path / "w", truth_only=True)
    stored, live = worldsim.load(tmp_path / "w"), world.at(0)
    compared = 0
    for event in play(world.schedule, live, world.rounds):
        if event.round % 397 == 1:
            replayed = stored.at(event.round)
            assert (replayed.tables, replayed.logs, replayed.persona) == (live.tables, live.logs, live.persona)
            assert replayed.digest == world.at(event.round).digest
            compared += 1
    assert compared == 11
    assert stored.digest == world.digest


def test_at_takes_a_round_a_date_or_a_datetime(world):
    time = world.events[2500].time
    assert (
        world.at(time).round
        == world.at(time.astimezone(UTC)).round
        == world.at(time.replace(tzinfo=None)).round
        == 2500
    )
    assert world.at(time - timedelta(seconds=1)).round == 2499
    evening = world.at(time.date())
    assert evening.time.date() == time.date() < world.events[evening.round + 1].time.date()
    assert world.at(time.date().isoformat()) == evening != world.at(2400)


@pytest.mark.parametrize("when", [4001, -1, "2001-01-01", "2099-01-01", "next week", 2.5, None, True])
def test_a_moment_outside_the_world_is_an_error(world, when):
    with pytest.raises(worldsim.Error, match=r"round|outside"):
        world.at(when)


@given(st.integers(0, 4000), st.integers(0, 4000))
def test_a_diff_takes_one_snapshot_to_the_other(world, one, other):
    start, end = sorted((one, other))
    delta, before, after = world.diff(start, end), world.at(start), world.at(end)
    moved = before.after([worldsim.Event(0, after.time, "seed", "diff", (), *delta)])
    assert moved.digest == after.digest
    assert all(before.tables[table].get(key) != record for table, key, record in delta.fixtures)


def test_the_persona_grows_by_what_events_reveal(world):
    changes = world.diff(0, world.rounds).persona
    [change] = [change for change in changes if not change.key.startswith("about.")]
    assert change.key == "preferences.earliest_meeting" and len(changes) > 5
    assert "earliest_meeting" not in world.at(0).persona["preferences"]
    assert world.at(world.rounds).persona["preferences"]["earliest_meeting"] == change.value


def test_causes_form_a_dag_that_leads_from_a_storylines_evidence_to_its_settlement(world, task_of):
    graph, task = world.causes(), task_of("book_slot", lambda task: task.round < 3500)
    assert networkx.is_directed_acyclic_graph(graph)
    [settlement] = [
        event for event in world.events if event.meta == {"storyline": task.storyline, "role": "settlement"}
    ]
    assert {item.round for item in task.evidence} <= networkx.ancestors(graph, settlement.round)


def test_a_fork_left_alone_goes_on_as_its_parent_did(world):
    branch = world.fork(2500)
    assert branch.rounds == 2500
    assert branch.advance(1).advance(1499).digest == world.digest


def test_a_world_goes_on_past_its_last_day_at_the_same_mix():
    small = worldsim.simulate("architect", **SMALL)
    stepped = small.fork()
    small.advance(800)
    assert sum(event.kind == "noise" for event in small.events) == 900
    assert (small.events[-1].time - small.events[0].time).days > 110
    assert stepped.advance(399).advance(401).digest == small.digest
    assert any(task.round > 800 for task in small.tasks())


@pytest.mark.parametrize("seed", PLAIN["task_seeds"])
def test_inject_opens_a_task_in_the_branch_alone(seed):
    small = worldsim.simulate("clinic_manager", seed=2, days=60, rounds=900, task_seeds=FEW, hops=0)
    digest, branch = small.digest, small.fork(500)
    opened = branch.inject(seed)
    assert opened and all(task.seed == seed and task.round == branch.rounds > 500 for task in opened)
    assert branch.events[:501] == small.events[:501]
    assert branch.advance(100).rounds == opened[0].round + 100
    assert small.digest == digest


def test_inject_takes_a_noise_seed_and_survives_storing(tmp_path):
    branch = worldsim.simulate("architect", **SMALL).fork(200, tmp_path / "branch")
    assert branch.inject("client_mail") == []
    assert branch.events[-1].source == "client_mail"
    branch.inject("move_meeting")
    in_memory = branch.fork().advance(50)
    assert (
        worldsim.load(tmp_path / "branch").advance(50).digest
        == in_memory.digest
        == worldsim.load(tmp_path / "branch").digest
    )


def test_a_failed_injection_changes_nothing():
    small = worldsim.simulate("architect", **SMALL)
    digest = small.digest
    with pytest.raises(worldsim.Error, match="did you mean 'move_meeting'"):
        small.inject("move_meating")
    assert (small.digest, small.recipe.injections) == (digest, [])


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"noise_ratio": 2}, "noise_ratio"),
        ({"noise_ratio": 1}, "noise_ratio"),
        ({"noise_ratio": float("nan")}, "noise_ratio"),
        ({"rounds": 0}, "rounds"),
        ({"rounds": 5000, "days": 2}, "at most 1000 rounds"),
        ({"days": -3}, "days"),
        ({"conflicts": 9}, "conflicts"),
        ({"seed": "seven"}, "seed"),
        ({"start": "soon"}, "start"),
        ({"task_seeds": ["book_slots"]}, "did you mean 'book_slot'"),
        ({"task_seeds": {"book_slot": -1}}, "task_seeds"),
        ({"noise_seeds": []}, "noise_seeds is empty"),
        ({"packs": ["no/such/pack"]}, "not a seed pack"),
    ],
)
def test_a_bad_setting_gets_one_sentence_and_writes_nothing(settings, named, tmp_path):
    with pytest.raises(worldsim.Error, match=named) as error:
        worldsim.simulate("product_manager", path=tmp_path / "w", **settings)
    assert "\n" not in str(error.value)
    assert not list(tmp_path.iterdir())


def test_the_pools_can_be_chosen_and_weighted():
    chosen = worldsim.simulate(
        "architect",
        days=90,
        rounds=900,
        task_seeds={"move_meeting": 2},
        noise_seeds={"client_mail": 1, "inbox_sweep": 20},
    )
    sources = [event.source for event in chosen.events if event.kind == "noise"]
    assert set(sources) == {"client_mail", "inbox_sweep"}
    assert sources.count("inbox_sweep") > 3 * sources.count("client_mail")
    assert {task.seed for task in chosen.tasks()} == {"move_meeting"}
