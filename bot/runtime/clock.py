"""The bot's clocks. Tests advance them through simcord, so they never sleep."""

import math
import time
from contextlib import suppress

import discord


def now() -> float:
    """For moments that are stored or shown."""
    return discord.utils.utcnow().timestamp()


def stamp() -> float:
    """For telling which of two events came first, in any process. Tests never hold it still."""
    return time.time()


def steady() -> float:
    """For rates and spans. Setting the system's clock does not move it."""
    return time.monotonic()


async def wait(client: discord.Client, event: str, seconds: float) -> None:
    """Until the client dispatches the event or time is up. simcord can end this, but no sleep."""
    with suppress(TimeoutError):
        await client.wait_for(event, timeout=None if seconds == math.inf else max(seconds, 0.001))
