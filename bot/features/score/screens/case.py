"""One case: the modals that ask for it, its result, and its replay move by move."""

from collections.abc import Collection
from functools import lru_cache

from bot.features.score import words
from bot.ui import components as ui
from bot.ui.components import Accent, Component, File, Modal, Screen, Style
from bot.ui.context import EXAMPLE_INPUT
from bot.ui.translator import Translator, quote
from core import archive
from core.cells import Cell
from core.concentration.rules import RANKS, Table
from core.contest.files import MAX_CARDS, MAX_SIDE, PLAYERS, Case, read_case, write_output
from core.text import MIB

# The zero-width space stops neighbouring letters from fusing into a flag.
_RANK_EMOJI = [*map(ui.keycap, range(10)), "🔟", "🇯\u200b", "🇶\u200b", "🇰\u200b"]
_MAX_NOTES = 10
_JUMP = 10
_COLUMNS_IN_A_STRIP = 7
"""Seven take 25 characters, which a phone shows without cutting or wrapping."""
_GAPS = {(False, False): " ", (False, True): "[", (True, False): "]", (True, True): "|"}

read_once = lru_cache(maxsize=2)(read_case)
"""Paging through a large file reads and plays it only for the first page."""


def paste(tr: Translator, *, private: bool, answer: str = "") -> Modal:
    """Ask for a contest file, and optionally an output."""
    label, about = tr("score-modal-input"), tr("score-modal-input-help")
    given = ui.text_input("input", label, about, example=EXAMPLE_INPUT)
    fields = [given, answer_input(tr, "score-modal-answer", answer)]
    custom_id = ui.custom_id("score-submit", "private" if private else "public")
    return Modal(tr("score-modal-title"), custom_id, fields)


def check(tr: Translator, key: str) -> Modal:
    """Ask for an output for the case kept under `key`."""
    fields = [answer_input(tr, "score-modal-answer", required=True)]
    return Modal(tr("score-button-check"), ui.custom_id("score-judge", key), fields)


def answer_input(tr: Translator, key: str, value: str = "", *, required: bool = False) -> Component:
    about, value = tr("score-modal-answer-help"), value[: ui.MAX_INPUT_TEXT]
    return ui.text_input("answer", tr(key), about, value=value, required=required)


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
        return ui.button(label, "score-replay", key, at, style=Style.PRIMARY)
    return ui.button(tr("score-button-replay"), "score-replay", key, enabled=bool(case.move_lines))


def probe_button(tr: Translator, *, is_advised: bool = False) -> Component:
    style = Style.PRIMARY if is_advised else Style.PLAIN
    return ui.button(tr("score-button-test"), "score-test", 0, "", style=style)


def check_button(tr: Translator, key: str) -> Component:
    return ui.button(tr("score-button-check"), "score-check", key)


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
        return _numbered_table(table)
    strip = width if width <= ui.PHONE_COLUMNS else (width + 1) // 2
    lines = []
    for start in range(0, width, strip):
        if strip < width:
            last = min(start + strip, width)
            lines.append(ui.small(tr("score-columns", first=start + 1, last=last)))
        lines += ["".join(_RANK_EMOJI[rank] for rank in row[start : start + strip]) for row in deal]
    return "\n".join([*lines, *([ui.small("J = 11, Q = 12, K = 13")] if max(ranks) > 10 else [])])


def replay_page(tr: Translator, key: str, data: bytes, move: int) -> Screen:
    """Show the table of a contest file as it stands after one move."""
    case = read_once(data)
    moves = len(case.transcript.moves)
    move = max(1, min(move, moves))
    table = _rewound(case.table, move)
    return ui.screen(
        ui.heading(tr("score-replay-title", move=move, moves=moves)),
        _numbered_table(table, table.turns[-1].move),
        words.describe_move(tr, case, table),
        f"**{words.running_counts(tr, table)}**",
        ui.pager("score-page", key, move, moves),
        ui.row(
            ui.button(f"−{_JUMP}", "score-page", key, move - _JUMP, "back", enabled=move > 1),
            ui.button(f"+{_JUMP}", "score-page", key, move + _JUMP, "skip", enabled=move < moves),
            ui.button(tr("score-button-trace"), "score-trace", key),
        ),
        accent=None,
    )


def trace(tr: Translator, data: bytes) -> Screen:
    """Show every move of a contest file as a text file, zipped if it is large."""
    text = "".join(f"{line}\n" for line in words.trace(tr, read_once(data)))
    file = File.for_reading("replay.txt", text)
    if len(file.data) > MIB:
        file = File("replay.zip", archive.pack({file.name: f"\ufeff{text}"}))
    return ui.screen(tr("score-trace"), file)


def _numbered_table(table: Table, flipped: Collection[Cell] = ()) -> str | None:
    """Draw the ranks in a code block. With `flipped`, bracket those cards and hide taken ones."""
    height, width = len(table.deal), len(table.deal[0])
    if max(height, width) > MAX_SIDE:
        return None

    def face(card: Cell) -> str:
        if flipped and card in table.taken and card not in flipped:
            return "·"
        return str(rank) if len(str(rank := table.rank(card))) <= 2 else "…"

    def line(row: int, columns: range) -> str:
        # Brackets stand in the gaps between cards, so they take no room.
        marked = {column for column in columns if (row, column) in flipped}
        gaps = (_GAPS[c - 1 in marked, c in marked] for c in (*columns, columns.stop))
        faces = [*(f"{face((row, column)):>2}" for column in columns), ""]
        return f"{row:>2}|" + "".join(gap + text for gap, text in zip(gaps, faces, strict=True))

    strip = width if width <= _COLUMNS_IN_A_STRIP else (width + 1) // 2
    strips = []
    for start in range(1, width + 1, strip):
        columns = range(start, min(start + strip, width + 1))
        heads = "   " + "".join(f" {column:>2}" for column in columns)
        lines = [heads, *(line(row, columns) for row in range(1, height + 1))]
        strips.append("\n".join(each.rstrip() for each in lines))
    return ui.code("\n\n".join(strips))


def _rewound(end: Table, move: int) -> Table:
    """Return what a table showed after an earlier move, without playing the game again."""
    table = Table(end.deal, len(end.counts))
    table.turns = end.turns[:move]
    table.taken = {card: number for card, number in end.taken.items() if number <= move}
    for number in table.taken.values():
        table.counts[end.turns[number - 1].player - 1] += 1
    return table
