"""The errors that a user can cause, and the wording that they share."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError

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


def explain(error: "ValidationError", keys: Iterable[str] = ()) -> str:
    """Word the first fault that pydantic found. A misspelt key comes first, since it also makes one go missing."""
    faults = error.errors(include_url=False)
    fault = next((fault for fault in faults if fault["type"] == "extra_forbidden"), faults[0])
    place = ".".join(map(str, fault["loc"]))
    if fault["type"] == "extra_forbidden":
        return unknown("key", place, keys if len(fault["loc"]) == 1 else ())
    if fault["type"] == "missing":
        return f"{place} is required."
    if fault["type"] == "value_error":
        problem = fault["msg"].removeprefix("Value error, ").rstrip(".?")
    else:
        problem = f"{fault['msg'][0].lower()}{fault['msg'][1:]}, not {fault['input']!r:.60}"
    return f"{place}: {problem}." if place else f"{problem}."
