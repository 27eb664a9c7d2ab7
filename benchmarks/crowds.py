"""Crowds under Discord's rate limits, and how long a bystander's computer then takes to move."""

import asyncio
import itertools
import time
from collections.abc import Awaitable, Callable
from random import Random

from benchmarks.hosting import GUILDS, started
from bot.games import queries as games
from bot.runtime.language import Language
from bot.storage import remembered
from core.concentration.match import Match
from core.concentration.state import Skill
from tests.support import payloads
from tests.support.messages import pictures
from tests.support.running import Running, SeatedMatch, until
from tests.support.world import a_miss

_WATCH_SECONDS = 30
_PEOPLE = itertools.count(10_000)
_GUILD = GUILDS[0]


async def _missed_against(bot: Running, computers: int, channel: int) -> SeatedMatch:
    """A game in which a computer is to move."""
    person = next(_PEOPLE)
    match = await SeatedMatch.open(
        bot.discord, [person], computers=computers, level="easy", cards=24, channel=channel
    )
    for card in a_miss(bot.stored(match.key).state.table):
        await (await match.flip(card, person)).answer()
    return match


async def _watch(bot: Running) -> float:
    """The longest wait, from a miss until the computer's move is shown. It thinks for 2 s."""
    worst, end = 0.0, time.perf_counter() + _WATCH_SECONDS
    while time.perf_counter() < end:
        message = (await _missed_against(bot, 1, _GUILD + 9999)).board["id"]
        missed = bot.discord.edited_at[message]
        await until(lambda at=missed, of=message: bot.discord.edited_at[of] > at, 120)
        worst = max(worst, bot.discord.edited_at[message] - missed)
    return worst


async def _one_channel(bot: Running) -> str:
    for _ in range(40):
        await _missed_against(bot, 9, _GUILD + 1)
    return "40 games in one channel"


async def _many_channels(bot: Running) -> str:
    for first in range(0, 500, 25):
        channels = range(_GUILD + 1 + first, _GUILD + 26 + first)
        await asyncio.gather(*(_missed_against(bot, 9, each) for each in channels))
    return "500 busy channels"


async def _dailies(bot: Running) -> str:
    await bot.kill()
    with bot.engine.begin() as connection:
        for server in range(_GUILD + 1, _GUILD + 2001):
            remembered.choose(connection, server, time.time(), daily_channel=server)
    await bot.start()
    return "2,000 daily posts"


async def _overdue(bot: Running) -> str:
    await bot.kill()
    rng, then = Random(0), time.time() - 3600
    with bot.engine.begin() as connection:
        for number, person in zip(range(1, 5001), _PEOPLE, strict=False):
            match = Match.open(person, then, 24, 1, Skill.EASY, 60).start(person, then, rng)
            channel = _GUILD + number
            bot.discord.messages[str(number)] = payloads.message(number, channel, _GUILD)
            game = games.Stored(str(number), _GUILD, channel, Language.ENGLISH, match)
            key = games.create(connection, game, then).key
            games.move_to(connection, key, number, then, is_asked_for=True)
    await bot.start()
    return "A restart with 5,000 overdue games"


async def bystander() -> None:
    print("A bystander's computer, which thinks for 2 s; 40 to 120 ms a request")
    crowds: list[Callable[[Running], Awaitable[str]]] = [
        _one_channel,
        _many_channels,
        _dailies,
        _overdue,
    ]
    for crowd in crowds:
        async with started() as bot:
            rng = Random(0)
            bot.discord.lag = lambda rng=rng: rng.uniform(0.02, 0.06)
            name, began = await crowd(bot), time.perf_counter()
            worst, refused = await _watch(bot), len(bot.discord.limits.refused)
            drawn = sum(at > began for at in bot.discord.edited_at.values())
            print(f"  {name:35} worst {worst:.1f} s, {refused} 429s, {drawn} messages drawn")


async def short_turns() -> None:
    """Each of two people lets a turn of 5 s run out, once with tokens and once without."""
    for is_restarted in (False, True):
        async with started() as bot:
            discord = bot.discord
            matches = [
                await SeatedMatch.open(discord, [next(_PEOPLE), next(_PEOPLE)], turn_seconds=5)
                for _ in range(24)
            ]
            if is_restarted:
                await bot.kill()
                await asyncio.sleep(5)
                discord.edited_at.clear()
                await bot.start()
            seen = await asyncio.gather(*(_seconds_shown(bot, match) for match in matches))
            route = "the channel" if is_restarted else "tokens"
            print(f"24 games in a channel, through {route}: the shortest turn was shown", end=" ")
            print(f"for {min(seen):.1f} s of 5; {len(discord.limits.refused)} 429s")


async def _seconds_shown(bot: Running, match: SeatedMatch) -> float:
    """From the edit that shows the second turn, until that turn has run out."""

    async def after_moves(moves: int) -> float:
        while len(bot.stored(match.key).state.flips) < 2 * moves:  # noqa: ASYNC110
            await asyncio.sleep(0.2)
        return time.perf_counter()

    first = await after_moves(1)
    second = asyncio.create_task(after_moves(2))
    edited_at, message = bot.discord.edited_at, match.board["id"]
    await until(lambda: edited_at.get(message, 0) > first - 0.5, 600)
    shown = edited_at[message]
    return await second - shown


async def daily_rush() -> None:
    async with started() as bot:
        asked = [await bot.discord.command("puzzle daily", user=next(_PEOPLE)) for _ in range(200)]
        served = sum(bool(pictures(each)) for each in [await one.answer(60) for one in asked])
        slowest = max(each.delay or 0 for each in asked)
        print(f"200 people open a new daily: {served} get it, acknowledged within {slowest:.2f} s")
