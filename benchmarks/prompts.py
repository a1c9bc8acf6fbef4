"""Print how the prompt for an open seed grows over 200 rounds by a model, in a world of the default size.

A stand-in answers, with notes and lasting facts as long as a model's, so that the world and the persona grow.
"""

from collections import defaultdict
from statistics import mean
from typing import Any

import orjson
from pydantic import BaseModel

import worldsim
from worldsim.llm import _litellm

ROUNDS = 200
WINDOWS = ((10, 30), (90, 110), (180, 200))
TEXT = "The supplier rang about the delivery, and we went through what is still to be settled before the audit. "


class StandIn(worldsim.LLM):
    def __init__(self) -> None:
        super().__init__("stand-in")
        self.tokens: dict[str, list[int]] = defaultdict(list)
        self.rounds = 0

    def _reply(self, purpose: str, messages: list[dict[str, str]], shape: type[BaseModel]) -> str:
        self.rounds += purpose != "task"
        if len(messages) == 2:
            self.tokens[purpose].append(_litellm().token_counter(messages=messages))
        note = {"tool": "notes_create", "arguments": {"title": f"Call {self.rounds}", "content": TEXT * 4}}
        moments = [{"moment": 1, "calls": [note] * (1 if purpose == "noise" else 6)}]
        return orjson.dumps({"summary": TEXT * 8, "moments": moments, "learns": {f"fact_{self.rounds}": TEXT}}).decode()


def main() -> None:
    model = StandIn()
    for pools in ({"task_seeds": [], "noise_seeds": "stray_idea"}, {"task_seeds": "handover_gap", "noise_seeds": []}):
        settings: dict[str, Any] = {"noise_ratio": 0.6, "model_rounds": ROUNDS, **pools}
        worldsim.simulate("product_manager", seed=7, model=model, **settings)
    for purpose, counts in model.tokens.items():
        print(purpose, *(f"rounds {low + 1}-{high}: {mean(counts[low:high]):,.0f}" for low, high in WINDOWS), sep="  ")


if __name__ == "__main__":
    main()
