"""One running container, and the line to its keeper. It ends by itself when that line closes."""

import secrets
import select
import socket
import struct
import tarfile
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, nullcontext, suppress
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

from worldsim.devices.shell.engine import AGENT_ID, LABEL, image_on, sweep
from worldsim.devices.shell.inside import client, rules
from worldsim.devices.shell.switchboard import Switchboard
from worldsim.errors import Error

if TYPE_CHECKING:
    from docker import DockerClient

MEMORY_MB, DISK_MB, PROCESSES = 512, 64, 128
_PROGRAMS = "/opt/worldsim"
_OWNER_ID = AGENT_ID + 1  # of what the agent may only read
_MAX_REPLY_BYTES = 8 * rules.MAX_TOTAL_CHARS
_FRAME = struct.Struct(">BxxxI")  # Docker heads each piece of output with its stream and its length
_STDOUT = 1


class Lost(Exception):
    """The container has ended or stopped answering."""


class Box:
    def __init__(self, engine: "DockerClient") -> None:
        # Named in advance, so that it can be removed even if the request that makes it is interrupted.
        self._engine, self._id = engine, f"worldsim-{secrets.token_hex(8)}"
        self._line: socket.socket | None = None
        self._switchboard: Switchboard | None = None

    def start(self, read_only: Mapping[str, bytes], modified: float, switchboard: Switchboard | None) -> None:
        """`read_only` holds files by their absolute paths. The caller closes the box, even if this fails."""
        api, self._switchboard = self._engine.api, switchboard
        with _engine_errors():
            image = image_on(self._engine)
            sweep(self._engine)
            with switchboard.listening() if switchboard else nullcontext() as path:
                self._create(image, path)
                streams = {"stdin": 1, "stdout": 1, "stderr": 1, "stream": 1}
                self._line = _own(api.attach_socket(self._id, params=streams))
                api.start(self._id)
            self._install({**read_only, **_programs(with_client=bool(switchboard))}, modified)
            self._line.sendall(b"\n")

    def _create(self, image: str, socket_path: Path | None) -> None:
        from docker.types import LogConfig, Mount

        def tmpfs(owner: int, megabytes: int = DISK_MB) -> str:
            return f"exec,size={megabytes}m,nr_inodes=20000,mode=755,uid={owner},gid={owner}"

        api = self._engine.api
        mounts = [Mount(client.SOCKET, str(socket_path), type="bind", read_only=True)] if socket_path else []
        limits = api.create_host_config(
            auto_remove=True,
            init=False,
            network_mode="none",
            read_only=True,
            cap_drop=["ALL"],
            security_opt=["no-new-privileges"],
            mem_limit=f"{MEMORY_MB}m",
            memswap_limit=f"{MEMORY_MB}m",
            pids_limit=PROCESSES,
            cpu_period=100_000,
            cpu_quota=100_000,
            shm_size="16m",
            log_config=LogConfig(type="none"),
            mounts=mounts,
            tmpfs={
                rules.WORKSPACE: tmpfs(AGENT_ID),
                "/tmp": tmpfs(AGENT_ID),
                f"{rules.WORKSPACE}/logs": tmpfs(_OWNER_ID),
                _PROGRAMS: tmpfs(_OWNER_ID, 8),
            },
        )
        # With `stdin_open` and no `detach`, Docker closes the container's input when its first client goes.
        api.create_container(
            image,
            name=self._id,
            entrypoint=["sh", "-c"],
            command=[f"read _ && cd {_PROGRAMS} && PATH={_PROGRAMS}/bin:$PATH exec python3 -BEsS -m inside.keeper"],
            stdin_open=True,
            user=f"{AGENT_ID}:{AGENT_ID}",
            hostname="computer",
            labels=[LABEL],
            use_config_proxy=False,
            host_config=limits,
        )

    def _install(self, files: Mapping[str, bytes], modified: float) -> None:
        """Unpack files as another user. `put_archive` does not work on a read-only root."""
        archive = BytesIO()
        with tarfile.open(fileobj=archive, mode="w") as tar:
            for path, data in files.items():
                entry = tarfile.TarInfo(path.lstrip("/"))
                entry.size, entry.mtime, entry.mode = len(data), int(modified), 0o555 if data[:2] == b"#!" else 0o444
                tar.addfile(entry, BytesIO(data))
        api, command = self._engine.api, f"umask 022; head -c {archive.tell()} | tar -x -C /"
        command += f" && find {rules.WORKSPACE}/logs -type d -exec touch -d @{int(modified)} {{}} +"
        job = api.exec_create(self._id, ["sh", "-c", command], stdin=True, user=f"{_OWNER_ID}:{_OWNER_ID}")
        with _own(api.exec_start(job["Id"], socket=True)) as line, line.makefile("rb") as output:
            line.sendall(archive.getvalue())
            if complaint := output.read():
                raise Error(f"The shell's files cannot be unpacked: {complaint[_FRAME.size :][:300]!r}")

    def ask(self, request: bytes, seconds: float) -> bytes:
        """Send one line and wait for one, answering the command's calls meanwhile."""
        line, switchboard = self._line, self._switchboard
        assert line
        deadline, received, reply, complaint = time.monotonic() + seconds, bytearray(), bytearray(), b""
        watch = select.poll()
        try:
            watch.register(line, select.POLLIN)
            if switchboard:
                watch.register(switchboard, select.POLLIN)
            line.sendall(request + b"\n")
            while not reply.endswith(b"\n"):
                ready = dict(watch.poll(200))
                if line.fileno() < 0 or time.monotonic() > deadline or len(reply) > _MAX_REPLY_BYTES:
                    raise Lost("it stopped answering")
                if line.fileno() in ready:
                    if not (chunk := line.recv(1 << 20)):
                        raise Lost(complaint.decode(errors="replace").strip() or "it ended")
                    received += chunk
                    for stream, data in _frames(received):
                        if stream == _STDOUT:
                            reply += data
                        else:
                            complaint = (complaint + data)[-300:]
                elif ready and switchboard:
                    switchboard.answer_one()
        except (OSError, ValueError) as error:
            raise Lost(str(error)) from None
        if switchboard:
            switchboard.hang_up()
        return bytes(reply)

    def close(self) -> None:
        from docker.errors import APIError, NotFound

        try:
            with _engine_errors(), suppress(NotFound):
                try:
                    self._engine.api.remove_container(self._id, force=True, v=True)
                except APIError as error:
                    if error.status_code != 409:
                        raise
                    self._engine.api.wait(self._id, timeout=30, condition="removed")  # it is already on its way
        finally:
            if self._line:
                self._line.close()
            if self._switchboard:
                self._switchboard.close()


