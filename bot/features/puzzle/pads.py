"""The handlers of a pad's controls. Each changes the game, if need be, and redraws the pad."""

from collections.abc import Callable

from bot.features.puzzle import daily
from bot.features.puzzle.screens import pad as screens
from bot.features.puzzle.screens.board import Scene
from bot.games import queries as games
from bot.interactions import boards
from bot.interactions.replies import InteractionReply
from bot.interactions.routing import Responds, route, typed
from bot.runtime import clock
from bot.runtime.days import day_at
from bot.ui import components as ui
from bot.ui.grid.reasons import Stage
from bot.workers.searches import DETAIL_SECONDS, next_hint
from core.cells import cell_name
from core.errors import InputError
from core.grid.explaining.hints import WrongAmong
from core.grid.explaining.steps import Step
from core.grid.playing.pad import Pad, parse_cells
from core.grid.playing.play import Brush, HintedCells, Play

_MAX_CELLS_NAMED = 3


async def load(reply: InteractionReply, key: str) -> games.Stored[Play]:
    return await reply.run(games.load, key)


async def render(reply: InteractionReply, game: games.Stored[Play]) -> ui.Screen:
    """Return the user's pad, as it is when they open it."""
    return screens.pad_screen(await scene_of(reply, game), reply.user_id)


async def scene_of(reply: InteractionReply, game: games.Stored[Play]) -> Scene:
    """Return the game as it is to be shown on this server, at this time."""
    play, now, zone = game.state, clock.now(), reply.preferences.zone
    is_late = play.day < day_at(play.ended_at or now, zone) if play.day else False
    # A play keeps no copy of the title, which its maker may change or erase.
    post = await reply.run(games.find, play.challenge) if play.challenge else None
    challenge = post.state if post else None
    return Scene(reply.context(game.key), play, challenge, day_at(now, zone), is_late)


@route("puzzle-join")
@route("puzzle-pad")
async def show_pad(reply: InteractionReply, key: str, pad: str = "", _button: str = "") -> None:
    """Show the pad that a button carries, or open one. `_button` only makes their IDs unique."""
    await _press(reply, key, pad)


@route("puzzle-cell")
async def tap_cell(
    reply: InteractionReply, key: str, pad: str, row: str, column: str, brush: str
) -> None:
    cell = int(row), int(column)

    def paint(play: Play, now: float) -> Play:
        return play.paint(reply.user_id, [(cell, Brush(brush))], now, Pad.parse(pad).corner)

    def explain(play: Play) -> str | None:
        is_crossed = brush == Brush.ERASE and cell in play.shown
        return reply.tr("puzzle-cross-stays", cell=cell_name(cell)) if is_crossed else None

    await _press(reply, key, pad, paint, note=explain)


@route("puzzle-undo")
async def undo(reply: InteractionReply, key: str, pad: str, name: str) -> None:
    """Take back the move of this name. The button's `pad` is the frame where it was made."""
    move, tr = (await load(reply, key)).state.last_move(reply.user_id), reply.tr
    cells = tr.list(map(cell_name, move.cells), _MAX_CELLS_NAMED) if move else ""
    line = tr("puzzle-undone" if move and move.name == name else "puzzle-move-gone", cells=cells)
    await _press(reply, key, pad, lambda p, now: p.undo(reply.user_id, name, now), lambda _: line)


@route("puzzle-more")
async def show_tools(reply: InteractionReply, key: str, pad: str) -> None:
    await reply.update(screens.tools(await scene_of(reply, await load(reply, key)), Pad.parse(pad)))


@route("puzzle-ask")
async def ask_first(reply: InteractionReply, key: str, pad: str, tool: str) -> None:
    """Ask before a tool that would cost a medal, the players' work or the game."""
    game = await load(reply, key)
    if tool in screens.HOSTS_TOOLS:
        game.state.check_can_manage(reply.user_id, reply.is_moderator)
    show = reply.send if _is_on_shared_board(reply, game) else reply.update
    await show(screens.question(await scene_of(reply, game), pad, tool))


