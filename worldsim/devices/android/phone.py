"""A real device, for one episode."""

import re
import weakref
from base64 import b64encode
from collections.abc import Collection
from contextlib import ExitStack
from datetime import datetime

from worldsim.devices.android import preparation
from worldsim.devices.android.adb import Adb
from worldsim.devices.android.clones import Mail, Shop
from worldsim.devices.android.expenses import Expenses
from worldsim.devices.android.mirror import Mirror
from worldsim.devices.android.organisers import Calendar, Clock, Habits, Notes
from worldsim.devices.android.screen import Screen, see
from worldsim.devices.android.telephony import Contacts, Dialer, Messages
from worldsim.devices.phone.tools import Key, Phone
from worldsim.errors import Error
from worldsim.services.kit import Context, Refused, Result

# Contacts is first, so that a text can go to someone whom the same action added.
APPS = (Contacts, Messages, Dialer, Calendar, Clock, Notes, Expenses, Habits, Shop, Mail)
_NAMES = {app.package: app.name for app in APPS}
_SWIPE_MILLISECONDS = 400
_CHARACTERS_AT_ONCE = 500
_CTRL_END = "4096,123"


class AndroidPhone(Phone):
    is_real = True

    def __init__(self, adb: Adb, services: Collection[str], allow_wiping: bool, undo: ExitStack) -> None:
        """Once it is made, the phone takes over what is on `undo`, and does that when it is closed."""
        if not allow_wiping:
            preparation.require_virtual(adb)
        preparation.require_root(adb)
        apps = preparation.installed(adb, [app(adb, services) for app in APPS])
        preparation.wipe(adb, apps)
        preparation.borrow_settings(adb, undo)
        undo.callback(preparation.wipe, adb, apps)
        self.serial = adb.serial
        self._adb = adb
        self._mirrors = [Mirror(app) for app in apps if app.tables]
        self._size = [int(side) for side in re.findall(r"(\d+)x(\d+)", adb.run("wm", "size"))[-1]]
        self._time: datetime | None = None
        self._screen: Screen | None = None
        self._seen_by: Context | None = None
        self._close = weakref.finalize(self, undo.pop_all().close)  # also when Python exits

    def close(self) -> None:
        self._close()

    def look(self, context: Context) -> Result:
        screen = self._screen
        if screen is None or self._seen_by is not context:
            self._catch_up(context)
            screen = self._settle(context)
        size = self._size[::-1] if screen.is_sideways else self._size
        return {"app": _NAMES.get(screen.package, screen.package), "size": size, "tree": screen.tree}

    def screenshot(self, context: Context) -> bytes:
        if self._time is None or not self._close.alive:
            self._catch_up(context)
        picture = self._adb.script("screencap -p")
        if not picture.startswith(b"\x89PNG"):
            raise Error(f"screencap on {self.serial} gave no PNG, but {picture[:80]!r}.")
        return picture

    def tap(self, context: Context, x: int, y: int) -> None:
        self._input(context, "tap", x, y)

    def swipe(self, context: Context, x: int, y: int, to_x: int, to_y: int) -> None:
        self._input(context, "swipe", x, y, to_x, to_y, _SWIPE_MILLISECONDS)

    def press(self, context: Context, key: Key) -> None:
        self._input(context, "keyevent", f"KEYCODE_{key.upper()}", is_blind=key == "home")

    def type(self, context: Context, text: str, replace: bool) -> None:
        self._get_ready(context)
        if not see(self._adb).has_focused_field:
            raise Refused("No field has the focus. Tap one first.")
        if replace:
            self._keyboard("ADB_CLEAR_TEXT")
        else:
            self._keyboard("ADB_INPUT_TEXT", "--es", "mcode", _CTRL_END)
        for start in range(0, len(text), _CHARACTERS_AT_ONCE):
            part = text[start : start + _CHARACTERS_AT_ONCE]
            self._keyboard("ADB_INPUT_B64", "--es", "msg", b64encode(part.encode()).decode())
        self._settle(context)

    def _keyboard(self, action: str, *extras: str) -> None:
        self._adb.run("am", "broadcast", "-p", preparation.KEYBOARD, "-a", action, *extras)

    def _input(self, context: Context, *words: object, is_blind: bool = False) -> None:
        self._get_ready(context, is_blind)
        self._adb.run("input", *words)
        self._settle(context)

    def _get_ready(self, context: Context, is_blind: bool = False) -> None:
        if self._catch_up(context) and not is_blind:
            raise Refused("The open app restarted to show your other changes, so nothing was done. See the screen.")

    def _catch_up(self, context: Context) -> bool:
        """Bring the phone up to the episode's records, and say whether that restarted the open app."""
        if not self._close.alive:
            raise Error("The phone has been closed.")
        is_first_use = self._time is None
        if self._time != context.now:
            preparation.set_clock(self._adb, context.now, context.snapshot.zone.key)
        behind = [mirror for mirror in self._mirrors if mirror.is_behind(context)]
        if behind:
            self._read_back(context)  # what an app saved late would be overwritten
        for mirror in behind:
            mirror.write(context)
        if is_first_use:
            self._adb.run("input", "keyevent", "KEYCODE_HOME")
        self._time = context.now
        stopped = [mirror.app for mirror in behind if self._screen and mirror.app.package == self._screen.package]
        for app in stopped:
            app.launch()
        return bool(stopped)

    def _settle(self, context: Context) -> Screen:
        """The screen is read first, since that waits for the app to finish."""
        self._screen = see(self._adb)
        self._read_back(context)
        self._seen_by = context
        return self._screen

    def _read_back(self, context: Context) -> None:
        checksums = self._adb.checksums(file for mirror in self._mirrors for file in mirror.app.files)
        for mirror in self._mirrors:
            mirror.read_back(context, checksums)
