"""One task that sleeps until the earliest deadline in the database, and has it acted on."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord

from bot.shell import clock, metrics
from bot.storage import agenda
from bot.storage.agenda import Shards
from bot.storage.database import Database, StorageError

log = logging.getLogger(__name__)

Act = Callable[[str | int], Awaitable[None]]

_AT_ONCE = 20
_RETRY_SECONDS = 5
_SHARED_SECONDS = 30
_CHORE_SECONDS = 60 * 60
_EVENT = "deadline_moved"


class Deadlines:
    def __init__(self, client: discord.AutoShardedClient, database: Database) -> None:
        self._client, self._database = client, database
        self._is_shared = client.shard_ids is not None
        self._connected: set[int] = set()
        self._held: dict[str | int, float] = {}
        """Subjects to leave alone until a time: for ever while in hand, briefly after a failure."""
        self._next_look = math.inf
        self._loop: asyncio.Task[None] | None = None
        self.in_hand: set[asyncio.Task[None]] = set()
        self.awake_since = 0.0
        """Before this, presses may have been lost: we were down, cut off, or without a database."""

    def start(self, act: Act, chores: Callable[[], Awaitable[None]]) -> None:
        self._loop = asyncio.create_task(self._run(act, chores), name="deadlines")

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

    def expect(self, moment: float | None) -> None:
        """Tell the task of a deadline that was just stored."""
        if moment is not None and moment < self._next_look:
            self._next_look = moment
            self._client.dispatch(_EVENT)

    async def _run(self, act: Act, chores: Callable[[], Awaitable[None]]) -> None:
        chores_at = clock.now() + 60
        while True:
            if chores_at <= clock.now():
                chores_at = clock.now() + _CHORE_SECONDS
                self._spawn("chores", chores())
            # Another process may bring a deadline forward: `/forget-me` reaches every server.
            self._next_look = clock.now() + _SHARED_SECONDS if self._is_shared else chores_at
            try:
                await self._start_what_is_due(act)
            except Exception as error:
                _report("Could not read the deadlines", error)
                self._next_look = clock.now() + _RETRY_SECONDS
            # Unlike a sleep or an Event, this wait is one that a simulated Discord can see into.
            while (delay := self._next_look - clock.now()) > 0:
                with suppress(TimeoutError):
                    await self._client.wait_for(_EVENT, timeout=delay)

    async def _start_what_is_due(self, act: Act) -> None:
        now = clock.now()
        self._held = {subject: until for subject, until in self._held.items() if until > now}
        most = _AT_ONCE + len(self._held) + 1
        for at, subject in await self._database.run(agenda.upcoming, self.shards(), most):
            if (due := max(at, self._held.get(subject, at))) > now:
                self._next_look = min(self._next_look, due)
            elif len(self.in_hand) < _AT_ONCE:
                self._spawn(subject, act(subject))
                metrics.DEADLINES.inc()

    def _spawn(self, subject: str | int, work: Awaitable[None]) -> None:
        async def attend() -> None:
            rest = 0
            try:
                await work
            except Exception as error:
                _report(f"Could not attend to {subject}", error)
                rest = _RETRY_SECONDS
            self._held[subject] = clock.now() + rest
            self.in_hand.discard(task)
            self.expect(clock.now())

        self._held[subject] = math.inf
        task = asyncio.create_task(attend())
        self.in_hand.add(task)


def _report(what: str, error: Exception) -> None:
    if isinstance(error, StorageError):
        log.warning("%s: %s", what, error)
    else:
        log.error("%s", what, exc_info=error)
