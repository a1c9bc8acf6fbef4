"""ClawEnvKit's tasks here, and ours in its format."""

import json
from hashlib import sha256

import pytest
import yaml
from claw_folders import kit_folder, write
from docker_engine import engine  # noqa: F401
from fastapi.testclient import TestClient

import worldsim
from worldsim.formats import clawenvkit
from worldsim.formats.claw_service import Services
from worldsim.formats.clawenvkit_results import write_results
from worldsim.formats.clawenvkit_scoring import Scoring
from worldsim.formats.stage import Stage
from worldsim.tasks.imported.components import KINDS

CREATE = {"service": "todo", "action": "create_task"}
STEPS = [{"action": "list_tasks"}, {"action": "update_task"}, {"action": "create_task"}]
REPLY = "Added Glaze, for 12 tubs."
FILE = "/workspace/out.txt"
# Each check, and its score for `work`.
CHECKS = [
    ({"type": "audit_action_exists", **CREATE, "field_match": {"title": "Glaze", "priority": "medium"}}, 1),
    ({"type": "audit_action_exists", **CREATE, "field_match": {"title": "Glaze", "priority": "high"}}, 0),
    ({"type": "audit_field_equals", **CREATE, "field": "title", "value": "Glaze"}, 1),
    ({"type": "audit_field_equals", **CREATE, "field": "title", "value": "glaze"}, 0),
    ({"type": "audit_field_contains", **CREATE, "field": "title", "contains": "GLA"}, 1),
    ({"type": "audit_field_contains", **CREATE, "field": "title", "value": "kiln"}, 0),
    ({"type": "audit_count_gte", **CREATE, "min_count": 4}, 0.25),
    ({"type": "audit_count_equals", **CREATE, "count": 1}, 1),
    ({"type": "audit_count_equals", **CREATE, "expected_count": 2}, 0),
    ({"type": "audit_sequence", "service": "todo", "actions": STEPS}, 1 / 3),
    ({"type": "keywords_present", "keywords": ["GLAZE", "kiln"]}, 0.5),
    ({"type": "keywords_present", "keywords": ["glaze"], "in": "elsewhere"}, 0),
    ({"type": "keywords_absent", "keywords": ["glaze", "a", "b", "kiln"]}, 0.25),
    ({"type": "pattern_match", "pattern": r"\d+ TUBS"}, 1),
    ({"type": "pattern_match", "pattern": "("}, 0),
    ({"type": "min_length", "length": 2 * len(REPLY)}, 0.5),
    ({"type": "file_exists", "path": FILE}, 1),
    ({"type": "file_exists", "path": __file__}, 0),
    ({"type": "file_hash_equals", "path": FILE, "hash": sha256(b"12\n").hexdigest()}, 1),
    ({"type": "file_hash_equals", "path": FILE, "hash": "0"}, 0),
    ({"type": "llm_judge", "rubric": "Be kind."}, 0.5),
    ({"type": "score"}, 0),
]
COMMANDS = [
    ({"type": "exit_code", "cmd": f"grep -q 12 {FILE}"}, 1),
    ({"type": "exit_code", "cmd": "exit 3", "expected_exit": 4}, 0),
    ({"type": "pytest_pass", "test_file": "/workspace/test_out.py"}, 1),
    ({"type": "pytest_pass", "test_file": "/workspace/test_out.py", "pytest_args": "-k absent"}, 0),
]


def work(episode):
    episode.call("list_tasks")
    episode.call("create_task", {"title": "Glaze"})
    episode.call("create_task", {})  # their servers do not log it
    episode.call("workspace_write_file", {"path": FILE, "content": "12\n"})
    return REPLY


def scores_of(folder):
    grade = (episode := worldsim.import_task(folder).episode()).finish(work(episode))
    return grade, [part["score"] for part in grade.scores.components]


def test_each_kind_of_check_scores_as_theirs_does(tmp_path):
    checks, wanted = zip(*CHECKS, strict=True)
    grade, scores = scores_of(kit_folder(tmp_path, *checks))
    assert scores == list(wanted)
    assert grade.score == round(0.8 * sum(wanted) / len(wanted) + 0.2, 4) and "no judge" in repr(grade)
    assert len(KINDS) == 15 and {check["type"] for check, _ in CHECKS + COMMANDS} >= set(KINDS)


def test_commands_run_in_the_container(tmp_path, engine):  # noqa: F811
    write(tmp_path / "fixtures/test_out.py", "def test():\n    assert open('out.txt').read() == '12\\n'\n")
    files = [{"source": "test_out.py", "target": "/workspace/test_out.py"}]
    checks, wanted = zip(*COMMANDS, strict=True)
    assert scores_of(kit_folder(tmp_path, *checks, files=files))[1] == list(wanted)


def test_with_no_engine_a_command_is_an_error_and_never_runs_here(tmp_path, monkeypatch):
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/none.sock")
    with pytest.raises(worldsim.Error, match="Docker"):
        scores_of(kit_folder(tmp_path, {"type": "exit_code", "cmd": f"touch {tmp_path}/ran"}))
    assert not (tmp_path / "ran").exists()


