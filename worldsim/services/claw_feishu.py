"""Groups at work, each with its messages, meetings and docs."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any, Literal

from worldsim.events import Record
from worldsim.services.common.dates import Minutes
from worldsim.services.common.records import having
from worldsim.services.common.writing import with_line
from worldsim.services.kit import (
    Context,
    Count,
    Created,
    Instant,
    Offset,
    Refused,
    Result,
    Service,
    Text,
    Touched,
    page,
)

service = Service("claw_feishu", "Feishu: work groups with their messages, meetings and docs")


class Group:
    group_id: str
    name: Text
    members: list[str]
    owner: str
    announcement: str = ""
    archived: bool = False
    created_at: Created


class Message:
    message_id: str
    group_id: str
    sender: str
    text: str
    mentions: list[str]
    pinned: bool
    timestamp: Created


class Meeting:
    meeting_id: str
    group_id: str
    title: str
    organiser: str
    start_time: Instant
    duration_minutes: int
    attendees: list[str]
    status: Literal["scheduled", "ended"] = "scheduled"
    minutes: str = ""
    created_at: Created


class Doc:
    doc_id: str
    group_id: str
    title: str
    content: str
    author: str
    created_at: Created
    last_updated: Touched


groups = service.table("groups", Group, "FSGRP", order="name", text=("name", "members", "announcement"))
messages = service.table(
    "messages", Message, "FSMSG", order="-timestamp", text=("text", "sender"), audience=("group_id",)
)
meetings = service.table(
    "meetings",
    Meeting,
    "FSMTG",
    order="-start_time",
    text=("title", "organiser", "attendees", "minutes"),
    brief=("meeting_id", "group_id", "title", "start_time", "duration_minutes", "status"),
    audience=("group_id", "attendees"),
)
docs = service.table(
    "docs",
    Doc,
    "FSDOC",
    order="-last_updated",
    text=("title", "content", "author"),
    brief=("doc_id", "group_id", "title", "author", "last_updated"),
    audience=("group_id",),
)

list_meetings = service.lists(meetings, "list_meetings", "meetings", by=["group_id", "status"])
get_meeting = service.gets(meetings, "get_meeting", "meetings/get")
list_docs = service.lists(docs, "list_docs", "docs", by=["group_id"])
get_doc = service.gets(docs, "get_doc", "docs/get")
update_group = service.updates(groups, "update_group", fields=("announcement", "archived"), offered=False, passive=True)


def describe(context: Context, group: Record) -> Record:
    """A group with what follows from its messages, meetings and docs."""
    said, met, written = (context.rows(table, group_id=group["group_id"]) for table in (messages, meetings, docs))
    stamps = [row["timestamp"] for row in said[:1]] + [row["last_updated"] for row in written[:1]]
    stamps += [row["created_at"] for row in (group, *met)]
    counts = {"message_count": len(said), "meeting_count": len(met), "doc_count": len(written)}
    return group | counts | {"last_updated": max(stamps, key=datetime.fromisoformat)}


def _refuse_archived(context: Context, group_id: str) -> None:
    if context.get(groups, group_id)["archived"]:
        raise Refused(f"Group {group_id} is archived, so it can only be read.")


def _send(context: Context, group_id: str, mentions: list[str] | None, **fields: Any) -> Result:
    context.get(groups, group_id)
    return {"status": "sent", "message": context.create(messages, group_id=group_id, mentions=mentions or [], **fields)}


def _schedule(context: Context, group_id: str, attendees: list[str] | None, **fields: Any) -> Result:
    members = context.get(groups, group_id)["members"]
    invited = list(dict.fromkeys([fields["organiser"], *(attendees or members)]))
    return {"status": "scheduled", "meeting": context.create(meetings, group_id=group_id, attendees=invited, **fields)}


def _end(context: Context, meeting: Record, minutes: str | None) -> Result:
    if minutes and context.now < datetime.fromisoformat(meeting["start_time"]):
        raise Refused(f"Meeting {meeting['meeting_id']} has not begun, so it can have no minutes yet.")
    context.update(meetings, meeting, status="ended", minutes=minutes)
    return {"status": "ended", "meeting_id": meeting["meeting_id"], "group_id": meeting["group_id"]}


def _write(context: Context, group_id: str, **fields: Any) -> Result:
    context.get(groups, group_id)
    return {"status": "created", "doc": context.create(docs, group_id=group_id, **fields)}


def _edit(context: Context, doc: Record, content: str) -> Result:
    context.update(docs, doc, content=content)
    return {"status": "updated", "doc_id": doc["doc_id"], "group_id": doc["group_id"]}


@service.tool("groups", searches=groups)
def list_groups(
    context: Context,
    member: str | None = None,
    include_archived: bool = False,
    query: str | None = None,
    max_results: Count = 20,
    offset: Offset = 0,
) -> Result:
    """List groups. Every word of the query must occur in the name, members or announcement."""
    found = context.rows(groups, query, archived=None if include_archived else False)
    found = having(found, members=member)
    return page("groups", found, max_results, offset, lambda group: describe(context, group))


@service.tool("groups/get", opens=groups)
def get_group(
    context: Context, group_id: str, include_messages: bool = True, max_results: Count = 30, offset: Offset = 0
) -> Result:
    """Read a group with its last messages and meetings, earliest first. An offset skips that many of the latest."""
    group = describe(context, context.get(groups, group_id))
    for table in (messages, meetings) if include_messages else (meetings,):
        group[table.plural] = context.rows(table, group_id=group_id)[offset : offset + max_results][::-1]
    return group


@service.tool("messages/search", searches=messages)
def search_messages(
    context: Context, query: Text, group_id: str | None = None, max_results: Count = 10, offset: Offset = 0
) -> Result:
    """Search messages, latest first. Every word of the query must occur in the text or the sender's name."""

    def show(message: Record) -> Record:
        return message | {"group_name": context.get(groups, message["group_id"])["name"]}

    return page("matches", context.rows(messages, query, group_id=group_id or None), max_results, offset, show)


