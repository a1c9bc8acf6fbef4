"""Where the persona writes things down, for seeds in which their own word decides."""

from dataclasses import dataclass
from datetime import datetime

from worldsim.devices.phone import records as phone
from worldsim.seedkit import Carrier, Story
from worldsim.services import claw_notion, notes, todo
from worldsim.simulation.script import Script


@dataclass
class Memo(Carrier):
    """A note on the phone."""

    title: str
    sender: None = None

    def plant(self, story: Script, at: datetime, text: str, follows: str | None = None) -> str:
        return story.do(at, phone.add_memo(title=story.say(self.title, at), content=text))


def jot(story: Story, at: datetime, title: str, rule: str, **slots: object) -> tuple[str, str]:
    """Have the persona write a phrase of `rule` in one of their own places. Returns the record and the words."""
    title, text = story.say(title, at), story.say(story.fresh(rule), at, **slots)
    places = [
        notes.create(title=title, content=text),
        todo.create_task(title=title, description=text, priority="low"),
        claw_notion.create_page(title=title, blocks=[{"text": text}]),
    ]
    return story.do(at, story.rng.choice([call for call in places if call.tool.name in story.life.toolbox.tools])), text
