"""Tasks, the episodes that play them, the verifiers that grade them and the gates that certify them."""

from worldsim.tasks.episode import Episode
from worldsim.tasks.grade import Grade
from worldsim.tasks.task import Task

__all__ = ["Episode", "Grade", "Task"]
