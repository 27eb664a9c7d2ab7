"""What each member has lately put in public. Held in memory, so `/forget-me` resets nothing."""

import math
from collections import deque
from dataclasses import dataclass, field

from cachetools import TTLCache

from bot import clock
from bot.games.shares.queries import COUNTED_SECONDS, MOST_OPEN
from core.errors import InputError

BOARDS_AT_ONCE, SECONDS_PER_BOARD = 8, 15
_MOST_REMEMBERED = 100_000


@dataclass
class Pace:
    clear_at: float = 0.0
    """When the boards so far will have been earned back."""
    keys: deque[str] = field(default_factory=lambda: deque(maxlen=MOST_OPEN))

    def charge(self) -> None:
        now = clock.steady()
        if (wait := self.clear_at - now - (BOARDS_AT_ONCE - 1) * SECONDS_PER_BOARD) > 0:
            raise InputError("bot-boards-too-fast", seconds=math.ceil(wait))
        self.clear_at = max(self.clear_at, now) + SECONDS_PER_BOARD


class Paces:
    def __init__(self) -> None:
        self._paces: TTLCache[tuple[int, int], Pace] = TTLCache(
            _MOST_REMEMBERED, COUNTED_SECONDS, clock.steady
        )

    def of(self, server_id: int, user_id: int) -> Pace:
        pace = self._paces[server_id, user_id] = self._paces.get((server_id, user_id)) or Pace()
        return pace
