"""A run's trials, and the trajectory of one."""

from collections.abc import Iterator
from typing import Any

import orjson

from worldsim.errors import Error
from worldsim.harness.report import Report
from worldsim.harness.trial import Message, Trial
from worldsim.tasks.audit import Audit
from worldsim.ui.browser.calls import calls_data
from worldsim.ui.browser.playing import changes_of
from worldsim.ui.browser.records import card

_LISTED = ("task_id", "number", "status", "error", "passed", "score", "cause", "stop", "seconds")


def overview(report: Report) -> dict[str, Any]:
    return {"summary": report.summary(), "trials": list(map(_row, report.trials))}


def _row(trial: Trial) -> dict[str, Any]:
    return {name: getattr(trial, name) for name in _LISTED} | {"calls": len(trial.calls)}


def trajectory(report: Report, task_id: str, number: int) -> dict[str, Any]:
    """The chat as it was stored. A replay adds what its calls changed, and which evidence they showed."""
    trial = next((trial for trial in report.trials if (trial.task_id, trial.number) == (task_id, number)), None)
    if trial is None:
        raise Error(f"This run has no trial {number} of the task {task_id!r:.120}.")
    task = report.tasks[task_id]
    with trial.replay(task, report.conditions) as episode:
        replayed = {(call.tool, call.result_json): call for call in episode.calls}
        turns = list(_turns(trial.messages, replayed))
        calls = iter(calls_data([turn for turn in turns if isinstance(turn, Audit)], task.evidence))
        tables = task.snapshot.tables
        return _row(trial) | {
            "turns": [{"call": next(calls)} if isinstance(turn, Audit) else turn for turn in turns],
            "verdict": trial.grade and trial.grade | {"changes": changes_of(task, episode)},
            "judgement": trial.judgement,
            "missed": [
                card(task.snapshot, item.table, item.record, tables[item.table].get(item.record, {}))
                | {"role": item.role}
                for item in task.evidence
                if not any(map(item.seen_in, episode.calls))
            ],
        }


def _turns(messages: list[Message], replayed: dict[tuple[str, bytes], Audit]) -> Iterator[Audit | dict[str, str]]:
    asked: list[Message] = []
    for message in messages:
        text = _text(message.get("content"))
        made = next((call for call in asked if call["id"] == message.get("tool_call_id")), None)
        if made:
            asked.remove(made)
            name, arguments, result = made["function"]["name"], made["function"]["arguments"].encode(), text.encode()
            known = replayed.get((name, result)) or _unreplayed(name, text)
            yield known._replace(arguments_json=arguments)
        elif text:
            yield {"role": message["role"], "text": text}
        asked = list(message.get("tool_calls") or asked)


def _unreplayed(tool: str, text: str) -> Audit:
    """The agent saw something other than the replay gives, such as a result that was cut short."""
    try:
        result = orjson.loads(text)
    except ValueError:
        result = None
    result = result if isinstance(result, dict) else {"text": text}
    return Audit(tool, b"{}", orjson.dumps(result), "error" not in result)


def _text(content: str | list[dict[str, Any]] | None) -> str:
    if isinstance(content, list):
        return "\n".join(part.get("text", "(a picture)") for part in content)
    return content or ""
