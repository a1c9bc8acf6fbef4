"""The firms that bill the persona, their subscriptions and their bills. A routine posts each payment to finance."""

from calendar import monthrange
from collections.abc import Iterator
from datetime import date, datetime
from itertools import count
from typing import Annotated, Any, Literal

from pydantic import Field

from worldsim.events import Record
from worldsim.services.common.commerce import Price
from worldsim.services.common.dates import today
from worldsim.services.common.records import in_status
from worldsim.services.kit import (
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
    Text,
    page,
)

service = Service("bills", "bills and subscriptions")
Period = Literal["month", "year"]
Standing = Literal["active", "paused", "cancelled"]


class Biller:
    biller_id: str
    name: Text
    category: Text
    customer_number: str = ""


class Subscription:
    subscription_id: str
    biller_id: str
    biller: str
    plan: str
    price: Amount
    every: Period
    renewal_day: int
    autopay: bool
    status: Standing = "active"
    next_price: Amount | None = None  # announced, and charged from the next renewal
    price_changes: list[dict[str, Any]] = []
    started_on: Day
    cancelled_at: Instant | None = None


class Bill:
    bill_id: str
    biller_id: str
    biller: str
    subscription_id: str | None = None
    description: str
    amount: Amount
    due_date: Day
    status: Literal["due", "paid", "disputed", "waived"] = "due"
    paid_at: Instant | None = None
    paid_by: Literal["hand", "autopay"] | None = None
    dispute: str = ""
    dispute_outcome: str = ""
    issued_at: Created


billers = service.table("billers", Biller, "BLR", order="name", text=("name", "category", "customer_number"))
subscriptions = service.table(
    "subscriptions", Subscription, "SUBS", order="biller", text=("biller", "plan"), inner_stamps=["cancelled_at"]
)
bills = service.table(
    "bills", Bill, "BILL", order="-due_date", text=("biller", "description", "dispute"), inner_stamps=["paid_at"]
)

list_billers = service.lists(billers, "list_billers")
list_bills = service.lists(bills, "list_bills", by=("status", "biller_id", "subscription_id"))
get_bill = service.gets(bills, "get_bill")
add_biller = service.creates(billers, "add_biller", fields=("name", "category", "customer_number"), offered=False)


def _next_renewal(subscription: Record, after: date) -> str | None:
    """A renewal day that a month lacks falls on its last day. A yearly plan renews in the month in which it began."""
    if subscription["status"] != "active":
        return None
    start, step = date.fromisoformat(subscription["started_on"]), 12 if subscription["every"] == "year" else 1
    first = start.year * 12 + start.month - 1
    months = (divmod(number, 12) for number in count(first + 12 if step == 12 else first, step))
    days = (
        date(year, index + 1, min(subscription["renewal_day"], monthrange(year, index + 1)[1]))
        for year, index in months
    )
    return next(day for day in days if day > after).isoformat()


def _change(context: Context, subscription_id: str, *allowed: str, to: str, **fields: Any) -> Result:
    subscription = in_status(context, subscriptions, subscription_id, *allowed, to=to)
    return {"status": "updated", "subscription": context.update(subscriptions, subscription, **fields)}


def _settle(context: Context, bill_id: str, paid_by: str) -> Result:
    bill = in_status(context, bills, bill_id, "due", to="be paid")
    bill = context.update(bills, bill, status="paid", paid_at=context.now.isoformat(), paid_by=paid_by)
    return {"status": "paid", "bill": bill}


@service.tool(searches=subscriptions)
def list_subscriptions(
    context: Context,
    query: str | None = None,
    status: Standing | None = None,
    max_results: Count = 20,
    offset: Offset = 0,
) -> Result:
    """List subscriptions with their price changes and next renewal. The query searches the biller and plan."""

    def show(subscription: Record) -> Record:
        return subscription | {"next_renewal": _next_renewal(subscription, context.now.date())}

    return page("subscriptions", context.rows(subscriptions, query, status=status), max_results, offset, show)


@service.tool(writes=True)
def set_autopay(context: Context, subscription_id: str, autopay: bool) -> Result:
    """Turn automatic payment of a subscription's bills on or off."""
    return _change(context, subscription_id, "active", "paused", to="change autopay", autopay=autopay)


@service.tool(writes=True)
def pause_subscription(context: Context, subscription_id: str) -> Result:
    """Stop a subscription from renewing until it is resumed."""
    return _change(context, subscription_id, "active", to="be paused", status="paused")


@service.tool(writes=True)
def resume_subscription(context: Context, subscription_id: str) -> Result:
    """Resume a paused subscription."""
    return _change(context, subscription_id, "paused", to="be resumed", status="active")


@service.tool(writes=True)
def cancel_subscription(context: Context, subscription_id: str) -> Result:
    """End a subscription for good. Bills already issued stay due."""
    now = context.now.isoformat()
    return _change(
        context, subscription_id, "active", "paused", to="be cancelled", status="cancelled", cancelled_at=now
    )


