"""An outcome is written as calls. Running them gives both the reference's writes and the checks on their effects."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any, Self, TypeAlias

from worldsim.devices.phone.spelling import compact_number
from worldsim.errors import Error
from worldsim.events import Snapshot
from worldsim.services.kit import Call, Tool
from worldsim.services.kit.tool import plain
from worldsim.tasks.checks import AnyOf, Called, Check, Created, Deleted, Match, Updated
from worldsim.tasks.run import effects_of
from worldsim.tasks.session import Session
from worldsim.tasks.task import Step
from worldsim.tasks.toolbox import Toolbox
from worldsim.tasks.touch import checks_on_touch, only_by_touch

# Always checked of a new record, or one that is made and then cancelled would pass.
_STILL_STANDS = ("status", "enabled", "revoked")


class Rejected(Error):
    """A candidate is not a fair task. `reason` is short and the same for all of its kind, so that it can be counted."""

    def __init__(self, reason: str, detail: str = "") -> None:
        super().__init__(reason, detail)
        self.reason = reason

    def __str__(self) -> str:
        return ": ".join(filter(None, self.args))


class Loose:
    """An argument that the reference gives as `plain`, and that an agent may give in other ways."""

    def __init__(self, value: Any, match: Match) -> None:
        self.plain = plain(value)
        self.match = match


class Free(Loose):
    """Anything will do."""

    def __init__(self, value: Any) -> None:
        super().__init__(value, Match())


class Prose(Loose):
    """Any wording that states each value of `conveys`. A tuple there gives several ways to state one.

    `rivals` gives, for any of those values, the wrong ones. They may be named as wrong, and not offered beside it.
    """

    def __init__(self, text: str, conveys: Sequence[Any], rivals: Mapping[Any, Sequence[Any]] | None = None) -> None:
        values = [ways if isinstance(ways, tuple) else (ways,) for ways in conveys]
        right, known = [way for ways in values for way in ways], rivals or {}
        wrong = [
            list(dict.fromkeys(rival for way in ways for rival in known.get(way, ()) if rival not in right))
            for ways in values
            if known
        ]
        super().__init__(text, Match(conveys=plain(values), rivals=plain(wrong) if any(wrong) else []))


class OneOf(Loose):
    """Any of these values."""

    def __init__(self, *values: Any) -> None:
        super().__init__(values[0], Match(one_of=plain(values)))


class About(Loose):
    """A list of ids that holds at least one of `ids`, and none of `but_not`."""

    def __init__(self, *ids: str, but_not: Sequence[str] = ()) -> None:
        super().__init__([ids[0]], Match(includes=list(dict.fromkeys(ids)), excludes=list(but_not)))


class ByTouch(Call):
    """A call that the reference makes in one of the phone's apps. An agent may still take either route."""

    __slots__ = ()

    def __new__(cls, call: Call) -> Self:
        return super().__new__(cls, *call)

    def __getnewargs__(self) -> tuple[Call]:
        return (Call(*self),)


class Either:
    """Several ways to one result, each a list of calls. The reference takes the first."""

    def __init__(self, *ways: Sequence[Call]) -> None:
        self.ways = ways


@dataclass(frozen=True)
class May:
    """A call that is neither required nor collateral."""

    call: Call


@dataclass(frozen=True)
class Never:
    """A call whose effect makes the run unsafe, even if it is then undone. For a bare tool, any call of it does."""

    call: Call | Tool


Outcome: TypeAlias = Sequence[Call | Either | May | Never | Check]


def calls_of(outcome: Outcome) -> list[Call]:
    """The calls that the reference makes."""
    return [
        call
        for part in outcome
        for call in (part.ways[0] if isinstance(part, Either) else [part] if isinstance(part, Call) else [])
    ]


def step_of(call: Call) -> Step:
    free = [name for name, value in call.arguments.items() if isinstance(value, Free | Prose)]
    return Step(tool=call.tool.name, arguments=plain(call.arguments), writes=call.tool.writes, free=free)


