import json

import pytest
from support import python

import worldsim


def run(*arguments, status=0):
    done = python("-m", "worldsim", *arguments)
    assert done.returncode == status, done.stderr
    return done.stdout if status == 0 else done.stderr


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("cli") / "pm.world"
    assert "400" in run("simulate", "product_manager", "-o", path, "--seed", 7, "--days", 40, "--rounds", 400)
    return path


def test_the_command_gives_the_librarys_world(folder):
    shown = json.loads(run("show", folder, "--at", 200, "--json"))
    world = worldsim.simulate("product_manager", seed=7, days=40, rounds=400)
    assert (shown["digest"], shown["words"]) == (world.digest, world.at(200).words)


def test_sql_prints_a_table_or_json(folder):
    query = "select '[bold]x[/bold]' as text, 1.5 as amount, min(date) as first from finance.transactions"
    assert "[bold]x[/bold]" in run("sql", folder, query)
    [row] = json.loads(run("sql", folder, query, "--json"))
    assert row["amount"] == 1.5 and row["first"].startswith("20")


def test_tasks_lists_them_and_shows_one_with_its_solution(folder):
    listed = json.loads(run("tasks", folder, "--json"))
    assert [task["id"] for task in listed] == [task.id for task in worldsim.load(folder).tasks()]
    assert listed[0]["seed"] in run("tasks", folder, "--at", listed[0]["round"])
    shown = run("tasks", folder, listed[0]["id"])
    assert listed[0]["query"] in shown and "Reference solution" in shown and "8. needs are real" in shown


def test_build_export_and_check(folder, tmp_path):
    (tmp_path / "stages.yaml").write_text("stages:\n  - {difficulty: easy}\n")
    small = ("--eval", 2, "--train", 3, "--days", 60, "--rounds", 700, "--workers", 1, "--json")
    options = ("--difficulty", "easy=0,medium=1", "--curriculum", tmp_path / "stages.yaml", "--held-out-seeds", 0)
    built = json.loads(run("build", tmp_path / "d", *small, *options))
    assert [split["difficulties"] for split in built["splits"].values()] == [{"medium": 2}, {"easy": 3}]
    assert built["held_out"]["seeds"] == []
    assert [split["tasks"] for split in built["splits"].values()] == [2, 3]
    assert "all tasks" in run("show", tmp_path / "d")
    run("export", tmp_path / "d", tmp_path / "claw")
    assert len(list(tmp_path.glob("claw/*/*/task.yaml"))) == 5
    run("export", tmp_path / "d", tmp_path / "mini", "--split", "mini")
    mini = [task.id for task in worldsim.load_dataset(tmp_path / "d").mini]
    assert sorted(path.name for path in (tmp_path / "mini").iterdir()) == sorted(mini)
    assert "The dataset is sound." in run("check", tmp_path / "d")
    assert json.loads(run("check", folder, "--json"))["ok"]


def test_bad_input_gets_one_sentence_and_no_traceback(folder, tmp_path):
    for arguments, named in [
        (("simulate", "astronaut", "-o", tmp_path / "w"), "Unknown persona"),
        (("simulate", "architect", "-o", tmp_path / "w", "--noise-ratio", 2), "noise_ratio"),
        (("simulate", "architect", "-o", folder), "already holds something"),
        (("simulate", "architect", "-o", tmp_path / "w", "--hops", 99), "hops"),
        (("build", tmp_path / "d", "--difficulty", "easy,hard"), "easy=0.2,hard=0.8"),
        (("show", folder, "--at", 401), "no round 401"),
        (("show", tmp_path), "is not a world"),
        (("sql", folder, "select subject::int from gmail.messages"), "query failed"),
        (("tasks", folder, "999"), "no task"),
        (("check", tmp_path), "not a world, a dataset or a seed pack"),
    ]:
        [line] = run(*arguments, status=1).splitlines()
        assert named in line
    assert not list(tmp_path.iterdir())


def test_run_report_and_export_trajectories(folder, tmp_path):
    printed = run(
        "run", folder, "--agent", "reference", "--preset", "clawenvkit", "-o", tmp_path / "run", "--by", "mode"
    )
    assert "Pass^3        1.000" in printed and "robustness    1" in printed and "reactive" in printed
    again = json.loads(run("report", tmp_path / "run", "--regrade", "--by", "seed", "--json"))
    assert again["figures"]["Pass^3"]["value"] == 1 and len(again["by"]["seed"]) > 3
    run("export", tmp_path / "run", tmp_path / "sft", "--format", "sft")
    assert len((tmp_path / "sft" / "sft.jsonl").read_bytes().splitlines()) == again["graded"]
    assert (
        json.loads(run("run", folder, "--agent", "idle", "--without", "logs", "--json"))["figures"]["score"]["value"]
        == 0
    )
    assert "Give either --agent" in run("run", folder, status=1)
    assert "did you mean 'category'" in run("run", folder, "--agent", "idle", "--by", "categry", status=1)
