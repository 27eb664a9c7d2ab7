"""The real process: starting, one round of each job, being watched, and stopping."""

import asyncio
import os
import signal
import time

import aiohttp
import psutil
import pytest

from bot import __version__
from core.contest.files import read_case
from tests.support import releases
from tests.support.grids import hard_grid
from tests.support.messages import FILE, of_type, text
from tests.support.payloads import USER
from tests.support.programs import free_port
from tests.support.running import MASUME_RUN, Running, SeatedMatch, until
from tests.support.samples import WORKED_EXAMPLE
from tests.support.standin import TOKEN
from tests.support.world import a_pair


async def ask(discord, name, **options):
    return text(await (await discord.command(name, **options)).answer())


async def test_one_round_of_each_job_and_a_restart(discord, bot):
    assert "🟥🟥⬛🟥🟥⬛🟥🟥" in await ask(discord, "solve-grid")
    assert "```\n6\n0\n```" in await ask(discord, "score", file=("a.txt", WORKED_EXAMPLE.encode()))
    table = await SeatedMatch.open(discord, (USER, 1002), cards=4)
    await bot.kill()
    await bot.start()
    while not (match := bot.stored(table.key).state).is_over:
        for card in a_pair(match.table):
            await (await table.flip(card)).answer()
    assert f"<@{USER}> wins" in text(table.board)
    file = await (await discord.press(table.board, f"game-file:{table.key}")).answer()
    assert read_case(
        discord.uploads[int(of_type(file, FILE)[0]["file"]["attachment_id"])]
    ).counts == (4, 0)

    assert f"Masume {__version__} on Python" in bot.log.splitlines()[0]
    assert bot.log.count("Made a new database") == 1
    assert len(discord.registrations) == 1
    least = 1 << 10 | 1 << 11 | 1 << 15 | 1 << 38
    assert f"client_id=900&scope=bot+applications.commands&permissions={least}" in bot.log


async def test_each_person_gets_their_own_language_and_a_game_its_hosts(discord, bot):
    assert "答えは1つだけ" in await ask(discord, "solve-grid", locale="ja")
    assert "2行目" in await ask(discord, "score", locale="ja", file=("a", b"2 3 2\n1 2"))
    assert "Exactly one" in await ask(discord, "solve-grid", user=1002, locale="fr")

    await discord.write_directly(WORKED_EXAMPLE)
    (answer,) = await until(lambda: discord.in_channel(USER))
    assert "プレイヤー1の勝ち" in text(answer)

    lobby = await (await discord.command("concentration start", locale="ja")).answer()
    key = lobby["components"][0]["components"][-1]["components"][0]["custom_id"].split(":")[1]
    assert "<@1001>、<@1002>" in text(
        await (await discord.press(lobby, f"game-join:{key}", user=1002)).answer()
    )
    refused = await discord.press(lobby, f"game-start:{key}", user=1002)
    assert "Only the host" in text(await refused.answer())


async def test_a_japanese_managers_daily_is_posted_by_tokyo_time(discord, bot):
    panel = await (await discord.command("settings")).answer()
    pressed = await discord.press(panel, "settings-daily-here", locale="ja")
    assert "`Asia/Tokyo`" in text(await pressed.answer())


@pytest.mark.parametrize(
    ("settings", "advice"),
    [
        ({"DISCORD_TOKEN": ""}, "masume demo"),
        ({"DISCORD_TOKEN": "wrong"}, "Reset Token"),
        ({"SHARD_IDS": "1"}, "SHARD_COUNT"),
        ({"DATABASE_URL": "sqlite:///no/such/folder/a.db"}, "DATABASE_URL"),
    ],
)
async def test_a_bad_start_says_what_to_do(discord, tmp_path, settings, advice):
    bot = Running(discord, tmp_path, **settings)
    await bot.launch()
    assert await bot.process.wait() == 1
    assert advice in bot.log
    assert "Traceback" not in bot.log


async def test_the_log_tells_of_a_migration_and_of_an_endpoint_url(discord, tmp_path):
    releases.restore(tmp_path / "masume.db")
    discord.application["interactions_endpoint_url"] = "https://example.org/"
    async with Running(discord, tmp_path) as bot:
        assert "Migrated the database from schema 1 to" in bot.log
        assert "WARNING bot.terminal.run: An Interactions Endpoint URL is set" in bot.log
        assert f"Masume {__version__}" in await ask(discord, "help")


async def test_health_metrics_and_logs(discord, tmp_path):
    port = free_port()
    running = Running(discord, tmp_path, MASUME_RUN, MONITOR_PORT=str(port), LOG_LEVEL="debug")
    async with running as bot, aiohttp.ClientSession(f"http://127.0.0.1:{port}") as client:
        await ask(discord, "score", file=("private-name.txt", b"private words"))
        assert await (await client.get("/health")).json() == {"gateway": True, "database": True}
        counted = 'masume_requests_total{outcome="refused"} 1'
        async with asyncio.timeout(20):  # It is counted only once the answer has gone.
            while counted not in await (await client.get("/metrics")).text():  # noqa: ASYNC110
                await asyncio.sleep(0.02)
        assert 'commands_total{command="score"} 1' in await (await client.get("/metrics")).text()
        listening = [
            c.laddr
            for c in psutil.Process(bot.process.pid).net_connections()
            if c.status == "LISTEN"
        ]
        assert listening == [("127.0.0.1", port)]
    assert not [secret for secret in (TOKEN, "private", "secret") if secret in bot.log]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")
@pytest.mark.parametrize(("number", "is_hard"), [(signal.SIGTERM, True), (signal.SIGINT, False)])
async def test_a_signal_finishes_pending_work_and_leaves_no_worker(
    discord, unforked_bot, number, is_hard
):
    bot = unforked_bot
    await ask(discord, "solve-grid")
    workers = bot.workers()
    discord.lag = lambda: 0.3
    grid = hard_grid() if is_hard else "0"
    pending = await discord.command("solve-grid", file=("a.txt", grid.encode()))
    await until(lambda: any("/files/" in line for line in discord.requests))
    started = time.perf_counter()
    bot.process.send_signal(number)
    assert await bot.process.wait() == 0
    assert time.perf_counter() - started < 10
    assert ("restarting" if is_hard else "Exactly one") in text(await pending.answer())
    assert workers
    assert not [worker for worker in workers if worker.is_running()]


async def test_the_commands_are_registered_though_activities_are_on(discord, tmp_path):
    discord.entry_points.append({"id": "9", "type": 4, "name": "launch", "handler": 2})
    async with Running(discord, tmp_path):
        (registered,) = discord.registrations
    assert {"launch", "solve-grid"} <= {each["name"] for each in registered}
