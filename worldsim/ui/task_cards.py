"""What is shown of a task, a grade, a dataset and a report."""

from math import isnan

from worldsim.datasets import card
from worldsim.datasets.dataset import Dataset
from worldsim.harness.report import Report, shown, summary_rows
from worldsim.harness.statistics import Estimate
from worldsim.tasks import Grade, Task
from worldsim.tasks.evidence import Evidence
from worldsim.tasks.task import Gate, Step
from worldsim.ui.cards import Card, Cell, Fold, Part, Quote, Style, bars, cell, counted, fields, figures, table
from worldsim.ui.world_cards import moment

_ROLE_STYLES: dict[str, Style] = {"fact": "good", "rival": "bad", "cue": "warn", "context": "faint"}
_MANY = 60


def task_card(task: Task) -> Card:
    gates = task.certificate.gates
    # Whether a check-in is the quiet twin is its answer, so the two look the same until the fold is opened.
    badges = [cell(task.category, "note"), *([] if task.mode == "request" else [cell("check-in", "note")])]
    badges += [cell(task.difficulty, "faint")] if task.difficulty else []
    badges += [cell("certified", "good") if gates else cell("uncertified", "warn")]
    sizes: dict[str, object] = {
        "days of history": task.days,
        "noise ratio": f"{task.noise_ratio:g}",
        "conflicts": task.conflicts,
    }
    sizes |= {"hops": task.hops, "services": len(task.services), "stage": task.stage}
    checks = [(cell("must", "good"), check) for check in task.verifier.checks]
    checks += [(cell("must not", "bad"), check) for check in task.verifier.forbidden]
    read, steps = sorted(task.evidence, key=lambda item: item.round), list(enumerate(task.reference, 1))
    instructions = table("", [], task.instructions, lambda text: [cell(text, longest=600)], 30)
    answer: list[Part] = [
        table("Checks", [], checks, lambda row: (row[0], cell(row[1], longest=600)), 30),
        table("Facts", [], task.facts, lambda fact: (fact.name, cell(str(fact.value)), cell(fact.source, "faint")), 30),
        table(
            "Conflicts",
            [],
            task.decoys,
            lambda decoy: (decoy.fact, cell(str(decoy.value)), cell(decoy.rule, "warn")),
        ),
        Fold(f"Evidence: {counted(len(read), 'record')}", "task.evidence", [table("", [], read, _evidence_row, _MANY)]),
        Fold(f"Reference: {counted(len(steps), 'step')}", "task.reference", [table("", [], steps, _step_row, _MANY)]),
    ]
    return Card(
        "task",
        task.seed or task.id,
        f"{task.id} · round {task.round:,} · {moment(task.time)}",
        badges,
        [
            Quote(cell(task.query, longest=2000)),
            figures(sizes),
            fields("", {"needs": task.needs}),
            Fold("Standing instructions", "task.instructions", [instructions]),
            Fold("Answer", "print(task)", answer),
            Fold("Certificate", "print(task.certificate)", [table("", [], gates, _gate_row, _MANY)]),
        ],
    )


def _evidence_row(item: Evidence) -> tuple[Cell, ...]:
    return (
        cell(item.role, _ROLE_STYLES[item.role]),
        cell(f"round {item.round:,}", "faint"),
        cell(item.source),
        cell(item.record, "code", longest=16),
        cell(item.fact, aside=" · ".join(map(str, item.shows)), longest=160),
    )


def _step_row(numbered: tuple[int, Step]) -> tuple[object, ...]:
    number, step = numbered
    return number, cell(step.tool, "note" if step.writes else "code"), cell(step.arguments, "code")


def _gate_row(gate: Gate) -> tuple[object, ...]:
    made = ", ".join(f"{kind}: {count}" for kind, count in gate.trials.items() if count)
    return gate.number, cell(gate.status, "good" if gate.status == "held" else "faint"), cell(gate.name, aside=made)


