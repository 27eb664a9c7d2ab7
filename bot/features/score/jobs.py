"""The worker jobs behind `/score` and `/make-tests`. A zip is opened and scored in one job."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from bot.features.score.posts import MAX_SOURCE_FILES, MAX_SOURCE_KIB, Post, Work
from bot.features.score.screens import case as case_screens
from bot.features.score.screens import post as post_screens
from bot.features.score.screens import report as report_screens
from bot.features.score.screens import verdict
from bot.runtime.language import Language
from bot.ui import components as ui
from bot.ui.translator import Translator
from core import archive
from core.contest.batch import read_inputs, score_all
from core.contest.cases import make_files
from core.contest.contents import contest_text, looks_like_output, looks_like_source, unbundle
from core.contest.files import DEFAULT_COUNT
from core.contest.pairing import pair_up
from core.contest.results import Inputs, Reason, Report, Result
from core.errors import InputError, Message, Refusals
from core.intake import Sent, take_in, take_in_beside, take_in_folder
from core.items import Content, Item
from core.text import MIB

TESTS = "tests.zip"

_MAX_SCREENS = 3
"""With the offer of a test and the refusals, that is within what any interaction may send."""
_POSTS_CACHED = 8
_FULL_BYTES, _ENTRY_BYTES = 8 * MIB, 2048
"""With this much added for each file, a zip keeps within Discord's limits and the judge's."""
_MARKDOWN = re.compile(r"```\n?|`|\*\*|### ")
_NUMBERED = re.compile(r"(.*) \((\d+)\)$")  # `main.py (2)`, the second attachment of that name
_ADVICE: dict[str, str] = {
    Reason.ANSWERS: "score-only-tests",
    Reason.OTHER_TESTS: "score-other-tests",
    Reason.NAMES: "score-names-differ",
}
"""What to tell a learner whose outputs got no row."""


class Scored(NamedTuple):
    """A screen, and the uploads that its buttons will look for under `key`."""

    screen: ui.Screen
    key: str = ""
    case: str | bytes | None = None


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
    if isinstance(data, bytes) and (archive.is_zip(data) or unbundle(data)):
        if answer is not None:
            raise InputError("score-answer-with-zip")
        return _reported(tr, key, score_all(take_in(Sent([(name or TESTS, data)]))))
    given, printed = contest_text(data), contest_text(answer or "")
    if looks_like_source(given):
        return Scored(verdict.about_source(tr, [Item(name or "", given, Content.SOURCE)], printed))
    if looks_like_source(printed):
        return Scored(verdict.offer_test(tr))
    if answer is None and looks_like_output(given):
        return Scored(verdict.offer_test(tr, "score-is-output"))
    if answer is None:
        return Scored(case_screens.result(tr, key, name, case_screens.read_once(data)), key, data)
    return Scored(verdict.on_case(tr, key, name, given, printed, sources), key, given)


def score_against(tr: Translator, key: str, sent: Sent, tests: Sent) -> Scored:
    """Grade the outputs in `sent` on the inputs in `tests`."""
    if not (cases := read_inputs(take_in(tests))):
        raise InputError("score-no-cases")
    return _reported(tr, key, score_all(take_in_beside(sent, [*cases]), cases))


def score_sent(tr: Translator, key: str, sent: Sent) -> Answers:
    """Score what was sent, reading anything unclear as an input so as to say what is wrong."""
    items = [
        replace(each, content=Content.INPUT) if each.content is Content.UNCLEAR else each
        for each in take_in(sent)
    ]
    answers = score_items(tr, key, items)
    reasons = {Content.PICTURE: Message("score-is-picture"), Content.GRID: Message("score-is-grid")}
    misplaced = [(each.path, reasons[each.content]) for each in items if each.content in reasons]
    answers.refusals[:0] = misplaced
    return answers


def hand_over(
    tr: Translator, key: str, sent: Sent, earlier: Sent, only_supplies: bool, in_server: bool
) -> tuple[Answers, list[Item]]:
    """Score a message's files. Return the answers, and the items that are left for the solver."""
    tests = dict(earlier.files).get(TESTS) if only_supplies else None
    if tests and (scored := _answer_post(tr, key, sent, tests, in_server)):
        return Answers([scored], Refusals()), []
    items = take_in(sent, earlier, only_supplies=only_supplies)
    return score_items(tr, key, items), [each for each in items if not is_for_scoring(each)]


def score_dropped(tr: Translator, key: str, sent: Sent) -> Answers:
    """Score an upload in a drop channel. Anything but a contest file is ignored in silence."""
    contest = (Content.INPUT, Content.OUTPUT)
    items = [each for each in take_in(sent) if each.content in contest or not each.is_loose]
    inputs = (each for each in items if each.content is Content.INPUT)
    cases = (each for each in inputs if each.is_loose or Result.of(each).case)
    # A pasted input counts only with a file that is plainly its output.
    has_output = any(each.path and looks_like_output(each.text) for each in items if each.is_loose)
    is_ours = any(each.path or has_output for each in cases)
    return score_items(tr, key, items if is_ours else [])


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
    for given in inputs:
        pairs += [(given, each) for each in paired if paired[each] is given] or [(given, None)]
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
        answers.refusals.extend((each.path, Message("score-no-input")) for each in strays)
    for item in unopened:
        if item.is_loose and item.error:
            answers.refusals.append((item.path, item.error))

    if any(each.is_loose for each in sources) and not (inputs and outputs):
        printed = outputs[0].text if outputs else ""
        answers.scored.append(Scored(verdict.about_source(tr, sources, printed)))
    elif outputs and not (inputs or has_folder):
        answers.scored.append(Scored(verdict.offer_test(tr, "score-is-output")))
    return answers


