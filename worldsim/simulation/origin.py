"""How a task finds its world again, in this process or in one that unpickled it."""

from collections import OrderedDict
from collections.abc import Callable
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any

from worldsim.events import Snapshot
from worldsim.tasks import Task
from worldsim.tasks.toolbox import Toolbox

if TYPE_CHECKING:
    from worldsim.simulation.world import World

# Few, so that memory stays flat while a dataset is iterated.
WORLDS_KEPT = 4
_recent: OrderedDict[str, "World"] = OrderedDict()
_lock = Lock()


class WorldHandle:
    """`reopen` loads or replays the world whose digest is given. A pickle leaves the world itself out."""

    def __init__(
        self, digest: str, reopen: Callable[[], "World"], path: Path | None, world: "World | None" = None
    ) -> None:
        self.digest, self.path, self._reopen, self._world = digest, path, reopen, world

    def __reduce__(self) -> tuple[Any, ...]:
        return WorldHandle, (self.digest, self._reopen, self.path)

    @property
    def world(self) -> "World":
        if self._world is not None:
            return self._world
        with _lock:
            _recent[self.digest] = world = _recent.pop(self.digest, None) or self._reopen()
            if len(_recent) > WORLDS_KEPT:
                _recent.popitem(last=False)
        return world

    def stage(self, task: Task) -> tuple[Snapshot, Toolbox]:
        world = self.world
        return world.snapshot_of(task), world.toolbox
