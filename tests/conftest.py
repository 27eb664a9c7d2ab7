import gc
import logging
import os
import shutil
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.support")

from bot.runtime import randomness  # noqa: E402
from bot.storage.database import Database  # noqa: E402
from bot.storage.migrating import migrate  # noqa: E402
from bot.workers import pool  # noqa: E402
from tests.support.messages import assert_within_limits  # noqa: E402
from tests.support.programs import Postgres  # noqa: E402
from tests.support.world import Simulation, World, make_bot  # noqa: E402

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure():
    pool.SOLVERS_NICENESS = 0  # Or the tests that run beside one would starve its solver.


@pytest.fixture(autouse=True)
def seeded(request, monkeypatch):
    """Each test has deals, seeds and keys of its own, and the same ones every time."""
    monkeypatch.setattr(randomness, "source", Random(request.node.nodeid))


def pytest_collection_finish():
    """What is loaded by now lives for ever, so the collector need not keep walking it."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def postgres():
    server = Postgres()
    yield server
    server.remove()


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'test.db'}"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="session")
def workers():
    shared = pool.Workers(solvers=1)
    shared.solving.keep_one_ready()
    yield shared
    shared.close()


@pytest.fixture
def bot_settings():
    return {}


@pytest.fixture
def database_path(tmp_path):
    return tmp_path / "bot.db"


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """An empty database, since copying one is quicker than migrating it for every test."""
    path = tmp_path_factory.mktemp("migrated") / "bot.db"
    with closing(Database(f"sqlite:///{path}")) as database:
        migrate(database.engine)
    return path


@pytest.fixture
async def world(database_path, migrated, workers, bot_settings, caplog):
    """Every message that a test causes must keep Discord's limits, and no error be logged."""
    if not database_path.exists():
        shutil.copy(migrated, database_path)

    def new_bot():
        return make_bot(f"sqlite:///{database_path}", workers, **bot_settings)

    env = Simulation(new_bot(), settle_timeout=45)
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


@pytest.fixture
def no_quotas(monkeypatch):
    """So that one person can stand in for a crowd."""
    monkeypatch.setattr("bot.games.quotas.MAX_IN_A_CHANNEL", 1000)
    monkeypatch.setattr("bot.games.quotas.BOARDS_AT_ONCE", 1000)


@pytest.fixture
def masume(tmp_path):
    def run(*arguments, given="", language="en", before=("-m", "bot"), **files):
        for name, content in files.items():
            (tmp_path / name).write_bytes(
                content if isinstance(content, bytes) else content.encode()
            )
        environment = os.environ | {"MASUME_LANGUAGE": language, "PYTHONIOENCODING": "ascii"}
        line = [sys.executable, *before, *arguments]
        done = subprocess.run(
            line, input=given.encode(), capture_output=True, cwd=tmp_path, env=environment
        )
        assert b"Traceback" not in done.stderr
        return done.returncode, done.stdout.decode(), done.stderr.decode()

    return run
