"""The buttons under an answer, the menu behind More, and the modals that the buttons open."""

from hashlib import blake2s

from bot.ui import components as ui
from bot.ui.components import Component, Modal, Screen, Style
from bot.ui.context import EXAMPLE_GRID, RenderContext
from bot.ui.grid import as_read
from bot.ui.grid.sheet import Sheet, fits_emoji
from bot.ui.grid.words import MAX_NAMED, mosaic_link
from bot.ui.translator import Translator
from core.cells import cell_name
from core.grid.explaining.findings import SOLVABLE, Findings, may_be_cut_off
from core.grid.playing.play import is_playable
from core.grid.position import Position, Side
from core.grid.solving.solver import Status

_MAX_FIXES = 3


# Buttons


def button(
    context: RenderContext, route: str, *parts: object, label: str = "", style: Style = Style.PLAIN
) -> Component:
    """Make a button for the context's grid, by default with the label that goes with its route."""
    label = label or context.tr(route.replace("grid-", "grid-button-"))
    return ui.button(label, ui.custom_id(route, context.key, *parts), style)


def under_answer(
    context: RenderContext,
    position: Position,
    findings: Findings,
    sheets: list[Sheet],
    *,
    revealed: bool,
) -> list[Component | None]:
    """Make the rows of buttons under an answer. A picture gets only a few, and More."""
    status, typos = findings.answer.status, findings.typos.fixes if findings.typos else ()
    labels = [f"{cell_name(fix.clue)}={fix.value}" for fix in typos[:_MAX_FIXES]]
    fixes = ui.row(*(button(context, "grid-fix-typo", each, label=each) for each in labels))
    if position.is_from_picture:
        hint = button(context, "grid-hint", style=Style.PRIMARY)
        first = hint if status in SOLVABLE and not revealed else button(context, "grid-fix")
        more = button(context, "grid-more")
        return [fixes, ui.row(first, more), ui.row(cut_switch(context, position))]
    offered: list[Component | None] = []
    if status in SOLVABLE:
        offered += [button(context, "grid-steps")] if revealed else _help_buttons(context)
    elif status is Status.TIMEOUT and not revealed:
        offered.append(button(context, "grid-reveal"))
    is_example = position.is_original and revealed
    own = ui.button(context.tr("grid-button-own"), "grid-own", Style.PRIMARY)
    offered += [own] if is_example else _edit_buttons(context, position)
    if not context.as_picture and fits_emoji(sheets[0], len(sheets)):
        offered.append(button(context, "grid-image", int(revealed)))
    if position.cut or may_be_cut_off(position, findings):
        offered.append(cut_switch(context, position))
    offered.append(_play(context, position, status))
    if is_example:
        return [ui.row(*offered)]
    return [fixes, ui.row(*offered, _mosaic(context, position, status))]


def key_after(key: str, hints: int) -> str:
    """Return the key that a position is stored under once this many hints are followed."""
    return blake2s(f"{key} {hints}".encode(), digest_size=8).hexdigest()


def next_hint(context: RenderContext, number: int) -> Component:
    return button(context, "grid-next-hint", int(context.as_picture), number, style=Style.PRIMARY)


def fix_if_in_doubt(context: RenderContext, position: Position) -> Component | None:
    return button(context, "grid-fix") if position.doubtful else None


def cut_switch(context: RenderContext, position: Position) -> Component:
    """Offer to treat a fragment as a whole grid, or a whole grid as a fragment."""
    return button(context, "grid-whole" if position.cut else "grid-part")


def picture_switch(
    context: RenderContext, sheet: Sheet, route: str, *arguments: object
) -> Component | None:
    """Offer to switch between emoji and a picture, if the sheet can be drawn in emoji."""
    label = context.tr("grid-button-emoji" if context.as_picture else "grid-button-image")
    switch = button(context, route, int(not context.as_picture), *arguments, label=label)
    return switch if fits_emoji(sheet) else None


def _help_buttons(context: RenderContext) -> list[Component]:
    others = (button(context, route) for route in ("grid-near", "grid-steps", "grid-reveal"))
    return [button(context, "grid-hint", style=Style.PRIMARY), *others]


def _edit_buttons(context: RenderContext, position: Position) -> list[Component]:
    style = Style.PRIMARY if position.doubtful else Style.PLAIN
    return [button(context, "grid-fix", style=style), button(context, "grid-edit")]


def _play(context: RenderContext, position: Position, status: Status) -> Component | None:
    can_play = status is Status.UNIQUE and not position.cut and is_playable(position.puzzle)
    return button(context, "grid-play", style=Style.GOOD) if can_play else None


def _mosaic(context: RenderContext, position: Position, status: Status) -> Component | None:
    is_whole_puzzle = status in SOLVABLE and not position.cut
    return mosaic_link(context.tr, position.puzzle) if is_whole_puzzle else None


# The menu behind More


def menu(context: RenderContext, position: Position, status: Status) -> Screen:
    """Draw every control that applies to a grid."""
    tr, helps = context.tr, _help_buttons(context) if status in SOLVABLE else []
    labels = {str(side): tr("grid-side-cut", side=tr("grid-side", side=side)) for side in Side}
    target = ui.custom_id("grid-cut", context.key)
    sides = ui.select(target, tr("grid-sides"), labels, max_values=len(Side), selected=position.cut)
    return ui.screen(
        ui.heading(tr("grid-menu-title")),
        ui.row(*helps, _play(context, position, status)),
        ui.row(*_edit_buttons(context, position), _mosaic(context, position, status)),
        *as_read.account(context, position),
        sides if position.is_from_picture or position.cut else None,
    )


# Modals


def grid_modal(tr: Translator, text: str = "", near: str = "") -> Modal:
    """Ask for a whole puzzle. Unless it opens with a text, it also takes a file instead."""
    label, about = tr("grid-form-label"), tr("grid-form-help")
    entry = ui.text_input(
        "puzzle", label, about, value=text, example=EXAMPLE_GRID, required=bool(text)
    )
    upload = ui.file_upload("file", tr("grid-form-file"), tr("grid-form-file-help"))
    fields = [entry] if text else [upload, entry]
    if near:
        label, about = tr("grid-near-label"), tr("grid-near-help")
        fields += [ui.text_input("near", label, about, value=near, required=False, multiline=False)]
    more = ui.text(ui.small(tr("grid-form-more")))
    return Modal(tr("grid-form-title"), "grid-submit", [*fields, more])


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
    """Ask for the cell where someone is stuck."""
    label, about = tr("grid-near-label"), tr("grid-near-help")
    entry = ui.text_input("cell", label, about, example="K8", multiline=False)
    return Modal(tr("grid-near-form"), ui.custom_id("grid-near-cell", key), [entry])


def page_modal(tr: Translator, key: str, as_picture: str, pages: int) -> Modal:
    """Ask which page of the steps to go to."""
    label, about = tr("grid-jump-label"), tr("grid-jump-help", pages=pages)
    entry = ui.text_input("page", label, about, multiline=False)
    submit = ui.custom_id("grid-jumped", key, as_picture, pages)
    return Modal(tr("grid-button-jump"), submit, [entry])
