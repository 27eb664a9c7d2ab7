"""The screens that say what is wrong with a program, and those of Test my program."""

import json
from collections.abc import Sequence

from bot.features.score import feedback
from bot.features.score.screens.case import (
    check_button,
    notes,
    probe_button,
    replay_button,
    summary,
)
from bot.features.score.screens.modals import answer_input
from bot.ui import components as ui
from bot.ui.components import Accent, Component, Modal, Part, Screen, Style
from bot.ui.translator import Translator
from core.contest.contents import blocks, looks_like_source
from core.contest.diagnosis.causes import Cause, Diagnosis
from core.contest.diagnosis.crashes import Crash, Quote, find_crash, quote_line
from core.contest.diagnosis.printout import CaseRun, printed_lines
from core.contest.diagnosis.probes import diagnose_rounds, example_of, is_probe, next_probe, probes
from core.contest.files import read_case, write_case
from core.contest.judge import Verdict, read_run, verdict_on
from core.items import Item

_ACCENTS = {Verdict.ACCEPTED: Accent.GOOD, Verdict.WRONG_LAYOUT: Accent.WARNING}


def on_case(
    tr: Translator, key: str, name: str | None, given: str, printed: str, sources: Sequence[Item]
) -> Screen:
    """Judge the output for one case, whose input is kept under `key`."""
    run = read_run(read_case(given), printed)
    return _verdict(tr, key, name, [run], _quote(sources, printed) if run.printout.crash else None)


def on_round(tr: Translator, key: str, rounds: str) -> Screen:
    """Judge the rounds of Test my program so far, which are JSON pairs of input and output."""
    pairs = json.loads(rounds)
    if looks_like_source(pairs[-1][1]):
        return offer_test(tr)
    runs = [read_run(read_case(given), printed) for given, printed in pairs]
    return _verdict(tr, key, None, runs, None)


def on_cases(
    tr: Translator, names: Sequence[str], runs: Sequence[CaseRun], diagnosis: Diagnosis, score: str
) -> list[str]:
    """Return the head of the report on one program: its `score`, and what is wrong with it."""
    headline, found = feedback.headline(tr, runs, diagnosis), feedback.contrast_in(runs, diagnosis)
    outlook = "score-press-test" if feedback.may_fail_probe(found) else "score-no-hypothesis"
    return [
        ui.heading(headline or score),
        *feedback.advice(tr, runs, diagnosis),
        *feedback.divergence_in(tr, names, runs, diagnosis),
        *feedback.doubt(tr, len(runs), diagnosis),
        *([feedback.contrast(tr, found)] if found else []),
        *([] if diagnosis.is_settled else [tr(outlook)]),
        *([f"**{score}**"] if headline else []),
    ]


def controls(tr: Translator, key: str, runs: Sequence[CaseRun], diagnosis: Diagnosis) -> list[Part]:
    """Return the buttons under that report. The case `diagnosis.shown` is kept under `key`."""
    if all(verdict_on(run) is Verdict.ACCEPTED for run in runs):
        return []
    at, found = diagnosis.divergence, feedback.contrast_in(runs, diagnosis)
    return [
        ui.row(at and replay_button(tr, key, runs[at.run].case, at.move)),
        next_steps(tr, diagnosis) if feedback.may_fail_probe(found) else None,
    ]


def _verdict(
    tr: Translator, key: str, name: str | None, runs: Sequence[CaseRun], quoted: Quote | None
) -> Screen:
    """Show the verdict on the last run, whose input is kept under `key`. The rest came earlier."""
    run, is_test = runs[-1], any(map(is_probe, runs))
    case, judged, diagnosis = run.case, verdict_on(run), diagnose_rounds(runs)
    first = diagnosis.divergence
    divergence = first if first and runs[first.run] is run else None
    label, sizes = tr(f"score-verdict-{judged}"), summary(tr, name, case)
    headline, advice = feedback.headline(tr, runs, diagnosis), feedback.advice(tr, runs, diagnosis)
    may_be_fixed = judged is Verdict.ACCEPTED and len(runs) > 1
    if may_be_fixed:
        unchanged = []
        if headline and diagnosis.mistake:
            unchanged = [tr("score-if-unchanged", text=headline), *advice]
        headline, advice = tr("score-this-case-right"), [tr("score-test-earlier"), *unchanged]
    probe = next_probe(runs, diagnosis)
    if diagnosis.is_settled:
        has_passed = is_test and judged is Verdict.ACCEPTED and not may_be_fixed
        outlook = tr("score-test-passed") if has_passed else None
    elif probe is None:
        outlook = tr("score-no-hypothesis")
    else:
        outlook = tr("score-test-again" if is_test else "score-press-test")
    return ui.screen(
        ui.heading(headline or label),
        *advice,
        quoted and feedback.quotation(tr, quoted),
        divergence and feedback.describe_divergence(tr, case, divergence),
        ui.small(f"{label} · {sizes}" if headline else sizes),
        *feedback.comparison(tr, run),
        *feedback.doubt(tr, len(runs), diagnosis),
        outlook,
        *([] if is_test else notes(tr, case)),
        ui.row(replay_button(tr, key, case, divergence and divergence.move), check_button(tr, key)),
        next_steps(tr, diagnosis, probe if is_test else None, key),
        accent=_ACCENTS.get(judged, Accent.BAD),
    )


