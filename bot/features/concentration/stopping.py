"""Stopping a game, or leaving it. Every way of doing so leads to a question, and its button."""

from collections.abc import Sequence

from bot import ui
from bot.features.concentration.screens import stopping as screens
from bot.games import queries as games
from bot.games.queries import Stored
from bot.replying.presses import press, show
from bot.replying.replies import InteractionReply
from bot.replying.routing import route
from core.concentration.match import Match
from core.errors import InputError


async def ask_on_board(reply: InteractionReply, title: str, game: Stored[Match]) -> None:
    await _ask(reply, game, _question(reply, title, [game]))


async def ask_to_leave(reply: InteractionReply, game: Stored[Match]) -> None:
    await _ask(reply, game, screens.question_of_leaving(reply.say, game.key))


async def ask_which(reply: InteractionReply, here: Sequence[Stored[Match]]) -> None:
    """Offer the asker's own games, and to a moderator the others after them."""
    own = [game for game in here if game.state.host == reply.user_id]
    others = [game for game in here if game.state.host != reply.user_id and reply.is_moderator]
    if not (among := own + others):
        raise InputError("match-host-only")
    title = reply.say("match-stop-which" if len(among) > 1 else "match-stop-sure")
    await reply.send(_question(reply, title, among))


@route("game-stop")
async def ask_to_stop(reply: InteractionReply, key: str) -> None:
    game = await reply.run(games.load, key)
    await ask_on_board(reply, reply.say("match-stop-sure"), game)


@route("game-stop-now")  # The first release's button, which carried no terms.
@route("game-stop-sure")
async def stop(reply: InteractionReply, key: str, terms: str | None = None) -> None:
    """The answer takes the question's place, so that no used button is left."""

    def stop_on_those_terms(match: Match, _: float) -> Match:
        stopped = _stopped(reply, match)
        return stopped if terms in (None, screens.terms(stopped)) else match

    try:
        game = await press(reply, key, stop_on_those_terms)
    except InputError as error:
        answer = ui.refusal(reply.say.remark(error.remark))
    else:
        answer = (
            screens.done(reply.say, game.state)
            if game.state.is_over
            else _question(reply, reply.say("match-stop-changed"), [game])
        )
    await reply.update(answer)


@route("game-leave-sure")
async def leave(reply: InteractionReply, key: str) -> None:
    try:
        await press(reply, key, lambda match, now: Match.leave(match, reply.user_id, now))
    except InputError as error:
        await reply.update(ui.refusal(reply.say.remark(error.remark)))
    else:
        await reply.update(ui.notice(reply.say("match-left")))


async def _ask(reply: InteractionReply, game: Stored[Match], question: ui.Screen) -> None:
    if not reply.can_use_channel:
        await show(reply, game)  # Only this press's token can draw the outcome on the board.
    await reply.send(question)


def _question(reply: InteractionReply, title: str, among: Sequence[Stored[Match]]) -> ui.Screen:
    offers = [screens.Offer(game.key, game.link, _stopped(reply, game.state)) for game in among]
    return screens.question(reply.say, title, offers)


def _stopped(reply: InteractionReply, match: Match) -> Match:
    return match.stop(reply.user_id, is_moderator=reply.is_moderator)
