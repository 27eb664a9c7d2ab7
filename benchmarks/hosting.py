"""The real `masume run`, started over the loopback stand-in."""

import asyncio
import tempfile
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing
from random import Random

from bot.games import queries as games
from bot.locales import Language
from bot.storage.database import Database
from bot.storage.migrating import migrate
from core.concentration.computers import Skill
from core.concentration.match import Match
from tests.support.payloads import GUILD
from tests.support.running import MASUME_RUN, Running
from tests.support.standin import StandIn

GUILDS = tuple(GUILD + (number << 22) for number in range(50))


@asynccontextmanager
async def started(
    line: Sequence[str] = MASUME_RUN, stored: int = 0, **settings: str
) -> AsyncIterator[Running]:
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn(guilds=GUILDS, keeps_history=False) as discord:
            bot = Running(discord, folder, line, WORKERS="2", **settings)
            await asyncio.to_thread(_store_games, bot.environment["DATABASE_URL"], stored)
            async with bot:
                await asyncio.sleep(3)
                yield bot
                assert "Traceback" not in bot.log, bot.log


def _store_games(url: str, count: int) -> None:
    rng, now = Random(0), time.time()
    with closing(Database(url)) as database:
        migrate(database.engine)
        with database.engine.begin() as connection:
            for number in range(count):
                match = Match.open(number + 5000, now, 24, 0, Skill.EASY, 0).start(
                    number + 5000, now, rng
                )
                game = games.Stored(
                    games.new_key(), GUILDS[number % 50], number, Language.ENGLISH, match
                )
                games.create(connection, game, now - 60 * (count - number) / 10)
