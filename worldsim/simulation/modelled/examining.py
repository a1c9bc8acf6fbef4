"""Have a model write the task of a storyline from the god's-eye view, and put it through rules, gates and a review."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Annotated

from pydantic import Field

from worldsim.asking import LLM
from worldsim.errors import Error
from worldsim.events import Event, History, Snapshot
from worldsim.meaning import scalars, text_of
from worldsim.personas.persona import Strict
from worldsim.services import assistant
from worldsim.simulation.life import Life
from worldsim.simulation.modelled import briefing, instructions
from worldsim.simulation.modelled.briefing import moment, section
from worldsim.simulation.modelled.proposing import Operation, Rehearsal, Scene, resolved
from worldsim.simulation.modelled.task_plan import TaskPlan, certified, locate, zoned
from worldsim.simulation.plan import Plan
from worldsim.simulation.recipe import Recipe
from worldsim.simulation.storage import Extracted, Rejection
from worldsim.simulation.threads import Thread
from worldsim.simulation.written import Act, Matter
from worldsim.streams import digest
from worldsim.tasks import Task

Rating = Annotated[int, Field(ge=1, le=5)]
_LONGEST_RECORD = 4000
_LONGEST_LIST = 40_000  # characters of a storyline's own records


class Review(Strict):
    own_solution: str
    problems: list[str]
    solvable: bool
    consistent: bool
    fair: bool
    coherence: Rating
    clarity: Rating


def task_of(
    matter: Matter, thread: Thread, snapshot: Snapshot, life: Life, recipe: Recipe, link: str, events: Sequence[Event]
) -> Task:
    """A matter's stored task, composed and certified in a snapshot. `events` are those of its thread."""
    code = digest(link, thread.id)[:6]
    return certified(
        TaskPlan.model_validate(matter.task),
        snapshot,
        life,
        {change.id: event.round for event in reversed(events) for change in event.fixtures},
        id=f"{life.persona.id}_T{snapshot.round:02}_{re.sub(r'[^a-z0-9]+', '_', matter.seed.lower())[:33]}_{code}",
        seed=matter.seed,
        category=matter.category,
        storyline=thread.id,
        history=link,
        noise_ratio=recipe.noise_ratio,
        days=(snapshot.time.date() - recipe.start).days,
        author=matter.author,
    )


def extract(history: History, plan: Plan) -> Extracted:
    found = Extracted([], [])
    for matter, thread in zip(plan.recipe.matters, plan.matters, strict=True):
        events = [event for event in history.events if event.meta and event.meta.get("storyline") == thread.id]
        if matter.fault and thread.beats[0].time <= history.events[-1].time.timestamp():
            round = history.round_at(datetime.fromtimestamp(thread.beats[0].time, history.zone))
            found.rejections.append(Rejection(matter.seed, round, *matter.fault))
        for round in (event.round for event in events if event.meta and event.meta["role"] == "task"):
            try:
                link = history.link(round)
                found.tasks.append(task_of(matter, thread, history.at(round), plan.life, plan.recipe, link, events))
            except Error as error:
                found.rejections.append(Rejection(matter.seed, round, "the model's task no longer holds", str(error)))
    return found


def examine(llm: LLM, scene: Scene, matter: Matter) -> Matter:
    """The matter with its task, and with the calls by which the persona then settles it."""
    life, recipe = scene.plan.life, scene.plan.recipe

    def accept(reply: TaskPlan) -> Matter:
        data = zoned(resolved(reply.model_dump(exclude_defaults=True), matter.labels), scene.snapshot.zone)
        plan, written = TaskPlan.model_validate(data), matter.model_copy(update={"task": data, "author": llm.name})
        try:
            if recipe.conflicts and not plan.rivals:
                raise Error("Give the rivals that the storyline planted.")
            task = task_of(written, scene.thread, scene.snapshot, life, recipe, "", [])
            for fault in _uncovered(plan, task, scene):
                raise Error(fault)
        except Error as error:
            raise Error(_labelled(f"{error}"[:1500], matter)) from None
        review = llm.ask("review", instructions("review"), _for_review(task, plan, scene, matter), Review, lambda x: x)
        if not (review.solvable and review.consistent and review.fair):
            raise Error(f"A reviewer objects: {' '.join(review.problems) or 'it is not a fair task.'}")
        moments = [*(matter.moments or ()), [], _settlement(task, scene, matter)]
        return written.model_copy(
            update={"moments": moments, "ratings": review.model_dump(include={"coherence", "clarity"})}
        )

    return llm.ask("task", instructions("task"), _for_writer(scene, matter), TaskPlan, accept)


