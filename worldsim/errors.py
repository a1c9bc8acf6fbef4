"""The errors that a user can cause, and the wording that they share."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from typing import TYPE_CHECKING, Any, get_args

if TYPE_CHECKING:
    from pydantic import BaseModel, ValidationError

MOST_NAMES_LISTED = 15


class Error(Exception):
    """Something about the input is wrong. The message is one sentence that says what."""


def unknown(what: str, name: object, known: Iterable[str]) -> str:
    """Say that `name` is not among `known`, and offer the nearest name or the choices."""
    names = sorted(known)
    if nearest := get_close_matches(str(name).lower(), names, n=1):
        return f"Unknown {what} {name!r}: did you mean {nearest[0]!r}?"
    if 0 < len(names) <= MOST_NAMES_LISTED:
        return f"Unknown {what} {name!r}: choose from {', '.join(names)}."
    return f"Unknown {what} {name!r}."


def explain(error: "ValidationError", keys: "Iterable[str] | type[BaseModel]" = ()) -> str:
    """Word the first fault that pydantic found. A misspelt key comes first, since it also makes one go missing.

    `keys` are those to suggest. Given as the model itself, they cover nested keys too.
    """
    faults = error.errors(include_url=False)
    fault = next((fault for fault in faults if fault["type"] == "extra_forbidden"), faults[0])
    place = ".".join(map(str, fault["loc"]))
    if fault["type"] == "extra_forbidden":
        *path, key = fault["loc"]
        known = _keys_at(keys, path) if isinstance(keys, type) else () if path else keys
        return (f"{'.'.join(map(str, path))}: " if path else "") + unknown("key", key, known)
    if fault["type"] == "missing":
        return f"{place} is required."
    if fault["type"] == "value_error":
        problem = fault["msg"].removeprefix("Value error, ").rstrip(".?")
    else:
        problem = f"{fault['msg'][0].lower()}{fault['msg'][1:]}, not {fault['input']!r:.60}"
    return f"{place}: {problem}." if place else f"{problem}."


def _keys_at(model: "type[BaseModel]", path: Iterable[object]) -> set[str]:
    """A step of the path that names no field is an index, a key of a mapping or a union's member."""
    models = [model]
    for step in path:
        if fields := [field for outer in models for key, field in _fields(outer).items() if key == step]:
            models = [inner for field in fields for inner in _models_in(field.annotation)] or models
    return {key for inner in models for key in _fields(inner)}


def _fields(model: "type[BaseModel]") -> dict[str, Any]:
    return {field.alias or name: field for name, field in model.model_fields.items()}


def _models_in(annotation: Any) -> Iterator["type[BaseModel]"]:
    if isinstance(annotation, type) and hasattr(annotation, "model_fields"):
        yield annotation
    for inner in get_args(annotation):
        yield from _models_in(inner)
