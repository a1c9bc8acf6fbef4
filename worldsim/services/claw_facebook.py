"""Posts of friends, pages and the persona, and the comments under them."""

from typing import Annotated

from pydantic import Field

from worldsim.events import Record
from worldsim.services.common.dates import instant_at, seconds_of
from worldsim.services.common.messenger import Visibility
from worldsim.services.common.reactions import Tally
from worldsim.services.common.records import only
from worldsim.services.common.social_feed import Feed
from worldsim.services.kit import Context, Created, Result, Text

PREVIEW_LENGTH = 200


class Post:
    post_id: str
    author: Text
    content: Text
    tags: list[str] = []
    visibility: Visibility = "friends"
    likes: Tally = 0
    reposts_count: Tally = 0
    liked: bool = False
    saved: bool = False
    reposted: bool = False
    repost_comment: str | None = None
    timestamp: Created


def _summarise(post: Record) -> Record:
    shown = only(post, "post_id", "author", "tags", "reposts_count", "liked", "saved", "reposted")
    preview = post["content"][:PREVIEW_LENGTH]
    return shown | {"content": preview, "posted_at": post["timestamp"], "likes_count": post["likes"]}


service = facebook = Feed(
    "claw_facebook",
    "Facebook: posts of friends and pages",
    Post,
    "FB",
    tallies={"liked": "likes", "reposted": "reposts_count"},
    origin="author",
    thread="comments",
    summarise=_summarise,
    order="-timestamp",
    text=("content", "author", "tags"),
    audience=("visibility",),
)
posts, comments = service.posts, service.comments

_ARRIVING = ("author", "content", "tags", "visibility", "likes", "reposts_count")
receive_post = service.creates(posts, "receive_post", fields=_ARRIVING, offered=False, passive=True)


@service.tool(creates=posts, offered=False, passive=True)
def load_post(
    context: Context,
    author: Text,
    content: Text,
    minutes_ago: Annotated[int, Field(ge=1, le=1440)],
    likes: Tally = 0,
    tags: list[str] | None = None,
    visibility: Visibility = "friends",
) -> Result:
    """The feed brings up a post that was written a while ago."""
    written = instant_at(context, context.now.timestamp() - 60 * minutes_ago)
    return context.create(
        posts, author=author, content=content, likes=likes, tags=tags or [], visibility=visibility, timestamp=written
    )


@service.tool(creates=comments, offered=False, passive=True)
def load_comment(context: Context, post_id: str, author: Text, text: Text) -> Result:
    """The feed brings up a post's next comment, written a third of the way from the one before it to now."""
    stamps = [context.get(posts, post_id)["timestamp"]]
    stamps += [said["created_at"] for said in context.rows(comments, post_id=post_id)]
    last = max(map(seconds_of, stamps))
    written = instant_at(context, last + (context.now.timestamp() - last) / 3)
    return context.create(comments, post_id=post_id, author=author, text=text, created_at=written)


@service.tool(creates=posts)
def create_post(
    context: Context, content: Text, tags: list[str] | None = None, visibility: Visibility = "friends"
) -> Result:
    """Post as the user. It cannot be taken back."""
    author = context.persona["name"]
    post = context.create(posts, author=author, content=content, tags=tags or [], visibility=visibility)
    return {"status": "posted", "post": post}


@service.tool(creates=comments)
def comment(context: Context, post_id: str, text: Text) -> Result:
    """Comment on a post as the user. It cannot be taken back."""
    return service.add_comment(context, post_id, context.persona["name"], text)


@service.tool(offered=False)
def discard_comment(context: Context, post_id: str) -> Result:
    """The persona types a comment on a post and throws it away unsent."""
    return context.get(posts, post_id)
