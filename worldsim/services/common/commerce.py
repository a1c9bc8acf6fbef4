"""What the services that handle money and orders have in common."""

from collections.abc import Iterable, Iterator
from typing import Annotated

from pydantic import Field

from worldsim.events import Record
from worldsim.services.kit import Amount

Price = Annotated[Amount, Field(ge=0.01, le=10**9)]
Fee = Annotated[Amount, Field(ge=0, le=10**9)]
Stars = Annotated[int, Field(ge=1, le=5)]


def add_up(amounts: Iterable[float]) -> float:
    return round(sum(amounts, 0.0), 2)


def cost_of(items: Iterable[Record]) -> float:
    return add_up(item["price"] * item["quantity"] for item in items)


def order_faults(orders: Iterable[Record]) -> Iterator[str]:
    for order in orders:
        total = add_up([cost_of(order["items"]), order["delivery_fee"], order.get("tip", 0)])
        if order["total"] != total:
            yield f"{order['order_id']} has a total of {order['total']}, but adds up to {total}."
        if order["refunded"] > order["total"]:
            yield f"{order['order_id']} was refunded more than it cost."
