"""What an operator meets: a frozen database, a pooler, a crash loop and other systems' ways."""

import asyncio
import os
import signal
import ssl
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import aiohttp
import pytest

from bot.discord_api import connecting
from bot.runtime.language import Language
from bot.runtime.settings import Settings
from bot.storage.database import make_engine
from bot.terminal import run
from bot.ui.translator import Translator
from core.errors import InputError
from tests.support.messages import text
from tests.support.programs import free_port
from tests.support.running import Running, SeatedMatch, until

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")


async def test_a_frozen_postgresql(discord, tmp_path, postgres):
    port = free_port()
    settings = {"DATABASE_URL": postgres.new_database(), "MONITOR_PORT": str(port)}
    async with Running(discord, tmp_path, **settings) as bot, aiohttp.ClientSession() as client:
        match = await SeatedMatch.open(discord)
        with postgres.frozen():
            refused = await match.press("🎴A1")
            assert (await client.get(f"http://127.0.0.1:{port}/health")).status == 503
            assert "not saved" in text(await refused.answer())
        await (await match.press("🎴B1")).answer()
        assert bot.stored(match.key).state.flips == ((1, 2),)
        with postgres.frozen():
            await (await match.press("🎴A2")).acknowledged.wait()
            bot.process.terminate()
            assert await asyncio.wait_for(bot.process.wait(), 20) == 0


async def test_behind_pgbouncer(discord, tmp_path, postgres):
    with postgres.behind_pgbouncer(postgres.new_database()) as url:
        async with Running(discord, tmp_path, DATABASE_URL=url) as bot:
            matches = await asyncio.gather(
                *(SeatedMatch.open(discord, [2000 + n]) for n in range(12))
            )
            assert all(bot.stored(each.key).state.deal for each in matches)
            assert "WARNING" not in bot.log


def test_the_options_in_a_url_are_kept(postgres):
    engine = make_engine(postgres.new_database() + "?options=-c%20search_path%3Dmine")
    with engine.begin() as connection:
        show = connection.exec_driver_sql
        assert (show("SHOW search_path").scalar(), show("SHOW lock_timeout").scalar()) == (
            "mine",
            "2s",
        )
    engine.dispose()


async def test_a_crash_loop_cannot_use_up_the_days_connections(discord, tmp_path):
    discord.connections_left = 150, 10 * 3600 * 1000
    bot = Running(discord, tmp_path)
    try:
        await bot.launch()
        await until(lambda: "waiting 360 s" in bot.log, 60)
        bot.process.terminate()
        assert (await bot.process.wait(), discord.sessions) == (0, {})
    finally:
        await bot.__aexit__()


def test_start_py_lets_ctrl_c_finish_where_it_must_wait_for_the_bot():
    slow = (
        "import time\ntry: print(flush=True); time.sleep(60)\n"
        "except KeyboardInterrupt: time.sleep(1); print('finished')"
    )
    waiting = f"import start, sys; sys.exit(start.wait_for([sys.executable, '-c', {slow!r}]))"
    with subprocess.Popen(
        [sys.executable, "-c", waiting],
        cwd=Path(__file__).parents[2],
        stdout=subprocess.PIPE,
        process_group=0,
    ) as started:
        started.stdout.readline()
        os.killpg(started.pid, signal.SIGINT)
        assert (started.stdout.read(), started.wait()) == (b"finished\n", 0)


def test_a_certificate_failure_on_macos_says_what_to_run(monkeypatch):
    async def untrusted(*_):
        raise aiohttp.ClientConnectorCertificateError(
            None, ssl.SSLCertVerificationError("no issuer")
        )

    monkeypatch.setattr(run, "_serve", untrusted)
    monkeypatch.setattr(run, "_set_up_logging", lambda *_: None)
    monkeypatch.setattr(run, "gc", Mock())
    monkeypatch.setattr(connecting, "sys", Mock(platform="darwin"))
    with pytest.raises(InputError) as refused:
        run.run_bot(Settings(discord_token="a", discord_api_url=None, discord_gateway_url=None))
    assert "Install Certificates.command" in Translator(Language.ENGLISH).message(
        refused.value.message
    )
