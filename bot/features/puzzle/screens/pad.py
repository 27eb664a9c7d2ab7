"""A player's pad, and the tools behind its ☰ button.

A cell's button is about one full-width character wide, so that five fit any phone. Its ID says what
it paints, so it does what the player saw, however often it comes.
"""

from collections.abc import Collection
from dataclasses import replace
from itertools import islice

from bot.features.puzzle.screens import board as board_screens
from bot.features.puzzle.screens.board import UNCOUNTED, Standing
from bot.ui import components as ui
from bot.ui.components import Component, Modal, Screen, Style
from bot.ui.context import RenderContext
from bot.ui.grid.png import picture
from bot.ui.grid.sheet import Sheet
from bot.ui.grid.words import describe_step, mosaic_link
from bot.ui.translator import Translator
from core.cells import Cell, cell_name
from core.grid.explaining.hints import Hint, WrongCell
from core.grid.playing.clues import ClueState, is_overfilled
from core.grid.playing.moves import Brush, Stroke
from core.grid.playing.pad import Direction, Pad
from core.grid.playing.play import NOBODY, Play
from core.grid.puzzle import Window

_CANVAS = 440, 328
"""A picture is shown as wide as the message, so its shape decides how tall the pad is."""
_CELLS_TO_LEARN = 5
"""The rules stay until the player has coloured this many."""
_CELLS_TO_MEET_A_CROSS = 20
"""A crossed-out number is explained for longer, since the first frame may have none."""
_ARROWS = dict(zip(Direction, ("⬅️", "⬆️", "⬇️", "➡️"), strict=True))
_MARKS = {None: "□", True: "■", False: "✕"}
_DIGITS = {None: "０１２３４５６７８９", True: "⓿❶❷❸❹❺❻❼❽❾", False: [f"{n}×" for n in range(10)]}


def board(context: RenderContext, play: Play) -> Screen:
    """The game's own message. A daily from the first release is solo without saying so."""
    if play.is_solo or play.day:
        return pad_screen(context, play, play.host, Pad().at_last_move(play, play.host))
    return board_screens.shared_board(context, play)


def pad_screen(
    context: RenderContext,
    play: Play,
    player: int,
    pad: Pad,
    note: str | None = None,
    standing: Standing = UNCOUNTED,
) -> Screen:
    if play.is_over:
        return board_screens.ending(context, play, standing, is_board=play.is_solo)
    tr, pad = context.tr, pad.at(pad.corner, play.puzzle)
    frame, hint = pad.frame(play.puzzle), play.open_hint(player)
    sheet = replace(_sheet(play, hint), outline=None if frame == play.puzzle.whole else frame)
    hinted = play.colours_from(play.hint_for(player))
    rows = (
        ui.row(
            *(_cell(context, play, pad, sheet, hinted, (row, column)) for column in frame.columns)
        )
        for row in frame.rows
    )
    coloured = play.cells_coloured_by(player)
    lines = (
        f"{board_screens.title(tr, play, standing)} · {done(tr, play)}",
        standing.is_ranked and not (coloured or play.hints) and tr("puzzle-medals"),
        coloured < _CELLS_TO_LEARN and tr("puzzle-rules"),
        coloured < _CELLS_TO_MEET_A_CROSS and crossed_number(tr, sheet, frame),
        others_moves(tr, play, player),
        note,
        describe_hint(tr, play, hint, sheet, frame) if hint else trouble(tr, sheet, frame),
    )
    return ui.screen(
        # A channel is anchored at its foot, so words above the picture move no button.
        *(ui.small(line) for line in lines if line),
        picture(tr, sheet, context.theme, canvas=_CANVAS),
        ui.small(_caption(tr, pad, frame)),
        *rows,
        ui.divider(),
        *_controls(context, play, player, pad, sheet, standing),
        accent=None,
    )


def tools(
    context: RenderContext, play: Play, pad: Pad, standing: Standing, *, is_host: bool
) -> Screen:
    tr = context.tr
    link = None if standing.is_counted else mosaic_link(tr, play.puzzle)
    has_frame = pad.frame(play.puzzle) != play.puzzle.whole
    to_print = ui.button(tr("puzzle-button-print"), ui.custom_id("puzzle-print", context.key))
    return ui.screen(
        ui.heading(board_screens.title(tr, play, standing)),
        tr("puzzle-rules"),
        tr("puzzle-how"),
        tr("puzzle-how-frame") if has_frame else None,
        tr("puzzle-how-mosaic") if link else None,
        ui.row(_help(context, play, pad, standing, "check"), _tool(context, pad, "type")),
        # Well above the foot, where a second tap would answer the question that these ask.
        ui.row(_tool(context, pad, "clear"), _tool(context, pad, "give-up")) if is_host else None,
        ui.row(to_print, board_screens.results_button(tr, play.day) if play.day else None),
        ui.row(back_button(context, pad), link),
        accent=None,
    )