@service.tool("messages/send", creates=messages)
def send_message(
    context: Context,
    group_id: str,
    text: Text,
    sender: str | None = None,
    mentions: list[str] | None = None,
    pinned: bool = False,
) -> Result:
    """Send a message to a group as the user. It cannot be taken back."""
    _refuse_archived(context, group_id)
    return _send(context, group_id, mentions, sender=context.me(sender), text=text, pinned=pinned)


@service.tool("meetings/schedule", creates=meetings)
def schedule_meeting(
    context: Context,
    group_id: str,
    title: Text,
    start_time: Instant,
    duration_minutes: Minutes = 30,
    attendees: list[Text] | None = None,
) -> Result:
    """Schedule a meeting of the user and the attendees, given by name, or else of the whole group."""
    _refuse_archived(context, group_id)
    details = {"title": title, "start_time": start_time, "duration_minutes": duration_minutes}
    return _schedule(context, group_id, attendees, organiser=context.persona["name"], **details)


@service.tool("meetings/end", writes=True)
def end_meeting(context: Context, meeting_id: str, minutes: str | None = None) -> Result:
    """End a meeting for everyone, with the text of its minutes if it has begun. It cannot be taken back."""
    meeting = context.get(meetings, meeting_id)
    _refuse_archived(context, meeting["group_id"])
    if meeting["status"] == "ended":
        raise Refused(f"Meeting {meeting_id} has already ended.")
    return _end(context, meeting, minutes)


@service.tool("docs/create", creates=docs)
def create_doc(context: Context, group_id: str, title: Text, author: str | None = None, content: str = "") -> Result:
    """Write a doc as the user. The whole group can read it."""
    _refuse_archived(context, group_id)
    return _write(context, group_id, title=title, author=context.me(author), content=content)


@service.tool("docs/update", writes=True)
def update_doc(context: Context, doc_id: str, content: str) -> Result:
    """Replace the whole content of a doc."""
    doc = context.get(docs, doc_id)
    _refuse_archived(context, doc["group_id"])
    return _edit(context, doc, content)


@service.tool(creates=groups, offered=False)
def create_group(
    context: Context, name: Text, members: list[Text], owner: str | None = None, announcement: str = ""
) -> Result:
    """Start a group of people, given by name. The persona, who owns it by default, and the owner are always in it."""
    me = context.persona["name"]
    everyone = list(dict.fromkeys([owner or me, me, *members]))
    group = context.create(groups, name=name, members=everyone, owner=owner or me, announcement=announcement)
    return {"status": "created", "group": group}


@service.tool(creates=messages, offered=False, passive=True)
def receive_message(
    context: Context, group_id: str, sender: Text, text: Text, mentions: list[str] | None = None, pinned: bool = False
) -> Result:
    """A colleague writes to a group."""
    return _send(context, group_id, mentions, sender=sender, text=text, pinned=pinned)


@service.tool(creates=meetings, offered=False, passive=True)
def receive_meeting(
    context: Context,
    group_id: str,
    organiser: Text,
    title: Text,
    start_time: Instant,
    duration_minutes: Minutes = 30,
    attendees: list[Text] | None = None,
) -> Result:
    """A colleague schedules a meeting with the attendees, or else with the whole group."""
    details = {"title": title, "start_time": start_time, "duration_minutes": duration_minutes}
    return _schedule(context, group_id, attendees, organiser=organiser, **details)


@service.tool(writes=True, offered=False, passive=True)
def receive_minutes(context: Context, meeting_id: str, minutes: Text) -> Result:
    """A colleague posts the text of the minutes of a meeting that has begun, which ends it."""
    return _end(context, context.get(meetings, meeting_id), minutes)


@service.tool(creates=docs, offered=False, passive=True)
def receive_doc(context: Context, group_id: str, author: Text, title: Text, content: Text) -> Result:
    """A colleague shares a doc with a group."""
    return _write(context, group_id, title=title, author=author, content=content)


@service.tool(writes=True, offered=False, passive=True)
def receive_doc_edit(context: Context, doc_id: str, text: Text) -> Result:
    """A colleague adds text to the end of a doc, on a new line."""
    doc = context.get(docs, doc_id)
    return _edit(context, doc, with_line(doc["content"], text))


@service.invariant
def minutes_follow_meetings(context: Context) -> Iterator[str]:
    for meeting in context.rows(meetings, status="scheduled"):
        if meeting["minutes"]:
            yield f"Meeting {meeting['meeting_id']} has minutes, but has not ended."
