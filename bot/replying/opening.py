"""Whether this member may put a board here, and opening one. Every way in comes through this."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import discord

from bot import clock, randomness, ui
from bot.games import queries as games
from bot.games.kinds import G
from bot.games.queries import Stored
from bot.games.shares import queries as shares
from bot.preferences import Sanction
from bot.replying import permissions
from bot.replying.replies import InteractionReply
from bot.storage import sanctions
from bot.storage.database import Connection
from core.errors import InputError
from core.game import Game

T = TypeVar("T")
Draw = Callable[[Stored[Any]], Awaitable[ui.Screen]]
"""For a first screen that needs more than the game itself."""


async def allow_board(reply: InteractionReply) -> None:
    """Call this before any slow work: once a public answer is deferred, a refusal is public too."""
    if reply.may_open:
        return
    if not reply.private:
        permissions.check_here(reply)
        _check_channel(reply)
    await reply.services.database.run(_check_member, reply)
    _charge(reply)
    reply.may_open = True


async def allow_post(reply: InteractionReply) -> None:
    """For anything else that a member has the bot post among others."""
    if await is_blocked(reply):
        raise InputError("bot-blocked")
    _charge(reply)


async def is_blocked(reply: InteractionReply) -> bool:
    return _is_among_others(reply) and await reply.services.database.run(_is_blocked, reply)


async def open_board(
    reply: InteractionReply, state: G, key: str | None = None, draw: Draw | None = None
) -> Stored[G]:
    """Store a game, in the asker's language, and show it.

    A key is for a game that exists once, and reopens it. If that game is also private, such as the
    daily, it counts against no share.
    """
    is_counted = not (key and reply.private)
    new = Stored(
        key or randomness.new_key(),
        reply.server_id,
        reply.channel_id,
        reply.say.language,
        state,
        is_private=reply.private,
        opener_id=reply.user_id if is_counted else None,
    )

    def create(connection: Connection) -> Stored[G]:
        return games.create(connection, new, clock.now())

    run = reply.services.database.run
    game = await (store(reply, create) if is_counted else run(create))
    await place(reply, game, draw)
    if state.wakes_at is not None and not reply.can_use_channel:
        reply.private = True
        invite = permissions.invite(reply.interaction.application_id)
        await reply.send(ui.notice(reply.say("bot-guest-game", invite=invite)))
    return game


async def store(reply: InteractionReply, create: Callable[[Connection], T]) -> T:
    """Run the transaction that makes a game, if the asker may have another."""

    def if_still_allowed(connection: Connection) -> T:
        _check_member(connection, reply)
        return create(connection)

    await allow_board(reply)
    return await reply.services.database.run(if_still_allowed)


async def bring_back(reply: InteractionReply, game: Stored[Game]) -> None:
    """Show a public game again, at the foot of the channel."""
    reply.private = False
    await allow_post(reply)
    await place(reply, game)


async def place(reply: InteractionReply, game: Stored[Game], draw: Draw | None = None) -> None:
    """Show the game in a new message, which takes over from the old one."""
    services = reply.services
    message_id = await reply.send_for_others(await (draw or services.drawing.board)(game))
    was_hidden = reply.private and not game.is_private  # Discord may do that to a guest's reply.
    if not (was_hidden and game.message_id):
        await services.boards.placed(game, reply.token(message_id))


def _check_channel(reply: InteractionReply) -> None:
    allowed, channel = reply.preferences.game_channels, reply.interaction.channel
    here = channel.parent_id if isinstance(channel, discord.Thread) else reply.channel_id
    if allowed and here not in allowed:
        existing = [each for each in allowed if reply.services.client.get_channel(each)]
        listed = reply.say.list(map(ui.channel, existing))
        raise InputError("bot-other-channel" if existing else "bot-no-channel", channels=listed)


def _check_member(connection: Connection, reply: InteractionReply) -> None:
    public_in = reply.channel_id if _is_among_others(reply) else None
    if public_in and _is_blocked(connection, reply):
        raise InputError("bot-blocked")
    shares.check_room(connection, reply.user_id, public_in, clock.now())


def _is_blocked(connection: Connection, reply: InteractionReply) -> bool:
    return Sanction.BLOCKED in sanctions.of_member(connection, reply.server_id, reply.user_id)


def _charge(reply: InteractionReply) -> None:
    if _is_among_others(reply):
        reply.services.board_rates.charge(reply.server_id, reply.user_id)


def _is_among_others(reply: InteractionReply) -> bool:
    return not (reply.private or reply.is_direct_message)
