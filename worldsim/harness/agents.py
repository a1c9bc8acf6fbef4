"""Agents: the reference, the idle one, and any Python callable."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager
from functools import cache, partial
from threading import Lock, Thread
from typing import Any, TypeAlias

from worldsim.errors import Error
from worldsim.files import StrPath
from worldsim.harness.settings import Settings
from worldsim.harness.trial import Attempt
from worldsim.streams import digest
from worldsim.tasks import Episode, Task
from worldsim.tasks.audit import status_of
from worldsim.tasks.hardware import on_phone
from worldsim.tasks.session import SCHEMA_TOOL

Function: TypeAlias = Callable[[Episode], str | Awaitable[str | None] | None]
_REFERENCE_TRIES = 200
_GRACE = 1.0  # so that an async agent is cancelled only after its time is seen to be up
_loop_lock = Lock()


class HarnessError(Error):
    """The program around the model broke. It says nothing about the model's skill."""


class Agent:
    name: str
    sees = False  # whether it gets screenshots when a run does not say

    @contextmanager
    def running(self, settings: Settings, hidden: Sequence[StrPath]) -> Iterator[None]:
        """Set up for a run. The folders `hidden` hold answers, and must stay out of the agent's reach."""
        yield

    def act(self, task: Task, episode: Episode, attempt: Attempt, settings: Settings) -> None:
        raise NotImplementedError


class Idle(Agent):
    name = "idle"

    def act(self, task: Task, episode: Episode, attempt: Attempt, settings: Settings) -> None:
        attempt.reply = "Done."


class Reference(Agent):
    """Plays the reference solution, and tries again after an injected error."""

    name = "reference"

    def act(self, task: Task, episode: Episode, attempt: Attempt, settings: Settings) -> None:
        if task.imported:
            raise HarnessError("An imported task has no reference solution that can be played.")
        if settings.android and any(on_phone(step.tool) for step in task.reference):
            raise HarnessError("The reference taps the simulated phone's screens, so it cannot work a real phone.")
        if episode.tool_mode == "skill":
            episode.call(SCHEMA_TOOL, {"tool_names": list(dict.fromkeys(step.tool for step in task.reference))})
        for step in task.reference:
            for _ in range(_REFERENCE_TRIES):
                result = episode.call(step.tool, step.arguments)
                if status_of(result) not in (429, 500):
                    break
            # Under an ablation it cannot read what it needs, and must not go on with what it could not have known.
            if "error" in result:
                attempt.reply = "I could not find what I needed."
                return
        attempt.reply = _closing_words(task)


def _closing_words(task: Task) -> str:
    for step in task.reference:
        if step.tool == "assistant_submit_answer":
            return f"The answer is {step.arguments['answer']}."
        if step.tool == "assistant_notify_user":
            return str(step.arguments["message"])
    return "Nothing needs your attention." if task.mode == "quiet" else "Done."


class FunctionAgent(Agent):
    """A callable, sync or async, that takes an episode and returns its final reply."""

    def __init__(self, function: Function) -> None:
        self.function = function
        self.name = _name_of(function)

    def act(self, task: Task, episode: Episode, attempt: Attempt, settings: Settings) -> None:
        # A thread cannot be killed, so one that overruns is left behind with a finished episode that takes no calls.
        outcome: Future[Any] = Future()
        Thread(target=self._call, args=(episode, outcome, settings.timeout), daemon=True).start()
        if not wait([outcome], settings.timeout).done:
            attempt.stop = "time"
        elif error := outcome.exception():
            raise HarnessError(f"{self.name} raised {type(error).__name__}: {error}") from error
        else:
            # If it finished the episode itself, it may well have returned the grade.
            attempt.reply = episode.reply if episode.reply is not None else str(outcome.result() or "")

    def _call(self, episode: Episode, outcome: Future[Any], timeout: float) -> None:
        try:
            reply = self.function(episode)
            if inspect.isawaitable(reply):
                bounded = asyncio.wait_for(reply, timeout + _GRACE)
                reply = asyncio.run_coroutine_threadsafe(bounded, _shared_loop()).result()
            outcome.set_result(reply)
        except BaseException as error:
            outcome.set_exception(error)


def _name_of(function: Callable[..., Any]) -> str:
    """A run resumes only for the same name, so two lambdas or two partials must not share one."""
    if isinstance(function, partial):
        given = [*enumerate(function.args), *sorted(function.keywords.items())]
        settings = [(key, value) for key, value in given if isinstance(value, str | int | float | None)]
        return f"{_name_of(function.func)} ({digest(settings)[:6]})"
    name: str = getattr(function, "__qualname__", type(function).__qualname__)
    if name.endswith("<lambda>"):
        code = function.__code__
        constants = [value for value in code.co_consts if not inspect.iscode(value)]
        return f"lambda ({digest(code.co_code, code.co_names, constants)[:6]})"
    return name


def _shared_loop() -> asyncio.AbstractEventLoop:
    """One loop for all async agents, since their clients bind to one, and a notebook's own is busy waiting for us."""
    with _loop_lock:
        return _start_loop()


@cache
def _start_loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    Thread(target=loop.run_forever, daemon=True).start()
    return loop
