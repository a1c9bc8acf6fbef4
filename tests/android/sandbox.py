"""adbd is a shell without a password, on every address and on vsock. It runs only in this sandbox, as do its tests."""

import errno
import os
import platform
import shutil
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
PROGRAMS = Path(os.environ.get("WORLDSIM_TEST_ADB") or CACHE / "worldsim/adb")
CONFINED = ["bwrap", "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"]


def what_is_missing():
    if (sys.platform, platform.machine()) != ("linux", "x86_64"):
        return "The sandbox for adbd is written for Linux on x86-64."
    if not (PROGRAMS / "usr/sbin/adbd").exists():
        return "adb and adbd are missing: on Debian 12, `source .ci/android` unpacks them."
    if not shutil.which("bwrap") or subprocess.run([*CONFINED, "--ro-bind", "/", "/", "true"]).returncode:
        return "bubblewrap is missing, or is not allowed to run here."
    return None


def filter_without_vsock():
    """A seccomp program. A network namespace does not cut vsock off, so socket(AF_VSOCK) has to fail."""
    load, if_equal, if_at_least, give = 0x20, 0x15, 0x35, 0x06
    call, architecture, family = 0, 4, 16  # offsets in seccomp_data
    x86_64, first_x32_call, socket, vsock = 0xC000003E, 0x40000000, 41, 40
    steps = [
        (load, 0, 0, architecture),
        (if_equal, 0, 6, x86_64),
        (load, 0, 0, call),
        (if_at_least, 4, 0, first_x32_call),
        (if_equal, 0, 2, socket),
        (load, 0, 0, family),
        (if_equal, 1, 0, vsock),
        (give, 0, 0, 0x7FFF0000),
        (give, 0, 0, 0x00050000 | errno.EAFNOSUPPORT),
    ]
    return b"".join(struct.pack("=HBBI", *step) for step in steps)


def run_inside(arguments, results, timeout):
    """Python, with only programs and this project to read, and only `results` to write outside the sandbox."""
    paths = [path for path in os.environ.get("PYTHONPATH", "").split(os.pathsep) if path]
    readable = ["/usr", "/bin", "/lib", "/lib64", "/etc", sys.base_prefix, sys.prefix, ROOT, PROGRAMS, *paths]
    variables = {"PATH": "/usr/bin:/bin", "HOME": "/tmp", "LANG": "C.UTF-8", "PYTHONPATH": os.pathsep.join(paths)}
    variables |= {"WORLDSIM_TEST_ADB": str(PROGRAMS), "WORLDSIM_IN_SANDBOX": "1"}
    command = [shutil.which("bwrap"), *CONFINED[1:], "--dev", "/dev", "--proc", "/proc"]
    command += [word for path in ("/tmp", "/data", "/sdcard") for word in ("--tmpfs", path)]
    command += [word for path in readable for word in ("--ro-bind-try", path, path)]
    command += ["--bind", results, "/results", "--remount-ro", "/", "--chdir", ROOT]
    with tempfile.TemporaryFile() as program:
        program.write(filter_without_vsock())
        program.seek(0)
        command += ["--seccomp", str(program.fileno()), sys.executable, *arguments]
        return subprocess.run(
            command, env=variables, pass_fds=[program.fileno()], capture_output=True, text=True, timeout=timeout
        )
