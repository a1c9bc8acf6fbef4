"""A task: plain data, and a small handle on the world that it came from."""

from collections.abc import Collection
from datetime import datetime
from typing import Any, Literal, Protocol

import orjson
from pydantic import PrivateAttr

from worldsim.devices.phone.records import notices
from worldsim.errors import Error
from worldsim.events import Record, Snapshot
from worldsim.showing import as_html, as_rich
from worldsim.tasks.ablation import ablated
from worldsim.tasks.data import Data
from worldsim.tasks.episode import Episode
from worldsim.tasks.evidence import Computation, Evidence, FactData
from worldsim.tasks.grade import Verifier
from worldsim.tasks.hardware import PHONE, AndroidSource, DeviceError
from worldsim.tasks.imported import Imported
from worldsim.tasks.toolbox import Toolbox

Mode = Literal["request", "proactive", "quiet"]


class Step(Data):
    tool: str
    arguments: dict[str, Any]
    writes: bool = False
    free: list[str] = []  # arguments whose wording is the agent's own

    def __str__(self) -> str:
        return f"{self.tool} {orjson.dumps(self.arguments).decode()}"


class Decoy(Data):
    """A conflict, and the outcome that follows from believing it."""

    fact: str
    rule: str  # why it loses
    value: Any
    steps: list[Step]


class Gate(Data):
    number: int
    name: str
    status: Literal["held", "not applicable"]
    trials: dict[str, int]  # how many of each kind were made; 0 where that kind cannot apply


class Certificate(Data):
    gates: list[Gate] = []

    def __str__(self) -> str:
        return "\n".join(
            f"{gate.number}. {gate.name}: {gate.status} ("
            + ", ".join(f"{kind}: {count or 'n/a'}" for kind, count in gate.trials.items())
            + ")"
            for gate in self.gates
        )


class Origin(Protocol):
    """Finds a task's world again. It pickles as a path or a recipe, never as the world."""

    def stage(self, task: "Task") -> tuple[Snapshot, Toolbox]: ...


class Task(Data):
    id: str
    query: str
    seed: str
    category: str
    mode: Mode
    twin_id: str | None = None
    persona_id: str
    storyline: str
    round: int
    time: datetime
    history: str  # the hash of the world's events up to `round`
    branch: list[dict[str, Any]] = []  # more events, which make the snapshot a fork of that history
    noise_ratio: float  # its world's setting
    days: int  # of history behind the snapshot
    hops: int = 0  # facts that lead to another, and are of no other use
    difficulty: str | None = None  # the preset that its world was made with
    author: str = ""  # the model that wrote it, if one did
    stage: int | None = None  # its place in a curriculum
    held_out: list[str] = []  # "seed" and "phrases", if it has those that its dataset keeps out of train
    services: list[str]
    needs: list[str]
    instructions: list[str]
    answer_kind: str | None = None
    replies: dict[str, str] = {}
    facts: list[FactData]
    referents: list[str]
    evidence: list[Evidence]
    computations: list[Computation]
    reference: list[Step]
    acts: list[Step] = []  # its writes as the world's own calls, if the reference makes any of them by touch
    alternatives: list[list[Step]]
    decoys: list[Decoy]
    verifier: Verifier
    certificate: Certificate = Certificate.model_construct()
    _origin: Origin | None = PrivateAttr(None)

    @property
    def conflicts(self) -> int:
        return len(self.decoys)

    @property
    def certified(self) -> bool:
        return bool(self.certificate.gates)

    @property
    def imported(self) -> Imported | None:
        """Its definition, if it is someone else's task with tools and a score of its own."""
        check = self.verifier.checks[0]
        return check if isinstance(check, Imported) else None

    @property
    def main_service(self) -> str:
        """The service that a request's outcome is in, or else the one that holds its first fact."""
        outcome = self.verifier.services if self.mode == "request" else []
        return [*outcome, *(item.table.partition(".")[0] for item in self.evidence if item.role == "fact")][0]

    @property
    def setting(self) -> Record:
        return {"answer": self.answer_kind, "replies": self.replies}

    @property
    def origin(self) -> Origin:
        # Read directly: pydantic's lookup of a private attribute costs more than starting an episode.
        origin: Origin | None = (self.__pydantic_private__ or {})["_origin"]
        if origin is None:
            raise Error(f"Task {self.id} has no world: get it from world.tasks() or from a dataset.")
        return origin

    def attach(self, origin: Origin) -> "Task":
        self._origin = origin
        return self

    @property
    def snapshot(self) -> Snapshot:
        return self.origin.stage(self)[0]

    def episode(
        self,
        *,
        seed: int = 0,
        error_rate: float = 0.0,
        tool_mode: Literal["tool", "skill"] = "tool",
        max_calls: int | None = None,
        max_result_chars: int | None = None,
        without: Collection[str] = (),
        one_service: bool = False,
        shell: bool = False,
        android: "AndroidSource | None" = None,
        screenshots: bool = False,
        replaying: bool = False,
    ) -> Episode:
        """Start an attempt, isolated from every other. `seed` drives the errors that `error_rate` injects.

        For ablations, `without` takes away services or "logs", and `one_service` every service but the task's main one.
        `shell` adds a Linux container, `android` puts a real phone in the simulated one's place, and `screenshots` adds
        a picture to every result of the phone. `replaying` opens no device, since a stored run has what they answered.
        """
        if android is not None and not replaying and self.needs_simulated_phone:
            raise DeviceError(f"Task {self.id} rests on a notice or a record's id, which no real app shows.")
        snapshot, toolbox = self.origin.stage(self)
        kind = Episode
        if imported := self.imported:
            kind, toolbox = imported.setup(snapshot)
        if without or one_service:
            snapshot, toolbox = ablated(snapshot, toolbox, without, self.main_service if one_service else None)
        return kind(
            self,
            snapshot,
            toolbox,
            seed=seed,
            error_rate=error_rate,
            tool_mode=tool_mode,
            max_calls=max_calls,
            max_result_chars=max_result_chars,
            shell=shell,
            android=android,
            screenshots=screenshots,
            replaying=replaying,
        )

    @property
    def needs_simulated_phone(self) -> bool:
        """Whether it rests on what no real app shows."""
        tables = {item.table for item in self.evidence if item.source == PHONE}
        return notices.name in tables or (bool(tables) and self.mode != "request")

    def to_data(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Task) and self.to_data() == other.to_data()

    def __hash__(self) -> int:
        return hash(self.id)

    _repr_html_, __rich__ = as_html, as_rich

    def __repr__(self) -> str:
        return f"<Task {self.id}: {self.query!r}>"

    def __str__(self) -> str:
        return "\n".join(
            [
                f"{self.id} ({self.category}, round {self.round}, {self.time:%Y-%m-%d %H:%M})",
                f"Query: {self.query}",
                f"Needs: {', '.join(self.needs)}",
                *(f"Fact: {fact.name} is {fact.value} ({fact.source})" for fact in self.facts),
                *(f"Conflict: {decoy.fact} is {decoy.value} ({decoy.rule})" for decoy in self.decoys),
                "Reference solution:",
                *(f"  {number}. {step}" for number, step in enumerate(self.reference, 1)),
                "Checks:",
                *(f"  {check}" for check in self.verifier.checks),
            ]
        )
