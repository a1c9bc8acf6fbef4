"""The entry points that make a world and say what there is to make one from."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from worldsim.files import StrPath, require_vacant
from worldsim.personas import Persona
from worldsim.simulation.pack import Library, PackSource, portable
from worldsim.simulation.recipe import Pool, inline_seeds, make_recipe
from worldsim.simulation.world import World, replay


def simulate(
    persona: StrPath | Persona,
    *,
    seed: int = 0,
    path: StrPath | None = None,
    days: int = 180,
    rounds: int = 4000,
    noise_ratio: float = 0.75,
    conflicts: int = 2,
    start: date | str | None = None,
    packs: Iterable[PackSource] = (),
    task_seeds: Pool = None,
    noise_seeds: Pool = None,
) -> World:
    """Simulate one person's life. `persona` is a built-in archetype's name, a YAML path or a `Persona`.

    `noise_ratio` of the rounds are noise, and each storyline gets `conflicts` conflicts. `task_seeds` and
    `noise_seeds` choose from the packs, as a list of names or a mapping of names to weights. `start` is the first
    day, and is drawn from `seed` by default.
    """
    if path is not None:
        require_vacant(path)
    library = Library((*portable(packs), *inline_seeds(task_seeds)))
    sizes = {"days": days, "rounds": rounds, "noise_ratio": noise_ratio, "conflicts": conflicts}
    recipe = make_recipe(library, seed, start, task_seeds, noise_seeds, **sizes)
    who = persona if isinstance(persona, str) and persona in library.personas else library.persona(persona, recipe.seed)
    world = replay(recipe, who, library.sources, recipe.rounds)
    return world if path is None else world.save(path)


class Catalog(NamedTuple):
    services: list[str]
    tools: list[str]
    personas: list[str]
    task_seeds: list[str]
    noise_seeds: list[str]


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
    ]
    return Catalog(*(sorted(kind) for kind in names))
