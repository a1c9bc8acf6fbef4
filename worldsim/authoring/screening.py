"""A strong agent tries each task. One that it fails may be hard or may be unfair, which is for a person to say."""

from collections.abc import Iterable
from typing import Any

from worldsim.datasets import review
from worldsim.datasets.dataset import Dataset
from worldsim.harness.evaluation import evaluate
from worldsim.tasks import Task


def screen(tasks: Dataset | Iterable[Task], agent: Any, **options: Any) -> list[Task]:
    """The tasks that an agent fails. In a dataset, each gets a note for the reviewer. The options are `evaluate`'s."""
    listed = [*tasks.eval, *tasks.train] if isinstance(tasks, Dataset) else list(tasks)
    report = evaluate(listed, agent, **options)
    failed = {trial.task_id: trial for trial in report.graded if not trial.passed}
    if isinstance(tasks, Dataset):
        for task_id, trial in failed.items():
            review.decide(tasks, task_id, note=f"Flagged: an agent's attempt scored {trial.score:g}.")
    return [task for task in listed if task.id in failed]
