"""The largest uploads that are allowed, as many as a message can hold."""

import io
import re
from pathlib import Path

from PIL import Image

from core.text import MAX_PICTURE_BYTES
from tests.support.running import until


async def peak_under_heavy_pictures(bot, people, messages, pictures=10):
    """The most bytes that the main process has held, once every message is answered. Linux only."""
    blank, discord, users = io.BytesIO(), bot.discord, range(5000, 5000 + people)
    Image.new("L", (9, 9)).save(blank, "PNG")
    heavy = ("heavy.png", blank.getvalue().ljust(MAX_PICTURE_BYTES))
    for user in [*users] * messages:
        await discord.write_directly("", *[heavy] * pictures, user=user)
    await until(lambda: all(len(discord.in_channel(user)) == messages for user in users), 120)
    return _peak(bot.process.pid)


def _peak(pid):
    return 1024 * int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1])
