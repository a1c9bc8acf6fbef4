"""Run an agent on tasks, several trials at a time, and grade each as it ends."""

from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from typing import Any

from worldsim.datasets.cluster import Cluster
from worldsim.datasets.pool import executor
from worldsim.errors import Error
from worldsim.files import StrPath
from worldsim.harness import store
from worldsim.harness.agents import Agent, Function
from worldsim.harness.loop import MAX_TOOLS
from worldsim.harness.report import Report
from worldsim.harness.runner import BUILT_IN, Runner, graded, play_on
from worldsim.harness.settings import make_settings
from worldsim.harness.trial import Trial
from worldsim.progress import progress_bar
from worldsim.simulation.ladder import handle_of
from worldsim.simulation.pack import PackSource
from worldsim.tasks import Task
from worldsim.tasks.hardware import AndroidSource, as_android


def evaluate(
    tasks: Iterable[Task] | Task,
    agent: str | Function | Agent,
    *,
    path: StrPath | None = None,
    preset: str | None = None,
    progress: bool = True,
    android: "AndroidSource | None" = None,
    cluster: Cluster | None = None,
    **settings: Any,
) -> Report:
    """Run an agent on tasks, and report. docs/evaluation.md lists the settings, such as `trials` and `api_base`.

    `agent` is a litellm model's name, "reference", "idle", a `Command`, or a callable, sync or async, that takes an
    episode and returns its reply. With `path`, trials are stored as they finish, and the same call resumes the run.
    `cluster` is a Dask scheduler's address or a `Client`, on whose workers the trials are played.
    """
    listed = [tasks] if isinstance(tasks, Task) else list(tasks) if isinstance(tasks, Iterable) else []
    if not listed or not all(isinstance(task, Task) for task in listed):
        raise Error("There is no task to run: give a split or a world that has some.")
    if cluster is not None and android is not None:
        raise Error("A real phone is attached to one machine, so it cannot be used on a cluster.")
    android = None if android is None else as_android(android)
    chosen = make_settings(preset, settings | {"android": android is not None})
    # A bad option or a missing device fails now, before anything is written.
    first = min(listed, key=lambda task: task.needs_simulated_phone).episode(**chosen.for_episode(android=android))
    first.close()
    if (
        isinstance(agent, str)
        and agent not in BUILT_IN
        and "tool_mode" not in settings
        and len(first.offered) > MAX_TOOLS
    ):
        chosen = chosen.model_copy(update={"tool_mode": "skill"})
    runner = Runner.of(agent, chosen, android)
    report = Report(runner.agent.name, chosen.conditions, chosen.trials, {task.id: task for task in listed}, [])
    handles = list(map(handle_of, listed))
    hidden = list(dict.fromkeys(filter(None, [*(handle.path for handle in handles), path])))
    with ExitStack() as stack:
        if cluster is None:
            stack.enter_context(runner.running(hidden))
        else:
            packs = list(dict.fromkeys(pack for handle in handles for pack in handle.packs))
            remote = stack.enter_context(executor(None, cluster, packs))
            assert remote
            runner.remote = partial(play_on, remote, agent, chosen, hidden)
        folder = stack.enter_context(store.recording(path, report)) if path else None
        earlier = {(trial.task_id, trial.number): trial for trial in report.attempts}
        runner.budget.add(report.cost or 0)
        jobs = [
            (task, number, done)
            for task in report.tasks.values()
            for number in range(report.trials_each)
            if not (done := earlier.get((task.id, number))) or done.status != "graded"
        ]
        tick = stack.enter_context(progress_bar("Trials", len(jobs), progress))
        for trial in runner.run_all(jobs):
            if folder:
                store.record(folder, trial)
            report.attempts.append(trial)
            tick(1)
    return replace(report, stopped=runner.stopped)


def regrade(run: StrPath | Report, packs: Iterable[PackSource] = ()) -> Report:
    """Replay a run's calls against today's services and checks. No model is called, and nothing is written."""
    report = run if isinstance(run, Report) else store.load_run(run, packs)

    def again(trial: Trial) -> Trial:
        task = report.tasks[trial.task_id]
        return (
            graded(trial, task, trial.replay(task, report.conditions), report.conditions)
            if trial.status == "graded"
            else trial
        )

    return replace(report, attempts=list(map(again, report.attempts)))
