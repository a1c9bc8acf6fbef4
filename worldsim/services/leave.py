"""Time off work: the persona's allowance and requests, and when colleagues are away."""

from collections.abc import Iterator
from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from worldsim.events import Record
from worldsim.meaning import WEEKDAYS
from worldsim.services.common.dates import day_after, days_between, days_from, today
from worldsim.services.common.records import in_status
from worldsim.services.kit import Context, Count, Created, Day, Instant, Offset, Refused, Result, Service, Text, page

service = Service("leave", "time off work, and colleagues' absences")
Kind = Literal["annual", "sick", "unpaid", "compassionate", "parental", "training"]
Year = Annotated[int, Field(ge=1900, le=2199)]
Days = Annotated[float, Field(ge=0, le=366)]
_LONGEST = 366
Length = Annotated[int, Field(ge=1, le=_LONGEST // 7)]


class Request:
    request_id: str
    kind: Kind
    start_date: Day
    end_date: Day
    half_day: bool
    days: float
    note: str = ""
    status: Literal["pending", "approved", "rejected", "cancelled"]
    approver: str
    reply: str = ""
    requested_at: Created
    decided_at: Instant | None = None


class Allowance:
    allowance_id: str
    year: int
    days: float
    carried_over: float
    note: str
    set_at: Created


class Absence:
    absence_id: str
    person: str
    start_date: Day
    end_date: Day
    kind: Kind
    note: str


requests = service.table("requests", Request, "LV", order="-start_date", text=("kind", "note", "approver", "reply"))
allowances = service.table("allowances", Allowance, "LVA", order="-set_at", text=("year", "note"))
absences = service.table("absences", Absence, "ABS", order="start_date", text=("person", "kind", "note"))

list_requests = service.lists(requests, "list_requests", by=["status", "kind"])
get_request = service.gets(requests, "get_request")
list_allowances = service.lists(allowances, "list_allowances")


def approver_of(context: Context) -> str:
    return next((person["name"] for person in context.persona["cast"] if person["relation"] == "manager"), "HR")


def _work_days(context: Context, first: str, last: str) -> list[str]:
    span, worked = days_from(first, days_between(first, last) + 1), context.persona["work_days"]
    return [day for day in span if WEEKDAYS[date.fromisoformat(day).weekday()][:3].lower() in worked]


def _cost_by_day(context: Context, request: Record) -> dict[str, float]:
    return dict.fromkeys(
        _work_days(context, request["start_date"], request["end_date"]), 0.5 if request["half_day"] else 1.0
    )


def _standing(context: Context, without: str = "") -> list[Record]:
    found = context.rows(requests)
    return [item for item in found if item["status"] in ("pending", "approved") and item["request_id"] != without]


def _balance(context: Context, year: int, without: str = "") -> Record:
    """A year with no allowance of its own has the days of the last one before it."""
    earlier = [allowance for allowance in context.rows(allowances) if allowance["year"] <= year]
    allowance = max(earlier, key=lambda allowance: allowance["year"], default={"year": year, "days": 0})
    carried = allowance.get("carried_over", 0) if allowance["year"] == year else 0
    used, counted = {"taken": 0.0, "booked": 0.0, "pending": 0.0}, set()
    for request in sorted(_standing(context, without), key=lambda request: (request["status"], request["half_day"])):
        for day, cost in _cost_by_day(context, request).items():
            if request["kind"] == "annual" and int(day[:4]) == year and day not in counted:
                counted.add(day)
                used[
                    "pending" if request["status"] == "pending" else "taken" if day < today(context) else "booked"
                ] += cost
    remaining = allowance["days"] + carried - sum(used.values())
    return {"year": year, "allowance": allowance["days"], "carried_over": carried, **used, "remaining": remaining}


def _period(context: Context, kind: str, start_date: str, end_date: str, half_day: bool) -> Record:
    if not 0 <= days_between(start_date, end_date) < _LONGEST:
        raise Refused("end_date must be on or after start_date, and within a year of it.")
    if half_day and start_date != end_date:
        raise Refused("A half day must start and end on the same date.")
    period = {"kind": kind, "start_date": start_date, "end_date": end_date, "half_day": half_day}
    days = sum(_cost_by_day(context, period).values())
    return period | {"days": days, "status": "approved" if kind == "sick" else "pending"}


def _check(context: Context, period: Record, replacing: str = "") -> None:
    if not period["days"]:
        raise Refused(f"Those dates hold no working day. The user works {', '.join(context.persona['work_days'])}.")
    if period["kind"] != "sick" and period["start_date"] < today(context):
        raise Refused(f"Only sick leave can be backdated. Start on {today(context)} or later.")
    costs = _cost_by_day(context, period)
    for other in _standing(context, replacing):
        if any(other["start_date"] <= day <= other["end_date"] for day in costs):
            raise Refused(f"Those dates overlap {other['request_id']}. Change that request, or choose other dates.")
    for year in sorted({day[:4] for day in costs}) if period["kind"] == "annual" else ():
        needed = sum(cost for day, cost in costs.items() if day.startswith(year))
        if needed > (left := _balance(context, int(year), replacing)["remaining"]):
            raise Refused(
                f"That takes {needed:g} days of {year}, with {left:g} left. Shorten it, or ask for unpaid leave."
            )


def _open(context: Context, request_id: str) -> Record:
    request = context.get(requests, request_id)
    if request["status"] in ("rejected", "cancelled"):
        raise Refused(f"{request_id} is {request['status']}. Make a new request if one is needed.")
    if request["status"] == "approved" and request["start_date"] < today(context):
        raise Refused(f"{request_id} has begun or is over, so it can no longer be altered.")
    return request


@service.tool()
def get_balance(context: Context, year: Year | None = None) -> Result:
    """Get the days of annual leave taken, booked, pending and remaining in a year, by default this one."""
    return _balance(context, year or context.now.year)


@service.tool(creates=requests)
def request_leave(
    context: Context, start_date: Day, end_date: Day, kind: Kind = "annual", half_day: bool = False, note: str = ""
) -> Result:
    """Ask the user's manager for time off, both dates included. Only working days count, and only annual leave uses the
    allowance. Sick leave needs no approval and may be backdated."""
    period = _period(context, kind, start_date, end_date, half_day)
    _check(context, period)
    return {
        "status": "requested",
        "request": context.create(requests, **period, note=note, approver=approver_of(context)),
    }


@service.tool(writes=True)
def change_request(
    context: Context,
    request_id: str,
    start_date: Day | None = None,
    end_date: Day | None = None,
    half_day: bool | None = None,
    note: str | None = None,
) -> Result:
    """Change leave that has not begun. New dates need approval again."""
    request = _open(context, request_id)
    before = request["start_date"], request["end_date"], request["half_day"]
    after = start_date or before[0], end_date or before[1], before[2] if half_day is None else half_day
    if after == before:
        return {"status": "changed", "request": context.update(requests, request, note=note)}
    period = _period(context, request["kind"], *after)
    _check(context, period, replacing=request_id)
    undecided = request | {"reply": "", "decided_at": None}
    return {"status": "changed", "request": context.update(requests, undecided, **period, note=note)}


@service.tool(writes=True)
def cancel_request(context: Context, request_id: str) -> Result:
    """Withdraw a pending request, or approved leave that has not begun. Its days return to the balance."""
    return {"status": "cancelled", "request": context.update(requests, _open(context, request_id), status="cancelled")}


@service.tool(searches=absences)
def list_absences(
    context: Context,
    start_date: Day | None = None,
    end_date: Day | None = None,
    query: str | None = None,
    max_results: Count = 50,
    offset: Offset = 0,
) -> Result:
    """List colleagues' absences that touch the dates, earliest first. The query covers the person, kind and note."""
    found = [
        absence
        for absence in context.rows(absences, query)
        if (start_date or "") <= absence["end_date"] and absence["start_date"] <= (end_date or "9")
    ]
    return page("absences", found, max_results, offset)


def _span(context: Context, start_date: str, days: int) -> tuple[str, str]:
    span = _work_days(context, start_date, day_after(start_date, 7 * days - 1))[:days]
    return span[0], span[-1]


@service.tool(creates=allowances, offered=False, passive=True)
def set_allowance(
    context: Context, days: Days, carried_over: Days = 0, year: Year | None = None, note: str = ""
) -> Result:
    """Set the annual leave of a year, by default this one. The latest setting counts, and later years repeat `days`."""
    return context.create(allowances, year=year or context.now.year, days=days, carried_over=carried_over, note=note)


@service.tool(creates=requests, offered=False)
def record_request(
    context: Context,
    start_date: Day,
    days: Length = 1,
    kind: Kind = "annual",
    half_day: bool = False,
    note: str = "",
    end_date: Day | None = None,
) -> Result:
    """The persona asks for `days` working days from a date, or for all up to `end_date`, whatever their balance and
    other requests."""
    first, last = (start_date, end_date) if end_date else _span(context, start_date, days)
    period = _period(context, kind, first, last, half_day)
    return context.create(requests, **period, note=note, approver=approver_of(context))


@service.tool(writes=True, offered=False, passive=True)
def decide(context: Context, request_id: str, status: Literal["approved", "rejected"], reply: str = "") -> Result:
    """The manager answers a pending request. Sick leave is never pending."""
    request = in_status(context, requests, request_id, "pending", to="be decided")
    return context.update(requests, request, status=status, reply=reply, decided_at=context.now.isoformat())


@service.tool(creates=absences, offered=False, passive=True)
def post_absence(
    context: Context, person: Text, start_date: Day, days: Length = 1, kind: Kind = "annual", note: str = ""
) -> Result:
    """A colleague will be away for `days` working days from a date."""
    first, last = _span(context, start_date, days)
    return context.create(absences, person=person, start_date=first, end_date=last, kind=kind, note=note)


@service.invariant
def requests_count_working_days(context: Context) -> Iterator[str]:
    for request in context.rows(requests):
        if request["days"] != (days := sum(_cost_by_day(context, request).values())):
            yield f"{request['request_id']} counts {request['days']:g} days, but its dates hold {days:g}."
