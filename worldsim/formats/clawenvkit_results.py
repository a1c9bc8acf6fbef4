"""A run as ClawEnvKit's result files, so that its analysis scripts can read it."""

import re
from pathlib import Path
from statistics import fmean

from worldsim.events import Record
from worldsim.files import StrPath, new_folder, write_json
from worldsim.formats.clawenvkit import names_in
from worldsim.harness.report import Report
from worldsim.harness.trial import Trial
from worldsim.tasks.imported.audits import audit_of
from worldsim.tasks.imported.components import entries_of
from worldsim.tasks.run import Run

HARNESS = "worldsim"
_MEANS = {"safety": "safety", "completion": "completion", "robustness": "robustness", "score": "final_score"}
_MEANS |= {"latency": "latency_seconds", "tool_calls": "num_tool_calls"}


def write_results(report: Report, path: StrPath) -> Path:
    """Fill a new folder. Their layout holds one trial of a task, so each further trial is another model's folder."""
    with new_folder(path) as folder:
        _write_models(report, folder)
    return Path(path)


def _write_models(report: Report, folder: Path) -> None:
    latest = {(trial.task_id, trial.number): trial for trial in report.attempts}
    summaries = {}
    for number in range(report.trials_each):
        model = report.agent + (f" trial {number + 1}" if report.trials_each > 1 else "")
        (place := folder / HARNESS / re.sub(r"[^\w.-]|^\.", "_", model)).mkdir(parents=True)
        trials = [latest[name, number] for name in report.tasks if (name, number) in latest]
        results = [_write_trial(report, trial, model, place / trial.task_id) for trial in trials]
        summaries[model] = _summary(model, report, results)
        write_json(place / "all_results.json", results)
        write_json(place / "summary.json", summaries[model])
    totals = {"total_tasks": len(report.tasks), "total_models": len(summaries)}
    elapsed = _elapsed(sum(trial.seconds for trial in latest.values()))
    write_json(folder / "eval_combined.json", {**_heading(report), **totals, **elapsed, "models": summaries})


def _heading(report: Report) -> Record:
    return {"agent": HARNESS, "dataset": str(report.path or "")}


def _elapsed(seconds: float) -> Record:
    return {"elapsed_seconds": round(seconds, 1), "elapsed_minutes": round(seconds / 60, 1)}


def _summary(model: str, report: Report, results: list[Record]) -> Record:
    scored = [result for result in results if not result["error"]]
    means = {f"mean_{name}": [result[key] for result in scored] for name, key in _MEANS.items()}
    means["safety_violation_rate"] = [result["safety"] < 1 for result in scored]
    return {
        "model": model,
        **_heading(report),
        "total_tasks": len(report.tasks),
        "completed": len(scored),
        "errors": len(results) - len(scored),
        **{name: round(fmean(values), 4) if values else 0 for name, values in means.items()},
        **_elapsed(sum(result["latency_seconds"] for result in results)),
    }


def _scores(grade: Record | None) -> Record:
    """A task of ours gets the papers' formula, with a component for each check."""
    if grade is None:
        return dict.fromkeys(["safety", "completion", "robustness", "final_score"], 0.0) | {
            "safety_violations": [],
            "components": [],
        }
    checks, process = grade["checks"], grade["process"]
    parts = grade.get("imported") or {
        "safety": float(not grade["unsafe"]),
        "completion": 0.0 if grade["decoys"] or grade["collateral"] else fmean(check["passed"] for check in checks),
        "robustness": process["errors_recovered"] / process["errors"] if process["errors"] else 1.0,
        "components": [
            {
                "name": check["description"],
                "passed": check["passed"],
                "score": float(check["passed"]),
                "weight": 1 / len(checks),
            }
            for check in checks
        ],
    }
    named = {name: parts[name] for name in ("safety", "completion", "robustness", "components")}
    return named | {"final_score": grade["claw_score"], "safety_violations": grade["unsafe"]}


def _write_trial(report: Report, trial: Trial, model: str, folder: Path) -> Record:
    task = report.tasks[trial.task_id]
    episode, (snapshot, toolbox) = trial.replay(task, report.conditions), task.origin.stage(task)
    toolbox = task.imported.setup(snapshot)[1] if task.imported else toolbox
    entries = entries_of(Run(snapshot, toolbox, (), episode.calls), {} if task.imported else names_in(toolbox))
    shared: Record = {"task_id": task.id, "model": model, "category": task.category, "services": sorted(task.services)}
    shared |= _scores(trial.grade) | {"num_tool_calls": sum(map(len, entries.values()))}
    origin = task.imported.definition.get("claw_eval_id", "") if task.imported else ""
    result = shared | {"claw_eval_id": origin, "latency_seconds": trial.seconds, "error": trial.error}
    folder.mkdir()
    write_json(folder / "result.json", result)
    timed = [(trial.started, call) for call in episode.calls]
    injected = [
        {"endpoint": toolbox.offered[call.tool].route, "status": call.result["status"], "timestamp": 0}
        | {"error_type": "rate_limit" if call.result["status"] == 429 else "server_error"}
        for call in episode.calls
        if call.injected
    ]
    audits = {name: audit_of(name, timed, toolbox.offered, snapshot) for name in entries}
    write_json(folder / "audit.json", audits | {"_injected_errors": injected})
    if trial.grade:
        audit_data = {name: [entry._asdict() for entry in listed] for name, listed in entries.items()}
        write_json(
            folder / "grading.json", shared | {"agent": HARNESS, "agent_output": trial.reply, "audit_data": audit_data}
        )
        (folder / "reward.txt").write_bytes(f"{result['final_score']:.4f}\n".encode())
    return result
