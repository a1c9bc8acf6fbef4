"""The persona's card and bank transactions, and the expense reports made from them."""

from collections.abc import Callable

from worldsim.services.common.commerce import add_up
from worldsim.services.common.dates import today, within
from worldsim.services.common.travel import in_person
from worldsim.services.kit import Amount, Context, Count, Created, Day, Offset, Refused, Result, Service, Text, page

service = Service("finance", "card and bank transactions, and expense reports")


class Transaction:
    transaction_id: str
    date: Day
    amount: Amount
    currency: str
    merchant: str
    category: str
    description: str = ""
    receipt_url: str = ""
    # Worlds stored by earlier versions lack these two: read them with `get`, and never search or sort by them.
    city: str = ""
    posted_at: Created


class Report:
    report_id: str
    title: str
    transactions: list[str]
    total_amount: Amount
    timestamp: Created


ledger = service.table(
    "transactions",
    Transaction,
    "TXN",
    order="-date",
    text=("merchant", "category", "description"),
    whereabouts=in_person("posted_at"),
)
reports = service.table("reports", Report, "RPT", order="-timestamp", text=("title", "transactions"))

get_transaction = service.gets(ledger, "get_transaction", "transactions/get")
list_reports = service.lists(reports, "list_reports", "reports")


# Each gives the ids of the claims that cite a transaction. Any other service that takes claims adds its own.
claims_on: list[Callable[[Context, str], list[str]]] = [
    lambda context, item: [report["report_id"] for report in context.rows(reports) if item in report["transactions"]]
]


def refuse_second_claim(context: Context, transaction_id: str) -> None:
    for find in claims_on:
        if earlier := find(context, transaction_id):
            raise Refused(f"{transaction_id} was already claimed in {earlier[0]}.")


@service.tool("transactions", searches=ledger)
def list_transactions(
    context: Context,
    start_date: Day | None = None,
    end_date: Day | None = None,
    query: str | None = None,
    max_results: Count = 50,
    offset: Offset = 0,
) -> Result:
    """List transactions, latest first, with both dates included. Spending is positive; refunds and income are
    negative. Every word of the query must occur in the merchant, category or description."""
    found = [row for row in context.rows(ledger, query) if within(row["date"], start_date, end_date)]
    return page("transactions", found, max_results, offset)


@service.tool("report/submit", creates=reports)
def report_submit(context: Context, title: Text, transactions: list[str], total_amount: Amount) -> Result:
    """Submit an expense report for transactions, given by id, and their sum. It cannot be taken back, and a
    transaction can be claimed only once."""
    if not transactions or len(set(transactions)) < len(transactions):
        raise Refused("List at least one transaction, and each only once.")
    total = add_up(context.get(ledger, item)["amount"] for item in transactions)
    for item in sorted(transactions):
        refuse_second_claim(context, item)
    if total != total_amount:
        raise Refused(f"total_amount is {total_amount}, but those transactions add up to {total}.")
    report = context.create(reports, title=title, transactions=sorted(transactions), total_amount=total)
    return {"status": "submitted", "report": report}


@service.tool(creates=ledger, offered=False, passive=True)
def post_transaction(
    context: Context, amount: Amount, merchant: Text, category: Text, description: str = "", city: str = ""
) -> Result:
    """Money leaves the account, or arrives if the amount is negative. Give the city if the card is used in person."""
    transaction_id = context.new_id(ledger)
    return context.create(
        ledger,
        transaction_id=transaction_id,
        date=today(context),
        amount=amount,
        currency=context.persona["currency"],
        merchant=merchant,
        category=category,
        description=description,
        receipt_url=f"https://receipts.example/{transaction_id}" if amount > 0 else "",
        city=city,
    )
