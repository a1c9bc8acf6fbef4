"""Many isolated episodes in one process, each behind a token of its own."""

import secrets
import socket
from collections.abc import Iterable
from threading import Thread

import uvicorn

from worldsim.errors import Error
from worldsim.harness.episodes import OpenEpisodes
from worldsim.harness.routes import Offer, make_app
from worldsim.tasks import Task
from worldsim.tasks.hardware import AndroidSource, as_android

LOOPBACK = "127.0.0.1"


class Server:
    """Use `with Server(tasks) as server:` to serve in the background, on a free loopback port.

    `server.token` is the operator's, and `server.episodes` holds the open episodes. `shell`, `android` and
    `screenshots` are what an episode gets, unless it is opened without them.
    """

    def __init__(
        self,
        tasks: Iterable[Task] = (),
        *,
        port: int = 0,
        host: str = LOOPBACK,
        token: str | None = None,
        shell: bool = False,
        android: "AndroidSource | None" = None,
        screenshots: bool = False,
    ) -> None:
        self.token = token or secrets.token_hex(24)
        self.episodes = OpenEpisodes()
        served, offer = (
            {task.id: task for task in tasks},
            Offer(shell, None if android is None else as_android(android), screenshots),
        )
        if served and (shell or android is not None):  # a missing device fails now
            next(iter(served.values())).episode(shell=shell, android=offer.android).close()
        self.app = make_app(served, self.episodes, self.token, offer)
        try:
            self._listener = socket.create_server((host, port), backlog=4096)
        except (OSError, OverflowError) as error:
            raise Error(f"Cannot listen on {host}:{port}: {str(error).split(' (')[0].rstrip('.')}.") from None
        # Connections inherit it. Without it, each reply waits 40 ms for its own headers to be acknowledged.
        self._listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.url = f"http://{host}:{self._listener.getsockname()[1]}"
        # No access log, which would hold the tokens in MCP addresses.
        config = uvicorn.Config(
            self.app, ws="none", timeout_keep_alive=600, timeout_graceful_shutdown=2, log_config=None, access_log=False
        )
        self._uvicorn = uvicorn.Server(config)
        self._thread = Thread(target=self.run, daemon=True)

    def run(self) -> None:
        """Serve until interrupted."""
        try:
            self._uvicorn.run([self._listener])
        finally:
            self.episodes.close()

    def __enter__(self) -> "Server":
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._uvicorn.should_exit = True
        self._thread.join()
