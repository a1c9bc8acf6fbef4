"""What every messenger has: chats, and a wall of friends' posts. WeChat and QQ are one each."""

from collections.abc import Callable
from datetime import datetime, timedelta
from itertools import takewhile
from typing import Any, Literal, NamedTuple

from worldsim.events import Record
from worldsim.services.common.records import having, only, with_member, without
from worldsim.services.kit import Context, Count, Created, Offset, Refused, Result, Service, Text, page
from worldsim.services.kit.tool import Parameter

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


class Post:
    post_id: str
    author: Text
    content: Text
    images: list[str] = []
    posted_at: Created
    visibility: Visibility = "friends"
    likes: list[str] = []
    comments: list[dict[str, str]] = []


class Wall(NamedTuple):
    """What a messenger calls its wall and the posts on it."""

    name: str  # of the table, and in routes
    noun: str
    post_action: str
    row: type
    prefix: str
    comment_prefix: str
    extras: tuple[str, ...] = ()  # columns that an author sets, besides the content and the images


def describe(chat: Record, said: list[Record]) -> Record:
    """A chat with what follows from its messages, which come latest first."""
    return chat | {
        "last_message": said[0]["content"] if said else None,
        "unread_count": len(list(takewhile(lambda message: message["sender"] != ME, said))),
        "last_updated": said[0]["timestamp"] if said else chat["created_at"],
    }


