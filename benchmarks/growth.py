"""How CPU time grows with a world: `python benchmarks/growth.py [--times 10] [--persona product_manager]`.

Each size runs in a process of its own. The target is 12 times as long at 10 times the rounds and days.
"""

import argparse
import gc
import resource
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import worldsim

T = TypeVar("T")
DAYS, ROUNDS = 180, 4000
_SLACK = 1.2
_AT_LIMIT = 0.1  # seconds
_STEPS = ("simulate", "load", "extract", "export")


def _timed(work: Callable[[], T]) -> tuple[T, float]:
    gc.collect()
    start = time.process_time()
    return work(), time.process_time() - start


def measure(persona: str, times: int) -> dict[str, float]:
    """`extract` is all of a world's tasks. `export` is its last task, since each export holds a whole snapshot."""
    figures: dict[str, float] = {}
    with TemporaryDirectory() as name:
        folder = Path(name)
        # Imports and the pack are paid for once in a process, whatever the size.
        worldsim.export(worldsim.simulate(persona, days=60, rounds=800).tasks()[:1], folder / "warm", "claw-anything")
        simulate = partial(worldsim.simulate, persona, seed=7, days=DAYS * times, rounds=ROUNDS * times)
        world, figures["simulate"] = _timed(simulate)
        tasks, figures["extract"] = _timed(world.tasks)
        _, figures["export"] = _timed(partial(worldsim.export, tasks[-1:], folder / "export", "claw-anything"))
        figures["tasks"] = len(tasks)
        world.save(folder / "world", truth_only=True)
        del world, tasks
        loaded, figures["load"] = _timed(partial(worldsim.load, folder / "world"))
        # Last round first, so that none can go on from the one before.
        figures["at"] = max(_timed(partial(loaded.at, loaded.rounds * part // 4))[1] for part in (4, 3, 2, 1))
    return figures | {"memory": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=10)
    parser.add_argument("--persona", default="product_manager")
    options = parser.parse_args()
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        small, large = pool.map(partial(measure, options.persona), (1, options.times))
    limit = options.times * _SLACK
    print(f"{'CPU seconds':14}{'default':>9}{f'{options.times} times':>10}{'ratio':>8}   at most {limit:g}")
    for step in _STEPS:
        ratio = large[step] / small[step]
        print(f"{step:14}{small[step]:9.2f}{large[step]:10.2f}{ratio:8.1f}   {'met' if ratio <= limit else 'missed'}")
    print(f"{'tasks':14}{small['tasks']:9.0f}{large['tasks']:10.0f}")
    print(f"{'peak MiB':14}{small['memory']:9.0f}{large['memory']:10.0f}")
    verdict = f"under {_AT_LIMIT * 1000:g} ms: {'met' if large['at'] < _AT_LIMIT else 'missed'}"
    print(f"{'at(r), ms':14}{small['at'] * 1000:9.0f}{large['at'] * 1000:10.0f}{'':8}   {verdict}")


if __name__ == "__main__":
    main()
