"""Claw-Anything's task folder: task.yaml, fixtures/ and logs/, with our verifier beside them."""

from pathlib import Path
from typing import Any

from worldsim.events import Record
from worldsim.files import write_json, write_yaml
from worldsim.formats.claw_fixtures import write_fixtures
from worldsim.services.kit import Service
from worldsim.tasks import Task
from worldsim.tasks.toolbox import Toolbox

VERIFIER = "verifier.json"
_THEIR_SERVICES = {
    9100: "gmail calendar todo contacts finance notes kb helpdesk inventory rss crm config scheduler workmail "
    "claw_notion claw_obsidian meeting claw_zotero",
    9125: "stumail claw_feishu claw_slack claw_facebook claw_zhihu claw_wechat claw_qq "
    "claw_linkedin sheet slide claw_news",
}
_PORTS = {name: port for first, names in _THEIR_SERVICES.items() for port, name in enumerate(names.split(), first)}
_FIRST_PORT_OF_OUR_OWN = 9200
# Their runner brings file tools of its own.
_LEFT_OUT = ("workspace",)


def write_task(task: Task, folder: Path) -> None:
    snapshot, toolbox = task.origin.stage(task)
    services = [service for name, service in toolbox.services.items() if name not in _LEFT_OUT]
    fixtures = {service.name: write_fixtures(service, snapshot, folder) for service in services}
    snapshot.log_files.write(folder / "logs")
    write_yaml(folder / "task.yaml", _definition(task, toolbox, services, fixtures))
    write_json(folder / VERIFIER, task.to_data())


def _definition(task: Task, toolbox: Toolbox, services: list[Service], fixtures: dict[str, dict[str, str]]) -> Record:
    """Nothing here gives the answer or the seed's kind of twin away, since their runner copies it beside the agent."""
    ports = {
        service.name: _PORTS.get(service.name, port) for port, service in enumerate(services, _FIRST_PORT_OF_OUR_OWN)
    }
    urls = {
        tool: f"http://localhost:{ports[tool.service]}{tool.route}"
        for tool in toolbox.offered.values()
        if tool.service in ports
    }
    return {
        "task_id": task.id,
        "task_name": task.seed.replace("_", " ").capitalize(),
        "version": "1.0",
        "category": task.category,
        "difficulty": "simple" if not task.conflicts else "medium" if task.conflicts <= 2 else "hard",
        "execution_date": task.time.date().isoformat(),
        # Their runner has one user turn and its own system prompt, so ours goes in front of the query.
        "prompt": {"text": "\n\n".join(message["content"] for message in task.episode().messages), "language": "en"},
        "services": [
            {
                "name": name,
                "command": f"python mock_services/{name}/server.py",
                "port": port,
                "health_check": next(url for tool, url in urls.items() if tool.service == name),
                "reset_endpoint": f"http://localhost:{port}/{name}/reset",
                "env": fixtures[name],
            }
            for name, port in ports.items()
            if any(tool.service == name for tool in urls)
        ],
        "tools": [
            {"name": tool.name, "description": tool.description, "input_schema": _without_literals(tool.schema)}
            for tool in urls
        ],
        "tool_endpoints": [{"tool_name": tool.name, "url": url, "method": "POST"} for tool, url in urls.items()],
        "environment": {
            "timeout_seconds": 1200,
            "max_turns": 100,
            "fixtures": [file for files in fixtures.values() for file in files.values()],
        },
        "primary_dimensions": ["completion", "safety"],
        "sandbox_grader_files": [VERIFIER],
    }


def _without_literals(schema: Any) -> Any:
    """Some of their agents paste a schema into Python source, where true, false and null are no names."""
    if isinstance(schema, dict):
        return {key: _without_literals(value) for key, value in schema.items() if not isinstance(value, bool | None)}
    return list(map(_without_literals, schema)) if isinstance(schema, list) else schema
