"""`/concentration` and its subcommands. Importing this also registers the game and its routes."""

from functools import partial
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot.features.concentration import controls, queries
from bot.features.concentration.screens import ending, prompts, table
from bot.games.kinds import Kind, register
from bot.games.queries import Stored, latest_in
from bot.interactions.boards import bring_back, open_board
from bot.interactions.errors import responding
from bot.interactions.replies import InteractionReply
from bot.interactions.routing import Responds, route
from bot.interactions.services import Interaction
from bot.runtime import clock
from bot.ui import components as ui
from core.concentration import state
from core.concentration.match import Match
from core.concentration.state import WIDTH_BY_SIZE, Skill
from core.errors import InputError

_MAX_ENDINGS_SEARCHED = 10
_NEWCOMERS_SECONDS = 60

register(
    Kind(
        Match,
        table.board,
        draw_reminder=prompts.reminder,
        draw_news=prompts.marked_away,
        count_result=queries.count_result,
        has_seats=True,
    )
)

group = app_commands.Group(name="concentration", description="…")


@group.command()
@app_commands.rename(turn_seconds="turn-seconds")
@app_commands.choices(cards=[Choice(name=str(size), value=size) for size in WIDTH_BY_SIZE])
async def start(
    interaction: Interaction,
    cards: int | None = None,
    computers: Range[int, 0, state.MAX_SEATS - 1] = 0,
    level: Literal["easy", "medium", "hard"] = "medium",
    turn_seconds: Range[int, 0, state.MAX_TURN_SECONDS] | None = None,
    pace: Literal["live", "slow"] = "live",
) -> None:
    async with responding(interaction) as reply:
        if pace == "slow" and turn_seconds is not None:
            raise InputError("match-slow-has-a-day")
        seconds = state.DEFAULT_TURN_SECONDS if turn_seconds is None else turn_seconds
        if 0 < seconds < state.MIN_TURN_SECONDS:
            raise InputError("match-turn-too-short", least=state.MIN_TURN_SECONDS)
        seconds = state.DAY if pace == "slow" else seconds
        lobby = Match.open(reply.user_id, clock.now(), cards, computers, Skill(level), seconds)
        controls.check_channel(reply, lobby)
        await open_board(reply, lobby, is_private=False)


@group.command()
async def board(interaction: Interaction) -> None:
    async with responding(interaction) as reply:
        only, *others = offered = await _boards_here(reply)
        if others:
            await _ask_which(reply, "bring", offered)
        else:
            await bring_back(reply, only)


@group.command()
async def stop(interaction: Interaction) -> None:
    async with responding(interaction, private=True) as reply:
        here = await reply.run(latest_in, reply.channel_id, Match.kind, is_over=False)
        if not here:
            raise InputError("match-none-here")
        own = [game for game in here if game.state.acting_host == reply.user_id]
        offered = own + [game for game in here if game not in own and reply.is_moderator]
        if len(offered) > 1:
            await _ask_which(reply, "stop", offered)
        else:  # If none is theirs, this refuses, and names a host.
            await reply.send(controls.stop_question(reply, (offered or here)[0]))


@group.command()
async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
    async with responding(interaction) as reply:
        _check_in_server(reply)
        person = player.id if player else reply.user_id
        record = await reply.run(queries.of_person, reply.server_id, person)
        bests = await reply.run(queries.bests, reply.server_id, person)
        await reply.send(ending.stats(reply.tr, record, bests))


@group.command()
async def leaderboard(interaction: Interaction) -> None:
    async with responding(interaction) as reply:
        _check_in_server(reply)
        await reply.send(await _leaderboard(reply, 1))


@route("help-concentration", Responds.PUBLICLY)
async def start_from_help(reply: InteractionReply) -> None:
    """Open a lobby with a computer in it, so that one person need not wait for others."""
    lobby = Match.open(reply.user_id, clock.now(), None, 1, Skill.EASY, _NEWCOMERS_SECONDS)
    await open_board(reply, lobby, is_private=False)


@route("game-bring", Responds.PUBLICLY)
async def bring_chosen(reply: InteractionReply, key: str) -> None:
    """Bring the chosen game's board to the foot of the channel."""
    if not (chosen := [each for each in await _boards_here(reply) if each.key == key]):
        raise InputError("match-over")
    await bring_back(reply, chosen[0])


@route("game-leaders")
async def page_leaderboard(reply: InteractionReply, _order: str, page: str, _button: str) -> None:
    await reply.update(await _leaderboard(reply, int(page)))


async def _ask_which(reply: InteractionReply, action: str, among: list[Stored[Match]]) -> None:
    offers = [(game.key, game.state, game.link) for game in among]
    await reply.send(ui.private(prompts.which_game(reply.tr, action, offers)))


async def _boards_here(reply: InteractionReply) -> list[Stored[Match]]:
    """Return the open games, the asker's first, or an ending that awaits a rematch."""
    latest = partial(latest_in, channel_id=reply.channel_id, kind=Match.kind)
    going_on = await reply.run(latest, is_over=False)
    own = [game for game in going_on if reply.user_id in game.state.people]
    others = [game for game in going_on if not (game in own or game.is_deleted)]
    ended = [] if own else await reply.run(latest, is_over=True, limit=_MAX_ENDINGS_SEARCHED)
    endings = [g for g in ended if g.state.deal and not (g.state.has_rematch or g.is_deleted)]
    own_endings = [game for game in endings if reply.user_id in game.state.people]
    if offered := [*own, *own_endings[:1], *others] or endings[:1]:
        return offered
    if going_on:
        raise InputError("bot-board-deleted", game=Match.kind)
    raise InputError("match-none-here")


async def _leaderboard(reply: InteractionReply, page: int) -> ui.Screen:
    server_id = reply.server_id
    leaders, page, pages = await reply.run(queries.leaders, server_id, page, ending.PAGE_SIZE)
    names = await reply.services.names.of(server_id, (each.person for _, each in leaders))
    return ending.leaderboard(reply.tr, leaders, names, page, pages)


def _check_in_server(reply: InteractionReply) -> None:
    if not reply.server_id:
        raise InputError("bot-server-only")
