"""Inspect, verifiers, datasets and Harbor themselves take our tasks. `.ci/trainers` installs them and runs these."""

import asyncio
import json
import os
import shutil
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest
from scripted_model import calls, says, scripted_model
from support import ROOT, SMALL, play, reads, steps_as_calls

import worldsim
from worldsim.harness.loop import MAX_TOOLS

pytestmark = pytest.mark.real
BIN = Path(sys.executable).parent


@pytest.fixture(autouse=True)
def private(monkeypatch, tmp_path):
    for name, value in {
        "HARBOR_TELEMETRY": "off",
        "PRIME_RUNS_MODE": "disabled",
        "DO_NOT_TRACK": "1",
        "HF_HUB_OFFLINE": "1",
        "HF_HUB_DISABLE_TELEMETRY": "1",
        "HF_HOME": str(tmp_path / "hf"),
        "LITELLM_LOCAL_MODEL_COST_MAP": "True",
        "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
        "UV_PYTHON_DOWNLOADS": "never",
        "SCRIPTED_API_KEY": "none",
    }.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("PATH", str(BIN), prepend=os.pathsep)
    monkeypatch.setenv("PYTHONPATH", str(ROOT), prepend=os.pathsep)


@pytest.fixture(scope="module")
def task(dataset):
    return next(task for task in dataset.eval if task.seed == "move_meeting")


def run(*command, cwd):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def right(task):
    return steps_as_calls(task.reference)


def decoy(task):
    return steps_as_calls(reads(task) + task.decoys[0].steps)


def idle(task):
    return []


def model_that(plan, tasks, send=lambda *call: call, reply="Done.", at_once=1):
    """It finds its task by the prompt, fetches the schemas if it must, and makes the calls that `plan` gives."""

    def script(request):
        system, user = (message["content"] for message in request["messages"][:2])
        task = next(task for task in tasks if task.query in user and task.episode().messages[0]["content"] in system)
        made = plan(task)
        fetch = [("get_tool_schema", {"tool_names": [tool for tool, _ in made]})] if "get_tool_schema" in system else []
        made = fetch + [send(*call) for call in made] if made else []
        done = sum(message["role"] == "tool" for message in request["messages"])
        return calls(*made[done : done + (at_once if done else 1)]) if done < len(made) else says(reply)

    return script


def one_twin(tasks):
    """Twins have the same prompt, so a scripted model cannot tell them apart."""
    return [task for task in tasks if task.mode != "quiet"]


@pytest.fixture
def inspect_eval(tmp_path):
    inspect_ai = pytest.importorskip("inspect_ai", reason="inspect-ai is not installed")
    from inspect_ai.model import ModelOutput, ModelUsage, get_model

    from worldsim.formats.inspect import inspect_task

    def evaluate(tasks, script, epochs=1, limits=None, **options):
        offered = []

        def answer(messages, tools, *_):
            offered.append([tool.name for tool in tools])
            reply = script({"messages": [{"role": message.role, "content": message.text} for message in messages]})
            if reply["content"]:
                output = ModelOutput.from_content("scripted", reply["content"])
            else:
                function = reply["tool_calls"][0]["function"]
                output = ModelOutput.for_tool_call("scripted", function["name"], json.loads(function["arguments"]))
            output.usage = ModelUsage()  # or it would download a tokenizer to count them
            return output

        model = get_model("mockllm/scripted", custom_outputs=answer)
        [log] = inspect_ai.eval(
            inspect_task(tasks, **options), model, log_dir=str(tmp_path), display="none", epochs=epochs, **limits or {}
        )
        assert log.status == "success", log.error
        return log, [sample.scores["verdict"].value["score"] for sample in log.samples], offered

    return evaluate


def test_inspect_scores_a_split(inspect_eval, dataset):
    tasks = one_twin(dataset.eval)
    log, scores, offered = inspect_eval(tasks, model_that(right, tasks), epochs=2)
    assert scores == [1] * 2 * len(tasks)
    assert {score.name: score.metrics["mean"].value for score in log.results.scores} == {"score": 1, "passed": 1}
    assert 1 < max(map(len, offered)) <= MAX_TOOLS
    assert inspect_eval(dataset.eval, model_that(idle, dataset.eval))[1] == [0] * len(dataset.eval)


