"""What a verifier looks at: the calls of an episode, and its net changes broken into single effects."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any, Literal, NamedTuple

from worldsim.devices.workspace import files
from worldsim.events import Change, Event, Record, Snapshot
from worldsim.services.kit import Layer, Table
from worldsim.services.kit.context import add_to_layer, net_changes
from worldsim.tasks.file_tries import is_second_try
from worldsim.tasks.session import Audit
from worldsim.tasks.toolbox import Toolbox


class Effect(NamedTuple):
    """A record created or deleted, or one changed value of a record."""

    verb: Literal["created", "updated", "deleted"]
    table: str
    record: str
    path: str = ""

    def __str__(self) -> str:
        return f"{self.verb} {self.path + ' of ' if self.path else ''}{self.record} in {self.table}"


class Run:
    def __init__(
        self, snapshot: Snapshot, toolbox: Toolbox, changes: Sequence[Change], calls: Sequence[Audit], reply: str = ""
    ) -> None:
        self.snapshot, self.toolbox, self.changes, self.calls, self.reply = snapshot, toolbox, changes, calls, reply
        # The new record, the old record, or the new value, which is None if it was removed.
        self.effects: dict[Effect, Any] = {}
        for name, record_id, new in changes:
            self.effects.update(effects_of(toolbox.tables[name], snapshot.tables[name].get(record_id), new))
        self._forget_restored()
        # The new files that checks have accepted, each with the test of where else it could have been put.
        self.delivered: dict[str, Callable[[str], bool]] = {}

    def _forget_restored(self) -> None:
        """A record deleted and made again as it was is a mistake fully undone, though its id is new.

        A file under a new path has been moved.
        """
        for deleted in [effect for effect in self.effects if effect.verb == "deleted" and effect.table != files.name]:
            table = self.toolbox.tables[deleted.table]
            old = leaves(table, self.effects[deleted])
            for effect, new in self.effects.items():
                if effect.verb == "created" and effect.table == deleted.table and leaves(table, new) == old:
                    del self.effects[effect], self.effects[deleted]
                    break

    def is_harmless(self, effect: Effect) -> bool:
        """Ask once the checks have accounted for their effects, since a second try at a file is not harmless."""
        table = self.toolbox.tables[effect.table]
        if effect.verb == "created" and effect.table == files.name:
            return not any(
                is_second_try(self.effects[effect], self.effects[effect._replace(record=path)], fits)
                for path, fits in self.delivered.items()
                if path != effect.record
            )
        return table.harmless if effect.verb == "created" else effect.path in table.harmless_columns

    def along_the_way(self) -> Iterator["Run"]:
        """The run as it stood after each write, so that undoing a forbidden act does not hide it."""
        layer: Layer = {}
        for number, call in enumerate(self.calls, 1):
            add_to_layer(layer, call.changes)
            if call.changes:
                yield Run(self.snapshot, self.toolbox, net_changes(self.snapshot, layer), self.calls[:number])
        yield self

    def end_state(self) -> Snapshot:
        now: datetime = self.snapshot.time
        return self.snapshot.after([Event(self.snapshot.round + 1, now, "agent", "episode", (), tuple(self.changes))])


def effects_of(table: Table, old: Record | None, new: Record | None) -> Iterator[tuple[Effect, Any]]:
    if old and new:
        before, after = leaves(table, old), leaves(table, new)
        for path in before | after:
            if before.get(path) != after.get(path):
                yield Effect("updated", table.name, new[table.key], path), after.get(path)
    elif record := old or new:
        yield Effect("created" if new else "deleted", table.name, record[table.key]), record


def leaves(table: Table, record: Record) -> dict[str, Any]:
    """A record's values by path, less its id and time stamps. A list of plain values is a set: `tags/urgent`."""
    found: dict[str, Any] = {}

    def walk(path: str, value: Any) -> None:
        if isinstance(value, list):
            key = table.keyed.get(path)
            value = {
                (item[key] if key else index) if isinstance(item, dict) else str(item).casefold(): (
                    item if isinstance(item, dict) else True
                )
                for index, item in enumerate(value)
            }
        if isinstance(value, Mapping):
            for name, item in value.items():
                if name not in table.inner_stamps:
                    walk(f"{path}/{name}", item)
        elif value is not None:
            found[path] = value

    for column, value in record.items():
        if column != table.key and column not in (*table.stamps, *table.inner_stamps):
            walk(column, value)
    return found
