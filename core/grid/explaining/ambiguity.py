"""For a puzzle with several solutions: which cells vary, and how many solutions there are."""

from contextlib import suppress
from dataclasses import dataclass

from core.cells import Cell
from core.grid.budget import Budget, OutOfBudgetError, unlimited
from core.grid.puzzle import Picture, Puzzle, colours_of
from core.grid.solving.propagation import Bitboard, propagate
from core.grid.solving.search import Constraint, Search, independent_parts, varying_cells

COUNT_LIMIT = 1000


@dataclass(frozen=True)
class Unsettled:
    """The cells that differ between solutions."""

    cells: tuple[Cell, ...]
    is_complete: bool
    """If not, more cells may vary than are listed."""


@dataclass(frozen=True)
class Count:
    """The number of solutions."""

    solutions: int
    is_exact: bool
    """If not, there are at least this many."""


def find_unsettled(
    puzzle: Puzzle, solutions: tuple[Picture, ...], budget: Budget = unlimited
) -> Unsettled:
    """Find the cells that differ between solutions, starting from two known ones."""
    bitboard, constraints, unseen = _propagated(puzzle)
    layout = bitboard.layout
    filled, other = (
        {layout.index(cell) for cell, is_filled in colours_of(picture).items() if is_filled}
        for picture in solutions
    )
    varying = unseen | (filled ^ other)
    is_complete = False
    with suppress(OutOfBudgetError):
        for part in independent_parts(constraints):
            with Search(part, budget) as search:
                for cell in varying_cells(search, filled):
                    varying.add(cell)
        is_complete = True
    return Unsettled(tuple(map(layout.cell, sorted(varying))), is_complete)


def count_solutions(puzzle: Puzzle, budget: Budget = unlimited) -> Count:
    """Count up to `COUNT_LIMIT`. Parts that share no cell are counted apart and multiplied."""
    _, constraints, unseen = _propagated(puzzle)
    total = 2 ** len(unseen)
    at_least = max(2, total)
    with suppress(OutOfBudgetError):
        for part in independent_parts(constraints):
            per_solution, total = total, 0
            with Search(part, budget) as search:
                while (filled := search.find()) is not None:
                    total += per_solution
                    at_least = max(at_least, total)
                    if total > COUNT_LIMIT:
                        return Count(COUNT_LIMIT, is_exact=False)
                    search.exclude(filled, search.cells)
        if total <= COUNT_LIMIT:
            return Count(total, is_exact=True)
    return Count(min(at_least, COUNT_LIMIT), is_exact=False)


def _propagated(puzzle: Puzzle) -> tuple[Bitboard, list[Constraint], set[int]]:
    """Return the propagated bitboard, its constraints, and the cells in no clue's block."""
    bitboard = propagate(Bitboard.of(puzzle))
    if bitboard is None:
        raise ValueError("the puzzle has no solution")
    return bitboard, bitboard.constraints(), set(bitboard.layout.indices(bitboard.unseen))
