"""Every control of a puzzle in play.

The first release's boards had menus in place of a pad. Their controls carry no pad, and still work:
a private board turns into a pad, and a shared one opens a pad beneath it.
"""

from collections.abc import Callable
from dataclasses import replace

from bot import clock
from bot.features.puzzle import daily
from bot.features.puzzle.screens import board as board_screens
from bot.features.puzzle.screens import pad as pad_screens
from bot.games import queries as games
from bot.games.queries import Stored
from bot.replying import presses
from bot.replying.replies import InteractionReply
from bot.replying.routing import Responds, picked, route, typed
from bot.workers.budgets import DETAIL_SECONDS
from bot.workers.searches import nth_hint
from core.cells import Cell
from core.errors import InputError
from core.grid.playing.pad import Pad
from core.grid.playing.play import Brush, Play
from core.grid.playing.typed_cells import read_cells

_FIRST = Pad().to_text()


@route("puzzle-join")
async def join(reply: InteractionReply, key: str) -> None:
    await _act(reply, key, _FIRST, then=Pad.at_work, is_joining=True)


@route("puzzle-pad")
async def change_pad(reply: InteractionReply, key: str, pad: str, _button: str) -> None:
    await _act(reply, key, pad, then=lambda pad, _: pad)


@route("puzzle-cell")
async def tap_cell(
    reply: InteractionReply, key: str, pad: str, row: str, column: str, brush: str
) -> None:
    stroke = (int(row), int(column)), Brush(brush)
    await _act(
        reply, key, pad, lambda play, now: play.paint(reply.user_id, [stroke], now), _trusted
    )


@route("puzzle-clue")
async def tap_clue(reply: InteractionReply, key: str, pad: str, row: str, column: str) -> None:
    clue = int(row), int(column)
    await _act(
        reply,
        key,
        pad,
        lambda play, now: Pad.from_text(pad).tap_clue(play, reply.user_id, clue, now),
        then=lambda pad, play: pad.after_clue(play, clue),
    )


@route("puzzle-undo")
async def undo(reply: InteractionReply, key: str, pad: str = _FIRST) -> None:
    await _act(reply, key, pad, lambda play, now: play.undo(reply.user_id, now))


@route("puzzle-clear")
async def clear(reply: InteractionReply, key: str, pad: str) -> None:
    def cleared(play: Play, now: float) -> Play:
        return play.clear(reply.user_id, now, is_moderator=reply.is_moderator)

    await _act(reply, key, pad, cleared)


@route("puzzle-check")
async def check(reply: InteractionReply, key: str, pad: str = _FIRST) -> None:
    await _act(reply, key, pad, lambda play, _: play.check())


@route("puzzle-hint")
async def hint(reply: InteractionReply, key: str, pad: str = _FIRST) -> None:
    position, run = (await load(reply, key)).state.position, reply.services.playing.run
    _, found = await run(reply.user_id, nth_hint, position, 1, DETAIL_SECONDS)

    def advised(play: Play, _: float) -> Play:
        # If someone moved meanwhile, the hint is for a board that is gone.
        return play.advised(found) if found and play.position == position else play

    await _act(reply, key, pad, advised, then=Pad.at_advice)


@route("puzzle-apply")
async def apply_hint(reply: InteractionReply, key: str, pad: str = _FIRST) -> None:
    await _act(reply, key, pad, lambda play, now: play.follow_advice(reply.user_id, now))


@route("puzzle-more")
async def show_tools(reply: InteractionReply, key: str, pad: str) -> None:
    play = (await load(reply, key)).state
    await reply.update(pad_screens.tools(reply.look(key), play, Pad.from_text(pad)))


@route("puzzle-type", Responds.PRIVATELY)
async def ask_for_cells(reply: InteractionReply, key: str, pad: str = _FIRST) -> None:
    await reply.ask(pad_screens.typing_form(reply.say, key, Pad.from_text(pad)))


