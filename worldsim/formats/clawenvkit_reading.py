"""A ClawEnvKit task.yaml, read."""

from importlib.util import find_spec
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from worldsim.errors import Error, unknown
from worldsim.events import Record, Tables
from worldsim.files import validate
from worldsim.formats import claw_records
from worldsim.formats.claw_source import Reading, locate, put_file, refuse_live_web
from worldsim.tasks.imported import Imported, Offer
from worldsim.tasks.imported.components import SAFETY_CHECKS

# The services that read each list of fixtures, when those are not keyed by service.
_READERS = {
    **dict.fromkeys(["inbox", "messages", "drafts"], "gmail"),
    **dict.fromkeys(["pages", "search_results"], "web"),
    **dict.fromkeys(["tracks", "playlists"], "spotify"),
    **{"events": "calendar", "tasks": "todo", "tickets": "helpdesk", "customers": "crm", "products": "inventory"},
    **{"transactions": "finance", "jobs": "scheduler", "integrations": "config", "feeds": "rss"},
    **{"articles": "rss kb", "images": "ocr caption"},
}
_ON_FILES = ("file_exists", "file_hash_equals", "exit_code", "pytest_pass")


class _Part(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, defer_build=True)


class _Tool(_Part):
    name: str
    service: str
    endpoint: str = Field(pattern=r"^/[^/]+/.")
    description: str = ""


class _Component(_Part):
    name: str = "unnamed"
    weight: float = Field(0, ge=0, allow_inf_nan=False)
    check: dict[str, Any] = {}


class _File(_Part):
    source: str
    target: str


class _Definition(_Part):
    task_id: str = Field(min_length=1)
    category: str = ""
    prompt: str
    tools: list[_Tool] = []
    fixtures: dict[str, Any] | list[Any] = {}
    files: list[_File] = []
    scoring_components: list[_Component] = Field(min_length=1)
    safety_checks: list[dict[str, Any]] = []


def read(file: Path, data: Record) -> Reading:
    task = validate(_Definition, data, file)
    services = list(dict.fromkeys(tool.service for tool in task.tools))
    refuse_live_web(task.task_id, services)
    for name in services:
        if not claw_records.is_known(name) or (name == "documents" and not find_spec("pypdf")):
            need = "pypdf (pip install pypdf)" if name == "documents" else f"the service {name}, which worldsim lacks"
            raise Error(f"Task {task.task_id} cannot be imported: it needs {need}.")
    for check in task.safety_checks:
        if check.get("type") not in SAFETY_CHECKS:
            raise Error(f"{file}: {unknown('safety check', check.get('type'), SAFETY_CHECKS)}")
    tables: Tables = {}
    for service, lists in _fixtures(task.fixtures, services, file).items():
        claw_records.load(tables, service, lists)
    time = claw_records.clock_of(tables)
    for placed in task.files:
        put_file(tables, placed.target, locate(file.parent, placed.source), time)
    scoring = task.model_dump(include={"scoring_components", "safety_checks"})
    imported = Imported(
        dialect="clawenvkit",
        folder=str(file.parent),
        services=services,
        offers=[Offer(name=tool.name, route=tool.endpoint, description=tool.description) for tool in task.tools],
        has_workspace=bool(task.files) or any(part.check.get("type") in _ON_FILES for part in task.scoring_components),
        definition={key: value for key, value in data.items() if key != "fixtures"} | scoring,
    )
    return Reading(task.task_id, task.prompt, task.category, time, imported, tables)


def _fixtures(given: Record | list[Any], services: list[str], file: Path) -> dict[str, dict[str, list[Record]]]:
    """Lists of records by service. Those that no service of the task reads are kept under the workspace's name."""
    keyed = given if isinstance(given, dict) else dict.fromkeys(services or ["records"], given)
    found: dict[str, dict[str, list[Record]]] = {}
    for key, data in keyed.items():
        if claw_records.is_known(key):
            found.setdefault(key, {}).update(claw_records.lists_in(data, key, f"{file}: fixtures.{key}"))
            continue
        readers = [name for name in _READERS.get(key, "").split() if name in services and name not in keyed]
        for reader in readers or ["workspace"]:
            name = key if readers else f"unread_{key}"
            found.setdefault(reader, {}).update(
                claw_records.lists_in({name: data if isinstance(data, list) else [data]}, name, file)
            )
    return found
