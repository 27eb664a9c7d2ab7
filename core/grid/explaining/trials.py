"""Trials: a cell whose other colour would make some clues clash, citing as few as can be found."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import product
from math import dist
from typing import NamedTuple

from core.grid.budget import Budget
from core.grid.solving.propagation import BitLayout
from core.grid.solving.search import (
    Constraint,
    Search,
    independent_parts,
    minimal_subset,
    varying_cells,
)

_MIN_CLUES = 3  # Anything shown by fewer is a one-clue or two-clue step.
_CELLS_TRIED_PER_GROUP = 4

Group = tuple[Constraint, ...]


class Trial(NamedTuple):
    """A cell's colour, and the constraints that would clash if it had the other."""

    cell: int
    is_filled: bool
    constraints: Group


class Trials:
    """Finds trials in ever larger windows of clues.

    `active` changes between calls, but most windows do not, so their results are cached.
    """

    def __init__(
        self, layout: BitLayout, active: Mapping[int, Constraint], targets: set[int], budget: Budget
    ) -> None:
        self._layout, self._active, self._targets, self._budget = layout, active, targets, budget
        self._results: dict[Group, Trial | None] = {}

    def easiest(self) -> Trial | None:
        """Return the trial with the fewest clues, in the smallest windows that have any."""
        half = 2
        while True:
            trials = [trial for group in self._groups(half) if (trial := self._best_in(group))]
            if trials:
                return min(trials, key=lambda trial: len(trial.constraints))
            if half > max(self._layout.height, self._layout.width):
                return None
            half += (half + 1) // 2

    def _groups(self, half: int) -> Iterator[Group]:
        """Return the clues in each of the overlapping windows of side `2 * half`."""
        windows = defaultdict(list)
        for constraint in self._active.values():
            row, column = self._layout.cell(constraint.clue)
            for down, across in product((0, 1), repeat=2):
                windows[row // half + down, column // half + across].append(constraint)
        return (tuple(group) for group in windows.values() if len(group) >= _MIN_CLUES)

    def _best_in(self, group: Group) -> Trial | None:
        """Return the group's trial with the fewest clues, if it has any."""
        if group not in self._results:
            parts = (part for part in independent_parts(group) if len(part) >= _MIN_CLUES)
            trials = [trial for part in parts for trial in self._trials_in(part)]
            self._results[group] = min(trials, key=lambda t: len(t.constraints), default=None)
        return self._results[group]

    def _trials_in(self, part: list[Constraint]) -> Iterator[Trial]:
        """Yield trials for a sample of the cells that these constraints settle."""
        search = Search(part, self._budget)
        filled = search.find()
        assert filled is not None, "steps are only sought for a puzzle with a solution"
        settled = self._targets.intersection(search.cells) - set(varying_cells(search, filled))
        spacing = max(1, len(settled) // _CELLS_TRIED_PER_GROUP)
        for cell in sorted(settled)[::spacing]:
            yield self._minimal_trial(cell, cell in filled, part)

    def _minimal_trial(self, cell: int, is_filled: bool, constraints: list[Constraint]) -> Trial:
        """Return the cell's trial with no clue to spare, preferring nearby clues."""

        def settles_cell(some: list[Constraint]) -> bool:
            is_counted = any(cell in each.cells for each in some)
            return is_counted and Search(some, self._budget).find([(cell, not is_filled)]) is None

        place = self._layout.cell
        nearest = sorted(constraints, key=lambda each: dist(place(each.clue), place(cell)))
        return Trial(cell, is_filled, tuple(minimal_subset(nearest, settles_cell)))
