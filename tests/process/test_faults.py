"""Each fault gives a clear message where one can be sent, loses nothing, and mends by itself."""

import asyncio
import sqlite3
from contextlib import closing, suppress
from random import Random

import psutil
import pytest

from tests.support.crashes import kill_during_play, shows_stored_game
from tests.support.grids import hard_grid
from tests.support.messages import text
from tests.support.payloads import CHANNEL, GUILD
from tests.support.running import Running, SeatedMatch, until
from tests.support.samples import WORKED_EXAMPLE
from tests.support.standin import EPHEMERAL


async def test_being_killed_in_play_loses_nothing(discord, bot):
    shown, _ = await kill_during_play(discord, bot, Random(1), kills=3)
    assert shown > 0


async def test_workers_do_not_outlive_a_killed_bot(discord, unforked_bot):
    bot = unforked_bot
    await (await discord.command("solve-grid")).answer()
    await (
        await discord.command("solve-grid", file=("a", hard_grid().encode()))
    ).acknowledged.wait()
    workers = bot.workers()
    await bot.kill()

    def is_alive(worker):
        with suppress(psutil.NoSuchProcess):
            return worker.status() != psutil.STATUS_ZOMBIE

    assert workers
    await until(lambda: not any(map(is_alive, workers)), seconds=8)


async def test_a_board_deleted_while_the_bot_was_down_stays_deleted(discord, bot):
    table = await SeatedMatch.open(discord)
    await bot.kill()
    del discord.messages[table.board["id"]]
    await bot.start()
    await until(lambda: bot.stored(table.key).state.phase == "paused")
    assert not discord.in_channel(CHANNEL)
    await (await discord.command("concentration board")).answer()
    await until(lambda: shows_stored_game(bot, table))


async def test_a_press_made_while_the_gateway_is_down_counts_after_the_resume(discord, bot):
    table = await SeatedMatch.open(discord)
    await discord.drop()
    await table.press("🎴A1")
    await until(lambda: discord.resumes and bot.stored(table.key).state.flips == ((1, 1),))
    await until(lambda: shows_stored_game(bot, table))


async def test_refused_responses_still_end_with_the_board_drawn(discord, bot):
    table = await SeatedMatch.open(discord, cards=24)
    faults = [(429, 0), (500, 0), (503, 0), (404, 10062), (400, 40060), (401, 50027), (404, 10015)]
    for number, (status, code) in enumerate(faults):
        discord.fail("/callback", status, code)
        await table.press(f"🎴{'ABCD'[number % 4]}{number // 4 + 1}")
        await until(lambda flips=number + 1: len(bot.stored(table.key).state.flips) == flips)
        await until(lambda: shows_stored_game(bot, table))
    assert not any(fault.times for fault in discord.faults)


async def test_an_answer_that_discord_rejects_is_replaced_by_an_apology(discord, bot):
    for status, code in ((400, 50035), (400, 50006), (413, 40005), (400, 50006), (400, 40094)):
        discord.fail("/callback", status, code)
        assert "refused my answer" in text(await (await discord.command("help")).answer())
        assert str(code) in bot.log


async def test_a_user_who_takes_no_direct_messages_causes_no_retries(discord, bot):
    discord.fail("POST /channels", 403, 50007, times=99)
    await discord.write_directly("hello")
    await until(lambda: "50007" in bot.log)
    await asyncio.sleep(0.3)
    assert discord.faults[0].times == 98


async def test_a_failed_or_stalled_download(discord, bot):
    asked = [
        await discord.command("score", file=("a.txt", content)) for content in (404, 500, None)
    ]
    for exchange in asked:
        assert "could not download `a.txt`" in text(await exchange.answer())


async def test_a_press_during_a_hard_solve_is_answered_and_a_killed_worker_replaced(discord, bot):
    table = await SeatedMatch.open(discord)
    await (await discord.command("solve-grid")).answer()
    solving = await discord.command("solve-grid", file=("a", hard_grid().encode()))
    await solving.acknowledged.wait()
    assert "to move" in text(await (await table.press("🎴A1")).answer())
    assert "Puzzle" in text(await (await discord.command("puzzle new")).answer())
    assert not solving.answered.is_set()

    for worker in bot.workers():
        worker.kill()
    assert "cut off. Please try again" in text(await solving.answer())
    assert "Exactly one" in text(await (await discord.command("solve-grid")).answer())
    assert "Puzzle" in text(await (await discord.command("puzzle new")).answer())


async def assert_refused_then_mended(bot, table, mend):
    refused = await table.press("🎴A1")
    assert "not saved" in text(await refused.answer())
    mend()
    assert not bot.stored(table.key).state.flips
    await (await table.press("🎴A1")).answer()
    assert bot.stored(table.key).state.flips == ((1, 1),)


async def test_a_locked_database(discord, bot, tmp_path):
    table = await SeatedMatch.open(discord)
    with closing(sqlite3.connect(tmp_path / "masume.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        await assert_refused_then_mended(bot, table, other.rollback)


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="needs Linux's prlimit")
async def test_a_full_disk(discord, bot):
    table = await SeatedMatch.open(discord)
    process = psutil.Process(bot.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (16_384, usual[1]))
    await assert_refused_then_mended(bot, table, lambda: process.rlimit(psutil.RLIMIT_FSIZE, usual))


async def test_a_locked_postgresql(discord, tmp_path, postgres):
    async with Running(discord, tmp_path, DATABASE_URL=postgres.new_database()) as bot:
        table = await SeatedMatch.open(discord)
        with bot.engine.connect() as other:
            other.exec_driver_sql("LOCK TABLE games")
            await assert_refused_then_mended(bot, table, other.rollback)


async def test_a_private_request_stays_private_when_the_database_is_slow(discord, bot, tmp_path):
    with closing(sqlite3.connect(tmp_path / "masume.db")) as other:
        await until(lambda: "is ready" in bot.log)
        other.execute("BEGIN IMMEDIATE")
        submitted = await discord.submit("score-submit:private", input=WORKED_EXAMPLE)
        await submitted.acknowledged.wait()
    answer = await submitted.answer()
    assert answer["flags"] & EPHEMERAL
    assert "Player 1 wins" in text(answer)


async def test_a_database_that_is_away(discord, tmp_path, postgres):
    async with Running(discord, tmp_path, DATABASE_URL=postgres.new_database()) as bot:
        table = await SeatedMatch.open(discord)
        postgres.stop()
        await assert_refused_then_mended(bot, table, postgres.start)


async def test_removing_the_bot_starts_the_grace_period(discord, bot):
    def left_at():
        with bot.engine.begin() as connection:
            return connection.exec_driver_sql("SELECT left_at FROM servers").scalar_one()

    await SeatedMatch.open(discord)
    await until(lambda: "is ready" in bot.log)
    await discord.dispatch(GUILD, "GUILD_DELETE", {"id": str(GUILD)})
    await until(left_at)
    await bot.kill()
    await bot.start()
    await until(lambda: left_at() is None)
