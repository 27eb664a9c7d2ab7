"""What each clue says about a partly coloured board. The solution is never consulted."""

from enum import StrEnum

from cachetools import LRUCache, cached

from core.cells import Cell
from core.grid.puzzle import Colours, Puzzle, Window

_MAX_CACHED_CLUES = 5000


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


@cached(LRUCache(_MAX_CACHED_CLUES, getsizeof=len))  # Every press needs these.
def _clues(puzzle: Puzzle, within: Window) -> list[tuple[Cell, int, frozenset[Cell]]]:
    """Return the cell, the value and the block of each clue in the window."""
    values = ((cell, puzzle.clue(cell)) for cell in within.cells())
    return [(at, value, frozenset(puzzle.block(at))) for at, value in values if value is not None]
