"""What happens when nobody presses anything: turns run out, dailies are posted, data expires."""

from bot.features import daily
from bot.features.concentration import RANDOM
from bot.locales import Say
from bot.screens import game as screens
from bot.shell import clock
from bot.shell.services import Services
from bot.storage import agenda, erasure
from core.concentration.match import Match


async def attend(services: Services, subject: str | int) -> None:
    if isinstance(subject, int):
        await daily.announce(services, subject)
    else:
        await _wake(services, subject)


async def do_chores(services: Services) -> None:
    services.solving.tidy()
    services.playing.tidy()
    while not services.is_closing and await services.database.run(erasure.expire, clock.now()):
        pass


async def redraw(services: Services, key: str) -> None:
    now = clock.now()
    await services.database.run(agenda.redraw_at, key, now)
    services.deadlines.expect(now)


async def _wake(services: Services, key: str) -> None:
    now, awake_since = clock.now(), services.deadlines.awake_since
    with services.boards.holding(key):
        woken = await services.database.run(
            agenda.wake, key, lambda match: match.tick(now, awake_since, RANDOM), now
        )
        if woken is None:
            return
        before, game = woken
        await services.boards.draw(game)
        match = game.state
        if (
            isinstance(match, Match)
            and match.is_timed
            and match.is_reminded
            and match != before.state
        ):
            await services.boards.remind(game, screens.reminder(Say(game.language), match))
