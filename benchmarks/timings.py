"""Time each feature through the library, the command line, HTTP and MCP, at three sizes of world.

Prints the second table in docs/performance.md.
"""

import argparse
import asyncio
import os
import resource
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import peers_http as http
from mcp import Client, StdioServerParameters, stdio_client
from peers_work import Figures
from peers_work import shown as shown

import worldsim
from worldsim.tasks.task import Step

T = TypeVar("T")
SIZES = {"small": (30, 400), "default": (180, 4000), "ten-times": (1800, 40_000)}
_PERSONA, _SEED = "product_manager", 7
_CALLS = 20  # timed together, since reading the clock takes as long as a quick one
# Without cached bytecode, most of a short command would be compiling.
_ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
_CREATE = Step(tool="todo_create_task", arguments={"title": "Call back"})


def timed(work: Callable[[], object], repeats: int = 3, clock: Callable[[], float] = time.perf_counter) -> float:
    """The median time, in seconds."""
    times = []
    for _ in range(repeats):
        start = clock()
        work()
        times.append(clock() - start)
    return median(times)


def cpu_time() -> float:
    """That of this process, and of those that it has waited for."""
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def python(*arguments: object) -> None:
    subprocess.run([sys.executable, *map(str, arguments)], check=True, capture_output=True, env=_ENVIRONMENT)


def _solved(task: worldsim.Task) -> worldsim.Episode:
    episode = task.episode()
    for step in task.reference:
        episode.call(step.tool, step.arguments)
    return episode


