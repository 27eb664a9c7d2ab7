"""The real `masume run` process, pointed at the stand-in, and a game played against it."""

import asyncio
import os
import sys
from contextlib import suppress
from pathlib import Path

import psutil

import bot.app.client  # noqa: F401  (It registers the kinds of game.)
from bot.games import queries as games
from bot.runtime.settings import Settings
from bot.storage.database import make_engine
from tests.support.forking import Forked
from tests.support.messages import buttons, card_button
from tests.support.payloads import USER
from tests.support.standin import TOKEN

MASUME_RUN = (sys.executable, "-m", "bot", "run")


class Running:
    def __init__(self, discord, folder, line=None, **settings):
        """Without a command `line`, it is forked where the system allows that."""
        self.discord, self._folder, self._line = discord, Path(folder), line
        self._shard = int(settings.get("SHARD_IDS", 0))
        self._log = self._folder / f"shard-{self._shard}.log"
        inherited = {k: v for k, v in os.environ.items() if k.lower() not in Settings.model_fields}
        self.environment = inherited | {
            "DISCORD_TOKEN": TOKEN,
            "DATABASE_URL": f"sqlite:///{self._folder / 'masume.db'}",
            "WORKERS": "1",
            "MASUME_LANGUAGE": "en",
            **settings,
            "DISCORD_API_URL": f"http://{discord.address}/api/v10",
            "DISCORD_GATEWAY_URL": f"ws://{discord.address}",
        }
        self.engine = make_engine(self.environment["DATABASE_URL"])

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()
        self.engine.dispose()

    async def launch(self):
        self.discord.expect_restart(self._shard)
        if not self._line and hasattr(os, "fork"):
            self._log.touch()
            self.process = Forked(["run"], self.environment, self._folder, self._log)
            return
        line = self._line or MASUME_RUN
        with self._log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *line, env=self.environment, cwd=self._folder, stdout=log, stderr=log
            )

    async def start(self):
        await self.launch()
        await self.discord.ready(self._shard)

    async def kill(self):
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.process.wait()

    @property
    def log(self):
        return self._log.read_text(encoding="utf-8")

    def workers(self):
        children = psutil.Process(self.process.pid).children()
        return [child for child in children if "spawn_main" in " ".join(child.cmdline())]

    def stored(self, key):
        with self.engine.begin() as connection:
            return games.load(connection, key)


class SeatedMatch:
    """A game of concentration in the stand-in."""

    def __init__(self, discord, board, guest=False):
        self.discord, self.board, self._guest = discord, board, guest
        self.key = buttons(board)["Start"]["custom_id"].split(":")[1]

    @classmethod
    async def open(cls, discord, people=(USER,), **options):
        if "pace" not in options:  # No ping or timeout comes unasked, even on a slow machine.
            options.setdefault("turn_seconds", 60)
        lobby = await discord.command("concentration start", user=people[0], **options)
        await lobby.answer()
        table = cls(discord, lobby.message, options.get("guest", False))
        for person in people[1:]:
            await (await table.press("Join", person)).answer()
        await (await table.press("Start", people[0])).answer()
        return table

    async def press(self, label, user=USER):
        return await self.discord.press(
            self.board, buttons(self.board)[label]["custom_id"], user=user, guest=self._guest
        )

    async def flip(self, card, user=USER):
        custom_id = card_button(self.board, card)["custom_id"]
        return await self.discord.press(self.board, custom_id, user=user, guest=self._guest)


async def until(condition, seconds=20):
    async with asyncio.timeout(seconds):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return result
