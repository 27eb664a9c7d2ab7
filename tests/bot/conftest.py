import logging

import pytest
import simcord

from bot.workers import Workers
from tests.support.messages import assert_within_limits
from tests.support.world import World, make_bot


@pytest.fixture(scope="session")
def workers():
    shared = Workers(solvers=1)
    shared.start()
    yield shared
    shared.close()


@pytest.fixture
def bot_settings():
    return {}


@pytest.fixture
def database_path(tmp_path):
    return tmp_path / "bot.db"


@pytest.fixture
async def world(database_path, workers, bot_settings, caplog):
    """Every message that a test causes must keep Discord's limits, and no error be logged."""

    def new_bot():
        return make_bot(f"sqlite:///{database_path}", workers, **bot_settings)

    env = simcord.Env(new_bot(), settle_timeout=45)
    await env.start()
    world = World(env, new_bot)
    await env.settle()
    yield world
    await env.shutdown()
    world.services.database.close()
    env.raise_errors()
    for request in env.http_requests:
        assert_within_limits(request.json)
    assert not [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
