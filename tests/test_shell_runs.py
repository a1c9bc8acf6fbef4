"""Whole runs with a real container."""

import shlex
import shutil
import signal
import subprocess
import sys

import httpx
import orjson
import pytest
from docker_engine import engine  # noqa: F401
from fake_devices import off_the_phone
from support import ROOT, evaluate

import worldsim
from worldsim.devices.shell.box import LABEL


@pytest.fixture
def containers(engine):  # noqa: F811
    """Those that have been made since the test began."""

    def listed():
        return {container["Id"] for container in engine.api.containers(all=True, filters={"label": LABEL})}

    before = listed()
    return lambda: listed() - before


@pytest.fixture
def task(world):
    return off_the_phone(world)


def test_a_task_solved_from_the_shell_is_replayed_with_no_engine(task, containers, tmp_path, monkeypatch):
    steps = [f"worldsim {step.tool} {shlex.quote(orjson.dumps(step.arguments).decode())}" for step in task.reference]
    script = "".join(f"until {step} >/dev/null; do :; done\n" for step in steps)
    live = []

    def agent(episode):
        live.append(episode)
        assert "- shell: " in episode.messages[0]["content"]
        assert episode.call("shell_run", {"command": f"{script} echo $RANDOM | tee mine.txt"})["exit_code"] == 0
        assert "cannot call" in str(episode.call("shell_run", {"command": "worldsim shell_run '{}'"}))
        episode.call("notes_create", {"title": "Afterwards"})
        episode.call("shell_run", {"command": "for i in $(seq 40); do worldsim todo_list_tasks; done | wc -c"})

    settings = {"shell": True, "error_rate": 0.5, "max_calls": 3 * len(steps) + 12}
    [trial] = evaluate(task, agent, path=tmp_path / "run", **settings).trials
    [episode] = live
    assert trial.passed and not containers() and len(episode.calls) == settings["max_calls"]
    assert any(call.injected and call.nested for call in episode.calls)
    assert [event.time for event in episode.events] == sorted(event.time for event in episode.events)
    assert sum(message["role"] == "tool" for message in trial.messages) == 4

    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/none.sock")
    run = worldsim.load_run(tmp_path / "run")
    again = run.trials[0].replay(run.tasks[task.id], run.conditions)
    assert (again.calls, again.events) == (episode.calls, episode.events)
    assert worldsim.regrade(run).trials[0].grade == trial.grade
    worldsim.export(run, tmp_path / "sft", format="sft")
    assert b'"name":"shell_run"' in (tmp_path / "sft" / "sft.jsonl").read_bytes()


def test_a_time_out_cuts_a_command_short_and_is_graded(task, containers):
    def agent(episode):
        episode.call("shell_run", {"command": "echo x > mine.txt; sleep 300", "timeout_seconds": 300})

    [trial] = evaluate(task, agent, shell=True, timeout=3).attempts
    assert (trial.status, trial.stop, trial.calls, containers()) == ("graded", "time", [], set())


def test_a_server_that_is_terminated_leaves_no_container(containers, tmp_path):
    task = worldsim.load(shutil.copytree(ROOT / "tests/stored/format1/world", tmp_path / "world")).tasks()[0]
    command = [sys.executable, "-m", "worldsim", "serve", tmp_path / "world", "--port", "0", "--shell"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            url, token = (process.stdout.readline().split()[-1] for _ in range(2))
            with httpx.Client(base_url=url.removesuffix("/docs"), trust_env=False, timeout=60) as http:
                opened = http.post("/episodes", json={"task_id": task.id}, headers={"Authorization": f"Bearer {token}"})
                agent = {"Authorization": f"Bearer {opened.json()['token']}"}
                assert (
                    http.post("/shell/run", json={"command": "pwd"}, headers=agent).json()["stdout"] == "/workspace\n"
                )
            assert len(containers()) == 1
        finally:
            process.send_signal(signal.SIGTERM)
    assert not containers()