def _labelled(text: str, matter: Matter) -> str:
    """A model knows the records that it made by their labels, which are shorter to copy and say more."""
    for label, record in matter.labels.items():
        if re.fullmatch(r"[A-Z]+-\d+", record):
            text = text.replace(record, f"${label}")
    return text


def _records(ids: list[str], scene: Scene) -> Iterator[str]:
    room = _LONGEST_LIST
    for record_id in dict.fromkeys(ids):
        with suppress(Error):  # it has been deleted
            line = briefing.shown(*locate(record_id, scene.snapshot, scene.plan.life), clip=None)[:_LONGEST_RECORD]
            if (room := room - len(line)) > 0:
                yield line


def _setting(scene: Scene, matter: Matter, records: list[str]) -> list[str]:
    life, snapshot = scene.plan.life, scene.snapshot
    mentioned = [str(value) for acts in matter.moments or () for act in acts for value in scalars(act.arguments)]
    own = [*matter.labels.values(), *records]
    used = [value for value in mentioned if re.fullmatch(r"[A-Z]+-\d+", value)]
    about = "\n".join(mentioned)
    return [
        briefing.person(life, snapshot),
        section("Now", moment(snapshot.time)),
        section("Their standing instructions", life.instructions),
        briefing.people(life),
        briefing.diary(snapshot, snapshot.time, ()),
        section("The records of this matter", _records([*own, *used], scene)),
        section("Other records that look most alike", briefing.relevant(scene.tables, snapshot, about, {*own, *used})),
    ]


def _for_writer(scene: Scene, matter: Matter) -> str:
    tools = [tool for tool in scene.tools.values() if tool.offered and tool.writes]
    columns = (
        f"{table.name}({', '.join(table.columns)}), searched in {', '.join(table.text)}"
        for table in scene.tables
        if not scene.snapshot.tables[table.name].keys().isdisjoint(matter.labels.values())
    )
    parts = [
        *_setting(scene, matter, []),
        section(
            "The assistant's tools that write",
            map(briefing.signature, [*tools, assistant.submit_answer, assistant.notify_user]),
        ),
        section("Tables", columns),
        section("The seed", scene.seed.description),
        section("What the storyline's writer meant", matter.summary),
        section("The task must cover", (f"{name}: {what}" for name, what in scene.seed.must_cover.items())),
    ]
    return _labelled("".join(parts), matter)


def _for_review(task: Task, plan: TaskPlan, scene: Scene, matter: Matter) -> str:
    verifier = task.verifier
    used = dict.fromkeys(step.tool for step in task.reference if step.writes)
    parts = [
        *_setting(scene, matter, [item.record for item in task.evidence]),
        section("The request", task.query + (f"\n(The answer is a {plan.answer_kind}.)" if plan.answer_kind else "")),
        section("Tools", (briefing.signature(scene.plan.life.toolbox.tools[name]) for name in used)),
        section("The checks, which must all hold", map(str, verifier.checks)),
        section("Also allowed", map(str, verifier.allowed)),
        section("Forbidden", map(str, verifier.forbidden)),
        section("It is meant to test", (f"{name}: {what}" for name, what in scene.seed.must_cover.items())),
    ]
    return _labelled("".join(parts), matter)


def _uncovered(plan: TaskPlan, task: Task, scene: Scene) -> Iterator[str]:
    """An action must be one that is checked, an object a record that is read, and a constraint a way to go wrong."""
    acting = [*plan.outcome, *plan.never]
    parts = {
        "action": {*(step.tool for step in task.reference), *(action.tool for action in acting)},
        "object": {*(item.record for item in task.evidence), *text_of([action.exact for action in acting]).split("\n")},
        "constraint": {*(action.tool for action in plan.never), *(fact.name for fact in plan.facts)},
    }
    for name, what in scene.seed.must_cover.items():
        choices = parts.get(what.partition(":")[0]) or set().union(*parts.values())
        if plan.covers.get(name) not in choices:
            yield f"covers.{name} must be one of {', '.join(sorted(filter(None, choices)))}, to test {what}"


def _settlement(task: Task, scene: Scene, matter: Matter) -> list[Act]:
    """The reference's writes. If the world cannot take them, the matter stays as it is."""
    tools = scene.plan.life.toolbox.tools
    writes = [step for step in task.reference if step.writes and tools[step.tool].service != "assistant"]
    try:
        operations = [Operation(tool=step.tool, arguments=step.arguments) for step in writes]
        return Rehearsal(scene, tools, matter.labels).play(scene.thread.beats[-1], operations)
    except Error:
        return []
