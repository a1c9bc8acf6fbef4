"""One attempt at one task, as it is stored and reported."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

import orjson

from worldsim.harness.settings import EpisodeOptions
from worldsim.llm import Completion
from worldsim.tasks import Episode, Task
from worldsim.tasks.audit import Observed
from worldsim.tasks.data import Data

Message: TypeAlias = dict[str, Any]
# Only a graded trial says anything about the agent.
Status: TypeAlias = Literal["graded", "provider_error", "harness_error", "judge_error", "over_budget"]
Stop: TypeAlias = Literal["reply", "turns", "time", "context"]


@dataclass
class Usage:
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = None  # None if nothing with a known price was used

    def add(self, more: "Completion | Usage") -> None:
        self.input_tokens += more.input_tokens
        self.output_tokens += more.output_tokens
        self.cost = self.cost if more.cost is None else (self.cost or 0) + more.cost


@dataclass
class Attempt:
    """What an agent has done so far. It is filled in as it goes, so that a failure still accounts for its spending."""

    usage: Usage
    reply: str = ""
    stop: Stop = "reply"
    turns: int = 0
    messages: list[Message] | None = None  # None if they follow from the episode's calls


# Built now, and not by whichever threads first make one.
class Trial(Data, defer_build=False):
    task_id: str
    number: int
    status: Status
    error: str = ""
    started: str
    seconds: float
    stop: Stop
    turns: int
    usage: Usage
    calls: list[tuple[str, str]]  # each tool and its arguments, as given
    observed: dict[int, Observed] = {}  # what real devices made of calls, by their place in `calls`
    nested: list[int] = []  # the places of those that a command in the shell made
    messages: list[Message]
    reply: str
    grade: dict[str, Any] | None = None
    cause: str | None = None
    judgement: tuple[float, str] | None = None
    judge_usage: Usage | None = None
    score: float | None = None  # the grade's, less what a judge takes off

    @property
    def passed(self) -> bool:
        return bool(self.grade and self.grade["passed"])

    @property
    def cost(self) -> float | None:
        costs = [usage.cost for usage in (self.usage, self.judge_usage) if usage and usage.cost is not None]
        return sum(costs) if costs else None

    def replay(self, task: Task, options: EpisodeOptions) -> Episode:
        """The episode again, unfinished and with no real device. Injected errors recur: they follow from the seed."""
        episode, nested = task.episode(**options.for_episode(self.number), replaying=True), set(self.nested)
        for place, (tool, arguments) in enumerate(self.calls):
            episode.repeat(tool, arguments, self.observed.get(place), place in nested)
        return episode

    def __repr__(self) -> str:
        verdict = self.error or ("passed" if self.passed else f"score {self.score:g}, {self.cause}")
        return f"<Trial {self.number} of {self.task_id}: {verdict}>"

    __str__ = __repr__


def stored_calls(episode: Episode) -> dict[str, Any]:
    """The fields of a trial from which `replay` makes this episode again."""
    calls = list(enumerate(episode.calls))
    return {
        "calls": [(call.tool, call.arguments_json.decode()) for _, call in calls],
        "observed": {
            place: Observed(call.result_json.decode(), call.ok, call.changes) for place, call in calls if call.real
        },
        "nested": [place for place, call in calls if call.nested],
    }


def call_message(text: str, calls: list[tuple[str, str, str]]) -> Message:
    """An assistant's turn. Arguments that are no JSON object are left out, since providers refuse such a history."""
    made = [
        {
            "id": key,
            "type": "function",
            "function": {"name": name, "arguments": arguments if _is_object(arguments) else "{}"},
        }
        for key, name, arguments in calls
    ]
    return {"role": "assistant", "content": text or None, "tool_calls": made}


def result_message(key: str, result: bytes) -> Message:
    return {"role": "tool", "tool_call_id": key, "content": result.decode()}


def transcript(episode: Episode, reply: str) -> list[Message]:
    """The chat of an agent whose own words we did not see: one call a turn."""
    messages: list[Message] = list(episode.messages)
    for number, call in enumerate((call for call in episode.calls if not call.nested), 1):
        messages.append(call_message("", [(f"call_{number}", call.tool, call.arguments_json.decode())]))
        messages.append(result_message(f"call_{number}", call.result_json))
    return [*messages, {"role": "assistant", "content": reply}]


def _is_object(text: str) -> bool:
    try:
        return isinstance(orjson.loads(text), dict)
    except ValueError:
        return False
