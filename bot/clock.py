"""The one clock. Tests advance it through simcord, so they never sleep."""

import discord


def now() -> float:
    return discord.utils.utcnow().timestamp()
