"""Carriers wrap a statement as a mail, a chat message or a note. A pack may subclass `Carrier` for more."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING, Any, ClassVar

from worldsim.personas import Person
from worldsim.services import claw_slack, claw_wechat, notes
from worldsim.services.gmail import gmail
from worldsim.services.mailbox import Mailbox
from worldsim.services.workmail import workmail

if TYPE_CHECKING:
    from worldsim.simulation.script import Script

_SHARE_OPENED = 0.8
_SHARE_ANSWERED = 0.5
_SHARE_WITH_AN_ASIDE = 0.45


class Carrier:
    sender: Person | None  # None when it is the persona's own
    register: ClassVar[str] = "in_chat"  # a tag, by which phrases are gated

    def plant(self, story: "Script", at: datetime, text: str, follows: str | None = None) -> str:
        """Put `text` into the world and return the id of its record. It comes after the record `follows`."""
        raise NotImplementedError

    def phrase(self, story: "Script", rule: str, at: datetime, *tags: str, **slots: Any) -> str:
        """Word a fresh option of a rule as the sender would here. Their voice and the register count as tags."""
        story.speak_at(at)
        story.writer.tags |= {(self.sender or story.persona.me).voice, self.register, *tags}
        option = story.fresh(rule)
        text = story.say(option["text"] if isinstance(option, dict) else option, **slots)
        story.speak_at(at)
        return text

    def with_aside(self, story: "Script", words: str, at: datetime, text: str) -> str:
        """A statement, true or not, at times followed by other business from the rule `<words>_aside`."""
        if f"{words}_aside" not in story.writer.words or story.rng.random() >= _SHARE_WITH_AN_ASIDE:
            return text
        return (" " if self.register == "in_chat" else "\n\n").join([text, self.phrase(story, f"{words}_aside", at)])

    @property
    def private(self) -> bool:
        """Whether it belongs to the persona's private life, which decides who might gossip about it."""
        return False


def _answer(story: "Script", at: datetime, text: str, follows: str | None) -> str | None:
    """What the persona says to a chat message, if anything."""
    if story.rng.random() >= _SHARE_ANSWERED:
        return None
    return story.say(f"<answer_to_{'question' if '?' in text else 'correction' if follows else 'news'}>", at)


@dataclass
class Mail(Carrier):
    register = "in_mail"
    sender: Person
    subject: str
    box: Mailbox = workmail
    _worded: str = field(default="", init=False)  # all the mails of one carrier share a subject

    def plant(self, story: "Script", at: datetime, text: str, follows: str | None = None) -> str:
        subject = self._worded = self._worded or story.say(self.subject, at, sender=self.sender)
        arrives = self.box.receive_message(
            sender=self.sender.email,
            name=self.sender.name,
            subject=f"Re: {subject}" if follows else subject,
            body=story.say("<mail_frame>", at, sender=self.sender, text=text),
            reply_to_message_id=follows,
        )
        mail = story.do(at, arrives)
        if story.rng.random() < _SHARE_OPENED:
            story.do(at, self.box.read_message(message_id=mail))
        return mail

    @property
    def private(self) -> bool:
        return self.box is gmail


@dataclass
class Slack(Carrier):
    """A direct message from someone at the company."""

    sender: Person

    def plant(self, story: "Script", at: datetime, text: str, follows: str | None = None) -> str:
        channel = story.life.directory[self.sender.name, "dm"]
        message = story.do(at, claw_slack.receive_message(channel_id=channel, sender=self.sender.name, text=text))
        if answer := _answer(story, at, text, follows):
            story.do(at, claw_slack.post_message(channel_id=channel, text=answer))
        return message


@dataclass
class WeChat(Carrier):
    """A message from a friend or one of the family."""

    sender: Person

    def plant(self, story: "Script", at: datetime, text: str, follows: str | None = None) -> str:
        chat = story.life.directory[self.sender.name, "chat"]
        message = story.do(at, claw_wechat.receive_message(chat_id=chat, sender=self.sender.name, content=text))
        if answer := _answer(story, at, text, follows):
            story.do(at, claw_wechat.send_message(chat_id=chat, content=answer))
        return message

    @property
    def private(self) -> bool:
        return True


@dataclass
class Note(Carrier):
    """A note that the persona writes to themselves."""

    title: str
    sender: None = None

    def plant(self, story: "Script", at: datetime, text: str, follows: str | None = None) -> str:
        return story.do(at, notes.create(title=story.say(self.title, at), content=text))
