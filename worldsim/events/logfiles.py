"""The log as Markdown tables, in Claw-Anything's layout: a file per service and a timeline per week."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import groupby
from pathlib import Path

from worldsim.events.event import LogEntry

_AS_TEXT = str.maketrans({"|": "&#124;", "<": "&lt;", "\n": " ", "\r": " "})


def service_log(service: str) -> str:
    return f"logs/services/{service}_activity.md"


def duration(seconds: int | None) -> str:
    if seconds is None:
        return "-"
    minutes, rest = divmod(seconds, 60)
    return " ".join(([f"{minutes}m"] if minutes else []) + ([f"{rest}s"] if rest or not minutes else []))


def row(entry: LogEntry, with_service: bool = False) -> str:
    time, service, action, reference, seconds = entry
    cell = f" {service} |" if with_service else ""
    return (
        f"| {time[:10]} {time[11:19]} |{cell} {action} | {reference.translate(_AS_TEXT) or '-'} | {duration(seconds)} |"
    )


class LogFiles(Mapping[str, list[str]]):
    """Lines by workspace path. A file is rendered when it is first read."""

    def __init__(self, entries: Sequence[LogEntry]) -> None:
        by_service: dict[str, list[LogEntry]] = defaultdict(list)
        by_week: dict[int, list[LogEntry]] = defaultdict(list)
        for day, group in groupby(entries, key=lambda entry: entry.time[:10]):
            # Ordinal 1 is a Monday.
            by_week[(date.fromisoformat(day).toordinal() - 1) // 7] += group
        for entry in entries:
            by_service[entry.service].append(entry)
        self._entries = {service_log(service): found for service, found in sorted(by_service.items())}
        for week in by_week.values():
            first, last = (entry.time[:10].replace("-", "") for entry in (week[0], week[-1]))
            self._entries[f"logs/timeline_{first}_{last}.md"] = week
        self._lines: dict[str, list[str]] = {}

    def __getitem__(self, path: str) -> list[str]:
        if path not in self._lines:
            entries = self._entries[path]
            timeline = path.startswith("logs/timeline")
            title = "Activity Timeline" if timeline else f"{entries[0].service.replace('_', ' ').title()} Activity Log"
            columns = ["Time", *(["Service"] if timeline else []), "Action", "Reference", "Duration"]
            head = [f"# {title}", "", f"| {' | '.join(columns)} |", "|" + "------|" * len(columns)]
            self._lines[path] = head + [row(entry, timeline) for entry in entries]
        return self._lines[path]

    def __iter__(self) -> Iterator[str]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def write(self, folder: Path) -> None:
        """Write the files into `folder`, which stands for `logs/`."""
        (folder / "services").mkdir(parents=True)
        for path, lines in self.items():
            (folder / path.removeprefix("logs/")).write_bytes(("\n".join(lines) + "\n").encode())
