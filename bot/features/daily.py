"""The daily puzzle: playing it, sharing the result, and announcing it."""

import logging
import secrets
from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from bot.features.playing import open_board
from bot.jobs import grid as jobs
from bot.locales import Language, Say
from bot.screens import puzzle as screens
from bot.shell import clock, wire
from bot.shell.replies import InteractionReply
from bot.shell.routing import Answers, route
from bot.shell.services import Services
from bot.storage import agenda, daily
from bot.storage.daily import Daily
from bot.storage.tables import NO_SERVER
from core.errors import InputError
from core.grid.daily import plan_for
from core.grid.play import Play

log = logging.getLogger(__name__)

_RETRY_SECONDS = 30


@route("daily-play", Answers.PRIVATELY)
async def play_today(reply: InteractionReply) -> None:
    day = _today(reply.chosen.time_zone)
    puzzle, solution, level = await _puzzle_of(reply, day)
    fresh = Play(puzzle, solution, reply.user_id, clock.now(), level, day)
    play = (await open_board(reply, fresh, key=f"daily-{day}-{reply.user_id}")).state
    if isinstance(play, Play) and play.is_solved:
        await show_result(reply, play)


async def show_result(reply: InteractionReply, play: Play) -> None:
    """It may have been begun, or even solved, on another server."""
    await reply.services.database.run(daily.enter, reply.server_id, play)
    await show_board(reply, str(play.day))


@route("daily-board", Answers.PRIVATELY)
async def show_board(reply: InteractionReply, day: str) -> None:
    run = reply.services.database.run
    finishes, streak = await run(daily.board, reply.server_id, int(day), reply.user_id)
    reply.private = True
    await reply.send(screens.daily_board(reply.say, int(day), finishes, reply.user_id, streak))


@route("daily-share", Answers.PUBLICLY)
async def share(reply: InteractionReply, day: str) -> None:
    run = reply.services.database.run
    own, streak = await run(daily.board, NO_SERVER, int(day), reply.user_id)
    if not own:
        raise InputError("bot-expired")
    await reply.send(screens.shared_result(reply.say, int(day), own[0], streak))


async def announce(services: Services, server_id: int) -> None:
    """Claim, post, then note it. If we die in between, the nonce lets Discord drop the repeat."""
    run, now = services.database.run, clock.now()
    claimed_until = now + _RETRY_SECONDS
    last_day = await run(agenda.claim_announcement, server_id, now, claimed_until)
    if last_day is None:
        return
    chosen = await services.servers.preferences(server_id)
    day = _today(chosen.time_zone)
    if chosen.daily_channel and day > last_day:
        language = chosen.language or chosen.daily_language or Language.ENGLISH
        screen = screens.announcement(Say(language), day)
        try:
            await services.boards.post(chosen.daily_channel, screen, nonce=f"{server_id:x}-{day}")
        except wire.NETWORK_ERRORS as error:
            log.warning("Could not announce the daily puzzle on %d: %s", server_id, error)
            if wire.classify(error) is wire.Failure.PASSING:
                return
        else:
            last_day = day
    midnight = datetime.combine(date.fromordinal(day + 1), time(), ZoneInfo(chosen.time_zone))
    next_at = midnight.timestamp() if chosen.daily_channel else None
    await run(agenda.finish_announcement, server_id, last_day, claimed_until, next_at)


def _today(time_zone: str) -> int:
    return datetime.fromtimestamp(clock.now(), ZoneInfo(time_zone)).toordinal()


async def _puzzle_of(reply: InteractionReply, day: int) -> Daily:
    run = reply.services.database.run
    if stored := await run(daily.puzzle_of, day):
        return stored
    side, level = plan_for(day)
    seed = secrets.randbits(48)  # Not the date, or `/puzzle new` could give tomorrow's away.
    made = await reply.services.playing.run(reply.user_id, jobs.new_puzzle, side, side, level, seed)
    return await run(daily.keep, day, Daily(*made, level))
