"""`/concentration` and its subcommands. Importing this also registers the game and its routes."""

from typing import Any, Literal

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot import clock, ui
from bot.features.concentration import playing, queries, rounds, screens, stopping  # noqa: F401
from bot.features.concentration.screens import ending, records, table
from bot.games import queries as games
from bot.games.kinds import Kind, register
from bot.games.queries import Stored
from bot.replying.answering import responding
from bot.replying.presses import open_board, place
from bot.replying.replies import InteractionReply
from bot.replying.routing import Responds, route
from bot.services import Interaction
from core.concentration.computers import Skill
from core.concentration.layout import WIDTH_BY_SIZE
from core.concentration.match import Match
from core.concentration.state import (
    DEFAULT_TURN_SECONDS,
    LONGEST_TURN_SECONDS,
    MAX_SEATS,
    SHORTEST_TURN_SECONDS,
    Pace,
)
from core.errors import InputError

register(
    Kind(
        Match,
        screens.board,
        draw_reminder=table.reminder,
        count_result=queries.count,
        as_upload=ending.contest_file,
    )
)

group = app_commands.Group(name="concentration", description="…")


@group.command()
@app_commands.rename(turn_seconds="turn-seconds")
@app_commands.choices(cards=[Choice(name=str(size), value=size) for size in WIDTH_BY_SIZE])
async def start(
    interaction: Interaction,
    cards: int | None = None,
    computers: Range[int, 0, MAX_SEATS - 1] = 0,
    level: Literal["easy", "medium", "hard"] = "medium",
    turn_seconds: Range[int, 0, LONGEST_TURN_SECONDS] | None = None,
    pace: Literal["live", "slow"] = "live",
) -> None:
    async with responding(interaction) as reply:
        if Pace(pace) is Pace.SLOW and turn_seconds is not None:
            raise InputError("match-slow-has-a-day")
        seconds = DEFAULT_TURN_SECONDS if turn_seconds is None else turn_seconds
        if 0 < seconds < SHORTEST_TURN_SECONDS:
            raise InputError("match-turn-too-short", least=SHORTEST_TURN_SECONDS)
        lobby = Match.open(
            reply.user_id, clock.now(), cards, computers, Skill(level), seconds, Pace(pace)
        )
        playing.check_place(reply, lobby)
        await open_board(reply, lobby)


@group.command()
async def board(interaction: Interaction) -> None:
    async with responding(interaction) as reply:
        here = await _games_here(reply)
        own = [game for game in here if game.state.seat_of(reply.user_id) is not None]
        if not (among := own or [game for game in here if not game.is_deleted]):
            raise InputError("bot-board-deleted", game=Match.kind)
        await place(reply, among[0])


@group.command()
async def stop(interaction: Interaction) -> None:
    async with responding(interaction, private=True) as reply:
        await stopping.ask_which(reply, await _games_here(reply))


@group.command()
async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
    async with responding(interaction) as reply:
        _check_in_server(reply)
        run, person = reply.services.database.run, player.id if player else reply.user_id
        record = await run(queries.of_person, reply.server_id, person)
        bests = await run(queries.bests, reply.server_id, person)
        await reply.send(records.stats(reply.say, record, bests))


@group.command()
async def leaderboard(interaction: Interaction) -> None:
    async with responding(interaction) as reply:
        _check_in_server(reply)
        await reply.send(await _leaders(reply, 1))


@route("help-concentration", Responds.PUBLICLY)
async def start_at_once(reply: InteractionReply) -> None:
    """With a computer in it, so that one person need not wait for others."""
    lobby = Match.open(reply.user_id, clock.now(), None, 1, Skill.EASY, DEFAULT_TURN_SECONDS)
    await open_board(reply, lobby)


@route("game-leaders")
async def turn_leaders(reply: InteractionReply, _order: str, page: str, _: str) -> None:
    await reply.update(await _leaders(reply, int(page)))


async def _games_here(reply: InteractionReply) -> list[Stored[Match]]:
    """The channel's games that are not over. The last to move is first."""
    here = await reply.services.database.run(games.going_on_in, reply.channel_id, Match.kind)
    if not here:
        raise InputError("match-none-here")
    return here


async def _leaders(reply: InteractionReply, page: int) -> ui.Screen:
    run = reply.services.database.run
    leaders, page, pages = await run(queries.leaders, reply.server_id, page, records.PAGE_SIZE)
    names = await reply.services.names.of(reply.server_id, (each.person for each in leaders))
    return records.leaderboard(reply.say, leaders, names, page, pages)


def _check_in_server(reply: InteractionReply) -> None:
    if not reply.server_id:
        raise InputError("bot-server-only")


COMMANDS: tuple[Any, ...] = (group,)
