"""What the bot remembers between requests: servers' preferences and members' names."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

import discord
from cachetools import LRUCache, TTLCache

from bot.discord_api.failures import NETWORK_ERRORS, Failure
from bot.runtime import clock
from bot.runtime.preferences import Preferences
from bot.storage import remembered
from bot.storage.database import Database
from bot.storage.schema import NO_SERVER
from bot.ui import components as ui

_MAX_SERVERS, _MAX_NAMES = 50_000, 20_000
_MEMBERS_PER_REQUEST = 100
_LOOK_UP_SECONDS = 2
_NAME_SECONDS = 36 * 60 * 60
"""Long enough for the next day's post to name its podium without asking."""


class Servers:
    """Each server's preferences. Only the process that has its shard ever changes them."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: LRUCache[int, Preferences] = LRUCache(_MAX_SERVERS)
        self.daily_failures: dict[int, Failure] = {}
        """Why a server's daily post has not gone out, for `/settings` to say."""

    async def preferences(self, server_id: int) -> Preferences:
        if server_id == NO_SERVER:
            return Preferences()
        if server_id not in self._known:
            stored = await self._database.run(remembered.of_server, server_id)
            self._known.setdefault(server_id, stored)
        return self._known[server_id]

    async def choose(self, server_id: int, **changes: Any) -> Preferences:
        """Store changes to a server's preferences, and return the result."""
        preferred = await self._database.run(remembered.choose, server_id, clock.now(), **changes)
        self._known[server_id] = preferred
        if "daily_channel" in changes:
            self.daily_failures.pop(server_id, None)
        return preferred

    def drop(self, server_id: int) -> None:
        self._known.pop(server_id, None)


class Names:
    """Members' names, for lists in which a mention may show as a raw ID. They are never stored."""

    def __init__(self, client: discord.AutoShardedClient) -> None:
        self._client = client
        self._known = TTLCache[tuple[int, int], str](_MAX_NAMES, _NAME_SECONDS, clock.steady)
        self._looking_up: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def saw(self, server_id: int, person: discord.User | discord.Member) -> None:
        """Remember the name that came with an interaction or a look-up."""
        self._known[server_id, person.id] = person.display_name

    async def of(self, server_id: int, people: Iterable[int]) -> dict[int, str]:
        """Return each name, escaped for a message, or a mention where it is unknown."""
        names = await self.as_written(server_id, people)
        return {person: ui.name(person, name) for person, name in names.items()}

    async def as_written(self, server_id: int, people: Iterable[int]) -> dict[int, str]:
        """Return each name unescaped, or an empty string where it is unknown."""
        wanted = set(people)
        if self._unknown(server_id, wanted):
            # One look-up a server at a time, so that a crowd does not ask for the same names.
            lock = self._looking_up.setdefault(server_id, asyncio.Lock())
            with suppress(TimeoutError):
                async with asyncio.timeout(_LOOK_UP_SECONDS), lock:
                    await self._look_up(server_id, wanted)
        return {person: self._known.get((server_id, person), "") for person in wanted}

    def _unknown(self, server_id: int, people: set[int]) -> list[int]:
        return [person for person in people if (server_id, person) not in self._known]

    async def _look_up(self, server_id: int, people: set[int]) -> None:
        """Fetch the unknown names: members in bulk, and anyone else by a request each."""
        if guild := self._client.get_guild(server_id):
            unknown = self._unknown(server_id, people)
            for some in discord.utils.as_chunks(unknown, _MEMBERS_PER_REQUEST):
                with suppress(*NETWORK_ERRORS):
                    members = guild.query_members(user_ids=some, limit=len(some), cache=False)
                    for member in await members:
                        self.saw(server_id, member)
        others = self._unknown(server_id, people)
        await asyncio.gather(*(self._look_up_account(server_id, each) for each in others))

    async def _look_up_account(self, server_id: int, person: int) -> None:
        try:
            self.saw(server_id, await self._client.fetch_user(person))
        except discord.NotFound:
            self._known[server_id, person] = ""
        except NETWORK_ERRORS:
            pass
