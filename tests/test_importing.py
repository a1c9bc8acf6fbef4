"""Claw-Anything's and claw-eval's tasks, run here."""

import json
import pickle

import httpx
import pytest
from claw_folders import INBOX, TASKS, claw_folder, write
from hypothesis import given
from hypothesis import strategies as st
from scripted_model import Failure, in_turn, says, scripted_model
from typer.testing import CliRunner

import worldsim
from worldsim.cli import app
from worldsim.formats import claw_records
from worldsim.tasks.imported.spec import TRUST_VARIABLE


@pytest.fixture
def folder(tmp_path):
    return claw_folder(tmp_path / "T1_glaze")


def solve(episode):
    episode.call("gmail_send_message", {"to": "Ines", "subject": "Glaze", "body": "Yes.", "unknown": 1})
    return "She wants 12."


def test_fixtures_come_back_as_they_were_written(folder):
    task = worldsim.import_task(folder)
    episode = task.episode()
    assert list(task.snapshot.tables["gmail.messages"].values()) == INBOX
    assert episode.call("gmail_get_message", {"message_id": "m2"}) == INBOX[0]
    assert episode.call("todo_list_tasks", {"status": "blocked"})["tasks"] == TASKS
    assert task.snapshot.sql("select date from gmail.messages").fetchall() == [(mail["date"],) for mail in INBOX]
    # The old mail is out of the window, and the one with no readable date is not hidden.
    assert [mail["subject"] for mail in episode.call("gmail_list_messages")["messages"]] == ["Glaze order", "Same id"]
    assert episode.call("gmail_list_messages", {"days_back": 40})["total"] == 3
    assert not task.certified and "uncertified" in str(task)
    assert "2031-05-06" in episode.messages[0]["content"] and episode.messages[1]["content"] == task.query


_values = st.recursive(
    st.none() | st.booleans() | st.integers(-(10**9), 10**9) | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=4,
)


@given(st.lists(st.dictionaries(st.sampled_from(["task_id", "title", "due_date", "odd"]), _values), max_size=5))
def test_no_record_or_field_is_lost(records):
    tables = {}
    claw_records.load(tables, "todo", {"anything": records})
    assert list(tables["todo.tasks"].values()) == records


def test_tools_are_as_forgiving_as_theirs_and_episodes_stay_apart(folder):
    task = worldsim.import_task(folder)
    episode = task.episode()
    assert episode.call("todo_update_task", {"task_id": "t1", "priority": "P0"})["task"] == TASKS[0] | {
        "priority": "P0"
    }
    assert episode.call("todo_update_task", {"task_id": "t9"}) == {"error": "Task t9 not found"}
    assert "task_id is required" in episode.call("todo_update_task", {})["error"]
    assert task.episode().call("todo_list_tasks")["tasks"] == TASKS
    assert "Unknown tool" in task.episode(without=["todo"]).call("todo_list_tasks")["error"]


def test_a_grader_runs_only_on_trust(folder):
    task = worldsim.import_task(folder)
    with pytest.raises(worldsim.Error, match="someone else's code"):
        task.episode().finish("12")
    report = worldsim.evaluate(task, solve, progress=False)
    assert not report.graded and "trust" in report.attempts[0].error
    assert not (folder / "ran").exists()


def test_a_trusted_task_pickles_and_is_scored_by_its_grader(folder):
    task = pickle.loads(pickle.dumps(worldsim.import_task(folder, trust=True)))
    grade = (episode := task.episode()).finish(solve(episode))
    assert (grade.passed, grade.score) == (True, 1) and "no judge" in repr(grade)
    assert task.episode().finish("12").score == 0.5
    (unsafe := task.episode()).call("todo_delete_task", {"task_id": "t1"})
    assert unsafe.finish(solve(unsafe)).score == 0


