"""A player's pad, and the tools behind its ☰ button.

A cell's button is about one full-width character wide, so that five fit any phone. Its ID says what
it paints, so it does what the player saw, however often it is pressed.
"""

from dataclasses import replace
from functools import partial

from bot.features.puzzle.screens import board as board_screens
from bot.features.puzzle.screens.board import NO_STAKES, Stakes, button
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
from core.grid.playing.pad import Direction, Pad
from core.grid.playing.play import Brush, Move, Play
from core.grid.puzzle import Colours, Window

_CANVAS = 440, 328
"""A picture is shown as wide as the message, so its shape decides how tall the pad is."""
_SHOW_RULES_UNTIL = 5
"""The rules stay until the player has coloured this many cells."""
_EXPLAIN_CROSSES_UNTIL = 20
"""A crossed-out number is explained for longer, since the first frame may have none."""
_MAX_CELLS_NAMED = 3
_ARROWS = dict(zip(Direction, ("⬅️", "⬆️", "⬇️", "➡️"), strict=True))
_MARKS = {None: "□", True: "■", False: "✕"}
_DIGITS = {None: "０１２３４５６７８９", True: "⓿❶❷❸❹❺❻❼❽❾", False: [f"{n}×" for n in range(10)]}


def board(context: RenderContext, play: Play) -> Screen:
    """Return the game's own message: the host's pad if it is solo, or else the shared board."""
    if play.is_solo:
        return pad_screen(context, play, play.host)
    return board_screens.shared_board(context, play)


def pad_screen(
    context: RenderContext,
    play: Play,
    player: int,
    pad: Pad | None = None,
    note: str | None = None,
    stakes: Stakes = NO_STAKES,
) -> Screen:
    """Return a player's pad: notes, the board's picture, the frame's cells and the controls."""
    if play.is_over:
        return board_screens.ending(context, play, stakes, is_board=play.is_solo)
    pad = pad or Pad().at_move(play.last_move(player), play.puzzle)
    tr, pad = context.tr, pad.at(pad.corner, play.puzzle)
    frame, hint = pad.frame(play.puzzle), play.pending_hint(player)
    sheet = replace(_sheet(play, hint), outline=None if frame == play.puzzle.whole else frame)
    hinted = play.hinted_colours(play.hint_for(player))
    rows = (
        ui.row(*(_cell(context, pad, sheet, hinted, (row, column)) for column in frame.columns))
        for row in frame.rows
    )
    percent = 100 * len(play.shown) // (play.puzzle.height * play.puzzle.width)
    progress = tr("puzzle-done", percent=percent, hints=play.hints)
    coloured = play.count_coloured_by(player)
    empty = (cell for cell in frame.cells() if play.shown.get(cell) is False)
    shows_cross = any(play.puzzle.clue(cell) is not None for cell in empty)
    lines = (
        f"{board_screens.title(tr, play, stakes)} · {progress}",
        stakes.is_ranked and not (coloured or play.hints) and tr("puzzle-medals"),
        coloured < _SHOW_RULES_UNTIL and tr("puzzle-rules"),
        coloured < _EXPLAIN_CROSSES_UNTIL and shows_cross and tr("puzzle-crossed"),
        note,
        _describe_hint(tr, play, hint, sheet, frame) if hint else _describe_error(tr, sheet, frame),
    )
    first, last = cell_name((frame.top, frame.left)), cell_name((frame.bottom, frame.right))
    return ui.screen(
        # A channel is anchored at its foot, so words above the picture move no button.
        *(ui.small(line) for line in lines if line),
        picture(tr, sheet, context.theme, canvas=_CANVAS),
        ui.small(tr("puzzle-caption", first=first, last=last, brush=pad.brush)),
        *rows,
        ui.divider(),
        *_controls(context, play, player, pad, sheet, stakes),
        accent=None,
    )


def tools(context: RenderContext, play: Play, pad: Pad, stakes: Stakes, *, is_host: bool) -> Screen:
    """Return the screen behind ☰: how to play, and the less common buttons."""
    tr = context.tr
    link = None if stakes.is_counted else mosaic_link(tr, play.puzzle)
    results = board_screens.results_button(tr, play.day) if play.day else None
    return ui.screen(
        ui.heading(board_screens.title(tr, play, stakes)),
        tr("puzzle-rules"),
        tr("puzzle-how"),
        tr("puzzle-how-frame") if pad.frame(play.puzzle) != play.puzzle.whole else None,
        tr("puzzle-how-mosaic") if link else None,
        ui.row(_help(context, play, pad, stakes, "check"), _tool(context, pad, "type")),
        # Well above the foot, where a second tap would answer the question that these ask.
        ui.row(_tool(context, pad, "clear"), _tool(context, pad, "give-up")) if is_host else None,
        ui.row(button(context, "print", "puzzle-print"), results),
        ui.row(back_button(context, pad), link),
        accent=None,
    )


def confirm_clear(context: RenderContext, pad: Pad) -> Screen:
    sure = button(context, "clear", "puzzle-clear-now", pad, style=Style.DANGER)
    answers = ui.row(back_button(context, pad), sure)
    return ui.screen(context.tr("puzzle-sure-clear"), answers, accent=ui.Accent.WARNING)


def confirm_help(context: RenderContext, pad: Pad, tool: str) -> Screen:
    """Ask whether to use `tool`, which is Hint or Check, at the cost of the daily's medal."""
    tr, answers = context.tr, ui.row(back_button(context, pad), _tool(context, pad, tool))
    # This last line lifts the answers clear of Hint, which may be tapped twice.
    streak = tr("puzzle-streak-goes-on")
    return ui.screen(tr("puzzle-sure-help"), answers, streak, accent=ui.Accent.WARNING)


