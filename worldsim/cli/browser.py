"""The command that opens the browser."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from worldsim.cli.shared import Json, Packs, emit

app = typer.Typer()


@app.command()
def ui(
    path: Annotated[Path, typer.Argument(help="The folder of a world, a dataset or a run.")],
    port: Annotated[int, typer.Option(help="On loopback. 0 takes a free one.")] = 0,
    launch: Annotated[bool, typer.Option("--open/--no-open", help="Open the page in your web browser.")] = True,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """Replay a world, play and review tasks, or read a run, in a web browser."""
    from worldsim.ui.browser import Browser

    browser = Browser(path, port=port, packs=packs or ())
    emit({"url": browser.url}, as_json, lambda _: print(f"Browse {path} at {browser.url}\nCtrl-C stops it."))
    sys.stdout.flush()
    if launch:
        browser.launch()
    browser.run()
