"""What verifiers and gates need to know about the phone's screen as a second route to the same records."""

from typing import Literal

from worldsim.services.kit import Tool
from worldsim.tasks.checks import Accounted, Check
from worldsim.tasks.hardware import PHONE, on_phone
from worldsim.tasks.run import Run


class Tapped(Check):
    """A gesture made this kind of change to a table, as a tool that is forbidden would have."""

    table: str
    verb: Literal["created", "updated", "deleted"]

    def account(self, run: Run, taken: Accounted) -> Accounted | None:
        tapped = {change[:2] for call in run.calls if on_phone(call.tool) for change in call.changes}
        harmless = run.toolbox.tables[self.table].harmless_columns
        for verb, table, record, path in run.effects:
            if (verb, table) == (self.verb, self.table) and (table, record) in tapped and path not in harmless:
                return frozenset()
        return None

    def __str__(self) -> str:
        return f"a record of {self.table} is {self.verb} on the phone"


def only_by_touch(tool: Tool) -> bool:
    return tool.service == PHONE and not tool.offered


def checks_on_touch(tool: Tool) -> list[Check]:
    """What catches a tool's work when an app does it."""
    from worldsim.devices.phone.apps import forms_of

    for _, tab, form in forms_of(tool):
        if tool.creates:
            return [Tapped(table=tool.creates.name, verb="created")]
        return [Tapped(table=tab.table.name, verb="deleted" if form.deletes else "updated")]
    return []
