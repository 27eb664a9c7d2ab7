"""Getting at what people send: attachments, and the contents of messages."""

import asyncio
import re
from typing import NamedTuple

import discord

from bot.gateway.failures import NETWORK_ERRORS
from core import archive, text
from core.errors import InputError

DOWNLOAD_SECONDS = 10


class Material(NamedTuple):
    """A message's files and text, those of a message that it forwards included."""

    attachments: list[discord.Attachment]
    text: str

    @classmethod
    def of(cls, message: discord.Message) -> "Material":
        parts: list[discord.Message | discord.MessageSnapshot] = [
            message,
            *message.message_snapshots,
        ]
        words = "\n".join(re.sub(r"<@[!&]?\d+> ?", "", part.content) for part in parts)
        return cls([each for part in parts for each in part.attachments], words.strip("\n"))


async def download(attachment: discord.Attachment, *, may_be_zip: bool = False) -> bytes:
    """Too large a file is refused by its declared size, before a byte of it is fetched."""
    if may_be_zip and attachment.filename.lower().endswith(".zip"):
        archive.check_zip_size(attachment.size)
    elif attachment.size > text.MAX_TEXT_BYTES and (attachment.content_type or "").startswith(
        "image/"
    ):
        raise InputError("text-image")
    else:
        text.check_size(attachment.size)
    try:
        async with asyncio.timeout(DOWNLOAD_SECONDS):
            return await attachment.read()
    except NETWORK_ERRORS:
        raise InputError("bot-download", name=attachment.filename) from None
