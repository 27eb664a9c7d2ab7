"""The daily puzzle: playing it, sharing the result, and each server's post."""

import asyncio
import logging
from dataclasses import replace
from datetime import date, datetime, time
from functools import partial
from weakref import WeakKeyDictionary

from bot import clock, randomness
from bot.features.puzzle import jobs, queries
from bot.features.puzzle.screens import daily as daily_screens
from bot.games.deadlines import Purpose
from bot.gateway import failures
from bot.gateway.failures import NETWORK_ERRORS, Failure
from bot.gateway.outbox.senders import Channel
from bot.locales import Language, Say
from bot.preferences import Preferences
from bot.replying.opening import allow_post, open_board
from bot.replying.replies import InteractionReply
from bot.replying.routing import Responds, route
from bot.services import Services
from bot.storage.schema import NO_SERVER
from bot.ui import Screen
from core.errors import InputError
from core.grid.playing.daily import FINISHES_SHOWN
from core.grid.playing.play import NOBODY, Fresh, Play

log = logging.getLogger(__name__)

_RETRY_SECONDS = 30
_CLAIM_SECONDS = 120
"""A post that waits in the outbox for longer is claimed again, and keeps its place."""
_MAKING: WeakKeyDictionary[Services, asyncio.Lock] = WeakKeyDictionary()


@route("daily-play", Responds.PRIVATELY)
async def play_today(reply: InteractionReply) -> None:
    day = _today(reply.preferences)
    fresh = Play.begin(await _puzzle_of(reply.services, day), reply.user_id, clock.now())
    own = replace(fresh, day=day, is_solo=True)
    play = (await open_board(reply, own, key=f"daily-{day}-{reply.user_id}")).state
    if play.is_over and play.is_solved:
        await enter_result(reply, play)


async def enter_result(reply: InteractionReply, play: Play) -> None:
    """It may have been begun, or even solved, on another server."""
    services, server_id = reply.services, reply.server_id
    await services.database.run(queries.enter, server_id, play)
    if play.day and (channel_id := reply.preferences.daily_channel):
        fill_in = partial(_fill_in, services, server_id, play.day)
        services.outbox.queue(channel_id, f"the results of {play.day} on {server_id}", fill_in)
    await show_results(reply, str(play.day))


@route("daily-board", Responds.PRIVATELY)
async def show_results(reply: InteractionReply, day: str) -> None:
    run = reply.services.database.run
    finishes, streak = await run(queries.results, reply.server_id, int(day), reply.user_id)
    listed = (
        finish.person
        for place, finish in enumerate(finishes)
        if place < FINISHES_SHOWN or finish.person == reply.user_id
    )
    names = await reply.services.names.of(reply.server_id, listed)
    reply.private = True
    await reply.send(daily_screens.results(reply.say, int(day), finishes, names, streak))


@route("daily-share", Responds.PUBLICLY)
async def share(reply: InteractionReply, day: str) -> None:
    run, user_id = reply.services.database.run, reply.user_id
    own, streak = await run(queries.results, NO_SERVER, int(day), user_id)
    if not own:
        raise InputError("bot-expired")
    await allow_post(reply)
    if not await run(queries.note_share, user_id, int(day), reply.channel_id):
        raise InputError("puzzle-already-shared")
    name = (await reply.services.names.of(reply.server_id, [user_id]))[user_id]
    screen, is_seen = daily_screens.shared_result(reply.say, int(day), own[0], name, streak), False
    try:
        await reply.send_for_others(screen)
        is_seen = not reply.private
    finally:
        if not is_seen:
            await run(queries.note_share, user_id, int(day), None)


def purpose(services: Services) -> Purpose:
    return Purpose("daily", queries.ANNOUNCEMENTS, partial(_claim, services))


async def _claim(services: Services, server_id: int) -> None:
    """Claim, post, then note it. If we die in between, the nonce lets Discord drop the repeat."""
    run, now = services.database.run, clock.now()
    claimed_until = now + _CLAIM_SECONDS
    last_day = await run(queries.claim_announcement, server_id, now, claimed_until)
    if last_day is None:
        return
    preferred = await services.servers.preferences(server_id)
    day = _today(preferred)
    midnight = datetime.combine(date.fromordinal(day + 1), time(), preferred.zone).timestamp()

    async def release(next_at: float | None) -> None:
        await run(queries.release_announcement, server_id, claimed_until, next_at)
        services.deadlines.expect(next_at)

    async def announce(channel: Channel) -> None:
        screen = await _post(services, server_id, day)
        try:
            message_id = await channel.post(screen, f"day {day} on {server_id}")
        except NETWORK_ERRORS as error:
            log.warning("Could not announce the daily puzzle on %d: %s", server_id, error)
            is_passing = failures.classify(error) is Failure.PASSING
            await release(clock.now() + _RETRY_SECONDS if is_passing else midnight)
        else:
            await run(queries.note_announcement, server_id, day, message_id)
            await release(midnight)

    if (channel_id := preferred.daily_channel) and day > last_day:
        services.outbox.queue(channel_id, f"the daily of {server_id}", announce)
    else:
        await release(midnight if channel_id else None)


async def _fill_in(services: Services, server_id: int, day: int, channel: Channel) -> None:
    """A post that was deleted stays deleted. After a failure, the next finisher brings it up."""
    if message_id := await services.database.run(queries.announcement_id, server_id, day):
        try:
            await channel.edit(message_id, await _post(services, server_id, day))
        except NETWORK_ERRORS as error:
            log.warning("Could not add a result to the daily post on %d: %s", server_id, error)


async def _post(services: Services, server_id: int, day: int) -> Screen:
    today = await _puzzle_of(services, day)
    news = await services.database.run(queries.server_day, server_id, day, today)
    preferred = await services.servers.preferences(server_id)
    say = Say(preferred.language or preferred.daily_language or Language.ENGLISH)
    names = await services.names.of(server_id, news.named)
    return daily_screens.post(say, preferred.theme, news, names)


def _today(preferred: Preferences) -> int:
    return datetime.fromtimestamp(clock.now(), preferred.zone).toordinal()


async def _puzzle_of(services: Services, day: int) -> Fresh:
    """However many ask at once, it is made once, and charged to none of them."""
    run = services.database.run
    if stored := await run(queries.puzzle_of, day):
        return stored
    # One lock for all days, or two time zones could choose the same picture at the same moment.
    async with _MAKING.setdefault(services, asyncio.Lock()):
        if stored := await run(queries.puzzle_of, day):
            return stored
        recent = await run(queries.recent_artworks, day)
        seed = randomness.long_seed()  # Not the date, or tomorrow's could be worked out.
        made = await services.playing.work(NOBODY, jobs.for_day, day, recent, seed)
        return await run(queries.keep, day, made)
