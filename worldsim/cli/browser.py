"""The command that opens the browser."""

import typer

app = typer.Typer()
