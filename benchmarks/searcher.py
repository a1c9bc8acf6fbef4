"""A searching agent with no model. It sees only the prompt, the tools' schemas and their results."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

import orjson
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

from worldsim.meaning import text_of
from worldsim.tasks.prompt import HEARTBEAT, LOG_FOLDER

BUDGET = 30_000  # characters of results
_MAX_SEARCHES = 60
_HITS = 5  # asked of each tool
_A_PAIR, _A_WORD = 1.0, 0.25  # the promise of the query's own words; a lead's lies between 0 and 1
_OPENS = re.compile(r"(.+?)_(?:get|open|read_file)")
_LEAD = re.compile(r'["“]([^"”\n]{4,60})["”]|\b([A-Z][a-z]+(?: [A-Z][a-z]+)+)')


def keywords(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\W_]{3,}", text.casefold()) if word not in ENGLISH_STOP_WORDS]


class Searcher:
    """Tries its most promising term in every service, opens the hits, and takes new terms from what it reads.

    The first terms are the query's neighbouring words, then its single words. New ones are names and quoted titles,
    as promising as the share of the query's words in their record. A search that finds nothing is free. It stops after
    the result that exhausts its budget, and does not use the phone.
    """

    def __init__(
        self,
        messages: list[dict[str, str]],
        tools: list[dict[str, Any]],
        call: Callable[[str, dict[str, Any]], dict[str, Any]],
        budget: int = BUDGET,
    ) -> None:
        self._call, self.left = call, budget
        system, query = (message["content"] for message in messages)
        self._own = set(keywords(system.partition("\n")[0]))  # the user's name and firm, which are everywhere
        words = keywords(system.partition("standing instructions:")[2] if query == HEARTBEAT else query.split("\n")[0])
        self._wanted = set(words)
        self._terms = dict.fromkeys(map(" ".join, pairwise(words)), _A_PAIR) | dict.fromkeys(words, _A_WORD)
        self._tried: set[str] = set()
        self._opened: set[tuple[str, str]] = set()
        self._searches: list[str] = []
        self._openers: list[tuple[str, str, str]] = []
        for tool in (entry["function"] for entry in tools):
            name, required = tool["name"], tool["parameters"].get("required", [])
            if {"query", "max_results"} <= tool["parameters"]["properties"].keys() and set(required) <= {"query"}:
                self._searches.append(name)
            elif len(required) == 1 and (opens := _OPENS.match(name)):
                self._openers.append((name, opens[1], required[0]))

    def run(self) -> None:
        while self.left > 0 and self._terms and len(self._tried) < _MAX_SEARCHES:
            term = max(self._terms, key=self._terms.__getitem__)
            del self._terms[term]
            self._tried.add(term)
            hits = [(tool, hit) for tool in self._searches for hit in self._search(tool, term)]
            for tool, hit in sorted(hits, key=lambda found: -self._relevance(found[1])):
                self._take_leads(self._open(tool, hit) or hit)

    def _read(self, tool: str, arguments: dict[str, Any]) -> dict[str, Any]:
        result = self._call(tool, arguments) if self.left > 0 else {}
        if result and result.get("total") != 0:
            self.left -= len(orjson.dumps(result).decode())
        return result

    def _search(self, tool: str, term: str) -> Iterator[dict[str, Any]]:
        for value in self._read(tool, {"query": term, "max_results": _HITS}).values():
            if isinstance(value, list):
                yield from (hit for hit in value if isinstance(hit, dict))

    def _open(self, found_by: str, hit: dict[str, Any]) -> dict[str, Any] | None:
        key, record = next(iter(hit.items()))
        if str(record).startswith(LOG_FOLDER):  # the hit is the whole line
            return None
        for tool, service, argument in self._openers:
            if argument == key and found_by.startswith(f"{service}_") and (tool, record) not in self._opened:
                self._opened.add((tool, record))
                return self._read(tool, {key: record})
        return None

    def _relevance(self, record: dict[str, Any]) -> float:
        return len(self._wanted.intersection(keywords(text_of(record)))) / max(len(self._wanted), 1)

    def _take_leads(self, record: dict[str, Any]) -> None:
        promise = self._relevance(record)
        for title, name in _LEAD.findall(text_of(record)):
            words = keywords(title or name)
            if (term := " ".join(words)) not in self._tried and not self._own.issuperset(words):
                self._terms[term] = max(promise, self._terms.get(term, 0))
