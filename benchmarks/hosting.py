"""The real `masume run`, started over the loopback stand-in, and people who play on it."""

import asyncio
import itertools
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from random import Random
from typing import Any, Self

import psutil
from sqlalchemy import Connection, insert, select

from bot.games import queries as games
from bot.runtime import randomness
from bot.runtime.language import Language
from bot.storage import schema
from bot.storage.migrating import migrate
from core.concentration.match import Match
from core.concentration.state import Skill
from tests.support.crashes import next_card
from tests.support.payloads import GUILD
from tests.support.running import MASUME_RUN, Running, SeatedMatch
from tests.support.standin import Exchange, StandIn

GUILDS = tuple(GUILD + (number << 22) for number in range(50))
_PEOPLE = itertools.count(1001)


@asynccontextmanager
async def started(
    line: Sequence[str] = MASUME_RUN,
    fill: Callable[[Connection], None] | None = None,
    **settings: str,
) -> AsyncIterator[Running]:
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn(guilds=GUILDS, keeps_history=False) as discord:
            bot = Running(discord, folder, line, WORKERS="2", **settings)
            if fill:
                migrate(bot.engine)
                with bot.engine.begin() as connection:
                    fill(connection)
            async with bot:
                await asyncio.sleep(3)
                yield bot
                assert "Traceback" not in bot.log, bot.log


def store_games(connection: Connection, count: int) -> None:
    """Copies of one game, each in a channel of its own."""
    now = time.time()
    match = Match.open(5000, now, 24, 0, Skill.EASY, 0).start(5000, now, Random(0))
    games.create(connection, games.Stored("0", GUILD, 0, Language.ENGLISH, match), 0)
    row = dict(connection.execute(select(schema.games)).mappings().one())
    copies = [
        row | {"id": randomness.new_key(), "channel_id": n, "changed_at": now - 6 * (n + 10)}
        for n in range(count)
    ]
    connection.execute(insert(schema.games), copies)


class Players:
    """Two people at one table, who play legal moves. When the game ends, two more start."""

    def __init__(self, bot: Running, number: int) -> None:
        self._bot, self._rng = bot, Random(number)
        self._guild = GUILDS[number % len(GUILDS)]
        self._channel = self._guild + 1 + number

    async def sit_down(self) -> Self:
        place = {"guild": self._guild, "channel": self._channel}
        people = next(_PEOPLE), next(_PEOPLE)  # One person may not open games as fast as this.
        self._table = await SeatedMatch.open(
            self._bot.discord, people, cards=24, turn_seconds=3600, **place
        )
        self._match = self._bot.stored(self._table.key).state
        return self

    async def press(self) -> Exchange:
        if self._match.is_over:
            await self.sit_down()
        match, card = self._match, next_card(self._match, self._rng)
        self._match = match.tap(match.mover.person, card, len(match.table.turns), 0)
        exchange: Exchange = await self._table.flip(card, match.mover.person)
        await exchange.answer()
        assert not exchange.message["flags"] & 64, "the press was refused"
        return exchange


async def flat_out(
    bot: Running, presses: list[Callable[[], Awaitable[Any]]], total: int
) -> tuple[float, float]:
    """Presses a second, and the bot's processor milliseconds for each."""
    tickets = iter(range(total))

    async def keep_pressing(press: Callable[[], Awaitable[Any]]) -> None:
        for _ in tickets:
            await press()

    began, used = time.perf_counter(), cpu_seconds(bot)
    await asyncio.gather(*map(keep_pressing, presses))
    return total / (time.perf_counter() - began), (cpu_seconds(bot) - used) * 1000 / total


def cpu_seconds(bot: Running) -> float:
    return float(sum(psutil.Process(bot.process.pid).cpu_times()[:2]))


async def seated(bot: Running, tables: int) -> list[Players]:
    return [await Players(bot, number).sit_down() for number in range(tables)]
