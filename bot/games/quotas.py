"""How many games one member may have open, and how fast they may open them.

Only what a member opened counts, so nothing that others do can use it up.
"""

import math

from cachetools import TTLCache
from sqlalchemy import Connection, select

from bot.runtime import clock
from bot.storage.schema import games
from core.errors import InputError

MAX_OPEN, MAX_IN_A_CHANNEL = 30, 5
COUNTED_SECONDS = 24 * 60 * 60
"""How long a game counts, so that a puzzle that others keep playing does not count for ever."""
BOARDS_AT_ONCE, SECONDS_PER_BOARD = 8, 15
_MAX_MEMBERS = 100_000


def check_room(connection: Connection, user_id: int, public_in: int | None, now: float) -> None:
    """Raise `InputError` if the user has no quota for a game in that channel, or a private one."""
    theirs = select(games.c.channel_id, games.c.is_private).filter_by(opener_id=user_id)
    counted = theirs.filter_by(is_over=False).where(games.c.opened_at > now - COUNTED_SECONDS)
    places = connection.execute(counted).all()
    if places.count((public_in, False)) >= MAX_IN_A_CHANNEL:
        raise InputError("bot-channel-games", limit=MAX_IN_A_CHANNEL)
    if len(places) >= MAX_OPEN:
        raise InputError("bot-user-games", limit=MAX_OPEN)


class BoardRates:
    """How fast each member posts boards. It is held in memory, so `/forget-me` resets nothing."""

    def __init__(self) -> None:
        longest = BOARDS_AT_ONCE * SECONDS_PER_BOARD
        self._clear_at = TTLCache[tuple[int, int], float](_MAX_MEMBERS, longest, clock.steady)
        """When each member of each server will have earned back their boards so far."""

    def charge(self, server_id: int, user_id: int) -> None:
        """Count one more board, or raise `InputError` if it comes too soon."""
        now = clock.steady()
        clear_at = max(now, self._clear_at.get((server_id, user_id), now))
        if (wait := clear_at - now - (BOARDS_AT_ONCE - 1) * SECONDS_PER_BOARD) > 0:
            raise InputError("bot-boards-too-fast", seconds=math.ceil(wait))
        self._clear_at[server_id, user_id] = clear_at + SECONDS_PER_BOARD
