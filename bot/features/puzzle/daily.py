"""The daily puzzle: making it, posting it on each server, playing it and showing its results."""

import asyncio
import logging
from contextlib import nullcontext, suppress
from dataclasses import replace
from datetime import date, datetime, time
from functools import partial
from weakref import WeakKeyDictionary

import discord

from bot.discord_api import failures
from bot.discord_api.failures import NETWORK_ERRORS, Failure
from bot.discord_api.outbox import Channel
from bot.features.puzzle import daily_queries, jobs
from bot.features.puzzle.daily_queries import Announcement
from bot.features.puzzle.screens import daily as daily_screens
from bot.features.puzzle.showing import screen_of
from bot.games.deadlines import Purpose
from bot.interactions.boards import allow_post, open_board
from bot.interactions.replies import InteractionReply
from bot.interactions.routing import Responds, route
from bot.interactions.services import Services
from bot.runtime import clock, randomness
from bot.runtime.days import has_ended, read_day
from bot.runtime.language import Language
from bot.ui.components import Screen
from bot.ui.translator import Translator
from core.errors import InputError
from core.grid.playing.daily import FINISHES_SHOWN
from core.grid.playing.play import NOBODY, Fresh, Play

# Each day's puzzle, and each server's one post about it.

log = logging.getLogger(__name__)

_RETRY_SECONDS = 30
_RETRY_REFUSED_SECONDS = 10 * 60
"""Discord counts refused requests against the bot, so these are rare."""
_CLAIM_SECONDS = 120
"""A post that waits in the outbox for longer is claimed again, and keeps its place."""
_MAKING: WeakKeyDictionary[Services, asyncio.Lock] = WeakKeyDictionary()


def purpose(services: Services) -> Purpose:
    return Purpose("daily", daily_queries.ANNOUNCEMENTS, partial(_claim, services))


async def puzzle_of(services: Services, day: int, charged_to: int = NOBODY) -> Fresh:
    """However many ask at once, it is made once."""
    run = services.database.run
    if stored := await run(daily_queries.puzzle_of, day):
        return stored
    # One lock for all days, or two time zones could choose the same picture at the same moment.
    async with _MAKING.setdefault(services, asyncio.Lock()):
        if stored := await run(daily_queries.puzzle_of, day):
            return stored
        recent = await run(daily_queries.artworks_around, day)
        seed = randomness.long_seed()  # Not the date, or tomorrow's could be worked out.
        made = await services.playing.work(charged_to, jobs.for_day, day, recent, seed)
        return await run(daily_queries.keep, day, made)


async def refresh(services: Services, server_id: int, day: int) -> None:
    """A post that was deleted stays deleted. After a failure, the next finisher brings it up."""
    posted = await services.database.run(daily_queries.announcement, server_id)

    async def fill_in(channel: Channel) -> None:
        try:
            await channel.edit(posted.message_id, await _post(services, server_id, day))
        except NETWORK_ERRORS as error:
            log.warning("Could not add a result to the daily post on %d: %s", server_id, error)

    if posted.day == day and posted.message_id:
        services.outbox.queue(posted.channel_id, f"the results of {day} on {server_id}", fill_in)


async def _claim(services: Services, server_id: int) -> None:
    """Claim, post, then note it. If we die in between, the nonce lets Discord drop the repeat."""
    run, now = services.database.run, clock.now()
    claimed_until = now + _CLAIM_SECONDS
    if not await run(daily_queries.claim_announcement, server_id, now, claimed_until):
        return
    preferred = await services.servers.preferences(server_id)
    day = await run(daily_queries.today, server_id, preferred.zone, now)
    last, channel_id = (
        await run(daily_queries.announcement, server_id),
        preferred.daily_channel or 0,
    )
    midnight = datetime.combine(date.fromordinal(day + 1), time(), preferred.zone).timestamp()

    async def release(next_at: float | None) -> None:
        await run(daily_queries.release_announcement, server_id, claimed_until, next_at)
        services.deadlines.expect(next_at)

    async def announce(channel: Channel) -> None:
        screen = await _post(services, server_id, day)
        try:
            message_id = await channel.post(screen, f"day {day} after {last} on {server_id}")
        except NETWORK_ERRORS as error:
            log.warning("Could not announce the daily puzzle on %d: %s", server_id, error)
            failure = services.servers.daily_failures[server_id] = failures.classify(error)
            wait = _RETRY_SECONDS if failure is Failure.TRANSIENT else _RETRY_REFUSED_SECONDS
            await release(min(clock.now() + wait, midnight))
            return
        services.servers.daily_failures.pop(server_id, None)
        await run(
            daily_queries.note_announcement, server_id, Announcement(day, channel_id, message_id)
        )
        if last.day == day and last.message_id:
            services.outbox.queue(last.channel_id, f"the moved post {last}", delete_last)
        await release(midnight)

    async def delete_last(channel: Channel) -> None:
        with suppress(*NETWORK_ERRORS):
            await channel.delete(last.message_id)

    if channel_id and (day, channel_id) != (last.day, last.channel_id):
        services.outbox.queue(channel_id, f"the daily of {server_id}", announce)
    else:
        await release(midnight if channel_id else None)


