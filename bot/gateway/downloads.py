"""Getting at what people send: attachments, and the contents of messages."""

import asyncio
import mimetypes
import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import discord

from bot.gateway.failures import NETWORK_ERRORS
from core import archive, text
from core.errors import InputError

DOWNLOAD_SECONDS = 10

_MENTION = re.compile(r"<@[!&]?\d+> ?")  # <@123>    <@&456>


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
        words = "\n".join(_MENTION.sub("", part.content) for part in parts)
        files = [each for part in parts for each in part.attachments]
        shown = [each for part in parts for each in components_of(part)]
        for file in (each for each in shown if isinstance(each, discord.FileComponent)):
            if all(each.id != file.media.attachment_id for each in files):
                files.append(_as_attachment(file, message))
        return cls(files, words.strip("\n"))


def components_of(
    message: discord.Message | discord.MessageSnapshot,
) -> Iterator[discord.Component]:
    """Those inside rows and containers too."""
    waiting: list[discord.Component] = [*message.components]
    while waiting:
        yield (component := waiting.pop(0))
        waiting += getattr(component, "children", ())


def form_files(interaction: discord.Interaction[Any]) -> list[discord.Attachment]:
    """discord.py resolves a form's files only for forms that it keeps in memory."""
    data: dict[str, Any] = dict(interaction.data or {})
    uploaded = data.get("resolved", {}).get("attachments", {}).values()
    return [discord.Attachment(data=each, state=interaction._state) for each in uploaded]


def _as_attachment(file: discord.FileComponent, message: discord.Message) -> discord.Attachment:
    """A file that a component shows, such as the bot's own, is left out of `attachments`."""
    url = file.media.url
    data: Any = {
        "id": file.media.attachment_id or 0,
        "filename": file.name or PurePosixPath(urlsplit(url).path).name,
        "size": file.size or 0,
        "url": url,
        "proxy_url": url,
    }
    return discord.Attachment(data=data, state=message._state)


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
        if attachment.size > text.MAX_PICTURE_BYTES:
            raise InputError("text-picture-too-large", limit=text.MAX_PICTURE_BYTES // text.MIB)
    elif attachment.size > text.MAX_TEXT_BYTES and is_picture(attachment):
        raise InputError("text-image")
    else:
        text.check_size(attachment.size)
    try:
        async with asyncio.timeout(DOWNLOAD_SECONDS):
            return await attachment.read()
    except NETWORK_ERRORS:
        raise InputError("bot-download", name=attachment.filename) from None
