"""Everything that a task seed is written with, in one import. docs/seeds.md walks through one."""

from worldsim.events import Record
from worldsim.personas import Person
from worldsim.services.kit import Call
from worldsim.simulation.carriers import Carrier, Mail, Note, Slack, WeChat
from worldsim.simulation.seed import Ask, Fact, Now, Watch, task_seed
from worldsim.simulation.spelling import Money, Slot
from worldsim.simulation.story import MAX_CONFLICTS, Story
from worldsim.simulation.threads import Unfit
from worldsim.tasks.checks import Called, Check, Match, Sql
from worldsim.tasks.outcome import About, Either, Free, May, Never, OneOf, Outcome, Prose

__all__ = [
    "MAX_CONFLICTS",
    "About",
    "Ask",
    "Call",
    "Called",
    "Carrier",
    "Check",
    "Either",
    "Fact",
    "Free",
    "Mail",
    "Match",
    "May",
    "Money",
    "Never",
    "Note",
    "Now",
    "OneOf",
    "Outcome",
    "Person",
    "Prose",
    "Record",
    "Slack",
    "Slot",
    "Sql",
    "Story",
    "Unfit",
    "Watch",
    "WeChat",
    "task_seed",
]
