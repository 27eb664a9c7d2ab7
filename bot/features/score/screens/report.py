"""Many cases: one learner's, or a class's."""

from collections.abc import Sequence
from itertools import accumulate

from bot.features.score import words
from bot.features.score.screens.case import next_steps, replay_at_button
from bot.ui import components as ui
from bot.ui.components import Accent, File, Part, Screen
from bot.ui.translator import Translator, plain
from core.contest.batch import Report
from core.contest.results import Learner, Result

_ROOM = ui.MAX_TEXT - 200
_CASES_SHOWN = 10
_CASES_BESIDE_A_CAUSE = 3
_LEARNERS_SHOWN = 50
_MESSAGES_SHOWN = 4
_LONGEST_NAME = 28


def report(
    tr: Translator, key: str, scored: Report, outputs: bytes | None, notes: Sequence[str] = ()
) -> Screen:
    """If a move is named, its case is kept under `key`."""
    summary, learner = words.summary(tr, scored), scored.only_learner
    is_class = len(scored.learners) > 1
    head = _diagnosis(tr, learner, summary) if learner else [ui.heading(summary)]
    if is_class:
        rows = [_learner(tr, each) for each in scored.learners]
    else:
        rows = [_row(tr, scored, each) for each in sorted(scored.rows, key=_is_fine)]
    messages = words.messages(tr, scored)
    tail = [*messages[:_MESSAGES_SHOWN], *words.skipped(tr, scored.skipped, _MESSAGES_SHOWN)]
    tail += [*words.sources(tr, scored, _MESSAGES_SHOWN), *notes]
    room = _ROOM - sum(map(len, [*head, *tail]))
    most = _CASES_BESIDE_A_CAUSE if learner and learner.diagnosis.causes else _CASES_SHOWN
    shown = _as_many_as_fit(rows[: _LEARNERS_SHOWN if is_class else most], room)

    files: list[Part] = []
    if len(shown) < len(rows) or max(len(messages), len(scored.skipped)) > _MESSAGES_SHOWN:
        table = words.case_table(tr, scored, tr("score-column-counts"))
        unformatted = (words.learner_row(tr, each) for each in scored.learners)
        listing = "\n".join(unformatted) if is_class else table
        rest = [*words.skipped(tr, scored.skipped), *words.sources(tr, scored)]
        whole = "\n".join([listing, "", *messages, *rest])
        files = [ui.small(tr("score-more-in-file")), File.for_reading("report.txt", whole)]
    if is_class:
        files.append(File.for_reading("results.csv", words.class_csv(tr, scored)))
    elif outputs and not scored.is_class:
        files.append(File("outputs.zip", outputs))
    accent = Accent.WARNING if scored.has_failed or messages else Accent.NEUTRAL
    return ui.screen(
        *head,
        *shown,
        *tail,
        *files,
        *(_controls(tr, key, learner) if learner else []),
        accent=Accent.GOOD if scored.is_all_fine else accent,
    )


def _diagnosis(tr: Translator, learner: Learner, summary: str) -> list[str]:
    diagnosis, runs = learner.diagnosis, learner.runs
    headline = words.headline(tr, runs, diagnosis)
    outlook = "score-press-test" if learner.may_fail_probe else "score-no-suspect"
    return [
        ui.heading(headline or summary),
        *words.advice(tr, runs, diagnosis),
        *words.divergence(tr, learner),
        *words.doubt(tr, len(runs), diagnosis),
        *([words.contrast(tr, learner.contrast)] if learner.contrast else []),
        *([] if diagnosis.is_settled else [tr(outlook)]),
        *([f"**{summary}**"] if headline else []),
    ]


def _controls(tr: Translator, key: str, learner: Learner) -> list[Part]:
    if learner.passed == len(learner.judged):
        return []
    divergence = learner.diagnosis.divergence
    return [
        ui.row(divergence and replay_at_button(tr, key, divergence.move)),
        next_steps(tr, learner.diagnosis) if learner.may_fail_probe else None,
    ]


def _learner(tr: Translator, learner: Learner) -> str:
    row, notes = words.grade(tr, learner), words.notes(tr, learner)
    return f"{row}\n{ui.small(' · '.join(notes))}" if notes else row


def _row(tr: Translator, scored: Report, result: Result) -> str:
    """Plain text wraps on a phone, where a table would be cut off."""
    name = (
        result.name if len(result.name) <= _LONGEST_NAME else "…" + result.name[1 - _LONGEST_NAME :]
    )
    row = f"`{plain(name, _LONGEST_NAME)}` {words.status(tr, scored, result)}"
    if scored.learners or not result.counts:
        return row
    return f"{row} · {tr('score-right', output=words.output(tr, [*map(str, result.counts)]))}"


def _is_fine(result: Result) -> tuple[bool, bool]:
    return not result.has_failed, result.run is not None


def _as_many_as_fit(lines: Sequence[str], room: int) -> list[str]:
    totals = accumulate(len(line) + 1 for line in lines)
    return [line for line, total in zip(lines, totals, strict=True) if total <= room]
