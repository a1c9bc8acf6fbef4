"""Real devices in episodes, runs and servers: closed at every end, replayed without them, never the agent's fault."""

import asyncio
import base64
import gc
import json
import os
import re
import shutil
import signal
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import httpx
import pytest
from fake_devices import MEMOS, Rack, off_the_phone, picture, tap
from hypothesis import given
from hypothesis import strategies as st
from mcp import Client
from scripted_model import calls, following, in_turn, says, scripted_model
from support import ROOT, agent_that, evaluate, python, reads, steps_as_calls
from test_phone_tasks import injected, seed_of, simply, small  # noqa: F401

import worldsim
from worldsim.devices.phone import records
from worldsim.devices.phone.simulated import SimulatedPhone
from worldsim.harness.causes import cause_of
from worldsim.harness.settings import EpisodeOptions
from worldsim.harness.trial import Trial, Usage, stored_calls
from worldsim.services.kit import Refused
from worldsim.tasks.command_checks import ExitCode
from worldsim.tasks.hardware import DeviceError

NOTE = ("notes_create", {"title": "Mine"})


@pytest.fixture(scope="module")
def task(world):
    return off_the_phone(world)


@pytest.fixture
def rack():
    return Rack()


def decoded(text):
    return base64.b64decode(text, validate=True)


@pytest.mark.parametrize("end", ["finish", "close", "with", "drop"])
def test_every_end_of_an_episode_frees_its_phone(task, rack, end):
    episode = task.episode(android=rack)
    assert "error" not in episode.call(*tap()) and rack.taken == 1
    if end == "drop":
        del episode
        gc.collect()
    elif end == "with":
        with pytest.raises(KeyError), episode:
            raise KeyError
    else:
        getattr(episode, end)()
        assert "finished" in episode.call(*tap())["error"]
    assert rack.taken == 0


def test_an_episode_left_open_is_closed_at_exit():
    code = """if True:
        import fake_devices
        from worldsim.tasks.session import Session
        from sandpit import Sandpit
        fake_devices.FakePhone.close = lambda _: print("closed")
        kept = Session(Sandpit().snapshot, fake_devices.toolbox_with(), {}, android=fake_devices.Rack())
    """
    done = python("-c", code, cwd=ROOT / "tests")
    assert (done.stdout, done.stderr) == ("closed\n", "")


def test_a_picture_is_returned_but_neither_audited_nor_counted(task):
    plain, seeing = task.episode(android=Rack()), task.episode(android=Rack(), screenshots=True, max_result_chars=200)
    assert "screenshot" not in plain.call(*tap()) and decoded(plain.call("phone_screenshot")["screenshot"]) == picture(
        1
    )
    result = seeing.call(*tap())
    assert decoded(result.pop("screenshot")) == picture(1) and result == seeing.calls[0].result and "tree" in result
    assert "screenshot" not in seeing.call(*NOTE) and "screenshot" not in plain.calls[1].result


def test_the_phone_meets_no_injected_fault_and_records_made_together_get_ids_of_their_own(task, rack):
    episode = task.episode(android=rack, error_rate=1)
    assert all("error" not in episode.call(*tap()) for _ in range(10)) and episode.time == task.time
    assert len([change for change in episode.changes if change.table == MEMOS.name]) == 20


def test_what_an_app_saved_late_outlives_a_refused_action(task, rack):
    with task.episode(android=rack) as episode:
        assert "restarted" in episode.call(*tap(4))["error"]
        assert [change.record["title"] for change in episode.changes] == ["Saved late"]


def test_a_task_that_real_apps_cannot_show_is_refused(task, rack):
    notice = task.evidence[0].model_copy(update={"table": "phone.notices", "logged": False})
    with pytest.raises(worldsim.Error, match="no real app shows"):
        task.model_copy(update={"evidence": [notice]}).episode(android=rack)
    assert not rack.phones


def test_a_refused_call_leaves_the_simulated_screen_as_it_was(task, monkeypatch):
    swipe = SimulatedPhone.swipe

    def swipe_and_refuse(*arguments):
        swipe(*arguments)
        raise Refused("No.")

    episode, pull = task.episode(), {"x": 100, "y": 0, "to_x": 100, "to_y": 600}
    before = episode.call("phone_screen")
    assert episode.fork().call("phone_swipe", pull) != before
    monkeypatch.setattr(SimulatedPhone, "swipe", swipe_and_refuse)
    assert episode.call("phone_swipe", pull) == {"error": "No."} and episode.call("phone_screen") == before


