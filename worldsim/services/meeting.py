"""Video calls, their participants and their recordings."""

from datetime import datetime
from typing import Any, Literal

from worldsim.events import Record
from worldsim.services.common.dates import Minutes, within
from worldsim.services.common.records import having, only
from worldsim.services.contacts import guests
from worldsim.services.kit import (
    Address,
    Context,
    Count,
    Created,
    Day,
    Instant,
    Offset,
    Refused,
    Result,
    Service,
    Text,
    Touched,
    page,
)
from worldsim.streams import digest

service = Service("meeting", "video calls and their recordings")
Status = Literal["scheduled", "started", "ended", "cancelled"]


class Meeting:
    meeting_id: str
    topic: str
    host: str
    start_time: Instant
    duration_minutes: int
    join_url: str
    passcode: str
    status: Status = "scheduled"
    participants: list[dict[str, str]]
    recordings: list[dict[str, Any]] = []
    created_at: Created
    updated_at: Touched
    started_at: Instant | None = None
    ended_at: Instant | None = None


meetings = service.table(
    "meetings",
    Meeting,
    "MTG",
    order="start_time",
    text=("topic", "host", "participants"),
    keyed={"participants": "email"},
    audience=("participants",),
)

get = service.gets(meetings, "get")


def _live(context: Context, meeting_id: str) -> Record:
    meeting = context.get(meetings, meeting_id)
    if meeting["status"] in ("ended", "cancelled"):
        raise Refused(f"Meeting {meeting_id} is {meeting['status']} and cannot be changed.")
    return meeting


def _within(found: list[Record], host: str | None, start_date: str | None, end_date: str | None) -> list[Record]:
    return [meeting for meeting in having(found, host=host) if within(meeting["start_time"], start_date, end_date)]


def _participant(email: str, role: str = "attendee") -> dict[str, str]:
    return {"email": email, "role": role, "status": "invited"}


@service.tool(searches=meetings)
def list_(
    context: Context,
    status: Literal[Status, "all"] = "all",
    host: str | None = None,
    start_date: Day | None = None,
    end_date: Day | None = None,
    query: str | None = None,
    max_results: Count = 50,
    offset: Offset = 0,
) -> Result:
    """List video calls, earliest first. Every word of the query must occur in the topic, host or participants."""

    def show(meeting: Record) -> Record:
        shown = only(meeting, "meeting_id", "topic", "host", "start_time", "duration_minutes", "status")
        return shown | {"participant_count": len(meeting["participants"])}

    found = context.rows(meetings, query, status=None if status == "all" else status)
    return page("meetings", _within(found, host, start_date, end_date), max_results, offset, show)


@service.tool(creates=meetings)
def create(
    context: Context,
    topic: Text,
    start_time: Instant,
    host: str | None = None,
    duration_minutes: Minutes = 60,
    participants: list[str] | None = None,
    join_url: str | None = None,
    passcode: str | None = None,
) -> Result:
    """Schedule a video call and invite people, by address or by a contact's name. The user hosts by default."""
    meeting_id = context.new_id(meetings)
    code = digest(meeting_id)
    meeting = context.create(
        meetings,
        meeting_id=meeting_id,
        topic=topic,
        host=host or context.persona["work_email"],
        start_time=start_time,
        duration_minutes=duration_minutes,
        participants=list(map(_participant, guests(context, participants or []))),
        join_url=join_url or f"https://meet.example/{code[:10]}",
        passcode=passcode or code[-6:],
    )
    return {"status": "created", "meeting": meeting}


@service.tool(writes=True)
def update(
    context: Context,
    meeting_id: str,
    topic: Text | None = None,
    start_time: Instant | None = None,
    duration_minutes: Minutes | None = None,
) -> Result:
    """Change a call that has not ended. Fields that you leave out keep their values."""
    meeting = _live(context, meeting_id)
    meeting = context.update(meetings, meeting, topic=topic, start_time=start_time, duration_minutes=duration_minutes)
    return {"status": "updated", "meeting": meeting}


@service.tool(writes=True)
def cancel(context: Context, meeting_id: str) -> Result:
    """Cancel a call. It cannot be taken back."""
    return {"status": "cancelled", "meeting": context.update(meetings, _live(context, meeting_id), status="cancelled")}


@service.tool(writes=True)
def start(context: Context, meeting_id: str) -> Result:
    """Start a scheduled call now."""
    meeting = _live(context, meeting_id)
    if meeting["status"] != "scheduled":
        raise Refused(f"Meeting {meeting_id} has already started.")
    meeting = context.update(meetings, meeting, status="started", started_at=context.now.isoformat())
    return {"status": "started", "meeting": meeting}


@service.tool(writes=True)
def end(context: Context, meeting_id: str) -> Result:
    """End a call and keep its recording. A call that never started is cancelled."""
    meeting = _live(context, meeting_id)
    if meeting["status"] == "scheduled":
        return {**cancel.function(context, meeting_id), "note": "The call never started, so there is no recording."}
    recording_id = meeting_id.replace(meetings.prefix, "REC")
    recording = {
        "recording_id": recording_id,
        "meeting_id": meeting_id,
        "recorded_at": meeting["started_at"],
        "duration_seconds": int((context.now - datetime.fromisoformat(meeting["started_at"])).total_seconds()),
        "download_url": f"https://meet.example/recordings/{recording_id}",
    }
    meeting = context.update(
        meetings, meeting, status="ended", ended_at=context.now.isoformat(), recordings=[recording]
    )
    return {"status": "ended", "meeting": meeting, "recording": recording}


@service.tool("participants/add", writes=True)
def add_participant(
    context: Context, meeting_id: str, email: Address, role: Literal["host", "panelist", "attendee"] = "attendee"
) -> Result:
    """Invite someone to a call."""
    meeting, participant = _live(context, meeting_id), _participant(email, role)
    if any(other["email"] == email for other in meeting["participants"]):
        raise Refused(f"{email} is already invited to {meeting_id}.")
    context.update(meetings, meeting, participants=[*meeting["participants"], participant])
    return {"status": "added", "meeting_id": meeting_id, "participant": participant}


@service.tool("participants/remove", writes=True)
def remove_participant(context: Context, meeting_id: str, email: Address) -> Result:
    """Take someone off a call."""
    meeting = _live(context, meeting_id)
    participant = next((other for other in meeting["participants"] if other["email"] == email), None)
    if participant is None:
        raise Refused(f"{email} is not invited to {meeting_id}.")
    context.update(meetings, meeting, participants=[other for other in meeting["participants"] if other != participant])
    return {"status": "removed", "meeting_id": meeting_id, "participant": participant}


@service.tool("recordings")
def list_recordings(
    context: Context,
    meeting_id: str | None = None,
    host: str | None = None,
    start_date: Day | None = None,
    end_date: Day | None = None,
    max_results: Count = 50,
    offset: Offset = 0,
) -> Result:
    """List the recordings of calls that have ended, earliest first."""
    found = [
        recording | {"topic": meeting["topic"], "host": meeting["host"]}
        for meeting in _within(context.rows(meetings, meeting_id=meeting_id or None), host, start_date, end_date)
        for recording in meeting["recordings"]
    ]
    return page("recordings", found, max_results, offset)
