"""What each clue says about a partly coloured board. The solution is never consulted."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import lru_cache

from core.cells import Cell
from core.grid.puzzle import Colours, Puzzle, Window

_MAX_CACHED_CELLS = 15 * 15
_Clue = tuple[Cell, int, frozenset[Cell]]
"""A clue's cell, its value and its block."""


class ClueState(StrEnum):
    """Whether a clue still has open cells, is met with none left, or can no longer be met."""

    OPEN = "open"
    FINISHED = "finished"
    BROKEN = "broken"


def clue_states(puzzle: Puzzle, colours: Colours, within: Window) -> dict[Cell, ClueState]:
    """Return the state of each clue in the window."""
    filled, coloured, states = _filled(colours), set(colours), {}
    for clue, value, block in _clues(puzzle, within):
        need, still_open = value - len(block & filled), len(block - coloured)
        if not 0 <= need <= still_open:
            states[clue] = ClueState.BROKEN
        else:
            states[clue] = ClueState.OPEN if still_open else ClueState.FINISHED
    return states


def is_overfilled(puzzle: Puzzle, colours: Colours, clue: Cell) -> bool:
    """Return whether the clue's block has more filled cells than the clue allows."""
    return [*map(colours.get, puzzle.block(clue))].count(True) > (puzzle.clue(clue) or 0)


def with_implied_empties(puzzle: Puzzle, colours: Colours) -> Colours:
    """Return the colours, with open cells made empty around each clue that has enough filled."""
    filled, clues = _filled(colours), _clues(puzzle, puzzle.whole)
    met = (block for _, value, block in clues if len(block & filled) >= value)
    return {**dict.fromkeys(frozenset[Cell]().union(*met), False), **colours}


def _filled(colours: Colours) -> set[Cell]:
    return {cell for cell, is_filled in colours.items() if is_filled}


def _clues(puzzle: Puzzle, within: Window) -> Iterable[_Clue]:
    # Every press needs these, so they are cached for any puzzle small enough to play.
    is_small = puzzle.height * puzzle.width <= _MAX_CACHED_CELLS
    return (_cached_clues if is_small else _iter_clues)(puzzle, within)


@lru_cache(maxsize=128)
def _cached_clues(puzzle: Puzzle, within: Window) -> list[_Clue]:
    return [*_iter_clues(puzzle, within)]


def _iter_clues(puzzle: Puzzle, within: Window) -> Iterator[_Clue]:
    for cell in within.cells():
        if (value := puzzle.clue(cell)) is not None:
            yield cell, value, frozenset(puzzle.block(cell))
