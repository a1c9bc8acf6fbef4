"""Carriers wrap a statement as a mail, a chat message, a text or a note. A pack may subclass `Carrier` for more."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple, TypeAlias

from worldsim.devices.phone import records as phone
from worldsim.personas import Person
from worldsim.personas.persona import AT_THE_COMPANY, IN_PRIVATE
from worldsim.services import claw_slack, claw_wechat, notes
from worldsim.services.gmail import gmail
from worldsim.services.kit import Call, Service
from worldsim.services.mailbox import Mailbox
from worldsim.services.workmail import workmail
from worldsim.simulation.bubbles import Burst, clauses, split
from worldsim.simulation.threads import Unfit

if TYPE_CHECKING:
    from worldsim.simulation.story import Story

# Someone at the company, someone outside it, family and friends, and a stranger to private life.
Circle: TypeAlias = Literal["staff", "outsider", "close", "tradesman"]
_SHARE_OPENED = 0.8
_SHARE_ANSWERED = 0.35
_SHARE_WITH_AN_ASIDE = 0.45
_SHARE_OF_BREAKS = 0.9  # of the ends of sentences, at which a new bubble begins
_SHARE_OF_BREAKS_IN_TEXTS = 0.55
_SHARE_WITH_OTHER_BUSINESS = 0.15
_FULL_MAIL = 300  # characters, beyond which a mail has no room for other business
_EVER = 100_000  # days


class Business(NamedTuple):
    subject: str
    text: str


class Carrier:
    sender: Person | None  # None when it is the persona's own
    register: ClassVar[str] = "in_chat"  # a tag, by which phrases are gated
    medium: ClassVar[str] = "message"  # what people call one

    @property
    def service(self) -> Service:
        """Where its records are. Only a carrier that the engine chooses among others needs to say."""
        raise NotImplementedError

    def plant(self, story: "Story", at: datetime, text: str, follows: str | None = None) -> str:
        """Put `text` into the world and return the id of its record. It comes after the record `follows`."""
        raise NotImplementedError

    def phrase(self, story: "Story", rule: str, at: datetime, *tags: str, **slots: Any) -> str:
        """Word a fresh option of a rule as the sender would here. Their voice, circle and register are tags."""
        with self._speaking(story, at, *tags):
            option = story.fresh(rule)
            return story.say(option["text"] if isinstance(option, dict) else option, **slots)

    @contextmanager
    def _speaking(self, story: "Story", at: datetime, *tags: str) -> Iterator[None]:
        story.speak_at(at)
        # However curt or stiff someone is at work, they are not so with family and friends.
        voice = "warm" if self.circle == "close" else (self.sender or story.persona.me).voice
        story.writer.tags |= {voice, self.register, f"by_{self.circle}", *tags}
        yield
        story.speak_at(at)

    def with_aside(self, story: "Story", words: str, at: datetime, text: str) -> str:
        """A statement, true or not, at times followed by other business from the rule `<words>_aside`."""
        if f"{words}_aside" not in story.writer.words or story.rng.random() >= _SHARE_WITH_AN_ASIDE:
            return text
        return (" " if self.register == "in_chat" else "\n\n").join([text, self.phrase(story, f"{words}_aside", at)])

    def other_business(self, story: "Story", at: datetime) -> Business | None:
        """Something else that the sender has to tell the persona, unless the world has heard all there is."""
        if self.sender and self.sender.relation == "partner":  # whose news is known at home
            return None
        with self._speaking(story, at), suppress(Unfit):
            subject, _, text = story.say(story.fresh(f"{self.circle}_business", apart=_EVER)).partition(" / ")
            return Business(subject, text)
        return None

    @property
    def private(self) -> bool:
        """Whether it belongs to the persona's private life, which decides who might gossip about it."""
        return False

    @property
    def circle(self) -> Circle:
        relation = self.sender.relation if self.sender else "partner" if self.private else "colleague"
        if relation in AT_THE_COMPANY or relation in IN_PRIVATE:
            return "staff" if relation in AT_THE_COMPANY else "close"
        return "tradesman" if self.private else "outsider"


class Channel(Carrier):
    """A way in which someone reaches the persona directly. What is said by one may be followed up by another."""

    sender: Person

    def in_bubbles(self, story: "Story", at: datetime, texts: list[str], arrives: Callable[[str], Call]) -> str:
        """Plant a message as one record for each text, and return the first, which stands for them all."""
        planted = {story.do(at, arrives(text)): text for text in texts}
        first, *others = planted
        if others:
            story.bursts[first] = Burst(self.sender.name, planted)
        return first


def _answer(by: Channel, story: "Story", at: datetime, text: str, follows: str | None) -> str | None:
    """What the persona says to a chat message, if anything."""
    if story.rng.random() >= _SHARE_ANSWERED:
        return None
    return by.phrase(story, f"answer_to_{'question' if '?' in text else 'correction' if follows else 'news'}", at)


