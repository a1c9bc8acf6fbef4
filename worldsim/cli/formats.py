"""Commands that write and read outside formats."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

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

if TYPE_CHECKING:
    pass

app = typer.Typer()


@app.command()
def export(
    path: Stored,
    out: Annotated[Path, typer.Argument(help="A new folder.")],
    format: Annotated[
        str, typer.Option(help="claw-anything for tasks; sft or claw-trace for trajectories.")
    ] = "claw-anything",
    split: Split = None,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """Write the tasks or the trajectories of a dataset, a world or a run in another format."""
    source = worldsim.load_run(path, packs or ()) if (path / "run.json").exists() else open_stored(path, packs)
    require_dataset(source, split)
    part = tasks_of(source, split) if split and isinstance(source, worldsim.Dataset) else source
    written = worldsim.export(part, out, format)
    emit({"path": written, "format": format}, as_json, lambda _: print(f"Exported to {written}, as {format}."))
