"""The daily puzzle: making it, showing its results, and posting it on each server."""

import asyncio
import logging
from datetime import date, datetime, time
from weakref import WeakKeyDictionary

from bot.discord_api.failures import NETWORK_ERRORS, Failure, classify
from bot.discord_api.outbox import Channel
from bot.features.puzzle import daily_queries, jobs
from bot.features.puzzle.screens import daily as screens
from bot.games import queries as games
from bot.interactions.boards import allow_post
from bot.interactions.replies import InteractionReply
from bot.interactions.routing import Responds, route
from bot.interactions.services import Services
from bot.runtime import clock, randomness
from bot.runtime.language import Language
from bot.ui.components import Screen
from bot.ui.context import RenderContext
from bot.ui.translator import Translator
from core.errors import InputError
from core.grid.playing.play import NOBODY, Play
from core.grid.puzzle import GeneratedPuzzle

log = logging.getLogger(__name__)

_RETRY_SECONDS = 30
_RETRY_REFUSED_SECONDS = 10 * 60
"""Discord counts refused requests against the bot, so they are retried rarely."""
_CLAIM_SECONDS = 120
"""A post that waits in the outbox for longer is claimed again, and keeps its place."""
_MAKING_LOCKS: WeakKeyDictionary[Services, asyncio.Lock] = WeakKeyDictionary()


def key_of(day: int, user_id: int) -> str:
    return f"daily-{day}-{user_id}"


async def today(reply: InteractionReply) -> int:
    """Return the day whose puzzle is current on this server."""
    zone = reply.preferences.zone
    return await reply.run(daily_queries.today, reply.server_id, zone, clock.now())


async def puzzle_of(services: Services, day: int, charged_to: int = NOBODY) -> GeneratedPuzzle:
    """Return the day's puzzle. The first request makes and stores it."""
    run = services.database.run
    if stored := await run(daily_queries.puzzle_of, day):
        return stored
    # One lock for all days, or two time zones could choose the same picture at the same moment.
    async with _MAKING_LOCKS.setdefault(services, asyncio.Lock()):
        if stored := await run(daily_queries.puzzle_of, day):
            return stored
        recent = await run(daily_queries.artworks_around, day)
        seed = randomness.long_seed()  # Not the date, or tomorrow's could be worked out.
        made = await services.playing.work(charged_to, jobs.for_day, day, recent, seed)
        return await run(daily_queries.save_puzzle, day, made)


# Results


async def rank_if_solved(reply: InteractionReply, play: Play) -> None:
    """Rank a daily that was solved in time, here or on any other server, and show the results."""
    is_ranked = play.is_solved and await reply.run(daily_queries.save_result, reply.server_id, play)
    if is_ranked and play.day and play.day >= await today(reply):  # A past day is only browsed.
        await _update_post(reply.services, reply.server_id)
        await reply.send(await _results(reply, play.day))


@route("daily-board", Responds.PRIVATELY)
async def show_results(reply: InteractionReply, day: str) -> None:
    await reply.send(await _results(reply, int(day)))


@route("daily-page")
async def turn_page(reply: InteractionReply, day: str) -> None:
    await reply.update(await _results(reply, int(day)))


@route("daily-share", Responds.PUBLICLY)
async def share(reply: InteractionReply, day: str) -> None:
    """Post the user's result, unless they last shared it in this same channel."""
    user_id = reply.user_id
    finish, streak = await reply.run(daily_queries.own_result, reply.server_id, int(day), user_id)
    if not finish:
        raise InputError("bot-expired")
    await allow_post(reply)
    if not await reply.run(daily_queries.set_shared_in, user_id, int(day), reply.channel_id):
        raise InputError("puzzle-already-shared")
    name = (await reply.services.names.of(reply.server_id, [user_id]))[user_id]
    screen, is_seen = screens.shared_result(reply.tr, int(day), finish, name, streak), False
    try:
        is_seen = not (await reply.post(screen)).is_private
    finally:
        if not is_seen:
            await reply.run(daily_queries.set_shared_in, user_id, int(day), None)


