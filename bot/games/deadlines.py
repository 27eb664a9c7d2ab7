"""One task that sleeps until the earliest deadline in the database, and has it acted on."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from typing import Any

import discord

from bot.discord_api.failures import report
from bot.runtime import clock, metrics
from bot.storage.database import Connection, Database
from bot.storage.schema import Schedule, Shards

log = logging.getLogger(__name__)

_MAX_PENDING = 20
_RETRY_SECONDS = 5
_POLL_SECONDS = 30
"""Another process may bring a deadline forward, since `/forget-me` reaches every server."""
_MAX_GRACE_SECONDS = 60
_CHORE_SECONDS = 60 * 60
_EVENT = "deadline_moved"
Actions = dict[Schedule, Callable[[Any], Awaitable[None]]]
"""For each schedule, what to do with a subject that is due."""


class Deadlines:
    def __init__(self, client: discord.AutoShardedClient, database: Database) -> None:
        self._client, self._database = client, database
        self._connected: set[int] = set()
        self._skip_until: dict[str, float] = {}
        """Deadlines to leave alone for now: those that are pending, and those that just failed."""
        self._next_check = math.inf
        self._awake_since = 0.0
        self._server_down_at: dict[int, float] = {}
        self._server_awake_since: dict[int, float] = {}
        self.pending: set[asyncio.Task[None]] = set()

    def expect(self, moment: float | None) -> None:
        """Tell the task of a deadline that was just stored."""
        if moment is not None and moment < self._next_check:
            self._next_check = moment
            self._client.dispatch(_EVENT)

    def shards(self, *ids: int) -> Shards:
        """Return these shards, or by default those that are connected."""
        return Shards(ids or tuple(self._connected), self._client.shard_count or 1)

    def connected(self, shard_id: int) -> None:
        """Resume a shard's deadlines."""
        self._connected.add(shard_id)
        self.interrupted()
        self.expect(self._awake_since)

    def disconnected(self, shard_id: int) -> None:
        """Hold a shard's deadlines, since its players cannot press."""
        self._connected.discard(shard_id)

    def interrupted(self) -> None:
        """Record that presses may have been lost until now."""
        self._awake_since = clock.now()

    def server_went_down(self, server_id: int) -> None:
        self._server_down_at[server_id] = clock.now()

    def server_came_back(self, server_id: int) -> None:
        """Record the end of an outage, with some grace for the turns that it cut into."""
        now = clock.now()
        outage = now - self._server_down_at.pop(server_id, now)
        self._server_awake_since[server_id] = now + min(outage, _MAX_GRACE_SECONDS)

    def awake_since(self, server_id: int) -> float:
        """Return the time since which no press on this server can have been lost."""
        if (server := self._client.get_guild(server_id)) and server.unavailable:
            return clock.now()
        return max(self._awake_since, self._server_awake_since.get(server_id, 0))

    async def run(self, actions: Actions, chores: Callable[[], Awaitable[None]]) -> None:
        """Act on these schedules for ever, and run `chores` every hour."""
        chores_at, is_alone = clock.now() + 60, self._client.shard_ids is None
        while True:
            if chores_at <= clock.now():
                chores_at = clock.now() + _CHORE_SECONDS
                self._spawn("chores", chores())
            self._next_check = chores_at if is_alone else clock.now() + _POLL_SECONDS
            try:
                await self._start_what_is_due(actions)
            except Exception as error:
                report(log, "Could not read the deadlines", error)
                self._next_check = clock.now() + _RETRY_SECONDS
            while (delay := self._next_check - clock.now()) > 0:
                await clock.wait(self._client, _EVENT, delay)

    async def _start_what_is_due(self, actions: Actions) -> None:
        now, shards = clock.now(), self.shards()
        self._skip_until = {name: until for name, until in self._skip_until.items() if until > now}
        limit = _MAX_PENDING + len(self._skip_until)

        def read(connection: Connection) -> list[tuple[float, Schedule, str | int]]:
            return [
                (at, schedule, subject)
                for schedule in actions
                for at, subject in schedule.around(connection, shards, now, limit)
            ]

        # The latest go first, so that a backlog never delays a deadline that could be on time.
        for at, schedule, subject in sorted(await self._database.run(read), key=lambda it: -it[0]):
            name = f"{schedule.name} {subject}"
            if (due := max(at, self._skip_until.get(name, at))) > now:
                self._next_check = min(self._next_check, due)
            elif len(self.pending) < _MAX_PENDING:
                self._spawn(name, actions[schedule](subject))
                metrics.DEADLINES.inc()

    def _spawn(self, name: str, work: Awaitable[None]) -> None:
        async def run() -> None:
            delay = 0
            try:
                await work
            except Exception as error:
                report(log, f"Could not attend to {name}", error)
                delay = _RETRY_SECONDS
            self._skip_until[name] = clock.now() + delay
            self.pending.discard(task)
            self.expect(clock.now())

        self._skip_until[name] = math.inf
        task = asyncio.create_task(run())
        self.pending.add(task)
