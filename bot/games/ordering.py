"""Redraws can overtake each other. When they overlap, the last to land draws the newest again."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from bot.games.queries import Stored
from core.game import Game

_GIVE_WAY_SECONDS = 0.25


@dataclass
class Redraws:
    """Those of one game that are under way."""

    newest: Stored[Game] | None = None
    holders: int = 0
    versions_in_flight: list[int] = field(default_factory=list)
    has_overlapped: bool = False
    landed: asyncio.Event = field(default_factory=asyncio.Event)

    def offer(self, game: Stored[Game]) -> Stored[Game]:
        if self.newest is None or game.version > self.newest.version:
            self.newest = game
        return self.newest

    async def send(
        self, game: Stored[Game], draw: Callable[[Stored[Game]], Awaitable[None]]
    ) -> Stored[Game]:
        """Draw this version or a newer one, and return the newest that is known."""
        if self.versions_in_flight:
            # Redraws that go one after another cannot overtake, but a press cannot wait long.
            with suppress(TimeoutError):
                async with asyncio.timeout(_GIVE_WAY_SECONDS):
                    await self.landed.wait()
        while True:
            newest = self.offer(game)
            with self._flying(newest.version):
                await draw(newest)
            if self.versions_in_flight or not self.has_overlapped:
                return self.offer(game)
            self.has_overlapped = False

    @contextmanager
    def _flying(self, version: int) -> Iterator[None]:
        self.has_overlapped |= any(other != version for other in self.versions_in_flight)
        self.versions_in_flight.append(version)
        self.landed.clear()
        try:
            yield
        finally:
            self.versions_in_flight.remove(version)
            if not self.versions_in_flight:
                self.landed.set()
