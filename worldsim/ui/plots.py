"""Plots, one call each. Each returns a matplotlib `Figure`, and needs the `plots` extra."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from itertools import pairwise
from math import isnan, nan
from statistics import fmean
from typing import TYPE_CHECKING, Any, TypeAlias

from worldsim.errors import Error, unknown
from worldsim.events import When
from worldsim.harness.report import RUNG_SETTINGS, Report
from worldsim.harness.statistics import Estimate
from worldsim.simulation.world import World
from worldsim.tasks import Task
from worldsim.ui.canvas import BLUE, GREEN, GREY, PALETTE, RED, canvas, legend
from worldsim.ui.cards import clipped, counted
from worldsim.ui.graphs import cast, evidence
from worldsim.ui.world_cards import mark_of, services_of

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

__all__ = ["cast", "causes", "evidence", "scores", "timeline"]

Reports: TypeAlias = Report | Sequence[Report] | Mapping[str, Report]
_MARKS: dict[str, dict[str, Any]] = {
    "noise": {"marker": "|", "color": GREY, "s": 55, "linewidths": 0.6, "alpha": 0.55},
    "seed": {"marker": "o", "color": BLUE, "s": 11, "linewidths": 0},
    "conflict": {"marker": "x", "color": RED, "s": 20, "linewidths": 1.2},
    "agent": {"marker": "D", "color": GREEN, "s": 16, "linewidths": 0},
}
_SETTINGS = {"noise_ratio": "noise ratio", "conflicts": "conflicts", "days": "days of history"}
_METRICS: dict[str, Callable[[Report], Estimate]] = {
    "score": lambda report: report.score,
    "Pass@1": Report.pass_at,
    "claw_score": lambda report: report.claw_score,
}
_MOST_POINTS = 7


def timeline(world: World, start: When = 0, end: When | None = None) -> "Figure":
    """The rounds after `start` and up to `end`, with a row for each service and the busiest on top."""
    if not isinstance(world, World):
        raise Error(f"timeline takes a world, not {type(world).__name__}: worldsim.world_of(task) gives a task's.")
    events = world.events[world.round_at(start) + 1 : world.round_at(world.rounds if end is None else end) + 1]
    points: dict[str, list[tuple[datetime, str]]] = defaultdict(list)
    for event in events:
        points[mark_of(event)] += [(event.time.replace(tzinfo=None), service) for service in services_of(event)]
    busiest = Counter(service for found in points.values() for _, service in found).most_common()
    if not busiest:
        raise Error("Nothing happens between that start and that end.")
    rows, rounds = {service: row for row, (service, _) in enumerate(busiest)}, Counter(map(mark_of, events))
    title = clipped(f"{world.persona.name}, {world.persona.role}", 70) + f": {counted(len(events), 'round')}"
    with canvas(9, 1.3 + 0.17 * len(rows), title) as figure:
        from matplotlib.dates import ConciseDateFormatter

        axes, entries = figure.subplots(), []
        for mark, style in _MARKS.items():
            if points[mark]:
                times, services = zip(*points[mark], strict=True)
                drawn = axes.scatter(times, [rows[service] for service in services], label=mark, **style)
                entries.append((drawn, f"{mark} ({rounds[mark]:,})"))
        axes.set_yticks(range(len(rows)), list(rows))
        axes.set_ylim(len(rows) - 0.3, -0.7)
        axes.margins(x=0.01)
        dates = ConciseDateFormatter(axes.xaxis.get_major_locator())  # type: ignore[no-untyped-call]
        axes.xaxis.set_major_formatter(dates)
        _bare_rows(axes)
        legend(figure, entries)
    return figure


def scores(reports: Reports, by: str | Sequence[str] | None = None, metric: str = "score") -> "Figure":
    """A metric against "noise_ratio", "conflicts" and "days", with 95% intervals and a line for each report.

    Where there are ladders, a panel has only the rungs that differ in its setting alone. By default there is a panel
    for each setting that has a ladder or, if none has, for each that varies.
    """
    named = _named(reports)
    if metric not in _METRICS:
        raise Error(unknown("metric", metric, _METRICS))
    asked = RUNG_SETTINGS if by is None else [by] if isinstance(by, str) else by
    laddered = [name for name in asked if any(report.rungs(name).graded for report in named.values())]
    varied = [name for name in asked if any(len(report.by(name)) > 1 for report in named.values())]
    settings = laddered or varied if by is None else asked
    if not settings:
        raise Error("These tasks do not differ in noise, conflicts or days: evaluate the rungs of a worldsim.ladder.")
    with canvas(1 + 2.8 * len(settings), 3.4, f"{metric[0].upper()}{metric[1:]} by difficulty") as figure:
        panels, lines = figure.subplots(1, len(settings), sharey=True, squeeze=False)[0], {}
        notes: list[tuple[Any, str]] = []
        for axes, setting in zip(panels, settings, strict=True):
            ticks: set[float] = set()
            for number, (name, report) in enumerate(named.items()):
                parts = _points(report.rungs(setting) if setting in laddered else report, setting)
                curve = {x: estimate for x, part in parts.items() if not isnan(estimate := _METRICS[metric](part))}
                lines[name], hollow = _draw_curve(axes, curve, PALETTE[number % len(PALETTE)])
                notes = [(hollow, "one persona, so no interval")] if hollow else notes
                ticks |= curve.keys()
            _tick_if_apart(axes, sorted(ticks))
            axes.set(xlabel=_SETTINGS[setting], ylim=(-0.03, 1.03))
            axes.set_title("same questions" if setting in laddered else "different questions", fontsize=9, color=GREY)
            axes.grid(axis="y", alpha=0.25)
        panels[0].set_ylabel(f"{metric}, with 95% interval")
        legend(figure, [*((line, name) for name, line in lines.items()), *notes])
    return figure


def _points(report: Report, setting: str) -> dict[float, Report]:
    """A part for each value. Many values are pooled into a few runs of neighbours, each placed at its mean."""
    parts = report.by(setting)
    if len(parts) <= _MOST_POINTS:
        return parts
    pools: dict[int, list[Task]] = defaultdict(list)
    for place, part in enumerate(parts.values()):
        pools[place * _MOST_POINTS // len(parts)] += part.tasks.values()
    return {fmean(getattr(task, setting) for task in tasks): report.only(tasks) for tasks in pools.values()}


def _tick_if_apart(axes: "Axes", ticks: list[float]) -> None:
    if all(right - left >= (ticks[-1] - ticks[0]) / 9 for left, right in pairwise(ticks)):
        axes.set_xticks(ticks, [f"{tick:.3g}" if tick < 10 else f"{tick:.0f}" for tick in ticks])


def _draw_curve(axes: "Axes", curve: dict[float, Estimate], colour: str) -> tuple[Any, Any]:
    """A point is hollow if it has no interval, for want of a second persona."""
    bounded = {x: estimate.interval for x, estimate in curve.items() if estimate.interval}
    bare = {x: float(estimate) for x, estimate in curve.items() if x not in bounded}
    lows, highs = ([bounded.get(x, (nan, nan))[end] for x in curve] for end in (0, 1))
    axes.fill_between(list(curve), lows, highs, color=colour, alpha=0.12, linewidth=0)
    axes.vlines(list(curve), lows, highs, color=colour, alpha=0.5, linewidth=1)
    [line] = axes.plot(list(curve), list(map(float, curve.values())), "o-", color=colour, markersize=5)
    if not bare:
        return line, None
    hollow = axes.scatter(list(bare), list(bare.values()), 30, [axes.get_facecolor()], edgecolors=colour, zorder=3)
    return line, hollow


def causes(reports: Reports) -> "Figure":
    """Why trials failed, as shares of the graded trials, with a bar for each report."""
    named = _named(reports)
    totals = sum((Counter(report.causes) for report in named.values()), Counter[str]())
    rows, thickness = [cause for cause, _ in totals.most_common()], 0.75 / len(named)
    with canvas(7, 1.5 + len(rows) * (0.12 + 0.18 * len(named)), "Causes of failure") as figure:
        from matplotlib.patches import Patch

        axes, entries = figure.subplots(), []
        for number, (name, report) in enumerate(named.items()):
            counts, colour = [report.causes.get(cause, 0) for cause in rows], PALETTE[number % len(PALETTE)]
            places = [row + (number - (len(named) - 1) / 2) * thickness for row in range(len(rows))]
            drawn = axes.barh(places, [100 * count / len(report.graded) for count in counts], thickness, color=colour)
            axes.bar_label(drawn, [counted(count, "trial") if count else "" for count in counts], padding=3)
            entries.append((Patch(color=colour), f"{name}: {sum(counts):,} of {len(report.graded):,} failed"))
        axes.set_yticks(range(len(rows)), rows)
        axes.invert_yaxis()
        axes.set_xlabel("% of graded trials")
        axes.margins(x=0.16)
        _bare_rows(axes)
        if not rows:
            axes.set_axis_off()
            axes.text(0.5, 0.5, "No trial failed.", ha="center", va="center", transform=axes.transAxes)
        legend(figure, entries)
    return figure


def _bare_rows(axes: "Axes") -> None:
    axes.spines["left"].set_visible(False)
    axes.tick_params(axis="y", length=0)


def _named(reports: Reports) -> dict[str, Report]:
    listed = list(reports.values()) if isinstance(reports, Mapping) else reports
    listed = listed if isinstance(listed, Sequence) else [listed]
    if not listed or not all(isinstance(report, Report) for report in listed):
        raise Error("This plot takes a report from worldsim.evaluate, or a list or a dict of them.")
    given = reports if isinstance(reports, Mapping) else [report.agent for report in listed]
    names = [clipped(name, 40) for name in given]
    named = {}
    for number, (name, report) in enumerate(zip(names, listed, strict=True), 1):
        if not report.graded:
            raise Error(f"The report of {name} has no graded trial to plot.")
        named[name if names.count(name) == 1 else f"{name} ({number})"] = report
    return named
