"""The report on many cases: one learner's, or a class's."""

from collections.abc import Sequence
from itertools import accumulate

from bot.features.score import feedback, words
from bot.features.score.screens import verdict
from bot.ui import components as ui
from bot.ui.components import Accent, File, Part, Screen
from bot.ui.translator import Translator, plain
from core import archive
from core.contest.batch import Report, output_files
from core.contest.results import Learner, Result

_MAX_TEXT_LENGTH = ui.MAX_TEXT - 200
_CASES_SHOWN = 10
_CASES_BESIDE_A_CAUSE = 3
_LEARNERS_SHOWN = 50
_MESSAGES_SHOWN = 4
_MAX_NAME_LENGTH = 28


def report(tr: Translator, key: str, scored: Report, notes: Sequence[str]) -> Screen:
    """Show as much as fits, and attach the rest. The case to replay is kept under `key`."""
    summary, learner = words.summary(tr, scored), scored.only_learner
    is_class = len(scored.learners) > 1
    head = [ui.heading(summary)]
    if learner:
        names = [result.name for result in learner.judged]
        head = verdict.on_cases(tr, names, learner.runs, learner.diagnosis, summary)
    if is_class:
        rows = [_learner_row(tr, each) for each in scored.learners]
    else:
        worst_first = sorted(scored.rows, key=lambda row: (not row.has_failed, row.run is not None))
        rows = [_case_row(tr, scored, each) for each in worst_first]
    messages = words.errors_and_notes(tr, scored)
    tail = [*messages[:_MESSAGES_SHOWN], *words.assumptions(tr, scored, _MESSAGES_SHOWN), *notes]
    room = _MAX_TEXT_LENGTH - sum(map(len, [*head, *tail]))
    most = _CASES_BESIDE_A_CAUSE if learner and learner.diagnosis.causes else _CASES_SHOWN
    lengths = accumulate(len(row) + 1 for row in rows[: _LEARNERS_SHOWN if is_class else most])
    shown = rows[: sum(length <= room for length in lengths)]

    files: list[Part] = []
    if len(shown) < len(rows) or max(len(messages), len(scored.skipped)) > _MESSAGES_SHOWN:
        table = words.case_table(tr, scored, tr("score-column-counts"))
        unformatted = (words.learner_row(tr, each) for each in scored.learners)
        listing = "\n".join(unformatted) if is_class else table
        whole = "\n".join([listing, "", *messages, *words.assumptions(tr, scored)])
        files = [ui.small(tr("score-more-in-file")), File.for_reading("report.txt", whole)]
    if is_class:
        files.append(File.for_reading("results.csv", words.class_csv(tr, scored)))
    elif not scored.is_class and (outputs := output_files(scored.results)):
        files.append(File("outputs.zip", archive.pack(outputs)))
    accent = Accent.WARNING if scored.has_failed or messages else Accent.NEUTRAL
    return ui.screen(
        *head,
        *shown,
        *tail,
        *files,
        *(verdict.controls(tr, key, learner.runs, learner.diagnosis) if learner else []),
        accent=Accent.GOOD if scored.is_all_fine else accent,
    )


def _learner_row(tr: Translator, learner: Learner) -> str:
    row, notes = words.grade(tr, learner), words.notes(tr, learner)
    return f"{row}\n{ui.small(' · '.join(notes))}" if notes else row


def _case_row(tr: Translator, scored: Report, result: Result) -> str:
    # Plain text wraps on a phone, where a table would be cut off.
    name = result.name
    if len(name) > _MAX_NAME_LENGTH:
        name = "…" + name[1 - _MAX_NAME_LENGTH :]
    row = f"`{plain(name, _MAX_NAME_LENGTH)}` {words.verdict_label(tr, scored, result)}"
    if scored.learners or not result.counts:
        return row
    return f"{row} · {tr('score-right', output=feedback.output(tr, [*map(str, result.counts)]))}"
