"""What happens to a game when nobody presses anything."""

from random import SystemRandom

from bot import clock
from bot.games import queries
from bot.games.boards import Boards
from bot.games.deadlines import Deadlines, Purpose
from bot.storage.database import Database
from core.game import Game

RANDOM = SystemRandom()

_LATE_SECONDS = 2
"""A process that is this late was suspended or swamped, so it did not hear presses either."""


def purpose(database: Database, deadlines: Deadlines, boards: Boards) -> Purpose:
    async def wake(key: str) -> None:
        now, awake_since, is_unseen = clock.now(), deadlines.awake_since, boards.is_owed(key)

        def tick(state: Game) -> Game:
            return state if is_unseen else state.tick(now, awake_since, RANDOM)

        if woken := await database.run(queries.wake, key, tick, now):
            before, game = woken
            was_on_time = awake_since < (before.wakes_at or 0) <= now
            await boards.follow_deadline(
                before, game, is_live=was_on_time and not game.state.is_over
            )

    return Purpose("game", queries.SCHEDULE, wake)
