"""The screens for one case: its result, and the verdict on an output for it."""

from collections.abc import Sequence

from bot.features.score import words
from bot.features.score.screens.replay import numbered_table
from bot.ui import components as ui
from bot.ui.components import Accent, Component, File, Screen, Style
from bot.ui.translator import Translator, quote
from core.concentration.rules import RANKS, Table, cards_of
from core.contest.constraints import MAX_CARDS, MAX_SIDE, PLAYERS
from core.contest.diagnosis.causes import Cause, Diagnosis, Divergence
from core.contest.diagnosis.crashes import Crash, Quote
from core.contest.diagnosis.printout import CaseRun
from core.contest.diagnosis.probes import diagnose_rounds, example_of, is_probe, next_probe
from core.contest.files import Case, write_case, write_output
from core.contest.judge import Verdict, verdict_on

# The zero-width space stops neighbouring letters from fusing into a flag.
_RANK_EMOJI = dict(
    zip(RANKS, [*map(ui.keycap, range(1, 10)), "🔟", "🇯\u200b", "🇶\u200b", "🇰\u200b"], strict=True)
)
_MAX_NOTES = 10
_ACCENTS = {Verdict.ACCEPTED: Accent.GOOD, Verdict.WRONG_LAYOUT: Accent.WARNING}


def result(tr: Translator, key: str, name: str | None, case: Case) -> Screen:
    """Show the table, each player's count and the exact output."""
    table = case.transcript.play()
    output = write_output(case.counts)
    is_crowded = len(case.counts) > 2 * PLAYERS[-1]
    players = [
        tr("score-player", player=player, cards=count)
        + (" 🏆" if player in table.leaders and count > 0 else "")
        for player, count in enumerate([] if is_crowded else case.counts, 1)
    ]
    leaders = tr.list(map(str, table.leaders), PLAYERS[-1])
    ending = "score-leading" if table.cards_left else "score-winner"
    return ui.screen(
        ui.heading(tr(ending, players=leaders, count=len(table.leaders))),
        ui.small(_summary(tr, name, case)),
        _deal(tr, table),
        *players,
        f"**{tr('score-output')}**",
        File("output.txt", output.encode()) if is_crowded else ui.code(output),
        *_notes(tr, case),
        ui.row(replay_button(tr, key, case), _check_button(tr, key)),
        ui.row(_probe_button(tr)),
        accent=Accent.WARNING if case.notes else Accent.GOOD,
    )


def verdict(
    tr: Translator, key: str, name: str | None, runs: Sequence[CaseRun], quoted: Quote | None
) -> Screen:
    """Show the verdict on the last run, whose input is kept under `key`. The rest came earlier."""
    run, is_test = runs[-1], any(map(is_probe, runs))
    case, judged, diagnosis = run.case, verdict_on(run), diagnose_rounds(runs)
    first = diagnosis.divergence
    divergence = first if first and runs[first.run] is run else None
    label, summary = tr(f"score-verdict-{judged}"), _summary(tr, name, case)
    headline, advice = words.headline(tr, runs, diagnosis), words.advice(tr, runs, diagnosis)
    may_be_fixed = judged is Verdict.ACCEPTED and len(runs) > 1
    if may_be_fixed:
        unchanged = []
        if headline and diagnosis.mistake:
            unchanged = [tr("score-if-unchanged", text=headline), *advice]
        headline, advice = tr("score-this-case-right"), [tr("score-test-earlier"), *unchanged]
    probe = next_probe(runs, diagnosis)
    if diagnosis.is_settled:
        has_passed = is_test and judged is Verdict.ACCEPTED and not may_be_fixed
        outlook = tr("score-test-passed") if has_passed else None
    elif probe is None:
        outlook = tr("score-no-hypothesis")
    else:
        outlook = tr("score-test-again" if is_test else "score-press-test")
    return ui.screen(
        ui.heading(headline or label),
        *advice,
        quoted and words.quotation(tr, quoted),
        divergence and words.describe_divergence(tr, case, divergence),
        ui.small(f"{label} · {summary}" if headline else summary),
        *words.comparison(tr, run),
        *words.doubt(tr, len(runs), diagnosis),
        outlook,
        *([] if is_test else _notes(tr, case)),
        ui.row(replay_button(tr, key, case, divergence), _check_button(tr, key)),
        next_steps(tr, diagnosis, probe if is_test else None, key),
        accent=_ACCENTS.get(judged, Accent.BAD),
    )


