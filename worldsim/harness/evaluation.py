"""Run an agent on tasks, several trials at a time, and grade each as it ends."""

import time
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from threading import Thread
from typing import Any

from worldsim.errors import Error, unknown
from worldsim.files import StrPath
from worldsim.harness import store
from worldsim.harness.agents import Agent, Function, FunctionAgent, HarnessError, Idle, Reference
from worldsim.harness.causes import cause_of
from worldsim.harness.episodes import OpenEpisodes
from worldsim.harness.judge import judge, judged_score
from worldsim.harness.loop import MAX_TOOLS, Loop
from worldsim.harness.report import Report
from worldsim.harness.settings import Conditions, Settings, make_settings
from worldsim.harness.trial import Attempt, Status, Trial, Usage, stored_calls, transcript
from worldsim.llm import Budget, Model, OverBudget, ProviderError
from worldsim.progress import progress_bar
from worldsim.simulation.ladder import handle_of
from worldsim.simulation.pack import PackSource
from worldsim.tasks import Episode, Task
from worldsim.tasks.hardware import AndroidSource, DeviceError, as_android

_BUILT_IN = {"reference": Reference, "idle": Idle}
_FAILURES_IN_A_ROW = 20  # a run stops at this many, since something is then down or wrongly set up
_STATUS: dict[type[Error], Status] = {
    OverBudget: "over_budget",
    HarnessError: "harness_error",
    DeviceError: "harness_error",
    ProviderError: "provider_error",
}


def evaluate(
    tasks: Iterable[Task] | Task,
    agent: str | Function | Agent,
    *,
    path: StrPath | None = None,
    preset: str | None = None,
    progress: bool = True,
    android: "AndroidSource | None" = None,
    **settings: Any,
) -> Report:
    """Run an agent on tasks, and report. docs/evaluation.md lists the settings, such as `trials` and `api_base`.

    `agent` is a litellm model's name, "reference", "idle", a `Command`, or a callable, sync or async, that takes an
    episode and returns its reply. With `path`, trials are stored as they finish, and the same call resumes the run.
    """
    listed = [tasks] if isinstance(tasks, Task) else list(tasks) if isinstance(tasks, Iterable) else []
    if not listed or not all(isinstance(task, Task) for task in listed):
        raise Error("There is no task to run: give a split or a world that has some.")
    android = None if android is None else as_android(android)
    chosen = make_settings(preset, settings | {"android": android is not None})
    # A bad option or a missing device fails now, before anything is written.
    first = min(listed, key=lambda task: task.needs_simulated_phone).episode(**chosen.for_episode(android=android))
    first.close()
    if (
        isinstance(agent, str)
        and agent not in _BUILT_IN
        and "tool_mode" not in settings
        and len(first.offered) > MAX_TOOLS
    ):
        chosen = chosen.model_copy(update={"tool_mode": "skill"})
    budget = Budget(chosen.max_cost)
    runner = _Runner(_agent(agent, chosen, budget), chosen, budget, _judge_model(chosen, budget), android)
    report = Report(runner.agent.name, chosen.conditions, chosen.trials, {task.id: task for task in listed}, [])
    hidden = [found for task in listed if (found := handle_of(task).path)] + ([path] if path else [])
    with ExitStack() as stack:
        stack.enter_context(runner.agent.running(chosen, list(dict.fromkeys(hidden))))
        stack.enter_context(closing(runner.episodes))
        folder = stack.enter_context(store.recording(path, report)) if path else None
        earlier = {(trial.task_id, trial.number): trial for trial in report.attempts}
        budget.add(report.cost or 0)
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
            _graded(trial, task, trial.replay(task, report.conditions), report.conditions)
            if trial.status == "graded"
            else trial
        )

    return replace(report, attempts=list(map(again, report.attempts)))


def _agent(agent: str | Function | Agent, settings: Settings, budget: Budget) -> Agent:
    if isinstance(agent, Agent):
        return agent
    if callable(agent):
        return FunctionAgent(agent)
    if not isinstance(agent, str):
        raise Error(f"An agent is a model's name, a Command or a callable, not {agent!r:.60}.")
    if agent in _BUILT_IN:
        return _BUILT_IN[agent]()
    try:
        return Loop(agent, settings, budget)
    except Error:
        if "/" in agent or settings.max_cost is not None:
            raise
        raise Error(f"{unknown('agent', agent, _BUILT_IN)} A model is written like openai/some-model.") from None


def _judge_model(settings: Settings, budget: Budget) -> Model | None:
    if not settings.judge:
        return None
    reach = settings.judge_api_base, settings.judge_api_key, settings.judge_price
    return Model(settings.judge, budget, *reach, settings.request_timeout, settings.retries)


