"""What `masume judge` prints: a program's report, a class's rows, JSON and CSV."""

import csv
import io
import re
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from bot.features.score import feedback, words
from bot.runtime.language import Language
from bot.terminal.judge.examination import MAX_MEMORY, Error, Judged
from bot.terminal.judge.processes import MAX_OUTPUT
from bot.terminal.judge.sources import Entry
from bot.terminal.scoring import causes_as_json
from bot.terminal.streams import shown_name, tr
from bot.ui.translator import Translator, plain
from core.concentration.rules import Table
from core.contest.examining.search import Observation, SearchResult
from core.contest.files import write_case, write_output
from core.contest.judge import Verdict
from core.errors import Message
from core.text import MIB

_COLUMNS = "learner", "passed", "cases", "result", "causes", "file", "smallest"
_LINES_SHOWN, _MAX_LINE_LENGTH, _MAX_ERROR_LENGTH = 14, 50, 200
_NOT_JUDGED = "not-judged"


class Row(NamedTuple):
    """One learner's result, or the reason why they were not judged."""

    entry: Entry
    cases: int
    outcome: Judged | Message

    @property
    def findings(self) -> SearchResult | None:
        return self.outcome.findings if isinstance(self.outcome, Judged) else None

    @property
    def passed(self) -> int:
        return self.findings.passed if self.findings else 0

    @property
    def verdict(self) -> str:
        return self.findings.verdict if self.findings else _NOT_JUDGED

    @property
    def is_accepted(self) -> bool:
        return self.verdict is Verdict.ACCEPTED


