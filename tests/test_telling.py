"""`hops` and `phone_share`, shown on a seed whose four facts are all told through one channel."""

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


def is_corrected(task, name):
    return any(fact.name == f"what was first said of the {name}" for fact in task.facts)


def hops_taken(task):
    """For each fact, how many steps lead to it."""
    return [
        sum(fact.name != name and fact.name.endswith((name, f"{name} is")) for fact in task.facts) for name in FACTS
    ]


def message(task, item):
    """The text of a record, with the other bubbles of its round."""
    own = [other for other in task.evidence if (other.table, other.round) == (item.table, item.round)]
    return " ".join(text(task, other) for other in own)


def corrections(tasks):
    for task in tasks:
        for fact, item in zip([fact for fact in task.facts if fact.name in FACTS], statements(task), strict=True):
            if is_corrected(task, fact.name):
                first = next(
                    other for other in task.evidence if other.fact == f"what was first said of the {fact.name}"
                )
                yield task, fact, first, item


@pytest.mark.parametrize("settings", [{}, {"hops": 8, "phone_share": 1, "roams": False}])
def test_without_hops_or_leave_to_roam_a_fact_is_said_outright_where_the_seed_put_it(settings):
    for task in tasks_with(**settings):
        assert task.hops == 0 and "phone" not in task.needs
        assert "out of date" not in {decoy.rule for decoy in task.decoys}
        for fact, item in zip(task.facts, statements(task), strict=True):
            assert item.source == "claw_slack" and mentions(text(task, item), fact.value)
            assert fact.about in text(task, item)


def test_hops_are_spent_on_the_facts_in_turn():
    assert {tuple(map(bool, hops_taken(task)[1:])) for task in tasks_with(hops=1)} == {(False,) * 3}
    assert any(hops_taken(task)[0] for task in tasks_with(hops=1))
    some, many = (len(list(corrections(tasks_with(hops=hops)))) / len(tasks_with(hops=hops)) for hops in (4, 8))
    assert 0 < some < 2 < many


def test_a_search_for_the_matter_finds_the_first_word_and_not_its_correction():
    found = list(corrections(tasks_with(hops=8)))
    assert len(found) >= 10
    for task, fact, first, item in found:
        stale = next(other.value for other in task.facts if other.name == first.fact)
        assert stale != fact.value and mentions(text(task, first), stale) and first.round <= item.round
        assert fact.about.split()[-1] in message(task, first) and fact.about not in text(task, item)
        assert play(task).finish().passed


def test_a_correction_follows_straight_on_or_says_what_it_corrects():
    ways = set()
    for task, _, first, item in corrections(tasks_with(hops=8)):
        record = task.snapshot.tables[item.table][item.record]
        if first.round == item.round or first.record in record.values():
            ways.add("follows on")
            assert first.table == item.table
        else:
            ways.add("refers back")
            assert mentions(message(task, item), first.shows[0])
    assert ways == {"follows on", "refers back"}


def test_some_true_values_are_written_nowhere():
    unwritten = [
        (task, fact, first)
        for task, fact, first, item in corrections(tasks_with(hops=8))
        if not mentions(message(task, item), fact.value)
    ]
    assert unwritten
    for task, fact, first in unwritten:
        assert any((step.value, step.inputs) == (fact.value, first.shows) for step in task.computations)


def test_an_echo_repeats_a_word_that_the_task_also_shows():
    echoes = [
        (task, number, decoy)
        for task in tasks_with(hops=8)
        for number, decoy in enumerate(task.decoys)
        if decoy.rule == "out of date"
    ]
    assert echoes
    for task, number, decoy in echoes:
        stating = [item for item in task.evidence if decoy.value in item.shows and item.fact.endswith(decoy.fact)]
        echo = next(item for item in stating if item.conflict == number)
        assert any(item.round < echo.round for item in stating)


def test_rivals_roam_and_hop_as_the_truth_does():
    evidence = [(task, item) for task in tasks_with(hops=8) for item in task.evidence if item.fact in FACTS]
    for role in ("fact", "rival"):
        stated = [(task, item) for task, item in evidence if item.role == role]
        assert len({item.source for _, item in stated} - {"claw_slack", "workmail"}) >= 2
        assert {task.facts[0].about in text(task, item) for task, item in stated} == {True, False}


def test_no_other_business_is_told_twice_in_a_world():
    world = worldsim.world_of(tasks_with(hops=8)[0])
    mails = [
        record["body"] for event in world.events for table, _, record in event.fixtures if table == "workmail.messages"
    ]
    endings = [option[-30:] for option in world.schedule.life.words["staff_business"]]
    counts = [len({body for body in mails if ending in body}) for ending in endings]
    assert max(counts) == 1 and sum(counts) >= 5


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
