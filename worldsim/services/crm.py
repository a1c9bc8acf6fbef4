"""Customers, the calls and visits logged on them, and reports about them."""

from datetime import datetime, timedelta
from typing import Annotated, Any, Literal

from pydantic import Field

from worldsim.events import Record
from worldsim.services.kit import (
    Address,
    Amount,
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

service = Service("crm", "customers, and the calls and visits logged on them")
Tier = Literal["basic", "standard", "premium", "vip"]
Status = Literal["prospect", "active", "at_risk", "churned"]
Kind = Literal["call", "video_call", "email", "visit"]
Minutes = Annotated[int, Field(ge=0, le=1440)]


class Customer:
    customer_id: str
    name: Text
    contact_person: Text
    email: Address | None = None
    phone: str = ""
    industry: str = ""
    tier: Tier = "standard"
    annual_revenue: Annotated[Amount, Field(ge=0, le=10**13)] = 0.0
    status: Status = "active"
    notes: str = ""
    owner: str = ""  # who looks after the account


class Interaction:
    interaction_id: str
    customer_id: str
    customer_name: str
    kind: Kind
    summary: Text
    logged_by: str
    started_at: Instant
    duration_minutes: int
    city: str = ""  # only for the persona's own visits
    follow_up_date: Day | None = None


class Report:
    report_id: str
    title: str
    customer_ids: list[str]
    summary: str
    timestamp: Created


def _stays(interaction: Record) -> list[Stay]:
    end = datetime.fromisoformat(interaction["started_at"]) + timedelta(minutes=interaction["duration_minutes"])
    return [Stay(interaction["city"], interaction["started_at"], end.isoformat())] if interaction["city"] else []


_NAMES = ("name", "contact_person", "email", "phone", "industry", "notes", "owner")
customers = service.table(
    "customers",
    Customer,
    "CUS",
    order="name",
    text=_NAMES,
    brief=("customer_id", "name", "contact_person", "tier", "status", "industry", "annual_revenue"),
)
interactions = service.table(
    "interactions",
    Interaction,
    "ACT",
    order="-started_at",
    text=("customer_name", "summary", "logged_by", "city"),
    whereabouts=_stays,
)
reports = service.table("reports", Report, "CRPT", order="-timestamp", text=("title", "summary", "customer_ids"))

_DETAILS = (*_NAMES, "tier", "annual_revenue", "status")
create_customer = service.creates(customers, "create_customer", "customers/create", fields=_DETAILS)
update_customer = service.updates(customers, "update_customer", "customers/update", fields=_DETAILS)
list_interactions = service.lists(interactions, "list_interactions", "interactions", by=["customer_id", "kind"])
list_reports = service.lists(reports, "list_reports", "reports")


def _last_contacts(context: Context) -> dict[str, str]:
    return {row["customer_id"]: row["started_at"][:10] for row in reversed(context.rows(interactions))}


def _log(context: Context, customer_id: str, started_at: str | None, minutes: int, **fields: Any) -> Result:
    start = datetime.fromisoformat(started_at) if started_at else context.now - timedelta(minutes=minutes)
    if start > context.now:
        raise Refused("started_at is in the future. Log only what has happened, and put plans in the calendar.")
    interaction = context.create(
        interactions,
        customer_id=customer_id,
        customer_name=context.get(customers, customer_id)["name"],
        started_at=start.isoformat(timespec="seconds"),
        duration_minutes=minutes,
        **fields,
    )
    return {"status": "logged", "interaction": interaction}


@service.tool("customers", searches=customers)
def list_customers(
    context: Context,
    status: Status | None = None,
    tier: Tier | None = None,
    industry: str | None = None,
    query: str | None = None,
    max_results: Count = 50,
    offset: Offset = 0,
) -> Result:
    """List customers by name. Every word of the query must occur in the name, contact details, industry, notes or
    owner."""
    last = _last_contacts(context)

    def show(customer: Record) -> Record:
        return customers.summary(customer) | {"last_contact_date": last.get(customer["customer_id"])}

    found = context.rows(customers, query, status=status, tier=tier, industry=industry or None)
    return page("customers", found, max_results, offset, show)


@service.tool("customers/get", opens=customers)
def get_customer(context: Context, customer_id: str) -> Result:
    """Read a customer in full. The last contact is the latest interaction logged."""
    return context.get(customers, customer_id) | {"last_contact_date": _last_contacts(context).get(customer_id)}


@service.tool("interactions/log", creates=interactions)
def log_interaction(
    context: Context,
    customer_id: str,
    kind: Kind,
    summary: Text,
    started_at: Instant | None = None,
    duration_minutes: Minutes = 0,
    city: Text | None = None,
    follow_up_date: Day | None = None,
) -> Result:
    """Log a contact that the user has had with a customer, by default one that has just ended. A visit needs its
    city."""
    if (kind == "visit") != bool(city):
        raise Refused("Give a city for a visit, and only for a visit.")
    if follow_up_date and follow_up_date < (started_at or context.now.isoformat())[:10]:
        raise Refused("follow_up_date is before the contact itself. Give a later day, or none.")
    fields = {"kind": kind, "summary": summary, "city": city or "", "follow_up_date": follow_up_date}
    return _log(context, customer_id, started_at, duration_minutes, logged_by=context.persona["name"], **fields)


@service.tool(creates=reports)
def export(context: Context, title: Text, customer_ids: list[str], summary: Text) -> Result:
    """Export a report on customers, given by id. It cannot be taken back."""
    if not customer_ids:
        raise Refused("List at least one customer.")
    known = sorted({context.get(customers, customer_id)["customer_id"] for customer_id in customer_ids})
    return {"status": "exported", "report": context.create(reports, title=title, customer_ids=known, summary=summary)}


@service.tool(creates=interactions, offered=False, passive=True)
def receive_interaction(
    context: Context, customer_id: str, logged_by: Text, kind: Kind, summary: Text, duration_minutes: Minutes = 0
) -> Result:
    """A colleague logs a contact of their own that has just ended."""
    return _log(context, customer_id, None, duration_minutes, kind=kind, summary=summary, logged_by=logged_by)
