"""A bound on the bytes of uploads that the main process holds on their way to a worker."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from core.text import MIB

_LEAST_BYTES = 48 * MIB
"""Enough for the largest request. Each byte is held in pieces, whole, and pickled for a worker."""
_BYTES_PER_WORKER = 24 * MIB


class Memory:
    def __init__(self, workers: int) -> None:
        self._free = max(_LEAST_BYTES, workers * _BYTES_PER_WORKER)
        self._freed = asyncio.Event()

    @asynccontextmanager
    async def reserved(self, size: int) -> AsyncIterator[None]:
        """Whatever fits goes first, so that small files never wait behind a large one."""
        while size > self._free:
            self._freed.clear()
            await self._freed.wait()
        self._free -= size
        try:
            yield
        finally:
            self._free += size
            self._freed.set()