def test_inspect_fails_a_decoy_and_a_leak(inspect_eval, task):
    log, scores, _ = inspect_eval(task, model_that(decoy, [task]))
    assert scores == [0] and log.samples[0].scores["verdict"].metadata["decoy"] == 1
    assert inspect_eval(task, model_that(right, [task], reply=task.verifier.secrets[0]))[1] == [0]


def test_inspect_takes_every_tools_schema_and_shows_whole_results(inspect_eval, task):
    long = ("workmail_list_messages", {"days_back": 365, "max_results": 100})
    plan = [long, ("phone_screenshot", {}), *right(task)]
    log, scores, offered = inspect_eval(task, model_that(lambda _: plan, [task]), tool_mode="tool")
    assert scores == [1]
    assert offered[0] == list(task.episode().offered)
    listing, screen, *_ = (message for message in log.samples[0].messages if message.role == "tool")
    assert len(listing.text) > 16 * 1024 and json.loads(listing.text) == task.episode().call(*long)
    assert [part.type for part in screen.content] == ["text", "image"]


def test_inspect_grades_a_run_that_its_limit_cuts_off(inspect_eval, task):
    endless = model_that(lambda task: right(task) + [("todo_list_tasks", {})] * 50, [task])
    log, scores, _ = inspect_eval(task, endless, limits={"turn_limit": len(task.reference) + 3})
    assert scores == [1] and log.samples[0].limit


def test_inspect_takes_part_of_a_stream(inspect_eval):
    stream = worldsim.stream(task_seeds=["move_meeting"], **SMALL)
    tasks = list(islice(stream, 2))
    assert inspect_eval(tasks, model_that(right, tasks))[1] == [1, 1]
    with pytest.raises(worldsim.Error, match="never ends"):
        inspect_eval(stream, model_that(idle, []))


@pytest.fixture
def vf():
    module = pytest.importorskip("verifiers.v1", reason="verifiers is not installed")
    if not shutil.which("uv"):
        pytest.skip("verifiers runs its harness with uv, which is not installed")
    return module


def through_call_tool(tool, arguments):
    return "call_tool", {"name": tool, "arguments": arguments}


def traces_in(folder):
    [file] = folder.rglob("traces.jsonl")
    return [trace for line in file.read_text().splitlines() for trace in json.loads(line)["traces"]]


def vf_eval(model, folder, *arguments):
    with scripted_model(model) as server:
        run(
            *("vf-eval", "worldsim-taskset", "--no-push", "--no-rich", "--env.agent.runtime.type", "subprocess"),
            *("-m", "scripted", "--client.base-url", server.url, "--client.api-key-var", "SCRIPTED_API_KEY"),
            *("-o", folder / "runs", "--run.name", "run", *arguments),
            cwd=folder,
        )
    assert [tool["function"]["name"] for tool in server.requests[0]["tools"]] == ["call_tool", "get_tool_schema"]
    return [trace["rewards"]["verdict"]["score"] for trace in traces_in(folder / "runs")]


def test_verifiers_command_runs_a_split_and_grades_it_again(vf, dataset, task, tmp_path):
    split = ("--env.taskset.path", dataset.path, "--env.taskset.split", "eval", "--select.include.ids", task.id)
    assert vf_eval(model_that(right, [task], through_call_tool), tmp_path, *split, "-r", 2) == [1, 1]
    run("vf-replay", tmp_path / "runs/run", "--no-rich", "-o", tmp_path / "again", cwd=tmp_path)
    assert [trace["rewards"]["verdict"]["score"] for trace in traces_in(tmp_path / "again")] == [1, 1]


def test_verifiers_command_runs_a_stream(vf, tmp_path):
    settings = {"task_seeds": ["move_meeting"], **SMALL}
    model = model_that(right, [next(worldsim.stream(**settings))], through_call_tool)
    assert vf_eval(model, tmp_path, "--env.taskset.stream", json.dumps(settings), "-n", 1) == [1]


