"""Jobs behind `/score`."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.features.score import words
from bot.features.score.screens import case as case_screens
from bot.features.score.screens import replay as replay_screens
from bot.features.score.screens import report as report_screens
from bot.locales import Say
from bot.ui import File, Screen
from core import archive
from core.contest.batch import Report, output_files, score_all
from core.contest.contents import blocks, contest_text, looks_like_source
from core.contest.diagnosis.crashes import find_crash
from core.contest.diagnosis.printout import printed_lines
from core.contest.diagnosis.probes import diagnose_rounds, example_of, is_probe
from core.contest.diagnosis.quoting import Quote, quote_line
from core.contest.files import read_case
from core.contest.judge import trial_of
from core.contest.pairing import by_input, pair_up
from core.errors import InputError, Refusals, Remark
from core.intake import Sent, take_in, take_in_folder
from core.items import Content, Item
from core.text import MIB

_MOST_SCREENS = 3
"""With the offer of a test and the refusals, that is within what any interaction may send."""


class Scored(NamedTuple):
    screen: Screen
    key: str = ""
    """Under which its buttons look for the two below."""
    case: str | bytes | None = None
    trials: str | None = None


class Answers(NamedTuple):
    scored: list[Scored]
    refusals: Refusals


def score(
    say: Say,
    key: str,
    name: str | None,
    data: str | bytes,
    answer: str | bytes | None,
    sources: Sequence[Item] = (),
) -> Scored:
    if archive.is_zip(data):
        if answer is not None:
            raise InputError("score-answer-with-zip")
        return score_many(say, key, take_in_folder(archive.unpack(data)))
    given, printed = contest_text(data), contest_text(answer or "")
    if looks_like_source(given):
        return about_source(say, [Item(name or "", given, Content.SOURCE)], printed)
    if looks_like_source(printed):
        return offer_test(say)
    if answer is None:
        return Scored(case_screens.result(say, key, name, read_case(data)), key, data)
    return _judged(say, key, name, [(given, printed)], sources)


def score_test(say: Say, key: str, earlier: bytes | None, given: str, answer: str) -> Scored:
    """One more case of Test my program, judged together with those before it."""
    if looks_like_source(answer):
        return offer_test(say)
    return _judged(say, key, None, [*json.loads(earlier or "[]"), (given, answer)])


def _judged(
    say: Say, key: str, name: str | None, pairs: list[Sequence[str]], sources: Sequence[Item] = ()
) -> Scored:
    trials, (given, printed) = [trial_of(read_case(i), output) for i, output in pairs], pairs[-1]
    quoted = _quote(sources, printed) if trials[-1].printout.crash else None
    screen = case_screens.verdict(say, key, name, trials, diagnose_rounds(trials), quoted)
    return Scored(screen, key, given, json.dumps(pairs) if any(map(is_probe, trials)) else None)


def _quote(sources: Sequence[Item], report: str) -> Quote | None:
    """Talk above typed source would shift its lines, so that counts only in a code block."""
    if len(sources) != 1:
        return None
    (source,) = sources
    code = source.text if source.path else "".join(blocks(source.text)[:1])
    return quote_line(report, code, source.path)


def first_crash(say: Say, outputs: Sequence[Item], sources: Sequence[Item]) -> list[str]:
    """Its line of the source, if that can be told, and its message."""
    for output in outputs:
        if crash := find_crash(printed_lines(output.text)):
            quoted = _quote(sources, output.text)
            return [*([words.quotation(say, quoted)] if quoted else []), words.error(say, crash)]
    return []


def score_many(say: Say, key: str, items: Sequence[Item]) -> Scored:
    return reported(say, key, score_all(items))


def reported(say: Say, key: str, report: Report, notes: Sequence[str] = ()) -> Scored:
    outputs = output_files(report.results)
    packed = archive.pack(outputs) if outputs else None
    screen = report_screens.report(say, key, report, packed, notes)
    learner = report.only_learner
    if learner and (slip := learner.diagnosis.slip):
        return Scored(screen, key, learner.judged[slip.trial].item.raw)
    return Scored(screen)


def score_sent(say: Say, key: str, sent: Sent, earlier: Sent) -> Answers:
    """Someone asked for scoring, so what is unclear is read as an input, to say what is wrong."""
    items = [
        replace(each, content=Content.INPUT) if each.content is Content.UNCLEAR else each
        for each in take_in(sent, earlier)
    ]
    answers = score_items(say, key, items)
    reasons = {Content.PICTURE: Remark("score-is-picture"), Content.GRID: Remark("score-is-grid")}
    misplaced = [(each.path, reasons[each.content]) for each in items if each.content in reasons]
    answers.refusals.found = misplaced + answers.refusals.found
    return answers


def is_for_scoring(item: Item) -> bool:
    return item.content not in (Content.PICTURE, Content.GRID, Content.CELLS, Content.UNCLEAR)


def score_items(say: Say, key: str, items: Sequence[Item]) -> Answers:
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
    if has_folder or len(pairs) > _MOST_SCREENS or len(set(paired.values())) > 1:
        to_report = [each for each in items if not (each.is_loose and each in sources)]
        with answers.refusals.about(None):
            answers.scored.append(score_many(say, key, to_report))
    else:
        for number, (given, output) in enumerate(pairs):
            name = " → ".join(each.path for each in (given, output) if each and each.path) or None
            with answers.refusals.about(given.path):
                printed = output.raw if output else None
                scored = score(say, f"{key}-{number}", name, given.raw, printed, sources)
                answers.scored.append(scored)
        strays = (each for each in outputs if inputs and each not in paired)
        answers.refusals.found.extend((each.path, Remark("score-no-input")) for each in strays)
    for item in unopened:
        if item.is_loose and isinstance(item.data, Remark):
            answers.refusals.found.append((item.path, item.data))

    if any(each.is_loose for each in sources) and not (inputs and outputs):
        answers.scored.append(about_source(say, sources, outputs[0].text if outputs else ""))
    elif outputs and not (inputs or has_folder):
        answers.scored.append(Scored(case_screens.offer_of_test(say, say("score-is-output"))))
    return answers


def about_source(say: Say, sources: Sequence[Item], printed: str) -> Scored:
    if crash := find_crash(printed_lines(printed)):
        return Scored(case_screens.crash(say, crash, _quote(sources, printed)))
    return offer_test(say)


def offer_test(say: Say) -> Scored:
    return Scored(case_screens.offer_of_test(say, say("score-is-source")))


def example(say: Say, mistake: str) -> Screen:
    return case_screens.example(say, example_of(mistake))


def replay(say: Say, key: str, data: bytes, move: int) -> Screen:
    return replay_screens.page(say, key, read_case(data), move)


def trace(say: Say, data: bytes) -> Screen:
    text = "".join(f"{line}\n" for line in words.trace(say, read_case(data)))
    file = File.for_reading("replay.txt", text)
    if len(file.data) > MIB:
        file = File("replay.zip", archive.pack({file.name: f"\ufeff{text}"}))
    return replay_screens.trace(say, file)
