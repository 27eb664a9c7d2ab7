"""Check a database without making, migrating or locking it."""

import os
from pathlib import Path

from sqlalchemy import Connection, exc, inspect

from bot.storage.backups import file_of
from bot.storage.database import StorageError, make_engine
from bot.storage.migrating import SCHEMAS, schema_of
from bot.storage.schema import metadata
from core.errors import InputError

_MAY_WRITE = """
    SELECT current_setting('transaction_read_only') = 'off' AND (
        SELECT coalesce(
            bool_and(has_table_privilege(to_regclass(name), 'INSERT')),
            has_schema_privilege(current_schema(), 'CREATE')
        ) FROM unnest(%(tables)s::text[]) AS name
    )
"""


def look_over(url: str) -> tuple[str, str | None]:
    """Return where the database is, and its schema if it exists. Raise if it cannot be used."""
    engine = make_engine(url, only_reads=True)
    if file := file_of(engine):
        place = str(file.absolute())
        _check_writable(file.absolute())
        if not file.exists():
            return place, None
    else:  # The address is shown with no password and no options.
        place = engine.url.set(drivername="postgresql", query={}).render_as_string()
    try:
        with engine.connect() as connection:
            schema = schema_of(connection)
            _check_usable(connection, place)
            if schema == SCHEMAS[-1]:
                _check_columns(connection)
            if schema is None and metadata.tables.keys() & inspect(connection).get_table_names():
                raise InputError("check-database-foreign", place=place)
            return place, schema
    except exc.DBAPIError as error:
        raise StorageError(str(error.orig)) from None
    finally:
        engine.dispose()


def _check_writable(file: Path) -> None:
    """Check the file, and also its folder, where SQLite keeps its log."""
    if not file.parent.is_dir():
        raise InputError("check-database-no-folder", place=str(file.parent))
    for path in (file.parent, file):
        if path.exists() and not os.access(path, os.W_OK):
            raise InputError("check-database-read-only", place=str(path))


def _check_usable(connection: Connection, place: str) -> None:
    if connection.dialect.name == "sqlite":
        if (found := connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()) != "ok":
            raise InputError("check-database-damaged", reason=" ".join(found.split()))
    elif not connection.exec_driver_sql(_MAY_WRITE, {"tables": [*metadata.tables]}).scalar():
        raise InputError("check-database-read-only", place=place)


def _check_columns(connection: Connection) -> None:
    stored = inspect(connection).get_multi_columns()
    found = {f"{table}.{each['name']}" for (_, table), listed in stored.items() for each in listed}
    wanted = {str(column) for table in metadata.sorted_tables for column in table.columns}
    if lacking := sorted(wanted - found):
        raise InputError("check-database-damaged", reason=f"no column {lacking[0]}")
