"""A task as a model writes it, which is data. It is composed and certified as a seed's is."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from pydantic import Field

from worldsim.errors import Error, unknown
from worldsim.events import Record, Snapshot
from worldsim.events.database import run, tables_in
from worldsim.meaning import as_instant, is_day, mentions, scalars, text_of
from worldsim.personas.persona import Strict
from worldsim.services import assistant
from worldsim.services.kit import Call, Table, Text, Tool
from worldsim.simulation.life import Life
from worldsim.tasks import Task
from worldsim.tasks.certification import certify
from worldsim.tasks.checks import Sql
from worldsim.tasks.composition import Draft, Rival, compose
from worldsim.tasks.evidence import Computation, Evidence, FactData
from worldsim.tasks.investigation import Knowledge
from worldsim.tasks.outcome import About, Either, Free, May, Never, OneOf, Outcome, Prose

Value = int | float | Text
_LOCAL_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d(:\d\d)?")
_AN_ID = re.compile(r"[A-Z]+-\d{6}")
_MESSAGE = ("body", "text", "content", "message")
_WORDING = (*_MESSAGE, "subject", "title", "description", "note", "notes", "comment", "summary", "reason", "reference")
_TEXT = (str, Text, str | None, Text | None)
_LONGEST_STATEMENT = 5  # words


class Source(Strict):
    record: str
    quote: Text
    found_by: Annotated[list[Text], Field(max_length=3)] = []


class Fact(Strict):
    name: Text
    value: Any
    source: Source


class Wording(Strict):
    text: str
    states: Annotated[list[Value | Annotated[list[Value], Field(min_length=1)]], Field(min_length=1)]
    omits: list[Value] = []


class Action(Strict):
    tool: str
    exact: dict[str, Any] = {}
    one_of: dict[str, Annotated[list[Any], Field(min_length=1)]] = {}
    worded: dict[str, Wording] = {}
    free: dict[str, Any] = {}


class Step(Action):
    or_else: list[list[Action]] = []


class Conflict(Strict):
    fact: str
    value: Any
    source: Source
    beaten_by: Source
    rule: Literal["superseded", "retracted", "provisional", "lower_authority", "namesake", "against_policy"]
    outcome: Annotated[list[Action], Field(min_length=1)]


class Query(Strict):
    query: str
    rows: list[list[Any]]


class TaskPlan(Strict):
    query: Annotated[Text, Field(max_length=700)]
    answer_kind: assistant.AnswerKind | None = None
    refers_to: str
    context: list[Source] = []
    facts: Annotated[list[Fact], Field(min_length=1)]
    computed: list[Computation] = []
    outcome: Annotated[list[Step], Field(min_length=1, max_length=10)]
    may: list[Action] = []
    never: list[Action] = []
    rivals: Annotated[list[Conflict], Field(max_length=8)] = []
    sql: Annotated[list[Query], Field(max_length=3)] = []
    covers: dict[str, str] = {}

    def sources(self) -> Iterator[tuple[Any, Source, str, int | None]]:
        """Each with its role, its fact and the number of its conflict."""
        yield from (("context", source, "", None) for source in self.context)
        yield from (("fact", fact.source, fact.name, None) for fact in self.facts)
        for number, rival in enumerate(self.rivals):
            yield "rival", rival.source, rival.fact, number
            yield "cue", rival.beaten_by, rival.fact, number


def zoned(value: Any, zone: ZoneInfo) -> Any:
    """Local times with their offset, so that they are compared as instants."""
    if isinstance(value, dict):
        return {name: zoned(item, zone) for name, item in value.items()}
    if isinstance(value, list):
        return [zoned(item, zone) for item in value]
    if isinstance(value, str) and _LOCAL_TIME.fullmatch(value) and as_instant(f"{value}Z"):
        return datetime.fromisoformat(value).replace(tzinfo=zone).isoformat()
    return value


def locate(record_id: str, snapshot: Snapshot, life: Life) -> tuple[Table, Record]:
    for name, records in snapshot.tables.items():
        if record_id in records:
            return life.toolbox.tables[name], records[record_id]
    raise Error(f"There is no record {record_id}.")


def certified(plan: TaskPlan, snapshot: Snapshot, life: Life, rounds: dict[str, int], **fields: Any) -> Task:
    """Raises `Error` at the first rule or gate that fails. `rounds` says when records were made."""
    evidence = list(_evidence(plan, snapshot, life, rounds))
    sources = {item.fact: item for item in evidence if item.role == "fact"}
    for rival in plan.rivals:
        if rival.fact not in sources:
            raise Error(unknown("fact", rival.fact, sources))
    if (plan.answer_kind is None) == any(step.tool == assistant.submit_answer.name for step in plan.outcome):
        raise Error("Give answer_kind if and only if the outcome has assistant_submit_answer.")
    calls = _Calls(
        plan, life, evidence, "\n".join(text_of(locate(item.record, snapshot, life)[1]) for item in evidence)
    )
    outcome: Outcome = [
        # First, so that a forbidden deed is tried in place of the right one and not after it.
        *(Never(calls.call(action) if action.exact else calls.tool(action)) for action in plan.never),
        *(calls.step(step) for step in plan.outcome),
        *(May(calls.call(action)) for action in plan.may),
        *(Sql(query=check.query, rows=check.rows) for check in plan.sql),
    ]
    draft = Draft(
        outcome,
        [Rival(rival.fact, rival.rule, rival.value, list(map(calls.call, rival.outcome))) for rival in plan.rivals],
        life.secrets,
        query=plan.query,
        mode="request",
        persona_id=life.persona.id,
        round=snapshot.round,
        time=datetime.fromisoformat(snapshot.time.isoformat()),
        instructions=life.instructions,
        answer_kind=plan.answer_kind,
        replies={},
        facts=[
            FactData(name=fact.name, value=fact.value, source=item.source, about=next(iter(item.terms), ""))
            for fact in plan.facts
            for item in [sources[fact.name]]
        ],
        referents=_referents(plan.refers_to, snapshot),
        evidence=evidence,
        computations=plan.computed,
        **fields,
    )
    task = compose(draft, snapshot, life.toolbox)
    return task.model_copy(update={"certificate": certify(task, snapshot, life.toolbox)})


def _evidence(plan: TaskPlan, snapshot: Snapshot, life: Life, rounds: dict[str, int]) -> Iterator[Evidence]:
    for role, source, fact, conflict in plan.sources():
        table, record = locate(source.record, snapshot, life)
        if not mentions(text_of(record), source.quote):
            raise Error(f"{source.record} does not hold the quote {source.quote!r}: copy whole words, exactly.")
        yield Evidence(
            role=role,
            table=table.name,
            record=source.record,
            shows=[source.quote],
            terms=source.found_by,
            fact=fact,
            conflict=conflict,
            round=rounds.get(source.record, 0),
        )


def _referents(query: str, snapshot: Snapshot) -> list[str]:
    if not tables_in(query) or _AN_ID.search(query) or re.search(r"\blimit\b", query, re.IGNORECASE):
        raise Error(
            "refers_to must read a table by what the request says, with no id and no LIMIT, so that it can fail."
        )
    return [str(row[0]) for row in run(snapshot, query, max_rows=20).rows]


class _Calls:
    """Makes calls of actions, and refuses any that would be checked too strictly or hardly at all."""

    def __init__(self, plan: TaskPlan, life: Life, evidence: Sequence[Evidence], readable: str) -> None:
        self._query, self._offered = plan.query, life.toolbox.offered
        self._knowledge = Knowledge(f"{plan.query}\n{readable}", plan.computed)
        self._wrong = [action for rival in plan.rivals for action in rival.outcome]
        self._records = [item.record for item in evidence]

    def tool(self, action: Action) -> Tool:
        writing = {name: tool for name, tool in self._offered.items() if tool.writes and tool.service != "phone"}
        if action.tool not in writing:
            raise Error(unknown("tool that the assistant can write with", action.tool, writing))
        return writing[action.tool]

    def step(self, step: Step) -> Call | Either:
        ways: list[list[Action]] = [[step], *step.or_else]
        for action in (action for way in ways for action in way):
            for fault in self._faults(action, self.tool(action)):
                raise Error(f"In {action.tool}: {fault}")
        return Either(*([self.call(action) for action in way] for way in ways)) if step.or_else else self.call(step)

    def call(self, action: Action) -> Call:
        tool = self.tool(action)
        arguments: dict[str, Any] = {
            **{name: Free(value) for name, value in action.free.items()},
            **{name: OneOf(*values) for name, values in action.one_of.items()},
            **{name: self._prose(given, action.tool, name) for name, given in action.worded.items()},
            **action.exact,
        }
        if tool is assistant.notify_user:
            about = [str(item) for item in scalars([action.exact.get("about"), action.free.get("about")])]
            arguments["about"] = About(*about, *self._records)
        return Call(tool, arguments)

    def _prose(self, given: Wording, tool: str, name: str) -> Prose:
        """What a rival's outcome states in place of a value may not be offered beside it."""
        theirs = [other.worded[name].states for other in self._wrong if other.tool == tool and name in other.worded]
        rivals = {
            next(scalars(ways)): list(scalars([states[place : place + 1] for states in theirs]))
            for place, ways in enumerate(given.states)
        }
        prose = Prose(given.text, [tuple(scalars(ways)) for ways in given.states], rivals)
        prose.match = prose.match.model_copy(update={"omits": given.omits})
        return prose

    def _faults(self, action: Action, tool: Tool) -> Iterator[str]:
        for name in (*action.exact, *action.one_of, *action.worded, *action.free):
            if name not in tool.parameters:
                yield unknown("argument", name, tool.parameters)
        text = {name for name, given in tool.parameters.items() if given.type in _TEXT and not name.endswith("_id")}
        for name, value in (action.exact | action.one_of).items():
            if name in _WORDING and name in text and not all(mentions(self._query, one) for one in scalars(value)):
                yield f"nobody could guess your wording of {name}: put it under worded or free."
        for name in (action.free.keys() | action.worded.keys()) & {*tool.schema["required"]} - text - {"about"}:
            if name in action.worded or "enum" not in tool.schema["properties"][name]:
                yield f"{name} decides whether the call is right: put it under exact or one_of."
        if tool.service != "assistant" and not action.worded and action.free.keys() & _MESSAGE:
            yield "any message at all would pass: put it under worded, with the values that it must state."
        for value in scalars([given.states for given in action.worded.values()]):
            named = isinstance(value, str) and not is_day(value) and not as_instant(value)
            if named and len(str(value).split()) > _LONGEST_STATEMENT:
                yield f"a right message need not say {value!r}: require only numbers, dates, names and codes."
        for ways in (ways for given in action.worded.values() for ways in given.states):
            first = next(scalars(ways), None)
            if first is None or not self._knowledge.has(first):
                yield f"{first!r} is not in the query, a source or computed, so no message need state it."
