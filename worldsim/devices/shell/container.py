"""The agent's shell: its tool, and the device that turns what a command did into changes of `workspace.files`."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Annotated, Any

from pydantic import Field

from worldsim.devices import workspace
from worldsim.devices.device import Device
from worldsim.devices.shell.box import MEMORY_MB, Lost
from worldsim.devices.shell.computer import Computer, Reply
from worldsim.devices.shell.inside import rules
from worldsim.devices.shell.switchboard import Caller, Switchboard
from worldsim.services.kit import Context, Refused, Result, Service, Text, Tool
from worldsim.services.kit.tool import encode

MAX_SECONDS = 300
_KILLED = 137
_MAX_LISTED = 20
_MAX_CONTENT_CHARS = 4 * rules.MAX_FILE_BYTES  # a dump or a "base64:" line is longer than its file

service = Service("shell", "a Linux command line over the workspace")


@service.tool(writes=True)
def run(context: Context, command: Text, timeout_seconds: Annotated[int, Field(ge=1, le=MAX_SECONDS)] = 30) -> Result:
    """Run a bash command in /workspace, which holds the user's files and the read-only logs/. Changes there are saved,
    so keep working files in /tmp. It has python3, pytest, git, sqlite3, jq and pdftotext, and no network. Each command
    starts afresh in /workspace, and its processes end with it. In a command, `worldsim TOOL '{json}'` calls any of your
    other tools and prints the result as JSON; see `worldsim --list` and `worldsim --help TOOL`.
    """
    if "\0" in command:
        raise Refused("A command cannot hold a NUL character.")
    container: Container | None = context.devices.get(service.name)
    if container is None:
        raise Refused("This episode has no shell.")
    return container.run(context, command, timeout_seconds)


class Container(Device):
    """It starts at the first command. `call` is used only during a command, on the thread that waits for it."""

    is_real = True

    def __init__(self, call: Caller, tools: Mapping[str, Tool]) -> None:
        self._computer = Computer("A shell", partial(Switchboard, call, tools))

    def run(self, context: Context, command: str, seconds: int) -> Result:
        files = {file["path"]: file for file in context.rows(workspace.files)}
        try:
            reply = self._computer.run(context.snapshot, files, context.now, command, seconds)
        except Lost:
            note = (
                "The computer crashed, perhaps for lack of memory. This command's output and its changes to files are "
                "lost. The next command starts it again, with an empty /tmp."
            )
            return {"exit_code": _KILLED, "stdout": "", "stderr": "", "notes": [note]}
        refused = _save(context, reply)
        notes = _listed(f"{path[:300]} is not saved: {why[:300]}" for path, why in (reply.unkept | refused).items())
        notes += _listed(f"{path[:300]} cannot be put on the disk, which may be full" for path in reply.failed)
        if reply.timed_out:
            notes.append(f"The command was stopped after {seconds} s.")
        elif reply.exit_code == _KILLED:
            notes.append(f"The command was killed, as happens when it needs more than {MEMORY_MB} MB of memory.")
        extras = {
            "changed_files": _listed(change.id for change in context.changes if change.record),
            "deleted_files": _listed(change.id for change in context.changes if not change.record),
            "notes": notes,
        }
        output = {"exit_code": reply.exit_code, "stdout": reply.stdout, "stderr": reply.stderr}
        return output | {key: items for key, items in extras.items() if items}

    def close(self) -> None:
        self._computer.close()


def _listed(items: Iterable[str]) -> list[str]:
    every = list(items)
    return every[:_MAX_LISTED] + [f"and {len(every) - _MAX_LISTED:,} more"] * (len(every) > _MAX_LISTED)


def _save(context: Context, reply: Reply) -> dict[str, str]:
    """Make the changes through the file tools, whose rules they must meet. Returns why any were refused."""
    # Each must see those before it, while the episode's own layer waits for the end of the call.
    layer = {table: dict(records) for table, records in context.layer.items()}

    def apply(tool: Tool, **arguments: Any) -> None:
        step = Context(context.snapshot, layer, context.now, context.new_id)
        parsed = tool.parse(step, encode(arguments))
        if parsed["path"] != arguments["path"] or not rules.is_kept(parsed["path"]):
            raise Refused("its path is not allowed")
        tool.function(step, **parsed)
        step.commit()
        context.changes += step.changes

    refused, room = {}, rules.MAX_TOTAL_CHARS
    for path in reply.deleted:
        if context.find(workspace.files, path):
            apply(workspace.delete_file, path=path)
    for number, (path, content) in enumerate(reply.changed.items()):
        try:
            room -= len(content)
            if number >= rules.MAX_FILES or len(content) > _MAX_CONTENT_CHARS or room < 0:
                raise Refused("it is past the limits on size and count")
            apply(workspace.write_file, path=path, content=content)
        except Refused as refusal:
            refused[path] = str(refusal)
    return refused
