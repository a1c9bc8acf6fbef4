"""Carriers that keep a statement in a document, which a message can point to. All have a `title` to search for."""

from dataclasses import dataclass, field
from datetime import datetime
from itertools import count
from typing import TYPE_CHECKING, ClassVar

from worldsim.devices import workspace
from worldsim.personas import Person
from worldsim.personas.sampling import slug
from worldsim.services import (
    claw_notion,
    claw_obsidian,
    contacts,
    documents,
    drive,
    kb,
    notes,
    ocr,
    sheet,
    todo,
)
from worldsim.services.kit import Call, Service
from worldsim.simulation.carriers import Carrier, Circle

if TYPE_CHECKING:
    from worldsim.simulation.story import Story

_EVERYONE: tuple[Circle, ...] = ("staff", "outsider", "tradesman", "close")


@dataclass
class Place(Carrier):
    """Its phrases are `<kind>_title`, `<kind>_frame`, and `<kind>_pointer` for the message that leads to it."""

    register = "in_mail"
    kind: ClassVar[str]
    service: ClassVar[Service]
    circles: ClassVar[tuple[Circle, ...]]  # whose word may be found there
    is_headed: ClassVar[bool] = True  # whether a search finds it by the topic in its title
    sender: Person
    in_private: bool = False
    topic: str = ""  # what it is about, if its title may say so
    title: str = field(default="", init=False)

    def plant(self, story: "Story", at: datetime, text: str, follows: str | None = None) -> str:
        return story.do(at, self.call(story, self.worded(story, at, text)))

    def worded(self, story: "Story", at: datetime, text: str) -> str:
        slots = {"sender": self.sender, "about": self.topic}
        tags = ["has_topic"] * bool(self.topic)
        self.title = self.phrase(story, f"{self.kind}_title", at, *tags, **slots)
        return self.phrase(story, f"{self.kind}_frame", at, text=text, title=self.title, **slots)

    def call(self, story: "Story", body: str) -> Call:
        raise NotImplementedError

    @property
    def private(self) -> bool:
        return self.in_private


class SharedFile(Place):
    kind, service, circles = "shared_file", drive.service, ("staff", "outsider", "tradesman")
    medium = "file"

    def call(self, story: "Story", body: str) -> Call:
        owner = {"owner": self.sender.name, "owner_email": self.sender.email}
        return drive.receive_file(name=self.title, content=body, **owner)


class WikiPage(Place):
    kind, service, circles = "wiki_page_place", claw_notion.service, ("staff",)
    medium = "Notion page"

    def call(self, story: "Story", body: str) -> Call:
        blocks = [{"text": paragraph} for paragraph in body.split("\n\n")]
        return claw_notion.receive_page(title=self.title, properties={"Owner": self.sender.name}, blocks=blocks)


class Article(Place):
    kind, service, circles = "staff_article", kb.service, ("staff",)
    medium = "notice"

    def call(self, story: "Story", body: str) -> Call:
        return kb.receive_article(author=self.sender.name, title=self.title, category="notices", content=body)


class Letter(Place):
    kind, service, circles = "pdf_letter", documents.service, ("outsider", "tradesman")
    medium = "letter"

    def call(self, story: "Story", body: str) -> Call:
        return documents.save_document(path=f"Documents/Letters/{slug(self.title)}.pdf", title=self.title, pages=[body])


class Scan(Place):
    kind, service, circles = "paper_slip", ocr.service, ("staff", "tradesman")
    medium, is_headed = "note", False

    def call(self, story: "Story", body: str) -> Call:
        return ocr.save_image(image_path=f"Scans/{slug(self.title)}.jpg", text=body)


class Download(Place):
    """A file on the computer."""

    kind, service, circles = "download", workspace.service, ("staff", "outsider", "tradesman")
    medium = "PDF"

    def call(self, story: "Story", body: str) -> Call:
        name = slug(self.title)
        paths = (f"Downloads/{name}{f' ({copy})' * bool(copy)}.pdf" for copy in count())
        path = next(path for path in paths if story.reserve(path, story.earliest))
        story.claim(f'"{path}"', services=[self.service])  # or noise might write over it
        return workspace.write_file(path=path, content=body)


class CallNote(Place):
    """What the persona took down as the sender spoke."""

    kind, service, circles = "call_note", notes.service, _EVERYONE
    register, medium, is_headed = "in_chat", "call", False

    def call(self, story: "Story", body: str) -> Call:
        return notes.create(title=self.title, content=body)


class VaultNote(CallNote):
    service = claw_obsidian.service

    def call(self, story: "Story", body: str) -> Call:
        return claw_obsidian.create_note(title=self.title, folder="Calls", content=body)


class OwnNote(CallNote):
    kind = "own_note"


class OwnVaultNote(OwnNote):
    service = claw_obsidian.service

    def call(self, story: "Story", body: str) -> Call:
        return claw_obsidian.create_note(title=self.title, folder="Inbox", content=body)


class TodoNote(Place):
    """Something to find out, ticked off with the answer."""

    kind, service, circles = "todo_note", todo.service, _EVERYONE

    def plant(self, story: "Story", at: datetime, text: str, follows: str | None = None) -> str:
        body = self.worded(story, at, text)
        item = story.do(at, todo.create_task(title=self.title, description=body, priority="low"))
        story.do(at, todo.update_task(task_id=item, status="completed"))
        return item


class Clipping(Place):
    """Pasted into a page of the persona's own."""

    kind, service, circles = "clipping", claw_notion.service, _EVERYONE

    def call(self, story: "Story", body: str) -> Call:
        return claw_notion.create_page(title=self.title, blocks=[{"text": part} for part in body.split("\n\n")])


class ContactNote(Place):
    kind, service, circles = "contact_card", contacts.service, ("outsider", "tradesman")

    def call(self, story: "Story", body: str) -> Call:
        sender = self.sender
        return contacts.create(name=sender.name, organisation=sender.organisation, email=sender.email, note=body)


class SheetRows(Place):
    """Where the persona works out sums or dates."""

    kind, service, circles = "sheet_rows", sheet.service, _EVERYONE

    def plant(self, story: "Story", at: datetime, text: str, follows: str | None = None) -> str:
        body = self.worded(story, at, text)
        workbook = story.do(at, sheet.create_workbook(name=self.title))
        rows = [line.split(" / ", 1) for line in body.splitlines()]
        story.do(at, sheet.set_range(workbook_id=workbook, sheet="Sheet1", start_cell="A1", values=rows))
        return workbook


# Where the persona keeps something that they were told. No message points to these: their topic finds them.
JOTTINGS: tuple[type[Place], ...] = (OwnNote, OwnVaultNote, TodoNote, Clipping, ContactNote, SheetRows)
TEAM_PAPERS: tuple[type[Place], ...] = (SharedFile, WikiPage, Article)
PLACES: tuple[type[Place], ...] = (SharedFile, WikiPage, Article, Letter, Scan, Download, CallNote, VaultNote)
