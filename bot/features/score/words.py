"""Sentences about cases, programs and classes, for Discord and the terminal alike."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence

from bot.ui.translator import Translator, plain, quote
from core.concentration.rules import Table
from core.contest.batch import Report
from core.contest.diagnosis.causes import Cause, Diagnosis, Divergence
from core.contest.diagnosis.crashes import Crash, Fault, Quote
from core.contest.diagnosis.hypotheses import CaseRun
from core.contest.diagnosis.programs import UNSET, Outcome
from core.contest.diagnosis.traits import Contrast
from core.contest.files import Case
from core.contest.judge import Verdict, verdict_on
from core.contest.results import Learner, Result
from core.errors import Message

# What is said about one case and one program, in Discord and in the terminal alike.

COUNTS_SHOWN = 12
_CAUSES_SHOWN = 3
_LONGEST_LINE = 24
_LONGEST_ERROR = 120


def headline(tr: Translator, runs: Sequence[CaseRun], diagnosis: Diagnosis) -> str | None:
    """The cause, if one is known."""
    if not diagnosis.causes:
        return None
    if all(run.has_right_counts and not run.printout.crash for run in runs):
        return tr("score-counts-right")
    return about_program(tr, diagnosis.lead) if diagnosis.lead else tr("score-counts-wrong")


def about_program(tr: Translator, cause: Cause) -> str:
    key = "score-your-program" if cause.is_sure else "score-your-program-probably"
    return tr(key, cause=_phrase(tr, cause))


def advice(tr: Translator, runs: Sequence[CaseRun], diagnosis: Diagnosis) -> list[str]:
    """What to do about the headline, then about each other cause."""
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
    if diagnosis.is_settled:
        return []
    lines = [tr("score-cannot-tell", cases=cases)]
    if diagnosis.possible:
        lines += [
            tr("score-possible"),
            *(f"- {_phrase(tr, each)}" for each in diagnosis.possible),
        ]
    return ["\n".join(lines)]


def contrast(tr: Translator, found: Contrast) -> str:
    counts = {"failed": found.failed, "passed": found.passed, "alike": found.alike}
    return tr("score-contrast", traits=traits(tr, found), **counts)


def traits(tr: Translator, found: Contrast) -> str:
    phrases = (tr(f"score-trait-{name}", least=least) for name, least in found.traits)
    return tr("score-and").join(phrases)


def quotation(tr: Translator, quote: Quote) -> str:
    source = plain(quote.text.expandtabs(1), _LONGEST_ERROR)
    return tr("score-quote", line=quote.number, source=f"`{source}`")


def short_cause(tr: Translator, cause: Cause) -> str:
    phrase = _phrase(tr, cause)
    return phrase if cause.is_sure else tr("score-probably", cause=phrase)


def comparison(tr: Translator, run: CaseRun) -> list[str]:
    """The right output, and the learner's."""
    if verdict_on(run) is Verdict.ACCEPTED:
        return [tr("score-accepted")]
    printout, values = run.printout, run.printout.readings[0].values
    lines = [tr("score-right", output=output(tr, run.right))]
    if values or not printout.crash:
        lines.append(
            tr("score-yours", output=output(tr, values if printout.crash else printout.lines))
        )
    if printout.crash:
        lines.append(error(tr, printout.crash))
    if values != run.right and sorted(values) == sorted(run.right):
        lines.append(tr("score-reordered"))
    return lines


def error(tr: Translator, crash: Crash) -> str:
    return tr("score-error-message", output=f"`{plain(crash.message, _LONGEST_ERROR)}`")


def output(tr: Translator, lines: Sequence[str]) -> str:
    """On one line, with slashes for its line breaks. A long output is shown by its end."""
    if not any(lines):
        return tr("score-nothing")
    shown = [plain(line.replace("\x1b", "␛"), _LONGEST_LINE) for line in lines[-COUNTS_SHOWN:]]
    shown = [*map(spaces_shown, shown)]
    slash = "/" if "".join(shown).isdecimal() else " / "
    return f"`{slash.join(['…', *shown] if len(lines) > COUNTS_SHOWN else shown)}`"


def spaces_shown(line: str) -> str:
    return line if line == line.strip() else line.replace(" ", "␣")


def describe_divergence(tr: Translator, case: Case, divergence: Divergence) -> str:
    first, second = case.transcript.moves[divergence.move - 1]
    return tr(
        "score-slip",
        move=divergence.move,
        line=case.move_lines[divergence.move - 1],
        numbers=spaced(first + second),
        right=_outcome(tr, divergence.right),
        wrong=_outcome(tr, divergence.wrong),
    )


def describe_move(tr: Translator, case: Case, table: Table) -> str:
    """The latest move on the table."""
    player, (first, second), is_match = table.turns[-1]
    return tr(
        "score-replay-move",
        line=case.move_lines[len(table.turns) - 1],
        numbers=spaced(first + second),
        player=player,
        first=table.rank(first),
        second=table.rank(second),
        result="match" if is_match else "miss",
    )


