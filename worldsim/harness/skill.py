"""An episode's tools for harnesses that take no MCP: a SKILL.md of curl commands, and an OpenClaw plugin."""

import shlex
from importlib.resources import files
from pathlib import Path
from typing import Any

import orjson

from worldsim.files import write_json
from worldsim.services.kit import Tool
from worldsim.tasks import Episode

PLUGIN_ID = "worldsim"
_CURL = 'curl -s "$WORLDSIM_URL{route}" -H "Authorization: Bearer $WORLDSIM_TOKEN" -d {body}'
_INTRODUCTION = """\
# The user's accounts

Each tool is an HTTP POST with a JSON body. `WORLDSIM_URL` and `WORLDSIM_TOKEN` are set in your environment. A failure
has the key `error` and changes nothing. After a 429 or a 500, try again.

The examples show the required parameters with made-up values. For a body that holds an apostrophe, end the command with
`-d @- <<'JSON'`, and put the body on the next line and `JSON` on the one after."""
# Base64 is of no use to a model as text, so a picture goes to a file, and is cut out of what is printed.
_KEEP_PICTURE = """ > screen.json
sed -n 's/.*,"screenshot":"\\([^"]*\\)"}$/\\1/p' screen.json | base64 -d > screen.png
sed 's/,"screenshot":"[^"]*"}$/}/' screen.json"""
_EXAMPLES: dict[str, Any] = {"string": "...", "integer": 1, "number": 1.5, "boolean": True, "object": {}}


def _kind(schema: dict[str, Any]) -> str:
    if "anyOf" in schema:
        return " or ".join(map(_kind, schema["anyOf"]))
    if "enum" in schema:
        return " or ".join(f'"{option}"' for option in schema["enum"])
    if schema.get("type") == "array":  # an imported task's schema may leave out a type or a list's items
        return f"list of {_kind(schema.get('items', {}))}"
    fields = ", ".join(f"{name}: {_kind(field)}" for name, field in schema.get("properties", {}).items())
    return f"{{{fields}}}" if fields else str(schema.get("type", "any"))


def _example(schema: dict[str, Any]) -> Any:
    schema = schema.get("anyOf", [schema])[0]
    if "enum" in schema:
        return schema["enum"][0]
    if schema.get("type") == "array":
        return [_example(schema.get("items", {}))]
    if "properties" in schema:
        return {name: _example(schema["properties"].get(name, {})) for name in schema.get("required", ())}
    return _EXAMPLES.get(str(schema.get("type")), "...")


def _section(tool: Tool, has_picture: bool) -> str:
    lines = [f"## {tool.name}", "", tool.description, ""]
    for name, schema in tool.schema["properties"].items():
        need = (
            "required"
            if name in tool.schema["required"]
            else f"default {orjson.dumps(schema['default']).decode()}"
            if "default" in schema
            else "optional"
        )
        lines.append(f"- `{name}` ({_kind(schema)}; {need}) {schema.get('description', '')}".rstrip())
    body = shlex.quote(orjson.dumps(_example(tool.schema)).decode())
    command = _CURL.format(route=tool.route, body=body)
    if has_picture:
        lines += ["", "The result holds a picture in base64. These commands save it as screen.png, and print the rest."]
        command += _KEEP_PICTURE
    return "\n".join([*lines, "", "```sh", command, "```"])


def skill_md(episode: Episode) -> str:
    sections = (_section(tool, episode.gives_picture(name)) for name, tool in episode.offered.items())
    return "\n\n".join([_INTRODUCTION, *sections]) + "\n"


def write_plugin(episode: Episode, folder: Path) -> None:
    """The plugin holds no token: it reads WORLDSIM_URL and WORLDSIM_TOKEN when a tool is called."""
    folder.mkdir()
    tools = [
        {"name": name, "description": tool.description, "parameters": tool.schema}
        for name, tool in episode.offered.items()
    ]
    manifest = {
        "id": PLUGIN_ID,
        "name": PLUGIN_ID,
        "description": "The user's mail, chats, calendar, money and documents.",
        "contracts": {"tools": list(episode.offered)},
        "activation": {"onStartup": True},
        "configSchema": {"type": "object", "properties": {}, "additionalProperties": False},
    }
    package = {"name": PLUGIN_ID, "version": "1.0.0", "type": "module", "openclaw": {"extensions": ["./index.js"]}}
    for name, data in (("tools.json", tools), ("openclaw.plugin.json", manifest), ("package.json", package)):
        write_json(folder / name, data)
    (folder / "index.js").write_bytes(files("worldsim.harness").joinpath("openclaw_plugin.js").read_bytes())
