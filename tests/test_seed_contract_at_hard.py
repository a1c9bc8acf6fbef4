"""What every built-in task seed must do at hard, in the life of someone whom it suits."""

from collections import Counter
from functools import cache

import pytest
from support import evaluate, featuring, writes

import worldsim
from worldsim.datasets.people import People
from worldsim.simulation.consistency import inconsistencies
from worldsim.simulation.difficulty import PRESETS
from worldsim.simulation.pack import Library
from worldsim.simulation.recipe import Feature
from worldsim.simulation.seed import CATEGORIES, PROACTIVE

LIBRARY = Library()
SEEDS = LIBRARY.task_seeds
# Hard's hops, conflicts and age, with little noise. A ladder plans its world again, so few seeds share one.
SIZE = {"days": 90, "rounds": 450, "noise_ratio": 0.1}
TO_A_WORLD = 4
TRIES = 3  # people, as a dataset too goes on to another when a storyline does not fit


@cache
def people():
    return People(LIBRARY, LIBRARY.personas, SEEDS)


def company_for(seed, who, waiting):
    """The seeds that share its world. Only one matter may call for an alert at a time."""
    names = [seed]
    for name in waiting:
        alerts = sum(SEEDS[other].category == PROACTIVE for other in (*names, name))
        if name != seed and name in who.suited and alerts <= 1 and len(names) < TO_A_WORLD:
            names.append(name)
    return names


@pytest.fixture(scope="module")
def worlds():
    """Each seed's world."""
    homes, found, tries = people().homes, {}, Counter()
    choosiest_first = sorted(SEEDS, key=lambda name: (len(homes[name]), name))
    for number in range(10_000):
        waiting = [name for name in choosiest_first if name not in found and homes[name] and tries[name] < TRIES]
        if not waiting:
            break
        kinds = sorted(homes[waiting[0]])
        who = people().one(kinds[number % len(kinds)], number)
        if waiting[0] in who.suited:
            names = company_for(waiting[0], who, waiting)
            tries.update(names)
            features = [Feature(seed=name, on_phone=index == number % TO_A_WORLD) for index, name in enumerate(names)]
            world = featuring(who.archetype, number, features, "hard", **SIZE)
            world.advance(SIZE["rounds"] // 6)  # past the last settlement
            found |= {storyline.thread.source: world for storyline in world.schedule.storylines}
    return found


def tasks_of(worlds, seed):
    return [task for task in worlds[seed].tasks() if task.seed == seed]


def test_there_are_enough_seeds_in_every_category():
    counts = Counter(seed.category for seed in SEEDS.values())
    assert len(SEEDS) >= 75 and {category for category in CATEGORIES if counts[category] < 6} == set()


@pytest.mark.parametrize("seed", SEEDS)
def test_it_casts_and_certifies(worlds, seed):
    assert seed in worlds, f"It fitted none of {TRIES} people."
    assert [rejection for rejection in worlds[seed].rejections if rejection.seed == seed] == []
    tasks = tasks_of(worlds, seed)
    assert [task.mode for task in tasks] == (
        ["proactive", "quiet"] if SEEDS[seed].category == PROACTIVE else ["request"]
    )
    assert tasks[0].conflicts == PRESETS["hard"]["conflicts"] >= 6
    assert all([gate.number for gate in task.certificate.gates] == list(range(1, 9)) for task in tasks)


def test_every_world_plays_through_its_settlements_and_is_consistent(worlds):
    for world in {id(world): world for world in worlds.values()}.values():
        settled = {event.source for event in world.events if (event.meta or {}).get("role") == "settlement"}
        assert settled == {storyline.thread.source for storyline in world.schedule.storylines}
        assert list(inconsistencies(world)) == [], settled


@pytest.mark.parametrize("seed", SEEDS)
def test_its_outcome_is_the_same_with_no_conflicts_and_more_noise(worlds, seed):
    task = tasks_of(worlds, seed)[0]
    [rung] = worldsim.ladder(task, conflicts=0, noise_ratio=0.6)
    assert (rung.conflicts, rung.noise_ratio, rung.query) == (0, 0.6, task.query)
    assert rung.verifier.checks == task.verifier.checks and writes(rung) == writes(task)


@pytest.mark.parametrize("seed", SEEDS)
def test_its_reference_passes_when_calls_fail(worlds, seed):
    trials = evaluate(tasks_of(worlds, seed), "reference", error_rate=0.3).trials
    assert trials and [trial for trial in trials if not trial.passed] == []


def test_conflicts_are_of_many_kinds(worlds):
    rules = {decoy.rule for seed in worlds for task in tasks_of(worlds, seed) for decoy in task.decoys}
    shared = {
        *("superseded", "provisional", "withdrawn", "retracted", "condition failed"),
        *("another matter", "hearsay", "own guess", "unsent draft", "namesake"),
    }
    assert len(rules & shared) >= 8


def test_every_service_that_can_be_written_to_is_in_some_outcome(worlds):
    tools = LIBRARY.toolbox.offered
    tasks = [task for seed in worlds for task in tasks_of(worlds, seed)]
    subjects = {name for task in tasks for name in task.verifier.services} | {"assistant"}
    # A seed with two sides may have drawn the one that declines, and forbids the tool.
    forbidden = (name for task in tasks for check in task.verifier.forbidden for name in check.calls_on())
    subjects |= {tools[name].service for name in forbidden if name in tools}
    assert {tool.service for tool in tools.values() if tool.writes} - subjects == set()
