"""Write a reference solution's reads and gestures: search with words already known, then open what turns up."""

from collections.abc import Iterator, Sequence
from typing import Any

from worldsim.devices import workspace
from worldsim.devices.phone.driver import Driver, Stuck
from worldsim.devices.phone.nodes import without_geometry
from worldsim.events import Snapshot
from worldsim.events.logfiles import service_log
from worldsim.meaning import as_number, mentions, same, scalars, text_of, text_with_keys
from worldsim.services.kit import Call, Result, Table, Tool
from worldsim.tasks.evidence import Computation, Evidence
from worldsim.tasks.hardware import PHONE
from worldsim.tasks.outcome import Rejected
from worldsim.tasks.prompt import LOG_FOLDER
from worldsim.tasks.session import Session
from worldsim.tasks.task import Step
from worldsim.tasks.toolbox import Toolbox

# A search that buries the evidence deeper than this is not one that a careful agent would follow.
MAX_RESULTS_READ = 200
_LINES_AT_ONCE = 1000
_OWN_CHOICES = ("max_results", "offset", "max_lines", "days", "days_back")


class Knowledge:
    """What an agent could know so far: the prompt, the results, and what is declared to follow from them."""

    def __init__(self, prompt: str, computations: Sequence[Computation]) -> None:
        self._texts = [prompt]
        self._computations = computations

    def learn(self, result: object) -> None:
        is_screen = isinstance(result, dict) and "tree" in result
        self._texts.append(text_of(without_geometry(result)) if is_screen else text_with_keys(result))

    def has(self, value: Any, without: Sequence[Computation] = ()) -> bool:
        if any(mentions(text, value) for text in reversed(self._texts)):
            return True
        return any(
            same(found.value, value) and all(self.has(given, [*without, found]) for given in found.inputs)
            for found in self._computations
            if found not in without
        )

    def has_words(self, query: str) -> bool:
        return self.has(query) or all(map(self.has, query.split()))

    def has_typed(self, text: str) -> bool:
        """A form's field takes a number, a time of day or a list as text too."""
        number = as_number(text)
        forms = [text, text.removeprefix("0") if ":" in text else text, text if number is None else number]
        if not text or any(map(self.has, forms)):
            return True
        return ", " in text and all(map(self.has_typed, text.split(", ")))


class Investigator:
    def __init__(self, session: Session, snapshot: Snapshot, toolbox: Toolbox, knowledge: Knowledge) -> None:
        self.steps: list[Step] = []
        self._snapshot = snapshot
        self._session, self._toolbox, self._knowledge = session, toolbox, knowledge
        self._driver = Driver(self._gesture)

    def find_all(self, evidence: Sequence[Evidence]) -> None:
        """Read all the evidence. One piece may give the words that lead to the next."""
        pending = list(evidence)
        while pending:
            unseen = [item for item in pending if not self._find(item)]
            if len(unseen) == len(pending):
                item = unseen[0]
                raise Rejected(
                    "evidence cannot be found", f"{item.role} {item.record} in {item.source}, by {item.terms}"
                )
            pending = unseen

    def act(self, step: Step) -> None:
        """Make a write as it stands."""
        self.steps.append(step)
        self._session.call(step.tool, step.arguments)

    def touch(self, step: Step, evidence: Sequence[Evidence]) -> None:
        """Make a write in the app that can."""

        def terms(table: Table, record_id: str) -> Iterator[str]:
            given = [term for item in evidence if item.record == record_id for term in item.terms]
            record = self._snapshot.tables[table.name].get(record_id, {})
            names = [record[column] for column in table.text if isinstance(record.get(column), str) and record[column]]
            return filter(self._knowledge.has_words, dict.fromkeys([*given, *names]))

        try:
            self._driver.write(Call(self._toolbox.tools[step.tool], step.arguments), step.free, terms)
        except Stuck as stuck:
            raise Rejected("a call of the outcome cannot be made by touch", str(stuck)) from None

    def _gesture(self, call: Call, *, commits: bool = False, free: bool = False) -> Result:
        self.act(Step(tool=call.tool.name, arguments=call.arguments, writes=commits, free=["text"] * free))
        result = self._session.calls[-1].result
        self._knowledge.learn(result)
        return result

    def _find_on_phone(self, item: Evidence) -> bool:
        """With no terms given, it is scrolled to."""
        terms = filter(self._knowledge.has_words, item.terms) if item.terms else [None]
        table = self._toolbox.tables[item.table]
        try:
            return any(self._driver.read(table, item.record, term, lambda: self._seen(item)) for term in terms)
        except Stuck:
            return False

    def _find(self, item: Evidence) -> bool:
        if self._seen(item) or self._open(item):
            return True
        if item.source == PHONE:
            return self._find_on_phone(item)
        for term in filter(self._knowledge.has_words, item.terms):
            self._search(item, term)
            if self._seen(item) or self._open(item):
                return True
        return False

    def _seen(self, item: Evidence) -> bool:
        return any(map(item.seen_in, self._session.calls))

    def _open(self, item: Evidence) -> bool:
        table = self._toolbox.tables[item.table]
        if item.logged or not table.opened_by or not self._knowledge.has(item.record):
            return False
        result = self._read(table.opened_by, {table.key: item.record})
        if table is workspace.files:
            for offset in range(result.get("returned", 0), result.get("total", 0), _LINES_AT_ONCE):
                if not self._seen(item):
                    self._read(table.opened_by, {"path": item.record, "offset": offset, "max_lines": _LINES_AT_ONCE})
        return self._seen(item)

    def _search(self, item: Evidence, term: str) -> None:
        table = self._toolbox.tables[item.table]
        tool, arguments = table.searched_by, dict[str, Any](query=term)
        if item.logged:
            self._read(workspace.list_files, {"path": LOG_FOLDER})
            tool, arguments = workspace.search_files, {"query": term, "path": service_log(table.service)}
        if tool is None:
            return
        result = self._read(tool, arguments)
        found = self._seen(item) if item.logged else item.record in text_of(result)
        if not found and result.get("total", 0) > result.get("returned", 0):
            self._read(tool, arguments | {"max_results": MAX_RESULTS_READ})

    def _read(self, tool: Tool, arguments: dict[str, Any]) -> dict[str, Any]:
        step = Step(tool=tool.name, arguments=arguments)
        if step in self.steps:
            return self._session.calls[self.steps.index(step)].result
        self.steps.append(step)
        result = self._session.call(tool.name, arguments)
        self._knowledge.learn(result)
        return result


def chosen_values(step: Step, tool: Tool) -> Iterator[tuple[str, Any]]:
    """The values that the agent had to get from somewhere: not its own wording, a page size or a listed option."""
    for name, argument in step.arguments.items():
        if name not in (*step.free, *_OWN_CHOICES) and "enum" not in tool.schema["properties"][name]:
            keys = list(argument) if isinstance(argument, dict) else []
            yield from ((name, value) for value in scalars([keys, argument]) if not isinstance(value, bool))
