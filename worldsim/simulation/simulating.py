"""The entry points that make a world and say what there is to make one from."""

import warnings
from collections.abc import Iterable
from datetime import date
from typing import TYPE_CHECKING, NamedTuple

from worldsim.errors import Error
from worldsim.files import StrPath, require_vacant
from worldsim.personas import Persona
from worldsim.simulation.difficulty import PHONE_SHARE, Age, Difficulty, settings_for
from worldsim.simulation.pack import Library, PackSource, portable
from worldsim.simulation.recipe import Pool, Recipe, faults_of_models, inline_seeds, make_recipe
from worldsim.simulation.world import World, replay

if TYPE_CHECKING:
    from worldsim.asking import LLM


def simulate(
    persona: StrPath | Persona,
    *,
    seed: int = 0,
    path: StrPath | None = None,
    days: int = 180,
    difficulty: Difficulty = "medium",
    rounds: int | None = None,
    noise_ratio: float | None = None,
    conflicts: int | None = None,
    hops: int | None = None,
    age: Age | None = None,
    phone_share: float = PHONE_SHARE,
    start: date | str | None = None,
    packs: Iterable[PackSource] = (),
    task_seeds: Pool = None,
    noise_seeds: Pool = None,
    model: "str | LLM | None" = None,
    model_rounds: int | None = None,
    narrator: "str | LLM | None" = None,
    language: str | None = None,
    progress: bool = True,
) -> World:
    """Simulate one person's life. `persona` is a built-in archetype's name, a YAML path or a `Persona`.

    `difficulty` gives the five settings after it, unless they are given: by default 4,000 rounds, of which 0.75 are
    noise, and 2 conflicts and 4 hops in each storyline. `task_seeds` and `noise_seeds` choose from the packs, as a
    list of names or a mapping of names to weights. `start` is the first day, and is drawn from `seed` by default.

    With `model`, the persona may be a line of prose, and the model adapts `model_rounds` open seeds, 40 by default.
    `narrator` rewords the procedural prose, into `language` if one is given. `progress` shows how far a model is.
    """
    if (model_rounds is not None and model is None) or (language and narrator is None):
        raise Error("model_rounds needs a model, and language needs a narrator.")
    if path is not None:
        require_vacant(path)
    library = Library((*portable(packs), *inline_seeds(task_seeds)))
    sizes = settings_for(difficulty, rounds=rounds, noise_ratio=noise_ratio, conflicts=conflicts, hops=hops, age=age)

    def recipe_for(tasks: Pool, noise: Pool) -> Recipe:
        return make_recipe(library, seed, start, tasks, noise, days=days, phone_share=phone_share, **sizes)

    if model is None:
        recipe = recipe_for(task_seeds, noise_seeds)
        who = persona if isinstance(persona, str) and persona in library.personas else None
        world = replay(recipe, who or library.persona(persona, recipe.seed), library.sources, recipe.rounds)
    else:
        from worldsim.simulation.modelled.running import drive

        world = drive(model, persona, library, (task_seeds, noise_seeds), recipe_for, model_rounds, progress)
    if narrator is not None:
        from worldsim.simulation.modelled.narration import narrate

        world = narrate(narrator, world, language or "English", progress)
    for fault in faults_of_models(world.recipe):
        warnings.warn(fault, stacklevel=2)
    return world if path is None else world.save(path)


class Catalog(NamedTuple):
    services: list[str]
    tools: list[str]
    personas: list[str]
    task_seeds: list[str]
    noise_seeds: list[str]
    open_seeds: list[str]


def catalog(packs: Iterable[PackSource] = ()) -> Catalog:
    """The names of the services, the agent's tools, the archetypes and the seeds."""
    library = Library(portable(packs))
    toolbox = library.toolbox
    names: list[Iterable[str]] = [
        toolbox.services,
        toolbox.offered,
        library.personas,
        library.task_seeds,
        library.noise,
        library.open_files,
    ]
    return Catalog(*(sorted(kind) for kind in names))
