"""The connection. A transaction is one synchronous function, run on a database thread."""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

import sqlalchemy
from sqlalchemy import Connection, Engine, event, exc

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


class Database:
    def __init__(self, url: str) -> None:
        self.engine = make_engine(url)
        # SQLite has one writer, so more threads would only wait for each other.
        threads = 1 if self.engine.dialect.name == "sqlite" else _POSTGRES_THREADS
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix="database")
        self.on_failure: Callable[[], None] = lambda: None

    async def run(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        def transaction(connection: Connection) -> T:
            return work(connection, *args, **kwargs)

        job = partial(self._transact, transaction, time.perf_counter())
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, job)
        except StorageError:
            self.on_failure()
            raise

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)
        self.engine.dispose()

    def _transact(self, work: Callable[[Connection], T], queued_at: float) -> T:
        if time.perf_counter() - queued_at > _QUEUE_SECONDS:
            raise StorageError("the database is not keeping up")
        for _ in range(_TRIES):
            try:
                with self.engine.begin() as connection:
                    return work(connection)
            except ConflictError:
                continue
            except (exc.OperationalError, exc.InterfaceError) as error:
                raise StorageError(str(error.orig)) from None
        raise StorageError("too many conflicts")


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
            connect_args={"connect_timeout": 3, "tcp_user_timeout": 5000},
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
