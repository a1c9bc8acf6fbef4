"""A container kept in step with the workspace's records. Episodes and checks both run their commands on one."""

import posixpath
from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any

import orjson
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from worldsim.devices import workspace
from worldsim.devices.shell.box import Box, Lost
from worldsim.devices.shell.engine import connect
from worldsim.devices.shell.inside import rules
from worldsim.devices.shell.rendering import rendered
from worldsim.devices.shell.switchboard import Switchboard
from worldsim.errors import Error
from worldsim.events import Record, Snapshot

_GRACE_SECONDS = 60  # for putting files in and reading them back


class Reply(BaseModel):
    """What the keeper says. The agent's commands ran beside it, so none of this is trusted."""

    model_config = ConfigDict(extra="forbid", strict=True, defer_build=True)

    exit_code: int = Field(0, ge=0, le=255)
    stdout: str = Field("", max_length=rules.MAX_OUTPUT_BYTES + 100)
    stderr: str = Field("", max_length=rules.MAX_OUTPUT_BYTES + 100)
    timed_out: bool = False
    failed: list[str] = []  # records that could not be put in
    changed: dict[str, str] = {}
    deleted: list[str] = []
    unkept: dict[str, str] = {}


class Computer:
    def __init__(self, needed_by: str, switchboard: Callable[[], Switchboard] | None = None) -> None:
        self._engine, self._new_switchboard = connect(needed_by), switchboard
        self._box: Box | None = None
        self._held: dict[str, str] = {}  # the content of each file in the container
        self._closed = False

    def run(
        self,
        snapshot: Snapshot,
        files: Mapping[str, Record],
        now: datetime,
        command: str,
        seconds: float,
    ) -> Reply:
        """Bring the container up to `files`, and run a command. After `Lost`, the next one gets a new container."""
        self._require_open()
        is_new = self._box is None
        self._box = box = self._box or Box(self._engine)
        try:
            if is_new:
                self._start(box, snapshot)
            return self._ask(box, snapshot, files, command=command, seconds=seconds, now=now.timestamp())
        except BaseException:
            self._box = None
            box.close()
            self._require_open()
            raise

    def _start(self, box: Box, snapshot: Snapshot) -> None:
        self._held = {}
        logs = snapshot.derived("logs as files", lambda: _logs(snapshot))
        box.start(logs, snapshot.time.timestamp(), self._new_switchboard() if self._new_switchboard else None)
        self._require_open()
        try:
            # The snapshot goes in first, so that a repository's commit holds nothing that the agent wrote.
            self._ask(box, snapshot, snapshot.tables[workspace.files.name], command=None)
        except Lost as lost:
            raise Error(
                f"The shell's container does not start. Its image needs Python 3.11 and faketime: {lost}"
            ) from None

    def _ask(self, box: Box, snapshot: Snapshot, files: Mapping[str, Record], **job: Any) -> Reply:
        kept = {path: file for path, file in files.items() if rules.is_kept(path)}
        put = {path: file for path, file in kept.items() if self._held.get(path) != file["content"]}
        request = {
            "environment": _environment(snapshot.persona),
            "remove": [path for path in self._held if path not in kept],
            "put": [
                {
                    "name": path,
                    "content": file["content"],
                    "rendered": rendered(path, file["content"]),
                    "modified": _modified(file),
                }
                for path, file in put.items()
            ],
            "repositories": _repositories(put),
        }
        try:
            reply = Reply.model_validate_json(
                box.ask(orjson.dumps(request | job), job.get("seconds", 0) + _GRACE_SECONDS)
            )
        except ValidationError:
            raise Lost("its answer made no sense") from None
        self._held = {path: file["content"] for path, file in kept.items() if path not in reply.failed}
        reply.deleted = [path for path in reply.deleted if self._held.pop(path, None) is not None]
        self._held |= reply.changed
        return reply

    def _require_open(self) -> None:
        if self._closed:
            raise Error("The shell is closed.")

    def close(self) -> None:
        """Another thread may call this to cut a command short."""
        self._closed, box, self._box = True, self._box, None
        try:
            if box:
                box.close()
        finally:
            self._engine.close()


def _logs(snapshot: Snapshot) -> dict[str, bytes]:
    return {f"{rules.WORKSPACE}/{path}": "\n".join([*lines, ""]).encode() for path, lines in snapshot.log_files.items()}


def _modified(file: Record) -> float:
    return datetime.fromisoformat(file["modified_at"]).timestamp()


def _repositories(files: Mapping[str, Record]) -> dict[str, float]:
    """Each folder with a .gitignore, outermost first, and the time of its latest file."""
    folders = sorted(posixpath.dirname(path) for path in files if posixpath.basename(path) == ".gitignore")
    return {
        folder: max(_modified(file) for path, file in files.items() if path.startswith(f"{folder}/".lstrip("/")))
        for folder in folders
    }


def _environment(persona: Record) -> dict[str, str]:
    identity = {"NAME": persona["name"], "EMAIL": persona["work_email"]}
    return {
        "HOME": "/tmp",
        "USER": "user",
        "LANG": "C.UTF-8",
        "TZ": persona["timezone"],
        # Edits all bear one time, so Python would take stale bytecode for fresh.
        "PYTHONDONTWRITEBYTECODE": "1",
        **{f"GIT_{role}_{key}": value for role in ("AUTHOR", "COMMITTER") for key, value in identity.items()},
    }
