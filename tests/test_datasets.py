import json
import shutil
from collections import Counter

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from support import contents, play

import worldsim
from worldsim.datasets.balance import deal, quotas
from worldsim.services import calendar

QUICK = {"days": 60, "rounds": 700, "progress": False}


def test_the_splits_are_exact_disjoint_and_balanced(dataset):
    assert (len(dataset.eval), len(dataset.train)) == (13, 24)
    names = [{task.snapshot.persona["name"] for task in split} for split in (dataset.eval, dataset.train)]
    assert not names[0] & names[1]
    assert max(Counter(task.persona_id for task in [*dataset.eval, *dataset.train]).values()) <= 10
    for split in (dataset.eval, dataset.train):
        counts = Counter(task.seed for task in split)
        assert set(counts) == set(worldsim.catalog().task_seeds)
        assert max(counts.values()) - min(counts.values()) <= 1
        assert {task.twin_id for task in split} - {None} <= {task.id for task in split}
        assert all(play(task).finish().passed for task in split)


@given(st.integers(0, 500), st.lists(st.sampled_from([1, 2]), max_size=12))
def test_quotas_add_up_and_no_hand_is_too_large(total, others):
    sizes = {str(index): size for index, size in enumerate([1, *others])}
    wanted = quotas(total, dict.fromkeys(sizes, 1.0), sizes)
    tasks = [wanted[name] * sizes[name] for name in sizes]
    assert sum(tasks) == total and max(tasks) - min(tasks) <= 2
    hands = deal(wanted, sizes)
    assert Counter(name for hand in hands for name in hand) == +wanted
    assert all(sum(sizes[name] for name in hand) <= 10 for hand in hands)


def test_the_bytes_do_not_depend_on_the_number_of_workers(dataset, tmp_path):
    worldsim.build(tmp_path / "again", eval=13, train=24, seed=3, workers=3, **QUICK)
    assert contents(tmp_path / "again") == contents(dataset.path)


def test_a_dataset_keeps_only_its_worlds_truth_and_can_be_moved(dataset, tmp_path):
    moved = worldsim.load_dataset(shutil.copytree(dataset.path, tmp_path / "moved"))
    assert moved.eval == dataset.eval and worldsim.check(moved.path).ok
    assert {path.name for path in moved.path.glob("worlds/*/*")} == {"events.jsonl", "world.json"}


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"eval": -1}, "whole numbers"),
        ({"eval": 0, "train": 0}, "not both 0"),
        ({"workers": 0}, "workers"),
        ({"personas": ["astronaut"]}, "Unknown persona"),
        ({"task_seeds": []}, "task_seeds is empty"),
        ({"task_seeds": ["unpaid_bill"], "eval": 3}, "even number"),
        ({"rounds": 10, "task_seeds": ["pick_quote"]}, "no task of pick_quote .*too few seed rounds"),
    ],
)
def test_an_impossible_request_says_why_and_leaves_nothing(settings, named, tmp_path):
    with pytest.raises(worldsim.Error, match=named):
        worldsim.build(tmp_path / "out", **{"eval": 2, "train": 2, "workers": 1} | QUICK | settings)
    assert not list(tmp_path.iterdir())


def test_one_person_cannot_be_in_both_splits(world, tmp_path):
    with pytest.raises(worldsim.Error, match="is one person"):
        worldsim.build(tmp_path / "out", eval=1, train=1, personas=world.persona, workers=1, **QUICK)


def test_the_progress_bar_counts_tasks(tmp_path, capsys):
    worldsim.build(tmp_path / "out", eval=2, train=0, workers=1, days=60, rounds=700)
    assert "2/2" in capsys.readouterr().err


def test_check_notices_damage_and_recertifies_when_a_service_changes(dataset, tmp_path, monkeypatch):
    copy = shutil.copytree(dataset.path, tmp_path / "copy")
    manifest = json.loads((copy / "dataset.json").read_text())
    (copy / "dataset.json").write_text(json.dumps(manifest | {"fingerprint": "older"}))
    findings = worldsim.check(copy)
    assert findings.ok and "afresh" in findings.checked[-1]

    monkeypatch.setattr(calendar.update_event, "function", lambda context, **_: {"status": "updated"})
    problems = worldsim.check(copy).problems
    assert len(problems) == sum(task.seed == "move_meeting" for task in [*dataset.eval, *dataset.train])
    assert "gate 2" in problems[0]

    (copy / "eval.jsonl").write_bytes((copy / "eval.jsonl").read_bytes() + b"\n")
    with pytest.raises(worldsim.Error, match=r"eval\.jsonl is damaged"):
        worldsim.check(copy)


@pytest.fixture(scope="module")
def exported(dataset, tmp_path_factory):
    return worldsim.export(dataset, tmp_path_factory.mktemp("exports") / "claw", format="claw-anything")


def test_export_writes_a_folder_for_each_task(dataset, exported):
    for split, tasks in dataset.splits.items():
        assert sorted(path.name for path in (exported / split).iterdir()) == sorted(task.id for task in tasks)


def test_an_exported_task_has_claw_anythings_layout(dataset, exported):
    for task in dataset.eval:
        folder = exported / "eval" / task.id
        definition = yaml.safe_load(text := (folder / "task.yaml").read_text(encoding="utf-8"))
        assert definition["task_id"] == task.id and definition["prompt"]["text"].count(task.query) == 1
        assert (definition["version"], definition["execution_date"]) == ("1.0", task.time.date().isoformat())
        assert [tool["name"] for tool in definition["tools"]] == [
            tool["tool_name"] for tool in definition["tool_endpoints"]
        ]
        assert not any(
            word in json.dumps([tool["input_schema"] for tool in definition["tools"]]).replace('"null"', "")
            for word in (": true", ": false", ": null")
        )
        assert not any(item.record in text for item in task.evidence)
        assert worldsim.Task.model_validate_json((folder / "verifier.json").read_bytes()) == task

        services = {service["name"]: service for service in definition["services"]}
        assert (services["todo"]["port"], services["todo"]["env"]) == (
            9102,
            {"TODO_FIXTURES": "fixtures/todo/tasks.json"},
        )
        assert services["claw_wechat"]["env"]["CLAW_WECHAT_CHAT_FIXTURES"] == "fixtures/claw_wechat/chats.json"
        tables = task.snapshot.tables
        inbox = json.loads((folder / services["workmail"]["env"]["WORKMAIL_FIXTURES"]).read_bytes())
        assert {mail["message_id"]: mail for mail in inbox} == tables["workmail.messages"]
        channels = json.loads((folder / "fixtures/claw_slack/workspace.json").read_bytes())
        assert {post["message_id"]: post for channel in channels for post in channel["messages"]} == tables[
            "claw_slack.messages"
        ]

        for pattern in ("services/*_activity.md", "timeline_*_*.md"):
            rows = [
                line
                for file in folder.glob(f"logs/{pattern}")
                for line in file.read_text(encoding="utf-8").splitlines()[4:]
            ]
            assert len(rows) == len(task.snapshot.logs)


def test_an_unknown_format_is_an_error(dataset, tmp_path):
    with pytest.raises(worldsim.Error, match="claw-anything"):
        worldsim.export(dataset, tmp_path / "out", format="claw")
