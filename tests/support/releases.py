"""Each release's database, the controls sent from it, and its surface. Never edit them."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "fixtures"
ALL = (1, 2)
"""A release is numbered as its schema is."""


def restore(path, schema=1, **new_ids):
    script = (FIXTURES / f"schema-{schema}.sql").read_text(encoding="utf-8")
    for name, new_id in new_ids.items():
        script = script.replace(str(controls(schema)[name]), str(new_id))
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    return path


def controls(schema=1):
    """Every kind of `custom_id` that was new in it, by route."""
    return json.loads((FIXTURES / f"schema-{schema}-controls.json").read_text(encoding="utf-8"))


def surface(release):
    """Its commands, flags and settings, and what some seeds made."""
    return json.loads((FIXTURES / f"release-{release}-surface.json").read_text(encoding="utf-8"))
