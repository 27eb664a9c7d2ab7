"""Sentences about cases, programs and classes, for Discord and the terminal alike."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence

from bot.ui.translator import Translator, plain, quote
from core.concentration.rules import Table, Transcript
from core.contest.batch import Report
from core.contest.diagnosis.causes import Cause, Diagnosis, Divergence
from core.contest.diagnosis.crashes import Crash, Fault, Quote
from core.contest.diagnosis.model import UNSET, MoveResult
from core.contest.diagnosis.printout import CaseRun
from core.contest.diagnosis.traits import Contrast
from core.contest.files import Case
from core.contest.judge import Verdict, verdict_on
from core.contest.results import Learner, Result
from core.errors import Message

_COUNTS_SHOWN = 12
_CAUSES_SHOWN = 3
_MAX_LINE_LENGTH = 24
_MAX_ERROR_LENGTH = 120
_MAX_NAME_LENGTH = 200
_MAX_COUNTS_LENGTH = 40
# What a spreadsheet would run or convert: =1+1    @SUM(A1)    007    1-2    1e5    true
_UNSAFE_IN_SHEET = re.compile(r"\s*[-+=@－＋＝＠].*|0\d+|\d{12,}|\d+([-/:.eE]\d+)+|(?i:true|false)")


# One program.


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
        numbers=_spaced(first + second),
        right=_move_result(tr, divergence.right),
        wrong=_move_result(tr, divergence.wrong),
    )


def describe_move(tr: Translator, case: Case, table: Table) -> str:
    """Describe the latest move on the table."""
    player, (first, second), is_match = table.turns[-1]
    return tr(
        "score-replay-move",
        line=case.move_lines[len(table.turns) - 1],
        numbers=_spaced(first + second),
        player=player,
        first=table.rank(first),
        second=table.rank(second),
        result="match" if is_match else "miss",
    )


def running_counts(tr: Translator, table: Table) -> str:
    """Show the counts so far, cut short if there are very many players."""
    more = " …" if len(table.counts) > _COUNTS_SHOWN else ""
    return tr("score-counts", counts=_spaced(table.counts[:_COUNTS_SHOWN]) + more)


def trace(tr: Translator, case: Case) -> Iterator[str]:
    """Yield a line for each move of a case."""
    table = Table(case.transcript.deal, case.transcript.players)
    for number, move in enumerate(case.transcript.moves, 1):
        table.play(move)
        yield f"{number}. {describe_move(tr, case, table)} {running_counts(tr, table)}"


# Many cases, and many learners.


def summary(tr: Translator, report: Report) -> str:
    """Say how many learners, or how many cases, passed."""
    if len(report.learners) > 1:
        passed = sum(each.passed == len(each.results) for each in report.learners)
        return tr("score-class", learners=len(report.learners), passed=passed)
    results = report.rows
    failed = sum(result.has_failed for result in results)
    accepted = sum(result.verdict is Verdict.ACCEPTED for result in results)
    unjudged = "missing" if report.learners else "scored"
    counts = {"accepted": accepted, "failed": failed, unjudged: len(results) - failed - accepted}
    outcome = tr.list(tr(f"score-batch-{kind}", count=n) for kind, n in counts.items() if n)
    if report.is_all_fine:
        outcome = tr("score-batch-fine")
    return tr("score-batch", cases=len(results), outcome=outcome)


def verdict_label(tr: Translator, report: Report, result: Result) -> str:
    unjudged = "missing" if report.is_class else "scored"
    return tr(f"score-verdict-{'error' if result.error else result.verdict or unjudged}")


def case_table(tr: Translator, report: Report, counts_heading: str) -> str:
    rows = [[tr("score-column-case"), tr("score-column-result"), counts_heading]]
    for result in report.rows:
        name, verdict = plain(result.name, _MAX_NAME_LENGTH), verdict_label(tr, report, result)
        rows.append([name, verdict, plain(_spaced(result.counts), _MAX_COUNTS_LENGTH)])
    return aligned(rows)


def learner_row(tr: Translator, learner: Learner, shown: Callable[[str], str] = quote) -> str:
    """Return a learner's grade, followed by the notes on it."""
    return " · ".join([grade(tr, learner, shown), *notes(tr, learner)])


def grade(tr: Translator, learner: Learner, shown: Callable[[str], str] = quote) -> str:
    """Return a learner's name, score and leading cause."""
    score = f"{shown(learner.name)} {learner.passed}/{len(learner.results)}"
    return " · ".join([score, *_findings(tr, learner, limit=1)])


