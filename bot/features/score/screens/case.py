"""The result of one case."""

from bot.features.score.screens.replay import numbered_table
from bot.ui import components as ui
from bot.ui.components import Accent, Component, File, Screen, Style
from bot.ui.translator import Translator, quote
from core.concentration.rules import RANKS, Table
from core.contest.constraints import MAX_CARDS, MAX_SIDE, PLAYERS
from core.contest.files import Case, write_output

# The zero-width space stops neighbouring letters from fusing into a flag.
_RANK_EMOJI = dict(
    zip(RANKS, [*map(ui.keycap, range(1, 10)), "🔟", "🇯\u200b", "🇶\u200b", "🇰\u200b"], strict=True)
)
_MAX_NOTES = 10


def result(tr: Translator, key: str, name: str | None, case: Case) -> Screen:
    """Show the table, each player's count and the exact output."""
    table, output = case.table, write_output(case.counts)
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
        ui.small(summary(tr, name, case)),
        _deal(tr, table),
        *players,
        f"**{tr('score-output')}**",
        File("output.txt", output.encode()) if is_crowded else ui.code(output),
        *notes(tr, case),
        ui.row(replay_button(tr, key, case), check_button(tr, key)),
        ui.row(probe_button(tr)),
        accent=Accent.WARNING if case.notes else Accent.GOOD,
    )


def replay_button(tr: Translator, key: str, case: Case, at: int | None = None) -> Component:
    """Return the button that opens the replay, at a move if one is given."""
    if at:
        label = tr("score-button-replay-at", move=at)
        return ui.button(label, ui.custom_id("score-replay-at", key, at), Style.PRIMARY)
    replay_id, has_moves = ui.custom_id("score-replay", key), bool(case.transcript.moves)
    return ui.button(tr("score-button-replay"), replay_id, enabled=has_moves)


def probe_button(tr: Translator, style: Style = Style.PLAIN) -> Component:
    return ui.button(tr("score-button-test"), ui.custom_id("score-test", 0, ""), style)


def check_button(tr: Translator, key: str) -> Component:
    return ui.button(tr("score-button-check"), ui.custom_id("score-check", key))


def summary(tr: Translator, name: str | None, case: Case) -> str:
    deal, players, moves = case.transcript.deal, len(case.counts), len(case.transcript.moves)
    sizes = tr("score-summary", rows=len(deal), columns=len(deal[0]), players=players, moves=moves)
    return f"{quote(name)} · {sizes}" if name else sizes


def notes(tr: Translator, case: Case) -> list[str]:
    """Return all of a case's notes, or the first of each kind if there are many."""
    if len(case.notes) <= _MAX_NOTES:
        return [f"⚠️ {tr.message(note)}" for note in case.notes]
    firsts: dict[str, str] = {}
    for note in case.notes:
        firsts.setdefault(note.kind, f"⚠️ {tr.message(note)}")
    return [*firsts.values(), tr("score-more-notes", more=len(case.notes) - len(firsts))]


def _deal(tr: Translator, table: Table) -> str | None:
    """Draw the deal in emoji, in strips that fit a phone, or in figures if emoji will not do."""
    deal, width, ranks = table.deal, len(table.deal[0]), set().union(*table.deal)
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
