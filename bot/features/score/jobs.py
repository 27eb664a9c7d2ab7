"""The worker jobs behind `/score` and `/make-tests`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.features.score.posts import Grade
from bot.features.score.screens import case as case_screens
from bot.features.score.screens import report as report_screens
from bot.features.score.screens import verdict
from bot.ui.components import Screen
from bot.ui.translator import Translator
from core import archive
from core.contest.batch import Report, own_outputs, score_all
from core.contest.cases import make_files
from core.contest.contents import contest_text, looks_like_source
from core.contest.files import read_case
from core.contest.pairing import by_input, pair_up
from core.errors import InputError, Message, Refusals
from core.intake import Sent, take_in, take_in_beside, take_in_folder
from core.items import Content, Item

TESTS = "tests.zip"

_MAX_SCREENS = 3
"""With the offer of a test and the refusals, that is within what any interaction may send."""


class Scored(NamedTuple):
    """A screen, and the uploads that its buttons will look for under `key`."""

    screen: Screen
    key: str = ""
    case: str | bytes | None = None
    grade: Grade | None = None
    """The grade for a post's tests, if the outputs were one person's."""


class Answers(NamedTuple):
    scored: list[Scored]
    refusals: Refusals


def score(
    tr: Translator,
    key: str,
    name: str | None,
    data: str | bytes,
    answer: str | bytes | None,
    sources: Sequence[Item] = (),
) -> Scored:
    """Score one file, which may be a zip, and judge the output in `answer` if there is one."""
    if archive.is_zip(data):
        if answer is not None:
            raise InputError("score-answer-with-zip")
        return _reported(tr, key, score_all(take_in_folder(archive.unpack(data))))
    given, printed = contest_text(data), contest_text(answer or "")
    if looks_like_source(given):
        return Scored(verdict.about_source(tr, [Item(name or "", given, Content.SOURCE)], printed))
    if looks_like_source(printed):
        return Scored(verdict.offer_test(tr))
    if answer is None:
        return Scored(case_screens.result(tr, key, name, read_case(data)), key, data)
    return Scored(verdict.on_case(tr, key, name, given, printed, sources), key, given)


def score_sent(tr: Translator, key: str, sent: Sent, earlier: Sent) -> Answers:
    """Score what was sent, reading anything unclear as an input so as to say what is wrong."""
    items = [
        replace(each, content=Content.INPUT) if each.content is Content.UNCLEAR else each
        for each in take_in(sent, earlier)
    ]
    answers = score_items(tr, key, items)
    reasons = {Content.PICTURE: Message("score-is-picture"), Content.GRID: Message("score-is-grid")}
    misplaced = [(each.path, reasons[each.content]) for each in items if each.content in reasons]
    answers.refusals.found = misplaced + answers.refusals.found
    return answers


def is_for_scoring(item: Item) -> bool:
    return item.content not in (Content.PICTURE, Content.GRID, Content.CELLS, Content.UNCLEAR)


def score_items(tr: Translator, key: str, items: Sequence[Item]) -> Answers:
    """Give a few loose cases a screen each, and anything more one report with one diagnosis."""
    items, answers = [*filter(is_for_scoring, items)], Answers([], Refusals())
    inputs, outputs, sources, unopened = (
        [each for each in items if each.content is content]
        for content in (Content.INPUT, Content.OUTPUT, Content.SOURCE, Content.UNOPENED)
    )
    has_folder = not all(each.is_loose for each in items)
    paired = {} if has_folder else pair_up(inputs, outputs)
    pairs: list[tuple[Item, Item | None]] = []
    for given, its_outputs in by_input(inputs, paired).items():
        pairs += [(given, each) for each in its_outputs] or [(given, None)]
    if has_folder or len(pairs) > _MAX_SCREENS or len(set(paired.values())) > 1:
        to_report = [each for each in items if not (each.is_loose and each in sources)]
        with answers.refusals.about(None):
            answers.scored.append(_reported(tr, key, score_all(to_report)))
    else:
        for number, (given, output) in enumerate(pairs):
            name = " → ".join(each.path for each in (given, output) if each and each.path) or None
            with answers.refusals.about(given.path):
                printed = output.raw if output else None
                scored = score(tr, f"{key}-{number}", name, given.raw, printed, sources)
                answers.scored.append(scored)
        strays = (each for each in outputs if inputs and each not in paired)
        answers.refusals.found.extend((each.path, Message("score-no-input")) for each in strays)
    for item in unopened:
        if item.is_loose and isinstance(item.data, Message):
            answers.refusals.found.append((item.path, item.data))

    if any(each.is_loose for each in sources) and not (inputs and outputs):
        printed = outputs[0].text if outputs else ""
        answers.scored.append(Scored(verdict.about_source(tr, sources, printed)))
    elif outputs and not (inputs or has_folder):
        answers.scored.append(Scored(verdict.offer_test(tr, "score-is-output")))
    return answers


def tests_zip(count: int, seed: int) -> bytes:
    return archive.pack(make_files(count, seed))


def judge(tr: Translator, key: str, sent: Sent, tests: bytes, *, is_handed_in: bool) -> Scored:
    """Judge the outputs in `sent` against a post's zip of `tests`."""
    inputs = _inputs_in(tests)
    items = take_in_beside(sent, inputs)
    outputs, set_aside = own_outputs(items, inputs)
    if not outputs:
        raise _no_outputs(items, set_aside)
    report = score_all([*inputs, *outputs])
    learner = report.only_learner if report.is_class else None
    if len(report.learners) <= 1 and not (learner and learner.judged):
        raise InputError("score-names-differ", name=outputs[0].path)
    notes = [tr("score-set-aside", count=set_aside)] if set_aside else []
    sources = [each for each in items if each.content is Content.SOURCE]
    notes += verdict.first_crash(tr, outputs, sources)
    if is_handed_in:
        notes.append(tr("score-handed-in" if learner else "score-not-handed-in"))
    grade = Grade(learner.passed, learner.diagnosis.lead) if learner else None
    return _reported(tr, key, report, notes)._replace(grade=grade)


def has_outputs_for(sent: Sent, tests: bytes) -> bool:
    """Return whether a reply to a post has an output for any of its cases."""
    inputs = _inputs_in(tests)
    outputs = (each for each in take_in_beside(sent, inputs) if each.content is Content.OUTPUT)
    return not {each.stem for each in inputs}.isdisjoint(each.stem for each in outputs)


def _reported(tr: Translator, key: str, report: Report, notes: Sequence[str] = ()) -> Scored:
    screen, learner = report_screens.report(tr, key, report, notes), report.only_learner
    if learner and (shown := learner.diagnosis.shown) is not None:
        return Scored(screen, key, learner.judged[shown].item.raw)
    return Scored(screen)


def _inputs_in(tests: bytes) -> list[Item]:
    return [each for each in take_in(Sent([(TESTS, tests)])) if each.content is Content.INPUT]


def _no_outputs(items: Sequence[Item], set_aside: int) -> InputError:
    """Return the refusal that best says why no outputs were found."""
    if set_aside:
        return InputError("score-only-tests")
    for item in items:
        if item.content is Content.UNOPENED and isinstance(item.data, Message):
            return InputError(item.data.kind, item.data.line, **item.data.arguments)
    has_source = any(each.content is Content.SOURCE for each in items)
    return InputError("score-only-source" if has_source else "score-no-outputs")
