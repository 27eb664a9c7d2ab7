"""Each day's puzzle, and each server's one post about it."""

import asyncio
import logging
from contextlib import suppress
from datetime import date, datetime, time
from functools import partial
from weakref import WeakKeyDictionary

from bot import clock, randomness
from bot.features.puzzle import jobs
from bot.features.puzzle.daily import queries
from bot.features.puzzle.daily.queries import Announcement
from bot.features.puzzle.screens import daily as daily_screens
from bot.games.deadlines import Purpose
from bot.gateway import failures
from bot.gateway.failures import NETWORK_ERRORS, Failure
from bot.gateway.outbox.senders import Channel
from bot.locales import Language, Say
from bot.services import Services
from bot.ui import Screen
from core.grid.playing.play import NOBODY, Fresh

log = logging.getLogger(__name__)

_RETRY_SECONDS = 30
_RETRY_REFUSED_SECONDS = 10 * 60
"""Discord counts refused requests against the bot, so these are rare."""
_CLAIM_SECONDS = 120
"""A post that waits in the outbox for longer is claimed again, and keeps its place."""
_MAKING: WeakKeyDictionary[Services, asyncio.Lock] = WeakKeyDictionary()


def purpose(services: Services) -> Purpose:
    return Purpose("daily", queries.ANNOUNCEMENTS, partial(_claim, services))


async def puzzle_of(services: Services, day: int, charged_to: int = NOBODY) -> Fresh:
    """However many ask at once, it is made once."""
    run = services.database.run
    if stored := await run(queries.puzzle_of, day):
        return stored
    # One lock for all days, or two time zones could choose the same picture at the same moment.
    async with _MAKING.setdefault(services, asyncio.Lock()):
        if stored := await run(queries.puzzle_of, day):
            return stored
        recent = await run(queries.artworks_around, day)
        seed = randomness.long_seed()  # Not the date, or tomorrow's could be worked out.
        made = await services.playing.work(charged_to, jobs.for_day, day, recent, seed)
        return await run(queries.keep, day, made)


async def refresh(services: Services, server_id: int, day: int) -> None:
    """A post that was deleted stays deleted. After a failure, the next finisher brings it up."""
    posted = await services.database.run(queries.announcement, server_id)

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
    if not await run(queries.claim_announcement, server_id, now, claimed_until):
        return
    preferred = await services.servers.preferences(server_id)
    day = await run(queries.today, server_id, preferred.zone, now)
    last, channel_id = await run(queries.announcement, server_id), preferred.daily_channel or 0
    midnight = datetime.combine(date.fromordinal(day + 1), time(), preferred.zone).timestamp()

    async def release(next_at: float | None) -> None:
        await run(queries.release_announcement, server_id, claimed_until, next_at)
        services.deadlines.expect(next_at)

    async def announce(channel: Channel) -> None:
        screen = await _post(services, server_id, day)
        try:
            message_id = await channel.post(screen, f"day {day} after {last} on {server_id}")
        except NETWORK_ERRORS as error:
            log.warning("Could not announce the daily puzzle on %d: %s", server_id, error)
            failure = services.servers.daily_failures[server_id] = failures.classify(error)
            wait = _RETRY_SECONDS if failure is Failure.PASSING else _RETRY_REFUSED_SECONDS
            await release(min(clock.now() + wait, midnight))
            return
        services.servers.daily_failures.pop(server_id, None)
        await run(queries.note_announcement, server_id, Announcement(day, channel_id, message_id))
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
    news = await services.database.run(queries.server_day, server_id, day, today, clock.now())
    preferred = await services.servers.preferences(server_id)
    say = Say(preferred.language or preferred.daily_language or Language.ENGLISH)
    names = await services.names.of(server_id, news.named)
    return daily_screens.post(say, preferred.theme, news, names)
