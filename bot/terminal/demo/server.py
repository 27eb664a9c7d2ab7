"""Run the bot on simcord, with a few people and messages, and serve its page to a browser."""

import asyncio
import json
import math
import re
import tempfile
import threading
import time
import webbrowser
import zlib
from collections.abc import Mapping
from contextlib import AsyncExitStack, closing
from importlib.resources import files
from pathlib import Path
from typing import Any

import discord
import simcord.components
from pydantic import SecretStr
from simcord.preview._dependencies import _DependencyRead

from bot.app.client import Masume
from bot.features.concentration.screens.cards import BACK
from bot.runtime.language import Language
from bot.runtime.settings import Settings
from bot.terminal.samples import screenshot
from bot.ui.translator import Translator
from bot.workers.pool import KILL_AFTER_SECONDS, Workers
from core.contest.cases import make_files
from core.errors import InputError

_TICK_SECONDS = 0.5
_ADDITIONS = {"/app.js": "live.js", "/preview.css": "live.css"}
_TYPED_MENTION = re.compile(r"(?<![\w.])[@＠](\w+)", re.ASCII)


async def serve(tr: Translator, port: int | None, *, opens_browser: bool) -> None:
    """Run the demo until it is interrupted."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    simcord.components._assign_ids = _number_components
    async with AsyncExitStack() as stack:
        scratch = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        workers = stack.enter_context(closing(Workers(solvers=1)))
        workers.solving.keep_one_ready()
        url = SecretStr(f"sqlite:///{Path(scratch, 'demo.db')}")
        # Built without reading the environment, which may describe a real bot.
        bot = Masume(Settings.model_construct(database_url=url, shard_count=1), workers)
        stack.callback(bot.services.database.close)

        env = simcord.Env(bot, settle_timeout=KILL_AFTER_SECONDS + 5)
        env.backend.bot_user.name = "Masume"
        env.backend.advance_clock(max(0.0, time.time() - env.now().timestamp()))
        await env.start()
        stack.push_async_callback(env.shutdown)

        channels, people = await populate(env, bot, tr)
        locale = "en-US" if tr.language is Language.ENGLISH else tr.language.value
        page = env.preview(channels[0], viewers=people, layout="channel", locale=locale, port=port)
        live = LivePage(page, channels, tr)
        try:
            await stack.enter_async_context(page)
        except (OSError, simcord.SetupError) as error:
            raise InputError("cli-port", port=port or 0, reason=str(error)) from None
        print(tr("cli-demo-open", url=page.url), flush=True)
        if opens_browser:  # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(page.url,), daemon=True).start()
        await live.tick_forever()


async def populate(
    env: simcord.Env, bot: Masume, tr: Translator
) -> tuple[list[simcord.ChannelHandle], list[simcord.MemberActor]]:
    """Create a server and its members, and have them try each of the bot's three jobs."""
    guild = env.create_guild("Masume")
    channel, other = map(guild.create_text_channel, ("puzzles", "general"))
    manager = guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
    moderator = guild.create_role("Mod", permissions=discord.Permissions(manage_messages=True))
    roles = {"Aki": [manager], "Ben": [], "Chie": [], "Dan": [moderator]}
    people = [guild.add_member(env.create_user(name), roles=roles[name]) for name in roles]
    if tr.language is not Language.ENGLISH:  # The simulated clients always report English.
        await bot.services.servers.choose(guild.id, language=tr.language)

    aki, ben, chie, _ = people
    await chie.slash(channel, "solve-grid")
    case = make_files(8, seed=1)["008-common-mistakes.in"].encode()
    await ben.slash(channel, "score", file=("sample.txt", case))
    # With no clock, the game waits in the middle of Aki's move for as long as it takes.
    options = {"cards": 16, "computers": 1, "turn-seconds": 0}
    board = (await aki.slash(channel, "concentration start", **options)).response
    assert board
    assert bot.user
    for label in tr("match-button-start"), f"{BACK}B2":
        await aki.click(board, label=label)
    await aki.send(channel, bot.user.mention, attachments=[("screenshot.png", screenshot())])
    return [channel, other], people


def _number_components(components: list[dict[str, Any]], explicit_ids: set[int]) -> None:
    """Number controls by `custom_id`, not by place, so that a redraw cannot misdirect a tap."""
    for place, each in enumerate(simcord.components.walk_components(components), 1):
        each.setdefault("id", zlib.crc32(each.get("custom_id", "").encode()) // 2 or place)


class LivePage:
    """Makes simcord's page, which shows snapshots for tests, behave like a live client.

    It patches the page's private parts, which is why simcord's version is pinned.
    """

    def __init__(self, preview: Any, channels: list[simcord.ChannelHandle], tr: Translator) -> None:
        self._preview, self._channels = preview, {each.id: each for each in channels}
        self._home = preview.channel
        self._lock = asyncio.Lock()
        """simcord does one thing at a time, and fails whatever comes second."""
        self._for_script = {
            "channels": {each.id: each.name for each in channels},
            "about": tr("cli-demo-about"),
            "youAre": tr("cli-demo-you-are"),
        }
        self._act, preview._action = preview._action, self._act_live
        self._serve, preview._server._static = preview._server._static, self._serve_with_additions
        preview._PAGE_LEASE_SECONDS = math.inf  # A browser may put a hidden tab to sleep.
        # simcord blanks the mention of a command that the reader may not use. Discord shows it.
        reader: Any = _DependencyRead
        may_see = reader.entity
        reader.entity = lambda read, kind, key: kind == "command" or may_see(read, kind, key)

    async def tick_forever(self) -> None:
        """Keep the simulated clock at real time, and refresh the page when the bot acts."""
        env = self._preview.env
        # A new tab copies this view, which would otherwise scroll to the last opening message.
        self._preview._python.window_end_id = self._preview._python.target_id = None
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            async with self._lock:
                requests = len(env.http_requests)
                await env.advance_time(max(0.0, time.time() - env.now().timestamp()))
                self._preview._advance_presentation_time()
                if len(env.http_requests) != requests:
                    await self._preview.refresh()

    async def _act_live(self, context_id: str | None, body: Mapping[str, Any]) -> Any:
        """Act in the tab's own channel, even if the page changed while the tap was on its way."""
        async with self._lock:
            tab = self._preview._get_page(context_id)
            self._preview.channel = self._channels[int(body.get("channel", tab.channel_id))]
            tab.channel_id = self._preview.channel.id
            body = {**body, "published_revision": tab.revision}
            if "content" in body:
                body["content"] = _TYPED_MENTION.sub(self._mention, body["content"])
            receipt = await self._act(context_id, body)
            self._preview.channel = self._home  # A new tab opens there.
            return receipt

    def _mention(self, typed: re.Match[str]) -> str:
        """Turn a typed name into a mention, as Discord's message box does."""
        everyone = self._preview.env.backend.bot_user, *self._preview.viewers
        named = (f"<@{each.id}>" for each in everyone if each.name.lower() == typed[1].lower())
        return next(named, typed[0])

    async def _serve_with_additions(self, request: Any) -> Any:
        response = await self._serve(request)
        if name := _ADDITIONS.get(request.path):
            addition = (files(__package__) / name).read_text(encoding="utf-8")
            response.text += addition.replace("FROM_SERVER", json.dumps(self._for_script))
        return response
