"""`hops` and `phone_share`, shown on a seed whose four facts are all told through one channel."""

from collections import defaultdict
from functools import cache

import pytest
from support import play

import worldsim
from worldsim.meaning import mentions, text_of
from worldsim.seedkit import Ask, Slack, task_seed
from worldsim.services import todo

FACTS = ["first", "second", "third", "fourth"]


def due_dates(roams):
    @task_seed("conflict_detection", per_month=3, span=(14, 30))
    def four_dates(story):
        matter, items = story.matter("<project> <document>"), {}
        story.let(matter=matter)
        noted, *moments = story.moments(5)
        for name, boss, at in zip(FACTS, story.people("manager", "colleague"), moments, strict=False):
            story.phrases(**{f"{name}_says": [f"I now need the {name} part of the <matter> by <value>."]})
            item = story.evidence(story.do(noted, todo.create_task(title=f"{matter}, {name} part")), terms=[matter])
            true, rivals = story.choices(story.days_ahead(1, 20))
            items[item] = story.tell(story.fact(name, true, about=matter), Slack(boss), at, name, rivals, roams=roams)
        return Ask(
            "Put the dates that I was given on my to-dos for the <matter>.",
            lambda now: [todo.update_task(task_id=item, due_date=now[due]) for item, due in items.items()],
            lambda now: [matter],
        )

    return four_dates


@cache
def tasks_with(hops=0, phone_share=0, roams=True, days=90):
    size = {"days": days, "rounds": days * 12, "noise_ratio": 0.05}
    world = worldsim.simulate(
        "architect", seed=2, task_seeds=[due_dates(roams)], hops=hops, phone_share=phone_share, **size
    )
    assert len(world.tasks()) >= 5 and world.rejections == []
    return world.tasks()


def statements(task):
    """The evidence for each of the seed's own facts."""
    return [next(item for item in task.evidence if (item.role, item.fact) == ("fact", name)) for name in FACTS]


def text(task, item):
    return text_of(task.snapshot.tables[item.table][item.record])


def hops_taken(task):
    """For each fact, judged from the record that states it."""
    values, shown = {fact.name: fact.value for fact in task.facts}, defaultdict(list)
    for item in task.evidence:  # a statement may be several bubbles
        shown[item.fact] += item.shows * (item.role == "fact")
    return [
        {
            way
            for way, taken in {
                "elsewhere": item.source not in ("claw_slack", "workmail", "phone"),
                "related": values[item.fact] not in shown[item.fact],
                "conditional": len(shown[item.fact]) > 1,
            }.items()
            if taken
        }
        for item in statements(task)
    ]


@pytest.mark.parametrize("settings", [{}, {"hops": 8, "phone_share": 1, "roams": False}])
def test_without_hops_or_leave_to_roam_a_fact_is_said_outright_where_the_seed_put_it(settings):
    for task in tasks_with(**settings):
        assert task.hops == 0 and "phone" not in task.needs and hops_taken(task) == [set()] * 4
        for fact, item in zip(task.facts, statements(task), strict=True):
            assert item.source == "claw_slack" and mentions(text(task, item), fact.value)
            assert fact.about in text(task, item)


def test_hops_are_spent_on_the_facts_in_turn():
    assert {tuple(map(len, hops_taken(task))) for task in tasks_with(hops=1)} == {(1, 0, 0, 0)}
    for hops, each in ((4, 1), (8, 2)):
        counts = [list(map(len, hops_taken(task))) for task in tasks_with(hops=hops)]
        assert {row[0] for row in counts} == {each} == {max(row) for row in counts}
        assert all(sum(row) <= hops for row in counts)


def test_every_kind_of_hop_is_taken_and_the_reference_follows_it():
    tasks = tasks_with(hops=8)
    assert {way for task in tasks for ways in hops_taken(task) for way in ways} == {
        "elsewhere",
        "related",
        "conditional",
    }
    for task in tasks:
        assert task.hops == len(task.facts) - len(FACTS) > 0 and play(task).finish().passed
        values = {fact.name: fact.value for fact in task.facts}
        for item, ways in zip(statements(task), hops_taken(task), strict=True):
            if "related" in ways:
                occasion = item.shows[0]
                assert occasion in text(task, item) and occasion in values
                assert any(step.value == values[item.fact] and occasion in step.how for step in task.computations)


def test_rivals_roam_and_hop_as_the_truth_does():
    evidence = [(task, item) for task in tasks_with(hops=8) for item in task.evidence if item.fact in FACTS]
    for role in ("fact", "rival"):
        stated = [(task, item) for task, item in evidence if item.role == role]
        assert len({item.source for _, item in stated} - {"claw_slack", "workmail"}) >= 2
        assert {task.facts[0].about in text(task, item) for task, item in stated} == {True, False}


def test_in_a_share_of_the_storylines_the_first_fact_comes_by_phone():
    assert all(statements(task)[0].source == "phone" and "phone" in task.needs for task in tasks_with(phone_share=1))
    assert not any(item.source == "phone" for task in tasks_with(hops=8) for item in task.evidence)
    some = [statements(task)[0].source == "phone" for task in tasks_with(phone_share=0.25, days=270)]
    assert len(some) >= 20 and 0.1 <= sum(some) / len(some) <= 0.45


def test_a_draw_from_too_few_is_a_misfit_and_any_other_slip_is_an_error():
    def world_with(slip):
        @task_seed("scheduling", per_month=3)
        def careless(story):
            slip(story)

        return worldsim.simulate("architect", days=30, rounds=60, task_seeds=[careless])

    assert "too few" in world_with(lambda story: story.rng.sample([], 1)).schedule.misfits["careless"]
    with pytest.raises(IndexError):
        world_with(lambda story: [][0])
