"""People's names on a server, for lists in which a mention may show as a raw ID.

They are remembered for a day or two, and never stored.
"""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from weakref import WeakValueDictionary

import discord
from cachetools import TTLCache

from bot import clock, ui
from bot.gateway.failures import NETWORK_ERRORS

_AT_ONCE = 100
_LOOK_UP_SECONDS = 2
_MOST_NAMES = 20_000
_KEPT_SECONDS = 36 * 60 * 60
"""Long enough for the next day's post to name its podium without asking."""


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
        names = await self.as_written(server_id, people)
        return {person: ui.name(person, name) for person, name in names.items()}

    async def as_written(self, server_id: int, people: Iterable[int]) -> dict[int, str]:
        """Empty where Discord does not tell."""
        wanted = set(people)
        if self._unknown(server_id, wanted):
            # One look-up a server at a time, so that a crowd does not ask for the same names.
            one_at_a_time = self._looking_up.setdefault(server_id, asyncio.Lock())
            with suppress(TimeoutError):
                async with asyncio.timeout(_LOOK_UP_SECONDS), one_at_a_time:
                    await self._look_up(server_id, wanted)
        return {person: self._known.get((server_id, person), "") for person in wanted}

    def _unknown(self, server_id: int, people: set[int]) -> list[int]:
        return [person for person in people if (server_id, person) not in self._known]

    async def _look_up(self, server_id: int, people: set[int]) -> None:
        """The server names a hundred members a request. Anyone else takes a request each."""
        if guild := self._client.get_guild(server_id):
            for some in discord.utils.as_chunks(self._unknown(server_id, people), _AT_ONCE):
                with suppress(*NETWORK_ERRORS):
                    members = guild.query_members(user_ids=some, limit=len(some), cache=False)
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
