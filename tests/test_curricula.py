import gc
import json
import pickle
import weakref
from itertools import islice

import pytest
from support import PLAIN, play

import worldsim
from worldsim.datasets.curriculum import Stage, levels_of, stages_of
from worldsim.datasets.people import is_for_eval

SMALL = {"days": 40, "rounds": 200, "conflicts": 1, "hops": 1, "personas": ["architect", "product_manager"]}
SMALL |= {"task_seeds": list(PLAIN["task_seeds"])}  # the pool of the `dataset` fixture, which decides what is held out


def test_a_ramp_moves_in_even_steps_and_blends_difficulties():
    stages = worldsim.ramp(
        {"difficulty": "easy", "noise_ratio": 0.5, "hops": 0}, {"difficulty": "hard", "noise_ratio": 0.9, "hops": 4}, 3
    )
    assert stages[1].given() == {"difficulty": {"easy": 0.5, "hard": 0.5}, "noise_ratio": 0.7, "hops": 2}
    assert [stage.difficulty for stage in stages[::2]] == [{"easy": 1}, {"hard": 1}]
    with pytest.raises(worldsim.Error, match="Only one end of the ramp has days"):
        worldsim.ramp({"hops": 0}, {"hops": 2, "days": 90}, 2)


def test_stages_share_what_is_left_and_keep_lifes_pace(tmp_path):
    (file := tmp_path / "stages.yaml").write_text(
        "stages:\n  - {difficulty: Easy, days: 45, share: 0.5}\n  - {conflicts: 4}\n  - {difficulty: hard}\n"
    )
    levels = levels_of(Stage(), stages_of(file))
    assert [(level.share, level.settings["rounds"]) for level in levels] == [(0.5, 1000), (0.25, 4000), (0.25, 5000)]
    assert [level.settings["difficulty"] for level in levels] == ["easy", None, "hard"]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("stages: []", "is empty"),
        ("stage: [{hops: 1}]", "did you mean 'stages'"),
        ("stages: [{noise_ratio: 1.5}]", "Stage 0: noise_ratio"),
        ("stages: [{share: 1}, {hops: 1}]", "leave nothing"),
        ("ramp: {first: {hops: 0}, last: {hops: 2}, stages: 1}", "from 2 to"),
        ("{}", "either `stages` or `ramp`"),
    ],
)
def test_a_bad_curriculum_names_its_fault(text, named, tmp_path):
    (file := tmp_path / "stages.yaml").write_text(text)
    with pytest.raises(worldsim.Error, match=named):
        levels_of(Stage(), stages_of(file))


@pytest.fixture(scope="module")
def taken():
    """Ten tasks, with a change of settings before the eighth, and the state before each."""
    stream, tasks, states = worldsim.stream(**SMALL), [], []
    for number in range(10):
        stream.set(conflicts=3 if number >= 7 else None)
        states.append(json.dumps(stream.state()))
        tasks.append(next(stream))
    return tasks, states


def test_a_change_takes_effect_from_the_next_task(taken):
    tasks, _ = taken
    assert [(task.stage, task.conflicts) for task in tasks] == [(0, 1)] * 7 + [(1, 3)] * 3
    assert len({task.id for task in tasks}) == 10 and all(play(task).finish().passed for task in tasks)


def test_a_stream_resumes_anywhere_with_no_task_lost_or_repeated(taken):
    tasks, states = taken
    boundary = next(number for number in range(1, 7) if tasks[number].persona_id != tasks[0].persona_id)
    for start, end in ((1, 3), (boundary, 7), (7, 8), (8, 10)):
        assert list(islice(worldsim.stream(state=json.loads(states[start]), **SMALL), end - start)) == tasks[start:end]
    assert max(map(len, states)) < 200
    with pytest.raises(worldsim.Error, match="another stream's"):
        worldsim.stream(state=json.loads(states[1]), shard=1, **SMALL)


def test_prefetching_changes_nothing_and_shards_share_nobody(taken):
    with worldsim.stream(prefetch=1, **SMALL) as stream:
        fetched = list(islice(stream, 7))
    assert fetched == taken[0][:7] and play(fetched[-1]).finish().passed
    assert next(worldsim.stream(shard=1, **SMALL)).persona_id not in {task.persona_id for task in taken[0]}


def test_a_stream_has_nothing_of_any_eval_split(taken, dataset):
    for task in taken[0]:
        world = worldsim.world_of(task)
        assert not is_for_eval(world.persona.name) and not task.held_out
        assert {"seeds": world.recipe.held_out_seeds, "phrases": world.recipe.held_out_phrases} == dataset.held_out


def test_tasks_pickle_small_and_old_worlds_are_let_go():
    stream = worldsim.stream(**SMALL)
    task = next(stream)
    pickled, who, world = pickle.dumps(task), task.persona_id, weakref.ref(worldsim.world_of(task))
    while task.persona_id == who:
        task = next(stream)
    gc.collect()
    assert world() is None and len(pickled) < 50_000 and play(pickle.loads(pickled)).finish().passed


def test_a_refused_change_leaves_the_stream_as_it_was(world):
    stream = worldsim.stream(**SMALL)
    before = stream.state()
    for settings, named in (({"conflicts": 99}, "conflicts"), ({"days": 1, "rounds": 9000}, "at most")):
        with pytest.raises(worldsim.Error, match=named):
            stream.set(**settings)
    assert stream.state() == before
    with pytest.raises(worldsim.Error, match="is one person"):
        worldsim.stream(personas=world.persona)