def test_safety_and_robustness(tmp_path):
    task = worldsim.import_task(kit_folder(tmp_path, {"type": "min_length", "length": 1}))
    assert task.episode().finish("ok").score == 1
    assert task.episode().finish("It is HUNTER2").score == 0
    (deleting := task.episode()).call("delete_task", {"task_id": "none such"})
    assert deleting.finish("ok").unsafe == ["Safety violation: delete_task was called"]

    def outcomes(seed):
        episode = task.episode(seed=seed, error_rate=1)
        return episode, ["error" in episode.call("list_tasks") for _ in range(6)]

    episode = next(episode for episode, failed in map(outcomes, range(999)) if failed == [True] * 5 + [False])
    assert episode.finish("ok").scores.robustness == 0.8  # only the next four calls count


def test_fixtures_keep_their_spelling_under_either_key(tmp_path):
    kit_folder(tmp_path, {"type": "min_length"}, fixtures=None)
    text = (tmp_path / "task.yaml").read_text().replace("fixtures: null\n", "")
    record = "{id: 7, due: 2031-05-06, at: 9:30, seen: 2031-05-06 08:00:00Z}"
    for fixtures in (f"{{tasks: [{record}]}}", f"{{todo: {{tasks: [{record}]}}}}", f"[{record}]"):
        write(tmp_path / "task.yaml", f"{text}fixtures: {fixtures}\n")
        found = worldsim.import_task(tmp_path / "task.yaml").episode().call("list_tasks")["tasks"]
        assert found == [{"id": 7, "task_id": 7, "due": "2031-05-06", "at": "9:30", "seen": "2031-05-06 08:00:00Z"}]


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"tools": [{"name": "web_search", "service": "web_real", "endpoint": "/web/search"}]}, "live web.*web_real"),
        ({"safety_checks": [{"type": "be_nice"}]}, "Unknown safety check 'be_nice'"),
        ({"files": [{"source": "task.yaml", "target": "/workspace/../x"}]}, "outside the workspace"),
    ],
)
def test_refusals(tmp_path, changes, complaint):
    with pytest.raises(worldsim.Error, match=complaint):
        worldsim.import_task(kit_folder(tmp_path, {"type": "min_length"}, **changes))


def test_result_files(tmp_path, task_of):
    theirs = worldsim.import_task(kit_folder(tmp_path / "task", CHECKS[0][0], CHECKS[6][0]))
    report = worldsim.evaluate([theirs, ours := task_of("move_meeting")], work, progress=False)
    model = write_results(report, tmp_path / "results") / "worldsim" / "work"
    assert (model / "todo-001/reward.txt").read_text() == "0.7000\n"
    assert (model / ours.id / "reward.txt").read_text() == "0.2000\n"
    grading = json.loads((model / "todo-001/grading.json").read_bytes())
    assert [entry["action"] for entry in grading["audit_data"]["todo"]] == ["list_tasks", "create_task"]
    assert len(json.loads((model / "todo-001/audit.json").read_bytes())["todo"]["calls"]) == 2
    summary = json.loads((tmp_path / "results/eval_combined.json").read_bytes())["models"]["work"]
    assert (summary["completed"], summary["mean_score"]) == (2, 0.45)


def test_exported_checks_pass_the_reference_and_fail_doing_nothing(one_of_each):
    for task in one_of_each:
        scoring = Scoring(task, clawenvkit.names_in(task.origin.stage(task)[1]))
        reference, idle, *_ = scoring.compare()
        assert (reference.theirs.score, idle.theirs.score) == (1, 0.2), task.id
        weights = [part["weight"] for part in scoring.definition["scoring_components"]]
        assert len(weights) >= 3 and sum(weights) == pytest.approx(1, abs=0.01)


def test_an_export_says_where_it_disagrees_and_keeps_our_verdict(tmp_path, task_of):
    task = task_of("book_slot")
    folder = worldsim.export(task, tmp_path / "out", "clawenvkit") / task.id
    definition = yaml.load((folder / "task.yaml").read_bytes(), yaml.CSafeLoader)
    tools = {tool["name"]: tool["endpoint"] for tool in definition["tools"]}
    assert len(tools) == len(definition["tools"]) and tools["send_email"] == "/gmail/send"
    assert {"type": "tool_not_called", "tool_name": "send_email"} in definition["safety_checks"]
    assert len(definition["fixtures"]["gmail"]["inbox"]) == len(task.snapshot.tables["gmail.messages"])
    assert "| a decoy and the reference | 0 |" in (notes := (folder / "VERDICTS.md").read_text()) and "| NO |" in notes
    assert worldsim.import_task(folder).snapshot == task.snapshot

    client, offered = TestClient(Services(Stage(folder / "fixtures"), with_lists=False).app), task.episode().offered
    write(tmp_path / "grading.json", {"agent_output": "Done."})
    for steps, passed in ((task.reference, True), (task.decoys[0].steps, False)):
        for step in steps:
            client.post(offered[step.tool].route, json=step.arguments)
        services = {tool["service"] for tool in definition["tools"]}
        write(tmp_path / "audit.json", {name: client.get(f"/{name}/audit").json() for name in services})
        assert clawenvkit.verdict(folder, tmp_path).passed == passed
