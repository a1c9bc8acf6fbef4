"""An outside harness as an agent: a command that is launched for each trial, against a served episode."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO

from worldsim.errors import Error, unknown
from worldsim.files import StrPath, write_json
from worldsim.harness.agents import Agent, HarnessError
from worldsim.harness.sandbox import Sandbox, is_file
from worldsim.harness.settings import Settings
from worldsim.harness.skill import skill_md, write_plugin
from worldsim.harness.trial import Attempt
from worldsim.streams import digest
from worldsim.tasks import Episode, Task

_PLACEHOLDER = re.compile(r"(?<!\$)\{([a-z_]+)\}")
_PLACES = ("dir", "url", "token", "mcp_url", "mcp_config", "skill", "plugin", "prompt_file", "max_turns", "timeout")
_TEXTS = ("prompt", "system", "query")  # free text, which is safe only as an argument
_LONGEST_REPLY = 1_000_000
_LONGEST_COMPLAINT = 400


class Command(Agent):
    """`template` is split like a shell command, but no shell runs it. What it prints is its reply.

    `files` are written into its folder, which is also its home, by relative path. The sandbox shows it `expose` too.
    """

    def __init__(
        self,
        template: str | Sequence[str],
        *,
        files: Mapping[str, str] | None = None,
        expose: Iterable[StrPath] = (),
        sandbox: bool = True,
    ) -> None:
        try:
            self.words = shlex.split(template) if isinstance(template, str) else list(map(str, template))
        except ValueError as error:
            raise Error(f"The command cannot be split into words: {str(error).lower()}.") from None
        if not self.words or not (program := shutil.which(self.words[0])):
            raise Error(f"The command's program {' '.join(self.words[:1])!r} is not on the PATH.")
        self.files, self.expose, self.sandboxed = dict(files or {}), list(expose), sandbox
        # A template may hold a key, so a run stores only this.
        self.name = f"{Path(program).name} ({digest(self.words[1:], sorted(self.files.items()))[:6]})"
        # It runs in a folder of its own, from where a relative path to a script would lead nowhere.
        self.words = [str(Path(word).absolute()) if is_file(word) else word for word in (program, *self.words[1:])]
        for texts, allowed in ((self.words, _PLACES + _TEXTS), (self.files.values(), _PLACES)):
            for name in sorted({name for text in texts for name in _PLACEHOLDER.findall(text)} - set(allowed)):
                raise Error(unknown("placeholder", name, allowed))
        if outside := [name for name in self.files if Path(name).is_absolute() or ".." in Path(name).parts]:
            raise Error(f"The file {outside[0]} must have a relative path inside the harness's folder.")

    @contextmanager
    def running(self, settings: Settings, hidden: Sequence[StrPath]) -> Iterator[None]:
        from worldsim.harness.server import Server

        if settings.tool_mode != "tool" or settings.max_cost is not None:
            raise Error(
                "An outside harness shows tools and spends in its own way, so skill mode and max_cost cannot apply."
            )
        self._processes = set[subprocess.Popen[bytes]]()
        self._sandbox = Sandbox(self.words, self.expose, hidden) if self.sandboxed else None
        with Server() as self._server:
            try:
                yield
            finally:
                for process in list(self._processes):
                    _end(process)

    def act(self, task: Task, episode: Episode, attempt: Attempt, settings: Settings) -> None:
        ticket = self._server.episodes.admit(episode)
        try:
            with (
                TemporaryDirectory(prefix="worldsim-", ignore_cleanup_errors=True) as folder,
                TemporaryFile() as out,
                TemporaryFile() as err,
            ):
                values = self._prepare(Path(folder), episode, ticket.token, settings)
                status = self._launch(Path(folder), values, out, err, settings.timeout)
                attempt.reply, complaint = _tail(out, _LONGEST_REPLY), _tail(err, _LONGEST_COMPLAINT)
        finally:
            self._server.episodes.release(ticket.id)
        complaint = " ".join((complaint or attempt.reply[-_LONGEST_COMPLAINT:]).split())
        if status is None and not episode.calls:
            raise HarnessError(f"{self.name} made no call in {settings.timeout:g} s. {complaint}")
        if status:
            raise HarnessError(f"{self.name} exited with {status}. {complaint}")
        attempt.stop = "time" if status is None else "reply"

    def _prepare(self, folder: Path, episode: Episode, token: str, settings: Settings) -> dict[str, str]:
        system, query = (message["content"] for message in episode.messages)
        url = self._server.url
        paths = {
            "dir": "",
            "mcp_config": ".mcp.json",
            "skill": "SKILL.md",
            "plugin": "plugin",
            "prompt_file": "prompt.md",
        }
        values = {name: str(folder / path) for name, path in paths.items()}
        values |= {"url": url, "token": token, "mcp_url": f"{url}/mcp/{token}"}
        values |= {"max_turns": str(settings.max_turns), "timeout": str(round(settings.timeout))}
        values |= {"system": system, "query": query, "prompt": f"{system}\n\n{query}"}
        bridge = {
            "command": sys.executable,
            "args": ["-m", "worldsim", "mcp", "--url", url],
            "env": {"WORLDSIM_TOKEN": token},
        }
        write_json(Path(values["mcp_config"]), {"mcpServers": {"worldsim": {"type": "stdio", **bridge}}})
        write_plugin(episode, Path(values["plugin"]))
        texts = {paths["skill"]: skill_md(episode), paths["prompt_file"]: values["prompt"]}
        for name, text in (texts | {name: _filled(text, values) for name, text in self.files.items()}).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
        return values

    def _launch(
        self, folder: Path, values: dict[str, str], out: IO[bytes], err: IO[bytes], timeout: float
    ) -> int | None:
        """Its exit status, or None if it ran out of time."""
        command = [_filled(word, values) for word in self.words]
        environment = os.environ | {"WORLDSIM_URL": values["url"], "WORLDSIM_TOKEN": values["token"]}
        environment |= {"HOME": str(folder), "TMPDIR": str(folder), "PWD": str(folder)}
        try:
            process = subprocess.Popen(
                self._sandbox.around(command, folder) if self._sandbox else command,
                cwd=folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
                start_new_session=True,
            )
        except OSError as error:
            raise HarnessError(f"{self.name} does not start: {error.strerror}.") from None
        self._processes.add(process)
        try:
            return process.wait(timeout)
        except subprocess.TimeoutExpired:
            return None
        finally:
            _end(process)
            self._processes.discard(process)


def _filled(text: str, values: Mapping[str, str]) -> str:
    """In one pass, so that braces in a task's own text stay as they are."""
    return _PLACEHOLDER.sub(lambda found: values[found[1]], text)


def _end(process: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _tail(file: IO[bytes], limit: int) -> str:
    file.seek(max(file.seek(0, os.SEEK_END) - limit, 0))
    return file.read().decode(errors="replace").strip()
