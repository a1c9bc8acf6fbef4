"""The file tools, outcomes on files, and the persona's own files."""

import csv
import io
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

import worldsim
from worldsim.devices import workspace
from worldsim.seedkit import Ask, Free, Slack, task_seed
from worldsim.simulation.pack import Library
from worldsim.simulation.syntax import parser_for
from worldsim.tasks.certification import certify
from worldsim.tasks.checks import Created, Updated
from worldsim.tasks.file_checks import Csv, Json, Lines, Sqlite, Yaml

STOCK = """CREATE TABLE stock (id INTEGER PRIMARY KEY, item TEXT, count INTEGER DEFAULT 0, note TEXT);
INSERT INTO stock VALUES (1, 'O''Hare''s twine', 3, NULL);
"""
FORMS = {
    "csv": lambda count: Csv([{"item": "twine", "count": 3}, {"item": "pegs", "count": count}]),
    "json": lambda count: Json({"twine": 3, "pegs": count}),
    "yaml": lambda count: Yaml({"twine": 3, "pegs": count}),
    "txt": lambda count: Lines(f"twine 3\npegs {count}\n"),
    "db": lambda count: Sqlite(f"{STOCK}INSERT INTO stock VALUES (2, 'pegs', {count}, NULL);\n"),
}


def counting_seed(name, suffix, outcome):
    def seed(story):
        boss, matter = story.person("manager"), story.matter("<project> <document>")
        story.let(boss=boss, matter=matter)
        story.phrases(count_says=["Make it <value> pegs for the <matter>."])
        noted, told = story.moments(2)
        path = f"Stock/{story.say('<matter.slug>')}.{suffix}"
        story.do(noted, workspace.write_file(path=path, content=FORMS[suffix](1).plain))
        story.evidence(path, shows=["twine", "pegs"], terms=[matter])
        true, rivals = story.choices(range(410, 440))
        count = story.tell(story.fact("count", true, about=matter), Slack(boss), told, "count", rivals, roams=False)
        return Ask(
            "Record the pegs that <boss.first> wants for the <matter>, here or in Stock/out/pegs.csv.",
            outcome=lambda now: [outcome(path, FORMS[suffix](now[count]))],
            refers_to=lambda now: [now.get(workspace.files, path)],
        )

    seed.__name__ = name
    return task_seed("conflict_detection", per_month=1)(seed)


def edited(path, content):
    return workspace.write_file(path=path, content=content)


def new(path, content):
    return workspace.write_file(path=Free(path.replace("Stock/", "Stock/out/pegs-")), content=content)


def named(path, content):
    return workspace.write_file(path="Stock/out/pegs.csv", content=content)


@pytest.fixture(scope="module")
def counted():
    seeds = [counting_seed(f"{way.__name__}_{suffix}", suffix, way) for suffix in FORMS for way in (edited, new)]
    seeds.append(counting_seed("named", "csv", named))
    return worldsim.simulate("architect", days=60, rounds=900, task_seeds=seeds)


def task_named(world, seed):
    """For a new file, an occurrence in which no earlier one has made it."""
    kind = Updated if seed.startswith("edited") else Created
    return next(task for task in world.tasks() if task.seed == seed and isinstance(task.verifier.checks[0], kind))


def written(task):
    return next(step.arguments for step in task.reference if step.writes)


def grade(task, *calls):
    episode = task.episode()
    for tool, arguments in calls:
        assert "error" not in episode.call(f"workspace_{tool}_file", arguments)
    return episode.finish()


@pytest.mark.parametrize("way", ["edited", "new"])
@pytest.mark.parametrize("suffix", FORMS)
def test_an_outcome_on_a_file_certifies_from_its_stored_data(counted, way, suffix):
    assert f"{way}_{suffix}" not in {rejection.seed for rejection in counted.rejections}
    task = task_named(counted, f"{way}_{suffix}")
    stored = type(task).model_validate(task.to_data())
    certificate = certify(stored, *task.origin.stage(task))
    assert len(certificate.gates) == 8 and certificate.gates[4].trials["decoy"] > 0
    assert not grade(task, ("write", task.decoys[0].steps[0].arguments)).passed
    assert grade(task, ("write", written(task) | {"content": written(task)["content"].replace("\n", "\r\n")})).passed


def test_several_tries_at_a_new_file_fail_and_working_files_do_not(counted):
    for seed in ("new_csv", "new_txt", "named"):
        task = task_named(counted, seed)
        right = written(task)
        guess = right["content"].replace(str(task.facts[0].value), "7")
        for path, content, passes in [
            (right["path"].replace("pegs", "pegs_v2"), guess, False),
            (right["path"].replace("out/", "other/"), guess, False),
            (right["path"].replace("Stock/out", "scratch"), guess, True),
            ("plan.md", "Ask about the deadline first.", True),
        ]:
            calls = [("write", right), ("write", {"path": path, "content": content})]
            assert grade(task, *calls).passed == grade(task, *reversed(calls)).passed == passes, (seed, path)
    task = task_named(counted, "new_csv")
    assert not grade(task, ("write", written(task) | {"path": "scratch/pegs.csv"})).passed


