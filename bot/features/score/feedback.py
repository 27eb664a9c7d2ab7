"""Sentences about what is wrong with a program, for Discord and the terminal alike."""

import textwrap
from collections.abc import Iterator, Sequence

from bot.ui.translator import Translator, plain
from core.concentration.rules import Transcript
from core.contest.diagnosis.causes import Cause, Diagnosis, Divergence, diagnose
from core.contest.diagnosis.crashes import Crash, Fault, Quote
from core.contest.diagnosis.model import UNSET, MoveResult
from core.contest.diagnosis.printout import CaseRun
from core.contest.diagnosis.probes import example_of, next_probe, probes
from core.contest.diagnosis.traits import Contrast
from core.contest.diagnosis.traits import contrast as find_contrast
from core.contest.files import Case, write_case
from core.contest.judge import Verdict, verdict_on

_COUNTS_SHOWN = 12
_CAUSES_SHOWN = 3
_MAX_LINE_LENGTH = 24
_MAX_ERROR_LENGTH = 120


def headline(tr: Translator, runs: Sequence[CaseRun], diagnosis: Diagnosis) -> str | None:
    """Return the sentence that leads a verdict, or None if no cause is known."""
    if not diagnosis.causes:
        return None
    if all(run.has_right_counts and not run.printout.crash for run in runs):
        return tr("score-counts-right")
    return cause_sentence(tr, diagnosis.lead) if diagnosis.lead else tr("score-counts-wrong")


def cause_sentence(tr: Translator, cause: Cause) -> str:
    key = "score-your-program" if cause.is_sure else "score-your-program-probably"
    return tr(key, cause=_phrase(tr, cause))


def advice(tr: Translator, runs: Sequence[CaseRun], diagnosis: Diagnosis) -> list[str]:
    """Return what to do about the leading cause, and then about each other one."""
    is_headed = headline(tr, runs, diagnosis) != tr("score-counts-right")
    paragraphs = []
    causes = [cause for cause in diagnosis.causes if not cause.is_effect]
    for number, cause in enumerate(causes[:_CAUSES_SHOWN]):
        text = tr(f"score-advice-{cause.name}", **cause.arguments)
        if cause.name == Fault.INDEX and not cause.is_sure:
            text += tr("score-or-scanf")
        if number or not diagnosis.lead:
            text = tr("score-also", cause=short_cause(tr, cause), advice=text)
        elif not is_headed and cause.name != "editor-line":
            text = tr("score-but", cause=_phrase(tr, cause), advice=text)
        paragraphs.append(text)
    return paragraphs


def doubt(tr: Translator, cases: int, diagnosis: Diagnosis) -> list[str]:
    """Say that the cause is still open, if it is, and list the mistakes that would fit."""
    if diagnosis.is_settled:
        return []
    possible = [f"- {_phrase(tr, each)}" for each in diagnosis.possible]
    lead = [tr("score-possible")] if possible else []
    return ["\n".join([tr("score-cannot-tell", cases=cases), *lead, *possible])]


def contrast(tr: Translator, found: Contrast) -> str:
    """Say what sets the failed cases apart, with the numbers behind it."""
    counts = {"failed": found.failed, "passed": found.passed, "alike": found.alike}
    return tr("score-contrast", traits=traits(tr, found), **counts)


def traits(tr: Translator, found: Contrast) -> str:
    """List the traits that the failed cases share."""
    phrases = (tr(f"score-trait-{name}", least=least) for name, least in found.traits)
    return tr("score-and").join(phrases)


def quotation(tr: Translator, quote: Quote) -> str:
    """Quote the line of source that a crash points to."""
    source = plain(quote.text.expandtabs(1), _MAX_ERROR_LENGTH)
    return tr("score-quote", line=quote.number, source=f"`{source}`")


def short_cause(tr: Translator, cause: Cause) -> str:
    """Name a cause in a phrase, with "probably" if it is not sure."""
    phrase = _phrase(tr, cause)
    return phrase if cause.is_sure else tr("score-probably", cause=phrase)


def comparison(tr: Translator, run: CaseRun) -> list[str]:
    """Show the right output and the learner's, or say that it was accepted."""
    if verdict_on(run) is Verdict.ACCEPTED:
        return [tr("score-accepted")]
    printout, values = run.printout, run.printout.values
    lines = [tr("score-right", output=output(tr, run.right))]
    if values or not printout.crash:
        printed = values if printout.crash else printout.lines
        lines.append(tr("score-yours", output=output(tr, printed)))
    if printout.crash:
        lines.append(crash_message(tr, printout.crash))
    if values != run.right and sorted(values) == sorted(run.right):
        lines.append(tr("score-reordered"))
    return lines


def example(tr: Translator, game: Transcript) -> str:
    """Introduce a tiny case by its right output."""
    return tr("score-example", output=output(tr, [*map(str, game.play().counts)]))


