"""Dealing at full size, with a pool of stand-in seeds and worlds that are only pretended."""

from collections import Counter
from dataclasses import replace
from statistics import fmean
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import worldsim
from worldsim.datasets.balance import mini, quotas
from worldsim.datasets.curriculum import MIX, Stage, levels_of
from worldsim.datasets.filling import Delivery, Filling
from worldsim.datasets.holdout import held_out
from worldsim.datasets.ordering import Dealer, Source
from worldsim.simulation.seed import CATEGORIES, task_seed
from worldsim.streams import stream


def stand_in(number, only=(), builds_on=None):
    def cast(story):
        return builds_on

    cast.__name__ = f"seed_{number:02}"
    return task_seed(CATEGORIES[number % 9], only=only)(cast)


POOL = [stand_in(number, "nurse" if number in (3, 4) else ()) for number in range(78)]
ALWAYS, NEVER = ({seed.name for seed in part} for part in (POOL[10:14], POOL[20:40]))


def source_of(pool):
    return Source.of(Stage(), 0, None, None, (), pool, None, 0.2, phone_share=0.25, held_out_phrases=0.2)


def filled(source, total, for_eval=True, fits=lambda want: True):
    levels, tasks = levels_of(source.base), []
    filling = Filling(Dealer(source, levels, stream(total), for_eval, set()), total)
    while hands := filling.wave():
        for hand in hands:
            lines, marks = [], []
            for want in hand.wants:
                seed = source.library.task_seeds[want.seed]
                assert want.seed in hand.who.suited
                phone = want.seed in ALWAYS or (want.on_phone and want.seed not in NEVER)
                held = ["seed"] * (seed.name in source.template.held_out_seeds) + ["phrases"] * want.unseen_phrases
                ids = [str(len(tasks) + twin) for twin in range(seed.tasks_each * fits(want))]
                facets = {"seed": seed.name, "category": seed.category, "difficulty": levels[want.level].preset}
                facets |= {"needs": ["phone"] * phone, "held_out": held, "who": hand.who.persona.id}
                tasks += [
                    SimpleNamespace(id=own, twin_id=other if other != own else None, **facets)
                    for own, other in zip(ids, ids[::-1], strict=True)
                ]
                lines.append([b""] * len(ids))
                marks.append({"on_phone"} if phone else set())
                marks[-1] |= {"unseen_phrases"} if want.unseen_phrases else set()
            filling.receive(hand, Delivery("", lines, marks, 0, [], dict.fromkeys(hand.who.suited, "No room.")))
    return tasks, filling


@pytest.fixture(scope="module")
def source():
    return source_of(POOL)


MARKS = {
    "phone": (0.25, lambda task: "phone" in task.needs),
    "phrases": (0.2, lambda task: "phrases" in task.held_out),
    "seed": (0.2, lambda task: "seed" in task.held_out),
    **{name: (share, lambda task, name=name: task.difficulty == name) for name, share in MIX.items()},
}


def test_eval_has_its_shares_and_no_mark_goes_with_another(source):
    tasks, _ = filled(source, 200)
    seeds, people = Counter(task.seed for task in tasks), Counter(task.who for task in tasks)
    assert len(tasks) == 200 and len(seeds) == 78 and max(seeds.values()) <= 8
    assert max(people.values()) == 10 and len(people) <= 24
    for name, (share, has) in MARKS.items():
        assert fmean(map(has, tasks)) == pytest.approx(share, abs=0.025), name
        for other, (_, within) in MARKS.items():
            if other != name and not {name, other} <= MIX.keys():
                assert fmean(map(has, filter(within, tasks))) == pytest.approx(share, abs=0.1), (name, other)

    ids = set(mini(tasks))
    part = [task for task in tasks if task.id in ids]
    assert len(part) == 50 and {task.twin_id for task in part} - {None} <= ids
    assert all(count >= 4 for count in map(Counter(task.category for task in part).get, CATEGORIES))
    for name, (_, has) in MARKS.items():
        assert fmean(map(has, part)) == pytest.approx(fmean(map(has, tasks)), abs=0.04), name


def test_train_has_every_kept_seed_at_every_difficulty(source):
    tasks, _ = filled(source, 1000, for_eval=False)
    assert not any(task.held_out for task in tasks) and len({task.who for task in tasks}) <= 106
    assert len({(task.seed, task.difficulty) for task in tasks}) == 62 * 3
    assert fmean("phone" in task.needs for task in tasks) == pytest.approx(0.25, abs=0.01)


def test_ten_tasks_cover_the_nine_categories(source):
    assert {task.category for task in filled(source, 10)[0]} == set(CATEGORIES)


def test_a_seed_that_does_not_fit_is_moved_or_replaced_unless_it_was_named(source):
    def fits(want):
        return want.seed != "seed_00" and (want.seed, want.level) != ("seed_01", 2)

    tasks, filling = filled(replace(source, by_name=False), 200, fits=fits)
    assert len(tasks) == 200 and {task.seed for task in tasks} == {seed.name for seed in POOL[1:]}
    assert filling.left_out.keys() == {("seed_00", 0), ("seed_00", 1), ("seed_00", 2), ("seed_01", 2)}
    with pytest.raises(worldsim.Error, match=r"no task of seed_00 \(no room\)"):
        filled(source, 200, fits=fits)


def test_a_seed_that_suits_nobody_is_reported_unless_it_was_named(tmp_path):
    odd, small = stand_in(0, "astronaut"), {"eval": 1, "train": 0, "days": 40, "rounds": 400, "personas": "chef"}
    with pytest.raises(worldsim.Error, match="seed_00 suits none"):
        worldsim.build(tmp_path / "named", task_seeds=[odd, "time_spent"], **small)
    built = worldsim.build(tmp_path / "out", packs=[odd], workers=1, progress=False, **small)
    assert "suits none" in built.left_out["seed_00"] and "| seed_00 | it suits none" in built.card


def test_held_out_seeds_are_stratified_and_spare_what_kept_seeds_build_on():
    held = held_out(0.2, POOL, ())
    each = Counter(seed.category for seed in POOL if seed.name in held)
    assert len(held) == 16 and len(each) == 9 and max(each.values()) == 2
    assert held_out(0.2, POOL[::-1], ()) == held and held_out(0.5, POOL[:4], ()) == []
    chain = [stand_in(0)]
    for number in range(1, 10):
        chain.append(stand_in(number, builds_on=chain[-1]))
    assert held_out(0.2, chain, ()) == ["seed_08", "seed_09"]


@given(st.integers(0, 500), st.lists(st.sampled_from([1, 2]), max_size=12))
def test_quotas_add_up_evenly(total, others):
    sizes = {str(index): size for index, size in enumerate([1, *others])}
    wanted = quotas(total, dict.fromkeys(sizes, 1.0), sizes)
    tasks = [wanted[name] * sizes[name] for name in sizes]
    assert sum(tasks) == total and max(tasks) - min(tasks) <= 2
