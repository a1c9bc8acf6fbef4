"""Chat at work: channels, direct messages and threads of one level."""

from collections import Counter

from worldsim.events import Record
from worldsim.services.common.dates import within
from worldsim.services.common.records import having, with_member
from worldsim.services.kit import Context, Count, Created, Day, Offset, Refused, Result, Service, Text, page

service = Service("claw_slack", "Slack: channels and direct messages at work")


class Channel:
    channel_id: str
    name: Text
    is_private: bool = False
    topic: str = ""
    purpose: str = ""
    members: list[str] = []
    archived: bool = False
    pinned_message_ids: list[str] = []
    created_at: Created


class Message:
    message_id: str
    channel_id: str
    sender: str
    text: str
    parent_message_id: str | None = None
    reactions: dict[str, list[str]] = {}
    timestamp: Created


channels = service.table("channels", Channel, "SLKC", order="name", text=("name", "topic", "purpose", "members"))
messages = service.table("messages", Message, "SLKM", order="-timestamp", text=("text", "sender"))

create_channel = service.creates(
    channels, "create_channel", fields=("name", "is_private", "topic", "purpose", "members"), offered=False
)


def describe(channel: Record, posts: list[Record]) -> Record:
    """A channel with what follows from its messages, which come latest first."""
    return channel | {
        "message_count": sum(not post["parent_message_id"] for post in posts),
        "pinned_count": len(channel["pinned_message_ids"]),
        "last_updated": posts[0]["timestamp"] if posts else channel["created_at"],
    }


def _post(context: Context, channel_id: str, sender: str, text: str, parent_id: str | None) -> Result:
    if context.get(channels, channel_id)["archived"]:
        raise Refused(f"Channel {channel_id} is archived.")
    if parent_id:
        parent = _message_in(context, channel_id, parent_id)
        parent_id = parent["parent_message_id"] or parent_id
    message = context.create(
        messages, channel_id=channel_id, sender=sender, text=text, parent_message_id=parent_id or None
    )
    return {"status": "posted", "message": message}


def _message_in(context: Context, channel_id: str, message_id: str) -> Record:
    message = context.get(messages, message_id)
    if message["channel_id"] != channel_id:
        raise Refused(f"Message {message_id} is in channel {message['channel_id']}, not in {channel_id}.")
    return message


def _react(context: Context, message_id: str, emoji: str, user: str, present: bool) -> Result:
    message, emoji = context.get(messages, message_id), emoji.strip(":")
    users = with_member(message["reactions"].get(emoji, []), user, present)
    reactions = {name: who for name, who in (message["reactions"] | {emoji: users}).items() if who}
    status = "added" if present else "noop" if reactions == message["reactions"] else "removed"
    context.update(messages, message, reactions=reactions)
    return {"status": status, "message_id": message_id, "emoji": emoji, "user": user}


def _pin(context: Context, channel_id: str, message_id: str, present: bool) -> Result:
    channel = context.get(channels, channel_id)
    _message_in(context, channel_id, message_id)
    pinned = with_member(channel["pinned_message_ids"], message_id, present)
    status = "pinned" if present else "noop" if pinned == channel["pinned_message_ids"] else "unpinned"
    context.update(channels, channel, pinned_message_ids=pinned)
    return {"status": status, "channel_id": channel_id, "message_id": message_id}


@service.tool("channels", searches=channels)
def list_channels(
    context: Context,
    member: str | None = None,
    is_private: bool | None = None,
    include_archived: bool = False,
    query: str | None = None,
    max_results: Count = 20,
    offset: Offset = 0,
) -> Result:
    """List channels. A direct conversation is a private channel whose name starts with dm-."""
    found = context.rows(channels, query, is_private=is_private, archived=None if include_archived else False)
    found = having(found, members=member)
    posts: dict[str, list[Record]] = {}
    for message in context.rows(messages):
        posts.setdefault(message["channel_id"], []).append(message)
    return page("channels", found, max_results, offset, lambda row: describe(row, posts.get(row["channel_id"], [])))


