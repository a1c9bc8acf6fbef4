"""The built-in loop, through litellm, against a scripted server."""

import json

import pytest
from scripted_model import OVERFLOW, Failure, calls, following, in_turn, says, scripted_model
from support import contents, evaluate, reads, steps_as_calls, writes

import worldsim

MODEL = "openai/scripted"


@pytest.fixture
def task(task_of):
    return task_of("move_meeting")


def run(tasks, script, **settings):
    with scripted_model(script) as server:
        return evaluate(tasks, MODEL, api_base=server.url, **settings), server.requests


def test_a_model_gets_the_worlds_date_and_every_schema_and_its_use_is_counted(task):
    report, requests = run(task, following([task]), price=(2, 10), temperature=0, tool_mode="tool")
    turns = len(task.reference) + 1
    assert report.pass_at(1) == 1 and report.trials[0].turns == turns
    assert f"{task.time:%Y-%m-%d}" in requests[0]["messages"][0]["content"] and requests[0]["temperature"] == 0
    assert len(requests[0]["tools"]) == len(task.episode().tools)
    assert report.tokens == {"input": 1000 * turns, "output": 100 * turns}
    assert report.cost == pytest.approx(0.003 * turns)


def test_a_model_is_not_sent_more_tools_than_openai_takes_unless_that_is_asked_for(task):
    report, requests = run(task, following([task]))
    assert len(task.episode().tools) > 128 and report.conditions.tool_mode == "skill"
    assert report.pass_at(1) == 1 and all(len(request["tools"]) <= 128 for request in requests)


def test_a_listed_model_is_priced_by_litellm(task):
    with scripted_model(in_turn(says("No."))) as server:
        assert 0 < evaluate(task, "openai/gpt-4o-mini", api_base=server.url, max_cost=1).cost < 0.01
    assert run(task, in_turn(says("No.")))[0].cost is None


def test_skill_mode_sends_a_schema_once_it_is_fetched(task):
    [step] = writes(task)
    script = in_turn(
        calls(("get_tool_schema", {"tool_names": [step.tool]})), calls((step.tool, step.arguments)), says("Moved.")
    )
    report, requests = run(task, script, tool_mode="skill")
    assert [[tool["function"]["name"] for tool in request["tools"]] for request in requests[:2]] == [
        ["get_tool_schema"],
        ["get_tool_schema", step.tool],
    ]
    assert report.pass_at(1) == 1


def test_it_survives_everything_that_a_server_can_throw_at_it(task):
    script = in_turn(
        Failure(429),
        Failure(503),
        Failure(500, stall=2),
        calls(("calendar_list_events", '{"date": "2026-01-0'), ("no_such_tool", {}), ("todo_list_tasks", "[]")),
        says(""),
        says(None),
        calls(*steps_as_calls(reads(task)), ids=False),
        OVERFLOW,
        OVERFLOW,
        calls(*steps_as_calls(writes(task))),
        says("Moved."),
    )
    report, requests = run(task, script, request_timeout=1)
    [trial] = report.trials
    assert (trial.status, trial.passed, trial.reply, trial.turns, len(requests)) == ("graded", True, "Moved.", 6, 11)
    mistakes = [
        json.loads(message["content"])["error"] for message in requests[4]["messages"] if message["role"] == "tool"
    ]
    assert "invalid JSON" in mistakes[0] and "Unknown tool" in mistakes[1] and len(mistakes) == 3
    # What goes back to the provider is well formed, whatever came from it.
    made = [call for message in requests[-1]["messages"] for call in message.get("tool_calls") or ()]
    assert all(isinstance(json.loads(call["function"]["arguments"]), dict) for call in made)
    answered = [message["tool_call_id"] for message in requests[-1]["messages"] if message["role"] == "tool"]
    assert answered == [call["id"] for call in made] and len(set(answered)) == len(made)
    dropped = [str(request["messages"]).count("dropped to make room") for request in requests[7:10]]
    assert dropped[0] == 0 < dropped[1] < dropped[2] and "dropped to make room" not in str(trial.messages)


@pytest.mark.parametrize(
    ("failure", "requests_made", "named"),
    [
        (Failure(500), 3, "InternalServerError"),
        (Failure(401, "Bad key sk-mine"), 1, "Bad key [key]"),
        (OVERFLOW, 1, "skill mode"),
    ],
)
def test_a_providers_failure_is_no_zero_for_the_agent(task, failure, requests_made, named, tmp_path):
    report, requests = run(task, lambda _: failure, retries=2, api_key="sk-mine", path=tmp_path / "run")
    assert (report.errors, report.graded, len(requests)) == ({"provider_error": 1}, [], requests_made)
    assert report.pass_at(1) != report.pass_at(1) and named in str(report)
    assert not any(b"sk-mine" in data for data in contents(tmp_path / "run").values())


