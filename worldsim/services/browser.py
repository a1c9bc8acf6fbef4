"""What the persona's web browser remembers. The pages themselves are in the web service."""

from typing import Annotated, Literal
from urllib.parse import quote_plus

from pydantic import Field

from worldsim.services.common.dates import within
from worldsim.services.kit import Context, Count, Created, Day, Offset, Refused, Result, Service, Text, page
from worldsim.services.web import Url

service = Service("browser", "browsing and search history, bookmarks, reading list and downloads")


class Visit:
    visit_id: str
    url: Url
    title: Text
    search_terms: str = ""
    device: Text = "laptop"
    visited_at: Created


class Bookmark:
    bookmark_id: str
    url: Url
    title: Text
    folder: str = ""
    note: str = ""
    added_at: Created


class Article:
    article_id: str
    url: Url
    title: Text
    is_read: bool = False
    archived: bool = False
    added_at: Created


class Download:
    download_id: str
    url: Url
    path: Text
    size_kb: Annotated[int, Field(ge=0, le=10**9)]
    status: Literal["complete", "failed", "cancelled"] = "complete"
    started_at: Created


visits = service.table("visits", Visit, "VIS", order="-visited_at", text=("title", "url", "search_terms"))
bookmarks = service.table("bookmarks", Bookmark, "BKM", order="-added_at", text=("title", "url", "folder", "note"))
articles = service.table(
    "articles", Article, "READ", order="-added_at", text=("title", "url"), harmless_columns=("is_read",)
)
downloads = service.table("downloads", Download, "DWN", order="-started_at", text=("path", "url"))

delete_visit = service.deletes(visits, "delete_visit", "history/delete")
list_bookmarks = service.lists(bookmarks, "list_bookmarks", "bookmarks", by=["folder"])
update_bookmark = service.updates(bookmarks, "update_bookmark", "bookmarks/update", fields=("title", "folder", "note"))
delete_bookmark = service.deletes(bookmarks, "delete_bookmark", "bookmarks/delete")
list_reading_list = service.lists(articles, "list_reading_list", "reading_list", by=["is_read", "archived"])
update_reading_list = service.updates(
    articles, "update_reading_list", "reading_list/update", fields=("is_read", "archived")
)
list_downloads = service.lists(downloads, "list_downloads", "downloads", by=["status"])

visit_page = service.creates(visits, "visit_page", fields=("url", "title", "device"), offered=False)
save_bookmark = service.creates(bookmarks, "save_bookmark", fields=("url", "title", "folder", "note"), offered=False)
save_for_later = service.creates(articles, "save_for_later", fields=("url", "title"), offered=False)
download_file = service.creates(downloads, "download_file", fields=("url", "path", "size_kb", "status"), offered=False)


@service.tool("history", searches=visits)
def list_history(
    context: Context,
    query: str | None = None,
    start_date: Day | None = None,
    end_date: Day | None = None,
    searches_only: bool = False,
    max_results: Count = 50,
    offset: Offset = 0,
) -> Result:
    """List the pages that the user visited and the searches that they made, latest first, with both dates included.
    Every word of the query must occur in the title, address or search terms."""
    found = [
        visit
        for visit in context.rows(visits, query)
        if within(visit["visited_at"], start_date, end_date) and (visit["search_terms"] or not searches_only)
    ]
    return page("visits", found, max_results, offset)


@service.tool("bookmarks/add", creates=bookmarks)
def add_bookmark(context: Context, url: Url, title: Text, folder: str = "", note: str = "") -> Result:
    """Bookmark a page that has no bookmark yet. A folder is made by naming it."""
    if same := context.rows(bookmarks, url=url):
        raise Refused(f"{url} is already bookmarked. Update {same[0]['bookmark_id']} instead.")
    return {"status": "created", "bookmark": context.create(bookmarks, url=url, title=title, folder=folder, note=note)}


@service.tool("reading_list/add", creates=articles)
def add_to_reading_list(context: Context, url: Url, title: Text) -> Result:
    """Save a page to read later, unless it is on the reading list already."""
    if same := context.rows(articles, url=url, archived=False):
        raise Refused(f"{url} is already on the reading list. Update {same[0]['article_id']} instead.")
    return {"status": "created", "article": context.create(articles, url=url, title=title)}


@service.tool(creates=visits, offered=False)
def search_web(context: Context, query: Text, device: Text = "laptop") -> Result:
    """The persona types something into a search engine."""
    url = f"https://search.example/?q={quote_plus(query)}"
    return context.create(visits, url=url, title=f"{query} - Search", search_terms=query, device=device)
