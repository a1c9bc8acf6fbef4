"""What a run shows. Every rate is over graded trials: a provider's or a harness's failure is counted apart."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import isnan, nan
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Any

from worldsim.errors import Error, unknown
from worldsim.harness import statistics
from worldsim.harness.settings import Conditions
from worldsim.harness.statistics import Estimate
from worldsim.harness.trial import Trial
from worldsim.showing import as_html, as_rich
from worldsim.tasks import Task

if TYPE_CHECKING:
    from pandas import DataFrame

# The groups that a task belongs to.
FACETS: dict[str, Callable[[Task], Sequence[Any]]] = {
    "category": lambda task: [task.category],
    "seed": lambda task: [task.seed],
    "noise_ratio": lambda task: [task.noise_ratio],
    "conflicts": lambda task: [task.conflicts],
    "days": lambda task: [task.days],
    "services": lambda task: [len(task.services)],
    "service": lambda task: task.services,
    "device": lambda task: ["phone" if "phone" in task.needs else "computer"],
    "interface": lambda task: ["CLI+GUI" if "phone" in task.needs else "CLI"],
    "difficulty": lambda task: [task.difficulty or "custom"],
    "hops": lambda task: [task.hops],
    "stage": lambda task: [task.stage],
    "held_out": lambda task: ["+".join(task.held_out) or "nothing"],
    "mode": lambda task: ["reactive" if task.mode == "request" else "proactive"],
}
RUNG_SETTINGS = ("noise_ratio", "conflicts", "days")
_INTERRUPTIONS = ("assistant.notifications", "assistant.questions")


def require_facets(names: Iterable[str]) -> None:
    for name in names:
        if name not in FACETS:
            raise Error(unknown("facet", name, FACETS))


def _require_setting(setting: str) -> None:
    if setting not in RUNG_SETTINGS:
        raise Error(unknown("ladder setting", setting, RUNG_SETTINGS))


def _question(task: Task, setting: str) -> tuple[Any, ...]:
    """What stays the same along a ladder of one setting. The persona comes first."""
    others = [getattr(task, name) for name in RUNG_SETTINGS if name != setting]
    return task.persona_id, task.storyline, task.time, task.mode, *others


@dataclass(repr=False)
class Report:
    agent: str
    conditions: Conditions
    trials_each: int
    tasks: dict[str, Task]
    attempts: list[Trial]  # all that were made, with the failures that a later one replaced
    path: Path | None = None
    stopped: str = field(default="", compare=False)  # why the run ended early, if it did

    @cached_property
    def trials(self) -> list[Trial]:
        """The last attempt at each trial, in the order of the tasks."""
        latest = {(trial.task_id, trial.number): trial for trial in self.attempts}
        keys = ((task, number) for task in self.tasks for number in range(self.trials_each))
        return [latest[key] for key in keys if key in latest]

    @cached_property
    def graded(self) -> list[Trial]:
        return [trial for trial in self.trials if trial.status == "graded"]

    @cached_property
    def _by_task(self) -> dict[str, list[Trial]]:
        found = defaultdict(list)
        for trial in self.graded:
            found[trial.task_id].append(trial)
        return dict(found)

    def _over_tasks(self, figure: Callable[[list[Trial]], float], fewest: int = 1) -> Estimate:
        enough = ((key, trials) for key, trials in self._by_task.items() if len(trials) >= fewest)
        return Estimate.of((self.tasks[key].persona_id, figure(trials)) for key, trials in enough)

    def _rate(self, estimator: Callable[[int, int, int], float], k: int) -> Estimate:
        if not 1 <= k <= self.trials_each:
            raise Error(f"k must be from 1 to the number of trials, which is {self.trials_each}.")
        return self._over_tasks(lambda trials: estimator(sum(trial.passed for trial in trials), len(trials), k), k)

    def pass_at(self, k: int = 1) -> Estimate:
        """Pass@k, over the tasks that have k graded trials."""
        return self._rate(statistics.pass_at, k)

    def pass_all(self, k: int | None = None) -> Estimate:
        """Pass^k, over the tasks that have k graded trials. By default k is all of them."""
        return self._rate(statistics.pass_all, self.trials_each if k is None else k)

    @property
    def score(self) -> Estimate:
        return self._over_tasks(lambda trials: fmean(trial.score or 0 for trial in trials))

    @property
    def lowest_score(self) -> Estimate:
        """The mean over tasks of each one's worst trial."""
        return self._over_tasks(lambda trials: min(trial.score or 0 for trial in trials))

    @property
    def claw_score(self) -> Estimate:
        return self._over_tasks(lambda trials: fmean(trial.grade["claw_score"] for trial in trials if trial.grade))

    @property
    def twins_passed(self) -> Estimate:
        """The share of proactive pairs in which one trial number passed both the alert and its quiet twin."""
        passed = {(trial.task_id, trial.number): trial.passed for trial in self.graded}
        return Estimate.of(
            (task.persona_id, passed[task.id, number] and passed[task.twin_id, number])
            for task in self.tasks.values()
            for number in range(self.trials_each)
            if task.mode == "proactive"
            and task.twin_id
            and {(task.id, number), (task.twin_id, number)} <= passed.keys()
        )

    @property
    def missed_matters(self) -> Estimate:
        """The share of proactive tasks with no right alert. One that was right and did harm besides is not a miss."""
        return self._of_mode("proactive", lambda trial: not _alerted(trial))

    @property
    def needless_interruptions(self) -> Estimate:
        """The share of quiet twins that interrupted. One that failed only by not looking is not counted."""
        return self._of_mode("quiet", _interrupted)

    def _of_mode(self, mode: str, happened: Callable[[Trial], bool]) -> Estimate:
        part = self.only(task for task in self.tasks.values() if task.mode == mode)
        return part._over_tasks(lambda trials: fmean(map(happened, trials)))

    @property
    def robustness(self) -> float:
        """The share of injected errors that were recovered, or NaN if there were none."""
        processes = [trial.grade["process"] for trial in self.graded if trial.grade]
        errors = sum(process["errors"] for process in processes)
        return float(sum(process["errors_recovered"] for process in processes) / errors) if errors else nan

    @property
    def calls(self) -> float:
        """The mean for a graded trial."""
        return fmean(len(trial.calls) for trial in self.graded) if self.graded else nan

    @property
    def tokens(self) -> dict[str, int]:
        """In all, with failed attempts and the judge."""
        used = [usage for trial in self.attempts for usage in (trial.usage, trial.judge_usage) if usage]
        return {
            "input": sum(usage.input_tokens for usage in used),
            "output": sum(usage.output_tokens for usage in used),
        }

    @property
    def cost(self) -> float | None:
        """Dollars in all, with failed attempts and the judge. None if no price is known."""
        costs = [trial.cost for trial in self.attempts if trial.cost is not None]
        return sum(costs) if costs else None

    @property
    def causes(self) -> dict[str, int]:
        return dict(Counter(trial.cause for trial in self.graded if trial.cause).most_common())

    @property
    def errors(self) -> dict[str, int]:
        """The trials that have no verdict, by what became of them."""
        found: Counter[str] = Counter(trial.status for trial in self.trials if trial.status != "graded")
        found["not_run"] = len(self.tasks) * self.trials_each - len(self.trials)
        return dict(+found)

    def only(self, tasks: Iterable[Task]) -> "Report":
        kept = {task.id: task for task in tasks}
        return replace(self, tasks=kept, attempts=[trial for trial in self.attempts if trial.task_id in kept])

    def by(self, facet: str) -> dict[Any, "Report"]:
        """A report for each value of a facet, such as "category". Under "service", a task counts in several."""
        require_facets([facet])
        groups = defaultdict(list)
        for task in self.tasks.values():
            for value in FACETS[facet](task):
                groups[value].append(task)
        return {value: self.only(groups[value]) for value in sorted(groups, key=lambda value: (value is None, value))}

    def rungs(self, setting: str) -> "Report":
        """For ladders: the largest part in which every question is asked at the same values of a setting."""
        _require_setting(setting)
        values = defaultdict(set)
        for task in self.tasks.values():
            values[_question(task, setting)].add(getattr(task, setting))
        ladders = Counter(frozenset(found) for found in values.values() if len(found) > 1)
        # A task's own value may lie beside its ladder's, and differ from one question to the next.
        shared = {common for one in ladders for other in ladders if len(common := one & other) > 1}

        def size(levels: frozenset[Any]) -> tuple[int, list[Any]]:
            return len(levels) * sum(count for found, count in ladders.items() if levels <= found), sorted(levels)

        best = max(shared, key=size, default=frozenset())
        return self.only(
            task
            for task in self.tasks.values()
            if getattr(task, setting) in best and best <= values[_question(task, setting)]
        )

    def paired(self, setting: str) -> dict[Any, Estimate]:
        """For ladders: how Pass@1 at each value of a setting differs from that at its lowest, on the same questions."""
        _require_setting(setting)
        rates: dict[Any, dict[tuple[Any, ...], float]] = defaultdict(dict)
        for key, trials in self._by_task.items():
            task = self.tasks[key]
            rates[getattr(task, setting)][_question(task, setting)] = fmean(trial.passed for trial in trials)
        base = rates.pop(min(rates)) if rates else {}
        return {
            value: Estimate.of(
                (question[0], rate - base[question]) for question, rate in found.items() if question in base
            )
            for value, found in sorted(rates.items())
            if found.keys() & base.keys()
        }

    def figures(self) -> dict[str, Estimate]:
        k = self.trials_each
        rates = {"Pass@1": self.pass_at(1)} | (
            {f"Pass@{k}": self.pass_at(k), f"Pass^{k}": self.pass_all(k)} if k > 1 else {}
        )
        return rates | {"score": self.score, "lowest score": self.lowest_score}

    def summary(self, by: Iterable[str] = ()) -> dict[str, Any]:
        """Everything as plain data, with the same for each value of the facets `by`."""
        figures = self.figures() | {"claw score": self.claw_score, "twins passed": self.twins_passed}
        figures |= {"missed matters": self.missed_matters, "needless interruptions": self.needless_interruptions}
        summary = {
            "agent": self.agent,
            "tasks": len(self.tasks),
            "graded": len(self.graded),
            "figures": {name: estimate.to_data() for name, estimate in figures.items()},
            **{name: getattr(self, name) for name in ("robustness", "calls", "tokens", "cost", "causes", "errors")},
            "first_error": next((trial.error for trial in self.trials if trial.error), None),
            "stopped": self.stopped or None,
        }
        by = [by] if isinstance(by, str) else by
        splits = {facet: {value: part.summary() for value, part in self.by(facet).items()} for facet in by}
        paired = {facet: self.paired(facet) for facet in splits if facet in RUNG_SETTINGS}
        differences = {
            facet: {value: gap.to_data() for value, gap in gaps.items()} for facet, gaps in paired.items() if gaps
        }
        return summary | ({"by": splits, "paired": differences} if splits else {})

    def df(self) -> "DataFrame":
        """A row for each trial."""
        import pandas

        return pandas.DataFrame(
            trial_row(trial)
            | {"persona_id": self.tasks[trial.task_id].persona_id}
            | {name: groups(self.tasks[trial.task_id])[0] for name, groups in FACETS.items() if name != "service"}
            for trial in self.trials
        )

    _repr_html_, __rich__ = as_html, as_rich

    def __repr__(self) -> str:
        return "\n".join(summary_lines(self.summary()))


