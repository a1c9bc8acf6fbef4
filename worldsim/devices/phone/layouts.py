"""The layouts: launcher, shade, list, detail, form and chat."""

from collections.abc import Callable, Iterable
from datetime import timedelta
from itertools import chain, takewhile
from operator import itemgetter

from worldsim.devices.phone import conversations, widgets
from worldsim.devices.phone.account_apps import INBOX, MAIL, unread_mail
from worldsim.devices.phone.app import App, Form, Place, Tab, Tap, View
from worldsim.devices.phone.apps import DOCKED, ON_THE_LAUNCHER
from worldsim.devices.phone.forms import opening_values
from worldsim.devices.phone.frame import Page, app_bar
from worldsim.devices.phone.nodes import WIDTH, Box, Icon, Label, Mark, Node
from worldsim.devices.phone.own_apps import CALLS, DIALER, HISTORY, MESSAGES, NOTICES, TEXTS
from worldsim.devices.phone.spelling import day_text, instant_text
from worldsim.devices.phone.widgets import INNER, MARGIN
from worldsim.events import Record

SEARCH, MESSAGE = "search", "message"  # the fields of a list and of a chat
_SHADE_SPAN = timedelta(7)


def opening(app: App) -> Tap:
    return Tap("open", Place("list", app, app.tabs[0]))


