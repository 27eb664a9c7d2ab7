"""The boxes for an input, for an output, and for the files of many outputs."""

from bot import ui
from bot.features.score.posts import Post
from bot.locales import Say
from bot.ui import Form
from bot.ui.examples import CONTEST_INPUT
from core.contest.diagnosis.probes import probes
from core.contest.files import write_case

_FILE_UPLOAD = 19
_MOST_FILES = 10


def paste(say: Say, *, private: bool, answer: str = "") -> Form:
    fields = [
        ui.box(
            "input", say("score-form-input"), say("score-form-input-help"), example=CONTEST_INPUT
        ),
        _answer_box(say, answer, required=False),
    ]
    return Form(
        say("score-form-title"),
        ui.custom_id("score-submit", "private" if private else "public"),
        fields,
    )


def check(say: Say, key: str) -> Form:
    fields = [_answer_box(say, "", required=True)]
    return Form(say("score-button-check"), ui.custom_id("score-judge", key), fields)


def probe(say: Say, number: int, earlier: str) -> Form:
    """The case is in a box of its own, since on a phone that is the easiest place to copy from."""
    case, about = write_case(probes()[number]), say("score-test-case-help")
    fields = [
        ui.box("input", say("score-test-case"), about, value=case, required=False),
        ui.box("answer", say("score-test-output"), say("score-form-answer-help"), required=False),
    ]
    return Form(say("score-button-test"), ui.custom_id("score-tested", number, earlier), fields)


def outputs(say: Say, count: int, seed: int) -> Form:
    return Form(
        say("score-button-submit"), ui.custom_id("score-outputs", count, seed), [_files(say)]
    )


def hand_in(say: Say, post: Post) -> Form:
    notice = ui.text(say("score-made-seen", maker=ui.mention(post.maker)))
    custom_id = ui.custom_id("score-handed-in", *post)
    return Form(say("score-button-submit"), custom_id, [notice, _files(say)])


def _files(say: Say) -> ui.Component:
    field = ui.box("files", say("score-submit-files"), say("score-submit-files-help"))
    field["component"] = {
        "type": _FILE_UPLOAD,
        "custom_id": "files",
        "min_values": 1,
        "max_values": _MOST_FILES,
    }
    return field


def _answer_box(say: Say, value: str, *, required: bool) -> ui.Component:
    label, description = say("score-form-answer"), say("score-form-answer-help")
    return ui.box("answer", label, description, value=value[: ui.MAX_BOX_TEXT], required=required)
