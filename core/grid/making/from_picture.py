"""A puzzle whose solution is a given picture.

*Twins* are different pictures with the same clue in every cell. No puzzle can tell them apart.

Add the *wave* +1 -1 0 +1 -1 0 … +1 -1 to a line of 5, 8, 11, … cells, and any three cells in a
row keep their sum, as do the two at each end. So `#..#.` and `.#..#` give the same clues. Twins
differ by nothing but such waves, along rows and along columns.

An empty cell can only gain and a filled one can only lose. Each cell therefore says that its
row's wave is at least as strong as its column's, or the reverse, which is an *arrow* from one of
those lines to the other. Lines on a loop of arrows have equal waves, which cancel. So a picture
has a twin exactly when some arrow is on no loop, and changing a pixel turns its arrow round.
"""

from collections.abc import Set
from random import Random
from typing import NamedTuple

from core.cells import Cell
from core.errors import InputError
from core.grid.making.art import size_of
from core.grid.making.generator import check_size, grade, puzzle_of, thin
from core.grid.puzzle import GeneratedPuzzle, Level, Picture, Window, filled_in
from core.grid.solving.propagation import Bitboard, layout_for

_MAX_TRIES = 40  # Each try takes the clues away in a new order.
_MAX_COST = 24_000  # Of all tries. The time that one takes grows as the square of the clues left.
_ENOUGH_AT_LEVEL = 6
_MAX_SEARCHES = 400  # In one try at a hard puzzle. Only a picture larger than 20×20 can need more.
_LEVELS = list(Level)

_WAVE = (0, 1, -1)  # By a row's or a column's number, modulo 3.
_NO_WAVE = 0  # Stands for a line whose wave, if it has one, leaves the cell alone.
_CHANGES_COMPARED = 12


def make_from_picture(picture: Picture, level: Level, seed: int) -> GeneratedPuzzle:
    """Make a puzzle with one solution and few clues, at `level` or the nearest found.

    A pixel is changed only to make the solution unique, and never for the sake of the level.
    """
    height, width = size_of(picture)
    check_size(height, width)
    layout, filled = layout_for(height, width), filled_in(picture)
    if not filled:
        raise InputError("making-empty")
    changed = changes_for_no_twin(filled, height, width)
    solution = layout.picture(layout.set_of(map(layout.index, filled ^ changed)))
    every_clue, rng = _every_clue(solution), Random(seed)
    aim = max(level, grade(every_clue), key=_LEVELS.index)

    tries: dict[Level, list[Bitboard]] = {each: [] for each in Level}
    spent = 0
    for tried in range(_MAX_TRIES):
        # Without its giveaways a puzzle is harder but needs more clues, so they go only if need be.
        first_to_go = _giveaways(every_clue) if tried and not tries[aim] else set()
        thinned = thin(every_clue, aim, rng, first_to_go, _MAX_SEARCHES)
        tries[grade(thinned)].append(thinned)
        spent += thinned.clues.bit_count() ** 2
        if spent > _MAX_COST or len(tries[aim]) == _ENOUGH_AT_LEVEL:
            break
    reached = max((each for each in Level if tries[each]), key=_LEVELS.index)
    best = min(tries[reached], key=lambda bitboard: bitboard.clues.bit_count())
    return GeneratedPuzzle(puzzle_of(best), solution, reached, changed=tuple(sorted(changed)))


def allows(picture: Picture, level: Level) -> bool:
    """Return whether the picture makes a puzzle no harder than `level`, with no pixel changed."""
    if _ambiguity(filled_in(picture), *size_of(picture)).cells:
        return False
    return _LEVELS.index(grade(_every_clue(picture))) <= _LEVELS.index(level)


def _every_clue(picture: Picture) -> Bitboard:
    """Return the puzzle that has the picture's clue in every cell."""
    layout = layout_for(*size_of(picture))
    filled = layout.set_of(map(layout.index, filled_in(picture)))
    return Bitboard(layout, layout.cells, layout.count_blocks(filled))


def _giveaways(bitboard: Bitboard) -> set[int]:
    """Return the clues that fill all of their block, or none of it."""
    layout = bitboard.layout
    values, sizes = layout.values(bitboard.values), layout.values(layout.block_sizes)
    return {index for index in layout.indices(bitboard.clues) if values[index] in (0, sizes[index])}


# Twins


class _Ambiguity(NamedTuple):
    dead_ends: int
    """The groups of lines that arrows only enter or only leave. Each needs an arrow turned."""
    cells: dict[Cell, int]
    """The cells that differ in some twin, and how many dead ends each one's arrow touches."""


def changes_for_no_twin(filled: Set[Cell], height: int, width: int) -> set[Cell]:
    """Return a few inconspicuous cells to flip, after which the picture has no twin."""
    changed: set[Cell] = set()

    def ambiguity_after(cell: Cell) -> tuple[int, int]:
        ambiguity = _ambiguity(filled ^ changed ^ {cell}, height, width)
        return ambiguity.dead_ends, len(ambiguity.cells)

    def neighbours_alike(cell: Cell) -> int:
        return sum((near in filled) == (cell in filled) for near in Window.square(cell, 1).cells())

    while cells := _ambiguity(filled ^ changed, height, width).cells:
        likely = sorted(cells.keys() - changed, key=lambda c: (-cells[c], neighbours_alike(c), c))
        changed.add(min(likely[:_CHANGES_COMPARED], key=ambiguity_after))
    for cell in sorted(changed):
        if ambiguity_after(cell) == (0, 0):
            changed.remove(cell)
    return changed


def _ambiguity(filled: Set[Cell], height: int, width: int) -> _Ambiguity:
    """Find the cells whose arrows are on no loop, and the dead ends among the lines."""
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
    return _Ambiguity(len(dead_ends), touched)


def _arrows(filled: Set[Cell], height: int, width: int) -> dict[Cell, tuple[int, int]]:
    """Return each cell's arrow as (tail, head). Rows are lines 1 to `height`; columns follow."""
    arrows = {}
    for row, column in Window(1, 1, height, width).cells():
        down, across = _WAVE[row % 3], _WAVE[column % 3]
        row_line = row if across and width % 3 == 2 else _NO_WAVE
        column_line = height + column if down and height % 3 == 2 else _NO_WAVE
        is_turned = ((row, column) in filled) ^ (down < 0) ^ (across < 0)
        arrows[row, column] = (column_line, row_line) if is_turned else (row_line, column_line)
    return arrows
