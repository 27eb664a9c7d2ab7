"""People's names, for lists in which a mention may show as a raw ID. None is ever stored."""

import asyncio
import re
from collections.abc import Iterable
from contextlib import suppress

import discord

from bot import ui
from bot.gateway.failures import NETWORK_ERRORS
from bot.locales import plain
from core.text import is_invisible

_LONGEST_NAME = 32
_LOOK_UP_SECONDS = 2
_MARKUP = re.compile(r"[!-/:-@\[-`{-~]")  # Any ASCII punctuation: `*`, `<`, or the `:` of a link.


class Names:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        self._known: dict[int, str] = {}

    async def of(self, people: Iterable[int]) -> dict[int, str]:
        """Each name, ready to be put in a message. If Discord does not tell, it is a mention."""
        wanted = set(people)
        with suppress(TimeoutError):
            async with asyncio.timeout(_LOOK_UP_SECONDS):
                await asyncio.gather(*map(self._look_up, wanted - self._known.keys()))
        return {person: self._known.get(person) or ui.mention(person) for person in wanted}

    def tidy(self) -> None:
        self._known.clear()

    async def _look_up(self, person: int) -> None:
        with suppress(*NETWORK_ERRORS):
            name = (await self._client.fetch_user(person)).display_name
            name = "".join(char for char in name if not is_invisible(char))
            self._known[person] = _MARKUP.sub(r"\\\g<0>", plain(name, _LONGEST_NAME))
