"""The built-in loop against a real model. A small one proves the plumbing, and nothing about skill."""

import os

import pytest
from support import evaluate

import worldsim

API_BASE = os.environ.get("WORLDSIM_TEST_API_BASE")
pytestmark = [
    pytest.mark.real,
    pytest.mark.skipif(not API_BASE, reason="Set WORLDSIM_TEST_API_BASE to a local OpenAI-compatible server."),
]
SETTINGS = {"api_base": API_BASE, "temperature": 0, "max_tokens": 150, "max_turns": 4, "concurrency": 1}


@pytest.mark.parametrize("mode", [{"tool_mode": "skill"}, {"one_service": True}], ids=["skill", "tool"])
@pytest.mark.parametrize("forced", [False, True], ids=["free", "forced"])
def test_episodes_complete_and_regrade(one_of_each, mode, forced):
    # A tiny model calls no tool unless the server makes it.
    options = {"tool_choice": "required"} if forced else {}
    report = evaluate(one_of_each[:2], "openai/local", model_options=options, **SETTINGS, **mode)
    print(report, [trial.calls for trial in report.trials])
    assert not report.errors
    assert all(trial.usage.input_tokens > 500 and trial.usage.output_tokens > 0 for trial in report.trials)
    assert not forced or any(trial.calls for trial in report.trials)
    assert worldsim.regrade(report).trials == report.trials
