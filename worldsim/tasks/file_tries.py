"""Tell an agent's working files, which are harmless, from further tries at a file that it was asked for."""

import re
from collections.abc import Callable
from pathlib import PurePosixPath

from worldsim.events import Record

_SCRATCH = re.compile(r"(scratch|tmp|temp)[/.]", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]+|\d")


def is_scratch(path: str) -> bool:
    return bool(_SCRATCH.match(path))


def is_second_try(file: Record, delivered: Record, fits: Callable[[str], bool]) -> bool:
    """Whether the user could take `file` for the one that they asked for. `fits` tests a path against the task."""
    if is_scratch(file["path"]):
        return False
    path, asked = PurePosixPath(file["path"].casefold()), PurePosixPath(delivered["path"].casefold())
    alike = _alike(file["content"], delivered["content"])
    if fits(file["path"]):
        return alike or path.suffix == asked.suffix
    return alike and (path.name == asked.name or (path.parent, path.suffix) == (asked.parent, asked.suffix))


def _alike(one: str, other: str) -> bool:
    """They have the same heading, or half their words in common. All numbers count as one word."""
    heading, other_heading = (_words(text.lstrip().partition("\n")[0]) for text in (one, other))
    words, other_words = _words(one), _words(other)
    return bool(heading and heading == other_heading) or 2 * len(words & other_words) >= len(words | other_words)


def _words(text: str) -> set[str]:
    return {"0" if word.isdigit() else word for word in _WORD.findall(text.casefold())}