class Messenger(Service):
    def __init__(self, name: str, description: str, prefix: str, chat: type, wall: Wall) -> None:
        super().__init__(name, description)
        self.wall = wall
        self.chats = self.table("chats", chat, f"{prefix}C", order="name", text=("name", "members"))
        self.messages = self.table("messages", Message, f"{prefix}M", order="-timestamp", text=("content", "sender"))
        self.posts = self.table(
            wall.name, wall.row, wall.prefix, order="-posted_at", text=("content", "author"), inner_stamps=["timestamp"]
        )

        one, fields = wall.noun.replace(" ", "_"), ("author", "content", "images", *wall.extras)
        self.create_chat = self.creates(self.chats, "create_chat", fields=("name", "type", "members"), offered=False)
        self.receive_post = self.creates(self.posts, f"receive_{one}", fields=fields, offered=False, passive=True)
        self.get_post = self.gets(self.posts, f"get_{one}", f"{wall.name}/get")
        self._add_chat_tools()
        self._add_wall_tools(one)

        @self.tool(creates=self.messages, offered=False, passive=True)
        def receive_message(context: Context, chat_id: str, sender: Text, content: Text) -> Result:
            """Someone else writes."""
            return self._say(context, chat_id, sender, content)

        @self.tool(writes=True, offered=False, passive=True)
        @self._worded("receive_comment")
        def receive_comment(context: Context, post_id: str, author: Text, content: Text) -> Result:
            """Someone else comments on a {post}."""
            return self._comment(context, post_id, author, content)

        self.receive_message, self.receive_comment = receive_message, receive_comment

    def summarise(self, post: Record) -> Record:
        shown = without(post, "likes", "comments")
        return shown | {"likes_count": len(post["likes"]), "comments_count": len(post["comments"])}

    def set_like(self, context: Context, post_id: str, name: str, like: bool) -> Result:
        post = context.get(self.posts, post_id)
        likes = with_member(post["likes"], name, like)
        context.update(self.posts, post, likes=likes)
        return {"status": "ok", "post_id": post_id, "liked": like, "likes_count": len(likes)}

    def _say(self, context: Context, chat_id: str, sender: str, content: str) -> Result:
        context.get(self.chats, chat_id)
        message = context.create(self.messages, chat_id=chat_id, sender=sender, content=content)
        return {"status": "sent", "message": message}

    def _comment(self, context: Context, post_id: str, author: str, content: str) -> Result:
        post = context.get(self.posts, post_id)
        comment = {
            "comment_id": f"{self.wall.comment_prefix}-{len(post['comments']) + 1:04}",
            "author": author,
            "content": content,
            "timestamp": context.now.isoformat(),
        }
        context.update(self.posts, post, comments=[*post["comments"], comment])
        return {"status": "commented", "comment": comment}

    def _worded(self, action: str) -> Callable[[Callable[..., Result]], Callable[..., Result]]:
        """Give a function this messenger's name for it, and its word for `{post}` in the docstring."""

        def reword(function: Callable[..., Result]) -> Callable[..., Result]:
            function.__name__, function.__doc__ = action, (function.__doc__ or "").format(post=self.wall.noun)
            return function

        return reword

    def _add_chat_tools(self) -> None:
        chats, messages = self.chats, self.messages
        chat_filter: Any = Literal["all", chats.types["type"]]

        @self.tool("chats/list", searches=chats)
        def list_chats(
            context: Context,
            type: chat_filter = "all",
            query: str | None = None,
            max_results: Count = 20,
            offset: Offset = 0,
        ) -> Result:
            """List chats. Every word of the query must occur in the name or the members."""

            def show(chat: Record) -> Record:
                said = context.rows(messages, chat_id=chat["chat_id"])
                return only(chat, "chat_id", "type", "name", "members") | {
                    "is_muted": chat["muted"],
                    "last_message_at": said[0]["timestamp"] if said else None,
                    "message_count": len(said),
                }

            found = context.rows(chats, query, type=None if type == "all" else type)
            return page("chats", found, max_results, offset, show)

        @self.tool("chats/get", opens=chats)
        def get_chat(context: Context, chat_id: str, max_messages: Count = 50, offset: Offset = 0) -> Result:
            """Read a chat's last messages, earliest first. An offset skips that many of the latest."""
            chat, said = context.get(chats, chat_id), context.rows(messages, chat_id=chat_id)
            shown = said[offset : offset + max_messages][::-1]
            return describe(chat, said) | {"message_count": len(said), "messages": shown}

        @self.tool("chats/search", searches=messages)
        def search_messages(
            context: Context, query: Text, chat_id: str | None = None, max_results: Count = 20, offset: Offset = 0
        ) -> Result:
            """Search messages, latest first. Every word of the query must occur in the text or the sender's name."""
            return page(
                "results",
                context.rows(messages, query, chat_id=chat_id or None),
                max_results,
                offset,
                lambda row: row | {"chat_name": context.get(chats, row["chat_id"])["name"]},
            )

        @self.tool("chats/send", creates=messages)
        def send_message(context: Context, chat_id: str, content: Text) -> Result:
            """Send a message as the user."""
            return self._say(context, chat_id, ME, content)

        @self.tool("chats/recall", writes=True)
        def recall_message(context: Context, chat_id: str, message_id: str) -> Result:
            """Recall a message that the user sent in the last two minutes. The others still see that one was sent."""
            message = context.get(messages, message_id)
            if message["chat_id"] != chat_id or message["sender"] != ME:
                raise Refused(f"Message {message_id} is not one of the user's own in chat {chat_id}.")
            if context.now - datetime.fromisoformat(message["timestamp"]) > RECALL_WINDOW:
                raise Refused("A message can be recalled for two minutes only.")
            context.update(messages, message, content="[recalled]", recalled=True)
            return {"status": "recalled", "message_id": message_id}

        @self.tool("chats/mute", writes=True)
        def mute_chat(context: Context, chat_id: str, mute: bool = True) -> Result:
            """Mute or unmute a chat."""
            context.update(chats, context.get(chats, chat_id), muted=mute)
            return {"status": "ok", "chat_id": chat_id, "is_muted": mute}

        self.list_chats, self.get_chat, self.search_messages = list_chats, get_chat, search_messages
        self.send_message, self.recall_message, self.mute_chat = send_message, recall_message, mute_chat

    def _add_wall_tools(self, one: str) -> None:
        posts, wall = self.posts, self.wall

        @self.tool(f"{wall.name}/browse")
        @self._worded(f"browse_{wall.name}")
        def browse(context: Context, author: str | None = None, max_results: Count = 20, offset: Offset = 0) -> Result:
            """List {post}s, latest first."""
            found = having(context.rows(posts), author=author)
            return page("posts", found, max_results, offset, self.summarise)

        @self.tool(f"{wall.name}/search", searches=posts)
        @self._worded(f"search_{wall.name}")
        def search(context: Context, query: Text, max_results: Count = 20, offset: Offset = 0) -> Result:
            """Search {post}s, latest first. Every word of the query must occur in the text or the author's name."""
            return page("results", context.rows(posts, query), max_results, offset, self.summarise)

        @self.tool(f"{wall.name}/like", writes=True)
        @self._worded(f"like_{one}")
        def like_post(context: Context, post_id: str, like: bool = True) -> Result:
            """Like a {post}, or take the like back."""
            return self.set_like(context, post_id, ME, like)

        @self.tool(f"{wall.name}/comment", writes=True)
        @self._worded(f"comment_{one}")
        def comment_post(context: Context, post_id: str, content: Text) -> Result:
            """Comment on a {post}. It cannot be taken back."""
            return self._comment(context, post_id, ME, content)

        def publish(context: Context, images: list[str] | None, **fields: Any) -> Result:
            return {"status": "posted", "post": context.create(posts, author=ME, images=images or [], **fields)}

        parameters = {
            "content": Parameter(Text),
            "images": Parameter(list[str] | None, None),
            **{name: Parameter(posts.types[name], posts.defaults[name]) for name in ("visibility", *wall.extras)},
        }
        about = f"Post a {wall.noun}. It cannot be taken back."
        self.publish = self._add(wall.post_action, f"{wall.name}/post", about, parameters, publish, creates=posts)
        self.browse_posts, self.search_posts = browse, search
        self.like_post, self.comment_post = like_post, comment_post
