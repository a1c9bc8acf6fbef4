"""The apps whose records only the phone holds."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from itertools import takewhile
from typing import Any, get_args

from worldsim.devices.phone import conversations, records
from worldsim.devices.phone.app import App, Field, Form, Row, Tab, View
from worldsim.devices.phone.spelling import day_text, instant_text, money_text, read_amount, read_clock, read_day
from worldsim.events import Record
from worldsim.services.kit import Tool

_CALL_ICONS = {"incoming": "phone_incoming", "outgoing": "phone_outgoing", "missed": "phone_missed"}
_CATEGORY_ICONS = {"food": "silverware_fork_knife", "transport": "bus", "shopping": "shopping", "home": "home"}
_CATEGORY_ICONS |= {"leisure": "ticket", "gifts": "gift", "work": "briefcase", "other": "cash"}


def editing(new: Form, tool: Tool, *more: Field, **options: Any) -> Form:
    """The form that changes what `new` makes."""
    return Form("Edit", "pencil", tool, [*new.fields, *more], key=next(iter(tool.parameters)), edits=True, **options)


def deleting(tool: Tool, title: str = "Delete") -> Form:
    return Form(title, "delete", tool, commit="Confirm", key=next(iter(tool.parameters)), deletes=True)


def chips(options: Any) -> dict[str, Any]:
    return {option.replace("_", " ").capitalize(): option for option in get_args(options)}


def text_row(view: View, message: Record) -> Row:
    text = conversations.as_text(view, message)
    body = f"You: {text['body']}" if text["outgoing"] else text["body"]
    when = instant_text(view, text["timestamp"])
    return Row(conversations.name_of(view, text), body, when, unread=not text["is_read"])


def call_row(view: View, call: Record) -> Row:
    when = f"{call['kind'].capitalize()} · {instant_text(view, call['timestamp'])}"
    body = call["voicemail"] and f"Voicemail: {call['voicemail']}"
    return Row(conversations.name_of(view, call), body, when, icon="voicemail" if body else _CALL_ICONS[call["kind"]])


def _call_details(view: View, call: Record) -> Record:
    minutes, seconds = divmod(call["seconds"], 60)
    return {"Number": call["number"], "Length": call["seconds"] and f"{minutes} min {seconds} s"}


def _alarm_row(view: View, alarm: Record) -> Row:
    days = ", ".join(label for label, day in _DAYS.choices.items() if day in alarm["days"]) or "Once"
    flip = records.change_alarm(alarm_id=alarm["alarm_id"], enabled=not alarm["enabled"])
    when = f"{days} · {'On' if alarm['enabled'] else 'Off'}"
    return Row(alarm["time"], alarm["label"], when, icon="alarm", switch=(alarm["enabled"], flip))


def _spending_row(view: View, spent: Record) -> Row:
    when = f"{spent['category'].capitalize()} · {day_text(spent['day'])}"
    return Row(
        spent["payee"], spent["comment"], when, money_text(view, spent["amount"]), _CATEGORY_ICONS[spent["category"]]
    )


def _habit_row(view: View, habit: Record) -> Row:
    monday = (view.now.date() - timedelta(view.now.weekday())).isoformat()
    week = takewhile(lambda tick: tick["day"] >= monday, view.rows(records.ticks))
    done = {tick["day"] for tick in week if tick["habit_id"] == habit["habit_id"]}
    return Row(habit["name"], f"Goal: {habit['per_week']} a week", f"Done this week: {len(done)}", icon="target")


def _tick_row(view: View, tick: Record) -> Row:
    habit = view.find(records.habits, tick["habit_id"]) or {"name": "Habit"}
    return Row(habit["name"], tick["note"], day_text(tick["day"]), icon="check")


def _ticks_of(view: View, habit: Record) -> Iterator[tuple[str, Row]]:
    own = (tick for tick in view.rows(records.ticks) if tick["habit_id"] == habit["habit_id"])
    return ((tick["tick_id"], _tick_row(view, tick)) for tick in own)


def _ticks_matching(view: View, query: str) -> list[Record]:
    """The search covers the habit's name too."""
    names = {habit["habit_id"]: habit["name"] for habit in view.rows(records.habits)}
    ticks = view.rows(records.ticks)
    for word in query.casefold().split():
        ticks = [
            tick for tick in ticks if word in f"{names.get(tick['habit_id'])} {tick['day']} {tick['note']}".casefold()
        ]
    return ticks


def notice_row(view: View, notice: Record) -> Row:
    return Row(
        notice["title"], notice["body"], f"{notice['app']} · {instant_text(view, notice['timestamp'])}", icon="bell"
    )


def _today(view: View, record: Record) -> Record:
    return {"day": day_text(view.now)}


