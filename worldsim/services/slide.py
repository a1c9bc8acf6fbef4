"""Slide decks. Positions count from 1."""

import re
from collections.abc import Iterator
from itertools import count
from typing import Literal, TypeAlias

from pydantic import ConfigDict, with_config
from typing_extensions import TypedDict

from worldsim.events import Record
from worldsim.meaning import text_of
from worldsim.services.common.records import having, only
from worldsim.services.kit import Context, Count, Created, Offset, Refused, Result, Service, Text, Touched, page

service = Service("slide", "slide decks")
Layout = Literal["title", "title_content", "section", "blank"]
ElementType = Literal["text", "bullets", "image"]
Content: TypeAlias = str | list[str] | dict[str, str]


@with_config(ConfigDict(extra="forbid"))
class NewElement(TypedDict):
    type: ElementType
    content: Content


@with_config(ConfigDict(extra="forbid"))
class NewSlide(TypedDict, total=False):
    title: str
    layout: Layout
    notes: str
    content: str
    elements: list[NewElement]


class Element(NewElement):
    element_id: str


class Slide(TypedDict):
    title: str
    layout: Layout
    notes: str
    elements: list[Element]


class Deck:
    deck_id: str
    name: Text
    owner: str
    slides: list[Slide]
    created_at: Created
    last_updated: Touched


decks = service.table("decks", Deck, "DECK", order="-last_updated", text=("name", "owner", "slides"))


def _element_ids(slides: list[Record]) -> Iterator[str]:
    """Ids that no element of these slides has."""
    taken = [int(element["element_id"][1:]) for slide in slides for element in slide["elements"]]
    return (f"E{number:03}" for number in count(max(taken, default=0) + 1))


def _element(element_id: str, kind: str, content: Content) -> Record:
    """Bullets are stored as a list and text as a string, however they were given."""
    if kind != "image" and isinstance(content, dict):
        raise Refused("Give a string for text, or a list of strings for bullets.")
    if kind == "bullets" and isinstance(content, str):
        content = [line.strip().removeprefix("- ") for line in content.splitlines() if line.strip()]
    return {"element_id": element_id, "type": kind, "content": text_of(content) if kind == "text" else content}


def _build(drafts: list[NewSlide], existing: list[Record]) -> list[Record]:
    ids = _element_ids(existing)

    def build(draft: NewSlide) -> Record:
        parts = [NewElement(type="text", content=draft["content"])] if draft.get("content") else []
        parts += draft.get("elements", [])
        return {
            "title": draft.get("title", ""),
            "layout": draft.get("layout", "title_content" if parts else "blank"),
            "notes": draft.get("notes", ""),
            "elements": [_element(next(ids), part["type"], part["content"]) for part in parts],
        }

    return list(map(build, drafts))


def _from_outline(outline: str, opens_deck: bool) -> list[NewSlide]:
    before, *sections = re.split(r"^# ", outline.strip(), flags=re.MULTILINE)
    if before:
        raise Refused("An outline begins with '# ' and the first slide's title.")
    drafts: list[NewSlide] = []
    for section in sections:
        title, *lines = (line.strip() for line in section.split("\n"))
        notes = "\n".join(line[2:] for line in lines if line.startswith("> "))
        parts: list[NewElement] = []
        for line in lines:
            if line.startswith("- ") and parts and isinstance(parts[-1]["content"], list):
                parts[-1]["content"].append(line[2:])
            elif line.startswith("- "):
                parts.append({"type": "bullets", "content": [line[2:]]})
            elif line.startswith("! "):
                parts.append({"type": "image", "content": line[2:]})
            elif line and not line.startswith("> "):
                parts.append({"type": "text", "content": line})
        cover = opens_deck and not drafts and all(part["type"] != "bullets" for part in parts)
        layout: Layout = "title" if cover else "title_content" if parts else "section"
        drafts.append({"title": title, "layout": layout, "notes": notes, "elements": parts})
    return drafts


