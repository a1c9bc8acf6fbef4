"""The presets of difficulty, and how a world's storylines are spread over its days."""

from collections import Counter
from datetime import timedelta
from functools import cache
from statistics import mean

import pytest
from support import PLAIN

import worldsim
from worldsim.simulation.difficulty import PRESETS, settings_for

LEVELS = ["easy", "medium", "hard"]


@cache
def world_at(level):
    return worldsim.simulate("architect", seed=4, difficulty=level, task_seeds=PLAIN["task_seeds"])


@pytest.mark.parametrize("level", LEVELS)
def test_a_world_and_its_tasks_have_their_presets_settings(level):
    world, preset = world_at(level), PRESETS[level]
    assert (world.recipe.hops, world.recipe.age) == (preset["hops"], preset["age"])
    assert sum(event.kind == "noise" for event in world.events) == round(preset["rounds"] * preset["noise_ratio"])
    assert {(task.difficulty, task.conflicts) for task in world.tasks()} == {(level, preset["conflicts"])}


def test_each_preset_has_more_hops_more_services_and_older_evidence_than_the_last():
    def age(task):
        return (task.time - worldsim.world_of(task).events[min(item.round for item in task.evidence)].time).days

    for figure in (lambda task: task.hops, lambda task: len(task.services), age):
        easy, medium, hard = (mean(map(figure, world_at(level).tasks())) for level in LEVELS)
        assert easy < medium < hard
    assert not any(task.hops for task in world_at("easy").tasks())


def test_a_setting_replaces_the_presets_and_takes_its_name_away_unless_it_is_as_hard():
    assert settings_for("hard", conflicts=None) == PRESETS["hard"] | {"difficulty": "hard"}
    assert settings_for("hard", conflicts=0) == PRESETS["hard"] | {"conflicts": 0, "difficulty": None}
    assert settings_for("hard", hops=8, rounds=300) == PRESETS["hard"] | {"rounds": 300, "difficulty": "hard"}
    with pytest.raises(worldsim.Error, match="did you mean 'hard'"):
        worldsim.simulate("architect", difficulty="hrad")


def test_seeds_come_by_their_weights_and_at_most_twice_as_often():
    weights = {"move_meeting": 4.0, "who_is_covering": 1.0, "time_spent": 0.0}
    world = worldsim.simulate("architect", seed=4, rounds=1200, noise_ratio=0, task_seeds=weights)
    counts = Counter(storyline.thread.source for storyline in world.schedule.storylines)
    assert counts["move_meeting"] > 2 * counts["who_is_covering"] > 0 == counts["time_spent"]
    for name, count in counts.items():
        assert count <= 2 * weights[name] * world.schedule.seeds[name].per_month * 6


@pytest.mark.parametrize("level", LEVELS)
def test_storylines_open_in_every_third_of_a_world_and_leave_rounds_for_everyday_life(level):
    world = world_at(level)
    storylines = world.schedule.storylines
    assert {(one.story.opens - world.schedule.start) // timedelta(60) for one in storylines} == {0, 1, 2}
    assert sum(len(one.beats) for one in storylines) <= 0.85 * sum(event.kind == "seed" for event in world.events)
