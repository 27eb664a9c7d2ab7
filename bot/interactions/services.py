"""The long-lived objects that handlers work with."""

import asyncio

import discord
from cachetools import LRUCache

from bot.discord_api.caches import Names, Servers
from bot.discord_api.outbox import Outbox
from bot.games.boards import Boards
from bot.games.deadlines import Deadlines
from bot.games.quotas import BoardRates
from bot.games.renderer import Renderer
from bot.runtime import clock, metrics
from bot.runtime.settings import Settings
from bot.storage import backups, erasure
from bot.storage.database import Database
from bot.ui.components import Modal
from bot.workers.fairness import FairLane, Memory
from bot.workers.pool import Workers


class Services:
    def __init__(
        self, client: discord.AutoShardedClient, settings: Settings, workers: Workers
    ) -> None:
        self.client, self.settings = client, settings
        self.database = Database(settings.database_url.get_secret_value())
        self.database.on_failure = self._storage_failed
        self.solving = FairLane("solving", workers.solving)
        self.playing = FairLane("play", workers.play)
        self.memory = Memory(workers.solving.size)
        self.servers = Servers(self.database)
        self.deadlines = Deadlines(client, self.database)
        self.outbox, self.names = Outbox(client), Names(client)
        self.modals: LRUCache[tuple[int, str], Modal] = LRUCache(maxsize=1000)
        """Those shown lately, by user and ID, since Discord sends back only their values."""
        self.renderer = Renderer(client, self.servers, self.names)
        self.boards = Boards(self.database, self.outbox, self.deadlines, self.renderer)
        self.board_rates = BoardRates()
        self.pending: set[asyncio.Task[object]] = set()
        self.is_closing = False

    async def do_chores(self) -> None:
        """Finish recent erasures, and delete what has expired. It runs every hour."""
        # The wipe after an erasure may have failed, or been cut short by a restart.
        if not self.database.is_compacted and await self.database.run(erasure.has_recent):
            await self.database.compact()
        while not self.is_closing and await self.database.run(erasure.expire, clock.now()):
            pass
        if file := backups.file_of(self.database.engine):
            backups.delete_copies_before_migration(file, clock.now() - erasure.KEEP_SECONDS)

    def _storage_failed(self) -> None:
        metrics.STORAGE_FAILURES.inc()
        self.deadlines.interrupted()


class Host(discord.AutoShardedClient):
    """A client that carries the services, which is how a command finds them."""

    services: Services


Interaction = discord.Interaction[Host]
