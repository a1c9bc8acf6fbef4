"""The host's end of the `worldsim` command. It has no thread: the call that waits for a command also answers here."""

import socket
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import TypeAlias

import orjson

from worldsim.errors import unknown
from worldsim.services.kit import Result, Tool

Caller: TypeAlias = Callable[[str, str], Result]
MAX_CALLS = 1000  # of one command
_MAX_REQUEST_BYTES = 2_000_000
_PATIENCE_SECONDS = 5
_MAX_FOLDER_CHARS = 60  # a socket's whole path has about 100


class Switchboard:
    def __init__(self, call: Caller, tools: Mapping[str, Tool]) -> None:
        self._call, self._calls = call, 0
        self._tools = {name: tool for name, tool in tools.items() if tool.service != "shell"}
        self._listener = socket.socket(socket.AF_UNIX)

    @contextmanager
    def listening(self) -> Iterator[Path]:
        """A path to mount. The mount outlives it, so the host has no file to leave behind."""
        short = None if len(gettempdir()) <= _MAX_FOLDER_CHARS else "/tmp"
        with TemporaryDirectory(prefix="worldsim-", dir=short) as folder:
            path = Path(folder, "socket")
            self._listener.bind(str(path))
            path.chmod(0o666)  # for the container's user; the folder keeps the host's other users out
            self._listener.listen(128)
            self._listener.setblocking(False)
            yield path

    def fileno(self) -> int:
        return self._listener.fileno()

    def answer_one(self) -> None:
        with self._listener.accept()[0] as caller:
            if (request := _request_of(caller)) is not None:
                reply = orjson.dumps(self._result(request))
                with suppress(OSError):
                    caller.settimeout(_PATIENCE_SECONDS)
                    caller.sendall(reply)

    def hang_up(self) -> None:
        """Drop the calls of a command that has ended, or they would be made during the next."""
        self._calls = 0
        with suppress(OSError):
            while True:
                self._listener.accept()[0].close()

    def close(self) -> None:
        self._listener.close()

    def _result(self, request: object) -> Result:
        match request:
            case ["--list", str()]:
                return {name: tool.description for name, tool in self._tools.items()}
            case ["--help", str(name)]:
                if tool := self._tools.get(name):
                    return {"name": name, "description": tool.description, "parameters": tool.schema}
                return {"error": unknown("tool", name[:100], self._tools)}
            case ["shell_run", _]:
                return {"error": "A command cannot call shell_run: run the other command directly."}
            case [str(name), str(arguments)]:
                self._calls += 1
                if self._calls > MAX_CALLS:
                    return {"error": f"One command may make {MAX_CALLS:,} calls."}
                return self._call(name[:100], arguments)
        return {"error": "Call a tool as: worldsim TOOL '{json}'."}


def _request_of(caller: socket.socket) -> object:
    """None if the caller is too slow, says too much or does not speak JSON."""
    data, deadline = bytearray(), time.monotonic() + _PATIENCE_SECONDS
    with suppress(OSError, ValueError):
        while len(data) <= _MAX_REQUEST_BYTES:
            caller.settimeout(max(deadline - time.monotonic(), 0))
            if not (chunk := caller.recv(65536)):
                return orjson.loads(data)
            data += chunk
    return None
