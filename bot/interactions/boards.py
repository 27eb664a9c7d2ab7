"""Open a game's board for a member who may, and apply a press to it."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

import discord

from bot.discord_api.failures import at_most_once
from bot.games import queries as games
from bot.games import quotas
from bot.games.kinds import G
from bot.games.queries import Stored
from bot.interactions import permissions
from bot.interactions.replies import InteractionReply
from bot.runtime import clock, randomness
from bot.runtime.preferences import Sanction
from bot.storage import sanctions
from bot.storage.database import Connection
from bot.ui import components as ui
from core.errors import InputError
from core.game import Game

T = TypeVar("T")
Draw = Callable[[Stored[Any]], Awaitable[ui.Screen]]
"""Draws a first screen that needs more than the game itself."""


async def allow_board(reply: InteractionReply, *, is_private: bool) -> None:
    """Raise `InputError` unless the asker may open a board. Call it before any slow work."""
    if reply.may_open:
        return
    if not is_private:
        permissions.check_here(reply)
        _check_channel(reply)
    await reply.run(_check_member, reply, is_private)
    if not is_private:
        _charge(reply)
    reply.may_open = True


async def allow_post(reply: InteractionReply) -> None:
    """Raise `InputError` unless the asker may have the bot post in public."""
    await reply.run(_check_not_blocked, reply)
    _charge(reply)


async def open_board(
    reply: InteractionReply,
    state: G,
    key: str | None = None,
    draw: Draw | None = None,
    *,
    is_private: bool,
) -> Stored[G]:
    """Store a game and show it. A key is for a game that exists once, and reopens it."""
    is_counted = not (key and is_private)  # Such a game, like the daily, counts against no quota.
    key, opener_id = key or randomness.new_key(), reply.user_id if is_counted else None
    where = reply.server_id, reply.channel_id
    new = Stored(key, *where, reply.tr.language, state, is_private, opener_id=opener_id)
    create: Callable[[Connection], Stored[G]] = partial(games.create, game=new, now=clock.now())
    game = await (store(reply, create, is_private=is_private) if is_counted else reply.run(create))
    await place(reply, game, draw)
    if state.wakes_at is not None and not reply.can_use_channel:
        invite = permissions.invite(reply.interaction.application_id)
        await reply.send(ui.private(ui.notice(reply.tr("bot-user-install-game", invite=invite))))
    return game


async def store(
    reply: InteractionReply, create: Callable[[Connection], T], *, is_private: bool
) -> T:
    """Run the transaction that makes a game, if the asker may have another."""

    def if_still_allowed(connection: Connection) -> T:
        _check_member(connection, reply, is_private)
        return create(connection)

    await allow_board(reply, is_private=is_private)
    return await reply.run(if_still_allowed)


async def bring_back(reply: InteractionReply, game: Stored[Game]) -> None:
    """Show a public game again, at the foot of the channel."""
    await allow_post(reply)
    await place(reply, game)


async def place(reply: InteractionReply, game: Stored[Game], draw: Draw | None = None) -> None:
    """Show the game in a new message, which takes over from the old one."""
    services = reply.services
    screen = await (draw or services.renderer.board)(game)
    if game.is_private:
        with at_most_once():
            message_id = await reply.send(ui.private(screen))
    else:
        message_id, was_hidden = await reply.post(screen)
        if was_hidden and game.message_id:  # Discord may do that to a user install's reply.
            return
    await services.boards.placed(game, reply.token(message_id))


def _check_channel(reply: InteractionReply) -> None:
    allowed, channel = reply.preferences.game_channels, reply.interaction.channel
    here = channel.parent_id if isinstance(channel, discord.Thread) else reply.channel_id
    if allowed and here not in allowed:
        existing = [each for each in allowed if reply.services.client.get_channel(each)]
        listed = reply.tr.list(f"<#{each}>" for each in existing)
        raise InputError("bot-other-channel" if existing else "bot-no-channel", channels=listed)


def _check_member(connection: Connection, reply: InteractionReply, is_private: bool) -> None:
    public_in = None if is_private or reply.is_direct_message else reply.channel_id
    if public_in:
        _check_not_blocked(connection, reply)
    quotas.check_room(connection, reply.user_id, public_in, clock.now())


def _check_not_blocked(connection: Connection, reply: InteractionReply) -> None:
    if Sanction.BLOCKED in sanctions.of_member(connection, reply.server_id, reply.user_id):
        raise InputError("bot-blocked")


def _charge(reply: InteractionReply) -> None:
    if not reply.is_direct_message:
        reply.services.board_rates.charge(reply.server_id, reply.user_id)


async def press(
    reply: InteractionReply,
    key: str,
    transition: Callable[[G, float], G],
    is_behind: Callable[[G], bool] = lambda _: False,
) -> Stored[G]:
    """Commit a press, and redraw the board. A refusal redraws only a board that `is_behind`."""
    try:
        game = await commit(reply, key, transition)
    except InputError:
        game = await reply.run(games.load, key)
        if reply.is_pick or is_behind(game.state):
            await show(reply, game, even_if_shown=True)
        raise
    await show(reply, game, even_if_shown=reply.is_pick)
    return game


async def commit(
    reply: InteractionReply, key: str, transition: Callable[[G, float], G]
) -> Stored[G]:
    """Apply a press to the stored game, or raise `InputError` and change nothing."""
    now, pressed = clock.now(), reply.interaction.message
    on = (pressed.id, not pressed.flags.ephemeral) if pressed else (None, False)
    return await reply.run(games.press, key, lambda state: transition(state, now), now, *on)


async def show(
    reply: InteractionReply,
    game: Stored[Game],
    screen: ui.Screen | None = None,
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
