"""Who a world is about: archetypes, and the distinct people sampled from them."""

from worldsim.personas.archetype import Archetype, read_persona
from worldsim.personas.persona import Person, Persona
from worldsim.personas.sampling import sample

__all__ = ["Archetype", "Person", "Persona", "read_persona", "sample"]