def _icons(apps: list[App], ground: str = "") -> Node:
    nodes = []
    for index, app in enumerate(apps):
        marks: list[Mark] = [
            Box(21, 14, 84, 84, 42, "white"),
            Icon(63, 56, app.icon, 48, app.colour),
            Label(63, 118, app.name, 17, "white", align="m"),
        ]
        x, y = 18 + 126 * (index % 4), 146 * (index // 4)
        nodes.append(Node("TextView", x, y, 126, 140, marks, app.name, f"app:{app.name}", action=opening(app)))
    height = 146 * -(-len(apps) // 4)
    return Node(
        "ViewGroup", 0, 0, WIDTH, height, [Box(12, 0, WIDTH - 24, height, 36, ground)] * bool(ground), children=nodes
    )


def _launcher(view: View, place: Place) -> Page:
    apps, today = [app for app in ON_THE_LAUNCHER if view.has(app.service)], day_text(view.now)
    marks = [
        Label(WIDTH // 2, 150, f"{view.now.hour:02}:{view.now.minute:02}", 124, "white", align="m"),
        Label(WIDTH // 2, 240, today, 25, "white", align="m"),
    ]
    grid = _icons([app for app in apps if app not in DOCKED])
    dock = _icons([app for app in apps if app in DOCKED], "glass")
    return Page([Node("TextView", 0, 0, WIDTH, 280, marks, today)], below=[grid, dock], background="wallpaper")


def _row(view: View, app: App, tab: Tab, record: Record) -> Node:
    if tab.is_chat:
        record_id = record.get("text_id") or record["message_id"]
        target = Place("chat", app, tab, conversations.address_of(view, record), entered={"at": record_id})
    else:
        record_id = record[tab.table.key]
        target = Place("detail", app, tab, record_id)
    return widgets.row(record_id, tab.row(view, record), Tap("open", target))


def _shade(view: View, place: Place) -> Page:
    since = (view.now - _SHADE_SPAN).isoformat()

    def recent(tab: Tab) -> Iterable[Record]:
        return takewhile(lambda record: record["timestamp"] >= since, view.rows(tab.table))

    found = [(text["timestamp"], MESSAGES, TEXTS, text) for text in recent(TEXTS) if not text["is_read"]]
    found += [(call["timestamp"], DIALER, CALLS, call) for call in recent(CALLS) if call["kind"] == "missed"]
    found += [(notice["timestamp"], HISTORY, NOTICES, notice) for notice in recent(NOTICES)]
    if view.has(MAIL.service):
        found += [(mail["date"], MAIL, INBOX, mail) for mail in unread_mail(view, since)]
    found.sort(key=itemgetter(0), reverse=True)

    def show(item: tuple[str, App, Tab, Record]) -> Node:
        _, app, tab, record = item
        node, shown = _row(view, app, tab, record), tab.row(view, record)
        if app is HISTORY:
            return node
        return widgets.row(node.id, shown._replace(icon=app.icon, when=f"{app.name} · {shown.when}"), node.action)

    history = widgets.button(WIDTH - 136, 10, 120, "History", f"app:{HISTORY.name}", opening(HISTORY))
    bar = app_bar("Notifications", f"{day_text(view.now)} · The last {_SHADE_SPAN.days} days", history)
    return Page([bar], found, show) if found else Page([bar, widgets.caption("No notifications")])


def _tabs(app: App, current: Tab) -> Node:
    width, nodes = WIDTH // len(app.tabs), []
    for index, tab in enumerate(app.tabs):
        chosen = tab is current
        marks = [Label(width // 2, 24, tab.name, 19, "accent" if chosen else "muted", chosen, "m")]
        underline = [Box(width // 2 - 40, 46, 80, 4, 2, "accent")] * chosen
        action = Tap("switch", Place("list", app, tab))
        nodes.append(
            Node(
                "Tab",
                index * width,
                0,
                width,
                52,
                [*marks, *underline],
                tab.name,
                f"tab:{tab.name}",
                "",
                action,
                checked=chosen,
            )
        )
    return Node("TabLayout", 0, 0, WIDTH, 52, children=nodes)


def _list(view: View, place: Place) -> Page:
    app, tab, query = place.app, place.tab, place.entered.get(SEARCH, "")
    assert app and tab
    search = widgets.pill(SEARCH, query, tab.search_hint or "Search", place.focus == SEARCH, icon="magnify")
    if query:
        clear = widgets.icon_button(INNER - 60, 2, 56, "close", "Clear", "clear", Tap("enter", {SEARCH: ""}))
        search = search._replace(children=[clear])
    above = [app_bar(app.name), search, *([_tabs(app, tab)] if len(app.tabs) > 1 else [])]
    items: Iterable[Record]
    if query.strip():
        items = found = tab.found(view, query) if tab.found else view.rows(tab.table, query)
        above.append(widgets.caption(f"Results: {len(found)}"))
    else:
        rest = iter(tab.listed(view) if tab.listed else view.rows(tab.table))
        first = next(rest, None)
        items = chain([first], rest) if first else ()
        above += [widgets.caption("Nothing here")] * (not first)
    floating = []
    if tab.new:
        action = Tap("open", Place("form", app, tab, form=tab.new))
        floating = [widgets.icon_button(WIDTH - 104, -96, 80, tab.new.icon, tab.new.title, "new", action, "accent")]
    return Page(above, items, lambda record: _row(view, app, tab, record), floating=floating)


def _action(place: Place, form: Form) -> Tap:
    if form.is_chat:
        return Tap("open", Place("chat", MESSAGES, TEXTS, place.record))
    return Tap("open", Place("form", place.app, place.tab, place.record, form))


def _detail(view: View, place: Place) -> Page:
    app, tab = place.app, place.tab
    assert app and tab
    record = view.get(tab.table, place.record)
    forms = [form for form in tab.actions if form.applies(record)]
    width = min((INNER + 12) // max(len(forms), 1), 172)
    left = (WIDTH + 12 - width * len(forms)) // 2
    buttons = [
        widgets.button(
            left + index * width, 4, width - 12, form.title, f"do:{form.title}", _action(place, form), form.icon
        )
        for index, form in enumerate(forms)
    ]
    card = widgets.card(place.record, tab.row(view, record), tab.details(view, record))
    related = (widgets.row(*found, None) for found in (tab.related(view, record) if tab.related else ()))
    below = [Node("ViewGroup", 0, 0, WIDTH, 88, children=buttons)] * bool(buttons)
    return Page([app_bar(app.name)], chain([card], related), below=below)


def record_of(view: View, place: Place) -> Record:
    """The record that a form was opened from, if any."""
    return view.get(place.tab.table, place.record) if place.tab and place.record else {}


def _form(view: View, place: Place) -> Page:
    form, tab, record = place.form, place.tab, record_of(view, place)
    assert form and tab
    values = {**opening_values(view, form, record), **place.entered}
    nodes = []
    if record and not form.edits:
        nodes.append(widgets.row(place.record, tab.row(view, record)._replace(switch=None), None))
    for field in form.fields:
        value, focused = values[field.name], place.focus == field.name
        nodes.append(widgets.choice_field(field, value) if field.choices else widgets.text_field(field, value, focused))
    commit = widgets.button(WIDTH - 136, 10, 120, form.commit, "commit", Tap("commit"))
    return Page([app_bar(form.title if form.fields else f"{form.title}?", "", commit)], nodes)


def _chat(view: View, place: Place) -> Page:
    messages = conversations.thread(view, place.record)
    name, number = conversations.heading(view, place.record, messages)

    def show(message: Record) -> Node:
        text = conversations.as_text(view, message)
        sender, when = "you" if text["outgoing"] else text["name"] or name, instant_text(view, text["timestamp"])
        return widgets.bubble(text["text_id"], text["body"], sender, when, text["outgoing"])

    field = widgets.pill(MESSAGE, place.entered.get(MESSAGE, ""), "Text message", place.focus == MESSAGE, INNER - 68)
    send = widgets.icon_button(
        WIDTH - MARGIN - 60, field.height - 60, 60, "send", "Send", "commit", Tap("commit"), "accent"
    )
    composer = Node("ViewGroup", 0, 0, WIDTH, field.height, children=[field, send])
    return Page([app_bar(name, number if number != name else "")], messages, show, [composer], upward=True)


LAYOUTS: dict[str, Callable[[View, Place], Page]] = {
    "launcher": _launcher,
    "shade": _shade,
    "list": _list,
    "detail": _detail,
    "form": _form,
    "chat": _chat,
}
