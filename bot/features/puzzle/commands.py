"""`/puzzle`, and the buttons that open a puzzle."""

from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.discord_api.message_content import RemoteFile
from bot.features.puzzle import challenges, daily, jobs, pads, queries
from bot.features.puzzle.screens.board import choice_of_puzzles, solution_image
from bot.features.puzzle.screens.challenge import picture_modal
from bot.features.puzzle.screens.pad import board
from bot.games import queries as games
from bot.games.kinds import Kind, register
from bot.interactions import attachments
from bot.interactions.boards import allow_board, bring_back, open_board
from bot.interactions.errors import responding
from bot.interactions.replies import InteractionReply
from bot.interactions.routing import Responds, picked, route
from bot.interactions.services import Interaction
from bot.runtime import clock
from bot.runtime.days import day_at, read_day
from bot.runtime.randomness import long_seed
from bot.storage.uploads import UploadKind
from bot.ui import components as ui
from core.errors import InputError
from core.grid.making.generator import MIN_SIDE
from core.grid.playing.challenge import MAX_TITLE_LENGTH
from core.grid.playing.play import MAX_PLAYABLE_SIDE, NOBODY, Play
from core.grid.puzzle import GeneratedPuzzle, Level

register(Kind(Play, board, reveal=solution_image, count_result=queries.count_result))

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
        job, seed = (jobs.from_gallery, long_seed()) if seed is None else (jobs.from_seed, seed)
        await _open_new(reply, job, rows or columns, columns or rows, Level(level), seed)


@group.command(name="daily")
async def daily_command(interaction: Interaction, date: Range[str, 1, 20] | None = None) -> None:
    async with responding(interaction, private=True) as reply:
        today = await daily.today(reply)
        await _open_daily(reply, read_day(date, today) if date else today)


@group.command()
async def resume(interaction: Interaction) -> None:
    async with responding(interaction, private=True) as reply:
        found = await reply.run(queries.resumable, reply.user_id, reply.channel_id, ui.MAX_OPTIONS)
        if not found:
            raise InputError("puzzle-nothing-to-resume")
        if len(found) == 1:
            await _reopen(reply, found[0].key, reply.send)
        else:
            scenes = [await pads.scene_of(reply, game) for game in found]
            await reply.send(choice_of_puzzles(reply.tr, scenes))


@group.command()
async def make(
    interaction: Interaction,
    picture: discord.Attachment | None = None,
    title: Range[str, 1, MAX_TITLE_LENGTH] | None = None,
    level: Literal["easy", "medium", "hard"] = "medium",
    rows: Range[int, MIN_SIDE, MAX_PLAYABLE_SIDE] | None = None,
    columns: Range[int, MIN_SIDE, MAX_PLAYABLE_SIDE] | None = None,
) -> None:
    async with responding(interaction, private=True) as reply:
        options = title or "", Level(level), (rows, columns)
        if picture is None:
            await reply.ask(picture_modal(reply.tr, *options))
        else:
            await challenges.create(reply, RemoteFile.of(picture), *options)


@route("puzzle-new", Responds.PRIVATELY)
async def play_private(reply: InteractionReply) -> None:
    await _open_new(reply, jobs.from_gallery, None, None, Level.EASY, long_seed())


@route("puzzle-again", Responds.AS_ASKED)
async def play_another(reply: InteractionReply, key: str) -> None:
    """Open another puzzle of the same size and, if possible, the same level."""
    old = (await pads.load(reply, key)).state
    size, level = (old.puzzle.height, old.puzzle.width), old.level or Level.EASY
    await _open_new(reply, jobs.from_gallery, *size, level, long_seed(), old.artwork)


@route("daily-play", Responds.PRIVATELY)
async def play_daily(reply: InteractionReply, day: str = "") -> None:
    """Open the daily that a post is about, or from `/help`, today's."""
    await _open_daily(reply, int(day or await daily.today(reply)))


@route("puzzle-resume")
async def resume_picked(reply: InteractionReply) -> None:
    await _reopen(reply, picked(reply)[0], reply.update)


@route("grid-play", Responds.AS_ASKED)
async def play_own(reply: InteractionReply, key: str) -> None:
    """Play a grid that was sent to the solver."""
    stored = (await attachments.find(reply, UploadKind.GRID, key)).decode()
    # In public, it shows the server the user's own picture, just as publishing does.
    is_private = reply.is_private or challenges.refusal_to_publish(reply) is not None
    shared_key = f"{key}-{reply.channel_id}"
    if not is_private and (shared := await reply.run(games.find, shared_key)):
        if shared.message_id and not (shared.state.is_over or shared.is_deleted):
            pointer = ui.notice(reply.tr("puzzle-being-played", link=shared.link))
            await reply.send(ui.private(pointer))
            return
        is_private = True  # An answer has only one board in public.
    await allow_board(reply, is_private=is_private)
    position, solution = await reply.services.playing.run(reply.user_id, jobs.from_upload, stored)
    play = Play.from_position(position, solution, reply.user_id, clock.now())
    play = replace(play, is_solo=is_private or reply.is_direct_message)
    await open_board(reply, play, None if is_private else shared_key, is_private=is_private)


async def _open_new(
    reply: InteractionReply, job: Callable[..., GeneratedPuzzle], *arguments: object
) -> None:
    """Generate a puzzle in a worker, and show its board."""
    await allow_board(reply, is_private=reply.is_private)
    generated = await reply.services.playing.run(reply.user_id, job, *arguments)
    play = Play.begin(generated, reply.user_id, clock.now())
    play = replace(play, is_solo=reply.is_private or reply.is_direct_message)
    await open_board(reply, play, is_private=reply.is_private)


async def _open_daily(reply: InteractionReply, day: int) -> None:
    """Start or resume the user's game of that day's puzzle."""
    now = clock.now()
    is_past = day < day_at(now, reply.preferences.zone)
    # Today's is made for everyone, but there are thousands of past days to ask for.
    with reply.services.playing.admitting(reply.user_id) if is_past else nullcontext():
        puzzle = await daily.puzzle_of(reply.services, day, reply.user_id if is_past else NOBODY)
    own = replace(Play.begin(puzzle, reply.user_id, now), day=day, is_solo=True)
    key, draw = daily.key_of(day, reply.user_id), partial(pads.render, reply)
    game = await open_board(reply, own, key, draw, is_private=True)
    await daily.rank_if_solved(reply, game.state)


async def _reopen(
    reply: InteractionReply, key: str, show: Callable[[ui.Screen], Awaitable[object]]
) -> None:
    """Show the user's pad, and post a deleted board again if they are one of its players."""
    await reply.run(queries.note_return, key, clock.now())
    game = await pads.load(reply, key)
    await show(await pads.render(reply, game))
    if game.is_deleted and reply.user_id in game.state.people:
        await bring_back(reply, game)
