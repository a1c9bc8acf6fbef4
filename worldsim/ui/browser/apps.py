"""A snapshot as its mail, calendar and chats. Tables are known by their columns, so a pack's own are shown too."""

from collections import defaultdict
from datetime import date, timedelta
from operator import itemgetter
from typing import Any

from worldsim.devices.phone import conversations
from worldsim.devices.phone.app import View
from worldsim.events import Record, Snapshot
from worldsim.services.common.messenger import ME
from worldsim.services.kit import Context
from worldsim.ui.browser.records import Finder, body_of, excerpt, paged

WORK_MAIL = "workmail.messages"
CALENDAR = "calendar.events"
TEXTS = ("phone.texts", "contacts.messages")
_MAIL_COLUMNS = {"message_id", "from", "from_name", "to", "subject", "date", "body", "labels", "is_read"}
_LONGEST_THREAD = 20
Schemas = dict[str, dict[str, str]]


def mailboxes(schemas: Schemas) -> list[str]:
    return [table for table, columns in schemas.items() if columns.keys() >= _MAIL_COLUMNS]


def messengers(schemas: Schemas) -> dict[str, tuple[str, str]]:
    """Each table of chat messages, with the table of its rooms and the column that names one."""
    return {
        table: (rooms, key)
        for table, columns in schemas.items()
        if columns.keys() >= {"message_id", "sender", "timestamp"}
        for rooms, room_columns in schemas.items()
        if rooms.partition(".")[0] == table.partition(".")[0] and room_columns.keys() >= {"name", "members"}
        if (key := next(iter(room_columns))) in columns
    }


def homes(schemas: Schemas) -> dict[str, str]:
    """The page that shows each table, if it has a better one than the grid."""
    pages = {"mail": mailboxes(schemas), "chats": [*messengers(schemas), *TEXTS], "calendar": [CALENDAR]}
    return {table: page for page, tables in pages.items() for table in tables if table in schemas}


def mail(
    snapshot: Snapshot, finder: Finder, table: str, folder: str, query: str, message_id: str, offset: int | None
) -> dict[str, Any]:
    boxes = {name: _folders(snapshot, name) for name in mailboxes(snapshot.schemas)}
    if table not in boxes:
        table = WORK_MAIL if WORK_MAIL in boxes else next(iter(boxes), "")
    messages, folders = snapshot.tables.get(table, {}), boxes.get(table, {})
    drafts = {draft["message_id"]: draft for draft in folders.get("drafts", ())}
    opened = messages.get(message_id) or drafts.get(message_id)
    folder = folder or next((name for name, held in folders.items() if opened and opened in held), "inbox")
    listed = sorted(finder.matching(folders.get(folder, ()), query), key=itemgetter("date"), reverse=True)
    page = paged(listed, offset, opened)
    if not message_id and page["items"]:
        opened = page["items"][0]
    thread = [opened] if opened else []
    while 0 < len(thread) < _LONGEST_THREAD and (earlier := messages.get(thread[-1].get("reply_to_message_id") or "")):
        thread.append(earlier)
    page["items"] = [message | {"body": excerpt(message["body"])} for message in page["items"]]
    counts = {name: {label: len(held) for label, held in found.items()} for name, found in boxes.items()}
    used = {name: found for name, found in counts.items() if name == table or any(found.values())}
    return page | {"boxes": used, "table": table, "folder": folder, "thread": thread}


def _folders(snapshot: Snapshot, table: str) -> dict[str, list[Record]]:
    folders: dict[str, list[Record]] = defaultdict(list, inbox=[], sent=[])
    for message in snapshot.tables[table].values():
        for label in message["labels"] or ["archive"]:
            folders[label].append(message)
    unsent = {"from": "", "from_name": snapshot.persona["name"], "labels": ["drafts"], "is_read": True}
    folders["drafts"] += [
        draft | unsent | {"message_id": key, "date": draft["saved_at"]}
        for key, draft in snapshot.tables.get(f"{table.partition('.')[0]}.drafts", {}).items()
    ]
    return folders


def calendar(snapshot: Snapshot, week: date | None, event_id: str) -> dict[str, Any]:
    """The week of a day, or else of an event, or else of the snapshot."""
    events = snapshot.tables.get(CALENDAR, {})
    opened = events.get(event_id)
    day = week or (date.fromisoformat(opened["start_time"][:10]) if opened else snapshot.time.date())
    days = [(day + timedelta(ahead - day.weekday())).isoformat() for ahead in range(7)]
    during = [
        event for event in events.values() if event["start_time"][:10] <= days[-1] and event["end_time"] > days[0]
    ]
    return {"days": days, "events": sorted(during, key=itemgetter("start_time")), "record": opened}


def chats(snapshot: Snapshot, table: str, room: str, message_id: str, offset: int | None) -> dict[str, Any]:
    """Every conversation, the latest first, and a page of one of them."""
    found = sorted([*_rooms(snapshot), *_text_threads(snapshot)], key=lambda one: one["said"][-1]["timestamp"])[::-1]
    sought = snapshot.tables.get(table, {}).get(message_id)
    wanted = (one for one in found if one["room"] == room or (sought and not room and sought in one["said"]))
    opened = next(wanted, None) if room or message_id else next(iter(found), None)
    page = paged(opened["said"][::-1] if opened else [], offset, sought)
    page["items"] = [_bubble(snapshot, message) for message in reversed(page["items"])]
    for one in found:
        last = _bubble(snapshot, one.pop("said")[-1])
        one["last"] = last | {"text": excerpt(last["text"])}
    return page | {"rooms": found, "opened": opened}


def _rooms(snapshot: Snapshot) -> list[dict[str, Any]]:
    found = []
    for table, (rooms, key) in messengers(snapshot.schemas).items():
        said = defaultdict(list)
        for message in sorted(snapshot.tables[table].values(), key=itemgetter("timestamp")):
            said[message[key]].append(message)
        for room, messages in said.items():
            about = snapshot.tables[rooms].get(room, {"name": room, "members": []})
            found.append(
                {"table": table, "room": room, "name": about["name"], "members": about["members"], "said": messages}
            )
    return found


def _text_threads(snapshot: Snapshot) -> list[dict[str, Any]]:
    """One for each person, as on the phone."""
    services = {table.partition(".")[0] for table in snapshot.schemas}
    view = View(Context(snapshot, {}, snapshot.time, str, {}), services)
    said = defaultdict(list)
    texts = (text for table in TEXTS for text in snapshot.tables.get(table, {}).values())
    for text in sorted(texts, key=itemgetter("timestamp")):
        said[conversations.address_of(view, text)].append(text)
    headings = {address: conversations.heading(view, address, messages) for address, messages in said.items()}
    return [
        {"table": TEXTS[0], "room": address, "name": name, "members": [number], "said": said[address]}
        for address, (name, number) in headings.items()
    ]


def _bubble(snapshot: Snapshot, message: Record) -> dict[str, Any]:
    sender = message.get("sender", "")
    return {
        "id": message.get("message_id") or message["text_id"],
        "sender": sender,
        "mine": sender in (ME, snapshot.persona["name"]) or message.get("outgoing", "contact_id" in message),
        "text": body_of(message),
        "time": message["timestamp"],
        "reply": bool(message.get("parent_message_id")),
        "recalled": message.get("recalled", False),
        "reactions": {name: len(people) for name, people in message.get("reactions", {}).items()},
    }
