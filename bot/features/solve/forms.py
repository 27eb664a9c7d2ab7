"""The boxes to type in: a whole puzzle, corrections, a cell and a page."""

from bot import ui
from bot.locales import Say
from bot.ui import Form, examples
from bot.ui.grid.words import MOST_NAMED
from core.cells import cell_name
from core.grid.position import Position


def paste(say: Say, text: str = "", near: str = "") -> Form:
    """An empty box also takes a picture or a file instead."""
    label, about = say("grid-form-label"), say("grid-form-help")
    entry = ui.box("puzzle", label, about, value=text, example=examples.GRID, required=bool(text))
    upload = ui.file_box("file", say("grid-form-file"), say("grid-form-file-help"))
    fields = [entry] if text else [upload, entry]
    if near:
        about = say("grid-near-help")
        fields.append(
            ui.box(
                "near", say("grid-near-label"), about, value=near, required=False, multiline=False
            )
        )
    more = ui.text(ui.small(say("grid-form-more")))
    return Form(say("grid-form-title"), "grid-submit", [*fields, more])


def corrections(say: Say, key: str, position: Position) -> Form:
    """The cells in doubt are filled in as they were read, to be changed or confirmed."""
    rows, doubtful = position.puzzle.rows, sorted(position.doubtful)[:MOST_NAMED]
    as_read = " ".join(f"{cell_name((r, c))}={rows[r - 1][c - 1]}" for r, c in doubtful)
    about = say("grid-fix-confirm" if doubtful else "grid-fix-help")
    entry = ui.box("cells", say("grid-fix-label"), about, value=as_read, example="C4=7 D5=.")
    more = ui.text(ui.small(say("grid-fix-more")))
    return Form(say("grid-button-fix"), ui.custom_id("grid-fixed", key), [entry, more])


def near(say: Say, key: str) -> Form:
    label, about = say("grid-near-label"), say("grid-near-help")
    entry = ui.box("cell", label, about, example="K8", multiline=False)
    return Form(say("grid-near-form"), ui.custom_id("grid-near-cell", key), [entry])


def page(say: Say, key: str, as_picture: str, pages: int) -> Form:
    label, about = say("grid-jump-label"), say("grid-jump-help", pages=pages)
    entry = ui.box("page", label, about, multiline=False)
    submit = ui.custom_id("grid-jumped", key, as_picture, pages)
    return Form(say("grid-button-jump"), submit, [entry])
