"""How a task finds its world again, in this process or in one that unpickled it."""

from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any

from worldsim.events import Snapshot, journal
from worldsim.files import link_or_copy
from worldsim.simulation import storage
from worldsim.simulation.pack import PackSource
from worldsim.tasks import Task
from worldsim.tasks.toolbox import Toolbox

if TYPE_CHECKING:
    from worldsim.simulation.world import World

# Few, so that memory stays flat while a dataset is iterated.
WORLDS_KEPT = 4
_recent: OrderedDict[object, "World"] = OrderedDict()
_lock = Lock()


@dataclass(frozen=True, eq=False)
class WorldHandle:
    """`reopen` loads or replays the world whose digest is given. A pickle leaves the world itself out."""

    digest: str
    path: Path | None
    packs: tuple[PackSource, ...]
    reopen: Callable[[tuple[PackSource, ...]], "World"]
    held: "World | None" = None

    def __reduce__(self) -> tuple[Any, ...]:
        return WorldHandle, (self.digest, self.path, self.packs, self.reopen)

    @property
    def world(self) -> "World":
        if self.held is not None:
            return self.held
        key = self.digest, self.path, self.packs
        with _lock:
            _recent[key] = world = _recent.pop(key, None) or self.reopen(self.packs)
            if len(_recent) > WORLDS_KEPT:
                _recent.popitem(last=False)
        return world

    def store(self, target: Path) -> None:
        """Put the world's truth into a new folder. A link costs no space, and a log only grows."""
        if self.path is None:
            self.world.fork().save(target, truth_only=True)
            return
        target.mkdir(parents=True)
        storage.write_manifest(target, storage.read_recipe(self.path)[0], projections=False)
        link_or_copy(self.path / journal.FILE, target / journal.FILE)

    def stage(self, task: Task) -> tuple[Snapshot, Toolbox]:
        world = self.world
        return world.snapshot_of(task), world.toolbox
