"""A player's pad, and the tools behind its ☰ button.

A cell's button is about one full-width character wide, so that five fit any phone. Its ID says what
it paints, so it does what the player saw, however often it is pressed.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from bot.features.puzzle.screens.board import Scene, button, ending, results_button, shared_board
from bot.ui import components as ui
from bot.ui.components import Component, Modal, Screen, Style
from bot.ui.context import RenderContext
from bot.ui.grid import figures
from bot.ui.grid.png import picture
from bot.ui.grid.reasons import Narrator, Stage, name_hint
from bot.ui.grid.sheet import Sheet
from bot.ui.grid.words import mosaic_link, name_clue
from bot.ui.translator import Translator
from core.cells import Cell, cell_name
from core.grid.clues import ClueState, is_overfilled
from core.grid.explaining.hints import WrongCell
from core.grid.explaining.steps import Step
from core.grid.playing.pad import Direction, Pad, first_step
from core.grid.playing.play import Brush, Hint, Play
from core.grid.position import Position
from core.grid.puzzle import Colours, Window

HOSTS_TOOLS = "restart", "reveal"
"""Start over and Give up, which only the host or a moderator may use."""

_CANVAS = 440, 328
"""A picture is shown as wide as the message, so its shape decides how tall the pad is."""
_SHOW_RULES_UNTIL = 5
"""The rules stay until the player has coloured this many cells."""
_EXPLAIN_CROSSES_UNTIL = 20
"""Empty cells are explained for longer, since the first frame may have none."""
_ARROWS = dict(zip(Direction, ("⬅️", "⬆️", "⬇️", "➡️"), strict=True))
_DIGITS = {None: "０１２３４５６７８９", True: "⓿❶❷❸❹❺❻❼❽❾", False: "⓪①②③④⑤⑥⑦⑧⑨"}
_SMALL = str.maketrans("ABCDEFGHIJKLMNO0123456789", "ᴬᴮᶜᴰᴱᶠᴳᴴᴵᴶᴷᴸᴹᴺᴼ⁰¹²³⁴⁵⁶⁷⁸⁹")
"""At full size, a cell's name would be too wide, and would hide the clues."""
_PADDED = str.maketrans({narrow: f"{narrow}\N{THIN SPACE}" for narrow in "CFIJ"})
"""A button is as wide as its label, so a narrow letter would pull its row out of line."""


def board(context: RenderContext, play: Play) -> Screen:
    """Return the game's own message: the host's pad if it is solo, or else the shared board."""
    scene = Scene(context, play)
    return pad_screen(scene, play.host) if play.is_solo else shared_board(scene)


def pad_screen(
    scene: Scene, player: int, pad: Pad | None = None, note: str | None = None
) -> Screen:
    """Return a player's pad. By default its frame is where they last tapped, or at a first step."""
    context, play, tr = scene.context, scene.play, scene.context.tr
    if play.is_over:
        return ending(scene, is_board=play.is_solo)
    puzzle, move = play.puzzle, play.last_move(player)
    if not (pad or move) and (step := first_step(play)):
        pad, clue = Pad().showing(step.colours, step.clues, puzzle), step.clues[0]
        if len(step.clues) == 1:
            note = note or tr("puzzle-start", value=puzzle.clue(clue) or 0, cell=cell_name(clue))
    pad = pad or Pad().at_move(move, puzzle)
    frame, hint = pad.frame(puzzle), play.pending_hint(player)
    hinted = play.hinted_colours(hint)
    left = [cell for cell in hinted if play.shown.get(cell) != hinted[cell]]
    sheet = replace(scene.sheet, new=left, outline=None if frame == puzzle.whole else frame)
    cell_button = partial(_cell, scene, pad, sheet, hinted)
    coloured = play.count_coloured_by(player)
    is_new, shows_empty = coloured < _SHOW_RULES_UNTIL, False in map(play.shown.get, frame.cells())
    lines = (
        f"{scene.title} · {scene.progress}",
        scene.is_ranked and not (coloured or play.hints) and tr("puzzle-medals"),
        is_new and tr("puzzle-rules"),
        coloured < _EXPLAIN_CROSSES_UNTIL and shows_empty and tr("puzzle-crossed"),
        note,
        _describe_error(tr, sheet, frame),
        hint and _describe_hint(tr, play, hint, sheet, frame),
    )
    first, last = cell_name((frame.top, frame.left)), cell_name((frame.bottom, frame.right))
    captions = (
        sheet.outline and tr("puzzle-frame", first=first, last=last),
        (is_new or pad.brush is Brush.EMPTY) and tr("puzzle-tap", brush=pad.brush),
    )
    return ui.screen(
        # A channel is anchored at its foot, so words above the buttons move none of them.
        *(ui.small(line) for line in lines if line),
        picture(tr, sheet, context.theme, canvas=_CANVAS),
        *(ui.small(line) for line in captions if line),
        *(ui.row(*(cell_button((row, column)) for column in frame.columns)) for row in frame.rows),
        ui.divider(),
        *_controls(scene, player, pad, sheet),
        accent=None,
    )


