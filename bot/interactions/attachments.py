"""Download what people attach, within limits, and store it for the buttons on the answer."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext

import aiohttp
import discord
from pydantic import TypeAdapter

from bot.discord_api.failures import NETWORK_ERRORS
from bot.discord_api.message_content import MessageContent, RemoteFile
from bot.interactions.replies import InteractionReply, Reply
from bot.runtime import clock
from bot.storage import uploads
from bot.ui.components import MAX_TEXT, Screen, refusal
from bot.ui.translator import quote
from core.archive import MAX_ZIP_BYTES
from core.errors import InputError, Message, Refusals
from core.intake import Sent
from core.text import MAX_PICTURE_BYTES, MAX_TEXT_BYTES, MIB

SCREEN = TypeAdapter(tuple[Screen], config={"ser_json_bytes": "base64", "val_json_bytes": "base64"})
"""In a tuple, since pydantic takes no options for a bare dataclass."""
DOWNLOAD_SECONDS = 10
MAX_BYTES_TOGETHER = 25 * MIB
"""For a message's files other than pictures, which are all held at once to be paired."""
_USER_INSTALL_FOLLOW_UPS = 5
"""With only a user's install, Discord allows this many messages after the first."""
_Handler = Callable[[str | bytes], Awaitable[None]]


def room_for(reply: Reply, files: Sequence[RemoteFile]) -> AbstractAsyncContextManager[None]:
    """Reserve memory for these files. Download them, and finish with them, inside the block."""
    size = sum(map(_bytes_to_reserve, files))
    if size > MAX_BYTES_TOGETHER:
        raise InputError("text-too-large-together", limit=MAX_BYTES_TOGETHER // MIB)
    if not files:
        return nullcontext()
    reply.admit()
    return reply.services.memory.reserved(reply.user_id, size)


@asynccontextmanager
async def downloaded(reply: Reply, file: RemoteFile) -> AsyncIterator[bytes]:
    """Reserve memory for one file, and yield its bytes."""
    async with room_for(reply, [file]):
        yield await download(reply, file)


async def download(reply: Reply, file: RemoteFile) -> bytes:
    """Return a file's bytes, or raise `InputError` if it is too large or cannot be fetched."""
    reply.uses(uploads.Origin(is_spoiler=file.is_spoiler))
    limit, too_large = _limit(file)
    if (file.size or 0) > limit:
        raise InputError(too_large, limit=limit // MIB)
    try:
        async with asyncio.timeout(DOWNLOAD_SECONDS):
            if file.size is not None:
                return await reply.services.client.http.get_from_cdn(file.url)
            data = await _download_at_most(limit + 1, file.url)
    except NETWORK_ERRORS:
        raise InputError("bot-download", name=file.name) from None
    if len(data) > limit:
        raise InputError(too_large, limit=limit // MIB)
    return data


async def _download_at_most(size: int, url: str) -> bytes:
    """Read only the first `size` bytes, where discord.py would read to the end."""
    async with aiohttp.request("GET", url, raise_for_status=True) as response:
        try:
            return await response.content.readexactly(size)
        except asyncio.IncompleteReadError as shorter:
            return shorter.partial


def _bytes_to_reserve(file: RemoteFile) -> int:
    limit, _ = _limit(file)
    if file.size is None:
        return limit
    return file.size if file.size <= limit else 0


def _limit(file: RemoteFile) -> tuple[int, str]:
    """Return the size limit for this type of file, and the message for a larger one."""
    if file.is_picture:
        return MAX_PICTURE_BYTES, "picture-too-large"
    if file.name.lower().endswith(".zip"):
        return MAX_ZIP_BYTES, "text-zip-too-large"
    if file.media_type == "application/pdf":
        return MAX_TEXT_BYTES, "text-pdf"
    return MAX_TEXT_BYTES, "text-too-large"


async def keep(reply: Reply, kind: uploads.UploadKind, key: str, data: bytes) -> None:
    """Store data for the buttons on an answer, with the origin of the request."""
    upload = uploads.Upload(reply.server_id, reply.user_id, data, reply.origin)
    await reply.run(uploads.keep, kind, key, upload, clock.now())


async def find(reply: Reply, kind: uploads.UploadKind, key: str) -> bytes:
    """Return a stored upload, or raise `InputError` if it has expired."""
    if not (upload := await reply.run(uploads.find, kind, key)):
        raise InputError("bot-expired")
    reply.uses(upload.origin)
    return upload.data


def read(reply: Reply, message: discord.Message) -> MessageContent:
    """Return what a message holds, noting whose data it is, and whether it has a spoiler."""
    if not message.author.bot:
        reply.uses(uploads.Origin(frozenset({message.author.id})))
    reply.uses(uploads.Origin(is_spoiler=message.content.count("||") >= 2))
    return MessageContent.of(message)


@asynccontextmanager
async def refusing(reply: Reply) -> AsyncIterator[Refusals]:
    """Collect the files that are refused in the block, and then name them in one message."""
    refusals, tr = Refusals(), reply.tr
    yield refusals
    lines = (
        tr("text-in-file", name=name, text=tr.message(message)) if name else tr.message(message)
        for name, message in refusals
    )
    if text := "\n".join(dict.fromkeys(lines)):
        await reply.send(refusal(text[:MAX_TEXT]))


async def fetch(reply: Reply, content: MessageContent, refusals: Refusals) -> Sent:
    """Download a message's files, noting each that fails. Call it inside `room_for`."""
    files = []
    for file in content.files:
        with refusals.about(file.name):
            files.append((file.name, await download(reply, file)))
    return Sent(files, content.text)


async def hand_to(handle: _Handler, reply: Reply, file: RemoteFile, refusals: Refusals) -> None:
    """Download one file and pass it to `handle`. Its bytes are freed before the next waits."""
    with refusals.about(file.name):
        async with downloaded(reply, file) as data:
            await handle(data)


async def for_each(reply: InteractionReply, content: MessageContent, handle: _Handler) -> None:
    """Answer each file of a message, or else the message's text."""
    if not (files := content.files):
        await handle(content.text)
        return
    most = _USER_INSTALL_FOLLOW_UPS if reply.is_user_install else len(files)
    reply.admit()
    async with refusing(reply) as refusals:
        for file in files[:most]:
            await hand_to(handle, reply, file, refusals)
        if left := reply.tr.list(quote(each.name) for each in files[most:]):
            refusals.append((None, Message("text-files-left", arguments={"names": left})))


async def keep_screen(reply: Reply, key: str, screen: Screen) -> None:
    """Store a private answer, for the asker to open with a button."""
    await keep(reply, uploads.UploadKind.SCREEN, key, SCREEN.dump_json((screen,)))
