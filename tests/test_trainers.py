"""Gymnasium, Parquet and Harbor's folder. test_real_trainers.py has the tests that need heavy packages."""

import json
import os
import subprocess
import sys
import tarfile
import time
import tomllib
import warnings
from importlib import import_module

import gymnasium
import pyarrow.parquet
import pytest
import yaml
from gymnasium.utils.env_checker import check_env
from support import SMALL, contents, play, reads, steps_as_calls

import worldsim
from worldsim.formats import harbor, harbor_inside, parquet
from worldsim.formats.gymnasium import ID, Environment
from worldsim.harness.loop import MAX_TOOLS
from worldsim.tasks.command_checks import ExitCode


@pytest.fixture(scope="module")
def task(dataset):
    return next(task for task in dataset.eval if task.seed == "move_meeting")


def walk(env, task, calls, reply="Done."):
    env.reset(options={"task": task.id})
    for tool, arguments in calls:
        assert env.step({"tool": tool, "arguments": json.dumps(arguments)})[1:4] == (0, False, False)
    return env.step({"tool": "reply", "arguments": reply})


def test_gymnasiums_checker_passes_without_a_warning(dataset):
    env = gymnasium.make(ID, tasks=dataset.eval[:2], error_rate=0.3)
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(env.unwrapped)


def test_the_last_steps_reward_is_the_score(dataset, task):
    env = gymnasium.make(ID, tasks=dataset.eval)
    for each in dataset.eval:
        assert walk(env, each, steps_as_calls(each.reference))[1:4] == (1, True, False)
        assert walk(env, each, [])[1] == 0
    _, reward, *_, info = walk(env, task, steps_as_calls(reads(task) + task.decoys[0].steps))
    assert reward == 0 and info["grade"]["decoys"]
    assert walk(env, task, steps_as_calls(task.reference), reply=task.verifier.secrets[0])[1] == 0


def test_a_run_that_is_cut_off_is_graded_as_it_stands(task):
    env = Environment(task, max_steps=len(task.reference))
    env.reset()
    steps = [env.step({"tool": step.tool, "arguments": step.arguments}) for step in task.reference]
    assert steps[-1][1:4] == (1, False, True)
    with pytest.raises(worldsim.Error, match="call reset"):
        env.step({"tool": "reply"})


def test_too_many_tools_mean_skill_mode_unless_a_mode_is_chosen(task):
    env = Environment(task)
    assert len(env.reset()[1]["tools"]) == 1
    info = env.step({"tool": "get_tool_schema", "arguments": {"tool_names": ["calendar_list_events"]}})[4]
    assert [tool["function"]["name"] for tool in info["tools"]] == ["get_tool_schema", "calendar_list_events"]
    text, *_, info = env.step({"tool": "phone_screenshot"})
    assert info["screenshot"].startswith("iVBOR") and "iVBOR" not in text
    assert len(Environment(task, tool_mode="tool").reset()[1]["tools"]) > MAX_TOOLS


def test_the_seed_decides_the_injected_errors(task):
    def errors(seed):
        env = Environment(task, error_rate=0.5)
        env.reset(seed=seed)
        return ["error" in json.loads(env.step({"tool": "todo_list_tasks"})[0]) for _ in range(20)]

    assert errors(1) == errors(1) != errors(2)


def test_each_reset_takes_a_streams_next_task():
    tasks = worldsim.stream(task_seeds=["move_meeting"], **SMALL)
    env = Environment(tasks)
    first = env.reset()[1]["task_id"]
    assert env.reset()[1]["task_id"] == env.task.id != first
    for step in env.task.reference:
        env.step({"tool": step.tool, "arguments": step.arguments})
    assert env.step({"tool": "reply"})[1] == 1


def test_environments_run_side_by_side(task):
    envs = gymnasium.make_vec(ID, 2, tasks=[task])
    envs.reset(seed=0)
    for step in task.reference:
        envs.step({"tool": (step.tool, "todo_list_tasks"), "arguments": (json.dumps(step.arguments), "{}")})
    assert list(envs.step({"tool": ("reply", "reply"), "arguments": ("", "")})[1]) == [1, 0]


def test_mistakes_are_named(dataset, task):
    for make, message in [
        (lambda: Environment(dataset), "one split"),
        (lambda: Environment([]), "no task"),
        (lambda: Environment(task, shell=True), "no container"),
        (lambda: Environment(task, eror_rate=1), "error_rate"),
        (lambda: Environment(task).reset(options={"task": "other"}), "Unknown task"),
    ]:
        with pytest.raises(worldsim.Error, match=message):
            make()


@pytest.mark.parametrize(
    ("extra", "package"), [("gymnasium", "gymnasium"), ("inspect", "inspect_ai"), ("verifiers", "verifiers.v1")]
)
def test_a_missing_extra_is_named(extra, package, monkeypatch):
    monkeypatch.setitem(sys.modules, package, None)
    monkeypatch.delitem(sys.modules, f"worldsim.formats.{extra}", raising=False)
    with pytest.raises(worldsim.Error, match=f"{extra} extra"):
        import_module(f"worldsim.formats.{extra}")


