"""Sentences and files about cases and classes, for Discord and the terminal alike."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache

from bot.features.score.feedback import findings
from bot.ui.translator import Translator, plain
from core.archive import safe_path
from core.concentration.rules import Table
from core.contest.files import Case, write_output
from core.contest.judge import Verdict
from core.contest.results import GradedSet, NotGraded, Report, Result
from core.errors import Message
from core.items import group_by

_COUNTS_SHOWN = 12
_MAX_NAME_LENGTH = 200
_MAX_COUNTS_LENGTH = 40
_MAX_VERDICTS_IN_SHEET = 200_000
"""Beyond this, a column for each case could make the sheet too large to upload."""
# What a spreadsheet would run or convert: =1+1    @SUM(A1)    007    1-2    1e5    true
_UNSAFE_IN_SHEET = re.compile(r"(?si)\s*[-+=@－＋＝＠].*|0\d+|\d{12,}|\d+([-/:.e]\d+)+|true|false")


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


# Many cases, and many sets of outputs.


def summary(tr: Translator, report: Report) -> str:
    """Say how many sets, or how many cases, passed."""
    if report.has_sets and not report.only_row:
        passed = sum(each.passed == each.size for each in report.rows)
        return tr("score-sets", sets=len(report.rows), passed=passed)
    results = cases_shown(report)
    failed = sum(result.has_failed for result in results)
    accepted = sum(result.verdict is Verdict.ACCEPTED for result in results)
    unjudged = "missing" if report.rows else "scored"
    counts = {"accepted": accepted, "failed": failed, unjudged: len(results) - failed - accepted}
    outcome = tr.list(tr(f"score-batch-{kind}", count=n) for kind, n in counts.items() if n)
    if is_all_fine(report):
        outcome = tr("score-batch-fine")
    return tr("score-batch", cases=len(results), outcome=outcome)


def is_all_fine(report: Report) -> bool:
    """Return whether every case was accepted and valid, and only a README was passed over."""
    is_complete = report.rows and not any(each.missing for each in report.rows)
    is_skipped = any("readme" not in each.name.lower() for each in report.not_graded)
    has_notes = any(each.notes for each in report.results)
    return bool(is_complete) and not (report.has_failed or has_notes or is_skipped)


def cases_shown(report: Report) -> list[Result]:
    """Return each case with the only row's output, and never the tests' own answer instead."""
    only = report.has_sets and report.only_row
    return [*{**only.cases, **only.answered}.values()] if only else report.results


def verdict_label(tr: Translator, report: Report, result: Result) -> str:
    unjudged = "missing" if report.has_sets else "scored"
    return tr(f"score-verdict-{'error' if result.error else result.verdict or unjudged}")


def case_table(tr: Translator, report: Report, counts_heading: str) -> str:
    rows = [[*columns(tr, "case result"), counts_heading]]
    for result in cases_shown(report):
        name, verdict = plain(result.name, _MAX_NAME_LENGTH), verdict_label(tr, report, result)
        rows.append([name, verdict, plain(_spaced(result.counts), _MAX_COUNTS_LENGTH)])
    return aligned(rows)


def quoted_path(path: str) -> str:
    """Quote a path whole, since a download's names may differ only at their ends."""
    return f"`{plain(path, _MAX_NAME_LENGTH) or './'}`"


def row(tr: Translator, graded: GradedSet, shown: Callable[[str], str] = quoted_path) -> str:
    """Return a set's name, score and causes."""
    score = f"{shown(graded.name)} {graded.passed}/{graded.size}"
    return " · ".join([score, *_remarks(tr, graded)])


def sheet(tr: Translator, report: Report) -> str:
    """Return a CSV with a row for each set, and then one for whatever may have been work too."""
    cases = [each.name for each in report.results if each.case]
    cases = cases if len(cases) * len(report.rows) <= _MAX_VERDICTS_IN_SHEET else []
    lines: list[Sequence[object]] = [[*columns(tr, "learner passed cases causes"), *cases]]
    missing = tr("score-verdict-missing")
    for graded in report.rows:
        labels = {r.name: verdict_label(tr, report, r) for r in graded.answered.values()}
        score = [graded.passed, graded.size, "; ".join(_remarks(tr, graded))]
        lines.append([graded.name, *score, *(labels.get(each, missing) for each in cases)])
    left = (each for each in report.not_graded if each.may_be_work)
    return to_csv([*lines, *([name, "", "", tr.message(reason)] for name, reason in left)])


def errors_and_notes(tr: Translator, report: Report) -> list[str]:
    """List each file's error, and then the notes."""
    found = [(result.name, result.error) for result in report.results if result.error]
    if report.has_sets:
        wrong = (each for each in report.results if each.has_failed and not each.error)
        found += [(result.name, Message("score-expected-differs")) for result in wrong]
        for graded in report.rows:
            own = (each for given, each in graded.answered.items() if not graded.cases[given].error)
            found += [(f"{graded.name}: {each.name}", each.error) for each in own if each.error]
    found += [(result.name, note) for result in report.results for note in result.notes]
    lines = [tr("text-in-file", name=name, text=tr.message(message)) for name, message in found]
    return [*lines, *map(tr.message, report.notes)]


def not_graded(tr: Translator, left: Iterable[NotGraded], limit: int | None = None) -> list[str]:
    """List what has no row, in one line for each reason."""
    reasons = group_by(lambda each: tr(each.reason.kind, **each.reason.arguments), left)
    names = {why: [quoted_path(each.name) for each in held] for why, held in reasons.items()}
    return [tr("score-why", names=tr.list(each, limit), reason=why) for why, each in names.items()]


# Files and tables.


def output_files(results: Iterable[Result]) -> dict[str, str]:
    """Return the right output of each scored case, under a name that is safe to unpack."""
    files: dict[str, str] = {}
    for number, result in enumerate(results, 1):
        if result.counts:
            stem = re.sub(r"(?i)\.(in|txt)$", "", safe_path(result.name))
            while f"{stem}.out" in files:
                stem += f"_{number}"
            files[f"{stem}.out"] = write_output(result.counts)
    return files


def aligned(rows: Sequence[Sequence[str]]) -> str:
    """Pad the cells into columns, counting a wide character as two."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    padded = ([c + " " * (widths[n] - _width(c)) for n, c in enumerate(row)] for row in rows)
    return "\n".join("  ".join(cells).rstrip() for cells in padded)


def columns(tr: Translator, names: str) -> list[str]:
    return [tr(f"score-column-{name}") for name in names.split()]


def to_csv(rows: Iterable[Iterable[object]]) -> str:
    """Return the rows as CSV, with each text escaped that a spreadsheet would run or convert."""
    file = io.StringIO()
    csv.writer(file).writerows([_escaped(c) if isinstance(c, str) else c for c in r] for r in rows)
    return file.getvalue()


@lru_cache(maxsize=64)  # A sheet has thousands of each verdict.
def _escaped(cell: str) -> str:
    cell = re.sub(r"[^`\n]+", lambda part: plain(part[0], 10 * _MAX_NAME_LENGTH), cell)
    return f"'{cell}" if _UNSAFE_IN_SHEET.fullmatch(cell) else cell


def _remarks(tr: Translator, graded: GradedSet) -> list[str]:
    missing = [tr("score-batch-missing", count=graded.missing)] if graded.missing else []
    return [*findings(tr, graded.diagnosis), *missing, *(tr(each.kind) for each in graded.notes)]


def _spaced(numbers: Sequence[int]) -> str:
    return " ".join(map(str, numbers))


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)