def test_finishing_waits_for_the_phones_action_and_does_not_count_it(task, rack):
    episode = task.episode(android=rack)
    with ThreadPoolExecutor() as pool:
        call = pool.submit(episode.call, *tap(3))
        assert rack.waiting.wait(20)
        grade = pool.submit(episode.finish)
        with pytest.raises(TimeoutError):
            grade.result(0.1)
        assert rack.taken == 1
        rack.go.set()
    assert "finished" in call.result()["error"] and not grade.result().passed
    assert (episode.calls, episode.changes, rack.taken) == ([], [], 0)


def replayed(task, episode, **options):
    """Through JSON, as a run stores it."""
    details = {"status": "graded", "started": "", "seconds": 0, "stop": "reply", "turns": 0, "usage": Usage()}
    trial = Trial(task_id=task.id, number=0, messages=[], reply="", **details, **stored_calls(episode))
    return Trial.model_validate_json(trial.model_dump_json()).replay(task, EpisodeOptions(**options))


@given(
    made=st.lists(st.sampled_from([tap(), tap(1), tap(-1), NOTE, ("phone_screenshot", {})])), seed=st.integers(0, 99)
)
def test_a_replay_needs_no_phone_and_has_the_same_ids_errors_and_grade(task, made, seed):
    options = {"seed": seed, "error_rate": 0.5, "max_calls": 8}
    episode = task.episode(android=Rack(), **options)
    agent_that(*made)(episode)
    again = replayed(task, episode, android=True, **options)
    assert (again.calls, again.events, again.time) == (episode.calls, episode.events, episode.time)
    assert again.finish().to_data() == episode.finish().to_data()


def test_a_run_shares_one_phone_and_is_regraded_exported_and_resumed_without_it(task, rack, tmp_path):
    agent = agent_that(tap(), *steps_as_calls(task.reference))
    report = evaluate(task, agent, android=rack, trials=3, path=tmp_path / "run")
    assert (report.pass_at(1), len(rack.phones), rack.taken) == (1, 4, 0)
    again = worldsim.regrade(tmp_path / "run")
    assert [trial.grade for trial in again.trials] == [trial.grade for trial in report.trials]
    worldsim.export(again, tmp_path / "traces", format="claw-trace")
    assert len(list((tmp_path / "traces").iterdir())) == 3 and len(rack.phones) == 4
    assert len(evaluate(task, agent, android=Rack(), trials=4, path=tmp_path / "run").trials) == 4
    with pytest.raises(worldsim.Error, match="differs in android"):
        evaluate(task, agent, path=tmp_path / "run")


def test_a_broken_phone_gives_no_verdict_even_if_the_agent_goes_on(task, rack):
    def heedless(episode):
        agent_that(*steps_as_calls(task.reference))(episode)
        with suppress(worldsim.Error):
            episode.call(*tap(2))

    for agent in (heedless, agent_that(tap(2))):
        [trial] = evaluate(task, agent, android=rack).attempts
        assert (trial.status, trial.grade, rack.taken) == ("harness_error", None, 0) and "adb is gone" in trial.error
    episode = task.episode(android=rack)
    for act in (lambda: episode.call(*tap(2)), lambda: episode.call(*NOTE), episode.finish):
        with pytest.raises(DeviceError, match="The phone broke"):
            act()


def test_a_phone_that_cannot_be_had_costs_its_trial_and_not_the_run(task, rack):
    opened = iter([rack.open, lambda _: 1 / 0, rack.open])
    rack.open = lambda services: next(opened)(services)
    report = evaluate(task, "reference", android=rack, trials=2, concurrency=1)
    assert [trial.status for trial in report.attempts] == ["harness_error", "graded"]


def test_a_check_whose_engine_is_gone_gives_no_verdict(task, monkeypatch, tmp_path):
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/none.sock")
    verifier = task.verifier.model_copy(update={"checks": [*task.verifier.checks, ExitCode(command="true")]})
    [trial] = evaluate(task.model_copy(update={"verifier": verifier}), "reference").attempts
    assert trial.status == "harness_error" and "needs Docker" in trial.error
    with pytest.raises(worldsim.Error, match="A shell needs Docker"):
        evaluate(task, "reference", shell=True, path=tmp_path / "run")
    assert not (tmp_path / "run").exists()


