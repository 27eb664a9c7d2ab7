import pytest

from tests.support.running import MASUME_RUN, Running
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


@pytest.fixture
async def unforked_bot(discord, tmp_path):
    """Started exactly as an operator would start it."""
    async with Running(discord, tmp_path, MASUME_RUN) as running:
        yield running
    assert "Traceback" not in running.log
