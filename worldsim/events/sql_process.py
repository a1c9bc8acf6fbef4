"""Run SQL in a child process, under limits on time and memory.

DuckDB's own limits are not enough: `select len(range(100000000))` takes gigabytes and cannot be interrupted.
The child runs this file as a script, so it imports nothing of worldsim.
"""

import atexit
import faulthandler
import os
import pickle
import signal
import subprocess
import sys
import time
from contextlib import suppress
from threading import BoundedSemaphore
from typing import Any, NamedTuple

_AT_ONCE = BoundedSemaphore(4)
_idle: dict[int, list["subprocess.Popen[bytes]"]] = {}  # by our process id, since a fork must not share pipes


class Request(NamedTuple):
    config: dict[str, Any]
    setup: list[str]
    query: str
    rows: int
    seconds: float
    memory: int


class QueryFailed(Exception):
    pass


def ask(request: Request) -> tuple[list[str], list[tuple[Any, ...]]]:
    """The columns and the first rows. It raises `TimeoutError`, `MemoryError` or `QueryFailed`."""
    with _AT_ONCE:
        child, started = _take(), time.monotonic()
        assert child.stdin and child.stdout
        try:
            pickle.dump(tuple(request), child.stdin)
            child.stdin.flush()
            answer = pickle.load(child.stdout)
        except BaseException as error:
            _end(child)
            if not isinstance(error, EOFError | OSError | pickle.UnpicklingError):
                raise
            if time.monotonic() - started >= request.seconds:
                raise TimeoutError from None
            raise QueryFailed("its process ended, most likely for lack of memory.") from None
        if answer is None:
            _end(child)
            raise MemoryError
        _idle[os.getpid()].append(child)
    if isinstance(answer, str):
        raise QueryFailed(answer)
    return answer[0], answer[1]


def _take() -> "subprocess.Popen[bytes]":
    with suppress(IndexError):
        while (child := _idle.setdefault(os.getpid(), []).pop()).poll() is not None:
            _end(child)
        return child
    return subprocess.Popen(
        [sys.executable, "-P", __file__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
    )


def _end(child: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError), child:
        child.kill()


@atexit.register
def _end_all() -> None:
    for child in _idle.pop(os.getpid(), ()):
        _end(child)


def _answer(request: Request) -> object:
    import duckdb

    if sys.platform == "linux":
        import resource

        _, hard = resource.getrlimit(resource.RLIMIT_DATA)
        resource.setrlimit(resource.RLIMIT_DATA, (request.memory if hard < 0 else min(request.memory, hard), hard))
    try:
        with duckdb.connect(config=request.config | {"memory_limit": f"{request.memory // 2}B"}) as connection:
            for statement in request.setup:
                connection.execute(statement)
            # A watchdog in C, which ends the process whatever DuckDB is doing, and even if the parent has gone.
            faulthandler.dump_traceback_later(request.seconds, exit=True)
            relation = connection.sql(request.query)
            return relation.columns, relation.limit(request.rows).fetchall()
    except (duckdb.OutOfMemoryException, MemoryError):
        return None
    except Exception as error:
        return str(error).partition("\n")[0]
    finally:
        faulthandler.cancel_dump_traceback_later()


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    with os.fdopen(os.dup(1), "wb") as answers, suppress(EOFError):
        os.dup2(2, 1)  # so that nothing DuckDB prints mixes with the answers
        while True:
            pickle.dump(_answer(Request(*pickle.load(sys.stdin.buffer))), answers)
            answers.flush()


if __name__ == "__main__":
    _serve()