def test_a_time_out_and_ctrl_c_free_the_phone(task, rack):
    over = threading.Event()

    def interrupt(_):
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        over.wait(20)

    [trial] = evaluate(task, lambda _: over.wait(20), android=rack, timeout=0.05).trials
    assert (trial.stop, rack.taken) == ("time", 0)
    with pytest.raises(KeyboardInterrupt):
        evaluate(task, interrupt, android=rack)
    assert (len(rack.phones), rack.taken) == (4, 0)
    over.set()


@pytest.fixture(scope="module")
def by_touch(small):  # noqa: F811
    seed = seed_of("habit", "texts", simply(lambda now, code: [records.add_habit(name=str(code))]))
    return injected(small, seed)


def test_failures_by_touch_get_their_causes(by_touch):
    solution, code = steps_as_calls(by_touch.reference), by_touch.acts[0].arguments["name"]

    def typing(text):
        return [(tool, given | {"text": text} if given.get("text") == code else given) for tool, given in solution]

    runs = {
        None: solution,
        "source missed": solution[:1],
        "saw everything but did not act": steps_as_calls(reads(by_touch)),
        "invented a value or date": typing("987654"),
        "acted imprecisely": typing("Quillon Hire"),
        "fell for a decoy": typing(str(by_touch.decoys[0].value)),
    }
    assert [evaluate(by_touch, agent_that(*made)).trials[0].cause for made in runs.values()] == list(runs)
    assert "cannot work a real phone" in evaluate(by_touch, "reference", android=Rack()).attempts[0].error


def test_a_model_that_sees_solves_a_task_on_the_simulated_phone(by_touch):
    with scripted_model(following([by_touch])) as server:
        report = evaluate(by_touch, "openai/gpt-4o", api_base=server.url)
    picture_url = server.requests[-1]["messages"][-1]["content"][-1]["image_url"]["url"]
    assert decoded(picture_url.removeprefix("data:image/png;base64,")).startswith(b"\x89PNG")
    assert report.trials[0].passed and worldsim.regrade(report).trials[0].grade == report.trials[0].grade


def test_going_back_often_is_no_loop_and_tapping_in_vain_is(task):
    back, screen = ("phone_press", {"key": "back"}), ("phone_screen", {})
    for made, looped in (([back, screen] * 5, False), ([back] * 5, True)):
        episode = task.episode()
        agent_that(*made)(episode)
        assert (cause_of(task, episode, episode.finish(), False) == "looped") == looped


@pytest.mark.parametrize(
    ("model", "screenshots", "sees"),
    [("gpt-4o", None, True), ("gpt-4o", False, False), ("scripted", None, False), ("scripted", True, True)],
)
def test_the_loop_sends_the_last_pictures_only_to_a_model_that_sees(task, rack, model, screenshots, sees):
    script = in_turn(calls(tap()), calls(tap()), calls(tap(), ("phone_screenshot", {}), NOTE), says("Done."))
    with scripted_model(script) as server:
        settings = {"api_base": server.url, "android": rack, "screenshots": screenshots}
        [trial] = evaluate(task, f"openai/{model}", **settings).trials
    sent = server.requests[-1]["messages"]
    shown = [[part for part in m["content"] if "image_url" in part] for m in sent if isinstance(m.get("content"), list)]
    pictures = [[decoded(part["image_url"]["url"].partition(",")[2]) for part in parts] for parts in shown]
    assert pictures == ([[picture(2)], [picture(3)] * 2] if sees else [])
    assert [message["role"] for message in sent[-4:]] == ["assistant", "tool", "tool", "tool", "user"][sees:][:4]
    assert all(len(message["content"]) < 1000 for message in sent if message["role"] == "tool")
    assert not re.search(r"[\w+/]{1000}", trial.model_dump_json())