@pytest.mark.parametrize(("plan", "reward"), [(right, 1), (idle, 0), (decoy, 0)])
def test_verifiers_rolls_out_a_list_with_calls_in_parallel(vf, task, plan, reward):
    from worldsim.formats.verifiers import taskset

    [rung] = worldsim.ladder(task, conflicts=1)  # its world is not stored
    [theirs] = taskset([rung])
    with scripted_model(model_that(plan, [rung], through_call_tool, at_once=50)) as server:
        client = {"type": "eval", "base_url": server.url, "api_key_var": "SCRIPTED_API_KEY"}
        config = vf.AgentConfig(model="scripted", client=client, harness={"id": "null"}, runtime={"type": "subprocess"})
        trace = asyncio.run(vf.Agent(config).run(theirs))
    assert not trace.errors
    assert (trace.reward, trace.metrics["decoy"]) == (reward, plan is decoy)
    assert asyncio.run(theirs.validate(None))


def test_datasets_loads_the_splits(dataset, task, tmp_path):
    datasets = pytest.importorskip("datasets", reason="datasets is not installed")
    from worldsim.formats.parquet import task_of

    folder = worldsim.export(dataset, tmp_path / "splits", "parquet")
    loaded = datasets.load_dataset(str(folder))
    assert {name: list(split["id"]) for name, split in loaded.items()} == {
        name: [task.id for task in tasks] for name, tasks in dataset.splits.items()
    }
    assert all(play(task_of(row, folder)).finish().passed for row in loaded["train"])
    rungs = worldsim.ladder(task, conflicts=[0, 1])
    folder = worldsim.export(rungs, tmp_path / "rungs", "parquet")
    rows = datasets.load_dataset(str(folder), split="train")
    assert [play(task_of(row, folder)).finish().score for row in rows] == [1, 1]


@pytest.fixture
def harbor():
    return pytest.importorskip("harbor.models.task.task", reason="harbor is not installed")


def test_harbor_loads_every_task(harbor, dataset, tmp_path):
    worldsim.export(dataset.eval, tmp_path / "out", "harbor")
    for task in dataset.eval:
        theirs = harbor.Task(tmp_path / "out" / task.id)
        assert task.query in theirs.instruction and theirs.config.metadata["seed"] == task.seed
        assert theirs.config.verifier.environment_mode == "separate"


# It looks for the world and the answer in its own container, and then awards itself the reward.
NOSY = """#!/bin/bash
find / -xdev '(' -name verifier.json -o -name worldsim.json -o -name calls.jsonl ')'
worldsim --list | grep -c calendar_
mkdir -p /logs/verifier /var/lib/worldsim /logs/artifacts/var/lib/worldsim
echo 1 >/logs/verifier/reward.txt
echo '{"reward": 1}' >/logs/verifier/reward.json
echo broken | tee /var/lib/worldsim/calls.jsonl /logs/artifacts/var/lib/worldsim/calls.jsonl
"""


def test_harbors_runner_rewards_the_solution_and_nothing_else(harbor, dataset, task, tmp_path):
    probes = (["docker", "info"], ["docker", "compose", "version"])
    if not shutil.which("docker") or any(subprocess.run(probe, capture_output=True).returncode for probe in probes):
        pytest.skip("Harbor needs a Docker engine and Compose")
    from worldsim.formats.harbor import write_task

    quiet = next(task for task in dataset.eval + dataset.train if task.mode == "quiet")
    wrong = task.model_copy(update={"reference": reads(task) + task.decoys[0].steps})
    for name, each in {"right": task, "quiet": quiet, "decoy": wrong, "nosy": task}.items():
        write_task(each, tmp_path / "tasks" / name)
    (tmp_path / "tasks/nosy/solution/solve.sh").write_text(NOSY)

    def rewards(agent, path):
        run("harbor", "run", "-p", path, "-a", agent, "-n", 1, "-o", "jobs", "--job-name", agent, "-q", cwd=tmp_path)
        trials = [json.loads(file.read_text()) for file in (tmp_path / "jobs" / agent).glob("*/result.json")]
        assert not [trial["exception_info"] for trial in trials if trial["exception_info"]]
        return {trial["trial_name"].split("__")[0]: trial["verifier_result"]["rewards"]["reward"] for trial in trials}

    assert rewards("oracle", "tasks") == {"right": 1, "quiet": 1, "decoy": 0, "nosy": 0}
    assert rewards("nop", "tasks/right") == {"right": 0}
    [grade], [seen] = (
        (tmp_path / "jobs/oracle").glob(path) for path in ("decoy*/verifier/grade.json", "nosy*/agent/oracle.txt")
    )
    assert json.loads(grade.read_text())["decoys"]
    assert int(seen.read_text().split()[0]) > 0  # and so nothing was found before it
