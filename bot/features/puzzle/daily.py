"""The daily puzzle: playing it, sharing the result, and announcing it."""

import logging
import secrets
from datetime import date, datetime, time
from functools import partial
from zoneinfo import ZoneInfo

from bot import clock
from bot.features.puzzle import jobs, queries, screens
from bot.features.puzzle.queries import Daily
from bot.games.deadlines import Purpose
from bot.games.presses import open_board
from bot.gateway import failures
from bot.gateway.failures import NETWORK_ERRORS, Failure
from bot.gateway.replies import InteractionReply
from bot.gateway.routing import Responds, route
from bot.locales import Language, Say
from bot.services import Services
from bot.storage.schema import NO_SERVER
from core.errors import InputError
from core.grid.playing.daily import plan_for
from core.grid.playing.play import Play

log = logging.getLogger(__name__)

_RETRY_SECONDS = 30


@route("daily-play", Responds.PRIVATELY)
async def play_today(reply: InteractionReply) -> None:
    day = _today(reply.preferences.time_zone)
    puzzle, solution, level = await _puzzle_of(reply, day)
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
    return Purpose("daily", queries.ANNOUNCEMENTS, partial(_announce, services))


async def _announce(services: Services, server_id: int) -> None:
    """Claim, post, then note it. If we die in between, the nonce lets Discord drop the repeat."""
    run, now = services.database.run, clock.now()
    claimed_until = now + _RETRY_SECONDS
    last_day = await run(queries.claim_announcement, server_id, now, claimed_until)
    if last_day is None:
        return
    preferred = await services.servers.preferences(server_id)
    day = _today(preferred.time_zone)
    if preferred.daily_channel and day > last_day:
        language = preferred.language or preferred.daily_language or Language.ENGLISH
        screen = screens.announcement(Say(language), day)
        try:
            await services.boards.post(
                preferred.daily_channel, screen, nonce=f"{server_id:x}-{day}"
            )
        except NETWORK_ERRORS as error:
            log.warning("Could not announce the daily puzzle on %d: %s", server_id, error)
            if failures.classify(error) is Failure.PASSING:
                return
        else:
            last_day = day
    midnight = datetime.combine(date.fromordinal(day + 1), time(), ZoneInfo(preferred.time_zone))
    next_at = midnight.timestamp() if preferred.daily_channel else None
    await run(queries.finish_announcement, server_id, last_day, claimed_until, next_at)


def _today(time_zone: str) -> int:
    return datetime.fromtimestamp(clock.now(), ZoneInfo(time_zone)).toordinal()


async def _puzzle_of(reply: InteractionReply, day: int) -> Daily:
    run = reply.services.database.run
    if stored := await run(queries.puzzle_of, day):
        return stored
    side, level = plan_for(day)
    seed = secrets.randbits(48)  # Not the date, or `/puzzle new` could give tomorrow's away.
    made = await reply.services.playing.run(reply.user_id, jobs.new_puzzle, side, side, level, seed)
    return await run(queries.keep, day, Daily(*made, level))
