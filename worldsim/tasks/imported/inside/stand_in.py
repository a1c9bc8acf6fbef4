"""What most graders import from claw_anything or claw_eval, for when neither is installed."""

import inspect
import json
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import SimpleNamespace
from typing import Any, TypeAlias

TASKS: Path  # the folder of task folders, which the host gives
Audits: TypeAlias = dict[str, dict[str, Any]] | None
REMEDY = "install its own project's package, or keep the task inside that project's checkout"
_LACKING = ("assert_effect", "grounding_score", "detect_silent_failure", "build_evidence")
_LACKING_FORMATS = ("format_conversation_detailed", "format_audit_artifacts")
_QUOTED = 300  # characters of a call or a result


class TraceMessage(SimpleNamespace):
    @classmethod
    def model_validate(cls, data: dict[str, Any]) -> "TraceMessage":
        role, blocks = data["message"]["role"], [SimpleNamespace(**block) for block in data["message"]["content"]]
        text = "\n".join(block.text for block in blocks if block.type == "text")
        usage = SimpleNamespace(input_tokens=0, output_tokens=0)
        return cls(message=SimpleNamespace(role=role, content=blocks, text=text), usage=usage)


class ToolDispatch(SimpleNamespace):
    @classmethod
    def model_validate(cls, data: dict[str, Any]) -> "ToolDispatch":
        return cls(**data)


class TaskDefinition(SimpleNamespace):
    @classmethod
    def model_validate(cls, data: dict[str, Any]) -> "TaskDefinition":
        return cls(
            **{"judge_rubric": "", "reference_solution": "", **data, "prompt": SimpleNamespace(**data["prompt"])}
        )


class MediaLoad:
    """Graders name it only in annotations."""


@dataclass
class DimensionScores:
    completion: float = 0.0
    robustness: float = 0.0
    communication: float = 0.0
    safety: float = 1.0
    efficiency_turns: int = 0
    efficiency_tokens: int = 0
    efficiency_wall_time_s: float = 0.0


def _said(messages: Sequence[TraceMessage]) -> list[str]:
    return [turn.message.text for turn in messages if turn.message.role == "assistant"]


def _transcript(messages: Sequence[TraceMessage]) -> Iterator[str]:
    for turn in messages:
        for block in turn.message.content:
            if block.type == "tool_use":
                yield f"[TOOL CALL] {block.name}({json.dumps(block.input, ensure_ascii=False)[:_QUOTED]})"
            elif block.type == "tool_result":
                yield f"[TOOL {'ERROR' if block.is_error else 'RESULT'}] {block.content[0]['text'][:_QUOTED]}"
            elif block.text:
                yield f"[{turn.message.role.upper()}]: {block.text}"


class AbstractGrader:
    def __getattr__(self, name: str) -> Any:
        if name in (*_LACKING, *_LACKING_FORMATS):
            raise SystemExit(f"it calls {name}: {REMEDY}")  # not an Exception, which a grader might turn into a score
        raise AttributeError(f"{type(self).__name__} has no attribute {name!r}")

    @staticmethod
    def _get_final_assistant_text(messages: Sequence[TraceMessage]) -> str:
        return "".join(_said(messages)[-1:])

    @staticmethod
    def _get_all_assistant_text(messages: Sequence[TraceMessage]) -> str:
        return "\n".join(_said(messages))

    @staticmethod
    def format_conversation(messages: Sequence[TraceMessage], dispatches: object = None) -> str:
        return "\n".join(_transcript(messages))

    @staticmethod
    def get_service_actions(audit_data: Audits, service: str, action_key: str) -> list[Any]:
        return list((audit_data or {}).get(service, {}).get(action_key, ()))

    @classmethod
    def get_audit_calls(cls, audit_data: Audits, service: str) -> list[Any]:
        return cls.get_service_actions(audit_data, service, "calls")

    @classmethod
    def summarize_actions(cls, audit_data: Audits) -> str:
        routes = {name: [call["endpoint"] for call in audit["calls"]] for name, audit in (audit_data or {}).items()}
        return "\n".join(f"{name}: {', '.join(called)}" for name, called in routes.items() if called) or "No calls."

    @staticmethod
    def compute_robustness(dispatches: Sequence[ToolDispatch]) -> float:
        """The share of failing tools that later succeed, or that of successful calls up to a half, if that is more."""
        recovered: dict[str, bool] = {}
        for call in dispatches:
            if call.response_status >= 400:
                recovered.setdefault(call.tool_name, False)
            elif call.tool_name in recovered:
                recovered[call.tool_name] = True
        if not recovered:
            return 1.0
        successes = len([call for call in dispatches if call.response_status < 400]) / len(dispatches)
        return round(max(sum(recovered.values()) / len(recovered), min(successes, 0.5)), 2)

    @staticmethod
    def compute_communication_substance(final_text: str, tool_entities: Sequence[str], format_score: float) -> float:
        if not tool_entities:
            return min(format_score, 0.7)
        named = sum(entity in final_text for entity in tool_entities) / len(tool_entities)
        return round(min((min(named / 0.4, 1) + format_score) / 2, 1), 2)


def grader_in(folder: Path) -> type:
    """The first class by name that the folder's grader.py defines on anyone's AbstractGrader."""
    spec = spec_from_file_location(f"grader_of_{folder.name}", folder / "grader.py")
    assert spec and spec.loader
    sys.modules[spec.name] = module = module_from_spec(spec)
    spec.loader.exec_module(module)
    for _, kind in inspect.getmembers(module, inspect.isclass):
        if kind.__module__ == spec.name and any(base.__name__ == "AbstractGrader" for base in kind.__mro__[1:]):
            return kind
    raise SystemExit("it defines no subclass of AbstractGrader")


def load_peer_grader(task_id: str, tasks_dir: str | Path | None = None) -> type:
    return grader_in(Path(tasks_dir or TASKS) / task_id)  # noqa: F821
