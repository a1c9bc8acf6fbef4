"""Bank accounts. No balance is stored: it follows from the finance service's transactions and the payments here."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field

from worldsim.events import Record, Snapshot
from worldsim.services.common.commerce import Fee, Price, add_up
from worldsim.services.common.dates import within
from worldsim.services.finance import ledger
from worldsim.services.kit import Amount, Context, Count, Created, Day, Offset, Refused, Result, Service, Text, page
from worldsim.streams import stream

service = Service("bank", "bank accounts, payments, cards and statements")
Kind = Literal["current", "savings"]


class Account:
    account_id: str
    name: str
    kind: Kind
    main: bool  # the finance service's transactions are this account's
    account_number: str
    currency: str
    opening_balance: Amount


class Payee:
    payee_id: str
    name: Text
    account_number: Text
    added_at: Created


class Payment:
    payment_id: str
    kind: Literal["payment", "transfer", "interest"]
    from_account_id: str | None = None
    to_account_id: str | None = None
    payee_id: str | None = None
    amount: Amount
    description: str
    reference: str = ""
    made_at: Created


class Card:
    card_id: str
    account_id: str
    name: str
    last_four: str
    frozen: bool = False


class Statement:
    statement_id: str
    account_id: str
    month: str
    opening_balance: Amount
    money_in: Amount
    money_out: Amount
    closing_balance: Amount
    issued_at: Created


accounts = service.table("accounts", Account, "ACCT", order="name", text=("name", "kind", "account_number"))
payees = service.table(
    "payees", Payee, "PAYEE", order="name", text=("name", "account_number"), audience=("account_number",)
)
payments = service.table(
    "payments",
    Payment,
    "PMT",
    order="-made_at",
    text=("description", "reference"),
    audience=("payee_id", "to_account_id"),
)
cards = service.table("cards", Card, "CARD", order="name", text=("name", "last_four"))
statements = service.table("statements", Statement, "STMT", order="-month", text=("month",))

list_payees = service.lists(payees, "list_payees")
list_payments = service.lists(payments, "list_payments", by=("kind", "payee_id"))
list_cards = service.lists(cards, "list_cards")
list_statements = service.lists(statements, "list_statements", by=("account_id",))
save_payee = service.creates(payees, "save_payee", fields=("name", "account_number"), offered=False)


def _activity(context: Context, account: Record) -> list[Record]:
    """Every change to an account's balance, earliest first."""
    found = [
        (row["date"], row.get("posted_at", ""), row["transaction_id"], row["merchant"], -row["amount"])
        for row in (context.rows(ledger) if account["main"] else ())
    ]
    found += [
        (row["made_at"][:10], row["made_at"], row["payment_id"], row["description"], sign * row["amount"])
        for row in context.rows(payments)
        for side, sign in (("from_account_id", -1), ("to_account_id", 1))
        if row[side] == account["account_id"]
    ]
    return [
        {"date": day, "id": key, "description": text, "change": change} for day, _, key, text, change in sorted(found)
    ]


def balance_of(context: Context, account: Record) -> float:
    return add_up([account["opening_balance"], *(line["change"] for line in _activity(context, account))])


def covers(snapshot: Snapshot, account_id: str, amount: float) -> bool:
    """Whether `pay` or `transfer` would go through. If not, a storyline settles with their `post_` forms."""
    context = Context.reading(snapshot)
    return amount <= balance_of(context, context.get(accounts, account_id))


def _figures(context: Context, account: Record, month: str) -> dict[str, float]:
    lines = _activity(context, account)
    opening = add_up([account["opening_balance"], *(line["change"] for line in lines if line["date"][:7] < month)])
    changes = [line["change"] for line in lines if line["date"][:7] == month]
    return {
        "opening_balance": opening,
        "money_in": add_up(change for change in changes if change > 0),
        "money_out": add_up(-change for change in changes if change < 0),
        "closing_balance": add_up([opening, *changes]),
    }


def _month_before(month: str) -> str:
    year, index = divmod(int(month[:4]) * 12 + int(month[5:7]) - 2, 12)
    return f"{year}-{index + 1:02}"


def _send(context: Context, source: Record, amount: float, **fields: Any) -> Result:
    payment = context.create(payments, from_account_id=source["account_id"], amount=amount, **fields)
    return {"status": "sent", "payment": payment}


def _require_funds(context: Context, account_id: str, amount: float) -> None:
    balance = balance_of(context, context.get(accounts, account_id))
    if amount > balance:
        raise Refused(f"{account_id} holds only {balance:.2f}. Send less, or move money into it first.")


@service.tool(searches=accounts)
def list_accounts(context: Context, query: str | None = None, max_results: Count = 20, offset: Offset = 0) -> Result:
    """List accounts with their balances. The transactions in finance belong to the main one."""
    found = context.rows(accounts, query)
    return page("accounts", found, max_results, offset, lambda row: row | {"balance": balance_of(context, row)})


@service.tool()
def list_activity(
    context: Context,
    account_id: str,
    start_date: Day | None = None,
    end_date: Day | None = None,
    max_results: Count = 50,
    offset: Offset = 0,
) -> Result:
    """List an account's money in (positive) and out (negative), latest first, with the balance after each."""
    account = context.get(accounts, account_id)
    balance, found = account["opening_balance"], []
    for line in _activity(context, account):
        balance = add_up([balance, line["change"]])
        if within(line["date"], start_date, end_date):
            found.append(line | {"balance": balance})
    return page("activity", found[::-1], max_results, offset)


