"""The presets of difficulty."""

from typing import Any, Literal, TypeAlias

from worldsim.errors import Error, unknown

Difficulty: TypeAlias = Literal["easy", "medium", "hard"]
Age: TypeAlias = Literal["recent", "any", "old"]
MAX_CONFLICTS = 8
MAX_HOPS = 8
PHONE_SHARE = 0.25
# The part of a seed's range of spans that each age draws from. A long span leaves evidence far behind.
SPANS: dict[Age, tuple[float, float]] = {"recent": (0, 0.5), "any": (0, 1), "old": (0.65, 1)}
PRESETS: dict[str, dict[str, Any]] = {
    "easy": {"rounds": 4000, "noise_ratio": 0.7, "conflicts": 1, "hops": 0, "age": "recent"},
    "medium": {"rounds": 4000, "noise_ratio": 0.75, "conflicts": 2, "hops": 4, "age": "any"},
    "hard": {"rounds": 5000, "noise_ratio": 0.8, "conflicts": 8, "hops": 8, "age": "old"},
}


def settings_for(difficulty: str, **given: Any) -> dict[str, Any]:
    """A preset, with whatever is given and not None in place of its own. It keeps its name if it is as hard."""
    if difficulty not in PRESETS:
        raise Error(unknown("difficulty", difficulty, PRESETS))
    preset = PRESETS[difficulty]
    settings = preset | {name: value for name, value in given.items() if value is not None}
    unchanged = all(settings[name] == value for name, value in preset.items() if name != "rounds")
    return settings | {"difficulty": difficulty if unchanged else None}
