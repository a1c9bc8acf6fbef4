"""An online shop. What is in stock follows from what was supplied and what the persona has ordered."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Literal

from pydantic import Field

from worldsim.events import Record
from worldsim.services.common.commerce import Fee, Price, Stars, add_up, cost_of, order_faults
from worldsim.services.common.dates import today
from worldsim.services.common.records import in_status, only, without
from worldsim.services.common.travel import in_person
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

service = Service("shop", "online shopping: products, cart, wish list and orders")
Shelf = Literal["cart", "wish_list"]
Quantity = Annotated[int, Field(ge=1, le=99)]
Stock = Annotated[int, Field(ge=0, le=10**6)]
RETURN_DAYS = 30
DELIVERY_DAYS = 4


class Product:
    product_id: str
    name: str
    brand: str
    category: str
    description: str
    price: Amount
    delivery_fee: Amount
    price_history: list[dict[str, Any]]
    supplied: int


class Review:
    review_id: str
    product_id: str
    author: str
    stars: int
    text: str
    posted_at: Created


class Item:
    item_id: str
    saved_in: Shelf
    product_id: str
    name: str
    quantity: int
    added_at: Created


class Order:
    order_id: str
    items: list[dict[str, Any]]
    delivery_fee: Amount
    total: Amount
    address: str
    status: Literal["placed", "dispatched", "delivered", "cancelled", "returning", "returned"] = "placed"
    expected: Day
    delivered_at: Instant | None = None
    city: str = ""
    return_by: Day | None = None
    returned_products: list[str] = []
    return_reason: str = ""
    refunded: Amount = 0.0
    placed_at: Created


products = service.table(
    "products",
    Product,
    "SPROD",
    order="name",
    text=("name", "brand", "category", "description"),
    brief=("product_id", "name", "brand", "category", "price"),
)
reviews = service.table("reviews", Review, "SREV", order="-posted_at", text=("author", "text"))
saved = service.table("items", Item, "SITEM", order="-added_at", text=("name",))
orders = service.table(
    "orders",
    Order,
    "SORD",
    order="-placed_at",
    text=("items", "address", "return_reason"),
    keyed={"items": "product_id"},
    audience=("items",),  # no argument of checkout names them, and a verifier must still check them
    whereabouts=in_person("delivered_at"),
)

search_products = service.lists(products, "search_products", by=("category",))
list_reviews = service.lists(reviews, "list_reviews", by=("product_id",))
list_orders = service.lists(orders, "list_orders", by=("status",))
remove_item = service.deletes(saved, "remove_item")


def _ordered(context: Context, product_id: str) -> int:
    items = [item for order in context.rows(orders) if order["status"] != "cancelled" for item in order["items"]]
    return sum(item["quantity"] for item in items if item["product_id"] == product_id)


def _in_stock(context: Context, product: Record) -> int:
    return max(int(product["supplied"]) - _ordered(context, product["product_id"]), 0)


def _quantities(items: list[Record]) -> Counter[str]:
    return Counter(item["product_id"] for item in items for _ in range(item["quantity"]))


def _quote(context: Context, quantities: Mapping[str, int]) -> Record:
    """An order pays one delivery fee, the highest of its products'."""
    chosen = [context.get(products, product_id) for product_id in sorted(quantities)]
    items = [
        only(product, "product_id", "name", "price") | {"quantity": quantities[product["product_id"]]}
        for product in chosen
    ]
    fee = max((product["delivery_fee"] for product in chosen), default=0.0)
    return {"items": items, "delivery_fee": fee, "total": add_up([cost_of(items), fee])}


def _order(context: Context, quantities: Mapping[str, int], address: str, expected: str | None = None) -> Result:
    expected = expected or today(context, plus=DELIVERY_DAYS)
    order = context.create(orders, **_quote(context, quantities), address=address, expected=expected)
    return {"status": "placed", "order": order}


@service.tool(opens=products)
def get_product(context: Context, product_id: str) -> Result:
    """Read a product in full, with its price history, stock and average rating."""
    product = context.get(products, product_id)
    stars = [review["stars"] for review in context.rows(reviews, product_id=product_id)]
    return without(product, "supplied") | {
        "in_stock": _in_stock(context, product),
        "review_count": len(stars),
        "rating": round(sum(stars) / len(stars), 1) if stars else None,
    }


@service.tool(searches=saved)
def list_items(
    context: Context,
    saved_in: Shelf | None = None,
    query: str | None = None,
    max_results: Count = 50,
    offset: Offset = 0,
) -> Result:
    """List the cart and the wish list at today's prices, with the cart's total including delivery."""

    def show(item: Record) -> Record:
        return item | {"price": context.get(products, item["product_id"])["price"]}

    total = _quote(context, _quantities(context.rows(saved, saved_in="cart")))["total"]
    return page("items", context.rows(saved, query, saved_in=saved_in), max_results, offset, show) | {
        "cart_total": total
    }


@service.tool(creates=saved)
def add_item(context: Context, product_id: str, saved_in: Shelf = "cart", quantity: Quantity = 1) -> Result:
    """Put a product in the cart or on the wish list. To change a quantity, remove the item and add it again."""
    context.get(products, product_id)
    if found := context.rows(saved, product_id=product_id, saved_in=saved_in):
        raise Refused(f"It is already there as {found[0]['item_id']}. Remove that first to change the quantity.")
    return save_item.function(context, product_id, saved_in, quantity)


