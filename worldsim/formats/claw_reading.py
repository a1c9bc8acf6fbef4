"""A Claw-Anything or claw-eval task folder, read."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field

from worldsim.devices import workspace
from worldsim.errors import Error
from worldsim.events import LogEntry, Record, Tables
from worldsim.files import validate
from worldsim.formats import claw_records
from worldsim.formats.claw_source import (
    Reading,
    inside,
    locate,
    put_file,
    read_content,
    read_json,
    refuse_live_web,
)
from worldsim.formats.stage import VARIABLE
from worldsim.tasks.imported import Imported, Offer, apps
from worldsim.tasks.imported.grading import digest_of
from worldsim.tasks.imported.verbs import moment

_JOURNAL = "logs/work_journal.md"  # withheld from the agent
_DURATION = re.compile(r"(?:(\d+)m ?)?(?:(\d+)s)?")
_BY_VARIABLE = {
    "WEB_SEARCH": "search_results",
    "WEB_FETCH": "pages",
    "CLAW_WECHAT_MOMENTS": "moments",
    "CLAW_QQ_ZONE": "zone",
}


class _Part(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, defer_build=True)


class _Prompt(_Part):
    text: str
    attachments: list[str] = []


class _Service(_Part):
    name: str
    command: str = ""
    env: dict[str, str] | None = None

    @property
    def kind(self) -> str:
        """The server that it runs, which a task may give a name of its own."""
        return found[1] if (found := re.search(r"mock_services/(\w+)/", self.command)) else self.name


class _Tool(_Part):
    name: str
    description: str = ""
    input_schema: dict[str, Any] | None = None


class _Endpoint(_Part):
    tool_name: str
    url: str = Field(pattern=r"^https?://[^/\[\]]+/[^/]+/.")


class _Definition(_Part):
    task_id: str = Field(min_length=1)
    category: str = ""
    execution_date: str | None = None
    prompt: _Prompt
    services: list[_Service] = []
    tools: list[_Tool] = []
    tool_endpoints: list[_Endpoint] = []
    sandbox_files: list[str] = []
    user_agent: dict[str, Any] = {}
    env_snapshot_files: list[str] = []
    env_snapshot_commands: list[str] = []
    local_grader_files: list[str] = []
    environment: dict[str, Any] = {}


def read(file: Path, data: Record) -> Reading:
    task, folder = validate(_Definition, data, file), file.parent
    _refuse_what_cannot_run(task)
    tables: Tables = {}
    services = [service for service in task.services if not service.name.endswith("_gui")]
    loaded = {found for service in services for found in _load_service(tables, folder, service)}
    loaded |= set(_load_the_rest(tables, folder, loaded))
    day = moment(task.execution_date) if task.execution_date else claw_records.clock_of(tables)
    if day is None:
        raise Error(f"{file}: write execution_date like 2026-03-14, not {task.execution_date!r}.")
    time = claw_records.noon_of(day)
    # Claw-Anything's list of fixtures is only informative, while claw-eval falls back on it.
    fallback = [] if task.execution_date else task.environment.get("fixtures") or []
    for name in [*(task.sandbox_files or map(str, fallback)), *task.prompt.attachments]:
        found = locate(folder, name)
        put_file(tables, name, found, time)
        loaded.add(found)
    logs = _read_logs(tables, folder, time)
    present = (found for found in sorted(folder.glob("fixtures/**/*")) if found.is_file())
    imported = Imported(
        dialect="claw-anything" if task.execution_date else "claw-eval",
        folder=str(folder),
        grader_digest=digest_of(folder) if (folder / "grader.py").exists() else "",
        services=list(dict.fromkeys(service.kind for service in services)),
        audits={service.name: service.kind for service in services},
        offers=list(_offers(task)),
        has_workspace=bool(logs or tables.get(workspace.files.name)),
        definition=data,
        left_out=[found.relative_to(folder).as_posix() for found in present if found not in loaded],
    )
    attached = "".join(f"\n\nAttached: /workspace/{name}" for name in task.prompt.attachments)
    return Reading(task.task_id, task.prompt.text + attached, task.category, time, imported, tables, logs)


def _refuse_what_cannot_run(task: _Definition) -> None:
    names = [service.kind for service in task.services]
    refuse_live_web(task.task_id, names)
    unserved = {tool.name for tool in task.tools} - {endpoint.tool_name for endpoint in task.tool_endpoints}
    unknown = [name for name in names if not claw_records.is_known(name) and not name.endswith("_gui")]
    needs = {
        "a simulated user": task.user_agent.get("enabled"),
        "a snapshot of their sandbox": task.env_snapshot_files or task.env_snapshot_commands or task.local_grader_files,
        "a model that is shown its attachments": any(
            not name.endswith((".txt", ".md", ".csv", ".json")) for name in task.prompt.attachments
        ),
        f"the service {', '.join(unknown)}, which worldsim lacks": unknown,
        f"the tool {', '.join(sorted(unserved))}, which has no entry in tool_endpoints": unserved,
        "pypdf to read its documents (pip install pypdf)": "documents" in names and not find_spec("pypdf"),
    }
    for need in filter(needs.get, needs):
        raise Error(f"Task {task.task_id} cannot be imported: it needs {need}.")


def _offers(task: _Definition) -> Iterator[Offer]:
    routes = {endpoint.tool_name: urlsplit(endpoint.url).path for endpoint in task.tool_endpoints}
    for tool in task.tools:
        given = {key: value for key, value in (tool.input_schema or {}).items() if value is not None}
        schema = {"type": "object", "properties": {}, "required": [], **given}
        yield Offer(name=tool.name, route=routes[tool.name], description=tool.description, input_schema=schema)


def _load_service(tables: Tables, folder: Path, service: _Service) -> Iterator[Path]:
    """Yield the files that it loads."""
    env = service.env or {}
    for variable, written in env.items():
        if not variable.endswith("_FIXTURES") or variable == VARIABLE:
            continue
        if (found := locate(folder, written)).is_dir():
            yield from _load_picture_text(tables, service.kind, found, env)
            continue
        name = _BY_VARIABLE.get(variable.removesuffix("_FIXTURES"), found.stem)
        _load_file(tables, service.kind, found, name)
        yield found


def _load_file(tables: Tables, service: str, file: Path, name: str) -> None:
    lists = claw_records.lists_in(read_json(file), name, file)
    try:
        # Collections before the items that name them.
        claw_records.load(tables, service, dict(sorted(lists.items(), key=lambda pair: pair[0] != "collections")))
    except (TypeError, AttributeError) as error:
        raise Error(f"{file} has a record of a shape that {service} cannot read: {error}.") from None


def _load_picture_text(tables: Tables, service: str, fixtures: Path, env: dict[str, str]) -> list[Path]:
    """claw-eval's ocr and caption give one text, whatever the picture."""
    names = (env.get("OCR_FILENAMES") or env.get("OCR_FILENAME") or "menu_ocr.txt").split(",")
    files = [locate(fixtures, f"ocr/{name.strip()}" if service == "ocr" else "caption.txt") for name in names]
    texts = [
        f"--- Document {number}: {file.name} ---\n" * ("OCR_FILENAMES" in env) + read_content(file)
        for number, file in enumerate(files, 1)
    ]
    record = {"text": "\n\n".join(texts), "language": "mixed"} if service == "ocr" else {"caption": texts[0]}
    claw_records.put(tables, f"{service}.images", record)
    return files