def test_claw_eval_has_its_own_formula_paths_and_clock(tmp_path):
    folder = claw_folder(tmp_path / "tasks" / "T1", package="claw_eval", prefix="tasks/T1/")
    task = worldsim.import_task(folder, trust=True)
    grade = task.episode().finish("12")
    assert (grade.score, grade.passed) == (0.6, False)
    assert task.time.date().isoformat() == "2031-05-06"  # the day after the newest mail


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("raise KeyError('boom')", "KeyError: 'boom'"),
        ("import claw_anything.graders.rule_evaluator", "install its own project's package"),
        ("x = 1", "no subclass of AbstractGrader"),
    ],
)
def test_a_broken_grader_is_an_error(folder, source, complaint):
    write(folder / "grader.py", source)
    with pytest.raises(worldsim.Error, match=complaint):
        worldsim.import_task(folder, trust=True).episode().finish("")


def test_trust_does_not_cover_a_grader_that_changed(folder):
    task = worldsim.import_task(folder, trust=True)
    write(folder / "grader.py", "pass")
    with pytest.raises(worldsim.Error, match="has changed"):
        task.episode().finish("")


def test_a_judge_answers_the_grader_and_its_failure_is_no_score(folder, monkeypatch):
    task = worldsim.import_task(folder, trust=True, judge="openai/judge")
    with scripted_model(in_turn(says('{"score": 0.5}'), Failure(401))) as model:
        monkeypatch.setenv("OPENAI_API_BASE", model.url)
        monkeypatch.setenv("OPENAI_API_KEY", "none")
        assert (episode := task.episode()).finish(solve(episode)).score == 0.5
        assert "Be kind." in json.dumps(model.requests[0])
        with pytest.raises(worldsim.Error):
            task.episode().finish("12")


def test_a_stored_run_keeps_the_task_and_not_the_trust(folder, tmp_path, monkeypatch):
    report = worldsim.evaluate(worldsim.import_task(folder, trust=True), solve, path=tmp_path / "run", progress=False)
    assert report.score == worldsim.load_run(tmp_path / "run").score == 1
    with pytest.raises(worldsim.Error, match=TRUST_VARIABLE):
        worldsim.regrade(tmp_path / "run")
    monkeypatch.setenv(TRUST_VARIABLE, "1")
    assert worldsim.regrade(tmp_path / "run").score == 1


def test_an_imported_task_is_served(folder):
    with worldsim.Server([worldsim.import_task(folder, trust=True)]) as server:
        operator = httpx.Client(
            base_url=server.url, headers={"Authorization": f"Bearer {server.token}"}, trust_env=False
        )
        opened = operator.post("/episodes", json={"task_id": "T1_glaze"}).json()
        agent = {"Authorization": f"Bearer {opened['token']}"}
        assert "gmail/send" in operator.get("/SKILL.md", headers=agent).text
        operator.post("/gmail/send", json={"to": "Ines", "subject": "", "body": ""}, headers=agent)
        assert operator.post(f"/episodes/{opened['episode_id']}/finish", json={"reply": "12"}).json()["score"] == 1


def test_the_command_stores_a_world_that_others_take(folder, tmp_path):
    write(folder / "fixtures" / "truth.txt", "12")
    done = CliRunner().invoke(app, ["import", str(folder), "-o", str(tmp_path / "world")])
    assert done.exit_code == 0 and all(
        part in done.output for part in ("uncertified", "fixtures/truth.txt", TRUST_VARIABLE)
    )
    [task] = worldsim.load(tmp_path / "world").tasks()
    assert task.episode().call("todo_list_tasks")["tasks"] == TASKS
    with pytest.raises(worldsim.Error, match="is imported"):
        worldsim.export(task, tmp_path / "again")


