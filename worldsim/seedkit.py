"""Everything that a task seed is written with, in one import. docs/seeds.md walks through one."""

from worldsim.events import Record
from worldsim.personas import Person
from worldsim.services.kit import Call
from worldsim.simulation.carriers import Carrier, Mail, Note, Slack, Text, Voicemail, WeChat
from worldsim.simulation.clues import MAX_CONFLICTS
from worldsim.simulation.places import Article, CallNote, Download, Letter, Scan, SharedFile, WikiPage
from worldsim.simulation.seed import Ask, Fact, Now, Watch, task_seed
from worldsim.simulation.spelling import Money, Slot
from worldsim.simulation.story import Story
from worldsim.simulation.threads import Unfit
from worldsim.tasks.checks import Called, Check, Match, Sql
from worldsim.tasks.command_checks import ExitCode, Pytest
from worldsim.tasks.file_checks import Csv, Json, Lines, Sqlite, Yaml
from worldsim.tasks.outcome import About, ByTouch, Either, Free, May, Never, OneOf, Outcome, Prose

__all__ = [
    "MAX_CONFLICTS",
    "About",
    "Article",
    "Ask",
    "ByTouch",
    "Call",
    "CallNote",
    "Called",
    "Carrier",
    "Check",
    "Csv",
    "Download",
    "Either",
    "ExitCode",
    "Fact",
    "Free",
    "Json",
    "Letter",
    "Lines",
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
    "Pytest",
    "Record",
    "Scan",
    "SharedFile",
    "Slack",
    "Slot",
    "Sql",
    "Sqlite",
    "Story",
    "Text",
    "Unfit",
    "Voicemail",
    "Watch",
    "WeChat",
    "WikiPage",
    "Yaml",
    "task_seed",
]
