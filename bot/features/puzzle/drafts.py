"""The private preview of someone's own picture, which they can change until they publish it.

A draft is kept as its maker's upload. Each change makes a new one, so a doubled tap is one.
"""

from dataclasses import replace

import discord
from pydantic import TypeAdapter

from bot.discord_api.message_content import MessageContent, RemoteFile
from bot.features.puzzle import jobs
from bot.features.puzzle.jobs import Traced
from bot.features.puzzle.screens import challenge as challenge_screens
from bot.interactions import attachments
from bot.interactions.attachments import downloaded
from bot.interactions.replies import InteractionReply
from bot.interactions.routing import Responds, route, typed
from bot.runtime import randomness
from bot.storage.uploads import UploadKind
from bot.ui import components as ui
from bot.ui.components import Screen
from core.errors import InputError
from core.grid.making.art import inverted
from core.grid.making.from_picture import make_from_picture
from core.grid.playing.challenge import Challenge, checked_title
from core.grid.puzzle import Level, Picture

_DRAFT, _SIZES = TypeAdapter(Challenge), TypeAdapter(list[Picture])


async def make(
    reply: InteractionReply,
    picture: discord.Attachment | None,
    title: str,
    level: Level,
    height: int | None,
    width: int | None,
) -> None:
    if picture is None:
        await reply.ask(challenge_screens.drawing_modal(reply.tr, title, level, height, width))
    else:
        async with downloaded(reply, RemoteFile.of(picture)) as data:
            await reply.send(await _trace(reply, data, title, level, height, width))


@route("challenge-draw", Responds.PRIVATELY)
async def ask_for_picture(reply: InteractionReply) -> None:
    await reply.ask(challenge_screens.drawing_modal(reply.tr, "", Level.MEDIUM))


@route("challenge-drawn", Responds.PRIVATELY)
async def make_from_modal(reply: InteractionReply, level: str, height: str, width: str) -> None:
    fields, files = typed(reply), MessageContent.of_modal(reply.interaction).files
    wanted = fields.get("title", ""), Level(level), int(height) or None, int(width) or None
    if not files:
        await reply.send(await _trace(reply, fields.get("art", ""), *wanted))
    elif fields.get("art", "").strip():
        raise InputError("puzzle-image-or-drawing")
    else:
        async with downloaded(reply, files[0]) as data:
            await reply.send(await _trace(reply, data, *wanted))


@route("challenge-touch-up", Responds.PRIVATELY)
async def touch_up(reply: InteractionReply, key: str, level: str) -> None:
    draft = await load(reply, key)
    modal = challenge_screens.drawing_modal(reply.tr, draft.title, Level(level), art=draft.solution)
    await reply.ask(replace(modal, custom_id=ui.custom_id("challenge-touched", level)))


@route("challenge-touched")
async def show_touched_up(reply: InteractionReply, level: str) -> None:
    art, title = typed(reply)["art"], typed(reply).get("title", "")
    await reply.update(await _trace(reply, art, title, Level(level), None, None))


@route("challenge-invert")
async def invert(reply: InteractionReply, key: str, level: str) -> None:
    draft, sizes = await load(reply, key), [*map(inverted, await _sizes(reply, key))]
    await _remake(reply, draft, inverted(draft.solution), sizes, Level(level))


@route("challenge-resize")
async def resize(reply: InteractionReply, key: str, level: str, number: str) -> None:
    draft, sizes = await load(reply, key), await _sizes(reply, key)
    await _remake(reply, draft, sizes[int(number)], sizes, Level(level))


async def load(reply: InteractionReply, key: str) -> Challenge:
    return _DRAFT.validate_json(await attachments.find(reply, UploadKind.DRAFT, key))


async def _sizes(reply: InteractionReply, key: str) -> list[Picture]:
    return _SIZES.validate_json(await attachments.find(reply, UploadKind.SIZES, key))


async def _trace(
    reply: InteractionReply,
    source: str | bytes,
    title: str,
    level: Level,
    height: int | None,
    width: int | None,
) -> Screen:
    title, seed = checked_title(title), randomness.long_seed()
    traced = await reply.in_worker(jobs.from_own_picture, source, height, width, level, seed)
    return await _preview(reply, traced, level, title)


async def _remake(
    reply: InteractionReply, draft: Challenge, picture: Picture, sizes: list[Picture], level: Level
) -> None:
    made = await reply.in_worker(make_from_picture, picture, level, randomness.long_seed())
    await reply.update(await _preview(reply, Traced(made, sizes), level, draft.title))


async def _preview(reply: InteractionReply, traced: Traced, level: Level, title: str) -> Screen:
    made, key = traced.made, randomness.new_key()
    draft = Challenge(made.puzzle, made.solution, made.level, reply.user_id, title, is_untried=True)
    await attachments.keep(reply, UploadKind.DRAFT, key, _DRAFT.dump_json(draft))
    await attachments.keep(reply, UploadKind.SIZES, key, _SIZES.dump_json(traced.sizes))
    return challenge_screens.preview(reply.context(key), title, traced, level)
