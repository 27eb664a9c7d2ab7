import asyncio
from types import SimpleNamespace

import discord
import pytest

from bot.discord_api import outbox


@pytest.fixture
async def box():
    async with discord.Client(intents=discord.Intents.none()) as client:
        box = outbox.Outbox(client)
        yield box
        box.stop()


def noting(sent, name, seconds=0):
    async def send(_):
        sent.put_nowait(name)
        await asyncio.sleep(seconds)

    return send


async def test_tokens_go_first_then_live_play_and_only_the_newest_on_a_subject(box):
    sent = asyncio.Queue()
    box.queue(1, "daily", noting(sent, "daily"))
    box.queue(1, "board", noting(sent, "old"), is_live=True)
    box.queue(1, "board", noting(sent, "new"), is_live=True)
    box.queue_through(SimpleNamespace(), "other", noting(sent, "token"))
    box.start()
    assert [await sent.get() for _ in range(3)] == ["token", "new", "daily"]


async def test_letters_asleep_on_a_429_do_not_hold_up_other_channels(box, monkeypatch):
    monkeypatch.setattr(outbox, "_ASLEEP_SECONDS", 0.01)
    sent, most = asyncio.Queue(), outbox.REQUESTS_PER_SECOND
    for channel in range(most + 1):
        box.queue(channel, str(channel), noting(sent, channel, seconds=3600))
    box.start()
    async with asyncio.timeout(20):
        assert [await sent.get() for _ in range(most + 1)] == list(range(most + 1))
