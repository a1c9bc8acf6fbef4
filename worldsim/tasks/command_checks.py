"""Checks that run a command on the end state's files, in a container of their own that reaches no tools."""

import posixpath
import secrets
import shlex
from collections.abc import Iterator, Mapping
from contextlib import closing
from hashlib import sha256
from typing import TYPE_CHECKING, Annotated

import orjson
from pydantic import Field

from worldsim.devices import workspace
from worldsim.events import Record
from worldsim.tasks.checks import Accounted, Check
from worldsim.tasks.run import Run

if TYPE_CHECKING:
    from worldsim.devices.shell.computer import Reply

_TABLE = workspace.files.name
# What Python or pytest would load unasked, by its name before the first dot.
_HOOKS = {"conftest", "pytest", "_pytest", "pluggy", "sitecustomize", "usercustomize"}
_SHARED_SETTINGS = {"pyproject.toml", "setup.cfg", "tox.ini"}
_HIDDEN = "/tmp/checks"


class _CommandCheck(Check):
    """It accounts for no effect, so it stands beside the checks that say which files may change."""

    timeout_seconds: Annotated[int, Field(ge=1, le=3600)] = 60

    def script(self, token: str) -> str:
        raise NotImplementedError

    def is_met(self, reply: "Reply", token: str) -> bool:
        raise NotImplementedError

    def account(self, run: Run, taken: Accounted) -> Accounted | None:
        from worldsim.devices.shell.box import Lost
        from worldsim.devices.shell.computer import Computer

        changed = {path: file for table, path, file in run.changes if table == _TABLE}
        # Certifying a task grades many runs that end with the same files.
        verdicts: dict[bytes, bool] = run.snapshot.derived("command verdicts", dict)
        key = sha256(orjson.dumps([self.model_dump(), changed], option=orjson.OPT_SORT_KEYS)).digest()
        if key not in verdicts:
            snapshot, token = run.snapshot, secrets.token_hex(16)
            files = self._end_files(snapshot.tables[_TABLE], changed)
            with closing(Computer(f"The {type(self).__name__} check of this task")) as computer:
                try:
                    reply = computer.run(snapshot, files, snapshot.time, self.script(token), self.timeout_seconds)
                except Lost:
                    return None
            if reply.timed_out:
                return None
            verdicts[key] = not reply.failed and self.is_met(reply, token)
        return frozenset() if verdicts[key] else None

    def _end_files(self, before: Mapping[str, Record], changed: Mapping[str, Record | None]) -> dict[str, Record]:
        honest = {path: file for path, file in changed.items() if not self._steers_the_check(path)}
        return {path: file for path, file in {**before, **honest}.items() if file}

    def _steers_the_check(self, path: str) -> bool:
        """Such a file stays as the snapshot has it."""
        return False

    def reaches(self) -> Iterator[tuple[str, str, str]]:
        yield _TABLE, "", ""


class ExitCode(_CommandCheck):
    """A bash command, run in /workspace, ends with this code."""

    command: str
    code: int = 0

    def script(self, token: str) -> str:
        return self.command

    def is_met(self, reply: "Reply", token: str) -> bool:
        return reply.exit_code == self.code

    def _steers_the_check(self, path: str) -> bool:
        *folders, name = path.split("/")
        is_module = name.endswith((".py", ".pyc", ".so", ".ini")) and name.lstrip(".").partition(".")[0] in _HOOKS
        is_plugin = any(folder in _HOOKS or folder.endswith((".dist-info", ".egg-info")) for folder in folders)
        return is_module or is_plugin or (name in _SHARED_SETTINGS and "pytest" in self.command)

    def __str__(self) -> str:
        return f"`{self.command}` exits with {self.code}"


class Pytest(_CommandCheck):
    """Every test in `files`, by name, passes on the code in the folder `path`. The agent never sees them."""

    path: workspace.Path = ""
    files: dict[Annotated[str, Field(pattern=r"^(\w[\w.-]*/)*\w[\w.-]*$")], str] = Field(min_length=1)

    def script(self, token: str) -> str:
        from worldsim.devices.shell.box import source_of

        hidden = {f"tests/{name}": source for name, source in self.files.items()}
        hidden |= {"token": token, "run.py": source_of("hidden_tests").decode()}
        steps = [f"mkdir -p {_HIDDEN}/tests/{posixpath.dirname(name)}" for name in self.files]
        steps += [f"printf %s {shlex.quote(text)} >{_HIDDEN}/{name}" for name, text in hidden.items()]
        return " && ".join([*steps, f"cd {shlex.quote(f'./{self.path}')}", f"exec python3 -IB {_HIDDEN}/run.py"])

    def is_met(self, reply: "Reply", token: str) -> bool:
        return reply.exit_code == 0 and token in reply.stdout

    def __str__(self) -> str:
        return f"the hidden tests {', '.join(self.files)} pass in {self.path or 'the workspace'}"
