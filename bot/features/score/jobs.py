"""The worker jobs behind `/score` and `/make-tests`."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.features.score import words
from bot.features.score.posts import Grade
from bot.features.score.screens import case as case_screens
from bot.features.score.screens import replay as replay_screens
from bot.features.score.screens import report as report_screens
from bot.ui.components import File, Screen
from bot.ui.translator import Translator
from core import archive
from core.contest.batch import Report, output_files, score_all
from core.contest.cases import make_files
from core.contest.contents import blocks, contest_text, looks_like_source
from core.contest.diagnosis.crashes import Quote, find_crash, quote_line
from core.contest.diagnosis.printout import printed_lines
from core.contest.diagnosis.probes import diagnose_rounds, example_of, is_probe
from core.contest.files import read_case
from core.contest.judge import read_run
from core.contest.pairing import by_input, pair_up
from core.contest.submissions import submission_in
from core.errors import InputError, Message, Refusals
from core.intake import Sent, take_in, take_in_beside, take_in_folder
from core.items import Content, Item
from core.text import MIB

# Jobs behind `/score`.

_MAX_SCREENS = 3
"""With the offer of a test and the refusals, that is within what any interaction may send."""


class Scored(NamedTuple):
    screen: Screen
    key: str = ""
    """Under which its buttons look for the two below."""
    case: str | bytes | None = None
    runs: str | None = None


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
    if archive.is_zip(data):
        if answer is not None:
            raise InputError("score-answer-with-zip")
        return score_many(tr, key, take_in_folder(archive.unpack(data)))
    given, printed = contest_text(data), contest_text(answer or "")
    if looks_like_source(given):
        return about_source(tr, [Item(name or "", given, Content.SOURCE)], printed)
    if looks_like_source(printed):
        return offer_test(tr)
    if answer is None:
        return Scored(case_screens.result(tr, key, name, read_case(data)), key, data)
    return _judged(tr, key, name, [(given, printed)], sources)


def score_test(tr: Translator, key: str, earlier: bytes | None, given: str, answer: str) -> Scored:
    """One more case of Test my program, judged together with those before it."""
    if looks_like_source(answer):
        return offer_test(tr)
    return _judged(tr, key, None, [*json.loads(earlier or "[]"), (given, answer)])


def _judged(
    tr: Translator,
    key: str,
    name: str | None,
    pairs: list[Sequence[str]],
    sources: Sequence[Item] = (),
) -> Scored:
    runs, (given, printed) = [read_run(read_case(i), output) for i, output in pairs], pairs[-1]
    quoted = _quote(sources, printed) if runs[-1].printout.crash else None
    screen = case_screens.verdict(tr, key, name, runs, diagnose_rounds(runs), quoted)
    return Scored(screen, key, given, json.dumps(pairs) if any(map(is_probe, runs)) else None)


def _quote(sources: Sequence[Item], report: str) -> Quote | None:
    """Talk above typed source would shift its lines, so that counts only in a code block."""
    if len(sources) != 1:
        return None
    (source,) = sources
    code = source.text if source.path else "".join(blocks(source.text)[:1])
    return quote_line(report, code, source.path)


def first_crash(tr: Translator, outputs: Sequence[Item], sources: Sequence[Item]) -> list[str]:
    """Its line of the source, if that can be told, and its message."""
    for output in outputs:
        if crash := find_crash(printed_lines(output.text)):
            quoted = _quote(sources, output.text)
            return [*([words.quotation(tr, quoted)] if quoted else []), words.error(tr, crash)]
    return []


def score_many(tr: Translator, key: str, items: Sequence[Item]) -> Scored:
    return reported(tr, key, score_all(items))


def reported(tr: Translator, key: str, report: Report, notes: Sequence[str] = ()) -> Scored:
    outputs = output_files(report.results)
    packed = archive.pack(outputs) if outputs else None
    screen = report_screens.report(tr, key, report, packed, notes)
    learner = report.only_learner
    if learner and (divergence := learner.diagnosis.divergence):
        return Scored(screen, key, learner.judged[divergence.run].item.raw)
    return Scored(screen)


def score_sent(tr: Translator, key: str, sent: Sent, earlier: Sent) -> Answers:
    """Someone asked for scoring, so what is unclear is read as an input, to say what is wrong."""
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
    """A few loose cases get a screen each. Anything more gets one report, and one diagnosis."""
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
            answers.scored.append(score_many(tr, key, to_report))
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
        answers.scored.append(about_source(tr, sources, outputs[0].text if outputs else ""))
    elif outputs and not (inputs or has_folder):
        answers.scored.append(Scored(case_screens.offer_of_test(tr, tr("score-is-output"))))
    return answers


def about_source(tr: Translator, sources: Sequence[Item], printed: str) -> Scored:
    if crash := find_crash(printed_lines(printed)):
        return Scored(case_screens.crash(tr, crash, _quote(sources, printed)))
    return offer_test(tr)


def offer_test(tr: Translator) -> Scored:
    return Scored(case_screens.offer_of_test(tr, tr("score-is-source")))


def example(tr: Translator, mistake: str) -> Screen:
    return case_screens.example(tr, example_of(mistake))


def replay(tr: Translator, key: str, data: bytes, move: int) -> Screen:
    return replay_screens.page(tr, key, read_case(data), move)


def trace(tr: Translator, data: bytes) -> Screen:
    text = "".join(f"{line}\n" for line in words.trace(tr, read_case(data)))
    file = File.for_reading("replay.txt", text)
    if len(file.data) > MIB:
        file = File("replay.zip", archive.pack({file.name: f"\ufeff{text}"}))
    return replay_screens.trace(tr, file)


# Jobs behind `/make-tests`: making the cases, and judging what is submitted for them.

TESTS = "tests.zip"


class Submitted(NamedTuple):
    scored: Scored
    grade: Grade | None
    """None if it was not one person's outputs."""


