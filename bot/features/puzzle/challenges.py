"""Challenges, which are users' own puzzles: drafting, publishing, playing and taking down.

A draft is stored as its maker's upload. A changed picture makes a new draft, from the one that the
button names, so a doubled tap does not change it twice.
"""

from contextlib import nullcontext
from dataclasses import replace
from functools import partial

import discord
from pydantic import TypeAdapter

from bot.discord_api.message_content import MessageContent, RemoteFile
from bot.features.puzzle import pads, queries
from bot.features.puzzle.jobs import Draft, Sides, from_own_picture
from bot.features.puzzle.screens import challenge as screens
from bot.features.puzzle.screens.board import solution_image
from bot.games import queries as games
from bot.games.kinds import Kind, register
from bot.interactions import attachments, boards
from bot.interactions.replies import InteractionReply
from bot.interactions.routing import Responds, route, typed
from bot.runtime import clock
from bot.runtime.preferences import Publishers
from bot.runtime.randomness import long_seed, new_key
from bot.storage.uploads import UploadKind
from bot.ui import components as ui
from bot.ui.grid.printing import printable_page
from core.errors import InputError
from core.grid.making.art import area, inverted
from core.grid.making.from_picture import make_from_picture
from core.grid.playing.challenge import Challenge, clean_title
from core.grid.playing.play import Play
from core.grid.puzzle import Level, Picture

_CHALLENGE, _SIZES = TypeAdapter(Challenge), TypeAdapter(list[Picture])

register(
    Kind(
        Challenge,
        screens.board,
        reveal=solution_image,
        end_dependants=queries.end_plays,
        shows_names=True,
    )
)

# Drafts


async def create(
    reply: InteractionReply, art: str | RemoteFile, title: str, level: Level, sides: Sides
) -> None:
    """Make a draft from text art or an image, and send its preview."""
    opened = nullcontext(art) if isinstance(art, str) else attachments.downloaded(reply, art)
    async with opened as source:
        draft = await reply.in_worker(from_own_picture, source, level, long_seed(), sides)
    await reply.send(await _store(reply, new_key(), draft, title, level))


@route("challenge-draw", Responds.PRIVATELY)
async def ask_for_picture(reply: InteractionReply) -> None:
    await reply.ask(screens.picture_modal(reply.tr, "", Level.MEDIUM, (None, None)))


@route("challenge-drawn", Responds.PRIVATELY)
async def make_from_modal(reply: InteractionReply, level: str, height: str, width: str) -> None:
    fields, files = typed(reply), MessageContent.of_modal(reply.interaction).files
    art, sides = fields.get("art", ""), (int(height) or None, int(width) or None)
    if files and art.strip():
        raise InputError("puzzle-image-or-drawing")
    await create(reply, files[0] if files else art, fields.get("title", ""), Level(level), sides)


@route("challenge-touch-up", Responds.PRIVATELY)
async def touch_up(reply: InteractionReply, key: str, level: str) -> None:
    await reply.ask(screens.touch_up_modal(reply.tr, await _load(reply, key), key, level))


@route("challenge-touched")
async def show_touched_up(reply: InteractionReply, key: str, level: str) -> None:
    """Replace the draft's picture at this one size. With only a new title, it is the same draft."""
    old, sizes, fields = await _load(reply, key), await _load_sizes(reply, key), typed(reply)
    drawn = await reply.in_worker(from_own_picture, fields["art"], Level(level), long_seed())
    made = drawn.made
    if made.solution == old.solution:
        made = made._replace(puzzle=old.puzzle, level=old.level)
    else:
        key = new_key()
    others = (each for each in sizes if area(each) != area(made.solution))
    draft = Draft(made, sorted([made.solution, *others], key=area))
    await reply.update(await _store(reply, key, draft, fields.get("title", ""), Level(level)))


@route("challenge-change")
async def change(reply: InteractionReply, key: str, level: str, how: str) -> None:
    """Remake the draft: inverted, or at the stored size with this index."""
    old, sizes = await _load(reply, key), await _load_sizes(reply, key)
    if how == "invert":
        picture, sizes = inverted(old.solution), [*map(inverted, sizes)]
    else:
        picture = sizes[int(how)]
    made = await reply.in_worker(make_from_picture, picture, Level(level), long_seed())
    await reply.update(await _store(reply, new_key(), Draft(made, sizes), old.title, Level(level)))


