"""Parcels on their way to and from the persona, their tracking events, and the points where they can be collected."""

from collections.abc import Iterator
from typing import Any, Literal

from worldsim.events import Record
from worldsim.services.common.dates import day_after, today, within
from worldsim.services.common.records import in_status
from worldsim.services.common.travel import in_person
from worldsim.services.kit import Context, Created, Day, Refused, Result, Service, Text
from worldsim.streams import stream

service = Service("parcels", "parcel tracking, redirection and sending")
Scan = Literal["in_transit", "out_for_delivery", "missed", "at_point", "delivered", "returned", "lost"]
Status = Literal["announced", Scan, "collected", "cancelled"]
_CHANGEABLE = ("announced", "in_transit", "missed")
_UNDERWAY = (*_CHANGEABLE, "out_for_delivery")
HOLD_DAYS = 7
RESCHEDULE_DAYS = 14
TRANSIT_DAYS = 3


class Parcel:
    parcel_id: str
    direction: Literal["incoming", "outgoing"]
    carrier: str
    tracking_number: str
    sender: str
    recipient: str
    contents: str
    address: str
    status: Status = "announced"
    expected: Day
    point_id: str | None = None
    collect_by: Day | None = None
    needs_signature: bool = False
    safe_place: str = ""
    created_at: Created


class Event:
    event_id: str
    parcel_id: str
    status: Status
    place: str = ""
    note: str = ""
    city: str = ""  # set only if the persona was there
    happened_at: Created


class Point:
    point_id: str
    name: Text
    address: Text
    opening_hours: Text


parcels = service.table(
    "parcels",
    Parcel,
    "PCL",
    order="-created_at",
    text=("carrier", "tracking_number", "sender", "recipient", "contents", "address"),
    brief=("parcel_id", "direction", "carrier", "sender", "recipient", "contents", "status", "expected"),
    audience=("recipient", "address"),
)
events = service.table(
    "events",
    Event,
    "PSCAN",
    order="-happened_at",
    text=("status", "place", "note"),
    whereabouts=in_person("happened_at"),
)
points = service.table("points", Point, "PPT", order="name", text=("name", "address"))

list_parcels = service.lists(parcels, "list_parcels", by=("direction", "status"))
get_parcel = service.gets(parcels, "get_parcel")
list_events = service.lists(events, "list_events", by=("parcel_id",))
list_points = service.lists(points, "list_points")
add_point = service.creates(
    points, "add_point", fields=("name", "address", "opening_hours"), offered=False, passive=True
)


def _announce(context: Context, carrier: str, expected: str | None, **fields: Any) -> Record:
    parcel_id = context.new_id(parcels)
    number = f"{carrier.strip()[:2].upper()}{stream(parcel_id).randrange(10**10, 10**11)}"
    expected = expected or today(context, plus=TRANSIT_DAYS)
    return context.create(
        parcels, parcel_id=parcel_id, carrier=carrier, tracking_number=number, expected=expected, **fields
    )


def _going(context: Context, parcel_id: str, direction: str, *allowed: str, to: str) -> Record:
    if context.get(parcels, parcel_id)["direction"] != direction:
        raise Refused(f"Only an {direction} parcel can {to}, and {parcel_id} is not one.")
    return in_status(context, parcels, parcel_id, *allowed, to=to)


def _require_door_delivery(parcel: Record) -> None:
    if parcel["point_id"]:
        raise Refused(f"{parcel['parcel_id']} is going to the collection point {parcel['point_id']}, not to the door.")


def _track(context: Context, parcel: Record, status: str, place: str, note: str, city: str, **changes: Any) -> Result:
    event = context.create(events, parcel_id=parcel["parcel_id"], status=status, place=place, note=note, city=city)
    context.update(parcels, parcel, status=status, **changes)
    return event


@service.tool(writes=True)
def redirect(context: Context, parcel_id: str, point_id: str) -> Result:
    """Send an incoming parcel to a collection point, which holds it for 7 days. Not once it is out for delivery."""
    parcel = _going(context, parcel_id, "incoming", *_CHANGEABLE, to="be redirected")
    context.get(points, point_id)
    return {"status": "redirected", "parcel": context.update(parcels, parcel, point_id=point_id, safe_place="")}


@service.tool(writes=True)
def reschedule(context: Context, parcel_id: str, day: Day) -> Result:
    """Put off an incoming parcel's delivery to the door by up to 14 days. Not once it is out for delivery."""
    parcel = _going(context, parcel_id, "incoming", *_CHANGEABLE, to="be rescheduled")
    _require_door_delivery(parcel)
    due = max(parcel["expected"], today(context))
    first, last = max(due, today(context, 1)), day_after(due, RESCHEDULE_DAYS)
    if not within(day, first, last):
        raise Refused(f"Choose a day from {first} to {last}.")
    return {"status": "rescheduled", "parcel": context.update(parcels, parcel, expected=day)}


