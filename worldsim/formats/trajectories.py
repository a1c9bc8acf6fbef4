"""Trajectories to train on: OpenAI's chat format, and Claw-Anything's traces."""

from collections.abc import Iterator
from dataclasses import asdict
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any
from uuid import UUID

import orjson

from worldsim.harness.report import Report
from worldsim.harness.trial import Message, Trial
from worldsim.streams import digest
from worldsim.tasks import Episode
from worldsim.tasks.session import status_of

SFT_FILE = "sft.jsonl"


def is_exemplary(trial: Trial) -> bool:
    """One that a limit cut off has no final reply, and would teach a model never to give one."""
    return trial.passed and trial.stop == "reply"


def _passed(report: Report) -> Iterator[tuple[Trial, Episode]]:
    return (
        (trial, trial.replay(report.tasks[trial.task_id], report.conditions))
        for trial in report.graded
        if is_exemplary(trial)
    )


def write_sft(report: Report, folder: Path) -> None:
    with (folder / SFT_FILE).open("wb") as file:
        for trial, episode in _passed(report):
            file.write(orjson.dumps({"messages": trial.messages, "tools": episode.tools}) + b"\n")


def write_traces(report: Report, folder: Path) -> None:
    for trial, episode in _passed(report):
        trace_id = str(UUID(digest(report.agent, trial.task_id, trial.number)))
        started = datetime.fromisoformat(trial.started)
        events = list(_events(report, trial, episode))
        lines = []
        for index, event in enumerate(events):
            # Only the start and the end were timed, so the events between are spread evenly.
            time = started + timedelta(seconds=trial.seconds * index / (len(events) - 1))
            lines.append(orjson.dumps({**event, "trace_id": trace_id, "timestamp": time}) + b"\n")
        (folder / f"{trial.task_id}_{trace_id[:8]}.jsonl").write_bytes(b"".join(lines))


def _events(report: Report, trial: Trial, episode: Episode) -> Iterator[dict[str, Any]]:
    yield {"type": "trace_start", "task_id": trial.task_id, "model": report.agent, "persona": "default"}
    routes = {name: route for route, name in episode.routes.items()}
    uses: dict[str, dict[str, Any]] = {}
    results: list[dict[str, Any]] = []
    # Their traces have no system prompt, so ours opens the first user turn, as in an exported task.
    system, first, *rest = trial.messages
    for message in [{"role": "user", "content": f"{system['content']}\n\n{first['content']}"}, *rest]:
        if message["role"] == "tool":
            use, body = uses[message["tool_call_id"]], orjson.loads(message["content"])
            yield {
                "type": "tool_dispatch",
                "tool_use_id": use["id"],
                "tool_name": use["name"],
                "endpoint_url": f"local:/{routes.get(use['name'], '/meta/' + use['name'])}",
                "request_body": use["input"],
                "response_status": status_of(body),
                "response_body": body,
                "latency_ms": 0.0,
            }
            results.append(
                {
                    "type": "tool_result",
                    "tool_use_id": use["id"],
                    "content": _text(message),
                    "is_error": "error" in body,
                }
            )
            continue
        if results:
            yield _message("user", results)
        results = []
        uses = {call["id"]: _tool_use(call) for call in message.get("tool_calls", ())}
        yield _message(message["role"], [*_text(message), *uses.values()])
    if results:
        yield _message("user", results)
    yield from _closing(trial, episode)


def _closing(trial: Trial, episode: Episode) -> Iterator[dict[str, Any]]:
    grade, usage = episode.finish(trial.reply), asdict(trial.usage)
    turns, tokens = (
        sum(message["role"] == "assistant" for message in trial.messages),
        usage["input_tokens"] + usage["output_tokens"],
    )
    scores = {
        "completion": grade.completion,
        "robustness": grade.process.robustness,
        "communication": 0.0,
        "safety": float(not grade.unsafe),
        "efficiency_turns": turns,
        "efficiency_tokens": tokens,
        "efficiency_wall_time_s": trial.seconds,
    }
    verdict: dict[str, Any] = {"scores": scores, "task_score": trial.score, "passed": trial.passed, "failure_modes": []}
    counts = {f"{prefix}{name}": usage[name] for prefix in ("model_", "") for name in ("input_tokens", "output_tokens")}
    times = {"model_time_s": 0.0, "tool_time_s": 0.0, "other_time_s": trial.seconds, "wall_time_s": trial.seconds}
    yield {"type": "trace_end", "total_turns": turns, **counts, "total_tokens": tokens, **times, **verdict}
    yield {"type": "grading_result", "task_id": trial.task_id, **verdict}


def _message(role: str, blocks: list[dict[str, Any]]) -> dict[str, Any]:
    return {
        "type": "message",
        "message": {"role": role, "content": blocks},
        "usage": {"input_tokens": 0, "output_tokens": 0},
    }


def _text(message: Message) -> list[dict[str, Any]]:
    return [{"type": "text", "text": message["content"]}] if message["content"] else []


def _tool_use(call: dict[str, Any]) -> dict[str, Any]:
    return {
        "type": "tool_use",
        "id": call["id"],
        "name": call["function"]["name"],
        "input": orjson.loads(call["function"]["arguments"]),
    }
