"""Carriers that keep a statement in a document, which a message can point to. All have a `title` to search for."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING, ClassVar

from worldsim.devices import workspace
from worldsim.personas import Person
from worldsim.personas.sampling import slug
from worldsim.services import claw_notion, claw_obsidian, documents, drive, kb, notes, ocr
from worldsim.services.kit import Call, Service
from worldsim.simulation.carriers import Carrier, Circle

if TYPE_CHECKING:
    from worldsim.simulation.script import Script


@dataclass
class Place(Carrier):
    """Its phrases are `<kind>_title`, `<kind>_frame`, and `<kind>_pointer` for the message that leads to it."""

    register = "in_mail"
    kind: ClassVar[str]
    service: ClassVar[Service]
    circles: ClassVar[tuple[Circle, ...]]  # whose word may be found there
    sender: Person
    in_private: bool = False
    title: str = field(default="", init=False)

    def plant(self, story: "Script", at: datetime, text: str, follows: str | None = None) -> str:
        self.title = self.phrase(story, f"{self.kind}_title", at, sender=self.sender)
        body = self.phrase(story, f"{self.kind}_frame", at, sender=self.sender, text=text, title=self.title)
        return story.do(at, self.call(story, body))

    def call(self, story: "Script", body: str) -> Call:
        raise NotImplementedError

    @property
    def private(self) -> bool:
        return self.in_private


class SharedFile(Place):
    kind, service, circles = "shared_file", drive.service, ("staff", "outsider", "close")

    def call(self, story: "Script", body: str) -> Call:
        owner = {"owner": self.sender.name, "owner_email": self.sender.email}
        return drive.receive_file(name=self.title, content=body, **owner)


class WikiPage(Place):
    kind, service, circles = "wiki_page_place", claw_notion.service, ("staff",)

    def call(self, story: "Script", body: str) -> Call:
        blocks = [{"text": paragraph} for paragraph in body.split("\n\n")]
        return claw_notion.receive_page(title=self.title, properties={"Owner": self.sender.name}, blocks=blocks)


class Article(Place):
    kind, service, circles = "staff_article", kb.service, ("staff",)

    def call(self, story: "Script", body: str) -> Call:
        return kb.receive_article(author=self.sender.name, title=self.title, category="notices", content=body)


class Letter(Place):
    kind, service, circles = "pdf_letter", documents.service, ("outsider", "tradesman")

    def call(self, story: "Script", body: str) -> Call:
        return documents.save_document(path=f"Documents/Letters/{slug(self.title)}.pdf", title=self.title, pages=[body])


class Scan(Place):
    kind, service, circles = "paper_slip", ocr.service, ("staff", "tradesman", "close")

    def call(self, story: "Script", body: str) -> Call:
        return ocr.save_image(image_path=f"Scans/{slug(self.title)}.jpg", text=body)


class Download(Place):
    """A file on the computer."""

    kind, service, circles = "download", workspace.service, ("staff", "outsider", "tradesman")

    def call(self, story: "Script", body: str) -> Call:
        name = f"{slug(self.title)}-{story.ledger.free_number(story.thread, story.rng)}"
        return workspace.write_file(path=f"Downloads/{name}.pdf", content=body)


class CallNote(Place):
    """What the persona took down as the sender spoke."""

    kind, service, circles = "call_note", notes.service, ("staff", "outsider", "tradesman", "close")
    register = "in_chat"

    def call(self, story: "Script", body: str) -> Call:
        return notes.create(title=self.title, content=body)


class VaultNote(CallNote):
    service = claw_obsidian.service

    def call(self, story: "Script", body: str) -> Call:
        return claw_obsidian.create_note(title=self.title, folder="Calls", content=body)


PLACES: tuple[type[Place], ...] = (SharedFile, WikiPage, Article, Letter, Scan, Download, CallNote, VaultNote)
