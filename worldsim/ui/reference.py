"""The tool reference in docs/tools.md, written from the service definitions: python -m worldsim.ui.reference"""

from worldsim.services.kit import Service, Tool
from worldsim.services.kit.tool import REQUIRED
from worldsim.tasks.toolbox import toolbox_with

_INTRODUCTION = """\
# Tool reference

Written from the service definitions by `make docs`. Required parameters are in bold. A tool marked *world* is not
offered to the agent: only seeds and routines call it."""


def _row(tool: Tool) -> str:
    parameters = ", ".join(
        f"**{name}**" if default is REQUIRED else name for name, (_, default) in tool.parameters.items()
    )
    effect = "world" if not tool.offered else "writes" if tool.writes else "reads"
    return f"| `{tool.name}` | {effect} | {parameters} | {tool.description} |"


def _section(service: Service) -> str:
    tables = [f"- `{name}`: {', '.join(table.columns)}" for name, table in service.tables.items()]
    tools = ["| Tool | Effect | Parameters | Description |", "|---|---|---|---|", *map(_row, service.tools.values())]
    return "\n".join([f"## {service.name}", "", *tables, "", *tools])


def tool_reference() -> str:
    return "\n\n".join([_INTRODUCTION, *map(_section, toolbox_with().services.values())]) + "\n"


if __name__ == "__main__":
    print(tool_reference(), end="")
