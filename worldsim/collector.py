"""A large world is a million objects that all stay, and scanning them over and over takes a fifth of the time."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused(*, tidy_first: bool = False) -> Iterator[None]:
    """What is made and dropped within is freed by one scan afterwards.

    A caller that keeps its world must `tidy_first`, or earlier worlds would pile up, with so few collections.
    """
    if not gc.isenabled():
        yield
        return
    if tidy_first:
        gc.collect()
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
