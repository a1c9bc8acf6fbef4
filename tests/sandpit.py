"""Every service with empty tables, in which a test may also make the calls that only the world may make."""

from datetime import datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from worldsim.events import Snapshot
from worldsim.services.kit import Context, Refused
from worldsim.services.kit.tool import encode, plain
from worldsim.tasks.toolbox import toolbox_with

PERSONA = {
    "name": "Noor Haddad",
    "role": "Coordinator",
    "company": "Fernhill Group",
    "email": "noor@mail.example",
    "work_email": "noor@fernhill.example",
    "student_email": "noor@campus.example",
    "city": "London",
    "timezone": "Europe/London",
    "currency": "GBP",
    "work_days": ["mon", "tue", "wed", "thu", "fri"],
    "cast": [],
}


class Sandpit:
    """It starts on Monday 2 March 2026, at 10:00."""

    def __init__(self):
        self.toolbox, self.layer, self._numbers = toolbox_with(), {}, count(100_001)
        self.now = datetime(2026, 3, 2, 10, tzinfo=ZoneInfo(PERSONA["timezone"]))
        schemas = self.toolbox.table_schemas
        self.snapshot = Snapshot(0, self.now, {name: {} for name in schemas}, [], PERSONA, schemas)

    def context(self):
        number = next(self._numbers)
        return Context(self.snapshot, self.layer, self.now, lambda table: table.id_for(number))

    def wait(self, **length):
        self.now += timedelta(**length)

    def _run(self, name, arguments):
        tool, context = self.toolbox.tools[name], self.context()
        result = plain(tool.function(context, **tool.parse(context, encode(arguments))))
        context.commit()
        return result, context.changes

    def call(self, tool, /, **arguments):
        return self._run(tool, arguments)[0]

    def make(self, tool, /, **arguments):
        """The id of the record that the call creates."""
        return self._run(tool, arguments)[1][0].id

    def refusal(self, tool, /, **arguments):
        try:
            self._run(tool, arguments)
        except Refused as refused:
            return str(refused)
        raise AssertionError(f"{tool} was not refused.")

    def faults(self, service):
        return [fault for invariant in self.toolbox.services[service].invariants for fault in invariant(self.context())]
