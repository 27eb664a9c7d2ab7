"""The lines above a pad's picture that tell a player what is going on."""

from collections.abc import Collection
from itertools import islice

from bot import ui
from bot.locales import Say
from bot.ui.grid.sheet import Sheet
from bot.ui.grid.words import describe_step
from core.cells import Cell, cell_name
from core.grid.explaining.hints import Hint, WrongCell
from core.grid.playing.clues import ClueState, is_overfilled
from core.grid.playing.moves import Brush, Stroke
from core.grid.playing.pad import Pad
from core.grid.playing.play import NOBODY, Play
from core.grid.puzzle import Window

_MOST_NAMED = 3


def done(say: Say, play: Play) -> str:
    percent = 100 * len(play.shown) // (play.puzzle.height * play.puzzle.width)
    return say("puzzle-done", percent=percent, hints=play.hints)


def crossed_number(say: Say, sheet: Sheet, frame: Window) -> str | None:
    empty = (cell for cell in frame.cells() if sheet.colours.get(cell) is False)
    is_in_view = any(sheet.puzzle.clue(cell) is not None for cell in empty)
    return say("puzzle-crossed") if is_in_view else None


def hint(say: Say, play: Play, given: Hint, sheet: Sheet, frame: Window) -> str:
    if isinstance(given, WrongCell):
        key = "puzzle-must-be-empty" if play.colours[given.cell] else "puzzle-must-be-filled"
        reason = say(key, cell=cell_name(given.cell))
    else:
        reason = describe_step(say, play.position, given)
    is_in_frame = any(map(frame.holds, sheet.new))
    return say("puzzle-hint" if is_in_frame else "puzzle-hint-elsewhere", reason=reason)


def trouble(say: Say, sheet: Sheet, frame: Window) -> str | None:
    """A clue that cannot be met. One with too many filled cells is sure to touch the mistake."""
    broken = {
        cell: is_overfilled(sheet.puzzle, sheet.colours, cell)
        for cell, state in sheet.states.items()
        if state is ClueState.BROKEN
    }
    if not broken:
        return None
    cell = max(broken, key=lambda each: (frame.holds(each), broken[each]))
    key = "puzzle-too-many" if broken[cell] else "puzzle-too-few"
    return say(key, value=sheet.puzzle.clue(cell) or 0, cell=cell_name(cell))


def others_moves(say: Say, play: Play, player: int) -> str | None:
    if not (latest_first := play.missed_by(player)[::-1]):
        return None
    if clearing := next(filter(play.was_cleared_by, latest_first), None):
        return say("puzzle-other-cleared", player=ui.mention(clearing.player))
    players = say.list(dict.fromkeys(ui.mention(move.player) for move in latest_first), _MOST_NAMED)
    cells = dict.fromkeys(cell for move in latest_first for cell in move.cells)
    return say("puzzle-others-changed", players=players, cells=_named(say, cells))


def surprising_tap(say: Say, player: int, pad: Pad, stroke: Stroke, after: Play) -> str | None:
    """Why a tap did less, or more, than its button showed."""
    cell, brush = stroke
    if (pad.brush, brush) == (Brush.BLACK, Brush.ERASE) and cell in after.shown:
        return say("puzzle-cross-stays", cell=cell_name(cell))
    if (other := after.last_to_change(cell)) not in (player, NOBODY):
        return say("puzzle-other-was-first", player=ui.mention(other), cell=cell_name(cell))
    if missed := [move.player for move in after.missed_by(player) if cell in dict(move.strokes)]:
        return say("puzzle-replaced", player=ui.mention(missed[-1]), cell=cell_name(cell))
    return None


def next_undo(say: Say, play: Play, player: int) -> str | None:
    move = play.last_move(player)
    return say("puzzle-next-undo", cells=_named(say, move.cells)) if move else None


def undone(say: Say, player: int, before: Play, after: Play) -> str | None:
    if not (move := before.last_move(player)):
        return None
    if after.moves == before.moves:
        return say("puzzle-move-gone")
    changed = [cell for cell in move.cells if before.colours.get(cell) != after.colours.get(cell)]
    if changed and before.was_cleared_by(move):
        return say("puzzle-brought-back")
    return say("puzzle-undone", cells=_named(say, changed)) if changed else None


def _named(say: Say, cells: Collection[Cell]) -> str:
    first = say.list(map(cell_name, islice(cells, _MOST_NAMED)))
    return say("puzzle-cells", first=first, more=max(0, len(cells) - _MOST_NAMED))
