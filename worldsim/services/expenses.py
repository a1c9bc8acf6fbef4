"""Claims on the employer for money that the persona spent, from draft to reimbursement."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from worldsim.events import Record
from worldsim.services.common.commerce import Price, add_up
from worldsim.services.common.dates import days_from, today
from worldsim.services.common.records import in_status
from worldsim.services.finance import claims_on, ledger, refuse_second_claim
from worldsim.services.kit import Context, Count, Created, Day, Instant, Offset, Refused, Result, Service, Text, page
from worldsim.services.leave import approver_of

service = Service("expenses", "expense claims to the employer, with limits and approval")
Category = Literal["travel", "lodging", "meals", "entertainment", "supplies", "software", "training", "other"]
Status = Literal["draft", "submitted", "approved", "rejected", "reimbursed"]
Days = Annotated[int, Field(ge=1, le=31)]


class Claim:
    claim_id: str
    title: Text
    purpose: str = ""
    status: Status = "draft"
    approver: str = ""
    reply: str = ""
    reimbursed: float = 0.0
    created_at: Created
    submitted_at: Instant | None = None
    reimbursed_at: Instant | None = None


class Line:
    line_id: str
    claim_id: str
    date: Day
    days: int
    category: Category
    amount: Price
    description: str
    transaction_id: str | None


class Limit:
    limit_id: str
    category: Category
    per_day: Price
    note: str = ""
    set_at: Created


claims = service.table(
    "claims", Claim, "CLM", order="-created_at", text=("title", "purpose", "reply"), inner_stamps=["submitted_at"]
)
lines = service.table("lines", Line, "CLN", order="-date", text=("description", "category", "transaction_id"))
limits = service.table("limits", Limit, "LIM", order="-set_at", text=("category", "note"))

create_claim = service.creates(claims, "create_claim", fields=("title", "purpose"))
list_lines = service.lists(lines, "list_lines", by=["claim_id", "category"])
list_limits = service.lists(limits, "list_limits", by=["category"])
set_limit = service.creates(limits, "set_limit", fields=("category", "per_day", "note"), offered=False, passive=True)


def _lines_of(context: Context, claim: Record) -> list[Record]:
    return context.rows(lines, claim_id=claim["claim_id"])


def _total(context: Context, claim: Record) -> float:
    return add_up(line["amount"] for line in _lines_of(context, claim))


def _shown(context: Context, claim: Record) -> Record:
    return claim | {"total": _total(context, claim), "currency": context.persona["currency"]}


def _editable(context: Context, claim_id: str) -> Record:
    return in_status(context, claims, claim_id, "draft", "rejected", to="be changed or submitted")


def _claims_on(context: Context, transaction_id: str) -> list[str]:
    own = context.rows(lines, transaction_id=transaction_id) if lines.name in context.snapshot.tables else []
    return [line["claim_id"] for line in own]


claims_on.append(_claims_on)


def _refuse_over_limit(context: Context, line: Record) -> None:
    if not (set_limits := context.rows(limits, category=line["category"])):
        return
    limit, spent = set_limits[0]["per_day"], dict.fromkeys(days_from(line["date"], line["days"]), 0.0)
    for other in context.rows(lines, category=line["category"]):
        for day in spent.keys() & days_from(other["date"], other["days"]):
            spent[day] += other["amount"] / other["days"]
    if line["amount"] > (room := round(max(limit - max(spent.values()), 0) * line["days"], 2)):
        raise Refused(f"The limit for {line['category']} is {limit} a day, so at most {room} can be claimed here.")


@service.tool(searches=claims)
def list_claims(
    context: Context,
    status: Status | None = None,
    query: str | None = None,
    max_results: Count = 20,
    offset: Offset = 0,
) -> Result:
    """List claims with their totals, latest first. The query covers the title, purpose and approver's reply."""
    found = context.rows(claims, query, status=status)
    return page("claims", found, max_results, offset, lambda claim: _shown(context, claim))


@service.tool(opens=claims)
def get_claim(context: Context, claim_id: str) -> Result:
    """Read a claim with its lines."""
    claim = context.get(claims, claim_id)
    return _shown(context, claim) | {"lines": _lines_of(context, claim)}