async def _post(services: Services, server_id: int, day: int) -> Screen:
    today = await puzzle_of(services, day)
    news = await services.database.run(daily_queries.server_day, server_id, day, today, clock.now())
    preferred = await services.servers.preferences(server_id)
    tr = Translator(preferred.language or preferred.daily_language or Language.ENGLISH)
    names = await services.names.of(server_id, news.named)
    return daily_screens.post(tr, preferred.theme, news, names)


# The daily puzzle: playing it, and its results.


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
    is_ranked = await reply.run(daily_queries.enter, reply.server_id, play)
    if is_ranked:
        await refresh(reply.services, reply.server_id, play.day)
    await _show_results(reply, play.day, is_late=not is_ranked)


@route("daily-board", Responds.PRIVATELY)
async def show_results(reply: InteractionReply, day: str) -> None:
    await _show_results(reply, int(day))


@route("daily-share", Responds.PUBLICLY)
async def share(reply: InteractionReply, day: str) -> None:
    user_id = reply.user_id
    finish, streak = await reply.run(daily_queries.own_result, int(day), user_id)
    if not finish:
        raise InputError("bot-expired")
    await allow_post(reply)
    if not await reply.run(daily_queries.note_share, user_id, int(day), reply.channel_id):
        raise InputError("puzzle-already-shared")
    name = (await reply.services.names.of(reply.server_id, [user_id]))[user_id]
    screen, is_seen = daily_screens.shared_result(reply.tr, int(day), finish, name, streak), False
    try:
        is_seen = not (await reply.post(screen)).is_private
    finally:
        if not is_seen:
            await reply.run(daily_queries.note_share, user_id, int(day), None)


async def _play(reply: InteractionReply, day: int) -> None:
    now = clock.now()
    is_past = has_ended(day, now, reply.preferences.zone)
    # Today's is made for everyone, but there are thousands of past days to ask for.
    with reply.services.playing.admitting(reply.user_id) if is_past else nullcontext():
        fresh = await puzzle_of(reply.services, day, reply.user_id if is_past else NOBODY)
    own = replace(Play.begin(fresh, reply.user_id, now), day=day, is_solo=True)
    key, draw = f"daily-{day}-{reply.user_id}", partial(screen_of, reply)
    play = (await open_board(reply, own, key, draw, is_private=True)).state
    if play.is_over and play.is_solved:
        await enter_result(reply, play)


async def _show_results(reply: InteractionReply, day: int, *, is_late: bool = False) -> None:
    asked = reply.server_id, day, await _today(reply), reply.user_id
    results = await reply.run(daily_queries.results, *asked)
    finishers = [finish.person for finish in results.finishes]
    listed = {*finishers[:FINISHES_SHOWN], *(each.person for each in results.week)}
    names = await reply.services.names.of(reply.server_id, listed | {reply.user_id})
    await reply.send(daily_screens.results(reply.tr, results, names, is_late=is_late))


async def _today(reply: InteractionReply) -> int:
    return await reply.run(
        daily_queries.today, reply.server_id, reply.preferences.zone, clock.now()
    )


def _day_of(message: discord.Message | None) -> str | None:
    """A post from the first two releases names its day only in its Results button."""
    parts = [*message.components] if message else []
    for part in parts:
        route, _, day = (getattr(part, "custom_id", None) or "").partition(":")
        if route == "daily-board":
            return day
        parts += getattr(part, "children", ())
    return None