def _graded(trial: Trial, task: Task, episode: Episode, conditions: Conditions) -> Trial:
    grade = episode.finish(trial.reply)
    cut_short = trial.stop != "reply" or len(episode.calls) == conditions.max_calls
    score = judged_score(grade.score, trial.judgement[0], conditions.judge_weight) if trial.judgement else grade.score
    verdict = {"grade": grade.to_data(), "cause": cause_of(task, episode, grade, cut_short), "score": score}
    return trial.model_copy(update={"status": "graded", "error": "", **verdict})


@dataclass
class _Runner:
    agent: Agent
    settings: Settings
    budget: Budget
    judge: Model | None
    android: "AndroidSource | None"
    episodes: OpenEpisodes = field(default_factory=OpenEpisodes)  # so that Ctrl-C closes those under way
    stopped: str = ""

    def run_all(self, jobs: list[tuple[Task, int, Trial | None]]) -> Iterator[Trial]:
        """Trials as they finish. Their threads are daemons, so that Ctrl-C does not wait for a slow model."""
        waiting, running, failures = jobs[::-1], set[Future[Trial]](), 0
        while running or (waiting and not self.stopped):
            while waiting and not self.stopped and len(running) < self.settings.concurrency:
                running.add(future := Future[Trial]())
                Thread(target=self._fulfil, args=(future, *waiting.pop()), daemon=True).start()
            done, running = wait(running, return_when=FIRST_COMPLETED)
            for future in done:
                yield (trial := future.result())
                failures = 0 if trial.status == "graded" else failures + 1
                if trial.status == "over_budget" or (waiting and self.budget.exhausted):
                    self.stopped = "The spending cap was reached. Run it again with a higher one to go on."
                elif waiting and failures >= _FAILURES_IN_A_ROW:
                    self.stopped = (
                        f"{failures} trials in a row had no verdict. Mend the cause, and run it again to go on."
                    )

    def _fulfil(self, future: Future[Trial], task: Task, number: int, earlier: Trial | None) -> None:
        try:
            if earlier and earlier.status == "judge_error":
                # The agent's work stands and is paid for, so only the judge runs again.
                trial, episode = earlier.model_copy(update={"usage": Usage()}), earlier.replay(task, self.settings)
            else:
                trial, episode = self._attempt(task, number)
            future.set_result(
                self._judged(trial, task, episode) if trial.status in ("graded", "judge_error") else trial
            )
        except BaseException as error:
            future.set_exception(error)

    def _attempt(self, task: Task, number: int) -> tuple[Trial, Episode]:
        options, attempt = self.settings.for_episode(number, self.android, self.agent.sees), Attempt(Usage())
        failure: Error | None = None
        try:
            episode = task.episode(**options)
        except DeviceError as error:
            episode, failure = task.episode(**options, replaying=True), error
        ticket = self.episodes.admit(episode)
        started, clock = datetime.now(UTC), time.monotonic()
        try:
            if not failure:
                self.agent.act(task, episode, attempt, self.settings)
        except (OverBudget, HarnessError, ProviderError, DeviceError) as error:
            failure = error
        finally:
            seconds = round(time.monotonic() - clock, 3)
            episode.close()
            self.episodes.release(ticket.id)
        reply = _storable(attempt.reply)
        if episode.fault:  # even if the agent caught the error and went on
            failure = DeviceError(episode.fault)
        trial = Trial(
            task_id=task.id,
            number=number,
            status=next((name for kind, name in _STATUS.items() if isinstance(failure, kind)), "graded"),
            error=_storable(str(failure or "")),
            started=started.isoformat(),
            seconds=seconds,
            stop=attempt.stop,
            turns=attempt.turns,
            usage=attempt.usage,
            messages=attempt.messages or transcript(episode, reply),
            reply=reply,
            **stored_calls(episode),
        )
        return trial, episode

    def _judged(self, trial: Trial, task: Task, episode: Episode) -> Trial:
        try:
            trial = _graded(trial, task, episode, self.settings)
        except Error as error:  # a check that runs a command has no engine
            return trial.model_copy(update={"status": "harness_error", "error": str(error)})
        if not self.judge or not trial.score:
            return trial
        usage = Usage()
        try:
            trial = trial.model_copy(
                update={"judge_usage": usage, "judgement": judge(self.judge, task, episode, usage)}
            )
        except (ProviderError, OverBudget) as error:
            return trial.model_copy(
                update={"judge_usage": usage, "status": "judge_error", "error": str(error), "score": None}
            )
        return _graded(trial, task, episode, self.settings)


def _storable(text: str) -> str:
    return text.encode(errors="replace").decode()
