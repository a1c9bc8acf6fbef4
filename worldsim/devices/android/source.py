"""Where real phones come from."""

import time
from collections.abc import Collection, Iterable
from contextlib import ExitStack
from pathlib import Path
from tempfile import gettempdir
from typing import Self
from urllib.parse import quote

from worldsim.devices.android import containers
from worldsim.devices.android.adb import Adb
from worldsim.devices.android.phone import AndroidPhone
from worldsim.devices.phone.tools import Phone
from worldsim.errors import Error

_BOOT_SECONDS = 600


class Android:
    """Devices by their adb serials, or an image to start one from. It holds no connection, so it can be pickled.

    An episode erases the data of ten apps. A physical phone is refused unless `allow_wiping` is true.
    """

    def __init__(self, serials: str | Iterable[str], allow_wiping: bool = False) -> None:
        self.serials = (serials,) if isinstance(serials, str) else tuple(serials)
        if not self.serials or not all(serial.strip() for serial in self.serials):
            raise Error("Give one or more serials, as `adb devices` lists them.")
        self.allow_wiping = allow_wiping
        self._container: tuple[containers.Kind, str, float] | None = None

    @classmethod
    def emulator(cls, image: str = "worldsim-emulator", boot_seconds: float = _BOOT_SECONDS) -> Self:
        """A container for each episode, from an image that starts an emulator and has socat. It needs /dev/kvm."""
        return cls._contained("emulator", image, boot_seconds)

    @classmethod
    def redroid(cls, image: str = "worldsim-redroid", boot_seconds: float = _BOOT_SECONDS) -> Self:
        """A container for each episode, from a redroid image. It needs the kernel's binder."""
        return cls._contained("redroid", image, boot_seconds)

    @classmethod
    def _contained(cls, kind: containers.Kind, image: str, boot_seconds: float) -> Self:
        android = cls.__new__(cls)
        android.serials, android.allow_wiping, android._container = (), False, (kind, image, boot_seconds)
        return android

    def __repr__(self) -> str:
        if self._container:
            return f"Android.{self._container[0]}({self._container[1]!r})"
        return f"Android({list(self.serials)}, allow_wiping={self.allow_wiping})"

    def open(self, services: Collection[str]) -> Phone:
        """A wiped device that will show the services with these names. It waits while every serial is taken."""
        with ExitStack() as undo:
            if self._container:
                adb = containers.start(*self._container, undo)
            else:
                adb = Adb(self._take_serial(undo))
                adb.connect()
            return AndroidPhone(adb, services, self.allow_wiping, undo)

    def _take_serial(self, undo: ExitStack) -> str:
        from filelock import FileLock, Timeout

        while True:
            for serial in self.serials:
                path = Path(gettempdir(), f"worldsim-android-{quote(serial, safe='')}.lock")
                try:
                    undo.enter_context(FileLock(path, timeout=0, thread_local=False))
                except Timeout:
                    continue
                return serial
            time.sleep(0.1)
