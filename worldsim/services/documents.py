"""PDFs, held as the text of each page."""

from typing import Annotated

from pydantic import Field

from worldsim.events import Record
from worldsim.services.common.by_path import at_path
from worldsim.services.kit import Context, Count, Created, Offset, Refused, Result, Service, Text, page

service = Service("documents", "saved PDFs, such as contracts, statements and manuals")
PageNumber = Annotated[int, Field(ge=1, le=100_000)]


class Document:
    document_id: str
    path: Text
    title: str = ""
    pages: Annotated[list[str], Field(min_length=1)]
    saved_at: Created


documents = service.table(
    "documents",
    Document,
    "PDF",
    order="-saved_at",
    text=("path", "title", "pages"),
    brief=("document_id", "path", "title", "saved_at"),
)

get_document = service.gets(documents, "get_document", "get")
save_document = service.creates(documents, "save_document", fields=("path", "title", "pages"), offered=False)


def _summary(document: Record) -> Record:
    return documents.summary(document) | {"page_count": len(document["pages"])}


@service.tool("list", searches=documents)
def list_documents(context: Context, query: str | None = None, max_results: Count = 20, offset: Offset = 0) -> Result:
    """List documents, latest first. Every word of the query must occur in the path, title or text."""
    return page("documents", context.rows(documents, query), max_results, offset, _summary)


@service.tool()
def extract_text(
    context: Context, path: Text, max_pages: PageNumber | None = None, first_page: PageNumber = 1
) -> Result:
    """Read the latest document with this path or file name, from first_page on."""
    document = at_path(context, documents, "path", path)
    if first_page > len(document["pages"]):
        raise Refused(f"{document['path']} ends at page {len(document['pages'])}.")
    shown = document["pages"][first_page - 1 :][:max_pages]
    text = "\n\n".join(f"[Page {number}]\n{words}" for number, words in enumerate(shown, first_page))
    return _summary(document) | {"pages_returned": len(shown), "text": text}
