"""Opening a board, and a press on it."""

from collections.abc import Callable

from bot import clock, ui
from bot.games import queries as games
from bot.games.kinds import G
from bot.games.queries import Stored
from bot.replying import permissions
from bot.replying.replies import InteractionReply
from core.errors import InputError
from core.game import Game


async def open_board(reply: InteractionReply, state: G, key: str | None = None) -> Stored[G]:
    """Store a game, in the asker's language, and show it.

    A key is for a game that each person has once, such as the daily. It reopens that game if it
    exists, and no cap on open games refuses it.
    """
    if not reply.private:
        permissions.check_here(reply)
    new = Stored(
        key or games.new_key(),
        reply.server_id,
        reply.channel_id,
        reply.say.language,
        state,
        is_private=reply.private,
    )
    game = await reply.services.database.run(games.create, new, clock.now(), is_capped=not key)
    await reply.services.boards.place(game, reply)
    if state.wakes_at is not None and not reply.can_use_channel:
        reply.private = True
        invite = permissions.invite(reply.interaction.application_id)
        await reply.send(ui.notice(reply.say("bot-guest-game", invite=invite)))
    return game


async def press(
    reply: InteractionReply, key: str, transition: Callable[[G, float], G]
) -> Stored[G]:
    """Apply, commit, then redraw as the response. A refusal changes nothing, and is raised."""
    database, boards, now = reply.services.database, reply.services.boards, clock.now()
    with boards.holding(key):
        game = await database.run(games.change, key, lambda state: transition(state, now), now)
        await show(reply, game)
    return game


async def show(reply: InteractionReply, game: Stored[Game]) -> None:
    """Redraw a game for a press. That is nearly always on the game's own message."""
    services, pressed = reply.services, reply.interaction.message
    is_shared = not game.is_private and not reply.is_on_private_message
    if pressed and is_shared and pressed.id != game.message_id:
        # An old board that could not be deleted, or a new one whose ID we died before storing.
        await reply.acknowledge()
        game = await services.boards.settle(game, pressed.id)
    if pressed and (game.is_private or pressed.id == game.message_id):
        await services.boards.respond(game, reply, pressed.id)
    else:
        await services.boards.draw(game)


async def press_or_catch_up(
    reply: InteractionReply,
    key: str,
    transition: Callable[[G, float], G],
    is_behind: Callable[[G], bool],
) -> Stored[G]:
    """A press. If it is refused on an outdated board, or in a menu, the board is also redrawn."""
    try:
        return await press(reply, key, transition)
    except InputError:
        with reply.services.boards.holding(key):
            game = await reply.services.database.run(games.load, key)
            if reply.take_back_pick() or is_behind(game.state):
                await show(reply, game)
        raise
