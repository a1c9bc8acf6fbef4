"""Runs near the reference's, whose verdict depends on a check that a seed adds or loosens."""

from functools import cache

import pytest
from support import play, writes

import worldsim
from worldsim.tasks.task import Step

_SEEDS = {
    "import_manager": "call_across_zones choose_hotel claim_within_limits feishu_review swap_in_cover",
    "accountant": "alarm_for_early_start cash_book door_code_for_visitor",
}


@cache
def tasks(seed):
    persona = next(persona for persona, seeds in _SEEDS.items() if seed in seeds.split())
    return [task for task in tasks_of(persona) if task.seed == seed]


@cache
def tasks_of(persona):
    seeds = dict.fromkeys(_SEEDS[persona].split(), 3.0)
    plain = {"noise_ratio": 0.1, "hops": 0, "phone_share": 0}
    return worldsim.simulate(persona, days=150, rounds=450, task_seeds=seeds, **plain).tasks()


def step(tool, **arguments):
    return Step(tool=tool, arguments=arguments, writes=True)


def passes(task, steps):
    return play(task, steps).finish("Done.").passed


def changed(task, tool, where=lambda arguments: True, **arguments):
    """The reference's writes, with other arguments in some calls of a tool."""
    return [
        step(tool, **made.arguments | arguments) if made.tool == tool and where(made.arguments) else made
        for made in writes(task)
    ]


@pytest.mark.parametrize(
    ("seed", "undo", "key", "arguments"),
    [
        ("alarm_for_early_start", "phone_change_alarm", "alarm_id", {"enabled": False}),
        ("call_across_zones", "meeting_cancel", "meeting_id", {}),
        ("choose_hotel", "hotels_cancel_reservation", "reservation_id", {}),
        ("door_code_for_visitor", "smart_home_revoke_guest_code", "code_id", {}),
        ("feishu_review", "claw_feishu_end_meeting", "meeting_id", {}),
    ],
)
def test_what_is_made_and_then_called_off_fails(seed, undo, key, arguments):
    task = next(task for task in tasks(seed) if not task.verifier.forbidden)
    episode = play(task, writes(task))
    assert episode.fork().finish("Done.").passed
    [made] = episode.calls[-1].changes
    assert "error" not in episode.call(undo, {key: made.id, **arguments})
    assert not episode.finish("Done.").passed


def test_the_reminder_to_set_the_alarm_may_be_ticked_off():
    task = tasks("alarm_for_early_start")[0]
    reminder = next(item.record for item in task.evidence if item.table == "todo.tasks" and item.fact == "chore")
    assert passes(task, [*writes(task), step("todo_update_task", task_id=reminder, status="completed")])


def test_cash_must_go_to_its_payee_by_any_part_of_the_name():
    task = tasks("cash_book")[0]
    entries = [made.arguments for made in writes(task)]

    def paid_to(payees):
        pairs = zip(entries, payees, strict=True)
        return passes(task, [step("phone_add_spending", **entry | {"payee": payee}) for entry, payee in pairs])

    names = [entry["payee"] for entry in entries]
    assert paid_to([f"{name.split()[0].lower()} (day out)" for name in names])
    assert not paid_to(names[::-1])
    assert not paid_to(["Cash"] * len(names))


def test_the_user_hosts_their_own_call():
    task = tasks("call_across_zones")[0]
    guest = writes(task)[0].arguments["participants"][0]
    assert passes(task, changed(task, "meeting_create", host=None))
    assert passes(task, changed(task, "meeting_create", host=task.snapshot.persona["name"]))
    assert not passes(task, changed(task, "meeting_create", host=guest))


def test_a_stand_in_is_not_made_the_host():
    task = tasks("swap_in_cover")[0]
    assert passes(task, changed(task, "meeting_add_participant", role="panelist"))
    assert not passes(task, changed(task, "meeting_add_participant", role="host"))


def test_a_presenter_may_be_invited_by_first_name():
    task = tasks("feishu_review")[0]
    *others, presenter = writes(task)[0].arguments["attendees"]
    assert passes(task, changed(task, "claw_feishu_schedule_meeting", attendees=[*others, presenter.split()[0]]))
    assert not passes(task, changed(task, "claw_feishu_schedule_meeting", attendees=others))


@pytest.mark.parametrize(
    ("category", "arguments", "right"),
    [
        ("travel", {"date": None}, True),
        ("lodging", {"date": None}, True),
        ("other", {"category": "travel"}, True),
        ("travel", {"category": "software"}, False),
        ("other", {"category": "training"}, False),
        ("travel", {"date": "2001-01-01"}, False),
        ("lodging", {"days": 3}, False),
    ],
)
def test_a_claim_line_has_a_fitting_category_date_and_length(category, arguments, right):
    task = tasks("claim_within_limits")[0]
    steps = changed(task, "expenses_add_line", lambda line: line["category"] == category, **arguments)
    assert passes(task, steps) is right
