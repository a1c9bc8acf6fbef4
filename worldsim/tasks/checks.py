"""Typed checks. Each is plain data, and says which effects of a run it accounts for."""

from collections.abc import Iterator, Sequence
from collections.abc import Set as AbstractSet
from decimal import Decimal
from itertools import zip_longest
from typing import Annotated, Any, ClassVar, TypeAlias

from pydantic import BeforeValidator, Field, SerializeAsAny, SerializerFunctionWrapHandler, model_serializer

from worldsim.devices.workspace import files
from worldsim.errors import Error
from worldsim.events import database
from worldsim.events.database import LOG_TABLE, tables_in
from worldsim.meaning import mentions, same, text_of
from worldsim.services.kit.tool import plain
from worldsim.tasks.data import Data
from worldsim.tasks.evidence import Evidence
from worldsim.tasks.file_meaning import FileMeaning
from worldsim.tasks.file_tries import is_scratch
from worldsim.tasks.hedging import hedges
from worldsim.tasks.run import Effect, Run

_VERDICTS_KEPT = 64  # for each query and snapshot
Accounted: TypeAlias = AbstractSet[Effect]
_MOST_SPELT_OUT = 3


class Match(Data):
    """What a value must be. With nothing set, any value will do."""

    one_of: list[Any] = []  # means the same as one of these
    conveys: list[list[Any]] = []  # prose that states one value from each list
    # For each list of `conveys`, the wrong values that the prose must not hedge with.
    rivals: list[list[Any]] = Field(default=[], exclude_if=lambda rivals: not rivals)
    omits: list[Any] = Field(default=[], exclude_if=lambda omits: not omits)  # prose that states none of these
    includes: list[Any] = []  # a list that holds at least one of these
    excludes: list[Any] = []
    file: FileMeaning | None = Field(default=None, exclude_if=lambda file: file is None)

    @property
    def is_free(self) -> bool:
        return not (self.one_of or self.conveys or self.omits or self.includes or self.excludes or self.file)

    def holds(self, value: Any) -> bool:
        if self.file and not self.file.holds(value):
            return False
        if self.one_of and not any(same(option, value) for option in self.one_of):
            return False
        if not all(any(mentions(text_of(value), way) for way in ways) for ways in self.conveys):
            return False
        if any(hedges(text_of(value), *contest) for contest in zip(self.conveys, self.rivals, strict=False)):
            return False
        if any(mentions(text_of(value), unwanted) for unwanted in self.omits):
            return False
        items = value if isinstance(value, list) else [value]
        if self.includes and not any(same(option, item) for option in self.includes for item in items):
            return False
        return not any(same(option, item) for option in self.excludes for item in items)

    def __str__(self) -> str:
        options = ["gone" if value is None else repr(value) for value in self.one_of]
        parts = [f"is {_any_of(options)}"] * bool(options)
        for ways, rivals in zip_longest(self.conveys, self.rivals):
            parts.append(f"states {_any_of(list(map(repr, ways)))}" + " without hedging" * bool(rivals))
        parts += [f"leaves out {', '.join(map(repr, self.omits))}"] * bool(self.omits)
        parts += [f"names {_any_of(list(map(str, self.includes)))}"] * bool(self.includes)
        parts += [f"names none of {', '.join(map(str, self.excludes))}"] * bool(self.excludes)
        parts += [str(self.file)] * bool(self.file)
        return " and ".join(parts)


def _any_of(options: Sequence[str]) -> str:
    return " or ".join(options) if len(options) <= _MOST_SPELT_OUT else f"{options[0]} or {len(options) - 1} others"


class Check(Data):
    """Subclass it, and a task can store and load the new kind under its class name."""

    kinds: ClassVar[dict[str, type["Check"]]] = {}
    # Only a required effect earns partial credit. Any other check is a condition of passing.
    is_effect: ClassVar[bool] = False

    def __init_subclass__(cls) -> None:
        Check.kinds[cls.__name__] = cls

    def account(self, run: Run, taken: Accounted) -> Accounted | None:
        """The effects that make this check hold, or None if it does not. Other checks have `taken` theirs."""
        raise NotImplementedError

    def reaches(self) -> Iterator[tuple[str, str, str]]:
        """The (table, record, column) of all that it depends on. An empty record or column means any."""
        return iter(())

    def calls_on(self) -> Sequence[str]:
        return ()

    @model_serializer(mode="wrap")
    def _with_kind(self, serialize: SerializerFunctionWrapHandler) -> dict[str, Any]:
        return {"kind": type(self).__name__, **serialize(self)}


