"""The private preview of someone's own picture, which they can change until they publish it.

A draft is stored as its maker's upload. Each change makes a new draft from the one that the button
names, so a doubled tap does not apply it twice.
"""

from dataclasses import replace

from pydantic import TypeAdapter

from bot.discord_api.message_content import MessageContent
from bot.features.puzzle import jobs
from bot.features.puzzle.screens import challenge as screens
from bot.interactions import attachments
from bot.interactions.replies import InteractionReply
from bot.interactions.routing import Responds, route, typed
from bot.runtime import randomness
from bot.storage.uploads import UploadKind
from bot.ui import components as ui
from core.errors import InputError
from core.grid.making.art import inverted
from core.grid.making.from_picture import make_from_picture
from core.grid.playing.challenge import Challenge, clean_title
from core.grid.puzzle import Level, Picture

_CHALLENGE, _SIZES = TypeAdapter(Challenge), TypeAdapter(list[Picture])


async def create(
    reply: InteractionReply,
    source: str | bytes,
    title: str,
    level: Level,
    height: int | None = None,
    width: int | None = None,
) -> ui.Screen:
    """Make a draft from text art or an image, store it, and return its preview."""
    title, seed = clean_title(title), randomness.long_seed()
    draft = await reply.in_worker(jobs.from_own_picture, source, height, width, level, seed)
    return await _store_and_preview(reply, draft, level, title)


async def load(reply: InteractionReply, key: str) -> Challenge:
    """Return a stored draft, as the challenge that publishing it would post."""
    return _CHALLENGE.validate_json(await attachments.find(reply, UploadKind.DRAFT, key))


@route("challenge-draw", Responds.PRIVATELY)
async def ask_for_picture(reply: InteractionReply) -> None:
    await reply.ask(screens.drawing_modal(reply.tr, "", Level.MEDIUM))


@route("challenge-drawn", Responds.PRIVATELY)
async def make_from_modal(reply: InteractionReply, level: str, height: str, width: str) -> None:
    fields, files = typed(reply), MessageContent.of_modal(reply.interaction).files
    options = fields.get("title", ""), Level(level), int(height) or None, int(width) or None
    if not files:
        await reply.send(await create(reply, fields.get("art", ""), *options))
    elif fields.get("art", "").strip():
        raise InputError("puzzle-image-or-drawing")
    else:
        async with attachments.downloaded(reply, files[0]) as data:
            await reply.send(await create(reply, data, *options))


@route("challenge-touch-up", Responds.PRIVATELY)
async def touch_up(reply: InteractionReply, key: str, level: str) -> None:
    """Open the draft as text art in a modal, to be edited."""
    draft = await load(reply, key)
    modal = screens.drawing_modal(reply.tr, draft.title, Level(level), art=draft.solution)
    await reply.ask(replace(modal, custom_id=ui.custom_id("challenge-touched", level)))


@route("challenge-touched")
async def show_touched_up(reply: InteractionReply, level: str) -> None:
    art, title = typed(reply)["art"], typed(reply).get("title", "")
    await reply.update(await create(reply, art, title, Level(level)))


@route("challenge-invert")
async def invert(reply: InteractionReply, key: str, level: str) -> None:
    draft, sizes = await load(reply, key), [*map(inverted, await _load_sizes(reply, key))]
    await _remake(reply, draft.title, inverted(draft.solution), sizes, Level(level))


@route("challenge-resize")
async def resize(reply: InteractionReply, key: str, level: str, index: str) -> None:
    """Remake the draft at another of its stored sizes."""
    draft, sizes = await load(reply, key), await _load_sizes(reply, key)
    await _remake(reply, draft.title, sizes[int(index)], sizes, Level(level))


async def _load_sizes(reply: InteractionReply, key: str) -> list[Picture]:
    return _SIZES.validate_json(await attachments.find(reply, UploadKind.SIZES, key))


async def _remake(
    reply: InteractionReply, title: str, picture: Picture, sizes: list[Picture], level: Level
) -> None:
    """Replace the preview with that of a new draft, made from this picture."""
    made = await reply.in_worker(make_from_picture, picture, level, randomness.long_seed())
    await reply.update(await _store_and_preview(reply, jobs.Draft(made, sizes), level, title))


async def _store_and_preview(
    reply: InteractionReply, draft: jobs.Draft, level: Level, title: str
) -> ui.Screen:
    made, key = draft.made, randomness.new_key()
    post = Challenge(made.puzzle, made.solution, made.level, reply.user_id, title, is_untried=True)
    await attachments.keep(reply, UploadKind.DRAFT, key, _CHALLENGE.dump_json(post))
    await attachments.keep(reply, UploadKind.SIZES, key, _SIZES.dump_json(draft.sizes))
    return screens.preview(reply.context(key), title, draft, level)
