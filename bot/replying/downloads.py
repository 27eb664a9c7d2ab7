"""Fetching what people send. Its size is checked, and counted against memory, beforehand."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext

import aiohttp

from bot.gateway.failures import NETWORK_ERRORS
from bot.gateway.material import Attached
from bot.replying.replies import Reply
from bot.storage.uploads import Origin
from core.archive import MAX_ZIP_BYTES
from core.errors import InputError
from core.text import MAX_PICTURE_BYTES, MAX_TEXT_BYTES, MIB

DOWNLOAD_SECONDS = 10
MOST_BYTES_TOGETHER = 25 * MIB
"""For a message's files other than pictures, which are all held at once to be paired."""


def room_for(reply: Reply, files: Sequence[Attached]) -> AbstractAsyncContextManager[None]:
    """Download these files inside it, and be done with their bytes before leaving it."""
    size = sum(map(_bytes_held, files))
    if size > MOST_BYTES_TOGETHER:
        raise InputError("text-too-large-together", limit=MOST_BYTES_TOGETHER // MIB)
    if not files:
        return nullcontext()
    reply.admit()
    return reply.services.memory.reserved(reply.user_id, size)


@asynccontextmanager
async def downloaded(reply: Reply, file: Attached) -> AsyncIterator[bytes]:
    async with room_for(reply, [file]):
        yield await download(reply, file)


async def download(reply: Reply, file: Attached) -> bytes:
    reply.uses(Origin(is_spoiler=file.is_spoiler))
    limit, too_large = _limit(file)
    if (file.size or 0) > limit:
        raise InputError(too_large, limit=limit // MIB)
    try:
        async with asyncio.timeout(DOWNLOAD_SECONDS):
            if file.size is not None:
                return await reply.services.client.http.get_from_cdn(file.url)
            data = await _at_most(limit + 1, file.url)
    except NETWORK_ERRORS:
        raise InputError("bot-download", name=file.name) from None
    if len(data) > limit:
        raise InputError(too_large, limit=limit // MIB)
    return data


async def _at_most(size: int, url: str) -> bytes:
    """discord.py would read to the end, however far that is."""
    async with aiohttp.request("GET", url, raise_for_status=True) as response:
        try:
            return await response.content.readexactly(size)
        except asyncio.IncompleteReadError as shorter:
            return shorter.partial


def _bytes_held(file: Attached) -> int:
    limit, _ = _limit(file)
    if file.size is None:
        return limit
    return file.size if file.size <= limit else 0


def _limit(file: Attached) -> tuple[int, str]:
    """The most bytes for this type of file, and the refusal of a larger one."""
    if file.is_picture:
        return MAX_PICTURE_BYTES, "picture-too-large"
    if file.name.lower().endswith(".zip"):
        return MAX_ZIP_BYTES, "text-zip-too-large"
    if file.media_type == "application/pdf":
        return MAX_TEXT_BYTES, "text-pdf"
    return MAX_TEXT_BYTES, "text-too-large"
