"""What happens to a game when nobody presses anything."""

from bot.games import queries
from bot.games.boards import Boards
from bot.games.deadlines import Deadlines, Purpose
from bot.games.life import AT_REST, State
from bot.games.queries import Stored
from bot.runtime import clock, randomness
from bot.storage.database import Database
from core.game import Game

_LATE_SECONDS = 2
"""A process that is this late was suspended or swamped, so it did not hear presses either."""


def purpose(database: Database, deadlines: Deadlines, boards: Boards) -> Purpose:
    async def wake(key: str) -> None:
        now, board = clock.now(), boards.state_of(key)

        def is_on_time(state: Game) -> bool:
            return now - _LATE_SECONDS < (state.wakes_at or 0) <= now

        def tick(game: Stored[Game]) -> Game:
            state, awake_since = game.state, deadlines.awake_since_on(game.server_id)
            if is_on_time(state):
                is_fair = board in AT_REST
                return state.tick(now, awake_since, randomness.source) if is_fair else state
            # A late tick costs nobody anything, so an unsure board need not be drawn first.
            is_fair = board in {*AT_REST, State.UNSURE}
            return state.tick(now, now, randomness.source) if is_fair else state

        if woken := await database.run(queries.wake, key, tick, now):
            before, game = woken
            is_live = is_on_time(before.state) and not game.state.is_over
            await boards.woke(before, game, is_live=is_live)

    return Purpose("game", queries.SCHEDULE, wake)
