"""The episodes that a server or a run holds open."""

import asyncio
import secrets
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Lock, Thread
from typing import NamedTuple, TypeVar

from worldsim.errors import Error
from worldsim.events import Record
from worldsim.services.kit import Result
from worldsim.tasks import Episode

MAX_OPEN = 100_000
_CLOSED_AT_ONCE = 16
_T = TypeVar("_T")


class Ticket(NamedTuple):
    id: str  # the operator's name for an episode
    token: str  # the agent's key to it


class OpenEpisodes:
    def __init__(self) -> None:
        self._by_token: dict[str, Episode] = {}
        self._tokens: dict[str, str] = {}
        self._lock, self._closed = Lock(), False

    def __len__(self) -> int:
        return len(self._tokens)

    def admit(self, episode: Episode) -> Ticket:
        """An episode that cannot be taken in is closed."""
        ticket = Ticket(secrets.token_hex(8), secrets.token_hex(24))
        with self._lock:
            if not self._closed and len(self) < MAX_OPEN:
                self._by_token[ticket.token], self._tokens[ticket.id] = episode, ticket.token
                return ticket
        episode.close()
        raise Error(
            "No more episodes are taken: this is shutting down."
            if self._closed
            else f"{MAX_OPEN:,} episodes are open, which is the limit: finish some."
        )

    def with_token(self, token: str) -> Episode | None:
        return self._by_token.get(token)

    def release(self, episode_id: str) -> Episode | None:
        """Stop serving an episode. Its token is worthless from then on."""
        with self._lock:
            return self._by_token.pop(self._tokens.pop(episode_id, ""), None)

    def close(self) -> None:
        """Free the real devices of those that are open, and take no more."""
        with self._lock:
            self._closed = True
            holding = [episode for episode in self._by_token.values() if episode.has_real_devices]
        with ThreadPoolExecutor(_CLOSED_AT_ONCE) as pool:
            list(pool.map(Episode.close, holding))


async def in_thread(work: Callable[[], _T]) -> _T:
    """A thread of its own: in a pool, those that wait for a phone could keep out the one that would free it."""
    outcome = Future[_T]()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(outcome)


async def without_blocking(episode: Episode, work: Callable[[], _T]) -> _T:
    """Real devices take seconds. A plain episode takes microseconds, less than a thread would."""
    return await in_thread(work) if episode.has_real_devices else work()


async def call_for_real(episode: Episode, tool: str, arguments: Record | str | None) -> Result:
    """A slow reply that is injected into a served episode really is slow."""
    before = episode.time
    result = await without_blocking(episode, lambda: episode.call(tool, arguments))
    if episode.time != before:
        await asyncio.sleep((episode.time - before).total_seconds())
    return result
