"""Checks that a device may be used, and the settings that an episode borrows."""

import re
import warnings
from collections.abc import Iterable
from contextlib import ExitStack
from datetime import datetime

from worldsim.devices.android.adb import PATIENCE_SECONDS, SCRATCH, Adb, wait_until
from worldsim.devices.android.app import App
from worldsim.errors import Error

KEYBOARD = "com.android.adbkeyboard"
_EMULATED = ("goldfish", "ranchu", "cutf_cvm", "vbox86")
_CONTAINED = ("redroid",)  # these run on the host's kernel
_CLOCK_SLACK_SECONDS = 60


def require_virtual(adb: Adb) -> None:
    hardware = adb.run("getprop", "ro.hardware")
    if hardware in _EMULATED + _CONTAINED:
        return
    if all(adb.run("getprop", name) != "1" for name in ("ro.boot.qemu", "ro.kernel.qemu")):
        raise Error(
            f"{adb.serial} is a physical phone, or cannot be told from one (its hardware is {hardware!r}). An episode "
            "erases its texts, calls, contacts, calendar and more for good. If you want that, pass allow_wiping=True."
        )


def require_root(adb: Adb) -> None:
    def is_root() -> bool:
        adb.connect()
        return adb.run("id", "-u") == "0"

    if not is_root():
        said = adb.restart_as_root()
        complaint = f"worldsim needs root on {adb.serial} to fill and read its apps, and `adb root` said {said!r}."
        wait_until(is_root, PATIENCE_SECONDS if "restarting" in said else 0, f"{complaint} Use a userdebug image.")


def installed(adb: Adb, apps: Iterable[App]) -> list[App]:
    """The apps that are there, which must include each that the episode uses."""
    packages = set(re.findall(r"package:(\S+)", adb.run("pm", "list", "packages")))
    missing = [f"{app.name} ({app.package})" for app in apps if app.tables and app.package not in packages]
    if KEYBOARD not in packages:
        missing.append(f"ADBKeyBoard ({KEYBOARD}), without which adb can type only ASCII")
    if missing:
        raise Error(f"Install these apps on {adb.serial}: {', '.join(missing)}.")
    return [app for app in apps if app.package in packages]


def wipe(adb: Adb, apps: Iterable[App]) -> None:
    """One app's failure does not spare the others."""
    failures = []
    for app in apps:
        try:
            app.wipe()
        except Error as error:
            failures.append(f"{app.name} ({app.package}) was not wiped: {error}")
    if failures:
        raise Error(" ".join(failures))
    adb.script(f"rm -f {SCRATCH} {SCRATCH}[.-]*")


def borrow_settings(adb: Adb, undo: ExitStack) -> None:
    undo.callback(adb.run, "cmd", "alarm", "set-timezone", adb.run("getprop", "persist.sys.timezone") or "GMT")
    for name in ("auto_time", "auto_time_zone"):
        before = adb.run("settings", "get", "global", name)
        undo.callback(adb.run, "settings", "put", "global", name, "1" if before == "null" else before)
        adb.run("settings", "put", "global", name, 0)
    if "/" in (keyboard := adb.run("settings", "get", "secure", "default_input_method")):
        undo.callback(adb.run, "ime", "set", keyboard)
    for step in ("enable", "set"):
        adb.run("ime", step, f"{KEYBOARD}/.AdbIME")
    adb.run("input", "keyevent", "KEYCODE_WAKEUP")


def set_clock(adb: Adb, now: datetime, zone: str) -> None:
    adb.run("cmd", "alarm", "set-timezone", zone)
    if adb.run("getprop", "persist.sys.timezone") != zone:
        raise Error(f"{adb.serial} did not take the time zone {zone}.")
    if adb.run("getprop", "ro.hardware") in _CONTAINED:
        warnings.warn(f"{adb.serial} shares its host's clock, so it will not show the world's date.", stacklevel=2)
        return
    adb.run("cmd", "alarm", "set-time", int(now.timestamp() * 1000))
    if abs(int(adb.run("date", "+%s")) - now.timestamp()) > _CLOCK_SLACK_SECONDS:
        raise Error(f"{adb.serial} did not take the time {now.isoformat()}.")
