"""What the services that handle money and orders have in common."""

from collections.abc import Callable, Iterable, Iterator
from datetime import timedelta
from typing import Annotated

from pydantic import Field

from worldsim.events import Record
from worldsim.services.kit import Amount, Context, Refused, Stay, Table

Price = Annotated[Amount, Field(ge=0.01, le=10**9)]
Fee = Annotated[Amount, Field(ge=0, le=10**9)]
Stars = Annotated[int, Field(ge=1, le=5)]


def add_up(amounts: Iterable[float]) -> float:
    return round(sum(amounts, 0.0), 2)


def cost_of(items: Iterable[Record]) -> float:
    return add_up(item["price"] * item["quantity"] for item in items)


def today(context: Context, plus: int = 0) -> str:
    return (context.now.date() + timedelta(plus)).isoformat()


def in_status(context: Context, table: Table, record_id: str, *allowed: str, to: str) -> Record:
    """The record, if its status allows what `to` names, such as "be cancelled"."""
    record = context.get(table, record_id)
    if record["status"] not in allowed:
        raise Refused(f"{record_id} is {record['status']}. To {to} it must be {' or '.join(allowed)}.")
    return record


def in_person(moment: str) -> Callable[[Record], list[Stay]]:
    """Whereabouts for a table whose `city`, if set, is where the persona was at the instant in the column `moment`."""
    return lambda record: [Stay(record["city"], record[moment], record[moment])] if record.get("city") else []


def order_faults(orders: Iterable[Record]) -> Iterator[str]:
    for order in orders:
        total = add_up([cost_of(order["items"]), order["delivery_fee"], order.get("tip", 0)])
        if order["total"] != total:
            yield f"{order['order_id']} has a total of {order['total']}, but adds up to {total}."
        if order["refunded"] > order["total"]:
            yield f"{order['order_id']} was refunded more than it cost."
