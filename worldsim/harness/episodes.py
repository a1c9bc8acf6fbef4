"""The episodes that a server holds open."""

import asyncio
import secrets
from typing import NamedTuple

from worldsim.errors import Error
from worldsim.events import Record
from worldsim.services.kit import Result
from worldsim.tasks import Episode

MAX_OPEN = 100_000


class Ticket(NamedTuple):
    id: str  # the operator's name for an episode
    token: str  # the agent's key to it


class OpenEpisodes:
    def __init__(self) -> None:
        self._by_token: dict[str, Episode] = {}
        self._tokens: dict[str, str] = {}

    def __len__(self) -> int:
        return len(self._tokens)

    def admit(self, episode: Episode) -> Ticket:
        if len(self) >= MAX_OPEN:
            raise Error(f"{MAX_OPEN:,} episodes are open, which is the limit: finish some.")
        ticket = Ticket(secrets.token_hex(8), secrets.token_hex(24))
        self._by_token[ticket.token], self._tokens[ticket.id] = episode, ticket.token
        return ticket

    def with_token(self, token: str) -> Episode | None:
        return self._by_token.get(token)

    def release(self, episode_id: str) -> Episode | None:
        """Stop serving an episode. Its token is worthless from then on."""
        return self._by_token.pop(self._tokens.pop(episode_id, ""), None)


async def call_for_real(episode: Episode, tool: str, arguments: Record | str | None) -> Result:
    """A slow reply that is injected into a served episode really is slow."""
    before = episode.time
    result = episode.call(tool, arguments)
    if episode.time != before:
        await asyncio.sleep((episode.time - before).total_seconds())
    return result
