"""Worker jobs for a message with files. A zip is opened and scored in one job, to copy it once."""

from bot.features.score import jobs
from bot.features.score.jobs import Answers, is_for_scoring, score_items
from bot.ui.translator import Translator
from core.contest.contents import looks_like_output
from core.contest.results import Result
from core.errors import Refusals
from core.intake import Sent, take_in
from core.items import Content, Item


def hand_over(
    tr: Translator, key: str, sent: Sent, earlier: Sent, only_supplies: bool, in_server: bool
) -> tuple[Answers, list[Item]]:
    """Score a message's files. Return the answers, and the items that are left for the solver."""
    tests = dict(earlier.files).get(jobs.TESTS) if only_supplies else None
    if tests and (scored := jobs.answer_post(tr, key, sent, tests, in_server)):
        return Answers([scored], Refusals()), []
    items = take_in(sent, earlier, only_supplies=only_supplies)
    return score_items(tr, key, items), [each for each in items if not is_for_scoring(each)]


def score_dropped(tr: Translator, key: str, sent: Sent) -> Answers:
    """Score an upload in a drop channel. Anything but a contest file is ignored in silence."""
    contest = (Content.INPUT, Content.OUTPUT)
    items = [each for each in take_in(sent) if each.content in contest or not each.is_loose]
    inputs = (each for each in items if each.content is Content.INPUT)
    cases = [each for each in inputs if each.is_loose or Result.of(each).case]
    # A pasted input counts only with a file that is plainly its output.
    has_output = any(each.path and looks_like_output(each.text) for each in items if each.is_loose)
    is_ours = any(each.path or has_output for each in cases)
    return score_items(tr, key, items if is_ours else [])
