"""A feed reader, and the newsletters that the persona sends from it."""

from collections.abc import Iterator

from worldsim.events import Record
from worldsim.services.kit import Address, Context, Count, Created, Offset, Result, Service, Text, page

service = Service("rss", "news feeds and the user's newsletters")


class Article:
    article_id: str
    title: Text
    source: Text
    category: Text
    published_at: Created
    summary: str
    content: str
    relevance_tags: list[str] = []
    word_count: int
    read: bool = False
    starred: bool = False


class Newsletter:
    newsletter_id: str
    title: Text
    content: Text
    recipients: list[Address]
    timestamp: Created


articles = service.table(
    "articles",
    Article,
    "RSS",
    order="-published_at",
    text=("title", "source", "summary", "content", "relevance_tags"),
    brief=("article_id", "title", "source", "category", "published_at", "summary", "word_count", "read", "starred"),
    harmless_columns=("read",),
)
newsletters = service.table(
    "newsletters",
    Newsletter,
    "NEWSL",
    order="-timestamp",
    text=("title", "content", "recipients"),
    brief=("newsletter_id", "title", "recipients", "timestamp"),
    audience=("recipients",),
)

list_articles = service.lists(articles, "list_articles", "articles", by=["source", "category", "read", "starred"])
get_article = service.gets(articles, "get_article", "articles/get")
mark_article = service.updates(articles, "mark_article", "articles/mark", fields=("read", "starred"))
list_newsletters = service.lists(newsletters, "list_newsletters", "newsletters")
get_newsletter = service.gets(newsletters, "get_newsletter", "newsletters/get")


@service.tool("feeds")
def list_feeds(context: Context, category: str | None = None, max_results: Count = 50, offset: Offset = 0) -> Result:
    """List the sources that the user follows. With a category, only its articles count."""
    by_source: dict[str, list[Record]] = {}
    for article in context.rows(articles, category=category or None):
        by_source.setdefault(article["source"], []).append(article)
    feeds = [
        {"source": source, "categories": sorted({row["category"] for row in found}), "article_count": len(found)}
        for source, found in sorted(by_source.items())
    ]
    return page("feeds", feeds, max_results, offset)


@service.tool(creates=newsletters)
def publish(context: Context, title: Text, content: Text, recipients: list[Address] | None = None) -> Result:
    """Publish a newsletter, and send it to any recipients. It cannot be taken back."""
    record = context.create(newsletters, title=title, content=content, recipients=sorted(set(recipients or [])))
    return {"status": "published", "record": record}


@service.tool(creates=articles, offered=False, passive=True)
def receive_article(
    context: Context,
    title: Text,
    source: Text,
    category: Text,
    content: Text,
    summary: str = "",
    relevance_tags: list[str] | None = None,
) -> Result:
    """A source publishes an article now. Its first paragraph is the summary, unless one is given."""
    article = context.create(
        articles,
        title=title,
        source=source,
        category=category,
        summary=summary or content.strip().partition("\n")[0],
        content=content,
        relevance_tags=relevance_tags or [],
        word_count=len(content.split()),
    )
    return {"status": "received", "article": article}


@service.tool(writes=True, offered=False)
def read_article(context: Context, article_id: str) -> Result:
    """The persona reads an article to its end, which marks it read."""
    return context.update(articles, context.get(articles, article_id), read=True)


@service.invariant
def word_counts_agree(context: Context) -> Iterator[str]:
    for article in context.rows(articles):
        if article["word_count"] != (words := len(article["content"].split())):
            yield f"Article {article['article_id']} has {words} words, but says that it has {article['word_count']}."
