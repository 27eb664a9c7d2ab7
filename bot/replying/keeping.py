"""What grids and contest files have in common: each is fetched or refused by name, and kept."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

import discord

from bot import clock
from bot.gateway.material import Attached, Material
from bot.locales import quote
from bot.replying.downloads import download, downloaded
from bot.replying.replies import InteractionReply, Reply
from bot.storage import uploads
from bot.storage.uploads import Origin, UploadKind
from bot.ui import MAX_TEXT, refusal
from core.errors import InputError, Refusals, Remark
from core.intake import Sent

_GUESTS_FOLLOW_UPS = 5
"""With only a user's install, Discord allows this many messages after the first."""


async def keep(reply: Reply, kind: UploadKind, key: str, data: bytes) -> None:
    whose = reply.server_id, reply.user_id
    await reply.run(uploads.keep, kind, key, *whose, data, clock.now(), reply.origin)


async def find(reply: Reply, kind: UploadKind, key: str) -> bytes:
    if not (upload := await reply.run(uploads.find, kind, key)):
        raise InputError("bot-expired")
    reply.uses(upload.origin)
    return upload.data


def read(reply: Reply, message: discord.Message) -> Material:
    """Return what a message holds, noting that it is its author's data."""
    if not message.author.bot:
        reply.uses(Origin(frozenset({message.author.id})))
    return Material.of(message)


@asynccontextmanager
async def refusing(reply: Reply) -> AsyncIterator[Refusals]:
    refusals, say = Refusals(), reply.say
    yield refusals
    lines = (
        say("text-in-file", name=name, text=say.remark(remark)) if name else say.remark(remark)
        for name, remark in refusals.found
    )
    if text := "\n".join(dict.fromkeys(lines)):
        await reply.send(refusal(text[:MAX_TEXT]))


async def fetch(reply: Reply, material: Material, refusals: Refusals) -> Sent:
    """Call it inside `room_for`."""
    files = []
    for file in material.files:
        with refusals.about(file.name):
            files.append((file.name, await download(reply, file)))
    return Sent(files, material.text)


async def hand_to(
    handle: Callable[[bytes], Awaitable[None]], reply: Reply, file: Attached, refusals: Refusals
) -> None:
    """In a function of its own, the bytes are let go before the next file waits for room."""
    with refusals.about(file.name):
        async with downloaded(reply, file) as data:
            await handle(data)


async def for_each(
    reply: Reply, material: Material, handle: Callable[[str | bytes], Awaitable[None]]
) -> None:
    """Answer each file of a message, or else the message's text."""
    if not material.files:
        await handle(material.text)
        return
    files = material.files
    is_guest = isinstance(reply, InteractionReply) and reply.is_guest
    most = _GUESTS_FOLLOW_UPS if is_guest else len(files)
    reply.admit()
    async with refusing(reply) as refusals:
        for file in files[:most]:
            await hand_to(handle, reply, file, refusals)
        if left := reply.say.list(quote(each.name) for each in files[most:]):
            refusals.found.append((None, Remark("text-files-left", facts={"names": left})))
