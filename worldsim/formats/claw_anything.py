"""Claw-Anything's task folder: task.yaml, fixtures/ and logs/, with our verifier beside them."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any

import orjson

from worldsim.events import Record, Snapshot
from worldsim.files import write_json, write_yaml
from worldsim.services import claw_slack, claw_wechat
from worldsim.services.kit import Context, Service, Table
from worldsim.tasks import Task
from worldsim.tasks.toolbox import Toolbox

VERIFIER = "verifier.json"
_PORTS = {
    **{"gmail": 9100, "calendar": 9101, "todo": 9102, "contacts": 9103, "finance": 9104, "notes": 9105},
    **{"workmail": 9113, "claw_notion": 9114, "meeting": 9116, "claw_slack": 9127, "claw_wechat": 9130, "sheet": 9133},
}
_FIRST_PORT_OF_OUR_OWN = 9200
# Their name for a table's file, and the variable that points to it if that is not <SERVICE>_FIXTURES.
_FILES = {
    "gmail.messages": ("inbox", ""),
    "workmail.messages": ("inbox", ""),
    "claw_slack.channels": ("workspace", ""),
    "claw_wechat.chats": ("chats", "CHAT"),
    "claw_wechat.moments": ("moments", "MOMENTS"),
}
# They keep messages inside their channel or chat.
_NESTED: dict[str, tuple[Table, Callable[[Record, list[Record]], Record]]] = {
    claw_slack.channels.name: (claw_slack.messages, claw_slack.describe),
    claw_wechat.chats.name: (claw_wechat.messages, claw_wechat.describe),
}
# Their runner brings file tools of its own.
_LEFT_OUT = ("workspace",)


def write_task(task: Task, folder: Path) -> None:
    snapshot, toolbox = task.origin.stage(task)
    services = [service for name, service in toolbox.services.items() if name not in _LEFT_OUT]
    fixtures = {service.name: _write_fixtures(service, snapshot, folder) for service in services}
    snapshot.log_files.write(folder / "logs")
    write_yaml(folder / "task.yaml", _definition(task, toolbox, services, fixtures))
    write_json(folder / VERIFIER, task.to_data())


def _write_fixtures(service: Service, snapshot: Snapshot, folder: Path) -> dict[str, str]:
    """Write a service's tables, and return the variables that point to them."""
    context, variables = Context.reading(snapshot), {}
    nested = [inner for inner, _ in _NESTED.values()]
    for index, table in enumerate(table for table in service.tables.values() if table not in nested):
        records = context.rows(table)
        if table.name in _NESTED:
            inner, describe = _NESTED[table.name]
            said = defaultdict(list)
            for message in context.rows(inner):
                said[message[table.key]].append(message)
            records = [
                describe(row, said[row[table.key]]) | {"messages": said[row[table.key]][::-1]} for row in records
            ]
        name, part = _FILES.get(table.name, (table.plural, table.plural if index else ""))
        file = f"fixtures/{service.name}/{name}.json"
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_bytes(orjson.dumps(records))
        variables["_".join(filter(None, [service.name, part, "fixtures"])).upper()] = file
    return variables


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