@service.tool(writes=True)
def set_safe_place(context: Context, parcel_id: str, safe_place: Text) -> Result:
    """Say where to leave an incoming parcel if nobody is in. Not for one that needs a signature."""
    parcel = _going(context, parcel_id, "incoming", *_UNDERWAY, to="be left in a safe place")
    _require_door_delivery(parcel)
    if parcel["needs_signature"]:
        raise Refused(f"{parcel_id} needs a signature. Reschedule it or redirect it instead.")
    return {"status": "updated", "parcel": context.update(parcels, parcel, safe_place=safe_place)}


@service.tool(creates=parcels)
def send(
    context: Context, carrier: Text, recipient: Text, address: Text, contents: Text, needs_signature: bool = False
) -> Result:
    """Book an outgoing parcel, for the user to drop off at a collection point."""
    parcel = _announce(
        context,
        carrier,
        None,
        direction="outgoing",
        sender=context.persona["name"],
        recipient=recipient,
        address=address,
        contents=contents,
        needs_signature=needs_signature,
    )
    return {"status": "booked", "parcel": parcel}


@service.tool(writes=True)
def cancel(context: Context, parcel_id: str) -> Result:
    """Cancel an outgoing parcel that has not been dropped off."""
    parcel = _going(context, parcel_id, "outgoing", "announced", to="be cancelled")
    return {"status": "cancelled", "parcel": context.update(parcels, parcel, status="cancelled")}


@service.tool(creates=parcels, offered=False, passive=True)
def expect(
    context: Context,
    carrier: Text,
    sender: Text,
    contents: Text,
    expected: Day | None = None,
    address: Text = "Home",
    needs_signature: bool = False,
) -> Result:
    """A carrier announces a parcel for the persona, by default due in three days."""
    return _announce(
        context,
        carrier,
        expected,
        direction="incoming",
        sender=sender,
        recipient=context.persona["name"],
        address=address,
        contents=contents,
        needs_signature=needs_signature,
    )


@service.tool(creates=events, offered=False, passive=True)
def scan(
    context: Context,
    parcel_id: str,
    status: Scan,
    place: str = "",
    note: str = "",
    expected: Day | None = None,
    point_id: str | None = None,
    city: str = "",
) -> Result:
    """The carrier scans a parcel that is underway, perhaps with a new expected day. `at_point` needs a point_id unless
    it was redirected, and from there it can only be collected, returned or lost. Give the city only if the persona
    takes the parcel in person."""
    allowed = (*_UNDERWAY, "at_point") if status in ("returned", "lost") else _UNDERWAY
    parcel = in_status(context, parcels, parcel_id, *allowed, to=f"become {status}")
    if status in ("delivered", "missed"):
        _require_door_delivery(parcel)
    if status != "at_point":
        return _track(context, parcel, status, place, note, city, expected=expected)
    if not (point_id := parcel["point_id"] or point_id):
        raise Refused("Give the point_id of the collection point.")
    place, last_day = context.get(points, point_id)["name"], today(context, plus=HOLD_DAYS)
    return _track(context, parcel, status, place, note, city, point_id=point_id, collect_by=last_day)


@service.tool(creates=events, offered=False)
def collect(context: Context, parcel_id: str, city: Text) -> Result:
    """The persona picks up a parcel from its collection point."""
    parcel = _going(context, parcel_id, "incoming", "at_point", to="be collected")
    return _track(context, parcel, "collected", context.get(points, parcel["point_id"])["name"], "", city)


@service.tool(creates=events, offered=False)
def drop_off(context: Context, parcel_id: str, point_id: str, city: Text) -> Result:
    """The persona hands in an outgoing parcel at a collection point. It is then due in three days."""
    parcel = _going(context, parcel_id, "outgoing", "announced", to="be dropped off")
    place, expected = context.get(points, point_id)["name"], today(context, plus=TRANSIT_DAYS)
    return _track(context, parcel, "in_transit", place, "Handed in by the sender", city, expected=expected)


@service.invariant
def statuses_were_scanned(context: Context) -> Iterator[str]:
    scanned = {(event["parcel_id"], event["status"]) for event in context.rows(events)}
    for parcel in context.rows(parcels):
        if (
            parcel["status"] not in ("announced", "cancelled")
            and (parcel["parcel_id"], parcel["status"]) not in scanned
        ):
            yield f"{parcel['parcel_id']} is {parcel['status']}, but no tracking event says so."
