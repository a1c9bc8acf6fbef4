"""An offline web: the pages that the world publishes. Nothing here touches a network."""

import math
import re
from collections import defaultdict
from typing import Annotated

from pydantic import AfterValidator, Field

from worldsim.events import Record
from worldsim.services.common.records import only
from worldsim.services.contacts import guests
from worldsim.services.kit import Context, Count, Created, Offset, Refused, Result, Service, Text, page

service = Service("web", "web search and pages")

_URL = re.compile(
    r"(?:https?://)?(?P<host>[a-z0-9-]+(?:\.[a-z0-9-]+)+)(?P<rest>[/?][^\s#]*)?(?:#\S*)?", re.I | re.ASCII
)
_SNIPPET_LENGTH = 160
_OK, _GONE = 200, 410


def _url(text: str) -> str:
    found = _URL.fullmatch(text.strip())
    if not found:
        raise ValueError(f"write a web address such as https://news.example/page, not {text!r:.60}")
    return f"https://{found['host'].lower()}{(found['rest'] or '').rstrip('/')}"


Url = Annotated[str, AfterValidator(_url)]


class Page:
    page_id: str
    url: Url
    title: Text
    content: str
    snippet: str = ""
    keywords: list[str] = []
    source: str = ""
    status_code: int = _OK
    content_type: str = "text/html"
    published_at: Created


class Notification:
    notification_id: str
    channel: str
    message: str
    recipients: list[str]
    timestamp: Created


pages = service.table(
    "pages",
    Page,
    "WEB",
    order="-published_at",
    text=("title", "snippet", "keywords", "source", "url", "content"),
    brief=("page_id", "url", "title", "snippet", "source", "published_at"),
)
notifications = service.table(
    "notifications",
    Notification,
    "WNTF",
    order="-timestamp",
    text=("channel", "message", "recipients"),
    audience=("channel", "recipients"),
)

get_page = service.gets(pages, "get_page", "pages/get")
list_notifications = service.lists(notifications, "list_notifications", "notifications")
revise_page = service.updates(pages, "revise_page", fields=("title", "content", "snippet"), offered=False, passive=True)


def _current(context: Context) -> dict[str, Record]:
    """The latest page at each address."""
    return {row["url"]: row for row in reversed(context.rows(pages))}


def _result(row: Record) -> Record:
    text = " ".join(row["content"].split())
    opening = text if len(text) <= _SNIPPET_LENGTH else text[:_SNIPPET_LENGTH].rsplit(" ", 1)[0] + "…"
    return pages.summary(row) | {"snippet": row["snippet"] or opening}


@service.tool(searches=pages)
def search(
    context: Context, query: Annotated[Text, Field(max_length=500)], max_results: Count = 10, offset: Offset = 0
) -> Result:
    """Search the web. Pages with more of the query's words, and rarer ones, come first."""
    live = {row["page_id"] for row in _current(context).values() if row["status_code"] == _OK}
    words = sorted({word.strip("\"'.,;:!?()") for word in query.casefold().split()} - {""})
    scores: dict[str, float] = defaultdict(float)
    for word in words:
        hits = [row["page_id"] for row in context.rows(pages, word) if row["page_id"] in live]
        for page_id in hits:
            scores[page_id] += math.log(1 + len(live) / len(hits))
    found = [row for row in context.rows(pages) if row["page_id"] in scores]
    found.sort(key=lambda row: (-scores[row["page_id"]], -sum(word in row["title"].casefold() for word in words)))
    return page("results", found, max_results, offset, _result) | {"query": query}


@service.tool()
def fetch(context: Context, url: Url, timeout_seconds: Annotated[int, Field(ge=1, le=600)] = 30) -> Result:
    """Read the page that is now at a web address."""
    found = _current(context).get(url)
    if not found:
        raise Refused(f"404: there is no page at {url}. Search the web for the address.")
    if found["status_code"] != _OK:
        raise Refused(f"{found['status_code']}: the page at {url} was taken down. Search the web for another.")
    shown = ("page_id", "status_code", "url", "title", "content", "content_type", "published_at")
    return only(found, *shown) | {"fetched_at": context.now.isoformat()}


@service.tool(creates=notifications)
def notify(context: Context, channel: Text, message: Text, recipients: list[str] = []) -> Result:  # noqa: B006
    """Send a notification on a channel, such as email or sms, to people given by mail address or by a contact's name.
    With no recipients it goes to the user. It cannot be taken back."""
    record = context.create(
        notifications, channel=channel.strip().lower(), message=message, recipients=guests(context, recipients)
    )
    return {"status": "sent", "record": record}


@service.tool(creates=pages, offered=False, passive=True)
def publish_page(
    context: Context,
    url: Url,
    title: Text,
    content: Text,
    snippet: str = "",
    keywords: list[str] | None = None,
    source: str = "",
) -> Result:
    """A page appears, and takes the place of any earlier one at its address. The source defaults to the host, and the
    snippet to the opening words."""
    source = source or re.split("[/?]", url)[2]
    return context.create(
        pages, url=url, title=title, content=content, snippet=snippet, keywords=keywords or [], source=source
    )


@service.tool(writes=True, offered=False, passive=True)
def take_down_page(context: Context, page_id: str) -> Result:
    """A page goes, and links to it are dead."""
    return context.update(pages, context.get(pages, page_id), status_code=_GONE, content="", snippet="")
