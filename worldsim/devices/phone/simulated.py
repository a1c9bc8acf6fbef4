"""The phone that needs nothing installed: a stack of places, and what each gesture does to it."""

import re
from collections.abc import Collection
from copy import copy
from typing import Any, Self

from worldsim.devices.phone import conversations, records
from worldsim.devices.phone.app import Place, Tap, View
from worldsim.devices.phone.forms import call_of, opening_values
from worldsim.devices.phone.frame import STATUS_BAR, framed
from worldsim.devices.phone.layouts import LAYOUTS, MESSAGE, record_of
from worldsim.devices.phone.nodes import HEIGHT, WIDTH, Node, action_at, tree_of
from worldsim.devices.phone.tools import Key, Phone
from worldsim.services.kit import Call, Context, Refused, Result

_HOME = (Place("launcher"),)
_SHORTEST_SWIPE = 20
_LONGEST_TOAST = 300
_SYSTEM_COLOUR = "#3f5aa9"


class SimulatedPhone(Phone):
    """Its attributes are replaced and never altered, so a shallow copy is an exact fork."""

    def __init__(self, services: Collection[str]) -> None:
        self._services = services
        self._stack: tuple[Place, ...] = _HOME
        self._toast = ""
        # A tap lands on the screen as it was last seen, even if another tool has changed its records since.
        self._seen: Node | None = None

    def fork(self) -> Self:
        return copy(self)

    def look(self, context: Context) -> Result:
        self._seen, self._stack = self._screen(context)
        place = self._stack[-1]
        name = place.app.name if place.app else place.layout.capitalize()
        return {"app": name, "size": [WIDTH, HEIGHT], "tree": tree_of(self._seen)}

    def screenshot(self, context: Context) -> bytes:
        from worldsim.devices.phone.painter import paint

        root, stack = self._screen(context)
        return paint(root, stack[-1].app.colour if stack[-1].app else _SYSTEM_COLOUR)

    def tap(self, context: Context, x: int, y: int) -> None:
        _require_on_screen(x, y)
        if self._seen is None:
            self.look(context)
        assert self._seen
        self._toast = ""
        if action := action_at(self._seen, x, y):
            try:
                self._do(context, action)
            except Refused as refusal:
                self._toast = re.sub(r"^Bad arguments for \w+\. ", "", str(refusal))[:_LONGEST_TOAST]

    def swipe(self, context: Context, x: int, y: int, to_x: int, to_y: int) -> None:
        _require_on_screen(x, y)
        place, down = self._stack[-1], min(to_y, HEIGHT) - y
        self._toast = ""
        if abs(down) < max(abs(to_x - x), _SHORTEST_SWIPE):
            return
        if down > 0 and place.layout != "shade" and (y < STATUS_BAR or place.layout == "launcher"):
            self._stack += (Place("shade"),)
        else:
            first, hidden = place.scroll
            self._alter(scroll=(first, hidden + (down if place.layout == "chat" else -down)))

    def type(self, context: Context, text: str, replace: bool) -> None:
        place = self._stack[-1]
        if not place.focus:
            raise Refused("No field has the focus. Tap one first.")
        held = place.entered
        if place.form:
            view = View(context, self._services)
            held = {**opening_values(view, place.form, record_of(view, place)), **held}
        self._toast = ""
        self._enter({place.focus: text if replace else held.get(place.focus, "") + text})

    def press(self, context: Context, key: Key) -> None:
        place = self._stack[-1]
        self._toast = ""
        if key != "enter":
            self._stack = _HOME if key == "home" else self._stack[:-1] or _HOME
        elif place.form and place.focus:
            typed = [field for field in place.form.fields if not field.choices]
            at = [field.name for field in typed].index(place.focus)
            if typed[at].lines > 1:
                self.type(context, "\n", replace=False)
            else:
                self._alter(focus=typed[at + 1].name if typed[at + 1 :] else "")
        elif place.layout == "chat" and place.focus:
            self.type(context, "\n", replace=False)
        else:
            self._alter(focus="")

    def _screen(self, context: Context) -> tuple[Node, tuple[Place, ...]]:
        """The screen, and the stack less any place whose record is gone."""
        view, stack = View(context, self._services), self._stack
        while (place := stack[-1]).layout in ("detail", "form") and place.record and place.tab:
            if view.find(place.tab.table, place.record):
                break
            stack = stack[:-1]
        root, scroll = framed(LAYOUTS[place.layout](view, place), view.now, place.scroll, self._toast)
        return root, (*stack[:-1], place._replace(scroll=scroll))

    def _alter(self, **changed: Any) -> None:
        self._stack = (*self._stack[:-1], self._stack[-1]._replace(**changed))

    def _enter(self, values: Result) -> None:
        place = self._stack[-1]
        self._alter(entered={**place.entered, **values}, scroll=(0, 0) if place.layout == "list" else place.scroll)

    def _do(self, context: Context, action: Tap) -> None:
        verb, what = action
        if verb == "open":
            self._stack += (self._opened(context, what),)
        elif verb == "switch":
            self._stack = (*self._stack[:-1], what)
        elif verb == "press":
            self.press(context, what)
        elif verb == "focus":
            self._alter(focus=what)
        elif verb == "enter":
            self._enter(what)
        elif verb == "call":
            self._write(context, [what])
        else:
            self._commit(context)

    def _opened(self, context: Context, place: Place) -> Place:
        """Opening marks as read, and a thread opens at the message that was tapped."""
        view = View(context, self._services)
        if place.layout == "chat":
            thread = conversations.thread(view, place.record)
            unread = [text["text_id"] for text in thread if not text.get("is_read", True)]
            self._write(context, [records.read_text(text_id=text_id) for text_id in unread])
            ids = [message.get("text_id") or message["message_id"] for message in thread]
            at = ids.index(place.entered["at"]) if place.entered.get("at") in ids else 0
            # Some of what followed it shows too.
            return place._replace(entered={}, scroll=(at, -HEIGHT // 4))
        if place.layout == "detail" and place.tab and place.tab.on_open:
            self._write(context, [place.tab.on_open(record_of(view, place))])
        return place

    def _commit(self, context: Context) -> None:
        view, place = View(context, self._services), self._stack[-1]
        if place.form:
            opening = opening_values(view, place.form, record_of(view, place))
            self._write(context, [call_of(view, place.form, place.record, opening, place.entered)])
            self._stack, self._toast = self._stack[:-1], f"{place.form.title}: done"
        else:
            body = place.entered.get(MESSAGE, "")
            self._write(context, [conversations.text_to(view, {"number": place.record, "body": body})])
            self._alter(entered={}, scroll=(0, 0))

    def _write(self, context: Context, calls: list[Call]) -> None:
        """All of the calls or, if one is refused, none."""
        view = View(context, self._services)
        for call in calls:
            view.run(call)
        context.changes += view.changes


def _require_on_screen(x: int, y: int) -> None:
    if x > WIDTH or y > HEIGHT:
        raise Refused(f"({x}, {y}) is off the screen, which is {WIDTH} by {HEIGHT}.")
