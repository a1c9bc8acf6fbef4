"""Rivals for a fact that a threshold judges. They all lie across it, which would leave the truth as the odd one out."""

from collections.abc import Iterable
from datetime import date
from statistics import fmean
from typing import TypeVar

from worldsim.seedkit import MAX_CONFLICTS, Story

T = TypeVar("T", bound=float | date)


def spread(story: Story, true: T, across: Iterable[T], count: int = MAX_CONFLICTS) -> list[T]:
    """Rivals in an order such that, however many are planted, the truth is the furthest value only by chance.

    That needs a truth near the threshold, and values `across` it that start near it and reach far.
    """
    left = sorted(across, key=lambda value: abs(_number(value) - _number(true)))
    rivals: list[T] = []
    while left and len(rivals) < count:
        stands_out = story.rng.random() < 1 / (len(rivals) + 2)
        fitting = [value for value in left if _first_is_furthest(true, *rivals, value) == stands_out]
        # Most lie near, so that those which a hop takes over, and those which it leaves, are uneven too.
        options = fitting or left
        rivals += story.rng.choices(options, [1 / (place + 2) for place in range(len(options))])
        left.remove(rivals[-1])
    return rivals


def _number(value: float | date) -> float:
    return value.toordinal() if isinstance(value, date) else value


def _first_is_furthest(*values: float | date) -> bool:
    numbers = list(map(_number, values))
    middle = fmean(numbers)
    return abs(numbers[0] - middle) > max(abs(number - middle) for number in numbers[1:])
