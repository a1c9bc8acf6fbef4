"""Meals delivered from restaurants."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Annotated, Any, Literal, get_args

from pydantic import Field

from worldsim.events import Record
from worldsim.services.common.commerce import Fee, Price, Stars, add_up, cost_of, order_faults
from worldsim.services.common.dates import Clock, Weekday, instant_at
from worldsim.services.common.records import in_status
from worldsim.services.kit import Amount, Context, Created, Instant, Refused, Result, Service, Stay, Text

service = Service("food", "restaurant delivery")
Dishes = Annotated[list[Text], Field(min_length=1, max_length=100)]
PROBLEM_HOURS = 48


class Restaurant:
    restaurant_id: str
    name: str
    cuisine: str
    delivers_in: str
    opens: str
    closes: str
    closed_on: list[str]
    minimum_order: Amount
    delivery_fee: Amount
    delivery_minutes: int
    menu: list[dict[str, Any]]


class Order:
    order_id: str
    restaurant_id: str
    restaurant: str
    items: list[dict[str, Any]]
    delivery_fee: Amount
    tip: Amount
    total: Amount
    address: str
    city: str
    note: str
    status: Literal["placed", "cooking", "on_the_way", "delivered", "cancelled"] = "placed"
    expected_at: Instant
    delivered_at: Instant | None = None
    problem: str = ""
    problem_answer: str = ""
    refunded: Amount = 0.0
    stars: int | None = None
    review: str = ""
    placed_at: Created


def _at_the_door(order: Record) -> list[Stay]:
    moment = order["delivered_at"] or order["placed_at"]
    return [] if order["status"] == "cancelled" else [Stay(order["city"], moment, moment)]


restaurants = service.table(
    "restaurants",
    Restaurant,
    "REST",
    order="name",
    text=("name", "cuisine", "delivers_in", "menu"),
    brief=(
        "restaurant_id",
        "name",
        "cuisine",
        "delivers_in",
        "opens",
        "closes",
        "closed_on",
        "minimum_order",
        "delivery_fee",
    ),
    keyed={"menu": "name"},
)
orders = service.table(
    "orders",
    Order,
    "FORD",
    order="-placed_at",
    text=("restaurant", "items", "note", "problem", "review"),
    brief=("order_id", "restaurant", "items", "total", "status", "stars", "placed_at"),
    keyed={"items": "name"},
    audience=("items",),  # no argument has this name, and a verifier must still check what was ordered
    whereabouts=_at_the_door,
)

search_restaurants = service.lists(restaurants, "search_restaurants", by=("cuisine",))
get_restaurant = service.gets(restaurants, "get_restaurant")
list_orders = service.lists(orders, "list_orders", by=("status", "restaurant_id"))
get_order = service.gets(orders, "get_order")


def _require_open(restaurant: Record, now: datetime) -> None:
    """Hours that run past midnight belong to the day on which they began."""
    opens, closes, clock = restaurant["opens"], restaurant["closes"], f"{now:%H:%M}"
    within = opens <= clock < closes if opens < closes else clock >= opens or clock < closes
    if not within or get_args(Weekday)[now.weekday() - (clock < opens)] in restaurant["closed_on"]:
        days = f", but not on {', '.join(restaurant['closed_on'])}" if restaurant["closed_on"] else ""
        raise Refused(f"{restaurant['name']} is closed now. It takes orders from {opens} to {closes}{days}.")


def _priced(restaurant: Record, dishes: list[str]) -> list[Record]:
    menu = {dish["name"].casefold(): dish for dish in restaurant["menu"]}
    wanted = Counter(dish.strip().casefold() for dish in dishes)
    if unknown := sorted(set(wanted) - set(menu)):
        raise Refused(f"{unknown[0]!r:.60} is not on the menu. Read {restaurant['restaurant_id']} for its dishes.")
    return [menu[name] | {"quantity": quantity} for name, quantity in sorted(wanted.items())]


@service.tool(creates=orders)
def place_order(
    context: Context,
    restaurant_id: str,
    dishes: Dishes,
    city: Text,
    address: Text = "Home",
    note: str = "",
    tip: Fee = 0.0,
) -> Result:
    """Order and pay for dishes by their names on the menu. Repeat a name for more than one. The restaurant must be
    open and deliver in the city, and the dishes must reach its minimum."""
    restaurant = context.get(restaurants, restaurant_id)
    if city.strip().casefold() != restaurant["delivers_in"].casefold():
        raise Refused(f"{restaurant['name']} delivers only in {restaurant['delivers_in']}.")
    _require_open(restaurant, context.now)
    items = _priced(restaurant, dishes)
    if (cost := cost_of(items)) < restaurant["minimum_order"]:
        raise Refused(f"The dishes come to {cost:.2f}, and the minimum is {restaurant['minimum_order']:.2f}. Add more.")
    order = context.create(
        orders,
        restaurant_id=restaurant_id,
        restaurant=restaurant["name"],
        items=items,
        delivery_fee=restaurant["delivery_fee"],
        tip=tip,
        total=add_up([cost, restaurant["delivery_fee"], tip]),
        address=address,
        city=restaurant["delivers_in"],
        note=note,
        expected_at=instant_at(context, context.now.timestamp() + 60 * restaurant["delivery_minutes"]),
    )
    return {"status": "placed", "order": order}


@service.tool(writes=True)
def cancel_order(context: Context, order_id: str) -> Result:
    """Cancel an order before the kitchen starts cooking. It is refunded in full at once."""
    order = in_status(context, orders, order_id, "placed", to="be cancelled")
    return {"status": "cancelled", "order": context.update(orders, order, status="cancelled", refunded=order["total"])}


@service.tool(writes=True)
def report_problem(context: Context, order_id: str, problem: Text) -> Result:
    """Report a problem with a delivered order, once, within 48 hours."""
    order = in_status(context, orders, order_id, "delivered", to="be reported")
    if order["problem"]:
        raise Refused(f"A problem with {order_id} has already been reported. Read the order for the answer.")
    if context.now - datetime.fromisoformat(order["delivered_at"]) > timedelta(hours=PROBLEM_HOURS):
        raise Refused(f"{order_id} was delivered more than {PROBLEM_HOURS} hours ago, so it is too late to report.")
    return {"status": "reported", "order": context.update(orders, order, problem=problem)}


@service.tool(writes=True)
def rate_order(context: Context, order_id: str, stars: Stars, review: str = "") -> Result:
    """Rate a delivered order, once."""
    order = in_status(context, orders, order_id, "delivered", to="be rated")
    if order["stars"]:
        raise Refused(f"{order_id} has already been rated, and a rating cannot be changed.")
    return {"status": "rated", "order": context.update(orders, order, stars=stars, review=review)}


@service.tool(creates=restaurants, offered=False, passive=True)
def add_restaurant(
    context: Context,
    name: Text,
    cuisine: Text,
    dishes: Dishes,
    prices: list[Price],
    opens: Clock = "11:00",
    closes: Clock = "23:30",
    closed_on: list[Weekday] | None = None,
    minimum_order: Fee = 0.0,
    delivery_fee: Fee = 0.0,
    delivery_minutes: Annotated[int, Field(ge=5, le=180)] = 35,
    delivers_in: Text | None = None,
) -> Result:
    """A restaurant joins, with a price for each dish, by default in the persona's city. The same time for `opens` and
    `closes` means all day."""
    if not len(prices) == len(dishes) == len({dish.strip().casefold() for dish in dishes}):
        raise Refused("Name each dish once, and give one price for each.")
    return context.create(
        restaurants,
        name=name,
        cuisine=cuisine,
        delivers_in=delivers_in or context.persona["city"],
        opens=opens,
        closes=closes,
        closed_on=closed_on or [],
        minimum_order=minimum_order,
        delivery_fee=delivery_fee,
        delivery_minutes=delivery_minutes,
        menu=[{"name": dish.strip(), "price": price} for dish, price in zip(dishes, prices, strict=True)],
    )


@service.tool(creates=orders, offered=False)
def order_for_total(
    context: Context,
    restaurant_id: str,
    dishes: Dishes,
    city: Text,
    total: Price,
    address: Text = "Home",
    note: str = "",
) -> Result:
    """Place an order that costs exactly `total`, the sum to post to finance. What the dishes and delivery leave is
    the tip."""
    restaurant = context.get(restaurants, restaurant_id)
    due = add_up([cost_of(_priced(restaurant, dishes)), restaurant["delivery_fee"]])
    if total < due:
        raise Refused(f"The total must cover the dishes and delivery, which come to {due:.2f}.")
    return place_order.function(context, restaurant_id, dishes, city, address, note, add_up([total, -due]))


@service.tool(writes=True, offered=False, passive=True)
def advance(context: Context, order_id: str, status: Literal["cooking", "on_the_way", "delivered"]) -> Result:
    """An order moves on. It may skip a stage, but not go back."""
    stages = ["placed", "cooking", "on_the_way", "delivered"]
    order = in_status(context, orders, order_id, *stages[: stages.index(status)], to=f"become {status}")
    return context.update(
        orders, order, status=status, delivered_at=context.now.isoformat() if status == "delivered" else None
    )


@service.tool(writes=True, offered=False, passive=True)
def answer_problem(context: Context, order_id: str, answer: Text, refund: Fee = 0.0) -> Result:
    """Support answers a reported problem, once, and may refund up to the order's total."""
    order = context.get(orders, order_id)
    if not order["problem"] or order["problem_answer"]:
        raise Refused(f"{order_id} has no problem that waits for an answer.")
    if refund > order["total"]:
        raise Refused(f"Refund at most {order['total']:.2f}.")
    return context.update(orders, order, problem_answer=answer, refunded=refund)


@service.invariant
def orders_add_up(context: Context) -> Iterator[str]:
    return order_faults(context.rows(orders))
