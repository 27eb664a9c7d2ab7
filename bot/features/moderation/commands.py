"""`/moderate`, for a member, and the Moderate board menu, for one board."""

import discord
from discord import app_commands

from bot.features.moderation import screens
from bot.games import queries as games
from bot.games.kinds import KINDS
from bot.interactions.errors import responding
from bot.interactions.replies import InteractionReply
from bot.interactions.routing import route
from bot.interactions.services import Interaction
from bot.runtime import clock
from bot.runtime.preferences import Sanction
from bot.storage import sanctions
from bot.ui import components as ui
from core.errors import InputError
from core.game import Game


@app_commands.context_menu(name="Moderate board")
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.allowed_installs(guilds=True, users=False)
@app_commands.default_permissions(manage_messages=True)
async def moderate_board(interaction: Interaction, message: discord.Message) -> None:
    async with responding(interaction, private=True) as reply:
        game = _check_board(reply, await reply.run(games.shown_by, reply.channel_id, message.id))
        reveal, context = KINDS[game.state.kind].reveal, reply.context(game.key)
        hidden = reveal(context, game.state) if reveal else None
        await reply.send(screens.board(reply.tr, game.key, game.opener_id, hidden))


@app_commands.command()
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.allowed_installs(guilds=True, users=False)
@app_commands.default_permissions(manage_messages=True)
async def moderate(interaction: Interaction, member: discord.User | None = None) -> None:
    async with responding(interaction, private=True) as reply:
        _check_moderates_server(reply)
        if member:
            await reply.send(await _member_panel(reply, member.id))
        else:
            imposed = await reply.run(sanctions.of_server, reply.server_id)
            await reply.send(screens.overview(reply.tr, imposed))


@route("moderate-remove")
async def remove_board(reply: InteractionReply, key: str) -> None:
    game = _check_board(reply, await reply.run(games.load, key))
    await reply.services.boards.remove([key])
    await reply.update(screens.removed(reply.tr, game.opener_id))


@route("moderate-member")
async def show_member(reply: InteractionReply, member: str) -> None:
    _check_moderates_server(reply)
    await reply.update(await _member_panel(reply, int(member)))


@route("moderate-sanction")
async def change_sanction(reply: InteractionReply, member: str, kind: str, act: str) -> None:
    """Impose a sanction or lift it. A block deletes boards, and so is asked about first."""
    _check_moderates_server(reply)
    if (act, kind) == ("impose", Sanction.BLOCKED):
        own, seats = await reply.run(games.of_member, reply.server_id, int(member))
        await reply.update(screens.block_question(reply.tr, int(member), len(own), len(seats)))
    else:
        change = sanctions.impose if act == "impose" else sanctions.lift
        await reply.run(change, reply.server_id, int(member), Sanction(kind))
        await reply.update(await _member_panel(reply, int(member)))


@route("moderate-block")
async def block(reply: InteractionReply, member: str) -> None:
    """Stop a member's new boards, then remove their own, and free their seats at the others."""
    _check_moderates_server(reply)
    run, boards, member_id = reply.services.database.run, reply.services.boards, int(member)
    is_new = await run(sanctions.impose, reply.server_id, member_id, Sanction.BLOCKED)
    own, seats = await run(games.of_member, reply.server_id, member_id)
    await boards.remove(own)
    now = clock.now()
    for key in seats:
        game = await run(games.change, key, lambda it: it.without(member_id, now), now)
        await boards.changed(game)
    if is_new or own or seats:  # A doubled press leaves the first one's report.
        await reply.update(screens.blocked(reply.tr, member_id, len(own), len(seats)))


async def _member_panel(reply: InteractionReply, member_id: int) -> ui.Screen:
    imposed = await reply.run(sanctions.of_member, reply.server_id, member_id)
    return screens.member(reply.tr, member_id, imposed)


def _check_board(reply: InteractionReply, game: games.Stored[Game] | None) -> games.Stored[Game]:
    """Return the game if its board is public, is in this channel, and the user moderates here."""
    if not reply.interaction.permissions.manage_messages:
        raise InputError("moderation-moderators-only")
    if game is None or game.is_private or game.channel_id != reply.channel_id:
        raise InputError("moderation-no-board")
    return game


def _check_moderates_server(reply: InteractionReply) -> None:
    """Refuse anyone whose rights do not come from a role, and so cover the whole server."""
    member = reply.interaction.user
    if reply.is_user_install or not isinstance(member, discord.Member):
        raise InputError("bot-server-only")
    if not member.guild_permissions.manage_messages:
        raise InputError("moderation-server-moderators-only")
