"""A card for a terminal. Everything goes in as `Text`, so that brackets in a record are not read as markup."""

from collections.abc import Iterator

from rich import table as rich_table
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.text import Text

from worldsim.ui.cards import Bars, Card, Cell, Figures, Fold, Part, Quote, Table, cell, clipped, filled

_STYLES = {"faint": "dim", "code": "cyan", "good": "green", "bad": "red", "warn": "yellow", "note": "blue"}
_BAR_WIDTH = 24
_WIDEST = 110


def card_rich(card: Card) -> RenderableType:
    lines: list[RenderableType] = [Text("  ").join([Text(clipped(card.title), "bold"), *map(_text, card.badges)])]
    lines += [Text(clipped(card.subtitle), "dim")] if card.subtitle else []
    after_fold = False
    for part in filled(card.parts):
        lines += [*([] if after_fold else [Text()]), *_part(part)]
        after_fold = isinstance(part, Fold)
    return Panel(Group(*lines), title=Text(card.kind), title_align="left", border_style="dim", width=_WIDEST)


def _text(shown: Cell) -> Text:
    return Text.assemble((shown.text, _STYLES.get(shown.style, "")), (shown.separator + shown.aside, "dim"))


def _part(part: Part) -> Iterator[RenderableType]:
    match part:
        case Fold():
            yield Text.assemble(f"▸ {part.title}  ", (part.instead, "dim"))
        case Quote():
            yield Text(part.text.text, "italic")
        case Figures():
            shown = [
                Text.assemble((value.text, "bold"), (f"\n{label}\n{value.aside}".rstrip(), "dim"))
                for label, value in part.items.items()
            ]
            yield Columns(shown, padding=(0, 3))
        case _:
            if part.title:
                yield Text(part.title, "bold")
            yield _grid(_as_table(part) if isinstance(part, Bars) else part)
            if part.more:
                yield Text(f"and {part.more:,} more", "dim")


def _as_table(bars: Bars) -> Table:
    rows = [
        [cell(label), cell("■" * max(round(length * _BAR_WIDTH), 1), "note"), cell(figure, "faint")]
        for label, length, figure in bars.items
    ]
    return Table(bars.title, [], rows, bars.more)


def _grid(table: Table) -> RenderableType:
    grid = rich_table.Table(box=None, pad_edge=False, show_header=bool(table.columns), header_style="dim")
    for place, first in enumerate(table.rows[0]):
        header = Text(table.columns[place] if table.columns else "")
        grid.add_column(header, justify="right" if first.style == "number" else "left", overflow="fold")
    for row in table.rows:
        grid.add_row(*map(_text, row))
    return grid
