"""A database made by the first schema, and controls that were sent from it. Never edit them."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "fixtures"


def restore(path, schema=1, **new_ids):
    script = (FIXTURES / f"schema-{schema}.sql").read_text(encoding="utf-8")
    for name, new_id in new_ids.items():
        script = script.replace(str(controls()[name]), str(new_id))
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    return path


def controls():
    """Every kind of `custom_id` that was sent, by route."""
    return json.loads((FIXTURES / "schema-1-controls.json").read_text(encoding="utf-8"))


def surface():
    """Its commands, flags and settings, and what some seeds made."""
    return json.loads((FIXTURES / "release-1-surface.json").read_text(encoding="utf-8"))
