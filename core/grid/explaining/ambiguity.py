"""For a puzzle with several solutions: which cells vary, and how many solutions there are."""

from contextlib import suppress
from typing import NamedTuple

from core.cells import Cell
from core.grid.budget import Budget, OutOfBudgetError, unlimited
from core.grid.puzzle import Picture, Puzzle, filled_in
from core.grid.solving.propagation import Bitboard, settle
from core.grid.solving.search import Search, independent_parts, varying_cells

COUNT_LIMIT = 1000


class Unsettled(NamedTuple):
    """The cells that differ between solutions. If the list is not complete, others may too."""

    cells: tuple[Cell, ...]
    is_complete: bool


class Count(NamedTuple):
    """The number of solutions, or a lower bound if it is not exact."""

    solutions: int
    is_exact: bool


def find_unsettled(
    puzzle: Puzzle, solutions: tuple[Picture, ...], budget: Budget = unlimited
) -> Unsettled:
    """Find the cells that differ between solutions, starting from two known ones."""
    bitboard = settle(Bitboard.of(puzzle))
    layout = bitboard.layout
    filled, other = (set(map(layout.index, filled_in(picture))) for picture in solutions)
    varying = set(layout.indices(bitboard.unseen)) | (filled ^ other)
    is_complete = False
    with suppress(OutOfBudgetError):
        for part in independent_parts(bitboard.constraints()):
            for cell in varying_cells(Search(part, budget), filled):
                varying.add(cell)
        is_complete = True
    return Unsettled(tuple(map(layout.cell, sorted(varying))), is_complete)


def count_solutions(puzzle: Puzzle, budget: Budget = unlimited) -> Count:
    """Count up to `COUNT_LIMIT`. Parts that share no cell are counted apart and multiplied."""
    bitboard = settle(Bitboard.of(puzzle))
    total = 2 ** bitboard.unseen.bit_count()
    at_least = max(2, total)
    with suppress(OutOfBudgetError):
        for part in independent_parts(bitboard.constraints()):
            search = Search(part, budget)
            per_solution, total = total, 0
            while (filled := search.find()) is not None:
                total += per_solution
                at_least = max(at_least, total)
                if total > COUNT_LIMIT:
                    return Count(COUNT_LIMIT, is_exact=False)
                search.exclude(filled, search.cells)
        if total <= COUNT_LIMIT:
            return Count(total, is_exact=True)
    return Count(min(at_least, COUNT_LIMIT), is_exact=False)
