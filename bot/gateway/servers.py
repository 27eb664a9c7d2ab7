"""Each server's preferences, remembered. Only the process with its shard ever changes them."""

from typing import Any

from cachetools import LRUCache

from bot import clock
from bot.gateway.failures import Failure
from bot.preferences import Preferences
from bot.storage import remembered
from bot.storage.database import Database
from bot.storage.schema import NO_SERVER

_REMEMBERED = 50_000


class Servers:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: LRUCache[int, Preferences] = LRUCache(_REMEMBERED)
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
        preferred = await self._database.run(remembered.choose, server_id, clock.now(), **changes)
        self._known[server_id] = preferred
        if "daily_channel" in changes:
            self.daily_failures.pop(server_id, None)
        return preferred

    def drop(self, server_id: int) -> None:
        self._known.pop(server_id, None)
