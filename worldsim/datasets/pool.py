"""Where jobs run: in this process, on all cores, or on a Dask cluster. Each is a standard `Executor`."""

import os
import signal
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor, Future, as_completed
from contextlib import contextmanager
from numbers import Integral
from threading import Thread
from typing import Any, TypeVar

from worldsim.datasets.cluster import Cluster, WorkersLost, connected
from worldsim.errors import Error
from worldsim.simulation.pack import PackSource

Job = TypeVar("Job")
Done = TypeVar("Done")
_LOOK_EVERY = 0.5  # seconds


@contextmanager
def executor(
    workers: int | None, cluster: Cluster | None = None, packs: Sequence[PackSource] = ()
) -> Iterator[Executor | None]:
    """None stands for this process. `packs` are those that the jobs need."""
    if cluster is not None:
        if workers is not None:
            raise Error("A cluster has workers of its own: give either workers or cluster.")
        with connected(cluster, packs) as remote:
            yield remote
        return
    import loky

    if workers is not None and (not isinstance(workers, Integral) or workers < 1):
        raise Error(f"workers must be at least 1, not {workers!r}.")
    if (count := workers or loky.cpu_count()) == 1:
        yield None
        return
    local = processes(count)
    try:
        yield local
    finally:
        local.shutdown(kill_workers=True)


def processes(count: int) -> Any:
    """loky needs no `__main__` guard and carries seeds defined in a notebook, which the standard pool does not.

    Never cancel its futures: it then prints a trace when it is shut down or a worker dies.
    """
    import loky

    return loky.ProcessPoolExecutor(count, initializer=_serve_only, initargs=(os.getpid(),))


def _serve_only(parent: int) -> None:
    """Leave Ctrl-C to the parent, and end when it is killed."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(_LOOK_EVERY)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.name == "posix":
        Thread(target=watch, daemon=True).start()


@contextmanager
def plain_crashes() -> Iterator[None]:
    try:
        yield
    except BrokenExecutor as error:
        if error.__cause__:  # a job or a result that cannot be unpickled
            raise
        raise WorkersLost(
            "A worker process died, most likely killed for lack of memory: try again with fewer workers."
        ) from None


def completed(where: Executor | None, work: Callable[[Job], Done], jobs: Iterable[Job]) -> Iterator[tuple[int, Done]]:
    """The place and the result of each job, as it finishes."""
    if where is None:
        yield from ((place, work(job)) for place, job in enumerate(jobs))
        return
    with plain_crashes():
        places: dict[Future[Done], int] = {where.submit(work, job): place for place, job in enumerate(jobs)}
        for future in as_completed(places):
            yield places.pop(future), future.result()