def _create(context: Context, name: str, owner: str, drafts: list[NewSlide]) -> Result:
    deck = context.create(decks, name=name, owner=owner, slides=_build(drafts, []))
    return {"ok": True, "deck_id": deck["deck_id"], "slide_count": len(drafts)}


def _slide(deck: Record, index: int) -> Record:
    if not 1 <= index <= len(deck["slides"]):
        raise Refused(f"There is no slide {index}: {deck['deck_id']} has {len(deck['slides'])}, counted from 1.")
    slide: Record = deck["slides"][index - 1]
    return slide


def _replace(context: Context, deck: Record, index: int, *slides: Record) -> None:
    context.update(decks, deck, slides=[*deck["slides"][: index - 1], *slides, *deck["slides"][index:]])


def _insert(context: Context, deck: Record, after_index: int, drafts: list[NewSlide]) -> Result:
    old = deck["slides"]
    if not 0 <= after_index <= len(old):
        raise Refused(f"after_index must be from 0, for the front, to {len(old)}, for the end.")
    context.update(decks, deck, slides=[*old[:after_index], *_build(drafts, old), *old[after_index:]])
    return {"ok": True, "slide_index": after_index + 1, "total_slides": len(old) + len(drafts)}


def _shown(slide: Record, index: int) -> Record:
    heading = only(slide, "title", "layout", "notes")
    return {"slide_index": index, **heading, "content": text_of([part["content"] for part in slide["elements"]])}


@service.tool("decks", searches=decks)
def list_decks(
    context: Context, owner: str | None = None, query: str | None = None, max_results: Count = 50, offset: Offset = 0
) -> Result:
    """List decks, last edited first. Every word of the query must occur in the name, owner or slides."""

    def show(deck: Record) -> Record:
        shown = only(deck, "deck_id", "name", "owner", "last_updated")
        return shown | {"slide_count": len(deck["slides"])}

    found = having(context.rows(decks, query), owner=owner)
    return page("decks", found, max_results, offset, show)


@service.tool(opens=decks)
def open_(context: Context, deck_id: str) -> Result:
    """Read the text and speaker notes of a deck's slides."""
    deck = context.get(decks, deck_id)
    slides = [
        _shown(slide, index) | {"element_count": len(slide["elements"])}
        for index, slide in enumerate(deck["slides"], 1)
    ]
    return deck | {"slides": slides}


@service.tool()
def get_slide(context: Context, deck_id: str, slide_index: int) -> Result:
    """Read one slide with its elements and their ids. Slides count from 1."""
    slide = _slide(context.get(decks, deck_id), slide_index)
    return _shown(slide, slide_index) | {"elements": slide["elements"]}


@service.tool(writes=True)
def set_slide_content(
    context: Context,
    deck_id: str,
    slide_index: int,
    title: str | None = None,
    notes: str | None = None,
    layout: Layout | None = None,
) -> Result:
    """Change a slide's title, speaker notes or layout. Its body is in its elements."""
    deck, given = context.get(decks, deck_id), {"title": title, "notes": notes, "layout": layout}
    changes = {name: value for name, value in given.items() if value is not None}
    if not changes:
        raise Refused("Give at least one of title, notes and layout.")
    _replace(context, deck, slide_index, _slide(deck, slide_index) | changes)
    return {"ok": True, "changes": changes}


@service.tool(writes=True)
def add_element(context: Context, deck_id: str, slide_index: int, type: ElementType, content: Content) -> Result:
    """Add to a slide some text, a list of bullets, or an image by its address or description."""
    deck = context.get(decks, deck_id)
    slide, element = _slide(deck, slide_index), _element(next(_element_ids(deck["slides"])), type, content)
    _replace(context, deck, slide_index, slide | {"elements": [*slide["elements"], element]})
    return {"ok": True, "element_id": element["element_id"]}


