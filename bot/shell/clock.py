"""The one clock. It is discord.py's, because that is the one that a simulated Discord moves."""

import discord


def now() -> float:
    return discord.utils.utcnow().timestamp()
