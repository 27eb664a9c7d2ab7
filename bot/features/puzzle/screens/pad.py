"""A player's pad, and the tools behind its ☰ button.

A cell's button is about one full-width character wide, so that five fit any phone. Its ID says what
it paints, so it does what the player saw, however often it comes.
"""

from dataclasses import replace

from bot import ui
from bot.features.puzzle.screens import board as board_screens
from bot.features.puzzle.screens import notes
from bot.features.puzzle.screens.board import UNCOUNTED, Standing
from bot.locales import Say
from bot.ui import Component, Form, Screen, Style
from bot.ui.grid.mosaic import mosaic_link
from bot.ui.grid.png import picture
from bot.ui.grid.sheet import Sheet
from bot.ui.look import Look
from core.cells import Cell, cell_name
from core.grid.explaining.hints import Hint, WrongCell
from core.grid.playing.clues import ClueState
from core.grid.playing.moves import Brush
from core.grid.playing.pad import Direction, Pad
from core.grid.playing.play import Play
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


def board(look: Look, play: Play) -> Screen:
    """The game's own message. A daily from the first release is solo without saying so."""
    if play.is_solo or play.day:
        return pad_screen(look, play, play.host, Pad().at_last_move(play, play.host))
    return board_screens.shared_board(look, play)


def pad_screen(
    look: Look,
    play: Play,
    player: int,
    pad: Pad,
    note: str | None = None,
    standing: Standing = UNCOUNTED,
) -> Screen:
    if play.is_over:
        return board_screens.ending(look, play, standing, is_board=play.is_solo)
    say, pad = look.say, pad.at(pad.corner, play.puzzle)
    frame, hint = pad.frame(play.puzzle), play.open_hint(player)
    sheet = replace(_sheet(play, hint), outline=None if frame == play.puzzle.whole else frame)
    hinted = play.colours_from(play.hint_for(player))
    rows = (
        ui.row(*(_cell(look, play, pad, sheet, hinted, (row, column)) for column in frame.columns))
        for row in frame.rows
    )
    coloured = play.cells_coloured_by(player)
    lines = (
        f"{board_screens.title(say, play, standing)} · {notes.done(say, play)}",
        standing.is_ranked and not (coloured or play.hints) and say("puzzle-medals"),
        coloured < _CELLS_TO_LEARN and say("puzzle-rules"),
        coloured < _CELLS_TO_MEET_A_CROSS and notes.crossed_number(say, sheet, frame),
        notes.others_moves(say, play, player),
        note,
        notes.hint(say, play, hint, sheet, frame) if hint else notes.trouble(say, sheet, frame),
    )
    return ui.screen(
        # A channel is anchored at its foot, so words above the picture move no button.
        *(ui.small(line) for line in lines if line),
        picture(say, sheet, look.theme, canvas=_CANVAS),
        ui.small(_caption(say, pad, frame)),
        *rows,
        ui.divider(),
        *_controls(look, play, player, pad, sheet, standing),
        accent=None,
    )


def tools(look: Look, play: Play, pad: Pad, standing: Standing, *, is_host: bool) -> Screen:
    say = look.say
    link = None if standing.is_counted else mosaic_link(say, play.puzzle)
    has_frame = pad.frame(play.puzzle) != play.puzzle.whole
    to_print = ui.button(say("puzzle-button-print"), ui.custom_id("puzzle-print", look.key))
    return ui.screen(
        ui.heading(board_screens.title(say, play, standing)),
        say("puzzle-rules"),
        say("puzzle-how"),
        say("puzzle-how-frame") if has_frame else None,
        say("puzzle-how-mosaic") if link else None,
        ui.row(_help(look, play, pad, standing, "check"), _tool(look, pad, "type")),
        # Well above the foot, where a second tap would answer the question that these ask.
        ui.row(_tool(look, pad, "clear"), _tool(look, pad, "give-up")) if is_host else None,
        ui.row(to_print, board_screens.results_button(say, play.day) if play.day else None),
        ui.row(back_button(look, pad), link),
        accent=None,
    )


def confirm_clear(look: Look, pad: Pad) -> Screen:
    say = look.say
    sure = _button(look, say("puzzle-button-clear"), "puzzle-clear-now", pad, style=Style.DANGER)
    answers = ui.row(back_button(look, pad), sure)
    return ui.screen(say("puzzle-sure-clear"), answers, accent=ui.Accent.WARNING)


