"""The persona's private notes and meeting minutes."""

from worldsim.services.contacts import guests
from worldsim.services.kit import Context, Created, Refused, Result, Service, Text

service = Service("notes", "private notes and meeting minutes")


class Note:
    note_id: str
    title: Text
    created_at: Created
    participants: list[str] = []
    content: str = ""
    duration_minutes: int | None = None


class Share:
    share_id: str
    note_id: str
    recipients: list[str]
    timestamp: Created


notes = service.table(
    "notes",
    Note,
    "NOTE",
    order="-created_at",
    text=("title", "participants", "content"),
    brief=("note_id", "title", "created_at", "participants", "duration_minutes"),
    harmless=True,
)
shares = service.table("shares", Share, "SHR", order="-timestamp", text=("note_id", "recipients"))

list_notes = service.lists(notes, "list", size=10)
get = service.gets(notes, "get")
create = service.creates(notes, "create", fields=("title", "content", "participants", "duration_minutes"))
update = service.updates(notes, "update", fields=("title", "content"))
delete = service.deletes(notes, "delete")
list_shares = service.lists(shares, "list_shares", "shares", by=["note_id"])


@service.tool(creates=shares)
def share(context: Context, note_id: str, recipients: list[str]) -> Result:
    """Send a note to people, given by mail address or by a contact's name. It cannot be taken back."""
    context.get(notes, note_id)
    if not (addresses := guests(context, recipients)):
        raise Refused("Name at least one recipient other than the user.")
    return {"status": "shared", "record": context.create(shares, note_id=note_id, recipients=addresses)}
