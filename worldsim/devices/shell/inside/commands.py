"""Running one command to its end, and to the end of all that it started."""

import os
import selectors
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from . import rules

_HALF = rules.MAX_OUTPUT_BYTES // 2


class _Output:
    """The start and the end of a stream."""

    def __init__(self) -> None:
        self._kept, self._dropped = bytearray(), 0

    def read(self, descriptor: int) -> bool:
        chunk = os.read(descriptor, 65536)
        self._kept += chunk
        if (excess := len(self._kept) - rules.MAX_OUTPUT_BYTES) > 0:
            del self._kept[_HALF : _HALF + excess]
            self._dropped += excess
        return bool(chunk)

    def __str__(self) -> str:
        gap = f"\n[{self._dropped:,} bytes left out]\n".encode() if self._dropped else b""
        return (self._kept[:_HALF] + gap + self._kept[_HALF:]).decode(errors="replace")


def _before_exec() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    with suppress(OSError):  # when memory runs out, the kernel should end the command and not its keeper
        Path("/proc/self/oom_score_adj").write_text("1000")


def _end_all() -> None:
    """From process 1, this reaches everything else in the container."""
    assert os.getpid() == 1
    with suppress(ProcessLookupError, ChildProcessError):
        while True:
            os.kill(-1, signal.SIGKILL)
            os.wait()
    for leftover in Path("/dev/shm").glob("*faketime_*"):  # of the processes that did not end in the usual way
        with suppress(OSError):
            leftover.unlink()


def run(command: str, seconds: float, environment: dict[str, str]) -> dict[str, Any]:
    # Through a descriptor, since one argument can hold only 128 kB.
    with open(os.memfd_create("command"), "w+b") as script:  # noqa: PTH123
        script.write(command.encode())
        script.seek(0)
        source = script.fileno()
        process = subprocess.Popen(
            ["bash", "-c", f'eval "exec {source}<&-; $(cat <&{source})"'],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            pass_fds=[source],
            cwd=rules.WORKSPACE,
            env=environment,
            start_new_session=True,
            preexec_fn=_before_exec,
        )
    assert process.stdout and process.stderr
    outputs = {process.stdout.fileno(): _Output(), process.stderr.fileno(): _Output()}
    deadline = time.monotonic() + seconds
    with process, selectors.DefaultSelector() as selector:
        for descriptor in (*outputs, sys.stdin.fileno()):
            selector.register(descriptor, selectors.EVENT_READ)
        while process.poll() is None and time.monotonic() < deadline:
            for key, _ in selector.select(0.02 if len(selector.get_map()) > 1 else 0.001):
                if key.fd not in outputs:  # the host says nothing during a command, so it has gone
                    os._exit(0)
                if not outputs[key.fd].read(key.fd):
                    selector.unregister(key.fd)
        code = process.poll()
        _end_all()
        for descriptor, output in outputs.items():
            os.set_blocking(descriptor, False)
            with suppress(BlockingIOError):
                while output.read(descriptor):
                    pass
    stdout, stderr = map(str, outputs.values())
    exit_code = 124 if code is None else code if code >= 0 else 128 - code
    return {"exit_code": exit_code, "stdout": stdout, "stderr": stderr, "timed_out": code is None}
