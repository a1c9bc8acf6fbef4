"""Kills, full disks, second writers and flipped bytes. benchmarks/kills.py kills many more times."""

import os
import resource
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import ROOT, contents, evaluate, python

import worldsim
from worldsim import files
from worldsim.datasets import building, pool
from worldsim.simulation import storage

TINY = {"days": 20, "rounds": 100, "difficulty": "easy", "task_seeds": ["move_meeting", "pick_quote"]}
BUILD = {"eval": 2, "train": 2, "personas": ["architect"], "workers": 1, "progress": False, **TINY}


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    """A stored world, dataset and run."""
    folder = tmp_path_factory.mktemp("whole")
    worldsim.simulate("architect", seed=1, path=folder / "world", **TINY)
    evaluate(worldsim.build(folder / "dataset", **BUILD).eval[:1], "reference", trials=2, path=folder / "run")
    return folder


@pytest.mark.parametrize(
    ("kills", "jobs"), [(3, "advance, build, run"), pytest.param(25, "*JOBS", marks=pytest.mark.real)]
)
def test_killed_work_run_again_gives_the_same_bytes(tmp_path, kills, jobs):
    script = f"from kills import *; landed, found = faults({kills}, 0, Path(sys.argv[1]), [{jobs}])"
    done = python("-c", f"{script}; print(landed.total(), found)", tmp_path, cwd=ROOT / "benchmarks")
    assert done.stdout == f"{kills} []\n", done.stderr


@pytest.mark.parametrize(("change", "made_again"), [("none", 0), ("damage", 1), ("seed", 1)])
def test_a_build_resumes_from_the_worlds_that_it_finished(whole, tmp_path, monkeypatch, change, made_again):
    made, deliver = [], building.deliver

    def interrupted_once(order):
        made.append(order)
        if len(made) == 2:
            raise KeyboardInterrupt
        return deliver(order)

    monkeypatch.setattr(building, "deliver", interrupted_once)
    with pytest.raises(KeyboardInterrupt):
        worldsim.build(tmp_path / "out", seed=int(change == "seed"), **BUILD)
    assert not (tmp_path / "out").exists()
    if change == "damage":
        [log] = tmp_path.glob("*/kept/*/events.jsonl")
        log.write_bytes(log.read_bytes()[:-9])
    built = worldsim.build(tmp_path / "out", **BUILD)
    assert contents(built.path) == contents(whole / "dataset") and os.listdir(tmp_path) == ["out"]  # noqa: PTH208
    assert len(made[2:]) == len(built.manifest["worlds"]) - 1 + made_again


@pytest.mark.parametrize("exists", [False, True])
def test_a_new_folder_is_whole_or_absent_whichever_step_is_its_last(tmp_path, exists):
    script = (
        "import itertools, os, sys; from worldsim.files import new_folder; import filelock\n"
        "for last in itertools.count():\n"
        "    os.makedirs(f'{last}/out' if sys.argv[1] == 'True' else str(last))\n"
        "    if not os.fork():\n"
        "        steps = itertools.count()\n"
        "        sys.addaudithook(lambda name, _: name[:3] in ('os.', 'ope') and next(steps) == last and os._exit(9))\n"
        "        with new_folder(f'{last}/out') as folder:\n"
        "            for name in 'abc': (folder / name).write_text(name)\n"
        "        os._exit(0)\n"
        "    if os.waitstatus_to_exitcode(os.wait()[1]) != 9: break"
    )
    assert not python("-c", script, exists, cwd=tmp_path).stderr
    places = list(tmp_path.iterdir())
    assert len(places) > 10
    for place in places:
        try:
            with files.new_folder(place / "out") as folder:
                for name in "abc":
                    (folder / name).write_text(name)
        except worldsim.Error as error:
            assert "already holds something" in str(error)
        assert contents(place) == {f"out/{name}": name.encode() for name in "abc"}
        assert len(list(place.rglob("*"))) == 4


def test_what_is_acknowledged_is_synced_with_the_folder_that_names_it(tmp_path, monkeypatch):
    synced = set()
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.add(os.fstat(descriptor).st_ino))
    world = worldsim.simulate("architect", seed=1, path=tmp_path / "new" / "w", **TINY)
    assert {path.stat().st_ino for path in (tmp_path, *tmp_path.rglob("*"))} <= synced
    synced.clear()
    world.advance(3)
    assert {path.stat().st_ino for path in (world.path, *world.path.rglob("[!.]*"))} <= synced


def test_a_second_writer_of_a_new_folder_or_a_run_is_turned_away(whole, tmp_path):
    task = worldsim.load_dataset(whole / "dataset").eval[0]
    with files.new_folder(tmp_path / "out") as folder:
        (folder / "first").touch()
        with pytest.raises(worldsim.Error, match=r"Another process is writing to .*out"):
            worldsim.export(task, tmp_path / "out")
    assert contents(tmp_path) == {"out/first": b""}

    def agent(episode):
        with pytest.raises(worldsim.Error, match="Another process is writing"):
            evaluate(task, agent, path=tmp_path / "run")
        return str(worldsim.load_run(tmp_path / "run").trials_each)

    assert evaluate(task, agent, path=tmp_path / "run").trials[0].reply == "1"


