"""Likes, saves, upvotes and follows: the user's own mark on a record, and the tally of everyone's."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from pydantic import Field

from worldsim.events import Record
from worldsim.services.common.records import only
from worldsim.services.kit import Context, Result, Table

MOST = 10**9
Tally = Annotated[int, Field(ge=0, le=MOST)]
SortBy = Literal["recent", "hot"]


class Reactions:
    """`tallies` names the column that counts each mark. A tally includes the user, and not every mark has one."""

    def __init__(self, table: Table, **tallies: str) -> None:
        self.table, self.tallies = table, tallies

    def mark(self, context: Context, record_id: str, mark: str, undo: bool = False, **fields: Any) -> Result:
        """Set or clear the user's mark, and `fields` with it. A repeat changes nothing, and says so."""
        record, tally = context.get(self.table, record_id), self.tallies.get(mark)
        if record[mark] != undo:
            status = f"not_{mark}" if undo else f"already_{mark}"
        else:
            status = f"un{mark}" if undo else mark
            counted = {tally: min(record[tally] + (-1 if undo else 1), MOST)} if tally else {}
            record = context.update(self.table, record, **{mark: not undo}, **counted, **fields)
        shown = [self.table.key, *([tally] if tally else []), *fields]
        return {"status": status} | only(record, *shown)

    def add(self, context: Context, record_id: str, more: Mapping[str, int]) -> Record:
        """Count other people's marks."""
        record = context.get(self.table, record_id)
        counted = {self.tallies[mark]: min(record[self.tallies[mark]] + count, MOST) for mark, count in more.items()}
        return context.update(self.table, record, **counted)

    def miscounts(self, context: Context) -> Iterator[str]:
        for record in context.rows(self.table):
            for mark, tally in self.tallies.items():
                if record[mark] and not record[tally]:
                    yield f"{record[self.table.key]} is {mark} by the user, but its {tally} is 0."


def ranked(records: list[Record], sort_by: SortBy, tally: str) -> list[Record]:
    """Records that come latest first stay so, or go by a tally if the hottest are wanted."""
    return sorted(records, key=lambda record: -record[tally]) if sort_by == "hot" else records
