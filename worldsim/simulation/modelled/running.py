"""`simulate`, when it is given a model or a narrator."""

from collections.abc import Callable
from typing import Any

from worldsim.asking import LLM
from worldsim.errors import Error
from worldsim.personas import Persona
from worldsim.progress import progress_bar
from worldsim.simulation.life import Life
from worldsim.simulation.modelled.driving import Driver
from worldsim.simulation.modelled.enriching import enrich, sketch_of
from worldsim.simulation.modelled.scheduling import matters_for
from worldsim.simulation.modelled.seeds import OpenSeed, open_seeds, split
from worldsim.simulation.pack import Library
from worldsim.simulation.plan import life_seed
from worldsim.simulation.recipe import Pool, Recipe
from worldsim.simulation.seed import PROACTIVE
from worldsim.simulation.world import World


def drive(
    model: str | LLM,
    who: Any,
    library: Library,
    pools: tuple[Pool, Pool],
    recipe_for: Callable[[Pool, Pool], Recipe],
    draws: int | None,
    progress: bool,
    only: OpenSeed | None = None,
) -> World:
    """`only` takes the place of all the open seeds in the pools."""
    if draws is not None and (not isinstance(draws, int) or draws < 0):
        raise Error(f"model_rounds must be a whole number from 0 up, not {draws!r}.")
    llm, known = LLM.of(model), open_seeds(library)
    tasks, noise = split(pools[0], "task", known), split(pools[1], "noise", known)
    # Routines fill the rounds that the model does not write, even if the pool names none.
    recipe = recipe_for(tasks.written, noise.written or None)
    sketch = sketch_of(who, library)
    persona: Persona = enrich(llm, sketch, library, recipe.seed) if sketch else library.persona(who, recipe.seed)
    toolbox = library.toolbox_for(persona)
    chosen = [only] if only else [*tasks.open, *noise.open]
    seeds = {seed.name: seed for seed in chosen if seed.suits(persona, toolbox.services)}
    if not seeds and draws != 0:
        raise Error(f"No open seed in the pools suits {persona.name}, so the model would have nothing to write.")
    life = Life(persona, library.words_for(persona), toolbox, life_seed(recipe, persona), recipe.start, [])
    matters = matters_for(recipe, life.clock, list(seeds.values()), draws)
    watches = [name for name in recipe.task_seeds if library.task_seeds[name].category == PROACTIVE] if matters else []
    if watches and tasks.written is not None:
        raise Error(
            f"{watches[0]} cannot be in a world that a model writes: no gate would see what else calls for an alert."
        )
    recipe = recipe.model_copy(
        update={"task_seeds": {name: weight for name, weight in recipe.task_seeds.items() if name not in watches}}
    )
    with progress_bar("Open seeds", len(matters), progress) as tick:
        return Driver(llm, recipe, persona, library, seeds, matters, tick).world()
