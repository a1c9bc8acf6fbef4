"""Play and grade trials, several at a time, here or on a cluster."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from threading import Thread
from typing import TypeAlias

from worldsim.datasets.cluster import worker_folder
from worldsim.errors import Error, unknown
from worldsim.files import StrPath
from worldsim.harness.agents import Agent, Function, FunctionAgent, HarnessError, Idle, Reference
from worldsim.harness.causes import cause_of
from worldsim.harness.episodes import OpenEpisodes
from worldsim.harness.judge import judge, judged_score
from worldsim.harness.loop import Loop
from worldsim.harness.settings import Conditions, Settings
from worldsim.harness.trial import Attempt, Status, Trial, Usage, stored_calls, transcript
from worldsim.llm import Budget, Model, OverBudget, ProviderError
from worldsim.tasks import Episode, Task
from worldsim.tasks.hardware import AndroidSource, DeviceError

Job: TypeAlias = tuple[Task, int, Trial | None]  # a task, the trial's number, and an earlier attempt at it
BUILT_IN = {"reference": Reference, "idle": Idle}
_FAILURES_IN_A_ROW = 20  # a run stops at this many, since something is then down or wrongly set up
_STATUS: dict[type[Error], Status] = {
    OverBudget: "over_budget",
    HarnessError: "harness_error",
    DeviceError: "harness_error",
    ProviderError: "provider_error",
}


def _agent(agent: str | Function | Agent, settings: Settings, budget: Budget) -> Agent:
    if isinstance(agent, Agent):
        return agent
    if callable(agent):
        return FunctionAgent(agent)
    if not isinstance(agent, str):
        raise Error(f"An agent is a model's name, a Command or a callable, not {agent!r:.60}.")
    if agent in BUILT_IN:
        return BUILT_IN[agent]()
    try:
        return Loop(agent, settings, budget)
    except Error:
        if "/" in agent or settings.max_cost is not None:
            raise
        raise Error(f"{unknown('agent', agent, BUILT_IN)} A model is written like openai/some-model.") from None


def _judge_model(settings: Settings, budget: Budget) -> Model | None:
    if not settings.judge:
        return None
    reach = settings.judge_api_base, settings.judge_api_key, settings.judge_price
    return Model(settings.judge, budget, *reach, settings.request_timeout, settings.retries)


def graded(trial: Trial, task: Task, episode: Episode, conditions: Conditions) -> Trial:
    grade = episode.finish(trial.reply)
    cut_short = trial.stop != "reply" or len(episode.calls) == conditions.max_calls
    score = judged_score(grade.score, trial.judgement[0], conditions.judge_weight) if trial.judgement else grade.score
    verdict = {"grade": grade.to_data(), "cause": cause_of(task, episode, grade, cut_short), "score": score}
    return trial.model_copy(update={"status": "graded", "error": "", **verdict})


@dataclass
class Runner:
    agent: Agent
    settings: Settings
    budget: Budget
    judge: Model | None
    android: "AndroidSource | None"
    episodes: OpenEpisodes = field(default_factory=OpenEpisodes)  # so that Ctrl-C closes those under way
    remote: Callable[[Job, float], Trial] | None = None  # plays a job elsewhere, given what is spent so far
    stopped: str = ""

    @classmethod
    def of(cls, agent: str | Function | Agent, settings: Settings, android: "AndroidSource | None" = None) -> "Runner":
        budget = Budget(settings.max_cost)
        return cls(_agent(agent, settings, budget), settings, budget, _judge_model(settings, budget), android)

    @contextmanager
    def running(self, hidden: Sequence[StrPath]) -> Iterator[None]:
        with self.agent.running(self.settings, hidden), closing(self.episodes):
            yield

    def run_all(self, jobs: list[Job]) -> Iterator[Trial]:
        """Trials as they finish. Their threads are daemons, so that Ctrl-C does not wait for a slow model."""
        waiting, running, failures = jobs[::-1], set[Future[Trial]](), 0
        while running or (waiting and not self.stopped):
            while waiting and not self.stopped and len(running) < self.settings.concurrency:
                running.add(future := Future[Trial]())
                Thread(target=self._fulfil, args=(future, waiting.pop()), daemon=True).start()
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

    def _fulfil(self, future: Future[Trial], job: Job) -> None:
        try:
            trial = self.remote(job, self.budget.spent) if self.remote else self.play(*job)
            if self.remote:
                self.budget.add(trial.cost or 0)
            future.set_result(trial)
        except BaseException as error:
            future.set_exception(error)

    def play(self, task: Task, number: int, earlier: Trial | None) -> Trial:
        if earlier and earlier.status == "judge_error":
            # The agent's work stands and is paid for, so only the judge runs again.
            trial, episode = earlier.model_copy(update={"usage": Usage()}), earlier.replay(task, self.settings)
        else:
            trial, episode = self._attempt(task, number)
        return self._judged(trial, task, episode) if trial.status in ("graded", "judge_error") else trial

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
            trial = graded(trial, task, episode, self.settings)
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
        return graded(trial, task, episode, self.settings)


def play_on(
    cluster: Executor,
    agent: str | Function | Agent,
    settings: Settings,
    hidden: Sequence[StrPath],
    job: Job,
    spent: float,
) -> Trial:
    return cluster.submit(_play_on_worker, agent, settings, hidden, job, spent).result()


def _play_on_worker(
    agent: str | Function | Agent, settings: Settings, hidden: Sequence[StrPath], job: Job, spent: float
) -> Trial:
    runner = Runner.of(agent, settings)
    runner.budget.add(spent)
    with runner.running([*hidden, worker_folder()]):
        return runner.play(*job)


def _storable(text: str) -> str:
    return text.encode(errors="replace").decode()
