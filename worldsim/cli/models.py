"""The command that has a model write tasks, and the options that say which model."""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

import worldsim
from worldsim.cli.settings import Conflicts, Days, Rounds, Seed, given
from worldsim.cli.shared import Json, Packs, Personas, emit

app = typer.Typer()

ApiBase = Annotated[str | None, typer.Option(help="The model's address. Its key goes in WORLDSIM_API_KEY.")]
MaxCost = Annotated[float | None, typer.Option(help="Stop at this many dollars for each model. A rerun goes on.")]
Price = Annotated[tuple[float, float] | None, typer.Option(help="Dollars per million input and output tokens.")]
Cache = Annotated[Path | None, typer.Option(help="The folder that keeps replies. By default, in the user's cache.")]


@contextmanager
def models(options: Mapping[str, Any], *roles: str) -> Iterator[dict[str, Any]]:
    """The models that the options name for some roles. What they spent is printed, even if the work is cut short."""
    settings = {name: options[name] for name in ("api_base", "max_cost", "price", "cache")}
    settings["api_key"] = os.environ.get("WORLDSIM_API_KEY")
    by_name = {name: worldsim.LLM(name, **settings) for name in {options[role] for role in roles} if name}
    try:
        yield {role: by_name[options[role]] for role in roles if options[role]}
    finally:
        for llm in by_name.values():
            for purpose, row in llm.spending.items():
                cost = "price unknown" if row["cost"] is None else f"${row['cost']:.2f}"
                calls = f"{row['calls']:,} calls and {row['cached']:,} from the cache"
                tokens = f"{row['input_tokens']:,} tokens in and {row['output_tokens']:,} out"
                print(f"{llm.name}, {purpose}: {calls}, {tokens}, {cost}", file=sys.stderr)


def _ask(spec: str) -> bool:
    return sys.stdin.isatty() and typer.confirm(f"{spec}\nSave this new service to your pack?", err=True)


@app.command()
def author(
    request: Annotated[str, typer.Argument(help="What to test, in plain words.")],
    out: Annotated[Path, typer.Option("--out", "-o", help="A new folder for the dataset.")],
    model: Annotated[str, typer.Option(help="As litellm names it, such as openai/some-model.")],
    n: Annotated[int | None, typer.Option("--tasks", "-n", help="How many. 5 by default.")] = None,
    seed: Seed = None,
    personas: Personas = None,
    days: Days = None,
    rounds: Rounds = None,
    conflicts: Conflicts = None,
    packs: Packs = None,
    pack: Annotated[
        Path | None, typer.Option("--save-to", help="The pack for a new service. OUT-pack by default.")
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Save a new service without asking.")] = False,
    attempt: Annotated[str | None, typer.Option(help="An agent whose failures flag tasks for review.")] = None,
    api_base: ApiBase = None,
    max_cost: MaxCost = None,
    price: Price = None,
    cache: Cache = None,
    as_json: Json = False,
) -> None:
    """Have a model write certified tasks that test what you ask for."""
    options = given(worldsim.author, locals())
    with models(locals(), "model") as chosen:
        done = worldsim.author(path=out, confirm=yes or _ask, progress=sys.stderr.isatty(), **options | chosen)
    data = done.to_data() | {"path": done.dataset.path, "new_service": done.new_service, "flagged": done.flagged}
    emit(data, as_json, lambda _: print(done))
