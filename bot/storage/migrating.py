"""Bring a database up to date, safely even when several processes start together."""

import logging
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, exc, func, select

from bot.storage.database import StorageError
from core.errors import InputError

log = logging.getLogger(__name__)

_LOCK_KEY = int.from_bytes(b"masume")
_PATIENCE_SECONDS = 20


def migrate(engine: Engine) -> None:
    give_up_at = time.perf_counter() + _PATIENCE_SECONDS
    while True:
        try:
            with engine.begin() as connection:
                before = _upgrade(connection)
            if before is None:
                log.info("Made a new database, of schema %s", latest_schema())
            elif before != latest_schema():
                log.info("Migrated the database from schema %s to %s", before, latest_schema())
            if engine.dialect.name == "sqlite":
                # Only now: a database that is refused must be left exactly as it was.
                with closing(engine.raw_connection()) as raw:
                    raw.cursor().execute("PRAGMA journal_mode = WAL")
            return
        except (exc.DBAPIError, sqlite3.Error) as error:
            reason = str(getattr(error, "orig", error))
            if "locked" not in reason or time.perf_counter() > give_up_at:
                raise StorageError(reason) from None
            time.sleep(0.1)


def latest_schema() -> str:
    return ScriptDirectory.from_config(_config()).get_heads()[0]


def schema_of(connection: Connection) -> str | None:
    """None for an empty database. One from a newer Masume is refused."""
    known = {script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()}
    current = MigrationContext.configure(connection).get_current_revision()
    if current is not None and current not in known:
        raise InputError("cli-database-newer", found=current)
    return current


def _upgrade(connection: Connection) -> str | None:
    """Returns the schema that it found."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")  # Another may be migrating.
        connection.execute(select(func.pg_advisory_xact_lock(_LOCK_KEY)))
    before = schema_of(connection)
    command.upgrade(_config(connection=connection), "head")
    return before


def _config(**attributes: Connection) -> Config:
    config = Config(attributes=attributes)
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config
