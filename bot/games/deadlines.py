"""One task that sleeps until the earliest deadline in the database, and has it acted on."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NamedTuple

import discord

from bot.discord_api.failures import report
from bot.runtime import clock, metrics
from bot.storage.database import Connection, Database
from bot.storage.schema import Schedule, Shards

log = logging.getLogger(__name__)


class Purpose(NamedTuple):
    """What a kind of deadline is for: where it is stored, and what to do when it comes."""

    name: str
    schedule: Schedule
    act: Callable[[Any], Awaitable[None]]


class Deadline(NamedTuple):
    at: float
    purpose: Purpose
    subject: str | int


def _around(
    connection: Connection, purposes: Sequence[Purpose], shards: Shards, now: float, most: int
) -> list[Deadline]:
    """The latest first, so that a backlog never makes a deadline late that could be on time."""
    found = (
        Deadline(at, purpose, subject)
        for purpose in purposes
        for at, subject in purpose.schedule.around(connection, shards, now, most)
    )
    return sorted(found, key=lambda deadline: deadline.at, reverse=True)


_AT_ONCE = 20
_RETRY_SECONDS = 5
_SHARED_SECONDS = 30
_MAX_GRACE_SECONDS = 60
_CHORE_SECONDS = 60 * 60
_EVENT = "deadline_moved"


class Deadlines:
    def __init__(self, client: discord.AutoShardedClient, database: Database) -> None:
        self._client, self._database = client, database
        self._is_shared = client.shard_ids is not None
        self._connected: set[int] = set()
        self._held: dict[str, float] = {}
        """Deadlines to leave alone until a time: those in hand, and those that just failed."""
        self._next_look = math.inf
        self._loop: asyncio.Task[None] | None = None
        self.pending: set[asyncio.Task[None]] = set()
        self.awake_since = 0.0
        """Before this, presses may have been lost: we were down, cut off, or without a database."""
        self._server_down_at: dict[int, float] = {}
        self._server_awake_since: dict[int, float] = {}

    def start(self, purposes: Sequence[Purpose], chores: Callable[[], Awaitable[None]]) -> None:
        self._loop = asyncio.create_task(self._run(purposes, chores), name="deadlines")

    def stop(self) -> None:
        if self._loop:
            self._loop.cancel()

    def shards(self, *ids: int) -> Shards:
        return Shards(ids or tuple(self._connected), self._client.shard_count or 1)

    def connected(self, shard_id: int) -> None:
        self._connected.add(shard_id)
        self.interrupted()
        self.expect(self.awake_since)

    def disconnected(self, shard_id: int) -> None:
        """Its players cannot press, so their clocks must not run out."""
        self._connected.discard(shard_id)

    def interrupted(self) -> None:
        self.awake_since = clock.now()

    def server_went_down(self, server_id: int) -> None:
        self._server_down_at[server_id] = clock.now()

    def server_came_back(self, server_id: int) -> None:
        """A turn that the outage cut into is renewed too, though it ends a little later."""
        now = clock.now()
        outage = now - self._server_down_at.pop(server_id, now)
        self._server_awake_since[server_id] = now + min(outage, _MAX_GRACE_SECONDS)

    def awake_since_on(self, server_id: int) -> float:
        """Like `awake_since`, but also counting Discord's outages of this one server."""
        if (server := self._client.get_guild(server_id)) and server.unavailable:
            return clock.now()
        return max(self.awake_since, self._server_awake_since.get(server_id, 0))

    def expect(self, moment: float | None) -> None:
        """Tell the task of a deadline that was just stored."""
        if moment is not None and moment < self._next_look:
            self._next_look = moment
            self._client.dispatch(_EVENT)

    async def _run(
        self, purposes: Sequence[Purpose], chores: Callable[[], Awaitable[None]]
    ) -> None:
        chores_at = clock.now() + 60
        while True:
            if chores_at <= clock.now():
                chores_at = clock.now() + _CHORE_SECONDS
                self._spawn("chores", chores())
            # Another process may bring a deadline forward: `/forget-me` reaches every server.
            self._next_look = clock.now() + _SHARED_SECONDS if self._is_shared else chores_at
            try:
                await self._start_what_is_due(purposes)
            except Exception as error:
                report(log, "Could not read the deadlines", error)
                self._next_look = clock.now() + _RETRY_SECONDS
            while (delay := self._next_look - clock.now()) > 0:
                await clock.wait(self._client, _EVENT, delay)

    async def _start_what_is_due(self, purposes: Sequence[Purpose]) -> None:
        now = clock.now()
        self._held = {name: until for name, until in self._held.items() if until > now}
        most = _AT_ONCE + len(self._held)
        found = await self._database.run(_around, purposes, self.shards(), now, most)
        for at, purpose, subject in found:
            name = f"{purpose.name} {subject}"
            if (due := max(at, self._held.get(name, at))) > now:
                self._next_look = min(self._next_look, due)
            elif len(self.pending) < _AT_ONCE:
                self._spawn(name, purpose.act(subject))
                metrics.DEADLINES.inc()

    def _spawn(self, name: str, work: Awaitable[None]) -> None:
        async def attend() -> None:
            rest = 0
            try:
                await work
            except Exception as error:
                report(log, f"Could not attend to {name}", error)
                rest = _RETRY_SECONDS
            self._held[name] = clock.now() + rest
            self.pending.discard(task)
            self.expect(clock.now())

        self._held[name] = math.inf
        task = asyncio.create_task(attend())
        self.pending.add(task)
