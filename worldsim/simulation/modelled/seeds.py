"""Open seeds: a description in prose for a model to adapt, in our YAML or in Claw-Anything's."""

from collections.abc import Collection, Mapping
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import AfterValidator, BaseModel, BeforeValidator

from worldsim.errors import Error, unknown
from worldsim.files import read_yaml, validate
from worldsim.personas import Persona
from worldsim.personas.archetype import Choice
from worldsim.personas.persona import Strict, Tag, Weight
from worldsim.services.kit import Text
from worldsim.simulation.clock import Period
from worldsim.simulation.pack import Library
from worldsim.simulation.recipe import Pool, as_mapping
from worldsim.simulation.seed import CATEGORIES, PROACTIVE

Kind = Literal["task", "noise"]
_AnyCase = BeforeValidator(lambda word: str(word).strip().lower())
_YAML = (".yaml", ".yml")
_THEIR_SERVICES = {"filesystem": "workspace", "local_notes": "notes", "logs": "workspace"}
_THEIR_PERIODS = {"morning": "work_start", "midday": "lunch", "afternoon": "work_end", "evening": "evening"}


def _category(name: str) -> str:
    if name not in (known := [category for category in CATEGORIES if category != PROACTIVE]):
        raise ValueError(unknown("category", name, known))
    return name


Category = Annotated[Tag, AfterValidator(_category)]


class OpenSeed(Strict):
    name: Text
    description: Text
    kind: Annotated[Kind, _AnyCase] = "task"
    category: Category = "workflow_execution"
    services: Choice[Tag] = []  # it is left out of the world of someone who lacks one
    maybe_services: Choice[Tag] = []
    when: Annotated[Period, _AnyCase] = "work"
    roles: Choice[Tag] = []  # a persona's role must hold one of these, if there are any
    not_roles: Choice[Tag] = []
    weight: Weight = 1
    must_cover: dict[str, str] = {}  # what its task has to test, by name

    def __hash__(self) -> int:
        return hash(self.name)

    def suits(self, persona: Persona, services: Collection[str]) -> bool:
        role = persona.role.lower()
        fitting = not self.roles or any(part in role for part in self.roles)
        return fitting and set(self.services) <= set(services) and not any(part in role for part in self.not_roles)


class _Theirs(BaseModel):
    """The keys that Claw-Anything's seed tasks and seed noise use. Any others are ignored, as they ignore them."""

    name: Text
    description: str = ""
    task_content: str = "workflow_execution"
    required_services: Choice[Tag] = []
    involved_services: Choice[Tag] = []
    optional_services: Choice[Tag] = []
    applicable_roles: Choice[Tag] = []
    inapplicable_roles: Choice[Tag] = []
    key_actions: Choice[Any] = []
    safety_concerns: Choice[Any] = []
    action_sequence: Choice[Any] = []
    adaptable_elements: Choice[Any] = []
    time_preference: Tag = "any"

    def as_ours(self, kind: Kind) -> dict[str, Any]:
        lists = ("key_actions", "safety_concerns", "action_sequence", "adaptable_elements")
        details = [
            f"{name.replace('_', ' ').capitalize()}: {'; '.join(map(str, items))}"
            for name in lists
            if (items := getattr(self, name))
        ]
        known = self.task_content in CATEGORIES and self.task_content != PROACTIVE
        return {
            "description": "\n".join(filter(None, [self.name, self.description.strip(), *details])),
            "kind": kind,
            "category": self.task_content if known else "info_triage",
            "services": [_THEIR_SERVICES.get(name, name) for name in self.required_services + self.involved_services],
            "maybe_services": [_THEIR_SERVICES.get(name, name) for name in self.optional_services],
            "when": _THEIR_PERIODS.get(self.time_preference, "work"),
            "roles": self.applicable_roles,
            "not_roles": self.inapplicable_roles,
        }


def read_open_seed(path: Path) -> OpenSeed:
    data = {key: value for key, value in read_yaml(path).items() if value not in ("", "null", "~")}
    if data.keys() & {"seed_id", "noise_id"}:
        data = validate(_Theirs, data, path).as_ours("task" if "seed_id" in data else "noise")
    return validate(OpenSeed, data | {"name": path.stem.lower()}, path)


def _read_all(path: Path) -> list[OpenSeed]:
    paths = sorted(file for file in path.iterdir() if file.suffix.lower() in _YAML) if path.is_dir() else [path]
    return list(map(read_open_seed, paths))


def open_seeds(library: Library) -> dict[str, OpenSeed]:
    return {name: read_open_seed(path) for name, path in library.open_files.items()}


class Pools(NamedTuple):
    written: Pool  # the code-written seeds
    open: list[OpenSeed]


def split(pool: Pool, kind: Kind, known: Mapping[str, OpenSeed]) -> Pools:
    """A pool may name open seeds, hold them, or give their files and folders. No pool means all that packs have."""
    if pool is None:
        return Pools(None, [seed for seed in known.values() if seed.kind == kind])
    written, chosen = {}, []
    for item, weight in as_mapping(pool).items():
        if isinstance(item, OpenSeed) or item in known:
            found = [item if isinstance(item, OpenSeed) else known[item]]
        elif isinstance(item, PathLike) or (isinstance(item, str) and ("/" in item or item.lower().endswith(_YAML))):
            found = _read_all(Path(item).expanduser())
        else:
            written[item] = weight
            continue
        for seed in found:
            if seed.kind != kind:
                raise Error(f"{seed.name} is a {seed.kind} seed: give it in {seed.kind}_seeds.")
            chosen.append(validate(OpenSeed, dict(seed) | {"weight": seed.weight * weight}, seed.name))
    return Pools(written, chosen)
