"""The boxes for an input, for an output, and for the files of many outputs."""

from bot.features.score.posts import Post
from bot.ui import components as ui
from bot.ui.components import Modal
from bot.ui.context import EXAMPLE_INPUT
from bot.ui.translator import Translator
from core.contest.diagnosis.probes import probes
from core.contest.files import write_case

_MAX_FILES = 10


def paste(tr: Translator, *, private: bool, answer: str = "") -> Modal:
    fields = [
        ui.text_input(
            "input", tr("score-form-input"), tr("score-form-input-help"), example=EXAMPLE_INPUT
        ),
        _answer_input(tr, answer, required=False),
    ]
    return Modal(
        tr("score-form-title"),
        ui.custom_id("score-submit", "private" if private else "public"),
        fields,
    )


def check(tr: Translator, key: str) -> Modal:
    fields = [_answer_input(tr, "", required=True)]
    return Modal(tr("score-button-check"), ui.custom_id("score-judge", key), fields)


def probe(tr: Translator, number: int, earlier: str) -> Modal:
    """The case is in a box of its own, since on a phone that is the easiest place to copy from."""
    case, about = write_case(probes()[number]), tr("score-test-case-help")
    fields = [
        ui.text_input("input", tr("score-test-case"), about, value=case, required=False),
        ui.text_input(
            "answer", tr("score-test-output"), tr("score-form-answer-help"), required=False
        ),
    ]
    return Modal(tr("score-button-test"), ui.custom_id("score-tested", number, earlier), fields)


def outputs(tr: Translator, count: int, seed: int) -> Modal:
    return Modal(
        tr("score-button-submit"), ui.custom_id("score-outputs", count, seed), [_files(tr)]
    )


def hand_in(tr: Translator, post: Post) -> Modal:
    notice = ui.text(tr("score-made-seen", maker=ui.mention(post.maker)))
    custom_id = ui.custom_id("score-handed-in", *post)
    return Modal(tr("score-button-submit"), custom_id, [notice, _files(tr)])


def _files(tr: Translator) -> ui.Component:
    label, description = tr("score-submit-files"), tr("score-submit-files-help")
    return ui.file_upload("files", label, description, required=True, max_files=_MAX_FILES)


def _answer_input(tr: Translator, value: str, *, required: bool) -> ui.Component:
    label, description = tr("score-form-answer"), tr("score-form-answer-help")
    return ui.text_input(
        "answer", label, description, value=value[: ui.MAX_INPUT_TEXT], required=required
    )
