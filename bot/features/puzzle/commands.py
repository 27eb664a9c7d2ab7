"""`/puzzle`: new grid puzzles, and every control on their boards."""

import secrets
from collections.abc import Callable
from typing import Any, Literal

from discord import app_commands
from discord.app_commands import Range

from bot import clock, ui
from bot.features.puzzle import daily, jobs, queries, screens
from bot.games import queries as games
from bot.games.kinds import Kind, register
from bot.games.presses import open_board, press, press_or_catch_up
from bot.gateway import uploads
from bot.gateway.replies import InteractionReply, responding
from bot.gateway.routing import Responds, picked, route, typed
from bot.services import Interaction
from bot.workers.budgets import DETAIL_SECONDS
from bot.workers.searches import nth_hint
from core.cells import Cell
from core.grid.making.generator import MIN_SIDE
from core.grid.playing.play import MAX_PLAYABLE_SIDE, Brush, Play, read_cells
from core.grid.puzzle import Level

_DEFAULT_SIDE = 7

register(Kind(Play, screens.board, is_slow_to_draw=True, count_result=queries.enter))

group = app_commands.Group(name="puzzle", description="…")


@group.command()
async def new(
    interaction: Interaction,
    level: Literal["easy", "medium", "hard"] = "easy",
    rows: Range[int, MIN_SIDE, MAX_PLAYABLE_SIDE] | None = None,
    columns: Range[int, MIN_SIDE, MAX_PLAYABLE_SIDE] | None = None,
    seed: int | None = None,
    private: bool = False,
) -> None:
    async with responding(interaction, private=private) as reply:
        rows = rows or columns or _DEFAULT_SIDE
        await _open_new(reply, rows, columns or rows, Level(level), seed)


@group.command(name="daily")
async def daily_command(interaction: Interaction) -> None:
    async with responding(interaction, private=True) as reply:
        await daily.play_today(reply)


@route("grid-play", Responds.AS_ASKED)
async def play_own(reply: InteractionReply, key: str) -> None:
    data = await uploads.find(reply, key)
    position, solution = await reply.services.playing.run(
        reply.user_id, jobs.to_play, data.decode()
    )
    await open_board(reply, Play.resume(position, solution, reply.user_id, clock.now()))


@route("puzzle-again", Responds.AS_ASKED)
async def again(reply: InteractionReply, key: str) -> None:
    old = await _load(reply, key)
    await _open_new(reply, old.puzzle.height, old.puzzle.width, old.level or Level.EASY, None)


@route("puzzle-paint")
async def paint(reply: InteractionReply, key: str, brush: str, _menu: str) -> None:
    strokes = [(cell, Brush(brush)) for cell in _picked_cells(reply)]
    await _act(reply, key, lambda play, now: play.paint(reply.user_id, strokes, now))


@route("puzzle-complete")
async def complete(reply: InteractionReply, key: str, _menu: str) -> None:
    clues = _picked_cells(reply)
    await _act(reply, key, lambda play, now: play.complete(reply.user_id, clues, now))


@route("puzzle-brush")
async def change_brush(reply: InteractionReply, key: str, brush: str) -> None:
    await _act(reply, key, lambda play, _: play.with_brush(Brush(brush)))


@route("puzzle-type", Responds.PRIVATELY)
async def ask_for_cells(reply: InteractionReply, key: str) -> None:
    await reply.ask(screens.typing_form(reply.say, key))


@route("puzzle-typed")
async def paint_typed(reply: InteractionReply, key: str) -> None:
    fields = typed(reply)

    def painted(play: Play, now: float) -> Play:
        strokes = [(cell, b) for b in Brush for cell in read_cells(fields.get(b, ""), play.puzzle)]
        return play.paint(reply.user_id, strokes, now)

    await _act(reply, key, painted)


@route("puzzle-undo")
async def undo(reply: InteractionReply, key: str) -> None:
    await _act(reply, key, lambda play, now: play.undo(reply.user_id, now))


@route("puzzle-check")
async def check(reply: InteractionReply, key: str) -> None:
    await _act(reply, key, lambda play, _: play.check())


@route("puzzle-hint")
async def hint(reply: InteractionReply, key: str) -> None:
    position, run = (await _load(reply, key)).position, reply.services.playing.run
    _, found = await run(reply.user_id, nth_hint, position, 1, DETAIL_SECONDS)

    def advised(play: Play, _: float) -> Play:
        # If someone moved meanwhile, the hint is for a board that is gone.
        return play.advised(found) if found and play.position == position else play

    await _act(reply, key, advised)


@route("puzzle-apply")
async def apply_hint(reply: InteractionReply, key: str) -> None:
    await _act(reply, key, lambda play, now: play.follow_advice(reply.user_id, now))


@route("puzzle-give-up", Responds.PRIVATELY)
async def ask_to_give_up(reply: InteractionReply, key: str) -> None:
    (await _load(reply, key)).give_up(reply.user_id, clock.now(), is_moderator=reply.is_moderator)
    await reply.send(screens.confirm_give_up(reply.say, key))


@route("puzzle-reveal")
async def give_up(reply: InteractionReply, key: str) -> None:
    def given_up(play: Play, now: float) -> Play:
        return play.give_up(reply.user_id, now, is_moderator=reply.is_moderator)

    if not (await press(reply, key, given_up)).is_private:
        await reply.update(ui.notice(reply.say("puzzle-gave-up")))


async def _open_new(
    reply: InteractionReply, height: int, width: int, level: Level, seed: int | None
) -> None:
    seed = secrets.randbits(48) if seed is None else seed
    run = reply.services.playing.run
    puzzle, solution = await run(reply.user_id, jobs.new_puzzle, height, width, level, seed)
    await open_board(reply, Play(puzzle, solution, reply.user_id, clock.now(), level))


async def _act(
    reply: InteractionReply, key: str, transition: Callable[[Play, float], Play]
) -> None:
    # A refused pick stays ticked in its menu until the board is drawn again.
    game = await press_or_catch_up(reply, key, transition, lambda _: True)
    if game.state.day and game.state.is_solved:
        await daily.enter_result(reply, game.state)


async def _load(reply: InteractionReply, key: str) -> Play:
    play: Play = (await reply.services.database.run(games.load, key)).state
    return play


def _picked_cells(reply: InteractionReply) -> list[Cell]:
    pairs = (value.split(":") for value in picked(reply))
    return [(int(row), int(column)) for row, column in pairs]


COMMANDS: tuple[Any, ...] = (group,)
