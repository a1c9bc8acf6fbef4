"""The health app: what the watch records, medicines, and the clinic's appointments and messages."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import Field

from worldsim.events import Record
from worldsim.services.across import search_across
from worldsim.services.kit import (
    Context,
    Count,
    Created,
    Day,
    Instant,
    Offset,
    Refused,
    Result,
    Service,
    Stay,
    Text,
    page,
)

service = Service("health", "steps, sleep, workouts, medicines and the clinic")
NOTICE = timedelta(hours=24)
Minutes = Annotated[int, Field(ge=1, le=1440)]
Steps = Annotated[int, Field(ge=0, le=100_000)]
Pulse = Annotated[int, Field(ge=25, le=220)]
Kilometres = Annotated[float, Field(gt=0, le=500)]
Metric = Literal["weight", "blood_pressure", "heart_rate", "temperature", "glucose"]
# A metric's unit, and the least and the most that is believed.
SCALES = {
    "weight": ("kg", 20, 400),
    "blood_pressure": ("mmHg", 60, 260),
    "heart_rate": ("bpm", 25, 220),
    "temperature": ("°C", 32, 43),
    "glucose": ("mmol/L", 1, 35),
}


class WatchDay:
    day_id: str
    date: Day
    steps: int
    sleep_minutes: int
    resting_heart_rate: int | None = None


class Workout:
    workout_id: str
    activity: str
    city: str
    start_time: Instant
    end_time: Instant
    distance_km: float | None = None
    note: str = ""


class Measurement:
    measurement_id: str
    metric: Metric
    value: float
    diastolic: int | None = None
    unit: str
    note: str = ""
    measured_at: Created


class Medication:
    medication_id: str
    name: Text
    dosage: Text
    instructions: str = ""
    prescriber: Text
    pharmacy: Text
    doses_per_day: Annotated[int, Field(ge=1, le=12)] = 1
    refills_allowed: Annotated[int, Field(ge=0, le=24)] = 0
    active: bool = True
    prescribed_at: Created


class Dose:
    dose_id: str
    medication_id: str
    name: str
    note: str = ""
    taken_at: Created


class Refill:
    refill_id: str
    medication_id: str
    name: str
    ordered_by: Literal["user", "clinic"]
    status: Literal["requested", "ready", "collected"] = "requested"
    ordered_at: Created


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


def _stays(record: Record) -> list[Stay]:
    absent = record.get("status") in ("missed", "cancelled")
    return [] if absent else [Stay(record["city"], record["start_time"], record["end_time"])]


days = service.table("days", WatchDay, "HDAY", order="-date", text=("date",))
workouts = service.table(
    "workouts", Workout, "HWRK", order="-start_time", text=("activity", "city", "note"), whereabouts=_stays
)
measurements = service.table("measurements", Measurement, "HMSR", order="-measured_at", text=("metric", "note"))
medications = service.table(
    "medications", Medication, "HMED", order="name", text=("name", "instructions", "prescriber", "pharmacy")
)
doses = service.table("doses", Dose, "HDOS", order="-taken_at", text=("name", "note"))
refills = service.table("refills", Refill, "HRFL", order="-ordered_at", text=("name", "status"))
slots = service.table("slots", Slot, "HSLT", order="start_time", text=("clinic", "clinician", "city"))
appointments = service.table(
    "appointments", Appointment, "HAPT", order="-start_time", text=("clinic", "clinician", "reason"), whereabouts=_stays
)
messages = service.table("messages", Message, "HMSG", order="-received_at", text=("sender", "subject", "body"))
_HISTORY = (days, workouts, measurements, doses, refills, messages)

list_appointments = service.lists(appointments, "list_appointments", by=("status",))
prescribe = service.creates(
    medications,
    "prescribe",
    fields=("name", "dosage", "instructions", "prescriber", "pharmacy", "doses_per_day", "refills_allowed"),
    offered=False,
    passive=True,
)
update_medication = service.updates(
    medications, "update_medication", fields=("dosage", "instructions", "active"), offered=False, passive=True
)
update_refill = service.updates(refills, "update_refill", fields=("status",), offered=False, passive=True)
update_appointment = service.updates(appointments, "update_appointment", fields=("status",), offered=False)
receive_message = service.creates(
    messages, "receive_message", fields=("sender", "subject", "body"), offered=False, passive=True
)


def _seconds(instant: str) -> float:
    return datetime.fromisoformat(instant).timestamp()


def _span(context: Context, start: float, seconds: float) -> Record:
    """Counted in seconds, so that a length is right across a change of the clocks."""
    return {
        name: datetime.fromtimestamp(moment, context.now.tzinfo).isoformat(timespec="seconds")
        for name, moment in (("start_time", start), ("end_time", start + seconds))
    }


def _active(context: Context, medication_id: str) -> Record:
    medication = context.get(medications, medication_id)
    if not medication["active"]:
        raise Refused(f"{medication['name']} has been stopped. Only {medication['prescriber']} can restart it.")
    return medication


def _doses_today(context: Context, medication: Record) -> int:
    taken = context.rows(doses, medication_id=medication["medication_id"])
    return sum(dose["taken_at"][:10] == context.now.date().isoformat() for dose in taken)


def _refills_left(context: Context, medication: Record) -> int:
    allowed: int = medication["refills_allowed"]
    return allowed - len(context.rows(refills, medication_id=medication["medication_id"], ordered_by="user"))


def _is_open(context: Context, slot: Record) -> bool:
    if slot["withdrawn"] or _seconds(slot["start_time"]) <= context.now.timestamp():
        return False
    return all(held["status"] == "cancelled" for held in context.rows(appointments, slot_id=slot["slot_id"]))


def _claim(context: Context, slot_id: str, moving: Record | None = None) -> Record:
    """What an appointment takes from a slot that the persona can have."""
    slot = context.get(slots, slot_id)
    if not _is_open(context, slot):
        raise Refused(f"{slot_id} is taken or has passed. List the slots for an open one.")
    start, end = _seconds(slot["start_time"]), _seconds(slot["end_time"])
    for other in context.rows(appointments, status="booked"):
        if other != moving and _seconds(other["start_time"]) < end and start < _seconds(other["end_time"]):
            raise Refused(f"{slot_id} overlaps appointment {other['appointment_id']}. Choose another slot.")
    return {name: value for name, value in slot.items() if name != "withdrawn"}


def _changeable(context: Context, appointment_id: str) -> Record:
    appointment = context.get(appointments, appointment_id)
    if appointment["status"] != "booked":
        raise Refused(f"{appointment_id} is marked {appointment['status']}. Book a new appointment instead.")
    if _seconds(appointment["start_time"]) - context.now.timestamp() < NOTICE.total_seconds():
        raise Refused(f"A change needs 24 hours' notice. The user will have to phone {appointment['clinic']}.")
    return appointment


@service.tool()
def list_records(
    context: Context,
    kind: Literal["day", "workout", "measurement", "dose", "refill", "message"] | None = None,
    query: str | None = None,
    start_date: Day | None = None,
    end_date: Day | None = None,
    max_results: Count = 30,
    offset: Offset = 0,
) -> Result:
    """List or search days (steps and sleep), workouts, measurements, doses, refills and the clinic's messages,
    latest first, with both dates included."""
    return page("records", search_across(context, _HISTORY, kind, query, start_date, end_date), max_results, offset)


for _table in _HISTORY:
    _table.searched_by = list_records


@service.tool(creates=measurements)
def log_measurement(
    context: Context, metric: Metric, value: float, diastolic: int | None = None, note: str = ""
) -> Result:
    """Record a reading taken now, in kg, mmHg, bpm, °C or mmol/L. For blood pressure, value is the systolic figure
    and diastolic is required."""
    unit, least, most = SCALES[metric]
    if not least <= value <= most:
        raise Refused(f"Give {metric} in {unit}, from {least} to {most}.")
    if (metric == "blood_pressure") != (diastolic is not None):
        raise Refused("Give diastolic for blood_pressure, and for nothing else.")
    if diastolic is not None and not 30 <= diastolic < value:
        raise Refused("diastolic must be at least 30, and below the systolic value.")
    reading = context.create(measurements, metric=metric, value=value, diastolic=diastolic, unit=unit, note=note)
    return {"status": "logged", "measurement": reading}


@service.tool(searches=medications)
def list_medications(
    context: Context, query: str | None = None, active: bool | None = None, max_results: Count = 20, offset: Offset = 0
) -> Result:
    """List or search medications, with today's doses and the refills left."""

    def show(row: Record) -> Record:
        return row | {"doses_today": _doses_today(context, row), "refills_left": _refills_left(context, row)}

    return page("medications", context.rows(medications, query, active=active), max_results, offset, show)


