"""A bound on the bytes of uploads that the main process holds on their way to a worker."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from bot.workers.fairness import BUSY_SECONDS, QUEUE_PER_WORKER
from core.errors import InputError
from core.text import MIB

_LEAST_BYTES = 48 * MIB
"""Enough for the largest request. Each byte is held in pieces, whole, and pickled for a worker."""
_BYTES_PER_WORKER = 24 * MIB


class Memory:
    def __init__(self, workers: int) -> None:
        self._total = max(_LEAST_BYTES, workers * _BYTES_PER_WORKER)
        self._most_waiting = workers * QUEUE_PER_WORKER
        self._claims: dict[asyncio.Event, int] = {}
        """Sizes, in order of arrival. An event is set once its claim is granted."""
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def reserved(self, user_id: int, size: int) -> AsyncIterator[None]:
        """Each user has one claim at a time, so this must not be nested."""
        async with self._turns.setdefault(user_id, asyncio.Lock()):
            if sum(not each.is_set() for each in self._claims) >= self._most_waiting:
                raise InputError("bot-busy", seconds=BUSY_SECONDS)
            granted = asyncio.Event()
            self._claims[granted] = size
            try:
                self._grant()
                await granted.wait()
                yield
            finally:
                del self._claims[granted]
                self._grant()

    def _grant(self) -> None:
        """Whatever fits, in order, so that small files never wait behind a large one."""
        free = self._total - sum(size for each, size in self._claims.items() if each.is_set())
        for claim, size in self._claims.items():
            if not claim.is_set() and size <= free:
                free -= size
                claim.set()
