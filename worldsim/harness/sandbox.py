"""Confine an outside harness with bubblewrap, since it may give its model a shell.

It sees the system's programs and its own, read-only, and one writable folder. It keeps the network, which it needs
for its model.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import gettempdir

from worldsim.errors import Error
from worldsim.files import StrPath

_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/opt", "/nix", "/run/systemd/resolve")
_ISOLATED = ("--unshare-all", "--share-net", "--die-with-parent", "--new-session", "--cap-drop", "ALL")
_OR_ELSE = "or turn the sandbox off if the command confines itself, as docker run does"


class Sandbox:
    def __init__(self, command: Sequence[str], exposed: Iterable[StrPath], hidden: Iterable[StrPath]) -> None:
        if not (bwrap := shutil.which("bwrap")):
            raise Error(
                f"An outside harness runs in a sandbox, which needs Linux and bubblewrap: install it, {_OR_ELSE}."
            )
        program, *named = (Path(word) for word in command if word.startswith("/") and is_file(word))
        programs = [*map(Path, os.get_exec_path()), program.parent, program.resolve().parent]
        ours = [Path(sys.prefix), Path(sys.base_prefix), Path(__file__).parent.parent]
        shown = [*map(Path, _SYSTEM), *ours, *map(_installation, programs), program, *named]
        # Whatever holds the user's home or their work is no installation.
        private = (Path.home(), Path.cwd(), Path(gettempdir()))
        shown = [path for path in shown if path.is_absolute() and not any(own.is_relative_to(path) for own in private)]
        shown += [Path(path).expanduser().resolve() for path in exposed]
        self._prefix = [bwrap, *_ISOLATED, "--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"]
        for path in dict.fromkeys(shown):
            if not any(parent in shown for parent in path.parents):
                self._prefix += ["--ro-bind-try", str(path), str(path)]
        stores = dict.fromkeys(map(_whole_store, hidden))
        self._masked = [path for path in stores if any(path.is_relative_to(folder) for folder in shown)]
        trial = subprocess.run([*self._prefix, "true"], capture_output=True, text=True, check=False)
        if trial.returncode:
            raise Error(f"bubblewrap does not work here ({trial.stderr.strip()}): mend that, {_OR_ELSE}.")

    def around(self, command: Sequence[str], folder: Path) -> list[str]:
        masks = [word for path in self._masked for word in ("--tmpfs", str(path))]
        return [*self._prefix, *masks, "--bind", str(folder), str(folder), "--chdir", str(folder), "--", *command]


def is_file(word: str) -> bool:
    """Unlike `Path.is_file`, this takes any word of a command, however long."""
    return os.path.isfile(word)  # noqa: PTH113


def _installation(programs: Path) -> Path:
    """A folder of programs is of no use without the libraries beside it, but a hidden one in the home has keys too."""
    parent = programs.parent
    return parent if programs.name in ("bin", ".bin") and parent.parent != Path.home() else programs


def _whole_store(path: StrPath) -> Path:
    """A world inside a dataset or a run gives that whole folder, whose task files hold the answers."""
    folder = Path(path).expanduser().resolve()
    return folder.parent.parent if folder.parent.name == "worlds" else folder
