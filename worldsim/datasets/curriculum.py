"""How hard a split's worlds are: a mix of difficulties, or a schedule of stages."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeAlias

from pydantic import Field, field_validator

from worldsim.errors import Error, unknown
from worldsim.files import StrPath, read_yaml, validate
from worldsim.personas.persona import Strict, Weight
from worldsim.simulation.difficulty import MAX_HOPS, PRESETS, Age, settings_for
from worldsim.simulation.recipe import Conflicts, Days, NoiseRatio

DAYS = 180
MIX = {"easy": 0.15, "medium": 0.4, "hard": 0.45}
Mix: TypeAlias = str | Mapping[str, float] | None
_RAMPED = ("noise_ratio", "conflicts", "hops", "days", "rounds", "share")


class Stage(Strict):
    """What is left out stays as the dataset or the stream has it."""

    difficulty: dict[str, Weight] | None = None
    noise_ratio: NoiseRatio | None = None
    conflicts: Conflicts | None = None
    hops: Annotated[int, Field(ge=0, le=MAX_HOPS)] | None = None
    age: Age | None = None
    days: Days | None = None
    rounds: Annotated[int, Field(ge=1)] | None = None
    share: Annotated[float, Field(gt=0, allow_inf_nan=False)] | None = None

    @field_validator("difficulty", mode="before")
    @classmethod
    def _as_shares(cls, given: object) -> object:
        return {given.strip().lower(): 1} if isinstance(given, str) else given

    @field_validator("difficulty")
    @classmethod
    def _known(cls, shares: dict[str, float] | None) -> dict[str, float] | None:
        if shares is None:
            return None
        for name in shares:
            if name not in PRESETS:
                raise ValueError(unknown("difficulty", name, PRESETS))
        if not (total := sum(shares.values())):
            raise ValueError("at least one share must be above 0")
        return {name: shares[name] / total for name in PRESETS if shares.get(name)}

    def given(self) -> dict[str, Any]:
        return self.model_dump(exclude_none=True)


Curriculum: TypeAlias = Iterable[Stage | Mapping[str, Any]] | StrPath


class Level(NamedTuple):
    """One kind of world: a stage's settings under one preset."""

    stage: int | None
    preset: str
    share: float
    settings: dict[str, Any]

    def __str__(self) -> str:
        return self.preset if self.stage is None else f"{self.preset} in stage {self.stage}"


def levels_of(base: Stage, stages: Iterable[Stage] = ()) -> list[Level]:
    """The kinds of world that some stages need, or with no stages those of `base` itself."""
    numbered: dict[int | None, Stage] = dict(enumerate(stages))
    shares = _shares(list(numbered.values()))
    return [
        level
        for (number, stage), share in zip((numbered or {None: Stage()}).items(), shares or [1.0], strict=True)
        for level in _levels(base, stage, number, share)
    ]


def _shares(stages: list[Stage]) -> list[float]:
    stated = [stage.share for stage in stages if stage.share]
    if len(stated) == len(stages):
        return [share / sum(stated) for share in stated]
    if sum(stated) >= 1:
        raise Error(
            "The stages' shares leave nothing for those without one: give each a share, or keep the sum below 1."
        )
    return [stage.share or (1 - sum(stated)) / (len(stages) - len(stated)) for stage in stages]


def _levels(base: Stage, stage: Stage, number: int | None, share: float) -> Iterable[Level]:
    given: dict[str, Any] = {"days": DAYS} | base.given() | stage.given()
    given.pop("share", None)
    mix = given.pop("difficulty", MIX if given.keys() <= {"days", "rounds", "difficulty"} else {"medium": 1})
    for preset, part in mix.items():
        settings = settings_for(preset, **given)
        if stage.days and not stage.rounds:
            # Life keeps its pace, or a shorter history would only be a denser one.
            settings["rounds"] = max(round(settings["rounds"] * stage.days / (base.days or DAYS)), 1)
        yield Level(number, preset, share * part, settings)


def ramp(first: Stage | Mapping[str, Any], last: Stage | Mapping[str, Any], stages: int) -> list[Stage]:
    """Stages whose settings move in even steps from `first` to `last`. Two difficulties are blended as a mix."""
    start, end = validate(Stage, first, "The ramp's first stage"), validate(Stage, last, "The ramp's last stage")
    if not isinstance(stages, int) or not 2 <= stages <= 1000:
        raise Error(f"A ramp has from 2 to 1000 stages, not {stages!r}.")
    if lone := sorted(start.given().keys() ^ end.given().keys()):
        raise Error(f"Only one end of the ramp has {lone[0]}: give it to both.")
    if start.age != end.age:
        raise Error("age has no steps between its values: give both ends of the ramp the same.")
    return [_between(start.given(), end.given(), step / (stages - 1)) for step in range(stages)]


def _between(start: dict[str, Any], end: dict[str, Any], along: float) -> Stage:
    def blend(low: float, high: float) -> float:
        value = low + (high - low) * along
        return round(value) if isinstance(low, int) else round(value, 6)

    moved: dict[str, Any] = {name: blend(start[name], end[name]) for name in _RAMPED if name in start}
    if "difficulty" in start:
        low, high = start["difficulty"], end["difficulty"]
        moved["difficulty"] = {name: blend(low.get(name, 0.0), high.get(name, 0.0)) for name in PRESETS}
    return validate(Stage, start | moved)


class _Ramp(Strict):
    first: dict[str, Any]
    last: dict[str, Any]
    stages: int


class _File(Strict):
    stages: list[dict[str, Any]] | None = None
    ramp: _Ramp | None = None


def stages_of(curriculum: Curriculum) -> list[Stage]:
    """Read a list of stages, or a YAML file that has `stages` or `ramp`."""
    if isinstance(curriculum, str | PathLike):
        file = validate(_File, read_yaml(Path(curriculum).expanduser()), curriculum)
        if (file.stages is None) == (file.ramp is None):
            raise Error(f"{curriculum} must have either `stages` or `ramp`.")
        try:
            return stages_of(
                ramp(file.ramp.first, file.ramp.last, file.ramp.stages) if file.ramp else file.stages or []
            )
        except Error as error:
            raise Error(f"{curriculum}: {error}") from None
    if isinstance(curriculum, Mapping | Stage) or not isinstance(curriculum, Iterable):
        raise Error("A curriculum is a list of stages, or a YAML file.")
    if stages := [validate(Stage, stage, f"Stage {number}") for number, stage in enumerate(curriculum)]:
        return stages
    raise Error("The curriculum is empty: give at least one stage, or leave it out.")
