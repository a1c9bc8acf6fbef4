"""Tasks from a plain-language request."""

from worldsim.authoring.commission import Authored, author
from worldsim.authoring.screening import screen

__all__ = ["Authored", "author", "screen"]
