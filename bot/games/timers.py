"""What happens to a game when nobody presses anything."""

from random import SystemRandom

from bot import clock
from bot.games import queries
from bot.games.boards import Boards
from bot.games.deadlines import Deadlines, Purpose
from bot.storage.database import Database

RANDOM = SystemRandom()


def purpose(database: Database, deadlines: Deadlines, boards: Boards) -> Purpose:
    async def wake(key: str) -> None:
        now, awake_since = clock.now(), deadlines.awake_since
        with boards.holding(key):
            if game := await database.run(
                queries.wake, key, lambda state: state.tick(now, awake_since, RANDOM), now
            ):
                await boards.draw(game)

    return Purpose("game", queries.SCHEDULE, wake)
