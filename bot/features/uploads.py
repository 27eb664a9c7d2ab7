"""What grids and contest files have in common: they are kept a while, and they have names."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from bot.screens.general import refusal
from bot.shell import clock
from bot.shell.replies import Reply
from bot.storage import uploads
from core.errors import InputError


async def keep(reply: Reply, key: str, data: bytes) -> None:
    run = reply.services.database.run
    await run(uploads.keep, key, reply.server_id, reply.user_id, data, clock.now())


async def find(reply: Reply, key: str) -> bytes:
    data = await reply.services.database.run(uploads.find, key)
    if data is None:
        raise InputError("bot-expired")
    return data


@asynccontextmanager
async def naming_errors(reply: Reply, attachment: discord.Attachment) -> AsyncIterator[None]:
    """One of several files was refused: say which, and go on to the others."""
    try:
        yield
    except InputError as error:
        text = reply.say.remark(error.remark)
        await reply.send(refusal(reply.say("text-in-file", name=attachment.filename, text=text)))