@route("puzzle-typed")
async def paint_typed(reply: InteractionReply, key: str, pad: str = _FIRST) -> None:
    puzzle, fields = (await load(reply, key)).state.puzzle, typed(reply)
    strokes = [(cell, b) for b in Brush for cell in sorted(read_cells(fields.get(b, ""), puzzle))]
    await _act(reply, key, pad, lambda play, now: play.paint(reply.user_id, strokes, now), _trusted)


@route("puzzle-give-up")
async def ask_to_give_up(reply: InteractionReply, key: str, pad: str = _FIRST) -> None:
    game = await load(reply, key)
    game.state.give_up(reply.user_id, clock.now(), is_moderator=reply.is_moderator)
    if _is_on_shared_board(reply, game):
        reply.private = True
        await reply.send(board_screens.confirm_give_up(reply.say, key, game.state, None))
    else:
        back = pad_screens.back_button(reply.look(key), Pad.from_text(pad))
        await reply.update(board_screens.confirm_give_up(reply.say, key, game.state, back))


@route("puzzle-reveal")
async def give_up(reply: InteractionReply, key: str) -> None:
    def given_up(play: Play, now: float) -> Play:
        return play.give_up(reply.user_id, now, is_moderator=reply.is_moderator)

    await _act(reply, key, _FIRST, given_up)


@route("puzzle-paint")
async def paint_from_menu(reply: InteractionReply, key: str, brush: str, _menu: str) -> None:
    strokes = [(cell, Brush(brush)) for cell in _picked_cells(reply)]
    await _act(reply, key, _FIRST, lambda play, now: play.paint(reply.user_id, strokes, now))


@route("puzzle-complete")
async def complete_from_menu(reply: InteractionReply, key: str, _menu: str) -> None:
    clues = _picked_cells(reply)
    await _act(reply, key, _FIRST, lambda play, now: play.complete(reply.user_id, clues, now))


@route("puzzle-brush")
async def change_brush(reply: InteractionReply, key: str, brush: str) -> None:
    await _act(reply, key, _FIRST, then=lambda pad, _: replace(pad, brush=Brush(brush)))


async def load(reply: InteractionReply, key: str) -> Stored[Play]:
    return await reply.services.database.run(games.load, key)


async def _act(
    reply: InteractionReply,
    key: str,
    pad_text: str,
    transition: Callable[[Play, float], Play] = lambda play, _: play,
    then: Callable[[Pad, Play], Pad] = lambda pad, _: pad.released(),
    *,
    is_joining: bool = False,
) -> None:
    """Change the game, and show the pad that `then` gives. A refusal is said on the pad itself."""
    pad, refusal = Pad.from_text(pad_text), None
    try:
        # The first release also wanted the empty cells, so it left some solved games going.
        game = await presses.commit(
            reply, key, lambda play, now: transition(play, now).ended_if_solved(now)
        )
        pad = then(pad, game.state)
    except InputError as error:
        game, refusal = await load(reply, key), reply.say.remark(error.remark)
        pad = pad.refused()
    play = game.state
    screen = pad_screens.pad_screen(reply.look(key), play, pad, refusal, is_joining=is_joining)
    if _is_on_shared_board(reply, game):
        await presses.show(reply, game, even_if_shown=play.is_over or reply.is_pick)
        if not play.is_over:
            reply.private = True
            await reply.send(screen)
    else:
        await presses.show(reply, game, screen)
    if play.day and play.is_solved:
        await daily.enter_result(reply, play)
    elif play.challenge and play.is_solved:
        await reply.services.boards.reload(play.challenge)


def _is_on_shared_board(reply: InteractionReply, game: Stored[Play]) -> bool:
    return not (game.is_private or game.state.is_solo or reply.is_on_private_message)


def _picked_cells(reply: InteractionReply) -> list[Cell]:
    pairs = (value.split(":") for value in picked(reply))
    return [(int(row), int(column)) for row, column in pairs]


def _trusted(pad: Pad, _: Play) -> Pad:
    return pad.trusted()
