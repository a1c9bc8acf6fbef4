"""events.jsonl: one event a line, each chained to the one before by a hash."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

import orjson

from worldsim.collector import collector_paused
from worldsim.errors import Error
from worldsim.events.event import Event
from worldsim.files import append_lines, locked, trim_torn_line

FILE = "events.jsonl"
_HEAD, _MIDDLE, _TAIL = b'{"hash":"', b'","event":', b"}\n"
_HASH = slice(len(_HEAD), len(_HEAD) + 64)
_BODY = slice(_HASH.stop + len(_MIDDLE), -len(_TAIL))


def _line(previous: str, body: bytes) -> tuple[str, bytes]:
    link = sha256(previous.encode() + body).hexdigest()
    return link, b"".join((_HEAD, link.encode(), _MIDDLE, body, _TAIL))


def chain(previous: str, events: Iterable[Event]) -> Iterator[tuple[str, bytes]]:
    """The hash and the stored line of each event that follows the hash `previous`."""
    for event in events:
        previous, line = _line(previous, orjson.dumps(event.to_data()))
        yield previous, line


def read(folder: Path) -> tuple[list[Event], list[str]]:
    """The events and their hashes. A torn last line is not part of the world; any other damage is an error."""
    events: list[Event] = []
    hashes: list[str] = []
    link = ""
    try:
        with collector_paused(), (folder / FILE).open("rb", buffering=1 << 20) as file:
            for line in file:
                body = line[_BODY]
                link, expected = _line(link, body)
                if line != expected:
                    if not line.endswith(b"\n") and line[:-1] != expected[:-1]:
                        break
                    raise Error(f"{folder / FILE} is damaged at round {len(events)}: the line does not match its hash.")
                events.append(Event.from_data(orjson.loads(body)))
                hashes.append(link)
    except OSError as error:
        raise Error(f"Cannot read {folder / FILE}: {error.strerror}.") from None
    if not events:
        raise Error(f"{folder / FILE} is damaged at round 0: it holds no event.")
    return events, hashes


@contextmanager
def sole_writer(folder: Path, tip: str) -> Iterator[None]:
    """Hold the world's lock, provided that its log still ends at the hash `tip`."""
    with locked(folder):
        last = trim_torn_line(folder / FILE)
        if last[_HASH] != tip.encode():
            raise Error(f"{folder} has changed since it was opened: load it again.")
        yield


def append(folder: Path, previous: str, events: Iterable[Event]) -> list[str]:
    """Return the events' hashes, once they are on disk."""
    hashes: list[str] = []

    def lines() -> Iterator[bytes]:
        for link, line in chain(previous, events):
            hashes.append(link)
            yield line

    append_lines(folder / FILE, lines())
    return hashes
