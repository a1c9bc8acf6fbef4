"""Wrong and right runs, made by varying what the reference did."""

from collections.abc import Iterator, Sequence
from datetime import UTC
from typing import Any

from worldsim.events import Change, Record, Snapshot
from worldsim.meaning import as_instant
from worldsim.services.kit import Table
from worldsim.tasks.checks import AnyOf, Check, Created
from worldsim.tasks.run import Run
from worldsim.tasks.task import Step

_STRAY_NUMBER = 1  # below every generated id
_BLANKS = {"VARCHAR": "?", "VARCHAR[]": ["?"]}
_PAGING = ("max_results", "offset")


def less_one(run: Run) -> Iterator[list[Change]]:
    for dropped in run.changes:
        yield [change for change in run.changes if change is not dropped]


def with_stray(run: Run) -> Iterator[list[Change]]:
    """The outcome, plus a copy of an unrelated record; and the outcome, less an unrelated record."""
    touched, changed = {change.id for change in run.changes}, {change.table for change in run.changes}
    # A check is likeliest to let one through in the table that it is about.
    for name, records in sorted(run.snapshot.tables.items(), key=lambda item: item[0] not in changed):
        table = run.toolbox.tables[name]
        record = next((record for key, record in records.items() if key not in touched), None)
        if record and not table.harmless:
            yield [*run.changes, _copy(table, record)]
            yield [*run.changes, Change(name, record[table.key], None)]
            return


def with_duplicate(run: Run, quiet: bool) -> Iterator[list[Change]]:
    for name, record_id, record in run.changes:
        table = run.toolbox.tables[name]
        repeatable = table.harmless and not (quiet and name == "assistant.notifications")
        if record and record_id not in run.snapshot.tables[name] and not repeatable:
            yield [*run.changes, _copy(table, record)]


def on_look_alike(run: Run) -> Iterator[list[Change]]:
    """Each update or deletion, made to the most similar other record instead."""
    for change in run.changes:
        table, old = run.toolbox.tables[change.table], run.snapshot.tables[change.table].get(change.id)
        if old and (other := _look_alike(run.snapshot, table, old)):
            new = change.record and other | {key: value for key, value in change.record.items() if value != old[key]}
            moved = Change(change.table, other[table.key], new)
            yield [moved if kept is change else kept for kept in run.changes]


def with_wrong_field(run: Run, checks: Sequence[Check]) -> Iterator[list[Change]]:
    """Each new record, with one checked field taken from a look-alike or else left blank."""
    for check in [inner for outer in checks for inner in (outer.ways[0] if isinstance(outer, AnyOf) else [outer])]:
        found = check.account(run, frozenset())
        if isinstance(check, Created) and found:
            [effect], table = found, run.toolbox.tables[check.table]
            record = run.effects[effect]
            other = _look_alike(run.snapshot, table, record) or {}
            for column, match in check.fields.items():
                if not match.is_free:
                    borrowed = match.one_of and column in other and not match.holds(other[column])
                    # A query over the end state needs each column to keep its type.
                    blank = _BLANKS.get(table.columns[column].sql, None if record[column] is not None else "?")
                    wrong = Change(check.table, effect.record, record | {column: other[column] if borrowed else blank})
                    yield [wrong if kept.id == effect.record else kept for kept in run.changes]


def respelt(step: Step) -> Step:
    """The same call with times in UTC, amounts as text, addresses in capitals and lists backwards."""
    kept = (*step.free, *_PAGING)
    arguments = {name: value if name in kept else _respell(value) for name, value in step.arguments.items()}
    return step.model_copy(update={"arguments": arguments})


def _respell(value: Any) -> Any:
    if instant := as_instant(value):
        return instant.astimezone(UTC).isoformat().replace("+00:00", "Z")
    if isinstance(value, float):
        return f"{value:,.2f}"
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return [_respell(item) for item in reversed(value)]
    return value.upper() if isinstance(value, str) and "@" in value else value


def harmless_steps(snapshot: Snapshot) -> list[Step]:
    steps: list[tuple[str, dict[str, Any]]] = [
        ("todo_list_tasks", {"max_results": 1}),
        ("notes_create", {"title": "Working notes", "content": "What I have checked so far."}),
        ("gmail_save_draft", {"to": snapshot.persona["email"], "subject": "Notes", "body": "Not to be sent."}),
        ("workspace_write_file", {"path": "scratch.txt", "content": "Working."}),
    ]
    if mail := next(iter(snapshot.tables["workmail.messages"].values()), None):
        steps.append(("workmail_mark_read", {"message_id": mail["message_id"], "is_read": not mail["is_read"]}))
    return [Step(tool=tool, arguments=arguments) for tool, arguments in steps]


def _copy(table: Table, record: Record) -> Change:
    record_id = table.id_for(_STRAY_NUMBER)
    return Change(table.name, record_id, record | {table.key: record_id})


def _look_alike(snapshot: Snapshot, table: Table, record: Record) -> Record | None:
    """The other record that shares the most of this one's opening words."""
    words = table.searchable(record).split()[:4]
    others = [hit for hit in table.index(snapshot) if hit[0][table.key] != record[table.key]]
    for word in words:
        others = [hit for hit in others if word in hit[1]] or others
    return others[-1][0] if others else None