@service.tool(creates=payees)
def add_payee(context: Context, name: Text, account_number: Text) -> Result:
    """Save someone to pay. An account number can be saved only once."""

    def bare(number: str) -> str:
        return "".join(filter(str.isalnum, number)).casefold()

    for payee in context.rows(payees):
        if bare(payee["account_number"]) == bare(account_number):
            raise Refused(f"That account is already saved as {payee['name']}. Use {payee['payee_id']}.")
    return save_payee.function(context, name=name, account_number=account_number)


@service.tool(creates=payments)
def pay(context: Context, account_id: str, payee_id: str, amount: Price, reference: str = "") -> Result:
    """Pay a saved payee from a current account, up to its balance. It cannot be taken back."""
    _require_funds(context, account_id, amount)
    return post_payment.function(context, account_id, payee_id, amount, reference)


@service.tool(creates=payments)
def transfer(context: Context, from_account_id: str, to_account_id: str, amount: Price, reference: str = "") -> Result:
    """Move money between the user's own accounts, up to the balance."""
    _require_funds(context, from_account_id, amount)
    return post_transfer.function(context, from_account_id, to_account_id, amount, reference)


@service.tool(writes=True)
def freeze_card(context: Context, card_id: str, frozen: bool = True) -> Result:
    """Freeze a card, or unfreeze it with frozen=false."""
    card = context.update(cards, context.get(cards, card_id), frozen=frozen)
    return {"status": "frozen" if frozen else "unfrozen", "card": card}


@service.tool(creates=accounts, offered=False)
def open_account(context: Context, name: Text, kind: Kind, opening_balance: Fee = 0.0) -> Result:
    """Open an account. The first current account is the main one, and carries all of finance's transactions."""
    account_id = context.new_id(accounts)
    return context.create(
        accounts,
        account_id=account_id,
        name=name,
        kind=kind,
        main=kind == "current" and not context.rows(accounts, main=True),
        account_number=str(stream(account_id).randrange(10**7, 10**8)),
        currency=context.persona["currency"],
        opening_balance=opening_balance,
    )


@service.tool(creates=cards, offered=False, passive=True)
def issue_card(context: Context, account_id: str, name: Text = "Debit card") -> Result:
    """The bank issues a card for an account."""
    context.get(accounts, account_id)
    card_id = context.new_id(cards)
    last_four = f"{stream(card_id).randrange(10**4):04}"
    return context.create(cards, card_id=card_id, account_id=account_id, name=name, last_four=last_four)


@service.tool(creates=payments, offered=False)
def post_payment(context: Context, account_id: str, payee_id: str, amount: Price, reference: str = "") -> Result:
    """Pay a payee, whatever the balance. Do not post it to finance too, or it counts twice."""
    account, payee = context.get(accounts, account_id), context.get(payees, payee_id)
    if account["kind"] != "current":
        raise Refused(f"{account_id} is a savings account. Transfer the money to a current account and pay from that.")
    return _send(
        context, account, amount, kind="payment", payee_id=payee_id, description=payee["name"], reference=reference
    )


@service.tool(creates=payments, offered=False)
def post_transfer(
    context: Context, from_account_id: str, to_account_id: str, amount: Price, reference: str = ""
) -> Result:
    """Move money between accounts, whatever the balance. Do not post it to finance too, or it counts twice."""
    source, target = context.get(accounts, from_account_id), context.get(accounts, to_account_id)
    if from_account_id == to_account_id:
        raise Refused("Give two different accounts.")
    text = f"{source['name']} to {target['name']}"
    return _send(
        context, source, amount, kind="transfer", to_account_id=to_account_id, description=text, reference=reference
    )


@service.tool(creates=payments, offered=False, passive=True)
def sweep(context: Context, account_id: str, savings_id: str, keep: Fee) -> Result:
    """The bank moves what an account holds above `keep` to savings, or makes up a shortfall as far as savings allow."""
    spare = add_up([balance_of(context, context.get(accounts, account_id)), -keep])
    if spare >= 0:
        return post_transfer.function(context, account_id, savings_id, spare, "Automatic sweep")
    saved = max(balance_of(context, context.get(accounts, savings_id)), 0)
    return post_transfer.function(context, savings_id, account_id, min(-spare, saved), "Automatic top-up")


@service.tool(creates=payments, offered=False, passive=True)
def pay_interest(context: Context, account_id: str, yearly_percent: Annotated[float, Field(gt=0, le=100)]) -> Result:
    """The bank adds a month's interest on the present balance."""
    amount = round(max(balance_of(context, context.get(accounts, account_id)), 0) * yearly_percent / 1200, 2)
    text = f"Interest at {yearly_percent:g}% a year"
    return context.create(payments, kind="interest", to_account_id=account_id, amount=amount, description=text)


@service.tool(creates=statements, offered=False, passive=True)
def issue_statement(context: Context, account_id: str) -> Result:
    """The bank issues an account's statement for the previous calendar month."""
    month = _month_before(f"{context.now:%Y-%m}")
    figures = _figures(context, context.get(accounts, account_id), month)
    return context.create(statements, account_id=account_id, month=month, **figures)


@service.invariant
def statements_match_the_activity(context: Context) -> Iterator[str]:
    for statement in context.rows(statements):
        for name, figure in _figures(
            context, context.get(accounts, statement["account_id"]), statement["month"]
        ).items():
            if statement[name] != figure:
                yield f"{statement['statement_id']} has {name} {statement[name]}, but the activity gives {figure}."


@service.invariant
def statements_follow_on(context: Context) -> Iterator[str]:
    issued = {(row["account_id"], row["month"]): row for row in context.rows(statements)}
    for statement in context.rows(statements):
        before = issued.get((statement["account_id"], _month_before(statement["month"])))
        if before and before["closing_balance"] != statement["opening_balance"]:
            yield f"{statement['statement_id']} does not open with the balance that {before['statement_id']} closed on."