@contextmanager
def served(task, **offer):
    """Yields the operator's client."""
    with worldsim.Server([task], **offer) as server:
        headers = {"Authorization": f"Bearer {server.token}"}
        with httpx.Client(base_url=server.url, headers=headers, trust_env=False, timeout=20) as http:
            http.start = lambda **options: http.post("/episodes", json={"task_id": task.id, **options})
            http.call = lambda opened, tool, arguments: http.post(
                f"/tools/{tool}", json=arguments, headers={"Authorization": f"Bearer {opened['token']}"}
            )
            yield http


def test_an_opening_can_decline_a_device_and_never_choose_one(task, rack):
    with served(task) as http:
        assert "offers no android" in http.start(android=True).json()["error"]
        assert "offers no shell" in http.start(shell=True).json()["error"]
    with served(task, android=rack) as http:
        for named in ("some-serial", ["some-serial"], {"serials": ["some-serial"]}):
            assert http.start(android=named).status_code == 422
        assert (http.start(android=False).status_code, rack.taken) == (201, 0)
        assert (http.start().status_code, rack.taken) == (201, 1)
    assert rack.taken == 0


def test_a_served_phone_holds_up_only_its_own_episode_and_is_freed_for_the_next(task, rack):
    with served(task, android=rack) as http, ThreadPoolExecutor() as pool:
        first = http.start().json()
        slow = pool.submit(http.call, first, *tap(3))
        assert rack.waiting.wait(20)
        queued, second = pool.submit(http.call, first, *tap()), pool.submit(http.start)
        assert http.call(http.start(android=False).json(), *NOTE).status_code == 200
        assert not (slow.done() or queued.done() or second.done())
        rack.go.set()
        assert slow.result().status_code == queued.result().status_code == 200
        http.delete(f"/episodes/{first['episode_id']}")
        broken = second.result().json()
        assert http.call(broken, *tap(2)).status_code == 503
        assert (http.post(f"/episodes/{broken['episode_id']}/finish").status_code, rack.taken) == (503, 0)


def test_a_client_that_gives_up_waiting_does_not_keep_the_phone(task, rack):
    with served(task, android=rack) as http:
        first = http.start().json()
        with pytest.raises(httpx.ReadTimeout):
            http.post("/episodes", json={"task_id": task.id}, timeout=0.3)
        http.delete(f"/episodes/{first['episode_id']}")
        assert all(rack.opened.acquire(timeout=20) for _ in ("the probe", "the first", "the one that nobody waits for"))
        assert http.start().status_code == 201


def test_mcp_gives_a_picture_as_an_image(task, rack):
    async def look(url):
        async with Client(url) as client:
            return (await client.call_tool("phone_screenshot", {})).content

    with served(task, android=rack) as http:
        text, image = asyncio.run(look(http.start().json()["mcp_url"]))
    assert list(json.loads(text.text)) == ["app", "tree"]
    assert (decoded(image.data), image.mime_type) == (picture(0), "image/png")


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed.")
def test_skill_md_saves_a_picture_and_prints_the_rest(task, rack, tmp_path):
    with served(task, android=rack) as http:
        token = http.start().json()["token"]
        skill = http.get("/SKILL.md", headers={"Authorization": f"Bearer {token}"}).text
        script = re.search(r"## phone_screenshot\n.*?```sh\n(.*?)```", skill, re.DOTALL)[1]
        environment = {"PATH": os.environ["PATH"], "WORLDSIM_URL": str(http.base_url), "WORLDSIM_TOKEN": token}
        printed = subprocess.run(["sh", "-c", script], env=environment, cwd=tmp_path, capture_output=True).stdout
    assert list(json.loads(printed)) == ["app", "tree"] and (tmp_path / "screen.png").read_bytes() == picture(0)


@pytest.mark.skipif(not shutil.which("node"), reason="Node.js is not installed.")
def test_the_openclaw_plugin_gives_a_picture_as_an_image(task, rack):
    code = """const tools = {};
    (await import(process.argv[2] + "/index.js")).default.register({ registerTool: (t) => (tools[t.name] = t) });
    console.log(JSON.stringify((await tools.phone_screenshot.execute("id", null)).content));"""
    [trial] = evaluate(task, worldsim.Command("node look.mjs {plugin}", files={"look.mjs": code}), android=rack).trials
    text, image = json.loads(trial.reply)
    assert list(json.loads(text["text"])) == ["app", "tree"] and decoded(image["data"]) == picture(0)
