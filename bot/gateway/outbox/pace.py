"""At most so many requests in any span of so many seconds."""

import math
from collections import deque

from bot import clock


class Pace:
    """Discord counts a request at some moment during it, so it counts here until after its end."""

    def __init__(self, requests: int, seconds: float) -> None:
        self._requests, self._seconds = requests, seconds
        self._in_flight = 0
        self._ended: deque[float] = deque(maxlen=requests)

    @property
    def free_at(self) -> float:
        room = self._requests - self._in_flight
        if not room:
            return math.inf
        return self._ended[-room] + self._seconds if len(self._ended) >= room else 0

    def begin(self) -> None:
        self._in_flight += 1

    def end(self) -> None:
        self._in_flight -= 1
        self._ended.append(clock.steady())
