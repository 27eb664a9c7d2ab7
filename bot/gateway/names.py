"""People's names on a server, for lists in which a mention may show as a raw ID.

They are remembered for a day or two, and never stored.
"""

import asyncio
import re
from collections.abc import Iterable
from contextlib import suppress
from weakref import WeakValueDictionary

import discord
from cachetools import TTLCache

from bot import clock, ui
from bot.gateway.failures import NETWORK_ERRORS
from bot.locales import plain
from core.text import visible

_LONGEST_NAME = 32
_LOOK_UP_SECONDS = 2
_MOST_NAMES = 20_000
_KEPT_SECONDS = 36 * 60 * 60
"""Long enough for the next day's post to name its podium without asking."""
_MARKUP = re.compile(r"[!-/:-@\[-`{-~]")  # Any ASCII punctuation: `*`, `<`, or the `:` of a link.


class Names:
    def __init__(self, client: discord.AutoShardedClient) -> None:
        self._client = client
        self._known: TTLCache[tuple[int, int], str] = TTLCache(
            _MOST_NAMES, _KEPT_SECONDS, clock.steady
        )
        self._looking_up: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def saw(self, server_id: int, person: discord.User | discord.Member) -> None:
        self._known[server_id, person.id] = person.display_name

    async def of(self, server_id: int, people: Iterable[int]) -> dict[int, str]:
        """Each name, ready to be put in a message. If Discord does not tell, it is a mention."""
        wanted = set(people)
        if self._unknown(server_id, wanted):
            # One look-up a server at a time, so that a crowd does not ask for the same names.
            one_at_a_time = self._looking_up.setdefault(server_id, asyncio.Lock())
            with suppress(TimeoutError):
                async with asyncio.timeout(_LOOK_UP_SECONDS), one_at_a_time:
                    await self._look_up(server_id, wanted)
        names = {person: self._known.get((server_id, person), "") for person in wanted}
        return {person: _escaped(name) or ui.mention(person) for person, name in names.items()}

    def _unknown(self, server_id: int, people: set[int]) -> list[int]:
        return [person for person in people if (server_id, person) not in self._known]

    async def _look_up(self, server_id: int, people: set[int]) -> None:
        """The server names its members in one request. Anyone else takes a request each."""
        guild = self._client.get_guild(server_id)
        if guild and (unknown := self._unknown(server_id, people)):
            with suppress(*NETWORK_ERRORS):
                members = guild.query_members(user_ids=unknown, limit=len(unknown), cache=False)
                for member in await members:
                    self.saw(server_id, member)
        await asyncio.gather(
            *(self._look_up_account(server_id, each) for each in self._unknown(server_id, people))
        )

    async def _look_up_account(self, server_id: int, person: int) -> None:
        try:
            self.saw(server_id, await self._client.fetch_user(person))
        except discord.NotFound:
            self._known[server_id, person] = ""
        except NETWORK_ERRORS:
            pass


def _escaped(name: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", plain(visible(name), _LONGEST_NAME))
