"""One round of Algorithm 1: the model adapts a seed to the world so far, and proposes its operations and ΔP."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Annotated, Any

from pydantic import Field

from worldsim.asking import LLM
from worldsim.errors import Error, unknown
from worldsim.events import Event, Snapshot
from worldsim.meaning import scalars, text_with_keys
from worldsim.personas.persona import Strict
from worldsim.services.kit import Call, Context, Table, Text, Tool
from worldsim.services.mailbox import Mailbox
from worldsim.simulation import proofreading
from worldsim.simulation.dictation import op_of
from worldsim.simulation.modelled import briefing, instructions
from worldsim.simulation.modelled.briefing import moment, section
from worldsim.simulation.modelled.scheduling import MOMENTS
from worldsim.simulation.modelled.seeds import OpenSeed
from worldsim.simulation.plan import Plan
from worldsim.simulation.playing import perform
from worldsim.simulation.script import Script
from worldsim.simulation.threads import Beat, Op, Thread, spread
from worldsim.simulation.written import Act, Matter
from worldsim.streams import stream

MOST_CALLS = 12  # in one moment
MOST_RIVALS = 3
_ALWAYS = ("workmail", "gmail", "claw_slack", "claw_wechat", "calendar", "notes", "todo")
_MOST_SERVICES = 12
_EARLIER = 8
_LABEL = re.compile(r"\$([a-z][a-z0-9_]*)")
_ID = re.compile(r"\b([A-Z]+)-\d{6}\b")
_FEWEST_RECORDS = 3
_OPENED = 0.9  # the share of arriving mail that the persona reads
_ON_THE_PHONE = ("receive_text", "log_call", "add_memo", "add_spending")


class Operation(Strict):
    tool: str
    arguments: dict[str, Any]
    label: Annotated[str, Field(pattern=r"^([a-z][a-z0-9_]*)?$")] = ""


class Moment(Strict):
    moment: int
    calls: Annotated[list[Operation], Field(max_length=MOST_CALLS)]


class Proposal(Strict):
    summary: Annotated[Text, Field(max_length=2500)]
    moments: Annotated[list[Moment], Field(min_length=1, max_length=MOMENTS)]
    learns: Annotated[dict[str, Annotated[str, Field(max_length=300)]], Field(max_length=3)] = {}


def resolved(value: Any, labels: Mapping[str, str]) -> Any:
    """With each `$label` replaced by the id of the record that has it."""
    if isinstance(value, dict):
        return {name: resolved(item, labels) for name, item in value.items()}
    if isinstance(value, list):
        return [resolved(item, labels) for item in value]
    if isinstance(value, str) and _LABEL.fullmatch(value) and value[1:] not in labels:
        raise Error(unknown("label", value, [f"${label}" for label in labels]))
    return _LABEL.sub(lambda found: labels.get(found[1], found[0]), value) if isinstance(value, str) else value


@dataclass
class Scene:
    """An open seed at its place in a plan, and the world as it is just then."""

    plan: Plan
    seed: OpenSeed
    thread: Thread
    snapshot: Snapshot
    earlier: Sequence[Matter]

    @cached_property
    def services(self) -> list[str]:
        named = [*self.seed.services, *self.seed.maybe_services]
        names = dict.fromkeys([*named, *_ALWAYS] if self.seed.kind == "task" or not named else named)
        return [name for name in names if name in self.plan.life.toolbox.services][:_MOST_SERVICES]

    @cached_property
    def tools(self) -> dict[str, Tool]:
        return {
            name: tool
            for name, tool in self.plan.life.toolbox.tools.items()
            if tool.service in self.services and tool.service != "assistant"
            if tool.action in _ON_THE_PHONE or tool.service != "phone"
            if tool.writes or self.seed.kind == "noise" or not tool.offered
        }

    @property
    def tables(self) -> list[Table]:
        return [table for name in self.services for table in self.plan.life.toolbox.services[name].tables.values()]

    @cached_property
    def hidden(self) -> set[str]:
        """The evidence of code-written storylines, which a model that saw it might contradict."""
        return {clue.record for storyline in self.plan.storylines for clue in storyline.story.clues}

    def time_of(self, beat: Beat) -> datetime:
        return datetime.fromtimestamp(beat.time, self.snapshot.zone)


def propose(llm: LLM, scene: Scene, matter: Matter) -> Matter:
    purpose = "storyline" if matter.kind == "seed" else "noise"
    text = instructions(purpose) + instructions("operations")
    return llm.ask(purpose, text, _material(scene), Proposal, lambda reply: _accepted(reply, scene, matter))


def _material(scene: Scene) -> str:
    life, seed, beats = scene.plan.life, scene.seed, scene.thread.beats
    times = [f"{number}. {moment(scene.time_of(beat))}" for number, beat in enumerate(beats[:MOMENTS], 1)]
    if seed.kind == "task":
        times.append(f"The person turns to their assistant on {moment(scene.time_of(beats[-2]))}.")
        times.append(f"Rival values to plant: {min(scene.plan.recipe.conflicts, MOST_RIVALS)}.")
    earlier = [f"{matter.seed}: {matter.summary:.200}" for matter in scene.earlier if matter.summary][-_EARLIER:]
    agents = [tool.name for tool in scene.tools.values() if tool.offered and tool.writes]
    return "".join(
        [
            briefing.person(life, scene.snapshot),
            briefing.people(life),
            section("Tools", map(briefing.signature, scene.tools.values())),
            section("Those of them that the assistant will have", ", ".join(agents) * (seed.kind == "task")),
            section("Some records", briefing.relevant(scene.tables, scene.snapshot, seed.description, scene.hidden)),
            briefing.diary(scene.snapshot, scene.time_of(beats[-2]), scene.hidden) if seed.kind == "task" else "",
            section("Earlier matters", earlier),
            section("The seed", seed.description),
            section("Its task must test", (f"{name}: {what}" for name, what in seed.must_cover.items())),
            section("Moments", times),
        ]
    )


def _accepted(proposal: Proposal, scene: Scene, matter: Matter) -> Matter:
    beats = scene.thread.beats[:MOMENTS]
    calls: list[list[Operation]] = [[] for _ in beats]
    for part in proposal.moments:
        if not 1 <= part.moment <= len(beats):
            raise Error(f"There is no moment {part.moment}: they run from 1 to {len(beats)}.")
        calls[part.moment - 1] += part.calls
    if bad := [key for key in proposal.learns if not re.fullmatch(r"[a-z][a-z0-9_]{0,40}", key)]:
        raise Error(f"Write the key {bad[0]!r} of learns in lower case, with underscores.")
    rehearsal = Rehearsal(scene, scene.tools)
    moments = [rehearsal.play(beat, operations) for beat, operations in zip(beats, calls, strict=True)]
    made = len(rehearsal.labels)
    if not any(moments) or (matter.kind == "seed" and made < _FEWEST_RECORDS):
        raise Error("There is too little here: a storyline makes several records, and noise makes at least one call.")
    moments = [list(_with_mail_read(acts, scene)) for acts in moments]
    written = {"moments": moments, "summary": proposal.summary, "learns": proposal.learns, "labels": rehearsal.labels}
    return matter.model_copy(update=written)


def _with_mail_read(acts: Sequence[Act], scene: Scene) -> Iterator[Act]:
    """Models leave mail unread, which would set it apart from the rest."""
    toolbox = scene.plan.life.toolbox
    for act in acts:
        yield act
        tool, rng = toolbox.tools[act.tool], stream(scene.plan.life.seed, act.number)
        box = toolbox.services[tool.service]
        if isinstance(box, Mailbox) and tool is box.receive_message and rng.random() < _OPENED:
            opened = {"message_id": box.messages.id_for(act.number)}
            yield Act(tool=box.read_message.name, arguments=opened, seconds=rng.randint(8, 70))


class Rehearsal:
    """Tries calls through the real tools, on a copy of the world, and raises `Error` at the first fault."""

    def __init__(self, scene: Scene, tools: Mapping[str, Tool], labels: Mapping[str, str] | None = None) -> None:
        self.scene, self.tools, self.labels = scene, tools, dict(labels or {})
        self._state, self._life = scene.snapshot, scene.plan.life
        # Its own numbers, so that a refused try takes none from the next.
        self._scratch = Thread(scene.thread.id, scene.thread.kind, scene.thread.source)
        self._own = {record for matter in scene.earlier for record in matter.labels.values()}
        self._domains = proofreading.domains_in(text_with_keys(scene.snapshot.persona))
        self._prefixes = {table.prefix for table in self._life.toolbox.tables.values()}

    def play(self, beat: Beat, operations: Sequence[Operation]) -> list[Act]:
        if len(operations) > MOST_CALLS:
            raise Error(f"A moment has at most {MOST_CALLS} calls.")
        acts: list[Act] = []
        blank = event = Event(self._state.round + 1, self.scene.time_of(beat), "seed", "")
        for index, operation in enumerate(operations):
            try:
                acts.append(act := self._act(operation, beat, index))
                ops = spread([op_of(one, self._life.toolbox) for one in acts], beat.start, beat.time)
                before, event = event, _performed(self._state, ops, blank)
                self._label(operation, ops[-1], event)
                for fault in self._faults(act, ops[-1], beat, before, event):
                    raise Error(fault)
            except Error as error:
                place = f"moment {self.scene.thread.beats.index(beat) + 1}, call {index + 1}"
                raise Error(f"In {place} ({operation.tool}): {error}") from None
        if acts:
            before_state, self._state = self._state, self._state.after([event])
            for service in dict.fromkeys(op.tool.service for op in ops):
                for invariant in self._life.toolbox.services[service].invariants:
                    for fault in {*invariant(Context.reading(self._state))} - {
                        *invariant(Context.reading(before_state))
                    }:
                        raise Error(f"{service} no longer adds up: {fault}")
        return acts

    def _act(self, operation: Operation, beat: Beat, index: int) -> Act:
        if operation.tool not in self.tools:
            raise Error(unknown("tool", operation.tool, self.tools))
        tool, arguments = self.tools[operation.tool], resolved(operation.arguments, self.labels)
        rng, ledger = stream(self._life.seed, self._scratch.id, beat.time, index), self.scene.plan.ledger
        number = ledger.free_number(self._scratch, rng) if tool.creates else 0
        op = Script(self._life, ledger, self._scratch, rng, beat.wanted).op(Call(tool, arguments), rng)
        return Act(tool=tool.name, arguments=arguments, number=number, seconds=op.seconds)

    def _label(self, operation: Operation, op: Op, event: Event) -> None:
        if op.tool.creates:
            label = operation.label or f"{op.tool.creates.noun}_{len(self.labels) + 1}"
            if label in self.labels:
                raise Error(f"The label {label} is already in use.")
            self.labels[label] = event.logs[-1].reference

    def _faults(self, act: Act, op: Op, beat: Beat, before: Event, event: Event) -> Iterator[str]:
        text, own = text_with_keys(act.arguments), self._own.union(self.labels.values())
        found = (
            *proofreading.wrong_dates(text, event.time.date()),
            *proofreading.leaks(text),
            *proofreading.real_domains(text, self._domains),
        )
        yield from (f"It {fault}." for fault in found)
        for named in _ID.finditer(text):
            exists = named[0] in own or any(named[0] in records for records in self._state.tables.values())
            if named[1] in self._prefixes and not exists:
                yield f"It names {named[0]}, and no record has that id. Use $label for a record that you make."
        answers_nothing = op.tool.action == "receive_message" and not act.arguments.get("reply_to_message_id")
        if answers_nothing and str(act.arguments.get("subject")).lower().startswith("re:"):
            yield "Its subject begins with Re:, so give the reply_to_message_id."
        if any(value in self.scene.hidden for value in scalars(act.arguments)):
            yield "It uses a record of another storyline."
        for name, key, record in event.fixtures:
            old, table = self._state.tables[name].get(key), self._life.toolbox.tables[name]
            if old and key not in own and (name, key, record) not in before.fixtures:
                changed = {column for column in old if not record or record[column] != old[column]}
                incidental = op.tool.creates not in (None, table) and record
                if not incidental and changed - {*table.harmless_columns, *table.touched}:
                    yield f"It changes {key}, which later rounds may rely on. Change only records that you have made."
        probe = Beat(self._scratch, beat.wanted, [op], time=beat.time)
        for claim in (claim for storyline in self.scene.plan.storylines for claim in storyline.thread.claims):
            if claim.service == op.tool.service and claim.covers(probe):
                yield f"Another storyline rests on {claim.service} having no such call just then: " + (
                    f"do without the words {', '.join(map(repr, claim.words))}." if claim.words else "do without it."
                )


def _performed(state: Snapshot, ops: Sequence[Op], blank: Event) -> Event:
    try:
        return perform(state, ops, blank)
    except Error as error:
        raise Error(str(error).partition(": ")[2] or str(error)) from None
