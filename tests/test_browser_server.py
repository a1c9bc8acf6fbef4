"""The browser's server: whom it answers, and that its views agree with the world."""

import json
import signal
import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest
from support import agent_that, evaluate

import worldsim
from worldsim.events import database
from worldsim.ui.browser import browse
from worldsim.ui.browser.replay import MOST_ROWS


@contextmanager
def client_of(source):
    with browse(source) as browser, httpx.Client(base_url=browser.url, trust_env=False, timeout=60) as client:
        yield client


@pytest.fixture(scope="module")
def client(world):
    with client_of(world) as client:
        yield client


def get(client, route, **query):
    response = client.get(f"api/{route}", params=query)
    assert response.status_code == 200, response.text
    return response.json()


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "rebound.example"},
        {"host": "localhost.rebound.example"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "null"},
        {"sec-fetch-site": "same-site"},
        {"sec-fetch-site": "cross-site", "sec-fetch-dest": "document"},
    ],
    ids=str,
)
def test_the_token_is_not_enough_for_another_site(client, headers):
    assert client.get("api/persona", headers=headers).status_code == 403
    assert client.post("api/sql", json={"query": "SELECT 1"}, headers=headers).status_code == 403


def test_nothing_is_served_without_the_token(client):
    assert client.base_url.host == "127.0.0.1"
    for path in ("/", "/api/persona", "/static/main.js", "/é/api/persona", f"{client.base_url.path[:-2]}/api/persona"):
        assert client.get(client.base_url.join(path)).status_code == 403
    assert client.get("static/..%2Fguard.py").status_code == 404


def test_a_link_from_a_notebook_and_a_forwarded_port_both_work(client):
    page = client.get("", headers={"sec-fetch-site": "cross-site", "sec-fetch-dest": "document"})
    assert page.status_code == 200 and "default-src 'none'" in page.headers["content-security-policy"]
    forwarded = {"host": "localhost:8123", "origin": "http://localhost:8123"}
    assert client.get("api/persona", headers=forwarded).status_code == 200


def test_sql_touches_no_file(client, tmp_path):
    (secret := tmp_path / "secret.csv").write_text("word\nswordfish\n")
    for query in (
        f"SELECT * FROM read_text('{secret}')",
        f"SELECT * FROM '{secret}'",
        f"SELECT * FROM glob('{tmp_path}/*')",
        f"COPY (SELECT 1) TO '{tmp_path}/out.csv'",
        f"SELECT 1; ATTACH '{tmp_path}/new.db'",
    ):
        response = client.post("api/sql", json={"query": query})
        assert response.status_code == 400 and "swordfish" not in response.text
    assert list(tmp_path.iterdir()) == [secret]


def test_sql_has_limits_of_rows_and_time(client, monkeypatch):
    found = client.post("api/sql", json={"query": "SELECT range::HUGEINT << 80 FROM range(1000000000)"}).json()
    assert (len(found["rows"]), found["cut"], found["rows"][1]) == (MOST_ROWS, True, [str(1 << 80)])
    monkeypatch.setattr("worldsim.ui.browser.replay.MOST_SECONDS", 0.2)
    endless = client.post("api/sql", json={"query": "SELECT sum(hash(range)) FROM range(1000000000000)"})
    assert "limit of 0.2 seconds" in endless.json()["error"]


@pytest.mark.parametrize("round", [0, 1777])
def test_the_views_agree_with_the_snapshot(client, world, round):
    snapshot = world.at(round)
    assert get(client, "tables", at=round)["tables"] == {
        name: len(rows) for name, rows in snapshot.tables.items() if rows
    }
    assert get(client, "logs", at=round)["total"] == len(snapshot.logs)
    assert get(client, "persona", at=round) == snapshot.persona
    inbox = [mail for mail in snapshot.tables["workmail.messages"].values() if "inbox" in mail["labels"]]
    assert get(client, "mail", at=round)["total"] == len(inbox)
    rooms = get(client, "chats", at=round)["rooms"]
    homes = get(client, "timeline")["homes"]
    said = sum(len(snapshot.tables[table]) for table, page in homes.items() if page == "chats")
    assert sum(get(client, "chats", at=round, room=room["room"])["total"] for room in rooms) == said
    assert database.LOG_TABLE in get(client, "schemas", at=round)


