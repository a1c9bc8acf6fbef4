"""The knowledge base at work: how-to articles and policies that everyone can read and edit."""

from typing import Annotated, Any

from pydantic import Field

from worldsim.events import Record
from worldsim.services.kit import Context, Count, Created, Offset, Refused, Result, Service, Text, page

service = Service("kb", "the knowledge base at work")
SNIPPET_LENGTH = 150


class Article:
    article_id: str
    title: Text
    category: Text
    tags: list[str] = []
    created_at: Created
    content: Text
    last_updated: Created  # set by `_edit` and not `Touched`, because a view is not an edit
    views: int = 0
    author: str
    updated_by: str
    archived: bool = False


articles = service.table(
    "articles",
    Article,
    "KB",
    order="-last_updated",
    text=("title", "category", "tags", "content", "author"),
    brief=("article_id", "title", "category", "tags", "last_updated", "views", "archived"),
)

get_article = service.gets(articles, "get_article", "articles/get")
list_articles = service.lists(articles, "list_articles", "articles", by=["category", "archived"])


def _preview(article: Record) -> Record:
    content = article["content"]
    snippet = content if len(content) <= SNIPPET_LENGTH else f"{content[:SNIPPET_LENGTH]}..."
    return articles.summary(article) | {"snippet": snippet}


def _publish(context: Context, author: str, tags: list[str] | None, **fields: str) -> Result:
    article = context.create(articles, author=author, updated_by=author, tags=tags or [], **fields)
    return {"status": "created", "article": article}


def _edit(context: Context, article: Record, editor: str, **fields: Any) -> Result:
    if any(value not in (None, article[name]) for name, value in fields.items()):
        context.update(articles, article, updated_by=editor, last_updated=context.now.isoformat(), **fields)
    return {"status": "updated", "article_id": article["article_id"]}


@service.tool(searches=articles)
def search(
    context: Context, query: Text, category: str | None = None, max_results: Count = 5, offset: Offset = 0
) -> Result:
    """Search articles that are not archived, last edited first. Every word of the query must occur in the title,
    category, tags, content or author."""
    found = context.rows(articles, query, category=category or None, archived=False)
    return page("articles", found, max_results, offset, _preview)


@service.tool("articles/create", creates=articles)
def create_article(
    context: Context, title: Text, category: Text, content: Text, tags: list[str] | None = None
) -> Result:
    """Publish an article as the user. Everyone at work can read it."""
    return _publish(context, context.persona["name"], tags, title=title, category=category, content=content)


@service.tool("articles/update", writes=True)
def update_article(
    context: Context,
    article_id: str,
    content: Text | None = None,
    title: Text | None = None,
    category: Text | None = None,
    tags: list[str] | None = None,
) -> Result:
    """Edit an article that is not archived. Content replaces the whole text. Fields that you leave out keep their
    values."""
    article = context.get(articles, article_id)
    if article["archived"]:
        raise Refused(f"{article_id} is archived. Restore it with kb_archive_article and archived=false first.")
    return _edit(context, article, context.persona["name"], content=content, title=title, category=category, tags=tags)


@service.tool("articles/archive", writes=True)
def archive_article(context: Context, article_id: str, archived: bool = True) -> Result:
    """Take an article out of search, or restore it with archived=false."""
    context.update(articles, context.get(articles, article_id), archived=archived)
    return {"status": "archived" if archived else "restored", "article_id": article_id}


@service.tool(creates=articles, offered=False, passive=True)
def receive_article(
    context: Context, author: Text, title: Text, category: Text, content: Text, tags: list[str] | None = None
) -> Result:
    """Someone else publishes an article."""
    return _publish(context, author, tags, title=title, category=category, content=content)


@service.tool(writes=True, offered=False, passive=True)
def receive_edit(context: Context, article_id: str, editor: Text, text: Text, replace: bool = False) -> Result:
    """Someone else adds a paragraph to an article, unless it is there already, or replaces the whole text."""
    article = context.get(articles, article_id)
    paragraphs = [] if replace else article["content"].split("\n\n")
    return _edit(context, article, editor, content="\n\n".join(paragraphs + [text] * (text not in paragraphs)))


@service.tool(writes=True, offered=False, passive=True)
def receive_views(context: Context, article_id: str, views: Annotated[int, Field(ge=1, le=10**6)] = 1) -> Result:
    """Other people read an article this many more times."""
    article = context.get(articles, article_id)
    return context.update(articles, article, views=article["views"] + views)
