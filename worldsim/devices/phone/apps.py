"""Every app, and which of them shows a table or makes a call."""

from collections.abc import Iterator

from worldsim.devices.phone.account_apps import CALENDAR, CONTACTS, MAIL, SHOP
from worldsim.devices.phone.app import App, Form, Tab
from worldsim.devices.phone.own_apps import CLOCK, DIALER, EXPENSES, HABITS, HISTORY, MESSAGES, NOTES
from worldsim.services.kit import Table, Tool

DOCKED = (DIALER, MESSAGES, MAIL, CALENDAR)
ON_THE_LAUNCHER = (CONTACTS, CLOCK, NOTES, EXPENSES, HABITS, SHOP, *DOCKED)
APPS = (*ON_THE_LAUNCHER, HISTORY)


def tabs_of(table: Table) -> list[tuple[App, Tab]]:
    return [(app, tab) for app in APPS for tab in app.tabs if tab.table is table]


def forms_of(tool: Tool) -> Iterator[tuple[App, Tab, Form]]:
    for app in APPS:
        for tab in app.tabs:
            yield from ((app, tab, form) for form in (tab.new, *tab.actions) if form and form.tool is tool)
