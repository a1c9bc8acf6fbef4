"""Stand-ins for real devices, whose replies do not follow from the calls."""

import secrets
import threading

from worldsim.devices.phone import Phone
from worldsim.services.kit import Refused
from worldsim.tasks.toolbox import toolbox_with

MEMOS = toolbox_with().tables["phone.memos"]


def picture(taps):
    return b"\x89PNG" + bytes([taps]) * 3000


class FakePhone(Phone):
    """A tap makes two memos. One at x=1 is refused, one at x=2 loses adb, one at x=3 waits for `rack.go`,
    and one at x=4 is refused after an app has saved late."""

    is_real = True

    def __init__(self, rack):
        self.rack, self.taps, self.busy, self.closed = rack, 0, False, False

    def look(self, context):
        return {"app": "fake", "tree": {"text": secrets.token_hex(4)}}

    def screenshot(self, context):
        return picture(self.taps)

    def tap(self, context, x, y):
        assert not self.busy and not self.closed
        if x == 1:
            raise Refused(f"Nothing is at {secrets.token_hex(4)}.")
        if x == 4:
            context.create(MEMOS, title="Saved late")
            raise Refused("The app restarted.")
        if x == 2:
            raise ConnectionResetError("adb is gone")
        self.busy = True
        if x == 3:
            self.rack.waiting.set()
            assert self.rack.go.wait(20)
        self.taps += 1
        for _ in range(2):
            context.create(MEMOS, title=secrets.token_hex(4))
        self.busy = False

    def close(self):
        if not self.closed:
            self.closed = True
            self.rack.free.release()


class Rack:
    """Takes the place of `worldsim.Android`."""

    def __init__(self, size=1):
        self.phones, self.free = [], threading.Semaphore(size)
        self.opened = threading.Semaphore(0)
        self.waiting, self.go = threading.Event(), threading.Event()

    def open(self, services):
        assert self.free.acquire(timeout=20)
        self.phones.append(phone := FakePhone(self))
        self.opened.release()
        return phone

    @property
    def taken(self):
        return sum(not phone.closed for phone in self.phones)


def off_the_phone(world):
    """A task whose reference needs no screen, and so works beside any phone."""
    return next(task for task in world.tasks() if task.mode == "request" and "phone" not in task.services)


def tap(x=0):
    return "phone_tap", {"x": x, "y": 0}
