"""Getting at what people send: attachments, and the contents of messages."""

import asyncio
import mimetypes
import re
from typing import NamedTuple

import discord

from bot.gateway.failures import NETWORK_ERRORS
from core import archive, text
from core.errors import InputError

DOWNLOAD_SECONDS = 10
MAX_PICTURE_BYTES = 20 * text.MIB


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


def is_picture(attachment: discord.Attachment) -> bool:
    """By what Discord or the name says. Only the bytes can confirm it."""
    kind = attachment.content_type or mimetypes.guess_type(attachment.filename)[0] or ""
    return kind.startswith("image/") or attachment.filename.lower().endswith(".webp")


async def download(
    attachment: discord.Attachment, *, may_be_zip: bool = False, may_be_picture: bool = False
) -> bytes:
    """Too large a file is refused by its declared size, before a byte of it is fetched."""
    if may_be_zip and attachment.filename.lower().endswith(".zip"):
        archive.check_zip_size(attachment.size)
    elif may_be_picture and is_picture(attachment):
        if attachment.size > MAX_PICTURE_BYTES:
            raise InputError("text-picture-too-large", limit=MAX_PICTURE_BYTES // text.MIB)
    elif attachment.size > text.MAX_TEXT_BYTES and is_picture(attachment):
        raise InputError("text-image")
    else:
        text.check_size(attachment.size)
    try:
        async with asyncio.timeout(DOWNLOAD_SECONDS):
            return await attachment.read()
    except NETWORK_ERRORS:
        raise InputError("bot-download", name=attachment.filename) from None
