"""What a user or a model has written into a world. The recipe holds it as data, so replaying asks nobody."""

from typing import Any, Literal

from worldsim.personas.persona import Strict


class Act(Strict):
    """One call of a tool."""

    tool: str
    arguments: dict[str, Any]
    number: int = 0  # for the id of the record that it creates
    seconds: int | None = None


class Happening(Strict):
    """An event written by hand, some seconds after the round that it follows."""

    act: Act
    after: int


class Matter(Strict):
    """An open seed's place in a world, and what a model made of it."""

    seed: str
    kind: Literal["seed", "noise"]
    times: list[int]  # when its moments want to be. A task seed's last two are its task and its settlement.
    moments: list[list[Act]] | None = None  # None until the model has been asked
    summary: str = ""
    learns: dict[str, str] = {}
    labels: dict[str, str] = {}  # the ids of its records, by the names that the model gave them
    task: dict[str, Any] | None = None
    category: str = ""
    author: str = ""  # the model's name
    ratings: dict[str, int] = {}  # of its task, by the model that reviewed it
    fault: tuple[str, str] | None = None  # why it was skipped, or has no task

    @property
    def is_pending(self) -> bool:
        return not self.fault and (self.moments is None or (self.kind == "seed" and self.task is None))
