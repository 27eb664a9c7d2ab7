"""Share the workers fairly: limits on the queue, on each user's rate, and on uploads in memory."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.runtime import clock, metrics
from bot.workers.pool import Lane
from core.errors import InputError
from core.text import MIB

P = ParamSpec("P")
T = TypeVar("T")

QUEUE_PER_WORKER = 16
BRIEF_QUEUE_PER_WORKER = 200
"""For work that takes milliseconds and comes in bursts, as when a whole class hands in."""
REQUESTS_PER_USER = 10
"""One is served, and the others wait without taking a place in the lane's queue."""
BURST_SECONDS = 30.0
SHARE = 0.5
"""The share of a worker that one user may use without being limited."""
LEAST_CHARGE = 0.5
BUSY_SECONDS = 10
_MAX_ACCOUNTS = 20_000
_MIN_BYTES = 48 * MIB
"""Enough for the largest request. Each byte is held in pieces, whole, and pickled for a worker."""
_BYTES_PER_WORKER = 24 * MIB


@dataclass
class _Account:
    """One user's use of a lane."""

    clear_at: float = 0.0
    """When the worker time used so far will have been earned back."""
    requests: int = 0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class FairLane:
    """A lane with a bounded queue, one job a user at a time, and a rate limit for each user."""

    def __init__(self, name: str, lane: Lane) -> None:
        self._lane = lane
        self._free_workers = asyncio.Semaphore(lane.size)
        self._accounts: LRUCache[int, _Account] = LRUCache(_MAX_ACCOUNTS)
        self._queued = 0
        metrics.JOBS_QUEUED.labels(name).set_function(lambda: self._queued)

    @contextmanager
    def admitting(self, user_id: int, *, is_brief: bool = False) -> Iterator[None]:
        """Let one request in, or refuse it. Once it is in, none of its jobs is refused."""
        account = self._accounts.setdefault(user_id, _Account())
        if (wait := account.clear_at - clock.steady() - BURST_SECONDS / SHARE) > 0:
            raise InputError("bot-slow-down", seconds=math.ceil(wait))
        if account.requests >= REQUESTS_PER_USER:
            raise InputError("bot-slow-down", seconds=BUSY_SECONDS)
        places = BRIEF_QUEUE_PER_WORKER if is_brief else QUEUE_PER_WORKER
        if self._queued >= places * self._lane.size:
            raise InputError("bot-busy", seconds=BUSY_SECONDS)
        account.requests += 1
        try:
            yield
        finally:
            account.requests -= 1

    async def work(self, user_id: int, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a job of a request that was let in, and charge the time to the user."""
        account = self._accounts.setdefault(user_id, _Account())
        async with account.lock, self._free_worker():
            started = time.perf_counter()
            try:
                return await self._lane.run(job, *args, **kwargs)
            finally:
                used = max(LEAST_CHARGE, time.perf_counter() - started)
                account.clear_at = max(account.clear_at, clock.steady()) + used / SHARE

    async def run(self, user_id: int, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Admit a request of a single job, and run it."""
        with self.admitting(user_id):
            return await self.work(user_id, job, *args, **kwargs)

    @asynccontextmanager
    async def _free_worker(self) -> AsyncIterator[None]:
        self._queued += 1
        try:
            async with self._free_workers:
                yield
        finally:
            self._queued -= 1


class Memory:
    """Bounds the bytes of uploads that the main process holds on their way to a worker."""

    def __init__(self, workers: int) -> None:
        self._total = max(_MIN_BYTES, workers * _BYTES_PER_WORKER)
        self._max_waiting = workers * QUEUE_PER_WORKER
        self._claims: dict[asyncio.Event, int] = {}
        """Sizes, in order of arrival. An event is set once its claim is granted."""
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def reserved(self, user_id: int, size: int) -> AsyncIterator[None]:
        """Wait until `size` bytes are free, and hold them for the block. It must not be nested."""
        async with self._locks.setdefault(user_id, asyncio.Lock()):
            if sum(not each.is_set() for each in self._claims) >= self._max_waiting:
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
        """Grant every claim that fits, so that small files never wait behind a large one."""
        free = self._total - sum(size for each, size in self._claims.items() if each.is_set())
        for claim, size in self._claims.items():
            if not claim.is_set() and size <= free:
                free -= size
                claim.set()
