"""The real `masume run` under load, over the loopback stand-in, beside a bare bot."""

import argparse
import asyncio
import itertools
import sys
import time
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from random import Random
from statistics import harmonic_mean, mean, quantiles
from typing import Any

import psutil

from benchmarks.ageing import ageing
from benchmarks.crowds import bystander, daily_rush, short_turns
from benchmarks.hosting import GUILDS, flat_out, seated, started, store_games
from benchmarks.puzzle_presses import puzzles
from tests.support.crashes import kill_during_play
from tests.support.grids import hard_grid
from tests.support.heavy import peak_under_heavy_pictures
from tests.support.programs import Postgres

FLOOR = (sys.executable, str(Path(__file__).with_name("floor.py")))


async def rate() -> None:
    """The bots take turns, so that the machine's changing speed affects them all alike."""
    async with AsyncExitStack() as stack:
        postgres = Postgres()
        stack.callback(postgres.remove)
        floor = await stack.enter_async_context(started(FLOOR))
        discord = floor.discord
        boards = [await (await discord.command("start", guild=guild)).answer() for guild in GUILDS]

        async def press(board: dict[str, Any]) -> None:
            await (await discord.press(board, "A1")).answer()

        entrants = {"floor": (floor, [partial(press, board) for board in boards])}
        setups: dict[str, dict[str, Any]] = {
            "SQLite, 10,000 games stored": {"fill": partial(store_games, count=10_000)},
            "SQLite, 100,000 games stored": {"fill": partial(store_games, count=100_000)},
            "PostgreSQL, same machine": {"DATABASE_URL": postgres.new_database()},
        }
        for name, options in setups.items():
            bot = await stack.enter_async_context(started(**options))
            entrants[name] = bot, [each.press for each in await seated(bot, 50)]
        rounds = [[await flat_out(*each, 1500) for each in entrants.values()] for _ in range(6)]

    print("50 busy tables, 9,000 presses each")
    speeds = [harmonic_mean([speed for speed, _ in own]) for own in zip(*rounds, strict=True)]
    for name, speed, own in zip(entrants, speeds, zip(*rounds, strict=True), strict=True):
        cost = mean(cost for _, cost in own)
        print(
            f"  {name:29}{speed:5.0f} a second  {speed / speeds[0]:.2f}×  {cost:.2f} ms of CPU each"
        )


async def latency() -> None:
    async with started() as bot:
        tables, solves = await seated(bot, 1000), []
        grids = [hard_grid(seed).encode() for seed in range(12)]
        for user, grid in enumerate(grids, 7000):
            solves.append(await bot.discord.command("solve-grid", user=user, file=("a.txt", grid)))
        before = [sum(worker.cpu_times()[:2]) for worker in bot.workers()]
        began, pressing = time.perf_counter(), []
        for number, table in zip(range(3000), itertools.cycle(tables)):
            await asyncio.sleep(began + number / 100 - time.perf_counter())
            pressing.append(asyncio.create_task(table.press()))
        delays = [each.delay * 1000 for each in await asyncio.gather(*pressing)]
        assert sum(not each.answered.is_set() for each in solves) >= 2, "a worker went idle"
        busy = sum(sum(worker.cpu_times()[:2]) for worker in bot.workers()) - sum(before)
        late = sum(each.delay is None for each in solves) + sum(delay > 3000 for delay in delays)
        centiles = quantiles(delays, n=100)
        print(f"1,000 games, 100 presses a second for 30 s, solvers using {busy / 30:.1f} cores")
        print(
            f"  median {centiles[49]:.0f} ms, p99 {centiles[98]:.0f} ms,",
            f"worst {max(delays):.0f} ms, late {late}",
        )


async def memory() -> None:
    async with started() as bot:
        await (await bot.discord.command("puzzle new", rows=12)).answer()
        presses, sizes = [each.press for each in await seated(bot, 50)], []
        for _ in range(5):
            await flat_out(bot, presses, 10_000)
            sizes.append(psutil.Process(bot.process.pid).memory_info().rss / 1e6)
        print("Main process after each 10,000 presses, MB:", *(f"{size:.1f}" for size in sizes))


async def uploads() -> None:
    for people, messages in ((1, 5), (10, 1)):
        async with started() as bot:
            peak = await peak_under_heavy_pictures(bot, people, messages)
            print(f"{people} × {messages} messages of ten 20 MiB pictures: {peak / 1e6:.0f} MB")


async def kills() -> None:
    async with started() as bot:
        shown, unshown = await kill_during_play(bot.discord, bot, Random(0), kills=100)
        print(f"100 kills: all {shown} shown flips kept, none twice;", end=" ")
        print(f"{unshown} more were saved but not yet shown; every board recovered")


if __name__ == "__main__":
    of_one_bot = rate, puzzles, ageing, latency, memory, uploads, kills
    parts = {each.__name__: each for each in (*of_one_bot, bystander, short_turns, daily_rush)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="|".join(parts), default=parts)
    for name in parser.parse_args().parts:
        asyncio.run(parts[name]())
