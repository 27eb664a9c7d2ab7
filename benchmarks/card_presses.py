"""What a press on a card costs the real `masume run`, beside the bot of another checkout."""

import argparse
import asyncio
from pathlib import Path
from statistics import mean

from benchmarks.hosting import flat_out, seated, started

TABLES, ROUNDS, PRESSES = 20, 6, 500


async def compare(other: Path) -> None:
    """The bots take turns, so that the machine's changing speed affects them alike."""
    async with started(PYTHONPATH=str(other)) as theirs, started() as ours:
        bots = [(bot, [each.press for each in await seated(bot, TABLES)]) for bot in (theirs, ours)]
        rounds = [[(await flat_out(*bot, PRESSES))[1] for bot in bots] for _ in range(1 + ROUNDS)]
    before, after = map(mean, zip(*rounds[1:], strict=True))  # The first fills the caches.
    print(f"{other}: {before:.2f} ms of CPU a press. Here: {after:.2f} ms, {after / before:.2f}×")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    asyncio.run(compare(parser.parse_args().checkout.resolve()))
