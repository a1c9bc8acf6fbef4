"""A person's attempt at a task. Until it is finished, it gives out only what an agent would get."""

import secrets
from threading import Lock
from typing import Any

from worldsim.errors import Error
from worldsim.tasks import Episode, Grade, Task
from worldsim.tasks.session import SCREENSHOT
from worldsim.ui.browser.calls import calls_data, screen_data
from worldsim.ui.browser.replay import change_data

_ATTEMPTS_KEPT = 32


class Attempt:
    def __init__(self, task: Task) -> None:
        self._task, self._episode = task, task.episode(screenshots=True)
        self._grade: Grade | None = None
        self._calls: list[dict[str, Any]] = []
        self._turn = Lock()
        # From a fork, so that it is not among the calls.
        first = self._episode.fork().call("phone_screenshot")
        self._screen = screen_data(first) if SCREENSHOT in first else None

    def opening(self) -> dict[str, Any]:
        tools = [
            {
                "name": name,
                "service": tool.service,
                "description": tool.description,
                "writes": tool.writes,
                "schema": tool.schema,
            }
            for name, tool in self._episode.offered.items()
        ]
        return {"task": self._task.id, "messages": self._episode.messages, "tools": tools}

    def progress(self, since: int = 0) -> dict[str, Any]:
        with self._turn:
            verdict = self._grade and self._grade.to_data() | {"changes": changes_of(self._task, self._episode)}
            return {"calls": self._calls[since:], "screen": self._screen, "verdict": verdict}

    def call(self, tool: str, arguments: dict[str, Any]) -> dict[str, Any]:
        with self._turn:
            if self._grade:
                raise Error("This attempt is finished: start another.")
            made, result = len(self._calls), self._episode.call(tool, arguments)
            self._calls += calls_data(self._episode.calls[made:], screen=self._screen)
            if SCREENSHOT in result:
                self._screen = screen_data(result)
        return self.progress(made)

    def finish(self, reply: str) -> dict[str, Any]:
        with self._turn:
            self._grade = self._grade or self._episode.finish(reply)
        return self.progress(len(self._calls))


class Attempts:
    """The latest few, finished or not, so that a page can be reloaded."""

    def __init__(self) -> None:
        self._held: dict[str, Attempt] = {}
        self._lock = Lock()

    def start(self, task: Task) -> str:
        key, attempt = secrets.token_hex(4), Attempt(task)
        with self._lock:
            self._held = dict([*self._held.items(), (key, attempt)][-_ATTEMPTS_KEPT:])
        return key

    def __getitem__(self, key: str) -> Attempt:
        if (attempt := self._held.get(key)) is None:
            raise Error("That attempt is no longer held: open the task again.")
        return attempt


def changes_of(task: Task, episode: Episode) -> list[dict[str, Any]]:
    snapshot = task.snapshot
    return [
        change_data(snapshot, change, snapshot.tables[change.table].get(change.id)) | {"record": change.record}
        for change in episode.changes
    ]