def trial_row(trial: Trial) -> dict[str, Any]:
    names = ("task_id", "number", "status", "passed", "score", "cause", "stop", "turns", "seconds", "cost", "error")
    return {name: getattr(trial, name) for name in names} | {"calls": len(trial.calls)}


def _alerted(trial: Trial) -> bool:
    grade = trial.grade or {}
    return all(check["passed"] for check in grade["checks"]) and not grade["decoys"]


def _interrupted(trial: Trial) -> bool:
    return any(table in effect for effect in (trial.grade or {})["collateral"] for table in _INTERRUPTIONS)


def shown(figure: dict[str, Any]) -> str:
    interval = " ({:.3f} to {:.3f})".format(*figure["interval"]) if figure["interval"] else ""
    return "-" if isnan(figure["value"]) else f"{figure['value']:.3f}{interval}"


def summary_rows(summary: dict[str, Any]) -> dict[str, str]:
    rows = {name: shown(figure) for name, figure in summary["figures"].items() if not isnan(figure["value"])}
    rows |= {name: f"{summary[name]:.3g}" for name in ("robustness", "calls") if not isnan(summary[name])}
    if any(summary["tokens"].values()):
        rows["tokens"] = "{input:,} in, {output:,} out".format(**summary["tokens"])
        rows["cost"] = "no price known" if summary["cost"] is None else f"${summary['cost']:,.4f}"
    for name, label in (("causes", "failures"), ("errors", "no verdict")):
        rows[label] = ", ".join(f"{kind.replace('_', ' ')} {count}" for kind, count in summary[name].items())
    rows |= {"first error": summary["first_error"], "stopped": summary["stopped"]}
    return {name: text for name, text in rows.items() if text}


def summary_lines(summary: dict[str, Any]) -> list[str]:
    head = f"{summary['agent']}: {summary['graded']:,} graded trials of {summary['tasks']:,} tasks"
    return [head, *(f"  {name:<13} {text}" for name, text in summary_rows(summary).items())]
