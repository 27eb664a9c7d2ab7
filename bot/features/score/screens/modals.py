"""The modals that ask for an input, an output, or the files of many outputs."""

from bot.ui import components as ui
from bot.ui.components import Modal
from bot.ui.context import EXAMPLE_INPUT
from bot.ui.translator import Translator


def paste(tr: Translator, *, private: bool, answer: str = "") -> Modal:
    """Ask for a contest file, and optionally an output."""
    label, about = tr("score-modal-input"), tr("score-modal-input-help")
    given = ui.text_input("input", label, about, example=EXAMPLE_INPUT)
    fields = [given, answer_input(tr, "score-modal-answer", answer, required=False)]
    custom_id = ui.custom_id("score-submit", "private" if private else "public")
    return Modal(tr("score-modal-title"), custom_id, fields)


def check(tr: Translator, key: str) -> Modal:
    """Ask for an output for the case kept under `key`."""
    fields = [answer_input(tr, "score-modal-answer", "", required=True)]
    return Modal(tr("score-button-check"), ui.custom_id("score-judge", key), fields)


def outputs(tr: Translator, custom_id: str, notice: str | None = None) -> Modal:
    """Ask for the files for a post. With a `notice` of who will see them, source is taken too."""
    key = "score-hand-in-files" if notice else "score-submit-files"
    files = ui.file_upload("files", tr(key), tr(f"{key}-help"), required=True, max_files=10)
    parts = [ui.text(notice), files] if notice else [files]
    return Modal(tr("score-button-submit"), custom_id, parts)


def answer_input(tr: Translator, label: str, value: str, *, required: bool) -> ui.Component:
    about, value = tr("score-modal-answer-help"), value[: ui.MAX_INPUT_TEXT]
    return ui.text_input("answer", tr(label), about, value=value, required=required)
