"""Read a request as services and intent atoms, and think up varied scenarios that hold every atom."""

from typing import Annotated, Literal

from pydantic import Field

from worldsim.asking import LLM, Unusable
from worldsim.errors import Error, unknown
from worldsim.personas.persona import Strict
from worldsim.services.kit import Service, Text
from worldsim.simulation.modelled import instructions
from worldsim.simulation.modelled.briefing import section, signature
from worldsim.simulation.modelled.seeds import Category
from worldsim.simulation.pack import Library

_AT_ONCE = 10
_REMEMBERED = 30
_ALIKE = 0.6  # the share of words that two scenarios may have in common


class Atom(Strict):
    type: Literal["action", "object", "constraint"]
    name: Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]*$")]
    description: Text


class Intent(Strict):
    reasoning: str
    feasible: bool
    services: Annotated[list[str], Field(max_length=6)] = []
    missing_service: str = ""  # what it would be for
    category: Category = "workflow_execution"
    atoms: Annotated[list[Atom], Field(max_length=8)] = []


class Scenario(Strict):
    name: Annotated[str, Field(pattern=r"^[a-z][a-z0-9_]{2,60}$")]
    persona: str
    sketch: Text


class Scenarios(Strict):
    scenarios: list[Scenario]


def parse(llm: LLM, request: str, library: Library) -> Intent:
    services = library.toolbox.services

    def accept(intent: Intent) -> Intent:
        for name in intent.services:
            if name not in services:
                raise Error(unknown("service", name, services))
        if intent.feasible and not any(atom.type == "action" for atom in intent.atoms):
            raise Error("Give the atoms, at least one of which is an action.")
        if len({atom.name for atom in intent.atoms}) < len(intent.atoms):
            raise Error("Each atom needs a name of its own.")
        return intent

    def line(service: Service) -> str:
        writes = [tool.action for tool in service.tools.values() if tool.offered and tool.writes]
        return f"{service.name} ({service.description}): {', '.join(writes) or 'read only'}"

    material = section("Services, and what an assistant can change in each", map(line, services.values()))
    try:
        intent = llm.ask("request", instructions("request"), material + section("The request", request), Intent, accept)
    except Unusable as refusal:
        raise Error(f"{llm.name} could not read the request. {refusal}") from None
    if not intent.feasible:
        raise Error(f"No task with a checkable outcome can be made of that request. {intent.reasoning}")
    return intent


def scenarios(
    llm: LLM, request: str, intent: Intent, count: int, people: list[str], library: Library
) -> list[Scenario]:
    found: list[Scenario] = []
    tools = [tool for name in intent.services for tool in library.toolbox.services[name].tools.values() if tool.writes]

    def accept(reply: Scenarios) -> list[Scenario]:
        if len(reply.scenarios) != min(count - len(found), _AT_ONCE):
            raise Error(f"Give exactly {min(count - len(found), _AT_ONCE)} scenarios.")
        for index, new in enumerate(reply.scenarios):
            if new.persona not in people:
                raise Error(unknown("persona", new.persona, people))
            for old in (*found, *reply.scenarios[:index]):
                words = [set(one.sketch.casefold().split()) for one in (old, new)]
                if old.name == new.name or len(words[0] & words[1]) > _ALIKE * len(words[0] | words[1]):
                    raise Error(f"{new.name} is too like {old.name}.")
        return reply.scenarios

    while len(found) < count:
        material = [
            section("The request", request),
            section("Atoms", (f"{atom.name} ({atom.type}): {atom.description}" for atom in intent.atoms)),
            section("The assistant's tools that write", (signature(tool) for tool in tools if tool.offered)),
            section("Personas", ", ".join(people)),
            section("Scenarios so far", (f"{one.name}: {one.sketch:.160}" for one in found[-_REMEMBERED:])),
            section("Scenarios wanted", str(min(count - len(found), _AT_ONCE))),
        ]
        try:
            found += llm.ask("scenarios", instructions("scenarios"), "".join(material), Scenarios, accept)
        except Unusable as refusal:
            raise Error(f"{llm.name} gave no usable scenarios. {refusal}") from None
    return found
