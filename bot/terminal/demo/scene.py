"""The demo's server, its people, and the first few messages."""

import asyncio
import tempfile
import time
from collections.abc import Callable
from contextlib import AsyncExitStack, closing
from pathlib import Path

import discord
import simcord
from pydantic import SecretStr

from bot.app.client import Masume
from bot.runtime.language import Language
from bot.runtime.settings import Settings
from bot.terminal.demo.page import LivePage
from bot.terminal.demo.screenshot import screenshot
from bot.workers.pool import KILL_AFTER_SECONDS, Workers
from core.contest.cases import make_files
from core.errors import InputError

PEOPLE = ("Aki", "Ben", "Chie", "Dan")


async def run(language: Language, port: int | None, on_open: Callable[[str], None]) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with AsyncExitStack() as stack:
        scratch = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        workers = stack.enter_context(closing(Workers(solvers=1)))
        workers.start()
        url = SecretStr(f"sqlite:///{Path(scratch, 'demo.db')}")
        # Built without reading the environment, which may describe a real bot.
        bot = Masume(Settings.model_construct(database_url=url, shard_count=1), workers)
        stack.callback(bot.services.database.close)

        env = simcord.Env(bot, settle_timeout=KILL_AFTER_SECONDS + 5)
        env.backend.bot_user.name = "Masume"
        env.backend.advance_clock(max(0.0, time.time() - env.now().timestamp()))
        await env.start()
        stack.push_async_callback(env.shutdown)

        channel, people = await _set_the_scene(env, bot, language)
        preview = env.preview(channel, viewers=people, layout="channel", port=port)
        live = LivePage(env, preview)
        try:
            page = await stack.enter_async_context(preview)
        except (OSError, simcord.SetupError) as error:
            raise InputError("cli-port", port=port or 0, reason=str(error)) from None
        on_open(page.url)
        stack.callback(asyncio.create_task(live.keep_time()).cancel)
        await page.wait_closed()


async def _set_the_scene(
    env: simcord.Env, bot: Masume, language: Language
) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    guild = env.create_guild("Masume")
    channel = guild.create_text_channel("puzzles")
    manager = guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
    host = guild.add_member(env.create_user(PEOPLE[0]), roles=[manager])
    guests = [guild.add_member(env.create_user(name)) for name in PEOPLE[1:]]
    # The simulated clients always report English.
    if language is not Language.ENGLISH:
        await bot.services.servers.choose(guild.id, language=language)

    case = make_files(8, seed=1)["008-common-mistakes.in"].encode()
    await guests[0].slash(channel, "score", file=("sample.txt", case))
    await host.slash(channel, "concentration start")
    assert bot.user
    await host.send(channel, bot.user.mention, attachments=[("screenshot.png", screenshot())])
    return channel, [host, *guests]
