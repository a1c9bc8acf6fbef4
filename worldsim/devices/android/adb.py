"""One device's shell and files. Every command's status is checked."""

import re
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from shlex import join, quote

from worldsim.errors import Error

COMMAND_SECONDS = 60
PATIENCE_SECONDS = 20
SCRATCH = "/data/local/tmp/worldsim"
# Several of Android's commands exit with 0 after they fail, and only say so.
_COMPLAINT = re.compile(r"^(\[ERROR\]|Error\b|Exception\b|Unknown input method).*", re.MULTILINE)


class Adb:
    def __init__(self, serial: str) -> None:
        import adbutils  # type: ignore[import-untyped, unused-ignore]

        self.serial = serial
        self._client = adbutils.AdbClient(socket_timeout=COMMAND_SECONDS)
        self._device = self._client.device(serial)

    @contextmanager
    def _trying(self, what: str) -> Iterator[None]:
        from adbutils import AdbError

        try:
            yield
        except (AdbError, OSError, EOFError, RuntimeError) as error:
            raise Error(f"adb could not {what} on {self.serial}: {error}") from error

    def connect(self) -> None:
        """A serial such as 127.0.0.1:5555 is unknown to the adb server until it is told to connect."""
        if re.fullmatch(r".+:\d+", self.serial):
            with self._trying("connect"):
                self._client.connect(self.serial, timeout=COMMAND_SECONDS)

    def disconnect(self) -> None:
        with self._trying("disconnect"):
            self._client.disconnect(self.serial)

    def restart_as_root(self) -> str:
        with self._trying("ask for root"):
            return str(self._device.root()).strip()

    def script(self, text: str) -> bytes:
        with self._trying(f"run `{text:.80}`"):
            done = self._device.shell2(text, timeout=COMMAND_SECONDS, encoding=None, v2=True)
        errors = done.stderr.decode(errors="replace").strip()
        if done.returncode or _COMPLAINT.search(errors):
            said = errors or done.output.decode(errors="replace").strip()
            raise Error(f"`{text:.120}` failed on {self.serial} with status {done.returncode}: {said:.300}")
        return bytes(done.stdout or done.output)

    def run(self, *words: object) -> str:
        """Run one command. Each word arrives as it is, whatever characters it holds."""
        command = join(map(str, words))
        said = self.script(command).decode(errors="replace").strip()
        if complaint := _COMPLAINT.search(said):
            raise Error(f"`{command:.120}` failed on {self.serial}: {complaint[0]:.300}")
        return said

    def checksums(self, paths: Iterable[str]) -> dict[str, str]:
        """The MD5 of each of these files that exists."""
        # A journal can vanish between the test and the sum, which is no failure.
        each = 'md5sum "$f" 2>/dev/null || [ ! -e "$f" ] || { echo "cannot read $f" >&2; exit 1; }'
        lines = self.script(f'for f in {join(paths)}; do [ ! -e "$f" ] || {each}; done').decode().splitlines()
        return {path: checksum for checksum, path in (line.split(maxsplit=1) for line in lines)}

    def pull(self, path: str) -> bytes:
        with self._trying(f"pull {path}"):
            return bytes(self._device.sync.read_bytes(path))

    def push(self, content: bytes, path: str) -> None:
        with self._trying(f"push {path}"):
            self._device.sync.push(content, path, mode=0o666)

    def overwrite(self, content: bytes, path: str) -> None:
        """A push would replace the file. Writing into it keeps its owner, its mode and its SELinux label."""
        self.push(content, SCRATCH)
        self.script(f"cat {SCRATCH} >{quote(path)} && rm {SCRATCH}")


def wait_until(holds: Callable[[], object], seconds: float, complaint: str) -> None:
    """A device that is starting fails commands, so an error counts as "not yet" until the time is up."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            if holds():
                return
            cause = ""
        except Error as error:
            cause = f" {error}"
        if time.monotonic() > deadline:
            raise Error(complaint + cause)
        time.sleep(0.25)