@service.tool(creates=doses)
def log_dose(context: Context, medication_id: str, note: str = "") -> Result:
    """Record that the user has just taken an active medication, up to its doses per day."""
    medication = _active(context, medication_id)
    if _doses_today(context, medication) >= medication["doses_per_day"]:
        raise Refused(f"Today's doses of {medication['name']} are all logged. Tell the user before they take more.")
    return take_dose.function(context, medication_id, note)


@service.tool(creates=refills)
def request_refill(context: Context, medication_id: str) -> Result:
    """Order a refill of an active medication, using up one of those left. Only one can be on order at a time."""
    medication = _active(context, medication_id)
    if _refills_left(context, medication) <= 0:
        raise Refused(f"{medication['name']} has no refills left. The user must ask {medication['prescriber']}.")
    latest = next(iter(context.rows(refills, medication_id=medication_id)), None)
    if latest and latest["status"] != "collected":
        raise Refused(f"{latest['refill_id']} is already {latest['status']}. Collect it from {medication['pharmacy']}.")
    refill = context.create(refills, medication_id=medication_id, name=medication["name"], ordered_by="user")
    return {"status": "requested", "refill": refill}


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


@service.tool(creates=days, offered=False, passive=True)
def sync_day(
    context: Context,
    steps: Steps,
    sleep_minutes: Minutes,
    resting_heart_rate: Pulse | None = None,
    days_ago: Annotated[int, Field(ge=1, le=14)] = 1,
) -> Result:
    """The watch uploads a past day's steps and the night's sleep before them. A second sync of it changes nothing."""
    date = (context.now.date() - timedelta(days_ago)).isoformat()
    if synced := context.rows(days, date=date):
        return {"status": "unchanged", "day": synced[0]}
    day = context.create(
        days, date=date, steps=steps, sleep_minutes=sleep_minutes, resting_heart_rate=resting_heart_rate
    )
    return {"status": "synced", "day": day}


