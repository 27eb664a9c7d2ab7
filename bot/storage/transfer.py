"""The move from SQLite to PostgreSQL."""

import tempfile
from pathlib import Path

from sqlalchemy import Engine, exc, insert, select

from bot.storage.backups import back_up
from bot.storage.database import StorageError, make_engine
from bot.storage.migrating import migrate
from bot.storage.schema import metadata
from core.errors import InputError

_ROWS_AT_ONCE = 200


def copy_to_postgres(url: str, target_url: str) -> int:
    """Copy every row into an empty database, all or nothing, and return how many."""
    target = make_engine(target_url)
    if target.dialect.name != "postgresql":
        raise InputError("cli-needs-postgres")
    with tempfile.TemporaryDirectory() as folder:
        snapshot = Path(folder, "snapshot.db")
        back_up(url, snapshot)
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
