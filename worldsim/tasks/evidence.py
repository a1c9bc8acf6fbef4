"""What a task rests on: its facts, the records that state or dispute them, and what is computed from them."""

from collections.abc import Iterator
from typing import Any, Literal

from worldsim.devices.phone.nodes import without_geometry
from worldsim.meaning import mentions, text_of
from worldsim.tasks.data import Data
from worldsim.tasks.hardware import on_phone
from worldsim.tasks.session import Audit

LOGS = "logs"


class Evidence(Data):
    """A record, or a line of the logs, that a careful agent reads."""

    role: Literal["fact", "rival", "cue", "context"]
    table: str  # for a line of the logs, the table of the record that it refers to
    record: str
    logged: bool = False
    shows: list[Any] = []  # what must be visible for it to count as read
    terms: list[str] = []  # searches that find it
    fact: str = ""
    conflict: int | None = None
    round: int = 0

    @property
    def source(self) -> str:
        return LOGS if self.logged else self.table.partition(".")[0]

    def seen_in(self, call: Audit) -> bool:
        """Whether a result showed it, whichever tool was used."""
        # A screen is read even by a tap that changes something, as opening a text does.
        is_screen = on_phone(call.tool)
        if not call.ok or (call.changes and not is_screen) or self.record.encode() not in call.result_json:
            return False
        result = without_geometry(call.result) if is_screen else call.result
        if "truncated" in result:
            texts = [result["text"][result["text"].find(self.record) :]]
        elif self.logged:
            texts = [line for line in text_of(result).splitlines() if self.record in line]
        else:
            texts = [text_of(found) for found in objects_in(result) if self.record in found.values()]
        return any(all(mentions(text, value) for value in self.shows) for text in texts)


class FactData(Data):
    name: str
    value: Any
    source: str
    about: str  # the words that tie a statement to this fact; none for a lead, which a search might do without


class Computation(Data):
    """A value that the reference works out, which no record states."""

    value: Any
    how: str
    inputs: list[Any]


def objects_in(value: object) -> Iterator[dict[str, Any]]:
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from objects_in(item)
