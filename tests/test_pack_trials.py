from test_balance import POOL

from worldsim.datasets.trials import Tally, Tried, trials_for
from worldsim.simulation.pack import Library
from worldsim.simulation.storage import Rejection


def test_every_seed_is_tried_at_each_difficulty_and_only_on_people_it_suits():
    names = [seed.name for seed in POOL]
    trials = trials_for(Library(POOL), ["nurse", "chef"], names, ["easy", "hard"])
    assert len({(name, trial.difficulty) for trial in trials for name in trial.weights}) == 2 * len(POOL)
    assert {trial.persona.archetype for trial in trials if "seed_03" in trial.weights} == {"nurse"}


def test_a_seed_fails_below_nine_in_ten_and_is_explained_either_way():
    [trial] = trials_for(Library(POOL), ["chef"], ["seed_00"], ["hard"])
    leak = Rejection("seed_00", 7, "gate 7 (one reading): the query gives something away", "450")
    tally = Tally()
    tally.add(trial, Tried(["seed_00"] * 9, [leak], {}, []))
    [line] = tally.explain("seed_00")
    assert tally.passes("seed_00") and "450 (chef, seed 0, hard, round 7). Word the query without" in line
    tally.add(trial, Tried([], [leak], {}, []))
    assert not tally.passes("seed_00") and "Only 81.8%" in list(tally.explain("seed_00"))[-1]
    assert tally.figures("seed_00") == "seed_00: 9 of 11 storylines certified (hard 9/11)"
