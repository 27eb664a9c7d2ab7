"""The daily puzzle: playing it, sharing the result, and announcing it."""

import asyncio
import logging
import secrets
from datetime import date, datetime, time
from functools import partial
from weakref import WeakValueDictionary

from bot import clock
from bot.features.puzzle import jobs, queries, screens
from bot.features.puzzle.queries import Daily
from bot.games.deadlines import Purpose
from bot.games.presses import open_board
from bot.gateway import failures
from bot.gateway.failures import NETWORK_ERRORS, Failure
from bot.gateway.replies import InteractionReply
from bot.gateway.routing import Responds, route
from bot.gateway.senders import Channel
from bot.locales import Language, Say
from bot.preferences import Preferences
from bot.services import Services
from bot.storage.schema import NO_SERVER
from core.errors import InputError
from core.grid.playing.daily import plan_for
from core.grid.playing.play import NOBODY, Play

log = logging.getLogger(__name__)

_RETRY_SECONDS = 30
_CLAIM_SECONDS = 120
"""A post that waits in the outbox for longer is claimed again, and keeps its place."""
_MAKING: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


@route("daily-play", Responds.PRIVATELY)
async def play_today(reply: InteractionReply) -> None:
    day = _today(reply.preferences)
    puzzle, solution, level = await _puzzle_of(reply.services, day)
    fresh = Play(puzzle, solution, reply.user_id, clock.now(), level, day)
    play = (await open_board(reply, fresh, key=f"daily-{day}-{reply.user_id}")).state
    if isinstance(play, Play) and play.is_solved:
        await enter_result(reply, play)


async def enter_result(reply: InteractionReply, play: Play) -> None:
    """It may have been begun, or even solved, on another server."""
    await reply.services.database.run(queries.enter, reply.server_id, play)
    await show_results(reply, str(play.day))


@route("daily-board", Responds.PRIVATELY)
async def show_results(reply: InteractionReply, day: str) -> None:
    run = reply.services.database.run
    finishes, streak = await run(queries.results, reply.server_id, int(day), reply.user_id)
    reply.private = True
    await reply.send(screens.daily_results(reply.say, int(day), finishes, reply.user_id, streak))


@route("daily-share", Responds.PUBLICLY)
async def share(reply: InteractionReply, day: str) -> None:
    run = reply.services.database.run
    own, streak = await run(queries.results, NO_SERVER, int(day), reply.user_id)
    if not own:
        raise InputError("bot-expired")
    await reply.send(screens.shared_result(reply.say, int(day), own[0], streak))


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

    async def finish(announced_day: int, next_at: float | None) -> None:
        await run(queries.finish_announcement, server_id, announced_day, claimed_until, next_at)
        services.deadlines.expect(next_at)

    async def announce(channel: Channel) -> None:
        language = preferred.language or preferred.daily_language or Language.ENGLISH
        try:
            await channel.post(screens.announcement(Say(language), day), f"{server_id:x}-{day}")
        except NETWORK_ERRORS as error:
            log.warning("Could not announce the daily puzzle on %d: %s", server_id, error)
            is_passing = failures.classify(error) is Failure.PASSING
            await finish(last_day, clock.now() + _RETRY_SECONDS if is_passing else midnight)
        else:
            await finish(day, midnight)

    if preferred.daily_channel and day > last_day:
        services.outbox.queue(preferred.daily_channel, f"the daily of {server_id}", announce)
    else:
        await finish(last_day, midnight if preferred.daily_channel else None)


def _today(preferred: Preferences) -> int:
    return datetime.fromtimestamp(clock.now(), preferred.zone).toordinal()


async def _puzzle_of(services: Services, day: int) -> Daily:
    """However many ask at once, it is made once, and charged to none of them."""
    run = services.database.run
    if stored := await run(queries.puzzle_of, day):
        return stored
    async with _MAKING.setdefault(day, asyncio.Lock()):
        if stored := await run(queries.puzzle_of, day):
            return stored
        side, level = plan_for(day)
        seed = secrets.randbits(48)  # Not the date, or `/puzzle new` could give tomorrow's away.
        made = await services.playing.follow_up(NOBODY, jobs.new_puzzle, side, side, level, seed)
        return await run(queries.keep, day, Daily(*made, level))
