"""Every control that a release sent is still answered, on the database that it was sent from."""

import sqlite3
from contextlib import closing

import pytest

from tests.support import releases
from tests.support.messages import text

CONTROLS = [(n, name) for n in releases.ALL for name in releases.controls(n)["controls"]]


async def restart_on_release(world, database_path, schema):
    """Upgrade from that release's database, whose server and channel become the simulated ones."""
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


@pytest.mark.parametrize(("schema", "name"), CONTROLS)
async def test_a_released_control_is_answered_without_an_error(world, database_path, schema, name):
    await restart_on_release(world, database_path, schema)
    sent = releases.controls(schema)
    result, pressed = await world.press_unseen(
        sent["user"], **sent["controls"][name], is_manager=True
    )
    assert result.acknowledged
    for message in filter(None, [pressed, result.response, *result.followups]):
        assert "went wrong" not in text(message)
