"""Each release's database, the controls sent from it, and its surface. Never edit them."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine

FIXTURES = Path(__file__).parents[1] / "fixtures"
ALL = (1, 2)
"""A release is numbered as its schema is."""


def restore(path, schema=1, **new_ids):
    """Write that release's SQLite database to `path`, optionally with other IDs."""
    script = (FIXTURES / f"schema-{schema}.sql").read_text(encoding="utf-8")
    for name, new_id in new_ids.items():
        script = script.replace(str(controls(schema)[name]), str(new_id))
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    return path


def at_schema(connection, number):
    """Make the tables of that schema in an empty database, and return them."""
    _first_schema().create_all(connection)
    config, tables = Config(attributes={"connection": connection}), MetaData()
    config.set_main_option("script_location", "bot.storage:migrations")
    command.upgrade(config, number)
    tables.reflect(connection, only=lambda name, _: name != "alembic_version")
    return tables


def _first_schema():
    """Return the first release's tables, read from its database, in types that any database has."""
    engine, tables = create_engine("sqlite://"), MetaData()
    with engine.connect() as connection:
        script = (FIXTURES / "schema-1.sql").read_text(encoding="utf-8")
        connection.connection.executescript(script)
        tables.reflect(connection, only=lambda name, _: name != "alembic_version")
    engine.dispose()
    for table in tables.sorted_tables:
        for column in table.columns:
            column.type, column.autoincrement = column.type.as_generic(), False
    return tables


def controls(schema=1):
    """Return one `custom_id` of each route that was new in that release, and who sent it."""
    return json.loads((FIXTURES / f"schema-{schema}-controls.json").read_text(encoding="utf-8"))


def surface(release):
    """Return that release's commands, flags and settings, and what some seeds made."""
    return json.loads((FIXTURES / f"release-{release}-surface.json").read_text(encoding="utf-8"))
