"""The handlers of a pad's controls. Each changes the game, if need be, and redraws the pad."""

from collections.abc import Callable
from contextlib import suppress

from bot.features.puzzle import daily
from bot.features.puzzle.screens import pad as pad_screens
from bot.features.puzzle.screens.board import Stakes, confirm_give_up
from bot.games import queries as games
from bot.games.queries import Stored
from bot.interactions import boards
from bot.interactions.replies import InteractionReply
from bot.interactions.routing import Responds, route, typed
from bot.runtime import clock
from bot.runtime.days import has_ended, running_days
from bot.ui import components as ui
from bot.workers.searches import DETAIL_SECONDS, nth_hint
from core.cells import cell_name
from core.errors import InputError
from core.grid.explaining.steps import Step
from core.grid.playing.pad import Pad, parse_cells
from core.grid.playing.play import Brush, Play


async def load(reply: InteractionReply, key: str) -> Stored[Play]:
    return await reply.run(games.load, key)


async def render(
    reply: InteractionReply, game: Stored[Play], pad: Pad | None = None, note: str | None = None
) -> ui.Screen:
    """Return the user's pad. By default, its frame is where they last tapped."""
    context, stakes = reply.context(game.key), await stakes_of(reply, game.state)
    return pad_screens.pad_screen(context, game.state, reply.user_id, pad, note, stakes)


async def stakes_of(reply: InteractionReply, play: Play) -> Stakes:
    """Return what solving the puzzle would count for, on this server and at this time."""
    if play.day:
        now = clock.now()
        is_late = has_ended(play.day, play.ended_at or now, reply.preferences.zone)
        is_counted = play.day >= running_days(now).start
        return Stakes(is_ranked=not is_late, is_late=is_late, is_counted=is_counted)
    if play.challenge:
        # A play keeps no copy of the title, which its maker may change or erase.
        with suppress(InputError):  # The challenge has expired.
            return Stakes((await reply.run(games.load, play.challenge)).state, is_counted=True)
    return Stakes()


@route("puzzle-join")
async def join(reply: InteractionReply, key: str) -> None:
    """Open the user's own pad on a shared puzzle."""
    await _press(reply, key)


@route("puzzle-pad")
async def show_pad(reply: InteractionReply, key: str, pad: str, _button: str) -> None:
    """Show the pad that an arrow, Mark or Back carries. `_button` only makes their IDs unique."""
    await _press(reply, key, pad)


@route("puzzle-cell")
async def tap_cell(
    reply: InteractionReply, key: str, pad: str, row: str, column: str, brush: str
) -> None:
    cell, tapped_on = (int(row), int(column)), Pad.parse(pad)

    def paint(play: Play, now: float) -> Play:
        return play.paint(reply.user_id, [(cell, Brush(brush))], now, tapped_on.corner)

    def explain(play: Play) -> str | None:
        stays = tapped_on.brush is Brush.EMPTY and brush == Brush.ERASE and cell in play.shown
        return reply.tr("puzzle-cross-stays", cell=cell_name(cell)) if stays else None

    await _press(reply, key, pad, paint, note=explain)


@route("puzzle-undo")
async def undo(reply: InteractionReply, key: str, pad: str, name: str) -> None:
    """Take back the move of this name. The button's `pad` is the frame where it was made."""
    move = (await load(reply, key)).state.last_move(reply.user_id)

    def describe(_: Play) -> str:
        if move and move.name == name:
            return pad_screens.describe_undo(reply.tr, move)
        return reply.tr("puzzle-move-gone")

    await _press(reply, key, pad, lambda p, now: p.undo(reply.user_id, name, now), note=describe)


@route("puzzle-clear")
async def ask_to_clear(reply: InteractionReply, key: str, pad: str) -> None:
    """Start over, asking first if that would clear other players' cells."""
    play = (await load(reply, key)).state
    if play.is_solo or play.is_over or not play.can_manage(reply.user_id, reply.is_moderator):
        await clear(reply, key, pad)
    else:
        await reply.update(pad_screens.confirm_clear(reply.context(key), Pad.parse(pad)))


@route("puzzle-clear-now")
async def clear(reply: InteractionReply, key: str, pad: str) -> None:
    def erase_all(play: Play, now: float) -> Play:
        return play.clear(reply.user_id, now, reply.is_moderator)

    await _press(reply, key, pad, erase_all, note=lambda _: reply.tr("puzzle-cleared"))


@route("puzzle-ask-help")
async def ask_before_help(reply: InteractionReply, key: str, pad: str, tool: str) -> None:
    """Warn that Hint or Check would cost the daily's medal."""
    await reply.update(pad_screens.confirm_help(reply.context(key), Pad.parse(pad), tool))


