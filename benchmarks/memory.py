"""What all of `masume run`'s processes hold together, and what the first request waits.

The resident size (RSS) counts a shared library once for each process that uses it, and the
proportional size (PSS) counts it once in all.
"""

import asyncio
import time

import psutil

from benchmarks.hosting import started
from bot.terminal.samples import screenshot
from tests.support.running import Running

IDLE_SECONDS = 120


def report(when: str, bot: Running) -> None:
    main = psutil.Process(bot.process.pid)
    sizes = [each.memory_full_info() for each in (main, *main.children(recursive=True))]
    rss, pss = sum(each.rss for each in sizes) / 1e6, sum(each.pss for each in sizes) / 1e6
    print(f"{when:32}{rss:4.0f} MB resident, {pss:4.0f} MB proportional, {len(sizes)} processes")


async def wait_for(bot: Running, command: str, **options: object) -> float:
    began = time.perf_counter()
    await (await bot.discord.command(command, **options)).answer()
    return time.perf_counter() - began


async def main() -> None:
    picture = "a.png", screenshot()
    async with started() as bot:
        await asyncio.sleep(5)
        report("At start", bot)
        first = await wait_for(bot, "solve-grid", file=picture)
        print(f"The first picture is answered in {first:.2f} s")
        await asyncio.gather(*(wait_for(bot, "solve-grid", file=picture, user=n) for n in (7, 8)))
        report("After three screenshots", bot)
        print(f"The first new puzzle opens in {await wait_for(bot, 'puzzle new'):.2f} s")
        await asyncio.sleep(IDLE_SECONDS)
        report("Two minutes later", bot)


if __name__ == "__main__":
    asyncio.run(main())
