"""The few things that their plain services do to untyped records, which stay in the order and spelling given."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, NamedTuple, TypeAlias

from worldsim.events import Change, Record
from worldsim.services.kit import Context, Result
from worldsim.services.kit.tool import Parameter

Act: TypeAlias = Callable[[Context, Record], Result]
Narrow: TypeAlias = Callable[[Context, list[Record], Record], Iterable[Record]]
DIALECT = "dialect"  # in a session's setting
OUTBOX = "outbox"


class Route(NamedTuple):
    parameters: dict[str, Parameter]
    act: Act
    writes: bool = False


def route(act: Act, writes: bool = False, /, **parameters: Any) -> Route:
    """A parameter is a type if it is required, and otherwise a pair of type and default."""
    listed = {
        name: Parameter(*kind) if isinstance(kind, tuple) else Parameter(kind) for name, kind in parameters.items()
    }
    return Route(listed, act, writes)


def moment(value: object) -> datetime | None:
    """A date in any spelling that can be read one way only. Without an offset it is in UTC."""
    from email.utils import parsedate_to_datetime

    text = str(value).strip()
    readers: list[Callable[[str], datetime]] = [datetime.fromisoformat, parsedate_to_datetime]
    if text[:4].isdigit():
        readers.append(lambda text: datetime.fromisoformat(text.replace("/", "-").removesuffix(" UTC")))
    for read in readers:
        with suppress(ValueError, OverflowError):
            found = read(text)
            if 1900 <= found.year < 2200:
                return found if found.tzinfo else found.replace(tzinfo=UTC)
    return None


def stored(context: Context, table: str) -> dict[str, Record]:
    records = {**context.snapshot.tables.get(table, {}), **context.layer.get(table, {})}
    return {place: record for place, record in records.items() if record is not None}


def sends(service: str, status: str, noun: str, /, **parameters: Any) -> Route:
    """Something that leaves the service and cannot be read back."""

    def act(context: Context, given: Record) -> Result:
        table, record = f"{service}.{OUTBOX}", given | {"timestamp": context.now.isoformat()}
        context.changes.append(Change(table, str(len(stored(context, table)) + 1), record))
        return {"status": status, noun: record}

    return route(act, True, **parameters)


class Records(NamedTuple):
    table: str
    key: str

    @property
    def noun(self) -> str:
        return self.key.removesuffix("_id")

    def all(self, context: Context) -> list[Record]:
        return list(stored(context, self.table).values())

    def on_one(self, act: Callable[[Context, str, Record, Record], Result]) -> Act:
        """Give `act` the record that the call names, and its place in the table."""

        def found(context: Context, given: Record) -> Result:
            for place, record in stored(context, self.table).items():
                if str(record.get(self.key)) == given[self.key]:
                    return act(context, place, record, given)
            return {"error": f"{self.noun.capitalize()} {given[self.key]} not found"}

        return found

    def lists(self, brief: str = "", equal: str = "", narrow: Narrow | None = None, /, **parameters: Any) -> Route:
        """`brief` names the fields shown, bar in ClawEnvKit, and `equal` the parameters that a field must equal."""

        def act(context: Context, given: Record) -> Result:
            records = self.all(context)
            for name in equal.split():
                if given[name] and (name, given[name]) != ("status", "all"):
                    records = [record for record in records if record.get(name) == given[name]]
            records = list(narrow(context, records, given)) if narrow else records
            start = given.get("offset", 0)
            shown = records[start:][: given.get("max_results")]
            if brief and context.setting[DIALECT] != "clawenvkit":
                shown = [
                    {name: record[name] for name in (self.key, *brief.split()) if name in record} for record in shown
                ]
            paging = {"returned": len(shown), "offset": start} if "max_results" in given else {}
            return {self.table.partition(".")[2]: shown, "total": len(records), **paging}

        return route(act, **parameters)

    def gets(self) -> Route:
        return route(self.on_one(lambda context, place, record, given: record), **{self.key: str})

    def creates(self, pattern: str, blank: Record, /, **parameters: Any) -> Route:
        """The id counts the records. A `created_at` in `blank` is filled from the clock."""

        def act(context: Context, given: Record) -> Result:
            records = stored(context, self.table)
            number = len(records) + 1
            while pattern.format(number) in records:
                number += 1
            record = {self.key: pattern.format(number), **given}
            record |= {name: value for name, value in blank.items() if record.get(name) is None}
            record |= {"created_at": context.now.isoformat()} if "created_at" in blank else {}
            context.changes.append(Change(self.table, record[self.key], record))
            return {"status": "created", self.noun: record}

        return route(act, True, **parameters)

    def updates(self, status: str = "updated", fixed: Record | None = None, /, **parameters: Any) -> Route:
        def act(context: Context, place: str, record: Record, given: Record) -> Result:
            changed = {name: value for name, value in given.items() if value is not None and name != self.key}
            record = record | (fixed or {}) | changed
            context.changes.append(Change(self.table, place, record))
            return {"status": status, self.noun: record}

        return route(self.on_one(act), True, **{self.key: str}, **parameters)

    def deletes(self) -> Route:
        def act(context: Context, place: str, record: Record, given: Record) -> Result:
            context.changes.append(Change(self.table, place, None))
            return {"status": "deleted", self.noun: record}

        return route(self.on_one(act), True, **{self.key: str})
