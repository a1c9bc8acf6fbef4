"""Plain-text views for the command line. Each takes the same data that --json prints."""

from collections.abc import Iterable, Sequence
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from worldsim.datasets import card
from worldsim.datasets.checking import Findings
from worldsim.harness.report import shown, summary_lines


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(box=None, pad_edge=False)
    for column in columns:
        table.add_column(Text(column), overflow="fold")
    for row in rows:
        # As Text, so that brackets in a record are not read as markup.
        table.add_row(*(Text("" if value is None else str(value)) for value in row))
    console = Console()
    Console(width=None if console.is_terminal else 200).print(table)


def print_fields(fields: dict[str, Any]) -> None:
    width = max(map(len, fields))
    for name, value in fields.items():
        shown = ", ".join(f"{key} {item:,}" for key, item in value.items()) if isinstance(value, dict) else value
        print(f"{name.replace('_', ' '):<{width}}  {shown}")


def print_tasks(tasks: list[dict[str, Any]]) -> None:
    rows = ([number, task["seed"], task["round"], task["query"]] for number, task in enumerate(tasks, 1))
    print_table(["#", "seed", "round", "query"], rows)


def print_dataset(summary: dict[str, Any]) -> None:
    splits = summary["splits"]
    rows = card.seed_rows(summary, splits)
    rows += [[f"all {key}", *(split[key] for split in splits.values()), None, None] for key in ("tasks", "personas")]
    print_table(["seed", *splits, "candidates", "rejected"], rows)
    print()
    shares = [
        *card.counts(splits, "difficulties"),
        *([f"stage {n}", *rest] for n, *rest in card.counts(splits, "stages")),
    ]
    print_table(["", *splits], [*card.figures(splits), *shares])
    if held := summary["held_out"]["seeds"]:
        print(f"Held out of train: {', '.join(held)}")
    for seed, why in summary["left_out"].items():
        print(f"Left out {seed}: {why}")
    for seed, reasons in summary["rejections"].items():
        for reason, count in reasons.items():
            print(f"Rejected {count} of {seed}: {reason}")


def print_report(summary: dict[str, Any]) -> None:
    print("\n".join(summary_lines(summary)))
    names = [name for name in summary["figures"] if name.startswith("Pass") or name == "score"]
    for facet, parts in summary.get("by", {}).items():
        gaps = summary["paired"].get(facet, {})
        rows = [
            [value, part["tasks"], *(shown(part["figures"][name]) for name in names)]
            + [shown(gaps[value]) if value in gaps else None] * bool(gaps)
            for value, part in parts.items()
        ]
        print()
        print_table([facet, "tasks", *names] + ["paired change in Pass@1"] * bool(gaps), rows)


def print_findings(findings: Findings) -> None:
    for line in findings.checked:
        print(f"checked  {line}")
    for line in findings.notes:
        print(f"note     {line}")
    for line in findings.problems:
        print(f"problem  {line}")
    print(f"The {findings.kind} {'is sound' if findings.ok else 'has problems'}.")