def in_words(judged: Judged, name: str, seed: int, seconds: float) -> Iterator[str]:
    """Yield one program's report as paragraphs, the most useful first."""
    findings, error = judged
    runs, diagnosis, verdict = findings.runs, findings.diagnosis, findings.verdict
    if verdict is Verdict.COMPILE_ERROR and error:
        yield tr("score-verdict-compile-error")
        yield _error(error, name)
        return
    yield f"{tr(f'score-verdict-{verdict}')} · {_tally(findings, seed)}"
    if not (smallest := findings.smallest):
        return
    if verdict.severity > Verdict.CRASH.severity:
        limits = {"output": MAX_OUTPUT // MIB, "memory": MAX_MEMORY // MIB}
        yield tr(f"judge-{verdict}", seconds=f"{seconds:g}", **limits)
    if headline := feedback.headline(tr, runs, diagnosis):
        yield "\n".join([headline, *feedback.advice(tr, runs, diagnosis)])
    if error:
        yield _error(error, name)
    if re.search("(?i)permission denied|not permitted", smallest.ending.errors):
        yield tr("judge-refused")
    yield f"{tr('judge-smallest', moves=len(smallest.game.moves))}\n{_game(smallest)}"
    yield _outputs(smallest, findings.again)
    if (divergence := diagnosis.divergence) and runs[divergence.run] is smallest.run:
        yield feedback.describe_divergence(tr, smallest.run.case, divergence)
    if findings.contrast:
        yield feedback.contrast(tr, findings.contrast)
    if diagnosis.possible or not (error or diagnosis.lead):
        yield from feedback.doubt(tr, len(runs), diagnosis)


def as_json(judged: Judged) -> dict[str, object]:
    findings, error = judged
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
    if findings.contrast:
        found["in_common"] = {trait.name: trait.least for trait in findings.contrast.traits}
    if error:
        line, source = error.quote or (None, None)
        found["error"] = {"message": error.message, "line": line, "source": source}
    return found


def row_as_json(row: Row) -> dict[str, object]:
    named = {"name": row.entry.name, "file": row.entry.path}
    if isinstance(row.outcome, Judged):
        return {**named, **as_json(row.outcome)}
    unjudged = {"verdict": row.verdict, "passed": 0, "cases": row.cases, "causes": []}
    return {**named, **unjudged, "notes": [tr.message(row.outcome)]}


def rows(every: Sequence[Row]) -> str:
    """Return a class's results as a table for the terminal."""
    table = [
        [shown_name(row.entry.name), f"{row.passed}/{row.cases}", *_result(row)] for row in every
    ]
    return words.aligned(table)


def class_summary(every: Sequence[Row], seed: int, written_to: Path | None) -> str:
    lines = [tr("score-class", learners=len(every), passed=sum(r.is_accepted for r in every))]
    if written_to:
        lines.append(tr("judge-wrote-csv", name=str(written_to)))
    return "\n".join([*lines, tr("judge-class-next", seed=seed)])


def sheet(every: Sequence[Row]) -> str:
    """Return a class's results as CSV."""
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(_headers(tr))
    for row in every:
        verdict, cause = _result(row)
        texts = row.entry.name, cause.replace("`", ""), row.entry.path or ""
        name, cause, path = map(words.csv_cell, texts)
        smallest = row.findings and row.verdict != Verdict.COMPILE_ERROR and row.findings.smallest
        game = write_case(smallest.game) if smallest else ""
        writer.writerow([name, row.passed, row.cases, verdict, cause, path, game])
    return file.getvalue()


def is_sheet(data: bytes) -> bool:
    """Return whether a file starts like one that `sheet` wrote, in any language."""
    first_lines = (
        ",".join(_headers(Translator(each))).encode("utf-8-sig") + b"\r\n" for each in Language
    )
    return data.startswith(tuple(first_lines))


def _headers(tr: Translator) -> list[str]:
    return [tr(f"score-column-{name}") for name in _COLUMNS]


def _result(row: Row) -> tuple[str, str]:
    """Return a row's verdict, and the most useful thing that is known about its cause."""
    verdict = tr(f"score-verdict-{row.verdict}")
    if isinstance(row.outcome, Message):
        return verdict, tr.message(row.outcome)
    findings, error = row.outcome
    known = []
    if (lead := findings.diagnosis.lead) and findings.verdict is not Verdict.COMPILE_ERROR:
        known.append(feedback.short_cause(tr, lead))
    elif findings.contrast:
        known.append(tr("judge-fails-with", traits=feedback.traits(tr, findings.contrast)))
    if error and error.quote and not findings.diagnosis.mistake:
        known.append(
            tr(
                "text-at-line",
                line=error.quote.number,
                text=plain(error.quote.text, _MAX_LINE_LENGTH),
            )
        )
    return verdict, " · ".join(known)


def _tally(findings: SearchResult, seed: int) -> str:
    parts = [tr("judge-passed", passed=findings.passed, cases=findings.cases, seed=seed)]
    if unrun := findings.cases - findings.verdicts.total():
        parts.append(tr("judge-not-run", count=unrun))
    return " · ".join(parts)


def _error(error: Error, name: str) -> str:
    lines = [plain(line, _MAX_ERROR_LENGTH) for line in error.message.splitlines()[:_LINES_SHOWN]]
    if error.quote:
        source = plain(error.quote.text.expandtabs(1), _MAX_ERROR_LENGTH)
        lines = [tr("judge-line", name=name, line=error.quote.number), f"    {source}", *lines]
    return "\n".join(lines)


def _game(observed: Observation) -> str:
    """Return the input, with what each line means beside it."""
    game = observed.game
    notes = [tr("judge-header"), tr("judge-table"), *[""] * (len(game.deal) - 1), "L"]
    table = Table(game.deal, game.players)
    for move in game.moves:
        table.play(move)
        player, (first, second), is_match = table.turns[-1]
        ranks = {"first": table.rank(first), "second": table.rank(second)}
        notes.append(tr("judge-move", player=player, match=int(is_match), **ranks))
    lines = write_case(game).splitlines()
    return _indented(
        [[line, note and f"← {note}"] for line, note in zip(lines, notes, strict=True)]
    )


def _outputs(observed: Observation, again: Observation | None) -> str:
    """Return the right output and the program's own, side by side."""
    columns = [[tr("score-column-counts"), *observed.run.right]]
    for key, each in ("judge-yours", observed), ("judge-yours-again", again):
        if each:
            columns.append([tr(key), *_printed(each)])
    height = max(map(len, columns))
    return _indented([*zip(*(each + [""] * (height - len(each)) for each in columns), strict=True)])


def _printed(observed: Observation) -> list[str]:
    lines = observed.ending.output.splitlines()
    shown = [feedback.show_spaces(plain(each, _MAX_LINE_LENGTH)) for each in lines[:_LINES_SHOWN]]
    if len(lines) > _LINES_SHOWN:
        shown.append("…")
    if observed.verdict.severity >= Verdict.CRASH.severity:
        shown.append(f"({tr(f'score-verdict-{observed.verdict}')})")
    return shown or [f"({tr('score-nothing')})"]


def _indented(table: Sequence[Sequence[str]]) -> str:
    return textwrap.indent(words.aligned(table), "    ")