def test_logs_and_files_reach_the_workspace_and_the_journal_does_not(tmp_path):
    folder = claw_folder(tmp_path / "T1", sandbox_files=["fixtures/todo/tasks.json"])
    head = "# Todo Activity Log\n\n| Time | Action | Reference | Duration |\n|---|---|---|---|\n"
    write(folder / "logs/services/todo_activity.md", head + "| 2031-05-01 08:10:02 | edit_task | t1 | 41s |\n")
    write(
        folder / "logs/timeline.md",
        "| 2031-05-01 08:10:02 | todo | edit_task | t1 | 41s |\n| 2031-05-02 09:00:00 | kb | browse | - | - |",
    )
    write(folder / "logs/aside.md", "Not a table.")
    write(folder / "logs/work_journal.md", "The answer is 12.")
    task = worldsim.import_task(folder)
    assert [(entry.service, entry.seconds) for entry in task.snapshot.logs] == [("todo", 41), ("kb", None)]
    episode = task.episode()
    for query, total in {"Not a table": 1, "edit_task": 2, "Fire kiln": 1, "The answer": 0}.items():
        assert episode.call("workspace_search_files", {"query": query})["total"] == total


def test_richer_services_answer_from_their_shapes(tmp_path):
    said = {"message_id": "M1", "sender": "Bo", "text": "kiln is hot", "timestamp": "2031-05-01 08:00", "mood": "odd"}
    fixtures = {
        "claw_slack/workspace.json": [{"channel_id": key, "name": key, "messages": [said]} for key in ("C1", "C2")],
        "sheet/workbooks.json": [
            {"workbook_id": "W1", "sheets": [{"sheet_name": "Q", "headers": ["n"], "rows": [[3], [4]]}]}
        ],
        "slide/decks.json": [{"deck_id": "D1", "slides": [{"title": "Hi", "content": "Clay"}]}],
        "claw_zotero/library.json": {"items": [{"item_id": "Z1", "title": "Clay", "collection_ids": ["K"]}]},
        "gui/clock_gui/alarms.json": [{"alarm_id": "A1", "time": "07:00"}, {"alarm_id": "A2", "time": "08:00"}],
    }
    routes = {"list": "claw_slack/messages/list", "post": "claw_slack/messages/post", "sum": "sheet/compute"}
    routes |= {"slide": "slide/get_slide", "shelves": "claw_zotero/collections", "alarm": "gui/clock/get_alarm"}
    call = worldsim.import_task(claw_folder(tmp_path / "T1", fixtures, routes)).episode().call
    assert call("list", {"channel_id": "C1"})["messages"][0].items() >= said.items()
    assert call("list", {"channel_id": "C2"})["total"] == 1
    assert call("post", {"channel_id": "C1", "sender": "Dr Wu", "text": "Good"})["message"]["sender"] == "Dr Wu"
    assert call("sum", {"workbook_id": "W1", "sheet": "Q", "range": "A1:A3", "op": "SUM"})["result"] == 7
    assert call("slide", {"deck_id": "D1", "slide_index": 1})["elements"][0]["content"] == "Clay"
    assert call("shelves")["collections"][0]["item_count"] == 1
    assert call("alarm", {"alarm_id": "A2"})["alarms"] == [{"alarm_id": "A2", "time": "08:00"}]


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"services": [{"name": "web", "command": "python mock_services/web_real/server.py"}]}, "live web.*web_real"),
        ({"services": [{"name": "telepathy"}]}, "service telepathy"),
        ({"user_agent": {"enabled": True}}, "simulated user"),
        ({"sandbox_files": ["../secret.txt"]}, "leads out of"),
        ({"sandbox_files": ["link.txt"]}, "leads out of"),
        ({"sandbox_files": ["gone.txt"]}, "lacks gone.txt"),
        ({"execution_date": "05/06/2031"}, "write execution_date like"),
        ({"prompt": {"language": "en"}}, "prompt.text is required"),
    ],
)
def test_what_cannot_be_imported_is_refused_by_name(tmp_path, changes, complaint):
    folder = claw_folder(tmp_path / "T1", **changes)
    write(tmp_path / "secret.txt", "mine")
    (folder / "link.txt").symlink_to(tmp_path / "secret.txt")
    with pytest.raises(worldsim.Error, match=complaint):
        worldsim.import_task(folder)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows_read_the_same(folder, encoding):
    for file in (folder / "task.yaml", folder / "fixtures/gmail/inbox.json"):
        file.write_text(file.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert list(worldsim.import_task(folder).snapshot.tables["gmail.messages"].values()) == INBOX