def tools(scene: Scene, pad: Pad) -> Screen:
    """Return the screen behind ☰: how to play, and the less common buttons."""
    context, play, tr = scene.context, scene.play, scene.context.tr
    link = None if scene.is_ranked or play.challenge else mosaic_link(tr, play.puzzle)
    return ui.screen(
        ui.heading(scene.title),
        tr("puzzle-rules"),
        tr("puzzle-how"),
        ui.row(_tool(scene, pad, "check"), _tool(scene, pad, "type")),
        # Well above the foot, where a second tap would answer the question that these ask.
        ui.row(*(_tool(scene, pad, name) for name in HOSTS_TOOLS)),
        ui.row(button(context, "print", "puzzle-print"), link),
        ui.row(_back(context, pad), results_button(tr, play.day) if play.day else None),
        accent=None,
    )


def question(scene: Scene, pad: str, tool: str) -> Screen:
    """Ask whether to use a tool, and say what it would cost."""
    context, tr = scene.context, scene.context.tr
    sure = button(context, tool, f"puzzle-{tool}", pad, style=Style.DANGER)
    game = "daily" if scene.is_ranked else "own" if scene.play.is_solo else "shared"
    return ui.screen(
        tr(f"puzzle-sure-{tool}", game=game) if tool in HOSTS_TOOLS else tr("puzzle-sure-help"),
        ui.row(_back(context, pad), sure),
        # This last line lifts the answers clear of Hint, which may be tapped twice.
        None if tool in HOSTS_TOOLS else tr("puzzle-streak-goes-on"),
        accent=ui.Accent.WARNING,
    )


def typing_modal(tr: Translator, key: str, pad: str) -> Modal:
    """Return the modal in which cells are coloured by name, with one text input for each brush."""
    cells_input = partial(ui.text_input, example="A1 B2 C3-E4", required=False, multiline=False)
    inputs = [cells_input(b, tr(f"puzzle-brush-{b}"), tr("puzzle-type-help")) for b in Brush]
    return Modal(tr("puzzle-button-type"), ui.custom_id("puzzle-typed", key, pad), inputs)


# Buttons


def _cell(scene: Scene, pad: Pad, sheet: Sheet, hinted: Colours, cell: Cell) -> Component:
    """Return a cell's button: green if hinted, red for a broken clue, and blue if filled."""
    clue, is_filled = sheet.puzzle.clue(cell), sheet.colours.get(cell)
    brush, style = pad.brush_for(cell, scene.play), Style.PRIMARY if is_filled else Style.PLAIN
    if cell in sheet.new:
        brush, style, is_filled = Brush.of(hinted[cell]), Style.GOOD, hinted[cell]
    elif sheet.states.get(cell) is ClueState.BROKEN:
        style = Style.DANGER
    if clue is None:
        name = cell_name(cell).translate(_PADDED).translate(_SMALL)
        label = {None: name, True: "■", False: "✕"}[is_filled]
    else:  # Blue says enough, and a plain digit is easier to read.
        label = _DIGITS[None if style is Style.PRIMARY else is_filled][clue]
    return ui.button(label, "puzzle-cell", scene.context.key, pad, *cell, brush, style=style)


