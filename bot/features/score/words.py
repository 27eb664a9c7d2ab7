"""Sentences about cases and classes, for Discord and the terminal alike."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence

from bot.features.score.feedback import short_cause
from bot.ui.translator import Translator, plain, quote
from core.concentration.rules import Table
from core.contest.batch import Report
from core.contest.files import Case
from core.contest.judge import Verdict
from core.contest.results import Learner, Result
from core.errors import Message

_COUNTS_SHOWN = 12
_MAX_NAME_LENGTH = 200
_MAX_COUNTS_LENGTH = 40
# What a spreadsheet would run or convert: =1+1    @SUM(A1)    007    1-2    1e5    true
_UNSAFE_IN_SHEET = re.compile(r"\s*[-+=@－＋＝＠].*|0\d+|\d{12,}|\d+([-/:.eE]\d+)+|(?i:true|false)")


# One case.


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
