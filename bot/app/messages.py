"""Plain messages: decide whether one is for the bot, and hand its contents to the features."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import discord
from cachetools import LRUCache

from bot.discord_api import payloads
from bot.discord_api.message_content import MessageContent, RemoteFile, components_of
from bot.features.help.commands import send_help
from bot.features.score.commands import send_answers
from bot.features.score.jobs import Answers, hand_over, is_for_scoring, score_dropped
from bot.features.solve import commands as solve
from bot.features.solve.controls import hints_followed
from bot.interactions import attachments
from bot.interactions.attachments import room_for
from bot.interactions.errors import answering
from bot.interactions.replies import Posted, Reply
from bot.interactions.services import Services
from bot.runtime import clock
from bot.runtime.language import Language
from bot.runtime.randomness import new_key
from bot.storage import remembered
from bot.storage.database import StorageError
from bot.storage.uploads import UploadKind
from bot.ui import components as ui
from core.contest.contents import output_in
from core.errors import InputError, Message, Refusals
from core.grid.corrections import Cells, cells_in, cells_in_caption, is_only_about_cells
from core.intake import Sent, take_in
from core.items import Content, Item
from core.text import is_picture

_MEDIA_TYPES = "image/", "video/", "audio/"
_REACTION_TYPES = "image/gif", "video/", "audio/"
"""Kinds of attachment that people react with, and that Masume cannot read."""
_RECENT_SECONDS = 120
"""An edit may reach us this late, after the gateway has resumed."""

_answered: LRUCache[int, int] = LRUCache(maxsize=5000)
"""The fingerprint of each message lately answered. An edit is answered only if it changes that."""


class RepliedTo(NamedTuple):
    """What can be used from the message that this one replies to."""

    content: MessageContent
    is_ours: bool = False
    input_key: str | None = None
    grid_key: str | None = None


class MessageReply(Reply):
    """Answers a direct message, a mention, or an upload in a drop channel."""

    def __init__(self, services: Services, message: discord.Message) -> None:
        server_id = message.guild.id if message.guild else None
        language = Language.of_text(message.content)
        super().__init__(services, message.author, server_id, message.channel.id, language)
        self._message = message
        self._sent: discord.Message | None = None
        self._hidden_under: str | None = None
        """The key of the last answer, if that is behind a button."""

    async def prepare(self) -> None:
        language = await self.run(remembered.language_of, self.user_id)
        self.own_language = language or self.own_language
        await super().prepare()

    async def _post(self, screen: ui.Screen, audience: ui.Audience) -> Posted:
        self._hidden_under = None
        if self.server_id and audience is ui.Audience.ASKER:
            screen = await self._behind_a_button(screen)
        message, sending = self._message, payloads.for_sending(screen)
        me = message.guild and message.guild.me
        if not me or message.channel.permissions_for(me).read_message_history:
            sending["reference"] = message.to_reference(fail_if_not_exists=False)
        sent: discord.Message = await message.channel.send(**sending)
        self._sent = sent
        return Posted(sent.id, is_private=False)

    async def _edit(self, screen: ui.Screen) -> None:
        assert self._sent
        if self._hidden_under:
            await attachments.keep_screen(self, self._hidden_under, screen)
        else:
            await self._sent.edit(**payloads.for_editing(screen))

    async def _behind_a_button(self, screen: ui.Screen) -> ui.Screen:
        """Store the answer, and return a button for it. In a channel, only a press is private."""
        try:
            await attachments.keep_screen(self, key := new_key(), screen)
        except InputError as error:
            return ui.refusal(self.tr.message(error.message))
        except StorageError:
            return ui.refusal(self.tr("bot-storage"))
        self._hidden_under = key
        show = ui.button(self.tr("bot-button-show"), "show-answer", key, style=ui.Style.PRIMARY)
        return ui.screen(self.tr("bot-answer-ready"), ui.row(show))


async def read(services: Services, message: discord.Message) -> None:
    """Answer a message if it is meant for the bot, or is an upload in a drop channel."""
    if message.author.bot or message.is_system():
        return
    is_for_us = _is_for_us(services, message)
    if is_for_us or (message.attachments and await _is_in_drop_channel(services, message)):
        _answered[message.id] = _fingerprint(message)
        async with answering(MessageReply(services, message)) as reply:
            await (_answer(reply, message) if is_for_us else _score_dropped(reply, message))


async def reread(services: Services, message: discord.Message) -> None:
    """Answer an edited message again, if its author has just changed its files or its text."""
    is_recent = message.edited_at and message.edited_at.timestamp() > clock.now() - _RECENT_SECONDS
    if is_recent and not message.pinned and _answered.get(message.id) != _fingerprint(message):
        await read(services, message)


def _fingerprint(message: discord.Message) -> int:
    """Hash a message's file names and text. Beside files, only lines with a digit count."""
    files, text = MessageContent.of(message)
    lines = [line for line in text.splitlines() if not files or any(map(str.isdigit, line))]
    return hash((*(each.name for each in files), *lines))