def test_a_rounds_deltas_tell_a_change_from_a_new_record(client, world):
    seen = set()
    for event in world.events:
        if (changed := [change for change in event.fixtures if change[:2] in seen]) and changed[-1].record:
            break
        seen |= {change[:2] for change in event.fixtures}
    table, key, new = changed[-1]
    old = world.at(event.round - 1).tables[table][key]
    shown = {found["id"]: found for found in get(client, "deltas", at=event.round)["events"][0]["changes"]}
    assert shown[key]["verb"] == "updated"
    assert {path.split("/")[0] for path, _, _ in shown[key]["fields"]} == {
        name for name in new if old[name] != new[name]
    }
    assert all(found["verb"] == "created" for found in shown.values() if (found["table"], found["id"]) not in seen)


def test_a_quiet_twin_sees_its_fork_and_the_list_does_not_mark_it(client, task_of):
    quiet = task_of("unpaid_bill", lambda task: task.mode == "quiet")
    added = get(client, "deltas", task=quiet.id)["events"][1]["changes"][0]
    place = {"task": quiet.id, "table": added["table"], "id": added["id"]}
    assert get(client, "tables", **place)["record"] == quiet.snapshot.tables[added["table"]][added["id"]]
    assert get(client, "tables", **place, at=quiet.round)["record"] is None
    first, second = (row for row in get(client, "tasks") if row["id"] in (quiet.id, quiet.twin_id))
    assert first["id"] < second["id"] and first | {"id": ""} == second | {"id": ""}


def test_every_kind_of_task_shows_its_answer(client, one_of_each):
    for task in one_of_each:
        answer = get(client, "answer", task=task.id)
        assert [item["id"] for item in answer["evidence"]] == [item.record for item in task.evidence]
        assert [(call["tool"], call["ok"]) for call in answer["reference"]] == [
            (step.tool, True) for step in task.reference
        ]


def test_a_trajectory_keeps_bad_and_injected_calls(task_of):
    task = task_of("move_meeting")
    made = [("no_such_tool", {}), ("notes_list", "{not json"), *[("calendar_search_events", {"query": "a"})] * 6]
    report = evaluate([task], agent_that(*made), error_rate=0.5)
    with client_of(report) as client:
        calls = [turn["call"] for turn in get(client, "trial", task=task.id)["turns"] if "call" in turn]
    replayed = report.trials[0].replay(task, report.conditions).calls
    assert [(call["result"], call["injected"]) for call in calls] == [(call.result, call.injected) for call in replayed]
    assert any(call["injected"] for call in calls)


@pytest.mark.parametrize(
    ("route", "why"),
    [
        ("mail?at=99999", "no round 99999"),
        ("mail?offset=x", "offset"),
        ("tables?table=gmail.mesages", "did you mean 'gmail.messages'"),
        ("calendar?week=9999-12-31", "week"),
        ("answer?task=nope", "no task 'nope'"),
        ("attempts/nope", "no longer held"),
    ],
)
def test_a_bad_address_gets_a_sentence(client, route, why):
    response = client.get(f"api/{route}")
    assert response.status_code == 400 and why in response.json()["error"]


def test_what_cannot_be_browsed_is_refused(tmp_path):
    with pytest.raises(worldsim.Error, match="not a world, a dataset or a run"):
        browse(tmp_path)
    with pytest.raises(worldsim.Error, match="opens a world"):
        browse([1])


def test_the_command_serves_until_interrupted(dataset):
    command = [sys.executable, "-m", "worldsim", "ui", dataset.path, "--no-open", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            url = json.loads("".join(process.stdout.readline() for _ in range(3)))["url"]
            assert httpx.get(f"{url}api/source", trust_env=False, timeout=60).json()["kind"] == "dataset"
        finally:
            process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate(timeout=60)[1]