class Timings:
    """The figures of one world. Making it times the slow steps, once each."""

    def __init__(self, days: int, rounds: int, scratch: Path, clock: Callable[[], float]) -> None:
        self.figures: Figures = {}
        self._clock, self._size = clock, dict[str, Any](days=days, rounds=rounds)
        self._folders = (scratch / f"{rounds}-{number}" for number in count())
        self.world = self.time("`simulate`", partial(worldsim.simulate, _PERSONA, seed=_SEED, **self._size), 1)
        tasks = self.time("`tasks()`", self.world.tasks, 1)
        self.figures["The same, for each task"] = self.figures["`tasks()`"] / len(tasks)
        self.stored = next(self._folders)
        self.time("`save`, with projections", lambda: self.world.save(self.stored), 1)
        opening = [(task, step) for task in tasks for step in task.reference if step.tool == "workmail_get_message"]
        self.task, get = opening[-1]
        search = Step(tool="workmail_list_messages", arguments={"query": self.world.persona.projects[0]})
        self.calls = {"get": get, "search": search, "create": _CREATE}

    def time(self, name: str, work: Callable[[], T], repeats: int = 3, each: int = 1) -> T:
        """Record the median time, divided among `each` things that the work makes."""
        last: deque[T] = deque(maxlen=1)
        self.figures[name] = timed(lambda: last.append(work()), repeats, self._clock) / each
        return last[0]

    def quick(self, name: str, work: Callable[[], object]) -> None:
        self.time(name, lambda: [work() for _ in range(_CALLS)], 25, _CALLS)

    def library(self) -> None:
        loaded = self.time("`load`", partial(worldsim.load, self.stored))
        self.time("`at`, last round: first", lambda: loaded.at(loaded.rounds), 1)
        self.time("The same: later", lambda: loaded.at(loaded.rounds), 9)
        task = next(task for task in loaded.tasks() if task.id == self.task.id)
        snapshot, episode, search = task.snapshot, task.episode(), self.calls["search"]
        self.time("`sql`, one table", lambda: snapshot.sql("select count(*) from workmail.messages").fetchall())
        self.time("`export`, one task", lambda: worldsim.export(task, next(self._folders)))
        self.quick("New episode", task.episode)
        self.time("Call: first search of the mail", partial(episode.call, search.tool, search.arguments), 1)
        for name, step in self.calls.items():
            self.quick(f"Call: {name}", partial(episode.call, step.tool, step.arguments))
        solved = list(map(_solved, self.world.tasks()[-_CALLS:]))
        self.time("Grade, the mean of the last tasks", lambda: [done.finish() for done in solved], 25, len(solved))
        evaluate = partial(worldsim.evaluate, task, "reference", trials=50, progress=False)
        self.time("`evaluate`, for each trial of the reference", evaluate, each=50)
        self.time("The same, stored", lambda: evaluate(path=next(self._folders)), each=50)

    def served(self) -> None:
        """The clients are in the server's process, and share its interpreter lock."""
        with worldsim.Server([self.task]) as server:
            operator = http.poster({"url": server.url, "token": server.token})
            self.quick("HTTP: new episode", lambda: operator("/episodes", {"task_id": self.task.id}))
            token = server.episodes.admit(self.task.episode()).token
            call = http.plain({"url": server.url, "token": token})
            for name, step in self.calls.items():
                self.quick(f"HTTP: {name}", partial(call, step.tool, step.arguments))
            asyncio.run(self._over_mcp("MCP over HTTP: get", f"{server.url}/mcp/{token}"))
        command = ["-m", "worldsim", "mcp", str(self.stored), self.task.id]
        stdio = StdioServerParameters(command=sys.executable, args=command, env=_ENVIRONMENT)
        with Path(os.devnull).open("w") as unread:  # where it writes the grade
            asyncio.run(self._over_mcp("MCP over stdio: get", stdio_client(stdio, unread)))

    async def _over_mcp(self, name: str, server: Any) -> None:
        """In wall time, since a server's CPU time is not known until it ends."""
        get, times = self.calls["get"], []
        async with Client(server) as client:
            for _ in range(200):
                start = time.perf_counter()
                result = await client.call_tool(get.tool, get.arguments)
                times.append(time.perf_counter() - start)
                assert not result.is_error
        self.figures[f"{name} (wall)"] = median(times)

    def commands(self) -> None:
        get = self.calls["get"]
        task = f"worldsim.load({str(self.stored)!r}).tasks()[-1]"
        first_call = f"import worldsim; {task}.episode().call({get.tool!r}, {get.arguments})"
        self.time("New process: load, and one call", partial(python, "-c", first_call))
        for command, *rest in (["show"], ["tasks"], ["sql", "select count(*) from gmail.messages"]):
            self.time(f"`worldsim {command}`", partial(python, "-m", "worldsim", command, self.stored, *rest))

    def simulating_again(self) -> None:
        options = [f"--{name}={value}" for name, value in (self._size | {"seed": _SEED}).items()]
        command = partial(python, "-m", "worldsim", "simulate", _PERSONA, "-o", next(self._folders), *options)
        self.time("`worldsim simulate`, with tasks and projections", command, 1)
        self.time("`ladder`, for each of 3 rungs", partial(worldsim.ladder, self.task, conflicts=[0, 2, 4]), 1, 3)


def measure(size: str, scratch: Path, clock: Callable[[], float]) -> Figures:
    timings = Timings(*SIZES[size], scratch, clock)
    timings.library()
    timings.served()
    timings.commands()
    if size != "ten-times":  # where it would take minutes to show what the first rows do
        timings.simulating_again()
    return timings.figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--cpu", action="store_true", help="CPU time and not wall time, for a busy machine")
    options = parser.parse_args()
    clock = cpu_time if options.cpu else time.perf_counter
    worldsim.simulate(_PERSONA, seed=0, days=30, rounds=400).tasks()  # so that no column pays for reading the pack
    with TemporaryDirectory() as scratch:
        columns = {size: measure(size, Path(scratch), clock) for size in options.sizes}
    print(f"| | {' | '.join(columns)} | growth |\n|---|{'---:|' * (len(columns) + 1)}")
    for name in dict.fromkeys(name for column in columns.values() for name in column):
        cells = [shown(column[name]) if name in column else "" for column in columns.values()]
        default, large = (columns.get(size, {}).get(name) for size in ("default", "ten-times"))
        print(f"| {' | '.join([name, *cells, f'{large / default:.1f}' if large and default else ''])} |")


if __name__ == "__main__":
    main()
