"""A library of references, with collections and reading notes."""

import re
from collections import Counter
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, with_config
from typing_extensions import TypedDict

from worldsim.events import Record
from worldsim.services.common.records import with_member
from worldsim.services.common.writing import tagged
from worldsim.services.kit import Context, Count, Created, Offset, Refused, Result, Service, Text, Touched, page

service = Service("claw_zotero", "Zotero: references and reading notes")
ItemType = Literal["article", "book", "book_chapter", "thesis", "webpage", "report"]
Year = Annotated[int, Field(ge=1, le=2200)]


class Item:
    item_id: str
    item_type: ItemType = "article"
    title: Text
    authors: list[str] = []
    year: Year | None = None
    venue: str = ""
    doi: str = ""
    url: str = ""
    abstract: str = ""
    tags: list[str] = []
    citation_key: str = ""
    collection_ids: list[str] = []
    date_added: Created
    date_modified: Touched


class Collection:
    collection_id: str
    name: Text
    parent: str | None = None


class Note:
    note_id: str
    item_id: str
    text: str
    created_at: Created


@with_config(ConfigDict(extra="forbid"))
class Fields(TypedDict, total=False):
    title: Text
    item_type: ItemType
    authors: list[str]
    year: Year
    venue: str
    doi: str
    url: str
    abstract: str
    tags: list[str]
    citation_key: str


items = service.table(
    "items",
    Item,
    "ZOT",
    order="-date_added",
    text=("title", "authors", "doi", "venue", "abstract", "tags", "citation_key"),
    brief=("item_id", "item_type", "title", "authors", "year", "venue", "tags", "citation_key"),
)
collections = service.table("collections", Collection, "COL", order="name", text=("name",))
notes = service.table("notes", Note, "ZNOTE", order="-created_at", text=("text",))

list_notes = service.lists(notes, "list_notes", "notes", by=["item_id"])


def _refuse_duplicate(context: Context, fields: Record) -> None:
    for name in ("doi", "citation_key"):
        if fields.get(name) and (holders := context.rows(items, **{name: fields[name]})):
            raise Refused(f"{holders[0]['item_id']} already has the {name} {fields[name]}: use or change that item.")


def _citation_key(authors: list[str], year: int | None, title: str) -> str:
    """Such as okafor2021tidal. An author is written `Ada Okafor` or `Okafor, Ada`."""
    surname = authors[0].partition(",")[0].split()[-1:] if authors else []
    word = re.findall(r"\w{4,}", title)[:1]
    return re.sub(r"\W", "", "".join([*surname, str(year or ""), *word])).lower()


def _file(context: Context, item_id: str, collection_id: str, present: bool) -> Result:
    item = context.get(items, item_id)
    context.get(collections, collection_id)
    if (collection_id in item["collection_ids"]) == present:
        status = "already_in_collection" if present else "not_in_collection"
    else:
        status = "added_to_collection" if present else "removed_from_collection"
        context.update(items, item, collection_ids=with_member(item["collection_ids"], collection_id, present))
    return {"status": status, "item_id": item_id, "collection_id": collection_id}


@service.tool("items")
def list_items(
    context: Context,
    collection_id: str | None = None,
    tag: str | None = None,
    item_type: ItemType | None = None,
    year_min: int | None = None,
    year_max: int | None = None,
    max_results: Count = 20,
    offset: Offset = 0,
) -> Result:
    """List references, last added first. Both years are included."""
    found = tagged(context.rows(items, item_type=item_type), [tag])
    if collection_id:
        context.get(collections, collection_id)
        found = [item for item in found if collection_id in item["collection_ids"]]
    if year_min or year_max:
        found = [item for item in found if item["year"] and (year_min or 0) <= item["year"] <= (year_max or 9999)]
    return page("items", found, max_results, offset, items.summary)


@service.tool("items/get", opens=items)
def get_item(context: Context, item_id: str) -> Result:
    """Read a reference in full, with its notes."""
    return context.get(items, item_id) | {"notes": context.rows(notes, item_id=item_id)[::-1]}


@service.tool(searches=items)
def search(
    context: Context, query: str = "", tags: list[str] | None = None, max_results: Count = 10, offset: Offset = 0
) -> Result:
    """Search references that have all of the tags. Every word of the query must occur in the title, authors, DOI,
    venue, abstract, tags or citation key."""
    return page("items", tagged(context.rows(items, query), tags), max_results, offset, items.summary)


@service.tool("collections", searches=collections)
def list_collections(context: Context, query: str | None = None, max_results: Count = 50, offset: Offset = 0) -> Result:
    """List collections. Every word of the query must occur in the name."""
    sizes = Counter(collection_id for item in context.rows(items) for collection_id in item["collection_ids"])
    found = [row | {"item_count": sizes[row["collection_id"]]} for row in context.rows(collections, query)]
    return page("collections", found, max_results, offset)