def confirm_clear(context: RenderContext, pad: Pad) -> Screen:
    tr = context.tr
    sure = _button(context, tr("puzzle-button-clear"), "puzzle-clear-now", pad, style=Style.DANGER)
    answers = ui.row(back_button(context, pad), sure)
    return ui.screen(tr("puzzle-sure-clear"), answers, accent=ui.Accent.WARNING)


def confirm_help(context: RenderContext, pad: Pad, name: str) -> Screen:
    """The last line lifts the answers clear of Hint, which may be tapped twice."""
    tr, answers = context.tr, ui.row(back_button(context, pad), _tool(context, pad, name))
    streak = tr("puzzle-streak-goes-on")
    return ui.screen(tr("puzzle-sure-help"), answers, streak, accent=ui.Accent.WARNING)


def back_button(context: RenderContext, pad: Pad) -> Component:
    label = context.tr("puzzle-button-back")
    return _button(context, label, "puzzle-pad", pad, "back", style=Style.PRIMARY)


def typing_modal(tr: Translator, key: str, pad: Pad) -> Modal:
    fields = [
        ui.text_input(
            brush,
            tr(f"puzzle-brush-{brush}"),
            tr("puzzle-type-help"),
            example="A1 B2 C3-E4",
            required=False,
            multiline=False,
        )
        for brush in Brush
    ]
    return Modal(tr("puzzle-type-title"), ui.custom_id("puzzle-typed", key, pad.to_text()), fields)


def _sheet(play: Play, hint: Hint | None) -> Sheet:
    """A hint's cells are ringed, and left for the player to colour."""
    sheet = board_screens.sheet_of(play)
    if hint is None:
        return sheet
    if isinstance(hint, WrongCell):
        return replace(sheet, new=[hint.cell])
    left = [cell for cell, is_filled in hint.colours.items() if play.shown.get(cell) != is_filled]
    return replace(sheet, cited=hint.clues, new=left)


def _caption(tr: Translator, pad: Pad, frame: Window) -> str:
    first, last = cell_name((frame.top, frame.left)), cell_name((frame.bottom, frame.right))
    return tr("puzzle-caption", first=first, last=last, brush=pad.brush)


def _cell(
    context: RenderContext, play: Play, pad: Pad, sheet: Sheet, hinted: dict[Cell, bool], cell: Cell
) -> Component:
    clue, is_filled = play.puzzle.clue(cell), sheet.colours.get(cell)
    if cell in sheet.new:
        style, is_filled = Style.GOOD, hinted[cell]
    elif clue is not None and sheet.state_of(cell) is ClueState.BROKEN:
        style = Style.DANGER
    else:
        style = Style.PRIMARY if is_filled else Style.PLAIN
    if clue is None:
        label = _MARKS[is_filled]
    elif cell in sheet.cited:
        label = f"[{clue}]"
    else:  # Blue says enough, and a plain digit is easier to read.
        label = _DIGITS[None if style is Style.PRIMARY else is_filled][clue]
    brush = pad.stroke_on(cell, play.shown.get(cell), hinted)
    return _button(context, label, "puzzle-cell", pad, *cell, brush, style=style)


def _controls(
    context: RenderContext, play: Play, player: int, pad: Pad, sheet: Sheet, standing: Standing
) -> list[Component | None]:
    tr, is_marking = context.tr, pad.brush is Brush.EMPTY
    switched = replace(pad, brush=Brush.EMPTY if pad.brush is Brush.FILLED else Brush.FILLED)
    style = Style.PRIMARY if is_marking else Style.PLAIN
    words = [
        _button(context, tr("puzzle-button-mark"), "puzzle-pad", switched, "brush", style=style),
        _help(context, play, pad, standing, "hint"),
        _undo(context, play, player, pad),  # Last, since its label changes width.
    ]
    more = _button(context, "☰", "puzzle-more", pad)
    if not sheet.outline:
        return [ui.row(*words, more)]
    arrows = (_arrow(context, pad, sheet, direction) for direction in Direction)
    return [ui.row(*arrows, more), ui.row(*words)]


def _arrow(context: RenderContext, pad: Pad, sheet: Sheet, direction: Direction) -> Component:
    """It is green if more of the hint lies that way."""
    moved, frame = pad.moved(direction, sheet.puzzle), pad.frame(sheet.puzzle)
    is_hinted = any(direction.leads_to(cell, frame) for cell in sheet.new)
    target = ui.custom_id("puzzle-pad", context.key, moved.to_text(), direction.name.lower())
    style = Style.GOOD if is_hinted else Style.PLAIN
    return ui.button(_ARROWS[direction], target, style, enabled=moved != pad)