@dataclass
class Mail(Channel):
    register, medium = "in_mail", "mail"
    sender: Person
    subject: str
    box: Mailbox = workmail
    _worded: str = field(default="", init=False)  # all the mails of one carrier share a subject

    def plant(self, story: "Story", at: datetime, text: str, follows: str | None = None) -> str:
        subject = self._worded = self._worded or story.say(self.subject, at, sender=self.sender)
        arrives = self.box.receive_message(
            sender=self.sender.email,
            name=self.sender.name,
            subject=f"Re: {subject}" if follows else subject,
            body=self._body(story, at, text, follows),
            reply_to_message_id=follows,
        )
        mail = story.do(at, arrives)
        if story.rng.random() < _SHARE_OPENED:
            story.do(at, self.box.read_message(message_id=mail))
        return mail

    def _body(self, story: "Story", at: datetime, text: str, follows: str | None) -> str:
        has_room = not follows and len(text) < _FULL_MAIL and "\n" not in text
        if has_room and story.rng.random() < _SHARE_WITH_OTHER_BUSINESS and (other := self.other_business(story, at)):
            text = self.phrase(story, "and_other_business", at, text=text, business=other.text)
        elif has_room:
            text = self.phrase(story, "with_courtesies", at, text=text)
        with self._speaking(story, at):
            return story.say("<told_by_mail>", sender=self.sender, text=text)

    @property
    def private(self) -> bool:
        return self.box is gmail

    @property
    def service(self) -> Service:
        return self.box


@dataclass
class Slack(Channel):
    """A direct message from someone at the company."""

    medium, service = "Slack message", claw_slack.service
    sender: Person

    def plant(self, story: "Story", at: datetime, text: str, follows: str | None = None) -> str:
        channel = story.life.directory[self.sender.name, "dm"]
        arrives = partial(claw_slack.receive_message, channel_id=channel, sender=self.sender.name)
        parts = split(text, _SHARE_OF_BREAKS, story.rng)
        if self.sender.voice != "formal":
            parts = [clause for part in parts for clause in clauses(part)]
        message = self.in_bubbles(story, at, parts, lambda part: arrives(text=part))
        if answer := _answer(self, story, at, text, follows):
            story.do(at, claw_slack.post_message(channel_id=channel, text=answer))
        return message


@dataclass
class WeChat(Channel):
    """A message from a friend or one of the family."""

    medium, service = "WeChat message", claw_wechat.service
    sender: Person

    def plant(self, story: "Story", at: datetime, text: str, follows: str | None = None) -> str:
        chat = story.life.directory[self.sender.name, "chat"]
        arrives = partial(claw_wechat.receive_message, chat_id=chat, sender=self.sender.name)
        parts = [part for bubble in split(text, 1, story.rng) for part in clauses(bubble)]
        message = self.in_bubbles(story, at, parts, lambda part: arrives(content=part))
        if answer := _answer(self, story, at, text, follows):
            story.do(at, claw_wechat.send_message(chat_id=chat, content=answer))
        return message

    @property
    def private(self) -> bool:
        return True


@dataclass
class Text(Channel):
    """A text message, which only the phone holds."""

    medium, service = "text", phone.service
    sender: Person
    in_private: bool = False

    def plant(self, story: "Story", at: datetime, text: str, follows: str | None = None) -> str:
        parts = split(text, _SHARE_OF_BREAKS_IN_TEXTS, story.rng)
        if len(parts) == 1 and not follows:  # nobody greets or signs in a run of texts
            parts = [self.phrase(story, "text_frame", at, sender=self.sender, text=text)]
        arrives = partial(phone.receive_text, is_read=story.rng.random() < _SHARE_OPENED, **self._caller)
        return self.in_bubbles(story, at, parts, lambda part: arrives(body=part))

    @property
    def _caller(self) -> dict[str, str]:
        """Someone outside the cast is in no address book, and has a sender name in place of a number."""
        sender = self.sender
        named = " at ".join(filter(None, [sender.first, sender.organisation]))
        return {"number": sender.phone or named, "name": sender.name}

    @property
    def private(self) -> bool:
        return self.in_private or self.sender.relation in IN_PRIVATE


class Voicemail(Text):
    medium = "voicemail"

    def plant(self, story: "Story", at: datetime, text: str, follows: str | None = None) -> str:
        spoken = self.phrase(story, "voicemail_frame", at, sender=self.sender, text=text)
        return story.do(at, phone.log_call(kind="missed", voicemail=spoken, **self._caller))


@dataclass
class Note(Carrier):
    """A note that the persona writes to themselves."""

    title: str
    sender: None = None

    def plant(self, story: "Story", at: datetime, text: str, follows: str | None = None) -> str:
        return story.do(at, notes.create(title=story.say(self.title, at), content=text))


def channels_to(story: "Story", sender: Person, private: bool) -> list[Channel]:
    """The ways, bar the phone, in which someone writes to the persona."""
    chats: dict[str, type[Slack | WeChat]] = {"dm": Slack, "chat": WeChat}
    own = [kind(sender) for key, kind in chats.items() if (sender.name, key) in story.life.directory]
    return [Mail(sender, "<plain_subject>", gmail if private else workmail), *own]