@route("puzzle-check")
async def check(reply: InteractionReply, key: str, pad: str) -> None:
    """Say how many cells are wrong."""

    def verdict(play: Play) -> str:
        return reply.tr("puzzle-checked", mistakes=play.mistakes)

    await _press(reply, key, pad, lambda play, _: play.count_check(), note=verdict)


@route("puzzle-hint")
async def give_hint(reply: InteractionReply, key: str, pad: str) -> None:
    """Give the user a hint, or their pending one again, and move the frame to it."""
    player, before = reply.user_id, (await load(reply, key)).state
    hint = None if before.mistakes else before.pending_hint(player)
    if not hint:
        run = reply.services.playing.run
        _, hint = await run(player, nth_hint, before.position_to_hint, 1, DETAIL_SECONDS)

    def give(play: Play, _: float) -> Play:
        # If someone moved meanwhile, the hint is for a board that is gone.
        return play.give_hint(player, hint) if hint and play.colours == before.colours else play

    def at_hint(play: Play) -> Pad:
        given = play.pending_hint(player)
        clues = given.clues if isinstance(given, Step) else ()
        return Pad.parse(pad).showing(play.hinted_colours(given), clues, play.puzzle)

    await _press(reply, key, pad, give, move_pad=at_hint)


@route("puzzle-more")
async def show_tools(reply: InteractionReply, key: str, pad: str) -> None:
    play = (await load(reply, key)).state
    stakes, context = await stakes_of(reply, play), reply.context(key)
    is_host = play.can_manage(reply.user_id, reply.is_moderator)
    await reply.update(pad_screens.tools(context, play, Pad.parse(pad), stakes, is_host=is_host))


@route("puzzle-type", Responds.PRIVATELY)
async def ask_for_cells(reply: InteractionReply, key: str, pad: str) -> None:
    await reply.ask(pad_screens.typing_modal(reply.tr, key, Pad.parse(pad)))


@route("puzzle-typed")
async def paint_typed(reply: InteractionReply, key: str, pad: str) -> None:
    """Colour the cells that were typed into the modal, as one move."""
    puzzle, fields = (await load(reply, key)).state.puzzle, typed(reply)
    strokes = [(cell, b) for b in Brush for cell in sorted(parse_cells(fields.get(b, ""), puzzle))]
    await _press(reply, key, pad, lambda play, now: play.paint(reply.user_id, strokes, now))


@route("puzzle-give-up")
async def ask_to_give_up(reply: InteractionReply, key: str, pad: str = "") -> None:
    game = await load(reply, key)
    play, stakes, context = game.state, await stakes_of(reply, game.state), reply.context(key)
    play.give_up(reply.user_id, clock.now(), reply.is_moderator)  # Raises if refused.
    if _is_on_shared_board(reply, game):
        await reply.send(confirm_give_up(context, play, stakes, ui.cancel(reply.tr)))
    else:
        back = pad_screens.back_button(context, Pad.parse(pad) if pad else Pad())
        await reply.update(confirm_give_up(context, play, stakes, back))


@route("puzzle-reveal")
async def give_up(reply: InteractionReply, key: str) -> None:
    await _press(reply, key, "", lambda p, now: p.give_up(reply.user_id, now, reply.is_moderator))


async def _press(
    reply: InteractionReply,
    key: str,
    pad_text: str = "",
    transition: Callable[[Play, float], Play] = lambda play, _: play,
    *,
    move_pad: Callable[[Play], Pad | None] = lambda _: None,
    note: Callable[[Play], str | None] = lambda _: None,
) -> None:
    """Commit the transition, redraw the pad with the note or the refusal, and report a finish.

    With no `pad_text`, as on a shared board, the frame is where the user last tapped.
    """
    pad = Pad.parse(pad_text) if pad_text else None
    try:
        game = await boards.commit(reply, key, transition)
        pad, line = move_pad(game.state) or pad, note(game.state)
    except InputError as error:
        game, line = await load(reply, key), reply.tr.message(error.message)
    play, screen = game.state, await render(reply, game, pad, line)
    if _is_on_shared_board(reply, game):
        await boards.show(reply, game, even_if_shown=play.is_over)
        if not play.is_over:
            await reply.send(screen)
    else:
        await boards.show(reply, game, screen)
    if play.day and play.is_solved:
        await daily.finish(reply, play, play.day)
    elif play.challenge and play.is_solved:
        await reply.services.boards.reload(play.challenge)


def _is_on_shared_board(reply: InteractionReply, game: Stored[Play]) -> bool:
    return not (game.is_private or game.state.is_solo or reply.is_on_private_message)
