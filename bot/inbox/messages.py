"""Plain messages: a direct message, a mention, a reply, or an upload in a drop channel."""

from collections import OrderedDict
from contextlib import suppress

import discord

from bot import clock
from bot.features.help.screens import help_page
from bot.features.score import messages as score
from bot.features.score.message_jobs import Asked, Sent
from bot.features.score.sorting import Item
from bot.features.solve import commands as solve
from bot.gateway.material import Attached, Material, components_of
from bot.replying import keeping
from bot.replying.answering import answering
from bot.replying.downloads import downloaded, room_for
from bot.replying.keeping import Refusals
from bot.replying.replies import MessageReply, Reply
from bot.services import Services
from bot.storage.database import StorageError
from bot.storage.uploads import UploadKind
from core.contest.contents import output_in
from core.errors import InputError, Remark

_REMEMBERED = 5000
_RECENT_SECONDS = 120
"""An edit may reach us this late, after the gateway has resumed."""

_answered: OrderedDict[int, int] = OrderedDict()
"""The gist of each message lately answered, so that an edit is answered only if it changes that."""


async def read(services: Services, message: discord.Message) -> None:
    if message.author.bot or message.is_system():
        return
    if _is_for_us(services, message):
        _remember(message)
        async with answering(MessageReply(services, message)) as reply:
            await _answer(reply, message)
    elif message.attachments and await _is_in_drop_channel(services, message):
        _remember(message)
        async with answering(MessageReply(services, message)) as reply:
            await _score_dropped(reply, Material.of(message))


async def reread(services: Services, message: discord.Message) -> None:
    """Discord also reports pins and link previews as edits, and repeats updates of old ones."""
    is_recent = message.edited_at and message.edited_at.timestamp() > clock.now() - _RECENT_SECONDS
    if is_recent and not message.pinned and _answered.get(message.id) != _gist(message):
        await read(services, message)


def _remember(message: discord.Message) -> None:
    _answered[message.id] = _gist(message)
    if len(_answered) > _REMEMBERED:
        _answered.popitem(last=False)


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
    before = _replied_to(message)
    if before and before.author == me and _input_key(before):
        return bool(message.attachments) or output_in(message.content) is not None
    return me in message.mentions and bool(message.attachments)


async def _is_in_drop_channel(services: Services, message: discord.Message) -> bool:
    if services.settings.message_content and message.guild:
        with suppress(StorageError):
            preferred = await services.servers.preferences(message.guild.id)
            return message.channel.id in preferred.drop_channels
    return False


async def _answer(reply: Reply, message: discord.Message) -> None:
    before = _replied_to(message)
    is_ours = before is not None and before.author == reply.services.client.user
    async with keeping.refusing(reply) as refusals:
        material = Material.of(message)
        context = _context(reply, before, material) if before else Material([])
        if material.files or context.files:
            reply.admit()
        # A picture in reply to a result is a screenshot of an output, and not a grid.
        key = _input_key(before) if before and is_ours else None
        pictures = [] if key else _pictures(material)
        others = material._replace(files=[each for each in material.files if each not in pictures])
        held = [each for each in (*material.files, *context.files) if not each.is_picture]
        async with room_for(reply, held):
            sent = await score.fetch(reply, others, refusals)
            if key:
                earlier = Sent([Item("", await keeping.find(reply, UploadKind.CONTEST_INPUT, key))])
            else:
                told = Refusals() if material.files else refusals
                earlier = await score.fetch(reply, _without_media(context), told)
            if pictures:
                sent = Sent(sent.files, sent.text if sent.files else "")
            is_scored = False
            grids: list[Item] = []
            if sent.files or earlier != Sent() or any(map(str.isalnum, sent.text)):
                is_scored, grids = await score.answer(
                    reply, Asked.ANYTHING, sent, refusals, earlier, is_ours=is_ours
                )
            for name, data in grids:
                with refusals.about(name):
                    await solve.answer(reply, data)
        if not (is_scored or grids or pictures):
            pictures = _pictures(context)
        for picture in pictures:
            with refusals.about(picture.name):
                async with downloaded(reply, picture) as data:
                    await solve.answer(reply, data)
        if is_scored or grids or pictures or refusals.found:
            return
        if _is_hidden(reply.services, before or message):
            refusals.found.append((None, Remark("text-hidden-reply" if before else "text-hidden")))
        else:
            await reply.send(help_page(reply.say, reply.services.support))


def _context(reply: Reply, before: discord.Message, own: Material) -> Material:
    """What the message replied to holds. Of the bot's own, that is only its tests."""
    material = Material.of(before)
    if before.author == reply.services.client.user:
        return Material([each for each in material.files if each.name == "tests.zip"])
    return _without_media(material) if own.files else material


def _pictures(material: Material) -> list[Attached]:
    return [each for each in material.files if each.is_picture]


async def _score_dropped(reply: Reply, material: Material) -> None:
    """Nobody addressed the bot, so anything but a contest file is left alone without a word."""
    try:
        material = _without_media(material)
        async with room_for(reply, material.files):
            sent = await score.fetch(reply, material, Refusals())
            if sent.files:
                async with keeping.refusing(reply) as refusals:
                    await score.answer(reply, Asked.NOTHING, sent, refusals)
    except InputError:  # Too busy, and the files may have been nothing of ours.
        pass


def _is_hidden(services: Services, message: discord.Message) -> bool:
    """Without the Message Content intent, Discord blanks what does not mention the bot itself."""
    is_blank = not (message.content or message.attachments or message.components)
    return is_blank and bool(message.guild) and not services.settings.message_content


def _without_media(material: Material) -> Material:
    media = ("image/", "video/", "audio/")
    return material._replace(
        files=[f for f in material.files if not f.media_type.startswith(media)]
    )


def _replied_to(message: discord.Message) -> discord.Message | None:
    before = message.reference and message.reference.resolved
    return before if isinstance(before, discord.Message) else None


def _input_key(message: discord.Message) -> str | None:
    """The input behind one of the bot's results, by its Check my output button."""
    for component in components_of(message):
        route, _, key = (getattr(component, "custom_id", None) or "").partition(":")
        if route == "score-check":
            return key
    return None
