"""Claw-Anything's tools for Android apps. No server for them is published, so a tool's name says what it does."""

from collections.abc import Iterator
from functools import partial

from worldsim.events import Record
from worldsim.meaning import text_of
from worldsim.services.kit import Context, Result
from worldsim.tasks.imported.verbs import Route, moment, sends, stored

SERVICE = "gui"
TABLE_SERVICE = "phone"
_READS = ("list", "get", "search", "browse", "open")


def app_and_action(path: str) -> tuple[str, str] | None:
    """Both /gui/clock/list_alarms and /clock_gui/list_alarms occur."""
    parts = path.strip("/").split("/")
    if len(parts) == 3 and parts[0] == SERVICE:
        return parts[1], parts[2]
    return (parts[0].removesuffix("_gui"), parts[1]) if len(parts) == 2 and parts[0].endswith("_gui") else None


def route_of(app: str, action: str) -> Route:
    """It takes any arguments."""
    if action.startswith(_READS):
        return Route({}, partial(_read, app, action))
    return sends(TABLE_SERVICE, "ok", "record")


def _read(app: str, action: str, context: Context, given: Record) -> Result:
    prefix = f"{TABLE_SERVICE}.{app.removesuffix('s')}"
    tables = {table.rpartition("__")[2]: table for table in context.snapshot.tables if table.startswith(prefix)}
    named = {name: table for name, table in tables.items() if name.removesuffix("s") in action}
    found = {
        name: list(_matching(list(stored(context, table).values()), given)) for name, table in (named or tables).items()
    }
    return found | {"total": sum(map(len, found.values()))}


def _matching(records: list[Record], given: Record) -> Iterator[Record]:
    """An argument narrows by the field of its name. One that names no field, or no dates, narrows nothing."""
    words = str(given.get("query") or "").casefold().split()
    first, last = (str(given.get(name) or "")[:10] for name in ("start_date", "end_date"))
    for record in records:
        when = next(filter(None, (moment(record.get(name)) for name in ("date", "start_time", "timestamp"))), None)
        equal = (
            str(record[name]) == str(value) for name, value in given.items() if name in record and value is not None
        )
        in_time = not when or first <= when.date().isoformat() <= (last or "9")
        if all(equal) and in_time and all(word in text_of(record).casefold() for word in words):
            yield record
