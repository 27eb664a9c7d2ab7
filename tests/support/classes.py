"""A whole class that hands in to the real `masume run` at the same moment."""

import asyncio

from tests.support.learners import outputs_of
from tests.support.messages import buttons, text
from tests.support.running import until
from tests.support.samples import zipped
from tests.support.standin import EPHEMERAL


async def hand_in_together(discord, size):
    """Return what each learner was told, and the post."""
    made = await discord.command("make-tests", seed=3)
    await made.answer()
    post, file = made.message, ("mine.zip", zipped(outputs_of("pairs", "out")))
    form = buttons(post)["Submit outputs"]["custom_id"].replace("hand-in", "handed-in")
    await asyncio.gather(*(discord.submit_file(post, form, file, 1000 + n) for n in range(size)))

    def told():
        return [text(each) for each in discord.messages.values() if each["flags"] & EPHEMERAL]

    await until(lambda: len(told()) == size, seconds=60)
    return told(), post
