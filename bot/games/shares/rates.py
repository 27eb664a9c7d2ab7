"""How fast a member may post boards. It is held in memory, so `/forget-me` resets nothing."""

import math

from cachetools import TTLCache

from bot import clock
from core.errors import InputError

BOARDS_AT_ONCE, SECONDS_PER_BOARD = 8, 15
_MOST_REMEMBERED = 100_000


class BoardRates:
    def __init__(self) -> None:
        self._clear_at: TTLCache[tuple[int, int], float] = TTLCache(
            _MOST_REMEMBERED, BOARDS_AT_ONCE * SECONDS_PER_BOARD, clock.steady
        )
        """When each member of each server will have earned back their boards so far."""

    def charge(self, server_id: int, user_id: int) -> None:
        now = clock.steady()
        clear_at = max(now, self._clear_at.get((server_id, user_id), now))
        if (wait := clear_at - now - (BOARDS_AT_ONCE - 1) * SECONDS_PER_BOARD) > 0:
            raise InputError("bot-boards-too-fast", seconds=math.ceil(wait))
        self._clear_at[server_id, user_id] = clear_at + SECONDS_PER_BOARD
