"""Run one job for each world, on all cores."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

from worldsim.errors import Error

Job = TypeVar("Job")
Done = TypeVar("Done")


@contextmanager
def pool(work: Callable[[Job], Done], workers: int | None) -> Iterator[Callable[[list[Job]], Iterable[Done]]]:
    """loky needs no `__main__` guard and carries seeds defined in a notebook, which the standard pool does not."""
    import loky

    if workers is not None and workers < 1:
        raise Error(f"workers must be at least 1, not {workers}.")
    count = workers or loky.cpu_count()
    if count == 1:
        # Not map, which would take a StopIteration from a seed for the end of the jobs.
        yield lambda jobs: (work(job) for job in jobs)
        return
    executor = loky.ProcessPoolExecutor(count)
    try:
        yield partial(executor.map, work)
    finally:
        executor.shutdown(kill_workers=True)