async def _results(reply: InteractionReply, day: int) -> Screen:
    server_id, user_id = reply.server_id, reply.user_id
    page = await reply.run(daily_queries.results, server_id, day, await today(reply), user_id)
    listed = {each.person for each in page.finishes[: screens.MAX_FINISHES_SHOWN]}
    leaders = {each.person for each in page.week}
    names = await reply.services.names.of(server_id, {user_id, *listed, *leaders})
    is_ranked = any(each.person == user_id for each in page.finishes)
    own = None if is_ranked else await reply.run(games.find, key_of(day, user_id))
    unranked = own.state if own and own.state.is_solved else None
    return screens.results(reply.tr, page, names, unranked)


# Each server's daily post


async def post_if_due(services: Services, server_id: int) -> None:
    """Claim the server's post, send it, record it, and schedule the next one.

    If the bot dies after sending, the nonce lets Discord drop the repeat.
    """
    run, now = services.database.run, clock.now()
    claimed_until = now + _CLAIM_SECONDS
    if not await run(daily_queries.claim_announcement, server_id, now, claimed_until):
        return
    preferences = await services.servers.preferences(server_id)
    channel_id = preferences.daily_channel or 0
    day = await run(daily_queries.today, server_id, preferences.zone, now)
    last = await run(daily_queries.announcement, server_id)
    midnight = datetime.combine(date.fromordinal(day + 1), time(), preferences.zone).timestamp()

    async def release(next_at: float | None) -> None:
        await run(daily_queries.release_announcement, server_id, claimed_until, next_at)
        services.deadlines.expect(next_at)

    async def announce(channel: Channel) -> None:
        screen = await _render_post(services, server_id, day)
        try:
            message_id = await channel.post(screen, f"day {day} after {last} on {server_id}")
        except NETWORK_ERRORS as error:
            log.warning("Could not announce the daily puzzle on %d: %s", server_id, error)
            failure = services.servers.daily_failures[server_id] = classify(error)
            wait = _RETRY_SECONDS if failure is Failure.TRANSIENT else _RETRY_REFUSED_SECONDS
            await release(min(clock.now() + wait, midnight))
            return
        services.servers.daily_failures.pop(server_id, None)
        posted = daily_queries.Announcement(day, channel_id, message_id)
        await run(daily_queries.save_announcement, server_id, posted)
        if last.day == day and last.message_id:  # The channel was changed.
            services.outbox.delete(last.channel_id, last.message_id)
        await release(midnight)

    if channel_id and (day, channel_id) != (last.day, last.channel_id):
        services.outbox.queue(channel_id, f"the daily of {server_id}", announce)
    else:
        await _update_post(services, server_id)  # The settings changed, or someone was erased.
        await release(midnight if channel_id else None)


async def _update_post(services: Services, server_id: int) -> None:
    """Queue an edit that brings the server's latest post up to date, if it has one."""
    posted = await services.database.run(daily_queries.announcement, server_id)

    async def edit(channel: Channel) -> None:
        await channel.edit(posted.message_id, await _render_post(services, server_id, posted.day))

    if posted.message_id:
        services.outbox.queue(posted.channel_id, f"the edit of {posted.message_id}", edit)


async def _render_post(services: Services, server_id: int, day: int) -> Screen:
    puzzle, now = await puzzle_of(services, day), clock.now()
    post = await services.database.run(daily_queries.daily_post, server_id, day, puzzle, now)
    preferences = await services.servers.preferences(server_id)
    tr = Translator(preferences.language or preferences.daily_language or Language.ENGLISH)
    listed = *post.finishes[: screens.MAX_FINISHES_SHOWN], *post.yesterdays_podium
    names = await services.names.of(server_id, [each.person for each in listed])
    return screens.post(RenderContext(tr, preferences.theme, key="", names=names), post)