def grade_card(grade: Grade) -> Card:
    process = grade.process
    findings = [
        (cell("ok", "good") if check.passed else cell("missing", "bad"), check.description) for check in grade.checks
    ]
    for label, faults in (("unsafe", grade.unsafe), ("decoy", grade.decoys), ("collateral", grade.collateral)):
        findings += [(cell(label, "bad"), fault) for fault in faults]
    if len(findings) > _MANY:
        findings.sort(key=lambda finding: finding[0].style == "good")
    recovered = f"{process.errors_recovered} of {process.errors}" if process.errors else None
    sizes = {"calls": process.calls, "evidence seen": f"{process.evidence_seen:.0%}", "errors recovered": recovered}
    return Card(
        "grade",
        f"Score {grade.score:.3g}",
        "",
        [cell("passed", "good") if grade.passed else cell("failed", "bad")],
        [table("", [], findings, lambda row: (row[0], cell(row[1], longest=600)), _MANY), figures(sizes)],
    )


def dataset_card(dataset: Dataset) -> Card:
    summary = dataset.summary()
    splits = summary["splits"]
    candidates = sum(summary["candidates"].values())
    rejections = [(seed, *item) for seed, reasons in summary["rejections"].items() for item in reasons.items()]
    rejected = sum(count for _, _, count in rejections)
    sizes = {f"{name} tasks": split["tasks"] for name, split in splits.items()}
    sizes |= {
        "people": sum(split["personas"] for split in splits.values()),
        "seeds": len(card.counts(splits, "seeds")),
        "of candidates certified": f"{1 - rejected / candidates:.0%}" if candidates else None,
    }
    measures = [[label, *(cell(value, "number") for value in values)] for label, *values in card.figures(splits)]
    measures += [[f"Stage {stage}", *rest] for stage, *rest in card.counts(splits, "stages")]
    seeds = table("", ["seed", *splits, "candidates", "rejected"], card.seed_rows(summary, splits), list, most=200)
    return Card(
        "dataset",
        dataset.path.name,
        str(dataset.path),
        [cell(name, "faint") for name, *_ in card.counts(splits, "difficulties")],
        [
            figures(sizes),
            bars("Tasks by category", {name: sum(rest) for name, *rest in card.counts(splits, "categories")}, 12),
            Fold("Splits", "print(dataset.card)", [table("", ["", *splits], measures, list, _MANY)]),
            Fold("Seeds", "dataset.summary()", [seeds, fields("", {"held out": summary["held_out"]["seeds"]})]),
            Fold("Rejections", "dataset.rejections", [table("", ["seed", "reason", "count"], rejections, list, _MANY)]),
        ],
    )


def report_card(report: Report) -> Card:
    summary, main = report.summary(), report.figures()
    rest = {name: text for name, text in summary_rows(summary).items() if name not in (*main, "failures")}
    ungraded = sum(report.errors.values())

    def row(group: tuple[str, Report]) -> tuple[object, ...]:
        name, part = group
        return name, len(part.tasks), _estimate(part.pass_at(1)), _estimate(part.score)

    by_category = table("", ["category", "tasks", "Pass@1", "score"], list(report.by("category").items()), row, _MANY)
    return Card(
        "report",
        report.agent,
        f"{counted(len(report.graded), 'graded trial')} of {counted(len(report.tasks), 'task')}",
        [cell(f"{ungraded:,} with no verdict", "warn")] if ungraded else [],
        [
            figures({name: _estimate(estimate) for name, estimate in main.items() if not isnan(estimate)}),
            bars("Causes of failure", report.causes, most=12),
            fields("", rest, _MANY),
            Fold("By category", 'report.by("category")', [by_category]),
        ],
    )


def _estimate(estimate: Estimate) -> Cell:
    value, _, interval = shown(estimate.to_data()).partition(" ")
    return cell(value, aside=interval)
