"""The controls of a game that is over: the next round, and the replay."""

from collections.abc import Callable

from bot import clock, randomness, ui
from bot.features.concentration import playing, queries
from bot.features.concentration.screens import replay
from bot.games import queries as games
from bot.replying.opening import place, store
from bot.replying.presses import press, show
from bot.replying.replies import InteractionReply
from bot.replying.routing import Responds, route
from core.concentration.match import Match


@route("game-join-next")
async def join_next(reply: InteractionReply, key: str) -> None:
    await _act(reply, key, lambda match, _: match.join_next(reply.user_id))


@route("game-leave-next")
async def leave_next(reply: InteractionReply, key: str) -> None:
    await _act(reply, key, lambda match, _: match.leave_next(reply.user_id))


@route("game-rematch")
async def rematch(reply: InteractionReply, key: str) -> None:
    services, now = reply.services, clock.now()
    playing.check_place(reply, (await reply.run(games.load, key)).state)

    def deal_again(match: Match) -> Match:
        return match.rematch(reply.user_id, now, randomness.source)

    old, new = await store(
        reply,
        lambda it: queries.rematch(it, key, deal_again, reply.user_id, reply.say.language, now),
        is_private=False,
    )
    await show(reply, old)
    if reply.can_use_channel:
        await services.boards.changed(new)  # Unlike a follow-up, this can safely be tried again.
    else:
        await place(reply, new)


@route("game-replay", Responds.PRIVATELY)
async def open_replay(reply: InteractionReply, key: str) -> None:
    await reply.send(await _replay(reply, key, 1))


@route("game-replay-page")
async def turn_replay(reply: InteractionReply, key: str, move: str, _: str) -> None:
    await reply.update(await _replay(reply, key, int(move)))


async def _replay(reply: InteractionReply, key: str, move: int) -> ui.Screen:
    game = await reply.run(games.load, key)
    return replay.draw(reply.say, key, game.state, move)


async def _act(
    reply: InteractionReply, key: str, transition: Callable[[Match, float], Match]
) -> None:
    await press(reply, key, transition, lambda match: match.has_rematch)
