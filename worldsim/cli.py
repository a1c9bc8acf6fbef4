"""The `worldsim` command: parse, call the library, print."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import orjson
import typer

import worldsim

if TYPE_CHECKING:
    from worldsim import Dataset, Task, World

app = typer.Typer(
    help="Simulate one person's digital life, and extract certified tasks for AI assistants.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Stored = Annotated[Path, typer.Argument(help="The folder of a world or a dataset.")]
At = Annotated[str | None, typer.Option("--at", "--round", help="A round, a date or a date and time.")]
Seed = Annotated[int, typer.Option(help="The same seed and settings give the same bytes.")]
Days = Annotated[int, typer.Option(help="The length of a world.")]
Rounds = Annotated[int, typer.Option(help="Its number of events.")]
NoiseRatio = Annotated[float, typer.Option(help="The share of rounds that are noise, below 1.")]
Conflicts = Annotated[int, typer.Option(help="Rival records for each storyline, up to 8.")]
Start = Annotated[str | None, typer.Option(help="The first day. By default the seed decides.")]
Packs = Annotated[list[Path] | None, typer.Option("--pack", help="A seed pack of your own. May be repeated.")]
TaskSeeds = Annotated[list[str] | None, typer.Option("--task-seed", help="Use only these. May be repeated.")]
NoiseSeeds = Annotated[list[str] | None, typer.Option("--noise-seed", help="Use only these. May be repeated.")]


def _emit(data: Any, as_json: bool, view: Callable[[Any], None]) -> None:
    if as_json:
        print(orjson.dumps(data, default=_json_value, option=orjson.OPT_INDENT_2 | orjson.OPT_NON_STR_KEYS).decode())
    else:
        view(data)


def _json_value(value: object) -> object:
    from decimal import Decimal

    return float(value) if isinstance(value, Decimal) else str(value)


def _open(path: Path, packs: list[Path] | None) -> "World | Dataset":
    from worldsim.datasets.dataset import MANIFEST

    return (worldsim.load_dataset if (path / MANIFEST).exists() else worldsim.load)(path, packs or ())


def _describe(found: "World | Dataset", at: str | None, as_json: bool) -> None:
    from worldsim.ui import terminal

    if isinstance(found, worldsim.World):
        _emit(found.summary(at), as_json, terminal.print_fields)
    else:
        _emit(found.summary(), as_json, terminal.print_dataset)


@app.command()
def simulate(
    persona: Annotated[str, typer.Argument(help="A built-in archetype, or a YAML file.")],
    out: Annotated[Path, typer.Option("--out", "-o", help="A new folder for the world.")],
    seed: Seed = 0,
    days: Days = 180,
    rounds: Rounds = 4000,
    noise_ratio: NoiseRatio = 0.75,
    conflicts: Conflicts = 2,
    start: Start = None,
    packs: Packs = None,
    task_seeds: TaskSeeds = None,
    noise_seeds: NoiseSeeds = None,
    as_json: Json = False,
) -> None:
    """Simulate a life, and store it."""
    sizes: dict[str, Any] = {"days": days, "rounds": rounds, "noise_ratio": noise_ratio, "conflicts": conflicts}
    pools: dict[str, Any] = {"packs": packs or (), "task_seeds": task_seeds, "noise_seeds": noise_seeds}
    _describe(worldsim.simulate(persona, seed=seed, path=out, start=start, **sizes, **pools), None, as_json)


@app.command()
def build(
    out: Annotated[Path, typer.Argument(help="A new folder for the dataset.")],
    eval: Annotated[int, typer.Option(help="Tasks in the eval split.")] = 200,
    train: Annotated[int, typer.Option(help="Tasks in the train split.")] = 2000,
    personas: Annotated[list[str] | None, typer.Option("--persona", help="Use only these. May be repeated.")] = None,
    workers: Annotated[int | None, typer.Option(help="Processes. One for each core by default.")] = None,
    seed: Seed = 0,
    days: Days = 180,
    rounds: Rounds = 4000,
    noise_ratio: NoiseRatio = 0.75,
    conflicts: Conflicts = 2,
    start: Start = None,
    packs: Packs = None,
    task_seeds: TaskSeeds = None,
    noise_seeds: NoiseSeeds = None,
    as_json: Json = False,
) -> None:
    """Build eval and train splits of certified tasks."""
    dataset = worldsim.build(
        out,
        eval=eval,
        train=train,
        personas=personas,
        workers=workers,
        progress=sys.stderr.isatty(),
        seed=seed,
        days=days,
        rounds=rounds,
        noise_ratio=noise_ratio,
        conflicts=conflicts,
        start=start,
        packs=packs or (),
        task_seeds=task_seeds,
        noise_seeds=noise_seeds,
    )
    _describe(dataset, None, as_json)


@app.command()
def show(path: Stored, at: At = None, as_json: Json = False) -> None:
    """Summarise a dataset, or a world at some round."""
    _describe(worldsim.load(path) if at else _open(path, None), at, as_json)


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
    rows = fetch(relation)
    records = [dict(zip(relation.columns, row, strict=True)) for row in rows]
    _emit(records, as_json, lambda _: terminal.print_table(relation.columns, rows))


@app.command()
def tasks(
    path: Stored,
    task: Annotated[
        str | None, typer.Argument(help="An id or a number from the list, to see that task in full.")
    ] = None,
    at: At = None,
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """List the tasks of a world or a dataset, or show one with its solution."""
    from worldsim.ui import terminal

    found = worldsim.load(path, packs or ()) if at else _open(path, packs)
    listed: list[Task] = found.tasks(at) if isinstance(found, worldsim.World) else [*found.eval, *found.train]
    if task is None:
        columns = ("id", "seed", "category", "mode", "round", "conflicts", "needs", "query")
        _emit([{name: getattr(item, name) for name in columns} for item in listed], as_json, terminal.print_tasks)
        if not as_json and isinstance(found, worldsim.World):
            for rejection in found.rejections:
                print(f"Rejected {rejection.seed} at round {rejection.round}: {rejection.reason}")
        return
    chosen = next((item for number, item in enumerate(listed, 1) if task in (item.id, str(number))), None)
    if chosen is None:
        raise worldsim.Error(f"There is no task {task!r}: give an id, or a number from 1 to {len(listed)}.")
    _emit(chosen.to_data(), as_json, lambda _: print(f"{chosen}\nCertificate:\n{chosen.certificate}"))


@app.command()
def export(
    path: Stored,
    out: Annotated[Path, typer.Argument(help="A new folder.")],
    format: Annotated[str, typer.Option(help="The layout to write.")] = "claw-anything",
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """Write the tasks of a dataset or a world in another project's layout."""
    written = worldsim.export(_open(path, packs), out, format)
    _emit({"path": written, "format": format}, as_json, lambda _: print(f"Exported to {written}, as {format}."))


@app.command()
def check(
    path: Annotated[Path, typer.Argument(help="The folder of a world, a dataset or a seed pack.")],
    packs: Packs = None,
    as_json: Json = False,
) -> None:
    """Verify a world, a dataset or a seed pack. The exit status is 1 if it has problems."""
    from worldsim.ui import terminal

    findings = worldsim.check(path, packs or ())
    _emit({"ok": findings.ok, **findings._asdict()}, as_json, lambda _: terminal.print_findings(findings))
    raise typer.Exit(not findings.ok)


@app.command()
def catalog(packs: Packs = None, as_json: Json = False) -> None:
    """List the services, tools, archetypes and seeds."""
    names = worldsim.catalog(packs or ())._asdict()
    _emit(names, as_json, lambda _: print("\n\n".join(f"{kind}: {', '.join(found)}" for kind, found in names.items())))


def main() -> None:
    try:
        app(prog_name="worldsim")
    except worldsim.Error as error:
        sys.exit(str(error))
