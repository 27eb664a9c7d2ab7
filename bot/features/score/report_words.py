"""What is said about many cases and many learners, in Discord and in the terminal alike."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Sequence

from bot.features.score import words
from bot.locales import Say, plain, quote
from core.contest.batch import Report
from core.contest.judge import Verdict
from core.contest.results import Learner, Result
from core.errors import Remark

_LONGEST_NAME = 200
_LONGEST_COUNTS = 40
# What a spreadsheet would run or convert: =1+1    @SUM(A1)    007    1-2    1e5    true
_NOT_KEPT_AS_TEXT = re.compile(
    r"\s*[-+=@－＋＝＠].*|0\d+|\d{12,}|\d+([-/:.eE]\d+)+|(?i:true|false)"
)


def summary(say: Say, report: Report) -> str:
    if len(report.learners) > 1:
        passed = sum(each.passed == len(each.results) for each in report.learners)
        return say("score-class", learners=len(report.learners), passed=passed)
    results = report.rows
    failed = sum(result.has_failed for result in results)
    accepted = sum(result.verdict is Verdict.ACCEPTED for result in results)
    unjudged = "missing" if report.learners else "scored"
    counts = {"accepted": accepted, "failed": failed, unjudged: len(results) - failed - accepted}
    outcome = say.list(say(f"score-batch-{kind}", count=n) for kind, n in counts.items() if n)
    if report.is_all_fine:
        outcome = say("score-batch-fine")
    return say("score-batch", cases=len(results), outcome=outcome)


def status(say: Say, report: Report, result: Result) -> str:
    unjudged = "missing" if report.is_class else "scored"
    return say(f"score-verdict-{'error' if result.error else result.verdict or unjudged}")


def case_table(say: Say, report: Report, counts_heading: str) -> str:
    rows = [[say("score-column-case"), say("score-column-result"), counts_heading]]
    for result in report.rows:
        counts = plain(words.spaced(result.counts), _LONGEST_COUNTS)
        rows.append([plain(result.name, _LONGEST_NAME), status(say, report, result), counts])
    return aligned(rows)


def aligned(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(
            cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)
        ).rstrip()
        for row in rows
    )


def learner_row(say: Say, learner: Learner, shown: Callable[[str], str] = quote) -> str:
    return " · ".join([grade(say, learner, shown), *notes(say, learner)])


def grade(say: Say, learner: Learner, shown: Callable[[str], str] = quote) -> str:
    score = f"{shown(learner.name)} {learner.passed}/{len(learner.results)}"
    return " · ".join([score, *_findings(say, learner, most=1)])


def class_csv(say: Say, report: Report) -> str:
    """A row for each learner, and a column for each case."""
    cases = list({result.name: None for each in report.learners for result in each.results})
    heads = [say(f"score-column-{name}") for name in ("learner", "passed", "cases", "causes")]
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow([*heads, *map(as_text, cases)])
    for learner in report.learners:
        statuses = {result.name: status(say, report, result) for result in learner.results}
        findings = "; ".join(_findings(say, learner) + notes(say, learner)).replace("`", "")
        score = [learner.passed, len(learner.results), as_text(findings)]
        writer.writerow([as_text(learner.name), *score, *(statuses.get(c, "") for c in cases)])
    return file.getvalue()


def remarks(say: Say, report: Report) -> list[str]:
    """Errors first, then notes."""
    found = [(result.name, result.error) for result in report.results if result.error]
    if report.is_class:
        wrong = (each for each in report.results if each.has_failed and not each.error)
        found += [(result.name, Remark("score-expected-differs")) for result in wrong]
        refused = {name for name, _ in found}
        found += [
            (f"{learner.name}: {result.name}", result.error)
            for learner in report.learners
            for result in learner.results
            if result.error and result.name not in refused
        ]
    found += [(result.name, note) for result in report.results for note in result.notes]
    return [say("text-in-file", name=name, text=say.remark(remark)) for name, remark in found]


def notes(say: Say, learner: Learner) -> list[str]:
    return [say(note.kind, **note.facts) for note in learner.notes]


def sources(say: Say, report: Report, most: int | None = None) -> list[str]:
    """Where a class's inputs came from, and which folders have no row."""
    named = {"score-sources": report.sources, "score-tests": report.tests}
    if report.sources == report.tests:
        named = {"score-sources-are-tests": report.sources}
    named["score-groups"] = report.groups
    lines = [
        say(key, names=say.list(map(quote, each), most)) for key, each in named.items() if each
    ]
    if (learner := report.only_learner) and report.is_class and (learner.name or learner.notes):
        lines.append(learner_row(say, learner))
    return lines


def skipped(say: Say, paths: Sequence[str], most: int | None = None) -> list[str]:
    return [say("score-skipped", names=say.list(map(quote, paths), most))] if paths else []


def slip(say: Say, learner: Learner) -> list[str]:
    if not (found := learner.diagnosis.slip):
        return []
    result, trial = learner.judged[found.trial], learner.trials[found.trial]
    return [
        say("score-slip-in", name=result.name, text=words.describe_slip(say, trial.case, found))
    ]


def _findings(say: Say, learner: Learner, most: int | None = None) -> list[str]:
    findings = [words.short_cause(say, cause) for cause in learner.diagnosis.causes[:most]]
    if not learner.diagnosis.lead and learner.passed < len(learner.judged):
        findings = [say("score-no-diagnosis"), *findings]
    if learner.missing:
        findings.append(say("score-batch-missing", count=learner.missing))
    return findings


def as_text(cell: str) -> str:
    cell = plain(cell, 10 * _LONGEST_NAME)
    return f"'{cell}" if _NOT_KEPT_AS_TEXT.fullmatch(cell) else cell


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)
