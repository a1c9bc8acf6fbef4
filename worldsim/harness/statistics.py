"""Pass rates, and confidence intervals that respect that one persona's tasks are alike."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from math import comb, nan

from worldsim.streams import stream

RESAMPLES = 2000
CONFIDENCE = 0.95


def pass_at(passes: int, trials: int, k: int) -> float:
    """The chance that at least one of k trials passes, estimated without bias."""
    return (comb(trials, k) - comb(trials - passes, k)) / comb(trials, k)


def pass_all(passes: int, trials: int, k: int) -> float:
    """The chance that all of k trials pass, estimated without bias."""
    return comb(passes, k) / comb(trials, k)


class Estimate(float):
    """A mean over tasks, which is NaN if there are none. `interval` is its 95% confidence interval."""

    _clusters: list[tuple[float, int]]

    @classmethod
    def of(cls, values: Iterable[tuple[str, float]]) -> "Estimate":
        """`values` pairs each task's figure with its persona."""
        by_persona: dict[str, list[float]] = defaultdict(list)
        for persona, value in values:
            by_persona[persona].append(value)
        clusters = [(sum(found), len(found)) for _, found in sorted(by_persona.items())]
        estimate = cls(_mean(clusters) if clusters else nan)
        estimate._clusters = clusters
        return estimate

    @cached_property
    def interval(self) -> tuple[float, float] | None:
        """A percentile bootstrap over personas. None with fewer than two, whose spread cannot be told."""
        if len(self._clusters) < 2:
            return None
        rng = stream("bootstrap")
        means = sorted(_mean(rng.choices(self._clusters, k=len(self._clusters))) for _ in range(RESAMPLES))
        tail = round(RESAMPLES * (1 - CONFIDENCE) / 2)
        return means[tail], means[-tail - 1]

    def to_data(self) -> dict[str, object]:
        return {"value": float(self), "interval": self.interval}


def _mean(clusters: list[tuple[float, int]]) -> float:
    totals, counts = zip(*clusters, strict=True)
    return float(sum(totals) / sum(counts))
