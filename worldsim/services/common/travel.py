"""Booking references, and where a record says that the persona was."""

from collections.abc import Callable

from worldsim.events import Record
from worldsim.services.kit import Stay
from worldsim.streams import stream


def reference_for(record_id: str) -> str:
    return "".join(stream("reference", record_id).choices("ABCDEFGHJKLMNPQRSTUVWXYZ23456789", k=6))


def in_person(moment: str) -> Callable[[Record], list[Stay]]:
    """Whereabouts for a table whose `city`, if set, is where the persona was at the instant in the column `moment`."""
    return lambda record: [Stay(record["city"], record[moment], record[moment])] if record.get("city") else []
