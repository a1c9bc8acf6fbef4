"""Each gate is shown to reject a task that has its fault."""

import pytest
from support import writes

from worldsim.tasks.certification import certify
from worldsim.tasks.checks import AnyOf, Called, Created, Match, Sql, Updated
from worldsim.tasks.outcome import Rejected
from worldsim.tasks.task import Step


def changed(task, **fields):
    verifier = {name: fields.pop(name) for name in ("checks", "allowed") if name in fields}
    return task.model_copy(update=fields | {"verifier": task.verifier.model_copy(update=verifier)})


def rejection(task, **fields):
    with pytest.raises(Rejected) as fault:
        certify(changed(task, **fields), *task.origin.stage(task))
    return fault.value.reason


@pytest.fixture
def task(task_of):
    return task_of("move_meeting")


def test_a_sound_task_certifies_again_from_its_data(task):
    stored = type(task).model_validate(task.to_data())
    assert certify(stored, *task.origin.stage(task)) == task.certificate


def test_gate_1_needs_every_tool_table_column_and_record(task):
    hidden = Step(tool="gmail_receive_message", arguments={})
    assert rejection(task, reference=[hidden]) == "gate 1 (reachable): a tool is not offered"
    assert "table does not exist" in rejection(task, checks=[Created(table="gmail.letters", fields={})])
    assert "column does not exist" in rejection(task, checks=[Created(table="gmail.messages", fields={"cc": Match()})])
    missing = Updated(table="calendar.events", record="EVT-0", fields={"title": Match()})
    assert "record does not exist" in rejection(task, checks=[missing])


def test_gate_2_needs_the_reference_to_pass(task):
    assert rejection(task, reference=task.decoys[0].steps) == "gate 2 (reference passes): the reference fails"
    broken = Step(tool="calendar_get_event", arguments={"event_id": "EVT-0"})
    assert "a step fails" in rejection(task, reference=[broken, *task.reference])


def test_gate_3_needs_every_value_grounded_and_all_evidence_shown(task):
    assert rejection(task, reference=writes(task)) == "gate 3 (grounded): a value comes from nowhere"
    assert "from nowhere" in rejection(task, computations=[])
    oracle = Step(tool="workmail_list_messages", arguments={"query": "zanzibar"})
    assert "from nowhere" in rejection(task, reference=[oracle, *task.reference])
    unseen = task.evidence[-1].model_copy(update={"shows": ["words that it does not hold"]})
    assert "never shown" in rejection(task, evidence=[*task.evidence, unseen])
    assert "lacks its rival or its cue" in rejection(
        task, evidence=[item for item in task.evidence if item.role != "cue"]
    )
    assert "has no evidence" in rejection(task, evidence=[item for item in task.evidence if item.role != "fact"])


def test_gate_4_needs_idling_and_listing_to_fail(task, task_of):
    always = Sql(query="select count(*) > 0 from gmail.messages", rows=[[True]])
    assert (
        rejection(task, checks=[*task.verifier.checks, always])
        == "gate 4 (idle scores 0): a check holds when nothing is done"
    )
    question = task_of("who_is_covering")
    answer = writes(question)[0].arguments["answer"]
    substring = Created(table="assistant.answers", fields={"answer": Match(conveys=[[answer]])})
    assert "listing every candidate scores" in rejection(question, checks=[substring])


def test_gate_5_needs_wrong_runs_to_fail(task, task_of):
    toothless = task.decoys[0].model_copy(update={"steps": writes(task)})
    assert rejection(task, decoys=[toothless, task.decoys[1]]) == "gate 5 (wrong runs fail): decoy passes"

    swap = task_of("swap_in_cover")
    removal, addition = swap.verifier.checks
    assert "one step short passes" in rejection(swap, checks=[addition], allowed=[removal])

    reply = task_of("abandoned_reply")
    [mail] = reply.verifier.checks
    assert "duplicate record passes" in rejection(reply, allowed=[mail])
    hedging = changed(
        reply, allowed=[Created(table="workmail.messages", fields={"to": Match(excludes=mail.fields["to"].one_of)})]
    )
    blind = hedging.model_copy(update={"verifier": hedging.verifier.model_copy(update={"decoys": []})})
    assert "outcome plus a decoy passes" in rejection(blind)
    assert "stray record passes" in rejection(task, allowed=[Created(table="calendar.events", fields={})])

    update = task.verifier.checks[0].ways[0][0]
    anywhere = AnyOf(
        ways=[[update.model_copy(update={"record": key})] for key in task.snapshot.tables["calendar.events"]]
    )
    assert "look-alike record passes" in rejection(task, checks=[anywhere])


def test_gate_6_needs_right_runs_to_pass(task):
    only_one_way = task.verifier.checks[0].ways[0]
    assert rejection(task, checks=only_one_way) == "gate 6 (right runs pass): alternative fails"
    [step] = writes(task)
    no_notes = Sql(
        query="select count(*) from notes.notes union all "
        f"select count(*) from calendar.events where start_time = '{step.arguments['start_time']}'",
        rows=[[len(task.snapshot.tables["notes.notes"])], [1]],
    )
    assert "harmless writes fails" in rejection(task, checks=[*task.verifier.checks, no_notes])


def test_gate_7_needs_one_referent_and_a_query_that_gives_nothing_away(task):
    assert (
        rejection(task, referents=["EVT-1", "EVT-2"]) == "gate 7 (one reading): the query does not pick out one thing"
    )
    for leak in (task.facts[0].value, task.evidence[0].record, "calendar_update_event"):
        assert "gives something away" in rejection(task, query=f"{task.query} ({leak})")


def test_gate_8_needs_each_need_to_be_real(task):
    assert (
        rejection(task, needs=[*task.needs, "logs"]) == "gate 8 (needs are real): another source states the same fact"
    )
    [fact], episode = task.facts, task.episode()
    episode.call("notes_create", {"title": fact.about, "content": f"Moved to {fact.value}"})
    with pytest.raises(Rejected, match=r"gate 8.*workmail"):
        certify(task, task.snapshot.after(episode.events), task.origin.stage(task)[1])


def test_a_gate_records_what_cannot_apply(task_of):
    twin = task_of("unpaid_bill", lambda task: task.mode == "quiet")
    trials = twin.certificate.gates[4].trials
    assert trials["one effect short"] == 0 and trials["needless interruption"] == 1
    assert "one effect short: n/a" in str(twin.certificate)


def test_the_order_of_calls_can_be_checked(task):
    [step] = writes(task)
    ordered = changed(task, checks=[*task.verifier.checks, Called(tool="workmail_get_message", before=step.tool)])
    assert certify(ordered, *task.origin.stage(task)).gates
    episode = ordered.episode()
    for each in [step, *task.reference]:
        episode.call(each.tool, each.arguments)
    assert [check.passed for check in episode.finish().checks] == [True, False]
