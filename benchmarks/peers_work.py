"""The work that every side of benchmarks/peers.py is given, and how it is timed. It needs only the standard library."""

import json
import os
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, cycle, islice
from pathlib import Path
from random import Random
from statistics import median
from string import ascii_lowercase
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")
Figures = dict[str, float]

SERVICES, RECORDS, WORDS, VOCABULARY = 10, 200, 50, 5000
HITS = 5  # the records that hold each term
CALLS_PER_EPISODE = 20
BATCHES = {1: 200, 100: 10_000, 1000: 10_000}  # how many events are appended in batches of each size

_rng = Random(0)
_words = ["".join(_rng.choices(ascii_lowercase, k=_rng.randint(2, 9))) for _ in range(VOCABULARY)]
_zipf = list(accumulate(1 / rank for rank in range(1, VOCABULARY + 1)))
TERMS = ["".join(_rng.choices(ascii_lowercase, k=10)) for _ in range(CALLS_PER_EPISODE)]


class Text(NamedTuple):
    title: str
    body: str


def texts(service: int, count: int = RECORDS) -> list[Text]:
    """A service's records. Those of the first, which is a mailbox, hold the search terms."""
    rng = Random(service)
    drawn = [rng.choices(_words, cum_weights=_zipf, k=WORDS) for _ in range(count)]
    if service == 0:
        for words, term in zip(rng.sample(drawn, HITS * len(TERMS)), cycle(TERMS)):
            words[rng.randrange(5, WORDS)] = term
    return [Text(" ".join(words[:5]), " ".join(words[5:])) for words in drawn]


class Mail(NamedTuple):
    to: str
    subject: str
    body: str


MAILS = [Mail(f"p{number}@mail.example", *text) for number, text in enumerate(texts(SERVICES, CALLS_PER_EPISODE))]
# The graded run makes three searches and three gets, and then must send these.
WANTED = MAILS[:4]
CHECKED = [(mail.to, mail.subject, " ".join(mail.body.split()[-3:])) for mail in WANTED]  # and how its body ends
WRONG = [*WANTED[:3], WANTED[3]._replace(to="someone.else@mail.example")]


def spread(items: Sequence[T]) -> list[T]:
    """As many as an episode has calls, from all over a list, since a scan finds the first ones soonest."""
    return list(islice(items, 0, None, len(items) // CALLS_PER_EPISODE))


def cpu(work: Callable[[T], object], prepare: Callable[[], T], repeats: int) -> float:
    """The median CPU seconds of `work`, each time on something newly prepared."""
    times = []
    for _ in range(repeats):
        prepared = prepare()
        start = time.thread_time()
        work(prepared)
        times.append(time.thread_time() - start)
    return median(times)


def wall(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def each(call: Callable[[T], object], items: Iterable[T]) -> None:
    for item in items:
        call(item)


def bytes_each(make: Callable[[], object], count: int) -> float:
    """The growth of the resident set for each object that is kept, after a first that pays for what they share."""

    def resident() -> int:
        return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")

    kept = [make()]
    before = resident()
    kept += [make() for _ in range(count)]
    return (resident() - before) / count


def shown(seconds: float) -> str:
    unit, scale = ("s", 1) if seconds >= 1 else ("ms", 1e3) if seconds >= 1e-3 else ("µs", 1e6)
    return f"{seconds * scale:.3g} {unit}"


def require(condition: object, what: str) -> None:
    if not condition:
        sys.exit(f"The work was not done: {what}.")


def announce(message: object) -> None:
    print(json.dumps(message), flush=True)


def main(**jobs: Callable[[Path], Any]) -> None:
    """Run the job that the command line names, in a folder, and print what it gives."""
    announce(jobs[sys.argv[1]](Path(sys.argv[2])))
