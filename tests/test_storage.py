import json
import os
import pickle
import shutil

import duckdb
import pytest
from filelock import FileLock
from support import ROOT, SMALL, contents, play, python

import worldsim
from worldsim.simulation import pack

DIGEST = (
    "import worldsim; w = worldsim.simulate('event_producer', seed=4, days=40, rounds=400, path='w'); print(w.digest)"
)


@pytest.fixture
def stored(tmp_path):
    return worldsim.simulate("architect", seed=1, path=tmp_path / "w", **SMALL)


def test_the_same_recipe_gives_the_same_bytes_under_any_hash_seed_zone_and_locale(tmp_path):
    folders = []
    for hash_seed, zone, locale in (("1", "Asia/Tokyo", "C"), ("2", "America/Sao_Paulo", "de_DE.UTF-8")):
        (folder := tmp_path / hash_seed).mkdir()
        done = python(
            "-c", DIGEST, cwd=folder, env=os.environ | {"PYTHONHASHSEED": hash_seed, "TZ": zone, "LC_ALL": locale}
        )
        assert done.stdout.strip() == worldsim.simulate("event_producer", seed=4, **SMALL).digest, done.stderr
        folders.append({name: data for name, data in contents(folder / "w").items() if name != "fixtures.duckdb"})
    assert folders[0] == folders[1]
    assert worldsim.simulate("event_producer", seed=5, **SMALL).digest != done.stdout.strip()


def dump(path):
    with duckdb.connect(path, read_only=True) as connection:
        tables = connection.sql("select table_schema || '.' || table_name from information_schema.tables").fetchall()
        return {name: connection.sql(f"select * from {name}").fetchall() for (name,) in tables}


def test_deleted_projections_come_back_the_same(stored):
    before, tables = contents(stored.path), dump(stored.path / "fixtures.duckdb")
    assert len(tables["workmail.messages"]) == len(stored.at(400).tables["workmail.messages"]) > 0
    shutil.rmtree(stored.path / "logs")
    for name in ("fixtures.duckdb", "persona.yaml"):
        (stored.path / name).unlink()
    worldsim.load(stored.path)
    after = contents(stored.path)
    assert dump(stored.path / "fixtures.duckdb") == tables
    assert all(after[name] == data for name, data in before.items() if name != "fixtures.duckdb")


def test_projections_follow_an_advance(stored):
    stored.advance(150)
    assert len(dump(stored.path / "fixtures.duckdb")["logs.entries"]) == len(stored.at(550).logs)
    assert worldsim.load(stored.path).digest == stored.digest


def test_opening_querying_and_grading_need_no_seed(stored, monkeypatch):
    monkeypatch.setattr(pack, "load_pack", lambda *_: pytest.fail("A pack was loaded."))
    opened = worldsim.load(stored.path)
    assert opened.tasks() == stored.tasks() != []
    named = {name for (name,) in opened.at(200).sql("select name from contacts.contacts").fetchall()}
    assert named >= {person.name for person in opened.persona.cast}
    assert all(play(task).finish().passed for task in opened.tasks())


def test_a_torn_last_line_is_not_part_of_the_world_and_is_written_over(stored):
    log = stored.path / "events.jsonl"
    whole = log.read_bytes()
    log.write_bytes(whole[:-40])
    torn = worldsim.load(stored.path)
    assert torn.rounds == 399
    torn.advance(1)
    assert log.read_bytes() == whole


@pytest.mark.parametrize("damage", ["flip", "drop", "swap"])
def test_damage_names_its_round(stored, damage):
    log = stored.path / "events.jsonl"
    lines = log.read_bytes().splitlines(keepends=True)
    lines[123:125] = {
        "flip": [lines[123].replace(b'"round":123', b'"round":124'), lines[124]],
        "drop": [lines[124]],
        "swap": [lines[124], lines[123]],
    }[damage]
    log.write_bytes(b"".join(lines))
    with pytest.raises(worldsim.Error, match="damaged at round 123"):
        worldsim.load(stored.path)


def test_an_edited_verifier_is_noticed(stored):
    file = stored.path / "tasks.json"
    file.write_bytes(file.read_bytes().replace(b'"one_of":["', b'"one_of":["x', 1))
    with pytest.raises(worldsim.Error, match=r"tasks\.json is damaged"):
        worldsim.load(stored.path).tasks()


def test_a_later_format_is_refused(stored):
    file = stored.path / "world.json"
    file.write_text(json.dumps(json.loads(file.read_text()) | {"format": 99}))
    with pytest.raises(worldsim.Error, match="upgrade worldsim"):
        worldsim.load(stored.path)


def test_there_is_one_writer_at_a_time_and_any_number_of_readers(stored):
    other = worldsim.load(stored.path)
    with FileLock(stored.path / ".lock"):
        assert worldsim.load(stored.path).rounds == 400
        with pytest.raises(worldsim.Error, match="Another process is writing"):
            stored.advance(5)
    assert stored.advance(5).rounds == 405
    with pytest.raises(worldsim.Error, match="has changed since it was opened"):
        other.advance(5)
    assert (other.rounds, worldsim.load(stored.path).rounds) == (400, 405)


def test_a_folder_that_holds_something_is_never_written_to(stored, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "thesis.txt").write_text("years of work")
    for write in (
        lambda path: worldsim.simulate("architect", path=path),
        lambda path: worldsim.build(path, eval=1, train=1),
        lambda path: worldsim.export(stored.tasks(), path),
        lambda path: stored.fork(10, path),
        stored.at(10).save,
    ):
        for path in (tmp_path / "mine", tmp_path / "mine" / "thesis.txt"):
            with pytest.raises(worldsim.Error, match="already holds something"):
                write(path)
    assert contents(tmp_path / "mine") == {"thesis.txt": b"years of work"}


def test_a_snapshot_saves_into_an_empty_folder_with_an_awkward_name(stored, tmp_path):
    (folder := tmp_path / 'it\'s; a "folder"').mkdir()
    stored.at(300).save(folder)
    assert sorted(path.name for path in folder.iterdir()) == ["fixtures.duckdb", "logs", "persona.yaml"]


def test_tasks_pickle_small_and_play_in_another_process(stored, tmp_path):
    in_memory = worldsim.simulate("architect", seed=2, **SMALL)
    branch = in_memory.fork(200)
    tasks = [
        stored.tasks()[0],
        in_memory.tasks()[0],
        *branch.inject("unpaid_bill"),
        *worldsim.ladder(in_memory.tasks()[0], conflicts=3),
    ]
    assert all(len(pickle.dumps(task)) < 60_000 for task in tasks)
    (tmp_path / "tasks.pickle").write_bytes(pickle.dumps(tasks))
    script = (
        "import pickle, sys; from support import play\n"
        "for task in pickle.load(open(sys.argv[1], 'rb')): print(task.snapshot.digest, play(task).finish().passed)"
    )
    done = python("-c", script, tmp_path / "tasks.pickle", cwd=ROOT / "tests")
    assert done.stdout.splitlines() == [f"{task.snapshot.digest} True" for task in tasks], done.stderr


def test_a_task_refuses_a_world_that_was_replaced(stored):
    task = pickle.dumps(stored.advance(1).tasks()[0])
    shutil.rmtree(stored.path)
    worldsim.simulate("architect", seed=99, path=stored.path, **SMALL)
    with pytest.raises(worldsim.Error, match="no longer the one"):
        pickle.loads(task).episode()
