"""Guard a record by its status, narrow a list of records, and choose what a summary shows."""

from worldsim.events import Record
from worldsim.services.kit import Context, Refused, Table


def in_status(context: Context, table: Table, record_id: str, *allowed: str, to: str) -> Record:
    """The record, if its status allows what `to` names, such as "be cancelled"."""
    record = context.get(table, record_id)
    if record["status"] not in allowed:
        raise Refused(f"{record_id} is {record['status']}. To {to} it must be {' or '.join(allowed)}.")
    return record


def having(records: list[Record], **parts: str | None) -> list[Record]:
    """The records in which each column holds the given part, whatever its case. Any item of a list will do."""

    def text(value: str | list[str]) -> str:
        return (value if isinstance(value, str) else "\n".join(value)).casefold()

    for name, part in parts.items():
        if part:
            records = [record for record in records if part.casefold() in text(record[name])]
    return records


def only(record: Record, *columns: str) -> Record:
    return {name: record[name] for name in columns}


def without(record: Record, *columns: str) -> Record:
    return {name: value for name, value in record.items() if name not in columns}


def with_member(members: list[str], member: str, present: bool) -> list[str]:
    """The list with the member once at its end, or not at all."""
    return [other for other in members if other != member] + [member] * present
