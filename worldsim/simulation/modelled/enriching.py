"""Make a whole persona of a line of prose, or of a Claw-Anything persona file."""

from os import PathLike
from pathlib import Path
from typing import Annotated, Any

import orjson
from pydantic import Field

from worldsim.asking import LLM, Unusable
from worldsim.errors import Error
from worldsim.files import read_yaml, validate
from worldsim.meaning import scalars
from worldsim.personas import Archetype, Persona, sample
from worldsim.personas.archetype import BASE, complete
from worldsim.personas.persona import Relation, Strict
from worldsim.services.kit import Text
from worldsim.simulation.modelled import instructions
from worldsim.simulation.modelled.briefing import section
from worldsim.simulation.pack import EVERYONES_SERVICES, Library

LABEL = "described"
_LONGEST_SKETCH = 12_000  # characters


class Acquaintance(Strict):
    relation: Relation
    title: Text
    organisation: str = ""


class Enriched(Strict):
    based_on: str
    name: str = ""
    role: Annotated[Text, Field(max_length=60)]
    company: Annotated[Text, Field(max_length=60)]
    department: str
    industry: str
    city: Text
    timezone: str
    currency: str
    holidays: str
    work_days: list[str]
    work_hours: str
    traits: list[str]
    services: list[str]
    projects: Annotated[list[Text], Field(min_length=4, max_length=6)]
    cast: Annotated[list[Acquaintance], Field(max_length=24)] = []
    about: Annotated[dict[Annotated[str, Field(pattern=r"^[a-z_]+$")], Text], Field(max_length=6)]


def sketch_of(who: object, library: Library) -> str | dict[str, Any] | None:
    """What a model has to make a persona of. None if `who` is one already, or names one."""
    if not isinstance(who, str | PathLike):
        return None
    text = str(who).strip()
    if text.lower().endswith((".yaml", ".yml")):
        data = read_yaml(Path(text).expanduser())
        return data if "persona_id" in data else None
    named = text.lower().replace(" ", "_").replace("-", "_") in library.personas
    return text if isinstance(who, str) and len(text.split()) > 1 and not named else None


def enrich(llm: LLM, sketch: str | dict[str, Any], library: Library, seed: int) -> Persona:
    theirs = sketch if isinstance(sketch, dict) else {}
    services = {name: service for name, service in library.toolbox.services.items() if name not in EVERYONES_SERVICES}
    listed = list(scalars([theirs.get("primary_services"), theirs.get("secondary_services")]))

    def accept(reply: Enriched) -> Persona:
        data = reply.model_dump(exclude={"about"}) | {
            "name": theirs.get("persona_name") or reply.name or None,
            "services": [*reply.services, *(name for name in listed if name in services)],
            "cast": [one.model_dump(exclude_defaults=True) for one in reply.cast],
        }
        if reply.based_on != BASE:
            # An archetype's sagas name its own people and projects.
            data["cast"] = []
        archetype = complete(validate(Archetype, data), library.persona_files)
        persona = sample(archetype, LABEL, seed).model_copy(update={"about": reply.about})
        library.toolbox_for(persona)
        return persona

    archetypes = (
        f"{name}: {read_yaml(library.persona_files[name]).get('description', '')}" for name in library.personas
    )
    text = sketch if isinstance(sketch, str) else orjson.dumps(sketch).decode()
    material = [
        section("Archetypes", archetypes),
        section(
            "Services, besides those that everyone has",
            (f"{name}: {one.description}" for name, one in services.items()),
        ),
        section("The person", text[:_LONGEST_SKETCH]),
    ]
    try:
        return llm.ask("persona", instructions("persona"), "".join(material), Enriched, accept)
    except Unusable as refusal:
        raise Error(f"{llm.name} made no valid persona of that description. {refusal}") from None