async def _store(
    reply: InteractionReply, key: str, draft: Draft, title: str, level: Level
) -> ui.Screen:
    """Store a draft as the challenge that publishing it would post, and return its preview."""
    made, title = draft.made, clean_title(title)
    post = Challenge(made.puzzle, made.solution, made.level, reply.user_id, title, is_untried=True)
    await attachments.keep(reply, UploadKind.DRAFT, key, _CHALLENGE.dump_json(post))
    await attachments.keep(reply, UploadKind.SIZES, key, _SIZES.dump_json(draft.sizes))
    return screens.preview(reply.context(key), title, draft, level)


async def _load(reply: InteractionReply, key: str) -> Challenge:
    return _CHALLENGE.validate_json(await attachments.find(reply, UploadKind.DRAFT, key))


async def _load_sizes(reply: InteractionReply, key: str) -> list[Picture]:
    return _SIZES.validate_json(await attachments.find(reply, UploadKind.SIZES, key))


# Publishing, and what is published


def refusal_to_publish(reply: InteractionReply) -> InputError | None:
    """Return why the user may not show the server a picture of their own, or None if they may."""
    preferences, member = reply.preferences, reply.interaction.user
    role = preferences.publisher_role if preferences.publishers is Publishers.ROLE else None
    if role and isinstance(member, discord.Member):
        has_role = role in (each.id for each in member.roles)
        return None if has_role else InputError("puzzle-role-only", role=f"<@&{role}>")
    is_open = preferences.publishers is Publishers.EVERYONE
    return None if is_open else InputError("puzzle-nobody-publishes")


@route("challenge-publish", Responds.PUBLICLY)
async def publish(reply: InteractionReply, key: str) -> None:
    """Post a draft. If it has no title, ask for one in a modal, which comes back to this route."""
    if refusal := refusal_to_publish(reply):
        raise refusal
    draft = await _load(reply, key)
    if reply.interaction.type is discord.InteractionType.modal_submit:
        draft = replace(draft, title=clean_title(typed(reply)["title"]))
    elif not draft.title:
        await reply.ask(screens.title_modal(reply.tr, key))
        return
    await boards.allow_board(reply, is_private=False)
    key = await reply.run(queries.key_of_post, key, reply.channel_id, draft.title, clock.now())
    await boards.open_board(reply, draft, key, is_private=False)


@route("challenge-play")
async def play(reply: InteractionReply, key: str) -> None:
    """Open the user's own attempt at a challenge."""
    user_id, own_key = reply.user_id, f"{key}-{reply.user_id}"
    # Redrawing the post keeps this press's token, with which a solver can later be added to it.
    post: Challenge = (await boards.press(reply, key, lambda c, _: c.opened_by(user_id))).state
    if not post.is_closed:
        own = Play(post.puzzle, post.solution, user_id, clock.now(), post.level, is_solo=True)
        await reply.run(queries.note_return, own_key, clock.now())
        draw = partial(pads.render, reply)
        await boards.open_board(reply, replace(own, challenge=key), own_key, draw, is_private=True)


@route("challenge-close", Responds.PRIVATELY)
async def ask_to_close(reply: InteractionReply, key: str) -> None:
    challenge: Challenge = (await reply.run(games.load, key)).state
    challenge.close(reply.user_id, reply.is_moderator)  # Raises if refused.
    await reply.send(screens.confirm_close(reply.context(key), challenge))


@route("challenge-close-now")
async def close(reply: InteractionReply, key: str) -> None:
    await boards.press(reply, key, lambda post, _: post.close(reply.user_id, reply.is_moderator))
    await reply.update(ui.notice(reply.tr("puzzle-closed")))


@route("puzzle-print", Responds.PRIVATELY)
async def print_puzzle(reply: InteractionReply, key: str) -> None:
    """Send a page to print of the game, or else the draft, that has this key."""
    stored = await reply.run(games.find, key)
    game: Challenge | Play = stored.state if stored else await _load(reply, key)
    if game.is_closed if isinstance(game, Challenge) else game.is_removed:
        raise InputError("puzzle-closed")
    title = game.title if isinstance(game, Challenge) else None
    sheet = await reply.in_worker(printable_page, reply.tr, game.puzzle, title)
    await reply.send(ui.screen(ui.File("puzzle.png", sheet, reply.tr("puzzle-sheet"))))
