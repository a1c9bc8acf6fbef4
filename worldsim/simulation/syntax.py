"""The syntax of a phrase: <rule>, <slot.attribute>, <this|that> and <3..9>. docs/routines.md describes it."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, TypeAlias

from worldsim.errors import Error

_PHRASES_KEPT = 2**17
_WORD = re.compile(r"[A-Za-z]+")
_TOKEN = re.compile(r"(\\.|[<|>])", re.DOTALL)
_NAME = re.compile(r"[A-Za-z_]\w*(\.\w+)*")
_RANGE = re.compile(r"(\d+)\.\.(\d+)")


class Reference(NamedTuple):
    name: str
    attributes: tuple[str, ...]
    capital: bool


class Choice(NamedTuple):
    options: "tuple[Parts, ...]"


Parts: TypeAlias = tuple[str | Reference | Choice | range, ...]


class Verbatim(str):
    """A phrase that stands for a user's text, in which nothing is a slot or is respelt."""

    @classmethod
    def of(cls, text: str) -> "Verbatim":
        return cls(re.sub(r"[\\<]", r"\\\g<0>", text))


@lru_cache(maxsize=_PHRASES_KEPT)
def parse(template: str) -> Parts:
    tokens = iter([token for token in _TOKEN.split(template) if token])
    return _options(tokens, template, nested=False)[0]


def _options(tokens: Iterator[str], template: str, nested: bool) -> tuple[Parts, ...]:
    options: list[list[str | Reference | Choice | range]] = [[]]
    for token in tokens:
        if token == "<":
            options[-1].append(_bracket(_options(tokens, template, nested=True), template))
        elif nested and token == "|":
            options.append([])
        elif nested and token == ">":
            return tuple(map(tuple, options))
        else:
            options[-1].append(token[1:] if token.startswith("\\") and len(token) == 2 else token)
    if nested:
        raise Error(f"A < is never closed in the phrase {template!r:.80}: write \\< for the sign itself.")
    return (tuple(options[0]),)


def _bracket(options: tuple[Parts, ...], template: str) -> Reference | Choice | range:
    if len(options) > 1:
        return Choice(options)
    text = options[0][0] if len(options[0]) == 1 else None
    if isinstance(text, str) and (numbers := _RANGE.fullmatch(text)) and int(numbers[1]) <= int(numbers[2]):
        return range(int(numbers[1]), int(numbers[2]) + 1)
    if isinstance(text, str) and _NAME.fullmatch(text):
        name, *attributes = text.split(".")
        return Reference(name.lower(), tuple(attributes), name[0].isupper())
    raise Error(f"The phrase {template!r:.80} has a <...> that is no name, choice or range.")


def parser_for(tables: Sequence[Mapping[str, str]]) -> Callable[[str], Parts]:
    """A parser that puts a dialect's words and phrases in place of those that the tables list."""
    return _respelling(tuple(pair for table in tables for pair in table.items())) if tables else parse


@lru_cache(maxsize=8)
def _respelling(pairs: tuple[tuple[str, str], ...]) -> Callable[[str], Parts]:
    swaps = {old[0].upper() + old[1:]: new[:1].upper() + new[1:] for old, new in pairs} | dict(pairs)
    # Longest first, and grouped by initial so that a word is tried against only a few.
    groups = groupby(sorted(swaps, key=lambda old: (old[0], -len(old))), key=lambda old: old[0])
    branches = (f"{re.escape(initial)}(?:{'|'.join(re.escape(old[1:]) for old in olds)})" for initial, olds in groups)
    pattern = re.compile(rf"\b(?:{'|'.join(branches)})\b")
    # Most text has none of its words.
    rare = {max(_WORD.findall(old) or [""], key=len) for old in swaps}

    def respell(parts: Parts) -> Parts:
        return tuple(
            pattern.sub(lambda found: swaps[found[0]], part)
            if isinstance(part, str) and not rare.isdisjoint(_WORD.findall(part))
            else Choice(tuple(map(respell, part.options)))
            if isinstance(part, Choice)
            else part
            for part in parts
        )

    @lru_cache(maxsize=_PHRASES_KEPT, typed=True)
    def parse_in_dialect(template: str) -> Parts:
        return parse(template) if isinstance(template, Verbatim) else respell(parse(template))

    return parse_in_dialect