def _crash(tr: Translator, found: Crash, quoted: Quote | None) -> Screen:
    """Explain an error that came with its source, but with no input."""
    cause = Cause(found.fault.value, found.is_certain)
    return ui.screen(
        ui.heading(feedback.cause_sentence(tr, cause)),
        tr(f"score-advice-{cause.name}"),
        quoted and feedback.quotation(tr, quoted),
        feedback.crash_message(tr, found),
        tr("score-press-test"),
        ui.row(probe_button(tr, Style.PRIMARY)),
        accent=Accent.BAD,
    )


def example(tr: Translator, mistake: str) -> Screen:
    """Show a tiny case that a mistake gets wrong."""
    game = example_of(mistake)
    return ui.screen(feedback.example(tr, game), ui.code(write_case(game)))


def offer_test(tr: Translator, reason: str = "score-is-source") -> Screen:
    """Offer Test my program to someone who sent source code, or an output alone."""
    return ui.screen(tr(reason), ui.row(probe_button(tr, Style.PRIMARY)))


def next_steps(
    tr: Translator, diagnosis: Diagnosis, probe: int | None = None, key: str = ""
) -> Component | None:
    """Return the buttons under a diagnosis. With `probe`, the test kept under `key` goes on."""
    if probe is not None:
        again = ui.custom_id("score-test", probe, key)
        restart = ui.button(tr("score-button-restart"), ui.custom_id("score-test", 0, ""))
        return ui.row(ui.button(tr("score-button-next-case"), again, Style.PRIMARY), restart)
    example = None
    if diagnosis.mistake:
        example_id = ui.custom_id("score-example", diagnosis.mistake)
        example = ui.button(tr("score-button-example"), example_id)
    style = Style.PLAIN if diagnosis.is_settled else Style.PRIMARY
    return ui.row(example, probe_button(tr, style))


def probe(tr: Translator, number: int, earlier: str) -> Modal:
    """Ask for the output for a probe, shown in a text input since a phone copies best from one."""
    case, about = write_case(probes()[number]), tr("score-test-case-help")
    given = ui.text_input("input", tr("score-test-case"), about, value=case, required=False)
    fields = [given, answer_input(tr, "score-test-output", "", required=False)]
    return Modal(tr("score-button-test"), ui.custom_id("score-tested", number, earlier), fields)


def about_source(tr: Translator, sources: Sequence[Item], printed: str) -> Screen:
    """Explain the crash that came with source code, or else offer Test my program."""
    if crash := find_crash(printed_lines(printed)):
        return _crash(tr, crash, _quote(sources, printed))
    return offer_test(tr)


def first_crash(tr: Translator, outputs: Sequence[Item], sources: Sequence[Item]) -> list[str]:
    """Show the first crash's message, and its line of source if that can be told."""
    for output in outputs:
        if crash := find_crash(printed_lines(output.text)):
            quoted = _quote(sources, output.text)
            quotation = [feedback.quotation(tr, quoted)] if quoted else []
            return [*quotation, feedback.crash_message(tr, crash)]
    return []


def _quote(sources: Sequence[Item], report: str) -> Quote | None:
    """Find the line that a report blames. Talk shifts typed source, so that needs a code block."""
    if len(sources) != 1:
        return None
    (source,) = sources
    code = source.text if source.path else "".join(blocks(source.text)[:1])
    return quote_line(report, code, source.path)