def back_button(context: RenderContext, pad: Pad) -> Component:
    return button(context, "back", "puzzle-pad", pad, "back", style=Style.PRIMARY)


def typing_modal(tr: Translator, key: str, pad: Pad) -> Modal:
    """Return the modal in which cells are coloured by name, with one text input for each brush."""
    cells_input = partial(ui.text_input, example="A1 B2 C3-E4", required=False, multiline=False)
    inputs = [cells_input(b, tr(f"puzzle-brush-{b}"), tr("puzzle-type-help")) for b in Brush]
    return Modal(tr("puzzle-type-title"), ui.custom_id("puzzle-typed", key, pad), inputs)


def describe_undo(tr: Translator, move: Move) -> str:
    named, others = move.cells[:_MAX_CELLS_NAMED], move.cells[_MAX_CELLS_NAMED:]
    cells = tr("puzzle-cells", first=tr.list(map(cell_name, named)), more=len(others))
    return tr("puzzle-undone", cells=cells)


def _sheet(play: Play, hint: Hint | None) -> Sheet:
    """Return the board to draw, with the hint's clues and its remaining cells highlighted."""
    sheet = board_screens.sheet_of(play)
    if hint is None:
        return sheet
    if isinstance(hint, WrongCell):
        return replace(sheet, new=[hint.cell])
    left = [cell for cell, is_filled in hint.colours.items() if play.shown.get(cell) != is_filled]
    return replace(sheet, cited=hint.clues, new=left)


# Buttons


def _cell(context: RenderContext, pad: Pad, sheet: Sheet, hinted: Colours, cell: Cell) -> Component:
    """Return a cell's button: green if hinted, red for a broken clue, and blue if filled."""
    clue, is_filled = sheet.puzzle.clue(cell), sheet.colours.get(cell)
    brush = pad.brush_for(cell, is_filled, hinted)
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
    return ui.button(label, ui.custom_id("puzzle-cell", context.key, pad, *cell, brush), style)


def _controls(
    context: RenderContext, play: Play, player: int, pad: Pad, sheet: Sheet, stakes: Stakes
) -> list[Component | None]:
    """Return the rows under the cells. There are arrows only if the frame can move."""
    is_marking, move = pad.brush is Brush.EMPTY, play.last_move(player)
    toggled = replace(pad, brush=Brush.FILLED if is_marking else Brush.EMPTY)
    style = Style.PRIMARY if is_marking else Style.PLAIN
    # Undo takes the frame back too, so that no cell changes unseen.
    back = pad.at_move(move, play.puzzle)
    buttons = [
        button(context, "mark", "puzzle-pad", toggled, "brush", style=style),
        _help(context, play, pad, stakes, "hint"),
        button(context, "undo", "puzzle-undo", back, move.name if move else ""),
    ]
    more = ui.button("☰", ui.custom_id("puzzle-more", context.key, pad))
    if not sheet.outline:
        return [ui.row(*buttons, more)]
    arrows = (_arrow(context, pad, sheet, direction) for direction in Direction)
    return [ui.row(*arrows, more), ui.row(*buttons)]


def _arrow(context: RenderContext, pad: Pad, sheet: Sheet, direction: Direction) -> Component:
    """Return an arrow, which is green if more of the hint lies that way."""
    moved, frame = pad.moved(direction, sheet.puzzle), pad.frame(sheet.puzzle)
    is_hinted = any(direction.leads_to(cell, frame) for cell in sheet.new)
    target = ui.custom_id("puzzle-pad", context.key, moved, direction.name.lower())
    style = Style.GOOD if is_hinted else Style.PLAIN
    return ui.button(_ARROWS[direction], target, style, enabled=moved != pad)


def _help(context: RenderContext, play: Play, pad: Pad, stakes: Stakes, tool: str) -> Component:
    """Return the Hint or Check button, which asks first while it would cost a medal."""
    if stakes.is_ranked and not play.hints:
        return button(context, tool, "puzzle-ask-help", pad, tool)
    return _tool(context, pad, tool)


def _tool(context: RenderContext, pad: Pad, name: str) -> Component:
    return button(context, name, f"puzzle-{name}", pad)


# Notes above the picture


def _describe_hint(tr: Translator, play: Play, hint: Hint, sheet: Sheet, frame: Window) -> str:
    if isinstance(hint, WrongCell):
        key = "puzzle-must-be-empty" if play.colours[hint.cell] else "puzzle-must-be-filled"
        reason = tr(key, cell=cell_name(hint.cell))
    else:
        reason = describe_step(tr, play.position, hint)
    is_in_frame = any(map(frame.holds, sheet.new))
    return tr("puzzle-hint" if is_in_frame else "puzzle-hint-elsewhere", reason=reason)


def _describe_error(tr: Translator, sheet: Sheet, frame: Window) -> str | None:
    """Name a clue that can no longer be met, if there is one."""
    broken = [cell for cell, state in sheet.states.items() if state is ClueState.BROKEN]
    if not broken:
        return None
    # An overfilled clue is the better one to name, since it is sure to touch the mistake.
    overfilled = {cell for cell in broken if is_overfilled(sheet.puzzle, sheet.colours, cell)}
    cell = max(broken, key=lambda each: (frame.holds(each), each in overfilled))
    key = "puzzle-too-many" if cell in overfilled else "puzzle-too-few"
    return tr(key, value=sheet.puzzle.clue(cell) or 0, cell=cell_name(cell))
