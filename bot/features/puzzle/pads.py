"""Every control of a pad."""

from collections.abc import Callable
from functools import partial

from bot.features.puzzle import daily
from bot.features.puzzle.screens import board as board_screens
from bot.features.puzzle.screens import pad as pad_screens
from bot.features.puzzle.screens.pad import next_undo, surprising_tap, undone
from bot.features.puzzle.showing import screen_of, standing_of
from bot.games import queries as games
from bot.games.queries import Stored
from bot.interactions import boards
from bot.interactions.replies import InteractionReply
from bot.interactions.routing import Responds, route, typed
from bot.runtime import clock
from bot.ui import components as ui
from bot.workers.searches import DETAIL_SECONDS, nth_hint
from core.errors import InputError
from core.grid.explaining.steps import Step
from core.grid.playing.moves import Brush
from core.grid.playing.pad import Pad, read_cells
from core.grid.playing.play import Play

FIRST = Pad().to_text()
"""The first release's controls carry no pad."""


@route("puzzle-join")
async def join(reply: InteractionReply, key: str) -> None:
    await act(reply, key, FIRST, then=lambda pad, play: pad.at_last_move(play, reply.user_id))


@route("puzzle-pad")
async def change_pad(reply: InteractionReply, key: str, pad: str, button: str) -> None:
    def about_undo(play: Play) -> str | None:
        return next_undo(reply.tr, play, reply.user_id) if button == "undo" else None

    await act(reply, key, pad, note=about_undo)


@route("puzzle-cell")
async def tap_cell(
    reply: InteractionReply, key: str, pad: str, row: str, column: str, brush: str
) -> None:
    player, used = reply.user_id, Pad.from_text(pad)
    stroke = (int(row), int(column)), Brush(brush)
    note = partial(surprising_tap, reply.tr, player, used, stroke)

    def painted(play: Play, now: float) -> Play:
        return play.paint(player, [stroke], now, used.corner)

    await act(reply, key, pad, painted, note=note)


@route("puzzle-undo")
async def undo(reply: InteractionReply, key: str, pad: str = FIRST, move: str = "") -> None:
    note = partial(undone, reply.tr, reply.user_id, (await load(reply, key)).state)
    await act(reply, key, pad, lambda play, now: play.undo(reply.user_id, now, move), note=note)


@route("puzzle-clear")
async def ask_to_clear(reply: InteractionReply, key: str, pad: str) -> None:
    """Alone, there is nothing to ask: Undo brings it all back."""
    play = (await load(reply, key)).state
    if play.is_solo or play.is_over or not play.is_run_by(reply.user_id, reply.is_moderator):
        await clear(reply, key, pad)
    else:
        await reply.update(pad_screens.confirm_clear(reply.context(key), Pad.from_text(pad)))


@route("puzzle-clear-now")
async def clear(reply: InteractionReply, key: str, pad: str) -> None:
    def cleared(play: Play, now: float) -> Play:
        return play.clear(reply.user_id, now, is_moderator=reply.is_moderator)

    await act(reply, key, pad, cleared, note=lambda _: reply.tr("puzzle-cleared"))


@route("puzzle-ask-help")
async def ask_before_help(reply: InteractionReply, key: str, pad: str, name: str) -> None:
    await reply.update(pad_screens.confirm_help(reply.context(key), Pad.from_text(pad), name))


@route("puzzle-check")
async def check(reply: InteractionReply, key: str, pad: str = FIRST) -> None:
    def found(play: Play) -> str:
        return reply.tr("puzzle-checked", mistakes=play.mistakes)

    await act(reply, key, pad, lambda play, _: play.check(), note=found)


