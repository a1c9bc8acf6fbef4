"""How an object shows itself: one card describes it, and is laid out as HTML or for a terminal."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from worldsim.datasets.dataset import Dataset
from worldsim.errors import Error
from worldsim.events import Event, Snapshot
from worldsim.events.event import Delta
from worldsim.harness.report import Report
from worldsim.simulation.world import World
from worldsim.tasks import Grade, Task
from worldsim.ui import task_cards, world_cards
from worldsim.ui.card_html import card_html
from worldsim.ui.cards import Card

if TYPE_CHECKING:
    from rich.console import RenderableType

_CARDS: dict[type, Callable[[Any], Card]] = {
    World: world_cards.world_card,
    Snapshot: world_cards.snapshot_card,
    Event: world_cards.event_card,
    Delta: world_cards.diff_card,
    Task: task_cards.task_card,
    Grade: task_cards.grade_card,
    Dataset: task_cards.dataset_card,
    Report: task_cards.report_card,
}


def card_of(shown: object) -> Card:
    for kind, describe in _CARDS.items():
        if isinstance(shown, kind):
            return describe(shown)
    raise Error(f"There is no view of {type(shown).__name__} objects.")


def html(shown: object) -> str:
    return card_html(card_of(shown))


def renderable(shown: object) -> "RenderableType":
    from worldsim.ui.card_rich import card_rich

    return card_rich(card_of(shown))
