"""The address book, and text messages to the people in it."""

from worldsim.services.kit import Context, Created, Refused, Result, Service, Text
from worldsim.services.kit.fields import address

service = Service("contacts", "address book and text messages")


class Contact:
    contact_id: str
    name: Text
    department: str = ""
    title: str = ""
    organisation: str = ""
    email: str = ""
    phone: str = ""
    location: str = ""
    note: str = ""


class Message:
    message_id: str
    contact_id: str
    message: str
    timestamp: Created


_DETAILS = ("name", "department", "title", "organisation", "email", "phone", "location", "note")
contacts = service.table("contacts", Contact, "CON", order="name", text=_DETAILS)
messages = service.table("messages", Message, "SMS", order="-timestamp", text=("message",))

search = service.lists(contacts, "search", by=["department"], search=True)
get = service.gets(contacts, "get")
create = service.creates(contacts, "create", fields=_DETAILS)
update = service.updates(contacts, "update", fields=_DETAILS)
delete = service.deletes(contacts, "delete")
list_messages = service.lists(messages, "list_messages", "messages", by=["contact_id"])
list_messages.description += " These are the texts that were sent: those that came in are only on the phone."


@service.tool(creates=messages)
def send_message(context: Context, contact_id: str, message: Text) -> Result:
    """Send a text message to a contact's phone. It cannot be taken back."""
    context.get(contacts, contact_id)
    return {"status": "sent", "record": context.create(messages, contact_id=contact_id, message=message)}


def guests(context: Context, people: list[str]) -> list[str]:
    """The addresses of people given by address or by name, less the user, who is at their own events anyway."""
    me = {context.persona[key].lower() for key in ("name", "email", "work_email")} | {"me"}
    return sorted({_address_of(context, person) for person in people if person.strip().lower() not in me} - me)


def _address_of(context: Context, person: str) -> str:
    if "@" in person:
        try:
            return address(person)
        except ValueError as error:
            raise Refused(f"{error}.") from None
    words = set(person.casefold().split())
    found = [contact for contact in context.rows(contacts) if words <= set(contact["name"].casefold().split())]
    if len(found) != 1 or not found[0]["email"]:
        raise Refused(f"{person!r} does not name exactly one contact with a mail address: give the address instead.")
    return str(found[0]["email"]).lower()
