"""Replies that a strong model wrote to the real prompts, played back in order. They are data, and model-written."""

import json

import pytest
from scripted_model import says, scripted_model
from scripted_writer import purpose_of
from support import ROOT, evaluate

import worldsim


@pytest.mark.parametrize("file", sorted((ROOT / "tests" / "model_written").iterdir()), ids=lambda file: file.stem)
def test_they_end_as_certified_tasks(file, tmp_path):
    case = json.loads(file.read_text(encoding="utf-8"))
    replies = iter(case["replies"])

    def script(request):
        recorded = next(replies, {"purpose": None})
        expected = recorded["purpose"] == purpose_of(request)
        return says(json.dumps(recorded["reply"]) if expected else f"Out of turn: {request['messages'][-1]}")

    with scripted_model(script) as server:
        llm = worldsim.LLM("openai/recorded", api_base=server.url, cache=tmp_path / "cache", concurrency=1)
        if "simulate" in case["call"]:
            tasks = worldsim.simulate(model=llm, progress=False, **case["call"]["simulate"]).tasks()
        else:
            tasks = worldsim.author(
                path=tmp_path / "out", model=llm, progress=False, **case["call"]["author"]
            ).dataset.eval
    assert len(server.requests) == len(case["replies"])
    assert len(tasks) == sum(one["purpose"] == "storyline" for one in case["replies"])
    assert evaluate(tasks, "reference").score == 1 and evaluate(tasks, "idle").score == 0