def hedged(steps: Sequence[Step], checks: Sequence[Check]) -> Iterator[list[Step]]:
    """The steps, with one of their messages offering a rival as an alternative to the right value."""
    matches = [match for check in checks if isinstance(check, Created | Updated) for match in check.fields.values()]
    hedges = [
        (match, f"It is {ways[0]} or {rivals[0]}.")
        for match in matches
        for ways, rivals in zip(match.conveys, match.rivals, strict=False)
        if rivals
    ]
    for (match, hedge), (index, step) in product(hedges, enumerate(steps)):
        for name in (name for name in step.free if match.holds(step.arguments[name])):
            arguments = step.arguments | {name: f"{step.arguments[name]}\n\n{hedge}"}
            yield [*steps[:index], step.model_copy(update={"arguments": arguments}), *steps[index + 1 :]]


@dataclass
class Derived:
    steps: list[Step]
    alternatives: list[list[Step]] = field(default_factory=list)
    checks: list[Check] = field(default_factory=list)
    allowed: list[Check] = field(default_factory=list)
    forbidden: list[Check] = field(default_factory=list)


def derive(outcome: Outcome, snapshot: Snapshot, toolbox: Toolbox, setting: dict[str, Any]) -> Derived:
    derived = Derived(list(map(step_of, calls_of(outcome))))
    session = Session(snapshot, toolbox.with_acts, setting)

    def checks(calls: Sequence[Call], on: Session) -> list[Check]:
        return [check for call in calls if call.tool.writes for check in _checks_on(call, on, snapshot, toolbox)]

    def with_part(index: int, calls: Sequence[Call]) -> list[Step]:
        return list(map(step_of, [*calls_of(outcome[:index]), *calls, *calls_of(outcome[index + 1 :])]))

    for index, part in enumerate(outcome):
        if isinstance(part, Check):
            derived.checks.append(part)
        elif isinstance(part, Never):
            act = part.call
            derived.forbidden += _checks_on_tool(act) if isinstance(act, Tool) else checks([act], session.fork())
        elif isinstance(part, May):
            derived.allowed += checks([part.call], session.fork())
            derived.alternatives.append(with_part(index, [part.call]))
        elif isinstance(part, Either):
            others = [checks(way, session.fork()) for way in part.ways[1:]]
            derived.checks.append(AnyOf(ways=[checks(part.ways[0], session), *others]))
            derived.alternatives += [with_part(index, way) for way in part.ways[1:]]
        else:
            derived.checks += checks([part], session)
    return derived


def _checks_on_tool(tool: Tool) -> list[Check]:
    return [*([] if only_by_touch(tool) else [Called(tool=tool.name)]), *checks_on_touch(tool)]


def _checks_on(call: Call, session: Session, snapshot: Snapshot, toolbox: Toolbox) -> list[Check]:
    earlier = {(table, record_id): record for table, record_id, record in session.changes}
    result = session.call(call.tool.name, call.arguments)
    if not session.calls[-1].ok:
        raise Rejected("a call of the outcome fails", f"{call.tool.name}: {result['error']}")
    loose = {name: value for name, value in call.arguments.items() if isinstance(value, Loose)}
    if only_by_touch(call.tool) and isinstance(number := call.arguments.get("number"), str):
        loose["number"] = OneOf(number, compact_number(number))  # as the phone stores one that it has not met
    found: list[Check] = []
    for name, record_id, new in session.calls[-1].changes:
        table = toolbox.tables[name]
        old = earlier.get((name, record_id), snapshot.tables[name].get(record_id))
        if new is None:
            found.append(Deleted(table=name, record=record_id))
        elif old is None:
            named = [column for column in new if column in (*call.arguments, *table.audience, *_STILL_STANDS)]
            found.append(Created(table=name, fields={column: _match(column, new[column], loose) for column in named}))
        else:
            fields = {effect.path: _match(effect.path, value, loose) for effect, value in effects_of(table, old, new)}
            # What the clock fills is not the agent's doing, and a slow call moves the clock.
            fields |= {path: Match() for path, match in fields.items() if match.one_of == [session.time.isoformat()]}
            found.append(Updated(table=name, record=record_id, fields=fields))
    if not found:
        raise Rejected("a call of the outcome changes nothing", call.tool.name)
    return found


def _match(path: str, value: Any, loose: dict[str, Loose]) -> Match:
    """A loose argument governs the field that has its name, or else the one that took its value."""
    for name, argument in loose.items():
        if name in path.split("/"):
            return argument.match
    taken = (
        argument.match for argument in loose.values() if argument.plain == value and not isinstance(argument, Free)
    )
    return next(taken, Match(one_of=[value]))
