"""What `masume judge` prints: a program's report, a class's rows, JSON and CSV."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from bot.features.score import feedback, words
from bot.runtime.language import Language
from bot.terminal.files import shown_name
from bot.terminal.judge.examination import MAX_MEMORY, Judge, Judged
from bot.terminal.judge.processes import MAX_OUTPUT
from bot.terminal.judge.sources import Entry
from bot.terminal.options import tr
from bot.terminal.scoring import causes_as_json
from bot.ui.translator import Translator, plain
from core.concentration.rules import Transcript
from core.contest.diagnosis.crashes import Crash, Quote
from core.contest.diagnosis.search import Findings, Observation
from core.contest.files import write_case, write_output
from core.contest.judge import Verdict
from core.text import MIB

_FEEDBACK_MARK = "masume judge:"
_COLUMNS = "learner passed cases result causes file smallest"
_LINES_SHOWN, _MAX_LINE_LENGTH, _MAX_ERROR_LENGTH = 14, 50, 200
_MISTAKES_SHOWN = 10

Rows = Sequence[tuple[Entry, Judged]]


def in_words(judge: Judge, judged: Judged, name: str) -> Iterator[str]:
    """Yield one program's report as paragraphs, the most useful first."""
    findings, verdict = judged.findings, judged.findings.verdict
    diagnosis, smallest, label = findings.diagnosis, findings.smallest, _label(verdict)
    has_run = verdict.severity < Verdict.COMPILE_ERROR.severity
    yield f"{label} · {_tally(findings, judge.seed)}" if has_run else label
    if judged.refusal:
        yield tr.message(judged.refusal)
    if has_run and verdict.severity > Verdict.CRASH.severity:
        limits = {"output": MAX_OUTPUT // MIB, "memory": MAX_MEMORY // MIB}
        yield tr(f"judge-{verdict}", seconds=f"{judge.seconds:g}", **limits)
    yield from feedback.explanation(tr, diagnosis)
    if judged.error:
        yield _error(judged.error, judged.quote, name)
    if not smallest:
        return
    if re.search("(?i)permission denied|not permitted", smallest.ending.errors):
        yield tr("judge-refused")
    if diagnosis.is_in_doubt and not judged.quote:
        yield " ".join(feedback.doubt(tr, diagnosis))
    is_shown = diagnosis.shown is not None and findings.runs[diagnosis.shown] is smallest.run
    yield f"{tr('judge-smallest')}\n" + _game(
        smallest.game, diagnosis.divergence if is_shown else None
    )
    yield _outputs(smallest, findings.again)


def to_hand_back(judge: Judge, entry: Entry, judged: Judged) -> str:
    """Return a learner's whole report, under a line that says whose it is."""
    path = shown_name(entry.path or entry.name)
    paragraphs = in_words(judge, judged, path.rpartition("/")[2])
    return "\n\n".join([f"{_FEEDBACK_MARK} {path}", *paragraphs]) + "\n"


def as_json(judged: Judged) -> dict[str, object]:
    findings = judged.findings
    found: dict[str, object] = {
        "verdict": findings.verdict,
        "passed": findings.passed,
        "cases": findings.cases,
        "causes": causes_as_json(findings.diagnosis),
    }
    if smallest := findings.smallest:
        found["smallest"] = {
            "input": write_case(smallest.game),
            "expected": write_output(smallest.run.case.counts),
            "output": smallest.ending.output,
        }
    if common := findings.diagnosis.contrast:
        found["in_common"] = {common.trait: common.least}
    if judged.error:
        line, source = judged.quote or (None, None)
        found["error"] = {"message": judged.error.message, "line": line, "source": source}
    if judged.refusal:
        found["notes"] = [tr.message(judged.refusal)]
    return found


def table(rows: Rows) -> str:
    """Return a class's results as a table for the terminal."""
    lines = []
    for entry, judged in rows:
        found = judged.findings
        score = f"{found.passed}/{found.cases}"
        lines.append([shown_name(entry.name), score, _label(found.verdict), _known(judged)])
    return words.aligned(lines)


def commonest(rows: Rows) -> list[str]:
    """List the class's commonest mistakes, with who made each."""
    makers = defaultdict(list)
    for entry, judged in rows:
        name = shown_name(entry.name)
        for cause in judged.findings.diagnosis.to_fix:
            who = name if cause.is_sure else tr("judge-probably", who=name)
            makers[feedback.phrase(tr, cause)].append(who)
    ranked = sorted(makers.items(), key=lambda item: -len(item[1]))[:_MISTAKES_SHOWN]
    lines = [tr("judge-made-by", cause=c, count=len(who), who=tr.list(who)) for c, who in ranked]
    return ["", tr("judge-commonest"), *lines] if lines else []


def sheet(rows: Rows) -> str:
    """Return a class's results as CSV."""
    lines: list[Sequence[object]] = [words.columns(tr, _COLUMNS)]
    for entry, judged in rows:
        found, causes = judged.findings, _known(judged)
        game = write_case(found.smallest.game) if found.smallest else ""
        score = found.passed, found.cases, _label(found.verdict)
        lines.append([entry.name, *score, causes, entry.path, game])
    return words.to_csv(lines)


def is_own(data: bytes) -> bool:
    """Return whether a file starts like a sheet or like feedback, in any language."""
    heads = (words.to_csv([words.columns(Translator(each), _COLUMNS)]) for each in Language)
    return data.startswith(tuple(each.encode("utf-8-sig") for each in (_FEEDBACK_MARK, *heads)))


def _label(verdict: Verdict) -> str:
    return tr(f"score-verdict-{verdict}")


def _known(judged: Judged) -> str:
    """Return, in one line, what is known of why a program failed."""
    diagnosis, quoted = judged.findings.diagnosis, judged.quote
    known = feedback.findings(tr, diagnosis)
    if quoted and not diagnosis.mistake:
        line = plain(feedback.source_line(quoted), _MAX_LINE_LENGTH)
        known.append(tr("text-at-line", line=quoted.number, text=line))
    return tr.message(judged.refusal) if judged.refusal else " · ".join(known)


def _tally(findings: Findings, seed: int) -> str:
    parts = [tr("judge-passed", passed=findings.passed, cases=findings.cases, seed=seed)]
    if unrun := findings.cases - findings.verdicts.total():
        parts.append(tr("judge-not-run", count=unrun))
    return " · ".join(parts)


def _error(error: Crash, quoted: Quote | None, name: str) -> str:
    lines = [plain(line, _MAX_ERROR_LENGTH) for line in error.message.splitlines()[:_LINES_SHOWN]]
    if quoted:
        where = tr("judge-line", name=name, line=quoted.number)
        lines = [where, f"    {feedback.source_line(quoted)}", *lines]
    return "\n".join(lines)


def _game(game: Transcript, divergence: int | None) -> str:
    """Return the input, with what each line means beside it."""
    moves = [*feedback.narration(tr, game)]
    if divergence:
        moves[divergence - 1] = tr("judge-goes-wrong", text=moves[divergence - 1])
    table = [tr("judge-table"), *[""] * (len(game.deal) - 1)]
    notes = [tr("judge-header"), *table, tr("judge-length"), *moves]
    lines = zip(write_case(game).splitlines(), notes, strict=True)
    return _indented([[line, note and f"← {note}"] for line, note in lines])


def _outputs(observed: Observation, again: Observation | None) -> str:
    """Return the right output and the program's own, side by side."""
    columns = [[tr("score-column-counts"), *observed.run.right]]
    for key, each in ("judge-yours", observed), ("judge-yours-again", again):
        if each:
            columns.append([tr(key), *_printed(each)])
    return _indented([*zip_longest(*columns, fillvalue="")])


def _printed(observed: Observation) -> list[str]:
    lines = observed.ending.output.splitlines()
    shown = [feedback.show_spaces(plain(each, _MAX_LINE_LENGTH)) for each in lines[:_LINES_SHOWN]]
    if len(lines) > _LINES_SHOWN:
        shown.append("…")
    if observed.verdict.severity >= Verdict.CRASH.severity:
        shown.append(f"({_label(observed.verdict)})")
    return shown or [f"({tr('score-nothing')})"]


def _indented(table: Sequence[Sequence[str]]) -> str:
    return textwrap.indent(words.aligned(table), "    ")