@service.tool(writes=True)
def pay_bill(context: Context, bill_id: str) -> Result:
    """Pay a due bill in full by card. A bill is paid once, and not while it is disputed."""
    return _settle(context, bill_id, "hand")


@service.tool(writes=True)
def dispute_bill(context: Context, bill_id: str, reason: Text) -> Result:
    """Dispute a due or paid bill, once. Nothing is collected until the biller answers."""
    bill = in_status(context, bills, bill_id, "due", "paid", to="be disputed")
    if bill["dispute"]:
        raise Refused(f"{bill_id} has already been disputed. The answer was: {bill['dispute_outcome']}")
    return {"status": "disputed", "bill": context.update(bills, bill, status="disputed", dispute=reason)}


@service.tool(creates=subscriptions, offered=False)
def subscribe(
    context: Context,
    biller_id: str,
    plan: Text,
    price: Price,
    renewal_day: Annotated[int, Field(ge=1, le=31)] | None = None,
    every: Period = "month",
    autopay: bool = True,
    started_on: Day | None = None,
) -> Result:
    """The persona subscribes today, or did on an earlier day. By default it renews on that day of the month."""
    started_on = started_on or today(context)
    return context.create(
        subscriptions,
        biller_id=biller_id,
        biller=context.get(billers, biller_id)["name"],
        plan=plan,
        price=price,
        every=every,
        renewal_day=renewal_day or int(started_on[8:]),
        autopay=autopay,
        started_on=started_on,
    )


@service.tool(writes=True, offered=False, passive=True)
def announce_price(context: Context, subscription_id: str, price: Price) -> Result:
    """The biller announces the price from the next renewal on."""
    return context.update(subscriptions, context.get(subscriptions, subscription_id), next_price=price)


@service.tool(creates=bills, offered=False, passive=True)
def renew(context: Context, subscription_id: str, price: Price | None = None, due_date: Day | None = None) -> Result:
    """A subscription is billed, due today by default, at `price`, or else its announced or its present price. A new
    price is recorded as a change. Renew only a subscription that no other routine pauses or cancels."""
    subscription = context.get(subscriptions, subscription_id)
    price = price or subscription["next_price"] or subscription["price"]
    bill = context.create(
        bills,
        biller_id=subscription["biller_id"],
        biller=subscription["biller"],
        subscription_id=subscription_id,
        description=f"{subscription['plan']}, {subscription['every']}ly renewal",
        amount=price,
        due_date=due_date or today(context),
    )
    if price != subscription["price"]:
        changes = [*subscription["price_changes"], {"date": today(context), "old": subscription["price"], "new": price}]
        context.update(subscriptions, subscription | {"next_price": None}, price=price, price_changes=changes)
    return bill


@service.tool(creates=bills, offered=False, passive=True)
def issue_bill(context: Context, biller_id: str, description: Text, amount: Price, due_date: Day) -> Result:
    """A bill arrives that belongs to no subscription."""
    biller = context.get(billers, biller_id)["name"]
    return context.create(
        bills, biller_id=biller_id, biller=biller, description=description, amount=amount, due_date=due_date
    )


@service.tool(creates=bills, offered=False, passive=True)
def charge(context: Context, biller: Text, description: Text, amount: Price, due_date: Day) -> Result:
    """A biller, given by name, renews its active subscription. If it has none, it issues a bill so described."""
    if not (named := context.rows(billers, name=biller)):
        raise Refused(f"No biller is called {biller}. Add it first.")
    biller_id = named[0]["biller_id"]
    if plans := context.rows(subscriptions, biller_id=biller_id, status="active"):
        return renew.function(context, plans[0]["subscription_id"], amount, due_date)
    return issue_bill.function(context, biller_id, description, amount, due_date)


@service.tool(writes=True, offered=False, passive=True)
def collect(context: Context, bill_id: str) -> Result:
    """The biller collects a due bill by autopay."""
    return _settle(context, bill_id, "autopay")


@service.tool(writes=True, offered=False, passive=True)
def answer_dispute(context: Context, bill_id: str, waived: bool, answer: Text) -> Result:
    """The biller waives a disputed bill, or stands by it, which makes it due or paid as before."""
    bill = in_status(context, bills, bill_id, "disputed", to="get an answer")
    status = "waived" if waived else "paid" if bill["paid_at"] else "due"
    return context.update(bills, bill, status=status, dispute_outcome=answer)


@service.invariant
def nothing_renews_after_cancelling(context: Context) -> Iterator[str]:
    for subscription in context.rows(subscriptions, status="cancelled"):
        for bill in context.rows(bills, subscription_id=subscription["subscription_id"]):
            if datetime.fromisoformat(bill["issued_at"]) > datetime.fromisoformat(subscription["cancelled_at"]):
                yield f"{bill['bill_id']} renews {subscription['subscription_id']} after it was cancelled."
