"""Solve a position as a person would: always by the easiest step that there is."""

from collections.abc import Iterator, Set
from dataclasses import replace
from functools import cached_property
from math import inf

from core.cells import Cell
from core.grid.budget import Budget, spend
from core.grid.explaining.steps import OpenClues, Step
from core.grid.explaining.sums import Settled, effort, sums
from core.grid.explaining.trials import easiest_trial
from core.grid.position import Position
from core.grid.solving.search import Search, independent_parts, varying_cells

_SHORT_SUMS, _LONG_SUMS = (1, 2, 3, 4), (5, 6)
"""How many clues a sum may have. A trial that cites fewer clues than a long sum comes first."""
_CHOICES = {1: 1, 2: 4}
"""After the first step, a simple one is chosen from only this many, where the last one was."""


class Deduction:
    """Finds the steps from a position, whose marks must fit a solution.

    A clue that changes is tried alone, and then in ever larger sums. The latest to change is tried
    first, as a person looks where they were just working.
    """

    def __init__(self, position: Position, budget: Budget) -> None:
        self._visible, self._budget = position.puzzle.whole, budget
        self._clues = OpenClues.of(position)
        self._untried: dict[int, dict[Cell, None]] = {}
        self._targets: set[Cell] = set()
        self._is_first = True

    def steps(self, targets: Set[Cell]) -> Iterator[Step]:
        """Yield each step that settles only these open cells, and take it."""
        self._untried = {size: {} for size in _SHORT_SUMS + _LONG_SUMS}
        self._untried[1] = dict.fromkeys(reversed(self._clues))
        self._targets = set(targets)
        while self._targets and (step := self._easiest()):
            yield step
            spend(self._budget)
            self._is_first = False
            self._targets.difference_update(step.colours)
            for clue in self._clues.colour(step.colours):
                self._untried[1].pop(clue, None)
                self._untried[1][clue] = None

    def _easiest(self) -> Step | None:
        if step := next(filter(None, map(self._easiest_sum, _SHORT_SUMS)), None):
            return step
        filled, empty = self._settled[1], self._settled[-1]
        if not (colours := {c: c in filled for c in sorted(self._targets & (filled | empty))}):
            return None
        trial = easiest_trial(self._clues, colours, self._budget)
        if trial.clash and len(trial.clues) < min(_LONG_SUMS):
            return trial
        return next(filter(None, map(self._easiest_sum, _LONG_SUMS)), trial)

    def _easiest_sum(self, size: int) -> Step | None:
        untried, found = self._untried[size], dict[Cell, Step]()
        choices = inf if self._is_first else _CHOICES.get(size, inf)
        while untried and len(found) < choices:
            clue, _ = untried.popitem()
            if steps := self._sums(clue, size):
                found[clue] = min(steps, key=effort)
            elif clue in self._clues and size + 1 in self._untried:
                self._untried[size + 1][clue] = None
        untried.update(dict.fromkeys(reversed(found)))
        step = min(found.values(), key=effort, default=None)
        if not step or size == 1:
            return step
        # The same sum may be easier to tell from another of its clues.
        return min((each for clue in step.clues for each in self._sums(clue, size)), key=effort)

    def _sums(self, root: Cell, size: int) -> list[Step]:
        """Return the sums from this root that settle only targets, less any cells out of view."""
        if root not in self._clues:
            return []
        if size > 2:
            spend(self._budget)
        settled = self._settled if size > 2 else None
        steps = map(self._in_view, sums(self._clues, self._clues[root], size, settled))
        return [step for step in steps if step.colours and step.colours.keys() <= self._targets]

    def _in_view(self, step: Step) -> Step:
        holds = self._visible.holds
        if all(map(holds, step.red + step.black)):
            return step
        return replace(step, red=(*filter(holds, step.red),), black=(*filter(holds, step.black),))

    @cached_property
    def _settled(self) -> Settled:
        """Found by search, which easier puzzles never need. Taking steps does not change it."""
        filled, settled = set[Cell](), set[Cell]()
        for part in independent_parts(self._clues.values()):
            search = Search(part, self._budget)
            solution = search.find()
            assert solution is not None, "the marks must fit a solution"
            settled |= set(search.cells).difference(varying_cells(search, solution))
            filled |= solution
        return {1: settled & filled, -1: settled - filled}
