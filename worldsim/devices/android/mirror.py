"""Keeps an app and the episode's records in step.

What an app holds is compared with what it held before, never with the records. So a column that it cannot hold, or
holds in another form, is not a change.
"""

from collections.abc import Hashable, Mapping

from worldsim.devices.android.app import App, Link, Links, Parent, Row, Rows
from worldsim.devices.phone import records as phone
from worldsim.devices.phone.conversations import same_number
from worldsim.events import Change, Record
from worldsim.services import calendar, contacts
from worldsim.services.gmail import gmail
from worldsim.services.kit import Context, Refused, Table, Tool
from worldsim.services.kit.context import add_to_layer
from worldsim.services.kit.tool import encode

_CREATORS = {
    tool.creates: tool
    for tool in (
        *(phone.send_text, phone.log_call, phone.add_alarm, phone.add_memo, phone.add_spending),
        *(phone.add_habit, phone.tick, contacts.create, contacts.send_message),
        *(calendar.create_event, gmail.send_message),
    )
}
_UPDATERS = {
    phone.alarms: phone.change_alarm,
    phone.memos: phone.change_memo,
    phone.spending: phone.change_spending,
    phone.habits: phone.change_habit,
    contacts.contacts: contacts.update,
    calendar.events: calendar.update_event,
    gmail.messages: gmail.mark_read,
}


class Mirror:
    def __init__(self, app: App) -> None:
        self.app = app
        self._records: list[list[Record]] | None = None  # those that the app shows
        self._rows: Rows = {}
        self._links: Links = {}
        self._deleted: dict[Hashable, tuple[Row, Link, Record]] = {}
        self._checksums: list[str | None] = []

    def _wanted(self, context: Context) -> list[list[Record]]:
        view = _view(context)
        return [view.rows(table) for table in self.app.tables]

    def is_behind(self, context: Context) -> bool:
        return self._records != self._wanted(context)

    def write(self, context: Context) -> None:
        self._records, self._checksums = None, []
        self._links = self.app.write(_view(context), self._links)
        self._rows, self._records = self.app.read(context), self._wanted(context)
        self._deleted.clear()

    def read_back(self, context: Context, checksums: Mapping[str, str]) -> None:
        """Add to the context's changes what has happened in the app since it was last read."""
        current = [checksums.get(file) for file in self.app.files]
        if self._records is None or (current == self._checksums and not self.app.is_always_read):
            return
        was_behind, rows = self.is_behind(context), self.app.read(context)
        for key, row in self._rows.items():
            if key not in rows:
                self._delete(context, key, row)
        for key, row in rows.items():
            if key not in self._rows:
                self._create(context, key, row)
            elif row != self._rows[key] and key in self._links:
                before = self._rows[key].fields
                changed = {name: new for name, new in row.fields.items() if not _same(name, before[name], new)}
                _update(context, self._links[key], changed, row.fields)
        self._rows, self._checksums = rows, current
        if not was_behind:
            self._records = self._wanted(context)

    def _delete(self, context: Context, key: Hashable, row: Row) -> None:
        link = self._links.pop(key, None)
        if link and (record := _view(context).find(*link)) and self.app.can_delete(link.table, record):
            context.changes.append(Change(link.table.name, link.id, None))
            self._deleted[key] = row, link, record

    def _create(self, context: Context, key: Hashable, row: Row) -> None:
        if key in self._deleted and self._deleted[key][0] == row:  # a deletion was undone
            _, link, record = self._deleted.pop(key)
            context.changes.append(Change(link.table.name, link.id, record))
            self._links[key] = link
            return
        view = _view(context)
        if (new := self.app.as_new(view, row)) is None:
            return
        fields = {
            name: self._links[value.key].id if isinstance(value, Parent) else value
            for name, value in new.fields.items()
        }
        tool = _CREATORS[new.table]
        if not _ran(tool, view, fields):
            view.create(new.table, **fields)
        made = view.changes[0]
        rest = {name: value for name, value in fields.items() if name not in tool.parameters}
        context.changes += [made._replace(record=(made.record or {}) | rest), *view.changes[1:]]
        self._links[key] = Link(new.table, made.id)


def _update(context: Context, link: Link, changed: Record, fields: Record) -> None:
    view, table = _view(context), link.table
    changed = {name: value for name, value in changed.items() if name in table.columns}
    if not changed or not view.find(*link):
        return
    if "start_time" in changed:  # alone, it would move the end as well
        changed["end_time"] = fields["end_time"]
    tool = _UPDATERS.get(table)
    if tool and _ran(tool, view, {table.key: link.id, **changed}):
        changed = {name: value for name, value in changed.items() if name not in tool.parameters}
        view.commit()
    view.update(table, view.get(*link), **changed)
    context.changes += view.changes


def _ran(tool: Tool, view: Context, fields: Record) -> bool:
    """A real app allows what a tool refuses, such as an event of no length. That is then recorded as it stands."""
    arguments = {name: value for name, value in fields.items() if name in tool.parameters}
    try:
        tool.function(view, **tool.parse(view, encode(arguments)))
    except Refused:
        return False
    return True


def _same(column: str, old: object, new: object) -> bool:
    """An editor trims every field that it saves, and respaces a phone number."""
    if isinstance(old, str) and isinstance(new, str):
        return old.strip() == new.strip() or (column == "phone" and "," not in new and same_number(old, new))
    return old == new


def _view(context: Context) -> Context:
    """The records with this call's changes in, since one action may make several that depend on each other."""
    layer = {table: dict(records) for table, records in context.layer.items()}
    add_to_layer(layer, context.changes)

    def new_id(table: Table) -> str:
        record_id = context.new_id(table)
        while record_id in layer.get(table.name, ()) or record_id in context.snapshot.tables[table.name]:
            record_id = table.id_for(int(record_id.rpartition("-")[2]) + 1)
        return record_id

    return Context(context.snapshot, layer, context.now, new_id, context.setting)