@service.tool(writes=True)
def update_element(context: Context, deck_id: str, slide_index: int, element_id: str, content: Content) -> Result:
    """Replace the whole content of an element."""
    deck = context.get(decks, deck_id)
    slide = _slide(deck, slide_index)
    old = next((part for part in slide["elements"] if part["element_id"] == element_id), None)
    if old is None:
        raise Refused(f"Slide {slide_index} has no element {element_id}. Get the slide for its elements' ids.")
    elements = [_element(element_id, old["type"], content) if part is old else part for part in slide["elements"]]
    _replace(context, deck, slide_index, slide | {"elements": elements})
    return {"ok": True, "previous_content": old["content"]}


@service.tool(writes=True)
def add_slide(
    context: Context,
    deck_id: str,
    after_index: int,
    title: str | None = None,
    layout: Layout = "blank",
    notes: str | None = None,
) -> Result:
    """Insert a slide after another, or at the front if after_index is 0."""
    draft = NewSlide(title=title or "", layout=layout, notes=notes or "")
    return _insert(context, context.get(decks, deck_id), after_index, [draft])


@service.tool(writes=True)
def duplicate_slide(context: Context, deck_id: str, slide_index: int) -> Result:
    """Insert a copy of a slide after it."""
    deck = context.get(decks, deck_id)
    slide, ids = _slide(deck, slide_index), _element_ids(deck["slides"])
    elements = [part | {"element_id": next(ids)} for part in slide["elements"]]
    _replace(context, deck, slide_index, slide, slide | {"elements": elements})
    return {"ok": True, "slide_index": slide_index + 1, "element_ids": [part["element_id"] for part in elements]}


@service.tool(writes=True)
def reorder_slide(context: Context, deck_id: str, from_index: int, to_index: int) -> Result:
    """Move a slide so that it ends up at to_index."""
    deck = context.get(decks, deck_id)
    _slide(deck, from_index)
    _slide(deck, to_index)
    slides = list(deck["slides"])
    slides.insert(to_index - 1, slides.pop(from_index - 1))
    context.update(decks, deck, slides=slides)
    result: Result = {"ok": True, "from_index": from_index, "to_index": to_index}
    return result | {"no_op": True} if from_index == to_index else result


@service.tool(creates=decks)
def create_deck(
    context: Context, name: Text, owner: str | None = None, initial_slides: list[NewSlide] | None = None
) -> Result:
    """Create a deck that the user owns, with any slides."""
    return _create(context, name, context.me(owner), initial_slides or [])


@service.tool(writes=True)
def delete_deck(context: Context, deck_id: str) -> Result:
    """Delete a deck. It cannot be taken back."""
    context.delete(decks, deck_id)
    return {"ok": True}


@service.tool(writes=True)
def delete_slide(context: Context, deck_id: str, slide_index: int) -> Result:
    """Delete a slide. The later ones move up."""
    deck = context.get(decks, deck_id)
    _slide(deck, slide_index)
    _replace(context, deck, slide_index)
    return {"ok": True}


@service.tool(creates=decks, offered=False)
def write_deck(context: Context, name: Text, outline: Text) -> Result:
    """The persona makes a whole deck. In the outline, a line that starts with '# ' begins a slide and is its title,
    '- ' is a bullet, '! ' describes an image, '> ' is a speaker note, and any other line is text."""
    return _create(context, name, context.persona["name"], _from_outline(outline, opens_deck=True))


@service.tool(creates=decks, offered=False, passive=True)
def receive_deck(context: Context, name: Text, owner: Text, outline: Text) -> Result:
    """Someone else shares a whole deck. The outline is as for write_deck."""
    return _create(context, name, owner, _from_outline(outline, opens_deck=True))


@service.tool(writes=True, offered=False)
def append_slides(context: Context, deck_id: str, outline: Text) -> Result:
    """The persona adds slides to the end of a deck. The outline is as for write_deck."""
    deck = context.get(decks, deck_id)
    return _insert(context, deck, len(deck["slides"]), _from_outline(outline, opens_deck=not deck["slides"]))


@service.tool(offered=False)
def present(context: Context, deck_id: str) -> Result:
    """The persona presents or rehearses a deck, which leaves only a log entry."""
    return {"ok": True, "slide_count": len(context.get(decks, deck_id)["slides"])}