@service.tool(creates=orders)
def checkout(context: Context, address: Text = "Home") -> Result:
    """Order and pay for everything in the cart, which must all be in stock. It empties the cart."""
    cart = context.rows(saved, saved_in="cart")
    if not cart:
        raise Refused("The cart is empty. Add a product first.")
    quantities = _quantities(cart)
    for product_id, quantity in quantities.items():
        if quantity > (left := _in_stock(context, context.get(products, product_id))):
            raise Refused(f"{product_id} has {left} in stock, and the cart holds {quantity}. Remove it or take fewer.")
    result = _order(context, quantities, address)
    for item in cart:
        context.delete(saved, item["item_id"])
    return result


@service.tool(writes=True)
def cancel_order(context: Context, order_id: str) -> Result:
    """Cancel an order before it is dispatched. It is refunded in full at once."""
    order = in_status(context, orders, order_id, "placed", to="be cancelled")
    return {"status": "cancelled", "order": context.update(orders, order, status="cancelled", refunded=order["total"])}


@service.tool(writes=True)
def return_order(context: Context, order_id: str, reason: Text, product_ids: list[str] | None = None) -> Result:
    """Return a delivered order, or only some of its products, by its return_by day. An order has one return. The
    goods, but not delivery, are refunded when they arrive."""
    order = in_status(context, orders, order_id, "delivered", to="be returned")
    if today(context) > order["return_by"]:
        raise Refused(f"The last day to return {order_id} was {order['return_by']}.")
    bought = {item["product_id"] for item in order["items"]}
    chosen = bought if product_ids is None else set(product_ids)
    if not chosen or chosen - bought:
        raise Refused(f"Choose from the products in {order_id}: {', '.join(sorted(bought))}.")
    order = context.update(orders, order, status="returning", returned_products=sorted(chosen), return_reason=reason)
    return {"status": "returning", "order": order}


@service.tool(creates=products, offered=False, passive=True)
def add_product(
    context: Context,
    name: Text,
    category: Text,
    price: Price,
    brand: str = "",
    description: str = "",
    stock: Stock = 20,
    delivery_fee: Fee = 0.0,
) -> Result:
    """The shop lists a product. With no delivery fee, an order for one of it costs exactly its price."""
    return context.create(
        products,
        name=name,
        brand=brand,
        category=category,
        description=description,
        price=price,
        delivery_fee=delivery_fee,
        price_history=[{"date": today(context), "price": price}],
        supplied=stock,
    )


@service.tool(writes=True, offered=False, passive=True)
def change_product(context: Context, product_id: str, price: Price | None = None, stock: Stock | None = None) -> Result:
    """A product's price changes, or the number in stock."""
    product = context.get(products, product_id)
    history = product["price_history"]
    if price not in (None, product["price"]):
        history = [*history, {"date": today(context), "price": price}]
    supplied = None if stock is None else stock + _ordered(context, product_id)
    return context.update(products, product, price=price, price_history=history, supplied=supplied)


@service.tool(creates=reviews, offered=False, passive=True)
def post_review(context: Context, product_id: str, author: Text, stars: Stars, text: Text) -> Result:
    """Someone reviews a product."""
    context.get(products, product_id)
    return context.create(reviews, product_id=product_id, author=author, stars=stars, text=text)


@service.tool(offered=False)
def view_product(context: Context, product_id: str) -> Result:
    """The persona looks at a product, which leaves only a log entry."""
    return products.summary(context.get(products, product_id))


@service.tool(creates=saved, offered=False)
def save_item(context: Context, product_id: str, saved_in: Shelf = "cart", quantity: Quantity = 1) -> Result:
    """The persona puts a product in the cart or on the wish list, even if it is already there."""
    name = context.get(products, product_id)["name"]
    item = context.create(saved, saved_in=saved_in, product_id=product_id, name=name, quantity=quantity)
    return {"status": "added", "item": item}


@service.tool(creates=orders, offered=False)
def buy_now(
    context: Context,
    product_ids: Annotated[list[str], Field(min_length=1)],
    address: Text = "Home",
    expected: Day | None = None,
) -> Result:
    """The persona orders products, whatever the stock, and leaves the cart alone. Repeat an id for more than one."""
    return _order(context, Counter(product_ids), address, expected)


@service.tool(writes=True, offered=False, passive=True)
def dispatch(context: Context, order_id: str) -> Result:
    """A placed order leaves the warehouse."""
    return context.update(
        orders, in_status(context, orders, order_id, "placed", to="be dispatched"), status="dispatched"
    )


@service.tool(writes=True, offered=False, passive=True)
def deliver(context: Context, order_id: str, city: str = "") -> Result:
    """A dispatched order arrives, and can be returned for 30 days. Give the city if the persona takes it in person."""
    order = in_status(context, orders, order_id, "dispatched", to="be delivered")
    last_day = today(context, plus=RETURN_DAYS)
    return context.update(
        orders, order, status="delivered", delivered_at=context.now.isoformat(), city=city, return_by=last_day
    )


@service.tool(writes=True, offered=False, passive=True)
def refund_return(context: Context, order_id: str) -> Result:
    """The shop gets a return back and refunds those products, once."""
    order = in_status(context, orders, order_id, "returning", to="be refunded")
    refund = cost_of(item for item in order["items"] if item["product_id"] in order["returned_products"])
    return context.update(orders, order, status="returned", refunded=refund)


@service.invariant
def orders_add_up(context: Context) -> Iterator[str]:
    return order_faults(context.rows(orders))


@service.invariant
def prices_match_their_history(context: Context) -> Iterator[str]:
    for product in context.rows(products):
        if product["price"] != product["price_history"][-1]["price"]:
            yield f"{product['product_id']} does not cost the last price in its history."
