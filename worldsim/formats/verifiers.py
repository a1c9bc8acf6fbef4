"""A verifiers taskset. Each rollout has a tool server with an episode, and the reward replays that one's calls.

verifiers lists a rollout's tools once, so all are reached through two: `get_tool_schema` and `call_tool`.
"""

import asyncio
from collections.abc import Callable, Iterable, Iterator
from functools import partial, wraps
from pathlib import Path
from typing import Any

from mcp import types

from worldsim.datasets.dataset import MANIFEST, SPLITS, load_dataset
from worldsim.datasets.streaming import Stream, stream
from worldsim.errors import Error, unknown
from worldsim.formats import adapting
from worldsim.formats.adapting import Tasks, needing
from worldsim.harness.agents import Reference
from worldsim.harness.episodes import in_thread
from worldsim.harness.settings import make_settings
from worldsim.harness.trial import Attempt, Usage
from worldsim.personas import Persona
from worldsim.simulation.ladder import handle_of
from worldsim.simulation.origin import WorldHandle
from worldsim.simulation.pack import portable, toolbox_of
from worldsim.simulation.recipe import Recipe
from worldsim.simulation.world import load, replay, stored_handle
from worldsim.tasks import Episode, Task
from worldsim.tasks.session import SCHEMA_TOOL

with needing("verifiers", "verifiers"):
    import verifiers.v1 as vf

CALLS = "worldsim_calls"  # the key in a trace's info
_HOW_TO_CALL = "Call any of these tools through call_tool."


class AssistantData(vf.TaskData):
    """All that another process needs to play and grade a task, given the same disk if its world is stored."""

    traits: dict[str, Any]
    task: dict[str, Any]
    world: dict[str, Any]  # its digest, and its folder or else how to simulate it again
    options: dict[str, Any]

    def rebuilt(self, packs: Iterable[Path]) -> Task:
        sources, world = portable(packs), self.world
        toolbox_of(sources)  # loads their kinds of check
        if "path" in world:
            return Task.model_validate(self.task).attach(stored_handle(world["digest"], Path(world["path"]), sources))
        who = world["who"] if isinstance(world["who"], str) else Persona.model_validate(world["who"])
        again = partial(replay, Recipe.model_validate(world["recipe"]), who, rounds=world["rounds"])
        return Task.model_validate(self.task).attach(WorldHandle(world["digest"], None, sources, again))


class Calls(vf.State):
    calls: list[tuple[str, str]] = []


class ToolsConfig(vf.ToolsetConfig):
    packs: list[Path] = []


class AssistantTools(vf.Toolset[ToolsConfig, Calls]):
    TOOL_PREFIX = None

    async def setup_task(self, task: AssistantData) -> None:
        self._episode, self._turn = _start(task.rebuilt(self.config.packs), task.options), asyncio.Lock()

    def _with_state(self, fn: Callable[..., Any]) -> Callable[..., Any]:
        """The last state to arrive wins, so parallel calls must take turns or one could go ungraded."""
        synced = super()._with_state(fn)

        @wraps(synced)
        async def in_turn(*args: Any, **kwargs: Any) -> Any:
            async with self._turn:
                return await synced(*args, **kwargs)

        return in_turn

    @vf.tool
    def get_tool_schema(self, tool_names: list[str]) -> types.CallToolResult:
        """Get the parameters of tools."""
        return self._call(SCHEMA_TOOL, {"tool_names": tool_names})

    @vf.tool
    def call_tool(self, name: str, arguments: dict[str, Any] | str = "{}") -> types.CallToolResult:
        """Call one of your tools by its name, with its parameters in `arguments`."""
        return self._call(name, arguments)

    def _call(self, name: str, arguments: dict[str, Any] | str) -> types.CallToolResult:
        result = self._episode.call(name, arguments)
        self.state.calls = adapting.calls_of(self._episode)
        text, picture = adapting.text_and_picture(result)
        content: list[types.ContentBlock] = [types.TextContent(text=text)]
        if picture:
            content.append(types.ImageContent(data=picture, mime_type="image/png"))
        return types.CallToolResult(content=content, is_error="error" in result)


class AssistantTaskConfig(vf.TaskConfig):
    packs: list[Path] = []
    """Folders of your own seed packs. They are code, so a task's data never names them."""


