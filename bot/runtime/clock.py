"""The bot's clocks. Tests advance them through simcord, so they never sleep."""

import math
import time
from contextlib import suppress

import discord


def now() -> float:
    """Return the time, for moments that are stored or shown."""
    return discord.utils.utcnow().timestamp()


def stamp() -> float:
    """Return the real time, which orders events across processes even while tests hold `now`."""
    return time.time()


def steady() -> float:
    """Return a time for rates and spans, which setting the system's clock does not move."""
    return time.monotonic()


async def wait(client: discord.Client, event: str, seconds: float) -> None:
    """Wait for the client's event, or until time is up. Unlike a sleep, tests can skip it."""
    with suppress(TimeoutError):
        await client.wait_for(event, timeout=None if seconds == math.inf else max(seconds, 0.001))
