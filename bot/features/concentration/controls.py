"""The buttons and menus of a game: in the lobby, in play, and once it is over."""

from collections.abc import Callable

from bot.features.concentration import queries
from bot.features.concentration.screens import ending, prompts, table
from bot.games import queries as games
from bot.games.queries import Stored
from bot.interactions import permissions
from bot.interactions.boards import place, press, show, store
from bot.interactions.replies import InteractionReply
from bot.interactions.routing import Responds, picked, route
from bot.runtime import randomness
from bot.ui import components as ui
from core.concentration.match import Match
from core.concentration.state import Pace, Phase
from core.errors import InputError

# The lobby, and a game in progress


def check_channel(reply: InteractionReply, match: Match) -> None:
    """Raise `InputError` unless the match can be played here. A slow one must be able to ping."""
    if match.pace is Pace.SLOW:
        permissions.require_channel(reply)
    permissions.check_here(reply)


@route("game-join")
async def join(reply: InteractionReply, key: str) -> None:
    await _apply(reply, key, lambda match, now: match.join(reply.user_id, now))


@route("game-size")
async def resize(reply: InteractionReply, key: str) -> None:
    (choice,) = picked(reply)
    size = None if choice == table.AUTOMATIC_SIZE else int(choice)
    await _apply(reply, key, lambda match, _: match.resize(reply.user_id, size))


@route("game-start")
async def start(reply: InteractionReply, key: str) -> None:
    check_channel(reply, (await reply.run(games.load, key)).state)
    await _apply(reply, key, lambda match, now: match.start(reply.user_id, now, randomness.source))


@route("game-flip")
async def flip(reply: InteractionReply, key: str, moves_seen: str, row: str, column: str) -> None:
    card, seen = (int(row), int(column)), int(moves_seen)
    await _apply(reply, key, lambda match, now: match.flip(reply.user_id, card, seen, now), seen)


@route("game-pick")
async def pick(reply: InteractionReply, key: str, moves_seen: str, _menu: str) -> None:
    """Flip the card that was picked from a menu."""
    (choice,) = picked(reply)
    await flip(reply, key, moves_seen, *choice.split(":"))


@route("game-skip")
async def skip(reply: InteractionReply, key: str, moves_seen: str) -> None:
    seen, rng = int(moves_seen), randomness.source
    await _apply(reply, key, lambda match, now: match.skip(reply.user_id, seen, now, rng), seen)


@route("game-pause")
async def pause(reply: InteractionReply, key: str) -> None:
    await _apply(reply, key, lambda match, now: match.pause(reply.user_id, now))


@route("game-resume")
async def resume(reply: InteractionReply, key: str) -> None:
    await _apply(reply, key, lambda match, now: match.resume(reply.user_id, now))


async def _apply(
    reply: InteractionReply,
    key: str,
    transition: Callable[[Match, float], Match],
    moves_seen: int | None = None,
) -> None:
    """Apply a press. If it is refused and its board looks stale, redraw that too."""

    def is_stale(match: Match) -> bool:
        has_halted = match.phase not in (Phase.LOBBY, Phase.PLAYING)
        return has_halted or moves_seen not in (None, match.moves_made)

    await press(reply, key, transition, is_stale)


# Stopping a game, or leaving it. The answer replaces its question, so no used button is left.


@route("game-leave")
async def leave(reply: InteractionReply, key: str) -> None:
    """Leave a lobby at once. In a game, ask first, and offer the last person to stop it."""
    game = await reply.run(games.load, key)
    if game.state.needs(reply.user_id):
        await _ask(reply, game, _stop_question(reply, "match-leave-sure", game))
    elif game.state.deal and not game.state.is_over and reply.user_id in game.state.present:
        await _ask(reply, game, prompts.leave_question(reply.tr, key))
    else:
        await _apply(reply, key, lambda match, now: match.leave(reply.user_id, now))