@service.tool(creates=lines)
def add_line(
    context: Context,
    claim_id: str,
    category: Category,
    amount: Price,
    description: Text,
    date: Day | None = None,
    transaction_id: str | None = None,
    days: Days = 1,
) -> Result:
    """Add an expense to a draft or rejected claim. Cite its finance transaction, which can be claimed once and gives
    the date, or else give a date. A category's latest limit is per day over all claims: give days for a bill that
    covers several, such as hotel nights."""
    if not (date or transaction_id):
        raise Refused("Give a transaction_id, or a date if it was paid in cash.")
    line = record_line.function(context, claim_id, category, amount, description, date, transaction_id, days)
    if line["date"] > today(context):
        raise Refused("An expense cannot be dated in the future.")
    if transaction_id:
        refuse_second_claim(context, transaction_id)
    _refuse_over_limit(context, line)
    return {"status": "added", "line": line}


@service.tool(writes=True)
def remove_line(context: Context, line_id: str) -> Result:
    """Take a line off a draft or rejected claim."""
    _editable(context, context.get(lines, line_id)["claim_id"])
    return {"status": "removed", "line": context.delete(lines, line_id)}


@service.tool(writes=True)
def submit_claim(context: Context, claim_id: str) -> Result:
    """Send a draft or a mended rejected claim to the user's manager. Its lines are then fixed."""
    claim = _editable(context, claim_id)
    if not _lines_of(context, claim):
        raise Refused(f"{claim_id} is empty. Add a line first.")
    now, approver = context.now.isoformat(), approver_of(context)
    claim = context.update(claims, claim, status="submitted", approver=approver, submitted_at=now)
    return {"status": "submitted", "claim": _shown(context, claim)}


@service.tool(writes=True)
def withdraw_claim(context: Context, claim_id: str) -> Result:
    """Turn a submitted claim that has no decision yet back into a draft."""
    claim = in_status(context, claims, claim_id, "submitted", to="be withdrawn") | {"submitted_at": None}
    return {"status": "withdrawn", "claim": _shown(context, context.update(claims, claim, status="draft"))}


@service.tool(writes=True)
def delete_claim(context: Context, claim_id: str) -> Result:
    """Delete a draft or rejected claim and its lines."""
    for line in _lines_of(context, _editable(context, claim_id)):
        context.delete(lines, line["line_id"])
    return {"status": "deleted", "claim": context.delete(claims, claim_id)}


@service.tool(creates=lines, offered=False)
def record_line(
    context: Context,
    claim_id: str,
    category: Category,
    amount: Price,
    description: Text,
    date: Day | None = None,
    transaction_id: str | None = None,
    days: Days = 1,
) -> Result:
    """The persona adds a line, whatever the limits and other claims. The date is the transaction's, or today."""
    _editable(context, claim_id)
    if transaction_id:
        transaction = context.get(ledger, transaction_id)
        if amount > transaction["amount"]:
            raise Refused(f"{transaction_id} was for {transaction['amount']}. Claim no more than was spent.")
        date = date or transaction["date"]
    return context.create(
        lines,
        claim_id=claim_id,
        date=date or today(context),
        days=days,
        category=category,
        amount=amount,
        description=description,
        transaction_id=transaction_id or None,
    )


@service.tool(writes=True, offered=False, passive=True)
def decide(context: Context, claim_id: str, status: Literal["approved", "rejected"], reply: str = "") -> Result:
    """The manager answers a submitted claim."""
    claim = in_status(context, claims, claim_id, "submitted", to="be decided")
    return context.update(claims, claim, status=status, reply=reply)


@service.tool(writes=True, offered=False, passive=True)
def reimburse(context: Context, claim_id: str) -> Result:
    """An approved claim is paid in full, once. Post the money to finance as well."""
    claim, now = in_status(context, claims, claim_id, "approved", to="be reimbursed"), context.now.isoformat()
    return context.update(claims, claim, status="reimbursed", reimbursed=_total(context, claim), reimbursed_at=now)


@service.invariant
def claims_add_up(context: Context) -> Iterator[str]:
    for claim in context.rows(claims):
        if claim["reimbursed"] != (due := _total(context, claim) if claim["status"] == "reimbursed" else 0):
            yield f"{claim['claim_id']} was reimbursed {claim['reimbursed']}, not {due}."
    for line in context.rows(lines):
        if line["transaction_id"]:
            transaction = context.find(ledger, line["transaction_id"])
            if not transaction or line["amount"] > transaction["amount"]:
                yield f"{line['line_id']} claims more than {line['transaction_id']} shows was spent."
