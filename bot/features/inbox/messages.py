"""Plain messages: a direct message, a mention, or an upload in a drop channel."""

from contextlib import suppress
from functools import partial

import discord

from bot.features.help.screens import help_page
from bot.features.score import commands as score
from bot.features.score import jobs
from bot.features.solve import commands as solve
from bot.gateway import uploads
from bot.gateway.downloads import Material, download
from bot.gateway.replies import MessageReply, Reply, answering
from bot.services import Services
from bot.storage.database import StorageError
from core.errors import InputError
from core.text import file_kind


async def read(services: Services, message: discord.Message) -> None:
    if message.author.bot or message.is_system():
        return
    if _is_for_us(services, message):
        async with answering(MessageReply(services, message)) as reply:
            await _answer(reply, Material.of(message))
    elif message.attachments and await _is_in_drop_channel(services, message):
        async with answering(MessageReply(services, message)) as reply:
            await _score_dropped(reply, message.attachments)


def _is_for_us(services: Services, message: discord.Message) -> bool:
    """A reply that merely pings the bot is talk about an answer, unless it has a file."""
    me = services.client.user
    if message.guild is None:
        return True
    is_pinged = me in message.mentions
    return is_pinged and bool(message.attachments or (me and me.id in message.raw_mentions))


async def _is_in_drop_channel(services: Services, message: discord.Message) -> bool:
    if services.settings.message_content and message.guild:
        with suppress(StorageError):
            preferred = await services.servers.preferences(message.guild.id)
            return message.channel.id in preferred.drop_channels
    return False


async def _answer(reply: Reply, material: Material) -> None:
    if material.attachments or any(map(str.isdigit, material.text)):
        await score.judge_pairs_then(reply, material, partial(_sort_out, reply))
    else:
        await reply.send(help_page(reply.say, reply.services.settings.support_url))


async def _sort_out(reply: Reply, data: str | bytes, name: str | None) -> None:
    is_picture = isinstance(data, bytes) and file_kind(data) == "image"
    if not is_picture and await reply.services.solving.run(
        reply.user_id, jobs.is_for_scoring, data
    ):
        await score.score_data(reply, data, name)
    else:
        await solve.answer(reply, data)


async def _score_dropped(reply: Reply, attachments: list[discord.Attachment]) -> None:
    """Nobody addressed the bot, so anything but a contest file is left alone without a word."""
    for attachment in attachments:
        if (attachment.content_type or "").startswith(("image/", "video/", "audio/")):
            continue
        with suppress(InputError):
            data = await download(attachment, may_be_zip=True)
            if await reply.services.solving.run(reply.user_id, jobs.holds_cases, data):
                async with uploads.naming_errors(reply, attachment):
                    await score.score_data(reply, data, attachment.filename)