def _load_the_rest(tables: Tables, folder: Path, loaded: set[Path]) -> Iterator[Path]:
    """The apps' fixtures, and those that no variable names. A service's own fill only a table that has none."""
    for file in sorted(folder.glob("fixtures/gui/*/*.json")):
        data, app = read_json(inside(folder, file)), file.parent.name.removesuffix("_gui")
        wrapped = isinstance(data, list) and app == "my_expenses"  # its object sometimes comes in a list
        for part in data if wrapped else [data]:
            for name, records in claw_records.lists_in(part, file.stem, file).items():
                for record in records:
                    claw_records.put(tables, claw_records.table_name(apps.TABLE_SERVICE, f"{app}__{name}"), record)
        yield file
    for file in sorted(set(folder.glob("fixtures/*/*.json")) - loaded):
        if claw_records.is_known(service := file.parent.name):
            spare: Tables = {}
            _load_file(spare, service, inside(folder, file), file.stem)
            tables |= {f"{name}_{file.stem}" if name in tables else name: records for name, records in spare.items()}
            yield file


def _read_logs(tables: Tables, folder: Path, time: datetime) -> list[LogEntry]:
    """The timelines repeat the services' logs. A file with more in it than their table stays a file."""
    by_service, in_timelines = Counter[LogEntry](), Counter[LogEntry]()
    for file in sorted(folder.glob("logs/**/*.md")):
        if (name := file.relative_to(folder).as_posix()) == _JOURNAL:
            continue
        service = file.stem.removesuffix("_activity") if file.parent.name == "services" else ""
        lines = [line.strip() for line in read_content(inside(folder, file)).lstrip("\ufeff").splitlines()]
        rows = [line for line in lines if line and not re.match(r"# |\| *Time *\||[|:\- ]+$", line)]
        entries = [entry for row in rows if (entry := _entry(row, service))]
        if len(entries) == len(rows):
            (by_service if service else in_timelines).update(entries)
        else:
            put_file(tables, name, file, time)
    return sorted((by_service | in_timelines).elements(), key=lambda entry: entry.time)


def _entry(row: str, service: str) -> LogEntry | None:
    cells = [cell.strip() for cell in row.strip("|").split("|")]
    if service:
        cells.insert(1, service)
    if len(cells) != 5 or not (when := moment(cells[0])) or not re.fullmatch(r"\w+", cells[1]):
        return None
    if not (length := _DURATION.fullmatch(cells[4].strip("-"))):
        return None
    seconds = int(length[1] or 0) * 60 + int(length[2] or 0) if length[0] else None
    return LogEntry(when.isoformat(), cells[1], cells[2], "" if cells[3] == "-" else cells[3], seconds)
