"""The buttons and menus of a game: in the lobby, in play, and once it is over."""

from collections.abc import Callable, Sequence

from bot.features.concentration import queries
from bot.features.concentration.screens import lobby, replay
from bot.features.concentration.screens import prompts as screens
from bot.games import queries as games
from bot.games.queries import Stored
from bot.interactions import permissions
from bot.interactions.boards import place, press, show, store
from bot.interactions.replies import InteractionReply
from bot.interactions.routing import Responds, picked, route
from bot.runtime import clock, randomness
from bot.ui import components as ui
from core.cells import Cell
from core.concentration.match import Match
from core.concentration.state import Pace, Phase
from core.errors import InputError

# Stopping a game, or leaving it. Every way of doing so leads to a question, and its button.


async def ask_on_board(reply: InteractionReply, title: str, game: Stored[Match]) -> None:
    await _ask(reply, game, _question(reply, title, [game]))


async def ask_to_leave(reply: InteractionReply, game: Stored[Match]) -> None:
    await _ask(reply, game, screens.question_of_leaving(reply.tr, game.key))


async def ask_which(reply: InteractionReply, here: Sequence[Stored[Match]]) -> None:
    """Offer the asker's own games, and to a moderator the others after them."""
    own = [game for game in here if game.state.host == reply.user_id]
    others = [game for game in here if game.state.host != reply.user_id and reply.is_moderator]
    if not (among := own + others):
        raise InputError("match-host-only")
    title = reply.tr("match-stop-which" if len(among) > 1 else "match-stop-sure")
    await reply.send(_question(reply, title, among))


@route("game-stop")
async def ask_to_stop(reply: InteractionReply, key: str) -> None:
    game = await reply.run(games.load, key)
    await ask_on_board(reply, reply.tr("match-stop-sure"), game)


@route("game-stop-sure")
async def stop(reply: InteractionReply, key: str, terms: str) -> None:
    """The answer takes the question's place, so that no used button is left."""

    def stop_on_those_terms(match: Match, _: float) -> Match:
        stopped = _stopped(reply, match)
        return stopped if terms == screens.terms(stopped) else match

    try:
        game = await press(reply, key, stop_on_those_terms)
    except InputError as error:
        answer = ui.refusal(reply.tr.message(error.message))
    else:
        answer = (
            screens.done(reply.tr, game.state)
            if game.state.is_over
            else _question(reply, reply.tr("match-stop-changed"), [game])
        )
    await reply.update(answer)


@route("game-leave-sure")
async def leave_for_sure(reply: InteractionReply, key: str) -> None:
    try:
        await press(reply, key, lambda match, now: Match.leave(match, reply.user_id, now))
    except InputError as error:
        await reply.update(ui.refusal(reply.tr.message(error.message)))
    else:
        await reply.update(ui.notice(reply.tr("match-left")))


async def _ask(reply: InteractionReply, game: Stored[Match], question: ui.Screen) -> None:
    if not reply.can_use_channel:
        await show(reply, game)  # Only this press's token can draw the outcome on the board.
    await reply.send(question)


def _question(reply: InteractionReply, title: str, among: Sequence[Stored[Match]]) -> ui.Screen:
    offers = [screens.Offer(game.key, game.link, _stopped(reply, game.state)) for game in among]
    return screens.question(reply.tr, title, offers)


def _stopped(reply: InteractionReply, match: Match) -> Match:
    return match.stop(reply.user_id, is_moderator=reply.is_moderator)


# The controls of a lobby and of a game in progress.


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
        await ask_on_board(reply, reply.tr("match-leave-sure"), game)
    elif game.state.deal and not game.state.is_over and reply.user_id in game.state.present:
        await ask_to_leave(reply, game)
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


# The controls of a game that is over: the next round, and the replay.


@route("game-join-next")
async def join_next(reply: InteractionReply, key: str) -> None:
    await _act_on_ending(reply, key, lambda match, _: match.join_next(reply.user_id))


@route("game-leave-next")
async def leave_next(reply: InteractionReply, key: str) -> None:
    await _act_on_ending(reply, key, lambda match, _: match.leave_next(reply.user_id))


@route("game-rematch")
async def rematch(reply: InteractionReply, key: str) -> None:
    services, now = reply.services, clock.now()
    check_place(reply, (await reply.run(games.load, key)).state)

    def deal_again(match: Match) -> Match:
        return match.rematch(reply.user_id, now, randomness.source)

    old, new = await store(
        reply,
        lambda it: queries.rematch(it, key, deal_again, reply.user_id, reply.tr.language, now),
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
    return replay.draw(reply.tr, key, game.state, move)


async def _act_on_ending(
    reply: InteractionReply, key: str, transition: Callable[[Match, float], Match]
) -> None:
    await press(reply, key, transition, lambda match: match.has_rematch)
