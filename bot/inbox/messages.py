"""Plain messages: a direct message, a mention, a reply, or an upload in a drop channel."""

from contextlib import suppress

import discord
from cachetools import LRUCache

from bot import clock
from bot.features.help.screens import help_page
from bot.gateway.material import Attached, Material, components_of
from bot.inbox.handing import Context, hand_over, score_dropped
from bot.replying import keeping
from bot.replying.answering import answering
from bot.replying.replies import MessageReply, Reply
from bot.services import Services
from bot.storage.database import StorageError
from core.contest.contents import output_in
from core.errors import InputError
from core.grid.corrections import is_only_about_cells

_TALK = "image/gif", "video/", "audio/"
"""Kinds of attachment that people react with, and that Masume cannot read."""
_REMEMBERED = 5000
_RECENT_SECONDS = 120
"""An edit may reach us this late, after the gateway has resumed."""

_answered: LRUCache[int, int] = LRUCache(_REMEMBERED)
"""The gist of each message lately answered, so that an edit is answered only if it changes that."""


async def read(services: Services, message: discord.Message) -> None:
    if message.author.bot or message.is_system():
        return
    if _is_for_us(services, message):
        _answered[message.id] = _gist(message)
        async with answering(MessageReply(services, message)) as reply:
            await _answer(reply, message)
    elif message.attachments and await _is_in_drop_channel(services, message):
        _answered[message.id] = _gist(message)
        async with answering(MessageReply(services, message)) as reply:
            await score_dropped(reply, Material.of(message))


async def reread(services: Services, message: discord.Message) -> None:
    """Discord also reports pins and link previews as edits, and repeats updates of old ones."""
    is_recent = message.edited_at and message.edited_at.timestamp() > clock.now() - _RECENT_SECONDS
    if is_recent and not message.pinned and _answered.get(message.id) != _gist(message):
        await read(services, message)


def _gist(message: discord.Message) -> int:
    """Its files and its text. Beside files, lines without a number are only talk."""
    files, text = Material.of(message)
    lines = [line for line in text.splitlines() if not files or any(map(str.isdigit, line))]
    return hash((*(each.name for each in files), *lines))


def _is_for_us(services: Services, message: discord.Message) -> bool:
    """A reply that merely pings the bot is talk about an answer, unless it brings something."""
    me, guild = services.client.user, message.guild
    if guild is None or (me and me.id in message.raw_mentions):
        return True
    # The invitation makes a role with the bot's name, and the picker offers both.
    if guild.self_role and guild.self_role in message.role_mentions:
        return True
    context = _context(services, message)
    has_file = any(
        not Attached.of(each).media_type.startswith(_TALK) for each in message.attachments
    )
    if context.input_key:
        return has_file or output_in(message.content) is not None
    if context.grid_key and is_only_about_cells(message.content):
        return True
    return me in message.mentions and has_file


async def _is_in_drop_channel(services: Services, message: discord.Message) -> bool:
    if services.settings.message_content and message.guild:
        with suppress(StorageError):
            preferred = await services.servers.preferences(message.guild.id)
            here = {message.channel.id, getattr(message.channel, "parent_id", None)}
            return not here.isdisjoint(preferred.drop_channels)
    return False


async def _answer(reply: Reply, message: discord.Message) -> None:
    if before := _replied_to(message):
        keeping.read(reply, before)
    async with keeping.refusing(reply) as refusals:
        context = _context(reply.services, message)
        if await hand_over(reply, Material.of(message), context, refusals):
            return
    if _is_hidden(reply.services, before or message):
        raise InputError("text-hidden-reply" if before else "text-hidden")
    await reply.send(help_page(reply.say, reply.services.support))


def _context(services: Services, message: discord.Message) -> Context:
    """Of the bot's own messages, only their tests and what their buttons stand for count."""
    if not (before := _replied_to(message)):
        return Context(Material([]))
    material = Material.of(before)
    if before.author != services.client.user:
        return Context(material)
    tests = Material([each for each in material.files if each.name == "tests.zip"])
    grid_key = _key_of("grid-more", before) or _key_of("grid-", before)  # After any hint shown.
    return Context(tests, True, _key_of("score-check", before), grid_key)


def _is_hidden(services: Services, message: discord.Message) -> bool:
    """Without the Message Content intent, Discord blanks what does not mention the bot itself."""
    is_blank = not (message.content or message.attachments or message.components)
    return is_blank and bool(message.guild) and not services.settings.message_content


def _replied_to(message: discord.Message) -> discord.Message | None:
    before = message.reference and message.reference.resolved
    return before if isinstance(before, discord.Message) else None


def _key_of(routes: str, message: discord.Message) -> str | None:
    """The upload behind the first control whose route starts so."""
    for component in components_of(message):
        route, *arguments = (getattr(component, "custom_id", None) or "").split(":")
        if route.startswith(routes) and arguments:
            return arguments[0]
    return None
