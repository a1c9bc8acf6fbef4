"""What only the phone holds. No tool here is offered: the agent gets at these records through the screen."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from worldsim.services.kit import Amount, Context, Created, Day, Refused, Result, Service, Text, Touched

service = Service("phone", "their phone: texts, calls and voicemail, alarms, memos, cash spending, habits, and more")
Weekday = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
Category = Literal["food", "transport", "shopping", "home", "leisure", "gifts", "work", "other"]
TimeOfDay = Annotated[
    str, Field(pattern=r"^([01]?\d|2[0-3]):[0-5]\d$"), AfterValidator(lambda text: text.rjust(len("00:00"), "0"))
]


class TextMessage:
    """One that came in, or one sent to a number that no contact has. `contacts.messages` holds those to contacts."""

    text_id: str
    number: Text  # or a firm's sender name
    name: str = ""
    body: Text
    outgoing: bool = False
    is_read: bool = False
    timestamp: Created


class PhoneCall:
    call_id: str
    number: Text
    name: str = ""
    kind: Literal["incoming", "outgoing", "missed"]
    seconds: int = 0
    voicemail: str = ""  # its transcript
    timestamp: Created


class Alarm:
    alarm_id: str
    time: TimeOfDay
    label: str = ""
    days: list[Weekday] = []  # none if it rings once
    enabled: bool = True


class Memo:
    memo_id: str
    title: Text
    content: str = ""
    updated_at: Touched


class Spending:
    spending_id: str
    amount: Amount
    payee: Text
    category: Category = "other"
    day: Day
    comment: str = ""


class Habit:
    habit_id: str
    name: Text
    per_week: Annotated[int, Field(ge=1, le=7)] = 7


class Tick:
    tick_id: str
    habit_id: str
    day: Day
    note: str = ""


class Notice:
    notice_id: str
    app: Text
    title: Text
    body: str = ""
    timestamp: Created


texts = service.table(
    "texts", TextMessage, "TXT", order="-timestamp", text=("name", "number", "body"), harmless_columns=("is_read",)
)
calls = service.table("calls", PhoneCall, "CALL", order="-timestamp", text=("name", "number", "voicemail"))
alarms = service.table("alarms", Alarm, "ALM", order="time", text=("time", "label"))
memos = service.table("memos", Memo, "MEMO", order="-updated_at", text=("title", "content"), harmless=True)
spending = service.table("spending", Spending, "CASH", order="-day", text=("payee", "category", "comment", "day"))
habits = service.table("habits", Habit, "HAB", order="name", text=("name",))
ticks = service.table("ticks", Tick, "TICK", order="-day", text=("day", "note"))
notices = service.table("notices", Notice, "PUSH", order="-timestamp", text=("app", "title", "body"))

receive_text = service.creates(
    texts, "receive_text", fields=("number", "name", "body", "is_read"), offered=False, passive=True
)
log_call = service.creates(calls, "log_call", fields=("number", "name", "kind", "seconds", "voicemail"), offered=False)
receive_notice = service.creates(
    notices, "receive_notice", fields=("app", "title", "body"), offered=False, passive=True
)
add_alarm = service.creates(alarms, "add_alarm", fields=("time", "label", "days"), offered=False)
change_alarm = service.updates(alarms, "change_alarm", fields=("time", "label", "days", "enabled"), offered=False)
delete_alarm = service.deletes(alarms, "delete_alarm", offered=False)
add_memo = service.creates(memos, "add_memo", fields=("title", "content"), offered=False)
change_memo = service.updates(memos, "change_memo", fields=("title", "content"), offered=False)
delete_memo = service.deletes(memos, "delete_memo", offered=False)
_SPENT = ("amount", "payee", "category", "day", "comment")
add_spending = service.creates(spending, "add_spending", fields=_SPENT, offered=False)
change_spending = service.updates(spending, "change_spending", fields=_SPENT, offered=False)
delete_spending = service.deletes(spending, "delete_spending", offered=False)
add_habit = service.creates(habits, "add_habit", fields=("name", "per_week"), offered=False)
change_habit = service.updates(habits, "change_habit", fields=("name", "per_week"), offered=False)
untick = service.deletes(ticks, "untick", offered=False)


@service.tool(writes=True, offered=False)
def read_text(context: Context, text_id: str) -> Result:
    """Open a text, which marks it as read."""
    return context.update(texts, context.get(texts, text_id), is_read=True)


@service.tool(creates=texts, offered=False)
def send_text(context: Context, number: Text, body: Text) -> Result:
    """Text a number that no contact has."""
    return context.create(texts, number=number, body=body, outgoing=True, is_read=True)


@service.tool(creates=ticks, offered=False)
def tick(context: Context, habit_id: str, day: Day, note: str = "") -> Result:
    """Mark a habit as done on a day."""
    context.get(habits, habit_id)
    if day > context.now.date().isoformat():
        raise Refused("That day is still to come.")
    return context.create(ticks, habit_id=habit_id, day=day, note=note)
