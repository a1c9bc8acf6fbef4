"""Texts as the phone shows them: those of `phone.texts` and of `contacts.messages`, in one thread for each person."""

from collections.abc import Iterator
from functools import lru_cache
from heapq import merge
from operator import itemgetter

from worldsim.devices.phone import records
from worldsim.devices.phone.app import Values, View
from worldsim.devices.phone.spelling import compact_number
from worldsim.events import Record
from worldsim.services import contacts
from worldsim.services.kit import Call, Refused

_SHORTEST_NATIONAL_NUMBER = 8
_SHORTEST_NUMBER = 3
_TIME = itemgetter("timestamp")
_compact = lru_cache(maxsize=4096)(compact_number)


def _contacts(view: View) -> list[Record]:
    return view.rows(contacts.contacts) if view.has(contacts.service) else []


def _contact(view: View, contact_id: str) -> Record | None:
    return view.find(contacts.contacts, contact_id) if view.has(contacts.service) else None


def _directory(view: View) -> dict[str, Record]:
    """Contacts by number. A number that two of them share names neither."""

    def build() -> dict[str, Record]:
        owners: dict[str, list[Record]] = {}
        for contact in _contacts(view):
            owners.setdefault(_compact(contact["phone"]), []).append(contact)
        return {number: found[0] for number, found in owners.items() if number and len(found) == 1}

    if contacts.contacts.name in view.layer or not view.has(contacts.service):
        return build()
    return view.snapshot.derived("phone directory", build)


def _address(directory: dict[str, Record], message: Record) -> str:
    if "contact_id" in message:
        return str(message["contact_id"])
    number = _compact(message["number"])
    return str(directory[number]["contact_id"]) if number in directory else number


def address_of(view: View, message: Record) -> str:
    """Whose thread a text or a call belongs in: a contact's id, or else a number."""
    return _address(_directory(view), message)


def _sent(view: View) -> list[Record]:
    return view.rows(contacts.messages) if view.has(contacts.service) else []


def as_text(view: View, message: Record) -> Record:
    """A message of either table, in the shape of a text."""
    if "contact_id" not in message:
        return message
    contact = _contact(view, message["contact_id"]) or {"name": "Deleted contact", "phone": ""}
    shared = {"text_id": message["message_id"], "body": message["message"], "outgoing": True, "is_read": True}
    return message | shared | {"name": contact["name"], "number": contact["phone"]}


def name_of(view: View, record: Record) -> str:
    return str(record["name"] or _directory(view).get(_compact(record["number"]), {}).get("name") or record["number"])


def latest_of_each(view: View) -> Iterator[Record]:
    directory, seen = _directory(view), set()
    for message in merge(view.rows(records.texts), _sent(view), key=_TIME, reverse=True):
        if (address := _address(directory, message)) not in seen:
            seen.add(address)
            yield as_text(view, message)


def matching(view: View, query: str) -> list[Record]:
    words = query.replace('"', " ").casefold().split()
    sent = _sent(view)
    names = {contact["contact_id"]: f"{contact['name']} {contact['phone']}" for contact in _contacts(view)}
    for word in words:
        sent = [
            found for found in sent if word in f"{names.get(found['contact_id'], '')} {found['message']}".casefold()
        ]
    return sorted([*view.rows(records.texts, query), *sent], key=_TIME, reverse=True)


def thread(view: View, address: str) -> list[Record]:
    """Latest first."""
    directory = _directory(view)
    numbers = {address, *(number for number, contact in directory.items() if contact["contact_id"] == address)}
    received = [text for text in view.rows(records.texts) if _compact(text["number"]) in numbers]
    sent = [message for message in _sent(view) if message["contact_id"] == address]
    return sorted([*sent, *received], key=_TIME, reverse=True)


def heading(view: View, address: str, messages: list[Record]) -> tuple[str, str]:
    """A thread's name and number."""
    if contact := _contact(view, address):
        return contact["name"], contact["phone"]
    named = next((text for text in messages if text.get("name")), as_text(view, messages[0]) if messages else None)
    return (name_of(view, named), named["number"]) if named else (address, "")


def same_number(one: str, other: str) -> bool:
    """Whatever the spacing, and with or without the country's code."""
    short, long = sorted((_compact(number).casefold().lstrip("+0") for number in (one, other)), key=len)
    return bool(short) and (short == long or (len(short) >= _SHORTEST_NATIONAL_NUMBER and long.endswith(short)))


def _recipient(view: View, typed: str) -> Record:
    """The contact, or else the number in the spelling that the phone already has for it."""
    typed = typed.strip()
    if contact := _contact(view, typed):
        return contact
    people = [
        contact
        for contact in _contacts(view)
        if contact["name"].casefold() == typed.casefold() or same_number(contact["phone"], typed)
    ]
    if len(people) > 1:
        raise Refused(f"{len(people)} contacts match {typed}. Choose one in Contacts.")
    if people:
        return people[0]
    known = {
        record["number"]: record["name"] for table in (records.calls, records.texts) for record in view.rows(table)
    }
    for number, name in known.items():
        if same_number(number, typed):
            return {"phone": number, "name": name}
    digits = _compact(typed).removeprefix("+")
    if not digits.isdecimal() or len(digits) < _SHORTEST_NUMBER:
        raise Refused("Give a phone number, or a contact's full name.")
    return {"phone": _compact(typed), "name": ""}


def text_to(view: View, values: Values) -> Call:
    """A text to a contact is the backend's own record, so that either route gets one verdict."""
    recipient = _recipient(view, values.get("number", ""))
    if "contact_id" in recipient:
        return contacts.send_message(contact_id=recipient["contact_id"], message=values.get("body", ""))
    return records.send_text(number=recipient["phone"], body=values.get("body", ""))


def call_to(view: View, values: Values) -> Call:
    recipient = _recipient(view, values.get("contact_id") or values.get("number", ""))
    return records.log_call(number=recipient["phone"], name=recipient["name"], kind="outgoing")
