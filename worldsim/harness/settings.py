"""The settings of a run, and the papers' presets."""

from typing import Annotated, Any, Literal

from pydantic import Field

from worldsim.errors import Error, unknown
from worldsim.files import validate
from worldsim.personas.archetype import Choice
from worldsim.tasks.data import Data
from worldsim.tasks.hardware import AndroidSource

MAX_JUDGE_WEIGHT = 0.2
PRESETS: dict[str, dict[str, Any]] = {
    "claw-anything": {"trials": 3, "max_turns": 100, "timeout": 1200},
    "clawenvkit": {"trials": 3, "max_turns": 20, "timeout": 300, "error_rate": 0.25, "temperature": 0},
}
Positive = Annotated[int, Field(ge=1)]
Seconds = Annotated[float, Field(gt=0, le=10**6)]
Dollars = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class EpisodeOptions(Data):
    """The arguments of `Task.episode`."""

    seed: Annotated[int, Field(ge=-(2**62), le=2**62)] = 0
    error_rate: Annotated[float, Field(ge=0, le=1)] = 0
    tool_mode: Literal["tool", "skill"] = "tool"
    max_calls: Positive | None = None
    max_result_chars: Positive | None = None
    without: Choice[str] = []
    one_service: bool = False
    shell: bool = False
    android: bool = False  # whether the phone is real. Which one it is stays with whoever runs or serves the episode
    screenshots: bool | None = None  # by default, only for a model that can see

    def for_episode(self, trial: int = 0, android: "AndroidSource | None" = None, sees: bool = False) -> dict[str, Any]:
        """Each trial meets errors of its own."""
        return {name: getattr(self, name) for name in EpisodeOptions.model_fields} | {
            "seed": self.seed + trial,
            "android": android if self.android else None,
            "screenshots": sees if self.screenshots is None else self.screenshots,
        }


class Conditions(EpisodeOptions):
    """What can change a verdict. A run stores these, and resumes only under the same."""

    max_turns: Positive = 100
    timeout: Seconds = 1200
    temperature: Annotated[float, Field(ge=0)] | None = None
    max_tokens: Positive | None = None
    judge: str | None = None
    judge_weight: Annotated[float, Field(gt=0, le=MAX_JUDGE_WEIGHT)] = 0.1


class Settings(Conditions):
    trials: Positive = 1
    concurrency: Annotated[int, Field(ge=1, le=1024)] = 8
    max_cost: Dollars | None = None
    api_base: str | None = None
    api_key: str | None = Field(None, repr=False)
    price: tuple[Dollars, Dollars] | None = None
    request_timeout: Seconds = 300
    retries: Annotated[int, Field(ge=0)] = 5
    model_options: dict[str, Any] = Field({}, repr=False)
    judge_api_base: str | None = None
    judge_api_key: str | None = Field(None, repr=False)
    judge_price: tuple[Dollars, Dollars] | None = None

    @property
    def conditions(self) -> Conditions:
        return Conditions(**{name: getattr(self, name) for name in Conditions.model_fields})


def make_settings(preset: str | None, given: dict[str, Any]) -> Settings:
    if preset is not None and preset not in PRESETS:
        raise Error(unknown("preset", preset, PRESETS))
    return validate(Settings, PRESETS.get(preset or "", {}) | given)
