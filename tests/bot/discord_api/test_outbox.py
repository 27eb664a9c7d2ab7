import asyncio
from types import SimpleNamespace

import discord
import pytest

from bot.discord_api import outbox as module


@pytest.fixture
async def outbox():
    async with discord.Client(intents=discord.Intents.none()) as client:
        outbox = module.Outbox(client)
        sending = asyncio.create_task(outbox.run())
        yield outbox
        sending.cancel()


def noting(sent, name, seconds=0):
    async def send(_):
        sent.put_nowait(name)
        await asyncio.sleep(seconds)

    return send


async def test_tokens_go_first_then_live_play_and_only_the_newest_on_a_subject(outbox):
    sent = asyncio.Queue()
    outbox.queue(1, "daily", noting(sent, "daily"))
    outbox.queue(1, "board", noting(sent, "old"), is_live=True)
    outbox.queue(1, "board", noting(sent, "new"), is_live=True)
    outbox.queue_through(SimpleNamespace(), "other", noting(sent, "token"))
    assert [await sent.get() for _ in range(3)] == ["token", "new", "daily"]


async def test_requests_stalled_on_a_429_do_not_hold_up_other_channels(outbox, monkeypatch):
    monkeypatch.setattr(module, "_STALLED_SECONDS", 0.01)
    sent, most = asyncio.Queue(), module.REQUESTS_PER_SECOND
    for channel in range(most + 1):
        outbox.queue(channel, str(channel), noting(sent, channel, seconds=3600))
    async with asyncio.timeout(20):
        assert [await sent.get() for _ in range(most + 1)] == list(range(most + 1))


@pytest.mark.parametrize(
    ("superseded", "expected"),
    [("never", ["old", "old"]), ("in flight", ["old", "new"]), ("once failed", ["old", "new"])],
)
async def test_a_transient_failure_is_retried_unless_it_is_superseded(
    outbox, monkeypatch, superseded, expected
):
    monkeypatch.setattr(module, "_RETRY_SECONDS", 0.05)
    sent, last = [], asyncio.Event()

    async def new(_):
        sent.append("new")

    async def fails_once(_):
        sent.append("old")
        if len(sent) == 1:
            if superseded == "in flight":
                outbox.queue(1, "board", new)
            elif superseded == "once failed":
                asyncio.get_running_loop().call_soon(outbox.queue, 1, "board", new)
            outbox.queue(1, "marker", marker)
            raise ConnectionResetError

    async def marker(_):
        """Fail once too, later, so that its retry comes after any retry of the board."""
        if "marker" not in sent:
            sent.append("marker")
            raise ConnectionResetError
        last.set()

    monkeypatch.setattr(module, "_CHANNEL_LIMIT", (100, 1.0))
    outbox.queue(1, "board", fails_once)
    await asyncio.wait_for(last.wait(), 20)
    assert [each for each in sent if each != "marker"] == expected