@pytest.mark.parametrize(
    ("script", "settings", "stop", "cause"),
    [
        (lambda _: calls(("todo_list_tasks", {})), {"max_turns": 5}, "turns", "looped"),
        (
            lambda request: calls(("todo_list_tasks", {"offset": len(request["messages"])})),
            {"max_turns": 5},
            "turns",
            "ran out of turns",
        ),
        (lambda _: calls(("todo_list_tasks", {})), {"timeout": 0.0001}, "time", "ran out of turns"),
        (
            lambda request: OVERFLOW if len(request["messages"]) > 2 else calls(("todo_list_tasks", {})),
            {},
            "context",
            "ran out of turns",
        ),
        (lambda _: says(""), {}, "reply", "source missed"),
    ],
)
def test_a_limit_ends_the_trial_which_is_still_graded(task, script, settings, stop, cause):
    [trial] = run(task, script, **settings)[0].graded
    assert (trial.stop, trial.score, trial.cause) == (stop, 0, cause)


def test_the_spending_cap_stops_a_run_which_resumes_under_a_higher_one(task, tmp_path):
    each = 0.003 * (len(task.reference) + 1)
    settings = {"trials": 4, "price": (2, 10), "concurrency": 1, "path": tmp_path / "run"}
    capped, _ = run(task, following([task]), max_cost=1.5 * each, **settings)
    assert capped.errors == {"over_budget": 1, "not_run": 2} and "spending cap" in capped.stopped
    assert 1.5 * each <= capped.cost + 1e-9 <= 1.5 * each + 0.0031
    assert run(task, following([task]), max_cost=1.5 * each, **settings)[1] == []
    resumed, requests = run(task, following([task]), max_cost=10, **settings)
    assert (resumed.pass_all(4), len(requests)) == (1, 3 * (len(task.reference) + 1))
    assert resumed.cost == pytest.approx(capped.cost + 3 * each)


def test_a_cap_that_cannot_be_kept_and_an_unknown_model_are_errors(task):
    with pytest.raises(worldsim.Error, match="needs the price"):
        evaluate(task, MODEL, max_cost=1)
    with pytest.raises(worldsim.Error, match="did you mean 'reference'"):
        evaluate(task, "refrence")


def test_a_run_stops_when_the_provider_is_down(task):
    report, requests = run(task, lambda _: Failure(401), trials=100, concurrency=1)
    assert len(requests) == 20 and report.errors == {"provider_error": 20, "not_run": 80}


def judged(tasks, agent, script, **settings):
    with scripted_model(script) as server:
        return evaluate(tasks, agent, judge=MODEL, judge_api_base=server.url, retries=0, **settings), server.requests


def test_the_judge_takes_a_capped_share_and_never_passes_a_failed_run(task):
    harsh, [request] = judged(
        task, "reference", lambda _: says('```json\n{"score": 0, "reasoning": "Curt."}\n```'), judge_weight=0.2
    )
    assert (harsh.pass_at(1), harsh.score) == (1, 0.8) and worldsim.regrade(harsh).score == 0.8
    assert json.loads(request["messages"][1]["content"])["request"] == task.query
    kind, requests = judged(task, "idle", lambda _: says('{"score": 1}'))
    assert (kind.pass_at(1), kind.score, requests) == (0, 0, [])
    with pytest.raises(worldsim.Error, match="judge_weight"):
        evaluate(task, "idle", judge=MODEL, judge_weight=0.5)


@pytest.mark.parametrize("reply", [Failure(500), says("Looks good to me!"), says('{"score": 7}')])
def test_a_broken_judge_is_an_error_and_only_the_judge_runs_again(task, reply, tmp_path):
    played = []

    def agent(episode):
        played.extend(episode.call(*call) for call in steps_as_calls(writes(task)))

    broken, _ = judged(task, agent, lambda _: reply, path=tmp_path / "run")
    assert broken.errors == {"judge_error": 1} and broken.trials[0].score is None
    mended, _ = judged(task, agent, lambda _: says('{"score": 0.5}'), path=tmp_path / "run")
    assert (mended.score, len(played)) == (0.95, 1)
