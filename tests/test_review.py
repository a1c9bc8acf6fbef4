"""Decisions on a dataset's tasks: stored beside it, and honoured."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import contents
from typer.testing import CliRunner

import worldsim
from worldsim.cli import app
from worldsim.datasets import review


@pytest.fixture
def copy(dataset, tmp_path):
    return worldsim.load_dataset(shutil.copytree(dataset.path, tmp_path / "copy"))


def test_a_decision_is_stored_beside_the_splits_and_disturbs_none(copy):
    before, (good, bad, noted) = contents(copy.path), [task for task in copy.train if not task.twin_id][:3]
    review.decide(copy, good, "accepted")
    review.decide(copy, bad.id, "rejected", "two readings")
    review.decide(copy, noted, note="look again")

    again = worldsim.load_dataset(copy.path)
    assert {key: (found.verdict, found.note) for key, found in review.decisions(again).items()} == {
        good.id: ("accepted", ""),
        bad.id: ("rejected", "two readings"),
        noted.id: ("undecided", "look again"),
    }
    assert review.kept(again, again.train) == [task for task in copy.train if task != bad]
    assert before.items() <= contents(copy.path).items()


@pytest.mark.parametrize("mode", ["proactive", "quiet"])
def test_rejecting_either_of_a_pair_drops_both_until_it_is_taken_back(copy, mode):
    tasks = [*copy.eval, *copy.train]
    task = next(task for task in tasks if task.mode == mode)
    review.decide(copy, task, "rejected")
    review.decide(copy, task.twin_id, "accepted")
    assert {task.id for task in set(tasks) - set(review.kept(copy, tasks))} == {task.id, task.twin_id}
    review.decide(copy, task, "undecided")
    assert review.kept(copy, tasks) == tasks


def test_the_last_verdict_and_the_last_note_stand_and_the_file_only_grows(copy):
    task, path = copy.eval[0], copy.path / review.FILE
    verdicts = st.sampled_from(["accepted", "rejected", "undecided"])

    @given(st.lists(st.tuples(verdicts, st.none()) | st.tuples(st.none() | verdicts, st.text()), max_size=3))
    def holds(steps):
        path.write_bytes(b"")
        verdict, note = "undecided", ""
        for new_verdict, new_note in steps:
            stored = path.read_bytes()
            returned = review.decide(copy, task, new_verdict, new_note)
            verdict, note = new_verdict or verdict, note if new_note is None else new_note
            assert (returned.verdict, returned.note) == (verdict, note)
            assert review.decisions(copy) == {task.id: returned}
            assert path.read_bytes().startswith(stored)

    holds()


def test_a_torn_line_is_dropped_and_a_damaged_one_stops_everything(copy):
    (first, second), path = copy.eval[:2], copy.path / review.FILE
    review.decide(copy, first, "rejected")
    path.write_bytes(path.read_bytes() + b'{"task_id": "tor')
    assert list(review.decisions(copy)) == [first.id]
    review.decide(copy, second, "accepted")
    assert list(review.decisions(copy)) == [first.id, second.id]

    path.write_bytes(path.read_bytes().replace(b"accepted", b"acc"))
    with pytest.raises(worldsim.Error, match="damaged at line 2"):
        review.kept(copy, copy.eval)


def test_reviewers_at_once_lose_nothing(copy):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda task: review.decide(copy, task, "accepted"), copy.eval))
    assert review.decisions(copy).keys() == {task.id for task in copy.eval}


def test_a_bad_decision_is_refused_and_not_stored(copy):
    task = copy.eval[0]
    for arguments, why in [
        (("nope", "accepted"), "no task 'nope'"),
        ((task, "reject"), "'rejected'"),
        ((task,), "a verdict, a note or both"),
        ((task, None, "\ud800"), "(?i)unicode"),
    ]:
        with pytest.raises(worldsim.Error, match=why):
            review.decide(copy, *arguments)
    assert not (copy.path / review.FILE).exists()


def test_exports_leave_out_what_is_rejected(copy, tmp_path):
    wanted = next(task for task in copy.eval if not task.twin_id)
    for task in [*copy.eval, *copy.train]:
        if task != wanted and task.mode != "quiet":
            review.decide(copy, task, "rejected")
    worldsim.export(copy, tmp_path / "all")
    assert [path.name for path in (tmp_path / "all").glob("*/*")] == [wanted.id]
    assert CliRunner().invoke(app, ["export", str(copy.path), str(tmp_path / "one"), "--split", "eval"]).exit_code == 0
    assert [path.name for path in (tmp_path / "one").iterdir()] == [wanted.id]
