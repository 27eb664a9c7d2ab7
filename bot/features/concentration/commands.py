"""`/concentration`: the lobby, the flips, the clock and the standings."""

from collections.abc import Callable
from typing import Any, Literal

import discord
from discord import app_commands
from discord.app_commands import Choice, Range

from bot import clock, ui
from bot.features.concentration import queries, record_screens, screens
from bot.games import queries as games
from bot.games.kinds import Kind, register
from bot.games.presses import open_board, press, press_or_catch_up, show
from bot.games.queries import Stored
from bot.games.timers import RANDOM
from bot.gateway import permissions
from bot.gateway.failures import NETWORK_ERRORS
from bot.gateway.replies import InteractionReply, responding
from bot.gateway.routing import Responds, picked, route
from bot.services import Interaction
from core.cells import Cell
from core.concentration.computers import Skill
from core.concentration.match import COLUMNS_BY_SIZE, DEFAULT_TURN_SECONDS, MAX_SEATS, Match, Phase
from core.errors import InputError

SHORTEST_TURN, LONGEST_TURN = 5, 3600

register(
    Kind(
        Match,
        screens.board,
        draw_reminder=screens.reminder,
        count_result=queries.count,
        as_upload=screens.contest_file,
    )
)

group = app_commands.Group(name="concentration", description="…")


@group.command()
@app_commands.rename(turn_seconds="turn-seconds")
@app_commands.choices(cards=[Choice(name=str(size), value=size) for size in COLUMNS_BY_SIZE])
async def start(
    interaction: Interaction,
    cards: int | None = None,
    computers: Range[int, 0, MAX_SEATS - 1] = 0,
    level: Literal["easy", "medium", "hard"] = "medium",
    turn_seconds: Range[int, 0, LONGEST_TURN] = DEFAULT_TURN_SECONDS,
) -> None:
    async with responding(interaction) as reply:
        if 0 < turn_seconds < SHORTEST_TURN:
            raise InputError("match-turn-too-short", least=SHORTEST_TURN)
        lobby = Match.open(reply.user_id, clock.now(), cards, computers, Skill(level), turn_seconds)
        await open_board(reply, lobby)


@group.command()
async def board(interaction: Interaction) -> None:
    async with responding(interaction) as reply:
        game, *_ = await _games_here(reply, lambda match: reply.user_id in match.people)
        await reply.services.boards.place(game, reply)


@group.command()
async def stop(interaction: Interaction) -> None:
    async with responding(interaction, private=True) as reply:
        game, *others = await _games_here(reply, lambda match: reply.user_id == match.host)
        if others:
            game.state.stop(reply.user_id, is_moderator=reply.is_moderator)  # Refuse before asking.
            matches = {each.key: each.state for each in (game, *others)}
            await reply.send(screens.choose_to_stop(reply.say, matches))
        else:
            await stop_now(reply, game.key)


@group.command()
async def stats(interaction: Interaction, player: discord.User | None = None) -> None:
    async with responding(interaction) as reply:
        _check_in_server(reply)
        run, person = reply.services.database.run, player.id if player else reply.user_id
        record = await run(queries.of_person, reply.server_id, person)
        bests = await run(queries.bests, reply.server_id, person)
        await reply.send(record_screens.stats(reply.say, record, bests))


@group.command()
async def leaderboard(interaction: Interaction) -> None:
    async with responding(interaction) as reply:
        _check_in_server(reply)
        await reply.send(await _leaders(reply, 1))


@route("game-leaders")
async def turn_leaders(reply: InteractionReply, _order: str, page: str, _: str) -> None:
    await reply.update(await _leaders(reply, int(page)))


@route("game-join")
async def join(reply: InteractionReply, key: str) -> None:
    await _act(reply, key, lambda match, now: match.join(reply.user_id, now))


@route("game-leave")
async def leave(reply: InteractionReply, key: str) -> None:
    """Like Stop, it asks first if one slip of a thumb would end the game."""
    match: Match = (await reply.services.database.run(games.load, key)).state
    if match.deal and not match.is_over and match.present == [reply.user_id]:
        reply.private = True
        await reply.send(screens.confirm_stop(reply.say, key, is_leaving=True))
    else:
        await _act(reply, key, lambda match, now: match.leave(reply.user_id, now))


