"""Real Android. The tests that reach adb are in android/inside.py, and run in a sandbox."""

import os
import pickle
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from android import sandbox
from hypothesis import given
from hypothesis import strategies as st

from worldsim import Error
from worldsim.devices.android import Android
from worldsim.devices.android.telephony import same_number

INSIDE = Path(__file__).parent / "android/inside.py"


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    if missing := sandbox.what_is_missing():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(missing)
    results = tmp_path_factory.mktemp("android")
    options = ["-q", "-p", "no:cacheprovider", "--junitxml", "/results/junit.xml"]
    done = sandbox.run_inside(["-m", "pytest", *options, INSIDE], results, timeout=900)
    assert done.returncode in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED), done.stdout + done.stderr
    return list(ElementTree.parse(results / "junit.xml").iter("testcase"))


@pytest.mark.parametrize("name", re.findall(r"def (test_\w+)", INSIDE.read_text(encoding="utf-8")))
def test_over_real_adb(outcomes, name):
    cases = [case for case in outcomes if case.get("name").partition("[")[0] == name]
    faults = [f"{fault.tag}: {fault.text}" for case in cases for fault in case]
    assert cases and not faults, "\n".join(faults)


def test_a_source_of_phones_pickles_and_needs_a_serial():
    for android in (Android(["one", "two"], allow_wiping=True), Android.emulator("mine"), Android.redroid()):
        assert vars(pickle.loads(pickle.dumps(android))) == vars(android)
    for nothing in ("", []):
        with pytest.raises(Error, match="serials"):
            Android(nothing)


@given(st.integers(0, 999), st.integers(0, 999))
def test_a_number_is_the_same_however_it_is_written(one, other):
    assert same_number(f"+44 7700 900{one:03}", f"(07700) 900-{other:03}") == (one == other)
    assert same_number(f"+44 7700 900{one:03}", f"07700900{one:03}")
    assert not same_number(f"+44 7700 900{one:03}", f"{one:03}") and not same_number("Bank", "Shop")


def nodes(node):
    return [node, *(found for child in node.get("children", ()) for found in nodes(child))]


@pytest.mark.real
def test_on_a_real_emulator(task_of):
    serial = os.environ.get("WORLDSIM_ANDROID_SERIAL") or pytest.skip("Set WORLDSIM_ANDROID_SERIAL to an emulator's.")
    import adbutils

    task, words = task_of("move_meeting"), """ O'Neil's "50%s" $HOME 你好"""
    memos = task.snapshot.tables["phone.memos"].values()
    with task.episode(android=Android(serial)) as episode:
        assert episode.call("phone_screen")["tree"]["children"]
        shell = adbutils.device(serial).shell

        def open_app(package):
            shell(f"monkey -p {package} --pct-syskeys 0 1 && sleep 3")
            return nodes(episode.call("phone_screen")["tree"])

        for package in ("org.fossify.calendar", "org.isoron.uhabits", "org.totschnig.myexpenses", "com.gmailclone"):
            open_app(package)
        names = [contact["name"] for contact in task.snapshot.tables["contacts.contacts"].values()]
        assert any(node.get("text") in names for node in open_app("com.google.android.contacts"))
        field = next(node for node in open_app("org.fossify.notes") if "EditText" in node["class"])
        assert field["text"] in [memo["content"] for memo in memos] and episode.changes == []
        left, top, right, bottom = map(int, re.findall(r"\d+", field["bounds"]))
        episode.call("phone_tap", {"x": (left + right) // 2, "y": (top + bottom) // 2})
        episode.call("phone_type", {"text": words})
        episode.call("phone_press", {"key": "home"})
        assert [(change.table, change.record["content"]) for change in episode.changes] == [
            ("phone.memos", field["text"] + words)
        ]
