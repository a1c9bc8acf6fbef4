"""The built-in loop: a model calls tools until it replies without one."""

import time

import orjson

from worldsim.harness.agents import Agent
from worldsim.harness.settings import Settings
from worldsim.harness.trial import Attempt, Message, call_message, result_message
from worldsim.llm import Budget, Completion, ContextOverflow, Model, ProviderError
from worldsim.tasks import Episode, Task
from worldsim.tasks.session import SCREENSHOT

MAX_TOOLS = 128  # the most that OpenAI takes in one request
_PICTURES_KEPT = 3
_NUDGES = 2
_NUDGE = "Your reply was empty. Carry on with a tool call, or give your final reply."
_DROPPED = "[This result was dropped to make room. Call the tool again if you need it.]"


class Loop(Agent):
    def __init__(self, name: str, settings: Settings, budget: Budget) -> None:
        sampling = {"temperature": settings.temperature, "max_tokens": settings.max_tokens}
        options = {key: value for key, value in sampling.items() if value is not None} | settings.model_options
        self.name = name
        self.model = Model(
            name,
            budget,
            settings.api_base,
            settings.api_key,
            settings.price,
            settings.request_timeout,
            settings.retries,
            options,
        )
        self.sees = self.model.sees

    def act(self, task: Task, episode: Episode, attempt: Attempt, settings: Settings) -> None:
        attempt.messages = messages = list[Message](episode.messages)
        dropped: set[int] = set()
        pictures: dict[int, str] = {}  # by the place of their result. They are sent, and never stored
        # Time lost to a provider's failures is not the agent's, so only requests that succeed count.
        seconds, nudges = 0.0, 0
        while attempt.turns < settings.max_turns and seconds < settings.timeout:
            reply = self._ask(episode, messages, dropped, pictures, attempt.turns)
            if reply is None:
                attempt.stop = "context"
                return
            attempt.usage.add(reply)
            attempt.turns += 1
            started = time.monotonic()
            if reply.calls:
                _call_tools(episode, reply, messages, pictures)
            elif reply.text.strip() or nudges == _NUDGES:
                attempt.reply = reply.text
                messages.append({"role": "assistant", "content": reply.text})
                return
            else:
                nudges += 1
                messages.append({"role": "user", "content": _NUDGE})
            seconds += reply.seconds + time.monotonic() - started
        attempt.stop = "turns" if attempt.turns >= settings.max_turns else "time"

    def _ask(
        self, episode: Episode, messages: list[Message], dropped: set[int], pictures: dict[int, str], turns: int
    ) -> Completion | None:
        """When the context overflows, drop the older half of the results. None if the model has filled it itself."""
        while True:
            try:
                return self.model.complete(_sent(messages, dropped, pictures), episode.tools)
            except ContextOverflow as overflow:
                results = [
                    index
                    for index, message in enumerate(messages)
                    if message["role"] == "tool" and index not in dropped
                ]
                if not turns:
                    raise ProviderError(
                        f"The prompt alone is too long for the model: try skill mode. {overflow}"
                    ) from None
                if not results:
                    return None
                dropped.update(results[: (len(results) + 1) // 2])


def _sent(messages: list[Message], dropped: set[int], pictures: dict[int, str]) -> list[Message]:
    """Few providers take an image in a tool's result, so a turn's pictures follow its results as the user's message."""
    sent: list[Message] = []
    parts: list[Message] = []
    for index, message in enumerate(messages):
        sent.append(message | {"content": _DROPPED} if index in dropped else message)
        if index in pictures and index not in dropped:
            parts.append({"type": "text", "text": f"The phone's screen after call {message['tool_call_id']}:"})
            parts.append({"type": "image_url", "image_url": {"url": f"data:image/png;base64,{pictures[index]}"}})
        if parts and (index + 1 == len(messages) or messages[index + 1]["role"] != "tool"):
            sent.append({"role": "user", "content": parts})
            parts = []
    return sent


def _call_tools(episode: Episode, reply: Completion, messages: list[Message], pictures: dict[int, str]) -> None:
    # Some servers give no ids, or the same one twice.
    distinct = len({key for key, _, _ in reply.calls if key}) == len(reply.calls)
    calls = [
        (key if distinct else f"call_{len(messages)}_{index}", name, arguments)
        for index, (key, name, arguments) in enumerate(reply.calls)
    ]
    messages.append(call_message(reply.text, calls))
    for key, name, arguments in calls:
        result = episode.call(name, arguments)
        if (picture := result.pop(SCREENSHOT, None)) and episode.screenshots:
            pictures[len(messages)] = picture
        if len(pictures) > _PICTURES_KEPT:
            del pictures[min(pictures)]
        messages.append(result_message(key, orjson.dumps(result)))
