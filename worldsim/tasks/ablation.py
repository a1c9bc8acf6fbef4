"""Take the logs or some services away from an episode, as the papers' ablations do."""

from collections.abc import Collection
from dataclasses import replace

from worldsim.errors import Error, unknown
from worldsim.events import Snapshot
from worldsim.events.logfiles import LogFiles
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
    return snapshot.derived(hidden, lambda: _without_logs_of(hidden, snapshot)), toolbox.without(hidden)


def _without_logs_of(hidden: frozenset[str], snapshot: Snapshot) -> Snapshot:
    """A service's log goes with it."""
    logs = [] if LOGS in hidden else [entry for entry in snapshot.logs if entry.service not in hidden]
    narrowed = replace(snapshot, logs=logs)
    # Kept apart, or it and the whole log would each be rendered again after the other.
    narrowed.log_files = LogFiles(logs, snapshot.texts.setdefault(f"logs without {sorted(hidden)}", {}))
    return narrowed
