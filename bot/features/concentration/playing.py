"""The controls of a lobby and of a game in progress."""

from collections.abc import Callable

from bot import randomness
from bot.features.concentration import stopping
from bot.features.concentration.screens import lobby
from bot.games import queries as games
from bot.replying import permissions
from bot.replying.presses import press
from bot.replying.replies import InteractionReply
from bot.replying.routing import picked, route
from core.cells import Cell
from core.concentration.match import Match
from core.concentration.state import Pace, Phase


def check_place(reply: InteractionReply, match: Match) -> None:
    """A live game can run on its presses alone. A slow one must be able to ping."""
    if match.pace is Pace.SLOW:
        permissions.require_channel(reply)
    permissions.check_here(reply)


@route("game-join")
async def join(reply: InteractionReply, key: str) -> None:
    await _act(reply, key, lambda match, now: match.join(reply.user_id, now))


@route("game-leave")
async def leave(reply: InteractionReply, key: str) -> None:
    game = await reply.run(games.load, key)
    if game.state.needs(reply.user_id):
        await stopping.ask_on_board(reply, reply.say("match-leave-sure"), game)
    elif game.state.deal and not game.state.is_over and reply.user_id in game.state.present:
        await stopping.ask_to_leave(reply, game)
    else:
        await _act(reply, key, lambda match, now: match.leave(reply.user_id, now))


@route("game-size")
async def resize(reply: InteractionReply, key: str) -> None:
    (choice,) = picked(reply)
    size = None if choice == lobby.AUTOMATIC else int(choice)
    await _act(reply, key, lambda match, _: match.resize(reply.user_id, size))


@route("game-start")
async def deal(reply: InteractionReply, key: str) -> None:
    check_place(reply, (await reply.run(games.load, key)).state)
    await _act(reply, key, lambda match, now: match.start(reply.user_id, now, randomness.source))


@route("game-flip")
async def flip(reply: InteractionReply, key: str, moves_seen: str, row: str, column: str) -> None:
    card: Cell = int(row), int(column)
    seen = int(moves_seen)
    await _act(reply, key, lambda match, now: match.flip(reply.user_id, card, seen, now), seen)


@route("game-pick")
async def pick(reply: InteractionReply, key: str, moves_seen: str, _menu: str) -> None:
    (choice,) = picked(reply)
    await flip(reply, key, moves_seen, *choice.split(":"))


@route("game-skip")
async def skip(reply: InteractionReply, key: str, moves_seen: str) -> None:
    seen = int(moves_seen)
    await _act(
        reply, key, lambda match, now: match.skip(reply.user_id, seen, now, randomness.source), seen
    )


@route("game-pause")
async def pause(reply: InteractionReply, key: str) -> None:
    await _act(reply, key, lambda match, now: match.pause(reply.user_id, now))


@route("game-resume")
async def resume(reply: InteractionReply, key: str) -> None:
    await _act(reply, key, lambda match, now: match.resume(reply.user_id, now))


async def _act(
    reply: InteractionReply,
    key: str,
    transition: Callable[[Match, float], Match],
    moves_seen: int | None = None,
) -> None:
    def is_behind(match: Match) -> bool:
        has_halted = match.phase not in (Phase.LOBBY, Phase.PLAYING)
        return has_halted or moves_seen not in (None, match.moves_made)

    await press(reply, key, transition, is_behind)