@route("game-size")
async def resize(reply: InteractionReply, key: str) -> None:
    (choice,) = picked(reply)
    size = None if choice == screens.AUTOMATIC else int(choice)
    await _act(reply, key, lambda match, _: match.resize(reply.user_id, size))


@route("game-start")
async def deal(reply: InteractionReply, key: str) -> None:
    permissions.check_here(reply)
    await _act(reply, key, lambda match, now: match.start(reply.user_id, now, RANDOM))


@route("game-flip")
async def flip(reply: InteractionReply, key: str, moves_seen: str, row: str, column: str) -> None:
    card: Cell = int(row), int(column)
    await _act(
        reply,
        key,
        lambda match, now: match.flip(reply.user_id, card, int(moves_seen), now),
        int(moves_seen),
    )


@route("game-pick")
async def pick(reply: InteractionReply, key: str, moves_seen: str, _menu: str) -> None:
    (choice,) = picked(reply)
    await flip(reply, key, moves_seen, *choice.split(":"))


@route("game-pause")
async def pause(reply: InteractionReply, key: str) -> None:
    await _act(reply, key, lambda match, now: match.pause(reply.user_id, now))


@route("game-resume")
async def resume(reply: InteractionReply, key: str) -> None:
    await _act(reply, key, lambda match, now: match.resume(reply.user_id, now))


@route("game-stop", Responds.PRIVATELY)
async def ask_to_stop(reply: InteractionReply, key: str) -> None:
    """The button sits just below the cards, so one slip of a thumb must not end the game."""
    game = await reply.services.database.run(games.load, key)
    game.state.stop(reply.user_id, is_moderator=reply.is_moderator)
    await reply.send(screens.confirm_stop(reply.say, key))


@route("game-stop-now", Responds.PRIVATELY)
async def stop_now(reply: InteractionReply, key: str) -> None:
    def stopped(match: Match, _: float) -> Match:
        return match.stop(reply.user_id, is_moderator=reply.is_moderator)

    await press(reply, key, stopped)
    await reply.send(ui.notice(reply.say("match-ended-stopped")))


@route("game-rematch")
async def rematch(reply: InteractionReply, key: str) -> None:
    permissions.check_here(reply)
    services, now = reply.services, clock.now()
    old, new = await services.database.run(
        queries.rematch, key, lambda match: match.rematch(reply.user_id, now, RANDOM), now
    )
    await show(reply, old)
    try:
        await services.boards.place(new, reply)
    except NETWORK_ERRORS:
        await services.boards.draw(new)  # Its button is spent, so it must appear somehow.


async def _act(
    reply: InteractionReply,
    key: str,
    transition: Callable[[Match, float], Match],
    moves_seen: int | None = None,
) -> None:
    def is_behind(match: Match) -> bool:
        has_halted = match.phase not in (Phase.LOBBY, Phase.PLAYING)
        return has_halted or moves_seen not in (None, len(match.flips) // 2)

    await press_or_catch_up(reply, key, transition, is_behind)


async def _games_here(
    reply: InteractionReply, is_own: Callable[[Match], bool]
) -> list[Stored[Match]]:
    """The asker's own games in this channel, or else all of them. The last to move is first."""
    here = await reply.services.database.run(games.going_on_in, reply.channel_id, Match.kind)
    if not here:
        raise InputError("match-none-here")
    return [game for game in here if is_own(game.state)] or here


async def _leaders(reply: InteractionReply, page: int) -> ui.Screen:
    run = reply.services.database.run
    found = await run(queries.leaders, reply.server_id, page, record_screens.PAGE_SIZE)
    return record_screens.leaderboard(reply.say, *found)


def _check_in_server(reply: InteractionReply) -> None:
    if not reply.server_id:
        raise InputError("bot-server-only")


COMMANDS: tuple[Any, ...] = (group,)
