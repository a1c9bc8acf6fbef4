"""Process 1. It answers each line of JSON from the host with one, and ends the container when its input ends."""

import ctypes
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from . import commands
from .folder import ROOT, Folder, date_folders

_PR_SET_DUMPABLE = 4
_LIBRARY = Path("/usr/lib")


def _commit(folder: str, modified: float, environment: dict[str, str]) -> None:
    path = ROOT / folder
    if not any((place / ".git").exists() for place in (path, *path.parents)):
        dated = environment | dict.fromkeys(("GIT_AUTHOR_DATE", "GIT_COMMITTER_DATE"), f"@{int(modified)}")
        added = ". ':!logs'" if path == ROOT else "."
        script = f"git init -q -b main && git add -A -- {added} && git commit -q -m 'Initial commit'"
        with suppress(OSError, subprocess.SubprocessError):
            subprocess.run(script, shell=True, cwd=path, env=dated, input=b"", capture_output=True, timeout=20)


def _clock(now: float) -> dict[str, str]:
    """The world's time, running on. Files keep their own times, and waits their real length."""
    [library, *_] = _LIBRARY.glob("*/faketime/libfaketimeMT.so.1")
    offset = f"{now - time.time():+.3f}"
    left_real = {"FAKETIME_DONT_FAKE_MONOTONIC": "1", "NO_FAKE_STAT": "1", "FAKE_UTIME": "0"}
    return {"LD_PRELOAD": str(library), "FAKETIME": offset, **left_real}


def _answer(request: dict[str, Any], folder: Folder) -> dict[str, Any]:
    environment = {"PATH": os.environ["PATH"], **request["environment"]}
    for name in request["remove"]:
        folder.remove(name)
    failed = [file["name"] for file in request["put"] if not folder.put(**file)]
    for name, modified in request["repositories"].items():
        _commit(name, modified, environment)
    if request["command"] is None:
        return {"failed": failed}
    date_folders(request["now"])
    began = time.time()
    outcome = commands.run(request["command"], request["seconds"], environment | _clock(request["now"]))
    return {"failed": failed, **outcome, **folder.read_back(began, request["now"])}


def main() -> None:
    if os.getpid() != 1:
        sys.exit("The keeper runs only as a container's first process.")
    # Commands run as the same user. They cannot signal a process 1 that has no handlers, nor open an undumpable one.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    ctypes.CDLL(None).prctl(_PR_SET_DUMPABLE, 0, 0, 0, 0)
    _clock(0)  # an image without libfaketime fails here, and not under an agent's command
    folder = Folder()
    for line in sys.stdin.buffer:
        sys.stdout.buffer.write(json.dumps(_answer(json.loads(line), folder), ensure_ascii=False).encode() + b"\n")
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
