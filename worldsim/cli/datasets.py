"""The command that builds a dataset."""

import sys
from pathlib import Path
from typing import Annotated

import typer

import worldsim
from worldsim.cli.settings import (
    Age,
    Conflicts,
    Days,
    HeldOutSeeds,
    Hops,
    Mix,
    NoiseRatio,
    PhoneShare,
    Rounds,
    Seed,
    given,
    mix_of,
    names_or_share,
)
from worldsim.cli.shared import (
    Json,
    NoiseSeeds,
    Packs,
    Personas,
    Start,
    TaskSeeds,
    Workers,
    describe,
)

app = typer.Typer()

Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="A Dask scheduler to run on, such as tcp://127.0.0.1:8786.")
]


@app.command()
def build(
    out: Annotated[Path, typer.Argument(help="A new folder for the dataset. After a kill, the same command resumes.")],
    eval: Annotated[int | None, typer.Option(help="Tasks in the eval split.")] = None,
    train: Annotated[int | None, typer.Option(help="Tasks in the train split.")] = None,
    personas: Personas = None,
    workers: Workers = None,
    cluster: Cluster = None,
    curriculum: Annotated[Path | None, typer.Option(help="A YAML file with the stages of train.")] = None,
    held_out_seeds: HeldOutSeeds = None,
    held_out_phrases: Annotated[float | None, typer.Option(help="The share of phrases kept out of train.")] = None,
    seed: Seed = None,
    days: Days = None,
    difficulty: Mix = None,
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
    as_json: Json = False,
) -> None:
    """Build eval and train splits of certified tasks."""
    read = {"difficulty": mix_of(difficulty), "held_out_seeds": names_or_share(held_out_seeds)}
    dataset = worldsim.build(out, progress=sys.stderr.isatty(), **given(worldsim.build, locals() | read))
    describe(dataset, None, as_json)
