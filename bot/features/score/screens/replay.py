"""The replay of a case, move by move."""

from collections.abc import Collection
from functools import lru_cache

from bot.features.score import words
from bot.ui import components as ui
from bot.ui.components import File, Screen
from bot.ui.translator import Translator
from core import archive
from core.cells import Cell
from core.concentration.rules import Table
from core.contest.constraints import MAX_SIDE
from core.contest.files import read_case
from core.text import MIB

_JUMP = 10
_COLUMNS_IN_A_STRIP = 7
"""Seven take 25 characters, which a phone shows without cutting or wrapping."""
_GAPS = {(False, False): " ", (False, True): "[", (True, False): "]", (True, True): "|"}

read_once = lru_cache(maxsize=2)(read_case)
"""Paging through a large file reads and plays it only for the first page."""


def page(tr: Translator, key: str, data: bytes, move: int) -> Screen:
    """Show the table of a contest file as it stands after one move."""
    case = read_once(data)
    moves = len(case.transcript.moves)
    move = max(1, min(move, moves))
    table = _rewound(case.table, move)
    back = ui.custom_id("score-page", key, move - _JUMP, "back")
    on = ui.custom_id("score-page", key, move + _JUMP, "skip")
    return ui.screen(
        ui.heading(tr("score-replay-title", move=move, moves=moves)),
        numbered_table(table, table.turns[-1].move),
        words.describe_move(tr, case, table),
        f"**{words.running_counts(tr, table)}**",
        ui.pager("score-page", key, move, moves),
        ui.row(
            ui.button(f"−{_JUMP}", back, enabled=move > 1),
            ui.button(f"+{_JUMP}", on, enabled=move < moves),
            ui.button(tr("score-button-trace"), ui.custom_id("score-trace", key)),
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


def numbered_table(table: Table, flipped: Collection[Cell] = ()) -> str | None:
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
