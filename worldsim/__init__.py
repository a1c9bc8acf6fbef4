"""Simulate months of one person's digital life, and extract certified tasks for AI assistants."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from worldsim.errors import Error

if TYPE_CHECKING:
    from worldsim.asking import LLM
    from worldsim.authoring import author, screen
    from worldsim.datasets.building import build
    from worldsim.datasets.checking import check
    from worldsim.datasets.curriculum import ramp
    from worldsim.datasets.dataset import Dataset, load_dataset
    from worldsim.datasets.streaming import Stream, stream
    from worldsim.devices.android import Android
    from worldsim.events import Event, Snapshot
    from worldsim.formats import export
    from worldsim.formats.importing import import_task
    from worldsim.harness.command import Command
    from worldsim.harness.evaluation import evaluate, regrade
    from worldsim.harness.report import Report
    from worldsim.harness.server import Server
    from worldsim.harness.store import load_run
    from worldsim.personas import Persona
    from worldsim.simulation.ladder import ladder, world_of
    from worldsim.simulation.modelled.seeds import OpenSeed
    from worldsim.simulation.simulating import catalog, simulate
    from worldsim.simulation.world import World, load
    from worldsim.tasks import Episode, Grade, Task
    from worldsim.ui import plots
    from worldsim.ui.browser import browse
    from worldsim.ui.frames import frame

__all__ = [
    "LLM",
    "Android",
    "Command",
    "Dataset",
    "Episode",
    "Error",
    "Event",
    "Grade",
    "OpenSeed",
    "Persona",
    "Report",
    "Server",
    "Snapshot",
    "Stream",
    "Task",
    "World",
    "author",
    "browse",
    "build",
    "catalog",
    "check",
    "evaluate",
    "export",
    "frame",
    "import_task",
    "ladder",
    "load",
    "load_dataset",
    "load_run",
    "plots",
    "ramp",
    "regrade",
    "screen",
    "simulate",
    "stream",
    "world_of",
]

# Each module is imported when one of its names is first used, so that `import worldsim` costs next to nothing.
_HOMES = {
    "asking": ("LLM",),
    "authoring": ("author", "screen"),
    "datasets.building": ("build",),
    "datasets.checking": ("check",),
    "datasets.curriculum": ("ramp",),
    "datasets.dataset": ("Dataset", "load_dataset"),
    "datasets.streaming": ("Stream", "stream"),
    "devices.android": ("Android",),
    "events": ("Event", "Snapshot"),
    "formats": ("export",),
    "formats.importing": ("import_task",),
    "harness.command": ("Command",),
    "harness.evaluation": ("evaluate", "regrade"),
    "harness.report": ("Report",),
    "harness.server": ("Server",),
    "harness.store": ("load_run",),
    "personas": ("Persona",),
    "simulation.ladder": ("ladder", "world_of"),
    "simulation.modelled.seeds": ("OpenSeed",),
    "simulation.simulating": ("catalog", "simulate"),
    "simulation.world": ("World", "load"),
    "tasks": ("Episode", "Grade", "Task"),
    "ui.browser": ("browse",),
    "ui.frames": ("frame",),
}


def __getattr__(name: str) -> Any:
    if name == "plots":
        return import_module("worldsim.ui.plots")
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"worldsim.{module}"), name)
    raise AttributeError(f"module 'worldsim' has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__all__)
