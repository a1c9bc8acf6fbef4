"""Harbor's task folder, for three containers: the agent's, one that serves the world, and one that grades.

The agent's holds only the `worldsim` command. The second holds the stage and records the calls, and the third replays
them for the verifier. worldsim's own source goes into those two, so a folder grades as it did when it was written.
"""

import gzip
import os
import re
import shlex
import tarfile
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.metadata import PackageNotFoundError, requires
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import orjson
from pydantic import BaseModel

from worldsim.devices.shell.box import source_of
from worldsim.devices.shell.inside.client import SOCKET
from worldsim.errors import Error
from worldsim.files import write_yaml
from worldsim.formats import harbor_inside as inside
from worldsim.formats.adapting import traits
from worldsim.formats.stage import STAGE, write_stage, write_verifier
from worldsim.tasks import Task, command_checks
from worldsim.tasks.checks import Check
from worldsim.tasks.toolbox import toolbox_with

BASE_IMAGE = "python:3.12-slim"
_SERVICE = "world"
_UNUSED_INSIDE = ("adbutils", "litellm")
_RUN = f"python3 -m {inside.__name__}"
_HOW_TO_CALL = """\
Their accounts are reached only through the `worldsim` command. This machine's own files and clock are not theirs.

    worldsim --list               lists the tools, which is long: grep it for an account's name
    worldsim --help TOOL          shows a tool's parameters
    worldsim TOOL '{"a": "b"}'    calls it, and prints JSON. With - for the JSON, it reads standard input"""
_AGENT_IMAGE = f"""\
COPY worldsim /usr/local/bin/worldsim
RUN chmod 755 /usr/local/bin/worldsim && ln -s {inside.SOCKET} {SOCKET}
WORKDIR /app
"""
# What differs between tasks comes last, so that they share the other layers.
_WORLD_IMAGE = f"""\
COPY requirements.txt /opt/
RUN python3 -m pip install --no-cache-dir -r /opt/requirements.txt
ADD worldsim.tar.gz /opt/source/
RUN python3 -m compileall -q /opt/source
ENV PYTHONPATH=/opt/source
ADD stage.tar.gz {inside.STAGE}/
"""
_LIMITS = f"""
[agent]
timeout_sec = 1200.0

[verifier]
timeout_sec = 300.0
environment_mode = "separate"

[environment]
build_timeout_sec = 1200.0

[[artifacts]]
source = "{inside.CALLS}"
service = "{_SERVICE}"
"""