def _undo(context: RenderContext, play: Play, player: int, pad: Pad) -> Component:
    """The frame goes back first, so that no cell changes unseen."""
    tr, move = context.tr, play.last_move(player)
    if (back := pad.at_last_move(play, player)) != pad:
        label = tr("puzzle-button-back-to", cell=cell_name(move.cells[0] if move else back.corner))
        return _button(context, label, "puzzle-pad", back, "undo")
    return _button(context, tr("puzzle-button-undo"), "puzzle-undo", pad, move.name if move else "")


def _help(context: RenderContext, play: Play, pad: Pad, standing: Standing, name: str) -> Component:
    """Hint or Check. It asks first while it would cost a medal."""
    if standing.is_ranked and not play.hints:
        return _button(context, context.tr(f"puzzle-button-{name}"), "puzzle-ask-help", pad, name)
    return _tool(context, pad, name)


def _tool(context: RenderContext, pad: Pad, name: str) -> Component:
    return _button(context, context.tr(f"puzzle-button-{name}"), f"puzzle-{name}", pad)


def _button(
    context: RenderContext,
    label: str,
    route: str,
    pad: Pad,
    *rest: object,
    style: Style = Style.PLAIN,
) -> Component:
    return ui.button(label, ui.custom_id(route, context.key, pad.to_text(), *rest), style)


# The lines above a pad's picture that tell a player what is going on.

_MAX_NAMED = 3


def done(tr: Translator, play: Play) -> str:
    percent = 100 * len(play.shown) // (play.puzzle.height * play.puzzle.width)
    return tr("puzzle-done", percent=percent, hints=play.hints)


def crossed_number(tr: Translator, sheet: Sheet, frame: Window) -> str | None:
    empty = (cell for cell in frame.cells() if sheet.colours.get(cell) is False)
    is_in_view = any(sheet.puzzle.clue(cell) is not None for cell in empty)
    return tr("puzzle-crossed") if is_in_view else None


def describe_hint(tr: Translator, play: Play, given: Hint, sheet: Sheet, frame: Window) -> str:
    if isinstance(given, WrongCell):
        key = "puzzle-must-be-empty" if play.colours[given.cell] else "puzzle-must-be-filled"
        reason = tr(key, cell=cell_name(given.cell))
    else:
        reason = describe_step(tr, play.position, given)
    is_in_frame = any(map(frame.holds, sheet.new))
    return tr("puzzle-hint" if is_in_frame else "puzzle-hint-elsewhere", reason=reason)


def trouble(tr: Translator, sheet: Sheet, frame: Window) -> str | None:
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
    return tr(key, value=sheet.puzzle.clue(cell) or 0, cell=cell_name(cell))


def others_moves(tr: Translator, play: Play, player: int) -> str | None:
    if not (latest_first := play.missed_by(player)[::-1]):
        return None
    if clearing := next(filter(play.was_cleared_by, latest_first), None):
        return tr("puzzle-other-cleared", player=ui.mention(clearing.player))
    players = tr.list(dict.fromkeys(ui.mention(move.player) for move in latest_first), _MAX_NAMED)
    cells = dict.fromkeys(cell for move in latest_first for cell in move.cells)
    return tr("puzzle-others-changed", players=players, cells=_named(tr, cells))


def surprising_tap(
    tr: Translator, player: int, pad: Pad, stroke: Stroke, after: Play
) -> str | None:
    """Why a tap did less, or more, than its button showed."""
    cell, brush = stroke
    if (pad.brush, brush) == (Brush.EMPTY, Brush.ERASE) and cell in after.shown:
        return tr("puzzle-cross-stays", cell=cell_name(cell))
    if (other := after.last_to_change(cell)) not in (player, NOBODY):
        return tr("puzzle-other-was-first", player=ui.mention(other), cell=cell_name(cell))
    if missed := [move.player for move in after.missed_by(player) if cell in dict(move.strokes)]:
        return tr("puzzle-replaced", player=ui.mention(missed[-1]), cell=cell_name(cell))
    return None


def next_undo(tr: Translator, play: Play, player: int) -> str | None:
    move = play.last_move(player)
    return tr("puzzle-next-undo", cells=_named(tr, move.cells)) if move else None


def undone(tr: Translator, player: int, before: Play, after: Play) -> str | None:
    if not (move := before.last_move(player)):
        return None
    if after.moves == before.moves:
        return tr("puzzle-move-gone")
    changed = [cell for cell in move.cells if before.colours.get(cell) != after.colours.get(cell)]
    if changed and before.was_cleared_by(move):
        return tr("puzzle-brought-back")
    return tr("puzzle-undone", cells=_named(tr, changed)) if changed else None


def _named(tr: Translator, cells: Collection[Cell]) -> str:
    first = tr.list(map(cell_name, islice(cells, _MAX_NAMED)))
    return tr("puzzle-cells", first=first, more=max(0, len(cells) - _MAX_NAMED))
