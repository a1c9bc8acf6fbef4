"""Many isolated episodes in one process, each behind a token of its own."""

import secrets
from collections.abc import Iterable

from worldsim.harness.episodes import OpenEpisodes
from worldsim.harness.listener import LOOPBACK, Listener
from worldsim.harness.routes import Offer, make_app
from worldsim.tasks import Task
from worldsim.tasks.hardware import AndroidSource, as_android


class Server(Listener):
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
        super().__init__(self.app, host, port)

    def run(self) -> None:
        try:
            super().run()
        finally:
            self.episodes.close()