def write_task(task: Task, folder: Path, image: str | None = None) -> None:
    """`image`, or else WORLDSIM_HARBOR_IMAGE, is the base of all three. It needs bash, pip and Python 3.11 or later."""
    image = image or os.environ.get("WORLDSIM_HARBOR_IMAGE") or BASE_IMAGE
    if not re.fullmatch(r"\w[\w./:@-]*", image):
        raise Error(f"{image!r} is not the name of a Docker image.")
    _require_built_in(task)
    system, user = (message["content"] for message in task.episode().messages)
    base, world = f"FROM {image}\n", _world_files(task)
    steps = (shlex.join(["worldsim", step.tool, orjson.dumps(step.arguments).decode()]) for step in task.reference)
    files: dict[str, str | bytes] = {
        "instruction.md": f"{system}\n\n{_HOW_TO_CALL}\n\nTheir message:\n\n{user}\n",
        "task.toml": _definition(task),
        "environment/Dockerfile": base + _AGENT_IMAGE,
        "environment/worldsim": b"#!/usr/bin/env python3\n" + source_of("client"),
        f"environment/{_SERVICE}/Dockerfile": base + _WORLD_IMAGE,
        **{f"{place}/{name}": data for place in (f"environment/{_SERVICE}", "tests") for name, data in world.items()},
        "tests/Dockerfile": f"{base}{_WORLD_IMAGE}COPY test.sh verifier.json {inside.TESTS}/\n",
        "tests/test.sh": f"#!/bin/bash\nexec {_RUN} grade\n",
        "solution/solve.sh": "\n".join(["#!/bin/bash", "set -e", *steps, ""]),
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        if name.endswith(".sh"):
            (folder / name).chmod(0o755)
    write_yaml(folder / "environment/docker-compose.yaml", _composition())
    write_verifier(task, folder / "tests")


def _require_built_in(task: Task) -> None:
    built_in = toolbox_with().services
    for name, service in task.origin.stage(task)[1].services.items():
        if service is not built_in.get(name):
            raise Error(f"Task {task.id} has the service {name} from a pack, and a Harbor folder carries no pack.")
    for kind in map(type, _checks_in(task.verifier)):
        if kind.__module__ == command_checks.__name__ or not kind.__module__.startswith("worldsim."):
            raise Error(f"Task {task.id} has the check {kind.__name__}, whose pack or Docker Harbor's verifier lacks.")


def _checks_in(value: object) -> Iterator[Check]:
    if isinstance(value, Check):
        yield value
    parts = vars(value).values() if isinstance(value, BaseModel) else value if isinstance(value, list | tuple) else ()
    for part in parts:
        yield from _checks_in(part)


def _definition(task: Task) -> str:
    def lines(values: Mapping[str, Any]) -> str:
        # JSON's strings, numbers and lists are TOML's too.
        return "".join(f"{key} = {orjson.dumps(item).decode()}\n" for key, item in values.items() if item is not None)

    name = "worldsim/" + re.sub(r"[^A-Za-z0-9_-]", "-", task.id)
    return f'schema_version = "1.4"\n\n[task]\n{lines({"name": name})}\n[metadata]\n{lines(traits(task))}{_LIMITS}'


def _composition() -> dict[str, Any]:
    """The two share one socket, and no network."""
    mount = f"tools:{inside.SOCKET.parent}"
    ready = {"test": ["CMD", "test", "-S", str(inside.SOCKET)], "interval": "1s", "retries": 300}
    return {
        "services": {
            "main": {"volumes": [f"{mount}:ro"], "depends_on": {_SERVICE: {"condition": "service_healthy"}}},
            _SERVICE: {
                "build": {"context": f"./{_SERVICE}"},
                "command": [*_RUN.split(), "serve"],
                "network_mode": "none",
                "volumes": [mount],
                "healthcheck": ready,
                "stop_signal": "SIGKILL",  # as process 1 it would ignore any other, and it has nothing unwritten
            },
        },
        "volumes": {"tools": {}},
    }


def _world_files(task: Task) -> dict[str, bytes]:
    with TemporaryDirectory() as aside:
        write_stage(task, Path(aside))
        stage = _archive({STAGE: Path(aside, STAGE).read_bytes()})
    return {"requirements.txt": requirements().encode(), "worldsim.tar.gz": _source(), "stage.tar.gz": stage}


@cache
def requirements() -> str:
    """What pip installs beside worldsim's source."""
    try:
        wanted = requires("worldsim") or []
    except PackageNotFoundError:
        raise Error("A Harbor folder lists what worldsim needs, so worldsim must be installed with pip.") from None
    return "".join(f"{line}\n" for line in wanted if "extra ==" not in line and not line.startswith(_UNUSED_INSIDE))


@cache
def _source() -> bytes:
    """The package without its seeds, which would tell how tasks are made."""
    root = Path(__file__).parents[1]
    found = (path for path in sorted(root.rglob("*")) if path.is_file() and "__pycache__" not in path.parts)
    return _archive({path.relative_to(root.parent).as_posix(): path.read_bytes() for path in found})


def _archive(files: Mapping[str, bytes]) -> bytes:
    """With no time or owner in it, so that the same files give the same bytes."""
    buffer = BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, BytesIO(content))
    return gzip.compress(buffer.getvalue(), 4, mtime=0)
