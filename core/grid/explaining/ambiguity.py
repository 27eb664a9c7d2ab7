"""For a puzzle with several solutions: which cells vary, and how many solutions there are."""

from collections.abc import Iterator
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
    cells: tuple[Cell, ...]
    is_complete: bool
    """If not, more cells may vary than are listed."""


@dataclass(frozen=True)
class Count:
    solutions: int
    is_exact: bool
    """If not, there are at least this many."""


def find_unsettled(
    puzzle: Puzzle, solutions: tuple[Picture, ...], budget: Budget = unlimited
) -> Unsettled:
    bitboard, constraints, unseen = _leftovers(puzzle)
    layout = bitboard.layout
    reds, other = (
        {layout.index(cell) for cell, red in colours_of(picture).items() if red}
        for picture in solutions
    )
    varying = unseen | (reds ^ other)
    is_complete = False
    with suppress(OutOfBudgetError):
        for part in independent_parts(constraints):
            with Search(part, budget) as search:
                for cell in varying_cells(search, reds):
                    varying.add(cell)
        is_complete = True
    return Unsettled(tuple(map(layout.cell, sorted(varying))), is_complete)


def count_solutions(puzzle: Puzzle, budget: Budget = unlimited) -> Count:
    """Count up to the limit. Parts that share no cell are counted apart, and multiplied."""
    _, constraints, unseen = _leftovers(puzzle)
    total = 2 ** len(unseen)
    at_least = max(2, total)
    with suppress(OutOfBudgetError):
        for part in independent_parts(constraints):
            before = total
            for found in _colourings(part, budget):
                total = before * found
                at_least = max(at_least, total)
                if total > COUNT_LIMIT:
                    return Count(COUNT_LIMIT, is_exact=False)
        if total <= COUNT_LIMIT:
            return Count(total, is_exact=True)
    return Count(min(at_least, COUNT_LIMIT), is_exact=False)


def _colourings(part: list[Constraint], budget: Budget) -> Iterator[int]:
    """1, 2, 3 and so on, as each colouring is found."""
    with Search(part, budget) as search:
        found = 0
        while (reds := search.find()) is not None:
            found += 1
            yield found
            search.exclude(reds, search.cells)


def _leftovers(puzzle: Puzzle) -> tuple[Bitboard, list[Constraint], set[int]]:
    """The propagated bitboard, its constraints, and the cells that no clue sees."""
    bitboard = propagate(Bitboard.of(puzzle))
    if bitboard is None:
        raise ValueError("the puzzle has no solution")
    return bitboard, bitboard.constraints(), set(bitboard.layout.indices(bitboard.unseen))