@route("game-leave-sure")
async def confirm_leave(reply: InteractionReply, key: str) -> None:
    try:
        await press(reply, key, lambda match, now: Match.leave(match, reply.user_id, now))
    except InputError as error:
        await reply.update(ui.refusal(reply.tr.message(error.message)))
    else:
        await reply.update(ui.notice(reply.tr("match-left")))


async def ask_which_to_stop(reply: InteractionReply) -> None:
    """Offer the asker's own games, and to a moderator the others after them."""
    if not (here := await reply.run(games.latest_in, reply.channel_id, Match.kind, is_over=False)):
        raise InputError("match-none-to-stop" if reply.is_moderator else "match-none-here")
    own = [game for game in here if game.state.host == reply.user_id]
    others = [game for game in here if game.state.host != reply.user_id and reply.is_moderator]
    if not (among := own + others):
        raise InputError("match-host-only")
    title = "match-stop-which" if len(among) > 1 else "match-stop-sure"
    await reply.send(_stop_question(reply, title, *among))


@route("game-stop")
async def ask_to_stop(reply: InteractionReply, key: str) -> None:
    game = await reply.run(games.load, key)
    await _ask(reply, game, _stop_question(reply, "match-stop-sure", game))


@route("game-stop-sure")
async def confirm_stop(reply: InteractionReply, key: str, losers: str) -> None:
    """Stop the game, or ask again if other players would now lose than the question said."""

    def stop_as_agreed(match: Match, _: float) -> Match:
        stopped = _stopped(reply, match)
        return stopped if losers == prompts.encode_losers(stopped) else match

    try:
        game = await press(reply, key, stop_as_agreed)
    except InputError as error:
        await reply.update(ui.refusal(reply.tr.message(error.message)))
    else:
        if game.state.is_over:
            await reply.update(prompts.stop_result(reply.tr, game.state))
        else:
            await reply.update(_stop_question(reply, "match-stop-changed", game))


async def _ask(reply: InteractionReply, game: Stored[Match], question: ui.Screen) -> None:
    if not reply.can_use_channel:
        await show(reply, game)  # Only this press's token can draw the outcome on the board.
    await reply.send(question)


def _stop_question(reply: InteractionReply, title_key: str, *among: Stored[Match]) -> ui.Screen:
    offers = [prompts.Offer(game.key, game.link, _stopped(reply, game.state)) for game in among]
    return prompts.stop_question(reply.tr, reply.tr(title_key), offers)


def _stopped(reply: InteractionReply, match: Match) -> Match:
    return match.stop(reply.user_id, is_moderator=reply.is_moderator)


# A game that is over: the next round, and the replay


@route("game-join-next")
async def join_next(reply: InteractionReply, key: str) -> None:
    await press(reply, key, lambda match, _: match.join_next(reply.user_id), _has_rematch)


@route("game-leave-next")
async def leave_next(reply: InteractionReply, key: str) -> None:
    await press(reply, key, lambda match, _: match.leave_next(reply.user_id), _has_rematch)


@route("game-rematch")
async def rematch(reply: InteractionReply, key: str) -> None:
    check_channel(reply, (await reply.run(games.load, key)).state)
    old, new = await store(
        reply,
        lambda connection: queries.rematch(connection, key, reply.user_id, reply.tr.language),
        is_private=False,
    )
    await show(reply, old)
    if reply.can_use_channel:
        await reply.services.boards.changed(new)  # Unlike a follow-up, this is safe to retry.
    else:
        await place(reply, new)


@route("game-replay", Responds.PRIVATELY)
async def open_replay(reply: InteractionReply, key: str) -> None:
    game = await reply.run(games.load, key)
    await reply.send(ending.replay(reply.tr, key, game.state, 1))


@route("game-replay-page")
async def page_replay(reply: InteractionReply, key: str, move: str, _button: str) -> None:
    game = await reply.run(games.load, key)
    await reply.update(ending.replay(reply.tr, key, game.state, int(move)))


def _has_rematch(match: Match) -> bool:
    return match.has_rematch
