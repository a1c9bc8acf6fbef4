"""Rules that pick among a truth and its rivals without weighing what they say."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from typing import Any

from lineups import Entry, Lineup
from searcher import keywords

from worldsim.harness.statistics import Estimate
from worldsim.meaning import as_instant, as_number, is_day

# Scores each candidate, given the query. None if it cannot apply.
Rule = Callable[[Sequence[Entry], str], Sequence[float] | None]
_A_CROWD = 3  # of two, neither is the odd one


def _quantity(value: Any) -> float | None:
    if isinstance(value, str) and is_day(value):
        return date.fromisoformat(value).toordinal()
    if isinstance(value, str) and (clock := re.fullmatch(r"(\d\d?):(\d\d)(:00)?", value)):
        return int(clock[1]) * 60 + int(clock[2])
    return instant.timestamp() if (instant := as_instant(value)) else as_number(value)


def _odd_value(entries: Sequence[Entry], query: str) -> list[float] | None:
    """The sum of a number's, a day's or a time's distances from the others."""
    values = [found for entry in entries if (found := _quantity(entry.value)) is not None]
    if len(values) < max(len(entries), _A_CROWD):
        return None
    return [round(sum(abs(value - other) for other in values), 6) for value in values]


def _rarest(*fields: str) -> Rule:
    def rule(entries: Sequence[Entry], query: str) -> list[float] | None:
        kinds = [tuple(getattr(entry, field) for field in fields) for entry in entries]
        counts = Counter(kinds)
        return [-counts[kind] for kind in kinds] if len(kinds) >= _A_CROWD else None

    return rule


RULES: dict[str, Rule] = {
    "newest": lambda entries, _: [entry.time.timestamp() for entry in entries],
    "oldest": lambda entries, _: [-entry.time.timestamp() for entry in entries],
    "odd value": _odd_value,
    "odd service": _rarest("service"),
    "odd sender": _rarest("sender"),
    "best keyword match": lambda entries, query: [len({*keywords(query)} & {*keywords(one.text)}) for one in entries],
}


def success(rule: Rule, disputes: Sequence[Lineup]) -> tuple[int, Estimate, Estimate]:
    """How many disputes a rule applies to, how often it picks the truth, and by how much that beats chance."""
    results = []
    for dispute in disputes:
        if scores := rule([*dispute.marked, *dispute.others], dispute.query):
            credit = (scores[0] == max(scores)) / scores.count(max(scores))
            results.append((dispute.world, credit, 1 / len(scores)))
    right = Estimate.of((world, credit) for world, credit, _ in results)
    return len(results), right, Estimate.of((world, credit - chance) for world, credit, chance in results)