@service.tool("collections/create", creates=collections)
def create_collection(context: Context, name: Text, parent_collection_id: str | None = None) -> Result:
    """Create a collection, at the top or inside another."""
    parent = context.get(collections, parent_collection_id)["collection_id"] if parent_collection_id else None
    return {"status": "created", "collection": context.create(collections, name=name, parent=parent)}


@service.tool("items/add", creates=items)
def add_item(
    context: Context,
    title: Text,
    item_type: ItemType = "article",
    authors: list[str] | None = None,
    year: Year | None = None,
    venue: str | None = None,
    doi: str | None = None,
    url: str | None = None,
    abstract: str | None = None,
    tags: list[str] | None = None,
    citation_key: str | None = None,
) -> Result:
    """Add a reference. No other may have its DOI or its citation key."""
    details: dict[str, Any] = {"authors": authors, "year": year, "venue": venue, "url": url, "abstract": abstract}
    details |= {"tags": tags, "doi": doi, "citation_key": citation_key}
    _refuse_duplicate(context, details)
    given = {name: value for name, value in details.items() if value}
    return {"status": "added", "item": context.create(items, title=title, item_type=item_type, **given) | {"notes": []}}


@service.tool("items/update", writes=True)
def update_item(context: Context, item_id: str, fields: Fields) -> Result:
    """Change some fields of a reference. A list replaces the old list. No other may have its DOI or citation key."""
    item = context.get(items, item_id)
    if not fields:
        raise Refused('Give at least one field to change, such as {"year": 2021}.')
    _refuse_duplicate(
        context, {name: value for name, value in fields.items() if str(value).casefold() != str(item[name]).casefold()}
    )
    context.update(items, item, **fields)
    return {"status": "updated", "item_id": item_id}


@service.tool("items/add_note", creates=notes)
def add_note(context: Context, item_id: str, text: Text) -> Result:
    """Attach a note to a reference."""
    context.get(items, item_id)
    note = context.create(notes, item_id=item_id, text=text)
    return {"status": "note_added", "item_id": item_id, "note_id": note["note_id"]}


@service.tool("items/add_to_collection", writes=True)
def add_to_collection(context: Context, item_id: str, collection_id: str) -> Result:
    """Put a reference in a collection. It stays in its others."""
    return _file(context, item_id, collection_id, present=True)


@service.tool("items/remove_from_collection", writes=True)
def remove_from_collection(context: Context, item_id: str, collection_id: str) -> Result:
    """Take a reference out of a collection. It stays in the library."""
    return _file(context, item_id, collection_id, present=False)


@service.tool("items/delete", writes=True)
def delete_item(context: Context, item_id: str) -> Result:
    """Delete a reference and its notes. It cannot be taken back."""
    context.delete(items, item_id)
    for note in context.rows(notes, item_id=item_id):
        context.delete(notes, note["note_id"])
    return {"status": "deleted", "item_id": item_id}


@service.tool(creates=items, offered=False)
def save_item(
    context: Context,
    title: Text,
    authors: list[str],
    year: Year,
    item_type: ItemType = "article",
    venue: str = "",
    abstract: str = "",
    url: str = "",
    tags: list[str] | None = None,
    collection_id: str | None = None,
) -> Result:
    """The persona saves a reference from the browser, even if it is a duplicate. It gets a citation key, and an
    article or a chapter gets a DOI."""
    item_id = context.new_id(items)
    # No publisher holds the prefix 10.5555, which is kept for examples.
    doi = f"10.5555/{year}.{item_id.partition('-')[2]}" if item_type in ("article", "book_chapter") else ""
    item = context.create(
        items,
        item_id=item_id,
        item_type=item_type,
        title=title,
        authors=authors,
        year=year,
        venue=venue,
        doi=doi,
        url=url,
        abstract=abstract,
        tags=tags or [],
        citation_key=_citation_key(authors, year, title),
        collection_ids=[context.get(collections, collection_id)["collection_id"]] if collection_id else [],
    )
    return {"status": "added", "item": item}


@service.tool(writes=True, offered=False)
def tag_item(context: Context, item_id: str, tag: Text, replaces: str | None = None) -> Result:
    """The persona adds a tag, perhaps in place of another, as when `to-read` becomes `read`."""
    item = context.get(items, item_id)
    context.update(items, item, tags=[other for other in item["tags"] if other not in (tag, replaces)] + [tag])
    return {"status": "updated", "item_id": item_id}


@service.tool(offered=False)
def open_pdf(context: Context, item_id: str) -> Result:
    """The persona reads a reference's full text, which leaves only a log entry."""
    return items.summary(context.get(items, item_id))
