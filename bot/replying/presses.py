"""A press on a board: commit, then show."""

from collections.abc import Callable

from bot import clock
from bot.games import queries as games
from bot.games.kinds import G
from bot.games.queries import Stored
from bot.replying.replies import InteractionReply
from bot.ui import Screen
from core.errors import InputError
from core.game import Game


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
        game = await reply.run(games.load, key)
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
    return await reply.run(games.press, key, lambda state: transition(state, now), now, *on)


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
