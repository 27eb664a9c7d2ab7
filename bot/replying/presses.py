"""Opening a board, and a press on it."""

from collections.abc import Callable

from bot import clock, randomness, ui
from bot.games import queries as games
from bot.games.kinds import G
from bot.games.queries import Stored
from bot.replying import permissions
from bot.replying.replies import InteractionReply
from bot.ui import Screen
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
        key or randomness.new_key(),
        reply.server_id,
        reply.channel_id,
        reply.say.language,
        state,
        is_private=reply.private,
    )
    game = await reply.services.database.run(games.create, new, clock.now(), is_capped=not key)
    await place(reply, game)
    if state.wakes_at is not None and not reply.can_use_channel:
        reply.private = True
        invite = permissions.invite(reply.interaction.application_id)
        await reply.send(ui.notice(reply.say("bot-guest-game", invite=invite)))
    return game


async def place(reply: InteractionReply, game: Stored[Game]) -> None:
    """Show the game in a new message, which takes over from the old one."""
    services = reply.services
    message_id = await reply.send_for_others(await services.drawing.board(game))
    was_hidden = reply.private and not game.is_private  # Discord may do that to a guest's reply.
    if not (was_hidden and game.message_id):
        await services.boards.placed(game, reply.token(message_id))


async def press(
    reply: InteractionReply,
    key: str,
    transition: Callable[[G, float], G],
    is_behind: Callable[[G], bool] = lambda _: False,
) -> Stored[G]:
    """Commit, then show. A refusal is raised, after redrawing a board that `is_behind`."""
    try:
        game = await commit(reply, key, transition)
    except InputError:
        game = await reply.services.database.run(games.load, key)
        if reply.take_back_pick() or is_behind(game.state):
            await show(reply, game, even_if_shown=True)
        raise
    await show(reply, game, even_if_shown=reply.is_pick)
    return game


async def commit(
    reply: InteractionReply, key: str, transition: Callable[[G, float], G]
) -> Stored[G]:
    """A refusal changes nothing, and is raised."""
    now, pressed = clock.now(), reply.interaction.message
    on = (pressed.id, not pressed.flags.ephemeral) if pressed else (None, False)
    run = reply.services.database.run
    return await run(games.press, key, lambda state: transition(state, now), now, *on)


async def show(
    reply: InteractionReply,
    game: Stored[Game],
    screen: Screen | None = None,
    *,
    even_if_shown: bool = False,
) -> None:
    """Bring the board up to date. `screen`, such as a pad, is for the message that was pressed."""
    boards, pressed = reply.services.boards, reply.interaction.message
    is_shared = not game.is_private and not reply.is_on_private_message
    if pressed and is_shared and pressed.id != game.message_id:
        await reply.acknowledge()
        game, even_if_shown = await boards.found(game, pressed.id), True
    if pressed and (game.is_private or pressed.id == game.message_id):
        await boards.respond(game, reply, pressed.id, screen, even_if_shown=even_if_shown)
        return
    await boards.changed(game)
    if screen:
        await reply.update(screen)
