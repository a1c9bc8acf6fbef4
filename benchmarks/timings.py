"""Time each feature through the library, the command line, HTTP and MCP. Prints the table in docs/performance.md."""

import asyncio
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from mcp import Client
from peers_work import shown

import worldsim
from worldsim.tasks.task import Step

SIZES = {"small": (30, 400), "default": (180, 4000), "three times": (540, 12_000)}
_numbers = count(1000)


def timed(work: Callable[[], object], repeats: int = 3) -> float:
    """The median wall time, in seconds."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return median(times)


def python(*arguments: object) -> None:
    # Without cached bytecode, most of a short command would be compiling.
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    subprocess.run([sys.executable, *map(str, arguments)], check=True, capture_output=True, env=environment)


def served(task: worldsim.Task, get: Step) -> dict[str, float]:
    """The clients are in the server's process, and share its interpreter lock."""
    with worldsim.Server([task]) as server:
        connection = HTTPConnection(server.url.removeprefix("http://"))

        def post(route: str, token: str, body: object) -> Any:
            connection.request(
                "POST",
                route,
                json.dumps(body),
                {"Authorization": f"Bearer {token}", "Content-Type": "application/json"},
            )
            return json.load(connection.getresponse())

        async def over_mcp(url: str) -> float:
            async with Client(url) as client:
                await client.call_tool(get.tool, get.arguments)
                start = time.perf_counter()
                for _ in range(200):
                    await client.call_tool(get.tool, get.arguments)
                return (time.perf_counter() - start) / 200

        opened = post("/episodes", server.token, {"task_id": task.id})
        return {
            "HTTP: new episode": timed(lambda: post("/episodes", server.token, {"task_id": task.id}), 501),
            "HTTP: get": timed(lambda: post(f"/tools/{get.tool}", opened["token"], get.arguments), 2001),
            "MCP over HTTP: get, with the official client": asyncio.run(over_mcp(opened["mcp_url"])),
        }


def measure(days: int, rounds: int, scratch: Path) -> dict[str, float]:
    def simulate() -> worldsim.World:
        return worldsim.simulate("product_manager", seed=next(_numbers), days=days, rounds=rounds)

    def fresh() -> Path:
        return scratch / str(next(_numbers))

    world = simulate()
    stored = world.fork().save(fresh()).path or scratch
    task = [task for task in world.tasks() if any(step.tool == "workmail_get_message" for step in task.reference)][-1]
    episode, solved = task.episode(), task.episode()
    for step in task.reference:
        solved.call(step.tool, step.arguments)
    search = Step(tool="workmail_list_messages", arguments={"query": world.persona.projects[0]})
    get = next(step for step in task.reference if step.tool == "workmail_get_message")
    size: dict[str, Any] = {"days": days, "rounds": rounds}
    cold = f"import worldsim; worldsim.simulate('product_manager', **{size})"
    first_call = f"import worldsim; worldsim.load({str(stored)!r}).tasks()[-1].episode().call('todo_list_tasks')"
    options = ("--days", days, "--rounds", rounds)
    return {
        "`simulate`": timed(simulate),
        "`simulate` in a new process": timed(lambda: python("-c", cold)),
        "`tasks()`, for each task": timed(lambda: world.fork().tasks()) / len(world.tasks()),
        "`load`": timed(lambda: worldsim.load(stored)),
        "`at`, last round": timed(lambda: world.at(rounds), 9),
        "`sql`, one table": timed(lambda: task.snapshot.sql("select count(*) from workmail.messages").fetchall()),
        "`ladder`, for each of 3 rungs": timed(lambda: worldsim.ladder(task, conflicts=[0, 2, 4]), 1) / 3,
        "`export`, one task": timed(lambda: worldsim.export(task, fresh())),
        "New episode": timed(task.episode, 2001),
        "Call: get": timed(lambda: episode.call(get.tool, get.arguments), 2001),
        "Call: search mail": timed(lambda: episode.call(search.tool, search.arguments), 201),
        "Call: create": timed(lambda: episode.call("todo_create_task", {"title": "Call back"}), 2001),
        "Grade": timed(solved.finish, 2001),
        **served(task, get),
        "`evaluate`, for each trial of the reference": timed(
            lambda: worldsim.evaluate(task, "reference", trials=50, progress=False)
        )
        / 50,
        "The same, stored": timed(lambda: worldsim.evaluate(task, "reference", trials=50, progress=False, path=fresh()))
        / 50,
        "New process to first call": timed(lambda: python("-c", first_call)),
        "`worldsim simulate`, with tasks and projections": timed(
            lambda: python("-m", "worldsim", "simulate", "product_manager", "-o", fresh(), *options), 1
        ),
        "`worldsim sql`": timed(lambda: python("-m", "worldsim", "sql", stored, "select count(*) from gmail.messages")),
        "`worldsim tasks`": timed(lambda: python("-m", "worldsim", "tasks", stored)),
    }


def main() -> None:
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        columns = [measure(days, rounds, scratch) for days, rounds in SIZES.values()]
        print(f"| | {' | '.join(SIZES)} |\n|---|{'---:|' * len(SIZES)}")
        for name in columns[0]:
            print(f"| {name} | {' | '.join(shown(column[name]) for column in columns)} |")
        seconds = timed(lambda: worldsim.build(scratch / "dataset", eval=20, train=80, progress=False), 1)
        print(f"\n`build` of 20 + 80 tasks on {os.cpu_count()} cores: {shown(seconds)}")


if __name__ == "__main__":
    main()
