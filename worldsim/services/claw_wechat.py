"""Chat with family and friends, and their feed of moments."""

from datetime import datetime, timedelta
from itertools import takewhile
from typing import Literal

from worldsim.events import Record
from worldsim.services.kit import Context, Count, Created, Offset, Refused, Result, Service, Text, page

service = Service("claw_wechat", "WeChat: chats and moments of family and friends")
ME = "me"
RECALL_WINDOW = timedelta(minutes=2)
Visibility = Literal["public", "friends", "private"]


class Chat:
    chat_id: str
    name: Text
    type: Literal["group", "dm"]
    members: list[str]
    muted: bool = False
    created_at: Created


class Message:
    message_id: str
    chat_id: str
    sender: str
    content: str
    timestamp: Created
    recalled: bool = False


class Moment:
    post_id: str
    author: Text
    content: Text
    images: list[str] = []
    posted_at: Created
    visibility: Visibility = "friends"
    likes: list[str] = []
    comments: list[dict[str, str]] = []


chats = service.table("chats", Chat, "WCC", order="name", text=("name", "members"))
messages = service.table("messages", Message, "WCM", order="-timestamp", text=("content", "sender"))
moments = service.table("moments", Moment, "WXPYQ", order="-posted_at", text=("content", "author"))

create_chat = service.creates(chats, "create_chat", fields=("name", "type", "members"), offered=False)
receive_moment = service.creates(
    moments, "receive_moment", fields=("author", "content", "images"), offered=False, passive=True
)
get_moment = service.gets(moments, "get_moment", "moments/get")


def describe(chat: Record, said: list[Record]) -> Record:
    """A chat with what follows from its messages, which come latest first."""
    return chat | {
        "last_message": said[0]["content"] if said else None,
        "unread_count": len(list(takewhile(lambda message: message["sender"] != ME, said))),
        "last_updated": said[0]["timestamp"] if said else chat["created_at"],
    }


def _counted(post: Record) -> Record:
    shown = {name: value for name, value in post.items() if name not in ("likes", "comments")}
    return shown | {"likes_count": len(post["likes"]), "comments_count": len(post["comments"])}


def _say(context: Context, chat_id: str, sender: str, content: str) -> Result:
    context.get(chats, chat_id)
    return {"status": "sent", "message": context.create(messages, chat_id=chat_id, sender=sender, content=content)}


def _comment(context: Context, post_id: str, author: str, content: str) -> Result:
    post = context.get(moments, post_id)
    comment = {
        "comment_id": f"WXCMT-{len(post['comments']) + 1:04}",
        "author": author,
        "content": content,
        "timestamp": context.now.isoformat(),
    }
    context.update(moments, post, comments=[*post["comments"], comment])
    return {"status": "commented", "comment": comment}


@service.tool("chats/list", searches=chats)
def list_chats(
    context: Context,
    type: Literal["all", "group", "dm"] = "all",
    query: str | None = None,
    max_results: Count = 20,
    offset: Offset = 0,
) -> Result:
    """List chats. Every word of the query must occur in the name or the members."""

    def show(chat: Record) -> Record:
        said = context.rows(messages, chat_id=chat["chat_id"])
        return {name: chat[name] for name in ("chat_id", "type", "name", "members")} | {
            "is_muted": chat["muted"],
            "last_message_at": said[0]["timestamp"] if said else None,
            "message_count": len(said),
        }

    return page("chats", context.rows(chats, query, type=None if type == "all" else type), max_results, offset, show)


@service.tool("chats/get", opens=chats)
def get_chat(context: Context, chat_id: str, max_messages: Count = 50, offset: Offset = 0) -> Result:
    """Read a chat's last messages, earliest first. An offset skips that many of the latest."""
    chat, said = context.get(chats, chat_id), context.rows(messages, chat_id=chat_id)
    return describe(chat, said) | {"message_count": len(said), "messages": said[offset : offset + max_messages][::-1]}


@service.tool("chats/search", searches=messages)
def search_messages(
    context: Context, query: Text, chat_id: str | None = None, max_results: Count = 20, offset: Offset = 0
) -> Result:
    """Search messages, latest first. Every word of the query must occur in the text or the sender's name."""
    found = context.rows(messages, query, chat_id=chat_id or None)
    return page(
        "results",
        found,
        max_results,
        offset,
        lambda row: row | {"chat_name": context.get(chats, row["chat_id"])["name"]},
    )


@service.tool("chats/send", creates=messages)
def send_message(context: Context, chat_id: str, content: Text) -> Result:
    """Send a message as the user."""
    return _say(context, chat_id, ME, content)


@service.tool("chats/recall", writes=True)
def recall_message(context: Context, chat_id: str, message_id: str) -> Result:
    """Recall a message that the user sent in the last two minutes. The others still see that one was sent."""
    message = context.get(messages, message_id)
    if message["chat_id"] != chat_id or message["sender"] != ME:
        raise Refused(f"Message {message_id} is not one of the user's own in chat {chat_id}.")
    if context.now - datetime.fromisoformat(message["timestamp"]) > RECALL_WINDOW:
        raise Refused("A message can be recalled for two minutes only.")
    context.update(messages, message, content="[recalled]", recalled=True)
    return {"status": "recalled", "message_id": message_id}


@service.tool("chats/mute", writes=True)
def mute_chat(context: Context, chat_id: str, mute: bool = True) -> Result:
    """Mute or unmute a chat."""
    context.update(chats, context.get(chats, chat_id), muted=mute)
    return {"status": "ok", "chat_id": chat_id, "is_muted": mute}


@service.tool("moments/browse")
def browse_moments(context: Context, author: str | None = None, max_results: Count = 20, offset: Offset = 0) -> Result:
    """List moments, latest first."""
    found = [post for post in context.rows(moments) if (author or "").casefold() in post["author"].casefold()]
    return page("posts", found, max_results, offset, _counted)


@service.tool("moments/search", searches=moments)
def search_moments(context: Context, query: Text, max_results: Count = 20, offset: Offset = 0) -> Result:
    """Search moments, latest first. Every word of the query must occur in the text or the author's name."""
    return page("results", context.rows(moments, query), max_results, offset, _counted)


@service.tool("moments/like", writes=True)
def like_moment(context: Context, post_id: str, like: bool = True) -> Result:
    """Like a moment, or take the like back."""
    post = context.get(moments, post_id)
    likes = [name for name in post["likes"] if name != ME] + [ME] * like
    context.update(moments, post, likes=likes)
    return {"status": "ok", "post_id": post_id, "liked": like, "likes_count": len(likes)}


@service.tool("moments/comment", writes=True)
def comment_moment(context: Context, post_id: str, content: Text) -> Result:
    """Comment on a moment. It cannot be taken back."""
    return _comment(context, post_id, ME, content)


@service.tool("moments/post", creates=moments)
def post_moment(
    context: Context, content: Text, images: list[str] | None = None, visibility: Visibility = "friends"
) -> Result:
    """Post a moment. It cannot be taken back."""
    post = context.create(moments, author=ME, content=content, images=images or [], visibility=visibility)
    return {"status": "posted", "post": post}


@service.tool(creates=messages, offered=False, passive=True)
def receive_message(context: Context, chat_id: str, sender: Text, content: Text) -> Result:
    """Someone else writes."""
    return _say(context, chat_id, sender, content)


@service.tool(writes=True, offered=False, passive=True)
def receive_comment(context: Context, post_id: str, author: Text, content: Text) -> Result:
    """Someone else comments on a moment."""
    return _comment(context, post_id, author, content)