@contextmanager
def files_limited_to(size):
    """Writes past it fail part-way, as on a full disk."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        with pytest.raises(worldsim.Error, match=r"Cannot write to .*File too large"):
            yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_a_full_disk_is_an_error_and_the_same_call_works_once_there_is_room(whole, tmp_path):
    world = worldsim.load(shutil.copytree(whole / "world", tmp_path / "world"))
    log = (world.path / "events.jsonl").read_bytes()
    with files_limited_to(len(log) + 2000):
        world.advance(20)
    assert (world.path / "events.jsonl").read_bytes() == log
    assert world.advance(20).digest == worldsim.load(world.path).digest

    task = worldsim.load_dataset(whole / "dataset").eval[0]
    evaluate(task, "reference", path=tmp_path / "run")
    with files_limited_to((tmp_path / "run/trials.jsonl").stat().st_size + 100):
        evaluate(task, "reference", trials=2, path=tmp_path / "run")
    assert len(evaluate(task, "reference", trials=2, path=tmp_path / "run").attempts) == 2

    for write in (world.fork().save, world.at(50).save, lambda path: worldsim.export(task, path)):
        with files_limited_to(20_000):
            write(tmp_path / "out")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["run", "world"]


def opened(folder):
    """All that worldsim makes of a stored folder."""
    if folder.name == "world":
        world = worldsim.load(folder)
        return world.digest, world.recipe, world.tasks()
    if folder.name == "run":
        report = worldsim.load_run(folder)
        tasks, found = list(report.tasks.values()), (report.agent, report.conditions, report.trials)
    else:
        dataset = worldsim.load_dataset(folder)
        tasks, found = [*dataset.eval, *dataset.train], dataset.summary()
    worlds = [worldsim.load(path) for path in sorted({task.origin.path for task in tasks})]
    return found, tasks, [(world.digest, world.recipe) for world in worlds]


@pytest.mark.parametrize("kind", ["world", "dataset", "run"])
def test_a_flipped_byte_in_any_file_is_an_error_or_changes_nothing(whole, tmp_path, kind):
    folder, rng = shutil.copytree(whole / kind, tmp_path / kind), Random(0)
    expected = opened(folder)
    for name, content in contents(folder).items():
        # A digit stays valid JSON, and a last line end looks like a torn line.
        digits = [place for place, byte in enumerate(content[:20_000]) if byte in b"23456789"]
        for place in (*rng.sample(digits, 3), len(content) - 1) if name.endswith((".json", ".jsonl")) else ():
            (folder / name).write_bytes(content[:place] + bytes([content[place] ^ 1]) + content[place + 1 :])
            try:
                assert opened(folder) == expected, (name, place)
            except worldsim.Error as error:
                assert f"{Path(name).name} is damaged" in str(error)
        (folder / name).write_bytes(content)


@pytest.mark.parametrize("kind", ["dataset", "run"])
def test_a_later_format_is_refused(whole, tmp_path, kind):
    manifest = shutil.copytree(whole / kind, tmp_path / kind) / f"{kind}.json"
    manifest.write_text(manifest.read_text().replace('"format": 1', '"format": 2'))
    with pytest.raises(worldsim.Error, match="upgrade worldsim"):
        opened(manifest.parent)


@given(st.lists(st.sampled_from([b"'", b'"', b"\\", b"\n", b"a", b"\xff"])).map(b"".join))
def test_a_seal_is_the_same_piece_by_piece(content):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(storage, "_PIECE", 3)
        assert storage._seal_of(BytesIO(content)) == storage.seal(content)


@given(st.lists(st.integers(0, 30_000), max_size=3), st.integers(0, 20_000))
def test_the_last_whole_line_is_found_from_the_end(tmp_path_factory, sizes, torn):
    lines = [str(number).encode() * size + b"\n" for number, size in enumerate(sizes)]
    (file := tmp_path_factory.getbasetemp() / "lines").write_bytes(b"".join(lines) + b"x" * torn)
    assert (files.trim_torn_line(file), file.read_bytes()) == (b"".join(lines[-1:]), b"".join(lines))


def test_a_split_can_be_read_a_task_at_a_time(whole):
    dataset = worldsim.load_dataset(whole / "dataset")
    assert list(dataset.each("train")) == dataset.train != []
    with pytest.raises(worldsim.Error, match="did you mean 'train'"):
        dataset.each("trian")


def test_a_worker_that_dies_is_a_plain_error(capfd):
    with pytest.raises(worldsim.Error, match="worker process died"), pool.executor(2) as where:
        list(pool.completed(where, os._exit, [1] * 30))
    assert "Traceback" not in capfd.readouterr().err


@pytest.mark.real
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_the_command_stops_with_its_workers_and_resumes(tmp_path, stop):
    command = [sys.executable, "-m", "worldsim", "build", "--eval=6", "--train=20", "--days=20", "--rounds=100"]
    command += ["--difficulty=easy", "--task-seed=move_meeting", "--workers=2"]
    with subprocess.Popen([*command, tmp_path / "out"], stderr=subprocess.PIPE, start_new_session=True) as process:
        while process.poll() is None and not any(tmp_path.glob("*/kept/*/delivery.json")):
            time.sleep(0.02)
        # A terminal sends Ctrl-C to the workers too.
        (os.killpg if stop == signal.SIGINT else os.kill)(process.pid, stop)
        _, said = process.communicate(timeout=60)  # which waits for every worker to let go of the pipe
    assert process.returncode and b"Traceback" not in said
    for name in ("out", "undisturbed"):
        subprocess.run([*command, tmp_path / name], check=True, capture_output=True)
    assert contents(tmp_path / "out") == contents(tmp_path / "undisturbed") and len(list(tmp_path.iterdir())) == 2
