"""The device that the sandbox's adbd serves: stand-in commands, and the apps' files."""

import os
import shutil
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from PIL import Image
from sandbox import PROGRAMS
from schemas import SCHEMAS

from worldsim.devices.android.adb import wait_until

HERE = Path(__file__).parent
STATE = Path("/data/state")
SERIAL = "127.0.0.1:5555"
COMMANDS = "getprop id pm wm settings ime cmd date screencap uiautomator monkey am input restorecon"
PACKAGES = """org.fossify.messages com.google.android.dialer com.google.android.contacts org.fossify.calendar
    com.google.android.deskclock org.fossify.notes org.totschnig.myexpenses org.isoron.uhabits com.testmall.app
    com.gmailclone com.android.adbkeyboard"""
LIBRARIES = [f"{PROGRAMS}/{top}/x86_64-linux-gnu{sub}" for top in ("usr/lib", "lib") for sub in ("", "/android")]
ENVIRONMENT = {
    "PATH": f"/tmp/bin:{PROGRAMS}/usr/bin:/usr/bin:/bin",
    "LD_LIBRARY_PATH": ":".join(LIBRARIES),
    **{"HOME": "/tmp", "LANG": "C.UTF-8", "ADB_MDNS": "0", "ADB_EMU": "0"},
}
SCREEN = """<?xml version='1.0' encoding='UTF-8' standalone='yes' ?><hierarchy rotation="0">
<node text="" class="android.widget.FrameLayout" package="{package}" content-desc="" bounds="[0,0][1080,2400]">
<node text="Tea &amp; &quot;cake&quot; &#55356;&#57200;" resource-id="app:id/note" class="android.widget.EditText"
 clickable="true" checked="false" focused="{focused}" scrollable="false" enabled="true" bounds="[0,90][1080,200]" />
</node></hierarchy>"""


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running():
    assert os.environ.get("WORLDSIM_IN_SANDBOX"), "Run tests/test_android.py, which makes the sandbox."
    assert [name for _, name in socket.if_nameindex()] == ["lo"]
    with pytest.raises(OSError, match="not supported"):
        socket.socket(socket.AF_VSOCK)
    programs = Path("/tmp/bin")
    programs.mkdir()
    scripts = dict.fromkeys(COMMANDS.split(), (HERE / "commands.sh").read_text())
    scripts["content"] = f"#!{os.path.realpath(sys.executable)} -IS\n{(HERE / 'content.py').read_text()}"
    for name, script in scripts.items():
        (programs / name).write_text(script)
        (programs / name).chmod(0o755)
    commands = [[PROGRAMS / "usr/sbin/adbd"], [PROGRAMS / "usr/bin/adb", "nodaemon", "server"]]
    started = [subprocess.Popen(command, env=ENVIRONMENT, stderr=subprocess.DEVNULL) for command in commands]
    try:
        wait_until(lambda: listens(5555) and listens(5037), 20, "adb and adbd did not start.")
        yield
    finally:
        for process in started:
            process.kill()
            process.wait()


def reset(databases=SCHEMAS):
    for folder in [*Path("/data").iterdir(), *Path("/sdcard").iterdir()]:
        shutil.rmtree(folder)
    for folder in (STATE, Path("/data/local/tmp")):
        folder.mkdir(parents=True)
    for path, schema in SCHEMAS.items():
        if path in databases or "contacts2" in path:
            Path(path).parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(path)) as db:
                db.create_collation("PHONEBOOK", lambda one, other: 0)
                db.executescript(f"pragma journal_mode = wal; {schema}")
    put("packages", "\n".join(PACKAGES.split()))
    put("ro.hardware", "ranchu")
    put("default_input_method", "com.android.inputmethod.latin/.LatinIME")
    show("com.android.launcher3")
    Image.effect_noise((216, 480), 90).save(STATE / "screen.png")


def put(name, text):
    (STATE / name).write_text(text)


def get(name):
    return (STATE / name).read_bytes().decode()


def show(package, focused="false"):
    put("screen.xml", SCREEN.format(package=package, focused=focused))


def sql(path, script):
    """As an app that is then killed: what it writes stays in the WAL."""
    command = [PROGRAMS / "usr/bin/sqlite3", "-cmd", ".dbconfig no_ckpt_on_close on", path, script]
    return subprocess.run(command, env=ENVIRONMENT, stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines()[
        1:
    ]


def content(verb, table, *options):
    command = ["/tmp/bin/content", verb, "--uri", f"content://com.android.contacts/{table}", *options]
    assert not subprocess.run(command, capture_output=True).stderr


def files_with(text):
    files = [path for top in ("/data", "/sdcard") for path in Path(top).rglob("*") if STATE not in path.parents]
    return [str(path) for path in files if path.is_file() and text.encode() in path.read_bytes()]
