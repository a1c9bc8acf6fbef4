import json
import shutil
from collections import Counter
from statistics import fmean

import pytest
import yaml
from support import PLAIN, contents, play

import worldsim
from worldsim.datasets.people import is_for_eval
from worldsim.services import assistant

QUICK = {"days": 60, "rounds": 700, "progress": False}


def test_the_splits_are_exact_disjoint_and_balanced(dataset):
    assert (len(dataset.eval), len(dataset.train)) == (13, 24)
    names = [{task.snapshot.persona["name"] for task in split} for split in (dataset.eval, dataset.train)]
    assert all(map(is_for_eval, names[0])) and not any(map(is_for_eval, names[1]))
    assert max(Counter(task.persona_id for task in [*dataset.eval, *dataset.train]).values()) <= 10
    for split in (dataset.eval, dataset.train):
        counts = Counter(task.seed for task in split)
        assert max(counts.values()) - min(counts.values()) <= 2
        assert {task.difficulty for task in split} == {"easy", "medium", "hard"}
        assert {task.twin_id for task in split} - {None} <= {task.id for task in split}
        assert all(play(task).finish().passed for task in split)


def test_the_card_and_the_mini_split_tell_of_the_stored_tasks(dataset):
    card = (dataset.path / "README.md").read_text(encoding="utf-8")
    assert card == dataset.card and "| Tasks | 13 | 24 | 4 |" in card and str(dataset.path) not in card
    assert f"| Mean services | {fmean(len(task.services) for task in dataset.eval):.1f} |" in card
    assert all(name in card for name in dataset.held_out["seeds"]) and set(dataset.mini) < set(dataset.eval)
    words = [task.snapshot.words for task in dataset.eval]
    assert min(words) <= dataset.summary()["splits"]["eval"]["words"] <= max(words)
    storylines = Counter(task.seed for task in [*dataset.eval, *dataset.train] if task.mode != "quiet")
    rejected = Counter({seed: sum(reasons.values()) for seed, reasons in dataset.rejections.items()})
    assert dataset.candidates == storylines + rejected


def test_what_is_held_out_is_marked_in_eval_and_absent_from_train(dataset):
    held = set(dataset.held_out["seeds"])
    assert held and all(("seed" in task.held_out) == (task.seed in held) for task in dataset.eval)
    assert 1 <= sum("phrases" in task.held_out for task in dataset.eval) <= 5
    for task in dataset.train:
        assert not task.held_out and not held & {event.source for event in worldsim.world_of(task).events}


def test_check_finds_what_was_not_held_out(dataset, tmp_path):
    copy = shutil.copytree(dataset.path, tmp_path / "copy")
    seen = next(task.seed for task in dataset.train)
    (copy / "dataset.json").write_text(json.dumps(dataset.manifest | {"held_out": {"seeds": [seen], "phrases": 0.3}}))
    problems = " ".join(worldsim.check(copy).problems)
    for words in (f"history has the held-out seed {seen}", "allows held-out phrases", "is in train"):
        assert words in problems


def test_a_setting_applies_to_eval_and_a_curriculum_to_train_in_order(tmp_path):
    stages = worldsim.ramp({"conflicts": 0, "days": 30}, {"conflicts": 2, "days": 60}, 3)
    settings = {"task_seeds": ["move_meeting", "time_spent"], "noise_ratio": 0.6, "workers": 1}
    built = worldsim.build(tmp_path / "out", eval=2, train=6, curriculum=stages, **QUICK | settings)
    assert [(task.stage, task.conflicts) for task in built.train] == [(0, 0), (0, 0), (1, 1), (1, 1), (2, 2), (2, 2)]
    assert all(days * 2 / 3 <= task.days <= days for task in built.train for days in [30 + 15 * task.stage])
    assert {(task.stage, task.conflicts, task.difficulty) for task in built.eval} == {(None, 2, None)}
    assert {task.noise_ratio for task in [*built.eval, *built.train]} == {0.6}


def test_the_bytes_do_not_depend_on_the_number_of_workers(dataset, tmp_path):
    worldsim.build(
        tmp_path / "again", eval=13, train=24, seed=3, workers=3, task_seeds=list(PLAIN["task_seeds"]), **QUICK
    )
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
        ({"difficulty": "hrad"}, "did you mean 'hard'"),
        ({"difficulty": {"easy": 0}}, "above 0"),
        ({"held_out_seeds": 1}, "share from 0 to below 1"),
        ({"held_out_seeds": ["who_is_covering"]}, "builds on who_is_covering"),
        ({"held_out_seeds": "time_spent", "task_seeds": "time_spent"}, "No task seed is left"),
        ({"held_out_phrases": 0.9}, "held_out_phrases"),
        ({"curriculum": [{"conflicts": 1}, {"conflcts": 2}]}, "Stage 1: .*did you mean 'conflicts'"),
        ({"task_seeds": []}, "task_seeds is empty"),
        ({"task_seeds": ["unpaid_bill"], "eval": 3}, "even number"),
        (
            {"rounds": 10, "task_seeds": ["pick_quote"], "eval": 1, "train": 0, "difficulty": "easy"},
            "no task of pick_quote .*too few seed rounds",
        ),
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
    manifest = dataset.manifest
    (copy / "dataset.json").write_text(json.dumps(manifest | {"fingerprint": "older"}))
    findings = worldsim.check(copy)
    assert findings.ok and "afresh" in findings.checked[-1]

    monkeypatch.setattr(assistant.submit_answer, "function", lambda context, **_: {"status": "submitted"})
    problems = worldsim.check(copy).problems
    asked = [task.id for task in [*dataset.eval, *dataset.train] if task.answer_kind]
    assert set(asked) <= {problem.split()[0] for problem in problems} and "gate 2" in problems[0]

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
        assert services["todo"]["env"]["TODO_FIXTURES"] == "fixtures/todo/tasks.json"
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
