"""A card as HTML, with no script and nothing to fetch."""

from html import escape

from worldsim.ui.cards import Bars, Card, Cell, Figures, Fold, Part, Quote, Table, clipped, filled

# No colour is set outright: each is the page's own text colour, mixed or see-through, so any theme suits it.
# The doubled class outranks the rules that notebooks have for every table in an output.
_STYLE = """
& {max-width:860px; box-sizing:border-box; margin:2px 0; padding:12px 16px; border:1px solid #8885; border-radius:8px;
   font:13px/1.45 system-ui,sans-serif; text-align:left; overflow-x:auto}
& .ws-head {display:flex; flex-wrap:wrap; align-items:baseline; gap:4px 8px}
& .ws-kind {font-size:10px; font-weight:600; letter-spacing:.08em; text-transform:uppercase; opacity:.7}
& .ws-title {font-size:16px; font-weight:600; margin-right:auto; overflow-wrap:anywhere}
& .ws-part {margin-top:10px}
& .ws-label {font-weight:600; margin-bottom:2px}
& .ws-faint {opacity:.7}
& .ws-small {font-size:11px; opacity:.7}
& .ws-code {font:12px/1.45 ui-monospace,Menlo,Consolas,monospace}
& .ws-good {--tone:#1a9c5b} & .ws-bad {--tone:#e5484d} & .ws-warn {--tone:#d98200} & .ws-note {--tone:#3b82f6}
& .ws-good, & .ws-bad, & .ws-warn, & .ws-note, & .ws-head > .ws-faint {padding:1px 8px; border-radius:10px;
   font-size:12px; white-space:nowrap; background:color-mix(in srgb,var(--tone,#888) 17%,transparent);
   color:color-mix(in srgb,var(--tone,currentColor) 62%,currentColor)}
& .ws-quote {padding:8px 12px; border-left:3px solid #3b82f6; background:#3b82f614; font-size:14px;
   overflow-wrap:anywhere}
& .ws-figures {display:flex; flex-wrap:wrap; gap:6px 28px}
& .ws-figures b {font-size:18px; font-weight:600}
& .ws-bars {display:grid; grid-template-columns:max-content minmax(60px,360px) max-content; gap:1px 10px;
   align-items:center}
& .ws-bar {height:8px; min-width:2px; border-radius:2px; background:#3b82f6b0}
& table {border-collapse:collapse; table-layout:auto; margin:0; border:0; font:inherit; color:inherit}
& table tr, & table tbody tr:nth-child(n) {background:none; border:0}
& table td, & table th {padding:3px 16px 3px 0; border:0; max-width:none; text-align:left; vertical-align:baseline;
   line-height:1.45; white-space:normal; overflow-wrap:anywhere; background:none}
& table tr + tr td {border-top:1px solid #8883}
& table th {font-weight:400; opacity:.7; white-space:nowrap}
& table .ws-short {white-space:nowrap}
& table .ws-right {text-align:right; font-variant-numeric:tabular-nums}
& details {margin-top:8px; padding-top:6px; border-top:1px solid #8883}
& details details {margin-left:16px}
& summary {display:list-item; cursor:pointer; font-weight:600}
""".replace("&", ".worldsim.worldsim")
_SHORT = 32  # characters that a cell keeps on one line


def card_html(card: Card) -> str:
    head = _div("kind", escape(card.kind)) + _div("title", escape(clipped(card.title)))
    head += "".join(map(_cell, card.badges))
    subtitle = _div("faint", escape(clipped(card.subtitle))) if card.subtitle else ""
    body = _div("head", head) + subtitle + "".join(map(_part, filled(card.parts)))
    # The last two classes keep MathJax from reading "$5 and $6" as a formula.
    return f'<div class="worldsim tex2jax_ignore mathjax_ignore"><style>{" ".join(_STYLE.split())}</style>{body}</div>'


def _div(name: str, content: str) -> str:
    return f'<div class="ws-{name}">{content}</div>'


def _cell(cell: Cell) -> str:
    aside = f'<span class="ws-faint">{escape(cell.aside)}</span>' if cell.aside else ""
    return f'<span class="ws-{cell.style}">{escape(cell.text)}</span>{cell.separator}{aside}'


def _part(part: Part) -> str:
    match part:
        case Fold():
            return (
                f"<details><summary>{escape(part.title)}</summary>{''.join(map(_part, filled(part.parts)))}</details>"
            )
        case Quote():
            return _div("part", _div("quote", _cell(part.text)))
        case Figures():
            return _div("part", _div("figures", "".join(_figure(*item) for item in part.items.items())))
    label = _div("label", escape(part.title)) if part.title else ""
    more = _div("faint", f"and {part.more:,} more") if part.more else ""
    return _div("part", label + (_bars(part) if isinstance(part, Bars) else _table(part)) + more)


def _figure(label: str, value: Cell) -> str:
    return f"<div><b>{escape(value.text)}</b>{_div('faint', escape(label))}{_div('small', escape(value.aside))}</div>"


def _bars(bars: Bars) -> str:
    rows = (
        f'<div>{escape(label)}</div><div class="ws-bar" style="width:{length:.1%}"></div>'
        + _div("faint", escape(figure))
        for label, length, figure in bars.items
    )
    return _div("bars", "".join(rows))


def _table(table: Table) -> str:
    classes = [
        ("ws-right " if any(cell.style == "number" for cell in column) else "")
        + ("ws-short" if all(len(cell.text + cell.aside) <= _SHORT for cell in column) else "")
        for column in zip(*table.rows, strict=True)
    ]

    def row(tag: str, contents: list[str]) -> str:
        cells = (f'<{tag} class="{names}">{content}</{tag}>' for names, content in zip(classes, contents, strict=True))
        return f"<tr>{''.join(cells)}</tr>"

    head = row("th", list(map(escape, table.columns))) if table.columns else ""
    return f"<table>{head}{''.join(row('td', list(map(_cell, cells))) for cells in table.rows)}</table>"