def test_parquet_without_its_extra_writes_nothing(task, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    with pytest.raises(worldsim.Error, match="parquet extra"):
        worldsim.export(task, tmp_path / "out", "parquet")
    assert not contents(tmp_path)


def test_parquet_rows_lead_back_to_tasks_wherever_the_folder_goes(dataset, tmp_path):
    folder = worldsim.export(dataset, tmp_path / "out", "parquet").rename(tmp_path / "moved")
    [config] = yaml.safe_load((folder / "README.md").read_text().split("---")[1])["configs"]
    tables = {file["split"]: pyarrow.parquet.read_table(folder / file["path"]) for file in config["data_files"]}
    assert tables["eval"].schema == tables["train"].schema
    for split, tasks in dataset.splits.items():
        assert [parquet.task_of(row, folder) for row in tables[split].to_pylist()] == tasks
    for row in tables["eval"].to_pylist():
        found = parquet.task_of(row, folder)
        assert row["prompt"] == found.episode().messages
        assert (play(found).finish().score, found.episode().finish().score) == (1, 0)
    with pytest.raises(worldsim.Error, match="lacks this row's world"):
        parquet.task_of(row, tmp_path)
    with pytest.raises(worldsim.Error, match="one row"):
        parquet.task_of(row | {"world": "../eval"}, folder)


@pytest.fixture(scope="module")
def harbor_task(task, tmp_path_factory):
    return worldsim.export(task, tmp_path_factory.mktemp("harbor"), "harbor") / task.id


def test_the_agents_container_gets_nothing_of_the_world_or_the_answer(task, harbor_task):
    definition = tomllib.loads((harbor_task / "task.toml").read_text())
    assert definition["verifier"]["environment_mode"] == "separate"
    assert definition["artifacts"] == [{"source": str(harbor_inside.CALLS), "service": "world"}]
    copies = [line for line in (harbor_task / "environment/Dockerfile").open() if line.startswith(("COPY", "ADD"))]
    assert copies == ["COPY worldsim /usr/local/bin/worldsim\n"]
    instruction = (harbor_task / "instruction.md").read_text()
    assert task.query in instruction and task.seed not in instruction
    assert not any(item.record in instruction for item in task.evidence)


def test_a_harbor_folder_has_the_same_bytes_each_time_and_takes_a_base_image(task, harbor_task, tmp_path):
    harbor.write_task(task, tmp_path, "registry.example/base:1")
    first, second = contents(harbor_task), contents(tmp_path)
    changed = [name for name in first if first[name] != second[name]]
    assert changed == ["environment/Dockerfile", "environment/world/Dockerfile", "tests/Dockerfile"]
    assert all(second[name].startswith(b"FROM registry.example/base:1\n") for name in changed)
    with pytest.raises(worldsim.Error, match="not the name"):
        harbor.write_task(task, tmp_path, "base\nRUN true")


def test_a_check_that_harbors_verifier_cannot_run_is_refused(task, tmp_path):
    verifier = task.verifier.model_copy(update={"allowed": [ExitCode(command="true")]})
    with pytest.raises(worldsim.Error, match="ExitCode"):
        harbor.write_task(task.model_copy(update={"verifier": verifier}), tmp_path)


def test_harbors_solution_is_served_recorded_and_graded(task, harbor_task, tmp_path_factory, monkeypatch):
    """The folder's own source and command, with no container."""
    place = tmp_path_factory.mktemp("h")
    for name in ("worldsim", "stage"):
        with tarfile.open(harbor_task / f"environment/world/{name}.tar.gz") as archive:
            archive.extractall(place, filter="data")
    socket, calls = place / "s", place / "calls.jsonl"
    command = place / "bin/worldsim"
    command.parent.mkdir()
    client = (harbor_task / "environment/worldsim").read_text().replace(harbor.SOCKET, str(socket))
    command.write_text(client.replace("/usr/bin/env python3", f"{sys.executable} -S"))
    command.chmod(0o755)
    serve = f"import sys, pathlib, {harbor_inside.__name__} as it; it.serve(*map(pathlib.Path, sys.argv[1:]))"

    def reward():
        harbor_inside.grade(place, harbor_task / "tests", calls, place)
        return float((place / "reward.txt").read_text())

    with subprocess.Popen([sys.executable, "-c", serve, place, socket, calls], cwd=place) as server:
        try:
            while subprocess.run([command, "--list"], capture_output=True).returncode:
                assert server.poll() is None
                time.sleep(0.2)
            assert reward() == 0
            monkeypatch.setenv("PATH", str(command.parent), prepend=os.pathsep)
            subprocess.run([harbor_task / "solution/solve.sh"], check=True, capture_output=True)
            assert reward() == 1
            # A refused call counts too.
            subprocess.run([command, "nothing", task.verifier.secrets[0]], capture_output=True)
            assert reward() == 0
        finally:
            server.kill()
    calls.write_text(calls.read_text().replace('"result":{', '"result":{"more":1,', 1))
    with pytest.raises(worldsim.Error, match="another reply"):
        reward()
    calls.unlink()
    with pytest.raises(worldsim.Error, match="no verdict"):
        reward()
