"""Events written by hand, and comparing branches."""

from datetime import timedelta

import pytest
from support import SMALL

import worldsim

MAIL = {"sender": "ada@post.example", "name": "Ada", "subject": "Your keys", "body": "They are with the porter."}
DELETERS = {
    "todo.tasks": ("todo_delete_task", "task_id"),
    "calendar.events": ("calendar_delete_event", "event_id"),
    "workspace.files": ("workspace_delete_file", "path"),
}


@pytest.fixture(scope="module")
def trunk():
    return worldsim.simulate("teacher", seed=2, **SMALL)


def test_a_mail_arrives_now_or_later_and_the_world_replays_and_goes_on(trunk, tmp_path):
    branch = trunk.fork(100)
    now = branch.happen("gmail_receive_message", MAIL)
    assert (now.round, now.time, now.source) == (101, trunk.events[100].time, "by_hand")
    reply = {
        "to": MAIL["sender"],
        "subject": "Re: Your keys",
        "body": "Thanks",
        "reply_to_message_id": now.fixtures[0].id,
    }
    later = branch.happen("gmail_send_message", reply, after=timedelta(days=2))
    assert later.round > 102 and timedelta(2) <= later.time - now.time < timedelta(2, hours=2)

    again = worldsim.load(branch.fork(path=tmp_path / "branch").path).fork().advance(20)
    assert again.digest == branch.advance(20).digest
    assert branch.fork(100).advance(20).digest == trunk.link(120)

    difference = trunk.fork(branch.rounds - 2).compare(branch)
    assert [change.record["body"] for change in difference.fixtures] == [MAIL["body"], "Thanks"]
    assert [entry.action for entry in difference.logs] == ["receive_message", "send_message"]
    assert [change.record for change in branch.compare(trunk.fork(branch.rounds - 2)).fixtures] == [None, None]


@pytest.mark.parametrize(
    ("tool", "arguments", "message"),
    [
        ("gmail_recieve_message", MAIL, "did you mean 'gmail_receive_message'"),
        ("gmail_receive_message", {"sender": "ada@post.example"}, "name is required"),
        ("gmail_receive_message", {"sender": object()}, "plain data"),
        ("todo_delete_task", {"task_id": "TODO-1"}, "not found"),
    ],
)
def test_a_bad_event_changes_nothing(trunk, tool, arguments, message):
    branch = trunk.fork(100)
    with pytest.raises(worldsim.Error, match=message):
        branch.happen(tool, arguments)
    assert branch.digest == trunk.link(100) and not branch.recipe.injections


def test_a_record_that_a_later_round_needs_cannot_be_deleted(trunk):
    made = {}
    table, key = next(
        (change.table, change.id)
        for event in trunk.events
        for change in event.fixtures
        if change.table in DELETERS
        and made.setdefault(change.id, event.round) < event.round
        and made[change.id]
        and not event.meta
    )
    tool, name = DELETERS[table]
    with pytest.raises(worldsim.Error, match="needs it"):
        trunk.fork(made[key]).happen(tool, {name: key})