class AssistantTask(vf.Task[AssistantData, Calls, AssistantTaskConfig]):
    @property
    def key(self) -> str:
        return str(self.data.id)

    @classmethod
    def toolsets(cls, config: AssistantTaskConfig) -> list[vf.Toolset[Any, Any]]:
        return [AssistantTools(ToolsConfig(packs=[pack.expanduser().resolve() for pack in config.packs]))]

    async def finalize(self, trace: vf.Trace[Any, Any, Any], runtime: vf.Runtime) -> None:
        trace.info[CALLS] = trace.state.calls  # a stored trace has no state, and can now be graded again

    @vf.reward
    async def verdict(self, trace: vf.Trace[Any, Any, Any]) -> float:
        episode = await in_thread(lambda: _start(self.data.rebuilt(self.config.packs), self.data.options))
        grade = adapting.graded(episode, trace.info[CALLS], trace.last_reply)
        trace.record_metrics(adapting.figures(grade))
        return grade.score

    async def validate(self, runtime: vf.Runtime) -> bool:
        """Whether the reference solution passes."""
        task, attempt = self.data.rebuilt(self.config.packs), Attempt(Usage())
        episode = _start(task, self.data.options)
        Reference().act(task, episode, attempt, make_settings(None, {}))
        return episode.finish(attempt.reply).passed


class AssistantConfig(vf.TasksetConfig):
    path: Path | None = None
    """A dataset or a world."""
    split: str = "train"
    """Of a dataset: eval, train or mini."""
    stream: dict[str, Any] | None = None
    """In place of a path: the arguments of `worldsim.stream`, for endless fresh tasks."""
    options: dict[str, Any] = {}
    """Those of `Task.episode`."""
    task: AssistantTaskConfig = AssistantTaskConfig()


class AssistantTaskset(vf.Taskset[AssistantTask, AssistantConfig]):
    def __init__(self, config: AssistantConfig, tasks: Tasks | None = None) -> None:
        super().__init__(config)
        if adapting.options_of({"tool_mode": "skill"} | config.options).tool_mode != "skill":
            raise Error("Under verifiers, tools are always in skill mode.")
        if sum(source is not None for source in (tasks, config.path, config.stream)) != 1:
            raise Error("Give the taskset either a path, to a dataset or a world, or a stream's settings.")
        if config.split not in SPLITS:
            raise Error(unknown("split", config.split, SPLITS))
        self._given = tasks if tasks is None or isinstance(tasks, Stream) else adapting.listed(tasks)
        self.INFINITE = config.stream is not None or isinstance(tasks, Stream)

    def load(self) -> Iterator[AssistantTask]:
        return (AssistantTask(_data(task, self.config.options), self.config.task) for task in self._tasks())

    def _tasks(self) -> Iterable[Task]:
        config, packs = self.config, self.config.task.packs
        if self._given is not None:
            return self._given
        if config.path is None:
            return stream(packs=packs, **config.stream or {})
        is_dataset = (config.path.expanduser() / MANIFEST).exists()
        return adapting.listed(
            getattr(load_dataset(config.path, packs), config.split) if is_dataset else load(config.path, packs)
        )


def taskset(tasks: Tasks, *, packs: Iterable[str | Path] = (), **options: Any) -> AssistantTaskset:
    """A taskset of a split, a world, a list or a stream. `options` are those of `Task.episode`."""
    task = AssistantTaskConfig(packs=list(map(Path, packs)))
    return AssistantTaskset(AssistantConfig(options=options, task=task), tasks)


def _start(task: Task, options: dict[str, Any]) -> Episode:
    return adapting.start(task, adapting.options_of(options | {"tool_mode": "skill"}))


def _data(task: Task, options: dict[str, Any]) -> AssistantData:
    handle = handle_of(task)
    if handle.path:
        address: dict[str, Any] = {"path": str(handle.path)}
    elif getattr(handle.reopen, "func", None) is not replay:
        raise Error(f"verifiers plays task {task.id} in other processes: store its world, as with path=.")
    else:
        world = handle.world
        who = world.archetype or world.persona.model_dump(mode="json")
        address = {"recipe": world.recipe.model_dump(mode="json"), "who": who, "rounds": world.rounds}
    system, user = (message["content"] for message in _start(task, options).messages)
    return AssistantData(
        id=task.id,
        name=task.id,
        prompt=user,
        system_prompt=f"{system}\n\n{_HOW_TO_CALL}",
        traits=adapting.traits(task),
        task=task.to_data(),
        world=address | {"digest": handle.digest},
        options=options,
    )


if __name__ == "__main__":  # how verifiers starts a tool server
    AssistantTools.run()