def running_counts(tr: Translator, table: Table) -> str:
    """With very many players, every count on every line would dwarf the file."""
    more = " …" if len(table.counts) > COUNTS_SHOWN else ""
    return tr("score-counts", counts=spaced(table.counts[:COUNTS_SHOWN]) + more)


def trace(tr: Translator, case: Case) -> Iterator[str]:
    table = Table(case.transcript.deal, case.transcript.players)
    for number, move in enumerate(case.transcript.moves, 1):
        table.play(move)
        yield f"{number}. {describe_move(tr, case, table)} {running_counts(tr, table)}"


def spaced(numbers: Sequence[int]) -> str:
    return " ".join(map(str, numbers))


def _phrase(tr: Translator, cause: Cause) -> str:
    return tr(f"score-cause-{cause.name}")


def _outcome(tr: Translator, outcome: Outcome | None) -> str:
    if outcome is None:
        return tr("score-outcome-none")
    player, is_match, cards = outcome
    if cards == UNSET:
        return tr("score-outcome-unset", player=player, match=int(is_match))
    return tr(
        "score-outcome", player=player, match=int(is_match), cards=plain(cards, _LONGEST_LINE)
    )


# What is said about many cases and many learners, in Discord and in the terminal alike.

_LONGEST_NAME = 200
_LONGEST_COUNTS = 40
# What a spreadsheet would run or convert: =1+1    @SUM(A1)    007    1-2    1e5    true
_NOT_KEPT_AS_TEXT = re.compile(
    r"\s*[-+=@－＋＝＠].*|0\d+|\d{12,}|\d+([-/:.eE]\d+)+|(?i:true|false)"
)


def summary(tr: Translator, report: Report) -> str:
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


def status(tr: Translator, report: Report, result: Result) -> str:
    unjudged = "missing" if report.is_class else "scored"
    return tr(f"score-verdict-{'error' if result.error else result.verdict or unjudged}")


def case_table(tr: Translator, report: Report, counts_heading: str) -> str:
    rows = [[tr("score-column-case"), tr("score-column-result"), counts_heading]]
    for result in report.rows:
        counts = plain(spaced(result.counts), _LONGEST_COUNTS)
        rows.append([plain(result.name, _LONGEST_NAME), status(tr, report, result), counts])
    return aligned(rows)


def aligned(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(
            cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)
        ).rstrip()
        for row in rows
    )


def learner_row(tr: Translator, learner: Learner, shown: Callable[[str], str] = quote) -> str:
    return " · ".join([grade(tr, learner, shown), *notes(tr, learner)])


def grade(tr: Translator, learner: Learner, shown: Callable[[str], str] = quote) -> str:
    score = f"{shown(learner.name)} {learner.passed}/{len(learner.results)}"
    return " · ".join([score, *_findings(tr, learner, most=1)])


def class_csv(tr: Translator, report: Report) -> str:
    """A row for each learner, and a column for each case."""
    cases = list({result.name: None for each in report.learners for result in each.results})
    heads = [tr(f"score-column-{name}") for name in ("learner", "passed", "cases", "causes")]
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow([*heads, *map(as_text, cases)])
    for learner in report.learners:
        statuses = {result.name: status(tr, report, result) for result in learner.results}
        findings = "; ".join(_findings(tr, learner) + notes(tr, learner)).replace("`", "")
        score = [learner.passed, len(learner.results), as_text(findings)]
        writer.writerow([as_text(learner.name), *score, *(statuses.get(c, "") for c in cases)])
    return file.getvalue()


def messages(tr: Translator, report: Report) -> list[str]:
    """Errors first, then notes."""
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


def sources(tr: Translator, report: Report, most: int | None = None) -> list[str]:
    """Where a class's inputs came from, and which folders have no row."""
    named = {"score-sources": report.sources, "score-tests": report.tests}
    if report.sources == report.tests:
        named = {"score-sources-are-tests": report.sources}
    named["score-groups"] = report.groups
    lines = [tr(key, names=tr.list(map(quote, each), most)) for key, each in named.items() if each]
    if (learner := report.only_learner) and report.is_class and (learner.name or learner.notes):
        lines.append(learner_row(tr, learner))
    return lines


def skipped(tr: Translator, paths: Sequence[str], most: int | None = None) -> list[str]:
    return [tr("score-skipped", names=tr.list(map(quote, paths), most))] if paths else []


def divergence(tr: Translator, learner: Learner) -> list[str]:
    if not (found := learner.diagnosis.divergence):
        return []
    result, run = learner.judged[found.run], learner.runs[found.run]
    return [tr("score-slip-in", name=result.name, text=describe_divergence(tr, run.case, found))]


def _findings(tr: Translator, learner: Learner, most: int | None = None) -> list[str]:
    findings = [short_cause(tr, cause) for cause in learner.diagnosis.causes[:most]]
    if not learner.diagnosis.lead and learner.passed < len(learner.judged):
        findings = [tr("score-no-diagnosis"), *findings]
    if learner.missing:
        findings.append(tr("score-batch-missing", count=learner.missing))
    return findings


def as_text(cell: str) -> str:
    cell = plain(cell, 10 * _LONGEST_NAME)
    return f"'{cell}" if _NOT_KEPT_AS_TEXT.fullmatch(cell) else cell


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)
