"""A Gymnasium environment, whose steps are tool calls and whose last step's reward is the score."""

from collections.abc import Mapping
from string import ascii_lowercase
from typing import Any

from worldsim.datasets.streaming import Stream
from worldsim.errors import Error, unknown
from worldsim.formats.adapting import Tasks, listed, needing, options_of, start, text_and_picture
from worldsim.tasks import Episode, Task
from worldsim.tasks.session import SCHEMA_TOOL, SCREENSHOT

with needing("gymnasium", "gymnasium"):
    import gymnasium

ID = "worldsim/Assistant-v0"
REPLY = "reply"  # in a tool's place, it ends the episode


class AnyText(gymnasium.Space[str]):
    """Gymnasium's own `Text` needs a longest length and a list of every character."""

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        return "".join(self.np_random.choice(list(ascii_lowercase), 8))

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def __eq__(self, other: object) -> bool:
        return isinstance(other, AnyText)

    def __repr__(self) -> str:
        return "AnyText()"


class Environment(gymnasium.Env[str, Mapping[str, Any]]):
    """Each reset draws one of the tasks, or takes a stream's next. `options` are those of `Task.episode`.

    An action is `{"tool": name, "arguments": JSON text or a dict}`, or `{"tool": "reply", "arguments": text}`.
    """

    def __init__(self, tasks: Tasks, max_steps: int = 100, render_mode: None = None, **options: Any) -> None:
        if not isinstance(max_steps, int) or max_steps < 1:
            raise Error(f"max_steps must be at least 1, not {max_steps!r}.")
        self._tasks = tasks if isinstance(tasks, Stream) else listed(tasks)
        self._options, self._max_steps, self._steps = options_of(options), max_steps, 0
        self._episode: Episode | None = None
        self.task: Task | None = None
        self.observation_space = AnyText()
        self.action_space = gymnasium.spaces.Dict({"tool": AnyText(), "arguments": AnyText()})

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[str, dict[str, Any]]:
        """`options={"task": task}`, or its id, chooses the task."""
        super().reset(seed=seed)
        self.task = self._chosen(options or {})
        # The injected errors follow from the seed too.
        self._episode = episode = start(self.task, self._options, int(self.np_random.integers(2**31)))
        self._steps, messages = 0, episode.messages
        info = {"task_id": self.task.id, "messages": messages, "tools": episode.tools}
        return "\n\n".join(message["content"] for message in messages), info

    def _chosen(self, options: dict[str, Any]) -> Task:
        if stray := options.keys() - {"task"}:
            raise Error(unknown("option", stray.pop(), ["task"]))
        wanted = options.get("task")
        if isinstance(wanted, Task):
            return wanted
        if wanted is not None:
            known = {} if isinstance(self._tasks, Stream) else {task.id: task for task in self._tasks}
            if wanted not in known:
                raise Error(unknown("task", wanted, known))
            return known[wanted]
        if isinstance(self._tasks, Stream):
            return next(self._tasks)
        return self._tasks[int(self.np_random.integers(len(self._tasks)))]

    def step(self, action: Mapping[str, Any]) -> tuple[str, float, bool, bool, dict[str, Any]]:
        if (episode := self._episode) is None:
            raise Error("No episode is under way: call reset.")
        if not isinstance(action, Mapping) or "tool" not in action:
            raise Error(f'An action is like {{"tool": "todo_list_tasks", "arguments": "{{}}"}}, not {action!r:.60}.')
        tool, arguments = action["tool"], action.get("arguments")
        text, info = "", dict[str, Any]()
        if not (replied := tool == REPLY):
            text, picture = text_and_picture(episode.call(tool, arguments))
            if picture:
                info[SCREENSHOT] = picture
            if tool == SCHEMA_TOOL:
                info["tools"] = episode.tools
            self._steps += 1
            if self._steps < self._max_steps:
                return text, 0.0, False, False, info
        grade = episode.finish(str(arguments or "") if replied else "")
        self._episode = None
        return text, grade.score, replied, not replied, info | {"grade": grade.to_data()}


gymnasium.register(ID, f"{__name__}:Environment")
