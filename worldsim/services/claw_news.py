"""A news feed: stories, how far they can be trusted, and what readers say."""

from typing import Literal

from worldsim.services.common.reactions import Tally
from worldsim.services.common.social_feed import Feed
from worldsim.services.kit import Created, Text


class Story:
    post_id: str
    title: Text
    content: Text
    source: Text
    author: Text
    category: Literal["Politics", "Business", "Tech", "Sports", "Health", "World", "Local", "Entertainment"]
    tags: list[str] = []
    posted_at: Created
    is_breaking: bool = False
    credibility: Literal["verified", "unverified", "disputed"] = "verified"
    likes_count: Tally = 0
    reposts_count: Tally = 0
    saves_count: Tally = 0
    liked: bool = False
    saved: bool = False
    reposted: bool = False
    repost_comment: str | None = None


_TALLIES = {"liked": "likes_count", "reposted": "reposts_count", "saved": "saves_count"}
_REVISABLE = ("title", "content", "is_breaking", "credibility")

service = news = Feed(
    "claw_news",
    "news feed",
    Story,
    "NEWS",
    tallies=_TALLIES,
    origin="source",
    thread="top_comments",
    browse_by=("category", "is_breaking", "credibility"),
    search_by=("category",),
    order="-posted_at",
    text=("title", "content", "source", "author", "tags"),
    brief=[name for name in Story.__annotations__ if name not in ("content", "repost_comment")],
)
posts, comments = service.posts, service.comments

_ARRIVING = (*_REVISABLE, "source", "author", "category", "tags", *_TALLIES.values())
receive_post = service.creates(posts, "receive_post", fields=_ARRIVING, offered=False, passive=True)
revise_post = service.updates(posts, "revise_post", fields=_REVISABLE, offered=False, passive=True)
