"""What a clue, or a pair of clues, says about a board. The solution is never consulted."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from core.cells import Cell
from core.grid.puzzle import Colours, Puzzle, Window

_MAX_CELLS_REMEMBERED = 15 * 15
_Clue = tuple[Cell, int, frozenset[Cell]]
"""Where it is, its value and its block."""


class ClueState(StrEnum):
    OPEN = "open"
    FINISHED = "finished"
    BROKEN = "broken"


class _Tally(NamedTuple):
    need: int
    """The reds that the clue still lacks."""
    open: list[Cell]


def clue_states(puzzle: Puzzle, colours: Colours, within: Window) -> dict[Cell, ClueState]:
    filled, coloured, states = _filled(colours), set(colours), {}
    for clue, value, block in _clues(puzzle, within):
        need, still_open = value - len(block & filled), len(block - coloured)
        if not 0 <= need <= still_open:
            states[clue] = ClueState.BROKEN
        else:
            states[clue] = ClueState.OPEN if still_open else ClueState.FINISHED
    return states


def is_overfilled(puzzle: Puzzle, colours: Colours, clue: Cell) -> bool:
    return _tally(puzzle, colours, clue).need < 0


def with_empties(puzzle: Puzzle, colours: Colours) -> Colours:
    """Around a clue that has all its filled cells, the open ones are empty."""
    filled = _filled(colours)
    met = (
        block for _, value, block in _clues(puzzle, puzzle.whole) if len(block & filled) >= value
    )
    return {**dict.fromkeys(frozenset[Cell]().union(*met), False), **colours}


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
    block = puzzle.block(clue)
    reds = [*map(colours.get, block)].count(True)
    return _Tally((puzzle.clue(clue) or 0) - reds, [cell for cell in block if cell not in colours])


def _filled(colours: Colours) -> set[Cell]:
    return {cell for cell, is_filled in colours.items() if is_filled}


def _clues(puzzle: Puzzle, within: Window) -> Iterable[_Clue]:
    """Every press asks for these, so they are remembered for any puzzle that can be played."""
    is_small = puzzle.height * puzzle.width <= _MAX_CELLS_REMEMBERED
    return (_remembered_clues if is_small else _each_clue)(puzzle, within)


@lru_cache(maxsize=128)
def _remembered_clues(puzzle: Puzzle, within: Window) -> list[_Clue]:
    return [*_each_clue(puzzle, within)]


def _each_clue(puzzle: Puzzle, within: Window) -> Iterator[_Clue]:
    for cell in within.cells():
        if (value := puzzle.clue(cell)) is not None:
            yield cell, value, frozenset(puzzle.block(cell))
