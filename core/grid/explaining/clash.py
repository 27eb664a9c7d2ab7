"""For a puzzle with no solution: clues that cannot all be met, with none to spare.

A miscopied clue usually clashes with its neighbours, so small windows are tried first. That is
much quicker than shrinking a proof about the whole grid, and gives a clash that is easy to see.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from math import dist
from operator import itemgetter
from typing import NamedTuple

from core.cells import Cell
from core.grid.budget import Budget, OutOfBudgetError, spend, unlimited
from core.grid.puzzle import Puzzle, Window
from core.grid.solving.propagation import Bitboard, propagate
from core.grid.solving.search import minimal_subset, shortest_prefix
from core.grid.solving.solver import is_solvable

_WINDOW_SIDES = (8, 16, 32)
_MAX_QUICK_CONFLICTS = 300


class Clash(NamedTuple):
    """Clues that cannot all be met. If the budget ran out, they may not be minimal."""

    clues: tuple[Cell, ...]
    is_minimal: bool


def find_clash(puzzle: Puzzle, budget: Budget = unlimited) -> Clash:
    """Return a minimal clash, or the smallest found in time. The puzzle must be unsolvable."""
    finder = _ClashFinder(puzzle, budget)
    with suppress(OutOfBudgetError):
        return Clash(tuple(sorted(finder.find())), is_minimal=True)
    return Clash(tuple(sorted(finder.smallest)), is_minimal=False)


class _ClashFinder:
    def __init__(self, puzzle: Puzzle, budget: Budget) -> None:
        self.puzzle, self.budget = puzzle, budget
        self.clues = puzzle.clues()
        self.smallest = list(self.clues)
        """The fewest clues yet proved to clash."""

    def find(self) -> list[Cell]:
        whole = self.puzzle.whole
        for cell, value in self.clues.items():
            if value > 1 and whole.is_on_edge(cell) and value > len(self.puzzle.block(cell)):
                return [cell]
        for window in self._windows():
            if self._clash_quickly([cell for cell in window.cells() if cell in self.clues]):
                break
        # The rules alone are cheap to ask, and often enough to drop most of the clues.
        if self._clash_by_rules(self.smallest):
            self._trim(self._clash_by_rules)
        self._trim(self._clash_quickly)
        if self._clash_by_rules(self.smallest):
            self.smallest = minimal_subset(self._centre_first(), self._clash_by_rules)
        return minimal_subset(self._centre_first(), self._clash)

    def _windows(self) -> Iterator[Window]:
        """Yield overlapping square windows, smallest first."""
        height, width = self.puzzle.height, self.puzzle.width
        for side in _WINDOW_SIDES:
            if side < max(height, width):
                for top in range(1, max(2, height - side // 2 + 1), side // 2):
                    for left in range(1, max(2, width - side // 2 + 1), side // 2):
                        yield Window(top, left, top + side - 1, left + side - 1)

    def _trim(self, clash: Callable[[list[Cell]], bool]) -> None:
        """Cut rows and columns off each side in turn, for as long as a clash remains."""
        for axis, backwards in ((0, False), (0, True), (1, False), (1, True)):
            ordered = sorted(self.smallest, key=itemgetter(axis), reverse=backwards)
            self.smallest = shortest_prefix(ordered, clash, start=1)

    def _centre_first(self) -> list[Cell]:
        top, left, bottom, right = Window.around(self.smallest)
        centre = (top + bottom) / 2, (left + right) / 2
        return sorted(self.smallest, key=lambda at: dist(at, centre))

    def _clash(self, cells: list[Cell], conflicts: int | None = None) -> bool:
        """Return whether these clues clash, and remember them if they are the fewest yet."""
        if not cells or is_solvable(self._bitboard(cells), self.budget, conflicts):
            return False
        self.smallest = min(self.smallest, cells, key=len)
        return True

    def _clash_quickly(self, cells: list[Cell]) -> bool:
        """Return whether a short search proves that these clues clash."""
        try:
            return self._clash(cells, _MAX_QUICK_CONFLICTS)
        except OutOfBudgetError:
            if self.budget():
                return False
            raise

    def _clash_by_rules(self, cells: list[Cell]) -> bool:
        return propagate(self._bitboard(cells)) is None

    def _bitboard(self, cells: list[Cell]) -> Bitboard:
        """Return these clues alone, on a grid just large enough for their blocks."""
        spend(self.budget)
        frame = self.puzzle.grown(Window.around(cells), 1)
        up, left = frame.top - 1, frame.left - 1
        moved = {(row - up, column - left): self.clues[row, column] for row, column in cells}
        return Bitboard.of(Puzzle.from_clues(len(frame.rows), len(frame.columns), moved))
