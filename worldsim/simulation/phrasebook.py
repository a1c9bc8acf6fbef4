"""Phrase rules by name. A world uses about half of them, so a file is parsed when one of its rules is first needed."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeAlias

from pydantic import RootModel

from worldsim.errors import Error
from worldsim.files import read_yaml, validate
from worldsim.personas.persona import Words

Options: TypeAlias = list[Any]
Unread: TypeAlias = Callable[[], Options]
_RULE = re.compile(rb"\n(\w+\+?):\s")


class Phrasebook(Mapping[str, Options]):
    def __init__(self, *books: Mapping[str, Options | Unread]) -> None:
        self._rules: dict[str, Options | Unread] = {}
        for book in books:
            self._rules.update(book._rules if isinstance(book, Phrasebook) else book)

    @classmethod
    def read(cls, path: Path) -> "Phrasebook":
        return cls(validate(RootModel[Words], read_yaml(path), path).root)

    @classmethod
    def skim(cls, path: Path) -> "Phrasebook":
        """Find the names of a file's rules without parsing it. Each must start a line, with no quotes."""
        names = [name.decode() for name in _RULE.findall(b"\n" + path.read_bytes())]

        @cache
        def parsed() -> Phrasebook:
            rules = cls.read(path)
            if odd := sorted(rules.keys() ^ set(names)):
                raise Error(f"{path}: {odd[0]!r} must be a rule, whose name starts a line and has no quotes.")
            return rules

        return cls({name: partial(lambda name: parsed()[name], name) for name in names})

    def __getitem__(self, name: str) -> Options:
        options = self._rules[name]
        if callable(options):
            options = self._rules[name] = options()
        return options

    def __contains__(self, name: object) -> bool:
        return name in self._rules

    def __iter__(self) -> Iterator[str]:
        return iter(self._rules)

    def __len__(self) -> int:
        return len(self._rules)

    def __or__(self, other: Mapping[str, Options]) -> "Phrasebook":
        return Phrasebook(self, other)

    @classmethod
    def merged(cls, *layers: Mapping[str, Options]) -> "Phrasebook":
        """A later rule replaces an earlier one of its name, or adds to it if the name ends in +."""
        rules: dict[str, Options | Unread] = {}
        for layer in layers:
            for key, options in cls(layer)._rules.items():
                name = key.removesuffix("+")
                rules[name] = options if key == name else partial(_joined, rules.get(name, []), options)
        return cls(rules)


def _joined(*parts: Options | Unread) -> Options:
    return [option for part in parts for option in (part() if callable(part) else part)]
