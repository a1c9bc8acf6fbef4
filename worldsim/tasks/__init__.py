"""Tasks, the episodes that play them, the verifiers that grade them and the gates that certify them."""

from worldsim.tasks import command_checks as command_checks  # stored tasks name its kinds
from worldsim.tasks.episode import Episode
from worldsim.tasks.grade import Grade
from worldsim.tasks.task import Task

__all__ = ["Episode", "Grade", "Task"]