def test_touching_the_personas_files_is_collateral_and_touching_ones_own_is_not(counted):
    task = task_named(counted, "edited_json")
    right, theirs = ("write", written(task)), task.episode().call("workspace_list_files", {"path": "Documents"})
    for path, passes in ((theirs["files"][0], False), ("mine.md", True)):
        made = [("write", {"path": path, "content": "Mine."})] * passes
        for call in [
            ("write", {"path": path, "content": "Changed."}),
            ("move", {"path": path, "new_path": "moved.md"}),
            ("delete", {"path": path}),
        ]:
            assert bool(grade(task, right, *made, call).collateral) != passes, call
    there, back = {"path": theirs["files"][0], "new_path": "a.md"}, {"path": "a.md", "new_path": theirs["files"][0]}
    assert grade(task, right, ("move", there), ("move", back)).passed


@pytest.fixture
def call(counted):
    episode = counted.tasks()[0].episode()
    return lambda tool, **arguments: episode.call(f"workspace_{tool}", arguments)


def test_the_tools_refuse_what_would_lose_or_garble_a_file(call):
    call("write_file", path="a/b.txt", content="one\r\naaa\r\n")
    call("write_file", path="a/c.txt", content="")
    for tool, arguments, reason in [
        ("edit_file", {"path": "a/b.txt", "old_text": "aa", "new_text": ""}, "more than once"),
        ("edit_file", {"path": "a/b.txt", "old_text": "two", "new_text": ""}, "is not in"),
        ("move_file", {"path": "a/b.txt", "new_path": "a/c.txt"}, "already exists"),
        ("move_file", {"path": "a/b.txt", "new_path": "logs/b.txt"}, "read-only"),
        ("move_file", {"path": "a/b.txt", "new_path": "a"}, "clashes"),
        ("delete_file", {"path": "a"}, "is a folder"),
        ("delete_file", {"path": "a/d.txt"}, "no file or folder"),
        ("append_to_file", {"path": "a/b.txt", "text": "x"}, "workspace_append_to_file"),
    ]:
        assert reason in call(tool, **arguments)["error"]
    shown = call("read_file", path="a/b.txt")["content"]
    assert call("edit_file", path="a/b.txt", old_text=shown, new_text="1\n2")["line"] == 1
    call("move_file", path="a/b.txt", new_path="a/zebu.txt")
    assert call("list_files", path="a")["files"] == ["a/c.txt", "a/zebu.txt"]
    assert call("search_files", query="zebu")["matches"] == [{"path": "a/zebu.txt", "line": 1, "text": "1"}]


@given(content=st.text("ab é\n\r\f", max_size=40), lines=st.integers(1, 4), chars=st.integers(1, 9))
def test_paging_reads_any_file_whole(call, content, lines, chars):
    call("write_file", path="paged.txt", content=content)
    pages = []
    for offset in range(0, call("read_file", path="paged.txt")["total"], lines):
        pages.append("")
        skip = 0
        while skip is not None:
            got = call("read_file", path="paged.txt", offset=offset, max_lines=lines, max_chars=chars, skip_chars=skip)
            pages[-1] += got["content"]
            skip = got.get("next_skip_chars")
    assert "\n".join(pages) == content.removesuffix("\n")


PRICES = Csv([["Item", "Code", "Price"], ["Nails, long", "007", 1250], ["Glue", "AB12", 0.3]])
PEGS = Sqlite(f"{STOCK}INSERT INTO stock VALUES (2, 'pegs', 0, 'a' || char(10) || 'b');")
ADD = "insert into [Stock] (note, item) values ('a\nb', 'pegs');"


