"""A progress bar, for a terminal or a notebook."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TextIO, TypeVar

Item = TypeVar("Item")
_PATIENCE = 3  # seconds


@contextmanager
def progress_bar(label: str, total: int, shown: bool) -> Iterator[Callable[[int], object]]:
    # The plain bar, since the notebook ones need widgets that many kernels lack.
    from tqdm import tqdm

    with tqdm(desc=label, total=total, disable=not shown, file=_place()) as bar:
        yield bar.update


def if_slow(items: Iterable[Item], label: str, total: int | None = None) -> Iterable[Item]:
    """A bar that comes only after a few seconds, and only where a person is watching."""
    from multiprocessing import parent_process

    if parent_process() or not (_in_notebook() or sys.stderr.isatty()):
        return items
    from tqdm import tqdm

    return tqdm(items, label, total, leave=False, delay=_PATIENCE, file=_place())


def _in_notebook() -> bool:
    return type(sys.stdout).__module__.startswith("ipykernel")


def _place() -> TextIO:
    # A notebook paints stderr red, as if something were wrong.
    return sys.stdout if _in_notebook() else sys.stderr
