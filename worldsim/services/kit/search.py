"""Find the records whose text holds some words, without reading every record."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import chain, compress, repeat
from operator import is_not
from threading import Lock

from worldsim.events import Record

_SCANS = 30  # listing a table's words costs about as much as this many scans, so one searched less is never listed
_FEW_LETTERS = 3  # anything shorter is in too many words for looking it up to help
_VERSIONS_KEPT, _FEW_RECORDS = 4, 400  # for each record of the largest snapshot, or of so many at least


def holding(words: Iterable[str], entries: Sequence[tuple[Record, str]]) -> list[Record]:
    for word in words:
        entries = [entry for entry in entries if word in entry[1]]
    return [record for record, _ in entries]


class TextIndex:
    """Versions of one table's records, beside their text. It only grows, so the snapshots of a world can share it.

    A query's word has no space in it, so it is in a text just when it is in one of that text's words. A search
    therefore reads the vocabulary, which grows far more slowly than the table.
    """

    def __init__(self) -> None:
        self.entries: dict[int, tuple[Record, str]] = {}  # by the identity of the record, which this keeps alive
        self._largest = self._searches = 0
        self._unread: list[int] = []
        self._holders: defaultdict[str, list[int]] = defaultdict(list)
        self._vocabulary = "\n"
        self._last_covered: list[Record] = []
        self._lock = Lock()

    @property
    def is_stale(self) -> bool:
        """Whether it is mostly old versions, so that later snapshots had better start another."""
        return len(self.entries) > _VERSIONS_KEPT * max(self._largest, _FEW_RECORDS)

    def cover(self, records: Collection[Record], text_of: Callable[[Record], str]) -> None:
        with self._lock:
            # Most are where they were in the snapshot before, which is quicker to see than to look each up.
            moved = compress(records, map(is_not, records, chain(self._last_covered, repeat(None))))
            known = self.entries
            new = {id(record): (record, text_of(record)) for record in moved if id(record) not in known}
            self._last_covered = list(records)
            known |= new
            self._unread += new
            self._largest = max(self._largest, len(records))

    def search(self, words: Sequence[str]) -> list[Record]:
        """Every version that holds all the words, in no set order."""
        longest = max(words, key=len, default="")
        with self._lock:
            self._searches += 1
            if self._searches <= _SCANS or len(longest) < _FEW_LETTERS:
                entries = list(self.entries.values())
            else:
                entries = [self.entries[key] for key in self._with(longest)]
                words = [word for word in words if word != longest]
        return holding(words, entries)

    def _with(self, part: str) -> set[int]:
        if self._unread:
            self._read()
        vocabulary, found = self._vocabulary, set[int]()
        at = vocabulary.find(part)
        while at >= 0:
            end = vocabulary.find("\n", at)
            found.update(self._holders[vocabulary[vocabulary.rfind("\n", 0, at) + 1 : end]])
            at = vocabulary.find(part, end)
        return found

    def _read(self) -> None:
        holders = self._holders
        for key in self._unread:
            for word in set(self.entries[key][1].split()):
                holders[word].append(key)
        self._vocabulary = "\n".join(["", *holders, ""])
        self._unread = []