def _is_for_us(services: Services, message: discord.Message) -> bool:
    """Return whether it is a direct message, a mention, or a reply that brings something."""
    me, guild = services.client.user, message.guild
    if guild is None or (me and me.id in message.raw_mentions):
        return True
    # The invitation makes a role with the bot's name, and the picker offers both.
    if guild.self_role and guild.self_role in message.role_mentions:
        return True
    replied_to = _read_replied_to(services, message)
    attached = MessageContent([*map(RemoteFile.of, message.attachments)])
    has_file = bool(attached.without(*_REACTION_TYPES).files)
    if replied_to.input_key:
        return has_file or output_in(message.content) is not None
    if replied_to.grid_key and is_only_about_cells(message.content):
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
    if before := _message_before(message):
        attachments.read(reply, before)
    async with attachments.refusing(reply) as refusals:
        replied_to = _read_replied_to(reply.services, message)
        if await _hand_to_features(reply, attachments.read(reply, message), replied_to, refusals):
            return
    # Without the Message Content intent, Discord blanks most messages in a server.
    source = before or message
    is_blank = not (source.content or source.attachments or source.components)
    if is_blank and source.guild and not reply.services.settings.message_content:
        raise InputError("text-hidden-reply" if before else "text-hidden")
    await send_help(reply)


def _read_replied_to(services: Services, message: discord.Message) -> RepliedTo:
    """Return what the earlier message offers. Of the bot's own, that is tests and uploads."""
    if not (before := _message_before(message)):
        return RepliedTo(MessageContent([]))
    content = MessageContent.of(before)
    if before.author != services.client.user:
        return RepliedTo(content)
    tests = MessageContent([each for each in content.files if each.name == "tests.zip"])
    grids = _keys_in(before, "grid-stage", "grid-more", "grid-edit")
    grid_key = max(grids, key=hints_followed, default=None)  # After any hint that it shows.
    return RepliedTo(tests, True, next(_keys_in(before, "score-check"), None), grid_key)


def _message_before(message: discord.Message) -> discord.Message | None:
    before = message.reference and message.reference.resolved
    return before if isinstance(before, discord.Message) else None


def _keys_in(message: discord.Message, *routes: str) -> Iterator[str]:
    """Yield the upload key in each of the message's controls that has one of these routes."""
    for component in components_of(message):
        route, *arguments = (getattr(component, "custom_id", None) or "").split(":")
        yield from arguments[:1] if route in routes else ()


async def _hand_to_features(
    reply: Reply, own: MessageContent, replied_to: RepliedTo, refusals: Refusals
) -> bool:
    """Give each thing in a message to the feature that takes it. Return False if none did."""
    pictures, cells = own.pictures, (cells_in_caption if own.files else cells_in)(own.text)
    if replied_to.input_key:  # A picture in reply to a result is of an output, and not of a grid.
        refusals += [(each.name, Message("score-is-picture")) for each in pictures]
        pictures = []
    own, before = own.without("image/"), replied_to.content.without(*_MEDIA_TYPES)
    if pictures and not own.files:
        # Words beside a screenshot are only about it, unless they hold a contest input.
        typed = take_in(Sent(text=own.text))
        has_input = any(each.content is Content.INPUT for each in typed)
        own, before = own if has_input else MessageContent([]), MessageContent([])

    async with room_for(reply, own.files + before.files):
        used = replied_to._replace(content=before)
        is_answered = await _answer_together(reply, own, used, cells, refusals)
    if not (is_answered or pictures or own.files):
        pictures = replied_to.content.pictures
    answer = partial(solve.answer, reply, cells=cells)
    for picture in pictures:
        await attachments.hand_to(answer, reply, picture, refusals)
    is_answered = bool(is_answered or pictures or refusals)
    if cells and not is_answered:
        await solve.answer_cells(reply, cells, replied_to.grid_key)
    return is_answered or bool(cells)


async def _score_dropped(reply: Reply, message: discord.Message) -> None:
    """Score the contest files in a drop channel's upload, and ignore the rest."""
    content = MessageContent.of(message).without(*_MEDIA_TYPES)
    with suppress(InputError):  # Too busy, and the files may have been nothing of ours.
        async with room_for(reply, content.files), attachments.refusing(reply) as refusals:
            if (sent := await attachments.fetch(reply, content, Refusals())).files:
                answers = await reply.in_worker(score_dropped, reply.tr, new_key(), sent)
                await send_answers(reply, answers, refusals)


async def _answer_together(
    reply: Reply, own: MessageContent, before: RepliedTo, cells: Cells | None, refusals: Refusals
) -> bool:
    """Answer everything but the pictures. Return whether there was a grid or a case."""
    sent = await attachments.fetch(reply, own, refusals)
    # If the earlier message only supplies the input, do not report its errors.
    earlier = await attachments.fetch(reply, before.content, Refusals() if own.files else refusals)
    if key := before.input_key:
        earlier = Sent([("", await attachments.find(reply, UploadKind.CONTEST_INPUT, key))])
    answers, items = await _take_in_and_score(reply, sent, earlier, before.is_ours)
    await send_answers(reply, answers, refusals)
    grids = [each for each in items if each.content is not Content.CELLS]
    for grid in grids:
        with refusals.about(grid.path):
            await solve.answer(reply, grid.raw, cells=cells)
    return bool(answers.scored or grids)


async def _take_in_and_score(
    reply: Reply, sent: Sent, earlier: Sent, is_ours: bool
) -> tuple[Answers, list[Item]]:
    """Classify and score what was sent. Return the answers, and the items left for the solver."""
    pictures = [Item(name, data, Content.PICTURE) for name, data in sent.files if is_picture(data)]
    sent = sent._replace(files=[each for each in sent.files if not is_picture(each[1])])
    if not (sent.files or earlier.files):  # Text needs a worker only if it has something to score.
        items = pictures or take_in(sent, earlier, only_supplies=is_ours)
        if not any(map(is_for_scoring, items)):
            return Answers([], Refusals()), items
    job = partial(hand_over, reply.tr, new_key(), sent, earlier, is_ours, bool(reply.server_id))
    answers, left = await reply.in_worker(job)
    return answers, left + pictures