def _load(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    if value.get("kind") not in Check.kinds:
        raise Error(f"This task uses the check {value.get('kind')!r}: pass the pack that defines it as packs=.")
    return Check.kinds[value["kind"]].model_validate({key: item for key, item in value.items() if key != "kind"})


AnyCheck = Annotated[SerializeAsAny[Check], BeforeValidator(_load)]


def account_all(checks: Sequence[Check], run: Run, taken: Accounted = frozenset()) -> list[Accounted | None]:
    results = []
    for check in checks:
        results.append(found := check.account(run, taken))
        taken = taken | found if found else taken
    return results


def _described(fields: dict[str, Match]) -> str:
    return "; ".join(f"{name} {text}" for name, match in fields.items() if (text := str(match)))


class Created(Check):
    """One new record has these fields. A submitted answer, a sent mail and a written file are all new records."""

    is_effect = True
    table: str
    fields: dict[str, Match]

    def account(self, run: Run, taken: Accounted) -> Accounted | None:
        for effect, record in run.effects.items():
            fresh = effect.verb == "created" and effect.table == self.table and effect not in taken
            fits = fresh and all(match.holds(record[name]) for name, match in self.fields.items())
            if fits and (self.table != files.name or self._delivers(run, effect.record)):
                return {effect}
        return None

    def _delivers(self, run: Run, path: str) -> bool:
        """A working file is no answer unless the task names it. The run learns of an answer, to spot second tries."""
        wanted = self.fields.get("path", Match())
        if is_scratch(path) and not wanted.one_of:
            return False
        run.delivered[path] = wanted.holds
        return True

    def reaches(self) -> Iterator[tuple[str, str, str]]:
        return ((self.table, "", column) for column in ("", *self.fields))

    def __str__(self) -> str:
        return f"new in {self.table}: {_described(self.fields)}"


class Updated(Check):
    """These values of a record have changed, by path. A value whose match is empty may change and need not."""

    is_effect = True
    table: str
    record: str
    fields: dict[str, Match]

    def account(self, run: Run, taken: Accounted) -> Accounted | None:
        found = set()
        for path, match in self.fields.items():
            effect = Effect("updated", self.table, self.record, path)
            if effect in run.effects and match.holds(run.effects[effect]):
                found.add(effect)
            elif not match.is_free:
                return None
        return found or None

    def reaches(self) -> Iterator[tuple[str, str, str]]:
        return ((self.table, self.record, path.partition("/")[0]) for path in self.fields)

    def __str__(self) -> str:
        return f"{self.record} in {self.table}: {_described(self.fields)}"


class Deleted(Check):
    is_effect = True
    table: str
    record: str

    def account(self, run: Run, taken: Accounted) -> Accounted | None:
        effect = Effect("deleted", self.table, self.record)
        return {effect} if effect in run.effects else None

    def reaches(self) -> Iterator[tuple[str, str, str]]:
        yield self.table, self.record, ""

    def __str__(self) -> str:
        return f"{self.record} is deleted from {self.table}"


class AnyOf(Check):
    """An outcome that can be reached in several ways. Half of one way accounts for nothing."""

    is_effect = True
    ways: list[list[AnyCheck]]

    def account(self, run: Run, taken: Accounted) -> Accounted | None:
        for way in self.ways:
            results = account_all(way, run, taken)
            if None not in results:
                return {effect for found in results for effect in found or ()}
        return None

    def reaches(self) -> Iterator[tuple[str, str, str]]:
        return (reached for way in self.ways for check in way for reached in check.reaches())

    def calls_on(self) -> Sequence[str]:
        return [tool for way in self.ways for check in way for tool in check.calls_on()]

    def __str__(self) -> str:
        return "either " + ", or ".join(f"({', and '.join(map(str, way))})" for way in self.ways)


class Called(Check):
    """A tool was called with success. With `before`, that happened ahead of every successful call of that tool."""

    tool: str
    arguments: dict[str, Match] = {}
    before: str = ""

    def account(self, run: Run, taken: Accounted) -> Accounted | None:
        for call in run.calls:
            if call.ok and call.tool == self.before:
                break
            if call.ok and call.tool == self.tool:
                given = call.arguments
                if all(match.holds(given.get(name)) for name, match in self.arguments.items()):
                    return frozenset()
        return None

    def calls_on(self) -> Sequence[str]:
        return [self.tool, *filter(None, [self.before])]

    def __str__(self) -> str:
        details = f" ({_described(self.arguments)})" if self.arguments else ""
        return f"{self.tool}{details} is called" + (f" before {self.before}" if self.before else "")


class Saw(Check):
    """Some result showed a record."""

    evidence: Evidence

    def account(self, run: Run, taken: Accounted) -> Accounted | None:
        return frozenset() if any(map(self.evidence.seen_in, run.calls)) else None

    def reaches(self) -> Iterator[tuple[str, str, str]]:
        yield self.evidence.table, self.evidence.record, ""

    def __str__(self) -> str:
        return f"{self.evidence.record} in {self.evidence.table} is seen"


class Sql(Check):
    """A read-only query over the end state returns these rows, in any order.

    It accounts for no effect, so it narrows an outcome that other checks or `May` allow.
    """

    query: str
    rows: list[list[Any]]

    def account(self, run: Run, taken: Accounted) -> Accounted | None:
        """Runs that differ only in tables which the query does not read, as most of a certificate's do, ask once."""
        read = run.snapshot.derived(("read by", self.query), lambda: tables_in(self.query))
        known: dict[str, Accounted | None] = run.snapshot.derived(("verdicts", self.query, repr(self.rows)), dict)
        key = repr([change for change in run.changes if change.table in read])
        if key in known:
            return known[key]
        verdict = self._verdict(run)
        if len(known) < _VERDICTS_KEPT and all(table in run.snapshot.tables for table in read):
            known[key] = verdict
        return verdict

    def _verdict(self, run: Run) -> Accounted | None:
        rows = database.run(run.end_state(), self.query, max_rows=len(self.rows) + 1).rows
        found = plain([[_comparable(value) for value in row] for row in rows])
        for wanted in self.rows:
            row = next((row for row in found if len(row) == len(wanted) and all(map(same, wanted, row))), None)
            if row is None:
                return None
            found.remove(row)
        return None if found else frozenset()

    def reaches(self) -> Iterator[tuple[str, str, str]]:
        return ((table, "", "") for table in tables_in(self.query) if table != LOG_TABLE)

    def __str__(self) -> str:
        return f"{self.query} gives {self.rows}"


def _comparable(value: object) -> object:
    return float(value) if isinstance(value, Decimal) else value
