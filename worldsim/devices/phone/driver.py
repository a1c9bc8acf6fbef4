"""Work the simulated phone by touch, from the apps' declarations and the trees on its screen."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, Protocol

from worldsim.devices.phone import tools
from worldsim.devices.phone.app import App, Field, Form, Tab
from worldsim.devices.phone.apps import forms_of, tabs_of
from worldsim.devices.phone.forms import shown_as
from worldsim.devices.phone.layouts import SEARCH
from worldsim.devices.phone.nodes import HEIGHT, WIDTH, bounds_of, views_in
from worldsim.devices.phone.own_apps import HISTORY
from worldsim.errors import Error
from worldsim.services.kit import Call, Result, Table

# A record that lies deeper than this is not one that a careful agent would scroll to.
MAX_SWIPES = 12


class Stuck(Error):
    """No taps lead to what was asked for."""


class Hand(Protocol):
    def __call__(self, call: Call, *, commits: bool = False, free: bool = False) -> Result:
        """Make a gesture. `commits` marks the tap that writes, and `free` text whose wording is the agent's own."""


class Driver:
    def __init__(self, hand: Hand) -> None:
        self._hand = hand
        self._tree: Result = {}
        self._scrolled = False

    def read(self, table: Table, record_id: str, term: str | None, is_read: Callable[[], bool]) -> bool:
        """Search for a record, or with no term scroll to it, and open it unless its row says enough."""
        for app, tab in tabs_of(table)[: 1 if term else None]:
            self._open(app, tab)
            if is_read():
                return True
            if self._find(record_id, term):
                if not is_read():
                    self._tap(record_id)
                return is_read()
        return False

    def write(self, call: Call, free: Collection[str], terms: Callable[[Table, str], Iterable[str]]) -> None:
        """Make a call whose arguments are plain data. `terms` gives the searches that may find a record."""
        arguments = {name: value for name, value in call.arguments.items() if value is not None}
        app, tab, form = _form_for(call, arguments)
        if form.key:
            self._reach(tab.table, arguments[form.key], terms(tab.table, arguments[form.key]))
            self._tap(f"do:{form.title}")
        else:
            self._open(app, tab)
            self._tap("new")
        for field in form.fields:
            if field.name in arguments:
                self._fill(field, arguments[field.name], field.name in free)
        self._tap("commit", commits=True)

    def _reach(self, table: Table, record_id: str, terms: Iterable[str]) -> None:
        """Open a record's own screen."""
        places = tabs_of(table)
        if (shown := self._view(record_id)) and not shown.get("clickable") and self._starting("do:"):
            return
        for (app, tab), term in [*((places[0], term) for term in terms), *((place, None) for place in places)]:
            self._open(app, tab)
            if self._find(record_id, term):
                self._tap(record_id)
                return
        raise Stuck(f"{record_id} cannot be found in {places[0][0].name}.")

    def _find(self, record_id: str, term: str | None) -> bool:
        if term and not self._view(record_id):
            self._type(SEARCH, term)
        elif not term and self._view("clear") and not self._view(record_id):
            self._tap("clear")
        return self._reveal(record_id)

    def _open(self, app: App, tab: Tab) -> None:
        is_open = self._view(f"field:{SEARCH}") and any(view.get("text") == app.name for view in self._views("Toolbar"))
        if not is_open or self._scrolled:
            self._gesture(tools.press(key="home"))
            if app is HISTORY:
                self._gesture(tools.swipe(x=WIDTH // 2, y=0, to_x=WIDTH // 2, to_y=HEIGHT // 2))
            self._tap(f"app:{app.name}")
        if (found := self._view(f"tab:{tab.name}")) and not found["checked"]:
            self._tap(f"tab:{tab.name}")

    def _fill(self, field: Field, value: Any, free: bool) -> None:
        if not field.choices:
            self._type(field.name, shown_as(field, value), free)
        for label, option in field.choices.items():
            wanted, name = option in value if field.many else option == value, f"{field.name}:{label}"
            if (wanted or field.many) and self._require(name)["checked"] != wanted:
                self._tap(name)

    def _type(self, name: str, text: str, free: bool = False) -> None:
        field = self._require(f"field:{name}")
        if field.get("text", "") != text:
            if not field.get("focused"):
                self._tap(f"field:{name}")
            replace = {"replace": True} if field.get("text") else {}
            self._gesture(tools.type_(text=text, **replace), free=free)

    def _tap(self, name: str, commits: bool = False) -> None:
        left, top, right, bottom = bounds_of(self._require(name))
        self._gesture(tools.tap(x=(left + right) // 2, y=(top + bottom) // 2), commits=commits)

    def _require(self, name: str) -> Result:
        if not self._reveal(name):
            raise Stuck(f"The screen has no {name}.")
        return self._view(name)

    def _reveal(self, name: str) -> bool:
        """Scroll down until a view can be tapped."""
        for _ in range(MAX_SWIPES):
            before, column = self._tree, next((view for view in self._views() if view.get("scrollable")), None)
            if self._view(name).get("clickable") or not column:
                break
            _, top, _, bottom = bounds_of(column)
            self._gesture(tools.swipe(x=WIDTH // 2, y=bottom - 20, to_x=WIDTH // 2, to_y=top + 20))
            self._scrolled = True
            if self._tree == before:
                break
        return bool(self._view(name).get("clickable"))

    def _gesture(self, call: Call, commits: bool = False, free: bool = False) -> None:
        result = self._hand(call, commits=commits, free=free)
        if "error" in result:
            raise Stuck(result["error"])
        self._tree = result["tree"]
        self._scrolled = self._scrolled and call.tool is not tools.press

    def _views(self, kind: str = "") -> list[Result]:
        return [view for view in views_in(self._tree) if not kind or view.get("class") == kind]

    def _view(self, name: str) -> Result:
        return next((view for view in self._views() if view.get("resource-id") == name), {})

    def _starting(self, prefix: str) -> bool:
        return any(view.get("resource-id", "").startswith(prefix) for view in self._views())


def _form_for(call: Call, arguments: Mapping[str, Any]) -> tuple[App, Tab, Form]:
    """The form on the record that the call names, or else the one that makes a new record."""
    found = list(forms_of(call.tool))
    fitting = [item for item in found if item[2].key in arguments] or [item for item in found if item[2] is item[1].new]
    if not fitting:
        raise Stuck(f"No app can do {call.tool.name}.")
    return fitting[0]
