"""The connection. A transaction is one synchronous function, run on a database thread."""

import asyncio
import sqlite3
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

import sqlalchemy
from sqlalchemy import Connection as Connection
from sqlalchemy import Engine, event, exc

from core.errors import InputError

P = ParamSpec("P")
T = TypeVar("T")

_POSTGRES_THREADS = 4
_LOCK_SECONDS = 2
_QUEUE_SECONDS = 5
"""Work that has waited this long is refused, so that an outage leaves no backlog."""
_TRIES = 20


class StorageError(Exception):
    """The database is locked, full or away. The transaction was not committed."""


class ConflictError(Exception):
    """Someone else wrote the row first. The transaction is run again."""


class _Job(NamedTuple):
    work: Callable[[Connection], Any]
    result: asyncio.Future[Any]
    queued_at: float


class Database:
    """SQLite has one writer, so it gets one thread, and whatever is waiting shares a commit."""

    def __init__(self, url: str) -> None:
        self.engine = make_engine(url)
        is_sqlite = self.engine.dialect.name == "sqlite"
        self._free_threads, self._batch_size = (1, 64) if is_sqlite else (_POSTGRES_THREADS, 1)
        self._threads = ThreadPoolExecutor(self._free_threads, thread_name_prefix="database")
        self._waiting: deque[_Job] = deque()
        self.on_failure: Callable[[], None] = lambda: None

    async def run(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Returns once committed. `work` may be run again, so it must touch only the database."""
        result: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(
            _Job(lambda connection: work(connection, *args, **kwargs), result, time.perf_counter())
        )
        self._start_next()
        return await result

    def close(self) -> None:
        self._waiting.clear()
        self._threads.shutdown()
        self.engine.dispose()

    def _start_next(self) -> None:
        if self._waiting and self._free_threads:
            self._free_threads -= 1
            size = min(len(self._waiting), self._batch_size)
            batch = [self._waiting.popleft() for _ in range(size)]
            running = asyncio.get_running_loop().run_in_executor(self._threads, self._commit, batch)
            running.add_done_callback(partial(self._hand_back, batch))

    def _hand_back(self, batch: list[_Job], running: asyncio.Future[list[Any]]) -> None:
        self._free_threads += 1
        if running.cancelled():
            return
        self._start_next()
        for job, outcome in zip(batch, running.result(), strict=True):
            if isinstance(outcome, StorageError):
                self.on_failure()
            if not job.result.cancelled():
                is_error = isinstance(outcome, Exception)
                (job.result.set_exception if is_error else job.result.set_result)(outcome)

    def _commit(self, batch: list[_Job], tries: int = _TRIES) -> list[Any]:
        """Each job's result or exception. One that fails must not take the others with it."""
        if not tries or time.perf_counter() - batch[0].queued_at > _QUEUE_SECONDS:
            return [StorageError("the database is not keeping up") for _ in batch]
        try:
            with self.engine.begin() as connection:
                return [job.work(connection) for job in batch]
        except (exc.OperationalError, exc.InterfaceError) as error:
            return [StorageError(str(error.orig)) for _ in batch]
        except ConflictError:
            return self._commit(batch, tries - 1)
        except Exception as error:
            return [error] if len(batch) == 1 else [self._commit([job])[0] for job in batch]


def make_engine(url: str) -> Engine:
    try:
        parsed = sqlalchemy.make_url(url)
    except (exc.ArgumentError, ValueError):
        raise InputError("cli-database-url") from None
    backend = parsed.get_backend_name()
    if backend == "sqlite" and parsed.database not in (None, "", ":memory:"):
        engine = sqlalchemy.create_engine(
            parsed, hide_parameters=True, connect_args={"timeout": _LOCK_SECONDS}
        )
        event.listen(engine, "connect", _set_up_sqlite)
        event.listen(engine, "begin", _take_write_lock)
        return engine
    if backend not in ("postgres", "postgresql"):
        raise InputError("cli-database-url")
    try:
        return sqlalchemy.create_engine(
            parsed.set(drivername="postgresql+psycopg"),
            hide_parameters=True,
            pool_pre_ping=True,
            connect_args={
                "connect_timeout": 3,
                "tcp_user_timeout": 5000,
                "options": f"-c lock_timeout={_LOCK_SECONDS}s",
            },
        )
    except ImportError:
        raise InputError("cli-needs-extra", extra="postgres") from None


def ping(connection: Connection) -> None:
    connection.execute(sqlalchemy.select(1))


def _set_up_sqlite(connection: sqlite3.Connection, _: Any) -> None:
    connection.isolation_level = None  # Transactions are begun by `_take_write_lock`.
    # With a write-ahead log, NORMAL survives any crash of the process without a sync a press.
    for pragma in ("synchronous = NORMAL", "foreign_keys = ON", "secure_delete = FAST"):
        connection.execute(f"PRAGMA {pragma}")


def _take_write_lock(connection: Connection) -> None:
    """At the start, where SQLite waits for it. Asked for after a read, it would fail at once."""
    connection.exec_driver_sql("BEGIN IMMEDIATE")
