"""Bring a database up to date, or move it from SQLite to PostgreSQL."""

import logging
import pkgutil
import sqlite3
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import Connection, Engine, String, exc, func, insert, inspect, select
from sqlalchemy.schema import Column, MetaData, Table

from bot.storage import backups
from bot.storage.database import StorageError, compact, make_engine
from bot.storage.migrations import versions
from bot.storage.schema import metadata
from core.errors import InputError

log = logging.getLogger(__name__)

SCHEMAS = [str(n) for n, _ in enumerate(pkgutil.iter_modules(versions.__path__), 1)]
"""They are numbered from 1, with one migration each."""
_VERSION = Table("alembic_version", MetaData(), Column("version_num", String(32), primary_key=True))
_LOCK_KEY = int.from_bytes(b"masume")
_PATIENCE_SECONDS = 20
_ROWS_AT_ONCE = 200


def migrate(engine: Engine) -> None:
    """Make the database or upgrade it, safely even when several processes start together."""
    if (file := backups.file_of(engine)) and not file.exists():
        with suppress(OSError):  # SQLite will say what is wrong with the path.
            file.touch(backups.OWNER_ONLY)
    give_up_at = time.perf_counter() + _PATIENCE_SECONDS
    while True:
        try:
            with engine.begin() as connection:
                before = _upgrade(connection)
            if file:  # Only now: a database that is refused must be left exactly as it was.
                backups.keep_from_others(file)
                with closing(engine.raw_connection()) as raw:
                    raw.cursor().execute("PRAGMA journal_mode = WAL")
                if before not in (None, SCHEMAS[-1]):
                    compact(engine)
            return
        except (exc.DBAPIError, sqlite3.Error, OSError, StorageError) as error:
            reason = str(getattr(error, "orig", error))
            if "locked" not in reason or time.perf_counter() > give_up_at:
                raise StorageError(reason) from None
            time.sleep(0.1)


def schema_of(connection: Connection) -> str | None:
    """Return the database's schema, or None if it is empty. One from a newer Masume is refused."""
    if not inspect(connection).has_table(_VERSION.name):
        return None
    current: str | None = connection.scalar(select(_VERSION))
    if current is not None and current not in SCHEMAS:
        raise InputError("cli-database-newer", found=current)
    return current


def _upgrade(connection: Connection) -> str | None:
    """Run the migrations that are due, and return the schema that the database had."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")  # Another may be migrating.
        connection.execute(select(func.pg_advisory_xact_lock(_LOCK_KEY)))
    before = schema_of(connection)
    if before is None:
        metadata.create_all(connection, checkfirst=False)
        _VERSION.create(connection, checkfirst=True)
        connection.execute(insert(_VERSION).values(version_num=SCHEMAS[-1]))
        log.info("Made a new database, of schema %s", SCHEMAS[-1])
    elif before != SCHEMAS[-1]:
        if file := backups.file_of(connection.engine):
            backups.write_copy(file, copy := backups.copy_before_migration(file, before))
            log.info("Copied the database to %s, in case you need the older version again", copy)
        _run_migrations(connection)
        log.info("Migrated the database from schema %s to %s", before, SCHEMAS[-1])
    return before


def _run_migrations(connection: Connection) -> None:
    from alembic import command, config  # It is large, and most starts do not need it.

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", "bot.storage:migrations")
    command.upgrade(settings, "head")


def copy_to_postgres(url: str, target_url: str) -> int:
    """Copy every row into an empty database, all or nothing, and return how many."""
    target = make_engine(target_url)
    if target.dialect.name != "postgresql":
        raise InputError("cli-needs-postgres")
    with tempfile.TemporaryDirectory() as folder:
        snapshot = Path(folder, "snapshot.db")
        backups.back_up(url, snapshot)
        source = make_engine(f"sqlite:///{snapshot}")
        try:
            migrate(source)
            migrate(target)
            return _copy_rows(source, target)
        except exc.DBAPIError as error:
            raise StorageError(str(error.orig)) from None
        finally:
            source.dispose()
            target.dispose()


def _copy_rows(source: Engine, target: Engine) -> int:
    copied = 0
    with source.begin() as reading, target.begin() as writing:
        for table in metadata.sorted_tables:
            if writing.execute(select(table).limit(1)).first():
                raise InputError("cli-target-not-empty")
            for rows in reading.execute(select(table)).mappings().partitions(_ROWS_AT_ONCE):
                writing.execute(insert(table), [dict(row) for row in rows])
                copied += len(rows)
    return copied
