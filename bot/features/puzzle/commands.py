"""`/puzzle`, and the buttons that open a new puzzle."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, Literal

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.features.puzzle import (
    challenges,
    daily,
    drafts,
    jobs,
    old_controls,  # noqa: F401 (each adds its routes)
    pads,
    queries,
    showing,
)
from bot.features.puzzle.screens import board as board_screens
from bot.features.puzzle.screens import pad as pad_screens
from bot.games.kinds import Kind, register
from bot.games.queries import Stored
from bot.interactions import attachments
from bot.interactions.boards import allow_board, bring_back, open_board
from bot.interactions.errors import responding
from bot.interactions.replies import InteractionReply
from bot.interactions.routing import Responds, picked, route
from bot.interactions.services import Interaction
from bot.runtime import clock
from bot.runtime.randomness import long_seed
from bot.storage.uploads import UploadKind
from bot.ui import components as ui
from core.errors import InputError
from core.grid.making.generator import MIN_SIDE
from core.grid.playing.challenge import LONGEST_TITLE
from core.grid.playing.play import MAX_PLAYABLE_SIDE, Play
from core.grid.puzzle import Level

register(
    Kind(
        Play,
        pad_screens.board,
        reveal=board_screens.hidden_picture,
        count_result=queries.count_result,
    )
)

group = app_commands.Group(name="puzzle", description="…")


@group.command()
async def new(
    interaction: Interaction,
    level: Literal["easy", "medium", "hard"] = "easy",
    rows: Range[int, MIN_SIDE, MAX_PLAYABLE_SIDE] | None = None,
    columns: Range[int, MIN_SIDE, MAX_PLAYABLE_SIDE] | None = None,
    seed: int | None = None,
    private: bool = False,
) -> None:
    async with responding(interaction, private=private) as reply:
        await allow_board(reply, is_private=reply.is_private)
        wanted = rows or columns, columns or rows, Level(level)
        if seed is None:
            await _open_picture(reply, *wanted)
        else:
            fresh = await reply.services.playing.run(reply.user_id, jobs.from_seed, *wanted, seed)
            await _open(reply, Play.begin(fresh, reply.user_id, clock.now()))


@group.command(name="daily")
async def daily_command(interaction: Interaction, date: Range[str, 1, 20] | None = None) -> None:
    async with responding(interaction, private=True) as reply:
        await daily.play_on(reply, date)


@group.command()
async def resume(interaction: Interaction) -> None:
    async with responding(interaction, private=True) as reply:
        found = await reply.run(queries.resumable, reply.user_id, reply.channel_id, ui.MAX_OPTIONS)
        if not found:
            raise InputError("puzzle-nothing-to-resume")
        if len(found) == 1:
            await reply.send(await showing.screen_of(reply, found[0]))
            await _bring_back(reply, found[0])
        else:
            plays = {
                game.key: (game.state, (await showing.standing_of(reply, game.state)).made)
                for game in found
            }
            await reply.send(board_screens.choice_of_puzzles(reply.tr, plays))


@group.command()
async def make(
    interaction: Interaction,
    picture: discord.Attachment | None = None,
    title: Range[str, 1, LONGEST_TITLE] | None = None,
    level: Literal["easy", "medium", "hard"] = "medium",
    rows: Range[int, MIN_SIDE, MAX_PLAYABLE_SIDE] | None = None,
    columns: Range[int, MIN_SIDE, MAX_PLAYABLE_SIDE] | None = None,
) -> None:
    async with responding(interaction, private=True) as reply:
        await drafts.make(reply, picture, title or "", Level(level), rows, columns)


@route("puzzle-new", Responds.PRIVATELY)
async def new_for_oneself(reply: InteractionReply) -> None:
    await allow_board(reply, is_private=reply.is_private)
    await _open_picture(reply, None, None, Level.EASY)


@route("puzzle-resume")
async def resume_picked(reply: InteractionReply) -> None:
    (key,) = picked(reply)
    game = await pads.load(reply, key)
    await reply.update(await showing.screen_of(reply, game))
    await _bring_back(reply, game)


@route("grid-play", Responds.AS_ASKED)
async def play_own(reply: InteractionReply, key: str) -> None:
    """In public, this shows the server a picture of one's own, as publishing does."""
    stored = (await attachments.find(reply, UploadKind.GRID, key)).decode()
    is_private = reply.is_private or challenges.refusal_of_publisher(reply) is not None
    shared_key = f"{key}-{reply.channel_id}"
    if not is_private and (shared := await _find(reply, shared_key)):
        if shared.message_id and not (shared.state.is_over or shared.is_deleted):
            pointer = ui.notice(reply.tr("puzzle-being-played", link=shared.link))
            await reply.send(ui.private(pointer))
            return
        is_private = True  # An answer has only one board in public.
    await allow_board(reply, is_private=is_private)
    position, solution = await reply.services.playing.run(reply.user_id, jobs.to_play, stored)
    play = Play.resume(position, solution, reply.user_id, clock.now())
    play = replace(play, is_solo=is_private or reply.is_direct_message)
    await open_board(reply, play, None if is_private else shared_key, is_private=is_private)


async def _find(reply: InteractionReply, key: str) -> Stored[Play] | None:
    with suppress(InputError):
        return await pads.load(reply, key)
    return None


@route("puzzle-again", Responds.AS_ASKED)
async def again(reply: InteractionReply, key: str) -> None:
    await allow_board(reply, is_private=reply.is_private)
    old = (await pads.load(reply, key)).state
    size = old.puzzle.height, old.puzzle.width
    await _open_picture(reply, *size, old.level or Level.EASY, seen=old.artwork)


async def _open_picture(
    reply: InteractionReply,
    height: int | None,
    width: int | None,
    level: Level,
    seen: str | None = None,
) -> None:
    wanted = height, width, level, long_seed(), seen
    fresh = await reply.services.playing.run(reply.user_id, jobs.from_gallery, *wanted)
    await _open(reply, Play.begin(fresh, reply.user_id, clock.now()))


async def _open(reply: InteractionReply, play: Play) -> None:
    play = replace(play, is_solo=reply.is_private or reply.is_direct_message)
    await open_board(reply, play, is_private=reply.is_private)


async def _bring_back(reply: InteractionReply, game: Stored[Play]) -> None:
    """Post a deleted board again, for one of its players."""
    if game.is_deleted and reply.user_id in game.state.people:
        await bring_back(reply, game)


COMMANDS: tuple[Any, ...] = (group,)
