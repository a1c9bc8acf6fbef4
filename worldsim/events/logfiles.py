"""The log as Markdown tables, in Claw-Anything's layout: a file per service and a timeline per week."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from itertools import groupby
from pathlib import Path
from typing import TypeAlias

from worldsim.events.event import LogEntry

Group: TypeAlias = str | int  # the entries of one file: a service, or the number of a week
_STRETCH = 1024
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


class Stretch:
    """Consecutive entries, grouped by file. A world's snapshots have most of theirs in common, and share them."""

    def __init__(self, entries: Sequence[LogEntry]) -> None:
        self.entries = entries
        self.groups: dict[Group, list[LogEntry]] = defaultdict(list)
        for day, found in groupby(entries, key=lambda entry: entry.time[:10]):
            # Ordinal 1 is a Monday.
            self.groups[(date.fromisoformat(day).toordinal() - 1) // 7] += found
        for entry in entries:
            self.groups[entry.service].append(entry)
        self._rows: dict[Group, list[str]] = {}

    def rows(self, group: Group) -> list[str]:
        if group not in self._rows:
            self._rows[group] = [row(entry, isinstance(group, int)) for entry in self.groups[group]]
        return self._rows[group]


class LogFiles(Mapping[str, list[str]]):
    """Lines by workspace path. A file is rendered when it is first read.

    `shared` keeps the last stretch that was seen at each place in a world's log.
    """

    def __init__(self, entries: Sequence[LogEntry], shared: dict[int, Stretch]) -> None:
        parts: dict[Group, list[Stretch]] = defaultdict(list)
        for start in range(0, len(entries), _STRETCH):
            wanted, stretch = entries[start : start + _STRETCH], shared.get(start)
            if stretch is None or stretch.entries != wanted:
                stretch = shared[start] = Stretch(wanted)
            for group in stretch.groups:
                parts[group].append(stretch)
        self._parts = parts
        self._groups: dict[str, Group] = {
            service_log(service): service for service in sorted(group for group in parts if isinstance(group, str))
        }
        for week in (group for group in parts if isinstance(group, int)):
            first, last = (parts[week][end].groups[week][end].time[:10].replace("-", "") for end in (0, -1))
            self._groups[f"logs/timeline_{first}_{last}.md"] = week
        self._lines: dict[str, list[str]] = {}

    def __getitem__(self, path: str) -> list[str]:
        if path not in self._lines:
            group = self._groups[path]
            timeline = isinstance(group, int)
            title = "Activity Timeline" if timeline else f"{str(group).replace('_', ' ').title()} Activity Log"
            columns = ["Time", *(["Service"] if timeline else []), "Action", "Reference", "Duration"]
            lines = [f"# {title}", "", f"| {' | '.join(columns)} |", "|" + "------|" * len(columns)]
            for stretch in self._parts[group]:
                lines += stretch.rows(group)
            self._lines[path] = lines
        return self._lines[path]

    def __iter__(self) -> Iterator[str]:
        return iter(self._groups)

    def __len__(self) -> int:
        return len(self._groups)

    def write(self, folder: Path) -> None:
        """Write the files into `folder`, which stands for `logs/`."""
        (folder / "services").mkdir(parents=True)
        for path, lines in self.items():
            (folder / path.removeprefix("logs/")).write_bytes(("\n".join(lines) + "\n").encode())
