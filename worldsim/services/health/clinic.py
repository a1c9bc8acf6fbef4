"""The clinic's slots, appointments and messages."""

from collections import Counter
from collections.abc import Iterator
from datetime import timedelta
from typing import Literal

from worldsim.events import Record
from worldsim.services.common.dates import Minutes, overlap, seconds_of
from worldsim.services.common.records import without
from worldsim.services.health.app import service, span_of, stays
from worldsim.services.kit import Context, Count, Created, Day, Instant, Offset, Refused, Result, Text, page

NOTICE = timedelta(hours=24)


class Slot:
    slot_id: str
    clinic: str
    clinician: str
    city: str
    start_time: Instant
    end_time: Instant
    withdrawn: bool = False


class Appointment:
    appointment_id: str
    slot_id: str | None = None
    clinic: str
    clinician: str
    city: str
    start_time: Instant
    end_time: Instant
    reason: str
    status: Literal["booked", "attended", "missed", "cancelled"] = "booked"
    booked_at: Created


class Message:
    message_id: str
    sender: Text
    subject: Text
    body: Text
    received_at: Created


slots = service.table("slots", Slot, "HSLT", order="start_time", text=("clinic", "clinician", "city"))
appointments = service.table(
    "appointments", Appointment, "HAPT", order="-start_time", text=("clinic", "clinician", "reason"), whereabouts=stays
)
messages = service.table("messages", Message, "HMSG", order="-received_at", text=("sender", "subject", "body"))

list_appointments = service.lists(appointments, "list_appointments", by=("status",))
update_appointment = service.updates(appointments, "update_appointment", fields=("status",), offered=False)
receive_message = service.creates(
    messages, "receive_message", fields=("sender", "subject", "body"), offered=False, passive=True
)


def _is_open(context: Context, slot: Record) -> bool:
    if slot["withdrawn"] or seconds_of(slot["start_time"]) <= context.now.timestamp():
        return False
    return all(held["status"] == "cancelled" for held in context.rows(appointments, slot_id=slot["slot_id"]))


def _claim(context: Context, slot_id: str, moving: Record | None = None) -> Record:
    """What an appointment takes from a slot that the persona can have."""
    slot = context.get(slots, slot_id)
    if not _is_open(context, slot):
        raise Refused(f"{slot_id} is taken or has passed. List the slots for an open one.")
    for other in context.rows(appointments, status="booked"):
        if other != moving and overlap(slot["start_time"], slot["end_time"], other["start_time"], other["end_time"]):
            raise Refused(f"{slot_id} overlaps appointment {other['appointment_id']}. Choose another slot.")
    return without(slot, "withdrawn")


def _changeable(context: Context, appointment_id: str) -> Record:
    appointment = context.get(appointments, appointment_id)
    if appointment["status"] != "booked":
        raise Refused(f"{appointment_id} is marked {appointment['status']}. Book a new appointment instead.")
    if seconds_of(appointment["start_time"]) - context.now.timestamp() < NOTICE.total_seconds():
        raise Refused(f"A change needs 24 hours' notice. The user will have to phone {appointment['clinic']}.")
    return appointment


@service.tool(searches=slots)
def list_slots(
    context: Context,
    query: str | None = None,
    start_date: Day | None = None,
    max_results: Count = 20,
    offset: Offset = 0,
) -> Result:
    """List open clinic slots, earliest first. Every word of the query must occur in the clinic, clinician or city."""
    found = [
        slot
        for slot in context.rows(slots, query)
        if slot["start_time"] >= (start_date or "") and _is_open(context, slot)
    ]
    return page("slots", found, max_results, offset)


@service.tool(creates=appointments)
def book_appointment(context: Context, slot_id: str, reason: Text) -> Result:
    """Book an open slot that overlaps no other appointment."""
    return {"status": "booked", "appointment": context.create(appointments, reason=reason, **_claim(context, slot_id))}


@service.tool(writes=True)
def move_appointment(context: Context, appointment_id: str, slot_id: str) -> Result:
    """Move an appointment to an open slot at the same clinic, with at least 24 hours' notice."""
    appointment = _changeable(context, appointment_id)
    slot = _claim(context, slot_id, moving=appointment)
    if slot["clinic"] != appointment["clinic"]:
        raise Refused(f"Choose a slot at {appointment['clinic']}, or cancel and book anew.")
    return {"status": "moved", "appointment": context.update(appointments, appointment, **slot)}


@service.tool(writes=True)
def cancel_appointment(context: Context, appointment_id: str) -> Result:
    """Cancel an appointment, with at least 24 hours' notice."""
    appointment = context.update(appointments, _changeable(context, appointment_id), status="cancelled")
    return {"status": "cancelled", "appointment": appointment}


@service.tool(creates=slots, offered=False, passive=True)
def open_slot(
    context: Context, clinic: Text, clinician: Text, city: Text, start_time: Instant, duration_minutes: Minutes = 15
) -> Result:
    """A clinic offers a time."""
    span = span_of(context, seconds_of(start_time), 60 * duration_minutes)
    return context.create(slots, clinic=clinic, clinician=clinician, city=city, **span)


@service.tool(writes=True, offered=False, passive=True)
def withdraw_slot(context: Context, slot_id: str) -> Result:
    """Another patient takes a slot, if it is still open."""
    slot = context.get(slots, slot_id)
    return context.update(slots, slot, withdrawn=True) if _is_open(context, slot) else slot


@service.tool(creates=appointments, offered=False)
def arrange_appointment(
    context: Context,
    clinic: Text,
    clinician: Text,
    city: Text,
    start_time: Instant,
    reason: Text,
    duration_minutes: Minutes = 15,
) -> Result:
    """The persona gets an appointment with no listed slot. `update_appointment` says how it ended."""
    span = span_of(context, seconds_of(start_time), 60 * duration_minutes)
    return context.create(appointments, clinic=clinic, clinician=clinician, city=city, reason=reason, **span)


@service.tool(writes=True, offered=False)
def rearrange_appointment(context: Context, appointment_id: str, start_time: Instant) -> Result:
    """An appointment moves to an unlisted time, at any notice, and keeps its length."""
    appointment = context.get(appointments, appointment_id)
    length = seconds_of(appointment["end_time"]) - seconds_of(appointment["start_time"])
    span = span_of(context, seconds_of(start_time), length)
    if span["start_time"] == appointment["start_time"]:
        return appointment
    return context.update(appointments, appointment | {"slot_id": None}, **span)


@service.tool(offered=False)
def read_message(context: Context, message_id: str) -> Result:
    """The persona reads a message from the clinic."""
    return context.get(messages, message_id)


@service.invariant
def a_slot_holds_one_appointment_at_its_time(context: Context) -> Iterator[str]:
    held = [row for row in context.rows(appointments) if row["slot_id"] and row["status"] != "cancelled"]
    for slot_id, count in Counter(row["slot_id"] for row in held).items():
        if count > 1:
            yield f"{slot_id} is booked {count} times."
    for row in held:
        if row["start_time"] != context.get(slots, row["slot_id"])["start_time"]:
            yield f"{row['appointment_id']} is not at the time of {row['slot_id']}."
