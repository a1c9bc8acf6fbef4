"""What an earlier version stored must open whole. Never regenerate tests/stored: add a folder for a new format."""

import shutil

import pytest
from support import ROOT, play

import worldsim


@pytest.fixture
def stored(tmp_path):
    return shutil.copytree(ROOT / "tests/stored/format1", tmp_path / "format1")


def test_a_world_of_format_1(stored):
    world = worldsim.load(stored / "world")
    assert (world.rounds, world.digest[:16], world.at(30).digest[:16]) == (60, "48da3f37dfeb8258", "9764ba32662c6c3b")
    assert world.at(60).sql("select count(*) from contacts.contacts").fetchall() == [(len(world.persona.cast),)]
    assert (stored / "world/fixtures.duckdb").exists()
    assert [play(task).finish().passed for task in world.tasks()] == [True] * 7


def test_a_dataset_of_format_1(stored):
    dataset = worldsim.load_dataset(stored / "dataset")
    assert [play(task).finish().passed for task in dataset.eval] == [True] * 2
    assert worldsim.check(dataset.path).ok


def test_a_run_of_format_1(stored):
    assert worldsim.load_run(stored / "run").pass_all(1) == worldsim.regrade(stored / "run").pass_all(1) == 1