@route("puzzle-restart")
async def start_over(reply: InteractionReply, key: str, pad: str) -> None:
    def clear(play: Play, now: float) -> Play:
        return play.clear(reply.user_id, now, reply.is_moderator)

    await _press(reply, key, pad, clear, note=lambda _: reply.tr("puzzle-cleared"))


@route("puzzle-reveal")
async def give_up(reply: InteractionReply, key: str, pad: str = "") -> None:
    await _press(reply, key, pad, lambda p, now: p.give_up(reply.user_id, now, reply.is_moderator))


@route("puzzle-check")
async def check(reply: InteractionReply, key: str, pad: str) -> None:
    def verdict(play: Play) -> str:
        return reply.tr("puzzle-checked", mistakes=play.mistakes)

    await _press(reply, key, pad, lambda play, _: play.count_check(), note=verdict)


@route("puzzle-hint")
async def give_hint(reply: InteractionReply, key: str, pad: str, stage: str = Stage.WHERE) -> None:
    """Show where to look, or why. For the cells, or for a mistake, move the frame to them."""
    player, before = reply.user_id, (await load(reply, key)).state
    run, position = reply.services.playing.run, before.position_to_hint
    found = await run(player, next_hint, position, DETAIL_SECONDS)
    hint = HintedCells(found.clues, found.red, found.black) if isinstance(found, Step) else found
    assert not isinstance(hint, WrongAmong), "only a puzzle with one solution can be played"
    screen = None
    if isinstance(found, Step) and stage != Stage.ANSWER and not before.is_over:
        context = reply.context(key, as_picture=True)
        screen = await run(player, screens.hint_screen, context, position, found, Stage(stage), pad)

    def give(play: Play, _: float) -> Play:
        if not hint or play.colours != before.colours:  # Someone has moved meanwhile.
            return play
        return play.count_hint(hint) if screen else play.give_hint(player, hint)

    if screen and (await boards.commit(reply, key, give)).state.colours == before.colours:
        await reply.update(screen)
    else:
        clues = found.clues if isinstance(found, Step) else ()
        at_hint = Pad.parse(pad).showing(before.hinted_colours(hint), clues, before.puzzle)
        await _press(reply, key, str(at_hint), give)


@route("puzzle-type", Responds.PRIVATELY)
async def ask_for_cells(reply: InteractionReply, key: str, pad: str) -> None:
    await reply.ask(screens.typing_modal(reply.tr, key, pad))


@route("puzzle-typed")
async def paint_typed(reply: InteractionReply, key: str, pad: str) -> None:
    """Colour the cells that were typed into the modal, as one move."""
    puzzle, fields = (await load(reply, key)).state.puzzle, typed(reply)
    strokes = [(cell, b) for b in Brush for cell in sorted(parse_cells(fields.get(b, ""), puzzle))]
    await _press(reply, key, pad, lambda play, now: play.paint(reply.user_id, strokes, now))


async def _press(
    reply: InteractionReply,
    key: str,
    pad: str,
    transition: Callable[[Play, float], Play] = lambda play, _: play,
    note: Callable[[Play], str | None] = lambda _: None,
) -> None:
    """Commit the transition, redraw the pad with the note or the refusal, and report a finish."""
    try:
        game = await boards.commit(reply, key, transition)
        line = note(game.state)
    except InputError as error:
        game, line = await load(reply, key), reply.tr.message(error.message)
    play, scene = game.state, await scene_of(reply, game)
    screen = screens.pad_screen(scene, reply.user_id, Pad.parse(pad) if pad else None, line)
    if _is_on_shared_board(reply, game):
        await boards.show(reply, game, even_if_shown=play.is_over)
        if not play.is_over:
            await reply.send(screen)
    else:
        await boards.show(reply, game, screen)
    await daily.rank_if_solved(reply, play)
    if play.challenge and play.is_solved:
        await reply.services.boards.reload(play.challenge)


def _is_on_shared_board(reply: InteractionReply, game: games.Stored[Play]) -> bool:
    return not (game.is_private or game.state.is_solo or reply.is_on_private_message)