@route("puzzle-hint")
async def hint(reply: InteractionReply, key: str, pad: str = FIRST) -> None:
    player, before = reply.user_id, (await load(reply, key)).state
    found = None if before.mistakes else before.open_hint(player)
    if not found:
        run = reply.services.playing.run
        _, found = await run(player, nth_hint, before.position_to_hint, 1, DETAIL_SECONDS)

    def advised(play: Play, _: float) -> Play:
        # If someone moved meanwhile, the hint is for a board that is gone.
        return play.advised(player, found) if found and play.colours == before.colours else play

    def at_hint(pad: Pad, play: Play) -> Pad:
        given = play.open_hint(player)
        clues = given.clues if isinstance(given, Step) else ()
        return pad.showing(play.colours_from(given), clues, play.puzzle)

    await act(reply, key, pad, advised, then=at_hint)


@route("puzzle-more")
async def show_tools(reply: InteractionReply, key: str, pad: str) -> None:
    play = (await load(reply, key)).state
    standing, context = await standing_of(reply, play), reply.context(key)
    is_host = play.is_run_by(reply.user_id, reply.is_moderator)
    await reply.update(
        pad_screens.tools(context, play, Pad.from_text(pad), standing, is_host=is_host)
    )


@route("puzzle-type", Responds.PRIVATELY)
async def ask_for_cells(reply: InteractionReply, key: str, pad: str = FIRST) -> None:
    await reply.ask(pad_screens.typing_modal(reply.tr, key, Pad.from_text(pad)))


@route("puzzle-typed")
async def paint_typed(reply: InteractionReply, key: str, pad: str = FIRST) -> None:
    puzzle, fields = (await load(reply, key)).state.puzzle, typed(reply)
    strokes = [(cell, b) for b in Brush for cell in sorted(read_cells(fields.get(b, ""), puzzle))]
    await act(reply, key, pad, lambda play, now: play.paint(reply.user_id, strokes, now))


@route("puzzle-give-up")
async def ask_to_give_up(reply: InteractionReply, key: str, pad: str = FIRST) -> None:
    game = await load(reply, key)
    game.state.give_up(reply.user_id, clock.now(), is_moderator=reply.is_moderator)
    standing = await standing_of(reply, game.state)
    question = partial(board_screens.confirm_give_up, reply.tr, key, game.state, standing)
    if _is_on_shared_board(reply, game):
        await reply.send(question(ui.cancel(reply.tr)))
    else:
        back = pad_screens.back_button(reply.context(key), Pad.from_text(pad))
        await reply.update(question(back))


@route("puzzle-reveal")
async def give_up(reply: InteractionReply, key: str) -> None:
    def given_up(play: Play, now: float) -> Play:
        return play.give_up(reply.user_id, now, is_moderator=reply.is_moderator)

    await act(reply, key, FIRST, given_up)


async def load(reply: InteractionReply, key: str) -> Stored[Play]:
    return await reply.run(games.load, key)


async def act(
    reply: InteractionReply,
    key: str,
    pad_text: str,
    transition: Callable[[Play, float], Play] = lambda play, _: play,
    *,
    then: Callable[[Pad, Play], Pad] = lambda pad, _: pad,
    note: Callable[[Play], str | None] = lambda _: None,
) -> None:
    """Change the game, and show the pad that `then` gives. A refusal is said on the pad itself."""
    pad = Pad.from_text(pad_text)
    try:
        # The first release also wanted the empty cells, so it left some solved games going.
        game = await boards.commit(
            reply, key, lambda play, now: transition(play, now).ended_if_solved(now)
        )
        pad, said = then(pad, game.state), note(game.state)
    except InputError as error:
        game, said = await load(reply, key), reply.tr.message(error.message)
    play, screen = game.state, await screen_of(reply, game, pad, said)
    if _is_on_shared_board(reply, game):
        await boards.show(reply, game, even_if_shown=play.is_over or reply.is_pick)
        if not play.is_over:
            await reply.send(screen)
    else:
        await boards.show(reply, game, screen)
    if play.day and play.is_solved:
        await daily.enter_result(reply, play)
    elif play.challenge and play.is_solved:
        await reply.services.boards.reload(play.challenge)


def _is_on_shared_board(reply: InteractionReply, game: Stored[Play]) -> bool:
    return not (game.is_private or game.state.is_solo or reply.is_on_private_message)
