"""How long a search may go on before it returns what it has."""

import time
from collections.abc import Callable

SOLVE_SECONDS = 10.0
DETAIL_SECONDS = 3.0


def within(seconds: float) -> Callable[[], bool]:
    end = time.perf_counter() + seconds
    return lambda: time.perf_counter() < end
