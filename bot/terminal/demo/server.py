"""Run the bot on simcord, with a few people and messages, and serve its page to a browser."""

import asyncio
import tempfile
import time
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import AsyncExitStack, closing
from importlib.resources import files
from pathlib import Path
from typing import Any

import discord
import simcord
from pydantic import SecretStr
from simcord.components import walk_components
from simcord.preview._dependencies import _DependencyRead

from bot.app.client import Masume
from bot.runtime.language import Language
from bot.runtime.settings import Settings
from bot.terminal.demo import screenshot
from bot.workers.pool import KILL_AFTER_SECONDS, Workers
from core.contest.cases import make_files
from core.errors import InputError

_PEOPLE = ("Aki", "Ben", "Chie", "Dan")
_TICK_SECONDS = 0.5

_Controls = dict[str, tuple[int, str]]
"""Each control's message ID and label, by the key that the page sends for it."""


async def serve(language: Language, port: int | None, on_open: Callable[[str], None]) -> None:
    """Run the demo until its page is closed. `on_open` is given the page's URL."""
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

        channel, people = await _populate(env, bot, language)
        preview = env.preview(channel, viewers=people, layout="channel", port=port)
        live = LivePage(env, preview)
        try:
            page = await stack.enter_async_context(preview)
        except (OSError, simcord.SetupError) as error:
            raise InputError("cli-port", port=port or 0, reason=str(error)) from None
        on_open(page.url)
        stack.callback(asyncio.create_task(live.tick_forever()).cancel)
        await page.wait_closed()


async def _populate(
    env: simcord.Env, bot: Masume, language: Language
) -> tuple[simcord.ChannelHandle, list[simcord.MemberActor]]:
    """Create a server and its members, and have them try each of the bot's three jobs."""
    guild = env.create_guild("Masume")
    channel = guild.create_text_channel("puzzles")
    manager = guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
    host = guild.add_member(env.create_user(_PEOPLE[0]), roles=[manager])
    others = [guild.add_member(env.create_user(name)) for name in _PEOPLE[1:]]
    # The simulated clients always report English.
    if language is not Language.ENGLISH:
        await bot.services.servers.choose(guild.id, language=language)

    case = make_files(8, seed=1)["008-common-mistakes.in"].encode()
    await others[0].slash(channel, "score", file=("sample.txt", case))
    await host.slash(channel, "concentration start")
    assert bot.user
    await host.send(channel, bot.user.mention, attachments=[("screenshot.png", screenshot())])
    return channel, [host, *others]


class LivePage:
    """Makes simcord's page, which shows snapshots for tests, behave like a live client.

    Create one before the page is entered, and serve `tick_forever` while it is open. It patches the
    page's private parts, which is why simcord's version is pinned.
    """

    def __init__(self, env: simcord.Env, page: Any) -> None:
        self._env, self._page = env, page
        self._lock = asyncio.Lock()
        """simcord does one thing at a time, and fails whatever comes second."""
        self._replaced: deque[tuple[dict[str, int], _Controls]] = deque(maxlen=20)
        """Before each of the last refreshes: every open page's revision, and what it showed."""
        self._act, page._action = page._action, self._act_with_lock
        self._serve, page._server._static = page._server._static, self._serve_with_script
        # simcord blanks the mention of a command that the reader may not use. Discord shows it.
        reader: Any = _DependencyRead
        may_see = reader.entity
        reader.entity = lambda read, kind, key: kind == "command" or may_see(read, kind, key)

    async def tick_forever(self) -> None:
        """Keep the simulated clock at real time, and refresh the page when the bot acts."""
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            async with self._lock:
                requests, controls = len(self._env.http_requests), self._controls()
                await self._env.advance_time(max(0.0, time.time() - self._env.now().timestamp()))
                self._page._advance_presentation_time()
                if len(self._env.http_requests) != requests:
                    revisions = {name: each.revision for name, each in self._page._pages.items()}
                    self._replaced.append((revisions, controls))
                    await self._page.refresh()

    async def _act_with_lock(self, context_id: str | None, body: Mapping[str, Any]) -> Any:
        """Take a tap, as Discord does, even if the page changed while it was on its way."""
        async with self._lock:
            renewed = {**body, "published_revision": self._page._get_page(context_id).revision}
            for revisions, controls in self._replaced:
                if revisions.get(context_id or "") == body.get("published_revision"):
                    key, now = body.get("control_key", ""), self._controls()
                    if controls.get(key) != now.get(key):
                        moved = (each for each in now if now[each] == controls.get(key))
                        renewed["control_key"] = next(moved, "")
            return await self._act(context_id, renewed)

    def _controls(self) -> _Controls:
        """Return the channel's controls. Keys go by position, so a redraw may reassign them."""
        return {
            f"message:{message.id}:component:{each['id']}": (message.id, name)
            for message in self._env.backend.messages[self._page.channel.id].values()
            for each in walk_components(message.components)
            if (name := each.get("placeholder") or each.get("label"))
        }

    async def _serve_with_script(self, request: Any) -> Any:
        response = await self._serve(request)
        if request.path == "/app.js":
            response.text += (files(__package__) / "live.js").read_text(encoding="utf-8")
        return response
