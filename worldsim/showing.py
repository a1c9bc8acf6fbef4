"""The one way up to `ui`, by which the objects below it show themselves."""

from importlib import import_module
from typing import Any


def as_html(shown: object) -> str:
    return str(import_module("worldsim.ui.notebook").html(shown))


def as_rich(shown: object) -> Any:
    return import_module("worldsim.ui.notebook").renderable(shown)