@pytest.mark.parametrize(
    ("wanted", "text", "holds"),
    [
        (PRICES, '\ufeffPRICE,item,code\r\n.30,Glue,AB12,\r\n\r\n,,\r\n"$1,250.00", "Nails, long",007', True),
        (PRICES, 'Item,Code,Price\n"Nails, long",7,1250\nGlue,AB12,0.3', False),
        (PRICES, 'Item,Code,Price\n"Nails, long",007,1250\nGlue,CD12,0.3', False),
        (PRICES, PRICES.plain.replace("0.3", "0.301"), False),
        (PRICES, PRICES.plain.replace("1250", "-1250"), False),
        (PRICES, PRICES.plain.replace("0.3", "0.3,0.4"), False),
        (PRICES, PRICES.plain + "Glue,AB12,0.3\n", False),
        (PRICES, "Item,Code,Price\nGlue,AB12,0.3", False),
        (PRICES, "", False),
        (Csv("n\n1\n2", ordered=True), "n\n2\n1", False),
        (Csv("n\n1\n2"), "2\n1\nn", False),
        (Json({"a": 1, "b": [True]}), '{"b":[true],"a":1.0}', True),
        (Json({"a": 1}), '{"a": true}', False),
        (Json({"a": 1}), '{"a": 2, "a": 1}', False),
        (Json([1, 2]), "[2, 1]", False),
        (Json([]), "[" * 5000, False),
        (Yaml({"on_day": "2026-03-14", "n": [1]}), "# Mine\nn: [1]\non_day: 2026-03-14", True),
        (Yaml({"a": {"n": 1}, "b": {"n": 2}}), "a: &a {n: 1}\nb: {<<: *a, n: 2}", True),
        (Yaml({"n": 1}), "n: 2\nn: 1", False),
        (Yaml({"n": 1}), "n: &n [*n]", False),
        (Lines("a\n b\n"), "a  \r\n b\r\n\r\n", True),
        (Lines("a\n b\n"), "a\nb\n", False),
        (Lines("a\nb", ordered=False), "b\na\n", True),
        (PEGS, f"BEGIN TRANSACTION;{STOCK}{ADD} CREATE INDEX i ON stock(item); COMMIT; -- done", True),
        (PEGS, f"{STOCK}{ADD}{ADD}", False),
        (PEGS, f"{STOCK}{ADD}{ADD} DELETE FROM stock WHERE id > 2;", True),
        (PEGS, f"{STOCK}{ADD} UPDATE stock SET count = count + 1 WHERE note IS NOT NULL;", False),
        (PEGS, f"{STOCK}{ADD} CREATE TABLE more (a);", False),
        (PEGS, f"{STOCK}{ADD} DROP TABLE stock;", False),
        (PEGS, f"{STOCK}{ADD} SELECT 1;", False),
        (PEGS, f"{STOCK}INSERT INTO stock VALUES ('", False),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_file_is_compared_by_what_it_says(wanted, text, holds):
    assert wanted.match.holds(text) == holds


def test_a_seed_is_told_of_content_that_cannot_be_read():
    with pytest.raises(worldsim.Error, match="Sqlite cannot be read"):
        Sqlite("INSERT INTO nowhere VALUES (1);")


CELLS = st.sampled_from(["NULL", "0", "-2", "1.5", "'it''s; --'", "'a\nb'", "X'00ff'"])
CHANGES = st.one_of(
    st.builds("INSERT INTO stock (note) VALUES ({});".format, CELLS),
    st.builds("INSERT OR REPLACE INTO stock VALUES ({}, 'x', 1, {});".format, st.integers(1, 3), CELLS),
    st.builds("UPDATE stock SET count = count * 2 - 1, note = {} WHERE id IN (1, 3) OR note IS NULL;".format, CELLS),
    st.builds("DELETE FROM stock WHERE NOT (item = 'x' AND count >= {});".format, st.integers(0, 2)),
)


@given(st.lists(CHANGES, max_size=6))
def test_a_script_means_what_sqlite_makes_of_it(changes):
    script = STOCK + "\n".join(changes)
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(script)
        assert Sqlite(script).match.holds("\n".join(database.iterdump()))


def contents(world):
    return {path: file["content"] for path, file in world.at(world.rounds).tables["workspace.files"].items()}


def test_a_world_ends_with_files_of_every_kind_that_load(world):
    files = contents(world)
    own = {path for event in world.events if event.source.startswith("computer_") for _, path, _ in event.fixtures}
    assert 40 <= len(own | world.at(0).tables["workspace.files"].keys()) <= 80
    assert {path.rpartition(".")[2] for path in files} >= {"md", "csv", "pdf", "png", "log", "py", "gitignore"}
    for path in own:
        if path.endswith(".csv"):
            assert len({len(row) for row in csv.reader(io.StringIO(files[path]))}) == 1, path
    [dump] = [files[path] for path in own if path.endswith((".db", ".sqlite"))]
    with closing(sqlite3.connect(":memory:")) as database:
        for line in dump.splitlines():
            database.execute(line)
        assert Sqlite(dump).match.holds("\n".join(database.iterdump()))


def test_no_routine_writes_over_a_file(world):
    files = {}
    for event in world.events:
        for table, path, file in event.fixtures:
            if table == "workspace.files" and file:
                assert not event.source.startswith("computer_") or file["content"].startswith(files.get(path, ""))
                files[path] = file["content"]


@pytest.mark.parametrize("trait", ["british", "american"])
def test_every_repository_passes_its_tests_and_every_database_loads(tmp_path, trait):
    words = Library().packs[0].words
    parse = parser_for(words.get(f"respell_{trait}", []) + words["respell_united_states"] * (trait == "american"))

    def say(phrase):
        return "".join(part if isinstance(part, str) else "1" for part in parse(phrase))

    for repository in words["computer_repositories"]:
        module = repository["module"]
        changes = words[f"computer_{module}_changes"]
        for name, part in ((module, "code"), (f"test_{module}", "test")):
            (tmp_path / f"{name}.py").write_text("\n\n".join(say(scene[part]) for scene in [repository, *changes]))
    run = subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout
    for hobby in ("birds", "stars", "maps", "walking"):
        [base] = words[f"computer_{hobby}_database"]
        rows = [row for entry in words[f"computer_{hobby}_entries"] for row in entry["rows"]]
        with closing(sqlite3.connect(":memory:")) as database:
            for line in [*base["statements"], *(f"INSERT INTO {base['table']} VALUES ('', {row})" for row in rows)]:
                database.execute(say(line))
