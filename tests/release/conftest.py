import json
import sqlite3
from contextlib import closing
from dataclasses import dataclass

import pytest

from tests.support import releases
from tests.support.messages import of_type, text


@pytest.fixture
def schema():
    return 1


@pytest.fixture
async def world(world, database_path, schema):
    """Upgraded from the released database, whose server and channel are now the simulated ones."""
    world.services.database.close()
    database_path.unlink()
    releases.restore(database_path, schema, server=world.guild.id, channel=world.channel.id)
    with closing(sqlite3.connect(database_path)) as released:
        boards = released.execute("SELECT message_id FROM games WHERE message_id").fetchall()
    for (message_id,) in boards:
        world.put_back(message_id)
    await world.env.advance_time(2)
    for _ in range(200):  # New messages must have later IDs than the stored ones.
        world.env.backend.snowflake()
    await world.restart()
    return world


@dataclass
class Used:
    """What came of using a released control."""

    said: str
    files: list
    form: dict | None
    """The opened form's boxes and their values."""
    state: dict | None
    """The stored JSON of the game that the control belongs to."""


@pytest.fixture
def query(world):
    def run(statement, *values):
        with world.services.database.engine.begin() as connection:
            return connection.exec_driver_sql(statement, values).all()

    return run


@pytest.fixture
def use(world, query, schema):
    """Use a control exactly as it was sent, on the database that it was sent from."""
    sent = releases.controls(schema)

    async def run(route, user=sent["user"], **changes):
        control = sent["controls"][route] | changes
        result, carrier = await world.press_unseen(user, **control)
        assert result.acknowledged
        shown = [each for each in [result.response, *result.followups] if each] or [carrier]
        key = [*control["custom_id"].split(":"), ""][1]
        stored = query("SELECT state FROM games WHERE id = ?", key)
        return Used(
            "\n".join(map(text, shown)),
            [file.filename for each in shown for file in each.attachments],
            result.modal and {b["custom_id"]: b.get("value") for b in of_type(result.modal, 4)},
            json.loads(stored[0].state) if stored else None,
        )

    return run
