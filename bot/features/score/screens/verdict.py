"""The screens that say what is wrong with a program, and those of Test my program."""

from collections.abc import Sequence

from bot.features.score import feedback
from bot.features.score.screens import case as case_screens
from bot.features.score.screens.case import probe_button, replay_button
from bot.ui import components as ui
from bot.ui.translator import Translator
from core.contest.contents import blocks, looks_like_source
from core.contest.diagnosis.causes import Diagnosis, diagnose
from core.contest.diagnosis.crashes import Quote, find_crash, quote_line
from core.contest.diagnosis.games import next_probe, probes
from core.contest.files import read_case, write_case
from core.contest.judge import CaseRun, Cause, Verdict, printed_lines, read_run
from core.items import Item

_ACCENTS = {Verdict.ACCEPTED: ui.Accent.GOOD, Verdict.WRONG_LAYOUT: ui.Accent.WARNING}


def on_case(
    tr: Translator, key: str, name: str | None, given: str, printed: str, sources: Sequence[Item]
) -> ui.Screen:
    """Judge the output for one case, whose input is kept under `key`."""
    run = read_run(read_case(given), printed)
    diagnosis, label = diagnose([run]), tr(f"score-verdict-{run.verdict}")
    sizes, replay = case_screens.summary(tr, name, run.case), diagnosis.divergence
    return ui.screen(
        *head(tr, diagnosis, label),
        ui.small(f"{label} · {sizes}" if diagnosis.causes else sizes),
        *comparison(tr, run, sources),
        *feedback.evidence(tr, [run], diagnosis),
        None if diagnosis.is_settled else tr("score-press-test"),
        *case_screens.notes(tr, run.case),
        ui.row(replay_button(tr, key, run.case, replay), case_screens.check_button(tr, key)),
        ui.row(probe_button(tr, is_advised=not diagnosis.is_settled)),
        accent=_ACCENTS.get(run.verdict, ui.Accent.BAD),
    )


def on_rounds(tr: Translator, key: str, rounds: Sequence[Sequence[str]]) -> tuple[ui.Screen, str]:
    """Judge Test my program's inputs and outputs so far. Return the input to replay, too."""
    if looks_like_source(rounds[-1][1]):
        return offer_test(tr), rounds[-1][0]
    runs = [read_run(read_case(given), printed) for given, printed in rounds]
    diagnosis = diagnose(runs)
    shown = diagnosis.shown or 0
    run, probe = runs[shown], next_probe(runs, diagnosis)
    names = [tr("score-test-name", number=n) for n in range(1, len(runs) + 1)]
    ending, button = feedback.evidence(tr, runs, diagnosis, names), probe_button(tr)
    if probe is not None:
        ending, label = [tr("score-test-again")], tr("score-button-next-case")
        button = ui.button(label, "score-test", probe, key, style=ui.Style.PRIMARY)
    elif run.verdict is Verdict.ACCEPTED:
        ending = [tr("score-test-passed")]
    labels = [tr(f"score-verdict-{each.verdict}") for each in runs]
    results = [tr("score-test-result", number=n, result=each) for n, each in enumerate(labels, 1)]
    screen = ui.screen(
        *head(tr, diagnosis, labels[shown]),
        ui.divider() if diagnosis.causes else None,
        *results[:shown],
        f"**{results[shown]}**",
        *feedback.comparison(tr, run),
        *results[shown + 1 :],
        ui.divider() if ending else None,
        *ending,
        ui.row(replay_button(tr, key, run.case, diagnosis.divergence), button),
        accent=_ACCENTS.get(run.verdict, ui.Accent.BAD),
    )
    return screen, rounds[shown][0]


def head(tr: Translator, diagnosis: Diagnosis, otherwise: str = "") -> list[str]:
    """Return the heading that names the cause, if one is known, and then the advice."""
    headline = feedback.headline(tr, diagnosis)
    return [ui.heading(headline or otherwise), *feedback.advice(tr, diagnosis)]


def comparison(tr: Translator, run: CaseRun, sources: Sequence[Item]) -> list[str]:
    """Show both outputs, and the line of source that any error points to."""
    return feedback.comparison(tr, run, _quote(sources, "\n".join(run.printout.lines)))


def offer_test(tr: Translator, reason: str = "score-is-source") -> ui.Screen:
    """Offer Test my program to someone who sent source code, or an output alone."""
    return ui.screen(tr(reason), ui.row(probe_button(tr, is_advised=True)))


def probe(tr: Translator, number: int, earlier: str) -> ui.Modal:
    """Ask for the output for a probe, shown in a text input since a phone copies best from one."""
    case, about = write_case(probes()[number]), tr("score-test-case-help")
    given = ui.text_input("input", tr("score-test-case"), about, value=case, required=False)
    fields = [given, case_screens.answer_input(tr, "score-test-output")]
    return ui.Modal(tr("score-button-test"), ui.custom_id("score-tested", number, earlier), fields)


def about_source(tr: Translator, sources: Sequence[Item], printed: str) -> ui.Screen:
    """Explain the crash that came with source code, or else offer Test my program."""
    if not (crash := find_crash(printed_lines(printed))):
        return offer_test(tr)
    return ui.screen(
        *head(tr, Diagnosis((Cause(crash.fault.value, crash.is_certain),))),
        feedback.crash_message(tr, crash, _quote(sources, printed)),
        tr("score-press-test"),
        ui.row(probe_button(tr, is_advised=True)),
        accent=ui.Accent.BAD,
    )


def _quote(sources: Sequence[Item], report: str) -> Quote | None:
    """Find the line that a report blames. Talk shifts typed source, so that needs a code block."""
    if len(sources) != 1:
        return None
    (source,) = sources
    code = source.text if source.path else "".join(blocks(source.text)[:1])
    return quote_line(report, code, source.path)
