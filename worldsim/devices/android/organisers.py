"""The calendar, the clock, notes and habits: apps with a database of their own."""

import re
from datetime import UTC, datetime
from typing import get_args
from uuid import uuid4

from worldsim.devices.android.app import DatabaseApp, Link, Links, Parent, Row, Rows, local, seconds
from worldsim.devices.android.database import Database
from worldsim.devices.phone.records import Weekday, alarms, habits, memos, ticks
from worldsim.services.calendar import events
from worldsim.services.kit import Context

_DAY_BITS = {day: 1 << place for place, day in enumerate(get_args(Weekday))}
_OFF = -1  # no reminder, and no lock on a note
_DONE = 2
# The calendar shows attendees only for synced accounts, so they are the description's last line.
_ATTENDEES = re.compile(r"(?:\A|\n)Attendees:(.*)\s*\Z")


class Calendar(DatabaseApp):
    name, package, shows = "Calendar", "org.fossify.calendar", (events,)
    places = (f"/data/data/{package}/databases/events.db",)
    emptied = ("events",)

    def fill(self, db: Database, context: Context) -> Links:
        same = {f"reminder_{number}_minutes": _OFF for number in (1, 2, 3)} | {
            "repetition_exceptions": "[]",
            "attendees": "[]",
            "event_type": 1,
            "source": "simple-calendar",
            "time_zone": context.snapshot.zone.key,
        }
        links: Links = {}
        for event in context.rows(events):
            guests = event["attendees"] and f"Attendees: {', '.join(event['attendees'])}"
            row = {"title": event["title"], "location": event["location"], "import_id": uuid4().hex}
            row |= {"start_ts": seconds(event["start_time"]), "end_ts": seconds(event["end_time"])}
            row["description"] = "\n".join(filter(None, [event["description"], guests]))
            links[db.insert("events", same | row, status=1)] = Link(events, event["event_id"])
        return links

    def rows(self, db: Database, context: Context) -> Rows:
        found: Rows = {}
        query = "select id, title, start_ts, end_ts, location, description, repeat_interval from events"
        for key, title, start, end, location, description, interval in db.execute(query):
            guests = _ATTENDEES.search(description)
            fields = {"title": title, "location": location, "recurring": interval > 0}
            fields |= {"start_time": local(context, start).isoformat(), "end_time": local(context, end).isoformat()}
            fields["description"] = description[: guests.start()] if guests else description
            fields["attendees"] = sorted(filter(None, map(str.strip, guests[1].split(",")))) if guests else []
            found[key] = Row(events, fields)
        return found


class Clock(DatabaseApp):
    name, package, shows = "Clock", "com.google.android.deskclock", (alarms,)
    places = (f"/data/user_de/0/{package}/databases/alarms.db",)
    emptied = ("alarm_instances", "alarm_templates")

    def fill(self, db: Database, context: Context) -> Links:
        links: Links = {}
        for alarm in context.rows(alarms):
            hour, minutes = map(int, alarm["time"].split(":"))
            row = {"hour": hour, "minutes": minutes, "label": alarm["label"], "enabled": alarm["enabled"]}
            row["daysofweek"] = sum(_DAY_BITS[day] for day in set(alarm["days"]))
            links[db.insert("alarm_templates", row, external_uuid=str(uuid4()))] = Link(alarms, alarm["alarm_id"])
        return links

    def rows(self, db: Database, context: Context) -> Rows:
        found: Rows = {}
        query = "select _id, hour, minutes, daysofweek, label, enabled from alarm_templates"
        for key, hour, minutes, bits, label, enabled in db.execute(query):
            days = [day for day, bit in _DAY_BITS.items() if bits & bit]
            fields = {"time": f"{hour:02}:{minutes:02}", "days": days, "label": label, "enabled": bool(enabled)}
            found[key] = Row(alarms, fields)
        return found


class Notes(DatabaseApp):
    name, package, shows = "Notes", "org.fossify.notes", (memos,)
    places = (f"/data/data/{package}/databases/notes.db",)
    emptied = ("notes",)

    def fill(self, db: Database, context: Context) -> Links:
        links: Links = {}
        for memo in context.rows(memos):
            row = {"title": memo["title"], "value": memo["content"], "protection_type": _OFF}
            links[db.insert("notes", row)] = Link(memos, memo["memo_id"])
        return links

    def rows(self, db: Database, context: Context) -> Rows:
        # The app makes that blank note by itself whenever it has none.
        query = "select id, title, value from notes where (title, value) != ('General note', '')"
        return {key: Row(memos, {"title": title, "content": content}) for key, title, content in db.execute(query)}


class Habits(DatabaseApp):
    """A tick is known by its habit and day, since the app replaces the row whenever it changes."""

    name, package, shows = "Habits", "org.isoron.uhabits", (habits, ticks)
    places = (f"/data/data/{package}/databases/uhabits.db",)
    emptied = ("Repetitions", "Habits")

    def fill(self, db: Database, context: Context) -> Links:
        links: Links = {}
        for position, habit in enumerate(context.rows(habits)):
            times, days = (1, 1) if habit["per_week"] == 7 else (habit["per_week"], 7)
            row = {"name": habit["name"], "freq_num": times, "freq_den": days, "position": position}
            row |= {"description": "", "question": "", "archived": 0, "highlight": 0, "color": 8, "uuid": uuid4().hex}
            key = db.insert("Habits", row)
            links[key] = Link(habits, habit["habit_id"])
            for day, tick in {tick["day"]: tick for tick in context.rows(ticks, habit_id=habit["habit_id"])}.items():
                midnight = seconds(f"{day}T00:00+00:00") * 1000
                db.insert("Repetitions", {"habit": key, "timestamp": midnight, "value": _DONE, "notes": tick["note"]})
                links[key, day] = Link(ticks, tick["tick_id"])
        return links

    def rows(self, db: Database, context: Context) -> Rows:
        found: Rows = {
            key: Row(habits, {"name": name, "per_week": min(max(round(7 * times / days), 1), 7)})
            for key, name, times, days in db.execute("select id, name, freq_num, freq_den from Habits")
        }
        query = "select habit, timestamp, ifnull(notes, '') from Repetitions where value = ?"
        for habit, midnight, note in db.execute(query, [_DONE]):
            day = datetime.fromtimestamp(midnight / 1000, UTC).date().isoformat()
            if habit in found:
                found[habit, day] = Row(ticks, {"habit_id": Parent(habit), "day": day, "note": note})
        return found
