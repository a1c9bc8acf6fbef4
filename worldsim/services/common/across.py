"""One search over several tables, for a service that has more tables than it should have tools."""

from collections.abc import Sequence
from typing import Any

from worldsim.events import Record
from worldsim.services.common.dates import within
from worldsim.services.kit import Context, Table


def search_across(
    context: Context,
    tables: Sequence[Table],
    kind: str | None,
    query: str | None,
    start_date: str | None = None,
    end_date: str | None = None,
    **equal: Any,
) -> list[Record]:
    """Summaries marked with their kind, latest first. Every table must be ordered by a day or an instant, and one
    that lacks a column of `equal` has no matches."""
    equal = {name: value for name, value in equal.items() if value is not None}
    found = [
        (record[table.order.lstrip("-")], {"kind": table.noun} | table.summary(record))
        for table in tables
        if kind in (None, table.noun) and equal.keys() <= table.columns.keys()
        for record in context.rows(table, query, **equal)
    ]
    found.sort(key=lambda hit: hit[0], reverse=True)
    return [summary for moment, summary in found if within(moment, start_date, end_date)]
