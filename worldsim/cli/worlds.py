"""Commands that make, show and check worlds."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import worldsim
from worldsim.cli.models import ApiBase, Cache, MaxCost, Price, models
from worldsim.cli.settings import (
    Age,
    Conflicts,
    Days,
    Difficulty,
    Hops,
    NoiseRatio,
    PhoneShare,
    Rounds,
    Seed,
    given,
)
from worldsim.cli.shared import (
    At,
    Json,
    NoiseSeeds,
    Packs,
    Personas,
    Split,
    Start,
    Stored,
    TaskSeeds,
    Workers,
    choose,
    describe,
    emit,
    open_stored,
    require_dataset,
    tasks_of,
)

if TYPE_CHECKING:
    pass

app = typer.Typer()


@app.command()
def simulate(
    persona: Annotated[str, typer.Argument(help="A built-in archetype, a YAML file or, with --model, a description.")],
    out: Annotated[Path, typer.Option("--out", "-o", help="A new folder for the world.")],
    seed: Seed = None,
    days: Days = None,
    difficulty: Difficulty = None,
    rounds: Rounds = None,
    noise_ratio: NoiseRatio = None,
    conflicts: Conflicts = None,
    hops: Hops = None,
    age: Age = None,
    phone_share: PhoneShare = None,
    start: Start = None,
    packs: Packs = None,
    task_seeds: TaskSeeds = None,
    noise_seeds: NoiseSeeds = None,
    model: Annotated[str | None, typer.Option(help="A model to adapt open seeds, such as openai/some-model.")] = None,
    model_rounds: Annotated[int | None, typer.Option(help="How many open seeds it adapts. 40 by default.")] = None,
    narrator: Annotated[str | None, typer.Option(help="A model to reword the prose.")] = None,
    language: Annotated[str | None, typer.Option(help="The narrator's.")] = None,
    api_base: ApiBase = None,
    max_cost: MaxCost = None,
    price: Price = None,
    cache: Cache = None,
    as_json: Json = False,
) -> None:
    """Simulate a life, and store it."""
    options = given(worldsim.simulate, locals())
    with models(locals(), "model", "narrator") as chosen:
        world = worldsim.simulate(path=out, progress=sys.stderr.isatty(), **options | chosen)
    describe(world, None, as_json)


@app.command()
def show(path: Stored, at: At = None, as_json: Json = False) -> None:
    """Summarise a dataset, or a world at some round."""
    describe(worldsim.load(path) if at else open_stored(path, None), at, as_json)


@app.command()
def sql(
    path: Annotated[Path, typer.Argument(help="The folder of a world.")],
    query: Annotated[str, typer.Argument(help="One read-only query, such as: select * from gmail.messages")],
    at: At = None,
    as_json: Json = False,
) -> None:
    """Query a world's tables, at its last round or another."""
    from worldsim.events.database import fetch
    from worldsim.ui import terminal

    world = worldsim.load(path)
    relation = world.at(world.rounds if at is None else at).sql(query)
    if as_json and len(set(relation.columns)) < len(relation.columns):
        raise worldsim.Error("Two columns have the same name, which JSON cannot hold: rename one with AS.")
    rows = fetch(relation)
    records = [dict(zip(relation.columns, row, strict=True)) for row in rows]
    emit(records, as_json, lambda _: terminal.print_table(relation.columns, rows))


@app.command()
def tasks(
    path: Stored,
    task: Annotated[
        str | None, typer.Argument(help="An id or a number from the list, to see that task in full.")
    ] = None,
    at: At = None,
    split: Split = None,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """List the tasks of a world or a dataset, or show one with its solution."""
    from worldsim.ui import terminal

    found = worldsim.load(path, packs or ()) if at else open_stored(path, packs)
    require_dataset(found, split)
    listed = found.tasks(at) if isinstance(found, worldsim.World) else tasks_of(found, split)
    if task is None:
        columns = ("id", "seed", "category", "mode", "round", "conflicts", "needs", "query")
        emit([{name: getattr(item, name) for name in columns} for item in listed], as_json, terminal.print_tasks)
        if not as_json and isinstance(found, worldsim.World):
            for rejection in found.rejections:
                print(f"Rejected {rejection.seed} at round {rejection.round}: {rejection.reason}")
        return
    chosen = choose(listed, task)
    emit(chosen.to_data(), as_json, lambda _: print(f"{chosen}\nCertificate:\n{chosen.certificate}"))


@app.command()
def check(
    path: Annotated[Path, typer.Argument(help="The folder of a world, a dataset or a seed pack.")],
    personas: Personas = None,
    difficulty: Annotated[str | None, typer.Option(help="Try a pack only at easy, medium or hard.")] = None,
    workers: Workers = None,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """Verify a world, a dataset or a seed pack. The exit status is 1 if it has problems."""
    from worldsim.ui import terminal

    findings = worldsim.check(path, packs or (), personas=personas, difficulty=difficulty, workers=workers)
    emit({"ok": findings.ok, **findings._asdict()}, as_json, lambda _: terminal.print_findings(findings))
    raise typer.Exit(not findings.ok)


@app.command()
def catalog(packs: Packs = None, as_json: Json = False) -> None:
    """List the services, tools, archetypes and seeds."""
    names = worldsim.catalog(packs or ())._asdict()
    emit(names, as_json, lambda _: print("\n\n".join(f"{kind}: {', '.join(found)}" for kind, found in names.items())))
