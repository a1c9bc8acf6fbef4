"""The `worldsim` command: parse, call the library, print."""

import io
import sys

import typer

import worldsim
from worldsim.cli import agents, browser, datasets, formats, models, worlds

app = typer.Typer(
    help="Simulate one person's digital life, and extract certified tasks for AI assistants.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for commands in (worlds, datasets, models, formats, agents, browser):
    app.add_typer(commands.app)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="worldsim")
    except worldsim.Error as error:
        sys.exit(str(error))
