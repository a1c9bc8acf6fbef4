"""What a task seed is, and what it hands back to the engine."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from inspect import getclosurevars
from random import Random
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from worldsim.errors import Error, unknown
from worldsim.events import LogEntry, Record, Snapshot
from worldsim.personas import Persona
from worldsim.services import contacts
from worldsim.services.assistant import AnswerKind
from worldsim.services.kit import Call, Context, Service, Table
from worldsim.services.kit.tool import plain
from worldsim.simulation.clock import Period
from worldsim.tasks.evidence import Computation
from worldsim.tasks.outcome import Outcome

if TYPE_CHECKING:
    from worldsim.simulation.story import Story

T = TypeVar("T")
PROACTIVE = "proactive_patrol"
CATEGORIES = (
    *("info_triage", "info_aggregation", "scheduling", "multi_d_tradeoff", "constraint_solving"),
    *("conflict_detection", "risk_safety", "workflow_execution", PROACTIVE),
)


@dataclass(eq=False)
class Fact(Generic[T]):
    """Something that is true in a storyline. An outcome reads it as `now[fact]`, so that a rival can take its place."""

    name: str
    value: T
    about: str  # the words that tie a statement to it, and that a search for it would use
    found_by: str = ""
    record: str = ""  # the message that states it, once it has been told
    is_report: bool = False  # of what is so or has happened, and not a plan or a decision
    is_hop: bool = False  # the engine made it, as a step on the way to one of the seed's


class Now:
    """The world at the moment when a storyline is extracted or settled."""

    def __init__(
        self, story: "Story", snapshot: Snapshot, rng: Random, believing: tuple[Fact[Any], Any] | None = None
    ) -> None:
        self.snapshot = snapshot
        self.time: datetime = snapshot.time
        self.today: date = snapshot.time.date()
        self.computations: list[Computation] = list(story.computations)
        self._believing = believing
        self._context = Context.reading(snapshot)
        self._writer = story.life.writer(rng, snapshot.time, story.slots | {"today": self.today})
        self._writer.words = story.writer.words

    def __getitem__(self, fact: Fact[T]) -> T:
        value: T = self._believing[1] if self._believing and self._believing[0] is fact else fact.value
        return value

    def rows(self, table: Table, query: str | None = None, **equal: Any) -> list[Record]:
        return self._context.rows(table, query, **equal)

    def get(self, table: Table, record_id: str) -> Record:
        return self._context.get(table, record_id)

    def colleagues_called(self, first: str) -> list[Record]:
        """Whom a first name could mean at work."""
        found = self.rows(contacts.contacts, first, organisation=self.snapshot.persona["company"])
        return [contact for contact in found if contact["name"].split()[0] == first]

    def logs(self, service: str, action: str) -> list[LogEntry]:
        return [entry for entry in self.snapshot.logs if entry.action == action and entry.service == service]

    def say(self, template: str, **slots: Any) -> str:
        return self._writer.say(template, **slots)

    def computed(self, value: T, how: str, *inputs: Any) -> T:
        """Declare that a value, which no record states, follows from inputs that the agent can read."""
        self.computations.append(Computation(value=plain(value), how=how, inputs=plain(inputs)))
        return value


@dataclass(frozen=True)
class Ask:
    """A request. `refers_to` lists all that the query could mean, and there must be exactly one such thing."""

    query: str
    outcome: Callable[[Now], Outcome]
    refers_to: Callable[[Now], Sequence[object]]
    answer: AnswerKind | None = None
    afterwards: Callable[[Now], Sequence[Call]] | None = None  # what else the persona does when they settle it
    replies: dict[str, str] = field(default_factory=dict)  # to a question that has the key in it; "" is in any


@dataclass(frozen=True)
class Watch:
    """A matter that calls for an alert unasked. `refers_to` lists every such matter: one, and none in the twin.

    `dealt_with` closes it. The first record that it changes is the one that the quiet twin must see, and a search
    for `found_by` finds that record.
    """

    outcome: Callable[[Now], Outcome]
    refers_to: Callable[[Now], Sequence[object]]
    dealt_with: Callable[[Now], Sequence[Call]]
    found_by: str


@dataclass(frozen=True)
class TaskSeed:
    cast: "Callable[[Story], Ask | Watch]"
    category: str
    per_month: float
    span: tuple[float, float]
    open_for: tuple[float, float]
    period: Period
    instruction: str
    uses: tuple[str, ...] = ()
    only: tuple[str, ...] = ()

    def suits(self, persona: Persona, services: Collection[str]) -> bool:
        from worldsim.simulation.grammar import tagged
        from worldsim.simulation.life import tags_of

        return set(self.uses) <= set(services) and tagged(self.only, tags_of(persona, services))

    @property
    def builds_on(self) -> list["TaskSeed"]:
        """The seeds that its function names, and so may chain."""
        named = getclosurevars(self.cast)
        return [found for found in (*named.globals.values(), *named.nonlocals.values()) if isinstance(found, TaskSeed)]

    @property
    def name(self) -> str:
        return self.cast.__name__

    @property
    def tasks_each(self) -> int:
        """How many tasks one storyline gives: a proactive one comes with its quiet twin."""
        return 2 if self.category == PROACTIVE else 1


def task_seed(
    category: str,
    *,
    per_month: float = 1.0,
    span: tuple[float, float] = (5, 20),
    open_for: tuple[float, float] = (3, 5),
    period: Period = "work",
    instruction: str = "",
    uses: Sequence[Service] = (),
    only: Sequence[str] | str = (),
) -> "Callable[[Callable[[Story], Ask | Watch]], TaskSeed]":
    """Make a task seed of a function that casts a storyline.

    Its beats land over `span` days, during `period`, and it then stays open for `open_for` days. `instruction` is a
    standing instruction that its tasks rest on; every task of the world shows it. It is left out of the world of
    someone who lacks a service that it `uses`, or the tags `only`.
    """
    if category not in CATEGORIES:
        raise Error(unknown("category", category, CATEGORIES))
    if per_month <= 0 or not 0 < span[0] <= span[1] or not 0 < open_for[0] <= open_for[1]:
        raise Error("per_month must be above 0, and span and open_for must each be (fewest days, most days).")
    needs = tuple(service.name for service in uses), (only,) if isinstance(only, str) else tuple(only)
    return lambda cast: TaskSeed(cast, category, per_month, span, open_for, period, instruction, *needs)
