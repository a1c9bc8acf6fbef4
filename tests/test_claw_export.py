"""Our tasks in Claw-Anything's layout, under its runner's contract, and back again."""

import json
import os
import pickle
import runpy
import shlex
import shutil
import socket
import subprocess
import sys
import time
from contextlib import suppress
from types import ModuleType, SimpleNamespace

import httpx
import pytest
import yaml
from fastapi.testclient import TestClient
from support import SMALL

import worldsim
from worldsim.formats import claw_phone
from worldsim.formats.claw_grader import grade_trace
from worldsim.formats.claw_service import Services
from worldsim.formats.stage import Stage
from worldsim.tasks.checks import Created
from worldsim.tasks.grade import Verifier
from worldsim.tasks.imported.inside import stand_in

ARCHETYPES = worldsim.catalog().personas


@pytest.fixture(scope="module")
def task(world):
    return next(task for task in world.tasks() if task.seed == "book_slot")


@pytest.fixture(scope="module")
def folder(task, tmp_path_factory):
    return worldsim.export(task, tmp_path_factory.mktemp("claw") / "out") / task.id


@pytest.fixture(scope="module")
def definition(folder):
    return yaml.load((folder / "task.yaml").read_bytes(), yaml.CSafeLoader)


def dispatch(name, arguments, status, body):
    return SimpleNamespace(tool_name=name, request_body=arguments, response_status=status, response_body=body)


def dispatched(client, task, steps):
    """The trace of some steps, each tried again after an injected error."""
    offered, trace = task.episode().offered, []
    for step in steps:
        while not trace or trace[-1].request_body is not step.arguments or trace[-1].response_status in (429, 500):
            reply = client.post(offered[step.tool].route, json=step.arguments)
            trace.append(dispatch(step.tool, step.arguments, reply.status_code, reply.json()))
    return trace


def trace_of(folder, task, steps, **options):
    return dispatched(TestClient(Services(Stage(folder / "fixtures"), **options).app), task, steps)


def test_the_layout(task, folder, definition):
    assert definition["task_id"] == task.id and definition["prompt"]["text"].count(task.query) == 1
    assert (definition["version"], definition["execution_date"]) == ("1.0", task.time.date().isoformat())
    assert [tool["name"] for tool in definition["tools"]] == list(task.episode().offered)
    schemas = json.dumps([tool["input_schema"] for tool in definition["tools"]])
    assert not any(word in schemas for word in (": true", ": false", ": null"))
    services = {service["name"]: service for service in definition["services"]}
    assert (services["todo"]["port"], services["todo"]["env"]["TODO_FIXTURES"]) == (9102, "fixtures/todo/tasks.json")
    channels = json.loads((folder / services["claw_slack"]["env"]["CLAW_SLACK_FIXTURES"]).read_bytes())
    posts = {post["message_id"]: post for channel in channels for post in channel["messages"]}
    assert posts == task.snapshot.tables["claw_slack.messages"]
    assert definition["unreported_outcomes"] == [] and "inject" not in definition


def test_the_agents_side_has_no_verifier_or_mark(task, folder):
    assert not any(item.record in (folder / "task.yaml").read_text(encoding="utf-8") for item in task.evidence)
    for file in (*folder.glob("fixtures/**/*.json"), *folder.glob("logs/**/*.md")):
        text = file.read_text(encoding="utf-8")
        assert not any(mark in text for mark in (task.storyline, '"verifier"', '"decoys"', '"evidence"', '"one_of"')), (
            file
        )
    for records in json.loads((folder / "fixtures/worldsim.json").read_bytes())["tables"].values():
        assert list(records) == sorted(records)


def test_the_command_serves_from_fixtures_alone_and_grader_py_grades(task, folder, definition, tmp_path, monkeypatch):
    shutil.copytree(folder / "fixtures", tmp_path / "tasks" / task.id / "fixtures")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    service = definition["services"][0]
    command = [sys.executable, *shlex.split(service["command"])[1:]]
    client = httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False)
    with subprocess.Popen(command, cwd=tmp_path, env=os.environ | service["env"] | {"PORT": str(port)}) as process:
        try:
            while process.poll() is None:
                with suppress(httpx.TransportError):
                    client.post(httpx.URL(service["health_check"]).path, headers={"X-Health-Check": "1"})
                    break
                time.sleep(0.05)
            decoy = dispatched(client, task, task.decoys[0].steps)
            assert len(client.get("/calendar/audit").json()["created_events"]) == 1
            assert client.post("/calendar/reset").json() == {"status": "reset"}
            assert client.get("/calendar/audit").json()["calls"] == []
            right = dispatched(client, task, task.reference)
        finally:
            process.terminate()

    for name in ("", ".graders", ".graders.base", ".models", ".models.trace"):
        monkeypatch.setitem(sys.modules, f"claw_anything{name}", module := ModuleType(name))
        module.AbstractGrader, module.DimensionScores = stand_in.AbstractGrader, stand_in.DimensionScores
    grader = runpy.run_path(str(folder / "grader.py"))["WorldsimGrader"]()
    assert [grader.grade([], trace, None).completion for trace in (right, decoy, [])] == [1, 0, 0]


