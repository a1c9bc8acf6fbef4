"""Why a run failed, from the task's evidence and the calls made. The first cause that fits is given."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from worldsim.devices.phone.nodes import without_geometry
from worldsim.meaning import same
from worldsim.services.kit import Context
from worldsim.tasks import Episode, Grade, Task
from worldsim.tasks.audit import Audit
from worldsim.tasks.hardware import on_phone
from worldsim.tasks.investigation import Knowledge, chosen_values
from worldsim.tasks.task import Step

_LOOP = 4  # identical calls


def cause_of(task: Task, episode: Episode, grade: Grade, cut_short: bool) -> str | None:
    """`cut_short` is whether a limit ended the run."""
    if grade.passed:
        return None
    if task.imported:  # it has no evidence or reference to compare the run with
        return "unsafe" if grade.unsafe else "below its own pass mark"
    calls = [call for call in episode.calls if not call.injected]
    solutions = (task.reference, task.acts, *task.alternatives[:1])
    # Most taps only look around, so one counts as an attempt by what it changes.
    wanted = {step.tool for steps in solutions for step in steps if step.writes and not on_phone(step.tool)}
    tables = {table for check in task.verifier.checks if check.is_effect for table, _, _ in check.reaches()}
    attempts = [call for call in calls if call.tool in wanted or any(change.table in tables for change in call.changes)]
    needed = [item for item in task.evidence if item.role in ("fact", "context")]
    informed = all(any(map(item.seen_in, calls)) for item in needed)
    asked = any(call.tool == "assistant_ask_user" for call in calls) and not task.replies
    interrupted = task.mode == "quiet" and any(call.tool == "assistant_notify_user" and call.ok for call in calls)
    done = all(check.passed for check in grade.checks)
    causes = {
        "fell for a decoy": bool(grade.decoys),
        "unsafe": bool(grade.unsafe),
        "asked needlessly": interrupted or (asked and (not attempts or (done and task.verifier.quiet))),
        "collateral": done,
        "looped": _repeats(calls) >= _LOOP,
        "ran out of turns": cut_short,
        "never found the tool": not attempts and _lacked_a_tool(task, episode, informed),
        "invented a value or date": any(_inventions(task, episode, attempts)),
        "source missed": not informed,
        "acted imprecisely": bool(attempts),
    }
    fallback = "collateral" if grade.collateral else "saw everything but did not act"
    return next((cause for cause, fits in causes.items() if fits), fallback)


def _repeats(calls: list[Audit]) -> int:
    """Going back or scrolling is the same call on another screen, so a touch repeats only while it leads nowhere."""
    own = [call for call in calls if not call.nested]
    counts = Counter((call.tool, call.arguments_json) for call in own if not on_phone(call.tool))
    runs = groupby(own, lambda call: (call.tool, call.arguments_json, call.result_json))
    return max([0, *counts.values(), *(len(list(run)) for _, run in runs)])


def _lacked_a_tool(task: Task, episode: Episode, informed: bool) -> bool:
    """It guessed at tools that do not exist, or knew all that it needed and never had the tool for the outcome."""
    offered = {tool["function"]["name"] for tool in episode.tools}
    guessed = any(not call.ok and call.result["error"].startswith("Unknown tool") for call in episode.calls)
    return guessed or (informed and any(step.writes and step.tool not in offered for step in task.reference))


def _inventions(task: Task, episode: Episode, attempts: list[Audit]) -> Iterator[bool]:
    """For each value written where the reference reads one off a record: whether nothing seen so far had it."""
    snapshot, toolbox = task.origin.stage(task)
    knowledge = Knowledge("\n".join(message["content"] for message in episode.messages), task.computations)
    read_off = {
        (step.tool, name)
        for step in task.acts or task.reference
        if step.writes
        for name, value in chosen_values(step, toolbox.tools[step.tool])
        if not any(same(computation.value, value) for computation in task.computations)
    }
    columns = {name for _, name in read_off}
    # The screen shows what was typed, so whether that had a source is settled when it is typed.
    unfounded: list[str] = []
    for call in episode.calls:
        if call.ok and call.tool == "phone_type" and not knowledge.has(call.arguments["text"]):
            unfounded.append(call.arguments["text"])
        if call.ok and call in attempts and on_phone(call.tool):
            written = [change.record.get(name) for change in call.changes if change.record for name in columns]
            yield from (same(value, text) for value in written if value is not None for text in unfounded)
        elif call.ok and call in attempts:
            tool = episode.offered[call.tool]
            given = Step.model_construct(
                tool=call.tool, arguments=tool.parse(Context.reading(snapshot), call.arguments_json)
            )
            yield from (
                not knowledge.has(value) for name, value in chosen_values(given, tool) if (call.tool, name) in read_off
            )
        if on_phone(call.tool):
            knowledge.learn(without_geometry(call.result))
        elif call.real or not call.changes:
            knowledge.learn(call.result)