@contextmanager
def _engine_errors() -> Iterator[None]:
    from docker.errors import DockerException

    try:
        yield
    except (DockerException, OSError) as error:
        raise Error(f"Docker failed to run the shell's container: {error}") from None


def _own(attached: Any) -> socket.socket:
    """The plain socket under one of the SDK's streams, so that closing it really ends the connection."""
    with closing(attached._response), attached._sock as theirs:
        line: socket.socket = theirs.dup()
    line.settimeout(120)
    return line


def _frames(received: bytearray) -> Iterator[tuple[int, bytes]]:
    """Take each whole frame off the front."""
    while len(received) >= _FRAME.size:
        stream, length = _FRAME.unpack_from(received)
        if len(received) < (end := _FRAME.size + length):
            return
        yield stream, bytes(received[_FRAME.size : end])
        del received[:end]


def source_of(module: str) -> bytes:
    return Path(rules.__file__).with_name(f"{module}.py").read_bytes()


def _programs(with_client: bool) -> dict[str, bytes]:
    modules = ("__init__", "rules", "databases", "folder", "commands", "keeper")
    programs = {f"{_PROGRAMS}/inside/{module}.py": source_of(module) for module in modules}
    if with_client:
        programs[f"{_PROGRAMS}/bin/worldsim"] = b"#!/usr/bin/env -S python3 -IS\n" + source_of("client")
    return programs
