"""Randomness that is the same in every process: each choice comes from a stream named by a key."""

from collections.abc import Callable
from functools import wraps
from hashlib import blake2b
from random import Random
from typing import Any, TypeVar, cast

from worldsim.errors import Error

Draw = TypeVar("Draw", bound=Callable[..., Any])


class Unfit(Error):
    """This draw does not fit this persona or this moment. The engine draws again, or leaves the seed out."""


def _or_unfit(draw: Draw) -> Draw:
    @wraps(draw)
    def guarded(*arguments: Any, **options: Any) -> Any:
        try:
            return draw(*arguments, **options)
        except (ValueError, IndexError):
            raise Unfit("It draws from too few days or people.") from None

    return cast(Draw, guarded)


class Stream(Random):
    """Holidays, trips and small casts can leave a range with too little to draw from, which is no fault of a seed's."""

    choice = _or_unfit(Random.choice)
    choices = _or_unfit(Random.choices)
    sample = _or_unfit(Random.sample)
    randrange = _or_unfit(Random.randrange)


def digest(*key: object) -> str:
    """A stable name for a key made of strings and numbers."""
    return blake2b(repr(key).encode(), digest_size=16).hexdigest()


def stream(*key: object) -> Random:
    return Stream(int(digest(*key), 16))
