"""The report on many cases: one set of outputs, or a class's."""

from collections.abc import Sequence
from itertools import accumulate

from bot.features.score import feedback, words
from bot.features.score.screens import verdict
from bot.features.score.screens.case import probe_button, replay_button
from bot.ui import components as ui
from bot.ui.translator import Translator, plain, quote
from core import archive
from core.contest.results import GradedSet, Report, Result
from core.items import Item

_MAX_TEXT_LENGTH = ui.MAX_TEXT - 200
_CASES_SHOWN = 10
_CASES_BESIDE_A_CAUSE = 3
_SETS_SHOWN = 50
_MESSAGES_SHOWN = 4
_NAMES_SHOWN = 5
_MAX_NAME_LENGTH = 28


def report(
    tr: Translator, key: str, scored: Report, notes: Sequence[str], sources: Sequence[Item]
) -> ui.Screen:
    """Show as much as fits, and attach the rest. The case to replay is kept under `key`."""
    summary, only = words.summary(tr, scored), scored.only_row
    is_class = scored.has_sets and not only
    head = _head(tr, only, summary, sources) if only else [ui.heading(summary)]
    if is_class:
        rows, most = [words.row(tr, each) for each in scored.rows], _SETS_SHOWN
    else:
        cases = words.cases_shown(scored)
        worst_first = sorted(cases, key=lambda r: (not r.has_failed, bool(r.run)))
        rows = [_case_row(tr, scored, each) for each in worst_first]
        most = _CASES_BESIDE_A_CAUSE if only and not only.is_all_right else _CASES_SHOWN
    messages = words.errors_and_notes(tr, scored)
    tail = [*messages[:_MESSAGES_SHOWN], *_not_graded(tr, scored)]
    if only and scored.has_sets and scored.not_graded:  # Say which of the files were graded.
        tail.insert(0, tr("score-graded", names=words.quoted_path(only.name)))
    room = _MAX_TEXT_LENGTH - sum(map(len, [*head, *notes]))
    shown_tail = _fitting(tail, room // 2)
    shown = _fitting(rows[:most], room - sum(map(len, shown_tail)))

    left, files = words.not_graded(tr, scored.not_graded), list[ui.Part]()
    is_cut = len(shown) < len(rows) or len(shown_tail) < len(tail)
    is_abridged = left != words.not_graded(tr, scored.not_graded, _NAMES_SHOWN)
    if is_cut or is_abridged or len(messages) > _MESSAGES_SHOWN:
        listing = rows if is_class else [words.case_table(tr, scored, tr("score-column-counts"))]
        whole = "\n".join([*listing, "", *messages, *left])
        files = [ui.small(tr("score-more-in-file")), ui.File.for_reading("report.txt", whole)]
    if is_class and scored.rows:
        files.append(ui.File.for_reading("results.csv", words.sheet(tr, scored)))
    elif not scored.has_sets and (outputs := words.output_files(scored.results)):
        files.append(ui.File("outputs.zip", archive.pack(outputs)))
    accent = ui.Accent.WARNING if scored.has_failed or messages else ui.Accent.NEUTRAL
    return ui.screen(
        *head,
        *shown,
        ui.divider() if is_class and shown and shown_tail else None,
        *shown_tail,
        *files,
        *notes,
        _controls(tr, key, only) if only and not only.is_all_right else None,
        accent=ui.Accent.GOOD if words.is_all_fine(scored) else accent,
    )


def _head(tr: Translator, graded: GradedSet, score: str, sources: Sequence[Item]) -> list[str]:
    """Say what is wrong with one program, show a case that it fails, and give its `score`."""
    diagnosis, names = graded.diagnosis, [quote(result.name) for result in graded.judged]
    runs, lines = graded.runs, verdict.head(tr, diagnosis, score)
    if failed := [n for n, result in enumerate(graded.judged) if result.has_failed]:
        shown = max(failed, key=lambda n: (bool(runs[n].printout.crash), n == diagnosis.shown))
        lines += [f"**{names[shown]}**", *verdict.comparison(tr, runs[shown], sources)]
        lines += feedback.evidence(tr, runs, diagnosis, () if shown == diagnosis.shown else names)
    lines += [tr("score-press-test")] if diagnosis.needs_probe else []
    return [*lines, f"**{score}**"] if diagnosis.causes else lines


def _controls(tr: Translator, key: str, graded: GradedSet) -> ui.Part:
    shown, move = graded.diagnosis.shown, graded.diagnosis.divergence
    replay = None if shown is None else replay_button(tr, key, graded.runs[shown].case, move)
    return ui.row(replay, probe_button(tr, is_advised=graded.diagnosis.needs_probe))


def _not_graded(tr: Translator, scored: Report) -> list[str]:
    """List what may have been someone's work, and then the other files in small print."""
    work = words.not_graded(tr, (it for it in scored.not_graded if it.may_be_work), _NAMES_SHOWN)
    rest = words.not_graded(tr, (x for x in scored.not_graded if not x.may_be_work), _NAMES_SHOWN)
    heading = [f"**{tr('score-not-graded')}**"] if work else []
    return [*heading, *work, *map(ui.small, rest)]


def _fitting(lines: list[str], room: int) -> list[str]:
    return lines[: sum(length <= room for length in accumulate(len(line) + 1 for line in lines))]


def _case_row(tr: Translator, scored: Report, result: Result) -> str:
    # Plain text wraps on a phone, where a table would be cut off.
    name = result.name
    if len(name) > _MAX_NAME_LENGTH:
        name = "…" + name[1 - _MAX_NAME_LENGTH :]
    row = f"`{plain(name, _MAX_NAME_LENGTH)}` {words.verdict_label(tr, scored, result)}"
    if scored.rows or not result.counts:
        return row
    right = feedback.output(tr, [*map(str, result.counts)])
    return f"{row} · {tr('score-right-briefly', output=right)}"
