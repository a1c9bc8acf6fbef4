"""One calendar for work and private life."""

from datetime import datetime, timedelta
from typing import Annotated

from pydantic import Field

from worldsim.events import Record
from worldsim.services.contacts import guests
from worldsim.services.kit import Context, Count, Day, Instant, Offset, Refused, Result, Service, Text, page

service = Service("calendar", "calendar, for work and private life")
People = Annotated[list[str], Field(description="Mail addresses or contacts' names. The user is always included.")]


class Event:
    event_id: str
    title: str
    start_time: Instant
    end_time: Instant
    attendees: list[str]
    location: str = ""
    description: str = ""
    recurring: bool = False


events = service.table(
    "events",
    Event,
    "EVT",
    order="-start_time",
    text=("title", "attendees", "location", "description"),
    audience=("attendees",),
)

get_event = service.gets(events, "get_event", "events/get")
search_events = service.lists(events, "search_events", "events/search", search=True)
delete_event = service.deletes(events, "delete_event", "events/delete")


def _during(context: Context, date: str, days: int) -> list[Record]:
    end = (datetime.fromisoformat(date) + timedelta(days)).date().isoformat()
    midnight = f"{date}T00:00:01"
    return [event for event in context.rows(events)[::-1] if event["start_time"] < end and event["end_time"] > midnight]


def _require_order(start_time: str, end_time: str) -> None:
    if datetime.fromisoformat(end_time) <= datetime.fromisoformat(start_time):
        raise Refused(f"end_time ({end_time}) must be after start_time ({start_time}).")


@service.tool("events")
def list_events(
    context: Context,
    date: Day,
    days: Annotated[int, Field(ge=1, le=3660)] = 1,
    max_results: Count = 50,
    offset: Offset = 0,
) -> Result:
    """List the events of `days` days from `date` on, in the user's time zone, earliest first."""
    return page("events", _during(context, date, days), max_results, offset)


@service.tool("user_events")
def get_user_events(context: Context, user: Text, date: Day, max_results: Count = 50, offset: Offset = 0) -> Result:
    """List one day's events in the user's calendar that a person attends. Give their name or address."""
    words = user.casefold().split()
    found = [
        event
        for event in _during(context, date, 1)
        if any(all(word in attendee for word in words) for attendee in event["attendees"])
    ]
    return {**page("events", found, max_results, offset), "user": user}


@service.tool("events/create", creates=events)
def create_event(
    context: Context,
    title: Text,
    start_time: Instant,
    end_time: Instant,
    attendees: People | None = None,
    location: str = "",
    description: str = "",
) -> Result:
    """Put an event in the calendar. Attendees get an invitation."""
    _require_order(start_time, end_time)
    event = context.create(
        events,
        title=title,
        start_time=start_time,
        end_time=end_time,
        attendees=guests(context, attendees or []),
        location=location,
        description=description,
    )
    return {"status": "created", "event": event}


@service.tool("events/update", writes=True)
def update_event(
    context: Context,
    event_id: str,
    title: Text | None = None,
    start_time: Instant | None = None,
    end_time: Instant | None = None,
    attendees: People | None = None,
    location: str | None = None,
    description: str | None = None,
) -> Result:
    """Change an event, and let its attendees know. Fields that you leave out keep their values, except that a new
    start_time alone moves the event and keeps its length."""
    event = context.get(events, event_id)
    if start_time and not end_time:
        length = datetime.fromisoformat(event["end_time"]) - datetime.fromisoformat(event["start_time"])
        end_time = (datetime.fromisoformat(start_time) + length).astimezone(context.now.tzinfo).isoformat()
    _require_order(start_time or event["start_time"], end_time or event["end_time"])
    event = context.update(
        events,
        event,
        title=title,
        start_time=start_time,
        end_time=end_time,
        attendees=None if attendees is None else guests(context, attendees),
        location=location,
        description=description,
    )
    return {"status": "updated", "event": event}
