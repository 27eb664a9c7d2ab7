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
        now, is_unseen = clock.now(), boards.is_unseen(key)

        def is_on_time(state: Game) -> bool:
            return now - _LATE_SECONDS < (state.wakes_at or 0) <= now

        def tick(state: Game) -> Game:
            awake_since = deadlines.awake_since if is_on_time(state) else now
            return state if is_unseen else state.tick(now, awake_since, RANDOM)

        if woken := await database.run(queries.wake, key, tick, now):
            before, game = woken
            is_live = is_on_time(before) and not game.state.is_over
            await boards.follow_deadline(before, game, is_live=is_live)

    return Purpose("game", queries.SCHEDULE, wake)
