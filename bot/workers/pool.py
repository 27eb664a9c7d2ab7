"""Worker processes, in two lanes, so that play never queues behind solving."""

import asyncio
import importlib
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

from pebble import ProcessExpired, ProcessPool

from core.errors import InputError

P = ParamSpec("P")
T = TypeVar("T")

SOLVERS_NICENESS = 15
KILL_AFTER_SECONDS = 40
"""The backstop. Jobs keep to budgets of their own, which add up to less."""
IDLE_SECONDS = 60
"""A worker that has had no job for this long is ended, since only that gives its memory back."""


class _Worker:
    """One process, in a pool of its own. In a shared pool, a killed worker could keep the lock."""

    def __init__(self, niceness: int) -> None:
        # Spawned, not forked: a worker inherits no sockets or threads.
        context: Any = multiprocessing.get_context("spawn")
        self.pool = ProcessPool(1, initializer=_prepare, initargs=(niceness,), context=context)
        self.pending: set[Future[Any]] = set()
        self.retirement: threading.Timer | None = None

    def close(self) -> None:
        """End the process, and tell whoever still waits for it."""
        if self.retirement:
            self.retirement.cancel()
        self.pool.stop()  # type: ignore[no-untyped-call]
        self.pool.join()
        for future in list(self.pending):
            with suppress(InvalidStateError):
                future.set_exception(BrokenProcessPool())


class Lane:
    """Workers whose processes start when they are first needed, and end when they are idle."""

    def __init__(self, size: int, niceness: int, kill_after: float = KILL_AFTER_SECONDS) -> None:
        self.size, self._niceness, self._kill_after = size, niceness, kill_after
        self._workers = [_Worker(niceness) for _ in range(size)]
        self._is_closed = self._keeps_one_ready = False
        self._closing = threading.Lock()

    def keep_one_ready(self) -> None:
        """Always have a process running, so that a lone request does not wait for one to start."""
        self._keeps_one_ready = True
        self._workers[0].pool.schedule(int)

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a job on the least busy worker. Raise `InputError` if it overruns or dies."""
        with self._closing:
            if self._is_closed:
                raise InputError("bot-restarting")
            worker = min(self._workers, key=lambda each: len(each.pending))
            if not worker.pool.active:  # pebble gives up on a worker that dies while it is idle.
                worker = self._replace(worker)
            future = worker.pool.schedule(job, args, kwargs, timeout=self._kill_after)
            worker.pending.add(future)
        try:
            return await asyncio.wrap_future(future)
        except TimeoutError:
            raise InputError("bot-job-timeout") from None
        except (ProcessExpired, BrokenProcessPool):
            # pebble may report a pool that we stop as broken, so only the lane knows the cause.
            raise InputError("bot-restarting" if self._is_closed else "bot-job-died") from None
        finally:
            worker.pending.discard(future)
            self._retire_when_idle(worker)
            del future  # Its error leads back to this frame, which would keep an upload alive.

    def close(self) -> None:
        """End every worker. Any thread may call this."""
        with self._closing:
            self._is_closed = True
        for worker in self._workers:  # All at once, since each takes a moment to notice.
            worker.pool.stop()  # type: ignore[no-untyped-call]
        for worker in self._workers:
            worker.close()

    def _retire_when_idle(self, worker: _Worker) -> None:
        if worker.retirement:
            worker.retirement.cancel()
        worker.retirement = threading.Timer(IDLE_SECONDS, self._retire, [worker])
        worker.retirement.daemon = True
        worker.retirement.start()

    def _retire(self, worker: _Worker) -> None:
        with self._closing:
            if worker in self._workers and not (worker.pending or self._is_closed):
                is_first = self._replace(worker) is self._workers[0]
                if is_first and self._keeps_one_ready:
                    self.keep_one_ready()

    def _replace(self, worker: _Worker) -> _Worker:
        threading.Thread(target=worker.close).start()
        replacement = self._workers[self._workers.index(worker)] = _Worker(self._niceness)
        return replacement


class Workers:
    def __init__(self, solvers: int) -> None:
        self.solving = Lane(solvers, SOLVERS_NICENESS)
        self.play = Lane(1, niceness=0)

    def close(self) -> None:
        self.solving.close()
        self.play.close()


def _prepare(niceness: int) -> None:
    """Set up a new worker process."""
    # A Python-level handler could not run while the solver is inside C code.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    for jobs in Path(__file__).parents[1].glob("features/*/jobs.py"):
        importlib.import_module(f"bot.features.{jobs.parent.name}.jobs")
    if hasattr(os, "nice"):
        os.nice(niceness)


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
