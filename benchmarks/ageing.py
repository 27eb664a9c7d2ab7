"""What each press costs after a year of dailies, beside what it costs on the first day."""

import asyncio
import itertools
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from statistics import mean
from typing import Any

from sqlalchemy import Connection, insert

from benchmarks.hosting import GUILDS, flat_out, seated, started
from bot.features.puzzle import daily_queries as dailies
from bot.features.puzzle.jobs import from_seed
from bot.games import queries as games
from bot.runtime.language import Language
from bot.storage import remembered, schema
from core.grid.playing.play import Play, strokes_of
from core.grid.puzzle import Level, colours_of
from tests.support import payloads
from tests.support.running import Running

SOLVERS = range(100_000, 101_000)
ROUNDS, PRESSES, AT_ONCE = 3, 100, 10
_GUILD, _CHANNEL, _DAY_SECONDS = GUILDS[0], GUILDS[0] + 1, 24 * 60 * 60


def _today() -> int:
    return datetime.now(UTC).toordinal()


def _live_through(connection: Connection, days: int) -> None:
    """Everyone solves every daily, in one channel. As in use, games are kept for 30 days."""
    fresh, now = from_seed(10, 10, Level.EASY, 1), time.time()
    solved = Play.begin(fresh, 1, now).paint(1, strokes_of(colours_of(fresh.solution)), now)
    remembered.choose(connection, _GUILD, now, daily_channel=_CHANNEL)
    for age in reversed(range(days)):
        day = _today() - age
        dailies.save_puzzle(connection, day, fresh)
        results = [
            {"server_id": server, "day": day, "user_id": user, "seconds": user % 900, "hints": 0}
            for user in SOLVERS
            for server in (schema.NO_SERVER, _GUILD)
        ]
        connection.execute(insert(schema.daily_results), results)
        for user in SOLVERS if age < 30 else ():
            play = replace(solved.without(1, now), host=user, day=day, is_solo=True)
            game = games.Stored(
                f"daily-{day}-{user}", _GUILD, _CHANNEL, Language.ENGLISH, play, True
            )
            games.create(connection, game, now - age * _DAY_SECONDS)


async def _presses(bot: Running) -> dict[str, list[Callable[[], Awaitable[Any]]]]:
    discord, people = bot.discord, itertools.cycle(SOLVERS)
    post, channels = payloads.message(1, _CHANNEL, _GUILD), itertools.count(_CHANNEL + 5000)

    async def command(name: str) -> None:
        await (await discord.command(name, user=next(people))).answer()

    async def press(route: str, *, elsewhere: bool = False) -> None:
        message = payloads.message(1, next(channels), _GUILD) if elsewhere else post
        await (await discord.press(message, f"{route}:{_today()}", user=next(people))).answer()

    each = {
        "Results": partial(press, "daily-board"),
        "Share": partial(press, "daily-share", elsewhere=True),
        **{
            f"/{name}": partial(command, name)
            for name in (
                "puzzle daily",
                "puzzle resume",
                "concentration stop",
                "concentration start",
            )
        },
    }
    cards = [table.press for table in await seated(bot, AT_ONCE)]
    return {name: [one] * AT_ONCE for name, one in each.items()} | {"A card": cards}


async def ageing() -> None:
    """The two bots take turns, so that the machine's changing speed affects them alike."""
    async with AsyncExitStack() as stack:
        bots = [
            await stack.enter_async_context(started(fill=partial(_live_through, days=days)))
            for days in (1, 365)
        ]
        presses = [await _presses(bot) for bot in bots]
        print(f"{len(SOLVERS)} solvers a day. CPU a press on the first day, and after a year")
        for name in presses[0]:
            rounds = [
                [
                    (await flat_out(bot, own[name], PRESSES))[1]
                    for bot, own in zip(bots, presses, strict=True)
                ]
                for _ in range(ROUNDS)
            ]
            new, old = map(mean, zip(*rounds, strict=True))
            print(f"  {name:22}{new:6.2f} ms {old:6.2f} ms  {old / new:.2f}×")
        crowd = [presses[1]["Results"][0]() for _ in range(100)]
        await asyncio.gather(*crowd)
        print(f"  Database failures, with 100 at once too: {bots[1].log.count('database failed')}")
