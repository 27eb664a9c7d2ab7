"""The buttons and menus of a game: in the lobby, in play, and once it is over."""

from collections.abc import Callable
from functools import partial
from typing import Any

from bot.features.concentration import queries
from bot.features.concentration.screens import ending, prompts
from bot.games.queries import Stored, load
from bot.interactions import permissions
from bot.interactions.boards import place, press, show, store
from bot.interactions.replies import InteractionReply
from bot.interactions.routing import Responds, picked, route
from bot.runtime import randomness
from bot.ui import components as ui
from core.chance import shuffled
from core.concentration.match import Match
from core.concentration.rules import RANKS
from core.concentration.state import Deck, Phase, Skill
from core.errors import InputError

Transition = Callable[[Match, float], Match]

# The lobby, and a game in progress


def check_channel(reply: InteractionReply, match: Match) -> None:
    """Raise `InputError` unless the match can be played here. A slow one must be able to ping."""
    if match.is_slow and not reply.can_use_channel:
        invite = permissions.invite(reply.interaction.application_id)
        raise InputError("bot-user-install", invite=invite)
    permissions.check_here(reply)


@route("game-join")
async def join(reply: InteractionReply, key: str) -> None:
    await _apply(reply, key, lambda match, now: match.join(reply.user_id, now))


@route("game-set")
async def configure(reply: InteractionReply, key: str, setting: str) -> None:
    (value,) = picked(reply)
    fields: dict[str, Any] = {setting: Skill(value) if setting == "skill" else int(value)}
    if setting == "deck":
        deck, own = Deck(int(value)), reply.services.renderer.server_emoji(reply.server_id)
        emoji = shuffled(own, randomness.source)[: len(RANKS)] if deck is Deck.SERVER else ()
        fields = {"deck": deck, "emoji": tuple(emoji)}
    await _apply(reply, key, lambda match, now: match.configure(reply.user_id, now, **fields))


@route("game-start")
async def start(reply: InteractionReply, key: str) -> None:
    check_channel(reply, (await reply.run(load, key)).state)
    await _apply(reply, key, lambda match, now: match.start(reply.user_id, now, randomness.source))


@route("game-flip")
async def flip(reply: InteractionReply, key: str, moves_seen: str, row: str, column: str) -> None:
    cell, seen = (int(row), int(column)), int(moves_seen)
    await _apply(reply, key, lambda match, now: match.tap(reply.user_id, cell, seen, now), seen)


@route("game-skip")
async def skip(reply: InteractionReply, key: str, moves_seen: str) -> None:
    seen, rng = int(moves_seen), randomness.source
    await _apply(reply, key, lambda match, now: match.skip(reply.user_id, seen, now, rng), seen)


@route("game-resume")
async def resume(reply: InteractionReply, key: str) -> None:
    await _apply(reply, key, lambda match, now: match.resume(reply.user_id, now))


async def _apply(
    reply: InteractionReply, key: str, transition: Transition, moves_seen: int | None = None
) -> Stored[Match]:
    """Apply a press. If it is refused and its board looks stale, redraw that too."""

    def is_stale(match: Match) -> bool:
        has_halted = match.phase not in (Phase.LOBBY, Phase.PLAYING)
        return has_halted or moves_seen not in (None, match.moves_made)

    return await press(reply, key, transition, is_stale)


# The menu behind More. Each answer replaces its question, so that no used button is left.


@route("game-more")
async def open_menu(reply: InteractionReply, key: str) -> None:
    game = await reply.run(load, key)
    await show(reply, game)  # This press's token may be the only way to draw the outcome.
    if not game.state.is_over:
        await reply.send(prompts.more(reply.tr, key, game.state, reply.user_id, reply.is_moderator))


@route("game-pause")
async def pause(reply: InteractionReply, key: str) -> None:
    if await _try(reply, key, lambda match, now: match.pause(reply.user_id, now)):
        await _answer(reply, ui.notice(reply.tr("match-is-paused")))


@route("game-leave")
async def leave(reply: InteractionReply, key: str) -> None:
    """Leave a lobby or the next round at once. In a game, ask, and have the last person stop it."""
    game = await reply.run(load, key)
    if game.state.is_over or not game.state.deal or game.state.seat_of(reply.user_id) is None:
        await confirm_leave(reply, key)
    elif game.state.present == [reply.user_id]:
        await _answer(reply, stop_question(reply, game, "match-leave-sure"))
    else:
        await _answer(reply, prompts.leave_question(reply.tr, key))


@route("game-leave-sure")
async def confirm_leave(reply: InteractionReply, key: str) -> None:
    game = await _try(reply, key, lambda match, now: match.leave(reply.user_id, now))
    if game and reply.is_on_private_message:
        done = "match-not-next" if game.state.is_over else "match-left"
        await reply.update(ui.notice(reply.tr(done)))


@route("game-stop")
async def ask_to_stop(reply: InteractionReply, key: str) -> None:
    await _answer(reply, stop_question(reply, await reply.run(load, key)))


@route("game-stop-sure")
async def confirm_stop(reply: InteractionReply, key: str, losers: str) -> None:
    """Stop the game, or ask again if other players would now lose than the question said."""

    def stop_as_agreed(match: Match, _: float) -> Match:
        stopped = match.stop(reply.user_id, is_moderator=reply.is_moderator)
        return stopped if losers == prompts.encode_losers(stopped) else match

    if (game := await _try(reply, key, stop_as_agreed)) and game.state.is_over:
        await _answer(reply, ui.notice(ending.summary(reply.tr, game.state)))
    elif game:
        await _answer(reply, stop_question(reply, game, "match-stop-changed"))


def stop_question(
    reply: InteractionReply, game: Stored[Match], title: str = "match-stop-sure"
) -> ui.Screen:
    """Ask whether to stop the game, or raise `InputError` if the asker may not."""
    stopped = game.state.stop(reply.user_id, is_moderator=reply.is_moderator)
    return prompts.stop_question(reply.tr, reply.tr(title), game.key, game.link, stopped)


async def _try(reply: InteractionReply, key: str, transition: Transition) -> Stored[Match] | None:
    """Apply a press and return the game, or answer with the refusal and return None."""
    try:
        return await _apply(reply, key, transition)
    except InputError as error:
        await _answer(reply, ui.refusal(reply.tr.message(error.message)))
        return None


async def _answer(reply: InteractionReply, screen: ui.Screen) -> None:
    await (reply.update if reply.is_on_private_message else reply.send)(screen)


# A game that is over: the next round, and the replay


@route("game-rematch")
async def rematch(reply: InteractionReply, key: str) -> None:
    check_channel(reply, (await reply.run(load, key)).state)
    deal = partial(queries.rematch, key=key, person=reply.user_id, language=reply.tr.language)
    old, new = await store(reply, deal, is_private=False)
    await show(reply, old)
    if reply.can_use_channel:
        await reply.services.boards.changed(new)  # Unlike a follow-up, this is safe to retry.
    else:
        await place(reply, new)


@route("game-replay")
async def replay(reply: InteractionReply, key: str, move: str = "1", _button: str = "") -> None:
    match = (await reply.run(load, key)).state
    await _answer(reply, ending.replay(reply.tr, key, match, int(move)))


@route("game-file", Responds.PRIVATELY)
async def send_contest_file(reply: InteractionReply, key: str) -> None:
    await reply.send(ending.contest_file(reply.tr, (await reply.run(load, key)).state))
