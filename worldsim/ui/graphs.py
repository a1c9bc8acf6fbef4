"""The two plots that are graphs: what a task rests on, and who is in a life. Both are laid out as trees, row by row."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from textwrap import fill
from typing import TYPE_CHECKING, Any

from worldsim.errors import Error
from worldsim.personas import Persona
from worldsim.personas.persona import AT_THE_COMPANY, IN_PRIVATE, Person
from worldsim.simulation.world import World
from worldsim.tasks import Task
from worldsim.tasks.evidence import Evidence
from worldsim.ui.canvas import BLUE, GREEN, GREY, ORANGE, RED, canvas, legend
from worldsim.ui.cards import clipped

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

Point = tuple[float, float]
_ROLES = {
    "fact": (GREEN, "o", "states the fact"),
    "rival": (RED, "X", "gives a rival value"),
    "cue": (ORANGE, "D", "defeats the rival"),
    "context": (GREY, "s", "context"),
}
_RECORDS, _FACTS, _OUTCOME = 0.45, 0.55, 0.83  # where the columns are


def evidence(task: Task) -> "Figure":
    """The records that a task rests on, the facts that they state or dispute, and the outcome that follows."""
    if not isinstance(task, Task):
        raise Error(f"evidence takes a task, not {type(task).__name__}.")
    if not task.evidence:
        raise Error(f"Task {task.id} records no evidence, so there is no graph to draw.")
    groups, rows = _by_fact(task), len(task.evidence)
    height = max(rows + 0.5 * (len(groups) - 1), 4)
    values = {fact.name: fact.value for fact in task.facts}
    with canvas(10, 1.1 + 0.36 * height, fill(clipped(task.query, 210), 110)) as figure:
        axes, row, handles, middles = _blank(figure, (0, 1), height), 0.0, {}, []
        for name, items in groups.items():
            places = [(item, (_RECORDS, row + index)) for index, item in enumerate(items)]
            middle = (_FACTS, fmean(y for _, (_, y) in places))
            for item, place in places:
                handles[item.role] = _record(axes, task, item, place)
                rivals = [at for other, at in places if other.role == "rival" and other.conflict == item.conflict]
                if item.role == "cue" and rivals:
                    _defeats(axes, place, rivals[-1])
                else:
                    _link(axes, place, middle, _ROLES[item.role][0], "--" if item.role == "rival" else "-")
            value = f"\n{clipped(values[name], 32)}" if name in values else ""
            _box(axes, middle, clipped(name or "context", 32) + value, GREEN if name else GREY)
            middles.append(middle[1])
            row += len(items) + 0.5
        outcome = (_OUTCOME, fmean(middles))
        for y in middles:
            _link(axes, (_OUTCOME - 0.07, y), outcome, GREY)
            axes.plot([_FACTS, _OUTCOME - 0.07], [y, y], color=GREY, linewidth=1, alpha=0.7, zorder=1)
        checks = clipped("; ".join(map(str, task.verifier.checks)), 130)
        _box(axes, outcome, "Outcome\n" + fill(checks, 25), BLUE)
        legend(figure, [(handles[role], label) for role, (_, _, label) in _ROLES.items() if role in handles])
    return figure


def _by_fact(task: Task) -> dict[str, list[Evidence]]:
    """Each fact's own records, then each rival with its cue. Records of no one fact come last."""
    groups: dict[str, list[Evidence]] = {fact.name: [] for fact in task.facts}
    for item in sorted(
        task.evidence, key=lambda item: (not item.fact, _conflict(item), item.role == "cue", item.round)
    ):
        groups.setdefault(item.fact, []).append(item)
    return {name: items for name, items in groups.items() if items}


def _conflict(item: Evidence) -> int:
    return -1 if item.conflict is None else item.conflict


def _record(axes: "Axes", task: Task, item: Evidence, place: Point) -> Any:
    colour, marker, _ = _ROLES[item.role]
    has_rule = item.role == "rival" and 0 <= _conflict(item) < len(task.decoys)
    rule = f" · {task.decoys[_conflict(item)].rule}" if has_rule else ""
    where = clipped(f"{item.source} {clipped(item.record, 24)} · round {item.round:,}{rule}", 72)
    _label(axes, place, clipped(" · ".join(map(str, item.shows or item.terms[:1])), 62), where, -1)
    return axes.scatter(*place, color=colour, marker=marker, s=42, linewidths=0, zorder=3)