def tests_zip(count: int, seed: int) -> bytes:
    return archive.pack(make_files(count, seed))


def judge(tr: Translator, key: str, sent: Sent, tests: bytes, *, is_handed_in: bool) -> Submitted:
    inputs = _inputs_in(tests)
    items = take_in_beside(sent, inputs)
    outputs, of_the_tests = submission_in(items, inputs)
    if not outputs:
        raise _no_outputs(items, of_the_tests)
    report = score_all([*inputs, *outputs])
    learner = report.only_learner if report.is_class else None
    if len(report.learners) <= 1 and not (learner and learner.judged):
        raise InputError("score-names-differ", name=outputs[0].path)
    notes = [tr("score-set-aside", count=of_the_tests)] if of_the_tests else []
    notes += first_crash(tr, outputs, [each for each in items if each.content is Content.SOURCE])
    if is_handed_in:
        notes.append(tr("score-handed-in" if learner else "score-not-handed-in"))
    scored = reported(tr, key, report, notes)
    return Submitted(scored, Grade(learner.passed, learner.diagnosis.lead) if learner else None)


def answers_tests(sent: Sent, tests: bytes) -> bool:
    """Whether a reply to a post is about its cases, and not about something else."""
    inputs = _inputs_in(tests)
    outputs = (each for each in take_in_beside(sent, inputs) if each.content is Content.OUTPUT)
    return not {each.stem for each in inputs}.isdisjoint(each.stem for each in outputs)


def _inputs_in(tests: bytes) -> list[Item]:
    return [each for each in take_in(Sent([(TESTS, tests)])) if each.content is Content.INPUT]


def _no_outputs(items: Sequence[Item], of_the_tests: int) -> InputError:
    if of_the_tests:
        return InputError("score-only-tests")
    for item in items:
        if item.content is Content.UNOPENED and isinstance(item.data, Message):
            return InputError(item.data.kind, item.data.line, **item.data.arguments)
    has_source = any(each.content is Content.SOURCE for each in items)
    return InputError("score-only-source" if has_source else "score-no-outputs")
