import pytest

from tests.support.running import Running
from tests.support.standin import StandIn


@pytest.fixture
async def discord():
    async with StandIn() as standin:
        yield standin


@pytest.fixture
async def bot(discord, tmp_path):
    async with Running(discord, tmp_path) as running:
        yield running
    assert "Traceback" not in running.log
