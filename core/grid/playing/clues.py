"""What a clue, or a pair of clues, says about a board. The solution is never consulted."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from core.cells import Cell
from core.grid.puzzle import Colours, Puzzle, Window


class ClueState(StrEnum):
    OPEN = "open"
    FINISHED = "finished"
    BROKEN = "broken"


class _Tally(NamedTuple):
    need: int
    """The reds that the clue still lacks."""
    open: list[Cell]


def clue_state(puzzle: Puzzle, colours: Colours, clue: Cell) -> ClueState:
    """Every press asks this of every clue, so it only counts, which is faster than `_tally`."""
    block = [*map(colours.get, _block(puzzle.height, puzzle.width, clue))]
    need, still_open = (puzzle.clue(clue) or 0) - block.count(True), block.count(None)
    if not 0 <= need <= still_open:
        return ClueState.BROKEN
    return ClueState.OPEN if still_open else ClueState.FINISHED


def with_empties(puzzle: Puzzle, colours: Colours) -> Colours:
    """Around a clue that has all its filled cells, the open ones are empty."""
    filled, empties = {cell for cell, is_filled in colours.items() if is_filled}, dict[Cell, bool]()
    for value, block in _clues(puzzle):
        if len(filled.intersection(block)) >= value:
            empties |= dict.fromkeys(block, False)
    return {**empties, **colours}


def settled_by_one(puzzle: Puzzle, colours: Colours, clue: Cell) -> Colours | None:
    """The rest of a decided clue's block: it has all its reds, or needs all its open cells."""
    tally = _tally(puzzle, colours, clue)
    is_decided = tally.need in (0, len(tally.open))
    return dict.fromkeys(tally.open, tally.need > 0) if is_decided else None


def settled_by_two(puzzle: Puzzle, colours: Colours, first: Cell, second: Cell) -> Colours:
    """If one clue needs as many more reds as it has cells of its own, those are all red.

    The cells that only the other clue counts are then black.
    """
    tallies = _tally(puzzle, colours, first), _tally(puzzle, colours, second)
    for more, fewer in (tallies, tallies[::-1]):
        own = [cell for cell in more.open if cell not in fewer.open]
        if more.need - fewer.need == len(own) < len(more.open):
            rest = [cell for cell in fewer.open if cell not in more.open]
            return dict.fromkeys(own, True) | dict.fromkeys(rest, False)
    return {}


def _tally(puzzle: Puzzle, colours: Colours, clue: Cell) -> _Tally:
    block = _block(puzzle.height, puzzle.width, clue)
    reds = [*map(colours.get, block)].count(True)
    return _Tally((puzzle.clue(clue) or 0) - reds, [cell for cell in block if cell not in colours])


@lru_cache(maxsize=256)
def _clues(puzzle: Puzzle) -> list[tuple[int, list[Cell]]]:
    size = puzzle.height, puzzle.width
    return [(value, _block(*size, clue)) for clue, value in puzzle.clues().items()]


@lru_cache(maxsize=4096)
def _block(height: int, width: int, clue: Cell) -> list[Cell]:
    """`Puzzle.block`, remembered for all puzzles of a size."""
    row, column = clue
    bottom, right = min(height, row + 1), min(width, column + 1)
    return Window(max(1, row - 1), max(1, column - 1), bottom, right).cells()
