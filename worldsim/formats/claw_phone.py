"""The phone's records as Claw-Anything's `inject` steps, which put them into real apps."""

from collections.abc import Callable
from pathlib import Path

import orjson

from worldsim.devices.phone import records
from worldsim.events import Record
from worldsim.meaning import WEEKDAYS
from worldsim.services import calendar, contacts
from worldsim.services.kit import Context
from worldsim.tasks import Task

_ACCOUNT = "Cash"


def _threads(context: Context) -> list[Record]:
    texts = list(context.rows(records.texts))
    for sent in context.rows(contacts.messages):
        if (contact := context.find(contacts.contacts, sent["contact_id"])) and contact["phone"]:
            own = {"text_id": sent["message_id"], "number": contact["phone"], "body": sent["message"]}
            texts.append(sent | own | {"outgoing": True, "is_read": True})
    threads: dict[str, Record] = {}
    for text in sorted(texts, key=lambda text: text["timestamp"]):
        thread = threads.setdefault(
            text["number"], {"participants": [text["number"]], "unread_count": 0, "messages": []}
        )
        thread["unread_count"] += not text["is_read"]
        said = {"id": text["text_id"], "time": text["timestamp"], "text": text["body"], "is_outgoing": text["outgoing"]}
        thread["messages"].append(said)
    return list(threads.values())


def _calls(context: Context) -> list[Record]:
    names = {"number": "phone_number", "kind": "call_type", "seconds": "duration_seconds", "name": "contact_name"}
    return [{names.get(key, key): value for key, value in call.items()} for call in context.rows(records.calls)]


def _alarms(context: Context) -> list[Record]:
    return [
        alarm | {"repeat_days": [day for day in WEEKDAYS if day[:3].lower() in alarm["days"]]}
        for alarm in context.rows(records.alarms)
    ]


def _habits(context: Context) -> list[Record]:
    return [
        {
            "name": habit["name"],
            "type": "boolean",
            "frequency": {"num": habit["per_week"], "den": 7},
            "completions": [
                {"date": tick["day"], "notes": tick["note"]}
                for tick in context.rows(records.ticks, habit_id=habit["habit_id"])
            ],
        }
        for habit in context.rows(records.habits)
    ]


def _expenses(context: Context) -> Record:
    """Their amounts are in hundredths, and negative if spent."""
    spent = context.rows(records.spending)
    return {
        "accounts": [
            {"label": _ACCOUNT, "currency": context.persona["currency"], "type": "CASH", "opening_balance": 0}
        ],
        "categories": [{"label": name, "type": "expense"} for name in sorted({row["category"] for row in spent})],
        "payees": sorted({row["payee"] for row in spent}),
        "transactions": [
            {"account": _ACCOUNT, "amount": -round(row["amount"] * 100), "date": row["day"]}
            | {name: row[name] for name in ("category", "payee", "comment")}
            for row in spent
        ],
    }


# By the step's type: the app's package, the fixture's path, and its content.
_APPS: dict[str, tuple[str, str, Callable[[Context], object]]] = {
    "contacts": ("com.google.android.contacts", "contacts_gui/contacts", lambda view: view.rows(contacts.contacts)),
    "fossify_calendar": (
        "org.fossify.calendar",
        "fossify_calendar_gui/events",
        lambda view: view.rows(calendar.events),
    ),
    "fossify_messages": ("org.fossify.messages", "fossify_messages_gui/threads", _threads),
    "dialer": ("com.google.android.dialer", "dialer_gui/calls", _calls),
    "clock": ("com.google.android.deskclock", "clock_gui/alarms", _alarms),
    "fossify_notes": ("org.fossify.notes", "fossify_notes_gui/notes", lambda view: view.rows(records.memos)),
    "loop_habits": ("org.isoron.uhabits", "loop_habit_gui/habits", _habits),
    "my_expenses": ("org.totschnig.myexpenses", "my_expenses_gui/data", _expenses),
}


def write_apps(task: Task, folder: Path) -> Record:
    """Write every app's fixture, so that none stands out, and return the keys for task.yaml."""
    context, steps, apps = Context.reading(task.snapshot), [], []
    for kind, (package, name, content) in _APPS.items():
        file = folder / (fixture := f"fixtures/gui/{name}.json")
        file.parent.mkdir(parents=True)
        file.write_bytes(orjson.dumps(content(context)))
        steps.append({"type": kind, "fixture": fixture, "description": f"What {package} holds"})
        apps.append({"name": kind.replace("_", " ").title(), "package": package, "role": "On the user's phone"})
    return {"task_env": ["cli"] if task.needs_simulated_phone else ["mobile_gui", "cli"], "apps": apps, "inject": steps}
