"""A dataset's statistics, as data and as a page of Markdown."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean
from typing import Any

import orjson

from worldsim.tasks import Task

_COUNTED = {"categories": "category", "difficulties": "difficulty", "stages": "stage", "seeds": "seed"}
_FIGURES = {
    "tasks": ("Tasks", ","),
    "personas": ("People", ","),
    "services": ("Mean services", ".1f"),
    "phone_share": ("CLI+GUI (needs the phone)", ".1%"),
    "held_out_seed_share": ("With a held-out seed", ".1%"),
    "held_out_phrases_share": ("With held-out phrases", ".1%"),
    "largest_seed_share": ("The largest seed's share", ".1%"),
    "days": ("Mean days of history", ".0f"),
    "words": ("Mean words of history, at each world's middle task", ",.0f"),
}


def _mean(values: Iterable[float]) -> float | None:
    return fmean(listed) if (listed := list(values)) else None


def _group(task: Task, field: str) -> Any:
    return (task.difficulty or "custom") if field == "difficulty" else getattr(task, field)


def statistics(tasks: Sequence[Task], words: Mapping[str, int]) -> dict[str, Any]:
    counts = {
        name: dict(sorted(Counter(value for task in tasks if (value := _group(task, field)) is not None).items()))
        for name, field in _COUNTED.items()
    }
    return {
        "tasks": len(tasks),
        "personas": len({task.persona_id for task in tasks}),
        **counts,
        "services": _mean(len(task.services) for task in tasks),
        "services_by_difficulty": {
            name: _mean(len(task.services) for task in tasks if _group(task, "difficulty") == name)
            for name in counts["difficulties"]
        },
        "phone_share": _mean("phone" in task.needs for task in tasks),
        "held_out_seed_share": _mean("seed" in task.held_out for task in tasks),
        "held_out_phrases_share": _mean("phrases" in task.held_out for task in tasks),
        "largest_seed_share": max(counts["seeds"].values()) / len(tasks) if tasks else None,
        "days": _mean(task.days for task in tasks),
        "words": _mean(words[task.persona_id] for task in tasks if task.persona_id in words),
    }


def _shown(value: float | None, form: str) -> str:
    return "-" if value is None else format(value, form)


def figures(splits: Mapping[str, Any]) -> list[list[str]]:
    """A row for each main figure, with a column for each split."""
    parts = splits.values()
    rows = [[label, *(_shown(part[name], form) for part in parts)] for name, (label, form) in _FIGURES.items()]
    for name in sorted({name for part in parts for name in part["difficulties"]}):
        means = (part["services_by_difficulty"].get(name) for part in parts)
        rows.append([f"Mean services, {name}", *(_shown(mean, ".1f") for mean in means)])
    return rows


def counts(splits: Mapping[str, Any], what: str) -> list[list[Any]]:
    values = sorted({value for part in splits.values() for value in part[what]})
    return [[value, *(part[what].get(value, 0) for part in splits.values())] for value in values]


def seed_rows(summary: Mapping[str, Any], splits: Mapping[str, Any]) -> list[list[Any]]:
    """Each seed's tasks in each split, its candidates, and how many of those were rejected."""
    rows = {row[0]: row for row in counts(splits, "seeds")}
    return [
        [
            *rows.get(seed, [seed, *[0] * len(splits)]),
            summary["candidates"].get(seed, "-"),
            sum(summary["rejections"].get(seed, {}).values()),
        ]
        for seed in sorted(rows.keys() | summary["rejections"].keys())
    ]


def _table(title: str, columns: Sequence[str], rows: Sequence[Sequence[object]]) -> list[str]:
    lines = [columns, ["---"] * len(columns), *rows]
    cells = ([" ".join(str(cell).replace("|", "\\|").split()) for cell in line] for line in lines)
    return [f"## {title}", "\n".join(f"| {' | '.join(line)} |" for line in cells)] if rows else []


def _setting(name: str, value: object) -> str:
    if name in ("task_seeds", "noise_seeds") and isinstance(value, dict) and len(set(value.values())) == 1:
        return f"{len(value)}, equally weighted"
    return f"`{orjson.dumps(value).decode()}`"


def card(summary: Mapping[str, Any], settings: Mapping[str, Any]) -> str:
    splits, held = summary["splits"] | {"mini": summary["mini"]}, summary["held_out"]
    rejections = [[seed, *item] for seed, reasons in summary["rejections"].items() for item in reasons.items()]
    candidates, rejected = sum(summary["candidates"].values()), sum(row[2] for row in rejections)
    parts = [
        "# A worldsim dataset",
        "Certified tasks for personal assistants, each in the simulated history of an invented person. The splits "
        "share no person, and mini is a part of eval. Open it with `worldsim.load_dataset`.",
        *([f"{candidates - rejected:,} of {candidates:,} candidate storylines were certified."] if candidates else []),
        *_table("Figures", ["", *splits], figures(splits)),
        "## Held out of train",
        f"Seeds: {', '.join(held['seeds']) or 'none'}. Families of phrases: {held['phrases']:.0%}.",
        *_table("Categories", ["Category", *splits], counts(splits, "categories")),
        *_table("Difficulties", ["Difficulty", *splits], counts(splits, "difficulties")),
        *_table("Stages", ["Stage", *splits], counts(splits, "stages")),
        *_table("Seeds", ["Seed", *splits, "Candidates", "Rejected"], seed_rows(summary, splits)),
        *_table("Left out", ["Seed", "Why"], list(summary["left_out"].items())),
        *_table("Rejections", ["Seed", "Reason", "Candidates"], rejections),
        *_table("Settings", ["Setting", "Value"], [[name, _setting(name, value)] for name, value in settings.items()]),
    ]
    return "\n\n".join(parts) + "\n"
