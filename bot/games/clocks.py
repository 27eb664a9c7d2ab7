"""Stop a game's clock while its board lags, so that nobody loses time that they could not see.

What is kept here describes the game's deadline, and cuts across the board's states: any board
that is not at rest may have lagged for any length of time, with its deadline postponed or not.
"""

from cachetools import LRUCache

from bot.games import queries as games
from bot.games.deadlines import Deadlines
from bot.games.queries import Stored
from bot.runtime import clock
from bot.storage.database import Database
from core.game import Game

UNNOTICED_SECONDS = 1
"""A shorter lag is not given back."""
_MAX_GAMES = 100_000


class Clocks:
    def __init__(self, database: Database, deadlines: Deadlines) -> None:
        self._run, self._deadlines = database.run, deadlines
        self.unseen_since: LRUCache[str, float] = LRUCache(_MAX_GAMES)
        """For each game whose newest version is not shown yet, when that was committed."""
        self.postponed: set[str] = set()
        """The games whose stored deadline `queries.wake` has postponed."""

    async def give_time_back(self, game: Stored[Game]) -> Stored[Game] | None:
        """Add the time that the game went unseen to its deadline. Return the game, or None."""
        now = clock.steady()
        lost = now - self.unseen_since.get(game.key, now)
        if lost <= UNNOTICED_SECONDS or not game.state.wakes_at:
            return None
        if later := await self._run(games.resume_clock, game.key, game.version, lost, clock.now()):
            self.unseen_since[game.key] = now
        return later

    async def restore_deadline(self, key: str, version: int) -> None:
        """Store the game's true deadline again, if it was postponed."""
        if key in self.postponed:
            game = await self._run(games.resume_clock, key, version, 0, clock.now())
            self.postponed.discard(key)
            self._deadlines.expect(game.state.wakes_at if game else None)
