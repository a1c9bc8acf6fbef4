"""What every mail account has. gmail and workmail are one each."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from worldsim.services.common.dates import today
from worldsim.services.kit import Address, Context, Count, Created, Offset, Result, Service, page
from worldsim.services.kit.fields import address

DEFAULT_DAYS_BACK = 7


def _recipients(text: str) -> str:
    text = text.replace(";", ",").strip(", ")
    parts = text.split(",")
    if "<" in text:
        from email.utils import getaddresses

        parts = [found for _, found in getaddresses([text])] or parts
    return ", ".join(sorted(set(map(address, parts))))


Recipients = Annotated[str, AfterValidator(_recipients), Field(description="Mail addresses, separated by commas.")]


class Message:
    message_id: str
    from_: str
    from_name: str
    to: str
    subject: str
    date: Created
    body: str
    labels: list[str]
    is_read: bool = False
    reply_to_message_id: str | None = None


class Draft:
    draft_id: str
    to: str
    subject: str
    body: str
    reply_to_message_id: str | None = None
    saved_at: Created


class Mailbox(Service):
    """`owner` is the persona's key that holds this account's address."""

    def __init__(self, name: str, description: str, prefix: str, owner: str) -> None:
        super().__init__(name, description)
        self.messages = messages = self.table(
            "messages",
            Message,
            f"{prefix}MSG",
            order="-date",
            text=("subject", "from", "from_name", "to", "body"),
            brief=("message_id", "from", "to", "subject", "date", "is_read", "labels"),
            harmless_columns=("is_read",),
        )
        self.drafts = drafts = self.table(
            "drafts", Draft, f"{prefix}DRF", order="-saved_at", text=("to", "subject", "body"), harmless=True
        )

        def check_reply(context: Context, message_id: str | None) -> str | None:
            return context.get(messages, message_id)["message_id"] if message_id else None

        @self.tool("messages", searches=messages)
        def list_messages(
            context: Context,
            query: str | None = None,
            days_back: Annotated[int, Field(ge=0, le=36500)] | None = None,
            label: Literal["inbox", "sent"] | None = None,
            max_results: Count = 20,
            offset: Offset = 0,
        ) -> Result:
            """List received and sent mail, latest first. Every word of the query must occur in the subject, sender,
            recipients or body. Without days_back, a query covers all mail and a plain list the last 7 days."""
            found = context.rows(messages, query)
            if days_back is not None or not query:
                since = today(context, -(DEFAULT_DAYS_BACK if days_back is None else days_back))
                found = [message for message in found if message["date"] >= since]
            if label:
                found = [message for message in found if label in message["labels"]]
            return page("messages", found, max_results, offset, messages.summary)

        @self.tool("send", creates=messages)
        def send_message(
            context: Context, to: Recipients, subject: str, body: str, reply_to_message_id: str | None = None
        ) -> Result:
            """Send a mail from this account. It cannot be taken back."""
            sent = context.create(
                messages,
                **{"from": context.persona[owner]},
                from_name=context.persona["name"],
                to=to,
                subject=subject,
                body=body,
                labels=["sent"],
                is_read=True,
                reply_to_message_id=check_reply(context, reply_to_message_id),
            )
            return {"status": "sent", "message": sent}

        @self.tool("drafts/save", creates=drafts)
        def save_draft(
            context: Context, to: Recipients, subject: str, body: str, reply_to_message_id: str | None = None
        ) -> Result:
            """Save a draft. Nobody receives it."""
            reply_to = check_reply(context, reply_to_message_id)
            draft = context.create(drafts, to=to, subject=subject, body=body, reply_to_message_id=reply_to)
            return {"status": "draft_saved", "draft": draft}

        @self.tool("messages/mark", writes=True)
        def mark_read(context: Context, message_id: str, is_read: bool = True) -> Result:
            """Mark a mail as read or unread."""
            context.update(messages, context.get(messages, message_id), is_read=is_read)
            return {"status": "ok", "message_id": message_id, "is_read": is_read}

        @self.tool(creates=messages, offered=False, passive=True)
        def receive_message(
            context: Context,
            sender: Address,
            name: str,
            subject: str,
            body: str,
            reply_to_message_id: str | None = None,
        ) -> Result:
            """A mail arrives."""
            return context.create(
                messages,
                **{"from": sender},
                from_name=name,
                to=context.persona[owner],
                subject=subject,
                body=body,
                labels=["inbox"],
                reply_to_message_id=check_reply(context, reply_to_message_id),
            )

        @self.tool(writes=True, offered=False)
        def read_message(context: Context, message_id: str) -> Result:
            """The persona opens a mail, which marks it as read."""
            return context.update(messages, context.get(messages, message_id), is_read=True)

        @self.tool(offered=False)
        def discard_reply(context: Context, message_id: str) -> Result:
            """The persona types a reply to a mail and throws it away unsent."""
            return context.get(messages, message_id)

        self.list_messages, self.send_message, self.save_draft = list_messages, send_message, save_draft
        self.mark_read, self.receive_message = mark_read, receive_message
        self.read_message, self.discard_reply = read_message, discard_reply
        self.get_message = self.gets(messages, "get_message", "messages/get")
        self.list_drafts = self.lists(drafts, "list_drafts", "drafts")
        self.delete_draft = self.deletes(drafts, "delete_draft", "drafts/delete")
