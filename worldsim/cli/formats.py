"""Commands that write and read outside formats."""

from pathlib import Path
from typing import Annotated

import typer

import worldsim
from worldsim.cli.shared import (
    Json,
    Packs,
    Split,
    Stored,
    emit,
    open_stored,
    require_dataset,
    tasks_of,
)

app = typer.Typer()
_FORMATS = "claw-anything, clawenvkit, harbor or parquet for tasks; sft, claw-trace or clawenvkit-results for a run."


@app.command()
def export(
    path: Stored,
    out: Annotated[Path, typer.Argument(help="A new folder.")],
    format: Annotated[str, typer.Option(help=_FORMATS)] = "claw-anything",
    split: Split = None,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """Write the tasks or the trajectories of a dataset, a world or a run in another format."""
    source = worldsim.load_run(path, packs or ()) if (path / "run.json").exists() else open_stored(path, packs)
    require_dataset(source, split)
    part = source.kept(tasks_of(source, split)) if split and isinstance(source, worldsim.Dataset) else source
    written = worldsim.export(part, out, format)
    emit({"path": written, "format": format}, as_json, lambda _: print(f"Exported to {written}, as {format}."))


@app.command("import")
def import_(
    task: Annotated[Path, typer.Argument(help="A Claw-Anything, claw-eval or ClawEnvKit task: its folder or YAML.")],
    out: Annotated[Path, typer.Option("--out", "-o", help="A new folder for its world.")],
    judge: Annotated[str | None, typer.Option(help="The model that answers for its judge.")] = None,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """Store someone else's task as a world, which run, serve, mcp and sql then take. None of its code runs."""
    from worldsim.tasks.imported.spec import TRUST_VARIABLE

    found = worldsim.import_task(task, judge=judge, path=out, packs=packs or ())
    theirs = found.imported
    summary = {"path": out, "id": found.id, "format": theirs.dialect if theirs else "worldsim", "certified": False}
    summary |= {"records": sum(map(len, found.snapshot.tables.values())), "left_out": theirs.left_out if theirs else []}
    lines = [f"Imported {found.id} to {out}, with {summary['records']:,} records. It is uncertified."]
    if theirs and theirs.left_out:
        lines.append(f"Nothing in the task loads {', '.join(theirs.left_out)}.")
    if theirs and theirs.dialect != "clawenvkit":
        lines.append(f"It has no score until you read {theirs.folder}/grader.py and set {TRUST_VARIABLE}=1.")
    elif theirs and judge:
        lines.append(f"Grading it calls {judge}, once you set {TRUST_VARIABLE}=1.")
    emit(summary, as_json, lambda _: print("\n".join(lines)))
