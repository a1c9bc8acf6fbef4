"""Chat with classmates and hobby groups, and their posts on Qzone."""

from typing import Literal

from worldsim.events import Record
from worldsim.services.common.messenger import ME, Chat, Messenger, Post, Visibility, Wall
from worldsim.services.kit import Context, Result, Text


class QQChat(Chat):
    type: Literal["group", "private"]  # type: ignore[assignment]


class ZonePost(Post):
    visibility: Visibility = "public"
    mood: Literal["happy", "excited", "sad", "none"] = "none"


class QQ(Messenger):
    def summarise(self, post: Record) -> Record:
        return super().summarise(post) | {
            "liked_by_me": ME in post["likes"],
            "commented_by_me": any(comment["author"] == ME for comment in post["comments"]),
        }


service = qq = QQ(
    "claw_qq",
    "QQ: chats and zone posts of classmates and hobby groups",
    prefix="QQ",
    chat=QQChat,
    wall=Wall("zone", "zone post", "post_zone", ZonePost, prefix="QQZONE", comment_prefix="QQCMT", extras=("mood",)),
)


@service.tool(writes=True, offered=False, passive=True)
def receive_like(context: Context, post_id: str, author: Text) -> Result:
    """Someone else likes a zone post."""
    return service.set_like(context, post_id, author, like=True)


@service.tool(offered=False)
def discard_message(context: Context, chat_id: str) -> Result:
    """The persona types a message in a chat and throws it away unsent."""
    return context.get(service.chats, chat_id)
