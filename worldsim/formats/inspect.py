"""An Inspect task: a sample for each of ours, with an episode's tools and its verifier as the scorer."""

from typing import Any

from worldsim.formats import adapting
from worldsim.formats.adapting import Tasks, needing
from worldsim.harness.episodes import in_thread
from worldsim.tasks import Episode, Task
from worldsim.tasks.prompt import user_prompt
from worldsim.tasks.session import SCHEMA_TOOL

with needing("inspect", "inspect-ai"):
    import inspect_ai
    from inspect_ai.dataset import Sample
    from inspect_ai.model import ChatMessageSystem, ContentImage, ContentText
    from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
    from inspect_ai.solver import Generate, Solver, TaskState, solver
    from inspect_ai.tool import Tool, ToolDef, ToolParams, ToolResult

CALLS = "worldsim:calls"  # the key in a sample's store
_TURN_LIMIT = 100


def inspect_task(tasks: Tasks, *, name: str = "worldsim", **options: Any) -> inspect_ai.Task:
    """`options` are those of `Task.episode`. Any solver will do that uses the state's messages and tools."""
    by_id, chosen = {task.id: task for task in adapting.listed(tasks)}, adapting.options_of(options)

    async def start(state: TaskState) -> Episode:
        # It may have to load a world, which would hold up every other sample.
        return await in_thread(lambda: adapting.start(by_id[str(state.sample_id)], chosen, state.epoch - 1))

    @solver
    def open_episode() -> Solver:
        async def solve(state: TaskState, generate: Generate) -> TaskState:
            episode = await start(state)
            state.messages.insert(0, ChatMessageSystem(content=episode.messages[0]["content"]))
            state.store.set(CALLS, [])
            _offer(episode, state)
            return state

        return solve

    @scorer(metrics={"score": [mean(), stderr()], "passed": [mean(), stderr()]})
    def verdict() -> Scorer:
        async def score(state: TaskState, target: Target) -> Score:
            grade = adapting.graded(await start(state), state.store.get(CALLS), state.output.completion)
            return Score(
                value={"score": grade.score, "passed": float(grade.passed)},
                answer=state.output.completion,
                explanation=repr(grade),
                metadata=adapting.figures(grade),
            )

        return score

    samples = list(map(_sample, by_id.values()))
    return inspect_ai.Task(samples, setup=open_episode(), scorer=verdict(), name=name, turn_limit=_TURN_LIMIT)


def _sample(task: Task) -> Sample:
    return Sample(user_prompt(task.query, task.answer_kind), id=task.id, metadata=adapting.traits(task))


def _offer(episode: Episode, state: TaskState) -> None:
    """Add the tools that the state lacks. In skill mode, each fetch brings more."""
    known = {ToolDef(tool).name for tool in state.tools}
    functions = (schema["function"] for schema in episode.tools)
    state.tools.extend(_tool(function, episode, state) for function in functions if function["name"] not in known)


def _tool(function: dict[str, Any], episode: Episode, state: TaskState) -> Tool:
    name = function["name"]

    async def call(**kwargs: Any) -> ToolResult:
        text, picture = adapting.text_and_picture(episode.call(name, kwargs))
        state.store.set(CALLS, adapting.calls_of(episode))
        if name == SCHEMA_TOOL:
            _offer(episode, state)
        return [ContentText(text=text), ContentImage(image=f"data:image/png;base64,{picture}")] if picture else text

    parameters = ToolParams.model_validate(function["parameters"])
    for key, parameter in parameters.properties.items():
        parameter.description = parameter.description or key.replace("_", " ")  # Inspect insists on one
    # Inspect would cut a result at 16 KB, and the evidence with it.
    return ToolDef(call, name, function["description"], parameters, max_output=0).as_tool()
