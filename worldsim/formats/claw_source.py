"""Reading someone else's task folder: its YAML, JSON and files, and nothing outside it."""

import json
import os
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path, PurePosixPath
from typing import Any

import orjson
import yaml

from worldsim.devices import workspace
from worldsim.devices.shell.inside.rules import as_line
from worldsim.errors import Error
from worldsim.events import LogEntry, Record, Tables
from worldsim.files import yaml_documents
from worldsim.tasks.imported import Imported

MAX_BYTES = 32_000_000
LIVE_WEB = ("web_real", "web_real_injection")


@dataclass
class Reading:
    """What a reader makes of a folder."""

    id: str
    query: str
    category: str
    time: datetime
    imported: Imported
    tables: Tables
    logs: list[LogEntry] = field(default_factory=list)


class _AsSpelt(yaml.CSafeLoader):
    """Dates and times of day stay text. YAML would respell the one, and read 9:30 as 570."""

    def number_unless_time(self, node: yaml.ScalarNode) -> Any:
        read = self.construct_yaml_int if node.tag.endswith("int") else self.construct_yaml_float
        return node.value if ":" in node.value else read(node)


_AsSpelt.add_constructor("tag:yaml.org,2002:timestamp", lambda _, node: node.value)
_AsSpelt.add_constructor("tag:yaml.org,2002:int", _AsSpelt.number_unless_time)
_AsSpelt.add_constructor("tag:yaml.org,2002:float", _AsSpelt.number_unless_time)


def read_bytes(file: Path) -> bytes:
    try:
        if file.stat().st_size > MAX_BYTES:
            raise Error(f"{file} is larger than the limit of {MAX_BYTES:,} bytes.")
        return file.read_bytes()
    except OSError as error:
        raise Error(f"Cannot read {file}: {error.strerror}.") from None


def _plain(data: object, file: Path) -> Any:
    try:
        return orjson.loads(orjson.dumps(data, option=orjson.OPT_NON_STR_KEYS))
    except TypeError as error:
        raise Error(f"{file} holds a value that JSON cannot: {error}.") from None


def read_definition(file: Path) -> Record:
    source = read_bytes(file)
    try:
        yaml_documents(file, source)  # refuses repeated keys, and what is past the limits
        data = yaml.load(source, _AsSpelt)
    except (yaml.YAMLError, ValueError) as error:
        raise Error(f"{file} is not valid YAML: {' '.join(str(error).split()).rstrip('.')}.") from None
    if not isinstance(data, dict):
        raise Error(f"{file} must hold `key: value` lines.")
    return {key: value for key, value in _plain(data, file).items() if value is not None}


def read_json(file: Path) -> Any:
    try:
        return _plain(json.loads(read_bytes(file)), file)
    except (ValueError, RecursionError) as error:
        raise Error(f"{file} is not valid JSON: {error}.") from None


def read_content(file: Path) -> str:
    """A file as the workspace holds one: its text, or a line of base64."""
    content = read_bytes(file)
    try:
        return as_line(content) if b"\0" in content else content.decode()
    except UnicodeError:
        return as_line(content)


def inside(root: Path, file: Path) -> Path:
    """A stranger's task must not hand the agent a file from elsewhere on this machine, by a path or by a link."""
    if not file.resolve().is_relative_to(root.resolve()):
        raise Error(f"{file} leads out of {root}: copy what it points to into the task's folder.")
    return file


def locate(folder: Path, written: str) -> Path:
    """A path may begin at their repository's root or inside fixtures/, and may name a neighbour's fixtures."""
    parts = PurePosixPath(written.replace("\\", "/").lstrip("/")).parts
    places = [(folder, parts), (folder, ("fixtures", *parts))]
    if "fixtures" in parts[1:] and (owner := parts[(cut := parts.index("fixtures", 1)) - 1]) != "..":
        places += [(folder.parent / owner, parts[cut:])] * (folder.parent / owner / "task.yaml").is_file()
    for root, rest in [*places, *((folder, parts[start:]) for start in range(1, len(parts)))]:
        if os.path.exists(found := root.joinpath(*rest)):  # noqa: PTH110 (a name that is too long is no error here)
            return inside(root, found)
    raise Error(f"{folder} lacks {written}, which its task names.")


def put_file(tables: Tables, path: str, file: Path, time: datetime) -> None:
    name = PurePosixPath(path.removeprefix("/workspace/").lstrip("/"))
    if ".." in name.parts or not name.parts:
        raise Error(f"The file {path!r} would lie outside the workspace.")
    record = {"path": str(name), "content": read_content(file), "modified_at": time.isoformat()}
    tables.setdefault(workspace.files.name, {})[str(name)] = record


def refuse_live_web(task_id: str, services: list[str]) -> None:
    for name in services:
        if name in LIVE_WEB:
            raise Error(f"Task {task_id} needs the live web, through its service {name}, and cannot be imported.")
