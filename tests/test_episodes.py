import json
from collections import Counter

import pytest
from support import play, reads, writes

import worldsim


def test_the_opening_messages_and_tools_are_in_openais_format(world, task_of):
    task = task_of("time_spent")
    episode = task.episode()
    system, user = episode.messages
    assert (system["role"], user["role"]) == ("system", "user")
    assert user["content"].startswith(task.query) and "one number" in user["content"]
    assert sorted(tool["function"]["name"] for tool in episode.tools) == sorted(
        name for name in worldsim.catalog().tools if name.startswith(tuple(world.toolbox.services))
    )
    assert all(
        tool["type"] == "function" and tool["function"]["parameters"]["type"] == "object" for tool in episode.tools
    )


def test_skill_mode_offers_a_tool_once_its_schema_is_fetched(task_of):
    task = task_of("move_meeting")
    episode = play(task, tool_mode="skill")
    assert "- calendar_update_event: Change an event" in episode.messages[0]["content"]
    assert [tool["function"]["name"] for tool in episode.tools] == ["get_tool_schema"]
    fetched = episode.call("get_tool_schema", {"tool_names": ["todo_list_tasks", "nope"]})
    assert "status" in fetched["todo_list_tasks"]["input_schema"]["properties"] and "error" in fetched["nope"]
    assert [tool["function"]["name"] for tool in episode.tools] == ["get_tool_schema", "todo_list_tasks"]
    assert episode.finish().passed


def test_a_fork_branches_a_rollout_part_way(task_of):
    task = task_of("move_meeting")
    trunk = play(task, reads(task))
    branch = trunk.fork()
    for step in writes(task):
        branch.call(step.tool, json.dumps(step.arguments))
    assert (branch.finish().score, trunk.finish().score) == (1, 0)
    assert len(branch.calls) == len(trunk.calls) + 1


def test_writes_are_events_and_a_finished_episode_takes_no_more(task_of):
    task = task_of("swap_in_cover")
    episode = play(task)
    assert [(event.kind, event.round) for event in episode.events] == [
        ("agent", task.round + 1),
        ("agent", task.round + 2),
    ]
    with pytest.raises(worldsim.Error, match="must be text"):
        episode.finish({"role": "assistant"})
    grade = episode.finish("Done.")
    assert "finished" in episode.call("todo_create_task", {"title": "x"})["error"]
    assert episode.finish("Again.") == grade and episode.reply == "Done."


def test_limits_on_calls_and_results(task_of):
    episode = task_of("move_meeting").episode(max_calls=2, max_result_chars=300)
    result = episode.call("workmail_list_messages", {"query": "the"})
    assert "truncated" in result and len(result["text"]) == 300
    assert "error" not in episode.call("todo_create_task", {"title": "x"})
    assert "limit of 2 calls" in episode.call("todo_create_task", {"title": "y"})["error"]
    assert len(episode.changes) == 1


def test_injected_errors_are_seeded_and_change_nothing(task_of):
    task = task_of("move_meeting")

    def statuses(seed):
        episode = task.episode(error_rate=0.5, seed=seed)
        found = [episode.call("notes_create", {"title": "x"}).get("status") for _ in range(600)]
        assert len(episode.changes) == found.count("created")
        assert episode.time > task.time
        return found

    assert statuses(1) == statuses(1) != statuses(2)
    shares = Counter(statuses(1))
    assert shares[429] == pytest.approx(105, abs=30) and shares[500] == pytest.approx(105, abs=30)


def test_process_and_the_papers_score_stand_beside_the_reward(task_of):
    task = task_of("pick_quote")
    episode = task.episode(error_rate=0.5, seed=1)
    for step in task.reference:
        while "error" in episode.call(step.tool, step.arguments):
            pass
    grade, idle = episode.finish(), task.episode().finish()
    assert grade.process.errors == grade.process.errors_recovered > 0
    assert (grade.score, grade.claw_score, grade.process.evidence_seen) == (1, 1, 1)
    assert (idle.score, idle.claw_score, idle.process.evidence_seen) == (0, 0.2, 0)
    assert play(task, reads(task)).finish().shaped_score(0.25) == 0.25


def test_a_grade_prints_why(task_of):
    task = task_of("move_meeting")
    printed = str(play(task, task.decoys[0].steps).finish())
    assert printed.startswith("Failed, score 0")
    assert "missing" in printed and task.decoys[0].rule in printed


@pytest.mark.parametrize("options", [{"error_rate": 2}, {"tool_mode": "skills"}, {"max_calls": 0}])
def test_a_bad_option_is_an_error(task_of, options):
    with pytest.raises(worldsim.Error, match=next(iter(options))):
        task_of("move_meeting").episode(**options)