@lru_cache(_POSTS_CACHED)
def tests_zip(count: int, seed: int) -> bytes:
    """Pack a post's cases, with the problem in each language."""
    files = make_files(count, seed)
    for language in Language:
        problem = "\n\n".join(post_screens.problem(Translator(language)))
        files[f"README.{language}.txt"] = "\ufeff" + _MARKDOWN.sub("", problem)
    return archive.pack(files)


def hand_in(tr: Translator, key: str, sent: Sent, post: Post) -> tuple[Scored, Work]:
    """Judge a learner's files for a post. Return the verdict, and what a roster should keep."""
    tests, has_roster = cases_of(post.cases, post.seed), bool(post.maker)
    items = take_in_beside(sent, [*tests])
    sources = [each for each in items if Content.SOURCE in (each.content, each.named_as)]
    report = score_all([each for each in items if each not in sources], tests)
    if len(report.rows) > 1:
        notes = [tr("score-not-handed-in")] if has_roster else []
        return _reported(tr, key, report, *notes), Work()
    row, why, keeps_source = report.only_row, _why_no_row(report), bool(sources) and has_roster
    if not (row or keeps_source):
        raise InputError.of(why or Message("score-only-source" if sources else "score-no-outputs"))
    source = _pack_source(sources) if keeps_source else None
    notes = [tr("score-handed-in")] if row and has_roster else []
    if keeps_source:
        limits = {"limit": MAX_SOURCE_KIB, "files": MAX_SOURCE_FILES}
        notes.append(tr("score-source-kept") if source else tr("score-source-too-large", **limits))
    if not row:
        notes.append(tr.message(why or Message("score-no-score-yet")))
        return Scored(ui.screen(*notes)), Work(source=source)
    # With few random cases, right outputs for another seed look like a mistake in the turns.
    if len(row.answered) < DEFAULT_COUNT and not (row.is_all_right or row.diagnosis.causes):
        if any(each.stem.endswith("-random") for each in row.strays):  # Only a longer post has it.
            raise InputError("score-other-tests")
        notes.insert(0, tr("score-may-be-other-tests"))
    scored = _reported(tr, key, report, *notes, sources=sources)
    return scored, Work(row.passed, row.diagnosis.lead, source)


def _answer_post(
    tr: Translator, key: str, sent: Sent, tests: bytes, in_server: bool
) -> Scored | None:
    """Answer a reply to a post, if it has source or outputs for the post's `tests`."""
    cases = read_inputs(take_in(Sent([(TESTS, tests)])))
    items = take_in_beside(sent, [*cases])
    stems = {each.stem for each in items if each.content is Content.OUTPUT}
    report = None if stems.isdisjoint(each.stem for each in cases) else score_all(items, cases)
    has_source = any(each.content is Content.SOURCE and each.path for each in items)
    if not in_server:
        return _reported(tr, key, report) if report else None
    advice = tr("score-reply-is-no-hand-in")
    if report and len(report.rows) > 1:  # A teacher's download, or one learner's two tries.
        return Scored(ui.private(_reported(tr, key, report, advice).screen))
    return Scored(ui.refusal(advice)) if report or has_source else None


def source_zips(sources: Mapping[int, bytes], names: Mapping[int, str]) -> list[bytes]:
    """Pack everyone's source in a folder with their name: in one zip, unless it is too large."""
    safe = {who: archive.safe_name(names[who]).replace(".", "_") for who in sources}
    times = Counter(name.casefold() for name in (*safe.values(), "", "tests", "__MACOSX"))
    zips: list[dict[str, bytes]] = []
    for who, source in sources.items():
        folder = safe[who] if times[safe[who].casefold()] == 1 else f"{safe[who]} {who}".strip()
        if not zips or sum(len(data) + _ENTRY_BYTES for data in zips[-1].values()) > _FULL_BYTES:
            zips.append({})
        files = archive.unpack(source).items()
        zips[-1] |= {f"{folder}/{path}": data for path, data in files if isinstance(data, bytes)}
    return [*map(archive.pack, zips)]


def _reported(
    tr: Translator, key: str, report: Report, *notes: str, sources: Sequence[Item] = ()
) -> Scored:
    screen, row = report_screens.report(tr, key, report, notes, sources), report.only_row
    if row and (shown := row.diagnosis.shown) is not None:
        return Scored(screen, key, row.judged[shown].item.raw)
    return Scored(screen)


@lru_cache(_POSTS_CACHED)
def cases_of(count: int, seed: int) -> Inputs:
    files = {name: text.encode() for name, text in make_files(count, seed).items()}
    return read_inputs(take_in_folder(files))


def _pack_source(sources: Sequence[Item]) -> bytes | None:
    """Zip the files as they were sent. Return None if they pass the limits."""
    named = {_NUMBERED.sub(r"\2/\1", each.path): each.data for each in sources}
    files = {archive.safe_path(name): it for name, it in named.items() if isinstance(it, bytes)}
    is_whole = len(files) == len(sources) <= MAX_SOURCE_FILES
    is_small = sum(map(len, files.values())) <= MAX_SOURCE_KIB * 1024
    return archive.pack(files) if is_whole and is_small else None


def _why_no_row(report: Report) -> Message | None:
    """Return what to tell a learner about the first of their files that may have been outputs."""
    for name, reason in (each for each in report.not_graded if each.may_be_work):
        if reason.kind in _ADVICE:
            return Message(_ADVICE[reason.kind], arguments={"name": name})
        if reason.kind != Reason.EMPTY:
            return reason
    return None
