"""A web application on a socket, served in the foreground or on a thread."""

import socket
from threading import Thread
from typing import Self

import uvicorn
from starlette.types import ASGIApp

from worldsim.errors import Error

LOOPBACK = "127.0.0.1"


class Listener:
    """It listens from the moment that it is made, so `url` can be handed out before it runs."""

    def __init__(self, app: ASGIApp, host: str = LOOPBACK, port: int = 0) -> None:
        try:
            self._socket = socket.create_server((host, port), backlog=4096)
        except (OSError, OverflowError) as error:
            raise Error(f"Cannot listen on {host}:{port}: {str(error).split(' (')[0].rstrip('.')}.") from None
        # Connections inherit it. Without it, each reply waits 40 ms for its own headers to be acknowledged.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.url = f"http://{host}:{self._socket.getsockname()[1]}"
        # No access log, which would hold the tokens in addresses.
        config = uvicorn.Config(
            app,
            ws="none",
            timeout_keep_alive=600,
            timeout_graceful_shutdown=2,
            log_config=None,
            access_log=False,
            # A client takes longer over each header than a tool takes over its call.
            server_header=False,
            date_header=False,
            proxy_headers=False,
        )
        self._uvicorn = uvicorn.Server(config)
        self._thread = Thread(target=self.run, daemon=True)

    def run(self) -> None:
        """Serve until interrupted."""
        self._uvicorn.run([self._socket])

    def start(self) -> None:
        """Serve in the background, unless it already does."""
        if self._thread.ident is None:
            self._thread.start()

    def close(self) -> None:
        self._uvicorn.should_exit = True
        if self._thread.is_alive():
            self._thread.join()
        self._socket.close()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
