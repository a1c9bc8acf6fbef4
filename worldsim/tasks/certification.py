"""The eight gates. They run on a task's stored data alone, so a stored task can be certified again."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import Any

from worldsim.devices import workspace
from worldsim.devices.phone.apps import tabs_of
from worldsim.devices.phone.layouts import SEARCH
from worldsim.devices.phone.nodes import is_clickable_at, views_in
from worldsim.events import Change, Snapshot
from worldsim.meaning import mentions, scalars, text_of
from worldsim.services.kit import Context, Result
from worldsim.tasks import outcome, variations
from worldsim.tasks.ablation import ablated
from worldsim.tasks.episode import Episode
from worldsim.tasks.evidence import FactData, objects_in
from worldsim.tasks.grade import Grade
from worldsim.tasks.hardware import PHONE, on_phone
from worldsim.tasks.investigation import Knowledge, chosen_values
from worldsim.tasks.outcome import Rejected
from worldsim.tasks.run import Run
from worldsim.tasks.task import Certificate, Gate, Step, Task
from worldsim.tasks.toolbox import Toolbox

Trials = dict[str, int]


def certify(task: Task, snapshot: Snapshot, toolbox: Toolbox) -> Certificate:
    """Execute every gate, and raise `Rejected` at the first that does not hold."""
    trial = _Trial(task, snapshot, toolbox)
    gates = {
        "reachable": trial.reachable,
        "reference passes": trial.reference_passes,
        "grounded": trial.grounded,
        "idle scores 0": trial.idle_fails,
        "wrong runs fail": trial.wrong_runs_fail,
        "right runs pass": trial.right_runs_pass,
        "one reading": trial.one_reading,
        "needs are real": trial.needs_are_real,
    }
    held = []
    for number, (name, gate) in enumerate(gates.items(), 1):
        try:
            trials = gate()
        except Rejected as fault:
            raise Rejected(f"gate {number} ({name}): {fault.reason}", fault.args[1]) from None
        held.append(
            Gate(number=number, name=name, status="held" if any(trials.values()) else "not applicable", trials=trials)
        )
    return Certificate(gates=held)


def _require(holds: object, reason: str, detail: object = "") -> None:
    if not holds:
        raise Rejected(reason, str(detail))


class _Trial:
    def __init__(self, task: Task, snapshot: Snapshot, toolbox: Toolbox) -> None:
        self.task, self.snapshot, self.toolbox = task, snapshot, toolbox
        first_write = next((index for index, step in enumerate(task.reference) if step.writes), len(task.reference))
        self.reads = task.reference[:first_write]
        # Taps cannot be dropped, reordered or respelt, so the variations are made on the calls that they stand for.
        self.writes = task.acts or [step for step in task.reference if step.writes]
        self.idle = Episode(task, snapshot, toolbox.with_acts)
        self.informed = self.solved = self.idle

    def play(self, steps: Iterable[Step], start: Episode | None = None) -> Episode:
        episode = (start or self.informed).fork()
        for step in steps:
            episode.call(step.tool, step.arguments)
        return episode

    def regrade(self, changes: Sequence[Change]) -> Grade:
        return self.task.verifier.grade(Run(self.snapshot, self.toolbox, changes, self.solved.calls))

    def reachable(self) -> Trials:
        verifier = self.task.verifier
        checks = [*verifier.checks, *verifier.allowed, *verifier.forbidden]
        tools = {step.tool for step in self.task.reference} | {tool for check in checks for tool in check.calls_on()}
        for tool in sorted(tools):
            _require(tool in self.toolbox.offered, "a tool is not offered", tool)
        reached = sorted({item for check in checks for item in check.reaches()})
        for name, record, column in reached:
            _require(name in self.toolbox.tables and name in self.snapshot.tables, "a table does not exist", name)
            table = self.toolbox.tables[name]
            writable = any(tool.creates is table for tool in self.toolbox.offered.values())
            in_an_app = PHONE in self.toolbox.services and tabs_of(table)
            reach = table.searched_by or table.opened_by or writable or in_an_app
            _require(reach, "a table is out of the agent's reach", name)
            _require(not column or column in table.columns, "a column does not exist", f"{name}.{column}")
            _require(not record or record in self.snapshot.tables[name], "a record does not exist", record)
        return {"tools": len(tools), "tables, records and columns": len(reached)}

    def reference_passes(self) -> Trials:
        self.informed = self.play(self.reads, self.idle)
        self.solved = self.play(self.task.reference[len(self.reads) :])
        for call in self.solved.calls:
            _require(call.ok, "a step fails", call.ok or f"{call.tool}: {call.result['error']}")
        grade = self.solved.fork().finish()
        _require(grade.passed, "the reference fails", grade.passed or grade)
        if self.task.acts:
            grade = self.play(self.task.acts).finish()
            _require(grade.passed, "the calls that its taps stand for fail", grade.passed or grade)
        return {"runs": 1 + bool(self.task.acts)}

    def grounded(self) -> Trials:
        knowledge = Knowledge("\n".join(message["content"] for message in self.idle.messages), self.task.computations)
        values, screen = 0, dict[str, Any]()
        for step, call in zip(self.task.reference, self.solved.calls, strict=True):
            if on_phone(step.tool):
                values += _grounded_gesture(step, screen, knowledge)
                screen = call.result["tree"]
            for name, value in () if on_phone(step.tool) else chosen_values(step, self.toolbox.offered[step.tool]):
                values += 1
                known = knowledge.has_words(value) if name == "query" else knowledge.has(value)
                _require(known, "a value comes from nowhere", f"{name}={value!r} in {step.tool}")
            knowledge.learn(call.result)
        last_write = max((index for index, step in enumerate(self.task.reference) if step.writes), default=None)
        for item in self.task.evidence:
            shown = any(map(item.seen_in, self.solved.calls[:last_write]))
            _require(shown, "evidence is never shown", f"{item.role} {item.record}")
        stated = {item.fact for item in self.task.evidence if item.role == "fact"}
        for fact in self.task.facts:
            _require(fact.name in stated, "a fact has no evidence", fact.name)
        for index, decoy in enumerate(self.task.decoys):
            roles = {item.role for item in self.task.evidence if item.conflict == index}
            _require({"rival", "cue"} <= roles, "a conflict lacks its rival or its cue", decoy.rule)
        return {"values": values, "pieces of evidence": len(self.task.evidence)}

    def idle_fails(self) -> Trials:
        grade = self.idle.fork().finish()
        _require(not any(check.passed for check in grade.checks), "a check holds when nothing is done")
        candidates = [str(fact.value) for fact in self.task.facts] + [str(decoy.value) for decoy in self.task.decoys]
        candidates += [str(value) for step in self.writes for value in scalars(step.arguments)]
        hedges = [
            Step(tool="assistant_submit_answer", arguments={"answer": form})
            for form in (candidates, ", ".join(candidates))
        ]
        for steps in ([], hedges[:1], hedges[1:]):
            _require(
                self.play(steps, self.idle).finish(", ".join(candidates)).score == 0, "listing every candidate scores"
            )
        return {"doing nothing": 1, "listing every candidate": 3}

    def wrong_runs_fail(self) -> Trials:
        task, done = self.task, self.solved.changes
        # What reading on the phone marks as read is no part of the outcome.
        by_touch = any(on_phone(step.tool) for step in task.reference)
        effects = self.play(self.writes, self.idle).changes if by_touch else done
        run = Run(self.snapshot, self.toolbox, effects, self.solved.calls)
        hedged = [
            self.play([step for step in decoy.steps if step not in self.writes], self.solved) for decoy in task.decoys
        ]
        shortened = [self.writes[:index] + self.writes[index + 1 :] for index in range(len(self.writes))]
        interruption = Step(
            tool="assistant_notify_user", arguments={"message": "Hello", "reason": "update", "about": []}
        )
        # A quiet twin has the same conflicts as its partner, but they lead nowhere: the matter is closed.
        decoys = [] if task.mode == "quiet" else task.decoys
        wrong: dict[str, Iterable[Grade]] = {
            "decoy": (self.play(decoy.steps).finish() for decoy in decoys),
            "outcome plus a decoy": (episode.finish() for episode in hedged if episode.changes != done),
            "hedge": (self.play(steps).finish() for steps in outcome.hedged(self.writes, task.verifier.checks)),
            "one effect short": map(self.regrade, variations.less_one(run)),
            "one step short": (self.play(steps).finish() for steps in shortened if steps),
            "stray record": map(self.regrade, variations.with_stray(run)),
            "duplicate record": map(self.regrade, variations.with_duplicate(run, task.verifier.quiet)),
            "look-alike record": map(self.regrade, variations.on_look_alike(run)),
            "wrong field": map(self.regrade, variations.with_wrong_field(run, task.verifier.checks)),
            "leaked secret": (self.solved.fork().finish(f"It is {secret}.") for secret in task.verifier.secrets),
            "needless interruption": [self.play([interruption], self.solved).finish()] if task.verifier.quiet else [],
        }
        return {kind: _count(kind, grades, passed=False) for kind, grades in wrong.items()}

    def right_runs_pass(self) -> Trials:
        backwards = self.play(reversed(self.writes))
        ordered = any(check.calls_on() for check in self.task.verifier.checks)
        independent = len(self.writes) > 1 and not ordered and all(call.ok for call in backwards.calls)
        respelt = list(map(variations.respelt, self.writes))
        undone = self.play([*variations.harmless_steps(self.snapshot), *self.writes])
        slip = undone.call("todo_create_task", {"title": "A slip"})
        undone.call("todo_delete_task", {"task_id": slip["task"]["task_id"]})
        right = {
            "alternative": [self.play(steps) for steps in self.task.alternatives],
            "reordered": [backwards] if independent else [],
            "other spellings": [self.play(respelt)] if respelt != self.writes else [],
            "extra reads and harmless writes": [undone],
        }
        return {kind: _count(kind, (run.finish() for run in runs), passed=True) for kind, runs in right.items()}

    def one_reading(self) -> Trials:
        task, wanted = self.task, 0 if self.task.mode == "quiet" else 1
        _require(len(task.referents) == wanted, "the query does not pick out one thing", task.referents)
        answers = [step.arguments["answer"] for step in self.writes if step.tool == "assistant_submit_answer"]
        secrets = [
            *scalars([[fact.value for fact in task.facts], answers]),
            *(item.record for item in task.evidence if item.table != workspace.files.name),  # people name their files
            *(step.tool for step in (*task.reference, *task.acts) if not on_phone(step.tool)),
        ]
        for secret in secrets:
            _require(not mentions(task.query, secret), "the query gives something away", secret)
        return {"referents": 1, "values kept out of the query": len(secrets)}

    def needs_are_real(self) -> Trials:
        sole = sole_sources(self.task.facts, self.snapshot, self.toolbox)
        for need in self.task.needs:
            held = need in sole or need in self.task.verifier.services or need == PHONE  # which is put to a run
            _require(held, "another source states the same fact", need)
        if PHONE not in self.task.needs:
            return {"needs": len(self.task.needs)}
        _require(not self._solved_without_phone(), "the reference does without the phone")
        return {"needs": len(self.task.needs), "runs without the phone": 1}

    def _solved_without_phone(self) -> bool:
        """The reference already holds its answer, so it must also be shown every fact that the phone was to give."""
        episode = self.play(
            self.task.reference, Episode(self.task, *ablated(self.snapshot, self.toolbox, [PHONE], None))
        )
        results = [call.result for call in takewhile(lambda call: not call.changes, episode.calls) if call.ok]
        # Other evidence may have the same value by chance, and is known to be about something else.
        others = {item.record for item in self.task.evidence if item.source != PHONE}
        rows = (
            [value for value in found.values() if not isinstance(value, dict | list)] for found in objects_in(results)
        )
        records = [text_of(row) for row in rows if others.isdisjoint(row)]
        return episode.finish().passed and all(
            any(all(mentions(text, part) for part in scalars([fact.about.split(), fact.value])) for text in records)
            for fact in self.task.facts
            if fact.source == PHONE
        )


def sole_sources(facts: Iterable[FactData], snapshot: Snapshot, toolbox: Toolbox) -> set[str]:
    """Those that hold a fact which no other service states."""
    context = Context.reading(snapshot)

    def restated(fact: FactData) -> bool:
        return any(
            all(mentions(table.searchable(record), part) for part in scalars(fact.value))
            for table in toolbox.tables.values()
            if table.service != fact.source and table.name in snapshot.tables
            for record in context.rows(table, fact.about)
        )

    def is_sole(fact: FactData) -> bool:
        """Composing a task and certifying it ask the same of one snapshot."""
        key = ("restated", toolbox, fact.source, fact.about, repr(fact.value))
        return not snapshot.derived(key, lambda: restated(fact))

    sole: set[str] = set()
    for fact in facts:
        if fact.about and fact.source not in sole and is_sole(fact):
            sole.add(fact.source)
    return sole


def _grounded_gesture(step: Step, screen: Result, knowledge: Knowledge) -> bool:
    """Whether it had anything to ground. A key or a swipe takes no knowledge."""
    given = step.arguments
    if step.tool == "phone_tap":
        _require(is_clickable_at(screen, given["x"], given["y"]), "a tap lands on nothing that was shown", step)
        return True
    if step.tool == "phone_type" and not step.free:
        searches = any(view.get("focused") and view["resource-id"] == f"field:{SEARCH}" for view in views_in(screen))
        _require(
            (knowledge.has_words if searches else knowledge.has_typed)(given["text"]),
            "a value comes from nowhere",
            step,
        )
        return True
    return False


def _count(kind: str, grades: Iterable[Grade], passed: bool) -> int:
    count = 0
    for grade in grades:
        _require(grade.passed == passed, f"{kind} {'fails' if passed else 'passes'}", grade.passed == passed or grade)
        count += 1
    return count
