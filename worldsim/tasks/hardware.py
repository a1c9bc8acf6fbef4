"""An episode's real devices: opened together, used by one call at a time, and closed however the episode ends."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from threading import Lock
from typing import TYPE_CHECKING, TypeAlias

from worldsim.devices.device import Device
from worldsim.errors import Error
from worldsim.services.kit import Refused, Result
from worldsim.tasks.toolbox import Toolbox

if TYPE_CHECKING:
    from worldsim.devices.android import Android

AndroidSource: TypeAlias = "Android | str | Sequence[str]"
PHONE = "phone"
SHELL = "shell"


class DeviceError(Error):
    """A real device broke, or cannot be had. It says nothing about the agent's skill, so the episode has no verdict."""


class Interrupted(Exception):
    """The episode was closed under a call, which then counts as never made."""


class Hardware:
    def __init__(self) -> None:
        self.devices: dict[str, Device] = {}
        self.fault = ""
        self.turn = Lock()  # held for the whole of an agent's call
        self._inner_turn = Lock()  # and for a call that its command makes meanwhile
        self._in_command = self._closed = False

    def open(
        self, toolbox: Toolbox, android: "AndroidSource | None", call: Callable[[str, str], Result] | None
    ) -> None:
        """With `call`, there is a container, whose commands reach the tools through it."""
        try:
            if call:
                from worldsim.devices.shell import Container

                self.devices[SHELL] = Container(
                    lambda tool, text: self._from_command(call, tool, text), toolbox.offered
                )
            if android is not None and PHONE in toolbox.services:
                self.devices[PHONE] = as_android(android).open(toolbox.services)
        except BaseException as error:
            self.close()
            if isinstance(error, Exception):
                raise DeviceError(_worded(error)) from error
            raise

    def require_sound(self) -> None:
        if self.fault:
            raise DeviceError(self.fault)

    @contextmanager
    def using(self, name: str) -> Iterator[None]:
        """Whatever a device raises, other than a refusal, is its own fault."""
        is_command = name == SHELL
        if is_command and self._in_command:
            raise Refused("A command cannot call shell_run: run the other command directly.")
        self._in_command |= is_command
        refusal = None
        try:
            yield
        except Refused as error:
            refusal = error
        except Exception as error:
            if not self._closed:
                self.fault = f"The {name} broke, so this episode has no verdict. {_worded(error)}"
                raise DeviceError(self.fault) from error
        finally:
            if is_command:
                with self._inner_turn:
                    self._in_command = False
        self.require_sound()
        if self._closed:
            raise Interrupted
        if refusal:
            raise refusal

    def _from_command(self, call: Callable[[str, str], Result], tool: str, text: str) -> Result:
        with self._inner_turn:
            if not self._in_command:
                return {"error": "Tools can be called only while a command runs."}
            try:
                self.require_sound()
                return call(tool, text)
            except DeviceError as error:
                return {"error": str(error)}

    def close(self) -> None:
        self._closed = True
        # A command is cut short. A phone's action is waited for, or it would land in the phone's next episode.
        if self._in_command:
            self._close(SHELL)
        with self.turn:
            for name in list(self.devices):
                self._close(name)
                del self.devices[name]

    def _close(self, name: str) -> None:
        try:
            if device := self.devices.get(name):
                device.close()
        except Exception as error:  # the agent's work is done, so its verdict stands
            import logging

            logging.getLogger("worldsim").warning("The %s did not close cleanly: %s", name, error)


def _worded(error: Exception) -> str:
    return str(error) if isinstance(error, Error) else f"{type(error).__name__}: {error}"


def on_phone(tool: str) -> bool:
    return tool.startswith(f"{PHONE}_")


def as_android(source: AndroidSource) -> "Android":
    if isinstance(source, str | Sequence):
        from worldsim.devices.android import Android

        return Android(source)
    if not hasattr(source, "open"):
        raise Error(f"android must be a serial, a list of them or a worldsim.Android, not {source!r:.60}.")
    return source


@cache
def with_shell(toolbox: Toolbox) -> Toolbox:
    from worldsim.devices.shell import service

    wider = Toolbox([*toolbox.services.values(), service])
    wider.tables = toolbox.tables
    return wider
