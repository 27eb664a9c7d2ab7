"""The boxes to type in: a whole puzzle, corrections, a cell and a page."""

from bot.ui import components as ui
from bot.ui import context
from bot.ui.components import Modal
from bot.ui.grid.words import MAX_NAMED
from bot.ui.translator import Translator
from core.cells import cell_name
from core.grid.position import Position


def paste(tr: Translator, text: str = "", near: str = "") -> Modal:
    """An empty box also takes a picture or a file instead."""
    label, about = tr("grid-form-label"), tr("grid-form-help")
    entry = ui.text_input(
        "puzzle", label, about, value=text, example=context.EXAMPLE_GRID, required=bool(text)
    )
    upload = ui.file_upload("file", tr("grid-form-file"), tr("grid-form-file-help"))
    fields = [entry] if text else [upload, entry]
    if near:
        about = tr("grid-near-help")
        fields.append(
            ui.text_input(
                "near", tr("grid-near-label"), about, value=near, required=False, multiline=False
            )
        )
    more = ui.text(ui.small(tr("grid-form-more")))
    return Modal(tr("grid-form-title"), "grid-submit", [*fields, more])


def corrections(tr: Translator, key: str, position: Position) -> Modal:
    """The cells in doubt are filled in as they were read, to be changed or confirmed."""
    rows, doubtful = position.puzzle.rows, sorted(position.doubtful)[:MAX_NAMED]
    as_read = " ".join(f"{cell_name((r, c))}={rows[r - 1][c - 1]}" for r, c in doubtful)
    about = tr("grid-fix-confirm" if doubtful else "grid-fix-help")
    entry = ui.text_input("cells", tr("grid-fix-label"), about, value=as_read, example="C4=7 D5=.")
    more = ui.text(ui.small(tr("grid-fix-more")))
    return Modal(tr("grid-button-fix"), ui.custom_id("grid-fixed", key), [entry, more])


def near(tr: Translator, key: str) -> Modal:
    label, about = tr("grid-near-label"), tr("grid-near-help")
    entry = ui.text_input("cell", label, about, example="K8", multiline=False)
    return Modal(tr("grid-near-form"), ui.custom_id("grid-near-cell", key), [entry])


def page(tr: Translator, key: str, as_picture: str, pages: int) -> Modal:
    label, about = tr("grid-jump-label"), tr("grid-jump-help", pages=pages)
    entry = ui.text_input("page", label, about, multiline=False)
    submit = ui.custom_id("grid-jumped", key, as_picture, pages)
    return Modal(tr("grid-button-jump"), submit, [entry])
