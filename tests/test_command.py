"""Outside harnesses, played by small scripts. test_real_harnesses.py has the real ones."""

import json
import shutil
import subprocess
import sys
import time

import pytest
from support import evaluate, python, steps_as_calls

import worldsim

CAN_CONFINE = (
    shutil.which("bwrap") and not subprocess.run(["bwrap", "--unshare-all", "--ro-bind", "/", "/", "true"]).returncode
)
pytestmark = pytest.mark.skipif(not CAN_CONFINE, reason="bubblewrap is missing, or is not allowed to run here.")

OVER_MCP = """
import asyncio, json, sys
from mcp import Client, StdioServerParameters, stdio_client
async def play():
    config = json.load(open(sys.argv[1]))["mcpServers"]["worldsim"]
    del config["type"]
    async with Client(stdio_client(StdioServerParameters(**config))) as client:
        for tool, arguments in json.load(open("calls.json")):
            await client.call_tool(tool, arguments)
asyncio.run(play())
print(sys.argv[2])
"""
OVER_THE_PLUGIN = """
import { readFileSync } from "node:fs";
const tools = {};
(await import(process.argv[2] + "/index.js")).default.register({ registerTool: (tool) => (tools[tool.name] = tool) });
for (const [name, args] of JSON.parse(readFileSync("calls.json"))) await tools[name].execute("id", args);
"""


@pytest.fixture
def task(dataset):
    return next(task for task in dataset.eval if task.seed == "move_meeting")


def script(code, *arguments, **options):
    return worldsim.Command([sys.executable, "-c", code, *arguments], **options)


def test_a_harness_gets_the_prompt_as_text_and_solves_the_task_over_mcp(task):
    nasty = task.model_copy(update={"query": "$(touch pwned); `id` 'a' \"b\" {token}"})
    files = {"calls.json": json.dumps(steps_as_calls(task.reference))}
    [trial] = evaluate(nasty, script(OVER_MCP, "{mcp_config}", "{query}", files=files)).trials
    assert (trial.error, trial.passed, trial.reply) == ("", True, nasty.query)


@pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not installed.")
def test_the_openclaw_plugin_registers_every_tool_and_calls_it(task):
    files = {"calls.json": json.dumps(steps_as_calls(task.reference)), "play.mjs": OVER_THE_PLUGIN}
    [trial] = evaluate(task, worldsim.Command("node play.mjs {plugin}", files=files)).trials
    assert (trial.error, trial.passed) == ("", True)


def test_the_sandbox_hides_the_answers_and_the_users_files_and_lets_nothing_be_written(task, dataset, tmp_path):
    (shown := tmp_path / "shown").mkdir()
    (shown / "tool.txt").write_text("needed")
    (tmp_path / "private.txt").write_text("mine")
    paths = [
        shown / "tool.txt",
        tmp_path / "private.txt",
        dataset.path / "eval.jsonl",
        tmp_path / "run" / "tasks.jsonl",
    ]
    code = f"import os; print(list(map(os.path.exists, {list(map(str, paths))})), os.access({str(shown)!r}, os.W_OK))"
    confined = script(code, expose=[shown, dataset.path.parent])
    assert evaluate(task, confined, path=tmp_path / "run").trials[0].reply == "[True, False, False, False] False"
    assert evaluate(task, script(code, sandbox=False)).trials[0].reply == "[True, True, True, True] True"


def test_a_run_inside_an_exposed_folder_is_hidden_too(task, tmp_path):
    command = script(f"import os; print(os.listdir({str(tmp_path / 'run')!r}))", expose=[tmp_path])
    assert evaluate(task, command, path=tmp_path / "run").trials[0].reply == "[]"


def test_a_harness_that_fails_is_counted_apart(task):
    crashed = evaluate(task, script("import sys; sys.exit('No such model.')"))
    assert crashed.errors == {"harness_error": 1} and "exited with 1. No such model." in crashed.trials[0].error
    assert "made no call" in evaluate(task, script("import time; time.sleep(60)"), timeout=0.5).trials[0].error


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed.")
def test_a_harness_that_overruns_is_graded_and_leaves_no_process(task, tmp_path):
    beat = tmp_path / "beat"
    loop = f"while :; do echo >> {beat}; sleep 0.05; done"
    command = worldsim.Command(
        ["sh", "-c", f'curl -s {{url}}/todo/tasks -d "" -H "Authorization: Bearer {{token}}"; ({loop}) & wait'],
        sandbox=False,
    )
    [trial] = evaluate(task, command, timeout=2).graded
    size = beat.stat().st_size
    time.sleep(0.3)
    assert (trial.stop, len(trial.calls), beat.stat().st_size) == ("time", 1, size)


@pytest.mark.parametrize(
    ("template", "options", "named"),
    [
        ("no-such-program {prompt}", {}, "not on the PATH"),
        ("sh {promt}", {}, "did you mean 'prompt'"),
        ("sh 'unclosed", {}, "cannot be split"),
        ("sh", {"files": {"../x": ""}}, "relative path"),
        ("sh", {"files": {"run.sh": "echo {query}"}}, "placeholder 'query'"),
    ],
)
def test_a_bad_template_is_an_error(template, options, named):
    with pytest.raises(worldsim.Error, match=named):
        worldsim.Command(template, **options)


def test_without_bubblewrap_nothing_runs_on_the_host(task, monkeypatch, tmp_path):
    command = script(f"open({str(tmp_path / 'ran')!r}, 'w')")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(worldsim.Error, match="bubblewrap"):
        evaluate(task, command, path=tmp_path / "run")
    assert not list(tmp_path.iterdir())


def test_the_run_command_launches_a_script_by_its_relative_path(task, dataset, tmp_path):
    (tmp_path / "agent.py").write_text(OVER_MCP)
    (tmp_path / "mine.json").write_text(json.dumps(steps_as_calls(dataset.eval[0].reference)))
    template = f"{sys.executable} agent.py {{mcp_config}} done"
    done = python(
        "-m",
        "worldsim",
        "run",
        dataset.path,
        "--limit",
        1,
        "--command",
        template,
        "--file",
        "calls.json=mine.json",
        "--json",
        cwd=tmp_path,
    )
    assert json.loads(done.stdout)["figures"]["Pass@1"]["value"] == 1, done.stdout
