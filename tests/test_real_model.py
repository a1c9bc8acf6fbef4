"""The built-in loop, and simulation by a model, against a real model. A small one proves only the plumbing."""

import os

import pytest
from scripted_model import calls
from support import evaluate

import worldsim
from worldsim.llm import Model, ProviderError

API_BASE = os.environ.get("WORLDSIM_TEST_API_BASE")
pytestmark = [
    pytest.mark.real,
    pytest.mark.skipif(not API_BASE, reason="Set WORLDSIM_TEST_API_BASE to a local OpenAI-compatible server."),
]
SETTINGS = {"api_base": API_BASE, "temperature": 0, "max_tokens": 100, "max_turns": 3, "concurrency": 1}


def show_examples(monkeypatch, tool, examples):
    """A tiny model calls no tool until it has seen that done."""
    shown = []
    for request, arguments in examples.items():
        turn = calls((tool, arguments))
        result = {"role": "tool", "tool_call_id": turn["tool_calls"][0]["id"], "content": "{}"}
        shown += [{"role": "user", "content": request}, turn, result]
    complete = Model.complete
    monkeypatch.setattr(
        Model, "complete", lambda self, sent, tools: complete(self, [sent[0], *shown, *sent[1:]], tools)
    )


@pytest.mark.parametrize("mode", ["cold", "tool", "skill"])
def test_episodes_complete_and_regrade(task_of, mode, monkeypatch):
    requests = {
        "Move the budget meeting.": "budget",
        "Shift my dentist visit to Friday.": "dentist",
        "Fix the review.": "review",
    }
    if mode == "tool":
        show_examples(monkeypatch, "calendar_search_events", {text: {"query": word} for text, word in requests.items()})
    elif mode == "skill":
        show_examples(
            monkeypatch, "get_tool_schema", {text: {"tool_names": ["calendar_search_events"]} for text in requests}
        )
    options = {"tool_mode": "skill"} if mode == "skill" else {"one_service": True}
    report = evaluate([task_of("move_meeting"), task_of("book_slot")], "openai/local", **SETTINGS, **options)
    print(report, [trial.calls for trial in report.trials])
    assert not report.errors
    assert all(trial.usage.input_tokens > 500 and trial.usage.output_tokens > 0 for trial in report.trials)
    replayed = [trial.replay(report.tasks[trial.task_id], report.conditions) for trial in report.trials]
    assert mode == "cold" or any(call.ok for episode in replayed for call in episode.calls)
    assert worldsim.regrade(report).trials == report.trials


@pytest.mark.filterwarnings("ignore:.*(open seeds failed|thrown away)")
def test_nothing_invalid_that_it_writes_enters_a_world(tmp_path):
    llm = worldsim.LLM("openai/local", api_base=API_BASE, cache=tmp_path / "cache", temperature=0, max_tokens=150)
    settings = {"seed": 1, "days": 16, "rounds": 30, "noise_ratio": 0.5, "progress": False}
    pools = {"task_seeds": "shared_gift", "noise_seeds": "stray_idea", "model_rounds": 2}
    world = worldsim.simulate("teacher", model=llm, narrator=llm, path=tmp_path / "world", **settings, **pools)
    print(llm, world.rejections, world.recipe.narration)
    assert llm.spending["total"]["output_tokens"] > 0 and worldsim.check(world.path).ok
    for matter in world.recipe.matters:
        entered = matter.task or (matter.kind == "noise" and matter.moments)
        assert entered or any(fault.seed == matter.seed and fault.detail for fault in world.rejections)
    try:
        done = worldsim.author("test a refund dispute", tmp_path / "out", model=llm, n=1, days=16, rounds=30)
    except worldsim.Error as error:
        print(error)
        assert not (tmp_path / "out").exists() and not isinstance(error, ProviderError)
    else:
        assert worldsim.check(done.dataset.path).ok
