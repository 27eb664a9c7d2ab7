"""A player's pad, and the tools behind its More button.

A pad all but fills a message. Discord allows 40 components, and counts the six rows among them.
"""

from dataclasses import replace

from bot import ui
from bot.features.puzzle.screens import board as board_screens
from bot.locales import Say
from bot.ui import Component, Form, Screen, Style
from bot.ui.grid.png import picture
from bot.ui.grid.sheet import Emoji, Sheet
from bot.ui.look import Look
from core.cells import Cell, cell_name
from core.grid.explaining.hints import WrongCell
from core.grid.explaining.steps import Step
from core.grid.playing.clues import ClueState
from core.grid.playing.pad import PAD_SIDE, Pad
from core.grid.playing.play import Brush, Play

_CANVAS = 488, 328
"""A picture is shown as wide as the message, so its shape decides how tall the pad is."""
_ACROSS, _DOWN = ("➡️", "⬅️", "⏪"), ("⬇️", "⬆️", "⏫")
_NO_DIGIT = "\u2007\u200b"
"""A space as wide as a digit, to keep the columns straight, guarded against being trimmed."""


def board(look: Look, play: Play) -> Screen:
    """The game's own message. A daily from the first release is solo without saying so."""
    if play.is_solo or play.day:
        return pad_screen(look, play, Pad().at_work(play))
    return board_screens.shared_board(look, play)


def pad_screen(
    look: Look, play: Play, pad: Pad, refusal: str | None = None, *, is_joining: bool = False
) -> Screen:
    if play.is_over:
        return board_screens.ending(look, play)
    say, window, sheet = look.say, pad.window(play.puzzle), board_screens.sheet_of(play)
    note, blue_clue = refusal or _note(say, play, pad), pad.held
    if not note and pad.brush is Brush.RED and (is_joining or not play.moves):
        # One clue is blue in both the picture and the buttons, which shows that they are the same.
        blue_clue = pad.decided_clue(play)
        note = _lesson(say, play, blue_clue)
    sheet = replace(
        sheet,
        cited=[blue_clue] if blue_clue else sheet.cited,
        outline=None if window == play.puzzle.whole else window,
    )
    rows = (
        ui.row(*(_cell(look, play, pad, sheet, (row, column)) for column in window.columns))
        for row in window.rows
    )
    return ui.screen(
        # Words stand above the picture, where their length moves no button under a finger.
        *map(ui.small, [note] if note else _status(look, play, pad)),
        picture(say, sheet, look.theme, canvas=_CANVAS),
        *rows,
        _controls(look, play, pad),
        accent=None,
    )


def tools(look: Look, play: Play, pad: Pad) -> Screen:
    say, emoji = look.say, Sheet.of(play.position).emoji(look.theme)
    brushes = (
        _button(
            look,
            f"{_mark(emoji, brush)} {say(f'puzzle-brush-{brush}')}",
            "puzzle-pad",
            replace(pad, brush=brush),
            "brush",
            style=Style.GOOD if brush is pad.brush else Style.PLAIN,
        )
        for brush in Brush
    )
    return ui.screen(
        ui.heading(board_screens.title(say, play)),
        say("puzzle-how", filled=emoji.red, empty=emoji.black),
        ui.row(*brushes),
        ui.row(
            _button(look, say("puzzle-button-check"), "puzzle-check", pad),
            _button(look, say("puzzle-button-type"), "puzzle-type", pad),
            ui.button(say("puzzle-button-print"), ui.custom_id("puzzle-print", look.key)),
        ),
        ui.row(
            back_button(look, pad),
            _button(look, say("puzzle-button-clear"), "puzzle-clear", pad),
            _button(look, say("puzzle-button-give-up"), "puzzle-give-up", pad),
        ),
        accent=None,
    )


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


def _note(say: Say, play: Play, pad: Pad) -> str | None:
    if pad.held:
        return say("puzzle-held", cell=cell_name(pad.held))
    return say("puzzle-no-pair") if pad.has_missed else board_screens.news(say, play)


def _lesson(say: Say, play: Play, example: Cell | None) -> str:
    if example is None:
        return say("puzzle-lesson")
    return say("puzzle-lesson-example", clue=play.puzzle.clue(example) or 0)


def _status(look: Look, play: Play, pad: Pad) -> list[str]:
    say, brush = look.say, _mark(Sheet.of(play.position).emoji(look.theme), pad.brush)
    return [board_screens.title(say, play), f"{board_screens.progress(say, play)} · ✏️{brush}"]


def _cell(look: Look, play: Play, pad: Pad, sheet: Sheet, cell: Cell) -> Component:
    """The ID says what the tap paints, so that it does what the player saw whoever moves first."""
    clue = play.puzzle.clue(cell)
    state = ClueState.FINISHED if clue is None else sheet.state_of(cell)
    digit = _NO_DIGIT if state is ClueState.FINISHED else str(clue)
    label = _mark(sheet.emoji(look.theme), Brush.of(play.colours.get(cell))) + digit
    if state is ClueState.BROKEN or cell in sheet.trouble:
        style = Style.DANGER
    elif cell in sheet.cited:
        style = Style.PRIMARY
    else:
        style = Style.GOOD if cell in sheet.new else Style.PLAIN
    if brush := pad.stroke_on(play, cell):
        return _button(look, label, "puzzle-cell", pad, *cell, brush, style=style)
    return _button(look, label, "puzzle-clue", pad, *cell, style=style, enabled=not pad.has_missed)


def _controls(look: Look, play: Play, pad: Pad) -> Component | None:
    say, puzzle = look.say, play.puzzle
    across, down = pad.across(puzzle), pad.down(puzzle)
    arrows = [
        _button(look, _arrow(_ACROSS, pad.left, across.left), "puzzle-pad", across, "across"),
        _button(look, _arrow(_DOWN, pad.top, down.top), "puzzle-pad", down, "down"),
    ]
    if pad.held:
        undo = _button(look, say("puzzle-button-cancel"), "puzzle-pad", pad.released(), "release")
    else:
        undo = _button(look, say("puzzle-button-undo"), "puzzle-undo", pad)
    if isinstance(play.advice, Step | WrongCell):
        hint = _button(look, say("puzzle-button-apply"), "puzzle-apply", pad, style=Style.GOOD)
    else:
        hint = _button(look, say("puzzle-button-hint"), "puzzle-hint", pad)
    return ui.row(
        arrows[0] if across != pad else None,
        arrows[1] if down != pad else None,
        undo,
        hint,
        _button(look, say("puzzle-button-more"), "puzzle-more", pad.released()),
    )


def _arrow(arrows: tuple[str, str, str], start: int, target: int) -> str:
    on, back, back_to_first = arrows
    return on if target > start else back if start - target <= PAD_SIDE else back_to_first


def _mark(emoji: Emoji, brush: Brush) -> str:
    return {Brush.RED: emoji.red, Brush.BLACK: emoji.black, Brush.ERASE: emoji.open}[brush]


def _button(
    look: Look,
    label: str,
    route: str,
    pad: Pad,
    *rest: object,
    style: Style = Style.PLAIN,
    enabled: bool = True,
) -> Component:
    return ui.button(
        label, ui.custom_id(route, look.key, pad.to_text(), *rest), style, enabled=enabled
    )