def _defeats(axes: "Axes", cue: Point, rival: Point) -> None:
    style = {"arrowstyle": "-|>", "color": ORANGE, "connectionstyle": "arc3,rad=0.6", "shrinkA": 4, "shrinkB": 4}
    axes.annotate("", rival, cue, arrowprops=style)


def cast(who: World | Persona) -> "Figure":
    """The people around a persona: those at their company on the left, and everyone else on the right."""
    persona = who.persona if isinstance(who, World) else who
    if not isinstance(persona, Persona):
        raise Error(f"cast takes a world or a persona, not {type(who).__name__}.")
    sides: dict[int, dict[str, list[Person]]] = {-1: defaultdict(list), 1: defaultdict(list)}
    for person in persona.cast:
        sides[-1 if person.relation in AT_THE_COMPANY else 1][person.relation].append(person)
    heights = {side: sum(len(people) + 0.5 for people in groups.values()) - 0.5 for side, groups in sides.items()}
    height = max(*heights.values(), 3)
    with canvas(9, 0.6 + 0.32 * height, clipped(f"{persona.name}, {persona.role} at {persona.company}", 90)) as figure:
        axes, centre = _blank(figure, (-1, 1), height), (0, height / 2 - 0.5)
        for side, groups in sides.items():
            row = (height - heights[side]) / 2
            for relation, people in groups.items():
                _branch(axes, centre, side, row, relation, people)
                row += len(people) + 0.5
        _box(axes, centre, fill(clipped(persona.name, 36), 12), GREY, ha="center", fontweight="bold")
    return figure


def _branch(axes: "Axes", centre: Point, side: int, row: float, relation: str, people: Sequence[Person]) -> None:
    colour = BLUE if relation in AT_THE_COMPANY else GREEN if relation in IN_PRIVATE else ORANGE
    hub = (0.25 * side, row + (len(people) - 1) / 2)
    _link(axes, centre, hub, colour)
    _box(axes, hub, relation, colour, ha="center")
    for index, person in enumerate(people):
        place = (0.45 * side, row + index)
        post = ", ".join(filter(None, [person.title, person.department if side < 0 else person.organisation]))
        _link(axes, hub, place, colour)
        axes.scatter(*place, color=colour, s=30, linewidths=0, zorder=3)
        _label(axes, place, clipped(person.name, 34), clipped(post, 44), side)


def _blank(figure: "Figure", across: tuple[float, float], rows: float) -> "Axes":
    axes = figure.subplots()
    axes.set(xlim=across, ylim=(rows - 0.3, -0.7))
    axes.set_axis_off()
    return axes


def _link(axes: "Axes", start: Point, end: Point, colour: str, line: str = "-") -> None:
    """An S-curve, level at both ends."""
    shares = [step / 24 for step in range(25)]
    xs = [start[0] + (end[0] - start[0]) * share for share in shares]
    ys = [start[1] + (end[1] - start[1]) * share**2 * (3 - 2 * share) for share in shares]
    axes.plot(xs, ys, line, color=colour, linewidth=1, alpha=0.7, zorder=1)


def _label(axes: "Axes", place: Point, text: str, under: str, side: int) -> None:
    beside: dict[str, Any] = {"textcoords": "offset points", "ha": "left" if side > 0 else "right", "va": "center"}
    axes.annotate(text, place, (8 * side, 4.5 if under else 0), fontsize=8.5, **beside)
    axes.annotate(under, place, (8 * side, -5 if text else 0), fontsize=7, alpha=0.65, **beside)


def _box(axes: "Axes", place: Point, text: str, colour: str, **style: Any) -> None:
    edge = {"boxstyle": "round,pad=0.4", "facecolor": axes.figure.get_facecolor(), "edgecolor": colour}
    axes.text(*place, text, va="center", fontsize=8.5, bbox=edge, zorder=4, **style)
