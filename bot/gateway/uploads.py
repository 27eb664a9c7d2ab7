"""What grids and contest files have in common: they are kept a while, and they have names."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

import discord

from bot import clock
from bot.gateway.downloads import Material, download
from bot.gateway.replies import Reply
from bot.storage import uploads
from bot.ui import refusal
from core.errors import InputError

FileHandler = Callable[[str | bytes, str | None], Awaitable[None]]
"""Given a file's bytes and its name, or a message's text and None."""


async def keep(reply: Reply, key: str, data: bytes) -> None:
    run = reply.services.database.run
    await run(uploads.keep, key, reply.server_id, reply.user_id, data, clock.now())


async def find(reply: Reply, key: str) -> bytes:
    data = await reply.services.database.run(uploads.find, key)
    if data is None:
        raise InputError("bot-expired")
    return data


async def for_each(reply: Reply, material: Material, handle: FileHandler) -> None:
    """Answer each file of a message, or else the message's text."""
    for attachment in material.attachments:
        async with naming_errors(reply, attachment):
            reply.services.solving.check(reply.user_id)
            data = await download(attachment, may_be_zip=True, may_be_picture=True)
            await handle(data, attachment.filename)
    if not material.attachments:
        await handle(material.text, None)


@asynccontextmanager
async def naming_errors(reply: Reply, attachment: discord.Attachment) -> AsyncIterator[None]:
    """One of several files was refused: say which, and go on to the others."""
    try:
        yield
    except InputError as error:
        text = reply.say.remark(error.remark)
        await reply.send(refusal(reply.say("text-in-file", name=attachment.filename, text=text)))
