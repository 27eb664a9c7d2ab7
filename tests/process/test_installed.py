"""The wheel, away from the checkout. Installing from a git URL builds this same wheel."""

import asyncio
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from tests.support.messages import text
from tests.support.running import Running, SeatedMatch
from tests.support.samples import WORKED_EXAMPLE

LAUNCH = "import bot.cli; print(bot.cli.__file__, flush=True); bot.cli.main()"


def unpack_wheel(folder):
    (wheel,) = WheelBuilder(str(Path(__file__).parents[2])).build(
        directory=str(folder), versions=["standard"]
    )
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(folder / "site")
    return str(folder / "site")


async def test_the_wheel_does_all_three_jobs(discord, tmp_path):
    site = await asyncio.to_thread(unpack_wheel, tmp_path)
    async with Running(
        discord, tmp_path, (sys.executable, "-c", LAUNCH, "run"), PYTHONPATH=site
    ) as bot:
        assert bot.log.startswith(site)
        assert "解は1つだけ" in text(
            await (await discord.command("solve-grid", locale="ja")).answer()
        )
        scored = await discord.command("score", file=("a", WORKED_EXAMPLE.encode()))
        assert "Player 1 wins" in text(await scored.answer())
        assert "to move" in text((await SeatedMatch.open(discord)).board)
