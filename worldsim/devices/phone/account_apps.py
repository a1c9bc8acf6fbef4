"""The apps over services that the agent also has tools for."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from worldsim.devices.phone import conversations, records
from worldsim.devices.phone.app import App, Field, Form, Row, Tab, View
from worldsim.devices.phone.own_apps import chips, deleting, editing
from worldsim.devices.phone.spelling import day_text, instant_text, money_text, read_instant, read_list
from worldsim.events import Record
from worldsim.services import calendar, contacts, shop
from worldsim.services.common.dates import today
from worldsim.services.gmail import gmail

_ABOUT_A_CONTACT = ("phone", "email", "organisation", "department", "title", "location", "note")
_NEW_CONTACT = Form(
    "New contact", "plus", contacts.create, [Field(name, name.capitalize()) for name in ("name", *_ABOUT_A_CONTACT)]
)
_CONTACT_ACTIONS = [
    Form(
        "Call",
        "phone",
        records.log_call,
        commit="Call",
        key="contact_id",
        applies=lambda contact: bool(contact["phone"]),
        route=conversations.call_to,
    ),
    Form("Text", "message_text", contacts.send_message, [Field("message", "Message")], key="contact_id", is_chat=True),
    editing(_NEW_CONTACT, contacts.update),
    deleting(contacts.delete),
]
_PEOPLE = Tab(
    "Contacts",
    contacts.contacts,
    lambda view, contact: Row(contact["name"], ", ".join(filter(None, [contact["title"], contact["organisation"]]))),
    lambda view, contact: {name.capitalize(): contact[name] for name in _ABOUT_A_CONTACT},
    _CONTACT_ACTIONS,
    _NEW_CONTACT,
)
CONTACTS = App("Contacts", "account", "#0b57d0", contacts.service, [_PEOPLE])


def _event_row(view: View, event: Record) -> Row:
    start, end = instant_text(view, event["start_time"]), instant_text(view, event["end_time"])
    day = start.rpartition(" ")[0]
    return Row(event["title"], event["location"], f"{start} to {end.removeprefix(day).strip()}", icon="calendar_blank")


def _upcoming(view: View) -> list[Record]:
    day = today(view)
    return [event for event in view.rows(calendar.events) if event["end_time"] >= day][::-1]


def _past(view: View) -> Iterator[Record]:
    day = today(view)
    return (event for event in view.rows(calendar.events) if event["end_time"] < day)


_WHEN = "YYYY-MM-DD HH:MM"
_EVENT_FIELDS = [
    Field("title", "Title"),
    Field("start_time", "Starts", _WHEN, read_instant),
    Field("end_time", "Ends", _WHEN, read_instant),
    Field("attendees", "Guests", "addresses or names, with commas between", read_list),
    Field("location", "Location"),
    Field("description", "Description", lines=3),
]
_NEW_EVENT = Form("New event", "plus", calendar.create_event, _EVENT_FIELDS)
_KEPT_LENGTH = Field("end_time", "Ends", f"{_WHEN}, or empty to keep the length", read_instant)
_EDIT_EVENT = editing(
    replace(_NEW_EVENT, fields=[_KEPT_LENGTH if field.name == "end_time" else field for field in _EVENT_FIELDS]),
    calendar.update_event,
    start=lambda view, event: {"start_time": instant_text(view, event["start_time"]), "end_time": ""},
)
_EVENTS = Tab(
    "Upcoming",
    calendar.events,
    _event_row,
    lambda view, event: {
        "Guests": ", ".join(event["attendees"]),
        "Description": event["description"],
        "Repeats": event["recurring"] and "Yes",
    },
    [_EDIT_EVENT, deleting(calendar.delete_event)],
    _NEW_EVENT,
    listed=_upcoming,
)
CALENDAR = App(
    "Calendar", "calendar_month", "#0277bd", calendar.service, [_EVENTS, replace(_EVENTS, name="Past", listed=_past)]
)


def _product_details(view: View, product: Record) -> Record:
    full = shop.get_product.function(view, product["product_id"])
    prices = (f"{money_text(view, old['price'])} from {day_text(old['date'])}" for old in product["price_history"])
    return {
        "": product["description"],
        "Delivery": money_text(view, product["delivery_fee"]),
        "In stock": str(full["in_stock"]),
        "Rating": full["rating"] and f"{full['rating']} of 5",
        "Price history": "\n".join(prices),
    }


def _reviews_of(view: View, product: Record) -> Iterator[tuple[str, Row]]:
    for review in view.rows(shop.reviews, product_id=product["product_id"]):
        when = instant_text(view, review["posted_at"])
        yield review["review_id"], Row(review["author"], review["text"], when, f"{review['stars']} of 5", "star")


def _item_row(view: View, item: Record) -> Row:
    price = money_text(view, view.get(shop.products, item["product_id"])["price"])
    shelf, icon = ("In the cart", "cart") if item["saved_in"] == "cart" else ("On the wish list", "heart")
    return Row(item["name"], f"{shelf} · Quantity {item['quantity']}", figure=price, icon=icon)


def _order_row(view: View, order: Record) -> Row:
    names, when = ", ".join(item["name"] for item in order["items"]), instant_text(view, order["placed_at"])
    return Row(
        order["status"].capitalize(), names, f"Ordered {when}", money_text(view, order["total"]), "package_variant"
    )


def _order_details(view: View, order: Record) -> Record:
    items = (
        f"{item['quantity']} x {item['name']} ({item['product_id']}) at {money_text(view, item['price'])}"
        for item in order["items"]
    )
    return {
        "Items": "\n".join(items),
        "Delivery": f"{money_text(view, order['delivery_fee'])}, to {order['address']}",
        "Expected": day_text(order["expected"]),
        "Delivered": order["delivered_at"] and f"{instant_text(view, order['delivered_at'])} {order['city']}".strip(),
        "Return by": order["return_by"] and day_text(order["return_by"]),
        "Returned": order["return_reason"] and f"{', '.join(order['returned_products'])}: {order['return_reason']}",
        "Refunded": order["refunded"] and money_text(view, order["refunded"]),
    }


_ADD = [Field("saved_in", "Add to", choices=chips(shop.Shelf)), Field("quantity", "Quantity", "a whole number")]
_RETURN = [
    Field("reason", "Reason", lines=2),
    Field("product_ids", "Products", "their ids with commas between, or empty for all", read_list),
]
_SHOP_TABS = [
    Tab(
        "Products",
        shop.products,
        lambda view, product: Row(
            product["name"],
            " · ".join(filter(None, [product["brand"], product["category"]])),
            figure=money_text(view, product["price"]),
            icon="tag",
        ),
        _product_details,
        [Form("Add", "cart_plus", shop.add_item, _ADD, "Add", key="product_id")],
        related=_reviews_of,
    ),
    Tab(
        "Cart",
        shop.saved,
        _item_row,
        actions=[deleting(shop.remove_item, "Remove")],
        new=Form("Check out", "cart_check", shop.checkout, [Field("address", "Deliver to")], "Pay"),
    ),
    Tab(
        "Orders",
        shop.orders,
        _order_row,
        _order_details,
        [
            Form(
                "Cancel order",
                "close",
                shop.cancel_order,
                commit="Confirm",
                key="order_id",
                applies=lambda order: order["status"] == "placed",
            ),
            Form(
                "Return",
                "undo",
                shop.return_order,
                _RETURN,
                "Confirm",
                key="order_id",
                applies=lambda order: order["status"] == "delivered",
            ),
        ],
    ),
]
SHOP = App("Shop", "shopping", "#d9540b", shop.service, _SHOP_TABS)


def mail_row(view: View, mail: Record) -> Row:
    who = f"To {mail['to']}" if "sent" in mail["labels"] else mail["from_name"] or mail["from"]
    return Row(who, mail["subject"], instant_text(view, mail["date"]), unread=not mail["is_read"])


def _reply_to(view: View, mail: Record) -> Record:
    to = mail["to"] if "sent" in mail["labels"] else mail["from"]
    return {"to": to, "subject": f"Re: {mail['subject'].removeprefix('Re: ')}"}


def _labelled(view: View, label: str) -> Iterator[Record]:
    return (mail for mail in view.rows(gmail.messages) if label in mail["labels"])


def unread_mail(view: View, since: str) -> list[Record]:
    recent = takewhile(lambda mail: mail["date"] >= since, view.rows(gmail.messages))
    return [mail for mail in recent if not mail["is_read"]]


_LETTER = [
    Field("to", "To", "addresses, with commas between"),
    Field("subject", "Subject"),
    Field("body", "Message", lines=8),
]
_COMPOSE = Form("Compose", "pencil", gmail.send_message, _LETTER, "Send")
INBOX = Tab(
    "Inbox",
    gmail.messages,
    mail_row,
    lambda view, mail: {"From": mail["from"], "To": mail["to"], "": mail["body"]},
    [replace(_COMPOSE, title="Reply", icon="reply", key="reply_to_message_id", start=_reply_to)],
    _COMPOSE,
    listed=lambda view: _labelled(view, "inbox"),
    on_open=lambda mail: gmail.mark_read(message_id=mail["message_id"]),
    search_hint="Search all mail",
)
_DRAFTS = Tab(
    "Drafts",
    gmail.drafts,
    lambda view, draft: Row(
        f"To {draft['to']}", draft["subject"], instant_text(view, draft["saved_at"]), icon="pencil"
    ),
    lambda view, draft: {"": draft["body"]},
    [deleting(gmail.delete_draft)],
    Form("New draft", "pencil", gmail.save_draft, _LETTER),
)
_SENT = replace(INBOX, name="Sent", listed=lambda view: _labelled(view, "sent"))
MAIL = App("Mail", "email", "#c5221f", gmail, [INBOX, _SENT, _DRAFTS])
