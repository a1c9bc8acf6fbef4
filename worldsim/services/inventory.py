"""Stock at work. A product's level is what it began with, plus what was received, less what was used."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from worldsim.events import Record
from worldsim.services.common.commerce import Fee
from worldsim.services.common.dates import day_after, today
from worldsim.services.common.records import without
from worldsim.services.kit import Amount, Context, Count, Created, Day, Offset, Refused, Result, Service, Text, page

service = Service("inventory", "stock and purchase orders at work")
Quantity = Annotated[int, Field(ge=1, le=10**6)]
Level = Annotated[int, Field(ge=0, le=10**6)]
Days = Annotated[int, Field(ge=0, le=365)]
UNDER_WAY = ("placed", "shipped")


class Product:
    product_id: str
    name: Text
    category: Text
    opening_stock: Level
    min_stock_threshold: Level
    reorder_quantity: Quantity
    unit_price: Fee
    supplier: Text
    lead_time_days: Days
    notes: str = ""


class Order:
    order_id: str
    product_id: str
    product_name: str
    quantity: int
    supplier: str
    unit_price: Amount
    total: Amount
    status: Literal["placed", "shipped", "received", "cancelled"] = "placed"
    ordered_by: str
    timestamp: Created
    expected_date: Day
    received_date: Day | None = None
    received_quantity: int = 0


class Withdrawal:
    withdrawal_id: str
    product_id: str
    product_name: str
    quantity: int
    taken_by: str
    reason: str
    timestamp: Created


products = service.table("products", Product, "SKU", order="name", text=("name", "category", "supplier", "notes"))
orders = service.table("orders", Order, "PO", order="-timestamp", text=("product_name", "supplier", "ordered_by"))
withdrawals = service.table(
    "withdrawals", Withdrawal, "USE", order="-timestamp", text=("product_name", "taken_by", "reason")
)

_TERMS = ("min_stock_threshold", "reorder_quantity", "unit_price", "supplier", "lead_time_days", "notes")
create_product = service.creates(
    products, "create_product", "products/create", fields=("name", "category", "opening_stock", *_TERMS)
)
update_product = service.updates(products, "update_product", "products/update", fields=_TERMS)
list_orders = service.lists(orders, "list_orders", "orders", by=["product_id", "status"])
get_order = service.gets(orders, "get_order", "orders/get")
list_withdrawals = service.lists(withdrawals, "list_withdrawals", "withdrawals", by=["product_id"])


def describe(context: Context, found: list[Record]) -> list[Record]:
    """Products with what follows from their orders and withdrawals."""
    change: Counter[str] = Counter()
    on_order: Counter[str] = Counter()
    last_ordered: dict[str, str] = {}
    for order in context.rows(orders):
        change[order["product_id"]] += order["received_quantity"]
        on_order[order["product_id"]] += order["quantity"] * (order["status"] in UNDER_WAY)
        if order["status"] != "cancelled":
            last_ordered.setdefault(order["product_id"], order["timestamp"][:10])
    for withdrawal in context.rows(withdrawals):
        change[withdrawal["product_id"]] -= withdrawal["quantity"]

    def show(product: Record) -> Record:
        product_id = product["product_id"]
        stock = product["opening_stock"] + change[product_id]
        status = "low_stock" if stock < product["min_stock_threshold"] else "in_stock"
        return without(product, "opening_stock") | {
            "current_stock": stock,
            "on_order": on_order[product_id],
            "status": status if stock > 0 else "out_of_stock",
            "last_reorder_date": last_ordered.get(product_id),
        }

    return list(map(show, found))


def _order(context: Context, product_id: str, quantity: int | None, supplier: str | None, by: str) -> Result:
    product = context.get(products, product_id)
    quantity = quantity or product["reorder_quantity"]
    order = context.create(
        orders,
        product_id=product_id,
        product_name=product["name"],
        quantity=quantity,
        supplier=supplier or product["supplier"],
        unit_price=product["unit_price"],
        total=round(quantity * product["unit_price"], 2),
        ordered_by=by,
        expected_date=today(context, product["lead_time_days"]),
    )
    return {"status": "created", "order": order}


def _under_way(context: Context, order_id: str) -> Record:
    order = context.get(orders, order_id)
    if order["status"] not in UNDER_WAY:
        raise Refused(f"{order_id} was already {order['status']}. Place a new order if more is needed.")
    return order


def _withdraw(context: Context, product: Record, quantity: int, by: str, reason: str) -> Record:
    return context.create(
        withdrawals,
        product_id=product["product_id"],
        product_name=product["name"],
        quantity=quantity,
        taken_by=by,
        reason=reason,
    )


@service.tool("products", searches=products)
def list_products(
    context: Context,
    category: str | None = None,
    status: Literal["in_stock", "low_stock", "out_of_stock"] | None = None,
    query: str | None = None,
    max_results: Count = 50,
    offset: Offset = 0,
) -> Result:
    """List products with their stock, which is low when it is below the threshold. Every word of the query must occur
    in the name, category, supplier or notes."""
    found = describe(context, context.rows(products, query, category=category or None))
    return page("products", [row for row in found if status in (None, row["status"])], max_results, offset)


@service.tool("products/get", opens=products)
def get_product(context: Context, product_id: str) -> Result:
    """Read a product, with its stock and how much is on order."""
    return describe(context, [context.get(products, product_id)])[0]


@service.tool("orders/create", creates=orders)
def create_order(context: Context, product_id: str, quantity: Quantity, supplier: str | None = None) -> Result:
    """Order a product, by default from its usual supplier. Stock rises only when the order is received."""
    return _order(context, product_id, quantity, supplier, context.persona["name"])


@service.tool("orders/receive", writes=True)
def receive_order(context: Context, order_id: str, quantity: Quantity | None = None) -> Result:
    """Book a delivery into stock, which ends the order. Give a quantity if less came than was ordered."""
    order = _under_way(context, order_id)
    if quantity and quantity > order["quantity"]:
        raise Refused(f"{order_id} is for {order['quantity']}, so at most that many can be received.")
    quantity = quantity or order["quantity"]
    order = context.update(orders, order, status="received", received_date=today(context), received_quantity=quantity)
    return {"status": "received", "order": order}


@service.tool("orders/cancel", writes=True)
def cancel_order(context: Context, order_id: str) -> Result:
    """Cancel an order that has not shipped. It cannot be taken back."""
    order = _under_way(context, order_id)
    if order["status"] == "shipped":
        raise Refused(f"{order_id} has shipped and cannot be cancelled. Ask {order['supplier']} about a return.")
    return {"status": "cancelled", "order": context.update(orders, order, status="cancelled")}


@service.tool("withdrawals/create", creates=withdrawals)
def use_stock(context: Context, product_id: str, quantity: Quantity, reason: str = "") -> Result:
    """Take units out of stock because they were used, sold or spoilt. Stock cannot go below zero."""
    product = get_product.function(context, product_id)
    if quantity > product["current_stock"]:
        raise Refused(f"Only {product['current_stock']} of {product['name']} are in stock. Take fewer, or order more.")
    withdrawal = _withdraw(context, product, quantity, context.persona["name"], reason)
    return {"status": "used", "withdrawal": withdrawal, "current_stock": product["current_stock"] - quantity}


@service.tool(creates=withdrawals, offered=False, passive=True)
def record_use(context: Context, product_id: str, quantity: Quantity, taken_by: Text, reason: str = "") -> Result:
    """Someone takes stock. The level is not checked here, but `worldsim check` reports one below zero, so a routine
    should order and receive as much as it takes."""
    return _withdraw(context, context.get(products, product_id), quantity, taken_by, reason)


@service.tool(creates=orders, offered=False, passive=True)
def record_order(context: Context, product_id: str, ordered_by: Text, quantity: Quantity | None = None) -> Result:
    """Someone else orders a product, by default its reorder quantity."""
    return _order(context, product_id, quantity, None, ordered_by)


@service.tool(writes=True, offered=False, passive=True)
def ship_order(context: Context, order_id: str) -> Result:
    """The supplier sends an order, after which it cannot be cancelled."""
    return context.update(orders, _under_way(context, order_id), status="shipped")


@service.tool(writes=True, offered=False, passive=True)
def delay_order(context: Context, order_id: str, days: Days) -> Result:
    """The supplier puts an order's expected date back."""
    order = _under_way(context, order_id)
    return context.update(orders, order, expected_date=day_after(order["expected_date"], days))


@service.invariant
def stock_and_orders_add_up(context: Context) -> Iterator[str]:
    for product in describe(context, context.rows(products)):
        if product["current_stock"] < 0:
            yield f"{product['product_id']} has a stock of {product['current_stock']}."
    for order in context.rows(orders):
        if order["total"] != round(order["quantity"] * order["unit_price"], 2):
            yield f"The total of {order['order_id']} is not its quantity times its price."
