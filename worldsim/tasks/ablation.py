"""Take the logs or some services away from an episode, as the papers' ablations do."""

from collections.abc import Collection
from dataclasses import replace

from worldsim.errors import Error, unknown
from worldsim.events import Snapshot
from worldsim.tasks.evidence import LOGS
from worldsim.tasks.toolbox import Toolbox

_ALWAYS_THERE = ("assistant", "workspace")


def ablated(
    snapshot: Snapshot, toolbox: Toolbox, without: Collection[str], only: str | None
) -> tuple[Snapshot, Toolbox]:
    removable = toolbox.services.keys() - set(_ALWAYS_THERE)
    names = {without} if isinstance(without, str) else set(without)
    for name in sorted(names - removable - {LOGS}):
        raise Error("without: " + unknown("service", name, [*removable, LOGS]))
    hidden = frozenset(names | (removable - {only} if only else set()))
    # A service's log goes with it.
    logs = (entry for entry in snapshot.logs if LOGS not in hidden and entry.service not in hidden)
    return snapshot.derived(hidden, lambda: replace(snapshot, logs=list(logs))), toolbox.without(hidden)
