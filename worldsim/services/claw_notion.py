"""The team's wiki: pages, some of which are rows of a database."""

from typing import Literal, NotRequired, TypeAlias

from typing_extensions import TypedDict

from worldsim.events import Record
from worldsim.meaning import same
from worldsim.services.kit import Context, Count, Created, Offset, Refused, Result, Service, Text, Touched, page

service = Service("claw_notion", "Notion: the team's wiki and databases")
Properties: TypeAlias = dict[str, bool | int | float | str | list[str] | None]


class Block(TypedDict):
    type: NotRequired[Literal["paragraph", "heading", "bullet", "todo", "quote", "code"]]
    text: str


class Page:
    page_id: str
    title: str
    parent_page_id: str | None = None
    database_id: str | None = None
    properties: Properties
    blocks: list[Block]
    archived: bool = False
    created_at: Created
    last_updated: Touched


pages = service.table(
    "pages",
    Page,
    "NPAG",
    order="-last_updated",
    text=("title", "properties", "blocks"),
    brief=("page_id", "title", "parent_page_id", "database_id", "archived", "last_updated"),
)

get_page = service.gets(pages, "get_page", "pages/get")


def _typed(blocks: list[Block]) -> list[Record]:
    return [{"type": block.get("type", "paragraph"), "text": block["text"]} for block in blocks]


def _named_as_on(record: Record, properties: Properties) -> Properties:
    """Spell property names as the page does, so that `status` changes `Status` and does not sit beside it."""
    names = {name.casefold(): name for name in record["properties"]}
    return {names.get(name.casefold(), name): value for name, value in properties.items()}


def _editable(context: Context, page_id: str) -> Record:
    record = context.get(pages, page_id)
    if record["archived"]:
        raise Refused(f"Page {page_id} is archived: restore it first.")
    return record


@service.tool("pages")
def list_pages(
    context: Context,
    parent_page_id: str | None = None,
    database_id: str | None = None,
    include_archived: bool = False,
    max_results: Count = 20,
    offset: Offset = 0,
) -> Result:
    """List pages, last edited first."""
    archived = None if include_archived else False
    found = context.rows(
        pages, parent_page_id=parent_page_id or None, database_id=database_id or None, archived=archived
    )
    return page("pages", found, max_results, offset, pages.summary)


@service.tool(searches=pages)
def search(context: Context, query: Text, max_results: Count = 10, offset: Offset = 0) -> Result:
    """Search pages that are not archived. Every word of the query must occur in the title, properties or text."""
    return page("pages", context.rows(pages, query, archived=False), max_results, offset, pages.summary)


@service.tool("database/query")
def query_database(
    context: Context,
    database_id: str,
    property_filter: Properties | None = None,
    max_results: Count = 20,
    offset: Offset = 0,
) -> Result:
    """List the pages of a database whose properties equal those of the filter."""
    found = [
        row
        for row in context.rows(pages, database_id=database_id, archived=False)
        if all(
            same(row["properties"].get(name), value) for name, value in _named_as_on(row, property_filter or {}).items()
        )
    ]
    return page("pages", found, max_results, offset, pages.summary)


@service.tool("pages/create", creates=pages)
def create_page(
    context: Context,
    title: Text,
    parent_page_id: str | None = None,
    database_id: str | None = None,
    properties: Properties | None = None,
    blocks: list[Block] | None = None,
) -> Result:
    """Create a page that the whole team can see."""
    created = context.create(
        pages,
        title=title,
        parent_page_id=_editable(context, parent_page_id)["page_id"] if parent_page_id else None,
        database_id=database_id or None,
        properties=properties or {},
        blocks=_typed(blocks or []),
    )
    return {"status": "created", "page": created}


@service.tool(creates=pages, offered=False, passive=True)
def receive_page(
    context: Context, title: Text, properties: Properties, blocks: list[Block], database_id: str | None = None
) -> Result:
    """Someone else writes a page."""
    return context.create(pages, title=title, database_id=database_id, properties=properties, blocks=_typed(blocks))


@service.tool("pages/update_properties", writes=True)
def update_page_properties(context: Context, page_id: str, properties: Properties) -> Result:
    """Set some of a page's properties. The others keep their values, and null removes one."""
    record = _editable(context, page_id)
    merged = record["properties"] | _named_as_on(record, properties)
    merged = {name: value for name, value in merged.items() if value is not None}
    context.update(pages, record, properties=merged)
    return {"status": "updated", "page_id": page_id, "properties": merged}


@service.tool("pages/append_blocks", writes=True)
def append_blocks(context: Context, page_id: str, blocks: list[Block]) -> Result:
    """Add text to the end of a page."""
    record = _editable(context, page_id)
    record = context.update(pages, record, blocks=record["blocks"] + _typed(blocks))
    return {"status": "appended", "page_id": page_id, "total_blocks": len(record["blocks"])}


@service.tool("pages/archive", writes=True)
def archive_page(context: Context, page_id: str, archived: bool = True) -> Result:
    """Archive a page, or restore it with archived set to false."""
    context.update(pages, context.get(pages, page_id), archived=archived)
    return {"status": "archived" if archived else "restored", "page_id": page_id}