@service.tool(creates=workouts, offered=False, passive=True)
def record_workout(
    context: Context,
    activity: Text,
    city: Text,
    duration_minutes: Minutes,
    distance_km: Kilometres | None = None,
    note: str = "",
) -> Result:
    """The watch saves a workout that has just ended."""
    span = _span(context, context.now.timestamp() - 60 * duration_minutes, 60 * duration_minutes)
    return context.create(workouts, activity=activity, city=city, distance_km=distance_km, note=note, **span)


@service.tool(creates=doses, offered=False)
def take_dose(context: Context, medication_id: str, note: str = "") -> Result:
    """The persona takes a dose. Nothing happens if the medication is stopped, or today's doses are all taken."""
    medication = context.get(medications, medication_id)
    if not medication["active"] or _doses_today(context, medication) >= medication["doses_per_day"]:
        return {"status": "unchanged"}
    dose = context.create(doses, medication_id=medication_id, name=medication["name"], note=note)
    return {"status": "logged", "dose": dose}


@service.tool(creates=refills, offered=False, passive=True)
def issue_refill(context: Context, medication_id: str) -> Result:
    """The clinic orders a supply, which uses up none of the persona's refills. `update_refill` moves it on."""
    name = context.get(medications, medication_id)["name"]
    return context.create(refills, medication_id=medication_id, name=name, ordered_by="clinic")


@service.tool(creates=slots, offered=False, passive=True)
def open_slot(
    context: Context, clinic: Text, clinician: Text, city: Text, start_time: Instant, duration_minutes: Minutes = 15
) -> Result:
    """A clinic offers a time."""
    span = _span(context, _seconds(start_time), 60 * duration_minutes)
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
    span = _span(context, _seconds(start_time), 60 * duration_minutes)
    return context.create(appointments, clinic=clinic, clinician=clinician, city=city, reason=reason, **span)


@service.tool(writes=True, offered=False)
def rearrange_appointment(context: Context, appointment_id: str, start_time: Instant) -> Result:
    """An appointment moves to an unlisted time, at any notice, and keeps its length."""
    appointment = context.get(appointments, appointment_id)
    length = _seconds(appointment["end_time"]) - _seconds(appointment["start_time"])
    span = _span(context, _seconds(start_time), length)
    if span["start_time"] == appointment["start_time"]:
        return appointment
    return context.update(appointments, appointment | {"slot_id": None}, **span)


@service.tool(offered=False)
def read_message(context: Context, message_id: str) -> Result:
    """The persona reads a message from the clinic."""
    return context.get(messages, message_id)


@service.invariant
def each_day_is_synced_once(context: Context) -> Iterator[str]:
    for later, earlier in pairwise(context.rows(days)):
        if later["date"] == earlier["date"]:
            yield f"{later['day_id']} and {earlier['day_id']} are both for {later['date']}."


@service.invariant
def refills_stay_within_the_allowance(context: Context) -> Iterator[str]:
    for medication in context.rows(medications):
        if _refills_left(context, medication) < 0:
            yield f"{medication['medication_id']} has had more refills than it allows."


@service.invariant
def a_slot_holds_one_appointment_at_its_time(context: Context) -> Iterator[str]:
    held = [row for row in context.rows(appointments) if row["slot_id"] and row["status"] != "cancelled"]
    for slot_id, count in Counter(row["slot_id"] for row in held).items():
        if count > 1:
            yield f"{slot_id} is booked {count} times."
    for row in held:
        if row["start_time"] != context.get(slots, row["slot_id"])["start_time"]:
            yield f"{row['appointment_id']} is not at the time of {row['slot_id']}."