def _controls(scene: Scene, player: int, pad: Pad, sheet: Sheet) -> Iterator[Component | None]:
    """Yield the rows under the cells. There are arrows only if the frame can move."""
    context, move = scene.context, scene.play.last_move(player)
    is_marking = pad.brush is Brush.EMPTY
    toggled = replace(pad, brush=Brush.FILLED if is_marking else Brush.EMPTY)
    style = Style.PRIMARY if is_marking else Style.PLAIN
    more = ui.button("☰", "puzzle-more", context.key, pad)
    if sheet.outline:
        yield ui.row(*(_arrow(context, pad, sheet, direction) for direction in Direction), more)
    # Undo takes the frame back too, so that no cell changes unseen.
    back = pad.at_move(move, sheet.puzzle)
    yield ui.row(
        button(context, "mark", "puzzle-pad", toggled, "brush", style=style),
        _tool(scene, pad, "hint"),
        button(context, "undo", "puzzle-undo", back, move.name if move else ""),
        None if sheet.outline else more,
    )


def _arrow(context: RenderContext, pad: Pad, sheet: Sheet, direction: Direction) -> Component:
    """Return an arrow, which is green if more of the hint lies that way."""
    moved, frame = pad.moved(direction, sheet.puzzle), pad.frame(sheet.puzzle)
    is_hinted = any(direction.leads_to(cell, frame) for cell in sheet.new)
    target = "puzzle-pad", context.key, moved, direction.name.lower()
    style = Style.GOOD if is_hinted else Style.PLAIN
    return ui.button(_ARROWS[direction], *target, style=style, enabled=moved != pad)


def _tool(scene: Scene, pad: Pad, name: str) -> Component:
    """Return a tool's button, which asks first if it would cost a medal or the players' work."""
    costs_medal = name in ("hint", "check") and scene.is_ranked and not scene.play.hints
    if costs_medal or name in HOSTS_TOOLS:
        return button(scene.context, name, "puzzle-ask", pad, name)
    return button(scene.context, name, f"puzzle-{name}", pad)


def _back(context: RenderContext, pad: Pad | str) -> Component:
    return button(context, "back", "puzzle-pad", pad, "back", style=Style.PRIMARY)


# Hints and mistakes


def hint_screen(
    context: RenderContext, position: Position, step: Step, stage: Stage, pad: str
) -> Screen:
    """Return a hint's first or second stage. Its last is on the pad."""
    tr, later = context.tr, partial(ui.custom_id, "puzzle-hint", context.key, pad)
    return ui.screen(
        ui.heading(f"💡 {name_hint(tr, step)}"),
        *figures.explained(context, position, [step], stage),
        ui.row(*figures.stage_buttons(tr, stage, later)),
        ui.row(figures.lesson_button(tr, step), button(context, "back", "puzzle-pad", pad, "back")),
    )


def _describe_hint(tr: Translator, play: Play, hint: Hint, sheet: Sheet, frame: Window) -> str:
    result = Narrator(tr, play.position).must_be(play.hinted_colours(hint))
    if isinstance(hint, WrongCell):
        reason = tr("puzzle-hint-wrong", result=result)
    else:
        clues = tr.list(name_clue(tr, play.puzzle, clue) for clue in hint.clues)
        reason = tr("puzzle-hint-cells", clues=clues, result=result)
    is_in_frame = any(map(frame.holds, sheet.new))
    return tr("puzzle-hint" if is_in_frame else "puzzle-hint-elsewhere", reason=reason)


def _describe_error(tr: Translator, sheet: Sheet, frame: Window) -> str | None:
    """Say why a clue is red, if one is."""
    broken = [cell for cell, state in sheet.states.items() if state is ClueState.BROKEN]
    if not broken:
        return None
    # An overfilled clue is the better one to name, since it is sure to touch the mistake.
    overfilled = {cell for cell in broken if is_overfilled(sheet.puzzle, sheet.colours, cell)}
    cell = max(broken, key=lambda each: (frame.holds(each), each in overfilled))
    key = "puzzle-too-many" if cell in overfilled else "puzzle-too-few"
    return tr(key, value=sheet.puzzle.clue(cell) or 0, cell=cell_name(cell))
