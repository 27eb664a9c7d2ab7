"""The screens that say what is wrong with a program, and those of Test my program."""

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
from bot.ui.components import Accent, Modal, Part, Screen, Style
from bot.ui.translator import Translator, quote
from core.contest.contents import blocks, looks_like_source
from core.contest.diagnosis.causes import Cause, Diagnosis, diagnose
from core.contest.diagnosis.crashes import Quote, find_crash, quote_line
from core.contest.diagnosis.printout import CaseRun, printed_lines
from core.contest.diagnosis.probes import example_of, next_probe, probes
from core.contest.files import read_case, write_case
from core.contest.judge import Verdict, read_run, verdict_on
from core.items import Item

_ACCENTS = {Verdict.ACCEPTED: Accent.GOOD, Verdict.WRONG_LAYOUT: Accent.WARNING}


def on_case(
    tr: Translator, key: str, name: str | None, given: str, printed: str, sources: Sequence[Item]
) -> Screen:
    """Judge the output for one case, whose input is kept under `key`."""
    run = read_run(read_case(given), printed)
    diagnosis, label = diagnose([run]), tr(f"score-verdict-{verdict_on(run)}")
    headline, sizes = feedback.headline(tr, diagnosis), summary(tr, name, run.case)
    return ui.screen(
        ui.heading(headline or label),
        *feedback.advice(tr, diagnosis),
        ui.small(f"{label} · {sizes}" if headline else sizes),
        *feedback.comparison(tr, run, _quote(sources, printed)),
        *feedback.evidence(tr, [run], diagnosis),
        None if diagnosis.is_settled else tr("score-press-test"),
        *notes(tr, run.case),
        ui.row(replay_button(tr, key, run.case, diagnosis.divergence), check_button(tr, key)),
        _next_steps(tr, diagnosis.mistake, diagnosis.is_settled),
        accent=_ACCENTS.get(verdict_on(run), Accent.BAD),
    )


def on_rounds(tr: Translator, key: str, rounds: Sequence[Sequence[str]]) -> tuple[Screen, str]:
    """Judge Test my program's inputs and outputs so far. Return the input to replay, too."""
    if looks_like_source(rounds[-1][1]):
        return offer_test(tr), rounds[-1][0]
    runs = [read_run(read_case(given), printed) for given, printed in rounds]
    diagnosis = diagnose(runs)
    shown = diagnosis.shown or 0
    run, probe = runs[shown], next_probe(runs, diagnosis)
    names = [tr("score-test-name", number=n) for n in range(1, len(runs) + 1)]
    ending = feedback.evidence(tr, runs, diagnosis, names)
    buttons = _next_steps(tr, diagnosis.mistake, is_settled=True)
    if probe is not None:
        ending, next_id = [tr("score-test-again")], ui.custom_id("score-test", probe, key)
        buttons = ui.row(ui.button(tr("score-button-next-case"), next_id, Style.PRIMARY))
    elif verdict_on(run) is Verdict.ACCEPTED:
        ending = [tr("score-test-passed")]
    labels = [tr(f"score-verdict-{verdict_on(each)}") for each in runs]
    results = [tr("score-test-result", number=n, result=each) for n, each in enumerate(labels, 1)]
    screen = ui.screen(
        ui.heading(feedback.headline(tr, diagnosis) or labels[shown]),
        *feedback.advice(tr, diagnosis),
        ui.divider() if diagnosis.causes else None,
        *results[:shown],
        f"**{results[shown]}**",
        *feedback.comparison(tr, run),
        *results[shown + 1 :],
        ui.divider() if ending else None,
        *ending,
        ui.row(replay_button(tr, key, run.case, diagnosis.divergence)),
        buttons,
        accent=_ACCENTS.get(verdict_on(run), Accent.BAD),
    )
    return screen, rounds[shown][0]


def on_cases(
    tr: Translator, names: Sequence[str], runs: Sequence[CaseRun], diagnosis: Diagnosis, score: str
) -> list[str]:
    """Return the head of the report on one program: its `score`, and what is wrong with it."""
    headline = feedback.headline(tr, diagnosis)
    return [
        ui.heading(headline or score),
        *feedback.advice(tr, diagnosis),
        *feedback.evidence(tr, runs, diagnosis, [*map(quote, names)]),
        *([] if diagnosis.is_settled or diagnosis.contrast else [tr("score-press-test")]),
        *([f"**{score}**"] if headline else []),
    ]


def controls(tr: Translator, key: str, runs: Sequence[CaseRun], diagnosis: Diagnosis) -> list[Part]:
    """Return the buttons under that report. The case `diagnosis.shown` is kept under `key`."""
    if diagnosis.shown is None:
        return [ui.row(probe_button(tr))] if diagnosis.causes else []
    replay = replay_button(tr, key, runs[diagnosis.shown].case, diagnosis.divergence)
    # The probes may well lack what sets the failed cases apart.
    is_settled = diagnosis.is_settled or bool(diagnosis.contrast)
    return [ui.row(replay), _next_steps(tr, diagnosis.mistake, is_settled)]


def example(tr: Translator, mistake: str) -> Screen:
    """Show a tiny case that a mistake gets wrong."""
    game = example_of(mistake)
    return ui.screen(feedback.example(tr, game), ui.code(write_case(game)))


def offer_test(tr: Translator, reason: str = "score-is-source") -> Screen:
    """Offer Test my program to someone who sent source code, or an output alone."""
    return ui.screen(tr(reason), ui.row(probe_button(tr, Style.PRIMARY)))


def probe(tr: Translator, number: int, earlier: str) -> Modal:
    """Ask for the output for a probe, shown in a text input since a phone copies best from one."""
    case, about = write_case(probes()[number]), tr("score-test-case-help")
    given = ui.text_input("input", tr("score-test-case"), about, value=case, required=False)
    fields = [given, answer_input(tr, "score-test-output", "", required=False)]
    return Modal(tr("score-button-test"), ui.custom_id("score-tested", number, earlier), fields)


def about_source(tr: Translator, sources: Sequence[Item], printed: str) -> Screen:
    """Explain the crash that came with source code, or else offer Test my program."""
    if not (crash := find_crash(printed_lines(printed))):
        return offer_test(tr)
    diagnosis = Diagnosis((Cause(crash.fault.value, crash.is_certain),))
    return ui.screen(
        ui.heading(feedback.headline(tr, diagnosis) or ""),
        *feedback.advice(tr, diagnosis),
        feedback.crash_message(tr, crash, _quote(sources, printed)),
        tr("score-press-test"),
        ui.row(probe_button(tr, Style.PRIMARY)),
        accent=Accent.BAD,
    )


def first_crash(tr: Translator, outputs: Sequence[Item], sources: Sequence[Item]) -> list[str]:
    """Show the first crash's message, and its line of source if that can be told."""
    for output in outputs:
        if crash := find_crash(printed_lines(output.text)):
            return [feedback.crash_message(tr, crash, _quote(sources, output.text))]
    return []


def _next_steps(tr: Translator, mistake: str | None, is_settled: bool) -> Part:
    example = ui.button(tr("score-button-example"), ui.custom_id("score-example", mistake or ""))
    test = probe_button(tr, Style.PLAIN if is_settled else Style.PRIMARY)
    return ui.row(example if mistake else None, test)


def _quote(sources: Sequence[Item], report: str) -> Quote | None:
    """Find the line that a report blames. Talk shifts typed source, so that needs a code block."""
    if len(sources) != 1:
        return None
    (source,) = sources
    code = source.text if source.path else "".join(blocks(source.text)[:1])
    return quote_line(report, code, source.path)