def crash_message(tr: Translator, crash: Crash) -> str:
    return tr("score-error-message", output=f"`{plain(crash.message, _MAX_ERROR_LENGTH)}`")


def output(tr: Translator, lines: Sequence[str]) -> str:
    """Show an output on one line, with slashes for line breaks. A long one is shown by its end."""
    if not any(lines):
        return tr("score-nothing")
    shown = [plain(line.replace("\x1b", "␛"), _MAX_LINE_LENGTH) for line in lines[-_COUNTS_SHOWN:]]
    shown = [*map(show_spaces, shown)]
    slash = "/" if "".join(shown).isdecimal() else " / "
    return f"`{slash.join(['…', *shown] if len(lines) > _COUNTS_SHOWN else shown)}`"


def show_spaces(line: str) -> str:
    """Make a line's spaces visible, if it starts or ends with one."""
    return line if line == line.strip() else line.replace(" ", "␣")


def describe_divergence(tr: Translator, case: Case, divergence: Divergence) -> str:
    first, second = case.transcript.moves[divergence.move - 1]
    return tr(
        "score-divergence",
        move=divergence.move,
        line=case.move_lines[divergence.move - 1],
        numbers=" ".join(map(str, first + second)),
        right=_move_result(tr, divergence.right),
        wrong=_move_result(tr, divergence.wrong),
    )


def _phrase(tr: Translator, cause: Cause) -> str:
    return tr(f"score-cause-{cause.name}")


def _move_result(tr: Translator, result: MoveResult | None) -> str:
    if result is None:
        return tr("score-outcome-none")
    key = "score-outcome-unset" if result.cards == UNSET else "score-outcome"
    cards = plain(result.cards, _MAX_LINE_LENGTH)
    return tr(key, player=result.player, match=int(result.is_match), cards=cards)


def on_case(tr: Translator, run: CaseRun) -> Iterator[str]:
    diagnosis = diagnose([run])
    yield from _causes_in_words(tr, [run], diagnosis)
    if diagnosis.divergence:
        yield describe_divergence(tr, run.case, diagnosis.divergence)
    yield "\n".join([tr(f"score-verdict-{verdict_on(run)}"), *comparison(tr, run)])
    yield from _next_case(tr, [run], diagnosis)


def _causes_in_words(tr: Translator, runs: Sequence[CaseRun], diagnosis: Diagnosis) -> list[str]:
    lead = headline(tr, runs, diagnosis)
    return ["\n".join([lead, *advice(tr, runs, diagnosis)])] if lead else []


def _next_case(tr: Translator, runs: Sequence[CaseRun], diagnosis: Diagnosis) -> list[str]:
    """Show a tiny case that exposes the mistake, or else a probe that may find it."""
    if diagnosis.mistake:
        game = example_of(diagnosis.mistake)
        return [f"{example(tr, game)}\n{_indented(game)}"]
    doubts, probe = doubt(tr, len(runs), diagnosis), next_probe(runs, diagnosis)
    if probe is None:
        return doubts
    return [*doubts, f"{tr('score-run-this')}\n{_indented(probes()[probe])}"]


def _indented(game: Transcript) -> str:
    return textwrap.indent(write_case(game).rstrip(), "    ")


def on_cases(
    tr: Translator, names: Sequence[str], runs: Sequence[CaseRun], diagnosis: Diagnosis
) -> list[str]:
    """Explain one program's outputs for many cases, which are called `names`, in a terminal."""
    found = contrast_in(runs, diagnosis)
    return [
        *_causes_in_words(tr, runs, diagnosis),
        *divergence_in(tr, names, runs, diagnosis),
        *([contrast(tr, found)] if found else []),
        *(_next_case(tr, runs, diagnosis) if may_fail_probe(found) else []),
    ]


def divergence_in(
    tr: Translator, names: Sequence[str], runs: Sequence[CaseRun], diagnosis: Diagnosis
) -> list[str]:
    """Say in which case and at which move a program first goes wrong, if known."""
    if not (found := diagnosis.divergence):
        return []
    text = describe_divergence(tr, runs[found.run].case, found)
    return [tr("score-divergence-in", name=names[found.run], text=text)]


def contrast_in(runs: Sequence[CaseRun], diagnosis: Diagnosis) -> Contrast | None:
    """Return what is special about the cases with wrong counts, if the cause is still open."""
    if diagnosis.is_settled:
        return None
    runs = [each for each in runs if each.is_diagnosable]
    passed = {each.case.transcript for each in runs if each.has_right_counts}
    return find_contrast({each.case.transcript for each in runs} - passed, passed)


def may_fail_probe(found: Contrast | None) -> bool:
    """Return whether the first probe is like the failed cases, and so is worth offering."""
    return not found or all(each.is_in(probes()[0]) for each in found.traits)
