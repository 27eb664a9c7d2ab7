"""Worker processes, in two lanes, so that play never queues behind solving."""

import asyncio
import importlib
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, ParamSpec, TypeVar

from pebble import ProcessExpired, ProcessPool

from core.errors import InputError

P = ParamSpec("P")
T = TypeVar("T")

KILL_AFTER_SECONDS = 40
"""The backstop. Jobs keep to budgets of their own, which add up to less."""


class Lane:
    def __init__(self, size: int, niceness: int, kill_after: float = KILL_AFTER_SECONDS) -> None:
        self.size, self._kill_after = size, kill_after
        # Spawned, not forked: a worker inherits no sockets, threads or secrets in memory.
        context: Any = multiprocessing.get_context("spawn")
        self._pool = ProcessPool(size, initializer=_prepare, initargs=(niceness,), context=context)
        self._pending: set[Future[Any]] = set()
        self._is_closed = False

    def start(self) -> None:
        """Start the processes now, so that the first user does not wait for them."""
        self._pool.schedule(int)

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self._is_closed:
            raise InputError("bot-restarting")
        future = self._pool.schedule(job, args, kwargs, timeout=self._kill_after)
        self._pending.add(future)
        try:
            return await asyncio.wrap_future(future)
        except TimeoutError:
            raise InputError("bot-job-timeout") from None
        except ProcessExpired:
            raise InputError("bot-job-died") from None
        finally:
            self._pending.discard(future)

    def close(self) -> None:
        """End the processes, and tell whoever still waits for one."""
        self._is_closed = True
        self._pool.stop()  # type: ignore[no-untyped-call]
        self._pool.join()
        for future in list(self._pending):
            if not future.done():
                future.set_exception(InputError("bot-restarting"))


class Workers:
    def __init__(self, solvers: int) -> None:
        self.solving = Lane(solvers, niceness=15)
        self.play = Lane(1, niceness=0)

    def start(self) -> None:
        self.solving.start()
        self.play.start()

    def close(self) -> None:
        self.solving.close()
        self.play.close()


def _prepare(niceness: int) -> None:
    # A Python-level handler could not run while the solver is inside C code.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    for module in ("bot.jobs.grid", "bot.jobs.score"):
        importlib.import_module(module)
    if hasattr(os, "nice"):
        os.nice(niceness)


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
