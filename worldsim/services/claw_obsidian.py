"""A private vault of notes, which link to each other."""

from collections.abc import Iterator

from worldsim.services.common.records import only
from worldsim.services.common.writing import tagged, with_line
from worldsim.services.kit import Context, Count, Created, Offset, Refused, Result, Service, Text, Touched, page

service = Service("claw_obsidian", "Obsidian: the user's own linked notes")


class Note:
    note_id: str
    title: Text
    folder: str | None = None
    tags: list[str] = []
    content: str = ""
    outlinks: list[str] = []
    inlinks: list[str] = []
    created_at: Created
    last_updated: Touched


notes = service.table(
    "notes",
    Note,
    "OBSN",
    order="-last_updated",
    text=("title", "tags", "content"),
    brief=("note_id", "title", "folder", "tags", "last_updated"),
)

get_note = service.gets(notes, "get_note", "notes/get")
create_note = service.creates(notes, "create_note", "notes/create", fields=("title", "folder", "tags", "content"))
file_note = service.updates(notes, "file_note", "notes/file", fields=("title", "folder", "tags"))


def _link(context: Context, from_note_id: str, to_note_id: str, present: bool) -> Result:
    source, target = context.get(notes, from_note_id), context.get(notes, to_note_id)
    if from_note_id == to_note_id:
        raise Refused("A note cannot link to itself: give two different notes.")
    change = set.union if present else set.difference
    context.update(notes, source, outlinks=sorted(change(set(source["outlinks"]), {to_note_id})))
    context.update(notes, target, inlinks=sorted(change(set(target["inlinks"]), {from_note_id})))
    return {"status": "linked" if present else "unlinked", "from_note_id": from_note_id, "to_note_id": to_note_id}


@service.tool("notes")
def list_notes(
    context: Context, folder: str | None = None, tag: str | None = None, max_results: Count = 20, offset: Offset = 0
) -> Result:
    """List notes, last edited first."""
    found = tagged(context.rows(notes, folder=folder or None), [tag])
    return page("notes", found, max_results, offset, notes.summary)


@service.tool(searches=notes)
def search(
    context: Context, query: str = "", tags: list[str] | None = None, max_results: Count = 10, offset: Offset = 0
) -> Result:
    """Search notes that have all of the tags. Every word of the query must occur in the title, tags or content."""
    return page("notes", tagged(context.rows(notes, query), tags), max_results, offset, notes.summary)


@service.tool("notes/update", writes=True)
def update_note(context: Context, note_id: str, content: str) -> Result:
    """Replace the whole content of a note."""
    context.update(notes, context.get(notes, note_id), content=content)
    return {"status": "updated", "note_id": note_id}


@service.tool("notes/append", writes=True)
def append_to_note(context: Context, note_id: str, text: Text) -> Result:
    """Add text to the end of a note, on a new line."""
    note = context.get(notes, note_id)
    content = with_line(note["content"], text)
    context.update(notes, note, content=content)
    return {"status": "appended", "note_id": note_id, "total_chars": len(content)}


@service.tool("notes/delete", writes=True)
def delete_note(context: Context, note_id: str) -> Result:
    """Delete a note, with the links to it and from it. It cannot be taken back."""
    note = context.delete(notes, note_id)
    for other_id in sorted({*note["outlinks"], *note["inlinks"]}):
        other = context.get(notes, other_id)
        kept = {end: [link for link in other[end] if link != note_id] for end in ("outlinks", "inlinks")}
        context.update(notes, other, **kept)
    return {"status": "deleted", "note_id": note_id}


@service.tool("links/add", writes=True)
def add_link(context: Context, from_note_id: str, to_note_id: str) -> Result:
    """Link one note to another."""
    return _link(context, from_note_id, to_note_id, present=True)


@service.tool("links/remove", writes=True)
def remove_link(context: Context, from_note_id: str, to_note_id: str) -> Result:
    """Remove the link from one note to another."""
    return _link(context, from_note_id, to_note_id, present=False)


@service.tool("backlinks")
def get_backlinks(context: Context, note_id: str) -> Result:
    """List the ids of the notes that link to a note."""
    backlinks = context.get(notes, note_id)["inlinks"]
    return {"note_id": note_id, "backlinks": backlinks, "count": len(backlinks)}


@service.tool(offered=False)
def view_graph(context: Context, note_id: str) -> Result:
    """The persona looks at the graph of links around a note, which leaves only a log entry."""
    note = context.get(notes, note_id)
    return only(note, "note_id", "outlinks", "inlinks")


@service.invariant
def links_have_both_ends(context: Context) -> Iterator[str]:
    found = context.rows(notes)
    leaving = {(note["note_id"], target) for note in found for target in note["outlinks"]}
    arriving = {(source, note["note_id"]) for note in found for source in note["inlinks"]}
    for source, target in sorted(leaving ^ arriving):
        yield f"The link from {source} to {target} is recorded at one end only."
