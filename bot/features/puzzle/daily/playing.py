"""The daily puzzle: playing it, and its results."""

from contextlib import nullcontext
from dataclasses import replace
from functools import partial

import discord

from bot import clock
from bot.days import has_ended, read_day
from bot.features.puzzle.daily import posts, queries
from bot.features.puzzle.screens import daily as daily_screens
from bot.features.puzzle.showing import screen_of
from bot.replying.opening import allow_post, open_board
from bot.replying.replies import InteractionReply
from bot.replying.routing import Responds, route
from core.errors import InputError
from core.grid.playing.daily import FINISHES_SHOWN
from core.grid.playing.play import NOBODY, Play


async def play_on(reply: InteractionReply, written: str | None) -> None:
    today = await _today(reply)
    await _play(reply, read_day(written, today) if written else today)


@route("daily-play", Responds.PRIVATELY)
async def play(reply: InteractionReply, day: str = "") -> None:
    await _play(reply, int(day or _day_of(reply.interaction.message) or await _today(reply)))


async def enter_result(reply: InteractionReply, play: Play) -> None:
    """It may have been begun, or even solved, on another server."""
    if play.day is None:
        return
    is_ranked = await reply.run(queries.enter, reply.server_id, play)
    if is_ranked:
        await posts.refresh(reply.services, reply.server_id, play.day)
    await _show_results(reply, play.day, is_late=not is_ranked)


@route("daily-board", Responds.PRIVATELY)
async def show_results(reply: InteractionReply, day: str) -> None:
    await _show_results(reply, int(day))


@route("daily-share", Responds.PUBLICLY)
async def share(reply: InteractionReply, day: str) -> None:
    user_id = reply.user_id
    finish, streak = await reply.run(queries.own_result, int(day), user_id)
    if not finish:
        raise InputError("bot-expired")
    await allow_post(reply)
    if not await reply.run(queries.note_share, user_id, int(day), reply.channel_id):
        raise InputError("puzzle-already-shared")
    name = (await reply.services.names.of(reply.server_id, [user_id]))[user_id]
    screen, is_seen = daily_screens.shared_result(reply.say, int(day), finish, name, streak), False
    try:
        is_seen = not (await reply.post(screen)).is_private
    finally:
        if not is_seen:
            await reply.run(queries.note_share, user_id, int(day), None)


async def _play(reply: InteractionReply, day: int) -> None:
    now = clock.now()
    is_past = has_ended(day, now, reply.preferences.zone)
    # Today's is made for everyone, but there are thousands of past days to ask for.
    with reply.services.playing.admitting(reply.user_id) if is_past else nullcontext():
        fresh = await posts.puzzle_of(reply.services, day, reply.user_id if is_past else NOBODY)
    own = replace(Play.begin(fresh, reply.user_id, now), day=day, is_solo=True)
    key, draw = f"daily-{day}-{reply.user_id}", partial(screen_of, reply)
    play = (await open_board(reply, own, key, draw, is_private=True)).state
    if play.is_over and play.is_solved:
        await enter_result(reply, play)


async def _show_results(reply: InteractionReply, day: int, *, is_late: bool = False) -> None:
    asked = reply.server_id, day, await _today(reply), reply.user_id
    results = await reply.run(queries.results, *asked)
    finishers = [finish.person for finish in results.finishes]
    listed = {*finishers[:FINISHES_SHOWN], *(each.person for each in results.week)}
    names = await reply.services.names.of(reply.server_id, listed | {reply.user_id})
    await reply.send(daily_screens.results(reply.say, results, names, is_late=is_late))


async def _today(reply: InteractionReply) -> int:
    return await reply.run(queries.today, reply.server_id, reply.preferences.zone, clock.now())


def _day_of(message: discord.Message | None) -> str | None:
    """A post from the first two releases names its day only in its Results button."""
    parts = [*message.components] if message else []
    for part in parts:
        route, _, day = (getattr(part, "custom_id", None) or "").partition(":")
        if route == "daily-board":
            return day
        parts += getattr(part, "children", ())
    return None