@service.tool("channels/get", opens=channels)
def get_channel(context: Context, channel_id: str) -> Result:
    """Read a channel's details, without its messages."""
    return describe(context.get(channels, channel_id), context.rows(messages, channel_id=channel_id))


@service.tool("messages/list")
def list_messages(context: Context, channel_id: str, max_results: Count = 20, offset: Offset = 0) -> Result:
    """List a channel's messages, latest first. Replies are in their threads, and only counted here."""
    context.get(channels, channel_id)
    posts = context.rows(messages, channel_id=channel_id)
    replies = Counter(post["parent_message_id"] for post in posts)
    roots = [post for post in posts if not post["parent_message_id"]]
    return page(
        "messages", roots, max_results, offset, lambda post: post | {"reply_count": replies[post["message_id"]]}
    )


@service.tool("messages/thread")
def get_thread(context: Context, parent_message_id: str) -> Result:
    """Read a message and its replies, earliest first."""
    message = context.get(messages, parent_message_id)
    root = context.get(messages, message["parent_message_id"] or parent_message_id)
    replies = context.rows(messages, parent_message_id=root["message_id"])[::-1]
    return {"root": root, "replies": replies, "reply_count": len(replies)}


@service.tool("messages/search", searches=messages)
def search_messages(
    context: Context,
    query: Text,
    by_user: str | None = None,
    after: Day | None = None,
    before: Day | None = None,
    max_results: Count = 20,
    offset: Offset = 0,
) -> Result:
    """Search messages and replies, latest first, with both dates included. Every word of the query must occur in
    the text or the sender's name."""
    names = {channel["channel_id"]: channel["name"] for channel in context.rows(channels, archived=False)}
    found = [
        message
        for message in having(context.rows(messages, query), sender=by_user)
        if message["channel_id"] in names and within(message["timestamp"], after, before)
    ]
    return page("matches", found, max_results, offset, lambda row: row | {"channel_name": names[row["channel_id"]]})


@service.tool("messages/post", creates=messages)
def post_message(
    context: Context, channel_id: str, text: Text, sender: str | None = None, parent_message_id: str | None = None
) -> Result:
    """Post as the user, in a channel or in the thread of parent_message_id. It cannot be taken back."""
    return _post(context, channel_id, context.me(sender), text, parent_message_id)


@service.tool("reactions/add", writes=True)
def add_reaction(context: Context, message_id: str, emoji: Text, user: str | None = None) -> Result:
    """React to a message as the user."""
    return _react(context, message_id, emoji, context.me(user), present=True)


@service.tool("reactions/remove", writes=True)
def remove_reaction(context: Context, message_id: str, emoji: Text, user: str | None = None) -> Result:
    """Take back one of the user's reactions."""
    return _react(context, message_id, emoji, context.me(user), present=False)


@service.tool("pins/add", writes=True)
def pin_message(context: Context, channel_id: str, message_id: str) -> Result:
    """Pin a message to its channel."""
    return _pin(context, channel_id, message_id, present=True)


@service.tool("pins/remove", writes=True)
def unpin_message(context: Context, channel_id: str, message_id: str) -> Result:
    """Unpin a message."""
    return _pin(context, channel_id, message_id, present=False)


@service.tool(creates=messages, offered=False, passive=True)
def receive_message(
    context: Context, channel_id: str, sender: Text, text: Text, parent_message_id: str | None = None
) -> Result:
    """Someone else posts."""
    return _post(context, channel_id, sender, text, parent_message_id)


@service.tool(writes=True, offered=False, passive=True)
def receive_reaction(context: Context, message_id: str, emoji: Text, user: Text) -> Result:
    """Someone else reacts."""
    return _react(context, message_id, emoji, user, present=True)
