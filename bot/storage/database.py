"""The connection. A transaction is one synchronous function, run on a database thread."""

import asyncio
import sqlite3
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

import sqlalchemy
from sqlalchemy import Connection as Connection
from sqlalchemy import Engine, event, exc

from core.errors import InputError

P = ParamSpec("P")
T = TypeVar("T")

_POSTGRES_THREADS = 4
_LOCK_SECONDS = 2
_WORK_SECONDS = 5
"""Work that is not done by then is rolled back, so that an outage leaves no backlog."""
_ANSWER_SECONDS = _WORK_SECONDS + 0.5
"""After this long the caller gets an error, even if the database's thread is frozen."""
_TRIES = 20
_REST_AFTER_COMPACTING = 10
"""Times as long as it took, so that repeated erasures cannot keep everyone else waiting."""
_CHECKPOINT_TRIES = 15


class StorageError(Exception):
    """The database is locked, full or away. The transaction was not committed."""


class UnconfirmedError(StorageError):
    """The database went silent during the commit, which may yet have happened."""


class ConflictError(Exception):
    """Someone else wrote the row first. The transaction is run again."""


@dataclass
class _Job:
    work: Callable[[Connection], Any]
    result: asyncio.Future[Any]
    queued_at: float = field(default_factory=time.perf_counter)
    is_committing: bool = False