def confirm_help(look: Look, pad: Pad, name: str) -> Screen:
    """The last line lifts the answers clear of Hint, which may be tapped twice."""
    say, answers = look.say, ui.row(back_button(look, pad), _tool(look, pad, name))
    streak = say("puzzle-streak-goes-on")
    return ui.screen(say("puzzle-sure-help"), answers, streak, accent=ui.Accent.WARNING)


def back_button(look: Look, pad: Pad) -> Component:
    label = look.say("puzzle-button-back")
    return _button(look, label, "puzzle-pad", pad, "back", style=Style.PRIMARY)


def typing_form(say: Say, key: str, pad: Pad) -> Form:
    fields = [
        ui.box(
            brush,
            say(f"puzzle-brush-{brush}"),
            say("puzzle-type-help"),
            example="A1 B2 C3-E4",
            required=False,
            multiline=False,
        )
        for brush in Brush
    ]
    return Form(say("puzzle-type-title"), ui.custom_id("puzzle-typed", key, pad.to_text()), fields)


def _sheet(play: Play, hint: Hint | None) -> Sheet:
    """A hint's cells are ringed, and left for the player to colour."""
    sheet = board_screens.sheet_of(play)
    if hint is None:
        return sheet
    if isinstance(hint, WrongCell):
        return replace(sheet, new=[hint.cell])
    left = [cell for cell, is_filled in hint.colours.items() if play.shown.get(cell) != is_filled]
    return replace(sheet, cited=hint.clues, new=left)


def _caption(say: Say, pad: Pad, frame: Window) -> str:
    first, last = cell_name((frame.top, frame.left)), cell_name((frame.bottom, frame.right))
    return say("puzzle-caption", first=first, last=last, brush=pad.brush)


def _cell(
    look: Look, play: Play, pad: Pad, sheet: Sheet, hinted: dict[Cell, bool], cell: Cell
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
    return _button(look, label, "puzzle-cell", pad, *cell, brush, style=style)


def _controls(
    look: Look, play: Play, player: int, pad: Pad, sheet: Sheet, standing: Standing
) -> list[Component | None]:
    say, is_marking = look.say, pad.brush is Brush.BLACK
    switched = replace(pad, brush=Brush.BLACK if pad.brush is Brush.RED else Brush.RED)
    style = Style.PRIMARY if is_marking else Style.PLAIN
    words = [
        _button(look, say("puzzle-button-mark"), "puzzle-pad", switched, "brush", style=style),
        _help(look, play, pad, standing, "hint"),
        _undo(look, play, player, pad),  # Last, since its label changes width.
    ]
    more = _button(look, "☰", "puzzle-more", pad)
    if not sheet.outline:
        return [ui.row(*words, more)]
    arrows = (_arrow(look, pad, sheet, direction) for direction in Direction)
    return [ui.row(*arrows, more), ui.row(*words)]


def _arrow(look: Look, pad: Pad, sheet: Sheet, direction: Direction) -> Component:
    """It is green if more of the hint lies that way."""
    moved, frame = pad.moved(direction, sheet.puzzle), pad.frame(sheet.puzzle)
    is_hinted = any(direction.leads_to(cell, frame) for cell in sheet.new)
    target = ui.custom_id("puzzle-pad", look.key, moved.to_text(), direction.name.lower())
    style = Style.GOOD if is_hinted else Style.PLAIN
    return ui.button(_ARROWS[direction], target, style, enabled=moved != pad)


def _undo(look: Look, play: Play, player: int, pad: Pad) -> Component:
    """The frame goes back first, so that no cell changes unseen."""
    say, move = look.say, play.last_move(player)
    if (back := pad.at_last_move(play, player)) != pad:
        label = say("puzzle-button-back-to", cell=cell_name(move.cells[0] if move else back.corner))
        return _button(look, label, "puzzle-pad", back, "undo")
    return _button(look, say("puzzle-button-undo"), "puzzle-undo", pad, move.name if move else "")


def _help(look: Look, play: Play, pad: Pad, standing: Standing, name: str) -> Component:
    """Hint or Check. It asks first while it would cost a medal."""
    if standing.is_ranked and not play.hints:
        return _button(look, look.say(f"puzzle-button-{name}"), "puzzle-ask-help", pad, name)
    return _tool(look, pad, name)


def _tool(look: Look, pad: Pad, name: str) -> Component:
    return _button(look, look.say(f"puzzle-button-{name}"), f"puzzle-{name}", pad)


def _button(
    look: Look, label: str, route: str, pad: Pad, *rest: object, style: Style = Style.PLAIN
) -> Component:
    return ui.button(label, ui.custom_id(route, look.key, pad.to_text(), *rest), style)