_NUMBER = Field("number", "To", "a number, or a contact's full name")
NEW_TEXT = Form(
    "New text",
    "message_plus",
    records.send_text,
    [_NUMBER, Field("body", "Message", lines=4)],
    "Send",
    route=conversations.text_to,
)
TEXTS = Tab(
    "Texts",
    records.texts,
    text_row,
    new=NEW_TEXT,
    listed=conversations.latest_of_each,
    found=conversations.matching,
    is_chat=True,
)
MESSAGES = App("Messages", "message_text", "#1a73e8", records.service, [TEXTS])

_DIAL = Form("New call", "dialpad", records.log_call, [_NUMBER], "Call", route=conversations.call_to)
_CALL_BACK = replace(_DIAL, title="Call", icon="phone", start=lambda view, call: {"number": call["number"]})
CALLS = Tab("Recents", records.calls, call_row, _call_details, [_CALL_BACK], _DIAL)
_VOICEMAIL = replace(
    CALLS, name="Voicemail", listed=lambda view: (call for call in view.rows(records.calls) if call["voicemail"])
)
DIALER = App("Dialer", "phone", "#188038", records.service, [CALLS, _VOICEMAIL])

_DAYS = Field("days", "Repeat", "with no day, it rings once", choices=chips(records.Weekday), many=True)
_NEW_ALARM = Form(
    "New alarm",
    "plus",
    records.add_alarm,
    [Field("time", "Time", "24-hour HH:MM", read_clock), Field("label", "Label"), _DAYS],
)
_ALARM_ACTIONS = [
    editing(_NEW_ALARM, records.change_alarm, Field("enabled", "Alarm", choices={"On": True, "Off": False})),
    deleting(records.delete_alarm),
]
_ALARMS = Tab("Alarms", records.alarms, _alarm_row, actions=_ALARM_ACTIONS, new=_NEW_ALARM)
CLOCK = App("Clock", "clock_outline", "#5b4fc4", records.service, [_ALARMS])

_NEW_MEMO = Form("New note", "plus", records.add_memo, [Field("title", "Title"), Field("content", "Note", lines=8)])
_MEMOS = Tab(
    "Notes",
    records.memos,
    lambda view, memo: Row(memo["title"], when=f"Edited {instant_text(view, memo['updated_at'])}", icon="note_text"),
    lambda view, memo: {"": memo["content"]},
    [editing(_NEW_MEMO, records.change_memo), deleting(records.delete_memo)],
    _NEW_MEMO,
)
NOTES = App("Notes", "lightbulb", "#b87400", records.service, [_MEMOS])

_DAY = Field("day", "Day", "YYYY-MM-DD", read_day)
_SPENT = [
    Field("amount", "Amount", "a number", read_amount),
    Field("payee", "Paid to"),
    Field("category", "Category", choices=chips(records.Category)),
    _DAY,
    Field("comment", "Comment"),
]
_NEW_SPENDING = Form("New expense", "plus", records.add_spending, _SPENT, start=_today)
_SPENDING_ACTIONS = [
    editing(
        _NEW_SPENDING,
        records.change_spending,
        start=lambda view, spent: {"day": day_text(spent["day"]), "amount": f"{spent['amount']:.2f}"},
    ),
    deleting(records.delete_spending),
]
_SPENDING = Tab(
    "Expenses",
    records.spending,
    _spending_row,
    actions=_SPENDING_ACTIONS,
    new=_NEW_SPENDING,
    search_hint="Search words, or a month as YYYY-MM",
)
EXPENSES = App("Expenses", "wallet", "#00796b", records.service, [_SPENDING])

_NEW_HABIT = Form(
    "New habit", "plus", records.add_habit, [Field("name", "Name"), Field("per_week", "Days a week", "one to seven")]
)
_TICK = Form("Mark done", "check", records.tick, [_DAY, Field("note", "Note")], key="habit_id", start=_today)
_HABITS = Tab(
    "Habits",
    records.habits,
    _habit_row,
    actions=[_TICK, editing(_NEW_HABIT, records.change_habit)],
    new=_NEW_HABIT,
    related=_ticks_of,
)
_TICKS = Tab(
    "History",
    records.ticks,
    _tick_row,
    actions=[deleting(records.untick)],
    found=_ticks_matching,
    search_hint="Search habits, or a month as YYYY-MM",
)
HABITS = App("Habits", "checkbox_marked_circle", "#c2185b", records.service, [_HABITS, _TICKS])

NOTICES = Tab("Notifications", records.notices, notice_row)
# It has no icon on the launcher: the shade opens it.
HISTORY = App("Notification history", "bell", "#455a64", records.service, [NOTICES])