def class_csv(tr: Translator, report: Report) -> str:
    """Return a CSV with a row for each learner, and a column for each case."""
    cases = list({result.name: None for each in report.learners for result in each.results})
    heads = [tr(f"score-column-{name}") for name in ("learner", "passed", "cases", "causes")]
    rows: list[Sequence[object]] = [[*heads, *map(csv_cell, cases)]]
    for learner in report.learners:
        statuses = {result.name: verdict_label(tr, report, result) for result in learner.results}
        findings = "; ".join(_findings(tr, learner) + notes(tr, learner)).replace("`", "")
        score = [learner.passed, len(learner.results), csv_cell(findings)]
        rows.append([csv_cell(learner.name), *score, *(statuses.get(c, "") for c in cases)])
    return to_csv(rows)


def errors_and_notes(tr: Translator, report: Report) -> list[str]:
    """List each file's error, and then each file's notes."""
    found = [(result.name, result.error) for result in report.results if result.error]
    if report.is_class:
        wrong = (each for each in report.results if each.has_failed and not each.error)
        found += [(result.name, Message("score-expected-differs")) for result in wrong]
        refused = {name for name, _ in found}
        found += [
            (f"{learner.name}: {result.name}", result.error)
            for learner in report.learners
            for result in learner.results
            if result.error and result.name not in refused
        ]
    found += [(result.name, note) for result in report.results for note in result.notes]
    return [tr("text-in-file", name=name, text=tr.message(message)) for name, message in found]


def notes(tr: Translator, learner: Learner) -> list[str]:
    return [tr(note.kind, **note.arguments) for note in learner.notes]


def assumptions(tr: Translator, report: Report, limit: int | None = None) -> list[str]:
    """Say what was skipped, where a class's inputs came from, and which folders have no row."""
    named = {"score-sources": report.sources, "score-tests": report.tests}
    if report.sources == report.tests:
        named = {"score-sources-are-tests": report.sources}
    named = {"score-skipped": report.skipped, **named, "score-groups": report.groups}
    lines = [tr(key, names=tr.list(map(quote, each), limit)) for key, each in named.items() if each]
    if (learner := report.only_learner) and report.is_class and (learner.name or learner.notes):
        lines.append(learner_row(tr, learner))
    return lines


def learner_divergence(tr: Translator, learner: Learner) -> list[str]:
    """Say in which case and at which move a learner's program first goes wrong, if known."""
    if not (found := learner.diagnosis.divergence):
        return []
    text = describe_divergence(tr, learner.runs[found.run].case, found)
    return [tr("score-divergence-in", name=learner.judged[found.run].name, text=text)]


# Tables.


def aligned(rows: Sequence[Sequence[str]]) -> str:
    """Pad the cells into columns, counting a wide character as two."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    padded = ([c + " " * (widths[n] - _width(c)) for n, c in enumerate(row)] for row in rows)
    return "\n".join("  ".join(cells).rstrip() for cells in padded)


def to_csv(rows: Iterable[Iterable[object]]) -> str:
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    return file.getvalue()


def csv_cell(cell: str) -> str:
    """Escape a CSV cell that a spreadsheet would run or convert."""
    cell = plain(cell, 10 * _MAX_NAME_LENGTH)
    return f"'{cell}" if _UNSAFE_IN_SHEET.fullmatch(cell) else cell


def _phrase(tr: Translator, cause: Cause) -> str:
    return tr(f"score-cause-{cause.name}")


def _move_result(tr: Translator, result: MoveResult | None) -> str:
    if result is None:
        return tr("score-outcome-none")
    key = "score-outcome-unset" if result.cards == UNSET else "score-outcome"
    cards = plain(result.cards, _MAX_LINE_LENGTH)
    return tr(key, player=result.player, match=int(result.is_match), cards=cards)


def _findings(tr: Translator, learner: Learner, limit: int | None = None) -> list[str]:
    findings = [short_cause(tr, cause) for cause in learner.diagnosis.causes[:limit]]
    if not learner.diagnosis.lead and learner.passed < len(learner.judged):
        findings = [tr("score-no-diagnosis"), *findings]
    if learner.missing:
        findings.append(tr("score-batch-missing", count=learner.missing))
    return findings


def _spaced(numbers: Sequence[int]) -> str:
    return " ".join(map(str, numbers))


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)
