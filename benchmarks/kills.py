"""Kill simulate, advance, build, export and run at random moments, run each again, and compare with an undisturbed one.

Usage: python benchmarks/kills.py [KILLS [SEED]]
"""

import multiprocessing
import sys
import time
from collections import Counter
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from random import Random
from shutil import copytree, rmtree
from tempfile import TemporaryDirectory
from typing import Any

import worldsim

Acknowledge = Callable[[int], object]
Job = Callable[[Path, Path, Acknowledge], object]
SMALL: dict[str, Any] = {"days": 20, "rounds": 100, "difficulty": "easy", "task_seeds": ["move_meeting", "pick_quote"]}
LAST_ROUND = 130
# A fork has everything imported, so that the kills land in the work.
forks = multiprocessing.get_context("fork")


def simulate(source: Path, out: Path, acknowledge: Acknowledge) -> None:
    worldsim.simulate("architect", seed=1, path=out, **SMALL)


def advance(source: Path, out: Path, acknowledge: Acknowledge) -> None:
    world = worldsim.load(out)
    for last in (LAST_ROUND - 15, LAST_ROUND):
        acknowledge(world.advance(max(last - world.rounds, 0)).rounds)


def build(source: Path, out: Path, acknowledge: Acknowledge) -> None:
    worldsim.build(out, eval=2, train=2, personas=["architect"], workers=1, progress=False, **SMALL)


def export(source: Path, out: Path, acknowledge: Acknowledge) -> None:
    worldsim.export(worldsim.load(source).tasks()[:2], out)


def run(source: Path, out: Path, acknowledge: Acknowledge) -> None:
    for trials in (5, 10):
        tasks = worldsim.load(source).tasks()[:2]
        acknowledge(len(worldsim.evaluate(tasks, "reference", trials=trials, path=out, progress=False).trials))


JOBS: list[Job] = [simulate, advance, build, export, run]
STORED: dict[Job, Callable[[Path], int]] = {
    advance: lambda out: worldsim.load(out).rounds,
    run: lambda out: len(worldsim.load_run(out).trials),
}


def content(file: Path) -> bytes:
    """A file's bytes, but for DuckDB's own layout, and the order and clock times of trials."""
    if file.name == "fixtures.duckdb":
        import duckdb

        with duckdb.connect(file, read_only=True) as database:
            names = database.sql("select schema_name, table_name from duckdb_tables() order by all").fetchall()
            tables = " union all ".join(f'select t::varchar from "{schema}"."{name}" t' for schema, name in names)
            return repr(database.sql(f"from ({tables}) order by all").fetchall()).encode()
    if file.name == "trials.jsonl":
        attempts = worldsim.load_run(file.parent).attempts
        return repr(sorted(trial.model_dump_json(exclude={"started", "seconds"}) for trial in attempts)).encode()
    return file.read_bytes()


def everything_in(place: Path) -> dict[str, str]:
    return {
        str(path.relative_to(place)): sha256(content(path)).hexdigest() if path.is_file() else ""
        for path in place.rglob("*")
    }


def in_child(work: Callable[[], Any]) -> Any:
    """The parent stays free of threads, so that it is safe to fork."""
    ours, theirs = forks.Pipe()
    (child := forks.Process(target=lambda: theirs.send(work()))).start()
    theirs.close()
    try:
        return ours.recv()
    except EOFError:
        return None
    finally:
        child.join()


def attempt(job: Job, source: Path, out: Path, kill_after: float | None, exists: bool) -> tuple[float, int]:
    """How long it ran, and the most that it acknowledged. With `exists`, its folder is there already, empty."""
    out.parent.mkdir()
    if job is advance:
        copytree(source, out)
    elif exists:
        out.mkdir()
    acknowledged, started = forks.RawValue("i", 0), time.monotonic()
    child = forks.Process(target=job, args=(source, out, lambda count: setattr(acknowledged, "value", count)))
    child.start()
    child.join(kill_after)
    child.kill()
    child.join()
    if child.exitcode and child.exitcode > 0:
        raise RuntimeError(f"{job.__name__} failed by itself.")
    return (time.monotonic() - started if kill_after is None or not child.exitcode else -1), acknowledged.value


def again(job: Job, source: Path, out: Path, acknowledged: int) -> dict[str, str]:
    if acknowledged and STORED[job](out) < acknowledged:
        raise RuntimeError(f"{job.__name__} lost what it had acknowledged.")
    try:
        job(source, out, lambda _: None)
    except worldsim.Error as error:
        if "already holds something" not in str(error):  # which is right if it is complete, as the caller checks
            raise
    return everything_in(out.parent)


def faults(kills: int, seed: int, scratch: Path, jobs: list[Job] = JOBS) -> tuple[Counter[str], list[str]]:
    """The kills that landed in each job, and what went wrong. A job that finishes first is tried again."""
    rng, source, out = Random(seed), scratch / "source", scratch / "place" / "out"
    worldsim.simulate("architect", seed=1, **SMALL).tasks()
    for name in ("build", "export", "evaluate"):
        getattr(worldsim, name)
    in_child(lambda: simulate(source, source, print))
    landed, found = Counter[str](), []
    for job in jobs:
        seconds, _ = attempt(job, source, out, None, False)
        expected = in_child(lambda: everything_in(out.parent))
        while landed[job.__name__] < kills / len(jobs):
            rmtree(out.parent)
            delay = seconds * rng.random() ** 0.5  # most of the writing is late
            finished_in, acknowledged = attempt(job, source, out, delay, rng.random() < 0.3)
            if finished_in > 0:
                seconds = finished_in
                continue
            seconds *= 1.05  # so that a quick spell does not keep later kills from the end
            landed[job.__name__] += 1
            got = in_child(lambda: again(job, source, out, acknowledged))  # noqa: B023
            if got != expected:
                differing = sorted({name for name, _ in got.items() ^ expected.items()})[:3] if got else "it failed"
                found.append(f"{job.__name__}, killed after {delay:.3f} s and run again: {differing}")
        rmtree(out.parent)
    return landed, found


if __name__ == "__main__":
    kills, seed = [*map(int, sys.argv[1:]), *(200, 0)[len(sys.argv) - 1 :]]
    with TemporaryDirectory() as folder:
        landed, found = faults(kills, seed, Path(folder))
    print(*found, f"{landed.total()} kills ({dict(landed)}), {len(found)} faults", sep="\n")
    sys.exit(bool(found))
