"""Trials: a cell whose other colour would make some clues clash, citing as few as can be found."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import product
from math import dist
from typing import NamedTuple

from core.grid.budget import Budget
from core.grid.solving.propagation import Layout
from core.grid.solving.search import (
    Constraint,
    Search,
    independent_parts,
    minimal_subset,
    varying_cells,
)

_FEWEST_CLUES = 3
"""Anything shown by fewer is a one-clue or two-clue step."""
_CELLS_TRIED_PER_GROUP = 4

Group = tuple[Constraint, ...]


class Trial(NamedTuple):
    cell: int
    is_red: bool
    constraints: Group


class Trials:
    """Looks through ever larger windows of clues, until those in one of them settle a cell.

    `active` changes between calls, but most windows do not, so their results are remembered.
    """

    def __init__(
        self, layout: Layout, active: Mapping[int, Constraint], targets: set[int], budget: Budget
    ) -> None:
        self._layout, self._active, self._targets, self._budget = layout, active, targets, budget
        self._results: dict[Group, Trial | None] = {}

    def easiest(self) -> Trial | None:
        half = 2
        while True:
            trials = [trial for group in self._groups(half) if (trial := self._best_in(group))]
            if trials:
                return min(trials, key=lambda trial: len(trial.constraints))
            if half > max(self._layout.height, self._layout.width):
                return None
            half += (half + 1) // 2

    def _groups(self, half: int) -> Iterator[Group]:
        """The clues in each of the overlapping windows of side `2 * half`."""
        windows = defaultdict(list)
        for constraint in self._active.values():
            row, column = self._layout.cell(constraint.clue)
            for down, across in product((0, 1), repeat=2):
                windows[row // half + down, column // half + across].append(constraint)
        for constraints in windows.values():
            if len(constraints) >= _FEWEST_CLUES:
                yield tuple(constraints)

    def _best_in(self, group: Group) -> Trial | None:
        if group not in self._results:
            parts = (part for part in independent_parts(group) if len(part) >= _FEWEST_CLUES)
            trials = [trial for part in parts for trial in self._trials_in(part)]
            self._results[group] = min(trials, key=lambda t: len(t.constraints), default=None)
        return self._results[group]

    def _trials_in(self, part: list[Constraint]) -> Iterator[Trial]:
        with Search(part, self._budget) as search:
            reds = search.find()
            assert reds is not None, "steps are only sought for a puzzle with a solution"
            settled = self._targets.intersection(search.cells) - set(varying_cells(search, reds))
        spacing = max(1, len(settled) // _CELLS_TRIED_PER_GROUP)
        for cell in sorted(settled)[::spacing]:
            yield self._shrunk(cell, cell in reds, part)

    def _shrunk(self, cell: int, is_red: bool, constraints: list[Constraint]) -> Trial:
        def settle_cell(some: list[Constraint]) -> bool:
            if not any(cell in each.cells for each in some):
                return False
            with Search(some, self._budget) as search:
                return search.find([(cell, not is_red)]) is None

        place = self._layout.cell
        nearest = sorted(constraints, key=lambda each: dist(place(each.clue), place(cell)))
        return Trial(cell, is_red, tuple(minimal_subset(nearest, settle_cell)))
