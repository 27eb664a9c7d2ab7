"""A fair share of a lane's workers: a bounded queue, one job a user at a time, and a rate."""

import asyncio
import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import ParamSpec, TypeVar

from bot import clock, metrics
from bot.workers.pool import Lane
from core.errors import InputError

P = ParamSpec("P")
T = TypeVar("T")

QUEUE_PER_WORKER = 16
JOBS_PER_USER = 3
BURST_SECONDS = 30.0
SHARE = 0.5
"""The share of a worker that one user may use without being limited."""
LEAST_CHARGE = 0.5
_BUSY_SECONDS = 10


@dataclass
class _Account:
    clear_at: float = 0.0
    """When the worker time used so far will have been earned back."""
    jobs: int = 0
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class FairLane:
    def __init__(self, name: str, lane: Lane) -> None:
        self._lane = lane
        self._free_workers = asyncio.Semaphore(lane.size)
        self._accounts: dict[int, _Account] = {}
        self._jobs = 0
        self._gauge = metrics.JOBS_QUEUED.labels(name)

    def check(self, user_id: int) -> None:
        """Refuse now what `run` would refuse, before anything is downloaded for it."""
        account = self._accounts.get(user_id) or _Account()
        wait = account.clear_at - clock.steady() - BURST_SECONDS / SHARE
        if wait > 0 or account.jobs >= JOBS_PER_USER:
            raise InputError(
                "bot-slow-down", seconds=math.ceil(wait) if wait > 0 else _BUSY_SECONDS
            )
        if self._jobs >= QUEUE_PER_WORKER * self._lane.size:
            raise InputError("bot-busy", seconds=_BUSY_SECONDS)

    async def run(self, user_id: int, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        self.check(user_id)
        return await self.follow_up(user_id, job, *args, **kwargs)

    async def follow_up(
        self, user_id: int, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """More work for a request that was already let in: charged, but never refused."""
        account = self._accounts.setdefault(user_id, _Account())
        self._count(account, 1)
        try:
            async with account.turn, self._free_workers:
                started = time.perf_counter()
                try:
                    return await self._lane.run(job, *args, **kwargs)
                finally:
                    used = max(LEAST_CHARGE, time.perf_counter() - started)
                    account.clear_at = max(account.clear_at, clock.steady()) + used / SHARE
        finally:
            self._count(account, -1)

    def tidy(self) -> None:
        now = clock.steady()
        self._accounts = {
            user: each for user, each in self._accounts.items() if each.jobs or each.clear_at > now
        }

    def _count(self, account: _Account, change: int) -> None:
        account.jobs += change
        self._jobs += change
        self._gauge.set(self._jobs)
