"""The options that are a world's settings. One that is left out takes the library's default."""

from collections.abc import Callable, Mapping
from inspect import signature
from typing import Annotated, Any

import typer

from worldsim.errors import Error

Seed = Annotated[int | None, typer.Option(help="The same seed and settings give the same bytes.")]
Days = Annotated[int | None, typer.Option(help="The length of a world.")]
Difficulty = Annotated[str | None, typer.Option(help="easy, medium or hard: a preset of the next five options.")]
Mix = Annotated[str | None, typer.Option(help="easy, medium or hard, or shares such as easy=0.2,hard=0.8.")]
Rounds = Annotated[int | None, typer.Option(help="A world's number of events.")]
NoiseRatio = Annotated[float | None, typer.Option(help="The share of rounds that are noise, below 1.")]
Conflicts = Annotated[int | None, typer.Option(help="Rival records for each storyline.")]
Hops = Annotated[int | None, typer.Option(help="Steps that lead from one fact to another, in each storyline.")]
Age = Annotated[str | None, typer.Option(help="Of the evidence: recent, any or old.")]
PhoneShare = Annotated[float | None, typer.Option(help="The share of tasks that need the phone.")]
HeldOutSeeds = Annotated[
    list[str] | None,
    typer.Option("--held-out-seeds", help="Keep out of train a share of the seeds, or names. May be repeated."),
]


def given(function: Callable[..., Any], options: Mapping[str, Any]) -> dict[str, Any]:
    """Those of a command's options that were given, and that a function takes."""
    return {name: options[name] for name in signature(function).parameters if options.get(name) is not None}


def mix_of(text: str | None) -> str | dict[str, str] | None:
    if text is None or not {"=", ","} & set(text):
        return text
    pairs = [part.partition("=") for part in text.split(",")]
    if not all(sign for _, sign, _ in pairs):
        raise Error(f"Write a mix of difficulties as easy=0.2,hard=0.8, not {text!r}.")
    return {name.strip(): share.strip() for name, _, share in pairs}


def names_or_share(values: list[str] | None) -> float | list[str] | None:
    if not values:
        return None
    try:
        return float(",".join(values))
    except ValueError:
        return [name.strip() for value in values for name in value.split(",")]