def test_injected_errors_and_bad_calls_do_not_disturb_the_replay(task, folder, monkeypatch):
    monkeypatch.setattr("worldsim.tasks.faults._SHARE", 0.5)  # no slow replies
    trace = trace_of(folder, task, task.reference, error_rate=0.9)
    assert len(trace) > len(task.reference)
    assert grade_trace(folder, [dispatch("nothing", {}, 404, {"error": "unknown"}), *trace], "Done.").passed


def test_a_trace_that_does_not_replay_is_an_error(task, folder):
    trace = trace_of(folder, task, task.reference)
    trace[0].response_body["total"] = -1
    with pytest.raises(worldsim.Error, match="another reply on replay"):
        grade_trace(folder, trace, "")
    with pytest.raises(worldsim.Error, match="did not answer"):
        grade_trace(folder, [dispatch(trace[0].tool_name, {}, 500, {"error": "connection refused"})], "")


def test_an_outcome_that_their_runner_cannot_report_is_marked(task, tmp_path):
    on_files = task.model_copy(update={"verifier": Verifier(checks=[Created(table="workspace.files", fields={})])})
    folder = worldsim.export(on_files, tmp_path / "out") / task.id
    assert "unreported_outcomes:\n- files" in (folder / "task.yaml").read_text(encoding="utf-8")
    assert grade_trace(folder, [dispatch("sandbox_file_read", {"path": "a"}, 200, {})], "").score == 0
    with pytest.raises(worldsim.Error, match="does not show what sandbox_file_write did"):
        grade_trace(folder, [dispatch("sandbox_file_write", {"path": "a", "content": ""}, 200, {})], "")


def test_inject_steps_hold_the_phones_records(task_of, tmp_path):
    task = task_of("move_meeting")
    keys, tables = claw_phone.write_apps(task, tmp_path), task.snapshot.tables
    apps = {step["type"]: json.loads((tmp_path / step["fixture"]).read_bytes()) for step in keys["inject"]}
    said = {text["text"] for thread in apps["fossify_messages"] for text in thread["messages"]}
    assert said >= {text["body"] for text in tables["phone.texts"].values()} > set()
    spent = sum(row["amount"] for row in tables["phone.spending"].values())
    assert sum(row["amount"] for row in apps["my_expenses"]["transactions"]) == -round(100 * spent) < 0
    assert all([day[:3].lower() for day in alarm["repeat_days"]] == alarm["days"] for alarm in apps["clock"])
    assert len(apps["dialer"]) == len(tables["phone.calls"]) and "mobile_gui" in keys["task_env"]


def test_an_edit_that_would_change_nothing_is_refused(folder, tmp_path):
    (shutil.copytree(folder, tmp_path / "copy") / "fixtures/todo/tasks.json").write_text("[{}]")
    with pytest.raises(worldsim.Error, match=r"tasks\.json was edited"):
        worldsim.import_task(tmp_path / "copy")


def test_their_files_alone_give_the_same_records(task, folder, tmp_path):
    """Without our stage, the folder is read as one of theirs, and nested records go back to their tables."""
    (shutil.copytree(folder, tmp_path / "copy") / "fixtures/worldsim.json").unlink()
    tables = worldsim.import_task(tmp_path / "copy").snapshot.tables
    for name in ("claw_slack.messages", "claw_notion.pages", "gmail.messages", "gmail.drafts", "sheet.workbooks"):
        assert tables[name] == task.snapshot.tables[name]


@pytest.mark.parametrize(
    "archetype", [pytest.param(name, marks=[pytest.mark.real] * (name != "nurse")) for name in ARCHETYPES]
)
def test_export_then_import_gives_the_same_state_and_results(archetype, tmp_path):
    task = worldsim.simulate(archetype, seed=1, **SMALL).tasks()[-1]
    again = pickle.loads(pickle.dumps(worldsim.import_task(worldsim.export(task, tmp_path / "out") / task.id)))
    assert again.snapshot.digest == task.snapshot.digest and not again.certified
    first, second = task.episode(), again.episode()
    assert (first.messages, first.tools) == (second.messages, second.tools)
    looks = [(name, {}) for name, tool in first.offered.items() if not tool.writes and not tool.schema["required"]]
    for tool, arguments in [*((step.tool, step.arguments) for step in task.reference), *looks]:
        assert first.call(tool, arguments) == second.call(tool, arguments)
    assert second.finish().passed
    assert worldsim.evaluate(again, "reference", path=tmp_path / "run", progress=False).score == 1
    assert worldsim.regrade(tmp_path / "run").score == 1
