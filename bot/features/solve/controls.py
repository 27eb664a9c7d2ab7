"""The buttons under an answer and behind More, and the modals that they open."""

from bot.features.solve.analysis import Analysis, Show
from bot.ui import components as ui
from bot.ui.components import Component, Modal, Style
from bot.ui.context import EXAMPLE_GRID, RenderContext
from bot.ui.grid.sheet import Sheet, fits_emoji
from bot.ui.grid.words import MAX_NAMED, mosaic_link
from bot.ui.translator import Translator
from core.cells import cell_name
from core.grid.explaining.findings import SOLVABLE, may_be_cut_off
from core.grid.playing.play import is_playable
from core.grid.position import Position, Side
from core.grid.solving.solver import Status

_MAX_FIXES = 3
NO_SIDES = "none"


# A position with hints followed is stored under its first key, a plus sign and their number.


def first_key(key: str) -> str:
    return key.partition("+")[0]


def hints_followed(key: str) -> int:
    return int(key.partition("+")[2] or 0)


def shifted(key: str, hints: int) -> str:
    """Return the key of the position that is this many hints later, or earlier."""
    number = hints_followed(key) + hints
    return f"{first_key(key)}+{number}" if number else first_key(key)


# Buttons


def button(
    context: RenderContext, route: str, *parts: object, label: str = "", style: Style = Style.PLAIN
) -> Component:
    """Make a button for the context's grid, by default with the label that goes with its route."""
    label = label or context.tr(route.replace("grid-", "grid-button-"))
    return ui.button(label, route, context.key, *parts, style=style)


def under_answer(
    context: RenderContext, analysis: Analysis, sheets: list[Sheet], *, revealed: bool
) -> list[Component | None]:
    """Make the rows of buttons under an answer: likely fixes, the next things to do, and More."""
    position, findings = analysis.position, analysis.findings
    status, typos = findings.answer.status, findings.typos.fixes if findings.typos else ()
    labels = [f"{cell_name(fix.clue)}={fix.value}" for fix in typos[:_MAX_FIXES]]
    fixes = [
        button(context, "grid-fix-typo", each, label=each, style=Style.PRIMARY) for each in labels
    ]
    offered: list[Component | None] = []
    if status in SOLVABLE:
        hint = button(context, "grid-hint", style=Style.PRIMARY)
        offered.append(button(context, "grid-steps") if revealed else hint)
    if status is not Status.NONE and not revealed:
        offered.append(button(context, "grid-reveal"))
    if position.is_original and revealed:
        offered.append(ui.button(context.tr("grid-button-own"), "grid-own", style=Style.PRIMARY))
    if status is not Status.UNIQUE or position.doubtful:
        offered.append(button(context, "grid-fix"))
    if status is not Status.UNIQUE and not position.is_from_picture:
        offered.append(button(context, "grid-edit"))
    if position.cut or analysis.former_cut or may_be_cut_off(position, findings):
        offered.append(cut_switch(context, analysis))
    if not context.as_picture and fits_emoji(sheets[0], len(sheets)):
        offered.append(button(context, "grid-image", int(revealed)))
    offered += [_play(context, position, status), button(context, "grid-more")]
    return [ui.row(*fixes), ui.row(*offered)]


def every_button(context: RenderContext, position: Position, status: Status) -> Component | None:
    """Make the buttons behind More."""
    helps = ("grid-hint", "grid-near", "grid-steps", "grid-reveal") if status in SOLVABLE else ()
    is_whole_puzzle = status in SOLVABLE and not position.cut
    return ui.row(
        *(button(context, route) for route in (*helps, "grid-fix", "grid-edit")),
        _play(context, position, status),
        mosaic_link(context.tr, position.puzzle) if is_whole_puzzle else None,
    )


def cut_switch(context: RenderContext, analysis: Analysis) -> Component:
    """Offer to treat a fragment as a whole grid, or a whole grid as a fragment."""
    if analysis.position.cut:
        return button(context, "grid-cut", NO_SIDES, label=context.tr("grid-button-whole"))
    sides = analysis.former_cut or analysis.position.assumed_edges or Side
    return button(context, "grid-cut", " ".join(sorted(sides)))


def sides_menu(context: RenderContext, position: Position) -> Component | None:
    """Ask beyond which sides the puzzle goes on, if it may."""
    tr, target = context.tr, ui.custom_id("grid-cut", context.key)
    labels = {str(side): tr("grid-side-cut", side=tr("grid-side", side=side)) for side in Side}
    labels[NO_SIDES] = tr("grid-button-whole")
    menu = ui.select(target, tr("grid-sides"), labels, max_values=len(Side), selected=position.cut)
    return menu if position.is_from_picture or position.cut else None


def picture_switch(
    context: RenderContext, sheet: Sheet, route: str, *arguments: object
) -> Component | None:
    """Offer to switch between emoji and a picture, if the sheet can be drawn in emoji."""
    label = context.tr("grid-button-emoji" if context.as_picture else "grid-button-image")
    switch = button(context, route, int(not context.as_picture), *arguments, label=label)
    return switch if fits_emoji(sheet) else None


def _play(context: RenderContext, position: Position, status: Status) -> Component | None:
    can_play = status is Status.UNIQUE and not position.cut and is_playable(position.puzzle)
    return button(context, "grid-play", style=Style.GOOD) if can_play else None


# Modals


def grid_modal(tr: Translator, text: str = "", near: str = "", show: Show = Show.CLUES) -> Modal:
    """Ask for a whole puzzle. Unless it opens with a text, it also takes a file instead."""
    labels = tr("grid-modal-label"), tr("grid-modal-help")
    entry = ui.text_input("puzzle", *labels, value=text, example=EXAMPLE_GRID, required=bool(text))
    upload = ui.file_upload("file", tr("grid-modal-file"), tr("grid-modal-file-help"))
    fields = [entry] if text else [upload, entry]
    if near:
        labels = tr("grid-near-label"), tr("grid-near-help")
        fields += [ui.text_input("near", *labels, value=near, required=False, multiline=False)]
    more = ui.text(ui.small(tr("grid-modal-more")))
    return Modal(tr("grid-modal-title"), ui.custom_id("grid-submit", show), [*fields, more])


def editable_text(position: Position) -> str:
    """Write a position in the notation that `grid_modal` describes."""
    plain = Position(position.puzzle, position.progress, position.cut)
    filled = "#" if position.puzzle.width > 1 else "■"  # Alone on its line, `#` is a heading.
    return plain.to_text().translate(str.maketrans("RB", f"{filled}x"))


def corrections_modal(tr: Translator, key: str, position: Position) -> Modal:
    """Ask for corrections, with the doubtful clues filled in to be changed or confirmed."""
    rows, doubtful = position.puzzle.rows, sorted(position.doubtful)[:MAX_NAMED]
    as_read = " ".join(f"{cell_name((r, c))}={rows[r - 1][c - 1]}" for r, c in doubtful)
    about = tr("grid-fix-confirm" if doubtful else "grid-fix-help")
    entry = ui.text_input("cells", tr("grid-fix-label"), about, value=as_read, example="C4=7 D5=.")
    more = ui.text(ui.small(tr("grid-fix-more")))
    return Modal(tr("grid-button-fix"), ui.custom_id("grid-fixed", key), [entry, more])


def near_modal(tr: Translator, key: str) -> Modal:
    label, about = tr("grid-near-label"), tr("grid-near-help")
    entry = ui.text_input("cell", label, about, example="K8", multiline=False)
    return Modal(tr("grid-near-modal"), ui.custom_id("grid-near-cell", key), [entry])