class Database:
    """Runs transactions off the event loop. On SQLite, those that wait together share a commit."""

    def __init__(self, url: str) -> None:
        self.engine = make_engine(url)
        is_sqlite = self.engine.dialect.name == "sqlite"
        self._free_threads, self._batch_size = (1, 64) if is_sqlite else (_POSTGRES_THREADS, 1)
        self._threads = ThreadPoolExecutor(self._free_threads, thread_name_prefix="database")
        self._waiting: deque[_Job] = deque()
        self._taking = threading.Lock()
        self._compacting, self._rested_at = asyncio.Lock(), 0.0
        self.is_compacted = False
        """Whether `compact` has been called in this process, and succeeded the last time."""
        self.on_failure: Callable[[], None] = lambda: None

    async def run(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `work` in a transaction, and return its result once that is committed.

        `work` may be run more than once, so it must touch only the database.
        """
        loop = asyncio.get_running_loop()
        result: asyncio.Future[T] = loop.create_future()
        job = _Job(lambda connection: work(connection, *args, **kwargs), result)
        self._waiting.append(job)
        self._start_next()
        timer = loop.call_later(_ANSWER_SECONDS, self._time_out, job)
        try:
            return await result
        finally:
            timer.cancel()

    async def compact(self) -> None:
        """Leave no trace of deleted rows in SQLite's files. Other work waits meanwhile."""
        if self.engine.dialect.name != "sqlite":
            return
        async with self._compacting:
            await asyncio.sleep(self._rested_at - time.perf_counter())
            self.is_compacted = False
            loop, began = asyncio.get_running_loop(), time.perf_counter()
            try:
                await loop.run_in_executor(self._threads, compact, self.engine)
                self.is_compacted = True
            finally:
                ended = time.perf_counter()
                self._rested_at = ended + _REST_AFTER_COMPACTING * (ended - began)

    def close(self) -> None:
        self._waiting.clear()
        self._threads.shutdown()
        self.engine.dispose()

    def _time_out(self, job: _Job) -> None:
        with self._taking:
            while self._waiting and self._waiting[0].result.done():
                self._waiting.popleft()
        kind = UnconfirmedError if job.is_committing else StorageError
        self._resolve(job, kind("the database does not answer"))

    def _resolve(self, job: _Job, outcome: Any) -> None:
        if isinstance(outcome, StorageError):
            self.on_failure()
        if not job.result.done():
            is_error = isinstance(outcome, Exception)
            (job.result.set_exception if is_error else job.result.set_result)(outcome)

    def _start_next(self) -> None:
        if self._waiting and self._free_threads:
            self._free_threads -= 1
            size = min(len(self._waiting), self._batch_size)
            batch = [self._waiting.popleft() for _ in range(size)]
            running = asyncio.get_running_loop().run_in_executor(self._threads, self._commit, batch)
            running.add_done_callback(partial(self._finish_batch, batch))

    def _finish_batch(self, batch: list[_Job], running: asyncio.Future[list[Any]]) -> None:
        self._free_threads += 1
        if running.cancelled():
            return
        self._start_next()
        for job, outcome in zip(batch, running.result(), strict=True):
            self._resolve(job, outcome)

    def _growing(self, batch: list[_Job]) -> Iterator[_Job]:
        """Yield the batch's jobs, adding those that arrive meanwhile to share its commit."""
        for job in batch:
            yield job
            with self._taking:
                while self._waiting and len(batch) < self._batch_size:
                    batch.append(self._waiting.popleft())

    def _commit(self, batch: list[_Job], tries: int = _TRIES) -> list[Any]:
        """Run the jobs in one transaction, and return each one's result or exception."""

        def check_time() -> None:
            if not tries or time.perf_counter() - batch[0].queued_at > _WORK_SECONDS:
                raise StorageError("the database is not keeping up")

        try:
            check_time()
            with self.engine.begin() as connection:
                if self._batch_size == 1:
                    results = [batch[0].work(connection)]
                else:
                    results = [_in_savepoint(connection, job) for job in self._growing(batch)]
                check_time()
                for job in batch:
                    job.is_committing = True
            return results
        except StorageError as error:
            return [error for _ in batch]
        except (exc.OperationalError, exc.InterfaceError) as error:
            if error.connection_invalidated and not batch[0].is_committing:
                return self._commit(batch, tries - 1)  # The pool's connection had gone stale.
            kind = UnconfirmedError if error.connection_invalidated else StorageError
            return [kind(str(error.orig)) for _ in batch]
        except ConflictError:
            return self._commit(batch, tries - 1)
        except Exception as error:
            return [error for _ in batch]


def _in_savepoint(connection: Connection, job: _Job) -> Any:
    """Return the job's result, or undo its work alone and return its exception."""
    # SQLAlchemy's own savepoints would add a tenth to the cost of a press.
    driver: Any = connection.connection.driver_connection
    driver.execute("SAVEPOINT job")
    try:
        outcome = job.work(connection)
    except (exc.OperationalError, exc.InterfaceError, ConflictError):
        raise
    except Exception as error:
        driver.execute("ROLLBACK TO job")
        outcome = error
    driver.execute("RELEASE job")
    return outcome


def compact(engine: Engine) -> None:
    """Rewrite a SQLite database from its live rows, and empty its write-ahead log.

    `secure_delete` is not enough: a row that moved between pages can leave a copy in the old one.
    """
    try:
        with closing(engine.raw_connection()) as raw:
            cursor = raw.cursor()
            cursor.execute("VACUUM")
            for _ in range(_CHECKPOINT_TRIES):  # Each waits for readers, such as a backup.
                cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
                [(is_busy, _, _)] = cursor.fetchall()
                if not is_busy:
                    return
    except (exc.DBAPIError, sqlite3.Error) as error:
        raise StorageError(str(error)) from None
    raise StorageError("another program is reading the database")


def make_engine(url: str, *, only_reads: bool = False) -> Engine:
    """Return an engine for a SQLite or PostgreSQL address, or raise `InputError`."""
    try:
        parsed = sqlalchemy.make_url(url)
        backend = parsed.get_backend_name()
        if backend == "sqlite" and parsed.database not in (None, "", ":memory:"):
            options = {"timeout": _LOCK_SECONDS}
            engine = sqlalchemy.create_engine(parsed, hide_parameters=True, connect_args=options)
            event.listen(engine, "connect", _set_up_sqlite)
            if not only_reads:
                event.listen(engine, "begin", _take_write_lock)
            return engine
    except (exc.ArgumentError, ValueError):  # The address, or an option such as `?timeout=abc`.
        raise InputError("cli-database-url") from None
    if backend not in ("postgres", "postgresql"):
        raise InputError("cli-database-url")
    timeouts = {"connect_timeout": "3", "tcp_user_timeout": "5000"}
    try:
        engine = sqlalchemy.create_engine(
            parsed.set(drivername="postgresql+psycopg", query={**timeouts, **parsed.query}),
            hide_parameters=True,
            # A pooler such as PgBouncer keeps neither prepared statements nor a session's options.
            connect_args={"prepare_threshold": None},
        )
    except ImportError:
        raise InputError("cli-needs-extra", extra="postgres") from None
    event.listen(engine, "begin", _limit_lock_wait)
    return engine


def ping(connection: Connection) -> None:
    connection.execute(sqlalchemy.select(1))


def _set_up_sqlite(connection: sqlite3.Connection, _: Any) -> None:
    connection.isolation_level = None  # Transactions are begun by `_take_write_lock`.
    # FULL syncs each commit, so that a move that was shown survives a power cut. On macOS, only
    # `fullfsync` makes the disk itself write it.
    for pragma in "synchronous = FULL", "fullfsync = ON", "foreign_keys = ON", "secure_delete = ON":
        connection.execute(f"PRAGMA {pragma}")


def _take_write_lock(connection: Connection) -> None:
    """Begin with the write lock. SQLite waits for it here, but after a read would fail at once."""
    connection.exec_driver_sql("BEGIN IMMEDIATE")


def _limit_lock_wait(connection: Connection) -> None:
    connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{_LOCK_SECONDS}s'")
