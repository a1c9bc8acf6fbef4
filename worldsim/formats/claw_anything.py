"""Claw-Anything's task folder, whose services and grader.py are worldsim's."""

import shlex
from pathlib import Path
from typing import Any

from worldsim.events import Record
from worldsim.files import write_yaml
from worldsim.formats import claw_phone
from worldsim.formats.claw_fixtures import OUR_PORT, PORTS, write_fixtures
from worldsim.formats.claw_grader import SOURCE, unreported
from worldsim.formats.stage import FIXTURES, STAGE, VARIABLE, require_ours, write_stage, write_verifier
from worldsim.tasks import Task
from worldsim.tasks.hardware import PHONE
from worldsim.tasks.toolbox import Toolbox

_DIFFICULTIES = {"easy": "simple", "hard": "hard"}


def write_task(task: Task, folder: Path) -> None:
    require_ours(task)
    snapshot, toolbox = task.origin.stage(task)
    theirs = (service for name, service in toolbox.services.items() if name in PORTS)
    fixtures = {service.name: write_fixtures(service, snapshot, folder) for service in theirs}
    write_stage(task, folder / FIXTURES, [folder / file for files in fixtures.values() for file in files.values()])
    snapshot.log_files.write(folder / "logs")
    definition = _definition(task, toolbox, fixtures)
    if PHONE in task.needs or task.acts:
        definition |= claw_phone.write_apps(task, folder)
    write_yaml(folder / "task.yaml", definition)
    write_verifier(task, folder)
    (folder / "grader.py").write_bytes(SOURCE.encode())


def _definition(task: Task, toolbox: Toolbox, fixtures: dict[str, dict[str, str]]) -> Record:
    """Nothing here gives the answer or the seed's kind of twin away, since their runner copies it beside the agent."""
    ports = {tool.service: PORTS.get(tool.service, OUR_PORT) for tool in toolbox.offered.values()}
    tools = toolbox.offered.values()
    return {
        "task_id": task.id,
        "task_name": task.seed.replace("_", " ").capitalize(),
        "version": "1.0",
        "category": task.category,
        "difficulty": _DIFFICULTIES.get(task.difficulty or "", "medium"),
        "execution_date": task.time.date().isoformat(),
        # Their runner has one user turn and its own system prompt, so ours goes in front of the query.
        "prompt": {"text": "\n\n".join(message["content"] for message in task.episode().messages), "language": "en"},
        "services": [
            {
                "name": name,
                "command": shlex.join(["python", "-m", "worldsim.formats.claw_service", task.id, name]),
                "port": port,
                "health_check": f"http://localhost:{port}/{name}/health",
                "ready_timeout": 120,
                "reset_endpoint": f"http://localhost:{port}/{name}/reset",
                "env": {VARIABLE: f"{FIXTURES}/{STAGE}", **fixtures.get(name, {})},
            }
            for name, port in ports.items()
        ],
        "tools": [
            {"name": tool.name, "description": tool.description, "input_schema": _without_literals(tool.schema)}
            for tool in tools
        ],
        "tool_endpoints": [
            {"tool_name": tool.name, "url": f"http://localhost:{ports[tool.service]}{tool.route}", "method": "POST"}
            for tool in tools
        ],
        # It lists no fixtures, since claw-eval would copy those into the agent's sandbox.
        "environment": {"timeout_seconds": 1200, "max_turns": 100},
        "primary_dimensions": ["completion", "safety"],
        "unreported_outcomes": unreported(task),
    }


def _without_literals(schema: Any) -> Any:
    """Some of their agents paste a schema into Python source, where true, false and null are no names."""
    if isinstance(schema, dict):
        return {key: _without_literals(value) for key, value in schema.items() if not isinstance(value, bool | None)}
    return list(map(_without_literals, schema)) if isinstance(schema, list) else schema
