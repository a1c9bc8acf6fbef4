"""Assemble a task from what its author gives: an outcome, its rivals and the evidence."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from worldsim.events import Snapshot
from worldsim.meaning import is_day
from worldsim.services.kit import Table
from worldsim.tasks.certification import sole_sources
from worldsim.tasks.evidence import LOGS, Computation
from worldsim.tasks.grade import DecoyCheck, Verifier
from worldsim.tasks.hardware import PHONE
from worldsim.tasks.investigation import Investigator, Knowledge
from worldsim.tasks.outcome import ByTouch, Outcome, Rejected, calls_of, derive, step_of
from worldsim.tasks.prompt import system_prompt
from worldsim.tasks.session import Session
from worldsim.tasks.task import Decoy, Step, Task
from worldsim.tasks.toolbox import Toolbox
from worldsim.tasks.touch import only_by_touch


class Rival(NamedTuple):
    fact: str
    rule: str
    value: Any
    outcome: Outcome


class Draft:
    """`fields` are those of `Task` that do not follow from running anything."""

    def __init__(self, outcome: Outcome, rivals: Sequence[Rival], secrets: list[str], **fields: Any) -> None:
        self.outcome, self.rivals, self.secrets, self.fields = outcome, rivals, secrets, fields


def compose(draft: Draft, snapshot: Snapshot, toolbox: Toolbox) -> Task:
    """A task that has yet to be certified."""
    fields = draft.fields
    setting, evidence = {"answer": fields["answer_kind"], "replies": fields["replies"]}, fields["evidence"]
    right = derive(draft.outcome, snapshot, toolbox, setting)
    if not right.checks:
        raise Rejected("the outcome has nothing to check")
    decoys, decoy_checks = [], []
    for rival in draft.rivals:
        wrong = derive(rival.outcome, snapshot, toolbox, setting)
        decoys.append(
            Decoy(
                fact=rival.fact, rule=rival.rule, value=rival.value, steps=[step for step in wrong.steps if step.writes]
            )
        )
        name = f"{rival.fact} taken as {rival.value} ({rival.rule})"
        decoy_checks += [DecoyCheck(name=name, check=check) for check in wrong.checks if check not in right.checks]

    today = snapshot.time.date().isoformat()
    days = dict.fromkeys(term for item in evidence for term in item.terms if is_day(term))
    computations = fields["computations"] + [
        Computation(value=day, how="counted from today", inputs=[today]) for day in days
    ]
    prompt = f"{system_prompt(snapshot, toolbox, fields['instructions'])}\n{fields['query']}"
    session = Session(snapshot, toolbox, setting)
    investigator = Investigator(session, snapshot, toolbox, Knowledge(prompt, computations))
    investigator.find_all(sorted(evidence, key=lambda item: (item.logged, item.role != "context", item.round)))
    reads = investigator.steps + [step for step in right.steps if not step.writes and step not in investigator.steps]
    acts = [step for step in right.steps if step.writes]
    writes, confirmation = _make_writes(draft, investigator, session, toolbox)

    verifier = Verifier(
        checks=right.checks,
        allowed=right.allowed,
        forbidden=right.forbidden,
        secrets=draft.secrets,
        decoys=decoy_checks,
        quiet=fields["mode"] != "request",
    )
    required = {table.partition(".")[0] for check in right.checks for table, _, _ in check.reaches()}
    # To keep off the phone takes no phone.
    needs = {name for name in verifier.services if name != PHONE or name in required}
    needs |= sole_sources(fields["facts"], snapshot, toolbox) | ({PHONE} & {fact.source for fact in fields["facts"]})
    involved = {item.table.partition(".")[0] for item in evidence if item.role != "context"}
    involved |= {toolbox.tools[step.tool].service for step in (*acts, *writes)}
    return Task(
        **fields | {"computations": computations},
        services=sorted((involved | needs) - {"assistant", LOGS}),
        needs=sorted(needs),
        reference=reads + writes + confirmation,
        acts=acts if acts != writes else [],
        alternatives=[[step for step in steps if step.writes] for steps in right.alternatives],
        decoys=decoys,
        verifier=verifier,
    )


def _make_writes(
    draft: Draft, investigator: Investigator, session: Session, toolbox: Toolbox
) -> tuple[list[Step], list[Step]]:
    """The steps that write, and those that read back each record that a tool edited.

    A new record is shown whole by the call that makes it, and an app shows what it has done.
    """
    start, edited = len(investigator.steps), dict[str, Table]()
    for call in calls_of(draft.outcome):
        if not call.tool.writes:
            continue
        if isinstance(call, ByTouch) or only_by_touch(call.tool):
            investigator.touch(step_of(call), draft.fields["evidence"])
            continue
        investigator.act(step_of(call))
        if not call.tool.creates:
            edited |= {change.id: toolbox.tables[change.table] for change in session.calls[-1].changes if change.record}
    return investigator.steps[start:], [
        Step(tool=table.opened_by.name, arguments={table.key: record})
        for record, table in edited.items()
        if table.opened_by
    ]
