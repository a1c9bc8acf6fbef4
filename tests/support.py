"""Small helpers that several test files share."""

import subprocess
import sys
from itertools import takewhile
from pathlib import Path

import worldsim
from worldsim.simulation.difficulty import settings_for
from worldsim.simulation.pack import Library
from worldsim.simulation.recipe import make_recipe
from worldsim.simulation.world import replay
from worldsim.tasks import Episode

ROOT = Path(__file__).parent.parent
SMALL = {"days": 40, "rounds": 400}
_FEW = (
    "abandoned_reply approve_purchase book_slot expense_report move_meeting page_i_was_reading pick_quote "
    "swap_in_cover time_spent unpaid_bill who_is_covering"
)
PLAIN = {"hops": 0, "phone_share": 0, "task_seeds": dict.fromkeys(_FEW.split(), 3.0)}


def play(task, steps=None, **options):
    """An episode after some steps, by default the reference's."""
    steps = task.reference if steps is None else list(steps)
    episode = task.episode(**options)
    snapshot, toolbox = task.origin.stage(task)
    # Acts, decoys and alternatives give what is done on the phone as the world's own calls.
    if any(step.tool in toolbox.with_acts.offered and step.tool not in toolbox.offered for step in steps):
        episode = Episode(task, snapshot, toolbox.with_acts, **options)
    for step in steps:
        result = episode.call(step.tool, step.arguments)
        assert "error" not in result, result
    return episode


def reads(task):
    """Once a form is open, the next taps depend on its commit, so they are left out with it."""
    steps = takewhile(lambda step: not step.writes, task.reference) if task.acts else task.reference
    return [step for step in steps if not step.writes]


def writes(task):
    return task.acts or [step for step in task.reference if step.writes]


def refuses(task):
    return bool(task.verifier.forbidden)


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file()}


def python(*arguments, **options):
    return subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, text=True, **options)


def steps_as_calls(steps):
    return [(step.tool, step.arguments) for step in steps]


def agent_that(*made, reply="Done."):
    """A callable agent that makes these calls, each a tool's name and its arguments."""

    def agent(episode):
        for tool, arguments in made:
            episode.call(tool, arguments)
        return reply

    return agent


def evaluate(tasks, agent, **settings):
    return worldsim.evaluate(tasks, agent, progress=False, **settings)


def featuring(who, number, features, difficulty="medium", **settings):
    """A world with these storylines late in its days, and with no others."""
    library = Library()
    sizes = settings_for(difficulty) | {"featured": features} | settings
    recipe = make_recipe(library, number, None, [], None, **sizes)
    return replay(recipe, who, library.sources, recipe.rounds)
