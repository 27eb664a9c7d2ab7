"""Twins: different pictures that have the same clue in every cell. No puzzle can tell them apart.

Add the *wave* +1 -1 0 +1 -1 0 … +1 -1 to a line of 5, 8, 11, … cells, and any three cells in a
row keep their sum, as do the two at each end. So `#..#.` and `.#..#` give the same clues. Twins
differ by nothing but such waves, along rows and along columns.

An empty cell can only gain and a filled one can only lose. Each cell therefore says that its
row's wave is at least as strong as its column's, or the reverse, which is an *arrow* from one of
those lines to the other. Lines on a loop of arrows have equal waves, which cancel. So a picture
has a twin exactly when some arrow is on no loop, and changing a pixel turns its arrow round.
"""

from collections.abc import Set
from typing import NamedTuple

from core.cells import Cell
from core.grid.puzzle import Window

_WAVE = (0, 1, -1)
"""For a row's or a column's number, modulo 3."""
_NO_WAVE = 0
"""Stands for a line whose wave, if it has one, leaves the cell alone."""
_CHANGES_COMPARED = 12


class _Doubt(NamedTuple):
    dead_ends: int
    """The groups of lines that arrows only enter or only leave. Each needs an arrow turned."""
    cells: dict[Cell, int]
    """Those that differ in some twin, and how many dead ends the arrow of each one touches."""


def has_twin(filled: Set[Cell], height: int, width: int) -> bool:
    return bool(_doubt(filled, height, width).cells)


def changes_for_no_twin(filled: Set[Cell], height: int, width: int) -> set[Cell]:
    """Few cells to change, none of them needless, and where they will be noticed least."""
    changed: set[Cell] = set()

    def doubt_after(cell: Cell) -> tuple[int, int]:
        doubt = _doubt(filled ^ changed ^ {cell}, height, width)
        return doubt.dead_ends, len(doubt.cells)

    def neighbours_alike(cell: Cell) -> int:
        row, column = cell
        block = Window(row - 1, column - 1, row + 1, column + 1).cells()
        return sum((other in filled) == (cell in filled) for other in block)

    while cells := _doubt(filled ^ changed, height, width).cells:
        likely = sorted(cells.keys() - changed, key=lambda c: (-cells[c], neighbours_alike(c), c))
        changed.add(min(likely[:_CHANGES_COMPARED], key=doubt_after))
    for cell in sorted(changed):
        if doubt_after(cell) == (0, 0):
            changed.remove(cell)
    return changed


def _doubt(filled: Set[Cell], height: int, width: int) -> _Doubt:
    arrows = _arrows(filled, height, width)
    # For each line, the lines that it reaches, as bits. Lines on one loop reach the same ones.
    reach = [1 << line for line in range(height + width + 1)]
    for tail, head in arrows.values():
        reach[tail] |= 1 << head
    for via in range(len(reach)):
        reach = [lines | reach[via] if lines >> via & 1 else lines for lines in reach]
    loose = {
        cell: (reach[tail], reach[head])
        for cell, (tail, head) in arrows.items()
        if reach[tail] != reach[head]
    }
    dead_ends = {tail for tail, _ in loose.values()} ^ {head for _, head in loose.values()}
    touched = {cell: len(dead_ends.intersection(ends)) for cell, ends in loose.items()}
    return _Doubt(len(dead_ends), touched)


def _arrows(filled: Set[Cell], height: int, width: int) -> dict[Cell, tuple[int, int]]:
    """Rows are lines 1 to `height`, and the columns are numbered after them."""
    arrows = {}
    for row, column in Window(1, 1, height, width).cells():
        down, across = _WAVE[row % 3], _WAVE[column % 3]
        row_line = row if across and width % 3 == 2 else _NO_WAVE
        column_line = height + column if down and height % 3 == 2 else _NO_WAVE
        is_turned = ((row, column) in filled) ^ (down < 0) ^ (across < 0)
        arrows[row, column] = (column_line, row_line) if is_turned else (row_line, column_line)
    return arrows
