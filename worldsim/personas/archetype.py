"""A kind of person, as written in YAML. A field holds one value, or a list to draw from."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import BeforeValidator, Field

from worldsim.errors import Error, unknown
from worldsim.files import read_yaml, validate
from worldsim.personas.persona import (
    Currency,
    Hours,
    Persona,
    Region,
    Relation,
    Strict,
    Tag,
    Voice,
    Weekday,
    Weight,
    Words,
    Zone,
)
from worldsim.services.kit import Address, Text

T = TypeVar("T")
BASE = "_base"
Choice = Annotated[list[T], BeforeValidator(lambda value: value if isinstance(value, list) else [value])]


class Place(Strict):
    city: Text
    timezone: Zone
    currency: Currency
    locale: str  # faker's, for names
    phone: str  # each # is a digit
    holidays: str = ""
    traits: Choice[Tag] = []


class Names(Strict):
    """For a persona and their relatives, when those of their place would not do."""

    female: Annotated[list[Text], Field(min_length=1)]
    male: Annotated[list[Text], Field(min_length=1)]
    family: Annotated[list[Text], Field(min_length=1)]


class Role(Strict):
    """A place in the cast. Whatever is left out is drawn."""

    relation: Relation
    title: Choice[str] = []
    department: str = ""
    organisation: Choice[Text] = []
    name: Text | None = None
    gender: Annotated[str, Field(pattern="^(female|male|)$")] = ""  # for titles such as "mother"
    email: Address | None = None
    voice: Voice | None = None
    handle: Tag = ""


class Archetype(Strict):
    based_on: str = BASE
    description: str = ""
    name: Text | None = None
    email: Address | None = None
    work_email: Address | None = None
    role: Choice[Text] = []
    company: Choice[Text] = []
    department: str = ""
    industry: str = ""
    places: list[Place] = []
    cities: Choice[Tag] = []  # those of `places` to draw from
    names: Names | None = None
    city: Text | None = None
    timezone: Zone | None = None
    currency: Currency | None = None
    holidays: Region = ""
    traits: Choice[Tag] = []
    services: Choice[Tag] = []
    maybe_services: Choice[Tag] = []
    work_days: list[Weekday] = []
    work_hours: Choice[Hours] = []
    voice: Choice[Voice] = []
    preferences: dict[str, Choice[str]] = {}
    instructions: Choice[Text] = []
    projects: Choice[Text] = []
    channels: dict[str, str] = {}
    cast: list[Role] = []
    habits: dict[str, Weight] = {}
    wording: Choice[Tag] = []
    words: Words = {}

    def over(self, base: "Archetype") -> "Archetype":
        """Fill the gaps from `base`: mappings are merged, and the cast gains the relations that it lacks."""
        merged = {
            name: getattr(base, name) | value if isinstance(value, dict) else value or getattr(base, name)
            for name, value in self
        }
        present = {role.relation for role in self.cast} | ({"partner"} if "single" in merged["traits"] else set())
        if self.services:
            merged["maybe_services"] = self.maybe_services
        if self.places:
            merged["cities"] = self.cities
        merged["cast"] = self.cast + [role for role in base.cast if role.relation not in present]
        return self.model_copy(update=merged | {"based_on": base.based_on})


def read_persona(path: Path) -> Archetype | Persona:
    """A file with an `id` is one finished person, such as a world's persona.yaml. Any other is an archetype."""
    data = {key: value for key, value in read_yaml(path).items() if value != ""}
    if "id" in data:
        return validate(Persona, {"department": "", "industry": "", "city": ""} | data, path)
    return validate(Archetype, data, path)


def complete(archetype: Archetype, files: Mapping[str, Path], own_name: str | None = None) -> Archetype:
    """Follow `based_on` down to the base archetype. `own_name` is the archetype's own, if a pack has it."""
    seen: list[str] = []
    while BASE not in seen:
        name = archetype.based_on.strip().lower()
        if name not in files:
            raise Error("based_on: " + unknown("persona", name, set(files) - {BASE}))
        base = read_persona(files[name])
        if name in seen or isinstance(base, Persona):
            raise Error(f"based_on: {name!r} must be an archetype that is not based on itself.")
        seen.append(name)
        archetype = archetype.over(base)
    wording = [*reversed(seen[:-1]), *filter(None, [own_name]), *archetype.wording]
    return archetype.model_copy(update={"wording": wording})
