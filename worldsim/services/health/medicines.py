"""Prescriptions, doses and refills."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from worldsim.events import Record
from worldsim.services.common.dates import today
from worldsim.services.health.app import service
from worldsim.services.kit import Context, Count, Created, Offset, Refused, Result, Text, page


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


medications = service.table(
    "medications", Medication, "HMED", order="name", text=("name", "instructions", "prescriber", "pharmacy")
)
doses = service.table("doses", Dose, "HDOS", order="-taken_at", text=("name", "note"))
refills = service.table("refills", Refill, "HRFL", order="-ordered_at", text=("name", "status"))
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


def _active(context: Context, medication_id: str) -> Record:
    medication = context.get(medications, medication_id)
    if not medication["active"]:
        raise Refused(f"{medication['name']} has been stopped. Only {medication['prescriber']} can restart it.")
    return medication


def _doses_today(context: Context, medication: Record) -> int:
    taken = context.rows(doses, medication_id=medication["medication_id"])
    return sum(dose["taken_at"][:10] == today(context) for dose in taken)


def _refills_left(context: Context, medication: Record) -> int:
    allowed: int = medication["refills_allowed"]
    return allowed - len(context.rows(refills, medication_id=medication["medication_id"], ordered_by="user"))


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


@service.invariant
def refills_stay_within_the_allowance(context: Context) -> Iterator[str]:
    for medication in context.rows(medications):
        if _refills_left(context, medication) < 0:
            yield f"{medication['medication_id']} has had more refills than it allows."
