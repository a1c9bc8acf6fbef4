"""A table of typed records, and what checks and searches need to know about it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from operator import itemgetter
from typing import TYPE_CHECKING, Any, NamedTuple, get_type_hints

from worldsim.events import Record, Snapshot
from worldsim.meaning import text_of, with_article
from worldsim.services.kit.fields import column_of
from worldsim.services.kit.search import TextIndex

if TYPE_CHECKING:
    from worldsim.services.kit.tool import Tool

ID_NUMBERS = range(100_000, 1_000_000)


class Stay(NamedTuple):
    """The persona is in a city from one instant to another."""

    city: str
    start: str
    end: str


@dataclass(eq=False)
class Table:
    """`row` is a class of annotated fields, the id first. A trailing underscore is dropped, as in `from_`."""

    name: str
    row: type
    prefix: str
    order: str = ""  # the column that lists sort by; a leading "-" puts the latest first
    text: Sequence[str] = ()  # the columns that a search covers
    brief: Sequence[str] = ()  # the columns that a list shows; all of them by default
    keyed: Mapping[str, str] = field(default_factory=dict)  # lists of objects, and the field that names each item
    inner_stamps: Sequence[str] = ()  # the fields of such objects that the clock fills, which checks ignore
    audience: Sequence[str] = ()  # who a new record reaches: always checked, even if a seed does not name them
    harmless: bool = False  # a new record here is never collateral
    harmless_columns: Sequence[str] = ()
    whereabouts: Callable[[Record], Sequence[Stay]] | None = None  # where a record says that the persona is
    # How a reference solution finds a record: a tool that takes `query`, and one that takes the id.
    searched_by: "Tool | None" = field(default=None, repr=False)
    opened_by: "Tool | None" = field(default=None, repr=False)

    def __post_init__(self) -> None:
        hints = get_type_hints(self.row, include_extras=True)
        self.types: dict[str, Any] = {name.rstrip("_"): hint for name, hint in hints.items()}
        self.defaults = {name.rstrip("_"): getattr(self.row, name) for name in hints if hasattr(self.row, name)}
        self.columns = {name: column_of(hint) for name, hint in self.types.items()}
        self.key = next(iter(self.types))
        self.noun = self.key.removesuffix("_id")
        self.one = with_article(self.noun)
        self.service, _, self.plural = self.name.partition(".")
        self.stamps = [name for name, column in self.columns.items() if column.stamp]
        self.touched = [name for name, column in self.columns.items() if column.stamp == "touched"]

    def id_for(self, number: int) -> str:
        return f"{self.prefix}-{number}"

    def new_record(self, record_id: str, now: str, fields: Mapping[str, Any]) -> Record:
        given = {self.key: record_id, **dict.fromkeys(self.stamps, now), **fields}
        return {name: given[name] if name in given else copy(self.defaults[name]) for name in self.columns}

    def summary(self, record: Record) -> Record:
        return {name: record[name] for name in self.brief} if self.brief else record

    def sort(self, records: Iterable[Record]) -> list[Record]:
        """Ties go by id, so that a record's place says nothing about how it came to be."""
        by = itemgetter(self.order.lstrip("-") or self.key, self.key)
        return sorted(records, key=by, reverse=self.order.startswith("-"))

    def searchable(self, record: Record) -> str:
        values = [record[name] for name in self.text]
        try:
            return "\n".join(values).casefold()
        except TypeError:  # some are not text
            return "\n".join(map(text_of, values)).casefold()

    def search(self, snapshot: Snapshot, words: Sequence[str]) -> list[Record]:
        """The records whose searchable text holds every word, in no set order. Words are casefolded, with no space."""
        stored, key = snapshot.tables[self.name], self.key
        return [record for record in self._texts(snapshot).search(words) if stored.get(record[key]) is record]

    def index(self, snapshot: Snapshot) -> list[tuple[Record, str]]:
        """Each record of a snapshot beside its searchable text."""
        entries = self._texts(snapshot).entries
        return [entries[id(record)] for record in snapshot.tables[self.name].values()]

    def _texts(self, snapshot: Snapshot) -> TextIndex:
        def covered() -> TextIndex:
            index: TextIndex | None = snapshot.texts.get(self.name)
            if index is None or index.is_stale:
                index = snapshot.texts[self.name] = TextIndex()
            index.cover(snapshot.tables[self.name].values(), self.searchable)
            return index

        return snapshot.derived((self.name, "texts"), covered)