def crash(tr: Translator, found: Crash, quoted: Quote | None) -> Screen:
    """Explain an error that came with its source, but with no input."""
    cause = Cause(found.fault.value, found.is_certain)
    return ui.screen(
        ui.heading(words.cause_sentence(tr, cause)),
        tr(f"score-advice-{cause.name}"),
        quoted and words.quotation(tr, quoted),
        words.crash_message(tr, found),
        tr("score-press-test"),
        ui.row(_probe_button(tr, Style.PRIMARY)),
        accent=Accent.BAD,
    )


def example(tr: Translator, mistake: str) -> Screen:
    """Show a tiny case that a mistake gets wrong."""
    game = example_of(mistake)
    return ui.screen(words.example(tr, game), ui.code(write_case(game)))


def offer_test(tr: Translator, reason: str = "score-is-source") -> Screen:
    """Offer Test my program to someone who sent source code, or an output alone."""
    return ui.screen(tr(reason), ui.row(_probe_button(tr, Style.PRIMARY)))


def replay_button(tr: Translator, key: str, case: Case, at: Divergence | None = None) -> Component:
    """Return the button that opens the replay, at the first divergence if there is one."""
    if at:
        label = tr("score-button-replay-at", move=at.move)
        return ui.button(label, ui.custom_id("score-replay-at", key, at.move), Style.PRIMARY)
    replay_id, has_moves = ui.custom_id("score-replay", key), bool(case.transcript.moves)
    return ui.button(tr("score-button-replay"), replay_id, enabled=has_moves)


def next_steps(
    tr: Translator, diagnosis: Diagnosis, probe: int | None = None, key: str = ""
) -> Component | None:
    """Return the buttons under a diagnosis. With `probe`, the test kept under `key` goes on."""
    if probe is not None:
        again = ui.custom_id("score-test", probe, key)
        restart = ui.button(tr("score-button-restart"), ui.custom_id("score-test", 0, ""))
        return ui.row(ui.button(tr("score-button-next-case"), again, Style.PRIMARY), restart)
    example = None
    if diagnosis.mistake:
        example_id = ui.custom_id("score-example", diagnosis.mistake)
        example = ui.button(tr("score-button-example"), example_id)
    style = Style.PLAIN if diagnosis.is_settled else Style.PRIMARY
    return ui.row(example, _probe_button(tr, style))


def _probe_button(tr: Translator, style: Style = Style.PLAIN) -> Component:
    return ui.button(tr("score-button-test"), ui.custom_id("score-test", 0, ""), style)


def _check_button(tr: Translator, key: str) -> Component:
    return ui.button(tr("score-button-check"), ui.custom_id("score-check", key))


def _summary(tr: Translator, name: str | None, case: Case) -> str:
    deal, players, moves = case.transcript.deal, len(case.counts), len(case.transcript.moves)
    sizes = tr("score-summary", rows=len(deal), columns=len(deal[0]), players=players, moves=moves)
    return f"{quote(name)} · {sizes}" if name else sizes


def _notes(tr: Translator, case: Case) -> list[str]:
    """Return all of a case's notes, or the first of each kind if there are many."""
    if len(case.notes) <= _MAX_NOTES:
        return [f"⚠️ {tr.message(note)}" for note in case.notes]
    firsts: dict[str, str] = {}
    for note in case.notes:
        firsts.setdefault(note.kind, f"⚠️ {tr.message(note)}")
    return [*firsts.values(), tr("score-more-notes", more=len(case.notes) - len(firsts))]


def _deal(tr: Translator, table: Table) -> str | None:
    """Draw the deal in emoji, in strips that fit a phone, or in figures if emoji will not do."""
    deal, ranks = table.deal, set(map(table.rank, cards_of(table.deal)))
    width = len(deal[0])
    if max(len(deal), width) > MAX_SIDE or len(deal) * width > MAX_CARDS or not ranks <= {*RANKS}:
        return numbered_table(table)
    strip = width if width <= ui.PHONE_COLUMNS else (width + 1) // 2
    lines = []
    for start in range(0, width, strip):
        if strip < width:
            last = min(start + strip, width)
            lines.append(ui.small(tr("score-columns", first=start + 1, last=last)))
        lines += ["".join(_RANK_EMOJI[rank] for rank in row[start : start + strip]) for row in deal]
    return "\n".join([*lines, *([ui.small("J = 11, Q = 12, K = 13")] if max(ranks) > 10 else [])])
