"""Many cases: one learner's, or a class's."""

from collections.abc import Sequence
from itertools import accumulate

from bot import ui
from bot.features.score import report_words, words
from bot.features.score.screens.controls import next_steps, replay_at_button
from bot.locales import Say, plain
from bot.ui import Accent, File, Part, Screen
from core.contest.batch import Report
from core.contest.results import Learner, Result

_ROOM = ui.MAX_TEXT - 200
_CASES_SHOWN = 10
_CASES_BESIDE_A_CAUSE = 3
_LEARNERS_SHOWN = 50
_REMARKS_SHOWN = 4
_LONGEST_NAME = 28


def report(
    say: Say, key: str, scored: Report, outputs: bytes | None, notes: Sequence[str] = ()
) -> Screen:
    """If a move is named, its case is kept under `key`."""
    summary, learner = report_words.summary(say, scored), scored.only_learner
    is_class = len(scored.learners) > 1
    head = _diagnosis(say, learner, summary) if learner else [ui.heading(summary)]
    if is_class:
        rows = [_learner(say, each) for each in scored.learners]
    else:
        rows = [_row(say, scored, each) for each in sorted(scored.rows, key=_is_fine)]
    remarks = report_words.remarks(say, scored)
    tail = [*remarks[:_REMARKS_SHOWN], *report_words.skipped(say, scored.skipped, _REMARKS_SHOWN)]
    tail += [*report_words.sources(say, scored, _REMARKS_SHOWN), *notes]
    room = _ROOM - sum(map(len, [*head, *tail]))
    most = _CASES_BESIDE_A_CAUSE if learner and learner.diagnosis.causes else _CASES_SHOWN
    shown = _as_many_as_fit(rows[: _LEARNERS_SHOWN if is_class else most], room)

    files: list[Part] = []
    if len(shown) < len(rows) or max(len(remarks), len(scored.skipped)) > _REMARKS_SHOWN:
        table = report_words.case_table(say, scored, say("score-column-counts"))
        unformatted = (report_words.learner_row(say, each) for each in scored.learners)
        listing = "\n".join(unformatted) if is_class else table
        rest = [*report_words.skipped(say, scored.skipped), *report_words.sources(say, scored)]
        whole = "\n".join([listing, "", *remarks, *rest])
        files = [ui.small(say("score-more-in-file")), File.for_reading("report.txt", whole)]
    if is_class:
        files.append(File.for_reading("results.csv", report_words.class_csv(say, scored)))
    elif outputs and not scored.is_class:
        files.append(File("outputs.zip", outputs))
    accent = Accent.WARNING if scored.has_failed or remarks else Accent.NEUTRAL
    return ui.screen(
        *head,
        *shown,
        *tail,
        *files,
        *(_controls(say, key, learner) if learner else []),
        accent=Accent.GOOD if scored.is_all_fine else accent,
    )


def _diagnosis(say: Say, learner: Learner, summary: str) -> list[str]:
    diagnosis, trials = learner.diagnosis, learner.trials
    headline = words.headline(say, trials, diagnosis)
    outlook = "score-press-test" if learner.may_fail_probe else "score-no-suspect"
    return [
        ui.heading(headline or summary),
        *words.advice(say, trials, diagnosis),
        *report_words.slip(say, learner),
        *words.doubt(say, len(trials), diagnosis),
        *([words.contrast(say, learner.contrast)] if learner.contrast else []),
        *([] if diagnosis.is_settled else [say(outlook)]),
        *([f"**{summary}**"] if headline else []),
    ]


def _controls(say: Say, key: str, learner: Learner) -> list[Part]:
    if learner.passed == len(learner.judged):
        return []
    slip = learner.diagnosis.slip
    return [
        ui.row(slip and replay_at_button(say, key, slip.move)),
        next_steps(say, learner.diagnosis) if learner.may_fail_probe else None,
    ]


def _learner(say: Say, learner: Learner) -> str:
    row, notes = report_words.grade(say, learner), report_words.notes(say, learner)
    return f"{row}\n{ui.small(' · '.join(notes))}" if notes else row


def _row(say: Say, scored: Report, result: Result) -> str:
    """Plain text wraps on a phone, where a table would be cut off."""
    name = (
        result.name if len(result.name) <= _LONGEST_NAME else "…" + result.name[1 - _LONGEST_NAME :]
    )
    row = f"`{plain(name, _LONGEST_NAME)}` {report_words.status(say, scored, result)}"
    if scored.learners or not result.counts:
        return row
    return f"{row} · {say('score-right', output=words.output(say, [*map(str, result.counts)]))}"


def _is_fine(result: Result) -> tuple[bool, bool]:
    return not result.has_failed, result.trial is not None


def _as_many_as_fit(lines: Sequence[str], room: int) -> list[str]:
    totals = accumulate(len(line) + 1 for line in lines)
    return [line for line, total in zip(lines, totals, strict=True) if total <= room]
