"""What every feed has: posts to like, save and repost, and their comments. Facebook and the news are one each."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from worldsim.events import Record
from worldsim.services.common.reactions import Reactions, SortBy, Tally, ranked
from worldsim.services.common.records import having
from worldsim.services.common.writing import tagged
from worldsim.services.kit import Context, Count, Created, Offset, Result, Service, Text, page
from worldsim.services.kit.tool import Parameter

_MARKS = ("liked", "saved", "reposted")


class Comment:
    comment_id: str
    post_id: str
    author: Text
    text: Text
    created_at: Created


class Feed(Service):
    """`origin` is the column that says who a post is from, and `thread` the key under which its comments are shown.

    Browsing is narrowed by the columns `browse_by`, and a search by `search_by`. `options` are the posts' table's.
    """

    def __init__(
        self,
        name: str,
        description: str,
        row: type,
        prefix: str,
        *,
        tallies: Mapping[str, str],
        origin: str,
        thread: str,
        summarise: Callable[[Record], Record] | None = None,
        browse_by: Sequence[str] = (),
        search_by: Sequence[str] = (),
        **options: Any,
    ) -> None:
        super().__init__(name, description)
        self.thread = thread
        self.posts = posts = self.table("posts", row, prefix, **options)
        self.comments = comments = self.table(
            "comments", Comment, f"{prefix}CMT", order="-created_at", text=("text", "author")
        )
        reactions, show = Reactions(posts, **tallies), summarise or posts.summary
        self.invariant(reactions.miscounts)
        paging = {"max_results": Parameter(Count, 20), "offset": Parameter(Offset, 0)}

        def filters(*columns: str) -> dict[str, Parameter]:
            return {column: Parameter(posts.types[column] | None, None) for column in columns}

        def browse(
            context: Context, tag: str | None, sort_by: SortBy, max_results: int, offset: int, **equal: Any
        ) -> Result:
            part = {origin: equal.pop(origin)}
            found = tagged(having(context.rows(posts, **equal), **part), [tag])
            return page("posts", ranked(found, sort_by, tallies["liked"]), max_results, offset, show)

        def search(context: Context, query: str, max_results: int, offset: int, **equal: Any) -> Result:
            return page("posts", context.rows(posts, query, **equal), max_results, offset, show)

        parameters = dict.fromkeys(("tag", origin), Parameter(str | None, None)) | filters(*browse_by, *_MARKS)
        parameters |= {"sort_by": Parameter(SortBy, "recent"), **paging}
        about = f"List posts, latest first, or most liked first if sort_by is hot. Part of the {origin}'s name will do."
        self.browse = self._add("browse", "", about, parameters, browse)

        parameters = {"query": Parameter(Text), **filters(*search_by), **paging}
        about = f"Search posts, latest first. Every word of the query must occur in: {', '.join(posts.text)}."
        self.search = posts.searched_by = self._add("search", "", about, parameters, search)
        self.list_comments = self.lists(comments, "list_comments", by=("post_id",))

        @self.tool(opens=posts)
        def get_post(context: Context, post_id: str, max_comments: Count = 50) -> Result:
            """Read a post in full, with its last comments."""
            post, said = context.get(posts, post_id), context.rows(comments, post_id=post_id)
            return self.describe(post, said[:max_comments]) | {"comments_count": len(said)}

        @self.tool(writes=True)
        def like(context: Context, post_id: str, undo: bool = False) -> Result:
            """Like a post, or take the like back."""
            return reactions.mark(context, post_id, "liked", undo)

        @self.tool(writes=True)
        def save(context: Context, post_id: str, undo: bool = False) -> Result:
            """Save a post for later, or take it off the saved list."""
            return reactions.mark(context, post_id, "saved", undo)

        @self.tool(writes=True)
        def repost(context: Context, post_id: str, repost_comment: str | None = None) -> Result:
            """Share a post with the user's followers, once. It cannot be taken back."""
            return reactions.mark(context, post_id, "reposted", repost_comment=repost_comment or None)

        @self.tool(creates=comments, offered=False, passive=True)
        def receive_comment(context: Context, post_id: str, author: Text, text: Text) -> Result:
            """Someone else comments on a post."""
            return self.add_comment(context, post_id, author, text)

        @self.tool(writes=True, offered=False, passive=True)
        def receive_reactions(context: Context, post_id: str, likes: Tally = 0, reposts: Tally = 0) -> Result:
            """That many more people like and repost a post."""
            return reactions.add(context, post_id, {"liked": likes, "reposted": reposts})

        @self.tool(offered=False)
        def discard_repost(context: Context, post_id: str) -> Result:
            """The persona begins to share a post and thinks better of it."""
            return context.get(posts, post_id)

        self.get_post, self.like, self.save, self.repost = get_post, like, save, repost
        self.receive_comment, self.receive_reactions = receive_comment, receive_reactions
        self.discard_repost = discard_repost

    def describe(self, post: Record, said: list[Record]) -> Record:
        """A post with its comments, which come latest first and are shown earliest first."""
        return post | {self.thread: said[::-1]}

    def add_comment(self, context: Context, post_id: str, author: str, text: str) -> Result:
        context.get(self.posts, post_id)
        comment = context.create(self.comments, post_id=post_id, author=author, text=text)
        return {"status": "commented", "comment": comment}
